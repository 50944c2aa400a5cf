package adminroles

import (
	"context"

	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/shared/account"
	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/fn"
	"github.com/dibs-dispatch/dibs/shared/query"
)

// outcome is who made a change, as they were just before it, and what the account has become.
type outcome struct {
	caller  *account.Caller
	account query.AccountDetail
}

// underLock is commitChange with the last-admin lock, for a change that could alter the number of enabled admins.
// The lock is taken and let go in one round trip, so it is never held across a wait on the network.
func underLock(ctx context.Context, env *fn.Env, b *db.Batch, id uuid.UUID, change func()) (outcome, error) {
	db.QueueBare(b, db.Q.AdminLock)
	return commitChange(ctx, env, b, id, change)
}

// commitChange adds a change to an account, and all that follows from it, to a batch, and commits that.
func commitChange(ctx context.Context, env *fn.Env, b *db.Batch, id uuid.UUID, change func()) (outcome, error) {
	actor := api.Given(api.Subject(ctx))
	caller := account.QueueCaller(ctx, b)
	change()
	released := db.Queue(b, db.Q.SOSReleaseIfHolderRemoved, query.SOSReleaseIfHolderRemovedParams{AccountID: &id, Actor: actor})
	cancelled := db.Queue(b, db.Q.SOSCancelIfCustomerRemoved, query.SOSCancelIfCustomerRemovedParams{AccountID: id, Actor: actor})
	after := db.Queue(b, db.Q.AccountByID, id)
	if err := env.Commit(ctx, b, released, cancelled); err != nil {
		return outcome{}, err
	}
	return outcome{caller, *after}, nil
}

// whyNotFound explains a change that found no account to make.
func (o outcome) whyNotFound() error {
	if err := o.caller.Need(query.PermissionAdminister); err != nil {
		return err
	}
	return account.ErrNotFound
}
