package sosrequest

import (
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
	"net/http"

	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/shared/account"
	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/query"
	"github.com/dibs-dispatch/dibs/shared/sos"
)

// SOSAgain is the body of a raise again. A field that is missing or null is copied from the earlier SOS.
type SOSAgain struct {
	Trade *api.Keyword `json:"trade,omitempty" nullable:"true" doc:"With another trade, the earlier SOS need not have ended."`
	Changes
	Terms *api.Text `json:"terms,omitempty" nullable:"true" maxLength:"200" doc:"For the desk and partners. A customer's own call copies neither these nor the priority."`
}

type againInput struct {
	api.Path
	Key  api.Text `header:"Idempotency-Key" maxLength:"255" doc:"Any text that is new for each SOS that you raise again."`
	Body *SOSAgain
}

func (h handlers) again(ctx context.Context, in *againInput) (*raiseOutput, error) {
	wanted := api.BodyOf(in.Body)
	if err := wanted.tidy(); err != nil {
		return nil, err
	}
	changes, err := forSQL(struct {
		SOSAgain
		Details *string `json:"details,omitempty"`
	}{wanted, (*string)(wanted.Details)})
	if err != nil {
		return nil, err
	}
	digest := sha256.Sum256(append(in.ID[:], changes...))
	params := query.SOSRaiseAgainParams{
		ID: uuid.New(), EarlierID: in.ID, Subject: api.Subject(ctx), Changes: changes, AgainKey: api.Given(string(in.Key)), RequestDigest: digest[:],
	}
	return api.RetryIfChanged(func() (*raiseOutput, error) {
		var b db.Batch
		caller := account.LockCaller(ctx, &b)
		db.Queue(&b, db.Q.AccountsHoldForAgain, query.AccountsHoldForAgainParams{ID: in.ID, Subject: params.Subject})
		raised := db.Queue(&b, db.Q.SOSRaiseAgain, params)
		found := db.Queue(&b, db.Q.SOSRaisedAgainBefore, query.SOSRaisedAgainBeforeParams{
			Subject: params.Subject, EarlierID: in.ID, AgainKey: params.AgainKey, Trade: (*string)(wanted.Trade),
		})
		if err := h.Commit(ctx, &b, raised); err != nil {
			return nil, err
		}
		if len(*raised) > 0 {
			return &raiseOutput{http.StatusCreated, sos.ShownTo(caller, (*found)[0].SOSDetail).Needing((*found)[0].Attention)}, nil
		}
		return h.repeatOrWhyNotAgain(ctx, params, *found)
	})
}

func (h handlers) repeatOrWhyNotAgain(ctx context.Context, params query.SOSRaiseAgainParams, found []query.SOSRaisedAgainBeforeRow) (*raiseOutput, error) {
	var b db.Batch
	obstacle := db.Queue(&b, db.Q.SOSWhyNotAgain, query.SOSWhyNotAgainParams{EarlierID: params.EarlierID, Subject: params.Subject, Changes: params.Changes})
	earlier, err := sos.See(ctx, h.DB, &b, params.EarlierID)
	switch {
	case err != nil:
		return nil, fmt.Errorf("read why the SOS was not raised again: %w", err)
	case !earlier.IsManager:
		return nil, api.Forbidden
	case len(found) == 0:
		return nil, refusalOfAgain(*obstacle)
	}
	switch other := found[0]; {
	case other.HasKey && bytes.Equal(other.SOSDetail.RequestDigest, params.RequestDigest):
		return &raiseOutput{http.StatusOK, sos.ShownTo(earlier.Caller, other.SOSDetail).Needing(other.Attention)}, nil
	case other.HasKey:
		return nil, about(other.SOSDetail, api.KeyReused)
	case obstacle.Reason != "" && obstacle.Reason != "limited":
		return nil, refusalOfAgain(*obstacle)
	}
	return nil, h.alreadyOpen(ctx, found[0].SOSDetail)
}

func refusalOfAgain(obstacle query.SOSWhyNotAgainRow) error {
	switch obstacle.Reason {
	case "directs_search":
		return errDirectsSearch
	case "cleared":
		return api.WrongStatus.Because("This SOS has been cleared, so there is nothing to copy. Raise a new one.")
	case "disabled":
		return api.WrongStatus.Because("The customer or the partner of this SOS is disabled, or is no longer one.")
	case "trade":
		return api.NotAmong("trade", obstacle.Trades)
	case "outside_area":
		return api.OutsideArea
	case "promise_kept":
		return api.InvalidField("arrive_by", "must stay as it is: an SOS of this customer in this trade ended within the hour, and nobody had arrived")
	case "out_of_range":
		return errPromiseOutOfRange
	case "too_many_excluded":
		return api.InvalidField("exclude", "would hold over 50 accounts, with those that are excluded already")
	case "limited":
		return tooManyRaises(obstacle.WaitSeconds)
	}
	return api.ErrRowChanged
}
