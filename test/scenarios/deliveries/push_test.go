package deliveries

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/dibs-dispatch/dibs/functions/profile"
	"github.com/dibs-dispatch/dibs/local"
	"github.com/dibs-dispatch/dibs/local/expo"
	"github.com/dibs-dispatch/dibs/shared/metrics"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

func pushesTo(w *World, token string) []expo.Message {
	return w.PushesTo("ExponentPushToken[" + token + "]")
}

func installs(p Person) []string {
	var ids []string
	for _, device := range Get[profile.Export](p, "/v1/me/export").Devices {
		ids = append(ids, device.InstallID)
	}
	slices.Sort(ids)
	return ids
}

func TestAPushHasItsLocaleAndLifeAndNothingPersonal(t *testing.T) {
	w := JumpingClock(t)
	ada, bob, carla := w.Plumber("ada", 1500), w.Plumber("bob", 1600), w.Customer("carla")
	carla.Want("200", "PATCH /v1/me", Object{"name": "Carla Rossi", "phone": "+390212345678"})
	RegisterDevice(ada, "it", "italian", Object{"locale": "it_IT"})
	RegisterDevice(ada, "de", "german", Object{"locale": "de-DE"})
	id := carla.Raise()
	bob.Act("200", id, "accept")

	italian := pushesTo(w, "italian")
	offer, closed := italian[0], italian[1]
	Equal(w, "offer", []string{offer.Title, offer.Body, offer.Sound, offer.Priority},
		[]string{"Nuovo SOS: idraulica", "A 1,5 km da te. Va al primo che accetta.", "default", "high"})
	Equal(w, "data", offer.Data, Object{"type": "offer", "sos_id": id, "version": 1.0})
	Equal(w, "it dies with the search", *offer.TTL > 0 && float64(*offer.TTL) <= SearchTime.Seconds(), true)
	Equal(w, "the closing is silent", closed.Title+closed.Body+closed.Sound, "")
	Equal(w, "and of a priority that Apple takes", closed.Priority, "normal")
	Equal(w, "an unknown language", pushesTo(w, "german")[0].Title, "New SOS: plumbing")

	pushes, err := json.Marshal(w.Expo.Accepted())
	w.Must(err)
	w.Admin.Want("200", "GET /v1/admin/accounts?q=Rossi", nil)
	everything := string(pushes) + w.Output() + w.Log() + Value[string](w, "SELECT json_agg(events)::text FROM events")
	for _, personal := range []string{"Rossi", "0212345678", "Via Roma", "Burst pipe", "45.46"} {
		Equal(w, personal+" is in a push, an event or a log", strings.Contains(everything, personal), false)
	}
}

func TestOnePhoneIsPushedOnceAndOnlyForItsAccountAndSide(t *testing.T) {
	w := JumpingClock(t)
	ada, carla := w.Plumber("ada", 100), w.Customer("carla")
	RegisterDevice(ada, "first", "twice", Object{})
	RegisterDevice(ada, "reinstalled", "twice", Object{})
	RegisterDevice(ada, "rotated", "old", Object{})
	RegisterDevice(ada, "ROTATED", "new", Object{})
	RegisterDevice(ada, "sold", "moved", Object{})
	RegisterDevice(carla, "bought", "moved", Object{})
	RegisterDevice(ada, "other-app", "customer-app", Object{"app": "customer"})
	RegisterDevice(ada, "gone", "removed", Object{})
	ada.Want("204", "DELETE /v1/me/devices/gone", nil)
	carla.Raise()

	for token, want := range map[string]int{"twice": 1, "old": 0, "new": 1, "moved": 0, "customer-app": 0, "removed": 0} {
		Equal(w, token, len(pushesTo(w, token)), want)
	}
	for i := range 25 {
		RegisterDevice(carla, fmt.Sprint("phone", i), fmt.Sprint("t", i), Object{})
	}
	Equal(w, "devices kept", len(installs(carla)), 20)
	Equal(w, "the latest among them", slices.Contains(installs(carla), "phone24"), true)
}

func TestBadTokensSinkNoBatchAndDeadOnesAreDropped(t *testing.T) {
	w := JumpingClock(t)
	ada := w.Plumber("ada", 100)
	for _, fate := range []string{"dead", "foreign", "uninstalled", "uninstalled-and-back"} {
		RegisterDevice(ada, fate, fate, Object{})
	}
	w.Customer("carla").Raise()
	Equal(w, "the good phone", ada.Pushes(), []string{"offer"})
	w.Tick()
	Equal(w, "the good phone is not pushed again", ada.Pushes(), []string{"offer"})
	Equal(w, "refusals", Measured(w, metrics.PushesRefused), []float64{1})
	Equal(w, "after the tickets", installs(ada), []string{"foreign", "phone", "uninstalled", "uninstalled-and-back"})

	RegisterDevice(ada, "uninstalled-and-back", "uninstalled-and-back", Object{})
	Pass(w, 16*time.Minute)
	Equal(w, "after the receipts", installs(ada), []string{"foreign", "phone", "uninstalled-and-back"})
	Equal(w, "tickets kept", Value[int](w, "SELECT count(*) FROM pushes"), 0)
}

