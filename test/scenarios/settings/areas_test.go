package settings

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

// areaAt raises an SOS, and returns its area or the refusal.
func areaAt(w *World, at api.Point) string {
	w.T.Helper()
	answer := w.Admin.Do("POST /v1/sos", CallAt(at))
	if answer.Status != 201 {
		return answer.Outcome()
	}
	return *cmp.Or(Decode[sos.SOS](w, answer).Area, new("none"))
}

func TestAnSOSIsStampedWithTheSmallestAreaThatHoldsIt(t *testing.T) {
	w := JumpingClock(t)
	Equal(w, "with no area", areaAt(w, Turin), "none")

	SaveArea(w, "Duomo", CircleOf(Centre.Offset(3000, 0), 500))
	SaveArea(w, "Lombardia", CircleOf(Centre, 60_000))
	SaveArea(w, "Milano", PolygonOf(Boundary(Centre, 12_000, 5000), Boundary(Centre, 1000, 300)))
	for want, at := range map[string]api.Point{
		"Duomo": Centre.Offset(3400, 0), "Milano": Centre.Offset(3600, 0), "Lombardia": Centre, "422 outside_area": Centre.Offset(60_100, 45),
	} {
		Equal(w, fmt.Sprint(at), areaAt(w, at), want)
	}

	w.Policy(Object{"area": Object{"lat": Centre.Lat, "lng": Centre.Lng, "radius_m": 2000}})
	Equal(w, "outside the policy's circle", areaAt(w, Centre.Offset(3400, 0)), "422 outside_area")
	w.Policy(Object{"area": Object{}})

	w.Admin.Want("204", "DELETE "+AreaPath("Lombardia"), nil)
	Equal(w, "in the hole", areaAt(w, Centre), "422 outside_area")
	SaveArea(w, "Milano", PolygonOf(Boundary(Turin, 5000, 100)))
	Equal(w, "in the old shape", areaAt(w, Centre.Offset(3600, 0)), "422 outside_area")
	Equal(w, "in the new shape", areaAt(w, Turin), "Milano")
	w.Admin.Want("204", "DELETE "+AreaPath("Milano"), nil)
	w.Admin.Want("204", "DELETE "+AreaPath("Duomo"), nil)
	Equal(w, "with none left", areaAt(w, Turin), "none")
	Equal(w, "stamps", ReportOf(w, "by=area", "area", "raised"), "Duomo 1; Lombardia 1; Milano 2; <nil> 2")
}

