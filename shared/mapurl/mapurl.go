// Package mapurl reads the URL templates of map tiles, of address search and of the router, for the stack, the runner and the pages.
package mapurl

import (
	"fmt"
	"regexp"
	"strings"
)

// The origin goes into a content policy, so it can hold no placeholder, login or separator.
var template = regexp.MustCompile(`^(https?://[A-Za-z0-9.-]+(?::\d+)?)[/?]\S*$`)

// Origin returns the one origin that a template calls, or "" if it is not a template.
func Origin(address string) string {
	if match := template.FindStringSubmatch(address); match != nil {
		return match[1]
	}
	return ""
}

// CheckTiles refuses a setting that is neither empty nor a template of map tiles.
func CheckTiles(setting, address string) error {
	return check(setting, address, "https://tiles.example.com/{z}/{x}/{y}.png", "{z}", "{x}", "{y}")
}

// CheckGeocoder refuses a setting that is neither empty nor a template of an address search.
func CheckGeocoder(setting, address string) error {
	return check(setting, address, "https://search.example.com/api?q={q}", "{q}")
}

// CheckRouter refuses a setting that is neither empty nor a template of an OSRM table service.
func CheckRouter(setting, address string) error {
	return check(setting, address, "https://osrm.example.com/table/v1/driving/{points}", "{points}")
}

func check(setting, address, example string, placeholders ...string) error {
	for _, placeholder := range placeholders {
		if address != "" && (Origin(address) == "" || !strings.Contains(address, placeholder)) {
			return fmt.Errorf("%s must be a URL on one host, with %s after it, such as %s", setting, strings.Join(placeholders, " "), example)
		}
	}
	return nil
}
