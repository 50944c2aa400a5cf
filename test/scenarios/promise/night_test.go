package promise

import (
	"slices"
	"testing"
	"time"

	"github.com/dibs-dispatch/dibs/shared/sos"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

// line is one job in a partner's statement.
type line struct {
	reference, outcome, onTime string
	promised, arrived          int // in minutes from the first raise
	distance                   string
	notes                      []string
}

func TestANightOfAnInsurersPromiseEndsInAStatementThatAddsUp(t *testing.T) {
	w := JumpingClock(t)
	withPhone := func(p Person, number string) Person {
		p.Want("200", "PATCH /v1/me", Object{"phone": number})
		return p
	}
	const sleepersPhone, dorasPhone, dansPhone = "+393330000001", "+393330000002", "+393330000003"
	insurer, dora, dan := w.WithRole("partner", "insurer"), withPhone(w.WithRole("dispatcher", "dora"), dorasPhone), withPhone(w.WithRole("dispatcher", "dan"), dansPhone)
	w.Policy(Object{
		"search_seconds": 300, "wake_seconds": 120, "on_call": []string{dora.ID, dan.ID},
		"overrides": []Object{{"partner_id": insurer.ID, "promise_seconds": 45 * 60}},
	})
	van := w.Plumber("van", 4000)
	tap := w.Customer("carla").Raise()
	van.Act("200", tap, "accept")
	sleeper := withPhone(w.Plumber("sleeper", 2000), sleepersPhone)
	sleeper.Want("204", "PUT /v1/me/duty", Object{"on_duty": true, "stay_until": time.Now().Add(8 * time.Hour)})
	w.Admin.Want("200", "PATCH /v1/sos/"+tap, Object{"exclude": []string{sleeper.ID}})
	w.Settle()

	// From here on no timer arrives, and the test keeps its own clock.
	minute := 0
	until := func(then int) {
		for ; minute < then; minute++ {
			Pass(w, time.Minute)
		}
	}
	called := func() (numbers []string) {
		for _, call := range w.Calls() {
			numbers = append(numbers, call.To)
		}
		return numbers
	}
	id := insurer.RaiseAs(With(PhoneCall(), "reference", "CLAIM-1"))
	Equal(w, "the sleeper's pushes", sleeper.Pushes(), []string{"offer"})
	until(2)
	Equal(w, "at two minutes", []any{called(), attention(w, id)}, []any{[]string{sleepersPhone}, "unanswered"})
	until(4)
	Equal(w, "at four", called(), []string{sleepersPhone, dorasPhone})
	until(6)
	Equal(w, "at six", []any{called(), StateOf(w, id)}, []any{[]string{sleepersPhone, dorasPhone, dansPhone}, "PENDING"})

	// Dan is awake. He takes the van off a dripping tap, and the van then does not move.
	dan.Want("200", claimCall(id), nil)
	until(9)
	dan.Want("200", AssignCall(id), Object{"professional_id": van.ID, "version": w.SOS(id).Version, "divert_from": tap, "confirmed": true})
	dan.Act("200", tap, "cancel")
	until(18)
	Equal(w, "the van, after nine minutes", attention(w, id), "null")
	until(19)
	Equal(w, "after ten", attention(w, id), "not_moving")
	dan.Want("200", claimCall(id), nil)
	until(24)
	rescue := w.Plumber("rescue", 6000)
	dan.Want("200", AssignCall(id), Object{"professional_id": rescue.ID, "version": w.SOS(id).Version, "replace": true, "eta_minutes": 19})
	dan.Want("201", Action(id, "notes"), Object{"text": "The first van broke down", "shared": true})
	dan.Want("201", Action(id, "notes"), Object{"text": "Speak to the van's driver"})
	rescue.Act("200", id, "accept")
	for _, metres := range []float64{4000, 2000, 30} {
		until(minute + 6)
		moveTo(rescue, metres)
	}
	until(43)
	rescue.Act("200", id, "arrive")
	rescue.Want("201", Action(id, "notes"), Object{"text": "Valve replaced"})
	rescue.Act("200", id, "complete")
	Equal(w, "all who were woken", called(), []string{sleepersPhone, dorasPhone, dansPhone})
	Equal(w, "all that the bus was told", announced(w, id), "unanswered not_moving")

	// Two more claims that night: one is called off, and the other is reached five minutes late.
	w.Policy(Object{"wake_seconds": 0})
	insurer.Act("200", insurer.RaiseAs(With(PhoneCall(), "reference", "CLAIM-2")), "cancel")
	late := insurer.RaiseAs(With(PhoneCall(), "reference", "CLAIM-3"))
	rescue.Act("200", late, "accept")
	w.Advance(50 * time.Minute)
	rescue.Act("200", late, "arrive")
	rescue.Want("200", Action(late, "complete"), Object{"outcome": "nobody_there"})

	// The month's statement, from what the partner alone can read. The seconds that the test's own calls take are cut off.
	start := w.SOS(id).CreatedAt
	minutesTo := func(moment *time.Time) int {
		if moment == nil {
			return 0
		}
		return int(moment.Sub(start).Truncate(time.Minute).Minutes())
	}
	var statement []line
	for _, job := range slices.Backward(List[sos.SOS](insurer, "/v1/sos?open=false&from="+start.Add(-time.Hour).Format(time.RFC3339))) {
		l := line{job.Reference, shown(job.Outcome), shown(job.OnTime), minutesTo(job.ArriveBy), minutesTo(job.ArrivedAt), "null", Notes(insurer, job.ID.String())}
		if job.Arrival != nil {
			l.distance = shown(job.Arrival.DistanceM)
		}
		statement = append(statement, l)
	}
	Equal(w, "the statement", statement, []line{
		{"CLAIM-1", "done", "true", 45, 43, "30", []string{"The first van broke down", "Valve replaced"}},
		{"CLAIM-2", "null", "null", 43 + 45, 0, "null", nil},
		{"CLAIM-3", "nobody_there", "false", 43 + 45, 43 + 50, "30", nil},
	})
	Equal(w, "the report", ReportOf(w, "by=partner_id", "partner_id", "raised", "promised", "on_time", "missed"), insurer.ID+" 3 3 1 1; <nil> 1 0 0 0")
}
