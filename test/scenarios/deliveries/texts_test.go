package deliveries

import (
	"regexp"
	"testing"
	"time"

	"github.com/dibs-dispatch/dibs/local"
	"github.com/dibs-dispatch/dibs/shared/fn"
	"github.com/dibs-dispatch/dibs/shared/metrics"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

// textsTo settles, and returns the texts that a number has had, oldest first.
func textsTo(w *World, number string) []string {
	w.T.Helper()
	w.Settle()
	bodies := []string{}
	for _, text := range Get[struct{ Items []local.Text }](w.Admin, "/_local/texts").Items {
		if text.To == number {
			bodies = append(bodies, text.Body)
		}
	}
	return bodies
}

func textStates(w *World) []string { return DeliveryStates(w, "channel=text") }

func callFrom(number, locale string) Object {
	return With(Leak(), "contact", Object{"name": "Gina Verdi", "phone": number, "locale": locale})
}

func withSettings(t *testing.T, settings map[fn.Need]string) *World {
	t.Helper()
	t.Parallel()
	w := New(t, func(w *World) { w.Config.Settings = settings })
	w.SetFaults(local.Faults{Timers: local.Drop})
	return w
}

func TestAGuestIsTextedWhenAssignedReopenedCancelledOrExpired(t *testing.T) {
	w := JumpingClock(t)
	w.Policy(Object{"trade_labels": Object{"plumbing": Object{"it": "Idraulico"}}})
	ada, bob, dora := w.Plumber("Ada Lovelace", 100), w.Plumber("bob", 200), w.WithRole("dispatcher", "dora")
	id := dora.RaiseAs(PhoneCall())
	link := *w.SOS(id).TrackingURL
	ada.Want("200", Action(id, "accept"), Object{"eta_minutes": 25})
	w.Settle()
	ada.Act("200", id, "withdraw")
	bob.Act("200", id, "accept")
	bob.Act("200", id, "arrive")
	dora.Want("200", "PATCH /v1/sos/"+id, Object{"contact": Object{"name": "Gina Rossi"}})
	dora.Act("200", id, "cancel")
	Equal(w, "in English", textsTo(w, GuestPhone), []string{
		"SOS plumbing: Ada is coming, in about 25 min. Follow: " + link,
		"SOS plumbing: your professional is no longer coming. We are looking for another.",
		"SOS plumbing: bob is coming. Follow: " + link,
		"SOS plumbing: your request was cancelled. Call again if you still need help.",
	})

	w.WithRole("partner", "insurer").RaiseAs(callFrom("+393330000001", "it_IT"))
	Pass(w, SearchTime)
	Equal(w, "in Italian", textsTo(w, "+393330000001"), []string{"SOS Idraulico: non abbiamo trovato nessuno. Richiama o cerca aiuto in altro modo."})
}

func TestOnlyAGuestIsEverTexted(t *testing.T) {
	w := JumpingClock(t)
	ada, carla := w.Plumber("ada", 100), w.Customer("carla")
	carla.Want("200", "PATCH /v1/me", Object{"phone": GuestPhone})
	id := carla.Raise()
	ada.Act("200", id, "accept")
	carla.Want("200", "PATCH /v1/me", Object{"phone": "+393330000001"})
	carla.Act("200", id, "cancel")
	w.Tick()
	Equal(w, "deliveries", textStates(w), []string{})
	Equal(w, "her link", w.SOS(id).TrackingURL, nil)
	Equal(w, "her events woke the guests' functions", regexp.MustCompile(`(sendtext|sendwebhook) +sos`).MatchString(w.Log()), false)
}

func TestAnErasedGuestGetsNoMoreTexts(t *testing.T) {
	w := JumpingClock(t)
	ada := w.Plumber("ada", 100)
	id := w.Admin.RaiseAs(PhoneCall())
	w.SetFaults(local.Faults{SMS: local.Down, Timers: local.Drop})
	ada.Act("200", id, "accept")
	w.SetFaults(local.Faults{Timers: local.Drop})
	w.Admin.Want("204", "DELETE /v1/admin/accounts/"+w.SOS(id).Customer.ID.String(), nil)
	Pass(w, time.Minute)
	Equal(w, "outcome", []any{StateOf(w, id), len(w.Texts()), textStates(w)}, []any{"CANCELLED ada", 0, []string{"update dropped nobody_to_tell"}})
}

func TestACorrectedNumberGetsTheNewLinkOnce(t *testing.T) {
	for name, fault := range map[string]local.Fault{"after the first text": local.OK, "while the first text waits": local.Down} {
		t.Run(name, func(t *testing.T) {
			w := JumpingClock(t)
			ada, right := w.Plumber("ada", 100), "+393330000001"
			id := w.Admin.RaiseAs(PhoneCall())
			w.SetFaults(local.Faults{SMS: fault, Timers: local.Drop})
			ada.Act("200", id, "accept")
			for range 2 {
				w.Admin.Want("200", "PATCH /v1/sos/"+id, Object{"contact": Object{"phone": right}})
			}
			w.Settle()
			w.SetFaults(local.Faults{Timers: local.Drop})
			Pass(w, time.Minute)
			Equal(w, "texts", textsTo(w, right), []string{"SOS plumbing: ada is coming. Follow: " + *w.SOS(id).TrackingURL})
		})
	}
}

func TestAfterAnOutageAGuestHearsOnlyWhatIsStillTrue(t *testing.T) {
	w := JumpingClock(t)
	ada, bob := w.Plumber("ada", 100), w.Plumber("bob", 200)
	id, done := w.Admin.RaiseAs(PhoneCall()), w.Admin.RaiseAs(callFrom("+393330000001", ""))
	w.SetFaults(local.Faults{SMS: local.Down, Timers: local.Drop})
	ada.Act("200", done, "accept")
	ada.Act("200", done, "complete")
	ada.Act("200", id, "accept")
	ada.Act("200", id, "withdraw")
	bob.Act("200", id, "accept")
	bob.Act("200", id, "arrive")
	w.SetFaults(local.Faults{Timers: local.Drop})
	Pass(w, time.Minute)
	Equal(w, "texts", w.Texts(), []local.Text{{To: GuestPhone, Body: "SOS plumbing: bob has arrived. Follow: " + *w.SOS(id).TrackingURL}})
	Equal(w, "on the desk", DeliveryStates(w, "channel=text&sos_id="+id), []string{"update dropped superseded", "update dropped superseded", "update sent "})
}

func TestATextIsTriedAgainWithNoSweepOnceTheProviderIsBack(t *testing.T) {
	w := WorkingQueues(t)
	id := w.Admin.RaiseAs(PhoneCall())
	w.SetFaults(local.Faults{SMS: local.Down})
	w.Admin.Act("200", id, "cancel")
	w.Eventually("a second try", func() bool { return Deliveries(w, "channel=text")[0].Tries > 1 })
	w.SetFaults(local.Faults{})
	w.Eventually("the text", func() bool { return len(w.Texts()) == 1 })
}

func TestATextThatCannotGoForAnHourFailsAndAnAdminCanRetryIt(t *testing.T) {
	w := JumpingClock(t)
	id := w.Admin.RaiseAs(PhoneCall())
	w.SetFaults(local.Faults{SMS: local.Down, Timers: local.Drop})
	w.Admin.Act("200", id, "cancel")
	Pass(w, 50*time.Minute)
	Equal(w, "within the hour", textStates(w), []string{"update waiting unavailable"})
	w.SetFaults(local.Faults{Timers: local.Drop})
	Pass(w, 10*time.Minute)
	Equal(w, "after it", textStates(w), []string{"update failed too_late"})
	w.Tick()
	Equal(w, "its own alarm, and not the pushes'", []any{Measured(w, metrics.TextsNotSent), latest(w, metrics.ParkedEvents)}, []any{[]float64{1}, 0.0})

	w.SetFaults(local.Faults{})
	w.Admin.Want("200", "POST /v1/admin/deliveries/"+Deliveries(w, "channel=text")[0].ID.String()+"/retry", nil)
	Equal(w, "texts", len(textsTo(w, GuestPhone)), 1)
}

func TestATextWhoseResultIsUnknownIsNeverSentAgain(t *testing.T) {
	for name, cut := range map[string]func(*World){"the provider is slow": func(*World) {}, "the function is killed": (*World).Kill} {
		t.Run(name, func(t *testing.T) {
			w := JumpingClock(t)
			id := w.Admin.RaiseAs(PhoneCall())
			w.SetFaults(local.Faults{SMS: local.Slow, Timers: local.Drop})
			w.Admin.Want("200", Action(id, "cancel"), nil)
			w.Eventually("the provider to take it", func() bool { return len(w.Texts()) == 1 })
			cut(w)
			w.SetFaults(local.Faults{Timers: local.Drop})
			Pass(w, time.Minute)
			Pass(w, time.Minute)
			Equal(w, "on the desk", textStates(w), []string{"update unknown no_answer"})
			w.Admin.Want("409 wrong_status", "POST /v1/admin/deliveries/"+Deliveries(w, "channel=text")[0].ID.String()+"/retry", nil)
			Equal(w, "copies, and the alarm", []any{len(w.Texts()), Measured(w, metrics.TextsNotSent)}, []any{1, []float64{1}})
		})
	}
}

func TestLostOrDoubledEventsMakeOneText(t *testing.T) {
	w := JumpingClock(t)
	for number, fault := range map[string]local.Fault{"+393330000001": local.Drop, "+393330000002": local.Duplicate} {
		id := w.Admin.RaiseAs(callFrom(number, ""))
		w.SetFaults(local.Faults{Events: fault, Timers: local.Drop})
		w.Admin.Act("200", id, "cancel")
		Pass(w, time.Minute)
		Equal(w, string(fault), len(textsTo(w, number)), 1)
	}
}

func TestRaceTwoFunctionsSendOneText(t *testing.T) {
	w := JumpingClock(t)
	id := w.Admin.RaiseAs(PhoneCall())
	w.SetFaults(AllLost)
	w.Admin.Act("200", id, "cancel")
	Equal(w, "outcomes", w.Cross(WakeStep(w, "sendtext"), WakeStep(w, "sendtext")), []string{"done", "done"})
	Equal(w, "texts", []any{len(w.Texts()), textStates(w)}, []any{1, []string{"update sent "}})
}

func TestTheDeskSeesWhyAGuestCouldNotBeTexted(t *testing.T) {
	t.Run("texts are off", func(t *testing.T) {
		w := withSettings(t, map[fn.Need]string{fn.TextSender: "", fn.TextCountries: ""})
		w.Admin.Act("200", w.Admin.RaiseAs(PhoneCall()), "cancel")
		Equal(w, "outcome", []any{textStates(w), len(w.Texts()), Measured(w, metrics.TextsNotSent)}, []any{[]string{"update dropped texts_off"}, 0, []float64{}})
	})
	t.Run("the country is not listed", func(t *testing.T) {
		w := withSettings(t, map[fn.Need]string{fn.TextCountries: "IT,US"})
		// Jamaica shares its country code with the United States.
		for number, want := range map[string]string{GuestPhone: "update sent ", "+12015550123": "update sent ", "+18762101234": "update failed country_not_listed"} {
			id := w.Admin.RaiseAs(callFrom(number, ""))
			w.Admin.Act("200", id, "cancel")
			Equal(w, number, DeliveryStates(w, "channel=text&sos_id="+id), []string{want})
		}
		Equal(w, "texts", len(w.Texts()), 2)
	})
}

func TestRetentionWaitsUntilTheGuestAndThePartnerAreTold(t *testing.T) {
	w := JumpingClock(t)
	w.Policy(Object{"retain_days": 0})
	insurer := w.WithRole("partner", "insurer")
	endpoint := insurer.Webhook()
	byPartner, byDesk := insurer.RaiseAs(With(callFrom("+393335550100", "en"), "reference", "CLAIM-77")), w.Admin.RaiseAs(PhoneCall())

	endpoint.Answer(Status(503))
	w.SetFaults(AllLost) // so that the sweep which ends them is over before anything is sent
	Pass(w, SearchTime)
	Equal(w, "the guest's texts", len(textsTo(w, GuestPhone)), 1)
	w.Tick()
	Equal(w, "the addresses while a webhook waits", []string{w.SOS(byPartner).Address, w.SOS(byDesk).Address}, []string{"Via Roma 1", ""})

	endpoint.Answer(nil)
	Pass(w, time.Hour)
	posts := endpoint.Posts()
	Equal(w, "the reference in the last", posts[len(posts)-1].Data.SOS.Reference, "CLAIM-77")
	w.Tick()
	Equal(w, "the address after that", w.SOS(byPartner).Address, "")
}

func TestAnOutageOfTheDatabaseIsNotCountedAgainstAText(t *testing.T) {
	w := JumpingClock(t)
	id := w.Admin.RaiseAs(PhoneCall())
	w.SetFaults(AllLost)
	w.Admin.Act("200", id, "cancel")
	// Of the sender's statements, only the one that builds a text asks for a tracking link.
	w.Exec(`CREATE OR REPLACE FUNCTION tracking_url(token text) RETURNS text LANGUAGE plpgsql STABLE AS 'BEGIN RAISE out_of_memory; END'`)
	Equal(w, "the sender", WakeStep(w, "sendtext")(), "done")
	Equal(w, "its reason and failures", Value[string](w, "SELECT reason || ' ' || failures FROM deliveries WHERE channel = 'text'"), "unavailable 0")
}
