//go:build browser && node

package browser

import (
	"bytes"
	"cmp"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"

	"github.com/dibs-dispatch/dibs/shared/account"
	"github.com/dibs-dispatch/dibs/shared/sos"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

// serveApp serves the example app's web build, which make test-client has exported, with this world's address in it.
func serveApp(t *testing.T) (w *World, address string) {
	t.Helper()
	t.Parallel()
	const built = "../../examples/app/dist"
	server := httptest.NewServer(http.HandlerFunc(func(answer http.ResponseWriter, req *http.Request) {
		name := cmp.Or(strings.TrimPrefix(req.URL.Path, "/"), "index.html")
		content, err := os.ReadFile(filepath.Join(built, name))
		if err != nil {
			http.NotFound(answer, req)
			return
		}
		http.ServeContent(answer, req, name, time.Time{}, bytes.NewReader(bytes.ReplaceAll(content, []byte("http://127.0.0.1:8080"), []byte(w.URL))))
	}))
	t.Cleanup(server.Close)
	w = New(t, func(w *World) { w.Config.CORSOrigins = []string{server.URL} })
	_, err := os.Stat(built)
	w.Must(err)
	w.Policy(Object{"wave_seconds": 7200, "search_seconds": 7200})
	return w, server.URL
}

// tap waits for a control of the app that is enabled, and presses it.
func (b tab) tap(label string) {
	b.w.T.Helper()
	b.clickFound(`(label) => {
		for (const element of document.querySelectorAll(':is([role=button], [role=radio], [role=checkbox]):not([aria-disabled=true])')) {
			if (element.innerText.trim() !== label || !element.checkVisibility()) continue;
			element.scrollIntoView({ block: 'center' });
			const box = element.getBoundingClientRect();
			return { element, X: box.x + box.width / 2, Y: box.y + box.height / 2 };
		}
	}`, label)
}

// enter types into the field with this label, on the side of the app that is shown.
func (b tab) enter(label, text string) {
	b.w.T.Helper()
	await[bool](b, `(label) => {
		const field = [...document.querySelectorAll('input, textarea')].find((field) => field.ariaLabel.startsWith(label) && field.checkVisibility());
		field.focus();
		field.select();
		return true;
	}`, label)
	b.press(text)
	b.run(`() => document.activeElement.blur()`)
}

// join signs in through the issuer's pop-up, and gives a name.
func (b tab) join(name string) tab {
	b.w.T.Helper()
	b.do(chromedp.EmulateViewport(390, 800))
	b.tap("Sign in")
	var opened target.ID
	b.w.Eventually("the pop-up", func() bool {
		targets, err := chromedp.Targets(b.ctx)
		b.w.Must(err)
		for _, t := range targets {
			if strings.Contains(t.URL, "/authorize") {
				opened = t.TargetID
			}
		}
		return opened != ""
	})
	ctx, detach := chromedp.NewContext(b.ctx, chromedp.WithTargetID(opened))
	defer detach()
	tab{b.w, ctx, b.network}.run(`(name) => {
		const field = document.querySelector('#sub');
		field.value = name;
		setTimeout(() => field.form.submit());
	}`, name)
	b.enter("Name", name)
	b.tap("Save")
	b.see("Signed in as " + name)
	return b
}

// startWork applies, is approved, and goes on duty at a place.
func (b tab) startWork(name, place string) {
	b.w.T.Helper()
	b.tap("Work")
	b.tap("Plumbing")
	b.tap("Apply")
	b.see("Waiting for approval")
	applicant := List[account.Account](b.w.Admin, "/v1/admin/accounts?applicants=true&q="+name)[0]
	b.w.Admin.Want("200", "PATCH /v1/admin/accounts/"+applicant.ID.String(), Object{"role": "professional"})
	b.see("You are off duty")
	b.enter("Your place", place)
	b.tap("Go on duty")
	b.see("You are on duty")
	b.seeNo("We do not know where you are")
}

func (b tab) sendSOS() {
	b.w.T.Helper()
	b.tap("Plumbing")
	b.enter("What has happened", "Burst <pipe>")
	b.enter("Address", "Via Roma 1")
	b.enter("Your place", "45,4642 9,19")
	b.tap("Send SOS")
}

func (b tab) reload() {
	b.w.T.Helper()
	b.do(chromedp.Reload())
}

// picture saves one in the folder DIBS_SCREENSHOTS, if that is set.
func (b tab) picture(name string) {
	b.w.T.Helper()
	if folder := os.Getenv("DIBS_SCREENSHOTS"); folder != "" {
		picture, err := chromedp.Run(b.ctx, chromedp.FullScreenshot(100))
		b.w.Must(err)
		b.w.Must(os.WriteFile(filepath.Join(folder, "app-"+name+".png"), picture, 0o600))
	}
}

func onlySOS(w *World) sos.SOS {
	w.T.Helper()
	all := List[sos.SOS](w.Admin, "/v1/admin/sos")
	if len(all) != 1 {
		w.T.Fatalf("there are %d SOS", len(all))
	}
	return all[0]
}

func TestInTheAppTwoAcceptAtOnceAndTheCustomerSeesOneComeAndFinish(t *testing.T) {
	w, address := serveApp(t)
	carla := open(w, address).join("Carla")
	professionals := map[string]tab{}
	for _, name := range []string{"Ada", "Bob"} {
		professionals[name] = carla.newTab(address).join(name)
		professionals[name].startWork(name, "45.4722, 9.19")
	}
	carla.picture("button")
	lost := carla.loseReplies("POST /v1/sos$")
	carla.sendSOS()
	lost.awaitCall()
	lost.end()
	carla.see("Looking for someone")

	// Neither tap reaches the server until both were made.
	held := carla.holdRequests("POST .*/accept")
	for _, p := range professionals {
		p.see("Plumbing", "0.9 km away", "Burst <pipe>")
	}
	professionals["Ada"].picture("offer")
	for _, p := range professionals {
		p.tap("45 min")
		p.tap("Accept")
	}
	held.end()
	w.Eventually("a winner", func() bool { return onlySOS(w).Professional != nil })
	name := onlySOS(w).Professional.Name
	winner, loser := professionals[name], professionals[map[string]string{"Ada": "Bob", "Bob": "Ada"}[name]]
	winner.see("Your job", "Via Roma 1", "You are expected at")
	loser.see("Someone else was first.", "No offers just now.")
	carla.see(name+" is on the way", "About 1 km away, expected at")
	Equal(w, "the ETA", onlySOS(w).ETAAt.Sub(*onlySOS(w).AssignedAt), 45*time.Minute)
	carla.picture("wait")

	carla.reload()
	winner.reload()
	winner.see("Your job", "Via Roma 1")
	winner.enter("Your place", "45.4669, 9.19")
	carla.see(name+" is on the way", "0.3 km away")

	cut := carla.cutRequests("/v1/")
	carla.see("No connection", name+" is on the way")
	winner.tap("I have arrived")
	winner.see("will be sent when there is a signal")
	tapped := time.Now()
	winner.picture("job")
	winner.reload()
	winner.see("No connection")
	cut.end()
	carla.see(name + " has arrived")
	carla.seeNo("No connection")
	Equal(w, "the arrival has the time of its tap", onlySOS(w).ArrivedAt.Before(tapped), true)

	winner.tap("Could not fix")
	winner.enter("A note", "Needs a part")
	winner.tap("Finish the job")
	winner.see("No offers just now.")
	carla.see("The job has ended")
	Equal(w, "the end", []string{string(*onlySOS(w).Outcome), onlySOS(w).Note}, []string{"could_not_fix", "Needs a part"})
	carla.tap("Close")
	carla.see("What do you need?")
}

func TestInTheAppACustomerCancelsAndIsToldOfEachRefusal(t *testing.T) {
	w, address := serveApp(t)
	w.Policy(Object{"requests_per_hour": 1})
	carla := open(w, address).join("Carla")
	carla.tap("Send SOS")
	carla.see("Choose what kind of help you need.")
	carla.enter("Your place", "Milano")
	carla.see("Give a latitude and a longitude")
	carla.sendSOS()
	carla.tap("Cancel SOS")
	carla.tap("Yes")
	carla.see("Your SOS was cancelled")
	carla.tap("Close")
	carla.sendSOS()
	carla.see("too often in the last hour")
	Equal(w, "her SOS", string(onlySOS(w).Status), "CANCELLED")

	w.Admin.Want("200", "PATCH /v1/admin/accounts/"+onlySOS(w).Customer.ID.String(), Object{"enabled": false})
	carla.reload()
	carla.see("Your account is disabled.", "Try again")
	carla.tap("Sign out")
	carla.see("Sign in")
}

func TestInTheAppAnSOSWithNoAnswerIsFoundAndALostJobIsToldOf(t *testing.T) {
	w, address := serveApp(t)
	carla := open(w, address).join("Carla")
	ada := carla.newTab(address).join("Ada")
	ada.startWork("Ada", "45.4722, 9.19")
	carla.loseReplies("POST /v1/sos$")
	carla.sendSOS()
	ada.tap("Accept")
	carla.see("Ada is on the way")

	ada.see("Your job", "Via Roma 1")
	w.Admin.Act("200", onlySOS(w).ID.String(), "cancel")
	ada.see("Your job at Via Roma 1 has been ended or taken back.")
	carla.see("Your SOS was cancelled")
}

func TestTheAppRenewsARefusedTokenAndSignsOutOffDuty(t *testing.T) {
	w, address := serveApp(t)
	ada := open(w, address).join("Ada")
	ada.startWork("Ada", "45.4722, 9.19")
	ada.run(`() => sessionStorage.setItem('accessToken', 'expired')`)
	ada.tap("Go off duty")
	ada.tap("Go on duty")
	ada.see("You are on duty")
	Equal(w, "calls for a token", len(ada.answered("POST .*/token$")), 2)

	ada.tap("Sign out")
	ada.see("Sign in")
	Equal(w, "on duty", len(List[account.Account](w.Admin, "/v1/admin/accounts?on_duty=true")), 0)
	w.Eventually("the refresh token to be revoked", func() bool { return len(ada.answered("POST .*/revoke")) == 1 })

	ada.run(`() => { sessionStorage.setItem('accessToken', 'expired'); sessionStorage.setItem('refreshToken', 'revoked') }`)
	ada.reload()
	ada.see("Someone nearby", "Sign in")
}
