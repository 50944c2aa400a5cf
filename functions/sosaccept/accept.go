// Package sosaccept gives an SOS to the first professional who accepts it. accept.sql decides who
// that is; this file only explains the result.
package sosaccept

import (
	"context"
	"errors"
	"fmt"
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
		Description: "Of all who accept, one gets 200, and gets it again on a repeat. If they then state another ETA, that is an edit. " +
			"It also acknowledges a job that the desk has given them.",
		Refusals: []api.Code{api.Taken, api.Cancelled, api.Expired, api.Declined, api.Busy, api.RateLimited},
	}, func(ctx context.Context, in *api.PathAndBody[*sos.ETA]) (*api.Answer[sos.SOS], error) {
		return sos.Answer(sos.Act(ctx, env, in.ID, func(b *db.Batch) *[]query.Event {
			return db.Queue(b, db.Q.SOSAccept, query.SOSAcceptParams{ID: in.ID, Subject: api.Subject(ctx), ETAMinutes: api.BodyOf(in.Body).ETAMinutes})
		}, func(s sos.Seen) error {
			if err := whyNotWon(s); err == nil {
				if err := keepETA(ctx, env, s, api.BodyOf(in.Body)); err != nil {
					return err
				}
				return sos.Acknowledge(ctx, env.DB, s)
			} else if !errors.Is(err, api.ErrRowChanged) {
				return err
			}
			// These reasons are rare, so they are not read for every accept.
			obstacle, err := db.Run(ctx, env.DB, db.Q.SOSWhyCannotTake, query.SOSWhyCannotTakeParams{ID: in.ID, AccountID: s.Caller.ID})
			if err != nil {
				return fmt.Errorf("read why the caller cannot take the SOS: %w", err)
			}
			return refusalFor(obstacle)
		}))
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
	case s.LostOffer():
		return api.Expired.Because("This SOS is no longer offered to you. Drop the offer.")
	}
	return api.ErrRowChanged
}

func refusalFor(obstacle query.SOSWhyCannotTakeRow) error {
	switch obstacle.Reason {
	case "other_trade":
		return api.Forbidden.Because("This SOS is in a trade that you no longer have. Drop the offer.")
	case "limited":
		return api.RateLimited.Because("You have withdrawn from too many jobs in the last hour. Wait as long as Retry-After says.").
			RetryAfter(obstacle.WaitSeconds)
	}
	return api.ErrRowChanged
}
