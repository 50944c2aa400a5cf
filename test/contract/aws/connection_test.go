package aws

import (
	"crypto/sha256"
	"crypto/tls"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/aws/aws-lambda-go/events"
	"github.com/aws/aws-sdk-go-v2/aws"
	v4 "github.com/aws/aws-sdk-go-v2/aws/signer/v4"

	"github.com/dibs-dispatch/dibs/functions/migrate"
	"github.com/dibs-dispatch/dibs/functions/profile"
	"github.com/dibs-dispatch/dibs/local"
	"github.com/dibs-dispatch/dibs/local/lambda"
	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/fn"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

// certificate is for 127.0.0.1. The file holds its authority.
func certificate(w *World) (config *tls.Config, file string) {
	server := httptest.NewTLSServer(nil)
	server.Close()
	file = filepath.Join(w.T.TempDir(), "authority.pem")
	w.Must(os.WriteFile(file, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw}), 0o600))
	return &tls.Config{Certificates: server.TLS.Certificates}, file
}

// deployed starts a function with some of its settings replaced.
func deployed(w *World, f *fn.Function, settings ...string) *lambda.Pool {
	self, err := os.Executable()
	w.Must(err)
	pool := lambda.NewPool(lambda.Program{
		Name: f.Name, Path: self, Env: slices.Concat(w.Environment(f), settings), Timeout: f.Timeout,
		Output: func(line []byte) { w.T.Logf("%s", line) },
	}, 1)
	w.T.Cleanup(pool.Close)
	return pool
}

// gatewayEvent is a call whose token the gateway has verified.
func gatewayEvent(w *World, subject, key string, parameters map[string]string) []byte {
	method, path, _ := strings.Cut(key, " ")
	payload, err := json.Marshal(Object{
		"version": "2.0", "routeKey": key, "rawPath": path, "pathParameters": parameters,
		"requestContext": Object{"http": Object{"method": method}, "authorizer": Object{"jwt": Object{"claims": Object{"sub": subject}}}},
	})
	w.Must(err)
	return payload
}

func readMe(w *World, pool *lambda.Pool, subject string) int {
	w.T.Helper()
	payload, err := pool.Invoke(w.T.Context(), gatewayEvent(w, subject, "GET /v1/me", nil))
	w.Must(err)
	var answer events.APIGatewayV2HTTPResponse
	w.Must(json.Unmarshal(payload, &answer))
	return answer.StatusCode
}

// iamProxy lets in only a token that the profile function's keys have signed for it.
type iamProxy struct {
	proxy
	authority string
	tokens    []string
	refusal   atomic.Pointer[string]
}

func newIAMProxy(w *World, secured bool) *iamProxy {
	p := &iamProxy{}
	if p.secured, p.authority = certificate(w); !secured {
		p.secured = nil
	}
	owner, err := url.Parse(w.Config.DatabaseURL)
	w.Must(err)
	ownerPassword, _ := owner.User.Password()
	p.admit = func(user, token string) (string, string) {
		p.note(&p.tokens, token)
		if refusal := p.refusal.Load(); refusal != nil {
			return "", *refusal
		}
		if !p.verifies(w, user, token) {
			return "", "28P01"
		}
		return local.RolePassword(db.Role(user), ownerPassword), ""
	}
	p.start(w)
	return p
}

func (p *iamProxy) verifies(w *World, user, token string) bool {
	_, query, _ := strings.Cut(token, "?")
	claimed, _ := url.ParseQuery(query)
	at, _ := time.Parse("20060102T150405Z", claimed.Get("X-Amz-Date"))
	request, _ := http.NewRequest(http.MethodGet, "https://"+p.addr+"?Action=connect&X-Amz-Expires=900&DBUser="+user, nil)
	keys := aws.Credentials{AccessKeyID: profile.Function.Name, SecretAccessKey: "role-key", SessionToken: "role-session"}
	signed, _, err := v4.NewSigner().PresignHTTP(w.T.Context(), keys, request, fmt.Sprintf("%x", sha256.Sum256(nil)), "rds-db", "eu-south-1", at)
	return err == nil && time.Since(at) < 15*time.Minute && strings.HasSuffix(signed, "X-Amz-Signature="+claimed.Get("X-Amz-Signature")) && claimed.Has("X-Amz-Signature")
}

