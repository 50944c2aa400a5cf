package desk

import (
	"testing"

	"github.com/dibs-dispatch/dibs/functions/desk"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

func assign(w *World, id string, to Person, version int) Step {
	return w.Admin.Step("POST /v1/admin/sos/"+id+"/assign", Object{"professional_id": to.ID, "version": version})
}

func TestCoverageSaysWhyEachIsOrIsNotAsked(t *testing.T) {
	w := JumpingClock(t)
	w.Plumber("busy", 10).Act("200", w.Customer("dino").Raise(), "accept")
	w.Exec("UPDATE positions SET seen_at = now() - interval '1 year' WHERE account_id = $1", w.Plumber("stale", 20).ID)
	w.Professional("other_trade", Centre, "painting", "hvac")
	w.Admin.Want("200", "PATCH "+w.Plumber("other_trade ", 30).Path(), Object{"trades": []string{}})
	w.Plumber("offered", 100).Want("204", "DELETE /v1/me/devices/phone", nil)
	declined := w.Plumber("declined", 200)
	w.Plumber("eligible", 4000)
	w.Plumber("out_of_range", 19900)
	w.Plumber("too far to list", 20100)
	id := w.Customer("carla").Raise()
	declined.Act("200", id, "decline")

	coverage := Get[desk.Coverage](w.Admin, "/v1/admin/sos/"+id+"/coverage")
	Equal(w, "counts", coverage.Counts, map[string]int64{
		"busy": 1, "stale": 1, "other_trade": 2, "offered": 1, "declined": 1, "eligible": 1, "out_of_range": 1,
	})
	var distances []int32
	for _, p := range coverage.Items {
		distances = append(distances, p.DistanceM)
		Equal(w, p.Name, []any{p.Reason, p.HasDevice}, []any{p.Name[:min(len(p.Name), len(p.Reason))], p.Name != "offered"})
	}
	Equal(w, "distances", distances, []int32{0, 10, 20, 30, 100, 200, 4000, 19900})
}

func TestTheDeskAssignsAnyFreeProfessional(t *testing.T) {
	w := JumpingClock(t)
	ada, painter, carla := w.Plumber("ada", 100), w.Professional("painter", Centre, "painting"), w.Customer("carla")
	painter.Want("204", "PUT /v1/me/duty", Object{"on_duty": false})
	id, other := carla.Raise(), w.Customer("dino").Raise()

	Equal(w, "no professional", assign(w, id, carla, 1)(), "422 invalid")
	Equal(w, "their own SOS", assign(w, ada.Raise(), ada, 1)(), "422 invalid")
	Equal(w, "an old version", assign(w, id, painter, 0)(), "409 changed")
	Equal(w, "and a repeat", []string{assign(w, id, painter, 1)(), assign(w, id, painter, 1)()}, []string{"200", "200"})
	Equal(w, "counts as offered", []any{w.SOS(id).Offered, OfferState(painter, id)}, []any{int32(2), "won"})
	Equal(w, "a second job", assign(w, other, painter, 1)(), "409 busy")
	Equal(w, "over a holder", assign(w, id, ada, 2)(), "409 taken")
	Equal(w, "pushes", [][]string{carla.Pushes(), painter.Pushes()}, [][]string{{"assigned"}, {"assigned"}})

	painter.Act("200", id, "withdraw")
	Equal(w, "a stale repeat", assign(w, id, painter, 1)(), "409 changed")
	Equal(w, "a second chance", assign(w, id, painter, 3)(), "200")
	painter.Act("200", id, "arrive")
}

func TestRaceAnAssignmentIsUnderAcceptsGuard(t *testing.T) {
	w := JumpingClock(t)
	ada, far, carla := w.Plumber("ada", 100), w.Plumber("far", 2000), w.Customer("carla")
	race := func(outcomes []string, final string, steps func(id string) []Step) {
		t.Helper()
		id := carla.Raise()
		w.Exec("UPDATE sos SET due_at = now() WHERE id = $1", id)
		Equal(w, "outcomes", w.Cross(steps(id)...), outcomes)
		Equal(w, "state", StateOf(w, id), final)
		w.CheckInvariants()
		carla.Act("200", id, "cancel")
	}
	race([]string{"200", "409 changed"}, "ASSIGNED ada", func(id string) []Step { return []Step{ada.Step(Action(id, "accept"), nil), assign(w, id, far, 1)} })
	race([]string{"200", "409 taken"}, "ASSIGNED far", func(id string) []Step { return []Step{assign(w, id, far, 1), ada.Step(Action(id, "accept"), nil)} })
	race([]string{"done", "200"}, "ASSIGNED far", func(id string) []Step { return []Step{TimerStep(w, id), assign(w, id, far, 1)} })
	disable := func(p Person) Step { return w.Admin.Step("PATCH "+p.Path(), Object{"enabled": false}) }
	race([]string{"200", "200"}, "PENDING", func(id string) []Step { return []Step{assign(w, id, far, 1), disable(far)} })
	race([]string{"200", "422 invalid"}, "PENDING", func(id string) []Step { return []Step{disable(ada), assign(w, id, ada, 1)} })
}
