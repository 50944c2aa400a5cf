package events

import (
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"slices"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/eventbridge"
	"github.com/aws/aws-sdk-go-v2/service/eventbridge/types"

	"github.com/dibs-dispatch/dibs/shared/query"
)

const (
	maxEntries = 10
	// What a caller may be kept waiting for a bus that does not answer.
	announceTimeout = 400 * time.Millisecond
)

// Bus publishes committed events.
type Bus struct {
	name   string
	client *eventbridge.Client
}

// NewBus returns a client that never retries: the outbox does.
func NewBus(cloud aws.Config, name string) *Bus {
	return &Bus{name, eventbridge.NewFromConfig(cloud, func(o *eventbridge.Options) { o.Retryer = aws.NopRetryer{} })}
}

// Announce publishes events if that is quick. It cannot fail: the sweep publishes what stays undone.
func (b *Bus) Announce(ctx context.Context, rows []query.Event) {
	ctx, cancel := context.WithTimeout(ctx, announceTimeout)
	defer cancel()
	if err := b.Publish(ctx, rows); err != nil {
		slog.WarnContext(ctx, "events left for the sweep", "error", err)
	}
}

// Publish sends events until a call fails. An entry that the bus refuses is logged and holds up no other.
func (b *Bus) Publish(ctx context.Context, rows []query.Event) error {
	for chunk := range slices.Chunk(rows, maxEntries) {
		entries := make([]types.PutEventsRequestEntry, len(chunk))
		for i, row := range chunk {
			detail, err := json.Marshal(Detail{Schema, Of(row)})
			if err != nil {
				return err
			}
			entries[i] = types.PutEventsRequestEntry{
				EventBusName: &b.name, Source: new(Source), DetailType: new(DetailType(row.Type)),
				Time: &row.At, Detail: new(string(detail)),
			}
		}
		answer, err := b.client.PutEvents(ctx, &eventbridge.PutEventsInput{Entries: entries})
		if err != nil {
			return fmt.Errorf("publish: %w", err)
		}
		for i, entry := range answer.Entries {
			if entry.ErrorCode != nil {
				slog.WarnContext(ctx, "event refused by the bus", "event_id", chunk[i].ID, "code", *entry.ErrorCode)
			}
		}
	}
	return nil
}
