package area

import (
	"errors"

	"github.com/peterstace/simplefeatures/geom"
	"github.com/peterstace/simplefeatures/rtree"
)

// effort is how much more work the library may be given, in points that it reads. It compares rings and
// edges in pairs and cannot be stopped, so the pairs are counted first.
type effort int

const (
	// This is about a second of one core.
	maxEffort effort = 20_000_000
	// What it takes to compare two edges. A ring that is at fault has them compared many times.
	edgePairEffort = 4
	// What it takes to note where two edges meet, and to overlay one point.
	meetingEffort, overlayEffort = 50, 100
)

// spendOnChecking refuses a polygon that would take too long to validate.
func (e *effort) spendOnChecking(polygon geom.Polygon) error {
	rings := polygon.DumpRings()
	if !e.spendOnRings(rings) {
		return errors.New("has too many holes for a boundary of so many points: remove the small holes, or simplify the boundary")
	}
	if !spendOnPairs(e, edgesOf(rings), edge.box, func(_, _ edge) int { return edgePairEffort }) {
		return errors.New("is too jagged to check, with many long edges close together: simplify it")
	}
	return nil
}

// spendOnJoining reports whether the parts overlap little enough. Each place where two cross may leave a
// hole, which is then compared with all of the boundary.
func (e *effort) spendOnJoining(parts geom.MultiPolygon) bool {
	var rings []geom.LineString
	for _, part := range parts.Dump() {
		rings = append(rings, part.DumpRings()...)
	}
	edges := edgesOf(rings)
	return e.spendOnRings(rings) && spendOnPairs(e, edges, edge.box, func(a, b edge) int {
		if a.crosses(b) {
			return len(edges)
		}
		return edgePairEffort
	})
}

func (e *effort) spendOnOverlay(points int) bool {
	*e -= effort(points) * overlayEffort
	return *e >= 0
}

func (e *effort) spendOnRings(rings []geom.LineString) bool {
	return spendOnPairs(e, rings, geom.LineString.Envelope, func(a, b geom.LineString) int {
		return a.Coordinates().Length() + b.Coordinates().Length()
	})
}

// spendOnPairs pays for each two items whose boxes overlap, and reports whether there was enough.
func spendOnPairs[T any](left *effort, items []T, boxOf func(T) geom.Envelope, cost func(a, b T) int) bool {
	boxes, indexed := make([]rtree.Box, len(items)), make([]rtree.BulkItem, len(items))
	for i, item := range items {
		boxes[i], _ = boxOf(item).AsBox() // an empty ring is refused later
		indexed[i] = rtree.BulkItem{Box: boxes[i], RecordID: i}
	}
	tree := rtree.BulkLoad(indexed)
	for i := 0; i < len(items) && *left >= 0; i++ {
		_ = tree.RangeSearch(boxes[i], func(j int) error { // only this could fail it
			if i < j && *left >= 0 {
				*left -= effort(cost(items[i], items[j]))
			}
			return nil
		})
	}
	return *left >= 0
}
