//go:build browser

package browser

import (
	"net/http"
	"testing"
	"time"

	. "github.com/dibs-dispatch/dibs/test/harness"
)

func TestAWebhooksSecretIsShownOnceAndSignsItsPosts(t *testing.T) {
	t.Parallel()
	w := New(t)
	patient(w)
	insurer := w.WithRole("partner", "Assicura")
	hook := insurer.Webhook()
	w.Admin.Want("204", "DELETE "+insurer.Path()+"/webhook", nil)
	b := signedIn(w, "admin", "people/"+insurer.ID)
	b.click("Set webhook")
	b.fill("dialog input", "not a URL\r")
	b.seeBeside("url", "Give a public URL")

	lost := b.loseReplies("PUT .*/webhook")
	b.put("dialog input", hook.URL)
	b.clickIn("dialog", "Set webhook")
	b.seeIn("dialog", "may or may not have been done")
	lost.end()
	b.agree("Set webhook")
	secret := await[string](b, `() => document.querySelector('.secret').textContent`)
	insurer.RaiseAs(PhoneCall())
	b.seeIn(".deliveries", "Sent", "sos.created")
	w.Must(hook.Posts()[0].Verify(secret))
	b.checkLook("partner")
	b.click("I have stored it")
	b.seeNo(secret)

	b.click("Replace")
	b.holds("dialog input", hook.URL)
	b.put("dialog input", hook.URL+"/v2")
	other := insurer.Webhook()
	b.clickIn("dialog", "Replace")
	b.seeIn("dialog", "nothing was done", other.URL)
	b.holds("dialog input", hook.URL+"/v2")
	b.agree("Replace")
	b.seeIn("main", hook.URL+"/v2")
	b.click("Remove")
	other = insurer.Webhook()
	b.clickIn("dialog", "Remove")
	b.seeIn("dialog", "nothing was done", other.URL)
	b.agree("Remove")
	b.see("This partner has none")
	w.Admin.Want("404 not_found", "GET "+insurer.Path()+"/webhook", nil)
}

func TestTheWebhookOfAPartnerThatWasBrokenIntoIsReplacedWhileItIsDisabled(t *testing.T) {
	t.Parallel()
	w := New(t)
	patient(w)
	insurer := w.WithRole("partner", "Assicura")
	hook := insurer.Webhook()
	id := insurer.RaiseAs(PhoneCall())
	w.Admin.Want("200", "PATCH "+insurer.Path(), Ban)
	w.Admin.Act("200", id, "cancel")
	b := signedIn(w, "admin", "people/"+insurer.ID)
	b.see("It is paused")
	b.click("Replace")
	b.click("The old secret has leaked: stop using it now")
	b.checkLook("question-replace-webhook")
	b.agree("Replace")
	secret := await[string](b, `() => document.querySelector('.secret').textContent`)

	w.Admin.Want("200", "PATCH "+insurer.Path(), Object{"enabled": true})
	w.Eventually("the post that was held", func() bool { return len(hook.Posts()) == 2 })
	w.Must(hook.Posts()[1].Verify(secret))
	Equal(w, "the old secret signs it", hook.Posts()[1].Verify(hook.Secret) == nil, false)
}

func TestAFailedWebhookSaysWhyAndIsRetried(t *testing.T) {
	t.Parallel()
	w := New(t)
	patient(w)
	insurer := w.WithRole("partner", "Assicura")
	hook := insurer.Webhook()
	hook.Answer(Status(http.StatusInternalServerError))
	insurer.Want("201", "POST /v1/sos", PhoneCall())
	b := signedIn(w, "admin", "people/"+insurer.ID)
	b.seeIn(".deliveries", "Waiting", "The partner answered 500", "Retry")

	w.Exec("UPDATE deliveries SET created_at = created_at - interval '2 days' WHERE channel = 'webhook'")
	b.put(named("state"), "failed")
	w.Eventually("its day to run out", func() bool {
		w.Advance(time.Hour)
		w.Tick()
		return Value[bool](w, "SELECT bool_and(state = 'failed') FROM deliveries WHERE channel = 'webhook'")
	})
	b.seeIn(".deliveries", "Failed", "The partner answered 500")
	hook.Answer(nil)
	b.click("Retry")
	b.put(named("state"), "sent")
	b.seeIn(".deliveries", "Sent")
}
