package deliveries

import (
	"testing"
	"time"

	"github.com/dibs-dispatch/dibs/local"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

const stillSearchingText = "SOS plumbing: as things stand, nobody is coming yet. We are still looking for a professional."

func TestAGuestIsTextedOnceThatALongSearchGoesOn(t *testing.T) {
	w := JumpingClock(t)
	w.Policy(Object{"search_seconds": 600})
	w.Admin.RaiseAs(With(callFrom("+393330000002", "en"), "arrive_by", time.Now().Add(5*time.Minute)))
	w.Policy(Object{"promise_seconds": 3600})
	w.Admin.RaiseAs(PhoneCall())
	w.Admin.RaiseAs(callFrom("+393330000001", "it"))
	w.Customer("carla").Raise()
	w.SetFaults(AllLost)
	Pass(w, 5*time.Minute)
	Equal(w, "within search_seconds", textStates(w), []string{})
	for range 2 {
		Pass(w, 5*time.Minute)
	}
	Equal(w, "in English", textsTo(w, GuestPhone), []string{stillSearchingText})
	Equal(w, "in Italian", textsTo(w, "+393330000001"), []string{"SOS idraulica: al momento non sta arrivando nessuno. Stiamo ancora cercando un professionista."}) //nolint:misspell // it is Italian
	Equal(w, "with the expiry of the search that was no longer", textStates(w), []string{"still_searching sent ", "still_searching sent ", "update sent "})
}

func TestStillSearchingTakesBackIsComing(t *testing.T) {
	w := JumpingClock(t)
	w.Policy(Object{"search_seconds": 600, "promise_seconds": 3600})
	ada := w.Plumber("ada", 100)
	id := w.Admin.RaiseAs(PhoneCall())
	ada.Act("200", id, "accept")
	w.SetFaults(local.Faults{SMS: local.Down, Timers: local.Drop})
	ada.Act("200", id, "withdraw")
	w.SetFaults(local.Faults{Timers: local.Drop})
	Pass(w, 10*time.Minute)
	Equal(w, "texts", textsTo(w, GuestPhone), []string{comingText(w, "ada", id), stillSearchingText})
}

func TestATextThatFailsPutsItsSOSBeforeTheDeskWithNoSweep(t *testing.T) {
	for name, number := range map[string]string{"at the send": "+390212345678", "by a later report": GuestPhone} {
		t.Run(name, func(t *testing.T) {
			w := JumpingClock(t)
			ada := w.Plumber("ada", 100)
			id := w.Admin.RaiseAs(callFrom(number, ""))
			w.SetFaults(AllLost) // so that no other step can find the failure
			ada.Act("200", id, "accept")
			w.SetFaults(local.Faults{})
			Equal(w, "sendtext", WakeStep(w, "sendtext")(), "done")
			if number == GuestPhone {
				report(w, messageID(w, id), "UNKNOWN", true)
			}
			w.Settle()
			Equal(w, "the reasons on the bus", Value[[]string](w, "SELECT array_agg(reason) FROM events WHERE type = 'attention'"), []string{"not_told"})
		})
	}
}
