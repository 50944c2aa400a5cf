package accounts

import (
	"testing"

	. "github.com/dibs-dispatch/dibs/test/harness"
)

// With the locks held here, a call that reached for one would time out with 503.
func TestSomeoneWhoMayNotActIsRefusedBeforeAnyLockOrWork(t *testing.T) {
	w := JumpingClock(t)
	ada, carla := w.Plumber("ada", 100), w.Customer("carla")
	id := carla.Raise()
	w.Exec("UPDATE sos SET due_at = now(), expires_at = now()")
	commit := HoldLocks(w, "SELECT pg_advisory_xact_lock(admin_lock_key()) FROM sos FOR UPDATE")
	carla.Want("403 forbidden", "PATCH /v1/admin/policy", Object{"offers_per_wave": 1})
	carla.Want("403 forbidden", "PATCH "+ada.Path(), Object{"enabled": false})
	carla.Want("403 forbidden", "DELETE "+ada.Path(), nil)
	carla.Want("403 forbidden", "POST /v1/admin/sos/"+id+"/assign", Object{"professional_id": ada.ID, "version": 1})
	commit()
	Equal(w, "timeline", Timeline(w, id), []string{"created", "wave"})
}

func TestRaceAnAdminDemotedWhileTheyWaitChangesNothing(t *testing.T) {
	w := JumpingClock(t)
	ada, boss := w.Plumber("ada", 100), w.SecondAdmin("boss")
	id := w.Customer("carla").Raise()
	gone := w.Customer("gone")
	gone.Want("204", "DELETE /v1/me", nil)
	for name, step := range map[string]Step{
		"the policy": boss.Step("PATCH /v1/admin/policy", Object{"offers_per_wave": 1}),
		"a change":   boss.Step("PATCH "+ada.Path(), Object{"enabled": false}),
		"a ban":      boss.Step("PATCH "+gone.Path(), Object{"enabled": false}),
		"an erasure": boss.Step("DELETE "+ada.Path(), nil),
		"an assign":  boss.Step("POST /v1/admin/sos/"+id+"/assign", Object{"professional_id": ada.ID, "version": 1}),
	} {
		Equal(w, name, w.Cross(w.Admin.Step("PATCH "+boss.Path(), Object{"role": "customer"}), step), []string{"200", "403 forbidden"})
		w.Admin.Want("200", "PATCH "+boss.Path(), Object{"role": "admin"})
	}
	Equal(w, "audited as theirs", Value[int](w, "SELECT count(*) FROM audit WHERE actor_id = $1", boss.ID), 0)
	Equal(w, "the SOS", StateOf(w, id), "PENDING")
}

// A later release may widen a guard and forget the check behind it. The event is real all the same.
func TestACallThatHasWrittenAnEventIsNotRefused(t *testing.T) {
	w := JumpingClock(t)
	ada, carla := w.Plumber("ada", 100), w.Customer("carla")
	id := carla.Raise()
	ada.Act("200", id, "accept")
	// The caller loses their part in the SOS between the guard and the read behind it.
	w.AddTrigger("AFTER INSERT ON events FOR EACH ROW", "UPDATE accounts SET role = 'customer' WHERE id = NEW.actor_id")
	w.SecondAdmin("boss").Act("200", id, "cancel")
	Equal(w, "published and pushed", carla.Pushes(), []string{"assigned", "cancelled"})
}
