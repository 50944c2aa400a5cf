package rules

import (
	"fmt"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/shared/query"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

func TestOnlyTheFitAreAsked(t *testing.T) {
	s := begin(t)
	s.policy(Object{"offers_per_wave": 100})
	busy := s.plumber("busy", 10)
	s.accept(busy, s.raise(s.customer("dino")))
	s.setDuty(s.plumber("off duty", 10), false)
	s.professional("painter", Centre, "painting")
	for name, change := range map[string]query.AccountChangeParams{
		"disabled": {Enabled: new(false)}, "demoted": {Role: new(query.RoleCustomer)}, "retrained": {Trades: []string{"hvac"}},
	} {
		s.change(s.plumber(name, 10), change)
	}
	s.change(s.professional("newly", Centre, "hvac"), query.AccountChangeParams{Trades: []string{"hvac", "plumbing"}})
	s.plumber("fit", 900)

	Equal(s, "asked", s.asked(s.raise(s.plumber("the customer", 0))), "fit newly")
}

func TestAnAppThatDiesOnDutyIsNotAskedOnceStale(t *testing.T) {
	s := begin(t)
	s.policy(Object{"fresh_seconds": 300})
	s.plumber("dead", 10)
	parked := s.plumber("parked", 20)
	// Someone who never moves stays fresh, both before and after their beacon is renewed.
	for i := range 3 {
		s.Advance(6 * time.Minute)
		s.move(parked, Centre.Offset(20, 0))
		Equal(s, "asked", s.asked(s.raise(s.customer(fmt.Sprint("customer", i)))), "parked")
	}
}

func TestAcceptNeedsNoDuty(t *testing.T) {
	s := begin(t)
	ada := s.plumber("ada", 100)
	id := s.raise(s.customer("carla"))
	s.setDuty(ada, false)
	s.accept(ada, id)
}

// coverage returns everyone near an SOS, and how many have each reason.
func (s store) coverage(id uuid.UUID) ([]query.SOSCoverageRow, map[string]int64) {
	s.T.Helper()
	rows, err := s.Q.SOSCoverage(s.T.Context(), query.SOSCoverageParams{ID: id, MaxCounted: 1000, MaxPerReason: 200})
	s.Must(err)
	counts := map[string]int64{}
	for _, row := range rows {
		counts[row.Reason] = row.Total
	}
	return rows, counts
}

func TestCoverageReachesAsFarAsTheSOSsOwnRings(t *testing.T) {
	s := begin(t)
	s.policy(Object{"overrides": []Object{{"trade": "plumbing", "rings_m": []int{30_000}}}})
	id := s.raise(s.customer("carla"))
	Crowd(s, "eligible", 1, 29_900, "plumbing")
	Crowd(s, "out of range", 1, 59_900, "plumbing")
	Crowd(s, "too far to list", 1, 60_100, "plumbing")
	_, counts := s.coverage(id)
	Equal(s, "counts", counts, map[string]int64{"eligible": 1, "out_of_range": 1})
}

func TestCoverageAgreesWithTheRuleThatWavesFollow(t *testing.T) {
	s := begin(t)
	s.policy(Object{"withdrawals_per_hour": 2})
	past := s.raise(s.customer("dino"))
	id := s.raise(s.plumber("its customer", 0))
	// There is one person for each mixture of a trade, a job and none, one or two withdrawals.
	for _, name := range []string{"free", "busy"} {
		Crowd(s, name, 6, 100, "plumbing")
	}
	GiveJobs(s)
	s.Exec("UPDATE accounts SET trades = '{hvac}' WHERE subject ~ '[456]$'")
	s.Exec(`INSERT INTO events (type, sos_id, version, trade, customer_id, professional_id)
		SELECT 'withdrawn', s.id, 1, s.trade, s.customer_id, a.id
		FROM sos s, accounts a, generate_series(1, substring(a.subject FROM '\d$')::integer % 3) WHERE s.id = $1`, past)

	people, counts := s.coverage(id)
	Equal(s, "counts", counts, map[string]int64{"other_trade": 6, "limited": 2, "busy": 2, "eligible": 2})
	for _, p := range people {
		Equal(s, p.Name, p.Reason, Value[string](s, "SELECT coalesce(why_not_offer($1, s), 'eligible') FROM sos s WHERE id = $2", p.ID, id))
	}
}
