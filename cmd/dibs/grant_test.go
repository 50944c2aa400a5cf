package main

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"

	"github.com/alecthomas/kong"

	"github.com/dibs-dispatch/dibs/shared/account"
	"github.com/dibs-dispatch/dibs/shared/db"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

func TestMain(m *testing.M) { Main(m) }

// parsed reads arguments into a command as main does.
func parsed[Command any](args ...string) (*Command, error) {
	command := new(Command)
	_, err := kong.Must(command).Parse(args)
	return command, err
}

func grant(w *World, args ...string) error {
	command, err := parsed[grantCommand](args...)
	if err != nil {
		return err
	}
	return command.Run(w.T.Context())
}

func wantError(t *testing.T, err error, saying string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), saying) {
		t.Errorf("got %v, want an error that says %q", err, saying)
	}
}

// serveInvoke points the SDK at a stand-in for Lambda's Invoke, which lets one access key through to the runner's functions.
func serveInvoke(t *testing.T, w *World) {
	mux := http.NewServeMux()
	mux.HandleFunc("POST /2015-03-31/functions/{name}/invocations", func(answer http.ResponseWriter, call *http.Request) {
		if !strings.Contains(call.Header.Get("Authorization"), "Credential=operator/") {
			answer.Header().Set("X-Amzn-ErrorType", "AccessDeniedException")
			answer.WriteHeader(http.StatusForbidden)
			return
		}
		payload, _ := io.ReadAll(call.Body)
		result, err := w.Pool(strings.TrimPrefix(call.PathValue("name"), "dibs-dev-")).Invoke(call.Context(), payload)
		if err != nil {
			answer.Header().Set("X-Amz-Function-Error", "Unhandled")
			result, _ = json.Marshal(Object{"errorMessage": err.Error()})
		}
		_, _ = answer.Write(result)
	})
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	for name, value := range map[string]string{
		"AWS_ENDPOINT_URL": server.URL, "AWS_ENDPOINT_URL_LAMBDA": server.URL, "AWS_IGNORE_CONFIGURED_ENDPOINT_URLS": "false",
		"AWS_EC2_METADATA_DISABLED": "true", "AWS_REGION": "eu-west-1", "AWS_DEFAULT_REGION": "",
		"AWS_ACCESS_KEY_ID": "operator", "AWS_SECRET_ACCESS_KEY": "test", "AWS_SESSION_TOKEN": "",
		"AWS_PROFILE": "", "AWS_DEFAULT_PROFILE": "", "AWS_CONFIG_FILE": os.DevNull, "AWS_SHARED_CREDENTIALS_FILE": os.DevNull,
	} {
		t.Setenv(name, value)
	}
}

func TestGrantMakesAnAuditedAdminEitherWay(t *testing.T) {
	w := New(t)
	serveInvoke(t, w)
	for _, way := range [][]string{{"--database-url", w.Server.URL(db.Owner, w.Database)}, {"--function", "dibs-dev-adminroles"}} {
		banned, newcomer := w.Customer("banned"+way[0]), w.Stranger("newcomer"+way[0])
		w.Admin.Want("200", "PATCH "+banned.Path(), Object{"enabled": false})
		for _, person := range []Person{banned, newcomer} {
			w.Must(grant(w, " "+person.Name+"\n", way[0], way[1]))
			latest := List[account.AuditEntry](person, "/v1/admin/audit")[0]
			Equal(w, "the audit of "+person.Name, latest.Action+" "+latest.AccountID.String(), "grant "+person.Me().ID.String())
		}
	}
}

func TestGrantSaysWhyItGrantedNothing(t *testing.T) {
	w := New(t)
	serveInvoke(t, w)
	wantError(t, grant(w, "ada"), "either --function")
	wantError(t, grant(w, "ada", "--function", "f", "--database-url", w.DatabaseURL), "either --function")
	wantError(t, grant(w, " ", "--function", "dibs-dev-adminroles"), "sub claim")
	wantError(t, grant(w, "ada", "--function", "dibs-dev-profile"), "AdminFunction")
	t.Setenv("AWS_ACCESS_KEY_ID", "someone-else")
	wantError(t, grant(w, "ada", "--function", "dibs-dev-adminroles"), "AccessDenied")
	t.Setenv("AWS_REGION", "")
	wantError(t, grant(w, "ada", "--function", "dibs-dev-adminroles"), "AWS_REGION")

	// The payload of a direct invocation is only a body when it comes through the gateway.
	w.Stranger("ada").Want("422 invalid", "PATCH /v1/admin/policy", Object{"grant_admin": "ada"})
	Equal(w, "admins", Value[int](w, "SELECT count(*) FROM accounts WHERE role = 'admin'"), 1)
}
