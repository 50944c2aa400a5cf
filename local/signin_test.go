package local

import (
	"crypto/rsa"
	"encoding/base64"
	"encoding/json"
	"math/big"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"github.com/golang-jwt/jwt/v5"
)

// The pair from RFC 7636, appendix B.
const (
	verifier  = "dBjftJeZ4CVP-mB92K27uhbUJU1p1r_wW1gFWFOEjXk"
	challenge = "E9Melhoa2OwvFrEMTJguCHaoeK1t8URWbuGJSstw-cM"

	runnerURL    = "http://127.0.0.1:8080"
	dashboardURL = "http://localhost:8080/dashboard"
)

// provider is a runner's issuer alone, called without a socket.
type provider struct {
	*testing.T
	runner  *Runner
	handler http.Handler
}

func newProvider(t *testing.T) provider {
	r := &Runner{URL: runnerURL}
	var err error
	if r.key, err = signingKey(""); err != nil {
		t.Fatal(err)
	}
	mux := http.NewServeMux()
	r.controls(mux)
	return provider{t, r, ownOriginOnly(net.IPv4(127, 0, 0, 1), nil, mux)}
}

func (p provider) send(method, address string, form url.Values, origin string) *httptest.ResponseRecorder {
	req := httptest.NewRequest(method, address, strings.NewReader(form.Encode()))
	req.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	req.Header.Set("Origin", origin)
	answer := httptest.NewRecorder()
	p.handler.ServeHTTP(answer, req)
	return answer
}

func (p provider) decode(answer *httptest.ResponseRecorder, into any) {
	if err := json.Unmarshal(answer.Body.Bytes(), into); err != nil {
		p.Fatal(err, answer.Body)
	}
}

func with(form url.Values, changes []string) url.Values {
	for i := 0; i < len(changes); i += 2 {
		form.Set(changes[i], changes[i+1])
	}
	return form
}

func (p provider) authorize(changes ...string) *httptest.ResponseRecorder {
	query := with(url.Values{
		"client_id": {clientID}, "redirect_uri": {dashboardURL}, "response_type": {"code"}, "state": {"a b&c"},
		"code_challenge": {challenge}, "code_challenge_method": {"S256"},
	}, changes)
	return p.send("POST", runnerURL+authorizePath+"?"+query.Encode(), url.Values{"sub": {" anna "}}, runnerURL)
}

func (p provider) sentBack(answer *httptest.ResponseRecorder) url.Values {
	to, query, _ := strings.Cut(answer.Header().Get("Location"), "?")
	values, err := url.ParseQuery(query)
	if err != nil || to != dashboardURL || values.Get("state") != "a b&c" {
		p.Fatalf("sent to %q with %q", to, query)
	}
	return values
}

func (p provider) code() string { return p.sentBack(p.authorize()).Get("code") }

type tokens struct {
	Access  string `json:"access_token"`
	ID      string `json:"id_token"`
	Refresh string `json:"refresh_token"`
	Error   string `json:"error"`
}

func (p provider) exchange(code string, changes ...string) (got tokens) {
	p.decode(p.send("POST", runnerURL+tokenPath, with(url.Values{
		"grant_type": {"authorization_code"}, "client_id": {clientID}, "code": {code},
		"redirect_uri": {dashboardURL}, "code_verifier": {verifier},
	}, changes), "http://localhost:8080"), &got)
	return got
}

func TestSignInGivesTokensThatThePublishedKeyAndTheGatewayVerify(t *testing.T) {
	p := newProvider(t)
	got := p.exchange(p.code())
	if claims, err := p.runner.verifyOwn(got.Access); err != nil || claims["sub"] != "anna" || claims["token_use"] != "access" {
		t.Errorf("the gateway read %v, %v", claims, err)
	}

	var discovery struct {
		Issuer string
		Keys   string `json:"jwks_uri"`
	}
	p.decode(p.send("GET", p.runner.issuerURL()+"/.well-known/openid-configuration", nil, ""), &discovery)
	var set struct{ Keys []struct{ N, E string } }
	p.decode(p.send("GET", discovery.Keys, nil, ""), &set)
	number := func(text string) *big.Int {
		raw, _ := base64.RawURLEncoding.DecodeString(text)
		return new(big.Int).SetBytes(raw)
	}
	key := &rsa.PublicKey{N: number(set.Keys[0].N), E: int(number(set.Keys[0].E).Int64())}
	if _, err := jwt.Parse(got.ID, func(*jwt.Token) (any, error) { return key, nil },
		jwt.WithIssuer(discovery.Issuer), jwt.WithAudience(clientID), jwt.WithSubject("anna")); err != nil {
		t.Error(err)
	}
}

