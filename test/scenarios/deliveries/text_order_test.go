package deliveries

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/dibs-dispatch/dibs/local"
	"github.com/dibs-dispatch/dibs/shared/metrics"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

const (
	cancelledText = "SOS plumbing: your request was cancelled. Call again if you still need help."
	reopenedText  = "SOS plumbing: your professional is no longer coming. We are looking for another."
)

func comingText(w *World, name, id string) string {
	return "SOS plumbing: " + name + " is coming. Follow: " + *w.SOS(id).TrackingURL
}

func releaseHolder(w *World, id string) {
	w.T.Helper()
	w.Admin.Want("200", Action(id, "release"), Object{"professional_id": w.SOS(id).Professional.ID})
	w.Settle()
}

// lastText is the state and reason of an SOS's newest text.
func lastText(w *World, id string) string {
	w.T.Helper()
	text := Deliveries(w, "channel=text&sos_id="+id)[0]
	return strings.TrimSpace(fmt.Sprint(text.State, " ", text.Reason))
}

func raiseAndCancel(raiser Person, call Object) string {
	id := raiser.RaiseAs(call)
	raiser.Act("200", id, "cancel")
	return id
}

// holdAt stops each function at a write. Cross would stop it at its first, which is the lease.
func holdAt(w *World, write string) (letGo func()) {
	w.T.Helper()
	w.AddTrigger("AFTER "+write+" FOR EACH ROW", "PERFORM pg_advisory_xact_lock_shared(2)")
	return HoldLocks(w, "SELECT pg_advisory_xact_lock(2)")
}

func TestRaceACancellationCannotOvertakeTheTextBeforeIt(t *testing.T) {
	w := JumpingClock(t)
	ada := w.Plumber("ada", 100)
	id := w.Admin.RaiseAs(PhoneCall())
	w.SetFaults(AllLost)
	AssignNow(w, id, ada)

	// The first function has built "is coming", and is stopped as it records it.
	letGo := holdAt(w, "INSERT ON texts")
	first, second := make(chan string, 1), make(chan string, 1)
	go func() { first <- WakeStep(w, "sendtext")() }()
	w.Eventually("the first function to be held", func() bool { return w.Waiting() == 1 })

	w.Admin.Want("200", Action(id, "cancel"), nil)
	go func() { second <- WakeStep(w, "sendtext")() }()
	w.Eventually("the second function to end or wait", func() bool { return len(second) == 1 || w.Waiting() == 2 })
	Equal(w, "tries of the two texts meanwhile", Value[[]int](w, "SELECT array_agg(tries ORDER BY created_at) FROM deliveries WHERE channel = 'text'"), []int{1, 0})

	letGo()
	Equal(w, "outcomes", []string{<-first, <-second}, []string{"done", "done"})
	Equal(w, "texts", textsTo(w, GuestPhone), []string{comingText(w, "ada", id), cancelledText})
}

func TestRaceTwoFunctionsTakeOneSOSsTextsInOrder(t *testing.T) {
	w := JumpingClock(t)
	ada := w.Plumber("ada", 100)
	id := w.Admin.RaiseAs(PhoneCall())
	w.SetFaults(AllLost)
	AssignNow(w, id, ada)
	w.Admin.Act("200", id, "cancel")
	leasedBySecond := func() string {
		return Value[string](w, "SELECT coalesce(lock_next_text()::text, 'nothing')")
	}
	Equal(w, "outcomes", w.Cross(WakeStep(w, "sendtext"), leasedBySecond), []string{"done", "nothing"})
	Equal(w, "texts", textsTo(w, GuestPhone), []string{cancelledText})
}

func TestAGuestNeverGetsTheSameWordsTwiceRunning(t *testing.T) {
	w := JumpingClock(t)
	ada := w.Plumber("ada", 100)
	id := w.Admin.RaiseAs(PhoneCall())
	AssignNow(w, id, ada)
	w.SetFaults(local.Faults{SMS: local.Down, Timers: local.Drop})
	releaseHolder(w, id)
	AssignNow(w, id, ada)
	w.SetFaults(local.Faults{Timers: local.Drop})
	Pass(w, time.Minute)
	coming := comingText(w, "ada", id)
	Equal(w, "after an outage", []any{textsTo(w, GuestPhone), lastText(w, id)}, []any{[]string{coming}, "dropped repeated"})

	releaseHolder(w, id)
	AssignNow(w, id, ada)
	Equal(w, "with another text between", textsTo(w, GuestPhone), []string{coming, reopenedText, coming})
}

