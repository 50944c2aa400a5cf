package area

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
)

const (
	square    = `[[9,45],[10,45],[10,46],[9,46],[9,45]]`
	clockwise = `[[9,45],[9,46],[10,46],[10,45],[9,45]]`
	eastward  = `[[10,45],[11,45],[11,46],[10,46],[10,45]]`
	hole      = `[[9.25,45.25],[9.75,45.25],[9.75,45.75],[9.25,45.75],[9.25,45.25]]`

	// A degree each way at this latitude.
	squareKM2 = 8666
)

func polygon(rings ...string) string {
	return `{"type": "Polygon", "coordinates": [` + strings.Join(rings, ",") + `]}`
}

func feature(geometry string) string {
	return `{"type": "Feature", "id": 7, "properties": {"name": "x", "type": 3}, "geometry": ` + geometry + `}`
}

func collection(features ...string) string {
	return `{"type": "FeatureCollection", "crs": {"type": "name"}, "bbox": [9,45,10,46], "features": [` + strings.Join(features, ",") + `]}`
}

func circle(lng, lat float64, properties string) string {
	return fmt.Sprintf(`{"type": "Feature", "properties": %s, "geometry": {"type": "Point", "coordinates": [%g,%g]}}`, properties, lng, lat)
}

func inCRS(crs string) string {
	return `{"type": "Polygon", "crs": ` + crs + `, "coordinates": [` + square + `]}`
}

func named(crs string) string { return `{"type": "name", "properties": {"name": "` + crs + `"}}` }

var goodShapes = map[string]struct {
	sent string
	km2  float64
}{
	"a polygon":                {polygon(square), squareKM2},
	"wound clockwise":          {polygon(clockwise), squareKM2},
	"with heights":             {polygon(`[[9,45,120],[10,45,0],[10,46,-3],[9,46,7],[9,45,120]]`), squareKM2},
	"with a point twice":       {polygon(`[[9,45],[10,45],[10,45],[10,46],[9,46],[9,45]]`), squareKM2},
	"with a hole":              {polygon(square, hole), squareKM2 * 0.75},
	"in a feature":             {feature(polygon(square)), squareKM2},
	"parts with a border":      {`{"type": "MultiPolygon", "coordinates": [[` + square + `],[` + eastward + `]]}`, 2 * squareKM2},
	"a part inside another":    {collection(feature(polygon(square)), feature(polygon(hole))), squareKM2},
	"several features":         {collection(feature(polygon(square)), feature(polygon(eastward))), 2 * squareKM2},
	"beside a town's mark":     {collection(feature(`{"type": "Point", "coordinates": [9.2,45.5]}`), feature("null"), feature(polygon(square))), squareKM2},
	"a collection":             {`{"type": "GeometryCollection", "geometries": [` + polygon(square) + `]}`, squareKM2},
	"up to the date line":      {polygon(`[[179,45],[180,45],[180,46],[179,46],[179,45]]`), squareKM2},
	"the whole map":            {polygon(`[[-180,-90],[180,-90],[180,90],[-180,90],[-180,-90]]`), 510_066_000},
	"a circle":                 {`{"lat": 45.5, "lng": 9.2, "radius_m": 10000}`, 314.16},
	"a point with a radius":    {circle(9.2, 45.5, `{"radius": 10000}`), 314.16},
	"a radius in the point":    {`{"type": "Point", "coordinates": [9.2,45.5], "radius": "10000", "radius_units": "m"}`, 314.16},
	"a polygon and a circle":   {collection(feature(polygon(square)), circle(12, 45, `{"radius_m": 10000}`)), squareKM2 + 314.16},
	"circles at the date line": {collection(circle(179.99, 45, `{"radius": 10000}`), circle(12, 45, `{"radius": 10000}`)), 2 * 314.16},
	"markers with no radius":   {collection(feature(polygon(square)), circle(12, 45, `{"radius": null}`), circle(12, 45, `{"radius": 0}`), circle(12, 45, `[]`)), squareKM2},
	"a rounded date line":      {polygon(`[[179,45],[180.00000000000006,45],[180,46],[179,46],[179,45]]`), squareKM2},
	"in CRS84":                 {inCRS(named("urn:ogc:def:crs:OGC:1.3:CRS84")), squareKM2},
	"in EPSG:4326":             {inCRS(named("urn:ogc:def:crs:EPSG:6.6:4326")), squareKM2},
	"in NAD83":                 {inCRS(named("http://www.opengis.net/def/crs/EPSG/0/4269")), squareKM2},
	"with a bare code":         {inCRS(`{"type": "EPSG", "properties": {"code": 4326}}`), squareKM2},
	"with a null crs":          {inCRS(`null`), squareKM2},
	"the widest circle":        {`{"lat": 45.5, "lng": 9.2, "radius_m": 20100000}`, 510_066_000},
}

