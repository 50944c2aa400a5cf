package test

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/sos"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

const raise, key = "POST /v1/sos", "Idempotency-Key"

func TestRaisingIsSafeToRetry(t *testing.T) {
	w := jumpingClock(t)
	w.Policy(Object{"requests_per_hour": 1})
	carla := w.Stranger("carla")
	first := Decode[sos.SOS](w, carla.Want("201", raise, Leak(), key, "k"))
	Equal(w, "the account that it made", carla.Me().ID, first.Customer.ID)

	Equal(w, "a repeat", Decode[sos.SOS](w, carla.Want("200", raise, with(Leak(), "trade", " Plumbing"), key, "k")).ID, first.ID)
	Equal(w, "another body", *Decode[api.Problem](w, carla.Want("422 key_reused", raise, with(Leak(), "lat", 45.5), key, "k")).SOSID, first.ID)
	Equal(w, "another key", *Decode[api.Problem](w, carla.Want("409 already_open", raise, Leak(), key, "other")).SOSID, first.ID)
	carla.Want("409 already_open", raise, Leak())
	w.Customer("dino").Want("201", raise, Leak(), key, "k")

	carla.Act("200", first.ID.String(), "cancel")
	w.Policy(Object{"trades": []string{"hvac"}})
	Equal(w, "a repeat after the end", Decode[sos.SOS](w, carla.Want("200", raise, Leak(), key, "k")).Status, "CANCELLED")
}

func TestRaceTwoCopiesOfOneRaiseMakeOneSOS(t *testing.T) {
	w := jumpingClock(t)
	for _, who := range []Person{w.Customer("known"), w.Stranger("new")} {
		call := who.Step(raise, Leak(), key, "k")
		Equal(w, who.Name, w.Cross(call, call), []string{"201", "200"})
	}
	unkeyed := w.Customer("unkeyed").Step(raise, Leak())
	Equal(w, "with no key", w.Cross(unkeyed, unkeyed), []string{"201", "409 already_open"})
}

func TestRaceTheHourlyLimitDoesNotLeak(t *testing.T) {
	w := jumpingClock(t)
	w.Policy(Object{"requests_per_hour": 1})
	carla, hvac := w.Customer("carla"), with(Leak(), "trade", "hvac")
	Equal(w, "outcomes", w.Cross(carla.Step(raise, Leak()), carla.Step(raise, hvac)), []string{"201", "429 rate_limited"})

	w.Advance(40 * time.Minute)
	wait, err := strconv.Atoi(carla.Want("429 rate_limited", raise, hvac).Header.Get("Retry-After"))
	if err != nil || wait > 1200 || wait < 900 {
		t.Errorf("Retry-After is %d (%v), want the 20 minutes that are left", wait, err)
	}
	w.Advance(time.Duration(wait) * time.Second)
	carla.Want("201", raise, hvac)
}

func TestACancelledSOSRefusesAnAcceptAndBlocksNoNewOne(t *testing.T) {
	w := jumpingClock(t)
	ada, carla := w.Plumber("ada", 100), w.Customer("carla")
	id := carla.Raise()
	carla.Act("200", id, "cancel")
	ada.Act("409 cancelled", id, "accept")
	Equal(w, "offer", offerState(ada, id), "cancelled")
	Equal(w, "pushes", ada.Pushes(), []string{"offer", "offer_closed"})
	Equal(w, "who caused it is not told", carla.Pushes(), []string{})
	carla.Want("201", raise, Leak())
}

func TestPastItsDeadlineAnSOSHasExpiredThoughNoTimerFired(t *testing.T) {
	w := jumpingClock(t)
	ada, carla, dino := w.Plumber("ada", 100), w.Customer("carla"), w.Customer("dino")
	accepted, replaced := carla.Raise(), dino.Raise()
	w.Advance(search)

	Equal(w, "open offers", len(List[any](ada, "/v1/offers")), 0)
	Equal(w, "offer", offerState(ada, accepted), "expired")
	ada.Act("409 expired", accepted, "accept")
	dino.Raise()
	Equal(w, "the one replaced", state(w, replaced), "EXPIRED nobody_accepted")
	Equal(w, "pushes", carla.Pushes(), []string{"expired"})
}

func TestSwappedCoordinatesAreOutsideTheArea(t *testing.T) {
	w := jumpingClock(t)
	carla, swapped := w.Customer("carla"), with(with(Leak(), "lat", Centre.Lng), "lng", Centre.Lat)
	w.Policy(Object{"area": Object{"lat": Centre.Lat, "lng": Centre.Lng, "radius_m": 30000}})
	carla.Want("422 outside_area", raise, swapped)
	carla.Act("200", carla.Raise(), "cancel")

	w.Policy(Object{"area": nil})
	carla.Want("422 outside_area", raise, swapped)
	w.Policy(Object{"area": Object{}})
	carla.Want("201", raise, swapped)
}

func TestListsPageNewestFirstWithNoGapOrRepeat(t *testing.T) {
	w := jumpingClock(t)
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
	w := jumpingClock(t)
	body := `{"trade": "plumbing", "lat": 45, "lng": 9, "description": "` + strings.Repeat("x", 5000) + `", "description": null}`
	Equal(w, "description", Decode[sos.SOS](w, w.Customer("carla").Want("201", raise, body)).Description, "")
}
