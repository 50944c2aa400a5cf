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

// commitChange follows a change to an account with all that comes of it, commits the batch, and returns what the account
// has become. An AdminLock in the batch is taken and let go in this one round trip, so it is never held across a wait on the network.
func commitChange(ctx context.Context, env *fn.Env, b *db.Batch, id uuid.UUID) (account.Account, error) {
	actor := api.Given(api.Subject(ctx))
	released := db.Queue(b, db.Q.SOSReleaseIfHolderRemoved, query.SOSReleaseIfHolderRemovedParams{AccountID: &id, Actor: actor})
	cancelled := db.Queue(b, db.Q.SOSCancelIfCustomerRemoved, query.SOSCancelIfCustomerRemovedParams{AccountID: id, Actor: actor})
	after := db.Queue(b, db.Q.AccountByID, id)
	err := env.Commit(ctx, b, released, cancelled)
	return account.Account(*after), err
}

// whyNotFound explains a change that found no account to make, given the caller as they were just before it.
func whyNotFound(caller *account.Caller) error {
	if err := caller.Need(query.PermissionAdminister); err != nil {
		return err
	}
	return account.ErrNotFound
}
