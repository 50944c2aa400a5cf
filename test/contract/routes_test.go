package contract

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/dibs-dispatch/dibs/functions"
	"github.com/dibs-dispatch/dibs/local"
	"github.com/dibs-dispatch/dibs/local/client"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

// The kinds of caller, as they stand to one assigned SOS. A newcomer has a token and no account. The
// disabled one had been offered it. The partner raised another SOS.
var callers = []string{"newcomer", "stranger", "customer", "offered", "holder", "former", "disabled", "partner", "dispatcher", "admin"}

// A route has a good body, with ? before each field that may be left out, and an outcome for each
// kind of caller: a status, or the code of a refusal.
type route struct{ key, body, outcomes string }

const (
	anyone    = "200 200 200 200 200 200 200 200 200 200"
	enabled   = "200 200 200 200 200 200 disabled 200 200 200"
	notDesk   = "forbidden forbidden forbidden forbidden forbidden forbidden disabled forbidden "
	theDesk   = notDesk + "200 200"
	notAdmins = notDesk + "forbidden "
)

var routes = []route{
	{"GET /v1/config", "", enabled},
	{"GET /v1/me", "", anyone},
	{"PATCH /v1/me", `{"?name": "Ada", "?phone": "+390212345678", "?trades": ["plumbing"]}`, enabled},
	{"PATCH /v1/me", `{"?name": "Ada", "?version": 2}`, "changed 200 200 changed changed changed disabled changed changed changed"},
	{"DELETE /v1/me", "", "204 204 204 204 204 204 204 204 204 last_admin"},
	{"GET /v1/me/export", "", anyone},
	{"PUT /v1/me/duty", `{"on_duty": true}`, "forbidden forbidden forbidden 204 204 204 disabled forbidden forbidden forbidden"},
	{"PUT /v1/me/position", `{"lat": 45.5, "lng": 9.2, "?at": "2024-05-01T12:00:00Z", "?accuracy_m": 9, "?sent_at": "2024-05-01T12:00:09Z"}`,
		"off_duty off_duty off_duty 204 204 204 disabled off_duty off_duty off_duty"},
	{"POST /v1/me/sync", `{"?positions": [{"lat": 45.5, "lng": 9.2}], "?sent_at": "2024-05-01T12:00:09Z"}`, "forbidden forbidden forbidden 200 200 200 disabled forbidden forbidden forbidden"},
	{"PUT /v1/me/devices/{install_id}", `{"push_token": "ExponentPushToken[x]", "?locale": "it", "?app": "customer", "?channel_id": "sos", "?sound": "siren.wav"}`,
		"not_found 204 204 204 204 204 disabled 204 204 204"},
	{"DELETE /v1/me/devices/{install_id}", "", "204 204 204 204 204 204 204 204 204 204"},

	{"POST /v1/sos", `{"trade": "plumbing", "lat": 45.5, "lng": 9.2, "?address": "Via Roma 1", "?description": "Leak", "?reference": "C-1", "?details": {"floor": 3}}`,
		"201 201 already_open 201 201 201 disabled invalid 201 201"},
	{"POST /v1/sos", `{"trade": "plumbing", "lat": 45.5, "lng": 9.2, "?contact": {"name": "Gina", "phone": "+393331234567"}}`,
		"forbidden forbidden forbidden forbidden forbidden forbidden disabled 201 201 201"},
	{"PATCH /v1/sos/{id}", `{"?revision": 4, "?address": "Via Po 2", "?description": "Flood", "?reference": "C-2", "?details": {"floor": 2}}`,
		"not_found not_found 200 forbidden forbidden forbidden disabled not_found 200 200"},
	{"PATCH /v1/sos/{id}", `{"?eta_minutes": 9}`, "not_found not_found forbidden forbidden 200 released disabled not_found 200 200"},
	{"GET /v1/sos", "", enabled},
	{"GET /v1/sos/{id}", "", "not_found not_found 200 forbidden 200 forbidden disabled not_found 200 200"},
	{"GET /v1/offers", "", "forbidden forbidden forbidden 200 200 200 disabled forbidden forbidden forbidden"},
	{"GET /v1/offers/{sos_id}", "", "forbidden forbidden forbidden 200 200 200 disabled forbidden forbidden forbidden"},
	{"POST /v1/sos/{id}/accept", `{"?eta_minutes": 9}`, "not_found not_found forbidden taken 200 declined disabled not_found forbidden forbidden"},
	{"POST /v1/sos/{id}/decline", "{}", "not_found not_found forbidden 200 wrong_status 200 disabled not_found forbidden forbidden"},
	{"POST /v1/sos/{id}/withdraw", `{"?version": 4}`, "not_found not_found forbidden forbidden 200 200 disabled not_found forbidden forbidden"},
	{"POST /v1/sos/{id}/arrive", `{"?at": "2024-05-01T12:00:00Z"}`, "not_found not_found forbidden forbidden 200 released disabled not_found 200 200"},
	{"POST /v1/sos/{id}/complete", `{"?outcome": "refused", "?note": "No key"}`, "not_found not_found 200 forbidden 200 released disabled not_found 200 200"},
	{"POST /v1/sos/{id}/release", `{"professional_id": "{holder}", "?version": 4, "?revision": 4}`, "not_found not_found 200 forbidden forbidden forbidden disabled not_found 200 200"},
	{"POST /v1/sos/{id}/cancel", `{"?version": 4, "?revision": 4, "?note": "Fixed it"}`, "not_found not_found 200 forbidden forbidden forbidden disabled not_found 200 200"},

	{"GET /v1/admin/accounts", "", theDesk},
	{"GET /v1/admin/accounts/{id}", "", theDesk},
	{"PATCH /v1/admin/accounts/{id}", `{"?role": "admin", "?enabled": true, "?trades": ["hvac"]}`, notAdmins + "200"},
	{"PATCH /v1/admin/accounts/{id}", `{"?name": "Ada", "?phone": "+390212345678", "?subject": "auth0|ada", "?version": 2}`, notAdmins + "200"},
	{"POST /v1/admin/accounts/import", `{"items": [{"subject": "auth0|ada", "role": "professional", "trades": ["hvac"]}], "?dry_run": false}`, notAdmins + "200"},
	{"DELETE /v1/admin/accounts/{id}", "", notAdmins + "204"},
	{"GET /v1/admin/accounts/{id}/export", "", notAdmins + "200"},
	{"GET /v1/admin/accounts/{id}/webhook", "", notAdmins + "200"},
	{"PUT /v1/admin/accounts/{id}/webhook", `{"url": "http://127.0.0.1:9/", "?version": 1}`, notAdmins + "200"},
	{"DELETE /v1/admin/accounts/{id}/webhook", "", notAdmins + "204"},
	{"GET /v1/admin/audit", "", notAdmins + "200"},
	{"GET /v1/admin/policy", "", theDesk},
	{"PATCH /v1/admin/policy", `{"?trades": ["hvac"], "?rings_m": [500], "?offers_per_wave": 3, "?wave_seconds": 9, "?retain_days": 9,
		"?withdrawals_per_hour": 9, "?partner_requests_per_hour": 9, "?releases_per_sos": 9, "?history_days": 9, "?ringing_offers": 9, "?remind_seconds": 9,
		"?area": {"lat": 45.5, "lng": 9.2, "radius_m": 9000}, "?overrides": [{"trade": "hvac", "wave_seconds": 9}],
		"?trade_labels": {"hvac": {"it": "Caldaie"}}, "?phone_region": "IT", "?version": 2}`, notAdmins + "200"},
	{"GET /v1/admin/areas", "", theDesk},
	{"GET /v1/admin/areas/{name}", "", theDesk},
	{"PUT /v1/admin/areas/{name}", `{"shape": {"lat": 45.5, "lng": 9.2, "radius_m": 9000}, "?version": 1}`, notAdmins + "200"},
	{"DELETE /v1/admin/areas/{name}", "", notAdmins + "204"},
	{"GET /v1/admin/board", "", theDesk},
	{"GET /v1/admin/report", "", theDesk},
	{"GET /v1/admin/sos", "", theDesk},
	{"GET /v1/admin/sos/{id}/timeline", "", theDesk},
	{"GET /v1/admin/sos/{id}/coverage", "", theDesk},
	{"POST /v1/admin/sos/{id}/assign", `{"professional_id": "{offered}", "version": 1, "?revision": 1, "?replace": true, "?eta_minutes": 9}`, theDesk},
	{"POST /v1/admin/sos/{id}/extend", `{"seconds": 9000, "?revision": 1}`, theDesk},
	{"GET /v1/admin/deliveries", "", theDesk},
	{"POST /v1/admin/deliveries/{id}/retry", "{}", notAdmins + "200"},
}

