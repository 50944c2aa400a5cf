package settings

import (
	"strings"
	"testing"

	"github.com/dibs-dispatch/dibs/functions/adminsettings"
	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/area"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

func TestARepairedFileHoldsWhatWasMeant(t *testing.T) {
	w := JumpingClock(t)
	// It is drawn on the next copy of the map and left open, and it turns in to go round a pond.
	saved := SaveArea(w, "Milano", PolygonOf([][2]float64{{369, 45}, {370, 45}, {370, 46}, {369.5, 46}, {369.6, 45.8}, {369.4, 45.8}, {369.5, 46}, {369, 46}}))
	var kinds []area.RepairKind
	for _, repair := range saved.Repairs {
		kinds = append(kinds, repair.Kind)
	}
	Equal(w, "repairs", kinds, []area.RepairKind{area.Closed, area.Untangled, area.Wrapped})
	Equal(w, "where it touched itself", saved.Repairs[1].Near, api.Point{Lat: 46, Lng: 9.5})
	Equal(w, "on land", areaAt(w, Centre), "Milano")
	Equal(w, "in the pond", areaAt(w, api.Point{Lat: 45.85, Lng: 9.5}), "422 outside_area")
	Equal(w, "a sound shape", SaveArea(w, "Torino", CircleOf(Turin, 1000)).Repairs, []area.Repair{})
}

func TestAPolygonAndACircleAreBothInTheArea(t *testing.T) {
	w := JumpingClock(t)
	file := Object{"shape": Object{"type": "FeatureCollection", "features": []Object{
		{"type": "Feature", "geometry": PolygonOf(Boundary(Centre, 12_000, 50))["shape"]},
		{"type": "Feature", "properties": Object{"radius": 5000}, "geometry": Object{"type": "Point", "coordinates": []float64{Turin.Lng, Turin.Lat}}},
	}}}
	SaveArea(w, "North", file)
	// The release before stored the same file without its circle.
	w.Exec("DELETE FROM area_pieces WHERE (center(bounds))[0] < 8e7")
	w.Exec("UPDATE areas SET size_m2 = size_m2 - 78e6")
	Equal(w, "as it was stored", areaAt(w, Turin), "422 outside_area")

	for range 2 {
		Equal(w, "saved again", SaveArea(w, "North", file).Version, 2)
	}
	Equal(w, "in each", []string{areaAt(w, Centre), areaAt(w, Turin.Offset(4999, 17))}, []string{"North", "North"})
	Equal(w, "beside the circle", areaAt(w, Turin.Offset(5001, 17)), "422 outside_area")
}

func TestTheLargestFileIsReadBackWhateverItsText(t *testing.T) {
	w := JumpingClock(t)
	for _, text := range []string{"<", "&", `\"`, "\u2028"} {
		note := strings.Repeat(text, (api.MaxFileBytes-200)/len(text))
		w.Admin.Want("200", "PUT "+AreaPath("Milano"),
			`{"shape": {"type": "Feature", "properties": {"note": "`+note+`"}, "geometry": {"type": "Polygon", "coordinates": [[[9,45],[10,45],[10,46],[9,45]]]}}}`)
		Equal(w, text+" is all there", len(Get[adminsettings.NamedArea](w.Admin, AreaPath("Milano")).Shape.RawMessage) > len(note), true)
	}
}
