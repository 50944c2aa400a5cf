package deliveries

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/functions/profile"
	"github.com/dibs-dispatch/dibs/local"
	"github.com/dibs-dispatch/dibs/shared/fn"
	"github.com/dibs-dispatch/dibs/shared/metrics"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

const (
	// wakeTime is long enough that the real clock brings no wake-up, and short enough that two fit in a wake-up's life.
	wakeTime   = 4 * time.Minute
	dorasPhone = "+12015550123"
	deskWords  = "SOS plumbing: a request needs someone at the desk. Open the dashboard."
)

// doraOnCall turns waking on, with one dispatcher to wake.
func doraOnCall(w *World, number string) Person {
	w.T.Helper()
	dora := w.WithRole("dispatcher", "dora")
	dora.Want("200", "PATCH /v1/me", Object{"phone": number})
	w.Policy(Object{"wake_seconds": wakeTime.Seconds(), "on_call": []string{dora.ID}, "search_seconds": SearchTime.Seconds()})
	return dora
}

// queueWakeUp raises an SOS that nobody can take, and makes its first wake-up. That waits if timers are dropped.
func queueWakeUp(w *World) {
	w.T.Helper()
	id := w.Admin.RaiseAs(PhoneCall())
	w.Advance(wakeTime)
	Equal(w, "the step", TimerStep(w, id)(), "done")
}

func sendWakeUps(w *World) {
	w.T.Helper()
	Equal(w, "sendwake", WakeStep(w, "sendwake")(), "done")
}

// wakeUps is the number of calls, of texts and of alarms, and then how the deliveries stand.
func wakeUps(w *World) string {
	w.T.Helper()
	states := DeliveryStates(w, "channel=wake")
	return fmt.Sprint(len(w.Calls()), len(w.Texts()), len(Measured(w, metrics.WakeUpsNotSent)), states)
}

func claimCall(id string) string { return "POST /v1/admin/sos/" + id + "/claim" }

func TestTimersAloneWakeTheDesk(t *testing.T) {
	w := WorkingQueues(t)
	dora := doraOnCall(w, dorasPhone)
	w.Policy(Object{"wake_seconds": 1})
	w.Admin.RaiseAs(PhoneCall())
	w.Eventually("a call", func() bool { return len(w.Calls()) > 0 })
	Equal(w, "the call", Get[struct{ Items []local.Text }](dora, "/_local/calls").Items[0], local.Text{To: dorasPhone, Body: deskWords + " " + deskWords})
}

func TestWithEveryEventAndTimerLostEachWakeUpGoesWithinTwoSweeps(t *testing.T) {
	w := JumpingClock(t)
	dora, ada := doraOnCall(w, dorasPhone), w.Plumber("ada", 100)
	ada.Want("200", "PATCH /v1/me", Object{"phone": "+12015550124"})
	ada.Want("204", "PUT /v1/me/duty", Object{"on_duty": true, "stay_until": time.Now().Add(8 * time.Hour)})
	w.SetFaults(AllLost)
	w.Customer("carla").Raise()
	Pass(w, SweepGrace)
	calledAfter := func(d time.Duration) (numbers []string) {
		before := len(w.Calls())
		Pass(w, d)
		w.Tick()
		for _, call := range w.Calls()[before:] {
			numbers = append(numbers, call.To)
		}
		return numbers
	}
	Equal(w, "her offer has rung", calledAfter(wakeTime), []string{"+12015550124"})
	for round := range 3 {
		Equal(w, fmt.Sprint("round ", round), calledAfter(wakeTime), []string{dorasPhone})
	}
	Equal(w, "after three", calledAfter(wakeTime), nil)
	Equal(w, "at the expiry", calledAfter(SearchTime), []string{dorasPhone})
	Equal(w, "in their exports", []int{len(Get[profile.Export](ada, "/v1/me/export").WakeUps), len(Get[profile.Export](dora, "/v1/me/export").WakeUps)}, []int{1, 4})
}

