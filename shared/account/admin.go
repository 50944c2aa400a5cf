package account

import (
	"context"

	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/query"
)

// StillAdmin follows an admin's change. It undoes the change if they were demoted while it waited, and otherwise keeps
// them an admin until the commit. Ahead of the change, it would deadlock two copies of a change to their own account.
func StillAdmin(ctx context.Context, b *db.Batch) { StillMay(ctx, b, query.PermissionAdminister) }

// StillMay is StillAdmin for any permission.
func StillMay(ctx context.Context, b *db.Batch, what query.Permission) {
	db.Queue(b, db.Q.AccountHoldCaller, api.Subject(ctx))
	Require(ctx, b, what)
}
