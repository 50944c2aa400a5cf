package adminroles

import (
	"context"

	"github.com/dibs-dispatch/dibs/shared/account"
	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/query"
)

// DutyEnd is the body with which the desk ends someone's duty.
type DutyEnd struct {
	OnDuty bool `json:"on_duty" example:"false" doc:"Must be false."`
}

// endDuty is for dispatchers too. It is in this function because the desk's database login may not write the audit log.
func (h handlers) endDuty(ctx context.Context, in *api.PathAndBody[DutyEnd]) (*api.Nothing, error) {
	if in.Body.OnDuty {
		return nil, api.InvalidField("on_duty", "must be false: only a professional can put themselves on duty")
	}
	b := account.BatchFor(ctx, query.PermissionDispatch)
	found := db.Queue(b, db.Q.AccountEndDuty, query.AccountEndDutyParams{Subject: api.Subject(ctx), ID: in.ID})
	account.StillMay(ctx, b, query.PermissionDispatch)
	if err := h.DB.Send(ctx, b); err != nil {
		return nil, err
	}
	if !*found {
		return nil, account.ErrNotFound
	}
	return nil, nil
}
