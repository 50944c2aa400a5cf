package test

import (
	"strings"
	"testing"
	"time"

	"github.com/dibs-dispatch/dibs/shared/account"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

const month = 30 * 24 * time.Hour

var ban = Object{"enabled": false}

func TestTheHourlyLimitOutlivesErasure(t *testing.T) {
	w := jumpingClock(t)
	w.Policy(Object{"requests_per_hour": 2})
	mallory := w.Customer("mallory-subject")
	for range 2 {
		mallory.Raise()
		mallory.Want("204", "DELETE /v1/me", nil)
	}
	Equal(w, "the subject is kept", strings.Contains(w.Dump(), "mallory-subject"), false)
	for range 2 {
		Equal(w, "it says how long to wait", mallory.Want("429 rate_limited", raise, Leak()).Header.Get("Retry-After") != "", true)
		mallory.Want("204", "DELETE /v1/me", nil)
	}
	w.Customer("someone else").Raise()
	w.Advance(time.Hour)
	mallory.Raise()
}

func TestABanOnAnErasedIDDisablesTheLoginsPresentAccount(t *testing.T) {
	w := jumpingClock(t)
	mallory := w.Customer("mallory")
	mallory.Want("204", "DELETE /v1/me", nil)
	mallory.Me()
	mallory.Want("204", "DELETE /v1/me", nil)
	id := mallory.Raise()

	for _, other := range []Object{{}, {"enabled": true}, {"role": "professional"}, {"enabled": false, "trades": []string{}}} {
		w.Admin.Want("404 not_found", "PATCH "+mallory.Path(), other)
	}
	for range 2 {
		answer := Decode[account.Account](w, w.Admin.Want("200", "PATCH "+mallory.Path(), ban))
		Equal(w, "the answer", []any{answer.ID.String(), *answer.Subject, answer.Enabled, answer.Erased}, []any{mallory.ID, "", false, true})
	}
	w.Admin.Want("404 not_found", "GET "+mallory.Path(), nil)
	Equal(w, "audited", auditActions(w, mallory), []string{"erase", "change"})
	Equal(w, "their open SOS", state(w, id), "CANCELLED")
	mallory.Want("403 disabled", raise, Leak())

	w.Admin.Want("200", "PATCH /v1/admin/accounts/"+mallory.Me().ID.String(), Object{"enabled": true})
	mallory.Want("204", "DELETE /v1/me", nil)
	Equal(w, "once lifted, the ban is over", mallory.Me().Enabled, true)
}

func TestABanOnAnErasedIDWaitsForTheLoginHoweverLong(t *testing.T) {
	w := jumpingClock(t)
	mallory, carla, dino := w.Customer("mallory"), w.Customer("carla"), w.Customer("dino")
	mallory.Want("204", "DELETE /v1/me", nil)
	carla.Want("204", "DELETE /v1/me", nil)
	w.Admin.Want("204", "DELETE "+dino.Path(), nil)
	w.Admin.Want("404 not_found", "PATCH "+dino.Path(), ban) // they did not erase themselves
	pass(w, month-time.Hour)
	w.Admin.Want("200", "PATCH "+mallory.Path(), ban)

	w.Advance(2 * time.Hour)
	w.Admin.Want("404 not_found", "PATCH "+carla.Path(), ban)
	w.Tick()
	Equal(w, "hashes kept", Value[int](w, "SELECT count(*) FROM erased_logins"), 1)
	mallory.Want("403 disabled", raise, Leak())
	mallory.ID = mallory.Me().ID.String()
	Equal(w, "the new account's audit rows", auditActions(w, mallory), []string{"change"})
	Equal(w, "another login", carla.Me().Enabled, true)
	w.Tick()
	Equal(w, "hashes kept once the ban is on an account", Value[int](w, "SELECT count(*) FROM erased_logins"), 0)
}

func TestABanOnAnErasedIDLeavesTheLastAdmin(t *testing.T) {
	w := jumpingClock(t)
	boss := w.Customer("boss")
	boss.Want("204", "DELETE /v1/me", nil)
	w.Admin.Want("200", "PATCH /v1/admin/accounts/"+boss.Me().ID.String(), Object{"role": "admin"})
	boss.Want("200", "PATCH "+w.Admin.Path(), Object{"role": "customer"})
	unchanged(w, map[string]Step{"the ban": boss.Step("PATCH "+boss.Path(), ban)})
	boss.Want("409 last_admin", "PATCH "+boss.Path(), ban)
}

func TestRaceABanOnAnErasedIDCatchesASignUpThatItCrosses(t *testing.T) {
	w := jumpingClock(t)
	for _, banFirst := range []bool{true, false} {
		mallory := w.Customer(map[bool]string{true: "banned first", false: "raises first"}[banFirst])
		mallory.Want("204", "DELETE /v1/me", nil)
		banning, raising := w.Admin.Step("PATCH "+mallory.Path(), ban), mallory.Step(raise, Leak())
		if banFirst {
			Equal(w, mallory.Name, w.Cross(banning, raising), []string{"200", "403 disabled"})
		} else {
			Equal(w, mallory.Name, w.Cross(raising, banning), []string{"201", "200"})
		}
		Equal(w, mallory.Name+": enabled", mallory.Me().Enabled, false)
	}
}
