package adminroles

import (
	"cmp"
	"context"
	"log/slog"

	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/shared/account"
	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/query"
)

type eraseInput struct {
	api.Path
	Version int32 `query:"version" minimum:"1" doc:"The version that you saw. If the account has changed since, the answer is changed."`
}

func (h handlers) eraseOther(ctx context.Context, in *eraseInput) (*api.Nothing, error) {
	params := query.AccountEraseParams{Subject: api.Subject(ctx), ID: in.ID, Version: api.Given(in.Version)}
	return nil, h.erase(ctx, account.BatchFor(ctx, query.PermissionAdminister), params)
}

func (h handlers) eraseSelf(ctx context.Context, _ *api.Nothing) (*api.Nothing, error) {
	me, err := db.Run(ctx, h.DB, db.Q.AccountCaller, api.Subject(ctx))
	if err != nil || me.ID == uuid.Nil {
		return nil, err
	}
	return nil, h.erase(ctx, new(db.Batch), query.AccountEraseParams{Subject: api.Subject(ctx), ID: me.ID, Own: true})
}

func (h handlers) erase(ctx context.Context, b *db.Batch, params query.AccountEraseParams) error {
	db.QueueBare(b, db.Q.AdminLock)
	caller := account.QueueCaller(ctx, b)
	verdict := db.Queue(b, db.Q.AccountErase, params)
	_, err := commitChange(ctx, h.Env, b, params.ID)
	switch {
	case err != nil:
		return err
	case !verdict.Found && params.Own: // another call has just erased it
		return nil
	case !verdict.Found:
		return whyNotFound(caller)
	case !verdict.SawLatest:
		return api.Changed
	case !verdict.AdminRemains:
		return api.LastAdmin
	}
	// The log outlives a restore of the database, after which this must be done again.
	slog.InfoContext(ctx, "account erased", "account_id", params.ID)
	return nil
}

// banErasedLogin bans the login of someone who has erased themselves. It disables the account that the
// login has made since or, if there is none, the next one that it makes.
func (h handlers) banErasedLogin(ctx context.Context, erasedID uuid.UUID, seenVersion *int32) (account.Account, error) {
	return api.RetryIfChanged(func() (account.Account, error) {
		login, err := account.Read(ctx, h.DB, query.PermissionAdminister, db.Q.ErasedLoginGet, erasedID)
		if err != nil {
			return account.Account{}, err
		}
		if !login.Found {
			return account.Account{}, account.ErrNotFound
		}
		// Any version that an admin saw is from before the erasure, which they should know of first.
		if seenVersion != nil && *seenVersion != login.Version {
			return account.Account{}, api.Changed.Because("This person has erased their account. To ban their login, send no version.")
		}
		successorID := *cmp.Or(login.SuccessorID, &uuid.Nil) // with none, the change finds no account and does nothing
		b := account.BatchFor(ctx, query.PermissionAdminister)
		db.QueueBare(b, db.Q.AdminLock)
		account.Require(ctx, b, query.PermissionAdminister) // again, now that nobody can demote them
		successor := db.Queue(b, db.Q.AccountChange, query.AccountChangeParams{
			Subject: api.Subject(ctx), ID: successorID, OnlyIfSubject: login.SuccessorSubject, Enabled: new(false),
		})
		banned := db.Queue(b, db.Q.ErasedLoginBan, query.ErasedLoginBanParams{Subject: api.Subject(ctx), ID: erasedID, SuccessorID: login.SuccessorID})
		_, err = commitChange(ctx, h.Env, b, successorID)
		switch {
		case err != nil:
		case successor.Found && !successor.AdminRemains:
			err = api.LastAdmin
		case !*banned: // the login's account is no longer as it was read
			err = api.ErrRowChanged
		default:
			slog.InfoContext(ctx, "access changed", "account_id", erasedID, "enabled", false)
		}
		if login.Enabled {
			login.Version++ // the ban has disabled it
		}
		return account.Account{
			ID: erasedID, Subject: new(""), Role: query.RoleCustomer, Trades: []string{}, CreatedAt: login.CreatedAt, Version: login.Version, Erased: true,
		}, err
	})
}
