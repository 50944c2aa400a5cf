package adminroles

import (
	"cmp"
	"context"
	"slices"

	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/shared/account"
	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/query"
)

// outcome is who made a change, as they were under the lock, and what came of it.
type outcome struct {
	caller  *account.Caller
	account query.AccountDetail
	events  []query.Event
}

// underLock sends a change to an account as one batch: the lock, the change, and all that follows from
// it. So the lock is never held across a wait on the network.
func underLock(ctx context.Context, conn *db.Conn, id uuid.UUID, change func(*db.Batch)) (outcome, error) {
	actor := api.Given(api.Subject(ctx))
	var b db.Batch
	db.QueueBare(&b, db.Q.AdminLock)
	caller := account.QueueCaller(ctx, &b)
	change(&b)
	freed := db.Queue(&b, db.Q.SOSFreeJobOfUnfit, query.SOSFreeJobOfUnfitParams{AccountID: id, Actor: actor})
	cancelled := db.Queue(&b, db.Q.SOSCancelOfAbsent, query.SOSCancelOfAbsentParams{AccountID: id, Actor: actor})
	db.Queue(&b, db.Q.AccountForgetErased, id)
	after := db.Queue(&b, db.Q.AccountByID, id)
	if err := conn.Send(ctx, &b); err != nil {
		return outcome{}, err
	}
	return outcome{caller, *after, slices.Concat(*freed, *cancelled)}, nil
}

// AccountPath is the input of a route under /v1/admin/accounts/{id}.
type AccountPath struct {
	ID uuid.UUID `path:"id" format:"uuid"`
}

var errNoAccount = api.NotFound.Because("There is no account with this id.")

// AccountChange is the body of a change. A field that is missing or null stays as it is.
type AccountChange struct {
	Role    *string       `json:"role" required:"false" doc:"customer, professional or admin. Giving professional approves the trades that the person listed."`
	Enabled *bool         `json:"enabled" required:"false"`
	Trades  []api.Keyword `json:"trades" required:"false" nullable:"true" maxItems:"100"`
}

type changeInput struct {
	AccountPath
	Body AccountChange
}

func (h handlers) change(ctx context.Context, in *changeInput) (*api.Answer[account.Account], error) {
	role, err := api.OneOf("role", in.Body.Role, query.AllRoleValues())
	if err != nil {
		return nil, err
	}
	var verdict *query.AccountChangeRow
	result, err := underLock(ctx, h.DB, in.ID, func(b *db.Batch) {
		verdict = db.Queue(b, db.Q.AccountChange, query.AccountChangeParams{
			Subject: api.Subject(ctx), ID: in.ID, Role: role, Enabled: in.Body.Enabled, Trades: api.Distinct(in.Body.Trades),
		})
	})
	switch {
	case err != nil:
		return nil, err
	case !verdict.Found:
		return nil, cmp.Or(result.caller.Is(query.RoleAdmin), error(errNoAccount))
	case !verdict.TradesKnown:
		return nil, api.NotAmong("trades", verdict.KnownTrades)
	case !verdict.AdminRemains:
		return nil, api.LastAdmin
	}
	h.Bus.Announce(ctx, result.events)
	return api.OK(account.Account(result.account), nil)
}

func (h handlers) eraseOther(ctx context.Context, in *AccountPath) (*api.Nothing, error) {
	return nil, h.erase(ctx, in.ID, false)
}

func (h handlers) eraseSelf(ctx context.Context, _ *api.Nothing) (*api.Nothing, error) {
	me, err := db.Run(ctx, h.DB, db.Q.AccountCaller, api.Subject(ctx))
	if err != nil || me.ID == uuid.Nil {
		return nil, err
	}
	return nil, h.erase(ctx, me.ID, true)
}

func (h handlers) erase(ctx context.Context, id uuid.UUID, own bool) error {
	var verdict *query.AccountEraseRow
	result, err := underLock(ctx, h.DB, id, func(b *db.Batch) {
		verdict = db.Queue(b, db.Q.AccountErase, query.AccountEraseParams{Subject: api.Subject(ctx), ID: id, Own: own})
	})
	switch {
	case err != nil:
		return err
	case !verdict.Found && own: // another call has just erased it
		return nil
	case !verdict.Found:
		return cmp.Or(result.caller.Is(query.RoleAdmin), error(errNoAccount))
	case !verdict.AdminRemains:
		return api.LastAdmin
	}
	h.Bus.Announce(ctx, result.events)
	return nil
}
