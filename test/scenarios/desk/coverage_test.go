package desk

import (
	"cmp"
	"slices"
	"testing"
	"time"

	"github.com/dibs-dispatch/dibs/functions/desk"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

func readCoverage(w *World, id string) desk.Coverage {
	w.T.Helper()
	return Get[desk.Coverage](w.Admin, "/v1/admin/sos/"+id+"/coverage")
}

func TestNoCrowdHidesThoseWhoWereOfferedAnSOSOrCouldGo(t *testing.T) {
	w := JumpingClock(t)
	w.Plumber("offered", 9000)
	id := w.Customer("carla").Raise()
	Crowd(w, "eligible", 3, 9500, "hvac", "plumbing")
	Crowd(w, "painter", 996, 0, "painting", "hvac")
	coverage := readCoverage(w, id)
	Equal(w, "exactly a thousand", []any{coverage.Counts, coverage.Capped}, []any{map[string]int64{"offered": 1, "eligible": 3, "other_trade": 996}, false})

	Crowd(w, "stale", 1100, 2000, "plumbing")
	w.Exec("UPDATE positions SET seen_at = now() - interval '1 year' WHERE account_id IN (SELECT id FROM accounts WHERE name = 'stale')")
	Crowd(w, "busy", 1100, 4000, "plumbing")
	GiveJobs(w)
	coverage = readCoverage(w, id)
	Equal(w, "more", []any{coverage.Counts, coverage.Capped}, []any{map[string]int64{"offered": 1, "eligible": 3, "other_trade": 996}, true})
	Equal(w, "the nearest 200 painters, and the four", []any{len(coverage.Items), coverage.Items[199].DistanceM, coverage.Items[200].Name}, []any{204, int32(200), "offered"})

	Crowd(w, "plumber", 1100, 6000, "plumbing")
	coverage = readCoverage(w, id)
	Equal(w, "more who could go", []any{coverage.Counts, coverage.Capped}, []any{map[string]int64{"offered": 1, "eligible": 999}, true})
	Equal(w, "the nearest first", []any{coverage.Items[0].DistanceM, slices.IsSortedFunc(coverage.Items, func(a, b desk.Nearby) int {
		return cmp.Compare(a.DistanceM, b.DistanceM)
	})}, []any{int32(6001), true})
}

func TestThoseWhoAreOnlyCountedHaveTheirTrueReason(t *testing.T) {
	w := JumpingClock(t)
	w.Policy(Object{"withdrawals_per_hour": 1, "fresh_seconds": 900})
	past := w.Customer("dino").RaiseAs(With(Leak(), "trade", "locksmith"))
	w.Plumber("offered", 900)
	carla := w.Plumber("carla", 950)
	id := carla.Raise()
	Crowd(w, "eligible", 250, 0, "hvac", "plumbing")
	Crowd(w, "stale", 210, 1000, "plumbing")
	Crowd(w, "other trade", 210, 2000, "hvac")
	for _, name := range []string{"just stale", "stayed", "busy", "limited"} {
		Crowd(w, name, 1, 5000, "plumbing")
	}
	Crowd(w, "out of range", 1, 9900, "plumbing")
	Crowd(w, "lagging", 1, 12_000, "plumbing")
	Crowd(w, "too far", 1, 19_900, "hvac")
	GiveJobs(w)
	const named = " WHERE account_id IN (SELECT id FROM accounts WHERE name = ANY ($1))"
	w.Exec("UPDATE positions SET seen_at = now() - interval '1 year'"+named, []string{"stale", "stayed"})
	w.Exec("UPDATE positions SET seen_at = now() - interval '16 minutes'"+named, []string{"just stale", "lagging"})
	w.Exec("UPDATE accounts SET stay_until = now() - interval '1 second' WHERE name = 'stayed'")
	// Neither change is large enough to reach a beacon.
	w.Exec("UPDATE positions SET seen_at = now() - interval '10 minutes'"+named, []string{"lagging"})
	w.Exec("UPDATE positions SET lat = lat + 0.002"+named, []string{"out of range", "too far"})
	w.Exec(`INSERT INTO events (type, sos_id, version, trade, customer_id, professional_id)
		SELECT 'withdrawn', s.id, 1, s.trade, s.customer_id, a.id FROM sos s, accounts a WHERE s.id = $1 AND a.name = 'limited'`, past)
	w.Exec("DELETE FROM ring_checks")

	coverage := readCoverage(w, id)
	Equal(w, "counts", coverage.Counts, map[string]int64{"eligible": 250, "offered": 1, "stale": 212, "other_trade": 210, "busy": 1, "limited": 1, "out_of_range": 2})
	Equal(w, "listed", []any{len(coverage.Items), coverage.Items[199].Name, coverage.Items[199].DistanceM}, []any{605, "eligible", int32(200)})
}

func TestCoverageSaysWhoHasTakenAnotherJobAndWhoWasReleased(t *testing.T) {
	w := JumpingClock(t)
	released, busy, declined := w.Plumber("released", 100), w.Plumber("busy", 200), w.Plumber("declined", 300)
	id, other := w.Customer("carla").Raise(), w.Customer("dino").Raise()
	busy.Act("200", other, "accept")
	declined.Act("200", id, "decline")
	released.Act("200", id, "accept")
	w.Admin.Want("200", Action(id, "release"), Object{"professional_id": released.ID})
	w.Settle()

	var got [][]any
	for _, p := range readCoverage(w, id).Items {
		got = append(got, []any{p.Reason, p.FormerHolder, p.JobID != nil && p.JobID.String() == other})
	}
	Equal(w, "people", got, [][]any{{"declined", true, false}, {"offered", false, true}, {"declined", false, false}})
}

func TestCoverageShowsSomeoneWhoseStayEndedDuringAJob(t *testing.T) {
	w := JumpingClock(t)
	w.Policy(Object{"fresh_seconds": 900})
	ada := w.Plumber("ada", 2000)
	ada.Want("204", "PUT /v1/me/duty", Object{"on_duty": true, "stay_until": time.Now().Add(12 * time.Hour)})
	job := w.Customer("dino").Raise()
	ada.Act("200", job, "accept")
	w.Advance(time.Hour) // not later, since it makes the beacons afresh
	for _, onDuty := range []bool{false, true} {
		ada.Want("204", "PUT /v1/me/duty", Object{"on_duty": onDuty})
	}
	ada.Act("200", job, "complete")
	Crowd(w, "nearer", 250, 0, "plumbing") // more than are listed, so that her beacon alone decides
	Equal(w, "counts", readCoverage(w, w.Customer("carla").Raise()).Counts, map[string]int64{"offered": 5, "eligible": 245, "stale": 1})
}
