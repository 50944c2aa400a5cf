package area

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/peterstace/simplefeatures/geom"
)

func multiPolygon(polygons ...string) string {
	return `{"type": "MultiPolygon", "coordinates": [[` + strings.Join(polygons, "],[") + `]]}`
}

// twisted is the square with a loop of this width beyond its north-east corner, which turns the wrong way.
func twisted(width float64) string {
	return polygon(fmt.Sprintf(`[[9,45],[10,45],[10,%[2]g],[%[1]g,%[2]g],[%[1]g,46],[9,46],[9,45]]`, 10+width, 46+width))
}

var faultyShapes = map[string]struct {
	sent    string
	squares float64
	repairs string
}{
	"left open":              {polygon(`[[9,45],[10,45],[10,46],[9,46]]`), 1, "closed 1 at 9,45"},
	"with an open hole":      {polygon(square, `[[9.25,45.25],[9.75,45.25],[9.75,45.75],[9.25,45.75]]`), 0.75, "closed 1 at 9.25,45.25"},
	"with a spike":           {polygon(`[[9,45],[10,45],[10,46],[10.5,46.5],[10,46],[9,46],[9,45]]`), 1, "untangled 1 at 10,46"},
	"starting on a spike":    {polygon(`[[10.5,46.5],[10,46],[9,46],[9,45],[10,45],[10,46],[10.5,46.5]]`), 1, "untangled 1 at 10,46"},
	"past a corner and back": {polygon(`[[9,45],[10.5,45],[10,45],[10,46],[9,46],[9,45]]`), 1, "untangled 1 at 10,45"},
	"back along a slant":     {polygon(`[[9,45],[10,45],[10,46],[10.3,46.9],[10.1,46.3],[10,46],[9,46],[9,45]]`), 1, "untangled 1 at 10.1,46.3"},
	"turning in round a lake": {
		polygon(`[[9,45],[10,45],[10,46],[9.5,46],[9.75,45.5],[9.25,45.5],[9.5,46],[9,46],[9,45]]`), 0.8753, "untangled 1 at 9.5,46",
	},
	"cut open to a lake": {
		polygon(`[[9,45],[9.25,45.25],[9.25,45.75],[9.75,45.75],[9.75,45.25],[9.25,45.25],[9,45],[10,45],[10,46],[9,46],[9,45]]`), 0.75, "untangled 1 at 9.25,45.25",
	},
	"two parts in one ring":    {polygon(`[[9,45],[10,45],[11,45],[12,45],[12,46],[11,46],[11,45],[10,45],[10,46],[9,46],[9,45]]`), 2, "untangled 1 at 11,45"},
	"with a small twist":       {twisted(0.03), 1.0009, "untangled 1 at 10,46"},
	"with slivers":             {multiPolygon(square, `[[12,45],[13,45],[12,45]]`, `[[12,45],[13,46],[14,47],[12,45]]`, `[[1,2]]`), 1, "dropped 3 at 12,45"},
	"with a flat hole":         {polygon(square, `[[9.2,45.2],[9.4,45.2],[9.2,45.2]]`), 1, "dropped 1 at 9.2,45.2"},
	"a hole along its edge":    {polygon(square, `[[9,45],[9.5,45],[9.5,46],[9,46],[9,45]]`), 0.5, "rejoined 1 at 9,45"},
	"an islet saved as a hole": {polygon(square, rectangle(11, 45.5, 0.03, 0.03)), 1.0009, "rejoined 1 at 9,45"},
	"a turn to the west":       {polygon(rectangle(-351, 45, 1, 1)), 1, "wrapped 1 at 9,45"},
	"across the date line":     {polygon(rectangle(179.5, 45, 1, 1)), 1, "wrapped 1 at 179.5,45"},
	"a circle a turn away":     {circle(369, 45, `{"radius": 10000}`), 314.16 / squareKM2, "wrapped 1 at 9,45"},
}

