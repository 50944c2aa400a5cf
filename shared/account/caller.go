package account

import (
	"context"

	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/query"
)

// Caller is who makes a call and what they may do, as the database has them now. It is zero for
// someone with no account. The SQL function may() says which role has which permission.
type Caller query.Caller

// QueueCaller adds the lookup of the caller to a batch.
func QueueCaller(ctx context.Context, b *db.Batch) *Caller {
	return (*Caller)(db.Queue(b, db.Q.AccountCaller, api.Subject(ctx)))
}

// LockCaller is QueueCaller, after a lock on their account that lasts as long as the batch.
func LockCaller(ctx context.Context, b *db.Batch) *Caller {
	db.Queue(b, db.Q.AccountLockCaller, api.Subject(ctx))
	return QueueCaller(ctx, b)
}

// Exists reports whether the caller has an account.
func (c *Caller) Exists() bool { return c.ID != uuid.Nil }

// Allowed refuses a disabled account.
func (c *Caller) Allowed() error {
	if c.Exists() && !c.Enabled {
		return api.Disabled
	}
	return nil
}

// Need refuses a caller who lacks the permission. It is for reads, and for explaining a guard that
// changed nothing: after a write it would come too late.
func (c *Caller) Need(what query.Permission) error {
	granted := map[query.Permission]bool{
		query.PermissionWork: c.MayWork, query.PermissionDispatch: c.MayDispatch, query.PermissionAdminister: c.MayAdminister,
		query.PermissionRaiseOwn: c.MayRaiseOwn, query.PermissionRaiseForGuests: c.MayRaiseForGuests, query.PermissionManageRaised: c.MayManageRaised,
	}
	if err := c.Allowed(); err != nil || granted[what] {
		return err
	}
	return lacks(what)
}

func lacks(what query.Permission) error {
	whose := map[query.Permission]string{
		query.PermissionWork: "professionals", query.PermissionDispatch: "the desk", query.PermissionAdminister: "admins",
		query.PermissionRaiseOwn: "all but partners", query.PermissionRaiseForGuests: "the desk and partners", query.PermissionManageRaised: "partners",
	}
	return api.Forbidden.Because("This is for " + whose[what] + ".")
}

// Require ends the batch here, with a refusal, unless the caller has the permission. So nobody else
// can make the database search or take a lock.
func Require(ctx context.Context, b *db.Batch, what query.Permission) {
	params := query.AccountRequirePermissionParams{Subject: api.Subject(ctx), What: what}
	db.QueueBare(b, func(q db.Q, ctx context.Context) (int64, error) {
		rows, err := q.AccountRequirePermission(ctx, params)
		switch {
		case db.Violates(err, "caller_enabled"):
			return 0, api.Disabled
		case db.Violates(err, "caller_permitted"):
			return 0, lacks(what)
		}
		return rows, err
	})
}

// BatchFor returns a batch that starts with Require.
func BatchFor(ctx context.Context, what query.Permission) *db.Batch {
	var b db.Batch
	Require(ctx, &b, what)
	return &b
}

// Read runs a query for a caller who has the permission.
func Read[P, R any](ctx context.Context, conn *db.Conn, what query.Permission, q func(db.Q, context.Context, P) (R, error), params P) (R, error) {
	b := BatchFor(ctx, what)
	result := db.Queue(b, q, params)
	err := conn.Send(ctx, b)
	return *result, err
}
