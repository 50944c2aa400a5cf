package area

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/peterstace/simplefeatures/geom"

	"github.com/dibs-dispatch/dibs/shared/api"
)

// Repair is one kind of fault that a file had, and that was put right.
type Repair struct {
	Kind    RepairKind `json:"kind"`
	Message string     `json:"message" doc:"What was done, in English."`
	Count   int        `json:"count" doc:"To how many rings or parts."`
	Near    api.Point  `json:"near" doc:"Where the first of them is."`
}

// RepairKind is the stable name of a repair.
type RepairKind string

// The kinds of repair.
const (
	Closed    RepairKind = "closed"
	Dropped   RepairKind = "dropped"
	Untangled RepairKind = "untangled"
	Rejoined  RepairKind = "rejoined"
	Wrapped   RepairKind = "wrapped"
)

// RepairKinds are the values of Repair.Kind.
var RepairKinds = []RepairKind{Closed, Dropped, Untangled, Rejoined, Wrapped}

var repairMessages = map[RepairKind]string{
	Closed:    "A ring that did not end where it began was closed with a straight edge.",
	Dropped:   "A ring that encloses nothing was left out.",
	Untangled: "A ring that crossed or touched itself was redrawn so that it does not.",
	Rejoined:  "A polygon whose holes met each other or its boundary, or lay outside it, was redrawn.",
	Wrapped:   "A part that lay beyond longitude 180 was moved by whole turns of the earth.",
}

// Repairs may change so much of a shape's size. A larger fault is no slip of the pen, and its author must say what they meant.
const maxChange = 0.001

// A mender makes valid polygons of a drawing.
type mender struct {
	left    effort
	repairs []Repair
	// changedM2 is the ground on which repairs had to choose a side, and worst the polygon with most of it.
	changedM2 float64
	worst     struct {
		changedM2 float64
		fault     error
	}
}

func (m *mender) note(kind RepairKind, at geom.XY) {
	if i := slices.IndexFunc(m.repairs, func(r Repair) bool { return r.Kind == kind }); i >= 0 {
		m.repairs[i].Count++
		return
	}
	near := toMapPoint(geom.XY{X: math.Remainder(at.X, 360), Y: at.Y})
	m.repairs = append(m.repairs, Repair{kind, repairMessages[kind], 1, api.Point{Lat: float64(near[1]) / 1e7, Lng: float64(near[0]) / 1e7}})
}

// centre puts a circle's centre on the map, and checks the circle.
func (m *mender) centre(c Circle) (Circle, error) {
	if lng := math.Abs(c.Lng); lng > 180 && lng <= maxLongitude {
		m.note(Wrapped, geom.XY{X: c.Lng, Y: c.Lat})
		c.Lng = math.Remainder(c.Lng, 360)
	}
	if err := c.check("radius"); err != nil {
		return c, fmt.Errorf("has a circle that %w", err)
	}
	return c, nil
}

// polygons returns at least one polygon, each of which is valid and on the map.
func (m *mender) polygons(d drawing) (polygons []geom.Polygon, err error) {
	for i, drawn := range d.polygons {
		name := fmt.Sprintf("polygon %d of %d", i+1, len(d.polygons))
		parts, err := m.mend(drawn, name)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		polygons = append(polygons, parts...)
	}
	for _, c := range d.circles {
		if c, err = m.centre(c); err != nil {
			return nil, err
		}
		if c.holdsAPole() {
			return nil, errors.New("has a circle that holds a pole, beside other parts: make it an area of its own")
		}
		parts, err := ontoMap(c.polygon(cornersOfCircle))
		if err != nil {
			return nil, fmt.Errorf("has a circle that %w", err)
		}
		polygons = append(polygons, parts...)
	}
	switch sizeM2 := geom.NewMultiPolygon(polygons).Area(withEqualArea); {
	case len(d.polygons) == 0 && len(d.circles) == 0:
		return nil, errors.New("has no Polygon or MultiPolygon, and no Point with a radius: markers and lines enclose nothing")
	case len(polygons) == 0:
		return nil, errors.New("encloses nothing: each boundary has too few points, or all of them in a line")
	case m.changedM2 > maxChange*sizeM2:
		return nil, fmt.Errorf("%w. A repair would change the area by %.3g%%, and %g%% is the most that is made unasked", m.worst.fault, 100*m.changedM2/sizeM2, 100*maxChange)
	}
	return polygons, nil
}

