package local

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"
	"github.com/golang-jwt/jwt/v5"
)

// discoverIssuer returns what checks the tokens of Config.Issuer, or nil if there is none. Like API Gateway, it knows only RSA keys.
func discoverIssuer(ctx context.Context, config Config) (*oidc.IDTokenVerifier, error) {
	switch {
	case (config.Issuer == "") != (len(config.Audience) == 0):
		return nil, errors.New("--issuer and --audience go together")
	case config.Issuer == "" && config.DashboardClient != "":
		return nil, errors.New("--dashboard-client needs --issuer")
	case config.Issuer == "":
		return nil, nil
	}
	provider, err := oidc.NewProvider(oidc.ClientContext(ctx, &http.Client{Timeout: 10 * time.Second}), config.Issuer)
	if err != nil {
		return nil, fmt.Errorf("--issuer must be the iss claim of an issuer that is running: %w", err)
	}
	verifier := provider.Verifier(&oidc.Config{SkipClientIDCheck: true, SupportedSigningAlgs: []string{oidc.RS256, oidc.RS384, oidc.RS512}})
	return verifier, nil
}

// authenticate returns the claims of the caller's token, from either issuer.
func (r *Runner) authenticate(req *http.Request) (map[string]string, error) {
	bearer := bearerScheme.ReplaceAllString(req.Header.Get("Authorization"), "")
	own, err := r.verifyOwn(bearer)
	if err == nil || r.otherIssuer == nil {
		return own, err
	}
	token, err := r.otherIssuer.Verify(req.Context(), bearer)
	if err != nil {
		return nil, err
	}
	var claims jwt.MapClaims
	if err := token.Claims(&claims); err != nil {
		return nil, err
	}
	return claimsFor(r.config.Audience, claims)
}
