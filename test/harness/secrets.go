package harness

import (
	"regexp"
	"slices"
	"strings"
)

// SecretCall is a phone call in which each personal field holds one of secrets.
func SecretCall() Object {
	call := With(Leak(), "contact", Object{"name": "Gina Segreta", "phone": "+393335550123", "locale": "it-x-privato"})
	return With(With(call, "reference", "CLAIM-77"), "details", Object{"door_code": "K4471"})
}

// These are in lower case and have no hyphen, as in the text that a search reads.
var secrets = regexp.MustCompile(`segreta|3335550123|privato|claim77|k4471|she is deaf`)

// SecretsIn returns each of the secrets that a text holds, once.
func SecretsIn(text string) []string {
	found := secrets.FindAllString(strings.ToLower(strings.ReplaceAll(text, "-", "")), -1)
	slices.Sort(found)
	return slices.Compact(found)
}
