package rules

import (
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/shared/query"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

func TestEachHourlyLimitLiftsAnHourAfterTheOldestActThatCounts(t *testing.T) {
	for name, limit := range map[string]struct {
		role    query.Role
		act     func(s store, p person)
		seconds string
	}{
		"requests_per_hour":         {query.RoleCustomer, func(s store, p person) { s.cancel(s.raise(p)) }, "raise_wait_seconds(a.*, false)"},
		"partner_requests_per_hour": {query.RolePartner, func(s store, p person) { s.raiseAs(p, guestsLeak()) }, "raise_wait_seconds(a.*, true)"},
		"withdrawals_per_hour": {query.RoleProfessional, func(s store, p person) {
			id := s.raise(s.customer(uuid.NewString()))
			s.accept(p, id)
			s.did(s.Q.SOSWithdraw(s.T.Context(), query.SOSWithdrawParams{Subject: p.name, ID: id}))
			s.cancel(id)
		}, "seconds_until_accept(a.id)"},
	} {
		t.Run(name, func(t *testing.T) {
			s := begin(t)
			s.policy(Object{name: 2})
			p := s.plumber("ada", 100)
			s.change(p, query.AccountChangeParams{Role: &limit.role})
			wait := func() time.Duration {
				return Value[time.Duration](s, "SELECT "+limit.seconds+" * interval '1 second' FROM accounts a WHERE id = $1", p.id)
			}
			limit.act(s, p)
			s.Advance(10 * time.Minute)
			Equal(s, "below the limit", wait(), 0)
			limit.act(s, p)
			Equal(s, "at the limit", wait().Round(time.Minute), 50*time.Minute)
			s.Advance(49 * time.Minute)
			Equal(s, "a minute before", wait().Round(time.Minute), time.Minute)
			s.Advance(2 * time.Minute)
			Equal(s, "a minute after", wait(), 0)
			limit.act(s, p)
			Equal(s, "at the limit again", wait().Round(time.Minute), 9*time.Minute)
		})
	}
}
