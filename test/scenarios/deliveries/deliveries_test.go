package deliveries

import (
	"slices"
	"testing"
	"time"

	"github.com/dibs-dispatch/dibs/functions/desk"
	"github.com/dibs-dispatch/dibs/local"
	"github.com/dibs-dispatch/dibs/shared/events"
	"github.com/dibs-dispatch/dibs/shared/metrics"
	"github.com/dibs-dispatch/dibs/shared/sos"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

func TestDeliveriesAreListedByStateChannelAndSOS(t *testing.T) {
	w := JumpingClock(t)
	ada := w.Plumber("ada", 100)
	id := w.Customer("carla").Raise()
	ada.Act("200", id, "accept")
	w.Plumber("bob", 100)
	w.SetFaults(local.Faults{Push: local.Down, Timers: local.Drop})
	other := w.Customer("dino").Raise()

	Equal(w, "pushes", DeliveryStates(w, "channel=PUSH&sos_id="+id), []string{"offer sent ", "offer_closed dropped nobody_to_tell", "update sent "})
	Equal(w, "the bus", DeliveryStates(w, "channel=bus&sos_id="+other), []string{"event sent ", "event sent "})
	Equal(w, "waiting", DeliveryStates(w, "state=waiting"), []string{"offer waiting unavailable"})
	Equal(w, "all", len(Deliveries(w, "")), 9)
	for _, filter := range []string{"state=lost", "channel=pigeon", "sos_id=7"} {
		w.Admin.Want("422 invalid", "GET /v1/admin/deliveries?"+filter, nil)
	}
}

func TestAPushIsTriedAgainWithNoSweepOnceExpoIsBack(t *testing.T) {
	w := JumpingClock(t)
	ada := w.Plumber("ada", 100)
	w.SetFaults(local.Faults{Push: local.Down})
	w.Customer("carla").Raise()
	w.Eventually("a second try", func() bool { return Deliveries(w, "channel=push")[0].Tries > 1 })
	w.SetFaults(local.Faults{})
	w.Eventually("the offer", func() bool { return len(ada.Pushes()) == 1 })
}

func TestWithTheBusDownTheSweepHandsPushesToTheirChannel(t *testing.T) {
	w := JumpingClock(t)
	ada := w.Plumber("ada", 100)
	w.SetFaults(local.Faults{Events: local.Down})
	w.Customer("carla").Raise()
	w.Tick()
	Equal(w, "pushes", ada.Pushes(), []string{"offer"})
}

func TestAPushThatExpoTakesButAnswersTooLateGoesThreeTimesAtMost(t *testing.T) {
	w := JumpingClock(t)
	ada, carla := w.Plumber("ada", 100), w.Customer("carla")
	id := carla.Raise()
	w.SetFaults(local.Faults{Push: local.Slow, Timers: local.Drop})
	ada.Act("200", id, "accept")
	for range 4 {
		Pass(w, SweepGrace)
	}
	Equal(w, "copies", carla.Pushes(), []string{"assigned", "assigned", "assigned"})
	Equal(w, "the alarm", Measured(w, metrics.DeliveriesUnknown), []float64{1})
	Equal(w, "on the desk", DeliveryStates(w, "state=unknown"), []string{"update unknown no_answer"})
}

func TestAPushWhoseSenderKeepsDyingEndsAsUnknown(t *testing.T) {
	w := JumpingClock(t)
	ada, carla := w.Plumber("ada", 100), w.Customer("carla")
	id := carla.Raise()
	w.SetFaults(AllLost)
	ada.Act("200", id, "accept")
	// As three leases would leave it, if none had said how it ended.
	w.Exec("UPDATE deliveries SET tries = 3, unknowns = 3 WHERE kind = 'update'")
	w.Tick()
	Equal(w, "pushes", carla.Pushes(), []string{})
	Equal(w, "on the desk", DeliveryStates(w, "state=unknown"), []string{"update unknown no_answer"})
}

func TestAPoisonedDeliveryBlocksNoOtherAndFailsInSight(t *testing.T) {
	w := JumpingClock(t)
	ada, carla := w.Plumber("ada", 100), w.Customer("carla")
	id := carla.Raise()
	w.SetFaults(AllLost)
	ada.Act("200", id, "accept")
	ada.Act("200", id, "arrive")
	// An assignment to nobody crashes the sender.
	w.Exec("UPDATE events SET professional_id = NULL WHERE type = 'assigned'")

	w.SetFaults(local.Faults{Timers: local.Drop})
	for range 2 {
		Pass(w, SweepGrace)
	}
	Equal(w, "pushes", carla.Pushes(), []string{"arrived"})
	for range events.MaxFailures {
		Pass(w, SweepGrace)
	}
	Equal(w, "failed", DeliveryStates(w, "state=failed"), []string{"update failed error"})
	Equal(w, "tries", Deliveries(w, "state=failed")[0].Tries, events.MaxFailures)
	Equal(w, "the alarm", latest(w, metrics.ParkedEvents), 1)
	Equal(w, "on the timeline", []string{TimelineEntry(w, id, "arrived").Delivery, TimelineEntry(w, id, "assigned").Delivery}, []string{"done", "parked"})
}

func TestAnAdminHandsBackAFailedDelivery(t *testing.T) {
	w := JumpingClock(t)
	carla := w.Customer("carla")
	RegisterDevice(carla, "phone", "foreign", Object{}) // alone in a request, it looks like a wrong access token
	id := carla.Raise()
	w.Admin.Act("200", id, "cancel")
	retry := func(d desk.Delivery) string { return "POST /v1/admin/deliveries/" + d.ID.String() + "/retry" }
	w.Admin.Want("409 wrong_status", retry(Deliveries(w, "state=waiting")[0]), nil)
	w.Admin.Want("409 wrong_status", retry(Deliveries(w, "state=sent")[0]), nil)
	for range events.MaxFailures {
		Pass(w, SweepGrace)
	}
	Equal(w, "failed", DeliveryStates(w, "state=failed"), []string{"update failed UNAUTHORIZED"})

	failed := Deliveries(w, "state=failed")[0]
	RegisterDevice(carla, "phone", "mended", Object{})
	w.SetFaults(local.Faults{})
	Equal(w, "handed back", Decode[desk.Delivery](w, w.Admin.Want("200", retry(failed), nil)).State, "waiting")
	Equal(w, "pushes", len(pushesTo(w, "mended")), 1)
	Equal(w, "a repeat", Decode[desk.Delivery](w, w.Admin.Want("200", retry(failed), nil)).State, "sent")
	w.Tick()
	Equal(w, "pushes after it", len(pushesTo(w, "mended")), 1)
	Equal(w, "the alarm", latest(w, metrics.ParkedEvents), 0)
}

func TestAnOfferGoesBeforeABacklogOfEndedSearches(t *testing.T) {
	const expired = 300
	w := JumpingClock(t)
	ada, carla := w.Plumber("ada", 100), w.Customer("carla")
	w.SetFaults(AllLost)
	w.Exec(`WITH customers AS (INSERT INTO accounts (subject) SELECT 'c' || i FROM generate_series(1, $1::int) i RETURNING id),
		phones AS (INSERT INTO devices (push_token, account_id, install_id) SELECT 'ExponentPushToken[' || upper(id::text) || ']', id, 'phone' FROM customers)
		INSERT INTO sos (customer_id, trade, lat, lng, due_at, expires_at, abandon_at)
		SELECT id, 'plumbing', 45, 9, now(), now(), now() + interval '1 day' FROM customers`, expired)
	_, err := w.Pool("sweep").Invoke(t.Context(), []byte("{}"))
	w.Must(err)
	Equal(w, "the wave", TimerStep(w, carla.Raise())(), "done")

	w.Eventually("the backlog to be sent", func() bool {
		w.Tick()
		return len(w.Expo.Accepted()) == expired+1
	})
	Equal(w, "the first push", w.Expo.Accepted()[0].To, ada.PushToken())
}

func TestWhileAnUrgentPushIsThrottledTheRestWaitBehindIt(t *testing.T) {
	w := JumpingClock(t)
	ada, bob, carla := w.Plumber("ada", 100), w.Plumber("bob", 200), w.Customer("carla")
	id := carla.Raise()
	w.SetFaults(AllLost)
	ada.Act("200", id, "accept")
	w.Exec("UPDATE deliveries SET tries = 1, reason = 'throttled', due_at = now() + interval '10 minutes' WHERE kind = 'update'")
	w.Tick()
	Equal(w, "meanwhile", bob.Pushes(), []string{"offer"})
	Pass(w, 11*time.Minute)
	Equal(w, "afterwards", [][]string{carla.Pushes(), bob.Pushes()}, [][]string{{"assigned"}, {"offer", "offer_closed"}})
}

func TestTheCustomerHearsOfAnAcceptBeforeTheCrowdThatWasOffered(t *testing.T) {
	const crowd = 1500
	w := JumpingClock(t)
	ada, carla := w.Plumber("ada", 100), w.Customer("carla")
	id := carla.Raise()
	w.Exec(`WITH crowd AS (INSERT INTO accounts (subject, role) SELECT 'p' || i, 'professional' FROM generate_series(1, $1::int) i RETURNING id),
		phones AS (INSERT INTO devices (push_token, account_id, install_id) SELECT 'ExponentPushToken[' || upper(id::text) || ']', id, 'phone' FROM crowd),
		offered AS (INSERT INTO offers (sos_id, professional_id, abandon_at) SELECT $2, id, now() FROM crowd),
		rung AS (UPDATE deliveries SET reached = reached || ARRAY(SELECT id FROM crowd) WHERE kind = 'offer')
		UPDATE sos SET offered = offered + $1::int WHERE id = $2`, crowd, id)
	before := len(w.Expo.Accepted())
	w.SetFaults(local.Faults{})
	ada.Act("200", id, "accept")
	Equal(w, "the first push", w.Expo.Accepted()[before].To, carla.PushToken())
	// Expo takes 600 a second, so the rest go by the retry queue.
	w.Eventually("the closings", func() bool { return len(Deliveries(w, "state=waiting")) == 0 })
	Equal(w, "pushes", len(w.Expo.Accepted())-before, 1+crowd)
}

func TestTheTimelineSaysWhoWasReallyReached(t *testing.T) {
	w := JumpingClock(t)
	ada, carla := w.Plumber("ada", 100), w.Customer("carla")
	w.Plumber("no phone", 200).Want("204", "DELETE /v1/me/devices/phone", nil)
	RegisterDevice(w.Plumber("dead", 300), "phone", "dead", Object{})
	gone := w.Plumber("gone", 400)
	RegisterDevice(gone, "phone", "uninstalled", Object{})
	RegisterDevice(ada, "old", "uninstalled-too", Object{})
	id := carla.Raise()
	ada.Act("200", id, "accept")

	Equal(w, "offered", len(TimelineEntry(w, id, "wave").Asked), 4)
	Equal(w, "reached by the wave", slices.Sorted(slices.Values(TimelineEntry(w, id, "wave").Reached)), slices.Sorted(slices.Values([]string{ada.ID, gone.ID})))
	Equal(w, "by the assignment", TimelineEntry(w, id, "assigned").Reached, []string{carla.ID})
	Equal(w, "by the raise", TimelineEntry(w, id, "created").Reached, []string{})
	Pass(w, 16*time.Minute)
	Equal(w, "by the wave, once the receipts are in", TimelineEntry(w, id, "wave").Reached, []string{ada.ID})
}

func TestAfterHistoryDaysAnEndedSOSKeepsOnlyItsOwnRow(t *testing.T) {
	const day = 24 * time.Hour
	w := JumpingClock(t)
	w.Policy(Object{"fresh_seconds": (100 * day).Seconds()})
	ada, carla := w.Plumber("ada", 100), w.Customer("carla")
	finished := func() string {
		id := carla.Raise()
		ada.Act("200", id, "accept")
		ada.Act("200", id, "complete")
		return id
	}
	history := func(id string) int {
		return Value[int](w, `SELECT (SELECT count(*) FROM offers WHERE sos_id = $1) + (SELECT count(*) FROM events WHERE sos_id = $1)
			+ (SELECT count(*) FROM deliveries WHERE sos_id = $1)`, id)
	}
	old := finished()
	w.SetFaults(AllLost)
	unheard := w.Customer("dino").Raise()
	w.Admin.Act("200", unheard, "cancel")
	w.SetFaults(local.Faults{Events: local.Drop, Timers: local.Drop, Push: local.Down}) // so the pushes still await their receipts
	whole := history(old)
	Pass(w, 31*day)
	Equal(w, "kept by default", history(old), whole)

	w.Policy(Object{"history_days": 30})
	w.Tick()
	Equal(w, "past history_days", history(old), 0)
	Equal(w, "kept while its events have not reached the bus", history(unheard) > 0, true)
	Equal(w, "its holder still reads it", Get[sos.SOS](ada, "/v1/sos/"+old).Status, "COMPLETED")
	Equal(w, "its timeline", Timeline(w, old), nil)

	w.SetFaults(local.Faults{Timers: local.Drop})
	recent := finished()
	Pass(w, 29*day)
	w.Tick()
	Equal(w, "a later one, and the one that has been heard by now", []int{history(recent), history(unheard)}, []int{whole, 0})
}
