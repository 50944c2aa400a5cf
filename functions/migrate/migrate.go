// Package migrate brings the database up to date. A deploy invokes it before the code that needs it.
package migrate

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/dibs-dispatch/dibs/migrations"
	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/fn"
	"github.com/dibs-dispatch/dibs/shared/secret"
)

// Function is the catalog's entry. It reaches the database directly: the proxy is of no use until the
// roles exist.
var Function = &fn.Function{
	Name: "migrate", Summary: "Makes the database roles and applies the migrations",
	MemoryMB: 256, Timeout: 10 * time.Minute, Role: db.Owner,
	Needs: []fn.Need{fn.OwnerSecret, fn.AdminSecret, fn.AppSecret}, Handler: handler,
}

// Login is the JSON in each database secret.
type Login struct {
	Username string `json:"username"`
	Password string `json:"password"`
}

func handler(env *fn.Env) fn.Handler {
	return func(ctx context.Context, _ json.RawMessage) (any, error) {
		owner, err := pgx.ParseConfig(env.DatabaseURL)
		if err != nil {
			return nil, err
		}
		owner.DefaultQueryExecMode = pgx.QueryExecModeExec
		login, err := readLogin(ctx, env, fn.OwnerSecret)
		if err != nil {
			return nil, err
		}
		owner.User, owner.Password = login.Username, login.Password

		for role, need := range map[db.Role]fn.Need{db.App: fn.AppSecret, db.Admin: fn.AdminSecret} {
			login, err := readLogin(ctx, env, need)
			if err == nil {
				err = migrations.EnsureRole(ctx, owner, role, login.Password)
			}
			if err != nil {
				return nil, fmt.Errorf("set up the role %s: %w", role, err)
			}
		}
		version, err := migrations.Apply(ctx, owner)
		return map[string]int64{"schema_version": version}, err
	}
}

func readLogin(ctx context.Context, env *fn.Env, need fn.Need) (Login, error) {
	var login Login
	value, err := secret.Read(ctx, env, need)
	err = cmp.Or(err, json.Unmarshal([]byte(value), &login))
	return login, err
}
