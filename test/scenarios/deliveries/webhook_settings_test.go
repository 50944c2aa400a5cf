package deliveries

import (
	"encoding/json"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/dibs-dispatch/dibs/functions/adminsettings"
	"github.com/dibs-dispatch/dibs/shared/account"
	"github.com/dibs-dispatch/dibs/shared/fn"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

func webhookOf(p Person) string { return p.Path() + "/webhook" }

func TestANewSecretSignsWhatWaitedAndNoSecretIsShownAgain(t *testing.T) {
	w := JumpingClock(t)
	insurer := w.WithRole("partner", "insurer")
	old := insurer.Webhook()
	old.Answer(Status(http.StatusUnauthorized))
	insurer.RaiseAs(PhoneCall())
	replaced := insurer.Webhook()
	Pass(w, time.Minute)
	post := replaced.Posts()[0]
	Equal(w, "what waited is signed with both", []error{post.Verify(replaced.Secret), post.Verify(old.Secret)}, []error{nil, nil})

	audit := List[account.AuditEntry](w.Admin, "/v1/admin/audit?account_id="+insurer.ID)
	Equal(w, "audited", []string{audit[0].Action, string(audit[1].Before), string(audit[1].After)},
		[]string{"webhook", "{}", `{"host":"` + strings.Split(old.URL, "/")[2] + `"}`})
	exports := []Object{Get[Object](insurer, "/v1/me/export"), Get[Object](w.Admin, insurer.Path()+"/export")}
	for _, export := range exports {
		Equal(w, "its own URL, in an export", export["webhook_url"], any(replaced.URL))
		delete(export, "webhook_url")
	}
	shown, err := json.Marshal([]any{audit, Deliveries(w, ""), exports})
	w.Must(err)
	w.Flush()
	for _, secret := range []string{old.Secret[6:], replaced.Secret[6:], "of-the-partner"} {
		Equal(w, "shown or logged", strings.Contains(string(shown)+w.Log()+w.Output(), secret), false)
	}
	Equal(w, "read back", Get[Object](w.Admin, webhookOf(insurer)), Object{"url": replaced.URL, "version": 2.0})
}

func TestAnOldSecretSignsForADayUnlessItIsRevoked(t *testing.T) {
	w := JumpingClock(t)
	insurer := w.WithRole("partner", "insurer")
	hook := insurer.Webhook()
	secrets := []string{hook.Secret}
	replace := func(revoke any) {
		answer := w.Admin.Want("200", "PUT "+webhookOf(insurer), Object{"url": hook.URL, "revoke": revoke})
		secrets = append(secrets, Decode[adminsettings.WebhookWithSecret](w, answer).Secret)
	}
	signers := func() (which []int) {
		insurer.Act("200", insurer.RaiseAs(PhoneCall()), "cancel")
		for i, secret := range secrets {
			if hook.Posts()[len(hook.Posts())-1].Verify(secret) == nil {
				which = append(which, i)
			}
		}
		return which
	}
	replace(nil)
	replace(false)
	Pass(w, 23*time.Hour)
	Equal(w, "after a call whose answer was lost, and its repeat", signers(), []int{0, 1, 2})
	w.Advance(time.Hour)
	Equal(w, "a day later", signers(), []int{2})
	replace(false)
	Equal(w, "one that has ended does not come back", signers(), []int{2, 3})
	replace(true)
	Equal(w, "revoked", signers(), []int{4})
	Equal(w, "secrets that are kept after that", strings.Count(w.Dump(), "whsec_"), 1)
	for range 10 {
		replace(false)
	}
	Equal(w, "ten at most", signers(), []int{5, 6, 7, 8, 9, 10, 11, 12, 13, 14})
	Pass(w, 24*time.Hour)
	Equal(w, "secrets that are kept", strings.Count(w.Dump(), "whsec_"), 1)
}

func TestAWebhookGoesWithItsPartner(t *testing.T) {
	for name, remove := range map[string]func(*World, Person){
		"removed": func(w *World, p Person) { w.Admin.Want("204", "DELETE "+webhookOf(p), nil) },
		"removed while paused": func(w *World, p Person) {
			w.Admin.Want("200", "PATCH "+p.Path(), Ban)
			w.Admin.Want("204", "DELETE "+webhookOf(p), nil)
		},
		"demoted while paused": func(w *World, p Person) {
			w.Admin.Want("200", "PATCH "+p.Path(), Ban)
			w.Admin.Want("200", "PATCH "+p.Path(), Object{"role": "customer"})
		},
		"demoted": func(w *World, p Person) { w.Admin.Want("200", "PATCH "+p.Path(), Object{"role": "dispatcher"}) },
		"imported": func(w *World, p Person) {
			w.Admin.Want("200", "POST /v1/admin/accounts/import", Object{"items": []Object{{"subject": p.Name, "role": "customer"}}})
		},
		"erased": func(_ *World, p Person) { p.Want("204", "DELETE /v1/me", nil) },
	} {
		t.Run(name, func(t *testing.T) {
			w := JumpingClock(t)
			insurer := w.WithRole("partner", "insurer")
			_, hook := insurer.Webhook(), insurer.Webhook() // so that it has an old secret too
			w.SetFaults(AllLost)
			id := insurer.RaiseAs(PhoneCall())
			remove(w, insurer)
			w.Admin.Do("PATCH "+insurer.Path(), Object{"role": "partner", "enabled": true})
			w.Admin.Act("200", id, "cancel")
			w.Tick()
			w.Admin.Want("404 not_found", "GET "+webhookOf(insurer), nil)
			Equal(w, "outcome", []any{hook.Types(), webhookStates(w)}, []any{[]string{}, []string{"event dropped webhook_removed"}})
			Equal(w, "a secret is in the database", strings.Contains(w.Dump(), "whsec_"), false)
		})
	}
}

func TestOnlyAnEnabledPartnerGetsAWebhook(t *testing.T) {
	w := JumpingClock(t)
	body := Object{"url": "http://127.0.0.1:9/"}
	dora, insurer := w.WithRole("dispatcher", "dora"), w.WithRole("partner", "insurer")
	w.Admin.Want("422 invalid", "PUT "+webhookOf(dora), body)
	w.Admin.Want("204", "DELETE "+webhookOf(dora), nil)
	w.Admin.Want("404 not_found", "PUT /v1/admin/accounts/"+w.SOS(dora.RaiseAs(PhoneCall())).Customer.ID.String()+"/webhook", body)
	Unchanged(w, map[string]Step{"removing none": w.Admin.Step("DELETE "+webhookOf(insurer), nil)})

	Equal(w, "disabled while it is set", w.Cross(w.Admin.Step("PATCH "+insurer.Path(), Object{"enabled": false}), w.Admin.Step("PUT "+webhookOf(insurer), body)),
		[]string{"200", "422 invalid"})
	Equal(w, "webhooks", Value[int](w, "SELECT count(*) FROM webhooks"), 0)
}

func TestRaceTwoAdminsOnOneViewOfAWebhookNeverBothSucceed(t *testing.T) {
	w := JumpingClock(t)
	other, path := w.SecondAdmin("other"), webhookOf(w.WithRole("partner", "insurer"))
	set := func(version int) Object { return Object{"url": "http://127.0.0.1:9/", "version": version} }
	w.Admin.Want("409 changed", "PUT "+path, set(1))
	Equal(w, "both saw none", w.Cross(w.Admin.Step("PUT "+path, set(0)), other.Step("PUT "+path, set(0))), []string{"200", "409 changed"})
	Equal(w, "both saw the first", w.Cross(w.Admin.Step("PUT "+path, set(1)), other.Step("DELETE "+path+"?version=1", nil)), []string{"200", "409 changed"})
	// The answer with the secret may have been lost, so a repeat makes another.
	Equal(w, "a repeat", Decode[adminsettings.Webhook](w, w.Admin.Want("200", "PUT "+path, set(1))).Version, 3)
	for range 2 {
		other.Want("204", "DELETE "+path+"?version=3", nil)
	}
}

func TestAsDeployedAWebhookCannotBeSetToOrReachThisMachine(t *testing.T) {
	w := withSettings(t, nil)
	insurer := w.WithRole("partner", "insurer")
	hook := insurer.Webhook()
	w.Config.Settings = map[fn.Need]string{fn.LoopbackWebhooks: ""}
	w.Restart()
	w.Admin.Want("422 invalid", "PUT "+webhookOf(insurer), Object{"url": hook.URL})
	insurer.RaiseAs(PhoneCall())
	Equal(w, "outcome", []any{hook.Types(), Deliveries(w, "channel=webhook")[0].Reason}, []any{[]string{}, "address_refused"})
}
