// Package adminsettings keeps what an admin sets for the whole service: the policy, the areas and
// partners' webhooks. Each is guarded by its own version, and none waits for the last-admin lock.
package adminsettings

import (
	"time"

	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/fn"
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
