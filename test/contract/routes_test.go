package contract

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/dibs-dispatch/dibs/functions"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

// The kinds of caller, as they stand to an SOS that has a holder.
var callers = []string{
	"newcomer", // has a token and no account
	"stranger", // a customer with no part in it
	"customer",
	"offered",
	"holder",
	"former",   // held it, and withdrew
	"unasked",  // a professional who was never offered it
	"disabled", // a professional who was offered it before that
	"partner",  // raised another SOS
	"raiser",   // the partner that raised it, for a guest
	"dispatcher",
	"admin",
}

const (
	professionals = "offered holder former unasked"
	outsiders     = "newcomer stranger unasked partner"
	// others is every caller who is not named, except the disabled one, who is told "disabled".
	others = "others"
)

// who lists the callers who get each outcome, which is a status or the code of a refusal.
type who map[string]string

var (
	everyone        = who{"200": "disabled " + others}
	everyoneEnabled = who{"200": others}
	managers        = who{"200": "customer raiser dispatcher admin", "not_found": outsiders, "forbidden": others}
	holderOrDesk    = who{"200": "holder dispatcher admin", "released": "former", "not_found": outsiders, "forbidden": others}
	theDesk         = who{"200": "dispatcher admin", "forbidden": others}
	admins          = who{"200": "admin", "forbidden": others}
)

func (w who) outcome(caller string) string {
	for _, name := range []string{caller, others} {
		for outcome, names := range w {
			if slices.Contains(strings.Fields(names), name) {
				return outcome
			}
		}
		if caller == "disabled" {
			return "disabled"
		}
	}
	return "nothing that the table says"
}

// A route has a good body, with ? before each field that may be left out.
type route struct {
	key, body string
	who       who
}