func TestAPushThatTheReceiptCallsThrottledGoesAgainToSomeoneWhoWasNotReached(t *testing.T) {
	w := JumpingClock(t)
	ada, bob := w.Plumber("ada", 100), w.Plumber("bob", 200)
	RegisterDevice(ada, "phone", "throttled-only", Object{})
	RegisterDevice(bob, "tablet", "throttled-spare", Object{})
	w.Customer("carla").Raise()
	Equal(w, "at first", len(pushesTo(w, "throttled-only")), 0)
	Pass(w, 16*time.Minute)
	Pass(w, 16*time.Minute)
	Equal(w, "after the receipts", []int{len(pushesTo(w, "throttled-only")), len(pushesTo(w, "throttled-spare")), len(bob.Pushes())}, []int{1, 0, 1})
}

func TestAPhoneThatHasHadAPushIsSparedItsRetryHoweverLate(t *testing.T) {
	w := JumpingClock(t)
	w.Policy(Object{"arrive_seconds": (4 * time.Hour).Seconds()})
	ada, carla := w.Plumber("ada", 100), w.Customer("carla")
	id := carla.Raise()
	ada.Act("200", id, "accept")
	RegisterDevice(ada, "tablet", "flooded", Object{})
	EditSOS(w.Admin, "200", id, Object{"address": "Via Roma 2"})
	for range 6 {
		Pass(w, 20*time.Minute) // each time, the receipts are in
	}
	Equal(w, "after two hours", DeliveryStates(w, "state=waiting&channel=push"), []string{"update waiting MessageRateExceeded"})
	RegisterDevice(ada, "tablet", "calm", Object{})
	Pass(w, 20*time.Minute)
	updates := func(p Person) int { return strings.Count(fmt.Sprint(p.Pushes()), "updated") }
	Equal(w, "the updates that each phone has had", []int{updates(carla), updates(ada), len(pushesTo(w, "calm"))}, []int{1, 1, 1})
	Pass(w, 20*time.Minute)
	Equal(w, "still awaiting a receipt", Value[int](w, "SELECT count(*) FROM pushes"), 0)
}

func TestAWaveOfManyPhonesGoesInBatches(t *testing.T) {
	w := JumpingClock(t)
	ada := w.Plumber("ada", 100)
	w.Exec(`INSERT INTO devices (push_token, account_id, install_id)
		SELECT 'ExponentPushToken[' || i || ']', $1, i::text FROM generate_series(1, 249) i`, ada.ID)
	w.Customer("carla").Raise()
	Equal(w, "pushes", len(w.Expo.Accepted()), 250)
}

func TestAnOutageOfExpoFailsNothingAndSendsOnlyWhatIsStillTrue(t *testing.T) {
	w := JumpingClock(t)
	ada, bob, carla := w.Plumber("ada", 100), w.Plumber("bob", 200), w.Customer("carla")
	w.SetFaults(local.Faults{Push: local.Down, Timers: local.Drop})
	id := carla.Raise()
	for range 6 {
		Pass(w, SweepGrace)
	}
	Equal(w, "tries", Value[int](w, "SELECT tries FROM deliveries WHERE kind = 'offer'") > 6, true)
	Equal(w, "failures", Value[int](w, "SELECT max(failures + unknowns) FROM deliveries"), 0)
	ada.Act("200", id, "accept")
	ada.Act("200", id, "withdraw")
	bob.Act("200", id, "accept")

	w.SetFaults(local.Faults{Timers: local.Drop})
	Pass(w, SweepGrace)
	Equal(w, "pushes", [][]string{carla.Pushes(), ada.Pushes(), bob.Pushes()}, [][]string{{"assigned"}, {}, {}})
}

func TestHelpIsNotOnTheWayOnceTheJobIsLongDone(t *testing.T) {
	w := JumpingClock(t)
	ada, carla := w.Plumber("ada", 100), w.Customer("carla")
	id := carla.Raise()
	w.SetFaults(AllLost)
	for _, action := range []string{"accept", "arrive", "complete"} {
		ada.Act("200", id, action)
	}
	w.SetFaults(local.Faults{Timers: local.Drop})
	Pass(w, SweepGrace)
	Equal(w, "pushes", carla.Pushes(), []string{"completed"})
}

