package settings

import (
	"net/url"
	"testing"

	"github.com/dibs-dispatch/dibs/functions/adminsettings"
	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/sos"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

func byFullName(name string) string { return AreaPath("-") + "?full_name=" + url.QueryEscape(name) }

var namesThatFitNoPath = []string{"Bolzano/Bozen", "Where?", "Zone #1", "50%", "a%2Fb", ".."}

func TestANewAreasNameMustFitAPath(t *testing.T) {
	w := JumpingClock(t)
	for _, name := range namesThatFitNoPath {
		refusal := Decode[api.Problem](w, w.Admin.Want("422 invalid", "PUT "+byFullName(name), CircleOf(Turin, 1000)))
		Equal(w, name, refusal.Errors[0].Field, "name")
	}
	for name, outcome := range map[string]string{"Zone #1": "422 invalid", "50%": "422 invalid", "Bolzano/Bozen": "404", "/Bozen": "404", "x/../Bozen": "404"} {
		answer, err := w.Admin.Client.Do(t.Context(), "PUT "+AreaPath(name), CircleOf(Turin, 1000)) // the gateway's 404 is of no route
		w.Must(err)
		Equal(w, name, answer.Outcome(), outcome)
	}
	w.Admin.Want("422 invalid", "PUT "+AreaPath("Torino")+"?full_name=Milano", CircleOf(Turin, 1000))
	Equal(w, "areas", len(List[adminsettings.ListedArea](w.Admin, "/v1/admin/areas")), 0)

	Equal(w, "the gateway cuts a path at an escaped ?", SaveArea(w, "Where? Here", CircleOf(Turin, 1000)).Name, "Where")
}

func TestAStoredAreaWhoseNameFitsNoPathIsReadChangedAndDeleted(t *testing.T) {
	w := JumpingClock(t)
	for _, name := range namesThatFitNoPath {
		SaveArea(w, "Torino", CircleOf(Turin, 1000))
		w.Exec("UPDATE areas SET name = $1 WHERE name = 'Torino'", name)
		w.Admin.Want("200", "PUT "+byFullName(name), CircleOf(Turin, 2000))
		got := Get[adminsettings.NamedArea](w.Admin, byFullName(name))
		Equal(w, name, []any{got.Name, got.SizeKM2, areaAt(w, Turin)}, []any{name, 12.566, name})
		w.Admin.Want("204", "DELETE "+byFullName(name)+"&version=2", nil)
		w.Admin.Want("422 invalid", "PUT "+byFullName(name), CircleOf(Turin, 1000))
	}
}

func TestAnAreaThatIsMadeAgainIsSpeltAsTypedAndKeepsItsSOS(t *testing.T) {
	w := JumpingClock(t)
	for _, name := range []string{"TOrino", "torino", "TOrino", "Torino"} {
		w.Admin.Do("DELETE "+AreaPath(name), nil)
		Equal(w, "made", SaveArea(w, name, CircleOf(Turin, 1000)).Name, name)
		Equal(w, "stamped", areaAt(w, Turin), name)
	}
	Equal(w, "redrawn", SaveArea(w, "TORINO", CircleOf(Turin, 2000)).Name, "Torino")
	Equal(w, "listed", len(List[sos.SOS](w.Admin, "/v1/admin/sos?area=Torino")), 4)
	Equal(w, "on the board", len(Get[struct{ Open []sos.SOS }](w.Admin, "/v1/admin/board?area=Torino").Open), 4)
	Equal(w, "reported", ReportOf(w, "by=area", "area", "raised"), "Torino 4")
}