func TestASmallFaultIsRepairedAndTold(t *testing.T) {
	for name, test := range faultyShapes {
		shape, err := Read(json.RawMessage(test.sent))
		var repairs []string
		for _, r := range shape.Repairs {
			repairs = append(repairs, fmt.Sprintf("%s %d at %g,%g", r.Kind, r.Count, r.Near.Lng, r.Near.Lat))
			if r.Message == "" {
				t.Errorf("%s has no message", r.Kind)
			}
		}
		if squares := shape.SizeM2 / 1e6 / squareKM2; err != nil || math.Abs(squares-test.squares) > 0.0003 || strings.Join(repairs, "; ") != test.repairs {
			t.Errorf("%s: got %.4f squares, %q and %v, want %.4f and %q", name, squares, repairs, err, test.squares, test.repairs)
		}
		for _, piece := range shape.Pieces {
			if piece.low[0] < -180e7 || piece.high[0] > 180e7 {
				t.Errorf("%s: a piece lies off the map, from %v to %v", name, piece.low, piece.high)
			}
		}
	}
}

func TestRepairsTogetherMayChangeATenthOfAPercent(t *testing.T) {
	islet := feature(polygon(`[[12,45],[12.04,45.04],[12.04,45],[12,45.04],[12,45]]`))
	for name, test := range map[string]struct{ sent, want string }{
		"just over":        {twisted(0.033), "its boundary crosses or touches itself at [10, 46]. A repair would change the area by 0.109%"},
		"a crossed islet":  {collection(feature(polygon(square)), islet), ""},
		"three such":       {collection(feature(polygon(square)), islet, islet, islet), "polygon 2 of 4"},
		"drawn twice over": {polygon(`[[9,45],[10,45],[10,46],[9,45],[10,45],[10,46],[9,45]]`), "change the area by 100%"},
	} {
		if _, err := Read(json.RawMessage(test.sent)); (err == nil) != (test.want == "") || !strings.Contains(fmt.Sprint(err), test.want) {
			t.Errorf("%s: got %v, want %q", name, err, test.want)
		}
	}
}

// windings counts how often a ring goes round a point.
func windings(ring []geom.XY, p geom.XY) (n int) {
	for i, from := range ring {
		to := ring[(i+1)%len(ring)]
		switch side := to.Sub(from).Cross(p.Sub(from)); {
		case from.Y <= p.Y && p.Y < to.Y && side > 0:
			n++
		case to.Y <= p.Y && p.Y < from.Y && side < 0:
			n--
		}
	}
	return n
}

// A scribble on a coarse grid has every kind of fault: it crosses, touches and retraces itself.
func TestARepairMovesNoMoreGroundThanItCounts(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	const scribbles, samples, width = 300, 1000, 0.05
	for range scribbles {
		var ring []geom.XY
		for range 4 + random.IntN(8) {
			ring = append(ring, geom.XY{X: 9 + float64(random.IntN(6))*width/5, Y: 45 + float64(random.IntN(6))*width/5})
		}
		m := mender{left: maxEffort}
		drawn := geom.NewPolygon([]geom.LineString{ringThrough(ring)})
		parts, err := m.mend(drawn, "")
		if err != nil {
			t.Fatalf("%s: %v", drawn.AsText(), err)
		}
		if slices.ContainsFunc(parts, func(p geom.Polygon) bool { return p.Validate() != nil }) {
			t.Errorf("%s: a part is not valid", drawn.AsText())
		}
		whole, wrong := geom.NewMultiPolygon(parts).AsGeometry(), 0.0
		for range samples {
			p := geom.XY{X: 9 + width*random.Float64(), Y: 45 + width*random.Float64()}
			if geom.Intersects(whole, p.AsPoint().AsGeometry()) != (windings(ring, p) != 0) {
				wrong++
			}
		}
		sampledM2 := sizeOf(polygonsIn(geom.NewEnvelope(geom.XY{X: 9, Y: 45}, geom.XY{X: 9 + width, Y: 45 + width}).AsGeometry()))
		if counted := samples * m.changedM2 / sampledM2; wrong > 2*counted+math.Min(counted, 5) {
			t.Errorf("%s: %.0f of %d points changed sides, and the repair counted %.1f", drawn.AsText(), wrong, samples, counted)
		}
	}
}
