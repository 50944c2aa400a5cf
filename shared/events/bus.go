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
	// After a few idle seconds a publish must look up the bus and shake hands with it again. No caller waits for that.
	announceTimeout = 2 * time.Second
	// A sweep sends its waves one by one, so for a while after the bus has hung, each gives it only a moment.
	hungTimeout, hungFor = 400 * time.Millisecond, 10 * time.Second
)

// Bus publishes committed events. It serves one call at a time, as its function does.
type Bus struct {
	name   string
	client *eventbridge.Client
	hungAt time.Time
}

// NewBus returns a client for the bus of this name.
func NewBus(cloud aws.Config, name string) *Bus {
	return &Bus{name: name, client: eventbridge.NewFromConfig(cloud)}
}

// Announce publishes events if that is quick. It cannot fail: the sweep publishes those that stay unheard.
func (b *Bus) Announce(ctx context.Context, rows []query.Event) {
	for chunk := range slices.Chunk(rows, maxEntries) {
		if err := b.publishInTime(ctx, chunk); err != nil {
			slog.WarnContext(ctx, "events left for the sweep", "error", err)
			return
		}
	}
}

func (b *Bus) publishInTime(ctx context.Context, rows []query.Event) error {
	timeout := announceTimeout
	if time.Since(b.hungAt) < hungFor {
		timeout = hungTimeout
	}
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	err := b.Publish(ctx, rows)
	switch {
	case err == nil:
		b.hungAt = time.Time{}
	case ctx.Err() != nil && timeout == announceTimeout:
		b.hungAt = time.Now()
	}
	return err
}

// Publish sends events until a call fails. An entry that the bus refuses is sent once more, and
// holds up no other.
func (b *Bus) Publish(ctx context.Context, rows []query.Event) error {
	for chunk := range slices.Chunk(rows, maxEntries) {
		refused, err := b.put(ctx, chunk)
		if len(refused) > 0 {
			_, err = b.put(ctx, refused)
		}
		if err != nil {
			return fmt.Errorf("publish: %w", err)
		}
	}
	return nil
}

func (b *Bus) put(ctx context.Context, rows []query.Event) (refused []query.Event, err error) {
	entries := make([]types.PutEventsRequestEntry, len(rows))
	for i, row := range rows {
		detail, err := json.Marshal(Detail{Schema, Of(row)})
		if err != nil {
			return nil, err
		}
		entries[i] = types.PutEventsRequestEntry{
			EventBusName: &b.name, Source: new(Source), DetailType: new(DetailType(row.Type)),
			Time: &row.At, Detail: new(string(detail)),
		}
	}
	answer, err := b.client.PutEvents(ctx, &eventbridge.PutEventsInput{Entries: entries})
	if err != nil {
		return nil, err
	}
	for i, entry := range answer.Entries {
		if entry.ErrorCode != nil {
			slog.WarnContext(ctx, "event refused by the bus", "event_id", rows[i].ID, "reason", *entry.ErrorCode)
			refused = append(refused, rows[i])
		}
	}
	return refused, nil
}
