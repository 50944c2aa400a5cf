package deliveries

import (
	"fmt"
	"strings"
	"testing"
	"time"

	sweeper "github.com/dibs-dispatch/dibs/functions/sweep"
	"github.com/dibs-dispatch/dibs/local"
	"github.com/dibs-dispatch/dibs/shared/metrics"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

func latest(w *World, metric metrics.Metric) float64 {
	values := append([]float64{-1}, Measured(w, metric)...)
	return values[len(values)-1]
}

// Dropped events are also what a misnamed bus looks like: PutEvents succeeds, and nothing is delivered.
func TestWithEveryEventAndTimerLostTheSweepMakesGoodAndRaisesTheAlarm(t *testing.T) {
	w := JumpingClock(t)
	w.Plumber("ada", 100)
	w.Plumber("bob", 2000)
	carla := w.Customer("carla")
	w.SetFaults(AllLost)
	id := carla.Raise()
	Equal(w, "asked before a sweep", Asked(w, id), "")
	w.Tick()
	Equal(w, "asked", Asked(w, id), "ada")
	Pass(w, WaveTime)
	Equal(w, "widened", Asked(w, id), "ada bob")
	Pass(w, SearchTime)
	Equal(w, "ended", StateOf(w, id), "EXPIRED nobody_accepted")
	Equal(w, "the age of undone work shows the outage", latest(w, metrics.UndoneWorkAge) >= SearchTime.Seconds(), true)

	w.Tick()
	Equal(w, "told with no bus", carla.Pushes(), []string{"expired"})

	w.SetFaults(local.Faults{})
	Pass(w, SweepGrace)
	w.Tick()
	Equal(w, "the age afterwards", latest(w, metrics.UndoneWorkAge), 0)
	Equal(w, "unanswered", Measured(w, metrics.Unanswered), []float64{1})
	Equal(w, "sweeps", len(Measured(w, metrics.Sweeps)), 6)
}

func TestWithEveryEventDoubledNobodyGetsASecondWaveOrPush(t *testing.T) {
	w := JumpingClock(t)
	w.SetFaults(local.Faults{Events: local.Duplicate, Timers: local.Drop})
	ada, bob, carla := w.Plumber("ada", 100), w.Plumber("bob", 2000), w.Customer("carla")
	id := carla.Raise()
	Equal(w, "asked", Asked(w, id), "ada")
	Pass(w, WaveTime)
	bob.Act("200", id, "accept")
	Pass(w, SweepGrace)
	Equal(w, "timeline", Timeline(w, id), []string{"created", "wave", "wave", "attention", "assigned"})
	Equal(w, "pushes", [][]string{carla.Pushes(), ada.Pushes(), bob.Pushes()}, [][]string{{"assigned"}, {"offer", "offer_closed"}, {"offer"}})
	Equal(w, "times measured", []int{len(Measured(w, metrics.TimeToFirstOffer)), len(Measured(w, metrics.TimeToAccept))}, []int{1, 1})
}

func TestRaceTwoCopiesOfAnEventSendOnePush(t *testing.T) {
	w := JumpingClock(t)
	ada, carla := w.Plumber("ada", 100), w.Customer("carla")
	id := carla.Raise()
	w.SetFaults(AllLost)
	ada.Act("200", id, "accept")
	event := fmt.Appendf(nil, `{"source": "dibs", "detail": {"id": %q}}`, Value[string](w, "SELECT id::text FROM events WHERE type = 'assigned'"))
	deliver := func() string {
		_, err := w.Pool("notify").Invoke(t.Context(), event)
		return fmt.Sprint(err)
	}
	Equal(w, "errors", w.Cross(deliver, deliver), []string{"<nil>", "<nil>"})
	Equal(w, "pushes", carla.Pushes(), []string{"assigned"})
}

func TestABusThatIsDownFailsNoAcceptAndLosesNoPush(t *testing.T) {
	w := JumpingClock(t)
	for _, fault := range []local.Fault{local.Down, local.Hang} {
		pro, customer := w.Plumber("pro "+string(fault), 100), w.Customer("customer "+string(fault))
		id := customer.Raise()
		w.SetFaults(local.Faults{Events: fault, Timers: fault})
		pro.Act("200", id, "accept")
		Equal(w, "pushes during", customer.Pushes(), []string{})
		w.SetFaults(local.Faults{Timers: local.Drop})
		Pass(w, SweepGrace)
		Equal(w, "pushes after", customer.Pushes(), []string{"assigned"})
	}
}

// The world is new, because a function that has just met a bus that hangs is less patient.
func TestABusThatIsSlowToConnectToLeavesNoFirstWaveToTheSweep(t *testing.T) {
	t.Parallel()
	w := New(t)
	ada, carla := w.Plumber("ada", 100), w.Customer("carla")
	w.SetFaults(local.Faults{Events: local.Slow, Timers: local.Drop})
	carla.Raise()
	Equal(w, "pushes", ada.Pushes(), []string{"offer"})
}

// A function that published first would have given up on the bus, and said so, before each of these answers.
func TestACallerIsAnsweredBeforeTheBusAndAKillBetweenThemLosesNothing(t *testing.T) {
	w := JumpingClock(t)
	gaveUp := func() int { return strings.Count(w.Output(), "events left for the sweep") }
	for try := 0; ; try++ {
		pro, customer := w.Plumber(fmt.Sprint("pro", try), 100), w.Customer(fmt.Sprint("customer", try))
		id := customer.Raise()
		before := gaveUp()
		w.SetFaults(local.Faults{Events: local.Hang, Timers: local.Drop})
		w.Must(pro.Call(t.Context(), Action(id, "accept"), nil))
		w.Kill()
		Equal(w, "pushes before the sweep", customer.Pushes(), []string{})
		w.SetFaults(local.Faults{Timers: local.Drop})
		Pass(w, SweepGrace)
		Equal(w, "pushes after it", customer.Pushes(), []string{"assigned"})
		if gaveUp() == before {
			return
		} else if try == 5 { // on a busy machine one kill may come late, but not all
			t.Fatal("each accept waited for the bus")
		}
	}
}

func TestABacklogDrainsInBoundedBatches(t *testing.T) {
	const expired, searching = 2250, 250
	w := JumpingClock(t)
	w.SetFaults(AllLost)
	w.Exec(`WITH customers AS (INSERT INTO accounts (subject) SELECT 'c' || i FROM generate_series(1, $1::int + $2::int) i RETURNING id, subject)
		INSERT INTO sos (customer_id, trade, lat, lng, due_at, expires_at, abandon_at)
		SELECT id, 'plumbing', 45, 9, now(), now() + CASE WHEN substr(subject, 2)::int > $1 THEN interval '1 hour' ELSE '0' END, now() + interval '1 day'
		FROM customers`, expired, searching)
	// One sweep is enough, unless the machine is so slow that it runs out of time.
	for sweeps := 0; sweeps < 4 && Value[bool](w, "SELECT EXISTS (SELECT FROM sos WHERE due_at <= now())"); sweeps++ {
		w.Tick()
	}
	Equal(w, "ended", Value[int](w, "SELECT count(*) FROM events WHERE type = 'expired'"), expired)
	Equal(w, "waved", Value[int](w, "SELECT count(*) FROM events WHERE type = 'wave'"), searching)
	Equal(w, "the largest transaction", Value[int](w, "SELECT max(n) FROM (SELECT count(*) n FROM sos GROUP BY xmin::text) batches"), sweeper.BatchSize)
}

func TestWhileExpoIsDownAUsersRuleGetsEachEventOnce(t *testing.T) {
	t.Parallel()
	w := New(t, UserRule)
	w.SetFaults(local.Faults{Push: local.Down, Timers: local.Drop})
	w.Policy(Object{"search_seconds": 100, "wave_seconds": 3600})
	w.Plumber("ada", 100)
	carla := w.Customer("carla")
	id := carla.Raise()
	for minute := 1; minute <= 5; minute++ {
		Pass(w, time.Minute)
		Equal(w, fmt.Sprint("unanswered after minute ", minute), len(Measured(w, metrics.Unanswered)), min(minute-1, 1))
	}
	w.SetFaults(local.Faults{Timers: local.Drop})
	Pass(w, SweepGrace)
	Equal(w, "copies", w.RuleCopies(id), map[string]int{"created": 1, "wave": 1, "attention": 1, "expired": 1})
	Equal(w, "pushes", carla.Pushes(), []string{"expired"})
}
