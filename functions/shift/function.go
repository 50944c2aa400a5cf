// Package shift is what a professional's phone calls while they work: duty, positions and sync.
// It links no table of phone numbers, which would slow the start that a sync waits for.
package shift

import (
	"time"

	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/fn"
	"github.com/dibs-dispatch/dibs/shared/queue"
)

// Function is the catalog's entry.
var Function = &fn.Function{
	Name: "shift", Summary: "Keeps a professional's duty and position, and syncs their phone",
	MemoryMB: 256, Timeout: 10 * time.Second, Role: db.App, Needs: []fn.Need{fn.TimerQueue}, Routes: routes,
}

type handlers struct {
	*fn.Env
	timers *queue.Queue
}

func routes(r *api.Router, env *fn.Env) {
	h := handlers{env, queue.New(env, fn.TimerQueue)}
	api.Route(r, api.Op{Key: "PUT /v1/me/duty", ID: "setDuty", Summary: "Go on or off duty", Description: "For professionals."}, h.setDuty)
	api.Route(r, api.Op{
		Key: "PUT /v1/me/position", ID: "setPosition", Summary: "Say where you are",
		Description: "An older fix never replaces a newer one.", Refusals: []api.Code{api.OffDuty},
	}, h.setPosition)
	api.Route(r, api.Op{
		Key: "POST /v1/me/sync", ID: "sync", Summary: "Send your fixes, and get your job and offers",
		Description: "For professionals: all that a working phone need call. Fixes are kept only on duty or on a job.",
		Describe:    api.ItemsAre[SyncRequest, SyncFix]("positions"),
	}, h.sync)
}
