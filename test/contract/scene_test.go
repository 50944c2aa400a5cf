package contract

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/dibs-dispatch/dibs/local"
	"github.com/dibs-dispatch/dibs/local/client"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

// scene is one world for many calls. It is put back as it was after each that changes it.
type scene struct {
	*World
	people map[string]Person
	work
	// raised is the raiser's work, for guests.
	raised work
	// guest is the id of a guest, and failed that of a delivery that has failed.
	guest, failed string
	rewind        func() []string
}

// work is the ids of an assigned SOS and its holder, and of a pending SOS, which assign and extend need. A raise again needs
// one that has ended, which nobody was offered.
type work struct{ sos, holder, pending, ended string }

func newScene(t *testing.T) *scene {
	w := Warm(t)
	w.SetFaults(local.Faults{Timers: local.Drop})
	w.Policy(Object{"search_seconds": 3600})
	w.Admin.Want("200", "PUT /v1/admin/areas/Milano", Object{"shape": Object{"lat": 45.5, "lng": 9.2, "radius_m": 20_100_000}})
	s := &scene{World: w, people: map[string]Person{
		"newcomer": w.Stranger("newcomer"), "stranger": w.Customer("stranger"), "customer": w.Customer("customer"), "admin": w.Admin,
		"partner": w.WithRole("partner", "partner"), "raiser": w.WithRole("partner", "raiser"), "dispatcher": w.WithRole("dispatcher", "dispatcher"),
	}}
	for _, name := range []string{"offered", "holder", "former", "disabled"} {
		s.people[name] = w.Plumber(name, 100)
	}
	s.people["unasked"] = w.Plumber("unasked", 90_000)
	startWork := func(raiser Person, body Object, holder Person, pendingTrade string) work {
		id := raiser.RaiseAs(body)
		s.people["former"].Act("200", id, "accept")
		s.people["former"].Act("200", id, "withdraw")
		holder.Act("200", id, "accept")
		ended := raiser.RaiseAs(With(body, "trade", "locksmith"))
		raiser.Act("200", ended, "cancel")
		return work{sos: id, ended: ended, holder: holder.ID, pending: raiser.RaiseAs(With(body, "trade", pendingTrade))}
	}
	s.work = startWork(s.people["customer"], Leak(), s.people["holder"], "hvac")
	s.raised = startWork(s.people["raiser"], PhoneCall(), w.Plumber("another holder", 100), "plumbing")
	s.guest = w.SOS(s.people["partner"].RaiseAs(With(PhoneCall(), "trade", "painting"))).Customer.ID.String()
	s.people["partner"].Webhook()
	w.Admin.Want("200", "PATCH "+s.people["disabled"].Path(), Object{"enabled": false})
	s.failed = Value[string](w, `UPDATE deliveries SET state = 'failed' WHERE id = (SELECT id FROM deliveries WHERE channel = 'push' LIMIT 1) RETURNING id::text`)
	s.rewind = w.Snapshot()
	w.SetFaults(local.Faults{Events: local.Drop, Timers: local.Drop})
	return s
}

// seenBy returns the scene with the SOS that a kind of caller stands to.
func (s *scene) seenBy(caller string) *scene {
	seen := *s
	if caller == "raiser" {
		seen.work = s.raised
	}
	return &seen
}

// try makes a call, and checks that a refused one has changed nothing.
func (s *scene) try(p Person, call string, body any, headers ...string) client.Answer {
	s.T.Helper()
	answer := p.Do(call, body, headers...)
	if changed := s.rewind(); changed != nil && answer.Status >= 300 {
		s.T.Errorf("%s: %s was refused with %s, yet changed %v", p.Name, call, answer.Outcome(), changed)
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
	case strings.HasSuffix(r.key, "/again"):
		id = s.ended
	case strings.Contains(r.key, "/deliveries/"):
		id = s.failed
	}
	return r.aimedAt(id)
}

func (r route) aimedAt(id string) string {
	return strings.NewReplacer("{id}", id, "{sos_id}", id, "{install_id}", "phone", "{name}", "Milano").Replace(r.key)
}

// body returns a route's good body, or nil if it takes none.
func (s *scene) body(r route) any {
	if r.body == "" {
		return nil
	}
	var body Object
	fill := strings.NewReplacer("?", "", "{holder}", s.holder, "{offered}", s.people["offered"].ID)
	s.Must(json.Unmarshal([]byte(fill.Replace(r.body)), &body))
	return body
}

// entitled returns the first caller with an account who succeeds on a route, and their outcome.
func (s *scene) entitled(r route) (Person, string) {
	// A partner is passed over, because it alone may not leave out a contact.
	name := callers[slices.IndexFunc(callers, func(name string) bool {
		return name != "newcomer" && name != "partner" && name != "raiser" && r.who.outcome(name)[0] == '2'
	})]
	return s.people[name], r.who.outcome(name)
}
