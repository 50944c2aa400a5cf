package test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/peterstace/simplefeatures/geom"

	"github.com/dibs-dispatch/dibs/functions/adminsettings"
	"github.com/dibs-dispatch/dibs/shared/account"
	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/sos"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

var turin = api.Point{Lat: 45.0703, Lng: 7.6869}

func areaPath(name string) string { return "/v1/admin/areas/" + url.PathEscape(name) }

func circleOf(centre api.Point, radiusM float64) Object {
	return Object{"shape": Object{"lat": centre.Lat, "lng": centre.Lng, "radius_m": radiusM}}
}

func polygonOf(rings ...[][2]float64) Object {
	return Object{"shape": Object{"type": "Polygon", "coordinates": rings}}
}

// boundary winds around a centre, between a half and the whole of radiusM away.
func boundary(centre api.Point, radiusM float64, corners int) (ring [][2]float64) {
	random := rand.New(rand.NewPCG(uint64(corners), 0))
	for i := range corners {
		turn := float64(i) / float64(corners)
		at := centre.Offset(radiusM*(0.75+0.15*math.Sin(14*math.Pi*turn)+0.09*math.Sin(122*math.Pi*turn)+0.01*random.Float64()), 360*turn)
		ring = append(ring, [2]float64{math.Round(at.Lng*1e7) / 1e7, math.Round(at.Lat*1e7) / 1e7})
	}
	return append(ring, ring[0])
}

func saveArea(w *World, name string, body Object) adminsettings.NamedArea {
	w.T.Helper()
	return Decode[adminsettings.NamedArea](w, w.Admin.Want("200", "PUT "+areaPath(name), body))
}

func callAt(at api.Point) Object { return with(with(PhoneCall(), "lat", at.Lat), "lng", at.Lng) }

// areaAt raises an SOS, and returns its area or the refusal.
func areaAt(w *World, at api.Point) string {
	w.T.Helper()
	answer := w.Admin.Do("POST /v1/sos", callAt(at))
	if answer.Status != 201 {
		return answer.Outcome()
	}
	return *cmp.Or(Decode[sos.SOS](w, answer).Area, new("none"))
}

func TestAnSOSIsStampedWithTheSmallestAreaThatHoldsIt(t *testing.T) {
	w := jumpingClock(t)
	Equal(w, "with no area", areaAt(w, turin), "none")

	saveArea(w, "Duomo", circleOf(Centre.Offset(3000, 0), 500))
	saveArea(w, "Lombardia", circleOf(Centre, 60_000))
	saveArea(w, "Milano", polygonOf(boundary(Centre, 12_000, 5000), boundary(Centre, 1000, 300)))
	for want, at := range map[string]api.Point{
		"Duomo": Centre.Offset(3400, 0), "Milano": Centre.Offset(3600, 0), "Lombardia": Centre, "422 outside_area": Centre.Offset(60_100, 45),
	} {
		Equal(w, fmt.Sprint(at), areaAt(w, at), want)
	}

	w.Policy(Object{"area": Object{"lat": Centre.Lat, "lng": Centre.Lng, "radius_m": 2000}})
	Equal(w, "outside the policy's circle", areaAt(w, Centre.Offset(3400, 0)), "422 outside_area")
	w.Policy(Object{"area": Object{}})

	w.Admin.Want("204", "DELETE "+areaPath("Lombardia"), nil)
	Equal(w, "in the hole", areaAt(w, Centre), "422 outside_area")
	saveArea(w, "Milano", polygonOf(boundary(turin, 5000, 100)))
	Equal(w, "in the old shape", areaAt(w, Centre.Offset(3600, 0)), "422 outside_area")
	Equal(w, "in the new shape", areaAt(w, turin), "Milano")
	w.Admin.Want("204", "DELETE "+areaPath("Milano"), nil)
	w.Admin.Want("204", "DELETE "+areaPath("Duomo"), nil)
	Equal(w, "with none left", areaAt(w, turin), "none")
	Equal(w, "stamps", reportOf(w, "by=area", "area", "raised"), "Duomo 1; Lombardia 1; Milano 2; <nil> 2")
}

