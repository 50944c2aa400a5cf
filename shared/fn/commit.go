package fn

import (
	"context"

	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/metrics"
	"github.com/dibs-dispatch/dibs/shared/query"
)

// Commit sends a batch, and publishes the events that its statements have written once the caller has
// their answer. Every change that writes an event goes through here. Once the batch has committed nothing can fail:
// an event that the bus does not get, or that a function with no bus writes, is published by the sweep.
func (env *Env) Commit(ctx context.Context, b *db.Batch, written ...*[]query.Event) error {
	if err := env.DB.Send(ctx, b); err != nil {
		return err
	}
	var committed []query.Event
	for _, rows := range written {
		committed = append(committed, *rows...)
	}
	for _, event := range committed {
		if event.Type == query.EventTypeExpired && event.ProfessionalID == nil {
			metrics.Unanswered.Put(1)
		}
	}
	if env.Bus != nil {
		AfterAnswer(ctx, func(ctx context.Context) { env.Bus.Announce(ctx, committed) })
	}
	return nil
}
