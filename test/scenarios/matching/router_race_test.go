package matching

import (
	"testing"

	"github.com/dibs-dispatch/dibs/shared/sos"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

func TestRaceSomeoneWhoTakesAnotherJobWhileTheRouterIsAskedIsPassedOver(t *testing.T) {
	r := newRiverTown(t)
	other := r.raise()
	r.step(other)
	id := r.raise()

	hold, outcome := r.router.HoldNext(), make(chan string, 1)
	defer hold.Release()
	go func() { outcome <- TimerStep(r.World, id)() }()
	select {
	case <-hold.Arrived:
	case early := <-outcome:
		t.Fatal("the step did not ask the router: ", early)
	}
	// NOWAIT shows that the step holds none of these. The lock on the SOS then keeps its wave behind the accept, however slow that is.
	HoldLocks(r.World, "SELECT FROM sos, accounts, positions FOR UPDATE NOWAIT")()
	commit := HoldLocks(r.World, "SELECT FROM sos WHERE id = '"+id+"' FOR UPDATE")
	r.bob.Want("200", Action(other, "accept"), nil)
	hold.Release()
	commit()
	Equal(r, "the step", <-outcome, "done")
	Equal(r, "people whom the router was asked about", len(r.router.Requests()[1].Sources), 2)
	Equal(r, "asked", Asked(r, id), "ada")
}

func TestRaceAnSOSThatMovesWhileTheRouterIsAskedIsNotOfferedByTheOldRoads(t *testing.T) {
	r := newRiverTown(t)
	id, to := r.raise(), acrossTheRiver.Offset(1000, 90)
	Equal(r, "outcomes", r.Cross(r.Admin.Step("PATCH /v1/sos/"+id, to), TimerStep(r.World, id)), []string{"200", "done"})
	Equal(r, "the router was asked about where it was", r.router.Requests()[0].Destinations[0], Centre)
	Equal(r, "asked by that step", Asked(r, id), "")

	r.step(id) // as the move's own event would
	Equal(r, "asked by the next", Asked(r, id), "ada")
	Equal(r, "her time for 1 km", Get[sos.Offer](r.ada, "/v1/offers/"+id).TravelSeconds, new(int32(180)))
}
