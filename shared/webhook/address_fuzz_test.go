package webhook

import (
	"net/http"
	"net/netip"
	"strings"
	"testing"
)

// A stored URL reads back as itself, and the request that is made from it is HTTPS to port 443, with no
// login, at no address of our own. Nothing is dialled here.
func FuzzRead(f *testing.F) {
	for _, seed := range []string{
		" https://partner.example/dibs?key=a%20b#part ", "HTTPS://Partner.example:443/è", "https://[2001:4860::1]/", "https://[::ffff:10.0.0.1]",
		"https://ada@partner.example", "http://localhost:8080", "https://127.0.0.1", "https://[fe80::1%25eth0]/", "https://partner.example:0443",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		stored, err := Reach{}.Read(typed)
		if err != nil {
			return
		}
		if again, err := (Reach{}).Read(stored); again != stored || len(stored) > maxURLBytes {
			t.Fatalf("stored as %q, and then as %q, %v", stored, again, err)
		}
		request, err := http.NewRequest(http.MethodPost, stored, nil)
		if err != nil {
			t.Fatalf("no request can be made to %q: %v", stored, err)
		}
		target := request.URL
		if port := strings.TrimLeft(target.Port(), "0"); target.Scheme != "https" || target.User != nil || (target.Port() != "" && port != "443") {
			t.Errorf("stored as %q", stored)
		}
		ip, err := netip.ParseAddr(target.Hostname())
		if ip = ip.Unmap(); strings.EqualFold(target.Hostname(), "localhost") || (err == nil && (!ip.IsGlobalUnicast() || ip.IsPrivate())) {
			t.Errorf("%q leads into our own network", stored)
		}
	})
}
