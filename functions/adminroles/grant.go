package adminroles

import (
	"context"
	"encoding/json"
	"errors"
	"strings"

	"github.com/dibs-dispatch/dibs/shared/account"
	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/fn"
)

// GrantRequest is the payload of a direct invocation, which only IAM guards. The answer is the account.
type GrantRequest struct {
	Subject string `json:"grant_admin"`
}

func grantHandler(env *fn.Env) fn.Handler {
	return func(ctx context.Context, payload json.RawMessage) (any, error) {
		var request GrantRequest
		if err := json.Unmarshal(payload, &request); err != nil {
			return nil, err
		}
		return Grant(ctx, env.DB, request.Subject)
	}
}

// Grant makes a subject an enabled admin, with a new account if need be. If they held a job, the next
// sweep announces that it is back in search.
func Grant(ctx context.Context, conn *db.Conn, subject string) (account.Account, error) {
	if subject = strings.TrimSpace(subject); !api.IsSubject(subject) {
		return account.Account{}, errors.New("the subject must be the sub claim of a token: 1 to 255 bytes of text")
	}
	return api.Settle(func() (account.Account, error) {
		var b db.Batch
		db.Queue(&b, db.Q.AccountSignUp, subject)
		person := db.Queue(&b, db.Q.AccountCaller, subject)
		if err := conn.Send(ctx, &b); err != nil {
			return account.Account{}, err
		}
		var found *bool
		result, err := underLock(ctx, conn, person.ID, func(b *db.Batch) { found = db.Queue(b, db.Q.AccountGrantAdmin, person.ID) })
		if err == nil && !*found {
			err = api.ErrUnsettled
		}
		return account.Account(result.account), err
	})
}
