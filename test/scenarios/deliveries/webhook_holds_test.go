package deliveries

import (
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/dibs-dispatch/dibs/functions/desk"
	"github.com/dibs-dispatch/dibs/local"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

func retryOf(d desk.Delivery) string { return "POST /v1/admin/deliveries/" + d.ID.String() + "/retry" }

func newestWebhook(w *World) desk.Delivery { return Deliveries(w, "channel=webhook")[0] }

func askToWait(seconds string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Retry-After", seconds)
		w.WriteHeader(http.StatusTooManyRequests)
	}
}

func TestADisabledPartnersWebhookIsPausedAndThenGetsWhatItMissed(t *testing.T) {
	w := WorkingQueues(t)
	ada, insurer, rival := w.Plumber("ada", 100), w.WithRole("partner", "insurer"), w.WithRole("partner", "rival")
	hook, rivals := insurer.Webhook(), rival.Webhook()
	id := insurer.RaiseAs(PhoneCall())
	w.Admin.Want("200", "PATCH "+insurer.Path(), Ban)
	ada.Act("200", id, "accept")
	ada.Act("200", id, "complete")
	w.Tick()
	Equal(w, "while it is disabled", []any{hook.Types(), webhookStates(w)},
		[]any{[]string{"sos.created"}, []string{"event sent ", "event waiting partner_disabled", "event waiting partner_disabled"}})
	Equal(w, "its tries and its next", []any{newestWebhook(w).Tries, newestWebhook(w).NextTryAt == nil}, []any{int32(0), true})
	Equal(w, "its settings", Get[Object](w.Admin, webhookOf(insurer)), Object{"url": hook.URL, "version": 1.0})
	rival.RaiseAs(PhoneCall())
	Equal(w, "another partner's", rivals.Types(), []string{"sos.created"})

	w.Admin.Want("200", "PATCH "+insurer.Path(), Object{"enabled": true})
	w.Eventually("the rest, with no sweep", func() bool { return len(hook.Posts()) == 3 })
	Equal(w, "in order", hook.Types(), []string{"sos.created", "sos.assigned", "sos.completed"})
	w.Must(hook.Posts()[2].Verify(hook.Secret))
}

func TestAPausedWebhookDropsWhatHasWaitedADayAndCanBeReplaced(t *testing.T) {
	w := JumpingClock(t)
	ada, insurer := w.Plumber("ada", 100), w.WithRole("partner", "insurer")
	old := insurer.Webhook()
	id := insurer.RaiseAs(PhoneCall())
	w.Admin.Want("200", "PATCH "+insurer.Path(), Ban)
	ada.Act("200", id, "accept")
	w.Advance(2 * time.Hour)
	ada.Act("200", id, "complete")
	Pass(w, 23*time.Hour)
	Equal(w, "deliveries", webhookStates(w), []string{"event dropped partner_disabled", "event sent ", "event waiting partner_disabled"})

	hook := insurer.Webhook()
	w.Admin.Want("200", "PATCH "+insurer.Path(), Object{"enabled": true})
	w.Tick()
	Equal(w, "posts", [][]string{old.Types(), hook.Types()}, [][]string{{"sos.created"}, {"sos.completed"}})
}

func TestRaceAPartnerDisabledAsItsPostsAreLeasedGetsThemOnlyLater(t *testing.T) {
	w := JumpingClock(t)
	insurer := w.WithRole("partner", "insurer")
	hook := insurer.Webhook()
	w.SetFaults(AllLost)
	insurer.RaiseAs(PhoneCall())
	// The disabling commits while the lease waits, so it is let past the gate.
	disable := func() string {
		w.Exec("DO $$ BEGIN SET LOCAL session_replication_role = replica; UPDATE accounts SET enabled = false WHERE role = 'partner'; END $$")
		return "done"
	}
	Equal(w, "outcomes", w.Cross(WakeStep(w, "sendwebhook"), disable), []string{"done", "done"})
	Equal(w, "its tries, and posts", []any{newestWebhook(w).Tries, hook.Types()}, []any{int32(1), []string{}})
	w.Admin.Want("200", "PATCH "+insurer.Path(), Object{"enabled": true})
	Pass(w, time.Minute)
	Equal(w, "once it is enabled", hook.Types(), []string{"sos.created"})
}

func TestAPartnerThatAsksForAWaitGetsNothingUntilThen(t *testing.T) {
	w := JumpingClock(t)
	insurer, rival := w.WithRole("partner", "insurer"), w.WithRole("partner", "rival")
	hook, rivals := insurer.Webhook(), rival.Webhook()
	hook.Answer(askToWait("600"))
	insurer.RaiseAs(PhoneCall())
	hook.Answer(nil)
	insurer.RaiseAs(PhoneCall())
	Pass(w, 5*time.Minute)
	Equal(w, "meanwhile", []any{len(hook.Posts()), webhookStates(w)}, []any{1, []string{"event waiting HTTP_429", "event waiting asked_to_wait"}})
	waiting := Deliveries(w, "channel=webhook")
	for _, d := range waiting {
		Equal(w, "the next try is after the wait", d.NextTryAt.Sub(waiting[1].CreatedAt) >= 10*time.Minute, true)
	}
	rival.RaiseAs(PhoneCall())
	Equal(w, "another partner's", len(rivals.Posts()), 1)
	Pass(w, 5*time.Minute)
	Equal(w, "afterwards", len(hook.Posts()), 3)
}

