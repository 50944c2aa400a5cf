package rules

import (
	"testing"

	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/query"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

func (s store) saveCircle(name string, centre api.Point) {
	s.T.Helper()
	circle := s.json(CircleOf(centre, 20_000)["shape"])
	s.ran(s.Q.AreaSave(s.T.Context(), query.AreaSaveParams{
		Subject: admin, Name: name, MayBeNew: true, Shape: string(circle), SizeM2: 1, Around: circle, Pieces: s.json(nil), Outline: circle,
	}))
}

func TestOfTheOverridesThatMatchTheLaterWinsSettingBySetting(t *testing.T) {
	s := begin(t)
	s.saveCircle("Milano", Centre)
	s.saveCircle("Torino", Turin)
	s.policy(Object{"search_seconds": 6000, "overrides": []Object{
		{"area": "torino", "search_seconds": 1000},
		{"trade": "hvac", "search_seconds": 2000},
		{"area": "Milano", "trade": "hvac", "search_seconds": 3000},
		{"trade": "hvac", "offers_per_wave": 1},
		{"area": "Roma", "search_seconds": 4000},
	}})
	searchSeconds := func(at api.Point, trade string) int {
		id := s.raiseAs(s.customer(uuid.NewString()), query.SOSRaiseParams{Trade: trade, Lat: at.Lat, Lng: at.Lng})
		return Value[int](s, "SELECT extract(epoch FROM expires_at - now())::integer FROM sos WHERE id = $1", id)
	}
	Equal(s, "none matches", searchSeconds(Centre, "plumbing"), 6000)
	Equal(s, "by area", searchSeconds(Turin, "plumbing"), 1000)
	Equal(s, "the later of two", searchSeconds(Turin, "hvac"), 2000)
	Equal(s, "by both, though a later one sets something else", searchSeconds(Centre, "hvac"), 3000)
}

func TestAnOverrideOfAnAreaThatIsDeletedIsIgnored(t *testing.T) {
	s := begin(t)
	s.saveCircle("Milano", Centre)
	s.policy(Object{"rings_m": []int{5000}, "overrides": []Object{{"area": "Milano", "rings_m": []int{100}}}})
	s.plumber("ada", 1000)
	id := s.raise(s.customer("carla"))
	Equal(s, "while it exists", s.asked(id), "")
	s.ran(s.Q.AreaDelete(t.Context(), query.AreaDeleteParams{Subject: admin, Name: "Milano"}))
	s.wave(id)
	Equal(s, "once it is deleted", s.asked(id), "ada")
}
