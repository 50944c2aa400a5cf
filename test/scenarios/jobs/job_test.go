package jobs

import (
	"testing"
	"time"

	"github.com/dibs-dispatch/dibs/shared/sos"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

func TestAJobFromAcceptToCompleteAndWhatEachSideSees(t *testing.T) {
	w := JumpingClock(t)
	ada, bob, carla := w.Plumber("ada", 100), w.Plumber("bob", 200), w.Customer("carla")
	carla.Want("200", "PATCH /v1/me", Object{"phone": "+39 02 1234-5678"})
	id := carla.Raise()
	ada.Want("403 forbidden", "GET /v1/sos/"+id, nil)

	won := Decode[sos.SOS](w, ada.Act("200", id, "accept"))
	Equal(w, "the holder sees", []any{won.Address, won.Customer.Phone, *won.Lat, won.Version}, []any{"Via Roma 1", "+390212345678", Centre.Lat, int32(2)})
	Equal(w, "the holder's position on the way", Get[sos.SOS](carla, "/v1/sos/"+id).Professional.Lat != nil, true)
	bob.Act("403 forbidden", id, "arrive")
	ada.Act("200", id, "arrive")
	Equal(w, "and after arriving", Get[sos.SOS](carla, "/v1/sos/"+id).Professional.Lat, nil)
	ada.Act("200", id, "accept")

	for range 2 {
		done := Decode[sos.SOS](w, ada.Act("200", id, "complete"))
		Equal(w, "the holder keeps", []any{done.Address, done.Description, done.Customer.Phone, done.Lat == nil, done.Version}, []any{"", "", "", true, int32(4)})
	}
	Equal(w, "in their list too", List[sos.SOS](ada, "/v1/sos")[0].Address, "")
	Equal(w, "the customer keeps", Get[sos.SOS](carla, "/v1/sos/"+id).Address, "Via Roma 1")
	ada.Act("409 wrong_status", id, "arrive")
	bob.Act("409 taken", id, "accept")
	bob.Act("409 wrong_status", id, "decline")
	Equal(w, "pushes", [][]string{carla.Pushes(), ada.Pushes(), bob.Pushes()},
		[][]string{{"assigned", "arrived", "completed"}, {"offer"}, {"offer", "offer_closed"}})
}

func TestAWithdrawalSearchesAgainWithoutThemToAFreshDeadline(t *testing.T) {
	w := JumpingClock(t)
	w.Policy(Object{"arrive_seconds": 80000})
	ada, bob, cleo, carla := w.Plumber("ada", 100), w.Plumber("bob", 200), w.Plumber("cleo", 300), w.Customer("carla")
	id := carla.Raise()
	cleo.Act("200", id, "decline")
	ada.Act("200", id, "accept")
	Pass(w, 2*SearchTime)

	Equal(w, "her offer", Decode[sos.Offer](w, ada.Act("200", id, "withdraw")).State, "declined")
	w.Tick()
	Equal(w, "state", StateOf(w, id), "PENDING")
	Equal(w, "offers", []string{OfferState(bob, id), OfferState(cleo, id)}, []string{"open", "declined"})
	ada.Act("409 declined", id, "accept")
	bob.Act("200", id, "accept")
	Equal(w, "pushes", [][]string{carla.Pushes(), ada.Pushes(), bob.Pushes(), cleo.Pushes()},
		[][]string{{"assigned", "reopened", "assigned"}, {"offer"}, {"offer", "offer_closed", "offer"}, {"offer"}})
}

func TestAFormerHoldersStaleCallsLeaveTheNextHolderAlone(t *testing.T) {
	w := JumpingClock(t)
	ada, bob, carla := w.Plumber("ada", 100), w.Plumber("bob", 200), w.Customer("carla")
	id := carla.Raise()
	ada.Act("200", id, "accept")
	bob.Want("403 forbidden", Action(id, "release"), Object{"professional_id": ada.ID})
	carla.Want("200", Action(id, "release"), Object{"professional_id": ada.ID})
	bob.Act("200", id, "accept")

	carla.Want("200", Action(id, "release"), Object{"professional_id": ada.ID})
	for action, outcome := range map[string]string{
		"withdraw": "200", "decline": "200", "accept": "409 declined", "arrive": "409 released", "complete": "409 released", "cancel": "403 forbidden",
	} {
		ada.Act(outcome, id, action)
	}
	Equal(w, "state", StateOf(w, id), "ASSIGNED bob")
	Equal(w, "version", w.SOS(id).Version, 4)
	Equal(w, "pushes", ada.Pushes(), []string{"offer", "released"})
}

func TestAForgottenJobIsOverdueAndInTheEndClosed(t *testing.T) {
	w := JumpingClock(t)
	ada, bob, carla, dino := w.Plumber("ada", 100), w.Plumber("bob", 200), w.Customer("carla"), w.Customer("dino")
	forgotten := carla.Raise()
	ada.Act("200", forgotten, "accept")
	unconfirmed := dino.Raise()
	bob.Act("200", unconfirmed, "accept")
	bob.Act("200", unconfirmed, "arrive")

	Pass(w, time.Hour)
	Pass(w, time.Hour)
	overdue := List[sos.SOS](w.Admin, "/v1/admin/sos?overdue=true")
	if len(overdue) != 1 || overdue[0].ID.String() != forgotten || !overdue[0].Overdue || overdue[0].Version != 2 {
		t.Errorf("overdue: got %+v, want only the forgotten job, at the same version", overdue)
	}
	Equal(w, "nobody is replaced", StateOf(w, forgotten), "ASSIGNED ada")

	Pass(w, 22*time.Hour)
	Equal(w, "states", []string{StateOf(w, forgotten), StateOf(w, unconfirmed)}, []string{"EXPIRED ada abandoned", "COMPLETED bob unconfirmed"})
	Equal(w, "pushes", [][]string{carla.Pushes(), ada.Pushes(), dino.Pushes()},
		[][]string{{"assigned", "overdue", "expired"}, {"offer", "overdue", "expired"}, {"assigned", "arrived", "completed"}})
	Equal(w, "job", ada.Me().JobID, nil)
}