func TestAWaitEndsWithNoSweep(t *testing.T) {
	w := WorkingQueues(t)
	insurer := w.WithRole("partner", "insurer")
	hook := insurer.Webhook()
	hook.Answer(func(answer http.ResponseWriter, r *http.Request) {
		if len(hook.Posts()) == 1 {
			askToWait("2")(answer, r) // longer than the first try's own wait
		}
	})
	insurer.RaiseAs(PhoneCall())
	w.Eventually("it to be taken", func() bool { return slices.Equal(webhookStates(w), []string{"event sent "}) })
	Equal(w, "posts", len(hook.Posts()), 2)
}

func TestANewURLEndsTheWaitThatTheOldOneAskedFor(t *testing.T) {
	w := JumpingClock(t)
	insurer := w.WithRole("partner", "insurer")
	insurer.Webhook().Answer(askToWait("900"))
	insurer.RaiseAs(PhoneCall())
	hook := insurer.Webhook()
	Pass(w, time.Minute)
	Equal(w, "posts", hook.Types(), []string{"sos.created"})
}

func TestWhatAPartnerPutsOffForADayFailsUnlessAnAdminHandedItBack(t *testing.T) {
	w := JumpingClock(t)
	insurer := w.WithRole("partner", "insurer")
	insurer.Webhook().Answer(askToWait("900"))
	insurer.Act("200", insurer.RaiseAs(PhoneCall()), "cancel")
	w.Admin.Want("200", retryOf(newestWebhook(w)), nil)
	w.Advance(25 * time.Hour)
	w.Exec("UPDATE webhooks SET wait_until = now() + interval '15 minutes'") // as if it had gone on asking
	w.Tick()
	Equal(w, "deliveries", webhookStates(w), []string{"event failed asked_to_wait", "event waiting asked_to_wait"})
}

func TestA410FailsThatOneDeliveryAtOnce(t *testing.T) {
	w := JumpingClock(t)
	insurer := w.WithRole("partner", "insurer")
	hook := insurer.Webhook()
	hook.Answer(Status(http.StatusGone))
	id := insurer.RaiseAs(PhoneCall())
	gone := newestWebhook(w)
	hook.Answer(nil)
	insurer.Act("200", id, "cancel")
	Pass(w, time.Hour)
	Equal(w, "outcome", []any{hook.Types(), webhookStates(w)}, []any{[]string{"sos.created", "sos.cancelled"}, []string{"event failed gone", "event sent "}})

	w.Admin.Want("200", "PATCH "+insurer.Path(), Ban)
	w.Admin.Want("409 wrong_status", retryOf(gone), nil)
	Equal(w, "after a retry while it is paused", webhookStates(w), []string{"event failed gone", "event sent "})
}

func TestAnAdminHasAWaitingWebhookPostedAtOnce(t *testing.T) {
	w := JumpingClock(t)
	insurer := w.WithRole("partner", "insurer")
	hook := insurer.Webhook()
	id := insurer.RaiseAs(PhoneCall())
	sent := newestWebhook(w)
	hook.Answer(askToWait("900"))
	insurer.Act("200", id, "cancel")
	w.Exec("UPDATE deliveries SET due_at = now() + interval '15 minutes' WHERE channel = 'webhook' AND state = 'waiting'") // as after many tries
	hook.Answer(nil)
	waiting := newestWebhook(w)

	isAskedToWait := func() bool { return Value[bool](w, "SELECT wait_until IS NOT NULL FROM webhooks") }
	w.Admin.Want("409 wrong_status", retryOf(sent), nil)
	w.Admin.Want("200", "PATCH "+insurer.Path(), Ban)
	w.Admin.Want("409 wrong_status", retryOf(waiting), nil)
	w.Admin.Want("200", "PATCH "+insurer.Path(), Object{"enabled": true})
	w.Settle()
	Equal(w, "the wait outlasts both refusals", isAskedToWait(), true)

	w.SetFaults(local.Faults{})
	for range 2 {
		w.Admin.Want("200", retryOf(waiting), nil)
		w.Settle()
	}
	Equal(w, "outcome", []any{len(hook.Posts()), webhookStates(w)}, []any{3, []string{"event sent ", "event sent "}})
}

func TestARetryOfAPostThatIsUnderWaySendsNoCopy(t *testing.T) {
	w := JumpingClock(t)
	insurer := w.WithRole("partner", "insurer")
	hook := insurer.Webhook()
	letGo := holdPosts(w, hook)
	w.Must(insurer.Call(t.Context(), RaiseCall, PhoneCall()))
	w.Eventually("the post", func() bool { return len(hook.Posts()) == 1 })
	id := Value[string](w, "SELECT id FROM deliveries WHERE channel = 'webhook'")
	w.Must(w.Admin.Call(t.Context(), "POST /v1/admin/deliveries/"+id+"/retry", nil))
	Equal(w, "a second function", WakeStep(w, "sendwebhook")(), "done")
	letGo()
	w.Tick()
	Equal(w, "outcome", []any{len(hook.Posts()), webhookStates(w)}, []any{1, []string{"event sent "}})
}
