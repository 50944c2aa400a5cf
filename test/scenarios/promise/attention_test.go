package promise

import (
	"fmt"
	"testing"
	"time"

	"github.com/dibs-dispatch/dibs/shared/sos"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

func TestEachReasonAppearsAndIsAnnouncedOnceByOneSweepWhateverIsLost(t *testing.T) {
	w := JumpingClock(t)
	ada, insurer := w.Plumber("ada", 5000), w.WithRole("partner", "insurer")
	accepted := func(call Object, eta any) string {
		id := insurer.RaiseAs(call)
		w.Tick()
		ada.Want("200", Action(id, "accept"), Object{"eta_minutes": eta})
		return id
	}
	// Each story returns an SOS that is calm until so long after it.
	for _, story := range []struct {
		reason string
		after  time.Duration
		policy Object
		begin  func() string
	}{
		{"unanswered", 90 * time.Second, nil, func() string { return insurer.RaiseAs(PhoneCall()) }},
		{"about_to_expire", 210 * time.Second, Object{"escalate_seconds": 0, "search_seconds": 300}, func() string { return insurer.RaiseAs(PhoneCall()) }},
		{"at_risk", 5 * time.Minute, Object{"escalate_seconds": 0}, func() string { return insurer.RaiseAs(promised(5 * time.Minute)) }},
		// Five kilometres take fourteen minutes.
		{"at_risk", 6 * time.Minute, nil, func() string { return accepted(promised(20*time.Minute), nil) }},
		{"overdue", 25 * time.Minute, Object{"stall_seconds": 0}, func() string { return accepted(PhoneCall(), 20) }},
		{"not_moving", 10 * time.Minute, nil, func() string { return accepted(PhoneCall(), nil) }},
		{"not_moving", 36 * time.Minute, nil, func() string { return accepted(PhoneCall(), 40) }},
		{"unacknowledged", 90 * time.Second, nil, func() string {
			id := insurer.RaiseAs(PhoneCall())
			AssignNow(w, id, ada)
			return id
		}},
		{"long_on_site", 4 * time.Hour, nil, func() string {
			id := accepted(PhoneCall(), nil)
			w.Admin.Act("200", id, "arrive")
			w.Tick() // or the guest's text would be too late
			return id
		}},
	} {
		w.SetFaults(AllLost)
		w.Policy(Object{"escalate_seconds": 90, "stall_seconds": 600, "search_seconds": SearchTime.Seconds()})
		if story.policy != nil {
			w.Policy(story.policy)
		}
		w.Advance(time.Hour) // or the guest's texts would reach their limit
		id := story.begin()
		Pass(w, story.after-time.Minute)
		Equal(w, "a minute before "+story.reason, attention(w, id)+announced(w, id), "null")
		w.Advance(time.Minute)
		if story.reason != "overdue" { // a step marks that
			Equal(w, "with no sweep", attention(w, id), story.reason)
		}
		w.Tick()
		Equal(w, "after one", []string{attention(w, id), announced(w, id)}, []string{story.reason, story.reason})
		w.Tick()
		Equal(w, "after two", announced(w, id), story.reason)
		FinishSOS(w, id)
	}
}

func TestAReasonGoesWhenItNoLongerHoldsAndIsAnnouncedOnceForEachVersion(t *testing.T) {
	w := JumpingClock(t)
	insurer, ada, id := underWay(w)
	hook := insurer.Webhook()
	for _, minutes := range []int{50, 30, 60} {
		EditSOS(ada, "200", id, Object{"eta_minutes": minutes})
		Equal(w, fmt.Sprint("an ETA of ", minutes), attention(w, id), map[bool]string{true: "at_risk", false: "null"}[minutes > 45])
		Equal(w, "announced, with no sweep", announced(w, id), "at_risk")
	}
	Equal(w, "on the bus", Value[string](w, "SELECT d.state::text FROM deliveries d JOIN events e ON e.id = d.event_id WHERE e.type = 'attention'"), "sent")
	Equal(w, "the partner's webhooks", hook.Types(), []string{"sos.updated", "sos.updated", "sos.updated"})
	Equal(w, "what the partner and the holder read", []string{
		shown(Get[sos.SOS](insurer, "/v1/sos/"+id).Attention), shown(Get[sos.SOS](ada, "/v1/sos/"+id).Attention), shown(List[sos.SOS](ada, "/v1/sos")[0].Attention),
	}, []string{"null", "null", "null"})
	Equal(w, "the desk's list", shown(List[sos.SOS](w.Admin, "/v1/admin/sos")[0].Attention), "at_risk")
	for _, path := range []string{ada.Path(), "/v1/admin/accounts/" + w.SOS(id).Customer.ID.String()} {
		for _, event := range Get[struct{ Events []struct{ Type string } }](w.Admin, path+"/export").Events {
			Equal(w, "an exported event is of attention", event.Type == "attention", false)
		}
	}

	w.Admin.Want("200", AssignCall(id), Object{"professional_id": w.Plumber("bob", 9000).ID, "version": w.SOS(id).Version, "replace": true, "eta_minutes": 70})
	Equal(w, "with the next holder", announced(w, id), "at_risk at_risk")
}

func TestAHolderIsNotMovingOnlyWhileTheyAreFreshFarAndStill(t *testing.T) {
	w := JumpingClock(t)
	ada := w.Plumber("ada", 5000)
	id := w.Customer("carla").Raise()
	ada.Act("200", id, "accept")
	for _, step := range []struct {
		metres float64
		want   string
	}{{4900, "null"}, {4750, "not_moving"}, {4600, "null"}, {4500, "null"}, {4400, "not_moving"}, {250, "null"}, {250, "null"}, {250, "null"}} {
		w.Advance(6 * time.Minute)
		moveTo(ada, step.metres)
		Equal(w, fmt.Sprint("at ", step.metres), attention(w, id), step.want)
	}
	moveTo(ada, 2000)
	w.Policy(Object{"fresh_seconds": 300})
	w.Advance(11 * time.Minute)
	Equal(w, "stale", attention(w, id), "null")
}

func TestAPersonIsNeededWhenTheGuestOrTheHolderWasNotTold(t *testing.T) {
	w := JumpingClock(t)
	ada := w.Plumber("ada", 100)
	id := w.Admin.RaiseAs(With(PhoneCall(), "contact", Object{"name": "Gina", "phone": "+390212345678"}))
	ada.Act("200", id, "accept")
	Equal(w, "a landline", attention(w, id), "not_told")
	EditSOS(w.Admin, "200", id, Object{"contact": Object{"phone": GuestPhone}})
	Equal(w, "corrected", attention(w, id), "null")

	EditSOS(w.Admin, "200", id, Object{"address": "Via Po 2"})
	Equal(w, "a push has reached the holder", attention(w, id), "null")
	w.Exec("DELETE FROM devices")
	EditSOS(w.Admin, "200", id, Object{"description": "Worse"})
	Equal(w, "no push, about something else", attention(w, id), "null")
	EditSOS(w.Admin, "200", id, Object{"address": "Via Po 3"})
	Equal(w, "no push about the address", attention(w, id), "not_told")
	w.Admin.Want("200", claimCall(id), nil)
	Pass(w, 11*time.Minute)
	Equal(w, "settled", attention(w, id), "null")
	EditSOS(w.Admin, "200", id, Centre.Offset(50, 90))
	Equal(w, "anew", attention(w, id), "not_told")
	ada.Act("200", id, "arrive")
	Equal(w, "they have found it", attention(w, id), "null")
}

func TestAClaimLeavesANotToldThatAnotherReasonHid(t *testing.T) {
	w := JumpingClock(t)
	ada, id := w.Plumber("ada", 100), w.Admin.RaiseAs(promised(45*time.Minute))
	ada.Want("200", Action(id, "accept"), Object{"eta_minutes": 60})
	w.Exec("DELETE FROM devices")
	EditSOS(w.Admin, "200", id, Object{"address": "Via Po 3"})
	Equal(w, "on show", attention(w, id), "at_risk")
	w.Admin.Want("200", claimCall(id), nil)
	EditSOS(ada, "200", id, Object{"eta_minutes": 10})
	Equal(w, "once the ETA keeps the promise", attention(w, id), "not_told")
}

func TestADeadlineBringsItsReasonByATimer(t *testing.T) {
	w := WorkingQueues(t)
	w.Policy(Object{"escalate_seconds": 1})
	ada := w.Plumber("ada", 100)
	id := w.Customer("carla").Raise()
	w.Eventually("unanswered", func() bool { return announced(w, id) == "unanswered" })
	AssignNow(w, id, ada)
	w.Eventually("unacknowledged", func() bool { return announced(w, id) == "unanswered unacknowledged" })

	// This one is beyond the queue's reach, until a sweep comes near it.
	ada.Act("200", id, "arrive")
	Pass(w, 4*time.Hour-3*time.Second)
	w.Eventually("long_on_site", func() bool { return announced(w, id) == "unanswered unacknowledged long_on_site" })
}

func TestRaceTwoStepsAnnounceAReasonOnce(t *testing.T) {
	w := JumpingClock(t)
	w.Plumber("ada", 100)
	id := w.Customer("carla").Raise()
	w.Advance(2 * time.Minute)
	Equal(w, "both", w.Cross(SweepStep(w), SweepStep(w), TimerStep(w, id)), []string{"done", "done", "done"})
	Equal(w, "announced", announced(w, id), "unanswered")
}
