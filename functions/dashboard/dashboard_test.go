package dashboard

import (
	"encoding/json"
	"fmt"
	"html"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"unicode/utf8"

	"github.com/aws/aws-lambda-go/events"

	"github.com/dibs-dispatch/dibs/shared/fn"
)

// start returns a way to get a file, or with no name the page, as API Gateway would.
func start(t *testing.T, issuer, client string) func(file string) events.APIGatewayV2HTTPResponse {
	settings := map[string]string{fn.Issuer.Setting: issuer, fn.DashboardClient.Setting: client, fn.Audience.Setting: `"><api>`}
	handler, err := Function.Load(func(name string) string { return settings[name] })
	if err != nil {
		t.Fatal(err)
	}
	return func(file string) events.APIGatewayV2HTTPResponse {
		call := events.APIGatewayV2HTTPRequest{RouteKey: "GET /dashboard"}
		if file != "" {
			call.RouteKey, call.PathParameters = "GET /dashboard/{file}", map[string]string{"file": file}
		}
		payload, _ := json.Marshal(call)
		answer, err := handler(t.Context(), payload)
		if err != nil {
			t.Fatal(err)
		}
		return answer.(events.APIGatewayV2HTTPResponse)
	}
}

func read(t *testing.T, page events.APIGatewayV2HTTPResponse) (told signIn, connectSrc string) {
	content := regexp.MustCompile(`name="sign-in" content="([^"]*)"`).FindStringSubmatch(page.Body)[1]
	if err := json.Unmarshal([]byte(html.UnescapeString(content)), &told); err != nil {
		t.Fatal(err)
	}
	_, connectSrc, _ = strings.Cut(page.Headers["Content-Security-Policy"], "connect-src ")
	return told, connectSrc
}

func TestThePageMayReachOnlyTheTokenEndpointAndOutlivesAnOutageOfTheIssuer(t *testing.T) {
	var calls atomic.Int64
	issuer := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) {
		switch call := calls.Add(1); {
		case call == 1 || req.URL.Path != "/pool/.well-known/openid-configuration":
			http.NotFound(w, req)
		case call == 2:
			fmt.Fprint(w, `{}`)
		default:
			fmt.Fprint(w, `{"authorization_endpoint": "https://login.example/authorize", "token_endpoint": "https://tokens.example/oauth2/token"}`)
		}
	}))
	defer issuer.Close()
	get := start(t, issuer.URL+"/pool/", "desk")

	for range 2 {
		if told, connectSrc := read(t, get("")); told.Problem != "no_discovery" || connectSrc != "'self'" {
			t.Errorf("during the outage: %+v, connect-src %s", told, connectSrc)
		}
	}
	want := signIn{Issuer: issuer.URL + "/pool/", ClientID: "desk", Audience: `"><api>`,
		endpoints: endpoints{Authorization: "https://login.example/authorize", Token: "https://tokens.example/oauth2/token"}}
	for range 2 {
		if told, connectSrc := read(t, get("")); told != want || connectSrc != "'self' https://tokens.example" {
			t.Errorf("after it: %+v, connect-src %s", told, connectSrc)
		}
	}
	if calls.Load() != 3 {
		t.Errorf("the issuer was asked %d times, want 3", calls.Load())
	}
}

func TestWithNoClientThePageIsToldSo(t *testing.T) {
	if told, _ := read(t, start(t, "unused", "")("")); told.Problem != "no_client" {
		t.Errorf("got %+v", told)
	}
}

func TestEveryFileIsServedAsTypedTextAndNothingElseIs(t *testing.T) {
	get := start(t, "unused", "")
	entries, err := files.ReadDir("web")
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range entries {
		got := get(entry.Name())
		if got.StatusCode != http.StatusOK || !utf8.ValidString(got.Body) || strings.HasPrefix(got.Headers["Content-Type"], ";") {
			t.Errorf("%s: got %d %v", entry.Name(), got.StatusCode, got.Headers)
		}
	}
	for _, name := range []string{"missing.js", "../page.html", ".", "\x00"} {
		if got := get(name); got.StatusCode != http.StatusNotFound {
			t.Errorf("%q: got %d", name, got.StatusCode)
		}
	}
}