// routes is the one table of who may call what.
var routes = []route{
	{"GET /v1/config", "", everyoneEnabled},
	{"GET /v1/me", "", everyone},
	{"PATCH /v1/me", `{"?name": "Ada", "?phone": "+390212345678", "?trades": ["plumbing"]}`, everyoneEnabled},
	{"PATCH /v1/me", `{"?name": "Ada", "?version": 2}`, who{"200": "stranger customer", "changed": others}},
	{"DELETE /v1/me", "", who{"204": "disabled " + others, "last_admin": "admin"}},
	{"GET /v1/me/export", "", everyone},
	{"PUT /v1/me/duty", `{"on_duty": true}`, who{"204": professionals, "forbidden": others}},
	{"PUT /v1/me/position", `{"lat": 45.5, "lng": 9.2, "?at": "2024-05-01T12:00:00Z", "?accuracy_m": 9, "?sent_at": "2024-05-01T12:00:09Z"}`,
		who{"204": professionals, "off_duty": others}},
	{"POST /v1/me/sync", `{"?positions": [{"lat": 45.5, "lng": 9.2}], "?sent_at": "2024-05-01T12:00:09Z"}`, who{"200": professionals, "forbidden": others}},
	{"PUT /v1/me/devices/{install_id}", `{"push_token": "ExponentPushToken[x]", "?locale": "it", "?app": "customer", "?channel_id": "sos", "?sound": "siren.wav"}`,
		who{"204": others, "not_found": "newcomer"}},
	{"DELETE /v1/me/devices/{install_id}", "", who{"204": "disabled " + others}},

	{"POST /v1/sos", `{"trade": "plumbing", "lat": 45.5, "lng": 9.2, "?address": "Via Roma 1", "?description": "Leak", "?reference": "C-1", "?details": {"floor": 3}}`,
		who{"201": others, "already_open": "customer", "invalid": "partner raiser"}},
	{"POST /v1/sos", `{"trade": "plumbing", "lat": 45.5, "lng": 9.2, "?contact": {"name": "Gina", "phone": "+393331234567"}}`,
		who{"201": "partner raiser dispatcher admin", "forbidden": others}},
	{"PATCH /v1/sos/{id}", `{"?revision": 4, "?address": "Via Po 2", "?description": "Flood", "?reference": "C-2", "?details": {"floor": 2}}`,
		managers},
	{"PATCH /v1/sos/{id}", `{"?eta_minutes": 9}`, holderOrDesk},
	{"GET /v1/sos", "", everyoneEnabled},
	{"GET /v1/sos/{id}", "", who{"200": "customer raiser holder dispatcher admin", "not_found": outsiders, "forbidden": others}},
	{"GET /v1/offers", "", who{"200": professionals, "forbidden": others}},
	{"GET /v1/offers/{sos_id}", "", who{"200": "offered holder former", "not_found": "unasked", "forbidden": others}},
	{"POST /v1/sos/{id}/accept", `{"?eta_minutes": 9}`, who{"200": "holder", "taken": "offered", "declined": "former", "not_found": outsiders, "forbidden": others}},
	{"POST /v1/sos/{id}/decline", "{}", who{"200": "offered former", "wrong_status": "holder", "not_found": outsiders, "forbidden": others}},
	{"POST /v1/sos/{id}/withdraw", `{"?version": 4}`, who{"200": "holder former", "not_found": outsiders, "forbidden": others}},
	{"POST /v1/sos/{id}/arrive", `{"?at": "2024-05-01T12:00:00Z"}`, holderOrDesk},
	{"POST /v1/sos/{id}/complete", `{"?outcome": "refused", "?note": "No key"}`, who{"200": "customer holder dispatcher admin", "released": "former", "not_found": outsiders, "forbidden": others}},
	{"POST /v1/sos/{id}/release", `{"professional_id": "{holder}", "?version": 4, "?revision": 4}`, managers},
	{"POST /v1/sos/{id}/cancel", `{"?version": 4, "?revision": 4, "?note": "Fixed it"}`, managers},
	{"POST /v1/sos/{id}/again", `{"?trade": "painting", "?address": "Via Po 2", "?description": "Stains", "?reference": "C-2", "?details": {"floor": 2}}`,
		who{"201": "customer raiser dispatcher admin", "not_found": others}},
	{"POST /v1/sos/{id}/notes", `{"text": "No key", "?links": ["https://files.example/door.jpg"], "?shared": true}`,
		who{"201": "holder raiser dispatcher admin", "released": "former", "not_found": outsiders, "forbidden": others}},
	{"GET /v1/sos/{id}/notes", "", who{"200": "holder former raiser dispatcher admin", "not_found": outsiders, "forbidden": others}},

	{"GET /v1/admin/accounts", "", theDesk},
	{"GET /v1/admin/accounts/{id}", "", theDesk},
	{"PATCH /v1/admin/accounts/{id}", `{"?role": "admin", "?enabled": true, "?trades": ["hvac"]}`, admins},
	{"PATCH /v1/admin/accounts/{id}", `{"?name": "Ada", "?phone": "+390212345678", "?subject": "auth0|ada", "?version": 2}`, admins},
	{"PUT /v1/admin/accounts/{id}/duty", `{"on_duty": false}`, who{"204": "dispatcher admin", "forbidden": others}},
	{"POST /v1/admin/accounts/import", `{"items": [{"subject": "auth0|ada", "role": "professional", "trades": ["hvac"]}], "?dry_run": false}`, admins},
	{"DELETE /v1/admin/accounts/{id}", "", who{"204": "admin", "forbidden": others}},
	{"GET /v1/admin/accounts/{id}/export", "", admins},
	{"GET /v1/admin/accounts/{id}/webhook", "", admins},
	{"PUT /v1/admin/accounts/{id}/webhook", `{"url": "http://127.0.0.1:9/", "?version": 1}`, admins},
	{"DELETE /v1/admin/accounts/{id}/webhook", "", who{"204": "admin", "forbidden": others}},
	{"GET /v1/admin/audit", "", admins},
	{"GET /v1/admin/policy", "", theDesk},
	{"PATCH /v1/admin/policy", `{"?trades": ["hvac"], "?rings_m": [500], "?offers_per_wave": 3, "?wave_seconds": 9, "?retain_days": 9,
		"?withdrawals_per_hour": 9, "?partner_requests_per_hour": 9, "?releases_per_sos": 9, "?history_days": 9, "?ringing_offers": 9, "?remind_seconds": 9,
		"?area": {"lat": 45.5, "lng": 9.2, "radius_m": 9000}, "?overrides": [{"trade": "hvac", "wave_seconds": 9}],
		"?trade_labels": {"hvac": {"it": "Caldaie"}}, "?phone_region": "IT", "?version": 2,
		"?promise_seconds": 9, "?late_seconds": 9, "?escalate_seconds": 9, "?stall_seconds": 9, "?job_seconds": 9, "?wake_seconds": 9, "?on_call": [],
		"?locale": "it", "?service_name": "Acme", "?service_phone": "+390212345678"}`, admins},
	{"GET /v1/admin/areas", "", theDesk},
	{"GET /v1/admin/areas/{name}", "", theDesk},
	{"PUT /v1/admin/areas/{name}", `{"shape": {"lat": 45.5, "lng": 9.2, "radius_m": 9000}, "?version": 1}`, admins},
	{"DELETE /v1/admin/areas/{name}", "", who{"204": "admin", "forbidden": others}},
	{"GET /v1/admin/board", "", theDesk},
	{"GET /v1/admin/report", "", theDesk},
	{"GET /v1/admin/sos", "", theDesk},
	{"POST /v1/admin/sos/{id}/claim", `{"?replace": true, "?version": 4}`, theDesk},
	{"GET /v1/admin/sos/{id}/timeline", "", theDesk},
	{"GET /v1/admin/sos/{id}/coverage", "", theDesk},
	{"POST /v1/admin/sos/{id}/assign", `{"professional_id": "{offered}", "version": 1, "?revision": 1, "?replace": true, "?eta_minutes": 9}`, theDesk},
	{"POST /v1/admin/sos/{id}/extend", `{"seconds": 9000, "?revision": 1}`, theDesk},
	{"GET /v1/admin/deliveries", "", theDesk},
	{"POST /v1/admin/deliveries/{id}/retry", "{}", admins},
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
		for _, name := range callers {
			seen, want := s.seenBy(name), r.who.outcome(name)
			calls := append(seen.alsoRefused(r, name), seen.call(r))
			slices.Sort(calls)
			for _, call := range slices.Compact(calls) {
				got, code, refused := strings.Cut(s.try(s.people[name], call, seen.body(r)).Outcome(), " ")
				if refused {
					got = code
				}
				Equal(s.World, name+": "+r.key+", as "+call, got, want)
			}
		}
		for name, token := range map[string]string{"no token": "", "a broken token": s.Admin.Token[:len(s.Admin.Token)-8]} {
			Equal(s.World, r.key+" with "+name, s.Bearer(name, token).Do(s.call(r), s.body(r)).Outcome(), "401")
		}
	}
}

// alsoRefused aims a refused call at whatever else a guard could wrongly let through: an SOS that is
// still open to offers, the caller's own account, or a guest's.
func (s *scene) alsoRefused(r route, caller string) []string {
	switch outcome := r.who.outcome(caller); {
	case outcome == "not_found" && strings.Contains(s.call(r), s.sos):
		return []string{r.aimedAt(s.pending), r.aimedAt(s.raised.pending)}
	case outcome == "forbidden" && strings.Contains(r.key, "/admin/sos/{id}"):
		return []string{r.aimedAt(s.sos), r.aimedAt(s.pending)}
	case outcome == "forbidden" && strings.Contains(r.key, "/admin/accounts/{id}") && caller != "newcomer":
		return []string{r.aimedAt(s.people[caller].ID), r.aimedAt(s.guest)}
	}
	return nil
}
