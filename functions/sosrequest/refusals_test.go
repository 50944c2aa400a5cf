package sosrequest

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/http"
	"testing"

	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/shared/account"
	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/query"
	"github.com/dibs-dispatch/dibs/shared/sos"
)

func TestWhyNotCancelled(t *testing.T) {
	callers := map[string]*account.Caller{
		"the customer": {ID: uuid.New()}, "the desk": {ID: uuid.New(), MayDispatch: true}, "the holder": {ID: uuid.New(), MayWork: true},
	}
	for _, test := range []struct {
		caller string
		status query.Status
		want   error
	}{
		{"the customer", "CANCELLED", nil},
		{"the customer", "EXPIRED", api.Expired},
		{"the customer", "COMPLETED", api.WrongStatus},
		{"the customer", "PENDING", api.ErrRowChanged},
		{"the customer", "ARRIVED", api.ErrRowChanged},
		{"the desk", "CANCELLED", nil},
		{"the desk", "ASSIGNED", api.ErrRowChanged},
		{"the holder", "ASSIGNED", api.Forbidden},
		{"the holder", "CANCELLED", api.Forbidden},
	} {
		row := query.SOSDetail{Status: test.status, CustomerID: callers["the customer"].ID, ProfessionalID: &callers["the holder"].ID}
		if got := whyNotCancelled(sos.Seen{SOSDetail: row, Caller: callers[test.caller], IsManager: test.caller != "the holder"}); !errors.Is(got, test.want) {
			t.Errorf("%s, %s: got %v, want %v", test.caller, test.status, got, test.want)
		}
	}
}

var raiseWithKey = &raiseInput{Key: "key", Body: NewSOS{Trade: "plumbing", Point: api.Point{Lat: 45, Lng: 9}, Address: "Via Roma 1", Description: "Leak"}}

// raisedBefore returns the SOS that raiseWithKey made, with a change.
func raisedBefore(change func(*query.SOSDetail)) query.SOSDetail {
	row := query.SOSDetail{
		ID: uuid.New(), IdempotencyKey: new("key"), Trade: "plumbing", Lat: new(45.0), Lng: new(9.0), Address: "Via Roma 1", Description: "Leak",
	}
	change(&row)
	return row
}

func TestARepeatedRaiseSucceedsWhateverElseStandsInItsWay(t *testing.T) {
	open := raisedBefore(func(s *query.SOSDetail) { s.IdempotencyKey = nil })
	first := raisedBefore(func(s *query.SOSDetail) { s.Status = "CANCELLED" })
	got, err := answerRepeat(&account.Caller{}, raiseWithKey, []query.SOSRaisedBeforeRow{{SOSDetail: open}, {SOSDetail: first}})
	if err != nil || got.Status != http.StatusOK || got.Body.ID != first.ID {
		t.Errorf("got %+v, %v, want 200 and the first SOS", got, err)
	}
}

func TestAnSOSOfTheFirstReleaseIsStillKnownByItsKeyOnceItIsEdited(t *testing.T) {
	edited := raisedBefore(func(s *query.SOSDetail) { s.Address, s.Revision = "Via Po 2", 1 })
	if !raiseWithKey.Body.matches(edited) {
		t.Error("the request as first sent is no repeat")
	}
}

// A repeat that comes after an upgrade is compared with a digest from before it.
func TestTheDigestOfARequestNeverChanges(t *testing.T) {
	want := sha256.Sum256([]byte(`{"trade":"plumbing","lat":45,"lng":9,"address":"Via Roma 1","description":"Leak"}`))
	if got := raiseWithKey.Body.digest(); !bytes.Equal(got, want[:]) {
		t.Errorf("got %x, want %x", got, want)
	}
}

func TestWhyNotRaised(t *testing.T) {
	type limits = query.SOSRaiseLimitsRow
	plumbing := []string{"plumbing"}
	allowed, limited := limits{Trades: plumbing, IsServed: true, CanPromise: true}, limits{Trades: plumbing, IsServed: true, CanPromise: true, WaitSeconds: 60}
	noKey := func(s *query.SOSDetail) { s.IdempotencyKey = nil }
	for name, test := range map[string]struct {
		// earlier is how the SOS that the raise ran into differs from it, if there is one.
		earlier func(*query.SOSDetail)
		limits  limits
		want    error
	}{
		"the key, with another trade":       {func(s *query.SOSDetail) { s.Trade = "hvac" }, allowed, api.KeyReused},
		"the key, with another place":       {func(s *query.SOSDetail) { s.Lng = new(9.1) }, allowed, api.KeyReused},
		"the key, with another address":     {func(s *query.SOSDetail) { s.Address = "" }, limited, api.KeyReused},
		"the key, with another description": {func(s *query.SOSDetail) { s.Description = "" }, limits{}, api.KeyReused},
		"the key of an SOS that is cleared": {func(s *query.SOSDetail) { s.Lat, s.Lng = nil, nil }, allowed, api.KeyReused},
		"an unknown trade":                  {noKey, limits{Trades: []string{"hvac"}, WaitSeconds: 60}, api.Invalid},
		"outside the area":                  {noKey, limits{Trades: plumbing, WaitSeconds: 60}, api.OutsideArea},
		"an open SOS with no key":           {noKey, limited, api.AlreadyOpen},
		"an open SOS with another key":      {func(s *query.SOSDetail) { s.IdempotencyKey = new("other") }, allowed, api.AlreadyOpen},
		"too many in an hour":               {nil, limited, api.RateLimited},
		"nothing is in the way any more":    {nil, allowed, api.ErrRowChanged},
	} {
		var found []query.SOSRaisedBeforeRow
		if test.earlier != nil {
			found = append(found, query.SOSRaisedBeforeRow{SOSDetail: raisedBefore(test.earlier)})
		}
		_, err := answerRepeat(&account.Caller{}, raiseWithKey, found)
		if err == nil {
			err = handlers{}.whyNotRaised(t.Context(), raiseWithKey, found, test.limits)
		}
		problem, _ := errors.AsType[*api.Problem](err)
		switch code := fmt.Sprint(err); {
		case code != test.want.Error():
			t.Errorf("%s: got %v, want %v", name, err, test.want)
		case (code == "key_reused" || code == "already_open") && (problem.SOSID == nil || *problem.SOSID != found[0].SOSDetail.ID):
			t.Errorf("%s: sos_id is %v, want the earlier SOS", name, problem.SOSID)
		case code == "rate_limited" && problem.RetryAfterSeconds != 60:
			t.Errorf("%s: Retry-After is %d, want 60", name, problem.RetryAfterSeconds)
		}
	}
}
