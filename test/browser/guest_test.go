//go:build browser

package browser

import (
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/dibs-dispatch/dibs/local"
	"github.com/dibs-dispatch/dibs/shared/fn"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

func TestTheDeskSeesAGuestsLinkAndWhetherTheyWereTexted(t *testing.T) {
	w := New(t)
	patient(w)
	ada, id := w.Plumber("Ada", 100), w.Admin.RaiseAs(PhoneCall())
	ada.Act("200", id, "accept")
	b := signedIn(w, "admin", "sos/"+id)
	b.seeIn(".facts", "Last text", "Sent", "Tracking link", *w.SOS(id).TrackingURL)
	b.count(".warning", 0)
	b.checkLook("sos")

	w.SetFaults(local.Faults{SMS: local.Down, Timers: local.Drop})
	w.Admin.Act("200", id, "cancel")
	b.seeIn(".warning", "has not been texted yet", "Phone them", "+393331234567")
	w.Exec("UPDATE deliveries SET state = 'failed', reason = 'country_not_listed', due_at = NULL WHERE channel = 'text' AND state = 'waiting'")
	b.seeIn(".warning", "could not be texted: dibs is not set to text their country")
	w.SetFaults(local.Faults{})
	b.click("Send it again")
	b.count(".warning", 0)

	w.Admin.Want("204", "DELETE /v1/admin/accounts/"+w.SOS(id).Customer.ID.String(), nil)
	b.see("No position")
	b.seeNo("Gina Verdi")
}

func TestWithTextsOffTheDeskIsToldToPhoneTheGuest(t *testing.T) {
	w := New(t, func(w *World) { w.Config.Settings = map[fn.Need]string{fn.TextSender: ""} })
	patient(w)
	ada, id := w.Plumber("Ada", 100), w.Admin.RaiseAs(PhoneCall())
	ada.Act("200", id, "accept")
	signedIn(w, "admin", "sos/"+id).seeIn(".warning", "texts are not set up", "Phone them")
}

// lookAgain does what a phone does when its screen comes back on, so that a test need not wait for the next refresh.
func (b tab) lookAgain() {
	b.w.T.Helper()
	b.run(`() => document.dispatchEvent(new Event('visibilitychange'))`)
}

func TestTheTrackingPageLoadsItsMapOnlyToShowTheProfessional(t *testing.T) {
	w := New(t, withMaps)
	patient(w)
	ada, id := w.Plumber("Ada", 800), w.Admin.RaiseAs(PhoneCall())
	b := open(w, *w.SOS(id).TrackingURL)
	b.see("Looking for a professional")
	Equal(w, "requests for the map", b.answered("/files/|/tiles/"), []exchange{})

	ada.Act("200", id, "accept")
	b.see("Ada is on the way")
	await[bool](b, `() => document.querySelector('.leaflet-tile-loaded') !== null`)
	b.count("#map:not([hidden]) path", 1)
	b.checkLook("tracking")

	far := Centre.Offset(5000, 90)
	ada.Want("204", "PUT /v1/me/position", Object{"lat": far.Lat, "lng": far.Lng})
	b.lookAgain()
	b.seeIn("#place", "9.25")
	const dotIsInView = `() => {
		const dot = document.querySelector('.map-place').getBoundingClientRect();
		return dot.width > 0 && document.elementFromPoint(dot.x + 5, dot.y + 5).closest('#map') !== null;
	}`
	await[bool](b, dotIsInView)
	b.do(chromedp.Reload())
	await[bool](b, dotIsInView)

	ada.Act("200", id, "arrive")
	b.lookAgain()
	b.see("Ada has arrived")
	b.count("#map[hidden]", 1)
}

func TestTheTrackingPageSaysWhenItIsOfflineOrItsLinkIsDead(t *testing.T) {
	w := New(t)
	patient(w)
	ada, id := w.Plumber("Ada", 800), w.Admin.RaiseAs(PhoneCall())
	ada.Act("200", id, "accept")
	b := open(w, *w.SOS(id).TrackingURL)
	b.see("Ada is on the way", "Somewhere near 45.4699, 9.")
	ada.Want("204", "PUT /v1/me/position", Centre)
	b.lookAgain()
	b.see("Last seen at 45.4642, 9.1900")
	b.count("#map", 0)

	offline := b.loseReplies("/status")
	b.lookAgain()
	b.see("We cannot update this page")
	offline.end()
	b.lookAgain()
	b.seeNo("We cannot update this page")

	w.Admin.Want("200", "PATCH /v1/sos/"+id, Object{"contact": Object{"phone": "+393331234568"}})
	b.lookAgain()
	b.see("This link no longer works")
}
