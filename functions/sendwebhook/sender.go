package sendwebhook

import (
	"context"
	"log/slog"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/shared/account"
	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/delivery"
	"github.com/dibs-dispatch/dibs/shared/events"
	"github.com/dibs-dispatch/dibs/shared/query"
	"github.com/dibs-dispatch/dibs/shared/queue"
	"github.com/dibs-dispatch/dibs/shared/sos"
)

// Payload is the body of a webhook.
type Payload struct {
	Type      string      `json:"type" doc:"sos. and the type of the event, such as sos.assigned."`
	Timestamp time.Time   `json:"timestamp" doc:"When the event happened."`
	Data      EventAndSOS `json:"data"`
}

// EventAndSOS is what happened, and how things stand.
type EventAndSOS struct {
	Event events.Event `json:"event"`
	SOS   sos.SOS      `json:"sos" doc:"As it is when the webhook is sent, which may be later than the event."`
}

// A fault of our own must not use up the day that a webhook has.
var ourFault = delivery.Outcome{Result: delivery.Later, Reason: delivery.Error.Reason}

// sender is the webhook channel's delivery.Sender. Each batch is one partner's.
type sender struct {
	db      *db.Conn
	client  *http.Client
	retries *queue.Queue
}

func (s sender) Send(ctx context.Context, deliveries []query.Delivery) []delivery.Outcome {
	partner := &account.Caller{ID: deliveries[0].Recipients[0], MayManageRaised: true}
	var b db.Batch
	contents := make([]*query.WebhookContentRow, len(deliveries))
	for i, d := range deliveries {
		contents[i] = db.Queue(&b, db.Q.WebhookContent, *d.EventID)
	}
	// It is read last, so a partner gets nothing that was written after it was shut out.
	target := db.Queue(&b, db.Q.WebhookTarget, partner.ID)
	if err := s.db.Send(ctx, &b); err != nil {
		slog.ErrorContext(ctx, "cannot build webhooks", "partner_id", partner.ID, "error", err)
		return ourFault.ForAll(deliveries)
	}
	if target.URL == nil {
		return delivery.WebhookRemoved.ForAll(deliveries)
	}
	if target.Paused {
		return delivery.PartnerDisabled.ForAll(deliveries)
	}

	outcomes, waits := make([]delivery.Outcome, len(deliveries)), make([]int32, len(deliveries))
	var posts sync.WaitGroup
	for i, content := range contents {
		event := events.Of(content.Event)
		payload := Payload{events.DetailType(event.Type), event.At, EventAndSOS{event, sos.ShownTo(partner, content.SOSDetail)}}
		posts.Go(func() {
			if outcomes[i], waits[i] = post(ctx, s.client, *target.URL, target.Secrets, payload); outcomes[i].Result != delivery.Sent {
				slog.WarnContext(ctx, "webhook not taken", "partner_id", partner.ID, "delivery_id", deliveries[i].ID, "reason", outcomes[i].Reason)
			}
		})
	}
	posts.Wait()
	if seconds := slices.Max(waits); seconds > 0 {
		s.leaveAlone(ctx, partner.ID, seconds)
	}
	return outcomes
}

// leaveAlone holds back all of a partner's posts, since a Retry-After speaks of its server and not of one event.
func (s sender) leaveAlone(ctx context.Context, partner uuid.UUID, seconds int32) {
	if _, err := db.Run(ctx, s.db, db.Q.WebhookWait, query.WebhookWaitParams{PartnerID: partner, Seconds: seconds}); err != nil {
		slog.ErrorContext(ctx, "cannot record a partner's Retry-After", "partner_id", partner, "error", err)
		return
	}
	delivery.Wake(ctx, s.retries, seconds)
}
