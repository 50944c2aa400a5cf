package area

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"sort"

	"github.com/peterstace/simplefeatures/geom"
)

// geoJSON is any GeoJSON object. The library's own types refuse a feature with no geometry, and parts that
// share a border, as a city's districts do.
type geoJSON struct {
	Type        string          `json:"type"`
	Coordinates json.RawMessage `json:"coordinates"`
	Geometry    *geoJSON        `json:"geometry,omitempty"`
	Geometries  []geoJSON       `json:"geometries,omitempty"`
	Features    []geoJSON       `json:"features,omitempty"`
}

// readPolygons returns at least one polygon, each of which is valid.
func readPolygons(root geoJSON) ([]geom.Polygon, error) {
	polygons, err := root.polygons()
	if err != nil {
		return nil, err
	}
	if len(polygons) == 0 {
		return nil, errors.New("has no Polygon or MultiPolygon: points and lines enclose nothing")
	}
	left := maxEffort
	for i, polygon := range polygons {
		if err := checkPolygon(polygon, &left); err != nil {
			return nil, fmt.Errorf("polygon %d of %d: %w", i+1, len(polygons), err)
		}
	}
	return polygons, nil
}

func (g geoJSON) polygons() (polygons []geom.Polygon, err error) {
	switch g.Type {
	case "Feature", "FeatureCollection", "GeometryCollection":
		members := slices.Concat(g.Features, g.Geometries)
		if g.Geometry != nil {
			members = append(members, *g.Geometry)
		}
		for _, member := range members {
			more, err := member.polygons()
			if err != nil {
				return nil, err
			}
			polygons = append(polygons, more...)
		}
		return polygons, nil
	case "Point", "MultiPoint", "LineString", "MultiLineString", "Polygon", "MultiPolygon":
		return g.ownPolygons()
	}
	return nil, errNoShape
}

// ownPolygons passes over markers and routes, which map tools save beside a boundary.
func (g geoJSON) ownPolygons() (polygons []geom.Polygon, err error) {
	text, _ := json.Marshal(geoJSON{Type: g.Type, Coordinates: g.Coordinates}) // it came from JSON
	geometry, err := geom.UnmarshalGeoJSON(text, geom.NoValidate{})
	if err != nil || bytes.Contains(text, []byte("null")) { // a null would be read as 0
		return nil, fmt.Errorf("has a %s whose coordinates are missing, are not nested as GeoJSON says, or are not pairs of numbers", g.Type)
	}
	for _, part := range geometry.Force2D().Dump() {
		if line, isLine := part.AsLineString(); isLine && line.IsClosed() {
			return nil, errors.New("has a closed LineString, which may be meant as a boundary: save it as a Polygon, or remove it")
		}
		if polygon, isPolygon := part.AsPolygon(); isPolygon && !polygon.IsEmpty() {
			polygons = append(polygons, polygon)
		}
	}
	return polygons, nil
}

func checkPolygon(polygon geom.Polygon, left *effort) error {
	if err := left.spendOnChecking(polygon); err != nil {
		return err
	}
	for i, ring := range polygon.DumpRings() {
		if err := checkRing(ring); err != nil && i == 0 {
			return fmt.Errorf("its boundary %w", err)
		} else if err != nil {
			return fmt.Errorf("its hole %d %w", i, err)
		}
	}
	if err := polygon.Validate(); err != nil {
		return fmt.Errorf("each hole must lie inside the boundary, apart from the others, and a further part needs a MultiPolygon: %w", err)
	}
	return nil
}

func checkRing(ring geom.LineString) error {
	points := ring.Coordinates()
	for i := range points.Length() {
		p := points.GetXY(i)
		if math.Abs(p.X) > 180 || math.Abs(p.Y) > 90 {
			return fmt.Errorf("has the point %s, which is out of range: coordinates must be [longitude, latitude] in degrees (WGS 84)", show(p))
		}
		if step := math.Abs(p.X - points.GetXY(max(i-1, 0)).X); step > 180 && step < 360 {
			return fmt.Errorf("seems to cross the date line on its way to %s: cut it in two at longitude 180", show(p))
		}
	}
	switch {
	case points.Length() < 4 || ring.Validate() != nil:
		return errors.New("has too few points: it needs three corners, and then the first again")
	case !ring.IsClosed():
		return errors.New("is not closed: its last point must be its first")
	case !ring.IsSimple():
		// The library does not say where, so this looks for the shortest start of the ring that is at fault.
		last := sort.Search(points.Length()-1, func(i int) bool { return !geom.NewLineString(points.Slice(0, i+1)).IsSimple() })
		return fmt.Errorf("crosses or touches itself between %s and %s", show(points.GetXY(last-1)), show(points.GetXY(last)))
	}
	return nil
}

func show(p geom.XY) string { return fmt.Sprintf("[%.10g, %.10g]", p.X, p.Y) }
