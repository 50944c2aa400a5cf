//go:build browser

package browser

import (
	"fmt"
	"strings"
	"testing"
	"time"

	. "github.com/dibs-dispatch/dibs/test/harness"
)

func TestAnSOSNeedsAPersonOnceEveryoneDeclinesOrTheOnlyHolderIsReleased(t *testing.T) {
	t.Parallel()
	w := New(t)
	patient(w)
	ada, elio := w.Plumber("Ada", 100), w.Professional("Elio", Centre, "electrical")
	sparks := Leak()
	sparks["trade"] = "electrical"
	declined, released := w.Customer("Carla").Raise(), w.Customer("Dino").RaiseAs(sparks)
	elio.Act("200", released, "accept")
	b := signedIn(w, "admin", "sos")
	b.seeIn(".searching", "Carla")
	b.seeIn(".in-hand", "Dino", "Elio")
	b.count(".urgent", 0)

	ada.Act("200", declined, "decline")
	w.Admin.Want("200", Action(released, "release"), Object{"professional_id": elio.ID})
	b.seeIn(".urgent"+rowOf(declined), "Nobody to ask")
	b.seeIn(".urgent"+rowOf(released), "Nobody to ask")
	b.seeIn(".map-cluster.place", "2")
}

func TestThoseThatNeedAPersonComeFirstAndTheBoardRefreshesInOneCall(t *testing.T) {
	t.Parallel()
	w := New(t)
	patient(w)
	b := signedIn(w, "admin", "sos")
	b.see("All quiet")
	b.checkLook("board-empty")

	w.Plumber("Lento", 100).Act("200", w.Customer("Waiting").Raise(), "accept")
	w.Plumber("Silent", 600)
	expiring := w.Customer("Expiring").Raise()
	w.Advance(2 * time.Minute)
	w.Tick()
	w.Customer("Calm").Raise()
	w.Exec("UPDATE sos SET expires_at = now() + interval '89 seconds', due_at = now() + interval '89 seconds' WHERE id = $1", expiring)
	b.seeIn("tbody", "About to expire", "Expiring", "Overdue", "Waiting", "Lento", "Searching", "Calm")
	b.seeIn(".board", "3", "All", "2", "Need a person", "1 / 2", "Free / on duty")
	b.count(".map-person", 2)

	// The account, the trades and the areas are read once a minute, whatever the screen.
	Equal(w, "other calls", b.answered("/v1/(sos|admin/(sos|accounts|policy))"), []exchange{})
}

func TestAllThatExpiredLatelyAreListedByWhenTheyEnded(t *testing.T) {
	t.Parallel()
	w := New(t)
	w.Policy(Object{"wave_seconds": 600, "search_seconds": 600, "abandon_seconds": 1800})
	w.Plumber("Ada", 100).Act("200", w.Customer("Abandoned").Raise(), "accept")
	for n := range 20 {
		call := PhoneCall()
		call["description"] = fmt.Sprint("Leak ", n)
		w.Admin.RaiseAs(call)
	}
	w.Advance(11 * time.Minute)
	w.Tick()
	w.Advance(20 * time.Minute)
	w.Tick()

	b := signedIn(w, "admin", "sos")
	b.count(".job.unserved", 21)
	b.seeIn(".job.unserved", "Open for too long", "Abandoned")
	b.seeIn(".views .has-unserved", "21", "Unserved")
}

func TestTheBoardOfOneAreaIsInTheAddressAndSetsTheTabsCount(t *testing.T) {
	t.Parallel()
	w := New(t)
	patient(w)
	w.Policy(Object{"promise_seconds": 3600})
	north := Centre.Offset(50_000, 0)
	w.Admin.Want("200", "PUT /v1/admin/areas/Milano", Object{"shape": Object{"lat": Centre.Lat, "lng": Centre.Lng, "radius_m": 9000}})
	w.Admin.Want("200", "PUT /v1/admin/areas/Lecco", Object{"shape": Object{"lat": north.Lat, "lng": north.Lng, "radius_m": 9000}})
	inLecco := Leak()
	inLecco["lat"] = north.Lat
	milano, lecco := w.Customer("Carla").Raise(), w.Customer("Dino").RaiseAs(inLecco)

	b := signedIn(w, "admin", "sos")
	b.titled("(2) Board · dibs")
	b.count(".map-outline", 2)
	b.put(named("area"), "Lecco")
	b.count(rowOf(milano), 0)
	b.count(rowOf(lecco), 1)
	b.click("History")
	b.titled("(1) History · dibs")
	b.seeIn(rowOf(lecco), "Nobody to ask")
	b.visit("sos/" + milano)
	b.seeIn(".heading", "Nobody to ask")
	b.clickIn("nav", "Board")
	b.holds(named("area"), "Lecco")

	b.count(".map-place", 1)
	b.clickAt(".map-place", 0.5, 0.5)
	b.see("Plumbing SOS", "Dino")

	// What this board does not list can be claimed all the same.
	ada := w.Plumber("Ada", 3000)
	AssignNow(w, milano, ada)
	ada.Act("200", milano, "arrive")
	ada.Act("200", milano, "complete")
	b.visit("sos/" + milano)
	b.see("Carla")
	b.click("Claim")
	b.see("You are on it")
}

