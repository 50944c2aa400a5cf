package promise

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/dibs-dispatch/dibs/shared/sos"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

// record is an SOS's arrival as "by distance", where by is a name.
func record(w *World, id string) string {
	arrival := w.SOS(id).Arrival
	if arrival == nil {
		return "null"
	}
	return Value[string](w, "SELECT name FROM accounts WHERE id = $1", arrival.By) + " " + shown(arrival.DistanceM)
}

func arrivedMinutesAgo(w *World, id string) int { return -minutesUntil(*w.SOS(id).ArrivedAt) }

func TestWhetherAPromiseWasMet(t *testing.T) {
	w := JumpingClock(t)
	insurer, ada := w.WithRole("partner", "insurer"), w.Plumber("ada", 40)
	const late = 46 * time.Minute
	for name, story := range map[string]struct {
		play          func(id string)
		atOnce, later string
		record        string
	}{
		"nothing happens":           {func(string) {}, "null", "false", "null"},
		"an arrival":                {func(id string) { ada.Act("200", id, "arrive") }, "true", "true", "ada 40"},
		"a complete with none":      {func(id string) { ada.Act("200", id, "complete") }, "true", "true", "ada 40"},
		"a release after one":       {func(id string) { ada.Act("200", id, "arrive"); ada.Act("200", id, "withdraw") }, "true", "true", "ada 40"},
		"a cancellation first":      {func(id string) { insurer.Act("200", id, "cancel") }, "null", "null", "null"},
		"a cancellation too late":   {func(id string) { w.Advance(late); insurer.Act("200", id, "cancel") }, "false", "false", "null"},
		"a late arrival":            {func(id string) { w.Advance(late); ada.Act("200", id, "arrive") }, "false", "false", "ada 40"},
		"a word from afar":          {func(id string) { moveTo(ada, 1630); ada.Act("200", id, "arrive"); moveTo(ada, 1700) }, "null", "false", "ada 1600"},
		"the desk's word from afar": {func(id string) { moveTo(ada, 1630); w.Admin.Act("200", id, "arrive") }, "true", "true", "admin 1600"},
	} {
		moveTo(ada, 40)
		id := insurer.RaiseAs(promised(45 * time.Minute))
		ada.Act("200", id, "accept")
		story.play(id)
		Equal(w, name, onTime(w, id), story.atOnce)
		w.Advance(late)
		Equal(w, name+", later", []string{onTime(w, id), record(w, id)}, []string{story.later, story.record})
		FinishSOS(w, id)
	}
	Equal(w, "the report", ReportOf(w, "by=priority", "priority", "promised", "on_time", "missed"), "normal 9 4 4")
	for filter, want := range map[string]int{"on_time=true": 4, "on_time=false": 4, "priority=normal": 9, "priority=high": 0} {
		Equal(w, filter, len(List[sos.SOS](w.Admin, "/v1/admin/sos?"+filter)), want)
	}
}

func TestAnSOSThatExpiresHasMissedItsPromise(t *testing.T) {
	w := JumpingClock(t)
	id := w.Admin.RaiseAs(promised(5 * time.Hour))
	Pass(w, 2*time.Hour)
	Equal(w, "three hours early", []string{StateOf(w, id), onTime(w, id)}, []string{"EXPIRED nobody_in_range", "false"})
}

func TestAHolderCannotClaimToHaveTakenNoTime(t *testing.T) {
	w := JumpingClock(t)
	_, ada, id := underWay(w)
	w.Advance(50 * time.Minute)
	sendFixes(ada, fix(3000, 20*time.Minute), fix(900, 4*time.Minute), fix(20, 0))
	said := Object{"at": time.Now().Add(-49 * time.Minute), "version": w.SOS(id).Version}
	ada.Want("200", Action(id, "arrive"), said)
	ada.Want("200", Action(id, "arrive"), said)
	Equal(w, "held to their first fix near it", []any{arrivedMinutesAgo(w, id), onTime(w, id)}, []any{4, "false"})
	FinishSOS(w, id)

	moveTo(ada, 5000)
	id = w.Admin.RaiseAs(promised(45 * time.Minute))
	ada.Act("200", id, "accept")
	w.Advance(50 * time.Minute)
	sendFixes(ada, fix(1600, 2*time.Minute))
	ada.Want("200", Action(id, "arrive"), Object{"at": time.Now().Add(-49 * time.Minute)})
	Equal(w, "with none, to their latest", []any{arrivedMinutesAgo(w, id), attention(w, id)}, []any{2, "arrived_far"})
}

