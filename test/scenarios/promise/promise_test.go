package promise

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/dibs-dispatch/dibs/shared/sos"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

func TestAPromiseComesFromTheRaiseOrThePolicyAndNeverRestarts(t *testing.T) {
	w := JumpingClock(t)
	insurer, ada, bob := w.WithRole("partner", "insurer"), w.Plumber("ada", 100), w.Plumber("bob", 200)
	Equal(w, "by default", shown(w.SOS(w.Customer("carla").Raise()).ArriveBy), "null")
	w.Policy(Object{"promise_seconds": 3600, "overrides": []Object{
		{"partner_id": insurer.ID, "promise_seconds": 2700}, {"if_priority": "high", "promise_seconds": 1200},
	}})
	for want, id := range map[int]string{
		60: w.Customer("dino").Raise(), 45: insurer.RaiseAs(PhoneCall()), 20: insurer.RaiseAs(With(PhoneCall(), "priority", "high")),
	} {
		Equal(w, "minutes promised", minutesUntil(*w.SOS(id).ArriveBy), want)
	}

	id := insurer.RaiseAs(promised(30 * time.Minute))
	said := *w.SOS(id).ArriveBy
	Equal(w, "its own", minutesUntil(said), 30)
	Equal(w, "in the offer", *Get[sos.Offer](ada, "/v1/offers/"+id).ArriveBy, said)
	Equal(w, "in the list", *List[sos.Offer](ada, "/v1/offers")[0].ArriveBy, said)
	synced := Decode[struct{ Offers []sos.Offer }](w, ada.Want("200", "POST /v1/me/sync", nil)).Offers
	Equal(w, "in a sync", *synced[slices.IndexFunc(synced, func(o sos.Offer) bool { return o.SOSID.String() == id })].ArriveBy, said)
	ada.Act("200", id, "accept")
	ada.Act("200", id, "withdraw")
	bob.Act("200", id, "accept")
	Equal(w, "with a new holder", *w.SOS(id).ArriveBy, said)
}

func TestWhoMaySetAPromiseAndToWhat(t *testing.T) {
	w := JumpingClock(t)
	carla := w.Customer("carla")
	insurer, ada, id := underWay(w)
	in := func(d time.Duration) Object { return Object{"arrive_by": time.Now().Add(d)} }
	carla.Want("403 forbidden", RaiseCall, With(Leak(), "arrive_by", time.Now().Add(time.Hour)))
	EditSOS(carla, "403 forbidden", carla.Raise(), in(time.Hour))
	EditSOS(ada, "403 forbidden", id, in(time.Hour))
	for _, bad := range []any{time.Now().Add(-time.Minute), time.Now().Add(25 * time.Hour), "2040-01-01T10:00:00", "0000-01-01T00:00:00Z", "soon"} {
		insurer.Want("422 invalid", RaiseCall, With(PhoneCall(), "arrive_by", bad))
		EditSOS(w.Admin, "422 invalid", id, Object{"arrive_by": bad})
	}
	EditSOS(insurer, "403 forbidden", id, in(40*time.Minute))
	later := in(50 * time.Minute)
	EditSOS(insurer, "200", id, later)
	revision := w.SOS(id).Revision
	EditSOS(insurer, "200", id, later)
	Equal(w, "a repeat changes nothing", w.SOS(id).Revision, revision)
	EditSOS(w.Admin, "200", id, in(10*time.Minute))
	Equal(w, "the timeline keeps the earlier one", TimelineEntry(w, id, "updated").Replaced["arrive_by"] != nil, true)

	Pass(w, 11*time.Minute)
	EditSOS(w.Admin, "409 wrong_status", id, in(time.Hour))
	other := insurer.RaiseAs(promised(time.Hour))
	bob := w.Plumber("bob", 100)
	AssignNow(w, other, bob)
	bob.Act("200", other, "arrive")
	EditSOS(w.Admin, "409 wrong_status", other, in(2*time.Hour))
	bob.Act("200", other, "withdraw")
	EditSOS(w.Admin, "409 wrong_status", other, in(2*time.Hour))
}

func TestARepeatedRaiseSucceedsAfterItsPromiseHasPassed(t *testing.T) {
	w := JumpingClock(t)
	insurer, arriveBy := w.WithRole("partner", "insurer"), time.Now().Add(time.Hour)
	insurer.Want("201", RaiseCall, With(PhoneCall(), "arrive_by", arriveBy), KeyHeader, "k")
	w.Policy(Object{"abandon_seconds": 60}) // so that a new raise could no longer promise it
	insurer.Want("200", RaiseCall, With(PhoneCall(), "arrive_by", arriveBy.In(time.FixedZone("", 7200))), KeyHeader, "k")
	insurer.Want("422 key_reused", RaiseCall, With(PhoneCall(), "arrive_by", arriveBy.Add(time.Minute)), KeyHeader, "k")
}

