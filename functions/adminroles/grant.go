package adminroles

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/dibs-dispatch/dibs/shared/account"
	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/fn"
)

// GrantRequest is the payload of a direct invocation, which only IAM guards. The answer is the account.
type GrantRequest struct {
	Subject string `json:"grant_admin"`
}

func grantOnInvoke(env *fn.Env) fn.Handlers {
	return fn.Handlers{Direct: func(ctx context.Context, payload json.RawMessage) (any, error) {
		var request GrantRequest
		if err := json.Unmarshal(payload, &request); err != nil {
			return nil, err
		}
		return grant(ctx, env, request.Subject)
	}}
}

// Grant makes a subject an enabled admin, with a new account if need be. If they held a job, the next
// sweep announces that it is back in search.
func Grant(ctx context.Context, conn *db.Conn, subject string) (account.Account, error) {
	return grant(ctx, &fn.Env{DB: conn}, subject)
}

func grant(ctx context.Context, env *fn.Env, subject string) (account.Account, error) {
	subject, err := readSubject(subject)
	if err != nil {
		return account.Account{}, fmt.Errorf("the subject %w", err)
	}
	return api.RetryIfChanged(func() (account.Account, error) {
		var signUp, b db.Batch
		db.Queue(&signUp, db.Q.AccountSignUp, subject)
		person := db.Queue(&signUp, db.Q.AccountCaller, subject)
		if err := env.DB.Send(ctx, &signUp); err != nil {
			return account.Account{}, err
		}
		db.QueueBare(&b, db.Q.AdminLock)
		found := db.Queue(&b, db.Q.AccountGrantAdmin, person.ID)
		admin, err := commitChange(ctx, env, &b, person.ID)
		if err == nil && !*found {
			err = api.ErrRowChanged
		}
		return admin, err
	})
}
