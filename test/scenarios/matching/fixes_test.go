package matching

import (
	"fmt"
	"testing"
	"time"

	. "github.com/dibs-dispatch/dibs/test/harness"
)

// A sentFix is one call of a phone whose clock is wrong by clock.
type sentFix struct {
	age, clock time.Duration
	km         float64
	accuracyM  any
	sentAt     bool
}

func (f sentFix) body() (fix Object, sentAt any) {
	phoneNow, at := time.Now().Add(f.clock), Centre.Offset(1000*f.km, 0)
	if f.sentAt {
		sentAt = phoneNow
	}
	return Object{"lat": at.Lat, "lng": at.Lng, "at": phoneNow.Add(-f.age), "accuracy_m": f.accuracyM}, sentAt
}

const second, minute, hour = time.Second, time.Minute, time.Hour

// Which fix a position takes is a rule, and test/sql/rules has its stories.
func TestBothRoutesPassOnAllThatAFixSays(t *testing.T) {
	w := JumpingClock(t)
	w.Policy(Object{"fresh_seconds": 900})
	ada := w.Plumber("ada", 0)
	for route, send := range map[string]func(fix Object, sentAt any){
		"position": func(fix Object, sentAt any) { ada.Want("204", "PUT /v1/me/position", With(fix, "sent_at", sentAt)) },
		"sync":     func(fix Object, sentAt any) { syncPhone(ada, Object{"positions": []Object{fix}, "sent_at": sentAt}) },
	} {
		for name, story := range map[string]struct {
			second sentFix
			want   string
		}{
			"a late fix":             {sentFix{age: minute, km: 2}, "1 fresh"},
			"a slow clock":           {sentFix{clock: -50 * 365 * 24 * hour, km: 2, sentAt: true}, "2 fresh"},
			"a cell tower":           {sentFix{km: 2, accuracyM: 2500}, "1 fresh"},
			"an accuracy of 1,000 m": {sentFix{km: 2, accuracyM: 1000}, "2 fresh"},
			"a negative accuracy":    {sentFix{km: 2, accuracyM: -1}, "2 fresh"},
		} {
			w.Exec("DELETE FROM positions")
			send(sentFix{km: 1, accuracyM: 8}.body())
			send(story.second.body())
			km := (StoredPosition(ada).Lat - Centre.Lat) * 111.195
			Equal(w, route+": "+name, fmt.Sprintf("%.0f %s", km, syncPhone(ada, nil).Position), story.want)
		}
	}
}

func TestOffersGoToWhereAPhoneReallyIs(t *testing.T) {
	w := JumpingClock(t)
	w.Policy(Object{"fresh_seconds": 900})
	send := func(p Person, f sentFix) {
		fix, sentAt := f.body()
		p.Want("204", "PUT /v1/me/position", With(fix, "sent_at", sentAt))
	}
	slipped, cached, indoors := w.Plumber("slipped", 0), w.Plumber("cached", 0), w.Plumber("indoors", 100)
	for _, onDuty := range []bool{false, true} {
		cached.Want("204", "PUT /v1/me/duty", Object{"on_duty": onDuty})
	}
	send(cached, sentFix{age: 6 * hour, sentAt: true})
	send(indoors, sentFix{km: 10.5, accuracyM: 3000})
	for range 2 {
		send(slipped, sentFix{clock: -hour, km: 50})
		w.Advance(30 * second)
	}
	Equal(w, "offered at the old place", Asked(w, w.Customer("carla").Raise()), "indoors")
	Equal(w, "and at the new", Asked(w, w.Customer("dino").RaiseAs(leakAt(Centre.Offset(50_000, 0)))), "slipped")
}

func TestRaceTwoFixesAtOnceLeaveTheNewer(t *testing.T) {
	w := JumpingClock(t)
	ada := w.Plumber("ada", 0)
	fix := func(lat float64, age time.Duration) Step {
		return ada.Step("PUT /v1/me/position", Object{"lat": lat, "lng": 9, "at": time.Now().Add(-age)})
	}
	newer, older := fix(41, 0), fix(42, minute)
	for order, steps := range map[string][]Step{"the newer first": {newer, older}, "the older first": {older, newer}} {
		for _, before := range []string{"UPDATE positions SET taken_at = taken_at - interval '1 hour'", "DELETE FROM positions"} {
			w.Exec(before)
			Equal(w, order, w.Cross(steps...), []string{"204", "204"})
			Equal(w, order+", after "+before, StoredPosition(ada).Lat, 41)
		}
	}
}

