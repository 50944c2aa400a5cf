package compat

import (
	"fmt"
	"testing"
	"time"

	"github.com/dibs-dispatch/dibs/functions/desk"
	"github.com/dibs-dispatch/dibs/local"
	"github.com/dibs-dispatch/dibs/local/expo"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

// The migrations 00026 to 00029 bring the first release's rows up to date. backfill.sql tells the story
// of these rows. The checks share one database, since migrating it is most of the cost.
func TestTheBackfillsCompleteTheFirstReleasesRows(t *testing.T) {
	t.Parallel()
	w := New(t, UserRule, restored("testdata/1/dump.sql", "backfill.sql"))
	w.SetFaults(local.Faults{Timers: local.Drop})
	checkErasedPerson(w)
	checkTimesOfJobs(w)
	checkSearchText(w)
	checkSearchUnderWay(w)
	checkUndeliveredEvents(w)
}

func sosThatIs(w *World, status string) string {
	return Value[string](w, "SELECT id FROM sos WHERE status = $1::text::status", status)
}

func checkErasedPerson(w *World) {
	left := func(who string) []int {
		return Value[[]int](w, `SELECT ARRAY[(SELECT count(distance_m) FROM offers WHERE professional_id = a.id),
			(SELECT count(*) FROM audit WHERE account_id = a.id AND audit::text ~ 'plumbing')] FROM accounts a WHERE `+who)
	}
	Equal(w, "the distances and trades of someone who was erased", left("erased"), []int{0, 0})
	Equal(w, "and of someone who was not", left("subject = 'ada'"), []int{4, 1})
	Equal(w, "the offers of an SOS that was cleared, and their distances", Value[[]int](w,
		"SELECT ARRAY[count(*), count(distance_m)] FROM offers JOIN sos ON sos.id = sos_id WHERE lat IS NULL"), []int{2, 0})
}

func checkTimesOfJobs(w *World) {
	done, left, second := sosThatIs(w, "COMPLETED"), sosThatIs(w, "PENDING"), sosThatIs(w, "ASSIGNED")
	eventAt := func(id string, version int) *time.Time {
		return new(Value[time.Time](w, "SELECT at FROM events WHERE sos_id = $1 AND version = $2 AND type IN ('assigned', 'arrived')", id, version).UTC())
	}
	times := func(id string) []*time.Time { return []*time.Time{w.SOS(id).AssignedAt, w.SOS(id).ArrivedAt} }
	Equal(w, "the times of a job that is done", times(done), []*time.Time{eventAt(done, 4), eventAt(done, 5)})
	Equal(w, "of one that is back in search", times(left), []*time.Time{nil, nil})
	Equal(w, "of one that was assigned again", times(second), []*time.Time{eventAt(second, 5), nil})
	Equal(w, "outcome and revision", []any{string(*w.SOS(done).Outcome), w.SOS(done).Revision}, []any{"done", int32(6)})
}

func checkSearchText(w *World) {
	for _, search := range []string{"accounts?q=fabbri+nicolo", "accounts?q=07700+900456", "sos?q=cantu+nicolo"} {
		Equal(w, "found by "+search, len(List[any](w.Admin, "/v1/admin/"+search)), 1)
	}
}

func checkSearchUnderWay(w *World) {
	Equal(w, "whose offer is open", Value[[]string](w, "SELECT array_agg(subject) FROM open_offers JOIN accounts ON id = professional_id"), []string{"ada"})
	Equal(w, "who was rung, and who is to be rung for the withdrawal", Value[[]string](w, `
		SELECT array_agg(subject || ' ' || state ORDER BY subject, state::text) FROM deliveries JOIN accounts a ON a.id = ANY (recipients)
		WHERE kind = 'offer'`), []string{"ada sent", "ada waiting", "bob waiting"})
}

func checkUndeliveredEvents(w *World) {
	parked, arrived := sosThatIs(w, "ASSIGNED"), sosThatIs(w, "ARRIVED")
	pushes := func(id string) (types []string) {
		phone := fmt.Sprintf("ExponentPushToken[%s]", Value[string](w, "SELECT customer_id FROM sos WHERE id = $1", id))
		for _, push := range w.PushesTo(phone) {
			types = append(types, typeOf(push))
		}
		return types
	}
	w.Advance(grace)
	w.Tick()
	Equal(w, "the pushes of an event that was undelivered", pushes(arrived), []string{"arrived"})
	Equal(w, "its copies on the bus", w.RuleCopies(arrived), map[string]int{"arrived": 1})
	Equal(w, "the pushes of one that was parked", pushes(parked), nil)
	timeline := List[desk.TimelineEntry](w.Admin, "/v1/admin/sos/"+parked+"/timeline")
	wave := timeline[len(timeline)-2]
	Equal(w, "the parked event, and the wave before it", []string{timeline[0].Delivery, wave.Delivery}, []string{"parked", "done"})
	Equal(w, "whom the release's wave reached is not known", wave.Reached, nil)

	for _, failed := range List[desk.Delivery](w.Admin, "/v1/admin/deliveries?state=failed") {
		w.Admin.Want("200", "POST /v1/admin/deliveries/"+failed.ID.String()+"/retry", nil)
	}
	w.Tick()
	Equal(w, "its pushes once an admin has retried it", pushes(parked), []string{"assigned"})
}

func typeOf(push expo.Message) string { return fmt.Sprint(push.Data["type"]) }