func TestACodeIsRefusedWithAnythingWrongAndIsThenSpent(t *testing.T) {
	p := newProvider(t)
	for _, change := range [][]string{
		{"code_verifier", ""}, {"code_verifier", challenge}, {"client_id", "other"},
		{"redirect_uri", runnerURL + "/dashboard"}, {"grant_type", "password"},
	} {
		code := p.code()
		if got := p.exchange(code, change...); got != (tokens{Error: "invalid_grant"}) {
			t.Errorf("%q: got %+v", change, got)
		}
		if p.exchange(code).Access != "" {
			t.Errorf("%q: the code survived a wrong try", change)
		}
	}
}

func TestCodesAndRefreshTokensWorkOnceAndNotAsEachOther(t *testing.T) {
	p := newProvider(t)
	refresh := func(token string) tokens {
		return p.exchange("", "grant_type", "refresh_token", "refresh_token", token)
	}
	code := p.code()
	first := p.exchange(code)
	second := refresh(first.Refresh)
	if first.Access == "" || second.Access == "" {
		t.Fatalf("got %+v, then %+v", first, second)
	}
	for what, got := range map[string]tokens{
		"a used code": p.exchange(code), "a used refresh token": refresh(first.Refresh),
		"a code as a refresh token": refresh(p.code()), "a refresh token as a code": p.exchange(second.Refresh),
	} {
		if got.Error != "invalid_grant" {
			t.Errorf("%s: got %+v", what, got)
		}
	}
}

func TestSignInNeedsPKCEAndRedirectsOnlyToTheDashboard(t *testing.T) {
	p := newProvider(t)
	for _, change := range [][]string{{"code_challenge", ""}, {"code_challenge_method", "plain"}, {"response_type", "token"}} {
		if got := p.sentBack(p.authorize(change...)); got.Has("code") || got.Get("error") != "invalid_request" {
			t.Errorf("%q: got %v", change, got)
		}
	}
	if got := p.authorize("client_id", "other"); got.Code != http.StatusBadRequest {
		t.Errorf("another client: got %d", got.Code)
	}
	for _, address := range []string{
		"", dashboardURL + "/", dashboardURL + "?x", "http://localhost:8081/dashboard",
		"http://other.example:8080/dashboard", "http://localhost:8080@other.example/dashboard",
	} {
		out := p.send("GET", runnerURL+logoutPath+"?"+url.Values{"client_id": {clientID}, "logout_uri": {address}}.Encode(), nil, "")
		if in := p.authorize("redirect_uri", address); in.Code != http.StatusBadRequest || out.Code != http.StatusBadRequest {
			t.Errorf("%q: got %d in and %d out", address, in.Code, out.Code)
		}
	}
}

func TestOnlyTheTokenEndpointTakesTheRunnersOtherName(t *testing.T) {
	p := newProvider(t)
	answer := p.send("POST", runnerURL+tokenPath, nil, "http://localhost:8080")
	if allowed := answer.Header().Get("Access-Control-Allow-Origin"); allowed != "http://localhost:8080" {
		t.Errorf("allowed %q", allowed)
	}
	for _, call := range [][2]string{
		{runnerURL + "/_local/token", "http://localhost:8080"},
		{runnerURL + tokenPath, "http://localhost:8081"},
		{runnerURL + tokenPath, "http://other.example:8080"},
		{runnerURL + tokenPath, "null"},
		{runnerURL + authorizePath, "http://other.example:8080"},
		{"http://other.example:8080" + tokenPath, "http://other.example:8080"},
	} {
		if answer := p.send("POST", call[0], nil, call[1]); answer.Code != http.StatusForbidden {
			t.Errorf("%s from %s: got %d", call[0], call[1], answer.Code)
		}
	}
}
