package accounts

import (
	"strings"
	"testing"
	"time"

	"github.com/dibs-dispatch/dibs/shared/account"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

func TestTheHourlyLimitOutlivesErasure(t *testing.T) {
	w := JumpingClock(t)
	w.Policy(Object{"requests_per_hour": 2})
	mallory := w.Customer("mallory-subject")
	for range 2 {
		mallory.Raise()
		mallory.Want("204", "DELETE /v1/me", nil)
	}
	Equal(w, "the subject is kept", strings.Contains(w.Dump(), "mallory-subject"), false)
	for range 2 {
		Equal(w, "it says how long to wait", mallory.Want("429 rate_limited", RaiseCall, Leak()).Header.Get("Retry-After") != "", true)
		mallory.Want("204", "DELETE /v1/me", nil)
	}
	w.Customer("someone else").Raise()
	w.Advance(time.Hour)
	mallory.Raise()
}

func TestABanOnAnErasedIDDisablesTheLoginsPresentAccount(t *testing.T) {
	w := JumpingClock(t)
	mallory := w.Customer("mallory")
	mallory.Want("204", "DELETE /v1/me", nil)
	mallory.Me()
	mallory.Want("204", "DELETE /v1/me", nil)
	id := mallory.Raise()

	for _, other := range []Object{{}, {"enabled": true}, {"role": "professional"}, {"enabled": false, "trades": []string{}}} {
		w.Admin.Want("404 not_found", "PATCH "+mallory.Path(), other)
	}
	for range 2 {
		answer := Decode[account.Account](w, w.Admin.Want("200", "PATCH "+mallory.Path(), Ban))
		Equal(w, "the answer", []any{answer.ID.String(), *answer.Subject, answer.Enabled, answer.Erased}, []any{mallory.ID, "", false, true})
	}
	w.Admin.Want("404 not_found", "GET "+mallory.Path(), nil)
	Equal(w, "audited", AuditActions(w, mallory), []string{"erase", "change"})
	Equal(w, "their open SOS", StateOf(w, id), "CANCELLED")
	mallory.Want("403 disabled", RaiseCall, Leak())

	w.Admin.Want("200", "PATCH /v1/admin/accounts/"+mallory.Me().ID.String(), Object{"enabled": true})
	mallory.Want("204", "DELETE /v1/me", nil)
	Equal(w, "once lifted, the ban is over", mallory.Me().Enabled, true)
}

func TestABanOnAnErasedIDWaitsForTheLoginHoweverLong(t *testing.T) {
	w := JumpingClock(t)
	mallory, carla, dino := w.Customer("mallory"), w.Customer("carla"), w.Customer("dino")
	mallory.Want("204", "DELETE /v1/me", nil)
	carla.Want("204", "DELETE /v1/me", nil)
	w.Admin.Want("204", "DELETE "+dino.Path(), nil)
	w.Admin.Want("404 not_found", "PATCH "+dino.Path(), Ban) // they did not erase themselves
	Pass(w, Month-time.Hour)
	w.Admin.Want("200", "PATCH "+mallory.Path(), Ban)

	w.Advance(2 * time.Hour)
	w.Admin.Want("404 not_found", "PATCH "+carla.Path(), Ban)
	w.Tick()
	Equal(w, "hashes kept", Value[int](w, "SELECT count(*) FROM erased_logins"), 1)
	mallory.Want("403 disabled", RaiseCall, Leak())
	mallory.ID = mallory.Me().ID.String()
	Equal(w, "the new account's audit rows", AuditActions(w, mallory), []string{"change"})
	Equal(w, "another login", carla.Me().Enabled, true)
	w.Tick()
	Equal(w, "hashes kept once the ban is on an account", Value[int](w, "SELECT count(*) FROM erased_logins"), 0)
}

func TestABanOnAnErasedIDLeavesTheLastAdmin(t *testing.T) {
	w := JumpingClock(t)
	boss := w.Customer("boss")
	boss.Want("204", "DELETE /v1/me", nil)
	w.Admin.Want("200", "PATCH /v1/admin/accounts/"+boss.Me().ID.String(), Object{"role": "admin"})
	boss.Want("200", "PATCH "+w.Admin.Path(), Object{"role": "customer"})
	Unchanged(w, map[string]Step{"the ban": boss.Step("PATCH "+boss.Path(), Ban)})
	boss.Want("409 last_admin", "PATCH "+boss.Path(), Ban)
}

func TestRaceABanOnAnErasedIDCatchesASignUpThatItCrosses(t *testing.T) {
	w := JumpingClock(t)
	for _, banFirst := range []bool{true, false} {
		mallory := w.Customer(map[bool]string{true: "banned first", false: "raises first"}[banFirst])
		mallory.Want("204", "DELETE /v1/me", nil)
		banning, raising := w.Admin.Step("PATCH "+mallory.Path(), Ban), mallory.Step(RaiseCall, Leak())
		if banFirst {
			Equal(w, mallory.Name, w.Cross(banning, raising), []string{"200", "403 disabled"})
		} else {
			Equal(w, mallory.Name, w.Cross(raising, banning), []string{"201", "200"})
		}
		Equal(w, mallory.Name+": enabled", mallory.Me().Enabled, false)
	}
}

// erasedOften returns a login's first account, which it has erased, and then three more.
func erasedOften(w *World, name string) Person {
	p := w.Customer(name)
	for range 4 {
		p.Me()
		p.Want("204", "DELETE /v1/me", nil)
	}
	return p
}

func TestABanOnAnEarlyErasedIDReachesTheLoginsNewestAccount(t *testing.T) {
	w := JumpingClock(t)
	present, absent := erasedOften(w, "has an account"), erasedOften(w, "has none")
	present.Me()
	for _, p := range []Person{present, absent} {
		w.Admin.Want("200", "PATCH "+p.Path(), Ban)
		Equal(w, p.Name+": enabled", p.Me().Enabled, false)
	}
	Equal(w, "bans that still wait", Value[int](w, "SELECT count(*) FROM erased_logins WHERE ban_waiting"), 0)
}

func TestTheHourlyLimitOutlivesIdleAccountsAnAdminsErasureAndARelink(t *testing.T) {
	w := JumpingClock(t)
	w.Policy(Object{"requests_per_hour": 1})
	w.Customer("mallory").Raise()
	mallory := erasedOften(w, "mallory")
	mallory.Want("429 rate_limited", RaiseCall, Leak())

	w.Admin.Want("204", "DELETE /v1/admin/accounts/"+mallory.Me().ID.String(), nil)
	mallory.Want("429 rate_limited", RaiseCall, Leak())

	mallory.ID = mallory.Me().ID.String()
	Equal(w, "her account goes to another login", relink(mallory, "ada")(), "200")
	w.Stranger("ada").Raise()
	mallory.Want("429 rate_limited", RaiseCall, Leak())
}

func TestRaceABanOnAnEarlyErasedIDCatchesASignUpThatItCrosses(t *testing.T) {
	w := JumpingClock(t)
	early, late := erasedOften(w, "banned first"), erasedOften(w, "raises first")
	Equal(w, early.Name, w.Cross(w.Admin.Step("PATCH "+early.Path(), Ban), early.Step(RaiseCall, Leak())), []string{"200", "403 disabled"})
	Equal(w, late.Name, w.Cross(late.Step(RaiseCall, Leak()), w.Admin.Step("PATCH "+late.Path(), Ban)), []string{"201", "200"})
	Equal(w, "enabled", []bool{early.Me().Enabled, late.Me().Enabled}, []bool{false, false})
}

func TestRaceABanStaysWithALoginWhoseAccountLeavesIt(t *testing.T) {
	w := JumpingClock(t)
	once, often := w.Customer("erased once"), erasedOften(w, "erased often")
	once.Want("204", "DELETE /v1/me", nil)
	leaving := func(p Person) Step { return relink(w.Customer(p.Name), "no longer "+p.Name) }
	Equal(w, "the relink first", w.Cross(leaving(once), w.Admin.Step("PATCH "+once.Path(), Ban)), []string{"200", "200"})
	Equal(w, "the account that left is enabled", w.Stranger("no longer "+once.Name).Me().Enabled, true)

	// That the account which left is disabled does not make the ban done. The held update is a relink and
	// another admin's ban, which both land between this ban's read and its lock.
	twice := w.Customer("banned twice")
	twice.Want("204", "DELETE /v1/me", nil)
	move, banned := HoldLocks(w, "UPDATE accounts SET subject = 'moved', enabled = false WHERE id = '"+w.Customer(twice.Name).ID+"'"), make(chan string)
	go func() { banned <- w.Admin.Step("PATCH "+twice.Path(), Ban)() }()
	w.Eventually("the ban to wait", func() bool { return w.Waiting() > 0 })
	move()
	Equal(w, "the ban of a login whose account left disabled", <-banned, "200")

	// This is a ban's first try, which is redirected. It writes nothing that Cross could stop it at.
	leave, left := leaving(often), make(chan string)
	commit := HoldLocks(w, "UPDATE erased_logins SET ban_waiting = true WHERE account_id = '"+often.ID+"'")
	go func() { left <- leave() }()
	w.Eventually("the relink to wait", func() bool { return w.Waiting() > 0 })
	commit()
	Equal(w, "the relink second", <-left, "200")
	w.Admin.Want("200", "PATCH "+often.Path(), Ban)
	Equal(w, "their next accounts are enabled", []bool{once.Me().Enabled, twice.Me().Enabled, often.Me().Enabled}, []bool{false, false, false})
}
