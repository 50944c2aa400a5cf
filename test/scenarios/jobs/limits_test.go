package jobs

import (
	"fmt"
	"strconv"
	"testing"
	"time"

	"github.com/dibs-dispatch/dibs/functions/desk"
	"github.com/dibs-dispatch/dibs/shared/sos"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

func TestWithdrawingInALoopCollectsOnlySoManyAddresses(t *testing.T) {
	w := JumpingClock(t)
	w.Policy(Object{"withdrawals_per_hour": 2})
	ada := w.Plumber("ada", 100)
	var ids []string
	for i := range 3 {
		ids = append(ids, w.Customer(fmt.Sprint("customer", i)).Raise())
	}
	for _, id := range ids[:2] {
		Equal(w, "audited before the limit", AuditActions(w, ada), []string{"change"})
		ada.Act("200", id, "accept")
		ada.Act("200", id, "withdraw")
		w.Advance(5 * time.Minute)
	}
	wait, err := strconv.Atoi(ada.Act("429 rate_limited", ids[2], "accept").Header.Get("Retry-After"))
	w.Must(err)
	Equal(w, "the wait ends with the hour of the first withdrawal", wait > 45*60 && wait <= 50*60, true)
	Equal(w, "offers listed", len(List[sos.Offer](ada, "/v1/offers")), 0)
	next := w.Customer("late").Raise()
	Equal(w, "offered", Asked(w, next), "")
	Equal(w, "on the desk", Get[desk.Coverage](w.Admin, "/v1/admin/sos/"+next+"/coverage").Counts, map[string]int64{"limited": 1})

	AssignNow(w, next, ada)
	ada.Act("200", next, "withdraw")
	Equal(w, "audited once", AuditActions(w, ada), []string{"change", "limited"})
	w.Advance(56 * time.Minute)
	ada.Act("200", ids[2], "accept")
}

func TestRaceAnAcceptCountsTheWithdrawalThatItCrosses(t *testing.T) {
	w := JumpingClock(t)
	w.Policy(Object{"withdrawals_per_hour": 1})
	ada := w.Plumber("ada", 100)
	first, second := w.Customer("carla").Raise(), w.Customer("dino").Raise()
	ada.Act("200", first, "accept")
	Equal(w, "outcomes", w.Cross(ada.Step(Action(first, "withdraw"), nil), ada.Step(Action(second, "accept"), nil)), []string{"200", "429 rate_limited"})
}

func TestACustomerReleasesOnlySoManyHoldersAndTheDeskAny(t *testing.T) {
	w := JumpingClock(t)
	w.Policy(Object{"releases_per_sos": 2})
	var pros []Person
	for i := range 4 {
		pros = append(pros, w.Plumber(fmt.Sprint("pro", i), 100))
	}
	carla := w.Customer("carla")
	id := carla.Raise()
	release := func(by Person, outcome string, pro Person) {
		t.Helper()
		by.Want(outcome, Action(id, "release"), Object{"professional_id": pro.ID})
	}
	for i, by := range []Person{w.Admin, carla, carla} {
		pros[i].Act("200", id, "accept")
		release(by, "200", pros[i])
	}
	pros[3].Act("200", id, "accept")
	release(carla, "200", pros[2]) // a repeat
	release(carla, "409 too_many_releases", pros[3])
	Equal(w, "after the refusal", StateOf(w, id), "ASSIGNED pro3")
	release(w.Admin, "200", pros[3])
	Equal(w, "after the desk", StateOf(w, id), "PENDING")
}
