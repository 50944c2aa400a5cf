//go:build browser

package browser

import (
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/dibs-dispatch/dibs/shared/query"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

func TestACallTakesAPromiseAPriorityTermsAndExclusionsAndAnEditShowsWhatItReplaced(t *testing.T) {
	t.Parallel()
	w := New(t)
	patient(w)
	w.Plumber("Piero", 100)
	w.Plumber("Ada", 200)
	b := signedIn(w, "admin", "new")
	b.fillCall("+393331234567")
	b.put(named("priority"), "high")
	b.fill(named("address"), "Via Roma 1")
	b.click("Terms and exclusions")
	b.fill(named("terms"), "Call-out fee: 80 euros")
	for _, field := range []string{"phone", "trade", "address", "position", "promise", "terms"} {
		b.run(`(selector) => document.querySelector(selector).focus()`, "input"+named(field)+", select"+named(field))
		b.press("\r")
	}
	b.fill(named("promise"), "45")
	b.fill(named("excludeSearch"), "pie")
	b.click("Raise SOS")
	b.seeBeside("promise", "such as 45 min")
	b.seeBeside("excludeSearch", "Choose someone")
	Equal(w, "raises so far", len(b.answered("POST /v1/sos")), 0)
	b.clickIn(".matches", "Piero")
	b.fill(named("promise"), "30 days")
	b.click("Raise SOS")
	b.seeBeside("promise", "before the last deadline")
	b.fill(named("promise"), "45 min")
	b.seeIn(`[data-field="promise"]`, "in 45 min")
	b.checkLook("call-directed")

	lost := b.loseReplies("POST /v1/sos")
	b.focused(named("promise"))
	b.do(chromedp.KeyEvent("\r", chromedp.KeyModifiers(chromedp.ModifierCtrl)))
	b.see("may or may not have been done")
	b.focused(named("promise"))
	lost.end()
	b.click("Raise SOS")
	b.seeIn(".facts", "Promised by", "min left", "80 euros", "Excluded", "Piero")
	got := everySOS(w)[0]
	id := got.ID.String()
	b.seeIn(".heading", strings.ToUpper(id[30:]), "High priority")
	Equal(w, "the promise", got.ArriveBy.Sub(got.CreatedAt).Round(15*time.Minute), 45*time.Minute)

	b.click("Edit")
	b.fill(named("address"), "Via Po 2, Torino")
	b.put(named("priority"), "low")
	later := time.Now().Add(2 * time.Hour).Truncate(time.Minute)
	b.fill(named("promise"), later.Format("15:04"))
	b.clickIn(".excluded", "Piero")
	b.click("Save")
	b.seeIn("dialog", "still the same place", "Via Roma 1")
	b.agree("Go back")
	b.focused(named("position"))
	Equal(w, "edits so far", len(b.answered("PATCH")), 0)
	b.put(named("position"), "45.07, 7.68")
	b.click("Save")
	b.seeIn(".timeline .updated", "Address, before: Via Roma 1", "Position, before: 45.464200, 9.190000",
		"Priority, before: High", "Promised by, before:", "Excluded, before: Piero")
	got = w.SOS(id)
	Equal(w, "the edit", []any{got.ArriveBy.Unix(), got.Priority, len(got.Exclude)}, []any{later.Unix(), query.PriorityLow, 0})
	b.checkLook("sos-edited")

	for _, link := range []string{"sos/" + id[:20], "sos/" + id[:20] + "/edit", "new/nonsense"} {
		b.visit("history")
		b.seeIn("h1", "History")
		b.visit(link)
		b.seeIn("main", "The link may be wrong")
	}
}

func TestTheDeskDivertsConfirmsAndBearsOutAnArrival(t *testing.T) {
	t.Parallel()
	w := New(t)
	w.Policy(Object{"wave_seconds": 7200, "search_seconds": 7200, "promise_seconds": 3600})
	ada, bob := w.Professional("Ada", Centre.Offset(3000, 0), "plumbing"), w.Plumber("Bob", 100)
	assign := func(id string, who Person) {
		t.Helper()
		w.Admin.Want("200", "POST /v1/admin/sos/"+id+"/assign", Object{"professional_id": who.ID, "version": w.SOS(id).Version})
	}
	tap, drain, leak := w.Customer("Carla").Raise(), w.Customer("Dino").Raise(), w.Customer("Elsa").Raise()
	assign(tap, ada)
	assign(drain, bob)

	b := signedIn(w, "admin", "sos/"+tap)
	b.click("They know")
	b.agree("They know")
	b.seeNo("Not yet")
	Equal(w, "the tap is acknowledged", w.SOS(tap).AcknowledgedAt != nil, true)

	// A slow answer brings up no question on another screen.
	b.visit("sos/" + leak)
	slow := b.holdReplies("GET /v1/sos/" + drain + "$")
	b.clickIn(rowOf(bob.ID), "Divert")
	slow.awaitCall()
	b.visit("history")
	b.seeIn("h1", "History")
	slow.end()
	b.click("Dino")
	b.see("Bob")
	Equal(w, "questions", await[string](b, `() => String(document.querySelectorAll('dialog').length)`), "0")

	b.visit("sos/" + leak)
	b.clickIn(rowOf(bob.ID), "Divert")
	b.count("dialog[open]", 1)
	bob.Act("200", drain, "arrive")
	b.clickIn("dialog", "Divert")
	b.seeIn("dialog", "Bob has arrived at their other job")
	b.agree("Go back")
	b.count(rowOf(bob.ID)+" button", 0)

	b.clickIn(rowOf(ada.ID), "Divert")
	b.seeIn("dialog", strings.ToUpper(tap[30:]), "goes back in search")
	b.fill(named("eta_minutes"), "10")
	b.click("I have spoken to them, and they know")
	b.checkLook("question-divert")
	w.Admin.Want("200", "PATCH /v1/sos/"+leak, Object{"description": "Gas leak"})
	b.clickIn("dialog", "Divert")
	b.seeIn("dialog", "Problem: now “Gas leak”")
	lost := b.loseReplies("POST .*/assign")
	b.clickIn("dialog", "Divert")
	b.seeIn("dialog", "may or may not have been done")
	lost.end()
	b.agree("Divert")
	got := w.SOS(leak)
	Equal(w, "after the diversion", []any{w.SOS(tap).Status, got.Professional.Name, got.AcknowledgedAt != nil, got.ETAAt != nil},
		[]any{query.StatusPENDING, "Ada", true, true})

	ada.Act("200", leak, "arrive")
	b.see("Arrival in doubt", "The professional was 3 km away")
	b.checkLook("sos-in-doubt")
	// A claim settles the warning, and the arrival still does not count.
	b.click("Claim")
	b.seeNo("Arrival in doubt")
	b.see("Only the professional’s word")
	b.click("Confirm arrival")
	b.agree("Confirm arrival")
	b.see("Met", "Arrival confirmed by admin")
	b.seeNo("Confirm arrival")

	// With no promise, nothing else in the SOS shows the doubt.
	w.Policy(Object{"promise_seconds": 0})
	FinishSOS(w, leak)
	pump := w.Customer("Fabio").Raise()
	assign(pump, ada)
	ada.Act("200", pump, "arrive")
	w.Admin.Want("200", claimCall(pump), nil)
	b.visit("sos/" + pump)
	b.see("Fabio", "Confirm arrival")
}

func TestASecondTradeAndASecondVisitAreLinkedBothWaysAndOfTwoDesksOneRaises(t *testing.T) {
	t.Parallel()
	w := New(t)
	patient(w)
	w.WithRole("dispatcher", "Dora")
	ada, id := w.Plumber("Ada", 100), w.Admin.RaiseAs(PhoneCall())
	ada.Act("200", id, "accept")
	earlier := "SOS " + strings.ToUpper(id[30:])
	b := signedIn(w, "admin", "sos/"+id)
	b.click("Add a second trade")
	b.put(named("trade"), "electrical")
	b.count(`option[value="plumbing"]`, 0)
	b.checkLook("call-second-trade")
	b.click("Raise SOS")
	b.see("Electrical SOS", "Gina Verdi", "Follows")
	b.click(earlier)
	b.seeIn(".facts", "Followed by", "Electrical")

	ada.Want("200", Action(id, "complete"), Object{"outcome": "could_not_fix"})
	other := signedIn(w, "Dora", "sos/"+id)
	other.click("Second visit")
	other.fill(named("description"), "Bring a valve")
	b.click("Second visit")
	lost := b.loseReplies("POST .*/again")
	b.click("Raise SOS")
	b.see("may or may not have been done")
	b.focused(".form-actions button")
	lost.end()

	other.click("Raise SOS")
	other.see("Open that SOS", "already has an open SOS in this trade")
	other.holds(named("description"), "Bring a valve")
	b.click("Raise SOS")
	b.seeIn(".facts", "Follows")
	b.click(earlier)
	b.seeIn(".facts", "Followed by", "Plumbing", "Electrical")
	b.seeNo("Second visit")
	Equal(w, "SOS", len(everySOS(w)), 3)
}