func TestAWordFromAfarCountsFromTheFixThatBearsItOut(t *testing.T) {
	for minutes, want := range map[int]string{5: "true", 10: "false"} {
		t.Run(want, func(t *testing.T) {
			w := JumpingClock(t)
			_, ada, id := underWay(w)
			w.Advance(20 * time.Minute)
			moveTo(ada, 900) // they drive past, which says nothing of what they claim later
			w.Advance(18 * time.Minute)
			moveTo(ada, 3000)
			ada.Act("200", id, "arrive")
			moveTo(ada, 2900)
			Equal(w, "at first", []string{onTime(w, id), attention(w, id)}, []string{"null", "arrived_far"})
			w.Advance(time.Duration(minutes) * time.Minute)
			moveTo(ada, 50)
			Equal(w, "once they are there", []any{onTime(w, id), attention(w, id), arrivedMinutesAgo(w, id)}, []any{want, "null", 0})
		})
	}
}

func TestAPhoneThatHadNoSignalStillProvesItsArrival(t *testing.T) {
	for _, order := range [][]string{{"fixes", "arrive", "complete"}, {"arrive", "fixes", "complete"}, {"arrive", "complete", "fixes"}} {
		t.Run(fmt.Sprint(order), func(t *testing.T) {
			w := JumpingClock(t)
			_, ada, id := underWay(w)
			w.Advance(time.Hour)
			moveTo(ada, 4000) // they have left, and this is the first that gets through
			for _, step := range order {
				switch step {
				case "fixes":
					sendFixes(ada, fix(30, 31*time.Minute), fix(10, 29*time.Minute))
				case "arrive":
					ada.Want("200", Action(id, step), Object{"at": time.Now().Add(-30 * time.Minute)})
				default:
					ada.Act("200", id, step)
				}
			}
			Equal(w, "in the end", []any{onTime(w, id), arrivedMinutesAgo(w, id), unserved(w)}, []any{"true", 30, []string{}})
		})
	}
}

func TestTheDeskConfirmsADoubtedArrivalThatWasStoredWithNoRecord(t *testing.T) {
	w := JumpingClock(t)
	_, ada, id := underWay(w)
	ada.Act("200", id, "arrive")
	w.Exec("UPDATE sos SET arrival_by = NULL, arrival_reported_at = NULL, arrival_distance_m = NULL")
	w.Admin.Act("200", id, "arrive")
	Equal(w, "it has a record", w.SOS(id).Arrival != nil, true)
}

func TestOfTwoDesksThatConfirmAnArrivalWithDifferentTimesOneIsTold(t *testing.T) {
	for _, word := range []string{"arrive", "complete"} {
		t.Run(word, func(t *testing.T) {
			w := JumpingClock(t)
			_, ada, id := underWay(w)
			w.Advance(30 * time.Minute)
			ada.Act("200", id, word)
			confirm := func(desk Person, outcome string, ago time.Duration) {
				desk.Want(outcome, Action(id, "arrive"), Object{"version": w.SOS(id).Version, "at": time.Now().Add(-ago)})
			}
			confirm(w.Admin, "200", 20*time.Minute)
			confirm(w.Admin, "200", 20*time.Minute)
			w.Admin.Act("200", id, "arrive")
			confirm(w.WithRole("dispatcher", "dan"), "409 changed", 10*time.Minute)
			Equal(w, "how long ago they arrived", time.Since(*w.SOS(id).ArrivedAt).Round(time.Minute), 20*time.Minute)
		})
	}
}

func TestOnlyAnotherPersonsWordBearsOutAHoldersFromAfar(t *testing.T) {
	w := JumpingClock(t)
	insurer, ada, id := underWay(w)
	ada.Act("200", id, "arrive")
	ada.Act("200", id, "arrive")
	w.Policy(Object{"fresh_seconds": 60})
	w.Advance(10 * time.Minute)
	EditSOS(insurer, "200", id, Centre.Offset(1, 90)) // while their position is stale
	ada.Act("200", id, "complete")
	w.Advance(time.Hour)
	Equal(w, "their own", []any{onTime(w, id), unserved(w)}, []any{"false", []string{id}})
	pushes := ada.Pushes()
	w.Admin.Act("200", id, "arrive")
	Equal(w, "the desk's", []any{onTime(w, id), record(w, id), unserved(w), ada.Pushes()}, []any{"true", "admin null", []string{}, pushes})
	Equal(w, "in the timeline", TimelineEntry(w, id, "updated").Fields, []string{"arrival"})

	for name, bearOut := range map[string]func(id string){
		"the desk's arrive":   func(id string) { w.Admin.Act("200", id, "arrive") },
		"the desk's complete": func(id string) { w.Admin.Act("200", id, "complete") },
		"a corrected place":   func(id string) { EditSOS(insurer, "200", id, Centre.Offset(5000, 0)) },
	} {
		moveTo(ada, 5000)
		id := insurer.RaiseAs(promised(45 * time.Minute))
		ada.Act("200", id, "accept")
		ada.Act("200", id, "arrive")
		Equal(w, "before "+name, onTime(w, id), "null")
		bearOut(id)
		Equal(w, "after "+name, []any{onTime(w, id), w.SOS(id).Arrival.By.String() == w.Admin.ID}, []any{"true", name != "a corrected place"})
		FinishSOS(w, id)
	}
}

