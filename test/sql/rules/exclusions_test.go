package rules

import (
	"testing"

	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/shared/query"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

func (s store) exclude(id uuid.UUID, people ...person) {
	s.T.Helper()
	ids := []uuid.UUID{}
	for _, p := range people {
		ids = append(ids, p.id)
	}
	s.edit(id, Object{"exclude": ids})
}

func TestTheExcludedAreNeverOfferedItByAWaveOrBetweenWaves(t *testing.T) {
	for _, order := range []string{"together", "soonest_first"} {
		t.Run(order, func(t *testing.T) {
			s := begin(t).patient()
			s.policy(Object{"offer_order": order})
			ada, cy := s.plumber("ada", 100), s.plumber("cy", 100)
			s.plumber("bob", 900)
			s.setDuty(cy, false)
			request := guestsLeak()
			request.Excluded = []string{ada.id.String(), cy.id.String()}
			id := s.raiseAs(desk, request)
			Equal(s, "by the first wave", s.asked(id), "bob")
			s.setDuty(cy, true)
			s.move(cy, Centre)
			s.doRingChecks()
			Equal(s, "on coming free", s.asked(id), "bob")
			_, counts := s.coverage(id)
			Equal(s, "coverage", counts, map[string]int64{"excluded": 2, "offered": 1})
		})
	}
}

func TestAnExclusionOfTheLastWhoMightAcceptBringsTheNextWave(t *testing.T) {
	s := begin(t).patient()
	s.policy(Object{"wave_seconds": 100})
	ada, bob, cy := s.plumber("ada", 100), s.plumber("bob", 200), s.plumber("cy", 300)
	id := s.call(desk, "leak", normal)
	s.decline(ada, id)
	s.exclude(id, ada, bob)
	Equal(s, "a decline stays on record", []any{s.asked(id), s.secondsToNextWave(id)}, []any{"ada cy", 100.0})
	s.exclude(id, ada, bob, cy)
	Equal(s, "with nobody left", []any{s.asked(id), s.secondsToNextWave(id)}, []any{"ada", 0.0})
}

func TestAnExclusionLeavesTheHolderTheJobAndItsDeadline(t *testing.T) {
	s := begin(t).patient()
	s.policy(Object{"arrive_seconds": 900})
	ada, bob, cy := s.plumber("ada", 100), s.plumber("bob", 200), s.plumber("cy", 300)
	id := s.call(desk, "leak", normal)
	s.decline(cy, id)
	s.accept(ada, id)
	s.exclude(id, ada, bob)
	Equal(s, "offers, and the time to arrive", []any{s.asked(id), s.secondsToNextWave(id)}, []any{"ada cy", 900.0})
	s.did(s.Q.SOSWithdraw(t.Context(), query.SOSWithdrawParams{Subject: ada.name, ID: id}))
	Equal(s, "what reopens for the other", s.synced(bob, 20), "")
}

func TestTheExcludedAreNotAmongThoseWhomCoverageOnlyCounts(t *testing.T) {
	s := begin(t).patient()
	id := s.call(desk, "leak", normal)
	Crowd(s, "eligible", 5, 100, "plumbing")
	s.exclude(id, s.plumber("ada", 500))
	rows, err := s.Q.SOSCoverage(t.Context(), query.SOSCoverageParams{ID: id, MaxCounted: 1000, MaxPerReason: 1})
	s.Must(err)
	counts := map[string]int64{}
	for _, row := range rows {
		counts[row.Reason] = row.Total
	}
	Equal(s, "counts", counts, map[string]int64{"eligible": 5, "excluded": 1})
}

func TestAClearedSOSLosesItsTermsAndExclusions(t *testing.T) {
	s := begin(t)
	request := guestsLeak()
	request.Terms, request.Excluded, request.Priority = "Call-out fee", []string{uuid.NewString()}, new(high)
	s.cancel(s.raiseAs(desk, request))
	const kept = "SELECT format('%s, %s, %s', priority, terms, cardinality(excluded)) FROM sos"
	Equal(s, "once it has ended", Value[string](s, kept), "high, Call-out fee, 1")
	s.sweepAfter(91 * day)
	Equal(s, "after the retention", Value[string](s, kept), "high, , 0")
}
