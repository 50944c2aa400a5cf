package dashboard

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"
)

// signIn is what the page is told about signing in. An instance serves one call at a time, so it needs no lock.
type signIn struct {
	Issuer   string `json:"issuer"`
	ClientID string `json:"client_id"`
	Audience string `json:"audience"`
	endpoints
	Problem string `json:"problem"`

	tokenOrigin string
}

type endpoints struct {
	Authorization string `json:"authorization_endpoint"`
	Token         string `json:"token_endpoint"`
	EndSession    string `json:"end_session_endpoint"`
}

// discover reads the issuer's endpoints, once. The page cannot do it: its content policy must name the
// token endpoint's origin before it runs, and Cognito's is not the issuer's.
func (s *signIn) discover(ctx context.Context) error {
	if s.tokenOrigin != "" {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, 5*time.Second)
	defer cancel()
	address := strings.TrimSuffix(s.Issuer, "/") + "/.well-known/openid-configuration"
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s answered %s", address, response.Status)
	}
	var found endpoints
	if err := json.NewDecoder(io.LimitReader(response.Body, 1<<20)).Decode(&found); err != nil {
		return fmt.Errorf("%s: %w", address, err)
	}
	token, err := url.Parse(found.Token)
	if err != nil || token.Host == "" || found.Authorization == "" {
		return fmt.Errorf("%s lacks an authorization or a token endpoint", address)
	}
	s.endpoints, s.tokenOrigin = found, token.Scheme+"://"+token.Host
	return nil
}
