package rules

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/shared/query"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

// priorityAndSearch returns an SOS's priority, and the seconds that its search lasts.
func (s store) priorityAndSearch(id uuid.UUID) string {
	s.T.Helper()
	return Value[string](s, "SELECT priority || ' ' || extract(epoch FROM expires_at - now())::integer FROM sos WHERE id = $1", id)
}

func TestAnOverrideMatchesAPartnerOrAPriorityAndSetsTheDefaultPriority(t *testing.T) {
	s := begin(t).patient()
	acme, rival := s.partner("acme"), s.partner("rival")
	s.policy(Object{"overrides": []Object{
		{"trade": "hvac", "priority": low},
		{"partner_id": acme.id, "priority": high, "search_seconds": 1000},
		{"if_priority": low, "search_seconds": 2000},
		{"partner_id": rival.id, "if_priority": high, "search_seconds": 3000},
	}})
	for _, c := range []struct {
		by       person
		trade    string
		priority *query.Priority
		want     string
	}{
		{desk, "plumbing", nil, "normal 6000"},
		{desk, "plumbing", new(high), "high 6000"},
		{desk, "hvac", nil, "low 2000"},
		{desk, "hvac", new(normal), "normal 6000"},
		{acme, "hvac", nil, "high 1000"},
		{acme, "plumbing", new(low), "low 2000"},
		{rival, "plumbing", nil, "normal 6000"},
		{rival, "plumbing", new(high), "high 3000"},
	} {
		request := guestsLeak()
		request.Trade, request.Priority = c.trade, c.priority
		Equal(s, fmt.Sprintf("%s by %s, with the priority %s", c.trade, c.by.name, s.json(c.priority)), s.priorityAndSearch(s.raiseAs(c.by, request)), c.want)
	}
	own := leakAt(Centre)
	own.Trade = "hvac"
	Equal(s, "a customer's", s.priorityAndSearch(s.raiseAs(s.customer("carla"), own)), "low 2000")
}

func TestWavesFollowThePartnerWhoRaisedItAndThePriorityAsItIsNow(t *testing.T) {
	s := begin(t).patient()
	acme := s.partner("acme")
	s.policy(Object{"wave_seconds": 100, "overrides": []Object{
		{"partner_id": acme.id, "wave_seconds": 200, "offer_order": "soonest_first"}, {"if_priority": high, "wave_seconds": 300},
	}})
	s.plumber("ada", 100)
	s.plumber("bob", 900)
	id := s.call(acme, "as a partner", normal)
	Equal(s, "its order", s.asked(id), "ada")
	s.wave(id)
	Equal(s, "its wait", s.secondsToNextWave(id), 200)
	s.edit(id, Object{"priority": high})
	s.wave(id)
	Equal(s, "once it is urgent", s.secondsToNextWave(id), 300)

	s.change(acme, query.AccountChangeParams{Role: new(query.RoleDispatcher)})
	id = s.call(acme, "at the desk", normal)
	Equal(s, "what the same account raises at the desk", []any{s.asked(id), s.priorityAndSearch(id), s.secondsToNextWave(id)}, []any{"ada bob", "normal 6000", 100.0})
}

// An override that the release before can read is stored in one column, and the rest in another.
func TestOverridesKeepTheirOrderAcrossBothColumns(t *testing.T) {
	s := begin(t).patient()
	acme := s.partner("acme")
	const length = 4
	for kinds := range 1 << length {
		var overrides []Object
		plain := 0
		for i := range length {
			override := Object{"partner_id": acme.id.String(), "search_seconds": 1000.0 + float64(i)}
			if kinds>>i&1 == 1 {
				override, plain = Object{"trade": "plumbing", "search_seconds": override["search_seconds"]}, plain+1
			}
			overrides = append(overrides, override)
		}
		s.policy(Object{"overrides": overrides})
		s.policy(Object{"wave_seconds": 100 + kinds}) // a change of something else

		var read struct{ Overrides []Object }
		stored, err := s.Q.PolicyGet(t.Context())
		s.Must(err)
		s.Must(json.Unmarshal(stored, &read))
		what := fmt.Sprintf("kinds %04b", kinds)
		Equal(s, what+", as read", read.Overrides, overrides)
		Equal(s, what+", in the older column", Value[int](s, "SELECT jsonb_array_length(overrides) FROM policy"), plain)
		Equal(s, what+", the last wins", s.priorityAndSearch(s.raiseAs(acme, guestsLeak())), "normal 1003")
	}
}
