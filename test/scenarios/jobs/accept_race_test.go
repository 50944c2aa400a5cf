package jobs

import (
	"fmt"
	"testing"

	"github.com/dibs-dispatch/dibs/shared/sos"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

func TestRaceTwoAcceptAtOnceGivesOneWinnerAndOneTaken(t *testing.T) {
	t.Parallel()
	w := Warm(t)
	ada, bob := w.Plumber("ada", 100), w.Plumber("bob", 200)
	id := w.Customer("carla").Raise()

	Equal(w, "outcomes", w.Cross(ada.Step(Action(id, "accept"), nil), bob.Step(Action(id, "accept"), nil)), []string{"200", "409 taken"})
	Equal(w, "holder", w.SOS(id).Professional.ID.String(), ada.ID)
}

func TestRaceOneAcceptsTwoAtOnceGivesOneJobAndOneBusy(t *testing.T) {
	t.Parallel()
	w := Warm(t)
	ada := w.Plumber("ada", 100)
	first, second := w.Customer("carla").Raise(), w.Customer("dino").Raise()

	Equal(w, "outcomes", w.Cross(ada.Step(Action(first, "accept"), nil), ada.Step(Action(second, "accept"), nil)), []string{"200", "409 busy"})
	Equal(w, "job", ada.Me().JobID.String(), first)
	Equal(w, "the other SOS", w.SOS(second).Status, "PENDING")
}

func TestRaceWinnersRepeatSucceedsWithNoSecondEvent(t *testing.T) {
	t.Parallel()
	w := Warm(t)
	ada, carla := w.Plumber("ada", 100), w.Customer("carla")
	id := carla.Raise()

	accept := ada.Step(Action(id, "accept"), nil)
	Equal(w, "a repeat in flight", w.Cross(accept, accept), []string{"200", "200"})
	ada.Act("200", id, "accept")
	Equal(w, "timeline", Timeline(w, id), []string{"created", "wave", "assigned"})
	Equal(w, "the customer's pushes", carla.Pushes(), []string{"assigned"})
}

func TestRaceStampedeOfAcceptsHasOneWinner(t *testing.T) {
	t.Parallel()
	const crowd = 20
	w := Warm(t)
	w.Policy(Object{"offers_per_wave": crowd})
	carla := w.Customer("carla")
	var plumbers []Person
	for i := range crowd {
		plumbers = append(plumbers, w.Plumber(fmt.Sprint("plumber", i), 100))
	}
	for range 8 {
		id := carla.Raise()
		var accepts []Step
		for _, p := range plumbers {
			accepts = append(accepts, p.Step(Action(id, "accept"), nil))
		}
		Equal(w, "outcomes", Stampede(accepts...), map[string]int{"200": 1, "409 taken": crowd - 1})
		carla.Act("200", id, "complete")
	}
}

func TestRaceStampedeOfOneProfessionalGivesOneJob(t *testing.T) {
	t.Parallel()
	const calls = 10
	w := Warm(t)
	ada := w.Plumber("ada", 100)
	var accepts []Step
	for i := range calls {
		accepts = append(accepts, ada.Step(Action(w.Customer(fmt.Sprint("customer", i)).Raise(), "accept"), nil))
	}
	Equal(w, "outcomes", Stampede(accepts...), map[string]int{"200": 1, "409 busy": calls - 1})
}

func TestAWinDropsTheOfferFromEveryOtherList(t *testing.T) {
	t.Parallel()
	w := Warm(t)
	ada, bob := w.Plumber("ada", 100), w.Plumber("bob", 240)
	id := w.Customer("carla").Raise()
	open := List[sos.Offer](bob, "/v1/offers")
	Equal(w, "offers before", len(open), 1)
	Equal(w, "the open offer", fmt.Sprint(open[0].State, " ", *open[0].DistanceM, " ", open[0].Description), "open 200 Burst pipe")

	w.SetFaults(AllLost)
	ada.Act("200", id, "accept")
	Equal(w, "offers after", List[sos.Offer](bob, "/v1/offers"), []sos.Offer{})
	Equal(w, "states", []string{OfferState(ada, id), OfferState(bob, id)}, []string{"won", "taken"})
	Equal(w, "a closed offer's description", Get[sos.Offer](bob, "/v1/offers/"+id).Description, "")
}