// mend returns the valid polygons that a drawn one stands for.
func (m *mender) mend(drawn geom.Polygon, name string) (mended []geom.Polygon, err error) {
	rings, err := m.closedRings(drawn)
	if err != nil || len(rings) == 0 {
		return nil, err
	}
	polygon := geom.NewPolygon(rings)
	if err := m.left.spendOnChecking(polygon); err != nil {
		return nil, err
	}
	parts := []geom.Polygon{polygon}
	if invalid := polygon.Validate(); invalid != nil {
		if parts, err = m.redraw(rings, name, invalid); err != nil {
			return nil, err
		}
	}
	if isOffMap(polygon) {
		m.note(Wrapped, rings[0].Coordinates().GetXY(0))
	}
	for _, part := range parts {
		if isOffMap(part) && !m.left.spendOnWrapping(part) {
			return nil, errTooJagged
		}
		placed, err := ontoMap(part)
		if err != nil {
			return nil, err
		}
		mended = append(mended, placed...)
	}
	return mended, nil
}

// closedRings returns a polygon's boundary and then its holes, without those that have under three corners.
func (m *mender) closedRings(drawn geom.Polygon) (rings []geom.LineString, err error) {
	for i, ring := range drawn.DumpRings() {
		points := slices.Compact(pointsOf(ring))
		if len(points) == 0 && i > 0 {
			continue
		}
		if err := checkRange(points); err != nil {
			return nil, fmt.Errorf("%s %w", nameOfRing(i), err)
		}
		if ring.IsClosed() {
			points = points[:len(points)-1]
		}
		switch {
		case len(points) >= 3:
			rings = append(rings, ringThrough(points))
			if !ring.IsClosed() {
				m.note(Closed, points[0])
			}
		case i == 0 && (drawn.NumRings() > 1 || ring.IsEmpty()):
			return nil, errors.New("its boundary has too few points: it needs three corners")
		default:
			m.note(Dropped, ring.Coordinates().GetXY(0))
		}
	}
	return rings, nil
}

// redraw makes valid polygons of rings that the library has refused, and counts what that changes.
func (m *mender) redraw(rings []geom.LineString, name string, invalid error) ([]geom.Polygon, error) {
	var ground, gaps []geom.Polygon
	var fault error
	var faultM2 float64
	for i, ring := range rings {
		loops, at, err := loopsOf(ring, &m.left)
		if err != nil {
			return nil, err
		}
		if err := checkFaultyRange(ring); err != nil && at != nil {
			return nil, fmt.Errorf("%s %w", nameOfRing(i), err)
		}
		along, against := byDirection(loops)
		if i > 0 {
			along, against = against, along
		}
		ground, gaps = append(ground, along...), append(gaps, against...)
		switch {
		case len(loops) == 0:
			m.note(Dropped, ring.Coordinates().GetXY(0))
		case at != nil:
			m.note(Untangled, *at)
			if lesserM2 := sizeOfAllButLargest(loops); fault == nil || lesserM2 > faultM2 {
				fault, faultM2 = fmt.Errorf("%s crosses or touches itself at %s", nameOfRing(i), show(*at)), lesserM2
			}
		}
	}
	if fault == nil {
		fault = fmt.Errorf("each hole must lie inside the boundary, apart from the others, and a further part needs a MultiPolygon: %w", invalid)
		if len(ground)+len(gaps) == len(rings) {
			m.note(Rejoined, rings[0].Coordinates().GetXY(0))
		}
	}
	parts, changedM2, err := overlay(ground, gaps, &m.left)
	if err != nil {
		return nil, fmt.Errorf("%w, and it %w", fault, err)
	}
	if m.changedM2 += changedM2; changedM2 > m.worst.changedM2 {
		m.worst.changedM2, m.worst.fault = changedM2, fmt.Errorf("%s: %w", name, fault)
	}
	return parts, nil
}

func nameOfRing(i int) string {
	if i == 0 {
		return "its boundary"
	}
	return fmt.Sprint("its hole ", i)
}

func show(p geom.XY) string { return fmt.Sprintf("[%.10g, %.10g]", p.X, p.Y) }