// client is the profile function with the settings that the stack gives it. A trusting one has the proxy's authority among its roots.
func (p *iamProxy) client(w *World, host string, trusting bool, more ...string) *lambda.Pool {
	location := fmt.Sprintf("%s=postgres://%s@%s/%s?sslmode=verify-full", fn.DatabaseURL, db.App, strings.Replace(p.addr, "127.0.0.1", host, 1), w.Database)
	settings := []string{fn.DatabaseAuth + "=iam", "AWS_REGION=eu-south-1", "AWS_SECRET_ACCESS_KEY=role-key", "AWS_SESSION_TOKEN=role-session"}
	if trusting && runtime.GOOS == "linux" {
		settings = append(settings, "SSL_CERT_FILE="+p.authority)
	} else if trusting {
		location += "&sslrootcert=" + p.authority
	}
	return deployed(w, profile.Function, slices.Concat(settings, []string{location}, more)...)
}

func TestAFunctionSignsANewTokenForEachConnectionAndOutlivesAFreeze(t *testing.T) {
	t.Parallel()
	w := New(t)
	p := newIAMProxy(w, true)
	pool := p.client(w, "127.0.0.1", true)
	Equal(w, "answers", []int{readMe(w, pool, "ada"), readMe(w, pool, "ada")}, []int{200, 200})
	Equal(w, "logins", len(p.read(&p.tokens)), 1)

	process := pool.Processes()[0]
	w.Must(process.Signal(syscall.SIGSTOP))
	p.dropClients()
	time.Sleep(time.Second) // a token's time is in whole seconds
	w.Must(process.Signal(syscall.SIGCONT))

	Equal(w, "the first answer after the thaw", readMe(w, pool, "ada"), 200)
	Equal(w, "the process", pool.Processes()[0].Pid, process.Pid)
	Equal(w, "different tokens", len(slices.Compact(p.read(&p.tokens))), 2)
	Equal(w, "complaints", p.read(&p.complaints), nil)
}

func TestNoTokenGoesToAServerThatCannotProveItself(t *testing.T) {
	t.Parallel()
	w := New(t)
	secured, plain := newIAMProxy(w, true), newIAMProxy(w, false)
	Equal(w, "an unknown authority", readMe(w, secured.client(w, "127.0.0.1", false), "ada"), 503)
	Equal(w, "another name", readMe(w, secured.client(w, "localhost", true), "ada"), 503)
	Equal(w, "no TLS", readMe(w, plain.client(w, "127.0.0.1", true), "ada"), 503)
	Equal(w, "tokens sent", len(secured.read(&secured.tokens))+len(plain.read(&plain.tokens)), 0)
}

func TestTheProxysRefusalsAre503AndPass(t *testing.T) {
	t.Parallel()
	w := New(t)
	p := newIAMProxy(w, true)
	Equal(w, "another key", readMe(w, p.client(w, "127.0.0.1", true, "AWS_SECRET_ACCESS_KEY=other"), "ada"), 503)
	pool := p.client(w, "127.0.0.1", true)
	const flood, noSecret = "53300", "28000"
	for _, code := range []string{flood, noSecret} {
		p.refusal.Store(&code)
		Equal(w, code, readMe(w, pool, "ada"), 503)
	}
	p.refusal.Store(nil)

	// A borrow timeout comes in answer to a statement.
	w.Exec(`CREATE FUNCTION none_free() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE SQLSTATE '08000'; END $$`)
	w.Exec(`CREATE TRIGGER none_free BEFORE INSERT ON accounts FOR EACH ROW WHEN (NEW.subject = 'unlucky') EXECUTE FUNCTION none_free()`)
	Equal(w, "08000", readMe(w, pool, "unlucky"), 503)
	Equal(w, "afterwards", readMe(w, pool, "ada"), 200)
}

func TestTheMigratorVerifiesTheDatabaseAgainstItsOwnBundle(t *testing.T) {
	t.Parallel()
	w := New(t)
	secured, authority := certificate(w)
	instance := (&proxy{secured: secured}).start(w)
	migrateTrusting := func(bundle string) error {
		location := fmt.Sprintf("%s=postgres://%s@%s/%s?sslmode=verify-full&sslrootcert=%s", fn.DatabaseURL, db.Owner, instance.addr, w.Database, bundle)
		_, err := deployed(w, migrate.Function, location).Invoke(t.Context(), []byte("{}"))
		return err
	}
	w.Must(migrateTrusting(authority))
	if err := migrateTrusting("../../../infra/rds-ca.pem"); err == nil || !strings.Contains(err.Error(), "unknown authority") {
		t.Errorf("with RDS's roots, a server that is not RDS gave %v", err)
	}
}
