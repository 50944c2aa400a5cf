package desk

import (
	"testing"

	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/functions/desk"
	"github.com/dibs-dispatch/dibs/shared/sos"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

// diversion is the body that gives an SOS, as it is now, to someone who is on the way to another.
func diversion(w *World, to string, pro Person, from string) Object {
	return Object{"professional_id": pro.ID, "version": w.SOS(to).Version, "divert_from": from}
}

func divert(w *World, outcome, to string, body Object) {
	w.T.Helper()
	w.Admin.Want(outcome, AssignCall(to), body)
	w.Settle()
}

func TestADivertedHoldersJobGoesBackInSearchAndTheyMayHaveItAgain(t *testing.T) {
	w := WorkingQueues(t)
	w.Policy(Object{"withdrawals_per_hour": 1, "releases_per_sos": 1})
	ada, bob, carla, dino := w.Plumber("ada", 100), w.Plumber("bob", 200), w.Customer("carla"), w.Customer("dino")
	tap := carla.Raise()
	ada.Act("200", tap, "accept")
	gas := dino.RaiseAs(With(Leak(), "trade", "hvac"))

	body := With(diversion(w, gas, ada, tap), "eta_minutes", 7)
	divert(w, "200", gas, body)
	Equal(w, "the two SOS", []string{StateOf(w, tap), StateOf(w, gas)}, []string{"PENDING", "ASSIGNED ada"})
	released := TimelineEntry(w, tap, "released")
	Equal(w, "who released whom", []string{released.ActorID.String(), released.ProfessionalID.String()}, []string{w.Admin.ID, ada.ID})
	Equal(w, "her pushes", sorted(ada.Pushes()), []string{"assigned", "offer", "released"})
	Equal(w, "the other's", bob.Pushes(), []string{"offer", "offer_closed", "offer"})
	Equal(w, "the customers'", [][]string{carla.Pushes(), dino.Pushes()}, [][]string{{"assigned", "reopened"}, {"assigned"}})
	for _, nearby := range Get[desk.Coverage](w.Admin, "/v1/admin/sos/"+tap+"/coverage").Items {
		Equal(w, nearby.Name+" in coverage", []any{nearby.Reason, nearby.FormerHolder}, []any{"offered", false})
	}

	Unchanged(w, map[string]Step{"a repeat": w.Admin.Step(AssignCall(gas), body)})
	divert(w, "200", gas, body)
	ada.Act("409 released", tap, "arrive")
	ada.Act("409 released", tap, "complete")
	ada.Act("409 busy", tap, "accept")

	ada.Act("200", gas, "complete")
	w.Eventually("it to ring her, now that she is free", func() bool { return len(ada.Pushes()) == 4 })
	rung := w.PushesTo(ada.PushToken())[3].Data
	Equal(w, "that push", []any{rung["type"], rung["sos_id"]}, []any{"offer", tap})
	ada.Act("200", tap, "accept")
	carla.Want("200", Action(tap, "release"), Object{"professional_id": ada.ID}) // her one release is unspent
}

func TestEachAnswerToADiversion(t *testing.T) {
	w := JumpingClock(t)
	ada, job := BusyPlumber(w)
	gas, other := w.Customer("dino").Raise(), w.Customer("elsa").Raise()
	refused := func(outcome string, body Object) {
		t.Helper()
		before := w.SOS(job).Version
		divert(w, outcome, gas, body)
		Equal(w, "after "+outcome, []any{w.SOS(job).Version, StateOf(w, gas)}, []any{before, "PENDING"})
	}
	good := diversion(w, gas, ada, job)
	refused("409 busy", With(good, "divert_from", nil))
	refused("409 busy", With(good, "divert_from", other))
	refused("409 busy", With(good, "divert_from", gas))
	refused("409 busy", With(good, "divert_from", uuid.NewString()))
	refused("409 changed", With(good, "version", 7))
	refused("422 invalid", With(good, "divert_from", "her job"))
	refused("422 invalid", With(good, "professional_id", w.Admin.ID))
	ada.Act("200", job, "arrive")
	refused("409 wrong_status", good)
	refused("409 busy", With(good, "divert_from", other))
	ada.Act("200", job, "complete")
	AssignNow(w, w.Customer("fay").Raise(), ada)
	refused("409 busy", good)

	// Someone who holds nothing is just assigned, and the job in divert_from stays with whoever has it.
	bob, cy := w.Plumber("bob", 200), w.Plumber("cy", 300)
	AssignNow(w, other, cy)
	divert(w, "200", gas, diversion(w, gas, bob, other))
	Equal(w, "a plain assignment", []string{StateOf(w, gas), StateOf(w, other)}, []string{"ASSIGNED bob", "ASSIGNED cy"})
}

func TestADiversionThatReplacesAHolderDoesAllOrNothing(t *testing.T) {
	w := JumpingClock(t)
	ada, tap := BusyPlumber(w)
	bob := w.Plumber("bob", 200)
	gas := w.Customer("dino").Raise()
	bob.Act("200", gas, "accept")
	states := func() []string { return []string{StateOf(w, tap), StateOf(w, gas)} }

	body := diversion(w, gas, ada, tap)
	divert(w, "409 taken", gas, body)
	body["replace"] = true
	divert(w, "409 busy", gas, With(body, "divert_from", uuid.NewString()))
	Equal(w, "after the refusals", states(), []string{"ASSIGNED ada", "ASSIGNED bob"})
	for range 2 {
		divert(w, "200", gas, body)
		Equal(w, "after the diversion", states(), []string{"PENDING", "ASSIGNED ada"})
	}
	Equal(w, "the one who was replaced is rung for the job that she left", []string{OfferState(bob, gas), OfferState(bob, tap)}, []string{"declined", "open"})

	divert(w, "200", gas, With(diversion(w, gas, ada, gas), "replace", true))
	Equal(w, "a diversion to the job that she holds", []any{StateOf(w, gas), Timeline(w, gas)},
		[]any{"ASSIGNED ada", []string{"created", "wave", "assigned", "released", "assigned"}})
}

func TestAnExcludedHolderWhoIsDivertedKeepsNoOffer(t *testing.T) {
	w := JumpingClock(t)
	ada, tap := BusyPlumber(w)
	EditSOS(w.Admin, "200", tap, Object{"exclude": []string{ada.ID}})
	gas := w.Customer("dino").Raise()
	divert(w, "200", gas, diversion(w, gas, ada, tap))
	Equal(w, "her pushes", sorted(ada.Pushes()), []string{"assigned", "offer", "released"})
	ada.Act("409 released", tap, "arrive")
	ada.Act("200", gas, "complete")
	ada.Act("409 expired", tap, "accept")
	Equal(w, "offers", []any{w.SOS(tap).Offered, OfferState(ada, tap), len(List[sos.Offer](ada, "/v1/offers"))}, []any{int32(0), "expired", 0})
}