// scene is one world for many calls. It is put back as it was after each that changes it.
type scene struct {
	*World
	people map[string]Person
	// sos is the assigned one. Only assign and extend need another, which is pending.
	sos, pending string
	// failed is the id of a delivery that has failed.
	failed    string
	rewind    func()
	untouched string
}

func newScene(t *testing.T) *scene {
	w := New(t)
	w.SetFaults(local.Faults{Timers: local.Drop})
	w.Policy(Object{"search_seconds": 3600})
	w.Admin.Want("200", "PUT /v1/admin/areas/Milano", Object{"shape": Object{"lat": 45.5, "lng": 9.2, "radius_m": 20_100_000}})
	s := &scene{World: w, people: map[string]Person{
		"newcomer": w.Stranger("newcomer"), "stranger": w.Customer("stranger"), "customer": w.Customer("customer"), "admin": w.Admin,
		"partner": w.WithRole("partner", "partner"), "dispatcher": w.WithRole("dispatcher", "dispatcher"),
	}}
	for _, name := range []string{"offered", "holder", "former", "disabled"} {
		s.people[name] = w.Plumber(name, 100)
	}
	s.sos, s.pending = s.people["customer"].Raise(), s.people["customer"].RaiseAs(Object{"trade": "hvac", "lat": 45.5, "lng": 9.2})
	s.people["partner"].RaiseAs(with(PhoneCall(), "trade", "painting"))
	s.people["partner"].Webhook()
	s.people["former"].Act("200", s.sos, "accept")
	s.people["former"].Act("200", s.sos, "withdraw")
	s.people["holder"].Act("200", s.sos, "accept")
	w.Admin.Want("200", "PATCH "+s.people["disabled"].Path(), Object{"enabled": false})
	s.failed = Value[string](w, `UPDATE deliveries SET state = 'failed' WHERE id = (SELECT id FROM deliveries WHERE channel = 'push' LIMIT 1) RETURNING id::text`)
	s.rewind, s.untouched = w.Snapshot(), s.contents()
	w.SetFaults(local.Faults{Events: local.Drop, Timers: local.Drop})
	return s
}

