package desk

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/dibs-dispatch/dibs/functions/desk"
	"github.com/dibs-dispatch/dibs/shared/sos"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

// tally is the test's own record of one city's night, kept without asking dibs.
type tally struct {
	raised, completed, cancelled, expired int64
	toAccept, toArrive                    []time.Duration
}

// percentile lies on the straight line between the two nearest waits.
func percentile(waits []time.Duration, fraction float64) time.Duration {
	sorted := slices.Sorted(slices.Values(waits))
	place := fraction * float64(len(sorted)-1)
	below := int(place)
	above := min(below+1, len(sorted)-1)
	return sorted[below] + time.Duration((place-float64(below))*float64(sorted[above]-sorted[below]))
}

func TestANightAtTheDeskEndsInAReportThatAddsUp(t *testing.T) {
	w := JumpingClock(t)
	started := time.Now()
	SaveArea(w, "Milano", PolygonOf(Boundary(Centre, 12_000, 3000)))
	SaveArea(w, "Torino", PolygonOf(Boundary(Turin, 10_000, 2000)))
	w.Policy(Object{
		"phone_region": "IT", "arrive_seconds": 9000, "abandon_seconds": 90_000,
		"overrides": []Object{{"area": "Torino", "search_seconds": 1800}},
	})
	dora, insurer := w.WithRole("dispatcher", "dora"), w.WithRole("partner", "insurer")
	ada, tom, olga := w.Plumber("ada", 300), w.Professional("tom", Turin, "plumbing"), w.Professional("olga", Turin, "plumbing")
	olga.Want("204", "PUT /v1/me/duty", Object{"on_duty": false})
	var milano, torino tally

	// The evening in the first city: three jobs done, one called off, and one that nobody can do.
	for i, wait := range []time.Duration{4 * time.Minute, 19 * time.Minute, 7 * time.Minute} {
		id := w.Customer(fmt.Sprint("customer", i)).Raise()
		Pass(w, wait)
		ada.Act("200", id, "accept")
		Pass(w, 2*wait)
		ada.Act("200", id, "arrive")
		ada.Act("200", id, "complete")
		milano.raised, milano.completed = milano.raised+1, milano.completed+1
		milano.toAccept, milano.toArrive = append(milano.toAccept, wait), append(milano.toArrive, 3*wait)
	}
	insurer.Act("200", insurer.RaiseAs(PhoneCall()), "cancel")
	w.Customer("carla").RaiseAs(With(Leak(), "trade", "painting"))
	Pass(w, SearchTime)
	milano.raised, milano.cancelled, milano.expired = milano.raised+2, 1, 1

	// A call from the second city, which nobody takes.
	call := CallAt(Turin)
	call["contact"], call["address"] = Object{"name": "Gina Verdi", "phone": "333 123 4567"}, "Via Po 1"
	id := dora.RaiseAs(call)
	onBoard := func() sos.SOS {
		t.Helper()
		open := Get[desk.Board](dora, "/v1/admin/board?area=Torino").Open
		if len(open) != 1 {
			t.Fatalf("the board of Torino has %d open SOS", len(open))
		}
		return open[0]
	}
	Equal(w, "caller", []any{onBoard().Customer.Phone, onBoard().Customer.Guest, onBoard().RaisedBy.String()}, []any{"+393331234567", true, dora.ID})
	Equal(w, "offered", Asked(w, id), "tom")
	tom.Act("200", id, "decline")
	Pass(w, 25*time.Minute)
	Equal(w, "attention", attention(w, id), "nobody_to_ask")

	// The desk buys time, and phones round past the first deadline.
	dora.Want("200", "POST /v1/admin/sos/"+id+"/extend", Object{"seconds": 3600, "revision": onBoard().Revision})
	Pass(w, 15*time.Minute)
	door := Turin.Offset(800, 90)
	dora.Want("200", "PATCH /v1/sos/"+id, Object{"address": "Via Po 51", "lat": door.Lat, "lng": door.Lng, "revision": onBoard().Revision})
	w.Settle()
	found := List[struct{ ID string }](dora, "/v1/admin/accounts?on_duty=false&trade=plumbing&free=true")
	Equal(w, "who is free but off duty", found, []struct{ ID string }{{olga.ID}})
	dora.Want("200", "POST /v1/admin/sos/"+id+"/assign", Object{"professional_id": olga.ID, "version": onBoard().Version, "eta_minutes": 30})
	Equal(w, "olga's pushes", olga.Pushes(), []string{"assigned"})
	Equal(w, "where she is sent", Get[sos.SOS](olga, "/v1/sos/"+id).Address, "Via Po 51")
	Equal(w, "tom's offer", Get[sos.Offer](tom, "/v1/offers/"+id).State, "declined")

	// She phones to say that she got there ten minutes ago, and that nobody opens.
	Pass(w, 35*time.Minute)
	dora.Want("200", Action(id, "arrive"), Object{"at": time.Now().Add(-10 * time.Minute), "version": onBoard().Version})
	dora.Want("200", Action(id, "complete"), Object{"outcome": "nobody_there", "note": "Rang three times", "version": onBoard().Version})
	torino = tally{raised: 1, completed: 1, toAccept: []time.Duration{40 * time.Minute}, toArrive: []time.Duration{65 * time.Minute}}
	Equal(w, "timeline", slices.DeleteFunc(Timeline(w, id), func(event string) bool { return event == "wave" }),
		[]string{"created", "declined", "attention", "extended", "updated", "assigned", "overdue", "attention", "arrived", "completed"})
	Equal(w, "found by the caller's number", len(List[sos.SOS](dora, "/v1/admin/sos?area=Torino&q=333+1234567")), 1)

	// The morning's report. A wait is what the clock was moved by, plus at most the time that the test has really taken.
	rows := Get[desk.Report](dora, "/v1/admin/report?by=area").Items
	Equal(w, "rows", len(rows), 2)
	for i, want := range []tally{milano, torino} {
		got := rows[i]
		Equal(w, **got.Area, []int64{got.Raised, got.Assigned, got.Completed, got.Cancelled, got.Expired},
			[]int64{want.raised, int64(len(want.toAccept)), want.completed, want.cancelled, want.expired})
		for name, figure := range map[string]struct {
			got  *int64
			want time.Duration
		}{
			"accept p50": {got.AcceptSeconds.P50, percentile(want.toAccept, 0.5)}, "accept p90": {got.AcceptSeconds.P90, percentile(want.toAccept, 0.9)},
			"arrive p50": {got.ArriveSeconds.P50, percentile(want.toArrive, 0.5)}, "arrive p90": {got.ArriveSeconds.P90, percentile(want.toArrive, 0.9)},
		} {
			if over := time.Duration(*figure.got)*time.Second - figure.want; over < -time.Second || over > time.Since(started)+time.Second {
				t.Errorf("%s, %s: got %d s, want %v", **got.Area, name, *figure.got, figure.want)
			}
		}
	}
	Equal(w, "outcomes", ReportOf(w, "by=outcome", "outcome", "raised"), "done 3; nobody_there 1; <nil> 2")
}
