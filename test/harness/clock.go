package harness

import (
	"testing"
	"time"

	"github.com/dibs-dispatch/dibs/local"
)

// WaveTime and SearchTime are how long a wave and a search last under JumpingClock.
const (
	WaveTime   = 10 * time.Minute
	SearchTime = 100 * time.Minute
)

// Month is thirty days.
const Month = 30 * 24 * time.Hour

// SweepGrace is how long a lost push waits before a sweep sends it.
const SweepGrace = 15 * time.Second

// AllLost is the faults under which no event and no timer arrives.
var AllLost = local.Faults{Events: local.Drop, Timers: local.Drop}

// JumpingClock is a Warm world in which only Advance and Tick bring the next wave.
func JumpingClock(t *testing.T) *World {
	t.Helper()
	t.Parallel()
	w := Warm(t)
	w.SetFaults(local.Faults{Timers: local.Drop})
	// Long enough that the real clock, however slow the machine, brings nothing due.
	w.Policy(Object{"wave_seconds": WaveTime.Seconds(), "search_seconds": SearchTime.Seconds(), "fresh_seconds": 1e6, "requests_per_hour": 1000, "remind_seconds": 0})
	return w
}

// WorkingQueues is JumpingClock with queues that deliver. No wave falls due by itself.
func WorkingQueues(t *testing.T) *World {
	t.Helper()
	w := JumpingClock(t)
	w.SetFaults(local.Faults{})
	return w
}

// Pass makes time pass, and then sweeps.
func Pass(w *World, d time.Duration) {
	w.T.Helper()
	w.Advance(d)
	w.Tick()
}
