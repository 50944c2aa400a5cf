package profile

import (
	"context"

	"github.com/dibs-dispatch/dibs/shared/account"
	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/phone"
	"github.com/dibs-dispatch/dibs/shared/query"
)

// AccountEdit is the body of an edit. A field that is missing or null stays as it is.
type AccountEdit struct {
	Name    *account.Name `json:"name" required:"false" maxLength:"200"`
	Phone   *api.Text     `json:"phone" required:"false" maxLength:"50" example:"+39 02 1234 5678" doc:"With + and the country code, or as it is dialled in the policy's phone_region."`
	Trades  []api.Keyword `json:"trades" required:"false" nullable:"true" maxItems:"100"`
	Version *int32        `json:"version" required:"false" minimum:"1" maximum:"2147483647" doc:"The version that you saw. If the account has changed since, the answer is changed."`
}

func (h handlers) edit(ctx context.Context, in *struct{ Body AccountEdit }) (*api.Answer[account.Account], error) {
	number, err := phone.ReadOptional(ctx, h.DB, "phone", in.Body.Phone)
	if err != nil {
		return nil, err
	}
	params := query.AccountEditOwnParams{
		Subject: api.Subject(ctx), Name: (*string)(in.Body.Name), Phone: number, Trades: api.Distinct(in.Body.Trades), Version: in.Body.Version,
	}
	return api.RetryIfChanged(func() (*api.Answer[account.Account], error) {
		var b db.Batch
		if params.Version == nil {
			db.Queue(&b, db.Q.AccountSignUp, params.Subject)
		}
		verdict := db.Queue(&b, db.Q.AccountEditOwn, params)
		me := db.Queue(&b, db.Q.AccountBySubject, params.Subject)
		err := h.DB.Send(ctx, &b)
		switch {
		case err != nil:
		case !verdict.Found && params.Version != nil: // the account that they saw is gone
			err = api.Changed
		case !verdict.Found: // it has just been erased
			err = api.ErrRowChanged
		case !verdict.Enabled:
			err = api.Disabled
		case !verdict.SawLatest:
			err = api.Changed
		case !verdict.TradesKnown:
			err = api.NotAmong("trades", verdict.KnownTrades)
		case !verdict.TradesAllowed:
			err = api.Forbidden.Because("Only an admin changes a professional's trades.")
		}
		return api.OK(account.Account(*me), err)
	})
}
