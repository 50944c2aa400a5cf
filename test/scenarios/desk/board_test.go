package desk

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/dibs-dispatch/dibs/functions/desk"
	"github.com/dibs-dispatch/dibs/local"
	"github.com/dibs-dispatch/dibs/shared/sos"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

func readBoard(w *World) desk.Board {
	w.T.Helper()
	return Get[desk.Board](w.Admin, "/v1/admin/board")
}

// attention is what the board says of an open SOS, or "calm".
func attention(w *World, id string) string {
	w.T.Helper()
	for _, s := range readBoard(w).Open {
		if s.ID.String() == id {
			if s.Attention == nil {
				return "calm"
			}
			return *s.Attention
		}
	}
	return "not listed"
}

func boardIDs(list []sos.SOS) []string {
	ids := []string{}
	for _, s := range list {
		ids = append(ids, s.ID.String())
	}
	return ids
}

func boardNames(board desk.Board) []string {
	names := []string{}
	for _, p := range board.Professionals {
		names = append(names, p.Name)
	}
	slices.Sort(names)
	return names
}

func TestAnSOSNeedsAPersonOnceThereIsNobodyToAsk(t *testing.T) {
	w := JumpingClock(t)
	w.Policy(Object{"escalate_seconds": 0})
	ada, bob := w.Plumber("ada", 100), w.Plumber("bob", 200)
	id := w.Customer("carla").Raise()
	Equal(w, "two were asked", attention(w, id), "calm")
	Pass(w, WaveTime)
	Equal(w, "a wave found nobody else", attention(w, id), "calm")
	ada.Act("200", id, "decline")
	Equal(w, "one has declined", attention(w, id), "calm")

	other := w.Customer("dino").Raise()
	bob.Act("200", other, "accept")
	Equal(w, "the other is busy", attention(w, id), "nobody_to_ask")
	bob.Act("200", other, "complete")
	Equal(w, "and free again", attention(w, id), "calm")
	bob.Want("204", "PUT /v1/me/duty", Object{"on_duty": false})
	Equal(w, "and off duty", attention(w, id), "nobody_to_ask")

	eva := w.Plumber("eva", 300)
	Pass(w, WaveTime)
	Equal(w, "someone new was asked", attention(w, id), "calm")
	eva.Want("204", "PUT /v1/me/duty", Object{"on_duty": false})
	w.Exec("DELETE FROM events WHERE sos_id = $1 AND asked = '{}' AND at > now() - interval '5 minutes'", id)
	Equal(w, "the next wave may find someone", attention(w, id), "calm")
}

func TestAnSOSNeedsAPersonAsSoonAsAllDeclineOrItsOnlyHolderIsReleased(t *testing.T) {
	w := JumpingClock(t)
	ada := w.Plumber("ada", 100)
	declined := w.Customer("carla").Raise()
	ada.Act("200", declined, "decline")
	Equal(w, "all declined", attention(w, declined), "nobody_to_ask")

	released := w.Customer("dino").Raise()
	ada.Act("200", released, "accept")
	w.Admin.Want("200", Action(released, "release"), Object{"professional_id": ada.ID})
	w.Settle()
	Equal(w, "released", attention(w, released), "nobody_to_ask")
}

func TestASearchThatStartsAfreshIsNotJudgedByAnOldWave(t *testing.T) {
	w := JumpingClock(t)
	painter := w.Professional("painter", Centre, "painting")
	moved, reopened := w.Customer("carla").Raise(), w.Customer("dino").Raise()
	AssignNow(w, reopened, painter)
	Equal(w, "before", attention(w, moved), "nobody_to_ask")

	w.SetFaults(AllLost)
	w.Exec("UPDATE sos SET lat = lat + 1 WHERE id = $1", moved)
	painter.Act("200", reopened, "withdraw")
	Equal(w, "before their first waves", []string{attention(w, moved), attention(w, reopened)}, []string{"calm", "calm"})
	w.SetFaults(local.Faults{Timers: local.Drop})
	w.Tick()
	Equal(w, "after", []string{attention(w, moved), attention(w, reopened)}, []string{"nobody_to_ask", "nobody_to_ask"})
}