func TestAWordThatNoPositionSpeaksForCountsButAPersonLooks(t *testing.T) {
	w := JumpingClock(t)
	ada := w.Plumber("ada", 5000)
	w.Policy(Object{"fresh_seconds": 60})
	for name, settle := range map[string]func(id string){
		"a fix":             func(string) { moveTo(ada, 50) },
		"the desk's arrive": func(id string) { w.Admin.Act("200", id, "arrive") },
		"a claim":           func(id string) { w.Admin.Want("200", claimCall(id), nil) },
	} {
		moveTo(ada, 5000)
		id := w.Admin.RaiseAs(promised(45 * time.Minute))
		ada.Act("200", id, "accept")
		w.Advance(30 * time.Minute)
		ada.Act("200", id, "arrive")
		w.Advance(20 * time.Minute)
		Equal(w, "before "+name, []string{onTime(w, id), attention(w, id)}, []string{"true", "arrived_far"})
		settle(id)
		Equal(w, "after "+name, []any{onTime(w, id), attention(w, id), arrivedMinutesAgo(w, id)}, []any{"true", "null", 20})
		Equal(w, "in doubt after "+name, *w.SOS(id).Arrival.InDoubt, name == "a claim")
		Equal(w, "the doubt, to the holder", Get[sos.SOS](ada, "/v1/sos/"+id).Arrival.InDoubt, nil)
		FinishSOS(w, id)
	}

	id := w.Admin.RaiseAs(PhoneCall())
	AssignNow(w, id, ada)
	w.Advance(2 * time.Minute)
	ada.Act("200", id, "arrive")
	Equal(w, "with no promise", attention(w, id), "null")
}

func TestAJobThatIsCompletedWithNoPositionToShowItIsUnservedUntilSomeoneLooks(t *testing.T) {
	w := JumpingClock(t)
	ada, bob := w.Plumber("ada", 5000), w.Plumber("bob", 9000)
	w.Policy(Object{"fresh_seconds": 60})
	says := func(who Person, action string) func(string) { return func(id string) { who.Act("200", id, action) } }
	arrive, complete := says(ada, "arrive"), says(ada, "complete")
	claim := func(id string) { w.Admin.Want("200", claimCall(id), nil) }
	lateFix := func(string) { sendFixes(ada, fix(30, time.Minute)) }
	takeOverFromBob := func(id string) {
		w.Admin.Want("200", Action(id, "release"), Object{"professional_id": ada.ID})
		AssignNow(w, id, bob)
		w.Admin.Act("200", id, "arrive")
		bob.Act("200", id, "withdraw")
		AssignNow(w, id, ada)
		moveTo(ada, 5000)
	}
	for name, story := range map[string]struct {
		steps    []func(id string)
		isListed bool
	}{
		"a complete alone":              {[]func(string){complete}, true},
		"an arrive and a complete":      {[]func(string){arrive, complete}, true},
		"a fix before":                  {[]func(string){lateFix, complete}, false},
		"a fix afterwards":              {[]func(string){complete, lateFix}, false},
		"the desk's arrive afterwards":  {[]func(string){complete, says(w.Admin, "arrive")}, false},
		"a claim afterwards":            {[]func(string){complete, claim}, false},
		"a claim of the arrival":        {[]func(string){arrive, claim, complete}, false},
		"the desk's complete":           {[]func(string){arrive, says(w.Admin, "complete")}, false},
		"another's arrival that counts": {[]func(string){takeOverFromBob, complete}, false},
	} {
		moveTo(ada, 5000)
		id := w.Admin.RaiseAs(promised(45 * time.Minute))
		ada.Act("200", id, "accept")
		w.Advance(30 * time.Minute)
		for _, step := range story.steps {
			step(id)
		}
		Equal(w, name, []any{onTime(w, id), slices.Contains(unserved(w), id)}, []any{"true", story.isListed})
	}

	id := w.Admin.RaiseAs(PhoneCall())
	AssignNow(w, id, ada)
	w.Advance(2 * time.Minute)
	complete(id)
	Equal(w, "with no promise", []bool{*w.SOS(id).Arrival.InDoubt, slices.Contains(unserved(w), id)}, []bool{false, false})
}

