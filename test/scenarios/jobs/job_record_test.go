package jobs

import (
	"fmt"
	"testing"
	"time"

	"github.com/dibs-dispatch/dibs/shared/sos"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

func TestTheTimesOfAnSOSAreItsPresentOrLastHolders(t *testing.T) {
	w := JumpingClock(t)
	ada, bob, carla := w.Plumber("ada", 100), w.Plumber("bob", 200), w.Customer("carla")
	id := carla.Raise()
	known := func() string {
		s := w.SOS(id)
		return fmt.Sprint(s.AssignedAt != nil, s.ETAAt != nil, s.ArrivedAt != nil, s.EndedAt != nil, s.Outcome != nil)
	}
	held := Decode[sos.SOS](w, ada.Want("200", Action(id, "accept"), Object{"eta_minutes": 25}))
	Equal(w, "the ETA", held.ETAAt.Sub(*held.AssignedAt), 25*time.Minute)
	ada.Act("200", id, "arrive")
	Equal(w, "arrived", known(), "true true true false false")
	ada.Act("200", id, "withdraw")
	Equal(w, "reopened", known(), "false false false false false")
	bob.Act("200", id, "accept")
	carla.Act("200", id, "cancel")
	Equal(w, "cancelled", known(), "true false false true false")
}

func TestAnArrivalIsHeldBetweenTheAssignmentAndNow(t *testing.T) {
	w := JumpingClock(t)
	ada, carla := w.Plumber("ada", 100), w.Customer("carla")
	for said, want := range map[time.Duration]time.Duration{-20 * time.Minute: 20 * time.Minute, -9 * time.Hour: 0, time.Hour: 40 * time.Minute} {
		for _, speaker := range []Person{ada, w.Admin} {
			id := carla.Raise()
			ada.Act("200", id, "accept")
			w.Advance(40 * time.Minute)
			s := Decode[sos.SOS](w, speaker.Want("200", Action(id, "arrive"), Object{"at": time.Now().Add(said).UnixMilli()}))
			Equal(w, fmt.Sprint(speaker.Name, " said ", said), s.ArrivedAt.Sub(*s.AssignedAt).Round(10*time.Minute), want)
			ada.Act("200", id, "complete")
		}
	}
}

func TestOnlyAHolderWhoIsKnownToBeFarArrivesFar(t *testing.T) {
	w := JumpingClock(t)
	ada, carla := w.Plumber("ada", 8000), w.Customer("carla")
	for name, test := range map[string]struct {
		by        Person
		accuracyM int
		then      any
		far       bool
	}{
		"from 8 km":                    {by: ada, far: true},
		"by the desk":                  {by: w.Admin},
		"by a fix that may be so far":  {by: ada, accuracyM: 7500},
		"and the address was wrong":    {by: ada, then: Centre.Offset(7900, 0)},
		"and the address is still far": {by: ada, then: Centre.Offset(100, 0), far: true},
	} {
		id := carla.Raise()
		ada.Act("200", id, "accept")
		w.Exec("UPDATE positions SET accuracy_m = $1", test.accuracyM)
		test.by.Act("200", id, "arrive")
		if test.then != nil {
			EditSOS(w.Admin, "200", id, test.then)
		}
		Equal(w, name, Value[bool](w, "SELECT arrived_far FROM sos WHERE id = $1", id), test.far)
		ada.Act("200", id, "complete")
	}
}

func TestOnlyAPersonGivesAnOutcome(t *testing.T) {
	w := JumpingClock(t)
	ada, carla := w.Plumber("ada", 100), w.Customer("carla")
	for said, want := range map[any]string{nil: "done", "Nobody_There": "nobody_there", "could_not_fix": "could_not_fix", "refused": "refused"} {
		id := carla.Raise()
		ada.Act("200", id, "accept")
		ada.Want("422 invalid", Action(id, "complete"), Object{"outcome": "fine"})
		ada.Want("200", Action(id, "complete"), Object{"outcome": said})
		carla.Act("200", id, "complete")
		Equal(w, "outcome", string(*w.SOS(id).Outcome), want)
	}
	id := carla.Raise()
	ada.Act("200", id, "accept")
	ada.Act("200", id, "arrive")
	Pass(w, 24*time.Hour)
	Equal(w, "left to the deadline", []any{StateOf(w, id), w.SOS(id).Outcome == nil}, []any{"COMPLETED ada unconfirmed", true})
}

func TestTheDeskReplacesAHolderInOneStepOrNotAtAll(t *testing.T) {
	w := JumpingClock(t)
	ada, bob, busy, idle := w.Plumber("ada", 100), w.Plumber("bob", 90_000), w.Plumber("busy", 90_000), w.Plumber("idle", 200)
	carla, dora := w.Customer("carla"), w.WithRole("dispatcher", "dora")
	id := carla.Raise()
	ada.Want("200", Action(id, "accept"), Object{"eta_minutes": 5})
	dora.Want("200", AssignCall(w.Customer("dino").RaiseAs(With(Leak(), "trade", "hvac"))), Object{"professional_id": busy.ID, "version": 1, "replace": true})

	replace := func(by Person) Object { return Object{"professional_id": by.ID, "version": 2, "replace": true} }
	dora.Want("409 taken", AssignCall(id), With(replace(bob), "replace", false))
	dora.Want("409 busy", AssignCall(id), replace(busy))
	dora.Want("422 invalid", AssignCall(id), replace(dora))
	dora.Want("409 changed", AssignCall(id), With(replace(bob), "version", 1))
	dora.Want("200", AssignCall(id), replace(ada))
	Equal(w, "so far", []any{StateOf(w, id), w.SOS(id).Version}, []any{"ASSIGNED ada", int32(2)})

	for range 2 {
		dora.Want("200", AssignCall(id), replace(bob))
	}
	Equal(w, "replaced", []any{StateOf(w, id), w.SOS(id).ETAAt == nil}, []any{"ASSIGNED bob", true})
	Equal(w, "timeline", Timeline(w, id), []string{"created", "wave", "assigned", "released", "assigned"})
	Equal(w, "pushes", [][]string{carla.Pushes(), ada.Pushes(), bob.Pushes(), idle.Pushes()},
		[][]string{{"assigned", "assigned"}, {"offer", "released"}, {"assigned"}, {"offer", "offer_closed"}})

	w.Admin.Want("200", "PATCH "+carla.Path(), Object{"role": "professional"})
	dora.Want("422 invalid", AssignCall(id), With(replace(carla), "version", 4))
	w.Exec("UPDATE sos SET abandon_at = now() WHERE id = $1", id)
	dora.Want("409 wrong_status", AssignCall(id), With(replace(idle), "version", 4))
	Equal(w, "past the last deadline", StateOf(w, id), "ASSIGNED bob")
}
