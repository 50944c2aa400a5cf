package local

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"math/big"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"github.com/dibs-dispatch/dibs/shared/api"
)

const (
	issuerPath    = "/_local/issuer"
	authorizePath = issuerPath + "/authorize"
	tokenPath     = issuerPath + "/token"
	revokePath    = tokenPath + "/revoke"
	logoutPath    = issuerPath + "/logout"
	keysPath      = issuerPath + "/jwks.json"

	codeLife = 5 * time.Minute
)

var base64url = base64.RawURLEncoding.EncodeToString

// signIn is the OpenID Connect side of the issuer, for one public client that the dashboard and apps share. It believes
// whoever you say you are, and is strict about all else.
type signIn struct {
	*Runner
	// grants holds a grant under each code and refresh token. Each is good for one try.
	grants sync.Map
}

type grant struct {
	kind, subject, redirectURI, challenge string
	expires                               time.Time
}

func (r *Runner) serveSignIn(mux *http.ServeMux) {
	s := &signIn{Runner: r}
	mux.HandleFunc("GET "+issuerPath+"/.well-known/openid-configuration", s.discovery)
	mux.HandleFunc("GET "+keysPath, s.keys)
	mux.HandleFunc("GET "+authorizePath, s.authorize)
	mux.HandleFunc("POST "+authorizePath, s.authorize)
	mux.HandleFunc("POST "+tokenPath, s.exchange)
	mux.HandleFunc("POST "+revokePath, s.revoke)
	mux.HandleFunc("GET "+logoutPath, logout)
}

func (s *signIn) discovery(w http.ResponseWriter, _ *http.Request) {
	writeJSON(w, http.StatusOK, object{
		"issuer": s.issuerURL(), "jwks_uri": s.URL + keysPath, "authorization_endpoint": s.URL + authorizePath,
		"token_endpoint": s.URL + tokenPath, "revocation_endpoint": s.URL + revokePath, "end_session_endpoint": s.URL + logoutPath,
		"response_types_supported": []string{"code"}, "grant_types_supported": []string{"authorization_code", "refresh_token"},
		"subject_types_supported": []string{"public"}, "id_token_signing_alg_values_supported": []string{"RS256"},
		"code_challenge_methods_supported": []string{"S256"}, "token_endpoint_auth_methods_supported": []string{"none"},
	})
}

func (s *signIn) keys(w http.ResponseWriter, _ *http.Request) {
	writeJSON(w, http.StatusOK, object{"keys": []object{{
		"kty": "RSA", "use": "sig", "alg": "RS256", "kid": keyID,
		"n": base64url(s.key.N.Bytes()), "e": base64url(big.NewInt(int64(s.key.E)).Bytes()),
	}}})
}

func isDashboard(req *http.Request, address string) bool {
	origin, found := strings.CutSuffix(address, "/dashboard")
	return found && isOwnOrigin(req, origin)
}

// An app's own scheme, such as dibs://, leads to no web page.
var appScheme = regexp.MustCompile(`^[a-z][a-z0-9.+-]*://`)

func (s *signIn) isApp(address string) bool {
	onOrigin := func(origin string) bool { return strings.HasPrefix(address+"/", origin+"/") }
	return slices.ContainsFunc(s.config.CORSOrigins, onOrigin) || (appScheme.MatchString(address) && !strings.HasPrefix(address, "http"))
}

// authorize asks who to be, and answers the choice with a code.
func (s *signIn) authorize(w http.ResponseWriter, req *http.Request) {
	query := req.URL.Query()
	redirectURI := query.Get("redirect_uri")
	if query.Get("client_id") != clientID || (!isDashboard(req, redirectURI) && !s.isApp(redirectURI)) {
		writeMessage(w, http.StatusBadRequest, "client_id must be "+clientID+", and redirect_uri this runner's /dashboard, a --cors-origin, or an app's own scheme")
		return
	}
	answer := url.Values{"state": query["state"]}
	switch subject := strings.TrimSpace(req.PostFormValue("sub")); {
	case query.Get("response_type") != "code" || query.Get("code_challenge_method") != "S256" || query.Get("code_challenge") == "":
		answer.Set("error", "invalid_request")
		answer.Set("error_description", "ask for a code, with an S256 code_challenge")
	case req.PostForm.Has("refuse"):
		answer.Set("error", "access_denied")
		answer.Set("error_description", "you chose not to sign in.")
	case !api.IsSubject(subject):
		s.askWho(w, req)
		return
	default:
		answer.Set("code", s.remember(grant{"authorization_code", subject, redirectURI, query.Get("code_challenge"), time.Now().Add(codeLife)}))
	}
	http.Redirect(w, req, redirectURI+"?"+answer.Encode(), http.StatusSeeOther)
}

func (s *signIn) remember(g grant) string {
	secret := rand.Text()
	s.grants.Store(secret, g)
	return secret
}

// redeem returns the subject of the code or refresh token in a form.
func (s *signIn) redeem(form url.Values) (string, error) {
	kind, field := form.Get("grant_type"), "code"
	if kind == "refresh_token" {
		field = kind
	}
	stored, _ := s.grants.LoadAndDelete(form.Get(field))
	g, known := stored.(grant)
	digest := sha256.Sum256([]byte(form.Get("code_verifier")))
	switch {
	case !known || g.kind != kind || time.Now().After(g.expires):
		return "", errors.New("the " + field + " is unknown, used or too old")
	case form.Get("client_id") != clientID:
		return "", errors.New("client_id is not the one that asked")
	case field == "code" && form.Get("redirect_uri") != g.redirectURI:
		return "", errors.New("redirect_uri is not the one that the code was sent to")
	case field == "code" && base64url(digest[:]) != g.challenge:
		return "", errors.New("code_verifier does not match the challenge")
	}
	return g.subject, nil
}

func (s *signIn) exchange(w http.ResponseWriter, req *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	_ = req.ParseForm() // a form that cannot be read has no code
	subject, err := s.redeem(req.PostForm)
	if err != nil {
		writeJSON(w, http.StatusBadRequest, object{"error": "invalid_grant", "error_description": err.Error()})
		return
	}
	access, accessErr := s.Token(subject)
	id, idErr := s.Token(subject, jwt.MapClaims{"token_use": "id", "aud": clientID})
	if err := errors.Join(accessErr, idErr); err != nil {
		writeMessage(w, http.StatusInternalServerError, err.Error())
		return
	}
	writeJSON(w, http.StatusOK, object{
		"token_type": "Bearer", "access_token": access, "id_token": id, "expires_in": tokenLife.Seconds(),
		"refresh_token": s.remember(grant{kind: "refresh_token", subject: subject, expires: time.Now().Add(2 * tokenLife)}),
	})
}

// revoke answers 200 for a token that it does not know too, as RFC 7009 says.
func (s *signIn) revoke(w http.ResponseWriter, req *http.Request) {
	if req.PostFormValue("client_id") != clientID {
		writeJSON(w, http.StatusBadRequest, object{"error": "invalid_client"})
		return
	}
	s.grants.Delete(req.PostFormValue("token"))
}

// logout has no session to end. It takes Cognito's parameters, so that the dashboard must send them.
func logout(w http.ResponseWriter, req *http.Request) {
	if req.FormValue("client_id") != clientID || !isDashboard(req, req.FormValue("logout_uri")) {
		writeMessage(w, http.StatusBadRequest, "client_id must be "+clientID+", and logout_uri this runner's /dashboard")
		return
	}
	http.Redirect(w, req, req.FormValue("logout_uri"), http.StatusSeeOther)
}
