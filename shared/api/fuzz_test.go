package api_test

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"log/slog"
	"net/http"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/aws/aws-lambda-go/events"
	"github.com/danielgtaylor/huma/v2"
	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/shared/api"
)

func cursorOf(at time.Time, id uuid.UUID) string {
	return *api.PageOf(api.Paging{Limit: 1}, []int{1, 2}, func(int) (int, time.Time, uuid.UUID) { return 0, at, id }).Body.Next
}

func FuzzCursor(f *testing.F) {
	for _, seed := range []string{cursorOf(time.Unix(1714564800, 0), uuid.Max), "null", strings.Repeat("_", 32), "AP" + strings.Repeat("_", 30)} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, cursor string) {
		p := api.Paging{Cursor: cursor}
		if p.Resolve(nil) != nil || cursor == "" {
			return
		}
		// Base64 skips line breaks.
		if again := cursorOf(p.BeforeAt, *p.BeforeID); again != strings.NewReplacer("\r", "", "\n", "").Replace(cursor) {
			t.Errorf("it names the row of another cursor, %q", again)
		}
		if year := p.BeforeAt.Year(); year < 1969 || year > 9999 {
			t.Errorf("it names the year %d", year)
		}
	})
}

func FuzzKeyword(f *testing.F) {
	for _, seed := range []string{" Plumbing", "İ水道\u00a0", "a\x00", "\xff", ""} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		word := api.Keyword(typed)
		if word.Resolve(nil, huma.NewPathBuffer(nil, 0)) != nil {
			return
		}
		again := word
		if again.Resolve(nil, huma.NewPathBuffer(nil, 0)) != nil || again != word || word == "" || !storable(string(word)) {
			t.Errorf("stored as %q, and then as %q", word, again)
		}
	})
}

// A filter finds what the same text would be stored as, and takes an id in any of its spellings.
func FuzzFilter(f *testing.F) {
	for _, seed := range []string{" Plumbing", "İ水道\u00a0", " 7B0F6E52-1C1D-4E0A-9A55-0C2F6F1B7A10\n", "{7b0f6e52-1c1d-4e0a-9a55-0c2f6f1b7a10}", ""} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		filter, word := api.Text(typed), api.Keyword(typed)
		if word.Resolve(nil, huma.NewPathBuffer(nil, 0)) == nil && filter.Keyword() != string(word) {
			t.Errorf("stored as %q, but sought as %q", word, filter.Keyword())
		}
		noDashes := func(s string) string { return strings.ReplaceAll(s, "-", "") }
		if id := filter.ID(); id != nil && !strings.Contains(noDashes(strings.ToLower(typed)), noDashes(id.String())) {
			t.Errorf("read as the id %s", id)
		}
	})
}

func storable(s string) bool { return utf8.ValidString(s) && !strings.Contains(s, "\x00") }

type everything struct {
	api.Paging
	ID   uuid.UUID `path:"id" format:"uuid"`
	Q    api.Text  `query:"q"`
	Key  api.Text  `header:"Idempotency-Key"`
	Body struct {
		api.Point
		Name   *api.Text     `json:"name" required:"false"`
		Phone  api.Text      `json:"phone" required:"false"`
		Trades []api.Keyword `json:"trades" required:"false"`
		At     *time.Time    `json:"at" required:"false"`
	}
}

// Whatever the gateway sends, the handler gets only what Postgres can store, or the caller gets a 4xx problem.
func FuzzGatewayEvent(f *testing.F) {
	const id, key = "7B0F6E52-1C1D-4E0A-9A55-0C2F6F1B7A10", "POST /things/{id}"
	f.Add("ada", id, "q=a&limit=1", "k", `{"lat": 1, "lng": 2, "name": "Ada", "phone": "+39 0212345", "trades": ["A"], "at": "2024-05-01T12:00:00+02:00"}`, false)
	f.Add("ada", id, "", "", `{"lat": 1, "lng": 2}`, true)
	f.Add("ada", id, "q=%00;%", "\xff", `{"lat": 1, "lng": 2, "name": "\u0000"}`, false)
	f.Add("", "", "cursor=AAAA", "", "[[", false)
	defer slog.SetLogLoggerLevel(slog.SetLogLoggerLevel(slog.LevelWarn))

	var received string
	router := api.NewRouter()
	api.Route(router, api.Op{Key: key, ID: "take"}, func(ctx context.Context, in *everything) (*api.Nothing, error) {
		received = api.Subject(ctx) + string(in.Q+in.Key) + string(in.Body.Phone) + strings.Join(api.Distinct(in.Body.Trades), "")
		if in.Body.Name != nil {
			received += string(*in.Body.Name)
		}
		return nil, nil
	})
	f.Fuzz(func(t *testing.T, subject, id, query, header, body string, encoded bool) {
		if received = ""; encoded {
			body = base64.StdEncoding.EncodeToString([]byte(body))
		}
		answer := router.Serve(t.Context(), &events.APIGatewayV2HTTPRequest{
			RouteKey: key, PathParameters: map[string]string{"id": id}, RawQueryString: query,
			Headers: map[string]string{"idempotency-key": header}, Body: body, IsBase64Encoded: encoded,
			RequestContext: events.APIGatewayV2HTTPRequestContext{
				HTTP: events.APIGatewayV2HTTPRequestContextHTTPDescription{Method: "POST"},
				Authorizer: &events.APIGatewayV2HTTPRequestContextAuthorizerDescription{
					JWT: &events.APIGatewayV2HTTPRequestContextAuthorizerJWTDescription{Claims: map[string]string{"sub": subject}},
				},
			},
		})
		var problem api.Problem
		switch {
		case answer.StatusCode == http.StatusNoContent:
			if !storable(received) {
				t.Errorf("the handler got %q", received)
			}
		case answer.StatusCode/100 != 4 || json.Unmarshal([]byte(answer.Body), &problem) != nil || problem.Code == "":
			t.Errorf("answered %d %s", answer.StatusCode, answer.Body)
		}
	})
}
