package desk

import (
	"testing"

	"github.com/dibs-dispatch/dibs/functions/desk"
	"github.com/dibs-dispatch/dibs/shared/sos"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

func excluding(people ...Person) Object {
	ids := []string{}
	for _, p := range people {
		ids = append(ids, p.ID)
	}
	return Object{"exclude": ids}
}

func TestAnExclusionTakesAnOfferBackUntilItIsUndone(t *testing.T) {
	w := JumpingClock(t)
	ada, bob := w.Plumber("ada", 100), w.Plumber("bob", 200)
	id := w.Customer("carla").Raise()

	EditSOS(w.Admin, "200", id, excluding(ada))
	Equal(w, "pushes", [][]string{ada.Pushes(), bob.Pushes()}, [][]string{{"offer", "offer_closed"}, {"offer"}})
	Equal(w, "her offer", []any{OfferState(ada, id), len(List[sos.Offer](ada, "/v1/offers"))}, []any{"expired", 0})
	ada.Act("409 expired", id, "accept")
	Unchanged(w, map[string]Step{"her decline": ada.Step(Action(id, "decline"), nil)})
	reasons := map[string]string{}
	for _, nearby := range Get[desk.Coverage](w.Admin, "/v1/admin/sos/"+id+"/coverage").Items {
		reasons[nearby.Name] = nearby.Reason
	}
	Equal(w, "coverage", reasons, map[string]string{"ada": "excluded", "bob": "offered"})
	Pass(w, WaveTime)
	Equal(w, "asked after another wave", Asked(w, id), "bob")

	EditSOS(w.Admin, "200", id, excluding())
	Pass(w, WaveTime)
	Equal(w, "once it is undone", ada.Pushes(), []string{"offer", "offer_closed", "offer"})
	ada.Act("200", id, "accept")
}

func TestTheDeskMayAssignSomeoneWhoIsExcluded(t *testing.T) {
	w := JumpingClock(t)
	ada := w.Plumber("ada", 100)
	id := w.WithRole("partner", "acme").RaiseAs(With(PhoneCall(), "exclude", []string{ada.ID}))
	Equal(w, "asked", Asked(w, id), "")
	ada.Act("404 not_found", id, "accept")
	AssignNow(w, id, ada)
	ada.Act("200", id, "accept") // a holder's repeat
	ada.Act("200", id, "complete")
	Equal(w, "her pushes", ada.Pushes(), []string{"assigned"})
}

func TestAnEditOfPriorityOrExcludeAloneRingsNeitherSide(t *testing.T) {
	w := JumpingClock(t)
	ada, carla := w.Plumber("ada", 100), w.Customer("carla")
	id := carla.Raise()
	ada.Act("200", id, "accept")
	pushes := func() [][]string { return [][]string{ada.Pushes(), carla.Pushes()} }

	EditSOS(w.Admin, "200", id, Object{"priority": "high"})
	EditSOS(w.Admin, "200", id, excluding(ada))
	EditSOS(w.Admin, "200", id, With(excluding(ada, carla), "priority", "low"))
	Equal(w, "she keeps the job", StateOf(w, id), "ASSIGNED ada")
	Equal(w, "pushes", pushes(), [][]string{{"offer"}, {"assigned"}})
	Equal(w, "the event's fields", TimelineEntry(w, id, "updated").Fields, []string{"exclude", "priority"})
	Equal(w, "what it replaced", TimelineEntry(w, id, "updated").Replaced, sos.Replaced{"exclude": []byte(`["` + ada.ID + `"]`), "priority": []byte(`"high"`)})
	EditSOS(w.Admin, "200", id, Object{"priority": "high", "address": "Via Roma 2"})
	Equal(w, "with another field", pushes(), [][]string{{"offer", "updated"}, {"assigned", "updated"}})
}

func TestRaceAnExclusionMeetsAnAccept(t *testing.T) {
	for name, want := range map[string][]string{
		"the accept first":    {"200", "200", "ASSIGNED ada", "ada"},
		"the exclusion first": {"200", "409 expired", "PENDING", ""},
	} {
		t.Run(name, func(t *testing.T) {
			w := JumpingClock(t)
			ada := w.Plumber("ada", 100)
			id := w.Customer("carla").Raise()
			one, other := ada.Step(Action(id, "accept"), nil), w.Admin.Step("PATCH /v1/sos/"+id, excluding(ada))
			if name == "the exclusion first" {
				one, other = other, one
			}
			Equal(w, "outcomes, state and offers", append(w.Cross(one, other), StateOf(w, id), Asked(w, id)), want)
		})
	}
}

func TestRaceAnExclusionMeetsAWave(t *testing.T) {
	for _, first := range []string{"wave", "exclusion"} {
		t.Run(first, func(t *testing.T) {
			w := JumpingClock(t)
			ada := w.Plumber("ada", 100)
			w.Plumber("bob", 200)
			w.SetFaults(AllLost)
			id := w.Customer("carla").Raise()
			w.Exec("DELETE FROM ring_checks") // or they would make the offers before the wave does
			one, other := TimerStep(w, id), w.Admin.Step("PATCH /v1/sos/"+id, excluding(ada))
			if first == "exclusion" {
				one, other = other, one
			}
			Equal(w, "outcomes and offers", append(sorted(w.Cross(one, other)), Asked(w, id)), []string{"200", "done", "bob"})
		})
	}
}