func TestAShapeIsReadAsMapToolsSaveIt(t *testing.T) {
	for name, test := range goodShapes {
		shape, err := Read(json.RawMessage(test.sent))
		if err != nil || math.Abs(shape.SizeM2/1e6/test.km2-1) > 0.001 || shape.Repairs != nil {
			t.Errorf("%s: got %.0f km², %v and %v, want %.0f", name, shape.SizeM2/1e6, shape.Repairs, err, test.km2)
		}
	}
}

var brokenShapes = map[string]string{
	`{}`:                                    "must be {lat, lng, radius_m}, or GeoJSON",
	`{"lat": 45, "lng": 9}`:                 "must be {lat, lng, radius_m}",
	`{"lat": 45, "lng": 9, "radius": 5}`:    "must be {lat, lng, radius_m}",
	`{"lat": 95, "lng": 9, "radius_m": 5}`:  "lat from -90 to 90",
	`{"lat": 0, "lng": 0, "radius_m": 5}`:   "failed GPS fix",
	`{"lat": 45, "lng": 9, "radius_m": -5}`: "radius_m from 1",
	`{"type": "Topology", "arcs": []}`:      "or GeoJSON",

	feature(`{"type": "polygon"}`): `of the type "polygon"`,
	collection():                   "has no Polygon",
	feature(`{"type": "Point", "coordinates": [9,45]}`):     "has no Polygon",
	`{"type": "LineString", "coordinates": ` + square + `}`: "save it as a Polygon",
	`{"type": "Polygon"}`:                                               "coordinates are missing",
	`{"type": "Polygon", "coordinates": ` + square + `}`:                "not nested as GeoJSON says",
	polygon(`[[9,45],[10,null],[10,46],[9,45]]`):                        "not pairs of numbers",
	polygon(`[["9","45"],["10","45"],["10","46"],["9","45"]]`):          "not pairs of numbers",
	polygon(`[[9,45],[10,45],[9,45]]`):                                  "too few points",
	polygon(`[[9,45],[10,46],[10,45],[9,46],[9,45]]`):                   "crosses or touches itself at [9.5, 45.5]",
	polygon(`[[9,45],[10,45],[11,45],[9,45]]`):                          "all of them in a line",
	polygon(`[[514000,5034000],[515000,5034000],[515000,5035000]]`):     "[514000, 5034000], which is out of range",
	polygon(`[[35.6,139.6],[35.7,139.6],[35.7,139.7],[35.6,139.6]]`):    "must be [longitude, latitude]",
	polygon(`[[179,-17],[-179,-17],[-179,-16],[179,-16],[179,-17]]`):    "date line",
	polygon(hole, square):                                               "each hole must lie inside the boundary",
	polygon(square, `[[12,45],[13,45],[13,46],[12,45]]`):                "a further part needs a MultiPolygon",
	collection(feature(polygon(square)), feature(polygon(`[[9,95]]`))):  "polygon 2 of 2",
	polygon(`[[9,45]]`, square):                                         "its boundary has too few points",
	polygon(`[[-200,45],[-50,45],[100,45],[200,45],[100,46],[-50,46]]`): "more than once round the earth",

	polygon(`[[179,10],[180,10],[-180,10],[-179,10],[-179,11],[-180,11],[180,11],[179,11],[179,10]]`): "date line",

	inCRS(named("urn:ogc:def:crs:EPSG::4806")):                    `has the crs "urn:ogc:def:crs:EPSG::4806"`,
	feature(inCRS(`"EPSG:4230"`)):                                 "EPSG:4230",
	inCRS(named("WGS 84 / UTM zone 32N")):                         "UTM zone 32N",
	inCRS(named("ESRI:104326")):                                   "ESRI:104326",
	inCRS(`{"type": "link", "properties": {"href": "city.prj"}}`): "city.prj",

	circle(9, 45, `{"radius": "5 km"}`):                                         "not a number of metres",
	circle(9, 45, `{"radius": 5, "units": "miles"}`):                            "not a number of metres",
	circle(9, 45, `{"radius": -5}`):                                             "a radius from 1",
	circle(9, 45, `{"radius": "NaN"}`):                                          "a radius from 1",
	collection(feature(polygon(square)), circle(9, 89, `{"radius": 500000}`)):   "holds a pole",
	collection(slices.Repeat([]string{circle(9, 45, `{"radius": 5}`)}, 101)...): "more than 100",
}

