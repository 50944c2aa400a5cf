package note

import (
	"net/url"
	"strings"
	"unicode"

	"github.com/danielgtaylor/huma/v2"

	"github.com/dibs-dispatch/dibs/shared/api"
)

// A signed address of a file in a store can run to well over a thousand characters.
const maxLinkLength = 2000

// Link is an address that dibs keeps for people to open, and never fetches.
type Link string

// Resolve drops the space around the address, and refuses one that is not plainly https.
func (l *Link) Resolve(_ huma.Context, at *huma.PathBuffer) []error {
	link := strings.TrimSpace(string(*l))
	*l = Link(link)
	target, err := url.Parse(link)
	switch {
	case err != nil || target.Scheme != "https" || target.Hostname() == "":
		return api.Refuse(at, "must be an address such as https://files.example/photo.jpg")
	case target.User != nil: // it also makes one host look like another
		return api.Refuse(at, "must hold no user or password")
	case strings.ContainsFunc(link, func(r rune) bool { return r == ' ' || !unicode.IsPrint(r) }):
		return api.Refuse(at, "must have its spaces and invisible characters escaped, such as %20 for a space")
	case !api.IsLine(link, maxLinkLength):
		return api.Refuse(at, "must have at most 2,000 characters")
	}
	return nil
}
