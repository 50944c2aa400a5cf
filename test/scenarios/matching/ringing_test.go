package matching

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/dibs-dispatch/dibs/local"
	"github.com/dibs-dispatch/dibs/shared/api"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

// pushedAbout returns the SOS of each push of this type that a person has had, oldest first.
func pushedAbout(w *World, p Person, pushType string) []string {
	ids := []string{}
	for _, m := range w.PushesTo(p.PushToken()) {
		if m.Data["type"] == pushType {
			ids = append(ids, fmt.Sprint(m.Data["sos_id"]))
		}
	}
	return ids
}

func rings(w *World, p Person) []string { return pushedAbout(w, p, "offer") }

func TestOnlySoManyOffersRingAndOnlyThoseAreClosed(t *testing.T) {
	w := WorkingQueues(t)
	ada := w.Plumber("ada", 100)
	ids := raiseMany(w, 5)
	Equal(w, "offered", offerIDs(syncPhone(ada, nil).Offers), ids)
	Equal(w, "rung", rings(w, ada), ids[:3])
	Equal(w, "reached, by a wave that rang and one that did not", [][]string{TimelineEntry(w, ids[2], "wave").Reached, TimelineEntry(w, ids[3], "wave").Reached}, [][]string{{ada.ID}, {}})
	for _, id := range []string{ids[4], ids[0]} {
		w.Admin.Act("200", id, "cancel")
	}
	Equal(w, "closed", pushedAbout(w, ada, "offer_closed"), ids[:1])
	Equal(w, "with two still ringing, no more", rings(w, ada), ids[:3])
}

func TestAWavePrefersThoseWhosePhonesWouldRingButLeavesNobodyOut(t *testing.T) {
	w := WorkingQueues(t)
	w.Policy(Object{"offers_per_wave": 1, "ringing_offers": 1, "rings_m": []int{1000, 5000}})
	for name, metres := range map[string]float64{"a": 100, "b": 200, "c": 300, "d": 400, "next ring": 1100} {
		w.Plumber(name, metres)
	}
	var first []string
	ids := raiseMany(w, 4)
	for _, id := range ids {
		first = append(first, Asked(w, id))
	}
	// The fourth nearest is not among three times one.
	Equal(w, "offered", first, []string{"a", "b", "c", "a"})
	Equal(w, "rings", len(w.Expo.Accepted()), 3)
	for range 4 {
		Pass(w, WaveTime)
	}
	Equal(w, "in the end", Asked(w, ids[3]), "a b c d next ring")
}

func TestAWaveDoesNotLeaveItsRingToFindAPhoneThatWouldRing(t *testing.T) {
	w := WorkingQueues(t)
	w.Policy(Object{"offers_per_wave": 1, "ringing_offers": 1})
	w.Plumber("near", 100)
	w.Plumber("next ring", 1100)
	Equal(w, "offered", Asked(w, raiseMany(w, 2)[1]), "near")
}

func TestThoseAtOneDepotTakeTurns(t *testing.T) {
	w := WorkingQueues(t)
	for i := range 8 {
		w.Plumber(fmt.Sprint(i), 500+3*float64(i))
	}
	w.Plumber("nearer", 460)
	w.Plumber("further", 560)
	w.Policy(Object{"offers_per_wave": 6})
	carla := w.Customer("carla")
	var waves []string
	times := map[string]int{}
	for range 8 {
		id := carla.Raise()
		waves = append(waves, Asked(w, id))
		for name := range strings.FieldsSeq(Asked(w, id)) {
			times[name]++
		}
		carla.Act("200", id, "cancel")
	}
	Equal(w, "the first waves", waves[:3], []string{"0 1 2 3 4 nearer", "0 1 5 6 7 nearer", "2 3 4 5 6 nearer"})
	Equal(w, "times offered", times, map[string]int{"0": 5, "1": 5, "2": 5, "3": 5, "4": 5, "5": 5, "6": 5, "7": 5, "nearer": 8})
}

