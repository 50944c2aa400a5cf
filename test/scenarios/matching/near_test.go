package matching

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/sos"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

// comeBackAt goes off duty and on again, and returns how often that has rung the phone.
func comeBackAt(p Person, at api.Point) int {
	before := len(p.Pushes())
	p.Want("204", "PUT /v1/me/duty", Object{"on_duty": false})
	p.Want("204", "PUT /v1/me/duty", Object{"on_duty": true})
	p.Want("204", "PUT /v1/me/position", at)
	p.World().Tick()
	p.World().Tick() // the first rings the phone, and the second sends the push
	return len(p.Pushes()) - before
}

func TestGoingOffAndOnDutyRingsOnceAMinuteAtMost(t *testing.T) {
	w := JumpingClock(t)
	ada := w.Plumber("ada", 100)
	w.Customer("carla").Raise()
	for _, want := range [][]int{{0, 0, 0}, {1, 0, 0}} {
		Equal(w, "rings", []int{comeBackAt(ada, Centre), comeBackAt(ada, Centre), comeBackAt(ada, Centre)}, want)
		w.Advance(61 * time.Second)
	}
}

func TestWhereAPhoneRingsTellsNoMoreThanItsOffer(t *testing.T) {
	w := JumpingClock(t)
	ada, carla := w.Plumber("ada", 100), w.Customer("carla")
	id := carla.Raise()
	shown := Get[sos.Offer](ada, "/v1/offers/"+id).Near
	Equal(w, "in a sync and in the list", []any{syncPhone(ada, nil).Offers[0].Near, List[sos.Offer](ada, "/v1/offers")[0].Near}, []any{shown, shown})
	Equal(w, "once declined", Decode[sos.Offer](w, ada.Act("200", id, "decline")).Near == nil, true)
	carla.Act("200", id, "cancel")

	// Two SOS at opposite sides of one cell look the same, and ring in the same places.
	near := api.Point{Lat: shown.Lat, Lng: shown.Lng}
	var heard []string
	for _, bearing := range []float64{0, 180} {
		at := near.Offset(200, bearing)
		comeBackAt(ada, near)
		id := carla.RaiseAs(With(With(Leak(), "lat", at.Lat), "lng", at.Lng))
		Equal(w, "near", Get[sos.Offer](ada, "/v1/offers/"+id).Near, shown)
		var rings []int
		for _, metres := range []float64{900, 1100, 1300, 1450} {
			w.Advance(61 * time.Second)
			rings = append(rings, comeBackAt(ada, near.Offset(metres, 0)))
		}
		heard = append(heard, fmt.Sprint(rings))
		carla.Act("200", id, "cancel")
	}
	Equal(w, "rings", slices.Compact(heard), []string{"[1 1 1 0]"})
}
