package area

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"github.com/peterstace/simplefeatures/geom"
)

// The library can make a polygon valid only through GEOS, which needs C. Its own overlay takes only valid
// polygons. So a tangled ring is first cut into loops, each of which is one, and the library joins those.

var errTooTangled = errors.New("is too tangled to repair: make it valid in a map tool, such as with Fix geometries in QGIS")

// loopsOf cuts a ring wherever it comes back to itself. at is the place where the largest loop was cut off,
// or nil if the ring needs no cut. Loops that enclose nothing are left out.
func loopsOf(ring geom.LineString, left *effort) (loops []geom.Polygon, at *geom.XY, err error) {
	points, err := withMeetings(ring, left)
	if err != nil {
		return nil, nil, err
	}
	var path []geom.XY
	placeInPath := map[geom.XY]int{}
	largest := -1.0
	for i, p := range points {
		start, isBack := placeInPath[p]
		if !isBack {
			placeInPath[p], path = len(path), append(path, p)
			continue
		}
		loop := geom.NewPolygon([]geom.LineString{ringThrough(path[start:])})
		if len(path)-start >= 3 {
			loops = append(loops, loop)
		}
		if i < len(points)-1 && loop.Area() > largest { // the last loop only closes the ring
			at, largest = &p, loop.Area()
		}
		for _, passed := range path[start+1:] {
			delete(placeInPath, passed)
		}
		path = path[:start+1]
	}
	return loops, at, nil
}

// withMeetings returns a ring's points, and among them each place where one of its edges meets another.
func withMeetings(ring geom.LineString, left *effort) ([]geom.XY, error) {
	edges := edgesOf([]geom.LineString{ring})
	meetings := map[edge][]geom.XY{}
	isAffordable := spendOnPairs(left, edges, edge.reach, func(a, b edge) int {
		touches := 0
		for _, pair := range [][2]edge{{a, b}, {b, a}} {
			for _, end := range []geom.XY{pair[1].from, pair[1].to} {
				if pair[0].passes(end) {
					meetings[pair[0]] = append(meetings[pair[0]], end)
					touches++
				}
			}
		}
		if touches > 0 || !a.crosses(b) {
			return edgePairEffort + touches*meetingEffort
		}
		crossing := a.crossing(b)
		meetings[a], meetings[b] = append(meetings[a], crossing), append(meetings[b], crossing)
		return meetingEffort + len(edges) // as in spendOnJoining
	})
	if !isAffordable {
		return nil, errTooTangled
	}
	var points []geom.XY
	for _, e := range edges {
		on := meetings[e]
		slices.SortFunc(on, func(p, q geom.XY) int { return cmp.Compare(p.Sub(e.from).Length(), q.Sub(e.from).Length()) })
		meetings[e] = slices.Compact(on) // a ring may take one edge many times
		points = append(append(points, e.from), meetings[e]...)
	}
	mergeTouching(points)
	return slices.Compact(append(points, points[0])), nil
}

// mergeTouching makes one of the points that differ only by rounding, as where three edges cross.
func mergeTouching(points []geom.XY) {
	first := map[geom.XY]geom.XY{}
	for i, p := range points {
		cell := geom.XY{X: math.Round(p.X / touching), Y: math.Round(p.Y / touching)}
		if _, isTaken := first[cell]; !isTaken {
			first[cell] = p
		}
		points[i] = first[cell]
	}
}

// byDirection parts a ring's loops into those that turn as the ring does on the whole, and the others.
func byDirection(loops []geom.Polygon) (along, against []geom.Polygon) {
	for _, loop := range loops {
		if loop.IsCCW() {
			along = append(along, loop)
		} else {
			against = append(against, loop)
		}
	}
	if sizeOf(against) > sizeOf(along) {
		return against, along
	}
	return along, against
}

// overlay takes the gaps out of the ground. The rings leave it in doubt whether a place is meant if it is
// ground twice, a gap twice, or a gap outside the ground. changedM2 is the size of those places. The first
// and the last become ground.
func overlay(ground, gaps []geom.Polygon, left *effort) (parts []geom.Polygon, changedM2 float64, err error) {
	loops := geom.NewMultiPolygon(slices.Concat(ground, gaps))
	if !left.spendOnOverlay(countPoints(loops.Dump()...)) || !left.spendOnJoining(loops) {
		return nil, 0, errTooTangled
	}
	allGround, err := union(ground, left)
	if err != nil {
		return nil, 0, errTooTangled
	}
	allGaps, err := union(gaps, left)
	if err != nil {
		return nil, 0, errTooTangled
	}
	whole, err := geom.SymmetricDifference(allGround, allGaps)
	if err != nil {
		return nil, 0, errTooTangled
	}
	parts = polygonsIn(whole)
	// These are measured flat. On the earth, a corner that is added to a long edge would change the size.
	twice := math.Abs(loops.Area() - allGround.Area() - allGaps.Area())
	outside := math.Abs(whole.Area()-allGround.Area()+allGaps.Area()) / 2
	if len(parts) == 0 {
		return nil, sizeOf(ground), nil
	}
	return parts, (twice + outside) * sizeOf(parts) / whole.Area(), nil
}

// union joins loops two at a time, since the library's UnionMany loses its way among some that overlap. The
// largest, which is mostly the whole boundary, is joined only once.
func union(loops []geom.Polygon, left *effort) (geom.Geometry, error) {
	slices.SortStableFunc(loops, func(a, b geom.Polygon) int { return cmp.Compare(countPoints(b), countPoints(a)) })
	if len(loops) == 0 {
		return geom.Geometry{}, nil
	}
	if len(loops) == 1 {
		return loops[0].AsGeometry(), nil
	}
	points, half := countPoints(loops...), len(loops)/2
	if 2*countPoints(loops[0]) > points {
		half = 1
	}
	if !left.spendOnOverlay(points) {
		return geom.Geometry{}, errTooTangled
	}
	first, err := union(loops[:half], left)
	if err != nil {
		return first, err
	}
	second, err := union(loops[half:], left)
	if err != nil {
		return second, err
	}
	return geom.Union(first, second)
}

func countPoints(polygons ...geom.Polygon) (n int) {
	for _, polygon := range polygons {
		for _, ring := range polygon.Coordinates() {
			n += ring.Length()
		}
	}
	return n
}

func sizeOf(polygons []geom.Polygon) float64 {
	return geom.NewMultiPolygon(polygons).Area(withEqualArea)
}

func sizeOfAllButLargest(loops []geom.Polygon) float64 {
	largest := slices.MaxFunc(loops, func(a, b geom.Polygon) int { return cmp.Compare(a.Area(), b.Area()) })
	return sizeOf(loops) - largest.Area(withEqualArea)
}

func polygonsIn(g geom.Geometry) (polygons []geom.Polygon) {
	for _, part := range g.Dump() {
		if polygon, isPolygon := part.AsPolygon(); isPolygon && !polygon.IsEmpty() {
			polygons = append(polygons, polygon)
		}
	}
	return polygons
}

func pointsOf(ring geom.LineString) []geom.XY {
	sequence := ring.Coordinates()
	points := make([]geom.XY, sequence.Length())
	for i := range points {
		points[i] = sequence.GetXY(i)
	}
	return points
}

// ringThrough joins the corners, and then the last to the first.
func ringThrough(corners []geom.XY) geom.LineString {
	numbers := make([]float64, 0, 2*len(corners)+2)
	for _, p := range corners {
		numbers = append(numbers, p.X, p.Y)
	}
	return geom.NewLineString(geom.NewSequence(append(numbers, numbers[:2]...), geom.DimXY))
}