func TestWhoeverBecomesFreeIsRungForTheLongestWaiting(t *testing.T) {
	for name, end := range map[string]func(w *World, ada Person, job string){
		"complete": func(_ *World, ada Person, job string) { ada.Act("200", job, "complete") },
		"withdraw": func(_ *World, ada Person, job string) { ada.Act("200", job, "withdraw") },
		"cancel":   func(w *World, _ Person, job string) { w.Admin.Act("200", job, "cancel") },
		"release": func(w *World, ada Person, job string) {
			w.Admin.Want("200", Action(job, "release"), Object{"professional_id": ada.ID})
		},
		"a ban": func(w *World, _ Person, job string) {
			w.Admin.Want("200", "PATCH /v1/admin/accounts/"+w.SOS(job).Customer.ID.String(), Ban)
		},
		"the last deadline": func(w *World, _ Person, job string) {
			w.Exec("UPDATE sos SET abandon_at = now(), due_at = now() WHERE id = $1", job)
			TimerStep(w, job)()
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := WorkingQueues(t)
			ada := w.Plumber("ada", 100)
			job := w.Customer("first").Raise()
			ada.Act("200", job, "accept")
			w.Customer("another trade").RaiseAs(With(Leak(), "trade", "hvac"))
			w.Customer("too far").RaiseAs(leakAt(Centre.Offset(10_200, 0)))
			ada.Raise() // her own
			ids := raiseMany(w, 3)
			end(w, ada, job)

			Equal(w, "rung", rings(w, ada), []string{job, ids[0]})
			Equal(w, "offered", offerIDs(syncPhone(ada, nil).Offers), ids[:1])
			Equal(w, "its timeline", Timeline(w, ids[0]), []string{"created", "wave", "attention", "wave"})
			Equal(w, "the distance, and the count", []int32{*syncPhone(ada, nil).Offers[0].DistanceM, w.SOS(ids[0]).Offered}, []int32{100, 1})
		})
	}
}

func TestAFirstFreshFixIsRungForWorkThatIsWaiting(t *testing.T) {
	w := WorkingQueues(t)
	w.Policy(Object{"fresh_seconds": 300})
	stale, onCall := w.Plumber("stale", 100), w.Plumber("on call", 100)
	w.Advance(6 * minute)
	id := raiseMany(w, 2)[0]
	Equal(w, "offered at first", Asked(w, id), "")

	newcomer := w.Plumber("newcomer", 100)
	syncPhone(stale, Object{"positions": []any{Centre}})
	onCall.Want("204", "PUT /v1/me/duty", Object{"on_duty": true, "stay_until": time.Now().Add(hour)})
	for _, p := range []Person{newcomer, stale, onCall} {
		w.Settle()
		syncPhone(p, Object{"positions": []any{Centre}})
		Equal(w, p.Name, rings(w, p), []string{id})
	}
}

func TestAnSOSThatIsRingingEnoughPeopleOrHasANarrowRingRingsNoMore(t *testing.T) {
	w := WorkingQueues(t)
	w.Policy(Object{"offers_per_wave": 1})
	ada := w.Plumber("ada", 100)
	ids := raiseMany(w, 2)
	Equal(w, "at first", []string{Asked(w, ids[0]), Asked(w, ids[1])}, []string{"ada", "ada"})
	Equal(w, "while ada is ringing for both", rings(w, w.Plumber("bob", 200)), []string{})

	ada.Act("200", ids[1], "accept")
	Equal(w, "beyond the current ring", rings(w, w.Plumber("cleo", 1100)), []string{})
	Equal(w, "once ada is not free", rings(w, w.Plumber("dan", 300)), ids[:1])
}

func TestSomeoneLeftWithOnlyUnrungOffersIsRungForTheOldest(t *testing.T) {
	w := WorkingQueues(t)
	w.Policy(Object{"ringing_offers": 1})
	ada, bob := w.Plumber("ada", 100), w.Plumber("bob", 200)
	ids := raiseMany(w, 4)
	bob.Act("200", ids[0], "accept")
	Equal(w, "after another took it", rings(w, ada), ids[:2])
	ada.Act("200", ids[1], "decline")
	Equal(w, "after she declined", rings(w, ada), ids[:3])
	Equal(w, "no second offer is made", Timeline(w, ids[2]), []string{"created", "wave"})
	Equal(w, "but the timeline says that she was reached", TimelineEntry(w, ids[2], "wave").Reached, []string{ada.ID})
	w.Admin.Act("200", ids[2], "cancel")
	Equal(w, "after a cancellation", rings(w, ada), ids)
	Equal(w, "closed", pushedAbout(w, ada, "offer_closed"), []string{ids[0], ids[2]})
	Equal(w, "bob, on his job", rings(w, bob), ids[:1])
}

func TestAnOfferThatRangBeforeAJobRingsAgainAfterIt(t *testing.T) {
	w := WorkingQueues(t)
	ada := w.Plumber("ada", 100)
	ids := raiseMany(w, 3)
	ada.Act("200", ids[2], "accept")
	ada.Act("200", ids[2], "complete")
	Equal(w, "after the job", rings(w, ada)[3:], ids[:1])
	ada.Act("200", ids[0], "decline")
	Equal(w, "and then the next", rings(w, ada)[3:], ids[:2])
}

