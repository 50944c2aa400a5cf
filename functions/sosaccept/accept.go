// Package sosaccept gives an SOS to the first professional who accepts it. accept.sql decides who
// that is; this file only explains the result.
package sosaccept

import (
	"context"
	"time"

	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/fn"
	"github.com/dibs-dispatch/dibs/shared/query"
	"github.com/dibs-dispatch/dibs/shared/sos"
)

// Function is the catalog's entry.
var Function = &fn.Function{
	Name: "sosaccept", Summary: "Gives an SOS to the first professional who accepts",
	MemoryMB: 512, Timeout: 10 * time.Second, Role: db.App, Needs: []fn.Need{fn.Bus}, Routes: routes,
}

func routes(r *api.Router, env *fn.Env) {
	api.Route(r, api.Op{
		Key: "POST /v1/sos/{id}/accept", ID: "acceptSOS", Summary: "Accept an offer",
		Description: "Of all who accept, one gets 200, and gets it again on a repeat.",
		Refusals:    []api.Code{api.Taken, api.Cancelled, api.Expired, api.Declined, api.Busy},
	}, func(ctx context.Context, in *sos.Action) (*api.Answer[sos.SOS], error) {
		return sos.Answer(sos.Act(ctx, env, in.ID, func(b *db.Batch) *[]query.Event {
			return db.Queue(b, db.Q.SOSAccept, query.SOSAcceptParams{ID: in.ID, Subject: api.Subject(ctx)})
		}, whyNotWon))
	})
}

func whyNotWon(s sos.Seen) error {
	switch {
	case !s.IsOfferee():
		return api.Forbidden
	case s.CalledOff() != nil:
		return s.CalledOff()
	case s.IsHolder():
		return nil
	case s.HasDeclined():
		return api.Declined
	case s.Status != query.StatusPENDING:
		return api.Taken
	}
	return api.ErrUnsettled
}
