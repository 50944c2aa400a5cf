package local

import (
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"sync"
	"time"

	"github.com/golang-jwt/jwt/v5"
)

const (
	clientID  = "dibs-local"
	keyID     = "local"
	tokenLife = 30 * 24 * time.Hour
)

func (r *Runner) issuerURL() string { return r.URL + issuerPath }

// A key is slow to make, so the runners of one process share it.
var newKey = sync.OnceValues(func() (*rsa.PrivateKey, error) { return rsa.GenerateKey(rand.Reader, 2048) })

// signingKey is kept in dir, if there is one, so that tokens outlive a restart.
func signingKey(dir string) (*rsa.PrivateKey, error) {
	file := filepath.Join(dir, "signing-key.der")
	if saved, err := os.ReadFile(file); dir != "" && !errors.Is(err, fs.ErrNotExist) {
		key, parseErr := x509.ParsePKCS1PrivateKey(saved)
		if err := errors.Join(err, parseErr); err != nil {
			return nil, fmt.Errorf("delete %s, and a new key will be made: %w", file, err)
		}
		return key, nil
	}
	key, err := newKey()
	if err == nil && dir != "" {
		err = errors.Join(os.MkdirAll(dir, 0o700), os.WriteFile(file, x509.MarshalPKCS1PrivateKey(key), 0o600))
	}
	return key, err
}

// Token returns an access token for a subject, shaped like Cognito's. Each of changes replaces claims.
func (r *Runner) Token(subject string, changes ...jwt.MapClaims) (string, error) {
	now := time.Now()
	claims := jwt.MapClaims{
		"iss": r.issuerURL(), "sub": subject, "client_id": clientID, "token_use": "access",
		"iat": now.Unix(), "exp": now.Add(tokenLife).Unix(),
	}
	for _, change := range changes {
		maps.Copy(claims, change)
	}
	token := jwt.NewWithClaims(jwt.SigningMethodRS256, claims)
	token.Header["kid"] = keyID
	return token.SignedString(r.key)
}

// HTTP allows a scheme in any case, and several spaces after it.
var bearerScheme = regexp.MustCompile(`^(?i:bearer) +`)

// verifyOwn checks one of the runner's tokens as API Gateway does, and returns its claims.
func (r *Runner) verifyOwn(bearer string) (map[string]string, error) {
	claims := jwt.MapClaims{}
	_, err := jwt.ParseWithClaims(bearer, claims, func(token *jwt.Token) (any, error) {
		if token.Header["kid"] != keyID {
			return nil, errors.New("unknown key")
		}
		return &r.key.PublicKey, nil
	}, jwt.WithValidMethods([]string{"RS256"}), jwt.WithIssuer(r.issuerURL()), jwt.WithExpirationRequired(), jwt.WithIssuedAt(), jwt.WithJSONNumber())
	if err != nil {
		return nil, err
	}
	return claimsFor([]string{clientID}, claims)
}

// claimsFor flattens the claims of a token to strings, as the gateway sends them, if it is meant for one of the audiences.
func claimsFor(audiences []string, claims jwt.MapClaims) (map[string]string, error) {
	meantFor, err := claims.GetAudience()
	if client, _ := claims["client_id"].(string); len(meantFor) == 0 {
		meantFor = []string{client}
	}
	if err != nil || !slices.ContainsFunc(meantFor, func(name string) bool { return slices.Contains(audiences, name) }) {
		return nil, errors.New("the token is for another audience")
	}
	flat := make(map[string]string, len(claims))
	for name, value := range claims {
		flat[name] = fmt.Sprint(value)
	}
	return flat, nil
}