func TestABoardWhoseAreaIsDeletedShowsEveryAreaAndStaysLive(t *testing.T) {
	t.Parallel()
	w := New(t)
	patient(w)
	for _, name := range []string{"Milano", "Lombardia"} {
		w.Admin.Want("200", "PUT /v1/admin/areas/"+name, circleAtCentre(9000))
	}
	b := signedIn(w, "admin", "sos?area=Milano")
	b.see("All quiet")
	b.listen()
	w.Admin.Want("204", "DELETE /v1/admin/areas/Milano", nil)
	b.seeIn("#toasts", "no area called “Milano”")
	await[bool](b, `() => location.hash === '#/sos'`)
	b.count(`option[value="Milano"]`, 0)
	Equal(w, "tones", await[string](b, `() => String(window.tones)`), "0")

	b.put(named("area"), "Lombardia")
	b.click("History")
	b.titled("History · dibs")
	w.Admin.Want("204", "DELETE /v1/admin/areas/Lombardia", nil)
	b.seeIn("#toasts", "no area called “Lombardia”")
	w.Customer("Carla").Raise()
	b.titled("(1) History · dibs")

	b.visit("sos?area=Milano")
	b.seeIn(".urgent", "Carla")
}

func TestARowIsOneLineAndKeepsWhatItCutsShortInATitle(t *testing.T) {
	t.Parallel()
	w := New(t)
	patient(w)
	long := strings.Repeat("Water everywhere. ", 20) + "Help"
	w.Customer("Dino").Raise()
	id := w.Customer("Maria Antonietta Della Rovere").RaiseAs(With(Leak(), "description", long))
	b := signedIn(w, "admin", "sos")
	b.count(rowOf(id)+` [title^="`+long+`"], `+rowOf(id)+` [title^="Maria Antonietta Della Rovere"]`, 2)
	Equal(w, "heights of rows", await[int](b, `() => new Set([...document.querySelectorAll('.job')].map((row) => row.offsetHeight)).size`), 1)
}

// listen allows the sound, and counts its tones in window.tones. A chime has two.
func (b tab) listen() {
	b.w.T.Helper()
	b.run(`() => { window.tones = 0; OscillatorNode.prototype.start = () => window.tones++; OscillatorNode.prototype.stop = () => {} }`)
	b.clickAt("h1", 0.5, 0.5)
}

func TestANewNeedForAPersonChimesOnAnyScreenUnlessMuted(t *testing.T) {
	t.Parallel()
	w := New(t)
	patient(w)
	b := signedIn(w, "admin", "history")
	b.listen()
	w.Customer("Carla").Raise()
	b.titled("(1) History · dibs")
	await[bool](b, `() => window.tones === 2`)

	b.clickAt(`[aria-label="Mute the sound"]`, 0.5, 0.5)
	w.Customer("Dino").Raise()
	b.titled("(2) History · dibs")
	Equal(w, "tones", await[int](b, `() => window.tones`), 2)
	b.newTab(w.URL+"/dashboard").count(`[aria-label="Turn the sound on"]`, 1)
}

func TestABoardThatCannotRefreshSaysSoAndRecovers(t *testing.T) {
	t.Parallel()
	w := New(t)
	patient(w)
	w.Customer("Carla").Raise()
	b := signedIn(w, "admin", "sos")
	b.titled("(1) Board · dibs")
	b.listen()
	w.Exec("ALTER FUNCTION read_board RENAME TO away")
	b.see("Not live", "not answering", "may be out of date", "Burst pipe")
	w.Exec("ALTER FUNCTION away RENAME TO read_board")
	b.count(".warning", 0)
	await[bool](b, `() => window.tones === 2`)

	b.endSession()
	b.titled("Signed out · dibs")
	await[bool](b, `() => window.tones === 4`)

	b.signIn("admin")
	b.titled("(1) Board · dibs")
	b.listen()
	b.holdRequests("POST .*/revo")
	b.click("Sign out")
	b.titled("Signed out · dibs")
	Equal(w, "tones after signing out", await[string](b, `() => String(window.tones)`), "0")
}
