// Package sendwake wakes a professional or someone of the desk, with a call or else a text.
// migrations/rules/waking.sql decides who is woken and when.
package sendwake

import (
	"context"
	"time"

	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/delivery"
	"github.com/dibs-dispatch/dibs/shared/fn"
	"github.com/dibs-dispatch/dibs/shared/metrics"
	"github.com/dibs-dispatch/dibs/shared/query"
	"github.com/dibs-dispatch/dibs/shared/queue"
	"github.com/dibs-dispatch/dibs/shared/telephony"
)

const (
	timeout = 20 * time.Second
	// No wake-up starts after this, which leaves the last one time for both a call and a text.
	drainTime = 4 * time.Second
	// A wake-up is given up at this age, whether it is still ours or the provider has it.
	usefulFor = 10 * time.Minute
)

// Function is the catalog's entry. No event wakes it: whoever makes a wake-up sends to its retry queue.
var Function = &fn.Function{
	Name: "sendwake", Summary: "Wakes people with a call or a text",
	MemoryMB: 256, Timeout: timeout, Role: db.App, Needs: []fn.Need{fn.VoiceSender, fn.TextSender, fn.TextCountries, fn.RetryQueue(query.ChannelWake)},
	Handlers: handlers, EveryMinute: true, Channel: query.ChannelWake,
}

func handlers(env *fn.Env) fn.Handlers {
	wakeUps := &delivery.Channel{
		Name: query.ChannelWake, DB: env.DB, Retries: queue.New(env, fn.RetryQueue(query.ChannelWake)),
		Sender: sender{env.DB, telephony.New(env, usefulFor)},
		// They go one at a time, so that a function that dies leaves only one in doubt. That one is never tried again.
		BatchSize: 1, Lease: timeout, MaxUnknowns: 1, GiveUpAfter: usefulFor,
		GaveUp: func(context.Context, query.Delivery) { metrics.WakeUpsNotSent.Put(1) },
	}
	drain := func(ctx context.Context) error { return wakeUps.Drain(ctx, new(db.Batch), time.Now().Add(drainTime)) }
	return fn.Handlers{Retry: drain, Minute: drain}
}