func TestAWakeUpNamesTheServiceAndTheTradeInThePersonsLanguage(t *testing.T) {
	w := JumpingClock(t)
	const name = "<speak>R&B {subject}"
	w.Policy(Object{"wake_seconds": wakeTime.Seconds(), "service_name": name, "service_phone": "+390212345678"})
	ada := w.Plumber("ada", 100)
	ada.Want("200", "PATCH /v1/me", Object{"phone": "+393330000001"})
	said := func() string {
		id := w.Customer(uuid.NewString()).Raise()
		defer FinishSOS(w, id)
		AssignNow(w, id, ada)
		before := len(w.Calls())
		Pass(w, wakeTime)
		if calls := w.Calls()[before:]; len(calls) == 1 {
			return calls[0].Body[:len(calls[0].Body)/2]
		}
		return "not one call"
	}
	italian, english := name+", idraulica: un intervento aspetta la tua risposta. Apri l'app.", name+", plumbing: a job is waiting for your answer. Open the app." //nolint:misspell // it is Italian
	Equal(w, "her number's", said(), italian)
	w.Policy(Object{"locale": "en"})
	Equal(w, "the policy's", said(), english)
	RegisterDevice(ada, "tablet", "tablet", Object{"locale": "it-IT"})
	Equal(w, "her device's", said(), italian)
}

func TestAWakeUpIsTextedOnlyIfTheCallCertainlyWasNotPlaced(t *testing.T) {
	for name, test := range map[string]struct {
		voice, sms   local.Fault
		number, want string
	}{
		"placed":                  {local.OK, local.OK, dorasPhone, "1 0 0 [wake_desk sent ]"},
		"refused":                 {local.Refused, local.OK, dorasPhone, "0 1 0 [wake_desk sent DESTINATION_PHONE_NUMBER_NOT_VERIFIED]"},
		"down":                    {local.Down, local.OK, dorasPhone, "0 1 0 [wake_desk sent unavailable]"},
		"throttled":               {local.Throttled, local.OK, dorasPhone, "0 1 0 [wake_desk sent throttled]"},
		"refused, and texts down": {local.Refused, local.Down, dorasPhone, "0 0 0 [wake_desk waiting unavailable]"},
		"down, to a landline":     {local.Down, local.OK, "+390212345678", "0 0 0 [wake_desk waiting unavailable]"},
		"refused, to a landline":  {local.Refused, local.OK, "+390212345678", "0 0 1 [wake_desk failed DESTINATION_PHONE_NUMBER_NOT_VERIFIED]"},
	} {
		t.Run(name, func(t *testing.T) {
			w := JumpingClock(t)
			doraOnCall(w, test.number)
			queueWakeUp(w)
			w.Admin.Want("204", "PUT /_local/faults", local.Faults{Voice: test.voice, SMS: test.sms, Timers: local.Drop})
			sendWakeUps(w)
			Equal(w, "calls, texts, alarms and deliveries", wakeUps(w), test.want)
		})
	}
}

func TestAFaultOfTheDatabaseDoesNotTurnACallIntoAText(t *testing.T) {
	w := JumpingClock(t)
	doraOnCall(w, dorasPhone)
	queueWakeUp(w)
	// A sequence is not rolled back, so only the first try fails.
	w.Exec("CREATE SEQUENCE tries")
	defer w.Exec("DROP SEQUENCE tries")
	w.AddTrigger("AFTER UPDATE ON last_woken FOR EACH ROW", "IF nextval('tries') = 1 THEN RAISE too_many_connections; END IF")
	sendWakeUps(w)
	Equal(w, "at first", wakeUps(w), "0 0 0 [wake_desk waiting unavailable]")
	w.Advance(20 * time.Second)
	sendWakeUps(w)
	Equal(w, "at the next try", wakeUps(w), "1 0 0 [wake_desk sent ]")
}

func TestAWakeUpWhoseResultIsUnknownIsNeverRepeated(t *testing.T) {
	for name, test := range map[string]struct {
		faults local.Faults
		killed bool
		want   string
	}{
		"the call has no answer": {local.Faults{Voice: local.Slow}, false, "1 0"},
		"killed in the call":     {local.Faults{Voice: local.Slow}, true, "1 0"},
		"killed in the text":     {local.Faults{Voice: local.Refused, SMS: local.Slow}, true, "0 1"},
	} {
		t.Run(name, func(t *testing.T) {
			w := JumpingClock(t)
			doraOnCall(w, dorasPhone)
			queueWakeUp(w)
			test.faults.Timers = local.Drop
			w.SetFaults(test.faults)
			ended := make(chan string, 1)
			go func() { ended <- WakeStep(w, "sendwake")() }()
			w.Eventually("the provider to take it", func() bool { return len(w.Calls())+len(w.Texts()) == 1 })
			if test.killed {
				w.Kill()
			}
			<-ended
			w.SetFaults(local.Faults{Timers: local.Drop})
			Pass(w, time.Minute)
			Equal(w, "calls, texts, alarms and deliveries", wakeUps(w), test.want+" 1 [wake_desk unknown no_answer]")
		})
	}
}

