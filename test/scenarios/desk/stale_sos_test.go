package desk

import (
	"testing"
	"time"

	. "github.com/dibs-dispatch/dibs/test/harness"
)

// A deskAction is something that the desk does to an SOS that it has seen. other asks for a different
// result with the same view.
type deskAction struct {
	call        string
	body, other Object
}

// deskActions returns each action on a new SOS. Ada holds it, for those that need a holder.
func deskActions(w *World, ada, bob Person) map[string]func() (id string, a deskAction) {
	onNew := func(held bool, action func(id string) deskAction) func() (string, deskAction) {
		return func() (string, deskAction) {
			id := w.Admin.RaiseAs(PhoneCall())
			if held {
				w.Admin.Want("200", AssignCall(id), Object{"professional_id": ada.ID, "version": 1})
			}
			return id, action(id)
		}
	}
	return map[string]func() (string, deskAction){
		"cancel": onNew(true, func(id string) deskAction {
			return deskAction{Action(id, "cancel"), Object{"version": 2, "note": "a"}, Object{"version": 2, "note": "b"}}
		}),
		"release": onNew(true, func(id string) deskAction {
			return deskAction{Action(id, "release"), Object{"version": 2, "professional_id": ada.ID}, Object{"version": 2, "professional_id": bob.ID}}
		}),
		"arrive": onNew(true, func(id string) deskAction {
			return deskAction{Action(id, "arrive"), Object{"version": 2}, Object{"version": 1}}
		}),
		"complete": onNew(true, func(id string) deskAction {
			return deskAction{Action(id, "complete"), Object{"version": 2}, Object{"version": 2, "outcome": "refused"}}
		}),
		"replace": onNew(true, func(id string) deskAction {
			body := Object{"version": 2, "professional_id": bob.ID, "replace": true}
			return deskAction{AssignCall(id), body, With(body, "professional_id", ada.ID)}
		}),
		"assign": onNew(false, func(id string) deskAction {
			return deskAction{AssignCall(id), Object{"version": 1, "professional_id": bob.ID, "eta_minutes": 9}, Object{"version": 1, "professional_id": ada.ID}}
		}),
		"edit": onNew(true, func(id string) deskAction {
			return deskAction{"PATCH /v1/sos/" + id, Object{"revision": 2, "address": "a", "eta_minutes": 9}, Object{"revision": 2, "eta_minutes": 8}}
		}),
		"extend": onNew(false, func(id string) deskAction {
			return deskAction{"POST /v1/admin/sos/" + id + "/extend", Object{"revision": 1, "seconds": 9000}, Object{"revision": 1, "seconds": 9900}}
		}),
	}
}

func TestRaceTwoDesksOnOneStaleViewNeverBothSucceed(t *testing.T) {
	w := JumpingClock(t)
	ada, bob, dora := w.Plumber("ada", 90_000), w.Plumber("bob", 90_000), w.WithRole("dispatcher", "dora")
	for name, begin := range deskActions(w, ada, bob) {
		id, a := begin()
		own := dora.Step(a.call, a.body)
		outcomes := append(w.Cross(own, w.Admin.Step(a.call, a.body), own), dora.Step(a.call, a.other)())
		Equal(w, name+": the first, another desk, a repeat, another wish", outcomes, []string{"200", "409 changed", "200", "409 changed"})
		FinishSOS(w, id)
	}
}

func TestRaceAnActionOnAViewThatHasJustGoneStaleUndoesNothing(t *testing.T) {
	w := JumpingClock(t)
	ada, bob, dora := w.Plumber("ada", 90_000), w.Plumber("bob", 90_000), w.WithRole("dispatcher", "dora")
	for name, begin := range deskActions(w, ada, bob) {
		id, a := begin()
		// It comes back to the status and the holder that the desk saw, so only the number tells.
		if w.SOS(id).Professional == nil {
			w.Admin.Want("200", AssignCall(id), Object{"professional_id": ada.ID, "version": 1})
			ada.Act("200", id, "withdraw")
		} else {
			ada.Act("200", id, "withdraw")
			w.Admin.Want("200", AssignCall(id), Object{"professional_id": ada.ID, "version": 3})
		}
		before := w.SOS(id).Revision
		dora.Want("409 changed", a.call, a.body)
		Equal(w, name+": revision", w.SOS(id).Revision, before)
		FinishSOS(w, id)
	}
	for _, name := range []string{"cancel", "release", "complete", "replace", "edit"} {
		id, a := deskActions(w, ada, bob)[name]()
		Equal(w, name+" as the holder arrives", w.Cross(ada.Step(Action(id, "arrive"), nil), dora.Step(a.call, a.body)), []string{"200", "409 changed"})
		Equal(w, name+": state", StateOf(w, id), "ARRIVED ada")
		FinishSOS(w, id)
	}
}

func TestRaceAReplaceDoesNotCountAnotherDesksRelease(t *testing.T) {
	w := JumpingClock(t)
	ada, bob := w.Plumber("ada", 90_000), w.Plumber("bob", 90_000)
	id, a := deskActions(w, ada, bob)["replace"]()
	release := w.WithRole("dispatcher", "dora").Step(Action(id, "release"), Object{"professional_id": ada.ID})
	Equal(w, "as they release", w.Cross(release, w.Admin.Step(a.call, a.body)), []string{"200", "409 changed"})

	id, a = deskActions(w, ada, bob)["replace"]()
	demote := w.Admin.Step("PATCH "+bob.Path(), Object{"role": "customer"})
	Equal(w, "as the chosen one is demoted", w.Cross(demote, w.Admin.Step(a.call, a.body)), []string{"200", "422 invalid"})
	Equal(w, "state", StateOf(w, id), "ASSIGNED ada")
}

