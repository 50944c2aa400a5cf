package note

import (
	"regexp"
	"testing"

	"github.com/danielgtaylor/huma/v2"
)

// A browser ends the host at a backslash too, and takes all before an @ for a user.
var plainHTTPS = regexp.MustCompile(`^(?i:https)://[^/?#@\\\s]+([/?#]\S*)?$`)

// The desk opens a link that is kept, so it must run no script and name its host plainly.
func FuzzLink(f *testing.F) {
	for _, seed := range []string{" https://files.example/a.jpg?b=c ", "javascript:alert(1)", "https://files.example@evil.example", `https://evil.example\.files.example`, "https:///a", "https://a/\nb"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		link := Link(typed)
		if link.Resolve(nil, huma.NewPathBuffer(nil, 0)) == nil && !plainHTTPS.MatchString(string(link)) {
			t.Errorf("kept %q", link)
		}
	})
}
