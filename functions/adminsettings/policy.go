package adminsettings

import (
	"context"

	"github.com/dibs-dispatch/dibs/shared/account"
	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/policy"
	"github.com/dibs-dispatch/dibs/shared/query"
)

func policyRoutes(r *api.Router, h handlers) {
	api.Route(r, api.Op{Key: "GET /v1/admin/policy", ID: "getPolicy", Summary: "Read the policy"}, h.getPolicy)
	api.Route(r, api.Op{
		Key: "PATCH /v1/admin/policy", ID: "changePolicy", Summary: "Change the policy",
		Description: "The next call or wave uses it. Deadlines that are already set stay.", Refusals: []api.Code{api.Changed},
	}, h.changePolicy)
}

func (h handlers) getPolicy(ctx context.Context, _ *api.Nothing) (*api.Answer[policy.Policy], error) {
	b := account.BatchFor(ctx, query.PermissionDispatch)
	stored := policy.Queue(b)
	err := h.DB.Send(ctx, b)
	return api.OK(*stored, err)
}

func (h handlers) changePolicy(ctx context.Context, in *struct{ Body PolicyChange }) (*api.Answer[policy.Policy], error) {
	changes, err := in.Body.columns(ctx, h.DB)
	if err != nil {
		return nil, err
	}
	b := account.BatchFor(ctx, query.PermissionAdminister)
	db.QueueBare(b, db.Q.PolicyLock)
	b.Large = len(changes) > 8<<10
	sawLatest := db.Queue(b, db.Q.PolicyChange, query.PolicyChangeParams{Subject: api.Subject(ctx), Changes: changes, Version: in.Body.Version})
	account.StillAdmin(ctx, b)
	stored := policy.Queue(b)
	if err := h.DB.Send(ctx, b); err != nil {
		return nil, err
	}
	if !*sawLatest {
		return nil, api.Changed
	}
	return api.OK(*stored, nil)
}
