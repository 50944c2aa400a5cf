package contract

import (
	"encoding/json"
	"strings"
	"testing"

	. "github.com/dibs-dispatch/dibs/test/harness"
)

const (
	raise, edit, move = "POST /v1/sos", "PATCH /v1/me", "PUT /v1/me/position"
	register, change  = "PUT /v1/me/devices/{install_id}", "PATCH /v1/admin/accounts/{id}"
	setPolicy         = "PATCH /v1/admin/policy"

	// Scripts, a joined emoji, a combining accent, markup, SQL and the space around it all.
	words = " 水漏れ تسرب 👩🏽‍🔧 e\u0301 <b>&amp;</b> '; -- \\ \"\r\n\t"
)

func TestFieldsTakeWhatPhonesSend(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	for _, c := range []struct {
		route, field string
		// shown is the field in the answer, or nil if the answer does not have it.
		sent, shown any
	}{
		{raise, "trade", " Plumbing", "plumbing"},
		{raise, "trade", "HVAC\u00a0", "hvac"},
		{raise, "description", words, words},
		{raise, "address", words, words},
		{raise, "description", strings.Repeat("🚰", 1000), strings.Repeat("🚰", 1000)},
		{raise, "address", strings.Repeat("道", 300), strings.Repeat("道", 300)},
		{raise, "lat", -90, -90.0},
		{raise, "lat", 0, 0.0},
		{raise, "lng", 180, 180.0},
		{raise, "lng", 9.123456789012345, 9.123456789012345},
		{edit, "name", words, strings.TrimSpace(words)},
		{edit, "name", "", ""},
		{edit, "name", nil, "stranger"},
		{edit, "phone", "+39 02-1234 5678", "+390212345678"},
		{edit, "phone", "\u202a+1 (415) 555\u20112671\u202c", "+14155552671"},
		{edit, "phone", "+44 (0)20 7946 0958", "+442079460958"},
		{edit, "phone", "", ""},
		{edit, "trades", []any{" Plumbing", "HVAC", "plumbing"}, []any{"plumbing", "hvac"}},
		{edit, "trades", []any{}, []any{}},
		{change, "role", " Professional ", "professional"},
		{change, "trades", []any{"Locksmith "}, []any{"locksmith"}},
		{change, "name", words, strings.TrimSpace(words)},
		{change, "phone", "+39 02-1234 5678", "+390212345678"},
		{move, "at", "2024-05-01T17:45:00.123456789+05:45", nil},
		{move, "at", "2024-05-01T00:00:00-00:00", nil},
		{register, "locale", "zh_Hant_TW", nil},
		{register, "app", "Professional", nil},
		{setPolicy, "trades", []any{" Idraulica", "水道"}, []any{"idraulica", "水道"}},
		{setPolicy, "wave_seconds", 1, 1.0},
		{setPolicy, "wave_seconds", json.RawMessage("20.0"), 20.0},
		{setPolicy, "offers_per_wave", 100, 100.0},
		{setPolicy, "area", Object{}, nil},
	} {
		r := routeFor(c.route)
		p, ok := s.entitled(r)
		answer := s.try(p, s.call(r), with(s.body(r), c.field, c.sent))
		if Equal(s.World, c.route+" with "+c.field+": "+s.text(c.sent), summary(answer), ok); len(answer.Body) > 0 {
			Equal(s.World, c.route+" shows "+c.field, Decode[Object](s.World, answer)[c.field], c.shown)
		}
	}

	for _, c := range []struct {
		route, field string
		values       []any
	}{
		{raise, "trade", []any{"plumber", "", strings.Repeat("a", 41)}},
		{raise, "lat", []any{90.0001, -91, "45.5"}},
		{raise, "lng", []any{180.0001, -181}},
		{raise, "description", []any{strings.Repeat("a", 1001), strings.Repeat("🚰", 1001)}},
		{raise, "address", []any{strings.Repeat("a", 301)}},
		{edit, "phone", []any{"02 1234 5678", "+39", "+1234567890123456", "+39 02 1234 5678 ext. 9", 390212345678}},
		{edit, "trades", []any{[]any{"plumber"}, "plumbing", []any{"a\x00"}}},
		{change, "role", []any{"owner", ""}},
		{change, "enabled", []any{"false", 0}},
		{change, "subject", []any{"", " ", strings.Repeat("é", 128), 7}},
		{change, "version", []any{0, "2"}},
		{change, "trades", []any{[]any{"plumber"}}},
		{move, "lat", []any{91}},
		{move, "lng", []any{-180.5}},
		{move, "at", []any{"2024-05-01T12:00:00", "2024-05-01", 1714564800}},
		{register, "push_token", []any{"", "ExponentPushToken[]", "fcm:abc"}},
		{register, "app", []any{"admin"}},
		{setPolicy, "rings_m", []any{[]any{}, []any{3000, 1000}, []any{1000, 1000}, []any{0}}},
		{setPolicy, "offers_per_wave", []any{0, 101}},
		{setPolicy, "wave_seconds", []any{0}},
		{setPolicy, "area", []any{Object{"lat": 45}, Object{"lat": 0, "lng": 0, "radius_m": 1000}}},
	} {
		r := routeFor(c.route)
		p, _ := s.entitled(r)
		for _, value := range c.values {
			Equal(s.World, c.route+" with "+c.field+": "+s.text(value), summary(s.try(p, s.call(r), with(s.body(r), c.field, value))), "422 invalid "+c.field)
		}
	}

	pro, device := s.people["offered"], s.body(routeFor(register))
	for _, c := range []struct {
		who        Person
		call       string
		body       any
		headers    []string
		wantAnswer string
	}{
		{pro, raise, with(with(Leak(), "lat", 0), "lng", 0), nil, "422 invalid lat lng"},
		{pro, move, Object{"lat": 0, "lng": 0}, nil, "422 invalid lat lng"},
		{pro, raise, Object{"trade": 1, "lat": 91}, nil, "422 invalid lat lng trade"},
		{pro, raise, Leak(), []string{"Idempotency-Key", "clé 🔑"}, "201"},
		{pro, raise, Leak(), []string{"Idempotency-Key", strings.Repeat("k", 256)}, "422 invalid Idempotency-Key"},
		{pro, "PUT /v1/me/devices/" + strings.Repeat("A-1", 21) + "z", device, nil, "204"},
		{pro, "PUT /v1/me/devices/" + strings.Repeat("a", 65), device, nil, "422 invalid install_id"},
		{pro, "DELETE /v1/me/devices/a%00", nil, nil, "422 invalid install_id"},
		{pro, "GET /v1/sos?open=true", nil, nil, "200"},
		{pro, "GET /v1/sos?open=maybe", nil, nil, "422 invalid open"},
		{s.Admin, "GET /v1/admin/accounts?role=+Admin&q=%25_%5C'", nil, nil, "200"},
		{s.Admin, "GET /v1/admin/accounts?role=owner", nil, nil, "422 invalid role"},
		{s.Admin, "GET /v1/admin/accounts?q=%00", nil, nil, "422 invalid q"},
		{s.Admin, "GET /v1/admin/accounts?q=%ff", nil, nil, "422 invalid q"},
		{s.Admin, "GET /v1/admin/accounts?trade=%00&on_duty=maybe&free=maybe", nil, nil, "422 invalid free on_duty trade"},
		{s.Admin, "DELETE " + pro.Path() + "?version=0", nil, nil, "422 invalid version"},
		{s.Admin, "DELETE " + pro.Path() + "?version=", nil, nil, "422 invalid version"},
		{s.Admin, "GET /v1/admin/audit?account_id=undefined&actor_id=null", nil, nil, "422 invalid account_id actor_id"},
		{s.Admin, "GET /v1/admin/audit?from=yesterday", nil, nil, "422 invalid from"},
		{s.Admin, "GET /v1/admin/sos?to=2026-03-01", nil, nil, "422 invalid to"},
		{s.Admin, "GET /v1/admin/audit?from=2026-03-02T00:00Z&to=2026-03-01T00:00Z", nil, nil, "422 invalid to"},
		{s.Admin, "GET /v1/admin/sos?from=2026-03-02T00:00Z&to=2026-03-01T00:00Z", nil, nil, "422 invalid to"},
		{s.Admin, "GET /v1/admin/sos?customer_id=1&professional_id=undefined", nil, nil, "422 invalid customer_id professional_id"},
		{s.Admin, "GET /v1/admin/sos?q=%00&trade=%ff&area=%00", nil, nil, "422 invalid area q trade"},
		{s.Admin, "GET /v1/admin/sos?q=&trade=&area=&from=&to=&customer_id=&professional_id=", nil, nil, "200"},
		{s.Admin, "GET /v1/admin/sos?status=pending&overdue=false", nil, nil, "200"},
		{s.Admin, "GET /v1/admin/sos?status=LOST", nil, nil, "422 invalid status"},
	} {
		Equal(s.World, c.call, summary(s.try(c.who, c.call, c.body, c.headers...)), c.wantAnswer)
	}
}
