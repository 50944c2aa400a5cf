package rules

import (
	"encoding/json"
	"strings"
	"time"

	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/shared/query"
	"github.com/dibs-dispatch/dibs/shared/sos"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

const high, normal, low = query.PriorityHigh, query.PriorityNormal, query.PriorityLow

var desk = person{name: admin}

// patient is a policy under which no search ends and no raiser is limited.
func (s store) patient() store {
	s.T.Helper()
	s.policy(Object{"search_seconds": 6000, "requests_per_hour": 1000, "partner_requests_per_hour": 1000})
	return s
}

func (s store) partner(name string) person {
	s.T.Helper()
	p := s.customer(name)
	s.change(p, query.AccountChangeParams{Role: new(query.RolePartner)})
	return p
}

// call raises a guest's leak a minute after the last, and runs its first wave. Its name is its description.
func (s store) call(by person, name string, priority query.Priority) uuid.UUID {
	s.T.Helper()
	s.Advance(time.Minute)
	request := guestsLeak()
	request.Description, request.Priority = name, &priority
	return s.raiseAs(by, request)
}

// edit is the desk's.
func (s store) edit(id uuid.UUID, edit Object) {
	s.T.Helper()
	s.did(s.Q.SOSEdit(s.T.Context(), query.SOSEditParams{Subject: admin, ID: id, Edit: s.json(edit)}))
}

func (s store) decline(p person, id uuid.UUID) {
	s.T.Helper()
	s.did(s.Q.SOSDecline(s.T.Context(), query.SOSDeclineParams{Subject: p.name, ID: id}))
}

func (s store) doRingChecks() {
	s.T.Helper()
	s.Exec("UPDATE ring_checks SET due_at = now()")
	for more := true; more; {
		done, err := s.Q.RingChecksDo(s.T.Context(), uuid.New())
		s.Must(err)
		more = done.More
	}
}

// comeFree puts someone on duty after the waves so far, and does the check that follows.
func (s store) comeFree(name string, metres float64) person {
	s.T.Helper()
	p := s.plumber(name, metres)
	s.doRingChecks()
	return p
}

// ringing returns the names of the SOS that ring a phone, in the order in which they rang.
func (s store) ringing(p person) string {
	s.T.Helper()
	return Value[string](s, `SELECT coalesce(string_agg(s.description, ' ' ORDER BY o.rung_at), '')
		FROM open_offers o JOIN sos s ON s.id = o.sos_id WHERE o.professional_id = $1 AND o.rung_at IS NOT NULL`, p.id)
}

// synced returns the names of the SOS whose offers a sync lists.
func (s store) synced(p person, most int32) string {
	s.T.Helper()
	state, err := s.Q.SyncState(s.T.Context(), query.SyncStateParams{Subject: p.name, MaxOffers: most})
	s.Must(err)
	var offers []sos.Offer
	s.Must(json.Unmarshal(state.Offers, &offers))
	var names []string
	for _, offer := range offers {
		names = append(names, offer.Description)
	}
	return strings.Join(names, " ")
}

func (s store) secondsToNextWave(id uuid.UUID) float64 {
	s.T.Helper()
	return Value[float64](s, "SELECT round(extract(epoch FROM due_at - now()), 1)::float8 FROM sos WHERE id = $1", id)
}
