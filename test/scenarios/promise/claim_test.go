package promise

import (
	"testing"
	"time"

	"github.com/dibs-dispatch/dibs/shared/sos"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

func claimant(w *World, id string) string { return shown(w.SOS(id).ClaimedBy) }

func TestRaceOfTwoDesksThatClaimOneIsOnIt(t *testing.T) {
	w := JumpingClock(t)
	dora, dan, carla := w.WithRole("dispatcher", "dora"), w.WithRole("dispatcher", "dan"), w.Customer("carla")
	id := carla.Raise()
	Equal(w, "both", w.Cross(dora.Step(claimCall(id), nil), dan.Step(claimCall(id), nil)), []string{"200", "409 taken"})
	dora.Want("200", claimCall(id), nil)
	Equal(w, "the desk and the customer read", []string{claimant(w, id), shown(Get[sos.SOS](carla, "/v1/sos/"+id).ClaimedBy)}, []string{dora.ID, "null"})
	dan.Want("409 changed", claimCall(id), Object{"replace": true, "version": 7})
	dan.Want("200", claimCall(id), Object{"replace": true, "version": 1})
	Equal(w, "taken over", []string{claimant(w, id), attention(w, id)}, []string{dan.ID, "nobody_to_ask"})
}

func TestAClaimLapses(t *testing.T) {
	w := JumpingClock(t)
	dora, ada := w.WithRole("dispatcher", "dora"), w.Plumber("ada", 100)
	id := w.Customer("carla").Raise()
	dora.Want("200", claimCall(id), nil)
	w.Advance(9 * time.Minute)
	Equal(w, "after nine minutes", claimant(w, id), dora.ID)
	w.Advance(time.Minute)
	Equal(w, "after ten", claimant(w, id), "null")
	w.Admin.Want("200", claimCall(id), nil)
	ada.Act("200", id, "accept")
	Equal(w, "with a change of status", claimant(w, id), "null")
	dora.Want("200", claimCall(id), nil)
	w.Admin.Want("200", "PATCH "+dora.Path(), Object{"enabled": false})
	Equal(w, "once its maker is disabled", claimant(w, id), "null")
	ada.Act("200", id, "complete")
	w.Admin.Want("409 wrong_status", claimCall(id), nil)
}

func TestAClaimSettlesWhatHoldsAndNothingThatComesLater(t *testing.T) {
	w := JumpingClock(t)
	ada, id := w.Plumber("ada", 5000), w.Admin.RaiseAs(PhoneCall())
	ada.Act("200", id, "accept")
	ada.Act("200", id, "arrive")
	for _, reason := range []string{"arrived_far", "long_on_site"} {
		Equal(w, "before the claim", attention(w, id), reason)
		w.Admin.Want("200", claimCall(id), nil)
		Equal(w, "after it", attention(w, id), "null")
		Pass(w, 4*time.Hour)
	}
	Equal(w, "for good, though nothing is borne out", attention(w, id), "null")
	ada.Act("200", id, "withdraw")
	AssignNow(w, id, ada)
	ada.Act("200", id, "arrive")
	Equal(w, "anew", attention(w, id), "arrived_far")
}

func TestWhatEndedUnservedStaysOnTheBoardForADayUnlessSomeoneTakesItUp(t *testing.T) {
	w := JumpingClock(t)
	w.Policy(Object{"abandon_seconds": 7200})
	ada, dora := w.Plumber("ada", 100), w.WithRole("dispatcher", "dora")
	job := func(outcome string) string {
		id := w.Admin.RaiseAs(PhoneCall())
		ada.Act("200", id, "accept")
		ada.Act("200", id, "arrive")
		if outcome != "" {
			ada.Want("200", Action(id, "complete"), Object{"outcome": outcome})
		}
		return id
	}
	job("done")
	job("nobody_there")
	notFixed, unconfirmed, expired := job("could_not_fix"), job(""), w.Admin.RaiseAs(PhoneCall())
	dora.Want("200", claimCall(expired), nil) // of the search, which says nothing of its end
	Pass(w, SearchTime)
	Pass(w, time.Hour)
	Equal(w, "the latest first", unserved(w), []string{unconfirmed, expired, notFixed})
	Equal(w, "the report", ReportOf(w, "", "completed", "unconfirmed"), "4 1")

	dora.Want("200", claimCall(expired), nil)
	w.Admin.Want("201", Action(notFixed, "again"), Object{"trade": "painting"})
	w.Advance(time.Hour)
	w.Admin.Want("409 taken", claimCall(expired), nil)
	Equal(w, "claimed, and raised again", unserved(w), []string{unconfirmed})
	w.Advance(23 * time.Hour)
	Equal(w, "after a day", unserved(w), []string{})
}