func TestOnlySomeoneWhoCanTakeAnSOSIsRungWhenItReopens(t *testing.T) {
	w := JumpingClock(t)
	ada, bob, cleo, dan := w.Plumber("ada", 100), w.Plumber("bob", 200), w.Plumber("cleo", 300), w.Plumber("dan", 400)
	first, second := w.Customer("carla").Raise(), w.Customer("dino").Raise()
	ada.Act("200", first, "accept")
	bob.Act("200", second, "accept")
	w.Admin.Want("200", "PATCH "+cleo.Path(), Object{"trades": []string{"hvac"}})
	before := len(w.Expo.Accepted())
	ada.Act("200", first, "withdraw")
	var rung []string
	for _, m := range w.Expo.Accepted()[before:] {
		if m.Data["type"] == "offer" {
			rung = append(rung, m.To)
		}
	}
	Equal(w, "rung", rung, []string{dan.PushToken()})
}

func TestWorkGetsThroughFocusAndPushesAboutOneSOSReplaceEachOther(t *testing.T) {
	w := JumpingClock(t)
	ada, bob, carla := w.Plumber("ada", 100), w.Plumber("bob", 200), w.Customer("carla")
	RegisterDevice(ada, "phone", "alarm", Object{"channel_id": " sos-alarm ", "sound": "siren.wav"})
	id := carla.Raise()
	bob.Act("200", id, "accept")
	bob.Act("200", id, "withdraw")
	AssignNow(w, id, ada)

	var got []string
	for _, m := range pushesTo(w, "alarm") {
		got = append(got, fmt.Sprint(m.Data["type"], "/", m.InterruptionLevel, "/", m.ChannelID, "/", m.Sound))
	}
	const ring = "offer/time-sensitive/sos-alarm/siren.wav"
	Equal(w, "pushes", got, []string{ring, "offer_closed///", ring, "assigned/time-sensitive//default"})
	for _, m := range w.Expo.Accepted() {
		if m.Data["type"] == "offer_closed" {
			Equal(w, "a silent push", []any{m.CollapseID, m.ContentAvailable, m.OldContentAvailable}, []any{"", true, false})
		} else {
			Equal(w, fmt.Sprint("what ", m.Data["type"], " replaces"), []string{m.CollapseID, m.Tag}, []string{id, id})
		}
	}
}

func TestClosingAnOfferSpendsNoneOfWhatGoogleAllowsAPhone(t *testing.T) {
	w := JumpingClock(t)
	ada, carla := w.Plumber("ada", 100), w.Customer("carla")
	RegisterDevice(ada, "phone", "rationed", Object{})
	for range 21 {
		carla.Act("200", carla.Raise(), "cancel")
	}
	got := map[any]int{}
	for _, m := range pushesTo(w, "rationed") {
		got[m.Data["type"]]++
	}
	Equal(w, "pushes", got, map[any]int{"offer": 20, "offer_closed": 21})
}

func TestAnOfferIsClosedOnceForEachTimeThatItRang(t *testing.T) {
	w := JumpingClock(t)
	ada, bob, cleo := w.Plumber("ada", 100), w.Plumber("bob", 200), w.Plumber("cleo", 300)
	id := w.Customer("carla").Raise()
	ada.Act("200", id, "accept")
	bob.Want("204", "PUT /v1/me/duty", Object{"on_duty": false})
	ada.Act("200", id, "withdraw")
	cleo.Act("200", id, "accept")
	Equal(w, "pushes", bob.Pushes(), []string{"offer", "offer_closed"})
}

func TestAnOfferThatMayHaveRungIsClosedAndOneThatNeverWentOutIsNot(t *testing.T) {
	for fault, want := range map[local.Fault][]string{local.Slow: {"offer", "offer_closed"}, local.Down: {}} {
		t.Run(string(fault), func(t *testing.T) {
			w := JumpingClock(t)
			ada, carla := w.Plumber("ada", 100), w.Customer("carla")
			w.SetFaults(local.Faults{Push: fault, Timers: local.Drop})
			id := carla.Raise()
			w.SetFaults(AllLost)
			carla.Act("200", id, "cancel")
			w.Tick()
			Equal(w, "pushes", ada.Pushes(), want)
		})
	}
}

func TestADisabledAccountCanStillRemoveItsPhone(t *testing.T) {
	w := JumpingClock(t)
	ada := w.Plumber("ada", 100)
	w.Admin.Want("200", "PATCH "+ada.Path(), Ban)
	ada.Want("204", "DELETE /v1/me/devices/phone", nil)
	Equal(w, "devices", installs(ada), nil)
}
