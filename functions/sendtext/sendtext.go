// Package sendtext texts guests through AWS End User Messaging. The provider takes no idempotency key,
// so a text is recorded before it is sent, and never sent again unless it certainly was not taken.
package sendtext

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/delivery"
	"github.com/dibs-dispatch/dibs/shared/events"
	"github.com/dibs-dispatch/dibs/shared/fn"
	"github.com/dibs-dispatch/dibs/shared/metrics"
	"github.com/dibs-dispatch/dibs/shared/query"
	"github.com/dibs-dispatch/dibs/shared/queue"
	"github.com/dibs-dispatch/dibs/shared/telephony"
)

const (
	timeout = 15 * time.Second
	// No text starts after this, which leaves the last one time to finish.
	drainTime = 4 * time.Second
	// A text that is older than this would only confuse.
	usefulFor = time.Hour
)

// Function is the catalog's entry.
var Function = &fn.Function{
	Name: "sendtext", Summary: "Texts guests",
	MemoryMB: 256, Timeout: timeout, Role: db.App, Needs: []fn.Need{fn.TextSender, fn.TextCountries, fn.TimerQueue, fn.RetryQueue(query.ChannelText)},
	Handlers: handlers, EveryMinute: true, Channel: query.ChannelText, GuestsOnly: true, TextReports: true,
	// An edit is not texted, but may correct the number, which is.
	Events: append(slices.Clip(events.ToldOf[query.ChannelText]), query.EventTypeUpdated),
}

func handlers(env *fn.Env) fn.Handlers {
	failures := failures{queue.New(env, fn.TimerQueue)}
	texts := &delivery.Channel{
		Name: query.ChannelText, DB: env.DB, Retries: queue.New(env, fn.RetryQueue(query.ChannelText)),
		Sender: sender{env.DB, telephony.New(env, usefulFor)},
		// They go one at a time, so that a function that dies leaves only one in doubt.
		BatchSize: 1, Lease: timeout, MaxUnknowns: 1, GiveUpAfter: usefulFor, GaveUp: failures.gaveUp,
		QueueLease: func(b *db.Batch) *[]query.Delivery { return db.Queue(b, db.Q.TextLease, timeout.Seconds()) },
	}
	drain := func(ctx context.Context) error { return texts.Drain(ctx, new(db.Batch), time.Now().Add(drainTime)) }
	h := fn.OnAnyWake(drain)
	h.Minute = func(ctx context.Context) error {
		if err := drain(ctx); err != nil {
			return err
		}
		var b db.Batch
		db.QueueBare(&b, db.Q.TextForgetLines)
		if err := env.DB.Send(ctx, &b); err != nil {
			return fmt.Errorf("forget where old texts went: %w", err)
		}
		return nil
	}
	h.TextReport = func(ctx context.Context, report events.TextReport) error {
		return takeReport(ctx, env.DB, failures, report)
	}
	return h
}

// failures is told of each text that has failed, or may not have arrived.
type failures struct{ timers *queue.Queue }

func (f failures) gaveUp(ctx context.Context, d query.Delivery) {
	// A caller on a landline is an everyday thing, which rings no alarm.
	if d.Reason != delivery.Landline.Reason {
		metrics.TextsNotSent.Put(1)
	}
	f.showDesk(ctx, *d.SOSID)
}

// showDesk has the SOS watched at once, which tells the bus that its guest was not told.
func (f failures) showDesk(ctx context.Context, sosID uuid.UUID) {
	f.timers.Wake(ctx, sosID.String(), 0)
}
