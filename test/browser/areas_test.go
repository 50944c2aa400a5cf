//go:build browser

package browser

import (
	"fmt"
	"math"
	"strings"
	"testing"

	. "github.com/dibs-dispatch/dibs/test/harness"
)

const lecco = `{"type": "FeatureCollection", "features": [
	{"type": "Feature", "geometry": {"type": "Point", "coordinates": [9.39, 45.85]}},
	{"type": "Feature", "geometry": {"type": "Polygon", "coordinates": [[[9.3, 45.8], [9.5, 45.78], [9.52, 45.9], [9.4, 45.96], [9.3, 45.8]]]}}]}`

func circleAtCentre(radius int) Object {
	return Object{"shape": Object{"lat": Centre.Lat, "lng": Centre.Lng, "radius_m": radius}}
}

type storedCircle struct {
	Shape struct {
		Lat, Lng float64
		Radius   int `json:"radius_m"`
	}
}

func TestAnAreaIsDrawnAsACircleOrUploaded(t *testing.T) {
	t.Parallel()
	w := New(t)
	patient(w)
	b := signedIn(w, "admin", "areas")
	b.see("No areas yet")
	b.checkLook("areas-empty")
	b.click("New area")
	b.fill(named("name"), "Milano / Nord?\r")
	b.seeBeside("name", "without / ? # or %")
	b.fill(named("name"), "Milano & Nord + 1")
	b.put(named("circle.centre"), "45.4642, 9.19")
	b.fill(named("circle.radius_m"), "12 km")
	b.count(".map-circle", 1)
	b.clickAt(".map", 0.6, 0.4)
	await[bool](b, `() => !document.querySelector('[name="circle.centre"]').value.startsWith('45.4642')`)
	b.checkLook("area-circle")
	b.click("Save area")
	b.seeIn("dialog", "an SOS that is in no area is refused")
	b.agree("Save area")
	b.click("Milano & Nord + 1")
	b.holds(named("circle.radius_m"), "12 km")
	circle := Get[storedCircle](w.Admin, AreaPath("Milano & Nord + 1")).Shape
	if circle.Lat <= Centre.Lat || circle.Lng <= Centre.Lng || math.Abs(circle.Lat-Centre.Lat) > 0.1 {
		t.Errorf("a click a little north-east of the centre gave %v", circle)
	}

	b.visit("areas/new")
	b.fill(named("name"), "Lecco")
	b.click("GeoJSON file")
	b.chooseFile("lecco.kml", "<kml/>")
	b.seeBeside("file", "is not GeoJSON")
	b.chooseFile("comma.geojson", "{\n\"type\": \"Polygon\",}")
	b.seeBeside("file", "is not valid JSON at line 2")
	b.chooseFile("crossed.geojson", `{"type": "Polygon", "coordinates": [[[9, 45], [10, 46], [10, 45], [9, 46], [9, 45]]]}`)
	b.see("From “crossed.geojson”")
	b.click("Save area")
	b.seeBeside("file", "crosses or touches itself")
	b.chooseFile("lecco.geojson", "\ufeff"+lecco)
	b.see("From “lecco.geojson”")
	b.count(".map-outline.chosen", 1)
	b.checkLook("area-file")
	b.click("Save area")
	b.count("a.row", 2)
	b.count(".map-outline", 2)
	b.checkLook("areas")
	there := Leak()
	there["lat"], there["lng"] = 45.85, 9.39
	Equal(w, "the area of an SOS there", *w.SOS(w.Customer("Carla").RaiseAs(there)).Area, "Lecco")

	b.visit("areas/new")
	b.fill(named("name"), "Como")
	b.click("GeoJSON file")
	b.chooseFile("como.geojson", `{"type": "Point", "coordinates": [9.08, 45.81], "radius_m": 5000}`)
	b.see("From “como.geojson”")
	b.click("Save area")
	b.count("a.row", 3)
}

// largeBoundary is over 1 MiB: a ring round Milan that lacks its last edge, latitude first, and a circle beside it.
func largeBoundary(crs string) string {
	// With half as many, rounding alone would make it fit, and a busy machine could not check them all in the API's time.
	const corners = 60_000
	ring := make([]string, corners)
	for i := range ring {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / corners)
		ring[i] = fmt.Sprintf("[%.15f, %.15f]", Centre.Lat+0.1*sin, Centre.Lng+0.1*cos)
	}
	return `{"type": "FeatureCollection", "crs": {"type": "name", "properties": {"name": "` + crs + `"}}, "features": [
		{"type": "Feature", "geometry": {"type": "Polygon", "coordinates": [[` + strings.Join(ring, ",") + `]]}},
		{"type": "Feature", "properties": {"radius": 5000}, "geometry": {"type": "Point", "coordinates": [45.7, 9.6]}}]}`
}