func TestTheBoardPutsThoseThatNeedAPersonFirst(t *testing.T) {
	w := JumpingClock(t)
	w.Policy(Object{"escalate_seconds": 0})
	near, far, late := w.Plumber("near", 100), w.Plumber("far", 8000), w.Plumber("late", 200)
	w.Plumber("silent", 300)
	raise := func(name string) string { return w.Customer(name).Raise() }
	arrived, arrivedFar, overdue, expiring := raise("a"), raise("b"), raise("c"), raise("d")
	AssignNow(w, arrived, near)
	AssignNow(w, arrivedFar, far)
	AssignNow(w, overdue, late)
	near.Act("200", arrived, "arrive")
	far.Act("200", arrivedFar, "arrive")
	Pass(w, SearchTime-2*time.Minute)
	Equal(w, "with two minutes left", attention(w, expiring), "calm")
	w.Advance(time.Minute)
	calm, unasked := raise("e"), w.Customer("f").RaiseAs(With(Leak(), "trade", "hvac"))

	order := []string{expiring, unasked, overdue, arrivedFar, calm, arrived}
	Equal(w, "order", boardIDs(readBoard(w).Open), order)
	for i, want := range []string{"about_to_expire", "nobody_to_ask", "overdue", "arrived_far", "calm", "calm"} {
		Equal(w, fmt.Sprint("place ", i), attention(w, order[i]), want)
	}
	late.Act("200", overdue, "arrive")
	Equal(w, "no longer overdue", attention(w, overdue), "calm")
}

func TestUnservedIsListedByWhenItEnded(t *testing.T) {
	w := JumpingClock(t)
	w.Policy(Object{"abandon_seconds": (3 * time.Hour).Seconds()})
	abandoned := w.Customer("carla").Raise()
	AssignNow(w, abandoned, w.Plumber("ada", 100))
	first := w.Customer("dino").Raise()
	w.Advance(70 * time.Minute)
	expired := w.Customer("eva").Raise()
	Pass(w, 30*time.Minute) // dino's expires
	Pass(w, 70*time.Minute) // eva's does
	fred := w.Customer("fred")
	fred.Act("200", fred.Raise(), "cancel")
	Pass(w, 10*time.Minute)

	board := readBoard(w)
	Equal(w, "unserved", boardIDs(board.Unserved), []string{abandoned, expired, first})
	Equal(w, "counts", board.Counts, desk.BoardCounts{Unserved: 3, OnDuty: 1, Free: 1})
	Equal(w, "attention", board.Unserved[0].Attention, nil)
}

func TestTheBoardShowsWhoIsAtWork(t *testing.T) {
	w := JumpingClock(t)
	w.Professional("free", Centre, "painting", "hvac")
	busy, leaving := w.Plumber("busy", 100), w.Plumber("leaving", 200)
	w.Exec("DELETE FROM positions WHERE account_id = $1", w.Plumber("nowhere", 300).ID)
	w.Plumber("off duty", 400).Want("204", "PUT /v1/me/duty", Object{"on_duty": false})
	job := w.Customer("carla").Raise()
	busy.Act("200", job, "accept")
	leaving.Act("200", w.Customer("dino").Raise(), "accept")
	leaving.Want("204", "PUT /v1/me/duty", Object{"on_duty": false})

	board := Get[desk.Board](w.WithRole("dispatcher", "dora"), "/v1/admin/board")
	Equal(w, "counts", board.Counts, desk.BoardCounts{Open: 2, OnDuty: 3, Free: 2})
	Equal(w, "on the map", boardNames(board), []string{"busy", "free", "leaving"})
	last := board.Professionals[2]
	Equal(w, "the free one", []any{last.Trades, last.Lat, last.Lng, last.JobID == nil}, []any{[]string{"painting", "hvac"}, Centre.Lat, Centre.Lng, true})
	Equal(w, "a holder's job", board.Professionals[slices.IndexFunc(board.Professionals, func(p desk.BoardProfessional) bool { return p.Name == "busy" })].JobID.String(), job)
	w.WithRole("partner", "pia").Want("403 forbidden", "GET /v1/admin/board?area=nowhere", nil)
}