func TestSomeoneOnCallStaysFreshWithNoFixes(t *testing.T) {
	w := JumpingClock(t)
	w.Policy(Object{"fresh_seconds": 900})
	ada, bob, cleo := w.Plumber("ada", 100), w.Plumber("bob", 200), w.Plumber("cleo", 300)
	stay := func(p Person, outcome string, d time.Duration) {
		t.Helper()
		p.Want(outcome, "PUT /v1/me/duty", Object{"on_duty": true, "stay_until": time.Now().Add(d)})
	}
	stay(ada, "422 invalid", 25*hour)
	stay(ada, "422 invalid", -hour)
	stay(ada, "204", 8*hour)
	// Bob says so before his first fix, and then moves. Cleo changes her mind.
	bob.Want("204", "PUT /v1/me/duty", Object{"on_duty": false, "stay_until": time.Now().Add(-hour)})
	stay(bob, "204", 24*hour)
	bob.Want("204", "PUT /v1/me/position", Centre.Offset(5000, 0))
	bob.Want("204", "PUT /v1/me/position", Centre)
	stay(cleo, "204", 8*hour)
	Pass(w, hour)
	cleo.Want("204", "PUT /v1/me/duty", Object{"on_duty": true})

	Pass(w, 6*hour)
	w.Tick()
	Equal(w, "told that they have gone quiet", [][]string{ada.Pushes(), bob.Pushes(), cleo.Pushes()}, [][]string{{}, {}, {"gone_quiet"}})
	Equal(w, "sync", []any{syncPhone(ada, nil).Position, syncPhone(ada, nil).StayUntil != nil}, []any{"fresh", true})
	carla := w.Customer("carla")
	id := carla.Raise()
	Equal(w, "offered after seven hours", Asked(w, id), "ada bob")
	carla.Act("200", id, "cancel")

	Pass(w, 2*hour)
	Equal(w, "after nine", Asked(w, carla.Raise()), "bob")
	Equal(w, "her pushes", ada.Pushes(), []string{"offer", "offer_closed", "gone_quiet"})
	stay(ada, "204", hour)
	Equal(w, "once she stays again", Asked(w, w.Customer("dino").Raise()), "ada bob")
	bob.Want("204", "DELETE /v1/me", nil)
	Equal(w, "kept after an erasure", Value[int](w, "SELECT count(stay_until) FROM accounts WHERE erased"), 0)
}

func TestSomeoneWhoseFixesStopIsToldOnce(t *testing.T) {
	w := WorkingQueues(t)
	w.Policy(Object{"fresh_seconds": 900})
	ada, live, resting := w.Plumber("ada", 100), w.Plumber("live", 200), w.Plumber("resting", 300)
	RegisterDevice(ada, "other-app", "customer-app", Object{"app": "customer"})
	resting.Want("204", "PUT /v1/me/duty", Object{"on_duty": false})
	goOn := func(d time.Duration) {
		w.Advance(d)
		live.Want("204", "PUT /v1/me/position", Centre)
		w.Tick()
	}
	goOn(14 * minute)
	Equal(w, "while fresh", ada.Pushes(), []string{})
	goOn(2 * minute)
	Equal(w, "by the next sweep", ada.Pushes(), []string{"gone_quiet"})
	Equal(w, "its data", w.PushesTo(ada.PushToken())[0].Data, Object{"type": "gone_quiet"})
	goOn(14 * minute)
	syncPhone(ada, Object{"positions": []Object{{"lat": 45, "lng": 9, "at": time.Now().Add(-20 * minute)}}, "sent_at": time.Now()})
	goOn(14 * minute)
	Equal(w, "and not again, even after a stale fix", ada.Pushes(), []string{"gone_quiet"})

	ada.Want("204", "PUT /v1/me/position", Centre)
	goOn(10 * minute)
	goOn(10 * minute)
	Equal(w, "until they have been back", ada.Pushes(), []string{"gone_quiet", "gone_quiet"})
	Equal(w, "all pushes and deliveries", []int{len(w.Expo.Accepted()), len(Deliveries(w, ""))}, []int{2, 2})

	w.Policy(Object{"history_days": 1})
	w.Advance(25 * hour)
	live.Want("204", "PUT /v1/me/position", Centre)
	w.Tick()
	Equal(w, "deliveries kept past history_days", len(Deliveries(w, "")), 0)
}

func TestSomeoneWhoIsBackIsNotToldThatTheyHaveGoneQuiet(t *testing.T) {
	w := JumpingClock(t)
	w.Policy(Object{"fresh_seconds": 900})
	ada := w.Plumber("ada", 100)
	Pass(w, 16*minute) // with no queue, the push waits for the next minute
	Equal(w, "waiting", DeliveryStates(w, ""), []string{"gone_quiet waiting "})
	ada.Want("204", "PUT /v1/me/position", Centre)
	w.Tick()
	Equal(w, "pushes", ada.Pushes(), []string{})
}
