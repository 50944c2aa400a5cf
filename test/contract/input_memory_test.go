package contract

import (
	"encoding/json"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/aws/aws-lambda-go/events"
	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/functions"
	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/fn"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

const mebibyte = 1 << 20

// The handlers run in this process, and no other test beside them, so that their allocations can be counted.
func TestHugeAndDeepBodiesAreRefusedInLittleMemory(t *testing.T) {
	defer slog.SetLogLoggerLevel(slog.SetLogLoggerLevel(slog.LevelWarn))
	nested := func(open, shut string, depth int) string {
		return `{"trades":` + strings.Repeat(open, depth) + "1" + strings.Repeat(shut, depth) + "}"
	}
	bodies := []struct {
		name, body string
		status     int
		mostBytes  uint64
	}{
		// Lambda hands over the whole payload, and reading the event copies the body twice.
		{"1 MiB", nested("[", "]", mebibyte/2), 413, 3 * mebibyte},
		{"lists as deep as fit", nested("[", "]", api.MaxBodyBytes/2-10), 400, mebibyte},
		{"lists as deep as JSON is read", nested("[", "]", 9990), 422, 4 * mebibyte},
		{"objects as deep as fit", nested(`{"":`, "}", api.MaxBodyBytes/5-10), 422, 8 * mebibyte},
		{"a fault in every item", `{"trades":[` + strings.Repeat("1,", api.MaxBodyBytes/2-10) + "1]}", 422, 12 * mebibyte},
	}
	for _, f := range functions.Catalog {
		for _, r := range routes {
			if _, serves := f.RouteKeys()[r.key]; !serves || r.body == "" {
				continue
			}
			handler := load(t, f, "none") // no such database, so a body that got past the checks would answer 503
			for _, c := range bodies {
				if len(c.body) > api.MaxFileBytes && slices.Contains(takeAFile, r.key) {
					c.mostBytes += 4 * mebibyte // it is read as far as the limit, into a buffer that doubles
				}
				answer, used := allocated(t, handler, eventFor(t, r.key, "anyone", c.body))
				if answer.StatusCode != c.status || used > c.mostBytes || len(answer.Body) > 4096 {
					t.Errorf("%s with %s: got %d of %d bytes after allocating %d KiB, want a short %d within %d KiB",
						r.key, c.name, answer.StatusCode, len(answer.Body), used>>10, c.status, c.mostBytes>>10)
				}
			}
		}
	}
}

// allocated makes a call, and returns how many bytes it allocated.
func allocated(t *testing.T, handler fn.Handler, payload []byte) (events.APIGatewayV2HTTPResponse, uint64) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	result, err := handler(t.Context(), payload)
	runtime.ReadMemStats(&after)
	if err != nil {
		t.Fatal(err)
	}
	answer, _ := result.(events.APIGatewayV2HTTPResponse)
	return answer, after.TotalAlloc - before.TotalAlloc
}

func load(t *testing.T, f *fn.Function, database string) fn.Handler {
	aws := httptest.NewServer(Status(http.StatusOK)) // it takes every event and timer, and delivers none
	t.Cleanup(aws.Close)
	settings := map[string]string{
		fn.DatabaseURL:     Postgres.URL(db.Owner, database),
		"AWS_ENDPOINT_URL": aws.URL, "AWS_REGION": "eu-west-1", "AWS_ACCESS_KEY_ID": "test", "AWS_SECRET_ACCESS_KEY": "test",
	}
	for _, need := range f.Needs {
		if !need.Optional {
			settings[need.Setting] = "none"
		}
	}
	handler, err := f.Load(func(name string) string { return settings[name] })
	if err != nil {
		t.Fatal(err)
	}
	return handler
}

func eventFor(t *testing.T, key, subject, body string) []byte {
	event := events.APIGatewayV2HTTPRequest{RouteKey: key, Body: body, PathParameters: map[string]string{"id": uuid.NewString(), "install_id": "phone", "name": "Milano"}}
	event.RequestContext.HTTP.Method, _, _ = strings.Cut(key, " ")
	event.RequestContext.Authorizer = &events.APIGatewayV2HTTPRequestContextAuthorizerDescription{
		JWT: &events.APIGatewayV2HTTPRequestContextAuthorizerJWTDescription{Claims: map[string]string{"sub": subject}},
	}
	payload, err := json.Marshal(event)
	if err != nil {
		t.Fatal(err)
	}
	return payload
}
