package contract

import (
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"github.com/dibs-dispatch/dibs/local/demo"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

func TestTheGatewayIsAsStrictAsAWS(t *testing.T) {
	t.Parallel()
	w := Warm(t)
	for name, c := range map[string]struct {
		claims  jwt.MapClaims
		outcome string
	}{
		"expired":            {jwt.MapClaims{"exp": time.Now().Add(-time.Minute).Unix()}, "401"},
		"not yet valid":      {jwt.MapClaims{"nbf": time.Now().Add(time.Hour).Unix()}, "401"},
		"another issuer":     {jwt.MapClaims{"iss": "https://issuer.example"}, "401"},
		"another client":     {jwt.MapClaims{"client_id": "other"}, "401"},
		"another audience":   {jwt.MapClaims{"aud": "other"}, "401"},
		"our audience":       {jwt.MapClaims{"aud": []string{"other", "dibs-local"}, "client_id": "other"}, "200"},
		"an ID token":        {jwt.MapClaims{"token_use": "id"}, "403 forbidden"},
		"no subject":         {jwt.MapClaims{"sub": ""}, "403 forbidden"},
		"an issuer's own id": {jwt.MapClaims{"sub": "auth0|Ünï 42"}, "200"},
	} {
		token, err := w.Token("anna", c.claims)
		w.Must(err)
		Equal(w, name, w.Bearer(name, token).Do("GET /v1/me", nil).Outcome(), c.outcome)
	}
	anna := w.Stranger("anna")
	admins, annas := strings.Split(w.Admin.Token, "."), strings.Split(anna.Token, ".")
	w.Bearer("with another's signature", admins[0]+"."+admins[1]+"."+annas[2]).Want("401", "GET /v1/me", nil)
	Equal(w, "no token", Decode[Object](w, w.Bearer("nobody", "").Want("401", "GET /v1/me", nil)), Object{"message": "Unauthorized"})
	anna.Want("404", "GET /v1/nothing", nil)
	anna.Want("404", "POST /v1/me", nil)
}

func TestTheRunnerAnswersOnlyItsOwnHostAndOrigin(t *testing.T) {
	t.Parallel()
	w := Warm(t)
	own := strings.TrimPrefix(w.URL, "http://")
	for _, c := range []struct {
		host, origin string
		status       int
	}{
		{own, "", 200}, {own, w.URL, 200}, {"localhost:8080", "", 200}, {"10.0.2.2:8080", "", 200},
		{"rebound.example", "", 403}, {"192.0.2.1", "", 403}, {own, "https://site.example", 403}, {own, "null", 403},
	} {
		request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, w.URL+"/_local/token", strings.NewReader(`{"sub": "a"}`))
		w.Must(err)
		request.Host = c.host // only the header: the call still goes to the runner
		request.Header.Set("Origin", c.origin)
		response, err := http.DefaultClient.Do(request)
		w.Must(err)
		w.Must(response.Body.Close())
		Equal(w, c.host+" "+c.origin, response.StatusCode, c.status)
	}
}

func TestOnlyANamedWebAppOrANativeOneCallsOrSignsIn(t *testing.T) {
	t.Parallel()
	const app = "http://localhost:8081"
	w := New(t, func(w *World) { w.Config.CORSOrigins = []string{app} })
	browser := w.Bearer("a browser", "")
	for origin, allowed := range map[string]string{app: app, "http://localhost:8082": ""} {
		Equal(w, origin, browser.Do("OPTIONS /v1/me", nil, "Origin", origin).Header.Get("Access-Control-Allow-Origin"), allowed)
	}
	for redirect, status := range map[string]int{
		app: 200, app + "/back": 200, "dibs://signed-in": 200, app + ".site.example/": 400, app + "@site.example": 400, "https://site.example": 400, "HTTPS://site.example": 400, "//site.example": 400,
	} {
		query := url.Values{"client_id": {"dibs-local"}, "redirect_uri": {redirect}, "response_type": {"code"}, "code_challenge_method": {"S256"}, "code_challenge": {"c"}}
		Equal(w, redirect, browser.Do("GET /_local/issuer/authorize?"+query.Encode(), nil).Status, status)
	}
}

func TestTheLocalRoutes(t *testing.T) {
	w := JumpingClock(t)
	tool, ada, carla := w.Bearer("tool", ""), w.Plumber("ada", 100), w.Customer("carla")
	for _, body := range []string{`{"events": "sideways"}`, `{"push": "drop"}`, `{"event": "drop"}`, `{`} {
		tool.Want("400", "PUT /_local/faults", body)
	}
	tool.Want("400", "POST /_local/token", `{}`)

	tool.Want("204", "PUT /_local/faults", Object{"events": "drop"})
	id := carla.Raise()
	Equal(w, "pushes while events are dropped", len(List[any](tool, "/_local/pushes")), 0)
	tool.Want("204", "PUT /_local/faults", Object{})
	w.Tick()
	pushes := List[Object](tool, "/_local/pushes")
	Equal(w, "pushes", []any{len(pushes), pushes[0]["to"], pushes[0]["data"].(Object)["sos_id"]}, []any{1, ada.PushToken(), id})
	Equal(w, "pushes skipped", len(List[any](tool, "/_local/pushes?skip=5")), 0)

	for path, content := range map[string]string{"": "dibs API", "/openapi.yaml": "acceptSOS", "/swagger/swagger-ui-bundle.js": "SwaggerUIBundle"} {
		Equal(w, "docs"+path, strings.Contains(string(tool.Want("200", "GET /_local/docs"+path, nil).Body), content), true)
	}
}

func TestTheDemoFailsWhenAPromiseBreaks(t *testing.T) {
	t.Parallel()
	w := New(t)
	w.SecondAdmin(demo.Admin)
	// Each SOS stays open to the next who accepts.
	w.Exec(`CREATE FUNCTION never_taken() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN NEW.status = OLD.status; RETURN NEW; END'`)
	w.Exec(`CREATE TRIGGER never_taken BEFORE UPDATE ON sos FOR EACH ROW EXECUTE FUNCTION never_taken()`)

	var story strings.Builder
	Equal(w, "error", demo.Run(t.Context(), w.Runner, &story).Error(), "promise broken: exactly one accept wins")
	Equal(w, "it ends on what really happened", strings.HasSuffix(story.String(), "12 × 200.\n"), true)
	w.Exec("DROP TRIGGER never_taken ON sos")
	// So that the invariants hold. The SOS ends first, or a ring could open an offer again.
	w.Exec("UPDATE sos SET status = 'CANCELLED'")
	w.Exec("DELETE FROM open_offers")
}
