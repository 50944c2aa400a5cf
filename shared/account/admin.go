package account

import (
	"context"

	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/query"
)

// AdminBatch starts a batch that ends at once for anyone but an admin, so that nobody else takes a lock or waits for one.
func AdminBatch(ctx context.Context) *db.Batch {
	var b db.Batch
	Require(ctx, &b, query.PermissionAdminister)
	return &b
}

// StillAdmin follows an admin's change. It undoes the change if they were demoted while it waited, and otherwise keeps
// them an admin until the commit. Ahead of the change, it would deadlock two copies of a change to their own account.
func StillAdmin(ctx context.Context, b *db.Batch) {
	db.Queue(b, db.Q.AccountHoldCaller, api.Subject(ctx))
	Require(ctx, b, query.PermissionAdminister)
}
