package town

import (
	"math"
	"testing"
)

func TestAJourneyTakesTheFastestRoads(t *testing.T) {
	for _, c := range []struct {
		town             *Town
		from, to         Place
		streetM, avenueM float64
	}{
		{Grid(), Place{3800, 4000}, Place{4000, 4000}, 0, 200},
		{Grid(), Place{200, 0}, Place{200, 8000}, 0, 8400},
		{River(), Place{3800, 4000}, Place{4000, 4000}, 2000, 2200},
		{Valley(), Place{0, 800}, Place{0, 2800}, 2000, 0},
	} {
		want := secondsAt(streetKmh, c.streetM) + secondsAt(avenueKmh, c.avenueM)
		if got := c.town.Seconds(c.from, c.to); math.Abs(got-want) > 0.01 {
			t.Errorf("%s, from %v to %v: got %.1f s, want %.1f", c.town.Name, c.from, c.to, got, want)
		}
	}
}
