package desk

import (
	"testing"
	"time"

	"github.com/dibs-dispatch/dibs/shared/sos"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

func TestAHolderWhoIsGivenANewRoleLosesTheJob(t *testing.T) {
	w := JumpingClock(t)
	for _, role := range []string{"dispatcher", "partner"} {
		holder, id := w.Plumber(role, 100), w.Admin.RaiseAs(PhoneCall())
		holder.Act("200", id, "accept")
		w.Admin.Want("200", "PATCH "+holder.Path(), Object{"role": role})
		Equal(w, role+": the SOS, and on duty", []any{StateOf(w, id), holder.Me().OnDuty}, []any{"PENDING", false})
		FinishSOS(w, id)
	}
}

func TestAPartnerThatOnceHeldWhatItRaisedSetsNoETA(t *testing.T) {
	w := JumpingClock(t)
	ada, bob := w.WithRole("partner", "ada"), w.Plumber("bob", 100)
	id := ada.RaiseAs(PhoneCall())
	w.Admin.Want("200", "PATCH "+ada.Path(), Object{"role": "professional"})
	w.Admin.Want("200", AssignCall(id), Object{"professional_id": ada.ID, "version": 1})
	w.Admin.Want("200", "PATCH "+ada.Path(), Object{"role": "partner"})
	bob.Act("200", id, "accept")
	EditSOS(ada, "409 released", id, Object{"eta_minutes": 5})
	EditSOS(ada, "200", id, Object{"address": "Via Po 2"})
}

func TestADispatcherTakesACallToItsEnd(t *testing.T) {
	t.Parallel()
	w := New(t, UserRule)
	ada, dora := w.Plumber("ada", 90_000), w.WithRole("dispatcher", "dora")
	ada.Want("204", "PUT /v1/me/duty", Object{"on_duty": false})
	w.Policy(Object{"wave_seconds": 3600, "search_seconds": 3600})
	id := dora.RaiseAs(SecretCall())
	dora.Want("200", "POST /v1/admin/sos/"+id+"/extend", Object{"revision": 1, "seconds": 7200})
	EditSOS(dora, "200", id, Object{"revision": 2, "address": "Via Po 2", "contact": Object{"name": "Ugo Segreta"}})
	for _, minutes := range []int{0, 1441} {
		dora.Want("422 invalid", AssignCall(id), Object{"version": 1, "professional_id": ada.ID, "eta_minutes": minutes})
	}
	dora.Want("200", AssignCall(id), Object{"version": 1, "professional_id": ada.ID, "eta_minutes": 1440})
	w.Settle()
	dora.Want("200", Action(id, "arrive"), Object{"version": 2})
	done := Decode[sos.SOS](w, dora.Want("200", Action(id, "complete"), Object{"version": 3, "outcome": "nobody_there", "note": "No answer"}))

	Equal(w, "the end", []any{StateOf(w, id), string(*done.Outcome), done.Note, done.ETAAt.Sub(*done.AssignedAt), done.Version, done.Revision},
		[]any{"COMPLETED ada", "nobody_there", "No answer", 24 * time.Hour, int32(4), int32(6)})
	Equal(w, "the holder's pushes", ada.Pushes(), []string{"assigned", "completed"})
	amendments := map[string][]any{}
	for _, event := range w.RuleEvents() {
		if e := event.Detail; e.Revision != nil {
			amendments[event.DetailType] = []any{e.Version, *e.Revision, e.Fields, e.ActorID.String()}
		}
	}
	Equal(w, "on the bus", amendments, map[string][]any{
		"sos.extended": {int32(1), int32(2), []string(nil), dora.ID},
		"sos.updated":  {int32(1), int32(3), []string{"address", "contact"}, dora.ID},
	})
}
