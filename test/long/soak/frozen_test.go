package soak

import (
	"testing"

	. "github.com/dibs-dispatch/dibs/test/harness"
)

// whileFrozen freezes a function at the worst time: its call is waiting for a lock, and then gets it.
// It runs meanwhile, thaws the function, and returns the call's outcome.
func whileFrozen(w *World, function, lock string, call Step, meanwhile func()) string {
	w.T.Helper()
	w.Settle() // or a function still at work on earlier events could be mistaken for the waiting call
	tx, err := w.DB.Begin(w.T.Context())
	w.Must(err)
	defer func() { _ = tx.Rollback(w.T.Context()) }() // it has committed, unless the test has failed
	_, err = tx.Exec(w.T.Context(), lock)
	w.Must(err)
	outcome := make(chan string, 1)
	w.Pool(function).Kill() // so that the only instance, and the only one frozen, is the call's
	go func() { outcome <- call() }()
	w.Eventually("the call to wait", func() bool {
		return Value[bool](w, "SELECT EXISTS (SELECT FROM pg_stat_activity WHERE $1::integer = ANY (pg_blocking_pids(pid)))", tx.Conn().PgConn().PID())
	})
	thaw := stop(w.Pool(function).Processes())
	defer thaw()
	w.Must(tx.Commit(w.T.Context()))
	meanwhile()
	thaw()
	return <-outcome
}

func TestAFrozenFunctionHoldsUpNeitherTheAdminLockNorAnSOS(t *testing.T) {
	w := New(t)
	ada, bob, carla := w.Plumber("ada", 100), w.Plumber("bob", 200), w.Customer("carla")
	id := carla.Raise()

	Equal(w, "the frozen accept", whileFrozen(w, "sosaccept", "SELECT FROM sos FOR UPDATE", ada.Step(Action(id, "accept"), nil), func() {
		bob.Want("409 taken", Action(id, "accept"), nil)
		carla.Want("200", Action(id, "cancel"), nil)
	}), "200")

	promote := w.Admin.Step("PATCH "+carla.Path(), Object{"role": "admin"})
	Equal(w, "the frozen promotion", whileFrozen(w, "adminroles", "SELECT pg_advisory_xact_lock(admin_lock_key())", promote, func() {
		carla.Want("200", "PATCH "+w.Admin.Path(), Object{"role": "customer"})
	}), "200")
}
