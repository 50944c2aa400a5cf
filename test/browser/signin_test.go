//go:build browser

package browser

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/aws/aws-lambda-go/events"
	"github.com/chromedp/chromedp"
	"github.com/golang-jwt/jwt/v5"

	"github.com/dibs-dispatch/dibs/functions/dashboard"
	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/fn"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

func TestSignInAndOutByEitherNameOfTheRunner(t *testing.T) {
	w := New(t)
	for _, origin := range []string{w.URL, strings.Replace(w.URL, "127.0.0.1", "localhost", 1)} {
		b := open(w, origin+"/dashboard#/audit")
		b.click("Sign in")
		b.click("admin")
		b.see("An operator made admin an admin")
		Equal(w, "the address", await[string](b, `() => location.href`), origin+"/dashboard#/audit")
		b.click("Board")
		b.see("All quiet")
		b.click("Sign out")
		b.see("The dibs desk")
		await[bool](b, `() => sessionStorage.length === 0`)
	}
}

func TestSignInsThatGoWrongSaySo(t *testing.T) {
	w := New(t)
	b := open(w, w.URL+"/dashboard")
	b.click("Sign in")
	b.click("Do not sign in")
	b.see("Sign-in was refused: you chose not to")

	b.click("Sign in")
	b.see("Who do you want to be?")
	Equal(w, "the audience", await[string](b, `() => new URL(location).searchParams.get('audience')`), "dibs-local")
	b.run(`() => { const url = new URL(location); url.searchParams.set('state', 'other'); history.replaceState(null, '', url) }`)
	b.do(chromedp.Reload())
	b.click("admin")
	b.see("not started in this tab")

	b.signIn("anna")
	b.see("You are not an admin", "dibs admin grant", "anna")
	w.SecondAdmin("anna")
	b.click("Try again")
	b.see("All quiet")
}

func TestAnExpiredTokenIsRenewedOrElseEndsTheSession(t *testing.T) {
	w := New(t)
	expired, err := w.Token("admin", jwt.MapClaims{"exp": time.Now().Add(-time.Hour).Unix()})
	w.Must(err)
	const spoil = `(changes) => sessionStorage.tokens = JSON.stringify({ ...JSON.parse(sessionStorage.tokens), ...changes })`

	b := signedIn(w, "admin", "policy")
	b.see("Save policy")
	b.run(spoil, Object{"access_token": expired})
	// The board makes several calls at once, and the refresh token works only once.
	b.click("Board")
	b.see("All quiet")

	b.click("Policy")
	b.see("Save policy")
	b.run(spoil, Object{"access_token": expired, "refresh_token": "spent"})
	b.click("Audit log")
	b.see("Your session has ended")
	b.signIn("admin")
	b.see("An operator made admin an admin")
}

// The runner always has a client, so this serves the function's routes with none.
func TestWithNoClientThePageSaysThatSignInIsNotSetUp(t *testing.T) {
	router, mux := api.NewRouter(), http.NewServeMux()
	dashboard.Function.Routes(router, &fn.Env{})
	for key := range router.Keys() {
		mux.HandleFunc(key, func(w http.ResponseWriter, req *http.Request) {
			answer := router.Serve(req.Context(), &events.APIGatewayV2HTTPRequest{RouteKey: key, PathParameters: map[string]string{"file": req.PathValue("file")}})
			for name, value := range answer.Headers {
				w.Header().Set(name, value)
			}
			_, _ = io.WriteString(w, answer.Body)
		})
	}
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	open(&World{T: t}, server.URL+"/dashboard").see("Sign-in is not set up", server.URL+"/dashboard")
}