func TestAWakeUpGoesAsTheStacksSettingsAllow(t *testing.T) {
	for name, test := range map[string]struct {
		settings map[fn.Need]string
		want     string
	}{
		"no voiceSender":  {map[fn.Need]string{fn.VoiceSender: ""}, "0 1 0 [wake_desk sent ]"},
		"no sender":       {map[fn.Need]string{fn.VoiceSender: "", fn.TextSender: "", fn.TextCountries: ""}, "0 0 1 [wake_desk failed texts_off]"},
		"another country": {map[fn.Need]string{fn.TextCountries: "IT"}, "0 0 1 [wake_desk failed country_not_listed]"},
	} {
		t.Run(name, func(t *testing.T) {
			w := withSettings(t, test.settings)
			doraOnCall(w, dorasPhone)
			queueWakeUp(w)
			sendWakeUps(w)
			Equal(w, "calls, texts, alarms and deliveries", wakeUps(w), test.want)
			Equal(w, "a text has other words", slices.ContainsFunc(w.Texts(), func(text local.Text) bool { return text.Body != deskWords }), false)
		})
	}
}

func TestAfterALateWakeUpThePersonStillHasTheirRest(t *testing.T) {
	w := JumpingClock(t)
	doraOnCall(w, dorasPhone)
	queueWakeUp(w)
	Pass(w, 2*wakeTime)
	Pass(w, time.Minute)
	Equal(w, "a minute after it went", wakeUps(w), "1 0 0 [wake_desk sent ]")
	Pass(w, wakeTime)
	Equal(w, "wake_seconds after it", len(w.Calls()), 2)
}

func TestAStaleWakeUpIsGivenUpAndItsRetryWakesNobodyTwice(t *testing.T) {
	for name, want := range map[string]string{"at once": "1 0 1 [wake_desk sent ]", "after the next": "1 0 1 [wake_desk dropped superseded wake_desk sent ]"} {
		t.Run(name, func(t *testing.T) {
			w := JumpingClock(t)
			doraOnCall(w, dorasPhone)
			queueWakeUp(w)
			w.Advance(11 * time.Minute)
			sendWakeUps(w)
			Equal(w, "too late", wakeUps(w), "0 0 1 [wake_desk failed too_late]")
			stale := Deliveries(w, "channel=wake")[0].ID.String()
			if name == "after the next" {
				w.Tick()
			}
			w.Admin.Want("200", "POST /v1/admin/deliveries/"+stale+"/retry", nil)
			sendWakeUps(w)
			Equal(w, "retried", wakeUps(w), want)
		})
	}
}

func TestOnCallTakesOnlyUpToTenOfTheDesk(t *testing.T) {
	w := JumpingClock(t)
	dora := w.WithRole("dispatcher", "dora")
	var eleven []string
	for range 11 {
		eleven = append(eleven, Value[string](w, "INSERT INTO accounts (subject, role) VALUES (gen_random_uuid(), 'dispatcher') RETURNING id::text"))
	}
	for name, ids := range map[string][]string{
		"a customer": {dora.ID, w.Customer("carla").ID}, "a partner": {w.WithRole("partner", "insurer").ID}, "nobody": {uuid.NewString()},
		"no id": {"dora"}, "twice": {dora.ID, dora.ID}, "eleven": eleven,
	} {
		for _, change := range []Object{{"on_call": ids}, {"overrides": []Object{{"trade": "hvac", "on_call": ids}}}} {
			Equal(w, name, w.Admin.Do("PATCH /v1/admin/policy", change).Outcome(), "422 invalid")
		}
	}
	w.Policy(Object{"on_call": append(eleven[:9], w.Admin.ID)})
}
