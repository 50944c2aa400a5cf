package mapurl

import (
	"net/url"
	"strings"
	"testing"
)

// The origin of a template that was taken is one source of a content policy, and is where its calls go.
func FuzzTemplate(f *testing.F) {
	for _, seed := range []string{
		"https://tiles.example.com/{z}/{x}/{y}.png", "http://localhost:8080?q={q}", "https://{s}.example.com/{q}",
		"https://a.example@b.example/{q}", "https://a.example;script-src/{q}", "https://a.example/{q}\n",
	} {
		f.Add(seed)
	}
	fill := strings.NewReplacer("{z}", "1", "{x}", "2", "{y}", "3", "{q}", "@elsewhere.example")
	f.Fuzz(func(t *testing.T, address string) {
		if address == "" || (CheckTiles("tiles", address) != nil && CheckGeocoder("geocoder", address) != nil) {
			return
		}
		origin := Origin(address)
		if origin == "" || strings.ContainsAny(origin, " \t\r\n;,'\"*{}") {
			t.Fatalf("the origin is %q", origin)
		}
		// A browser takes paths that Go does not, such as one with a bare %.
		if called, err := url.Parse(fill.Replace(address)); err == nil && called.Scheme+"://"+called.Host != origin {
			t.Errorf("the origin is %q, but it calls %s", origin, called)
		}
	})
}