func TestAnAreaOfManyPartsHoldsWhatTheLibrarySaysItHolds(t *testing.T) {
	w := jumpingClock(t)
	random := rand.New(rand.NewPCG(1, 2))
	for _, centre := range []api.Point{Centre, {Lat: -33.9, Lng: -70.7}, {Lat: 0.01, Lng: -0.01}, {Lat: 78.2, Lng: 15.6}, {Lat: -16.8, Lng: 179.7}} {
		island := centre.Offset(16_000, 90)
		hole := boundary(centre, 4000, 700)
		slices.Reverse(hole)
		shape := Object{"type": "MultiPolygon", "coordinates": [][][][2]float64{
			{boundary(centre, 12_000, 5000), hole}, {boundary(island, 3000, 900)}, {boundary(centre, 1500, 40)},
		}}
		saveArea(w, "City", Object{"shape": shape})
		text, err := json.Marshal(shape)
		w.Must(err)
		whole, err := geom.UnmarshalGeoJSON(text)
		w.Must(err)

		var lats, lngs []float64
		var want []bool
		corners := whole.DumpCoordinates()
		for i := range 600 {
			at := centre.Offset(20_000*random.Float64(), 360*random.Float64())
			if corner := corners.GetXY(random.IntN(corners.Length())); i%2 == 0 {
				at = (&api.Point{Lat: corner.Y, Lng: corner.X}).Offset(5, 360*random.Float64())
			}
			lat, lng := math.Round(at.Lat*1e7)/1e7, math.Round(at.Lng*1e7)/1e7
			lats, lngs, want = append(lats, lat), append(lngs, lng), append(want, geom.Intersects(whole, geom.XY{X: lng, Y: lat}.AsPoint().AsGeometry()))
		}
		got := Value[[]bool](w, "SELECT array_agg((place_of(lat, lng)).is_served ORDER BY n) FROM unnest($1::float8[], $2::float8[]) WITH ORDINALITY p (lat, lng, n)", lats, lngs)
		for i := range want {
			Equal(w, fmt.Sprint(lats[i], ",", lngs[i], " is inside"), got[i], want[i])
		}
		if !slices.Contains(want, true) || !slices.Contains(want, false) {
			t.Error("the points were all on one side")
		}
	}
}

func TestASearchCrossesAnAreasEdge(t *testing.T) {
	w := jumpingClock(t)
	saveArea(w, "Duomo", circleOf(Centre, 200))
	w.Plumber("ada", 400)
	Equal(w, "offered", asked(w, w.Customer("carla").Raise()), "ada")
}

func TestAnAreaIsReadBackAndListedWithASmallOutline(t *testing.T) {
	w := jumpingClock(t)
	const name = "Forlì / Cesena 50% #1"
	sent := polygonOf(boundary(Centre, 12_000, 30_000))
	saveArea(w, name, sent)
	saveArea(w, "Torino", circleOf(turin, 1000))

	dora := w.WithRole("dispatcher", "dora")
	for _, typed := range []string{name, "FORLÌ / CESENA 50% #1", " Forli\u0300  / Cesena 50% #1 "} {
		got := Get[adminsettings.NamedArea](dora, areaPath(typed))
		var shape struct{ Coordinates [][][2]float64 }
		w.Must(json.Unmarshal(got.Shape.RawMessage, &shape))
		Equal(w, typed, got.Name, name)
		Equal(w, "the shape is as it was sent", slices.Equal(shape.Coordinates[0], boundary(Centre, 12_000, 30_000)), true)
	}
	first := Get[api.Page[adminsettings.ListedArea]](dora, "/v1/admin/areas?limit=1")
	listed := slices.Concat(first.Items, List[adminsettings.ListedArea](dora, "/v1/admin/areas?cursor="+*first.Next))
	Equal(w, "listed", []any{len(listed), listed[0].Name, listed[0].SizeKM2, listed[1].Name}, []any{2, "Torino", 3.142, name})
	for _, area := range listed {
		outline, err := geom.UnmarshalGeoJSON(area.Outline, geom.NoValidate{})
		w.Must(err)
		if points := outline.DumpCoordinates().Length(); points < 50 || points > 500 {
			t.Errorf("the outline of %s has %d points", area.Name, points)
		}
	}

	dora.Want("404 not_found", "GET "+areaPath("Roma"), nil)
	w.Admin.Want("404 not_found", "DELETE "+areaPath("Roma"), nil)
	for _, bad := range []string{" ", "a\x00b", "\xff", strings.Repeat("a", 101)} {
		w.Admin.Want("422 invalid", "PUT "+areaPath(bad), circleOf(turin, 1000))
	}
}

func TestABrokenShapeLeavesTheAreaAsItWas(t *testing.T) {
	w := jumpingClock(t)
	ring := boundary(Centre, 12_000, 5000)
	saveArea(w, "Milano", polygonOf(ring))
	ring[2000], ring[2100] = ring[2100], ring[2000]
	refusal := Decode[api.Problem](w, w.Admin.Want("422 invalid", "PUT "+areaPath("Milano"), polygonOf(ring))).Errors[0]
	if refusal.Field != "shape" || !strings.Contains(refusal.Message, "crosses or touches itself between [9.") {
		t.Errorf("got %+v", refusal)
	}
	w.Admin.Want("413 too_large", "PUT "+areaPath("Milano"), polygonOf(boundary(Centre, 12_000, 50_000)))
	Equal(w, "version", Get[adminsettings.NamedArea](w.Admin, areaPath("Milano")).Version, 1)
	Equal(w, "area", areaAt(w, Centre), "Milano")
}

