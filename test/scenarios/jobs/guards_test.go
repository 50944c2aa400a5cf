package jobs

import (
	"errors"
	"fmt"
	"testing"

	"github.com/dibs-dispatch/dibs/local"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

// These tests each hold a guard or a lock that no other scenario does. make mutants shows which.

func TestAnEndedSOSIsFinal(t *testing.T) {
	w := JumpingClock(t)
	ada, bob, carla := w.Plumber("ada", 100), w.Plumber("bob", 200), w.Customer("carla")
	for _, end := range []string{"complete", "cancel"} {
		id := carla.Raise()
		ada.Act("200", id, "accept")
		carla.Act("200", id, end)
		for _, p := range []Person{ada, bob, w.Admin} {
			Unchanged(w, ActionsOn(w, p, id, ada))
			Unchanged(w, ActionsOn(w, p, id, bob))
		}
	}
}

func TestNothingIsTakenPastTheDeadline(t *testing.T) {
	w := JumpingClock(t)
	ada, carla := w.Plumber("ada", 100), w.Customer("carla")
	for action, p := range map[string]Person{"accept": ada, "decline": ada, "cancel": carla, "assign": w.Admin, "edit": carla, "extend": w.Admin} {
		id := carla.Raise()
		w.Exec("UPDATE sos SET due_at = now(), expires_at = now() WHERE id = $1", id)
		Equal(w, action, ActionsOn(w, p, id, ada)[action](), "409 expired")
		Equal(w, action+": timeline", Timeline(w, id), []string{"created", "wave", "expired"})
	}
}

func TestADeclinedOfferCannotBeAccepted(t *testing.T) {
	w := JumpingClock(t)
	ada := w.Plumber("ada", 100)
	id := w.Customer("carla").Raise()
	ada.Act("200", id, "accept")
	ada.Act("200", id, "withdraw")
	ada.Act("409 declined", id, "accept")
	Equal(w, "state", StateOf(w, id), "PENDING")
}

func TestAKeyRaisesOneSOSEvenAfterItHasEnded(t *testing.T) {
	w := JumpingClock(t)
	carla := w.Customer("carla")
	carla.Want("201", RaiseCall, Leak(), KeyHeader, "k")
	carla.Act("200", Value[string](w, "SELECT id::text FROM sos"), "cancel")
	carla.Want("200", RaiseCall, Leak(), KeyHeader, "k")
}

func TestRaceACallerRemovedAsTheyActChangesNothing(t *testing.T) {
	w := JumpingClock(t)
	ada, bob, boss := w.Plumber("ada", 100), w.Plumber("bob", 200), w.SecondAdmin("boss")
	held, pending := w.Customer("carla").Raise(), w.Customer("dino").Raise()
	ada.Act("200", held, "accept")
	for _, c := range []struct {
		caller     Person
		action, id string
		pro        Person
	}{{boss, "complete", held, ada}, {boss, "release", held, ada}, {boss, "cancel", held, ada}, {boss, "assign", pending, bob}, {bob, "decline", pending, bob}} {
		disable := w.Admin.Step("PATCH "+c.caller.Path(), Object{"enabled": false})
		Equal(w, c.action, w.Cross(disable, ActionsOn(w, c.caller, c.id, c.pro)[c.action]), []string{"200", "403 disabled"})
		w.Admin.Want("200", "PATCH "+c.caller.Path(), Object{"enabled": true})
	}
}

func TestRaceAnAdminActsOnTheNewestAccount(t *testing.T) {
	w := JumpingClock(t)
	ada, bob, cleo := w.Customer("ada"), w.Customer("bob"), w.Customer("cleo")
	for p, step := range map[Person]Step{ada: w.Admin.Step("PATCH "+ada.Path(), Object{"role": "professional"}), cleo: GrantAdmin(w, "cleo")} {
		w.Cross(p.Step("PATCH /v1/me", Object{"trades": []string{"hvac"}}), step)
		Equal(w, p.Name+": the trades before", Value[string](w, "SELECT before->>'trades' FROM audit WHERE account_id = $1", p.ID), `["hvac"]`)
	}
	Equal(w, "the approved trades", ada.Me().Trades, []string{"hvac"})

	commit := HoldLocks(w, "UPDATE accounts SET role = 'professional' WHERE subject = 'bob'")
	erased := make(chan string)
	go func() { erased <- w.Admin.Step("DELETE "+bob.Path(), nil)() }()
	w.Eventually("the erasure to wait", func() bool { return w.Waiting() > 0 })
	commit()
	Equal(w, "the erasure", <-erased, "204")
	Equal(w, "bob: the role before", Value[string](w, "SELECT before->>'role' FROM audit WHERE account_id = $1", bob.ID), "professional")
}

func TestRaceASweepPassesOverLockedRows(t *testing.T) {
	w := JumpingClock(t)
	ada, carla := w.Plumber("ada", 100), w.Customer("carla")
	carla.Act("200", carla.Raise(), "cancel")
	late := carla.Raise()
	w.SetFaults(AllLost)
	ada.Act("200", late, "accept")
	w.Exec("UPDATE sos SET ended_at = ended_at - interval '1 year', due_at = due_at - interval '2 hours'")
	w.Exec("UPDATE deliveries SET due_at = now() WHERE state = 'waiting'")
	w.Policy(Object{"history_days": 30})
	const undone = `SELECT (SELECT count(*) FROM sos WHERE due_at <= now() OR (ended_at IS NOT NULL AND (lat IS NOT NULL OR NOT history_deleted)))
	                     + (SELECT count(*) FROM deliveries WHERE due_at <= now())`
	before := Value[int](w, undone)

	commit := HoldLocks(w, "SELECT FROM sos, deliveries FOR UPDATE")
	SweepPastLocks(w)
	commit()
	Equal(w, "left for later", before >= 3 && Value[int](w, undone) >= before, true)
	w.SetFaults(local.Faults{Timers: local.Drop})
	w.Tick()
	Equal(w, "left after the next", Value[int](w, undone), 0)
}

// pushing stops notify between sending the push of an accept and recording that it has, by holding
// what sql locks of the devices. again delivers another copy of the event.
func pushing(w *World, customer Person, sql string) (commit, again func(), ended chan error) {
	w.T.Helper()
	ada := w.Plumber("ada", 100)
	id := customer.Raise()
	w.SetFaults(AllLost)
	ada.Act("200", id, "accept")
	event := fmt.Appendf(nil, `{"source": "dibs", "detail": {"id": %q}}`, Value[string](w, "SELECT id::text FROM events WHERE type = 'assigned'"))

	commit, ended = HoldLocks(w, sql), make(chan error, 2)
	again = func() {
		go func() {
			_, err := w.Pool("notify").Invoke(w.T.Context(), event)
			ended <- err
		}()
	}
	again()
	w.Eventually("the record of the push to wait", func() bool { return w.Waiting() > 0 })
	return commit, again, ended
}

func TestRaceAPhoneRemovedAsItIsPushedFailsNoDelivery(t *testing.T) {
	w := JumpingClock(t)
	commit, _, ended := pushing(w, w.Customer("carla"), "DELETE FROM devices")
	commit()
	w.Must(<-ended)
	Equal(w, "state", Value[string](w, "SELECT state::text FROM deliveries WHERE kind = 'update'"), "sent")
}

func TestRaceACopyOfAnEventThatIsBeingPushedSendsNothing(t *testing.T) {
	w := JumpingClock(t)
	carla := w.Customer("carla")
	commit, again, ended := pushing(w, carla, "SELECT FROM devices FOR UPDATE")
	again()
	w.Eventually("the copy to end or wait", func() bool { return len(ended)+w.Waiting() == 2 })
	commit()
	w.Must(errors.Join(<-ended, <-ended))
	Equal(w, "pushes", carla.Pushes(), []string{"assigned"})
}

func TestRaceASenderWhoseLeaseHasPassedRecordsNoResult(t *testing.T) {
	w := JumpingClock(t)
	commit, _, ended := pushing(w, w.Customer("carla"), "SELECT FROM devices FOR UPDATE")
	w.Exec("UPDATE deliveries SET tries = tries + 1 WHERE kind = 'update'") // as the next sender's lease would
	commit()
	w.Must(<-ended)
	Equal(w, "state", Value[string](w, "SELECT state::text FROM deliveries WHERE kind = 'update'"), "waiting")
}
