// Package sendwebhook posts the events of a partner's SOS to its webhook, at least once.
package sendwebhook

import (
	"context"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/delivery"
	"github.com/dibs-dispatch/dibs/shared/events"
	"github.com/dibs-dispatch/dibs/shared/fn"
	"github.com/dibs-dispatch/dibs/shared/metrics"
	"github.com/dibs-dispatch/dibs/shared/query"
	"github.com/dibs-dispatch/dibs/shared/queue"
	"github.com/dibs-dispatch/dibs/shared/webhook"
)

const (
	timeout = 20 * time.Second
	// No batch starts after drainTime, which leaves the last one all of postTimeout.
	drainTime   = 4 * time.Second
	postTimeout = 10 * time.Second
)

// Function is the catalog's entry.
var Function = &fn.Function{
	Name: "sendwebhook", Summary: "Posts events to partners",
	MemoryMB: 256, Timeout: timeout, Role: db.App, Needs: []fn.Need{fn.LoopbackWebhooks, fn.RetryQueue(query.ChannelWebhook)},
	Handlers: handlers, EveryMinute: true, Channel: query.ChannelWebhook, GuestsOnly: true,
	Events: events.ToldOf[query.ChannelWebhook],
}

func handlers(env *fn.Env) fn.Handlers {
	retries := queue.New(env, fn.RetryQueue(query.ChannelWebhook))
	webhooks := &delivery.Channel{
		Name: query.ChannelWebhook, DB: env.DB, Retries: retries,
		Sender:    sender{env.DB, webhook.Reach{Loopback: env.Settings[fn.LoopbackWebhooks] != ""}.Client(), retries},
		BatchSize: 10, Lease: timeout, MaxUnknowns: math.MaxInt32, GiveUpAfter: delivery.WebhookLife, Backoff: backoff,
	}
	return fn.OnAnyWake(func(ctx context.Context) error {
		for stopAt := time.Now().Add(drainTime); time.Now().Before(stopAt); {
			if found, err := serveOnePartner(ctx, webhooks); err != nil || !found {
				return err
			}
		}
		delivery.Wake(ctx, webhooks.Retries, 0)
		return nil
	})
}

// backoff doubles from a second up to the longest that the queue can wait, which is 15 minutes.
func backoff(tries int32) int32 { return min(int32(1)<<min(tries-1, 10), queue.MaxDelaySeconds) }

// serveOnePartner posts a batch to one partner, and reports whether any was due.
func serveOnePartner(ctx context.Context, c *delivery.Channel) (found bool, err error) {
	var b db.Batch
	leased := db.Queue(&b, db.Q.WebhookLease, query.WebhookLeaseParams{MaxRows: c.BatchSize, LeaseSeconds: c.Lease.Seconds()})
	othersDue := db.QueueBare(&b, db.Q.WebhookAnyDue)
	if err := c.DB.Send(ctx, &b); err != nil {
		return false, fmt.Errorf("lease webhooks: %w", err)
	}
	if len(*leased) == 0 {
		return false, nil
	}
	// This partner may be slow, so another function serves the rest.
	if *othersDue {
		delivery.Wake(ctx, c.Retries, 0)
	}
	oldest := slices.MinFunc(*leased, func(a, b query.Delivery) int { return a.CreatedAt.Compare(b.CreatedAt) })
	metrics.WebhookAge.Put(c.Age(oldest).Seconds())

	var last db.Batch
	db.Queue(&last, db.Q.WebhookEndLease, query.WebhookEndLeaseParams{PartnerID: oldest.Recipients[0], LeasedAt: oldest.DueAt.Add(-c.Lease)})
	return true, c.SendLeased(ctx, *leased, &last)
}
