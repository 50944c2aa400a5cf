// Package adminsettings keeps what an admin sets for the whole service: the policy, the areas and
// partners' webhooks. Each is guarded by the version on its own row.
package adminsettings

import (
	"context"
	"time"

	"github.com/dibs-dispatch/dibs/shared/account"
	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/fn"
	"github.com/dibs-dispatch/dibs/shared/query"
)

// Function is the catalog's entry.
var Function = &fn.Function{
	Name: "adminsettings", Summary: "Sets the policy, the areas and partners' webhooks",
	// This much memory buys a whole core, and checking the largest boundary takes some seconds of one.
	MemoryMB: 1769, Timeout: 10 * time.Second, Role: db.Admin, Needs: []fn.Need{fn.LoopbackWebhooks}, Routes: routes,
}

type handlers struct{ *fn.Env }

func routes(r *api.Router, env *fn.Env) {
	h := handlers{env}
	policyRoutes(r, h)
	areaRoutes(r, h)
	webhookRoutes(r, h)
}

func adminBatch(ctx context.Context) *db.Batch {
	var b db.Batch
	account.Require(ctx, &b, query.PermissionAdminister)
	return &b
}

func lockedBatch(ctx context.Context) *db.Batch {
	b := adminBatch(ctx)
	db.QueueBare(b, db.Q.AdminLock)
	account.Require(ctx, b, query.PermissionAdminister)
	return b
}
