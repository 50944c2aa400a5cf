package jobs

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/sos"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

func TestRaisingIsSafeToRetry(t *testing.T) {
	w := JumpingClock(t)
	w.Policy(Object{"requests_per_hour": 1})
	carla := w.Stranger("carla")
	first := Decode[sos.SOS](w, carla.Want("201", RaiseCall, Leak(), KeyHeader, "k"))
	Equal(w, "the account that it made", carla.Me().ID, first.Customer.ID)

	Equal(w, "a repeat", Decode[sos.SOS](w, carla.Want("200", RaiseCall, With(Leak(), "trade", " Plumbing"), KeyHeader, "k")).ID, first.ID)
	Equal(w, "another body", *Decode[api.Problem](w, carla.Want("422 key_reused", RaiseCall, With(Leak(), "lat", 45.5), KeyHeader, "k")).SOSID, first.ID)
	Equal(w, "another key", *Decode[api.Problem](w, carla.Want("409 already_open", RaiseCall, Leak(), KeyHeader, "other")).SOSID, first.ID)
	carla.Want("409 already_open", RaiseCall, Leak())
	w.Customer("dino").Want("201", RaiseCall, Leak(), KeyHeader, "k")

	carla.Act("200", first.ID.String(), "cancel")
	w.Policy(Object{"trades": []string{"hvac"}})
	Equal(w, "a repeat after the end", Decode[sos.SOS](w, carla.Want("200", RaiseCall, Leak(), KeyHeader, "k")).Status, "CANCELLED")
}

func TestRaceTwoCopiesOfOneRaiseMakeOneSOS(t *testing.T) {
	w := JumpingClock(t)
	for _, who := range []Person{w.Customer("known"), w.Stranger("new")} {
		call := who.Step(RaiseCall, Leak(), KeyHeader, "k")
		Equal(w, who.Name, w.Cross(call, call), []string{"201", "200"})
	}
	unkeyed := w.Customer("unkeyed").Step(RaiseCall, Leak())
	Equal(w, "with no key", w.Cross(unkeyed, unkeyed), []string{"201", "409 already_open"})
}

func TestRaceTheHourlyLimitDoesNotLeak(t *testing.T) {
	w := JumpingClock(t)
	w.Policy(Object{"requests_per_hour": 1})
	carla, hvac := w.Customer("carla"), With(Leak(), "trade", "hvac")
	Equal(w, "outcomes", w.Cross(carla.Step(RaiseCall, Leak()), carla.Step(RaiseCall, hvac)), []string{"201", "429 rate_limited"})

	w.Advance(40 * time.Minute)
	wait, err := strconv.Atoi(carla.Want("429 rate_limited", RaiseCall, hvac).Header.Get("Retry-After"))
	if err != nil || wait > 1200 || wait < 900 {
		t.Errorf("Retry-After is %d (%v), want the 20 minutes that are left", wait, err)
	}
	w.Advance(time.Duration(wait) * time.Second)
	carla.Want("201", RaiseCall, hvac)
}

func TestACancelledSOSRefusesAnAcceptAndBlocksNoNewOne(t *testing.T) {
	w := JumpingClock(t)
	ada, carla := w.Plumber("ada", 100), w.Customer("carla")
	id := carla.Raise()
	carla.Act("200", id, "cancel")
	ada.Act("409 cancelled", id, "accept")
	Equal(w, "offer", OfferState(ada, id), "cancelled")
	Equal(w, "pushes", ada.Pushes(), []string{"offer", "offer_closed"})
	Equal(w, "who caused it is not told", carla.Pushes(), []string{})
	carla.Want("201", RaiseCall, Leak())
}

func TestPastItsDeadlineAnSOSHasExpiredThoughNoTimerFired(t *testing.T) {
	w := JumpingClock(t)
	ada, carla, dino := w.Plumber("ada", 100), w.Customer("carla"), w.Customer("dino")
	accepted, replaced := carla.Raise(), dino.Raise()
	w.Advance(SearchTime)

	Equal(w, "open offers", len(List[any](ada, "/v1/offers")), 0)
	Equal(w, "offer", OfferState(ada, accepted), "expired")
	ada.Act("409 expired", accepted, "accept")
	dino.Raise()
	Equal(w, "the one replaced", StateOf(w, replaced), "EXPIRED nobody_accepted")
	Equal(w, "pushes", carla.Pushes(), []string{"expired"})
}

func TestSwappedCoordinatesAreOutsideTheArea(t *testing.T) {
	w := JumpingClock(t)
	carla, swapped := w.Customer("carla"), With(With(Leak(), "lat", Centre.Lng), "lng", Centre.Lat)
	w.Policy(Object{"area": Object{"lat": Centre.Lat, "lng": Centre.Lng, "radius_m": 30000}})
	carla.Want("422 outside_area", RaiseCall, swapped)
	carla.Act("200", carla.Raise(), "cancel")

	w.Policy(Object{"area": nil})
	carla.Want("422 outside_area", RaiseCall, swapped)
	w.Policy(Object{"area": Object{}})
	carla.Want("201", RaiseCall, swapped)
}

func TestListsPageNewestFirstWithNoGapOrRepeat(t *testing.T) {
	w := JumpingClock(t)
	ada, carla := w.Plumber("ada", 100), w.Customer("carla")
	var want []string
	for range 4 {
		id := carla.Raise()
		carla.Act("200", id, "cancel")
		want = append([]string{id}, want...)
	}
	open := carla.Raise()
	ada.Act("200", open, "accept")
	w.Customer("dino").Raise()

	ids := func(who Person, path string) (all []string) {
		for cursor := new(""); cursor != nil; {
			page := Get[api.Page[sos.SOS]](who, path+"&limit=2&cursor="+*cursor)
			for _, s := range page.Items {
				all = append(all, s.ID.String())
			}
			cursor = page.Next
		}
		return all
	}
	Equal(w, "ended", ids(carla, "/v1/sos?open=false"), want)
	Equal(w, "all", ids(carla, "/v1/sos?"), append([]string{open}, want...))
	Equal(w, "open", ids(carla, "/v1/sos?open=true"), []string{open})
	Equal(w, "held", ids(ada, "/v1/sos?"), []string{open})
	Equal(w, "the desk's", ids(w.Admin, "/v1/admin/sos?status=cancelled"), want)
}

func TestARepeatedKeyCannotSlipAValuePastValidation(t *testing.T) {
	w := JumpingClock(t)
	body := `{"trade": "plumbing", "lat": 45, "lng": 9, "description": "` + strings.Repeat("x", 5000) + `", "description": null}`
	Equal(w, "description", Decode[sos.SOS](w, w.Customer("carla").Want("201", RaiseCall, body)).Description, "")
}