func TestTheBoardOfAnAreaHoldsOnlyItsSOSAndPeople(t *testing.T) {
	w := JumpingClock(t)
	SaveArea(w, "Milano", CircleOf(Centre, 5000))
	SaveArea(w, "Nord", CircleOf(Centre.Offset(111_195, 0), 5000))
	w.Professional("inside", Centre, "plumbing", "hvac")
	w.Professional("just outside", Centre.Offset(5100, 45), "plumbing")
	raiseInBoth := func(name string) string {
		w.Customer(name + " of the north").RaiseAs(With(Leak(), "lat", Centre.Lat+1))
		return w.Customer(name).Raise()
	}
	expired := raiseInBoth("carla")
	Pass(w, SearchTime)
	open := raiseInBoth("dino")

	board := Get[desk.Board](w.Admin, "/v1/admin/board?area=+milano+")
	Equal(w, "lists", [][]string{boardIDs(board.Open), boardIDs(board.Unserved), boardNames(board)}, [][]string{{open}, {expired}, {"inside"}})
	Equal(w, "counts", board.Counts, desk.BoardCounts{Open: 1, Unserved: 1, OnDuty: 1, Free: 1})
	Equal(w, "with no area", Get[desk.Board](w.Admin, "/v1/admin/board?area=").Counts, desk.BoardCounts{Open: 2, Unserved: 2, OnDuty: 2, Free: 2})
	w.Admin.Want("422 invalid", "GET /v1/admin/board?area=Milan", nil)
}

func TestTheBoardStopsCountingPeopleAtAThousandAndTheBusyHideNobody(t *testing.T) {
	w := JumpingClock(t)
	SaveArea(w, "Milano", CircleOf(Centre, 5000))
	check := func(what string, want desk.BoardCounts) {
		for _, query := range []string{"", "?area=Milano"} {
			board := Get[desk.Board](w.Admin, "/v1/admin/board"+query)
			Equal(w, what+query, []any{board.Counts, len(board.Open), len(board.Professionals)}, []any{want, 500, 500})
		}
	}
	Crowd(w, "busy", 1000, 0, "plumbing")
	GiveJobs(w)
	check("exactly a thousand", desk.BoardCounts{Open: 1000, OnDuty: 1000})
	Crowd(w, "free", 30, 1000, "plumbing")
	check("more", desk.BoardCounts{Open: 1000, OnDuty: 1000, Free: 30, Capped: true})
	Crowd(w, "more", 1000, 2000, "plumbing")
	check("more who are free", desk.BoardCounts{Open: 1000, OnDuty: 1000, Free: 1000, Capped: true})
}

func TestTheBoardFitsInALambdaAnswerWhateverPeopleWrite(t *testing.T) {
	w := JumpingClock(t)
	Crowd(w, "busy", 700, 0, "plumbing")
	GiveJobs(w)
	// JSON writes each < as six bytes.
	w.Exec(`UPDATE sos SET description = repeat('<', 1000), address = repeat('<', 300), reference = repeat('<', 100), note = repeat('<', 1000),
		details = json_build_object('a', repeat('<', 4080))`)
	w.Exec("UPDATE sos SET status = 'EXPIRED' WHERE id IN (SELECT id FROM sos LIMIT 200)")
	w.Exec("UPDATE accounts SET name = repeat('<', 200) WHERE on_duty")
	urgent := w.Customer("carla").RaiseAs(With(Leak(), "trade", "hvac"))

	answer := w.Admin.Want("200", "GET /v1/admin/board", nil)
	escaped, err := json.Marshal(string(answer.Body))
	w.Must(err)
	if len(escaped) > 4_100_000 {
		t.Errorf("the answer takes %d bytes", len(escaped))
	}
	board := Decode[desk.Board](w, answer)
	Equal(w, "first", board.Open[0].ID.String(), urgent)
	Equal(w, "counts", board.Counts, desk.BoardCounts{Open: 501, Unserved: 200, OnDuty: 700, Free: 200})
	Equal(w, "each list has some", min(len(board.Open), len(board.Unserved), len(board.Professionals)) >= 20, true)
}
