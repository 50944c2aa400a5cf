package matching

import (
	"testing"

	. "github.com/dibs-dispatch/dibs/test/harness"
)

func TestAnOfferThatRangAndIsUnansweredRingsOnceMore(t *testing.T) {
	w := JumpingClock(t)
	w.Policy(Object{"remind_seconds": 120, "ringing_offers": 1})
	ada, declines, leaves := w.Plumber("ada", 100), w.Plumber("declines", 200), w.Plumber("leaves", 300)
	ids := raiseMany(w, 2)
	for _, id := range ids {
		declines.Act("200", id, "decline")
	}
	leaves.Want("204", "PUT /v1/me/duty", Object{"on_duty": false})
	Pass(w, minute)
	w.Exec("UPDATE sos SET due_at = now()") // so that a step runs before the reminder is due
	w.Tick()
	Equal(w, "too soon", rings(w, ada), ids[:1])
	before := len(w.Expo.Accepted())
	for range 3 {
		Pass(w, 2*minute)
	}
	Equal(w, "rung", rings(w, ada), []string{ids[0], ids[0]})
	Equal(w, "pushes to anyone", len(w.Expo.Accepted()), before+1)
}

func TestEachOfferOfAnSOSIsRungAgainInItsOwnTime(t *testing.T) {
	w := JumpingClock(t)
	w.Policy(Object{"remind_seconds": 300})
	ada := w.Plumber("ada", 100)
	id := w.Customer("carla").Raise()
	Pass(w, 3*minute)
	bob := w.Plumber("bob", 100)
	Pass(w, minute)
	Pass(w, 3*minute)
	w.Tick() // with no queue, the push waits for the next sweep
	Equal(w, "rung", [][]string{rings(w, ada), rings(w, bob)}, [][]string{{id, id}, {id}})
}

func TestTimersAloneBringAReminderAndTheWaveAfterIt(t *testing.T) {
	w := WorkingQueues(t)
	w.Policy(Object{"remind_seconds": 1, "wave_seconds": 4})
	ada, far := w.Plumber("ada", 100), w.Plumber("far", 2000)
	id := w.Customer("carla").Raise()
	w.Eventually("the wave, and its reminder", func() bool { return len(rings(w, far)) == 2 })
	Equal(w, "the first wave's", rings(w, ada), []string{id, id})

	w.Policy(Object{"wave_seconds": 3600})
	other := w.Customer("dino").RaiseAs(With(Leak(), "trade", "hvac"))
	late := w.Professional("late", Centre, "hvac")
	w.Eventually("the reminder of a ring between waves", func() bool { return len(rings(w, late)) == 2 })
	Equal(w, "its SOS", rings(w, late), []string{other, other})
}
