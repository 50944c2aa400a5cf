//go:build browser

package browser

import (
	"fmt"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/dibs-dispatch/dibs/shared/query"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

func TestApprovalCoversOnlyTheTradesThatTheAdminSaw(t *testing.T) {
	w := New(t)
	w.Customer("Bystander")
	paola := w.Customer("Paola")
	paola.Want("200", "PATCH /v1/me", Object{"trades": []string{"plumbing"}})

	b := signedIn(w, "admin", "people")
	b.count(".row", 3)
	b.click("To approve")
	b.count(".row", 1)
	b.click("Approve")
	b.seeIn("dialog", "Approve Paola?", "Plumbing")
	paola.Want("200", "PATCH /v1/me", Object{"trades": []string{"plumbing", "locksmith"}})
	b.agree("Approve")
	b.see("Nobody is waiting")
	Equal(w, "role", paola.Me().Role, query.RoleProfessional)
	Equal(w, "trades", paola.Me().Trades, []string{"plumbing"})

	b.click("Audit log")
	b.see("admin changed Paola", "Role: Customer → Professional")
}

func TestFindChangeDisableAndErase(t *testing.T) {
	w := New(t)
	piero := w.Plumber("Piero", 100)
	piero.Want("200", "PATCH /v1/me", Object{"phone": "+393331234567"})
	w.Exec("INSERT INTO accounts (subject) SELECT 'later-' || n FROM generate_series(1, 60) n")

	b := signedIn(w, "admin", "people")
	b.count(".row", 50)
	b.click("Show more")
	b.count(".row", 62)
	b.fill("[type=search]", " +39 333 123-4567")
	b.count(".row", 1)
	b.click("Piero")

	b.click("Locksmith")
	b.click("Save")
	b.agree("Change trades")
	Equal(w, "trades", piero.Me().Trades, []string{"plumbing", "locksmith"})

	b.click("Erase")
	b.agree("Go back")
	b.click("Disable")
	b.agree("Disable")
	b.seeIn(".heading", "Piero", "Disabled")
	Equal(w, "enabled", piero.Me().Enabled, false)
	b.click("Enable")
	b.agree("Enable")

	b.click("Erase")
	b.agree("Erase for good")
	Equal(w, "accounts with the name", Value[int](w, "SELECT count(*) FROM accounts WHERE name = 'Piero'"), 0)
	b.click("Audit log")
	b.see("admin erased an account", "admin changed an erased account")
}

func TestTwoAdminsDemoteEachOtherWhileSignUpsStreamIn(t *testing.T) {
	w := New(t)
	bruno := w.SecondAdmin("bruno")
	first, second := signedIn(w, "admin", "people/"+bruno.ID), signedIn(w, "bruno", "people/"+w.Admin.ID)
	askToDemote := func(b tab) {
		b.click("Customer")
		b.click("Save")
	}

	var signUps atomic.Int64
	var stop atomic.Bool
	var streaming sync.WaitGroup
	defer streaming.Wait()
	defer stop.Store(true)
	streaming.Go(func() {
		for ; !stop.Load(); time.Sleep(20 * time.Millisecond) {
			if got := w.Stranger(fmt.Sprint("newcomer-", signUps.Add(1))).Do("GET /v1/me", nil).Outcome(); got != "200" {
				t.Errorf("a sign-up got %s", got)
			}
		}
	})

	// Both calls are made, each by someone who is still an admin, before either may go on.
	lock, err := w.DB.Begin(t.Context())
	w.Must(err)
	defer func() { _ = lock.Rollback(t.Context()) }()
	_, err = lock.Exec(t.Context(), "SELECT pg_advisory_xact_lock(admin_lock_key())")
	w.Must(err)
	askToDemote(first)
	askToDemote(second)
	for i, b := range []tab{first, second} {
		b.clickIn("dialog", "Change role")
		w.Eventually("the call to wait for the lock", func() bool { return w.Waiting() > i })
	}
	before := signUps.Load()
	w.Eventually("a sign-up to pass the lock", func() bool { return signUps.Load() > before+1 })
	w.Must(lock.Commit(t.Context()))

	first.seeIn(".heading", "bruno", "Customer")
	second.see("You are no longer an admin")

	first.visit("people/" + w.Admin.ID)
	first.seeIn("h1", "admin")
	askToDemote(first)
	first.clickIn("dialog", "Change role")
	first.seeIn("dialog", "This is the only admin left")
	Equal(w, "admins", Value[[]string](w, "SELECT array_agg(subject) FROM accounts WHERE role = 'admin' AND enabled"), []string{"admin"})
}
