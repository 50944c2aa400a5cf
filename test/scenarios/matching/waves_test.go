package matching

import (
	"fmt"
	"slices"
	"testing"

	"github.com/dibs-dispatch/dibs/local"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

func TestWavesWidenPassEmptyRingsAndAskLateJoiners(t *testing.T) {
	w := JumpingClock(t)
	w.Policy(Object{"offers_per_wave": 2})
	for name, metres := range map[string]float64{"a": 100, "b": 200, "c": 300, "d": 7000, "far": 10100} {
		w.Plumber(name, metres)
	}
	carla := w.Customer("carla")
	id := carla.Raise()
	expect := func(radiusM int32, who string) {
		t.Helper()
		Equal(w, "ring and asked", fmt.Sprint(w.SOS(id).RadiusM, " ", Asked(w, id)), fmt.Sprint(radiusM, " ", who))
	}
	expect(1000, "a b")
	w.Tick()
	expect(1000, "a b")
	Pass(w, WaveTime)
	expect(3000, "a b c")
	Pass(w, WaveTime)
	expect(10000, "a b c d")
	Pass(w, WaveTime)
	w.Plumber("late", 50)
	Pass(w, WaveTime)
	expect(10000, "a b c d late")
	Equal(w, "version", w.SOS(id).Version, 1)

	Pass(w, SearchTime)
	Equal(w, "state", StateOf(w, id), "EXPIRED nobody_accepted")
	Equal(w, "the customer is told, though the timer was lost", carla.Pushes(), []string{"expired"})
}

func TestTheNextWaveStartsEarlyOnlyWhenAllHaveDeclined(t *testing.T) {
	w := JumpingClock(t)
	ada, bob := w.Plumber("ada", 100), w.Plumber("bob", 200)
	w.Plumber("cleo", 2000)
	id := w.Customer("carla").Raise()
	ada.Act("200", id, "decline")
	ada.Act("200", id, "decline")
	Equal(w, "after one", Asked(w, id), "ada bob")
	Equal(w, "her open offers", len(List[any](ada, "/v1/offers")), 0)
	bob.Act("200", id, "decline")
	Equal(w, "after both", Asked(w, id), "ada bob cleo")
}

func TestTimersAloneTakeAnSOSThroughItsWavesToItsEnd(t *testing.T) {
	t.Parallel()
	w := Warm(t)
	w.SetFaults(local.Faults{Events: local.Duplicate, Timers: local.Duplicate})
	w.Policy(Object{"wave_seconds": 1, "search_seconds": 4})
	carla := w.Customer("carla")
	id := carla.Raise()
	w.Eventually("the end", func() bool { return len(carla.Pushes()) > 0 })

	Equal(w, "state", StateOf(w, id), "EXPIRED nobody_in_range")
	Equal(w, "pushes", carla.Pushes(), []string{"expired"})
	if waves := slices.DeleteFunc(Timeline(w, id), func(kind string) bool { return kind != "wave" }); len(waves) > 4 {
		t.Errorf("%d waves in 4 seconds: a doubled timer made a second", len(waves))
	}
}