func TestRaceADispatcherDemotedAsTheyActChangesNothing(t *testing.T) {
	w := JumpingClock(t)
	ada, bob := w.Plumber("ada", 90_000), w.Plumber("bob", 90_000)
	for name, begin := range deskActions(w, ada, bob) {
		dora := w.WithRole("dispatcher", "dora")
		id, a := begin()
		before := w.SOS(id).Revision
		outcomes := w.Cross(w.Admin.Step("PATCH "+dora.Path(), Object{"role": "customer"}), dora.Step(a.call, a.body))
		Equal(w, name+": refused, and the revision", []any{outcomes[1][:2], w.SOS(id).Revision}, []any{"40", before})
		FinishSOS(w, id)
	}
}

func TestAnEditLeavesAVersionCurrentAndSomeoneWhoMayNotActIsNotToldOfAChange(t *testing.T) {
	w := JumpingClock(t)
	ada, bob, carla := w.Plumber("ada", 100), w.Plumber("bob", 200), w.Customer("carla")
	id := carla.Raise()
	ada.Act("200", id, "accept")
	EditSOS(carla, "200", id, Object{"address": "Via Po 2"})
	bob.Want("403 forbidden", Action(id, "cancel"), Object{"version": 1})
	ada.Want("200", Action(id, "arrive"), Object{"version": 2})
}

func TestARepeatAsksForTheTimeThatIsStored(t *testing.T) {
	w := JumpingClock(t)
	ada, dora := w.Plumber("ada", 90_000), w.WithRole("dispatcher", "dora")
	for _, said := range []time.Duration{-10 * time.Minute, -9 * time.Hour, time.Hour} {
		id := dora.RaiseAs(PhoneCall())
		assignment := Object{"version": 1, "professional_id": ada.ID, "eta_minutes": 20}
		dora.Want("200", AssignCall(id), assignment)
		dora.Want("200", AssignCall(id), assignment)
		dora.Want("409 changed", AssignCall(id), With(assignment, "eta_minutes", 30))

		w.Advance(40 * time.Minute)
		arrival := Object{"version": 2, "at": time.Now().Add(said)}
		dora.Want("200", Action(id, "arrive"), arrival)
		dora.Want("200", Action(id, "arrive"), arrival)
		dora.Want("409 changed", Action(id, "arrive"), With(arrival, "at", time.Now().Add(-20*time.Minute)))
		FinishSOS(w, id)
	}
}

func TestAPlainAssignmentOfWhoeverHasJustGotItSucceedsAndAReplacementDoesNot(t *testing.T) {
	w := JumpingClock(t)
	ada, bob := w.Plumber("ada", 100), w.Plumber("bob", 200)
	id := w.Customer("carla").Raise()
	ada.Act("200", id, "accept")
	w.Admin.Want("200", AssignCall(id), Object{"version": 1, "professional_id": ada.ID})
	ada.Act("200", id, "withdraw")
	bob.Act("200", id, "accept")
	w.Admin.Want("409 changed", AssignCall(id), Object{"version": 3, "professional_id": bob.ID, "replace": true})

	bob.Act("200", id, "complete")
	id = w.Admin.RaiseAs(PhoneCall())
	dora := w.WithRole("dispatcher", "dora")
	give := func(by, to Person) Step {
		return by.Step(AssignCall(id), Object{"version": 1, "professional_id": to.ID})
	}
	Equal(w, "two desks", w.Cross(give(dora, ada), give(w.Admin, ada), give(w.Admin, bob)), []string{"200", "200", "409 changed"})
}

func TestALateRepeatOfAWithdrawalDoesNotEndALaterJob(t *testing.T) {
	w := JumpingClock(t)
	ada, bob := w.Plumber("ada", 100), w.Plumber("bob", 200)
	id := w.Customer("carla").Raise()
	ada.Act("200", id, "accept")
	withdraw := ada.Step(Action(id, "withdraw"), Object{"version": 2})
	Equal(w, "the first try, and a repeat", []string{withdraw(), withdraw()}, []string{"200", "200"})
	bob.Act("200", id, "accept")
	Equal(w, "once another has it", withdraw(), "200")
	w.Admin.Want("200", AssignCall(id), Object{"professional_id": ada.ID, "version": 4, "replace": true})
	Equal(w, "once it is hers again", []string{withdraw(), StateOf(w, id)}, []string{"409 changed", "ASSIGNED ada"})
}

func TestRaceAnActionWithARevisionDoesNotMissAnEditThatItCrosses(t *testing.T) {
	w := JumpingClock(t)
	dora, ada, bob := w.WithRole("dispatcher", "dora"), w.Plumber("ada", 100), w.Plumber("bob", 200)
	for _, name := range []string{"cancel", "release", "assign", "replace"} {
		id, action := deskActions(w, ada, bob)[name]()
		seen := w.SOS(id)
		edit := w.Admin.Step("PATCH /v1/sos/"+id, Object{"description": "Now a gas leak"})
		Equal(w, name, w.Cross(edit, dora.Step(action.call, With(action.body, "revision", seen.Revision))), []string{"200", "409 changed"})
		Equal(w, name+" changed nothing", w.SOS(id).Version, seen.Version)

		again := dora.Step(action.call, With(action.body, "revision", seen.Revision+1))
		Equal(w, name+" on the new view, and its repeat", []string{again(), again()}, []string{"200", "200"})
		FinishSOS(w, id)
	}
}