func TestALargeBoundaryIsSimplifiedTurnedAndRepairedWithAWordOfEach(t *testing.T) {
	t.Parallel()
	w := New(t)
	patient(w)
	SaveArea(w, "Duomo", circleAtCentre(1000))
	b := signedIn(w, "admin", "areas/new")
	b.fill(named("name"), "Milano")
	b.click("GeoJSON file")
	b.chooseFile("small.geojson", lecco)
	b.see("From “small.geojson”")
	Equal(w, "fetches of the simplifier so far", len(b.answered("GET .*/simplify-")), 0)

	slow := b.holdReplies("GET .*/simplify-")
	b.chooseFile("rome.geojson", largeBoundary("EPSG:4806"))
	b.see("Reading “rome.geojson”")
	b.click("Save area")
	b.seeBeside("file", "Choose a file")
	slow.end()
	b.click("Keep it as it is")
	b.click("Save area")
	b.seeBeside("file", "in the coordinate system “EPSG:4806”")

	b.chooseFile("milano.geojson", largeBoundary("EPSG:4326"))
	b.see("From “milano.geojson”", "No edge has moved by more than 0.5", "Does this file give the latitude first?")
	b.checkLook("area-latitude-first")
	b.click("Save area")
	b.seeBeside("file", "Say whether to swap")
	b.click("Swap them")
	b.see("have been swapped")
	b.count(".map-circle", 1)
	lost := b.loseReplies("PUT .*/areas/")
	b.click("Save area")
	b.see("may or may not have been done")
	lost.end()
	b.click("Save area")
	b.see("Milano is saved", "was closed with a straight edge. It is near 45.464200, 9.290000")
	b.checkLook("areas-repaired")
	for name, at := range map[string][2]float64{"Carla": {Centre.Lat + 0.09, Centre.Lng}, "Dino": {45.7, 9.6}} {
		there := Leak()
		there["lat"], there["lng"] = at[0], at[1]
		Equal(w, "the area of an SOS there", *w.SOS(w.Customer(name).RaiseAs(there)).Area, "Milano")
	}
	b.click("Duomo")
	b.holds(named("circle.radius_m"), "1 km")
	b.back()
	b.count("a.row", 2)
	b.seeNo("Milano is saved")
}

func TestABoundarysFaultIsSaidInItalian(t *testing.T) {
	t.Parallel()
	w := New(t)
	SaveArea(w, "Duomo", circleAtCentre(1000))
	b := signedIn(w, "admin", "areas/edit/Duomo")
	b.speakItalian()
	b.click("File GeoJSON")
	geometry := func(kind, coordinates string) string {
		return `{"type": "` + kind + `", "coordinates": ` + coordinates + `}`
	}
	const square = "[[9, 45], [10, 45], [10, 46], [9, 46], [9, 45]]"
	for i, c := range []struct{ file, fault string }{
		{geometry("Polygon", "[[[9, 45], [10, 46], [10, 45], [9, 46], [9, 45]]]"), "si incrocia o si tocca vicino a 45.5, 9.5"},
		{geometry("Polygon", "[[[500000, 5000000], [500100, 5000000], [500000, 5000100]]]"), "Il punto [500000, 5000000]"},
		{geometry("Polygon", "["+square+", [[11, 45], [12, 45], [12, 46], [11, 45]]]"), "Un buco è fuori"},
		{geometry("Polygon", "[[[179, 45], [-179, 45], [-179, 46], [179, 45]]]"), "cambio di data"},
		{geometry("Polygon", "[[[9, 45], [10, 45], [9, 45]]]"), "non racchiude nulla"},
		{geometry("Polygon", square), "Un Polygon del file"},
		{geometry("LineString", square), "linea chiusa"},
		{geometry("Point", "[9, 45]"), "non ha poligoni"},
		{geometry("Point", `[9, 45], "radius": "5 km"`), "il raggio in metri"},
		{geometry("Topology", "[]"), "non esiste il tipo “Topology”"},
		{`{"lat": 45}`, "non è un GeoJSON"},
	} {
		name := fmt.Sprint(i, ".geojson")
		b.chooseFile(name, c.file)
		b.see("Da “" + name + "”")
		b.click("Salva la zona")
		b.seeBeside("file", c.fault)
	}
}

func TestAnAreaThatAnotherAdminMadeOrRedrewIsNeverReplacedUnseen(t *testing.T) {
	t.Parallel()
	w := New(t)
	const milano = "/v1/admin/areas/Milano"
	bruno := w.SecondAdmin("bruno")
	bruno.Want("200", "PUT "+milano, circleAtCentre(1000))
	b := signedIn(w, "admin", "areas/new")
	b.put(named("circle.centre"), "45.1, 9.1")
	b.put(named("circle.radius_m"), "5 km")
	b.fill(named("name"), "milano\r")
	b.seeBeside("name", "already has this name")
	b.click("Areas")
	b.agree("Leave")

	b.click("Milano")
	b.fill(named("circle.radius_m"), "3 km")
	cut := b.cutRequests("GET " + milano)
	bruno.Want("200", "PUT "+milano, circleAtCentre(10_000))
	b.see("Not live")
	b.holds(named("circle.radius_m"), "3 km")
	cut.end()
	b.click("Save area")
	b.seeIn("dialog", "The area was redrawn", "Radius", "Yours: 3 km", "Theirs: 10 km")
	b.holds(named("circle.radius_m"), "3 km")
	Equal(w, "its radius until then", Get[storedCircle](w.Admin, milano).Shape.Radius, 10_000)
	b.keep("Yours: 3 km")
	b.see("The area is saved")

	b.click("Milano")
	b.holds(named("circle.radius_m"), "3 km")
	b.click("Delete")
	bruno.Want("200", "PUT "+milano, circleAtCentre(20_000))
	b.clickIn("dialog", "Delete")
	b.seeIn("dialog", "nothing was done", "The area was redrawn")
	b.holds(named("circle.radius_m"), "20 km")
	b.agree("Delete")
	b.see("No areas yet")
}

func TestAStoredAreaWhoseNameFitsNoPathIsChangedAndDeleted(t *testing.T) {
	t.Parallel()
	w := New(t)
	const name = "Bolzano/Bozen? 100%"
	SaveArea(w, "Bolzano", circleAtCentre(1000))
	w.Exec("UPDATE areas SET name = $1", name)
	b := signedIn(w, "admin", "areas")
	b.click(name)
	b.holds(named("circle.radius_m"), "1 km")
	b.fill(named("circle.radius_m"), "3 km")
	b.click("Save area")
	b.see("The area is saved")
	b.click(name)
	b.holds(named("circle.radius_m"), "3 km")
	b.click("Delete")
	b.agree("Delete")
	b.see("No areas yet")
}