func TestABrokenShapeIsToldWhatIsWrongWithIt(t *testing.T) {
	for sent, want := range brokenShapes {
		if _, err := Read(json.RawMessage(sent)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", sent, err, want)
		}
	}
}

// coast winds around a point with so many corners.
func coast(lng, lat, radius float64, corners int) string {
	var points []string
	for i := range corners + 1 {
		angle := 2 * math.Pi * float64(i%corners) / float64(corners)
		r := radius * (1 + 0.2*math.Sin(5*angle) + 0.02*math.Sin(301*angle))
		points = append(points, fmt.Sprintf("[%.7f,%.7f]", lng+r*math.Cos(angle), lat+r*math.Sin(angle)))
	}
	return "[" + strings.Join(points, ",") + "]"
}

func TestAnOutlineHasFewPointsAndNearlyTheSameSize(t *testing.T) {
	var islands, districts []string
	for i := range 400 {
		islands = append(islands, feature(polygon(coast(12+float64(i%20)/10, 45+float64(i/20)/10, 0.001, 20))))
		districts = append(districts, feature(polygon(fmt.Sprintf("[[%[1]d,%[2]d],[%[3]d,%[2]d],[%[3]d,%[4]d],[%[1]d,%[4]d],[%[1]d,%[2]d]]", i%20, i/20, i%20+1, i/20+1))))
	}
	city := polygon(coast(9, 45, 0.2, 8000), coast(9, 45, 0.05, 3000))
	for name, sent := range map[string]string{
		"a city": city, "a city with islands": collection(append(islands, feature(city))...), "many districts": collection(districts...),
	} {
		shape, err := Read(json.RawMessage(sent))
		if err != nil {
			t.Fatal(err)
		}
		points, size := shape.Outline.DumpCoordinates().Length(), shape.Outline.Area(withEqualArea)
		if points > MaxOutlinePoints || math.Abs(size/shape.SizeM2-1) > 0.05 {
			t.Errorf("%s: the outline has %d points and %.0f m², and the shape %.0f m²", name, points, size, shape.SizeM2)
		}
		for _, piece := range shape.Pieces {
			if piece.points() > 4*pointsPerPiece {
				t.Errorf("%s: a piece has %d points, which every raise in it would read", name, piece.points())
			}
		}
	}
}

func TestTooManyIslandsToDrawAreOutlinedByABox(t *testing.T) {
	var islands []string
	for i := range 600 {
		islands = append(islands, feature(polygon(coast(12+float64(i%30)/10, 45+float64(i/30)/10, 0.001+float64(i)/1e6, 20))))
	}
	shape, err := Read(json.RawMessage(collection(islands...)))
	if err != nil || shape.Outline.Area(withEqualArea) < shape.SizeM2 {
		t.Errorf("got %v and %v", shape.Outline.AsText(), err)
	}
}

// Whatever is sent is refused in words, or gives what Postgres and a map can take.
func FuzzRead(f *testing.F) {
	for _, test := range goodShapes {
		f.Add(test.sent)
	}
	for _, test := range faultyShapes {
		f.Add(test.sent)
	}
	for sent := range brokenShapes {
		f.Add(sent)
	}
	f.Fuzz(func(t *testing.T, sent string) {
		shape, err := Read(json.RawMessage(sent))
		if err != nil {
			return
		}
		if _, err := json.Marshal(shape); err != nil || shape.Outline.DumpCoordinates().Length() > MaxOutlinePoints {
			t.Errorf("got %+v and %v", shape, err)
		}
	})
}
