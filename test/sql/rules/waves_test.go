package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"math/rand/v2"

	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/query"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

var awkwardPlaces = map[string]api.Point{
	"Milan": Centre, "the date line": {Lat: -16.8, Lng: 179.999}, "Svalbard": {Lat: 78.2, Lng: 15.6},
	"the South Pole": {Lat: -89.999, Lng: -60}, "the equator": {Lat: 0, Lng: 32.5},
}

func TestARingEndsAtItsEdgeAnywhereOnEarth(t *testing.T) {
	s := begin(t)
	s.policy(Object{"rings_m": []int{3000}, "offers_per_wave": 100})
	carla := s.customer("carla")
	var people []person
	for _, name := range []string{"in0", "in1", "in2", "out0", "out1", "out2"} {
		people = append(people, s.plumber(name, 0))
	}
	for name, place := range awkwardPlaces {
		for i, p := range people {
			s.move(p, place.Offset([]float64{2999.5, 3000.5}[i/3], float64(90*(i%3))))
		}
		id := s.raiseAs(carla, leakAt(place))
		Equal(s, name, s.asked(id), "in0 in1 in2")
		s.cancel(id)
	}
}

// Each professional's beacon is left up to 700 m from where they are, and the waves are checked
// against the distances that they were placed at.
func TestWavesChooseTheTrulyNearestWhateverTheIndexHolds(t *testing.T) {
	const crowd, perWave = 120, 7
	s := begin(t)
	s.policy(Object{"rings_m": []int{2500}, "offers_per_wave": perWave})
	carla := s.customer("carla")
	s.Exec(`INSERT INTO accounts (subject, name, role, trades, on_duty)
		SELECT 'p' || i, 'p' || i, 'professional', '{hvac,plumbing}', true FROM generate_series(0, $1 - 1) i`, crowd)

	for name, place := range awkwardPlaces {
		dice := rand.New(rand.NewPCG(uint64(len(name)), 1))
		metres := map[string]float64{}
		var names []string
		var lats, lngs [2][]float64
		for i := range crowd {
			who := fmt.Sprint("p", i)
			names, metres[who] = append(names, who), 3000*dice.Float64()
			now := place.Offset(metres[who], 360*dice.Float64())
			for step, at := range []api.Point{now.Offset(700*dice.Float64(), 360*dice.Float64()), now} {
				lats[step], lngs[step] = append(lats[step], at.Lat), append(lngs[step], at.Lng)
			}
		}
		for step := range lats {
			s.Exec(`INSERT INTO positions (account_id, lat, lng)
				SELECT id, lat, lng FROM unnest($1::text[], $2::float8[], $3::float8[]) fix(name, lat, lng) JOIN accounts USING (name)
				ON CONFLICT (account_id) DO UPDATE SET lat = excluded.lat, lng = excluded.lng`, names, lats[step], lngs[step])
		}
		slices.SortFunc(names, func(a, b string) int { return cmp.Compare(metres[a], metres[b]) })

		s.Exec("DELETE FROM turns") // so that distance alone decides
		id := s.raiseAs(carla, leakAt(place))
		for waves := 1; waves <= 3; waves++ {
			got := strings.Fields(s.asked(id))
			slices.Sort(got)
			Equal(s, fmt.Sprint(name, ", wave ", waves), got, slices.Sorted(slices.Values(names[:waves*perWave])))
			s.wave(id)
		}
		s.cancel(id)
	}
}

func TestAProfessionalIsFoundAfterAMoveAndInANewTrade(t *testing.T) {
	s := begin(t)
	s.move(s.plumber("moved", 90_000), Centre)
	s.change(s.professional("retrained", Centre.Offset(100, 0), "hvac"), query.AccountChangeParams{Trades: []string{"plumbing"}})
	Equal(s, "asked", s.asked(s.raise(s.customer("carla"))), "moved retrained")
}
