// Package account is a person, and what their role and enabled flag let them do.
package account

import (
	"encoding/json"
	"time"

	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/query"
)

// Account is query.AccountDetail as the API shows it.
type Account struct {
	ID        uuid.UUID  `json:"id" format:"uuid"`
	Subject   *string    `json:"subject" nullable:"false" doc:"The sub claim of their token. Empty in the answer to a ban of an erased login."`
	Role      query.Role `json:"role"`
	Enabled   bool       `json:"enabled"`
	Name      string     `json:"name"`
	Phone     string     `json:"phone" doc:"E.164, or empty."`
	Trades    []string   `json:"trades"`
	OnDuty    bool       `json:"on_duty"`
	SeenAt    *time.Time `json:"seen_at" doc:"When they were last known to be at their position. Null while none is kept."`
	JobID     *uuid.UUID `json:"job_id" format:"uuid" nullable:"true" doc:"The SOS that they hold."`
	CreatedAt time.Time  `json:"created_at"`
	Version   int32      `json:"version" doc:"Grows with each change that an admin could also make: not with duty or a position."`
	Erased    bool       `json:"erased" doc:"An account that was disabled and then erased stays, with its subject, so that its login stays banned."`
}

// ErrNotFound answers an id that names nobody.
var ErrNotFound = api.NotFound.Because("There is no account with this id.")

// AuditEntry is query.Audit as the API shows it.
type AuditEntry struct {
	ID        uuid.UUID       `json:"id" format:"uuid"`
	At        time.Time       `json:"at"`
	ActorID   *uuid.UUID      `json:"actor_id" format:"uuid" nullable:"true" doc:"Null for dibs admin grant, and when the ban of an erased login takes effect."`
	AccountID *uuid.UUID      `json:"account_id" format:"uuid" nullable:"true" doc:"Null for a change of the policy or of an area."`
	Action    string          `json:"action" values:"AuditAction" doc:"It is limited when a professional reaches withdrawals_per_hour."`
	Before    json.RawMessage `json:"before" doc:"{role, enabled, trades}, the policy, an area's {name, size_km2} or a webhook's {host}. The last two are {} while there is none."`
	After     json.RawMessage `json:"after" doc:"For an account, changed lists which of name, phone and subject were changed, never to what. If the desk ended their duty, on_duty is here and in before."`
}

// AuditActions are the values of AuditEntry.Action.
var AuditActions = []string{"change", "erase", "grant", "policy", "limited", "import", "area", "webhook"}