func TestOnePartnersBacklogDelaysNoOtherGuest(t *testing.T) {
	w := JumpingClock(t)
	insurer := w.WithRole("partner", "insurer")
	w.SetFaults(AllLost)
	for i := range 5 {
		raiseAndCancel(insurer, callFrom(fmt.Sprint("+39333000000", i), "en"))
	}
	for _, number := range []string{"+393339999991", "+393339999992"} {
		raiseAndCancel(w.Admin, callFrom(number, "en"))
	}
	WakeStep(w, "sendtext")()
	var raisers string
	for _, text := range w.Texts() {
		raisers += text.To[7:8]
	}
	Equal(w, "they alternate, in "+raisers, raisers == "0909000" || raisers == "9090000", true)
}

func TestAThrottledTextKeepsItsTurn(t *testing.T) {
	w := JumpingClock(t)
	insurer := w.WithRole("partner", "insurer")
	raiseAndCancel(insurer, callFrom("+393330000001", "en"))
	w.SetFaults(local.Faults{SMS: local.Throttled, Timers: local.Drop})
	id := raiseAndCancel(w.Admin, PhoneCall())
	Equal(w, "while throttled", lastText(w, id), "waiting throttled")
	w.Exec("UPDATE deliveries SET due_at = now() + interval '1 minute' WHERE channel = 'text' AND state = 'waiting'")

	w.SetFaults(local.Faults{Timers: local.Drop})
	raiseAndCancel(insurer, callFrom("+393330000002", "en"))
	Equal(w, "who got the next gap in the rate", []any{len(w.Texts()), w.Texts()[1].To}, []any{3, GuestPhone})
}

func TestAThrottledTextThatIsOnItsWayIsLeftAlone(t *testing.T) {
	w := JumpingClock(t)
	w.SetFaults(local.Faults{SMS: local.Throttled, Timers: local.Drop})
	raiseAndCancel(w.Admin, PhoneCall())
	w.SetFaults(local.Faults{SMS: local.Slow, Timers: local.Drop})
	ended := make(chan string, 1)
	go func() { ended <- WakeStep(w, "sendtext")() }()
	w.Eventually("the provider to take it", func() bool { return len(w.Texts()) == 1 })
	Equal(w, "another function could lease it", Value[bool](w, "SELECT lock_next_text() IS NOT NULL"), false)
	w.Kill()
	<-ended
}

func TestOneRaiserTextsOneNumberTenTimesAnHour(t *testing.T) {
	w := JumpingClock(t)
	w.Policy(Object{"retain_days": 0})
	insurer := w.WithRole("partner", "insurer")
	for range 10 {
		raiseAndCancel(insurer, PhoneCall())
	}
	w.Tick() // retention has cleared those guests
	id := raiseAndCancel(insurer, PhoneCall())
	Equal(w, "the eleventh", []any{lastText(w, id), len(w.Texts()), Measured(w, metrics.TextsNotSent)}, []any{"failed too_many", 10, []float64{1}})
	Equal(w, "another raiser's", lastText(w, raiseAndCancel(w.Admin, PhoneCall())), "sent")
	Equal(w, "to another number", lastText(w, raiseAndCancel(insurer, callFrom("+393330000001", ""))), "sent")

	w.Admin.Want("200", "POST /v1/admin/deliveries/"+Deliveries(w, "channel=text&sos_id="+id)[0].ID.String()+"/retry", nil)
	w.Settle()
	WakeStep(w, "sendtext")()
	Equal(w, "an admin's retry", lastText(w, id), "sent")
	w.Advance(time.Hour)
	Equal(w, "an hour later", lastText(w, raiseAndCancel(insurer, PhoneCall())), "sent")
}

func TestATextThatWasNotTakenDoesNotCount(t *testing.T) {
	w := JumpingClock(t)
	w.SetFaults(local.Faults{SMS: local.Down, Timers: local.Drop})
	for range 10 {
		raiseAndCancel(w.Admin, PhoneCall())
		// Or it would be tried again, and the later ones not at all.
		w.Exec("UPDATE deliveries SET state = 'failed', due_at = NULL WHERE channel = 'text' AND state = 'waiting'")
	}
	w.SetFaults(local.Faults{Timers: local.Drop})
	raiseAndCancel(w.Admin, PhoneCall())
	Equal(w, "texts after the outage", len(w.Texts()), 1)
}

func TestRaceTwoTextsCannotBothBeTheTenth(t *testing.T) {
	w := JumpingClock(t)
	for range 9 {
		raiseAndCancel(w.Admin, PhoneCall())
	}
	w.SetFaults(AllLost)
	for range 2 {
		raiseAndCancel(w.Admin, PhoneCall())
	}
	// Each function is stopped once it has counted, or while it waits to.
	letGo := holdAt(w, "INSERT ON texts")
	outcomes := make(chan string, 2)
	for i := range 2 {
		go func() { outcomes <- WakeStep(w, "sendtext")() }()
		w.Eventually("a function to wait", func() bool { return w.Waiting() == i+1 })
	}
	letGo()
	Equal(w, "outcomes", []string{<-outcomes, <-outcomes}, []string{"done", "done"})
	Equal(w, "texts", []any{len(w.Texts()), DeliveryStates(w, "channel=text&state=failed")}, []any{10, []string{"update failed too_many"}})
}

