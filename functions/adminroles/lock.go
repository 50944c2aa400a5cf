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

// outcome is who made a change, as they were under the lock, and what the account has become.
type outcome struct {
	caller  *account.Caller
	account query.AccountDetail
}

// underLock adds the lock, a change to an account, and all that follows from it to a batch, and commits
// that. So the lock is never held across a wait on the network.
func underLock(ctx context.Context, env *fn.Env, b *db.Batch, id uuid.UUID, change func()) (outcome, error) {
	actor := api.Given(api.Subject(ctx))
	db.QueueBare(b, db.Q.AdminLock)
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

// adminBatch starts a batch that ends at once for anyone but an admin, so that nobody else waits for
// the lock. The change checks the caller again, since they may be demoted during that wait.
func adminBatch(ctx context.Context) *db.Batch {
	var b db.Batch
	account.Require(ctx, &b, query.PermissionAdminister)
	return &b
}

// lockedBatch starts a batch that holds the lock, and whose caller is an admin until it commits.
func lockedBatch(ctx context.Context) *db.Batch {
	b := adminBatch(ctx)
	db.QueueBare(b, db.Q.AdminLock)
	account.Require(ctx, b, query.PermissionAdminister) // again, now that nobody can demote them
	return b
}

// whyNotFound explains a change that found no account to make.
func (o outcome) whyNotFound() error {
	if err := o.caller.Need(query.PermissionAdminister); err != nil {
		return err
	}
	return account.ErrNotFound
}
