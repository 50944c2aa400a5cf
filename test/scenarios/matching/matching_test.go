package matching

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/dibs-dispatch/dibs/local/client"
	"github.com/dibs-dispatch/dibs/shared/api"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

var awkwardPlaces = map[string]api.Point{
	"Milan": Centre, "the date line": {Lat: -16.8, Lng: 179.999}, "Svalbard": {Lat: 78.2, Lng: 15.6},
	"the South Pole": {Lat: -89.999, Lng: -60}, "the equator": {Lat: 0, Lng: 32.5},
}

func leakAt(p api.Point) Object { return With(With(Leak(), "lat", p.Lat), "lng", p.Lng) }

func TestARingEndsAtItsEdgeAnywhereOnEarth(t *testing.T) {
	w := JumpingClock(t)
	w.Policy(Object{"rings_m": []int{3000}, "offers_per_wave": 100})
	carla := w.Customer("carla")
	var people []Person
	for _, name := range []string{"in0", "in1", "in2", "out0", "out1", "out2"} {
		people = append(people, w.Plumber(name, 0))
	}
	for name, place := range awkwardPlaces {
		for i, p := range people {
			p.Want("204", "PUT /v1/me/position", client.Offset(place, []float64{2999.5, 3000.5}[i/3], float64(90*(i%3))))
		}
		id := carla.RaiseAs(leakAt(place))
		Equal(w, name, Asked(w, id), "in0 in1 in2")
		carla.Act("200", id, "cancel")
	}
}

// Each professional's beacon is left up to 700 m from where they are, and the waves are checked
// against the distances that they were placed at.
func TestWavesChooseTheTrulyNearestWhateverTheIndexHolds(t *testing.T) {
	const crowd, perWave = 120, 7
	w := JumpingClock(t)
	w.Policy(Object{"rings_m": []int{2500}, "offers_per_wave": perWave})
	carla := w.Customer("carla")
	w.Exec(`INSERT INTO accounts (subject, name, role, trades, on_duty)
		SELECT 'p' || i, 'p' || i, 'professional', '{hvac,plumbing}', true FROM generate_series(0, $1 - 1) i`, crowd)

	for name, place := range awkwardPlaces {
		dice := rand.New(rand.NewPCG(uint64(len(name)), 1))
		metres := map[string]float64{}
		var names []string
		var lats, lngs [2][]float64
		for i := range crowd {
			who := fmt.Sprint("p", i)
			names, metres[who] = append(names, who), 3000*dice.Float64()
			now := client.Offset(place, metres[who], 360*dice.Float64())
			for step, at := range []api.Point{client.Offset(now, 700*dice.Float64(), 360*dice.Float64()), now} {
				lats[step], lngs[step] = append(lats[step], at.Lat), append(lngs[step], at.Lng)
			}
		}
		for step := range lats {
			w.Exec(`INSERT INTO positions (account_id, lat, lng)
				SELECT id, lat, lng FROM unnest($1::text[], $2::float8[], $3::float8[]) fix(name, lat, lng) JOIN accounts USING (name)
				ON CONFLICT (account_id) DO UPDATE SET lat = excluded.lat, lng = excluded.lng`, names, lats[step], lngs[step])
		}
		slices.SortFunc(names, func(a, b string) int { return cmp.Compare(metres[a], metres[b]) })

		w.Exec("DELETE FROM turns") // so that distance alone decides
		id := carla.RaiseAs(leakAt(place))
		for waves := 1; waves <= 3; waves++ {
			got := strings.Fields(Asked(w, id))
			slices.Sort(got)
			Equal(w, fmt.Sprint(name, ", wave ", waves), got, slices.Sorted(slices.Values(names[:waves*perWave])))
			w.Exec("UPDATE sos SET due_at = now() WHERE id = $1", id)
			TimerStep(w, id)()
		}
		carla.Act("200", id, "cancel")
	}
}

func TestOnlyTheFitAreAsked(t *testing.T) {
	w := JumpingClock(t)
	w.Policy(Object{"offers_per_wave": 100})
	w.Plumber("busy", 10).Act("200", w.Customer("dino").Raise(), "accept")
	w.Plumber("off duty", 10).Want("204", "PUT /v1/me/duty", Object{"on_duty": false})
	w.Professional("painter", Centre, "painting")
	for name, change := range map[string]Object{
		"disabled": {"enabled": false}, "demoted": {"role": "customer"}, "retrained": {"trades": []string{"hvac"}},
	} {
		w.Admin.Want("200", "PATCH "+w.Plumber(name, 10).Path(), change)
	}
	w.Admin.Want("200", "PATCH "+w.Professional("newly", Centre, "hvac").Path(), Object{"trades": []string{"hvac", "plumbing"}})
	w.Plumber("fit", 900)

	Equal(w, "asked", Asked(w, w.Plumber("the customer", 0).Raise()), "fit newly")
}

func TestAnAppThatDiesOnDutyIsNotAskedOnceStale(t *testing.T) {
	w := JumpingClock(t)
	w.Policy(Object{"fresh_seconds": 300})
	w.Plumber("dead", 10)
	parked := w.Plumber("parked", 20)
	// Someone who never moves stays fresh, both before and after their beacon is renewed.
	for i := range 3 {
		w.Advance(6 * time.Minute)
		parked.Want("204", "PUT /v1/me/position", client.Offset(Centre, 20, 0))
		Equal(w, "asked", Asked(w, w.Customer(fmt.Sprint("customer", i)).Raise()), "parked")
	}
}