func TestAPromiseThatPassesAfterAWordFromAfarWasClaimedIsAtRisk(t *testing.T) {
	w := JumpingClock(t)
	_, ada, id := underWay(w)
	ada.Act("200", id, "arrive")
	w.Admin.Want("200", claimCall(id), nil)
	Equal(w, "once claimed", attention(w, id), "null")
	w.Advance(46 * time.Minute)
	Equal(w, "past the promise", attention(w, id), "at_risk")
	w.Admin.Act("200", id, "arrive")
	Equal(w, "once the desk bears it out", attention(w, id), "null")
}

func TestAFixAfterTheEndBearsNothingOut(t *testing.T) {
	w := JumpingClock(t)
	_, ada, id := underWay(w)
	ada.Act("200", id, "complete")
	w.Advance(10 * time.Minute)
	moveTo(ada, 10)
	Equal(w, "as they drive past", []any{onTime(w, id), unserved(w)}, []any{"null", []string{id}})
}

func TestAFixNearTheOldPlaceSaysNothingOfTheNew(t *testing.T) {
	w := JumpingClock(t)
	insurer, ada, id := underWay(w)
	moveTo(ada, 100)
	w.Advance(5 * time.Minute)
	EditSOS(insurer, "200", id, Centre.Offset(3000, 90))
	moveTo(ada, 100)
	ada.Want("200", Action(id, "arrive"), Object{"at": time.Now().Add(-5 * time.Minute)})
	Equal(w, "their word", []string{onTime(w, id), attention(w, id)}, []string{"null", "arrived_far"})
}

func TestTheRecordIsOfTheFirstArrivalThatCountedAndOutlivesRetention(t *testing.T) {
	w := JumpingClock(t)
	insurer, ada, id := underWay(w)
	bob, cy := w.Plumber("bob", 70), w.Plumber("cy", 80)
	ada.Act("200", id, "arrive")
	ada.Act("200", id, "withdraw")
	Equal(w, "after a word that never counted", record(w, id), "null")
	for _, next := range []Person{bob, cy} {
		AssignNow(w, id, next)
		next.Act("200", id, "arrive")
		w.Advance(time.Hour)
		if next == bob {
			bob.Act("200", id, "withdraw")
		}
	}
	Equal(w, "what the next holder reads", Get[sos.SOS](cy, "/v1/sos/"+id).Arrival, nil)
	cy.Act("200", id, "complete")
	Pass(w, 4*Month)
	cleared := Get[sos.SOS](insurer, "/v1/sos/"+id)
	Equal(w, "in the end", []string{shown(cleared.Lat), shown(cleared.OnTime), shown(cleared.Arrival.DistanceM), record(w, id)}, []string{"null", "true", "70", "bob 70"})
}

func TestRaceFixesThatCrossTheWordOfArrivalOrItsWatchAreNotLost(t *testing.T) {
	w := JumpingClock(t)
	w.SetFaults(AllLost)
	ada := w.Plumber("ada", 5000)
	for _, order := range [][]string{{"fixes", "arrive"}, {"arrive", "fixes"}, {"watch", "fixes"}} {
		id := w.Admin.RaiseAs(promised(45 * time.Minute))
		AssignNow(w, id, ada)
		ada.Act("200", id, "accept")
		w.Advance(time.Hour)
		moveTo(ada, 4000)
		steps := map[string]Step{
			"fixes":  ada.Step("POST /v1/me/sync", Object{"positions": []Object{fix(30, 30*time.Minute)}, "sent_at": time.Now()}),
			"arrive": ada.Step(Action(id, "arrive"), Object{"at": time.Now().Add(-30 * time.Minute)}),
			"watch":  TimerStep(w, id),
		}
		if order[0] == "watch" {
			steps["arrive"]()
		}
		w.Cross(steps[order[0]], steps[order[1]])
		Equal(w, fmt.Sprint(order), onTime(w, id), "true")
		FinishSOS(w, id)
	}
}

func TestRaceAFixLocksAJobThatItMayChangeBeforeItsPosition(t *testing.T) {
	w := JumpingClock(t)
	_, ada, id := underWay(w)
	ada.Act("200", id, "arrive")
	commit := HoldLocks(w, "SELECT FROM sos FOR NO KEY UPDATE")
	synced := make(chan string)
	go func() { synced <- ada.Do("POST /v1/me/sync", Object{"positions": []Object{fix(30, 0)}}).Outcome() }()
	w.Eventually("the fix to wait", func() bool { return w.Waiting() > 0 })
	Equal(w, "positions that are free meanwhile", Value[int](w, "SELECT count(*) FROM (SELECT FROM positions FOR UPDATE SKIP LOCKED) free"), 1)
	commit()
	Equal(w, "in the end", []string{<-synced, onTime(w, id)}, []string{"200", "true"})
}