func TestTheAuditLogKeepsOnlyTheNameAndSizeOfAnArea(t *testing.T) {
	w := jumpingClock(t)
	for _, radiusM := range []float64{1000, 1000, 2000} {
		saveArea(w, "Torino", circleOf(turin, radiusM))
	}
	for range 2 {
		w.Admin.Want("204", "DELETE "+areaPath("torino"), nil)
	}
	var got []string
	for _, entry := range slices.Backward(List[account.AuditEntry](w.Admin, "/v1/admin/audit")) {
		if entry.Action == "area" && entry.ActorID.String() == w.Admin.ID {
			got = append(got, string(entry.Before)+string(entry.After))
		}
	}
	const small, large = `{"name":"Torino","size_km2":3.142}`, `{"name":"Torino","size_km2":12.566}`
	Equal(w, "entries", got, []string{"{}" + small, small + large, large + "{}"})
}

func TestAnAreaIsChangedOnlyOnTheVersionThatWasSeen(t *testing.T) {
	w := jumpingClock(t)
	first, second := w.Admin, w.SecondAdmin("second")
	put := func(p Person, outcome string, radiusM float64, version int) {
		t.Helper()
		p.Want(outcome, "PUT "+areaPath("Torino"), with(circleOf(turin, radiusM), "version", version))
	}
	remove := func(p Person, outcome string, version int) {
		t.Helper()
		p.Want(outcome, fmt.Sprint("DELETE ", areaPath("Torino"), "?version=", version), nil)
	}
	put(first, "409 changed", 1000, 1)
	put(first, "200", 1000, 0)
	put(first, "200", 1000, 0) // a repeat
	put(first, "409 changed", 1500, 0)
	put(second, "409 changed", 1000, 0)

	put(second, "200", 2000, 1)
	put(second, "200", 2000, 1) // a repeat
	put(second, "409 changed", 3000, 1)
	put(first, "409 changed", 2000, 1)
	remove(first, "409 changed", 1)
	Equal(w, "size", Get[adminsettings.NamedArea](first, areaPath("Torino")).SizeKM2, 12.566)

	remove(first, "204", 2)
	remove(first, "204", 2) // a repeat
	remove(second, "409 changed", 2)
	put(second, "409 changed", 3000, 2)
	// Made again, it repeats no version that someone may still be looking at.
	again := saveArea(w, "TORINO", circleOf(turin, 500))
	Equal(w, "its version, and the name that its SOS have", []any{again.Version, again.Name}, []any{int32(4), "Torino"})
	put(second, "409 changed", 3000, 1)
}

func TestRaceTwoAdminsOnOneViewOfAnAreaNeverBothSucceed(t *testing.T) {
	w := jumpingClock(t)
	second := w.SecondAdmin("second")
	put := func(p Person, radiusM float64, version int) Step {
		return p.Step("PUT "+areaPath("Torino"), with(circleOf(turin, radiusM), "version", version))
	}
	Equal(w, "both make it", w.Cross(put(w.Admin, 1000, 0), put(second, 2000, 0)), []string{"200", "409 changed"})
	Equal(w, "both change it", w.Cross(put(w.Admin, 3000, 1), put(second, 4000, 1)), []string{"200", "409 changed"})
	Equal(w, "one deletes it", w.Cross(put(w.Admin, 5000, 2), second.Step("DELETE "+areaPath("Torino")+"?version=2", nil)), []string{"200", "409 changed"})
	Equal(w, "size", Get[adminsettings.NamedArea](second, areaPath("Torino")).SizeKM2, 78.54)

	demote := w.Admin.Step("PATCH "+second.Path(), Object{"role": "dispatcher"})
	Equal(w, "one is demoted meanwhile", w.Cross(demote, put(second, 6000, 3)), []string{"200", "403 forbidden"})
}

func TestANewShapeLeavesNothingOfTheOld(t *testing.T) {
	w := jumpingClock(t)
	saveArea(w, "Milano", polygonOf(boundary(Centre, 12_000, 500)))
	saveArea(w, "Milano", polygonOf(boundary(Centre, 12_000, 500), boundary(Centre, 1000, 50)))
	Equal(w, "in the new hole", areaAt(w, Centre), "422 outside_area")
}

func TestAFilterTakesAnAreasNameAsItWasTypedToSaveIt(t *testing.T) {
	w := jumpingClock(t)
	const typed = "San  Donato\u200b"
	saveArea(w, typed, circleOf(Centre, 1000))
	w.Customer("carla").Raise()
	filter := "?area=" + url.QueryEscape(typed)
	Equal(w, "listed", len(List[sos.SOS](w.Admin, "/v1/admin/sos"+filter)), 1)
	Equal(w, "on the board", len(Get[struct{ Open []sos.SOS }](w.Admin, "/v1/admin/board"+filter).Open), 1)
}