func (s *scene) contents() string {
	var tables []string
	for _, table := range []string{"accounts", "sos", "offers", "events", "audit", "policy", "positions", "devices", "deliveries", "erased_logins", "areas", "area_pieces", "webhooks"} {
		tables = append(tables, "SELECT t::text FROM "+table+" t")
	}
	return Value[string](s.World, "SELECT md5(string_agg(t, '' ORDER BY t)) FROM ("+strings.Join(tables, " UNION ALL ")+") everything")
}

// try makes a call, and checks that a refused one has changed nothing.
func (s *scene) try(p Person, call string, body any, headers ...string) client.Answer {
	s.T.Helper()
	answer := p.Do(call, body, headers...)
	if s.contents() != s.untouched {
		if answer.Status >= 300 {
			s.T.Errorf("%s: %s was refused with %s, yet changed the database", p.Name, call, answer.Outcome())
		}
		s.rewind()
	}
	return answer
}

func (s *scene) call(r route) string {
	id := s.sos
	switch {
	case strings.HasSuffix(r.key, "/webhook"):
		id = s.people["partner"].ID
	case strings.Contains(r.key, "/accounts/"):
		id = s.people["customer"].ID
	case strings.HasSuffix(r.key, "/assign"), strings.HasSuffix(r.key, "/extend"):
		id = s.pending
	case strings.Contains(r.key, "/deliveries/"):
		id = s.failed
	}
	return strings.NewReplacer("{id}", id, "{sos_id}", id, "{install_id}", "phone", "{name}", "Milano").Replace(r.key)
}

// body returns a route's good body, or nil if it takes none.
func (s *scene) body(r route) any {
	if r.body == "" {
		return nil
	}
	var body Object
	fill := strings.NewReplacer("?", "", "{holder}", s.people["holder"].ID, "{offered}", s.people["offered"].ID)
	s.Must(json.Unmarshal([]byte(fill.Replace(r.body)), &body))
	return body
}

// entitled returns the first caller with an account who succeeds on a route, and their outcome.
func (s *scene) entitled(r route) (Person, string) {
	outcomes := strings.Fields(r.outcomes)
	outcomes[slices.Index(callers, "partner")] = "skipped" // it alone may not leave out a contact
	i := 1 + slices.IndexFunc(outcomes[1:], func(outcome string) bool { return outcome[0] == '2' })
	return s.people[callers[i]], outcomes[i]
}

func routeFor(key string) route {
	return routes[slices.IndexFunc(routes, func(r route) bool { return r.key == key })]
}

func TestTheTableHasEveryRoute(t *testing.T) {
	served := map[string]bool{}
	for _, f := range functions.Catalog {
		maps.Copy(served, f.RouteKeys())
	}
	for key, public := range served {
		if public && strings.Contains(key, " /v1/") {
			t.Errorf("%s needs no token", key)
		}
		if !public && !slices.ContainsFunc(routes, func(r route) bool { return r.key == key }) {
			t.Errorf("%s is missing from the table of routes", key)
		}
	}
}

func TestEveryRouteByEveryKindOfCaller(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	for _, r := range routes {
		var outcomes []string
		for _, name := range callers {
			status, code, refused := strings.Cut(s.try(s.people[name], s.call(r), s.body(r)).Outcome(), " ")
			if refused {
				status = code
			}
			outcomes = append(outcomes, status)
		}
		Equal(s.World, r.key, outcomes, strings.Fields(r.outcomes))
		for name, token := range map[string]string{"no token": "", "a broken token": s.Admin.Token[:len(s.Admin.Token)-8]} {
			Equal(s.World, r.key+" with "+name, s.Bearer(name, token).Do(s.call(r), s.body(r)).Outcome(), "401")
		}
	}
}
