package deliveries

import (
	"fmt"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/dibs-dispatch/dibs/local"
	"github.com/dibs-dispatch/dibs/shared/metrics"
	"github.com/dibs-dispatch/dibs/shared/sos"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

func webhookStates(w *World) []string { return DeliveryStates(w, "channel=webhook") }

// holdPosts makes an endpoint answer nothing until letGo is called.
func holdPosts(w *World, e *Endpoint) (letGo func()) {
	open := make(chan struct{})
	e.Answer(func(_ http.ResponseWriter, r *http.Request) {
		select {
		case <-open:
		case <-r.Context().Done():
		}
	})
	return func() {
		close(open)
		w.Settle()
	}
}

func TestAPartnerGetsEachEventOfItsOwnSOSSigned(t *testing.T) {
	w := JumpingClock(t)
	ada, bob, insurer, rival := w.Plumber("ada", 100), w.Plumber("bob", 200), w.WithRole("partner", "insurer"), w.WithRole("partner", "rival")
	hook, rivals := insurer.Webhook(), rival.Webhook()
	w.Admin.RaiseAs(With(PhoneCall(), "trade", "hvac"))
	id := insurer.RaiseAs(SecretCall())
	w.Admin.Want("200", "POST /v1/admin/sos/"+id+"/extend", Object{"seconds": SearchTime.Seconds() + 60})
	bob.Act("200", id, "decline")
	ada.Act("200", id, "accept")
	insurer.Want("200", "PATCH /v1/sos/"+id, Object{"address": "Via <Po> 2"})
	ada.Act("200", id, "arrive")
	ada.Want("200", Action(id, "complete"), Object{"note": "New seal"})
	w.Settle()

	Equal(w, "types", hook.Types(), []string{"sos.created", "sos.extended", "sos.assigned", "sos.updated", "sos.arrived", "sos.completed"})
	Equal(w, "the rival's", rivals.Types(), []string{})
	for _, post := range hook.Posts() {
		w.Must(post.Verify(hook.Secret))
		w.Must(MatchesSchema("WebhookPayload", post.Body))
		Equal(w, "id and time", []any{post.Header.Get("webhook-id"), post.Timestamp}, []any{post.Data.Event.ID.String(), post.Data.Event.At})
		Equal(w, "verifies with the rival's secret", post.Verify(rivals.Secret) == nil, false)
		post.Body = slices.Clone(post.Body)
		post.Body[len(post.Body)/2] ^= 1
		Equal(w, "verifies with a changed byte", post.Verify(hook.Secret) == nil, false)
	}
	Equal(w, "the SOS is as the partner reads it", hook.Posts()[5].Data.SOS, Get[sos.SOS](insurer, "/v1/sos/"+id))
	Equal(w, "listed by partner", []int{len(Deliveries(w, "partner_id="+insurer.ID)), len(Deliveries(w, "partner_id="+rival.ID))}, []int{6, 0})
}

func TestEventsThatWaitedTogetherArePostedInOrder(t *testing.T) {
	w := JumpingClock(t)
	insurer := w.WithRole("partner", "insurer")
	hook := insurer.Webhook()
	w.SetFaults(AllLost)
	id := insurer.RaiseAs(PhoneCall())
	for i := range 4 {
		insurer.Want("200", "PATCH /v1/sos/"+id, Object{"address": fmt.Sprint("Via Po ", i)})
	}
	insurer.Act("200", id, "cancel")
	// The first answer is late, so posts that went side by side would overtake it.
	var overtaken atomic.Bool
	hook.Answer(func(_ http.ResponseWriter, r *http.Request) {
		if r.Header.Get("webhook-id") == hook.Posts()[0].Header.Get("webhook-id") {
			time.Sleep(200 * time.Millisecond)
			overtaken.Store(len(hook.Posts()) > 1)
		}
	})
	w.Eventually("all to be posted", func() bool { return WakeStep(w, "sendwebhook")() == "done" && len(hook.Posts()) == 6 })
	inOrder := slices.IsSortedFunc(hook.Posts(), func(a, b Post) int { return a.Timestamp.Compare(b.Timestamp) })
	Equal(w, "in order, and overtaken", []bool{inOrder, overtaken.Load()}, []bool{true, false})
	Equal(w, "the most tries", Value[int](w, "SELECT max(tries) FROM deliveries WHERE channel = 'webhook'"), 1)
}

func TestAWebhookIsTriedAgainWithNoSweep(t *testing.T) {
	w := WorkingQueues(t)
	insurer := w.WithRole("partner", "insurer")
	hook := insurer.Webhook()
	hook.Answer(Status(http.StatusBadRequest))
	insurer.RaiseAs(PhoneCall())
	w.Eventually("a second try", func() bool { return len(hook.Posts()) > 1 })
	hook.Answer(Status(http.StatusNoContent))
	w.Eventually("it to be taken", func() bool { return slices.Equal(webhookStates(w), []string{"event sent "}) })
	Equal(w, "each copy has one id", hook.Posts()[1].Header.Get("webhook-id"), hook.Posts()[0].Header.Get("webhook-id"))
}

func TestAWebhookBacksOffForADayAndThenFails(t *testing.T) {
	w := JumpingClock(t)
	insurer := w.WithRole("partner", "insurer")
	hook := insurer.Webhook()
	hook.Answer(Status(http.StatusInternalServerError))
	w.SetFaults(AllLost)
	insurer.Act("200", insurer.RaiseAs(PhoneCall()), "cancel")
	w.SetFaults(local.Faults{Timers: local.Drop})
	for range 12 {
		Pass(w, time.Hour)
	}
	before := len(hook.Posts())
	Pass(w, 10*time.Minute)
	Equal(w, "posts ten minutes later", len(hook.Posts())-before, 0)
	Pass(w, 5*time.Minute)
	Equal(w, "and fifteen", len(hook.Posts())-before, 2)
	Pass(w, 11*time.Hour)
	Equal(w, "within the day", webhookStates(w), []string{"event waiting HTTP_500", "event waiting HTTP_500"})
	Pass(w, time.Hour)
	Equal(w, "after it", webhookStates(w), []string{"event failed HTTP_500", "event failed HTTP_500"})
	Equal(w, "only its own alarm rings", []bool{latest(w, metrics.WebhookAge) > 86_400, latest(w, metrics.UndoneWorkAge) > 0}, []bool{true, false})

	hook.Answer(nil)
	w.SetFaults(local.Faults{})
	w.Admin.Want("200", "POST /v1/admin/deliveries/"+Deliveries(w, "channel=webhook")[0].ID.String()+"/retry", nil)
	Equal(w, "after a retry", webhookStates(w), []string{"event failed HTTP_500", "event sent "})
}

func TestARedirectIsNotFollowed(t *testing.T) {
	w := JumpingClock(t)
	insurer, elsewhere := w.WithRole("partner", "insurer"), w.WithRole("partner", "rival").Webhook()
	insurer.Webhook().Answer(http.RedirectHandler(elsewhere.URL, http.StatusTemporaryRedirect).ServeHTTP)
	insurer.RaiseAs(PhoneCall())
	Equal(w, "outcome", []any{webhookStates(w), len(elsewhere.Posts())}, []any{[]string{"event waiting HTTP_307"}, 0})
}

func TestAWebhookWhoseFunctionWasKilledIsPostedAgain(t *testing.T) {
	w := JumpingClock(t)
	insurer := w.WithRole("partner", "insurer")
	hook := insurer.Webhook()
	letGo := holdPosts(w, hook)
	insurer.Want("201", RaiseCall, PhoneCall())
	w.Eventually("the post", func() bool { return len(hook.Posts()) == 1 })
	w.Kill()
	letGo()
	Pass(w, time.Minute)
	Equal(w, "outcome", []any{hook.Types(), webhookStates(w)}, []any{[]string{"sos.created", "sos.created"}, []string{"event sent "}})
}

// The runner has four instances of the function, and the slow partner has work for many more.
func TestASlowPartnerHoldsUpNoOtherPartnerPushOrText(t *testing.T) {
	w := WorkingQueues(t)
	ada, slow, quick := w.Plumber("ada", 100), w.WithRole("partner", "slow"), w.WithRole("partner", "quick")
	slows, quicks := slow.Webhook(), quick.Webhook()
	letGo := holdPosts(w, slows)
	for range 8 {
		slow.Want("201", RaiseCall, With(PhoneCall(), "trade", "hvac"))
	}
	id := Decode[sos.SOS](w, quick.Want("201", RaiseCall, PhoneCall())).ID.String()
	w.Eventually("the offer", func() bool { return len(w.Expo.Accepted()) == 1 })
	ada.Want("200", Action(id, "accept"), nil)
	w.Eventually("the other partner and its guest to be told", func() bool { return len(quicks.Posts()) == 2 && len(w.Texts()) == 1 })
	Equal(w, "the slow partner's posts that have timed out meanwhile", Value[int](w, "SELECT count(*) FROM deliveries WHERE reason = 'timed_out'"), 0)
	letGo()
	w.Eventually("the slow partner to catch up", func() bool { return len(Deliveries(w, "state=sent&partner_id="+slow.ID)) == 8 })
}

func TestNoSecondFunctionWaitsOnAPartnerThatIsBeingServed(t *testing.T) {
	w := JumpingClock(t)
	insurer := w.WithRole("partner", "insurer")
	hook := insurer.Webhook()
	letGo := holdPosts(w, hook)
	w.SetFaults(AllLost)
	id := insurer.RaiseAs(PhoneCall())
	first := make(chan string)
	go func() { first <- WakeStep(w, "sendwebhook")() }()
	w.Eventually("the first post", func() bool { return len(hook.Posts()) == 1 })
	insurer.Act("200", id, "cancel")
	Equal(w, "the second function leaves it", []any{WakeStep(w, "sendwebhook")(), hook.Types()}, []any{"done", []string{"sos.created"}})
	letGo()
	Equal(w, "the first function", <-first, "done")
	w.Tick()
	Equal(w, "posts", hook.Types(), []string{"sos.created", "sos.cancelled"})
}

func TestAFunctionThatFindsTwoPartnersDueHandsOneOn(t *testing.T) {
	w := JumpingClock(t)
	quick, slow := w.WithRole("partner", "quick"), w.WithRole("partner", "slow")
	letGo, quicks := holdPosts(w, slow.Webhook()), quick.Webhook() // so the slow one's turn comes first
	w.SetFaults(local.Faults{Events: local.Drop})
	quick.RaiseAs(PhoneCall())
	slow.RaiseAs(PhoneCall())
	done := make(chan string)
	go func() { done <- WakeStep(w, "sendwebhook")() }()
	w.Eventually("the quick partner to be told", func() bool { return len(quicks.Posts()) == 1 })
	Equal(w, "the slow one's first try is still under way", Value[string](w, `SELECT concat(tries, unknowns) FROM deliveries WHERE recipients[1] = $1`, slow.ID), "11")
	letGo()
	Equal(w, "outcome", <-done, "done")
}

func TestPartnersTakeTurnsAndThoseFoundSlowGoLast(t *testing.T) {
	w := JumpingClock(t)
	var served []string
	var mu sync.Mutex
	partners := map[string]Person{}
	for _, name := range []string{"slow", "second", "first"} {
		partners[name] = w.WithRole("partner", name)
		partners[name].Webhook().Answer(func(http.ResponseWriter, *http.Request) {
			mu.Lock()
			defer mu.Unlock()
			if served = append(served, name); len(served) == 1 {
				time.Sleep(3100 * time.Millisecond)
			}
		})
	}
	partners["slow"].RaiseAs(PhoneCall())
	for minutes, name := range []string{"second", "first", "slow"} {
		w.Exec("UPDATE webhooks SET busy_until = now() - $2::integer * interval '1 minute' WHERE account_id = $1", partners[name].ID, minutes)
	}
	w.SetFaults(AllLost)
	for _, p := range partners {
		p.RaiseAs(PhoneCall())
	}
	w.Eventually("all to be served", func() bool {
		return WakeStep(w, "sendwebhook")() == "done" && len(Deliveries(w, "channel=webhook&state=sent")) == 4
	})
	mu.Lock()
	defer mu.Unlock()
	Equal(w, "the order", served, []string{"slow", "first", "second", "slow"})
}

func TestRaceTwoFunctionsServeAPartnerOneAtATime(t *testing.T) {
	w := JumpingClock(t)
	insurer := w.WithRole("partner", "insurer")
	hook := insurer.Webhook()
	w.SetFaults(AllLost)
	for range 12 { // more than one batch
		insurer.RaiseAs(PhoneCall())
	}
	waiting := 0
	Equal(w, "outcomes", w.Cross(WakeStep(w, "sendwebhook"), WakeStep(w, "sendwebhook"), func() string {
		waiting = w.Waiting()
		return "done"
	}), []string{"done", "done", "done"})
	w.Tick()
	Equal(w, "functions that took a lease, and posts", []int{waiting, len(hook.Posts())}, []int{1, 12})
}