func TestSomeoneWithOnlyUnrungOffersIsRungOnceThereIsRoom(t *testing.T) {
	w := WorkingQueues(t)
	w.Policy(Object{"offers_per_wave": 1, "ringing_offers": 1})
	ada := w.Plumber("ada", 100)
	ids := raiseMany(w, 2)
	bob := w.Plumber("bob", 200)
	Equal(w, "bob is rung for the one that is ringing nobody", rings(w, bob), ids[1:])
	w.Admin.Act("200", ids[0], "cancel")
	Equal(w, "so it has no room for ada", rings(w, ada), ids[:1])
	bob.Act("200", ids[1], "decline")
	w.Eventually("her ring, with no sweep", func() bool { return slices.Equal(rings(w, ada), ids) })
}

func TestAnOfferWithNoPushRingsSomeoneWhoHasNothingRinging(t *testing.T) {
	w := WorkingQueues(t)
	w.Policy(Object{"ringing_offers": 1})
	ada := w.Plumber("ada", 100)
	w.Customer("carla").Raise()
	// As if it had come with no push, and she had since moved out of its ring.
	w.Exec("UPDATE open_offers SET rung_at = NULL")
	elsewhere := Centre.Offset(5000, 0)
	ada.Want("204", "PUT /v1/me/position", elsewhere)
	id := w.Customer("dino").RaiseAs(leakAt(elsewhere))
	Equal(w, "rung", rings(w, ada)[1:], []string{id})
}

func TestSomeoneWhoLosesTheTradeThatWasRingingIsRungForAnother(t *testing.T) {
	change := Object{"trades": []string{"hvac"}}
	for way, apply := range map[string]func(admin, ada Person){
		"changed": func(admin, ada Person) { admin.Want("200", "PATCH "+ada.Path(), change) },
		"imported": func(admin, _ Person) {
			admin.Want("200", "POST /v1/admin/accounts/import", Object{"items": []Object{{"subject": "ada", "trades": change["trades"]}}})
		},
	} {
		t.Run(way, func(t *testing.T) {
			w := WorkingQueues(t)
			w.Policy(Object{"ringing_offers": 1})
			ada := w.Professional("ada", Centre, "plumbing", "hvac")
			ids := []string{w.Customer("carla").Raise(), w.Customer("dino").RaiseAs(With(Leak(), "trade", "hvac"))}
			apply(w.Admin, ada)
			w.Settle()
			Equal(w, "rung", rings(w, ada), ids)
		})
	}
}

func TestWithEveryEventAndTimerLostTheSweepRingsSomeoneFreed(t *testing.T) {
	w := JumpingClock(t)
	ada, job := BusyPlumber(w)
	waiting := w.Customer("carla").Raise()
	w.SetFaults(AllLost)
	ada.Act("200", job, "complete")
	w.Tick()
	w.Tick()
	Equal(w, "rung", rings(w, ada), []string{job, waiting})
}

func TestSomeoneWhoHasTakenAJobByTheTimeOfThePushIsNotRung(t *testing.T) {
	w := JumpingClock(t)
	ada := w.Plumber("ada", 100)
	w.SetFaults(local.Faults{Push: local.Down, Timers: local.Drop})
	ada.Act("200", raiseMany(w, 2)[0], "accept")
	w.SetFaults(local.Faults{Timers: local.Drop})
	Pass(w, SweepGrace)
	Equal(w, "rung", rings(w, ada), []string{})
}

func TestSomeoneFreedDoesNotWaitForAFirstWaveThatIsLate(t *testing.T) {
	w := JumpingClock(t)
	w.Policy(Object{"offers_per_wave": 2})
	ada, job := BusyPlumber(w)
	w.SetFaults(AllLost)
	// These were free before it was raised, so it is for the wave to choose among them.
	w.Plumber("further", 90)
	w.Plumber("nearest", 10)
	id := w.Customer("carla").Raise()
	w.Advance(2 * second)
	ada.Act("200", job, "complete")
	Equal(w, "the step of her job", TimerStep(w, job)(), "done")
	Equal(w, "offered before the wave", Asked(w, id), "ada")
	Equal(w, "the wave", TimerStep(w, id)(), "done")
	Equal(w, "offered after it", Asked(w, id), "ada nearest")
}

func leakAt(p api.Point) Object { return With(With(Leak(), "lat", p.Lat), "lng", p.Lng) }
