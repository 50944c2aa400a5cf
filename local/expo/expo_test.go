package expo

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

func TestTheStandInHoldsExposLimits(t *testing.T) {
	const good = `{"to": "ExponentPushToken[a]"}`
	many := func(item string, n int) string { return "[" + strings.Repeat(item+",", n-1) + item + "]" }
	for _, c := range []struct{ path, token, body, says string }{
		{"send", AccessToken, many(good, 100), `"status":"ok"`},
		{"send", "wrong", many(good, 1), "UNAUTHORIZED"},
		{"send", AccessToken, many(good, 101), "PUSH_TOO_MANY_NOTIFICATIONS"},
		{"send", AccessToken, `[` + good + `, {"to": "ExponentPushToken[foreign]"}]`, "PUSH_TOO_MANY_EXPERIENCE_IDS"},
		{"send", AccessToken, `[{"to": "not a token"}]`, "DeviceNotRegistered"},
		{"send", AccessToken, `[{"to": "ExponentPushToken[a]", "body": "` + strings.Repeat("x", 4096) + `"}]`, "MessageTooBig"},
		{"send", AccessToken, `[{"to": "ExponentPushToken[a]", "ttl": -1}]`, "VALIDATION_ERROR"},
		{"getReceipts", AccessToken, `{"ids": ` + many(`"id"`, 1001) + `}`, "PUSH_TOO_MANY_RECEIPTS"},
	} {
		request := httptest.NewRequest(http.MethodPost, "/push/"+c.path, strings.NewReader(c.body))
		request.Header.Set("Content-Type", "application/json")
		request.Header.Set("Authorization", "Bearer "+c.token)
		answer := httptest.NewRecorder()
		new(Service).ServeHTTP(answer, request)
		if !strings.Contains(answer.Body.String(), c.says) {
			t.Errorf("got %.200s, want %s", answer.Body, c.says)
		}
	}
}