func TestACancellationIsNotTextedWhileItsNumberHasAnotherSOSInTheTrade(t *testing.T) {
	w := JumpingClock(t)
	insurer := w.WithRole("partner", "insurer")
	kept := w.Admin.RaiseAs(PhoneCall())
	Equal(w, "a duplicate", lastText(w, raiseAndCancel(insurer, PhoneCall())), "dropped another_open")
	Equal(w, "another trade", lastText(w, raiseAndCancel(insurer, With(PhoneCall(), "trade", "hvac"))), "sent")
	Equal(w, "another number", lastText(w, raiseAndCancel(insurer, callFrom("+393330000001", ""))), "sent")
	w.Admin.Act("200", kept, "cancel")
	Equal(w, "the last one", lastText(w, kept), "sent")
}

func TestNothingHoldsBackTheTextThatTakesBackIsComing(t *testing.T) {
	w := JumpingClock(t)
	ada, bob, cleo := w.Plumber("ada", 100), w.Plumber("bob", 200), w.Plumber("cleo", 300)
	cancelled, swapped, corrected := w.Admin.RaiseAs(PhoneCall()), w.Admin.RaiseAs(PhoneCall()), w.Admin.RaiseAs(callFrom("+393330000001", "en"))
	AssignNow(w, cancelled, ada)
	AssignNow(w, swapped, bob)
	AssignNow(w, corrected, cleo)
	for range 8 {
		raiseAndCancel(w.Admin, With(PhoneCall(), "trade", "hvac"))
	}

	w.Admin.Act("200", cancelled, "cancel")
	Equal(w, "past the limit, and with another open", lastText(w, cancelled), "sent")

	w.SetFaults(AllLost)
	releaseHolder(w, swapped)
	AssignNow(w, swapped, ada)
	w.SetFaults(local.Faults{Timers: local.Drop})
	w.Tick()
	Equal(w, "another is coming", textsTo(w, GuestPhone)[11:], []string{comingText(w, "ada", swapped)})
	releaseHolder(w, swapped)
	Equal(w, "nobody is coming", textsTo(w, GuestPhone)[12:], []string{reopenedText})

	w.Admin.Want("200", "PATCH /v1/sos/"+corrected, Object{"contact": Object{"phone": GuestPhone}})
	Equal(w, "to a corrected number", lastText(w, corrected), "failed too_many")
	w.Admin.Act("200", corrected, "cancel")
	Equal(w, "it was another number that was told", lastText(w, corrected), "dropped another_open")
	w.Admin.Act("200", swapped, "cancel")
	Equal(w, "it was taken back already", lastText(w, swapped), "failed too_many")
}

func TestIsComingIsTakenBackAgainIfThatMayNotHaveArrived(t *testing.T) {
	for name, doubt := range map[string]string{
		"its result is unknown":      "UPDATE deliveries SET state = 'unknown' WHERE id = (SELECT delivery_id FROM texts WHERE coming_id IS NULL)",
		"the release before sent it": "DELETE FROM texts",
	} {
		t.Run(name, func(t *testing.T) {
			w := JumpingClock(t)
			ada := w.Plumber("ada", 100)
			id, _ := w.Admin.RaiseAs(PhoneCall()), w.Admin.RaiseAs(PhoneCall())
			AssignNow(w, id, ada)
			releaseHolder(w, id)
			w.Exec(doubt)
			w.Admin.Act("200", id, "cancel")
			Equal(w, "the cancellation", lastText(w, id), "sent")
		})
	}
}

func TestWhereATextWentIsForgotten(t *testing.T) {
	w := JumpingClock(t)
	lines := func() int { return Value[int](w, "SELECT count(line) FROM texts") }
	ada := w.Plumber("ada", 100)
	AssignNow(w, w.Admin.RaiseAs(callFrom("+393330000001", "")), ada)
	raiseAndCancel(w.Admin, callFrom("+393330000002", ""))
	erased := raiseAndCancel(w.Admin, PhoneCall())
	w.Admin.Want("204", "DELETE /v1/admin/accounts/"+w.SOS(erased).Customer.ID.String(), nil)
	Equal(w, "after an erasure", lines(), 2)
	Pass(w, 50*time.Minute)
	Equal(w, "within the hour", lines(), 2)
	Pass(w, 10*time.Minute)
	Equal(w, "after it, but for the open SOS", lines(), 1)
}
