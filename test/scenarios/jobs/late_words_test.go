package jobs

import (
	"testing"
	"time"

	"github.com/dibs-dispatch/dibs/shared/sos"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

func TestWhatALateCompleteStatesBecomesANote(t *testing.T) {
	w := JumpingClock(t)
	ada, carla := w.Plumber("ada", 100), w.Customer("carla")
	id := carla.Raise()
	ada.Act("200", id, "accept")
	complete, first := Action(id, "complete"), Object{"outcome": "refused", "note": "Too dear"}
	carla.Want("200", complete, first)

	for _, nothingNew := range []any{nil, first, Object{"outcome": "refused"}, Object{"note": "Too dear"}, Object{"note": " "}} {
		ada.Want("200", complete, nothingNew)
	}
	ada.Want("409 changed", complete, Object{"version": 2, "note": "A refusal changes nothing"})
	ada.Want("403 forbidden", Action(id, "cancel"), Object{"note": "Nor does this"})
	carla.Want("409 wrong_status", Action(id, "cancel"), Object{"note": "Nor another end"})
	carla.Want("403 forbidden", Action(id, "notes"), Object{"text": "Nor a customer's note"})
	Equal(w, "notes so far", Notes(w.Admin, id), nil)

	late := Object{"outcome": "could_not_fix", "note": "No part"}
	for _, body := range []Object{late, late, {"note": "No part"}, {"outcome": "could_not_fix"}, {"outcome": "done"}, {"note": "Back tomorrow", "version": 3}} {
		Equal(w, "the outcome in the answer", *Decode[sos.SOS](w, ada.Want("200", complete, body)).Outcome, "refused")
	}
	carla.Want("200", complete, late)
	Equal(w, "notes", Notes(w.Admin, id), []string{"could_not_fix: No part", "done: ", "Back tomorrow", "could_not_fix: No part"})
	Equal(w, "the SOS", []any{w.SOS(id).Note, w.SOS(id).Revision}, []any{"Too dear", int32(3)})
	carla.Want("403 forbidden", "GET /v1/sos/"+id+"/notes", nil)
}

func TestTheHoldersOutcomeIsKeptAfterADeadlineClosedTheJob(t *testing.T) {
	w := JumpingClock(t)
	ada, id := BusyPlumber(w)
	ada.Act("200", id, "arrive")
	Pass(w, 25*time.Hour)
	ada.Want("200", Action(id, "complete"), Object{"outcome": "done"})
	Equal(w, "notes", Notes(ada, id), []string{"done: "})
}

func TestRaceOfCancelsLosesNoNoteAndDoublesNone(t *testing.T) {
	w := JumpingClock(t)
	insurer := w.WithRole("partner", "insurer")
	id := insurer.RaiseAs(PhoneCall())
	cancel := func(p Person, text string) Step { return p.Step(Action(id, "cancel"), Object{"note": text}) }
	Equal(w, "two cancels", w.Cross(cancel(insurer, "Not covered"), cancel(w.Admin, "She rang")), []string{"200", "200"})
	Equal(w, "two copies of a late one", w.Cross(cancel(w.Admin, "Again"), cancel(w.Admin, "Again")), []string{"200", "200"})
	Equal(w, "what the partner reads", append(Notes(insurer, id), w.SOS(id).Note), []string{"She rang", "Again", "Not covered"})
}

func TestAnAcceptByTheHolderKeepsItsETAAndARepeatMovesNothing(t *testing.T) {
	w := JumpingClock(t)
	ada, bob := w.Plumber("ada", 100), w.Plumber("bob", 200)
	id := w.Customer("carla").Raise()
	minutesAfterAccept := func(p Person, minutes int) int {
		s := Decode[sos.SOS](w, p.Want("200", Action(id, "accept"), Object{"eta_minutes": minutes}))
		return int(time.Until(*s.ETAAt).Round(5 * time.Minute).Minutes())
	}
	Equal(w, "the first accept", minutesAfterAccept(bob, 30), 30)
	EditSOS(bob, "200", id, Object{"eta_minutes": 60})
	Equal(w, "its repeat, after an edit", minutesAfterAccept(bob, 30), 60)

	w.Admin.Want("200", AssignCall(id), Object{"professional_id": ada.ID, "version": 2, "replace": true, "eta_minutes": 10})
	w.Exec("UPDATE sos SET edits = max_edits()")
	Equal(w, "an accept of what the desk gave, with the others' edits spent", minutesAfterAccept(ada, 30), 30)
	w.Exec("UPDATE sos SET eta_edits = 20")
	Equal(w, "a second ETA, with their own spent", minutesAfterAccept(ada, 60), 30)
	w.Exec("UPDATE sos SET eta_edits = 0")
	w.Advance(10 * time.Minute)
	Equal(w, "its repeat, ten minutes on", minutesAfterAccept(ada, 30), 20)
	Equal(w, "another ETA", minutesAfterAccept(ada, 45), 45)
	Equal(w, "the edit", TimelineEntry(w, id, "updated").Fields, []string{"eta_minutes"})

	ada.Act("200", id, "arrive")
	Equal(w, "after the arrival", minutesAfterAccept(ada, 90), 45)
}

func TestALaterETAIsNotTakenForARepeatOfTheDesks(t *testing.T) {
	w := JumpingClock(t)
	ada, id := w.Plumber("ada", 100), w.Customer("carla").Raise()
	w.Admin.Want("200", AssignCall(id), Object{"professional_id": ada.ID, "version": 1, "eta_minutes": 20})
	w.Advance(10 * time.Minute)
	w.Admin.Want("422 invalid", AssignCall(id), Object{"professional_id": ada.ID, "version": 2, "confirmed": true, "eta_minutes": 20})
	s := Decode[sos.SOS](w, ada.Want("200", Action(id, "accept"), Object{"eta_minutes": 20}))
	Equal(w, "the time left after her own twenty minutes", time.Until(*s.ETAAt).Round(5*time.Minute), 20*time.Minute)
}

func TestARepeatOfAnAcceptThatAgreedWithTheDeskMovesNothing(t *testing.T) {
	w := JumpingClock(t)
	ada, id := w.Plumber("ada", 100), w.Customer("carla").Raise()
	w.Admin.Want("200", AssignCall(id), Object{"professional_id": ada.ID, "version": 1, "eta_minutes": 20})
	ada.Want("200", Action(id, "accept"), Object{"eta_minutes": 20})
	w.Advance(10 * time.Minute)
	s := Decode[sos.SOS](w, ada.Want("200", Action(id, "accept"), Object{"eta_minutes": 20}))
	Equal(w, "the time left", time.Until(*s.ETAAt).Round(5*time.Minute), 10*time.Minute)
}