func TestAnAreaOfManyPartsHoldsWhatTheLibrarySaysItHolds(t *testing.T) {
	w := JumpingClock(t)
	random := rand.New(rand.NewPCG(1, 2))
	for _, centre := range []api.Point{Centre, {Lat: -33.9, Lng: -70.7}, {Lat: 0.01, Lng: -0.01}, {Lat: 78.2, Lng: 15.6}, {Lat: -16.8, Lng: 179.7}} {
		island := centre.Offset(16_000, 90)
		hole := Boundary(centre, 4000, 700)
		slices.Reverse(hole)
		shape := Object{"type": "MultiPolygon", "coordinates": [][][][2]float64{
			{Boundary(centre, 12_000, 5000), hole}, {Boundary(island, 3000, 900)}, {Boundary(centre, 1500, 40)},
		}}
		SaveArea(w, "City", Object{"shape": shape})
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
	w := JumpingClock(t)
	SaveArea(w, "Duomo", CircleOf(Centre, 200))
	w.Plumber("ada", 400)
	Equal(w, "offered", Asked(w, w.Customer("carla").Raise()), "ada")
}

func TestAnAreaIsReadBackAndListedWithASmallOutline(t *testing.T) {
	w := JumpingClock(t)
	const name = "Forlì & Cesena + 1"
	sent := PolygonOf(Boundary(Centre, 12_000, 30_000))
	SaveArea(w, name, sent)
	SaveArea(w, "Torino", CircleOf(Turin, 1000))

	dora := w.WithRole("dispatcher", "dora")
	for _, typed := range []string{name, "FORLÌ & CESENA + 1", " Forli\u0300  & Cesena + 1 "} {
		got := Get[adminsettings.NamedArea](dora, AreaPath(typed))
		var shape struct{ Coordinates [][][2]float64 }
		w.Must(json.Unmarshal(got.Shape.RawMessage, &shape))
		Equal(w, typed, got.Name, name)
		Equal(w, "the shape is as it was sent", slices.Equal(shape.Coordinates[0], Boundary(Centre, 12_000, 30_000)), true)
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

	dora.Want("404 not_found", "GET "+AreaPath("Roma"), nil)
	w.Admin.Want("404 not_found", "DELETE "+AreaPath("Roma"), nil)
	for _, bad := range []string{" ", "a\x00b", "\xff", strings.Repeat("a", 101)} {
		w.Admin.Want("422 invalid", "PUT "+AreaPath(bad), CircleOf(Turin, 1000))
	}
}

func TestABrokenShapeLeavesTheAreaAsItWas(t *testing.T) {
	w := JumpingClock(t)
	ring := Boundary(Centre, 12_000, 5000)
	SaveArea(w, "Milano", PolygonOf(ring))
	slices.Reverse(ring[2000:3000])
	refusal := Decode[api.Problem](w, w.Admin.Want("422 invalid", "PUT "+AreaPath("Milano"), PolygonOf(ring))).Errors[0]
	if refusal.Field != "shape" || !strings.Contains(refusal.Message, "crosses or touches itself at [9.") {
		t.Errorf("got %+v", refusal)
	}
	w.Admin.Want("413 too_large", "PUT "+AreaPath("Milano"), PolygonOf(Boundary(Centre, 12_000, 50_000)))
	Equal(w, "version", Get[adminsettings.NamedArea](w.Admin, AreaPath("Milano")).Version, 1)
	Equal(w, "area", areaAt(w, Centre), "Milano")
}

func TestTheAuditLogKeepsOnlyTheNameAndSizeOfAnArea(t *testing.T) {
	w := JumpingClock(t)
	for _, radiusM := range []float64{1000, 1000, 2000} {
		SaveArea(w, "Torino", CircleOf(Turin, radiusM))
	}
	for range 2 {
		w.Admin.Want("204", "DELETE "+AreaPath("torino"), nil)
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
	w := JumpingClock(t)
	first, second := w.Admin, w.SecondAdmin("second")
	put := func(p Person, outcome string, radiusM float64, version int) {
		t.Helper()
		p.Want(outcome, "PUT "+AreaPath("Torino"), With(CircleOf(Turin, radiusM), "version", version))
	}
	remove := func(p Person, outcome string, version int) {
		t.Helper()
		p.Want(outcome, fmt.Sprint("DELETE ", AreaPath("Torino"), "?version=", version), nil)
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
	Equal(w, "size", Get[adminsettings.NamedArea](first, AreaPath("Torino")).SizeKM2, 12.566)

	remove(first, "204", 2)
	remove(first, "204", 2) // a repeat
	remove(second, "409 changed", 2)
	put(second, "409 changed", 3000, 2)
	// Made again, it repeats no version that someone may still be looking at.
	again := SaveArea(w, "TORINO", CircleOf(Turin, 500))
	Equal(w, "its version", again.Version, 4)
	put(second, "409 changed", 3000, 1)
}

func TestRaceTwoAdminsOnOneViewOfAnAreaNeverBothSucceed(t *testing.T) {
	w := JumpingClock(t)
	second := w.SecondAdmin("second")
	put := func(p Person, radiusM float64, version int) Step {
		return p.Step("PUT "+AreaPath("Torino"), With(CircleOf(Turin, radiusM), "version", version))
	}
	Equal(w, "both make it", w.Cross(put(w.Admin, 1000, 0), put(second, 2000, 0)), []string{"200", "409 changed"})
	Equal(w, "both change it", w.Cross(put(w.Admin, 3000, 1), put(second, 4000, 1)), []string{"200", "409 changed"})
	Equal(w, "one deletes it", w.Cross(put(w.Admin, 5000, 2), second.Step("DELETE "+AreaPath("Torino")+"?version=2", nil)), []string{"200", "409 changed"})
	Equal(w, "size", Get[adminsettings.NamedArea](second, AreaPath("Torino")).SizeKM2, 78.54)

	demote := w.Admin.Step("PATCH "+second.Path(), Object{"role": "dispatcher"})
	Equal(w, "one is demoted meanwhile", w.Cross(demote, put(second, 6000, 3)), []string{"200", "403 forbidden"})
}

func TestANewShapeLeavesNothingOfTheOld(t *testing.T) {
	w := JumpingClock(t)
	SaveArea(w, "Milano", PolygonOf(Boundary(Centre, 12_000, 500)))
	SaveArea(w, "Milano", PolygonOf(Boundary(Centre, 12_000, 500), Boundary(Centre, 1000, 50)))
	Equal(w, "in the new hole", areaAt(w, Centre), "422 outside_area")
}

func TestAFilterTakesAnAreasNameAsItWasTypedToSaveIt(t *testing.T) {
	w := JumpingClock(t)
	const typed = "San  Donato\u200b"
	SaveArea(w, typed, CircleOf(Centre, 1000))
	w.Customer("carla").Raise()
	filter := "?area=" + url.QueryEscape(typed)
	Equal(w, "listed", len(List[sos.SOS](w.Admin, "/v1/admin/sos"+filter)), 1)
	Equal(w, "on the board", len(Get[struct{ Open []sos.SOS }](w.Admin, "/v1/admin/board"+filter).Open), 1)
}