func TestASearchLastsUntilItsPromiseForTwoHoursAtMost(t *testing.T) {
	w := JumpingClock(t)
	w.Policy(Object{"search_seconds": 300})
	ada := w.Plumber("ada", 100)
	lasts := func(id string) int { return minutesUntil(w.SOS(id).ExpiresAt) }
	Equal(w, "a short promise", lasts(w.Admin.RaiseAs(promised(2*time.Minute))), 5)
	far := w.Admin.RaiseAs(promised(5 * time.Hour))
	Equal(w, "a long one", lasts(far), 120)
	id := w.Admin.RaiseAs(promised(45 * time.Minute))
	Equal(w, "between", lasts(id), 45)
	EditSOS(w.Admin, "200", id, Object{"arrive_by": time.Now().Add(20 * time.Minute)})
	Equal(w, "made earlier", lasts(id), 45)
	Pass(w, 10*time.Minute)
	EditSOS(w.Admin, "200", id, Object{"arrive_by": time.Now().Add(3 * time.Hour)})
	Equal(w, "made later", lasts(id), 110)
	ada.Act("200", far, "accept")
	ada.Act("200", far, "withdraw")
	Equal(w, "a second search", lasts(far), 120)
}

func TestAnSOSIsOverdueAfterItsETAUntilItHasANewOne(t *testing.T) {
	w := JumpingClock(t)
	ada, carla := w.Plumber("ada", 100), w.Customer("carla")
	id := carla.Raise()
	ada.Want("200", Action(id, "accept"), Object{"eta_minutes": 10})
	Pass(w, 14*time.Minute)
	Equal(w, "four minutes late", w.SOS(id).Overdue, false)
	Pass(w, time.Minute)
	Equal(w, "five", []any{w.SOS(id).Overdue, attention(w, id)}, []any{true, "overdue"})
	EditSOS(ada, "200", id, Object{"eta_minutes": 90})
	Equal(w, "with a new ETA, past arrive_seconds", []any{w.SOS(id).Overdue, attention(w, id)}, []any{false, "at_risk"})
	Pass(w, 94*time.Minute)
	Equal(w, "past arrive_seconds", w.SOS(id).Overdue, false)
	Pass(w, time.Minute)
	Equal(w, "the customer's pushes", carla.Pushes(), []string{"assigned", "overdue", "updated", "overdue"})
}

func TestAHoldersETAsAndTheOthersEditsHaveLimitsOfTheirOwn(t *testing.T) {
	w := JumpingClock(t)
	insurer, ada, id := underWay(w)
	edit := func(p Person, outcome string, body Object) { p.Want(outcome, "PATCH /v1/sos/"+id, body) }
	for minutes := range 20 {
		edit(ada, "200", Object{"eta_minutes": minutes + 1})
	}
	edit(ada, "409 too_many_edits", Object{"eta_minutes": 40})
	edit(w.Admin, "200", Object{"eta_minutes": 40})
	Equal(w, "the desk's ETA", minutesUntil(*w.SOS(id).ETAAt), 40)
	for n := range 10 {
		edit(insurer, "200", Object{"description": fmt.Sprint(n)})
	}
	edit(insurer, "409 too_many_edits", Object{"description": "more"})
	ada.Act("200", id, "withdraw")
	bob := w.Plumber("bob", 100)
	AssignNow(w, id, bob)
	edit(bob, "200", Object{"eta_minutes": 5})
}

func TestAJobFromTheDeskIsAcknowledgedOnlyByItsHolderOrAConfirmation(t *testing.T) {
	w := JumpingClock(t)
	ada := w.Plumber("ada", 5000)
	assign := func(id string, more Object) {
		w.Admin.Want("200", AssignCall(id), With(With(more, "professional_id", ada.ID), "version", w.SOS(id).Version))
	}
	for name, acknowledge := range map[string]func(id string){
		"accept":              func(id string) { ada.Act("200", id, "accept") },
		"a new ETA":           func(id string) { EditSOS(ada, "200", id, Object{"eta_minutes": 30}) },
		"the desk's ETA":      func(id string) { EditSOS(ada, "200", id, Object{"eta_minutes": 20}) },
		"arrive":              func(id string) { ada.Act("200", id, "arrive") },
		"a move":              func(string) { moveTo(ada, 4650) },
		"a late confirmation": func(id string) { assign(id, Object{"confirmed": true}) },
	} {
		moveTo(ada, 5000)
		id := w.Admin.RaiseAs(PhoneCall())
		assign(id, Object{"eta_minutes": 20})
		moveTo(ada, 4800)
		sendFixes(ada, With(fix(4000, 0), "accuracy_m", 900))
		EditSOS(w.Admin, "200", id, Object{"description": "Worse"})
		Equal(w, "before "+name, shown(w.SOS(id).AcknowledgedAt), "null")
		acknowledge(id)
		if s := w.SOS(id); s.AcknowledgedAt == nil || !s.AcknowledgedAt.After(*s.AssignedAt) {
			t.Errorf("after %s: acknowledged at %v", name, s.AcknowledgedAt)
		}
		FinishSOS(w, id)
	}

	id := w.Admin.RaiseAs(PhoneCall())
	assign(id, Object{"confirmed": true})
	Equal(w, "confirmed at once", w.SOS(id).AcknowledgedAt, w.SOS(id).AssignedAt)
	ada.Act("200", id, "withdraw")
	Equal(w, "with no holder", shown(w.SOS(id).AcknowledgedAt), "null")
}

func TestAnOldPositionIsNotWhereAHolderSetOutFrom(t *testing.T) {
	w := JumpingClock(t)
	ada := w.Plumber("ada", 5000)
	w.Advance(time.Hour)
	id := w.Admin.RaiseAs(PhoneCall())
	AssignNow(w, id, ada)
	moveTo(ada, 3000)
	Equal(w, "acknowledged by the first fix in an hour", shown(w.SOS(id).AcknowledgedAt), "null")
}
