package contract

import (
	"compress/gzip"
	"strings"
	"testing"

	. "github.com/dibs-dispatch/dibs/test/harness"
)

const byteOrderMark = "\uFEFF"

func TestEveryBodyMayHaveAByteOrderMarkAndNoneMayBeCompressed(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	for _, r := range routes {
		p, ok := s.entitled(r)
		call, body := s.call(r), s.body(r)
		expect := func(want, what string, body any, headers ...string) (blamesCompression bool) {
			t.Helper()
			answer := s.try(p, call, body, headers...)
			Equal(s.World, r.key+" with "+what, summary(answer), want)
			return strings.Contains(string(answer.Body), "Compression is not taken")
		}
		if body == nil {
			expect(ok, "an encoding and no body", nil, "Content-Encoding", "gzip")
			continue
		}

		good := s.text(body)
		expect(ok, "a byte order mark", byteOrderMark+good)
		expect(ok, "a byte order mark, in base64 from the gateway", byteOrderMark+good, "Content-Type", "application/octet-stream")
		if r.body == "{}" {
			expect(ok, "only a byte order mark", byteOrderMark)
		}
		expect(ok, "plain JSON that is labelled as encoded", good, "Content-Encoding", "utf-8")

		var zipped strings.Builder
		zipper := gzip.NewWriter(&zipped)
		_, err := zipper.Write([]byte(good))
		s.Must(err)
		s.Must(zipper.Close())
		for encoding, blamed := range map[string]bool{"gzip": true, "br": true, "identity, GZIP": true, "Identity": false} {
			got := expect("400 invalid", encoding, zipped.String(), "Content-Encoding", encoding)
			Equal(s.World, r.key+" with "+encoding+" blames compression", got, blamed)
		}
	}
	s.Bearer("tool", "").Want("200", "POST /_local/token", byteOrderMark+`{"sub": "anna"}`)
}

func TestTheBearerSchemeIsTakenInAnyCase(t *testing.T) {
	t.Parallel()
	w := Warm(t)
	for scheme, want := range map[string]string{
		"Bearer ": "200", "bearer ": "200", "BEARER ": "200", "Bearer   ": "200", "": "200", "Basic ": "401", "Bearer": "401", "Bearer Bearer ": "401",
	} {
		Equal(w, "the scheme "+scheme, w.Admin.Do("GET /v1/me", nil, "authorization", scheme+w.Admin.Token).Outcome(), want)
	}
}
