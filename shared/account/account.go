// Package account is a person, and what their role and enabled flag let them do.
package account

import (
	"context"
	"encoding/json"
	"time"

	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/query"
)

// Account is query.AccountDetail as the API shows it.
type Account struct {
	ID        uuid.UUID  `json:"id" format:"uuid"`
	Subject   *string    `json:"subject" nullable:"false" doc:"The sub claim of their token."`
	Role      query.Role `json:"role" doc:"customer, professional or admin."`
	Enabled   bool       `json:"enabled"`
	Name      string     `json:"name"`
	Phone     string     `json:"phone" doc:"E.164, or empty."`
	Trades    []string   `json:"trades"`
	OnDuty    bool       `json:"on_duty"`
	SeenAt    *time.Time `json:"seen_at" doc:"When their last position arrived. Null while none is kept."`
	JobID     *uuid.UUID `json:"job_id" format:"uuid" nullable:"true" doc:"The SOS that they hold."`
	CreatedAt time.Time  `json:"created_at"`
}

// AuditEntry is query.Audit as the API shows it.
type AuditEntry struct {
	ID        uuid.UUID       `json:"id" format:"uuid"`
	At        time.Time       `json:"at"`
	ActorID   *uuid.UUID      `json:"actor_id" format:"uuid" nullable:"true" doc:"Null for dibs admin grant."`
	AccountID *uuid.UUID      `json:"account_id" format:"uuid" nullable:"true" doc:"Null for a change of policy."`
	Action    string          `json:"action" doc:"change, erase, grant or policy."`
	Before    json.RawMessage `json:"before" doc:"{role, enabled, trades}, or the policy."`
	After     json.RawMessage `json:"after"`
}

// Caller is who makes a call, as the database has them now. It is zero for someone with no account.
type Caller query.AccountCallerRow

// QueueCaller adds the lookup of the caller to a batch.
func QueueCaller(ctx context.Context, b *db.Batch) *Caller {
	return (*Caller)(db.Queue(b, db.Q.AccountCaller, api.Subject(ctx)))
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

// Is refuses all but an enabled account with this role.
func (c *Caller) Is(role query.Role) error {
	if err := c.Allowed(); err != nil || c.Role == role {
		return err
	}
	return api.Forbidden.Because("This needs the role " + string(role) + ".")
}

// ReadAsAdmin runs a query for an admin. The check has a round trip of its own, so that nobody else
// can make the database search.
func ReadAsAdmin[P, R any](ctx context.Context, conn *db.Conn, q func(db.Q, context.Context, P) (R, error), params P) (result R, err error) {
	caller, err := db.Run(ctx, conn, db.Q.AccountCaller, api.Subject(ctx))
	if err == nil {
		err = (*Caller)(&caller).Is(query.RoleAdmin)
	}
	if err != nil {
		return result, err
	}
	return db.Run(ctx, conn, q, params)
}
