package sosjob

import (
	"fmt"
	"testing"

	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/shared/account"
	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/query"
	"github.com/dibs-dispatch/dibs/shared/sos"
)

// The people of one SOS. The last five were offered it.
var (
	customer      = &account.Caller{ID: uuid.New()}
	desk          = &account.Caller{ID: uuid.New(), MayDispatch: true}
	holder        = &account.Caller{ID: uuid.New(), MayWork: true}
	demotedHolder = &account.Caller{ID: holder.ID}
	formerHolder  = &account.Caller{ID: uuid.New(), MayWork: true}
	decliner      = &account.Caller{ID: uuid.New(), MayWork: true}
	offeree       = &account.Caller{ID: uuid.New(), MayWork: true}

	names = map[*account.Caller]string{
		customer: "the customer", desk: "the desk", holder: "the holder", demotedHolder: "a demoted holder",
		formerHolder: "a former holder", decliner: "one who declined", offeree: "one who was offered it",
	}
)

// A repeat is answered with 200, and a guard that would pass by now is run again.
var repeat, runAgain error = nil, api.ErrRowChanged

type refusal struct {
	caller *account.Caller
	status query.Status
	want   error
}

func checkRefusals(t *testing.T, whyNot sos.Reason, table []refusal) {
	t.Helper()
	for _, test := range table {
		seen := sos.Seen{Caller: test.caller, WasOffered: test.caller != customer && test.caller != desk, SOSDetail: query.SOSDetail{
			Status: test.status, CustomerID: customer.ID,
			FormerHolders: []uuid.UUID{formerHolder.ID}, Declined: []uuid.UUID{formerHolder.ID, decliner.ID},
		}}
		seen.IsManager = !seen.WasOffered
		if test.status != "PENDING" {
			seen.ProfessionalID = &holder.ID
		}
		// A problem prints as its code, whatever its detail.
		if got := whyNot(seen); fmt.Sprint(got) != fmt.Sprint(test.want) {
			t.Errorf("%s, %s: got %v, want %v", names[test.caller], test.status, got, test.want)
		}
	}
}

func TestWhyNotArrived(t *testing.T) {
	checkRefusals(t, whyNotArrived, []refusal{
		{holder, "ASSIGNED", runAgain},
		{holder, "ARRIVED", repeat},
		{holder, "COMPLETED", api.WrongStatus},
		{holder, "CANCELLED", api.Cancelled},
		{holder, "EXPIRED", api.Expired},
		{formerHolder, "PENDING", api.Released},
		{formerHolder, "ARRIVED", api.Released},
		{formerHolder, "CANCELLED", api.Cancelled},
		{customer, "ARRIVED", api.Forbidden},
		{desk, "ASSIGNED", runAgain},
		{desk, "ARRIVED", repeat},
		{desk, "PENDING", api.WrongStatus},
		{decliner, "ASSIGNED", api.Forbidden},
		{offeree, "CANCELLED", api.Forbidden},
	})
}

func TestWhyNotCompleted(t *testing.T) {
	checkRefusals(t, whyNotCompleted, []refusal{
		{holder, "ASSIGNED", runAgain},
		{holder, "ARRIVED", runAgain},
		{holder, "COMPLETED", repeat},
		{holder, "CANCELLED", api.Cancelled},
		{customer, "PENDING", api.WrongStatus},
		{customer, "COMPLETED", repeat},
		{customer, "EXPIRED", api.Expired},
		{desk, "PENDING", api.WrongStatus},
		{desk, "ARRIVED", runAgain},
		{desk, "COMPLETED", repeat},
		{formerHolder, "PENDING", api.Released},
		{formerHolder, "COMPLETED", api.Released},
		{formerHolder, "EXPIRED", api.Expired},
		{offeree, "COMPLETED", api.Forbidden},
		{decliner, "CANCELLED", api.Forbidden},
	})
}

func TestWhyNotWithdrawn(t *testing.T) {
	checkRefusals(t, whyNotWithdrawn, []refusal{
		{holder, "ASSIGNED", runAgain},
		{holder, "ARRIVED", runAgain},
		{holder, "COMPLETED", api.WrongStatus},
		{holder, "CANCELLED", api.Cancelled},
		{formerHolder, "PENDING", repeat},
		{formerHolder, "ASSIGNED", repeat},
		{formerHolder, "COMPLETED", repeat},
		{formerHolder, "EXPIRED", api.Expired},
		{demotedHolder, "COMPLETED", api.Forbidden},
		{decliner, "PENDING", api.Forbidden},
		{customer, "ASSIGNED", api.Forbidden},
		{desk, "ASSIGNED", api.Forbidden},
	})
}

func TestWhyNotDeclined(t *testing.T) {
	checkRefusals(t, whyNotDeclined, []refusal{
		{offeree, "PENDING", runAgain},
		// A decline still counts while another holds the job, since the SOS may reopen.
		{offeree, "ASSIGNED", runAgain},
		{offeree, "COMPLETED", api.WrongStatus},
		{offeree, "CANCELLED", api.Cancelled},
		{decliner, "PENDING", repeat},
		{decliner, "COMPLETED", repeat},
		{decliner, "EXPIRED", api.Expired},
		{formerHolder, "PENDING", repeat},
		{holder, "ASSIGNED", api.WrongStatus},
		{demotedHolder, "COMPLETED", api.Forbidden},
		{customer, "PENDING", api.Forbidden},
		{desk, "PENDING", api.Forbidden},
	})
}

func TestWhyNotReleased(t *testing.T) {
	releasing := func(whom *account.Caller, releasesLeft int32) sos.Reason {
		return func(s sos.Seen) error { return whyNotReleased(s, whom.ID, releasesLeft) }
	}
	checkRefusals(t, releasing(holder, 1), []refusal{
		{customer, "ASSIGNED", runAgain},
		{customer, "PENDING", repeat},
		{customer, "COMPLETED", api.WrongStatus},
		{customer, "CANCELLED", api.Cancelled},
		{desk, "ARRIVED", runAgain},
		{desk, "EXPIRED", api.Expired},
		{holder, "ASSIGNED", api.Forbidden},
		{offeree, "CANCELLED", api.Forbidden},
	})
	// The count is below zero if the policy has since been lowered.
	for _, noneLeft := range []int32{0, -1} {
		checkRefusals(t, releasing(holder, noneLeft), []refusal{
			{customer, "ASSIGNED", api.TooManyReleases},
			{customer, "COMPLETED", api.WrongStatus},
			{desk, "ASSIGNED", runAgain},
		})
	}
	// A repeat of the last release that was allowed succeeds, and leaves the next holder alone.
	checkRefusals(t, releasing(formerHolder, 0), []refusal{
		{customer, "PENDING", repeat},
		{customer, "ASSIGNED", repeat},
	})
}
