// Package notify tells people what has happened. It consumes every event, so an event that it has not
// marked done is one that the sweep publishes again.
package notify

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/events"
	"github.com/dibs-dispatch/dibs/shared/fn"
	"github.com/dibs-dispatch/dibs/shared/metrics"
	"github.com/dibs-dispatch/dibs/shared/push"
	"github.com/dibs-dispatch/dibs/shared/query"
	"github.com/dibs-dispatch/dibs/shared/secret"
)

const (
	timeout = 10 * time.Second
	// The lease outlasts the function, so no two copies of an event are ever worked on at once.
	lease = timeout + 2*time.Second
	// Calls to Expo end by then, which leaves time to record what it took.
	expoTime = 7 * time.Second
)

// Function is the catalog's entry. The schedule is for reading receipts.
var Function = &fn.Function{
	Name: "notify", Summary: "Sends pushes through Expo, and reads their receipts",
	MemoryMB: 256, Timeout: timeout, Role: db.App, Needs: []fn.Need{fn.ExpoURL, fn.ExpoSecret},
	Handler: handler, Events: query.AllEventTypeValues(), EveryMinute: true,
}

type notifier struct {
	*fn.Env
	expo *push.Client
}

func handler(env *fn.Env) fn.Handler {
	n := &notifier{Env: env}
	return func(ctx context.Context, payload json.RawMessage) (any, error) {
		var event events.Envelope
		if err := json.Unmarshal(payload, &event); err != nil {
			return nil, err
		}
		expoCtx, cancel := context.WithTimeout(ctx, expoTime)
		defer cancel()
		var err error
		if event.Source != events.Source {
			err = n.readReceipts(expoCtx)
		} else if err = n.tell(ctx, expoCtx, event.Detail.ID); err != nil {
			err = fmt.Errorf("event %s: %w", event.Detail.ID, err)
		}
		if err != nil {
			n.expo = nil // the access token may have been replaced
		}
		return nil, err
	}
}

func (n *notifier) tell(ctx, expoCtx context.Context, id uuid.UUID) error {
	var b db.Batch
	event := db.Queue(&b, db.Q.EventLease, query.EventLeaseParams{ID: id, LeaseSeconds: lease.Seconds(), MaxFailures: events.MaxFailures})
	current := db.Queue(&b, db.Q.EventSubject, id)
	audience := db.Queue(&b, db.Q.EventAudience, id)
	if err := n.DB.Send(ctx, &b); err != nil || event.ID == uuid.Nil {
		return err
	}
	messages := news{*event, *current}.messages(*audience)

	// Each chunk is recorded as soon as it is sent, so that a crash repeats one chunk at most.
	for chunk := range slices.Chunk(messages, push.MaxMessages) {
		tickets, err := n.send(expoCtx, chunk)
		if err = cmp.Or(err, n.record(ctx, id, tickets), throttled(tickets)); errors.Is(err, push.ErrUnavailable) {
			slog.WarnContext(ctx, "pushes left for the sweep", "event_id", id, "error", err)
			_, err = db.Run(ctx, n.DB, db.Q.EventPostpone, id)
			return err
		} else if err != nil {
			return err
		}
	}
	if _, err := db.Run(ctx, n.DB, db.Q.EventDone, id); err != nil {
		return err
	}
	measure(*event, *current)
	return nil
}

func (n *notifier) client(ctx context.Context) (*push.Client, error) {
	if n.expo != nil {
		return n.expo, nil
	}
	var token string
	if n.Settings[fn.ExpoSecret] != "" {
		var err error
		if token, err = secret.Read(ctx, n.Env, fn.ExpoSecret); err != nil {
			return nil, fmt.Errorf("%w: %w", push.ErrUnavailable, err)
		}
	}
	n.expo = &push.Client{URL: n.Settings[fn.ExpoURL], AccessToken: strings.TrimSpace(token)}
	return n.expo, nil
}

func (n *notifier) send(ctx context.Context, messages []push.Message) (map[string]push.Ticket, error) {
	expo, err := n.client(ctx)
	if err != nil {
		return nil, err
	}
	return expo.Send(ctx, messages)
}

// record notes which phones need no second try, and drops those that are gone.
func (n *notifier) record(ctx context.Context, id uuid.UUID, tickets map[string]push.Ticket) error {
	settled, dead := query.PushRecordParams{EventID: id}, []string{}
	for token, ticket := range tickets {
		switch ticket.Details.Error {
		case push.MessageRateExceeded:
		case push.DeviceNotRegistered:
			dead = append(dead, token)
		default:
			reportRefusal(ctx, id, ticket)
			settled.PushTokens, settled.TicketIDs = append(settled.PushTokens, token), append(settled.TicketIDs, ticket.ID)
		}
	}
	var b db.Batch
	db.Queue(&b, db.Q.DeviceDrop, dead)
	db.Queue(&b, db.Q.PushRecord, settled)
	return n.DB.Send(ctx, &b)
}

func throttled(tickets map[string]push.Ticket) error {
	for _, ticket := range tickets {
		if ticket.Details.Error == push.MessageRateExceeded {
			return fmt.Errorf("%w: %s", push.ErrUnavailable, push.MessageRateExceeded)
		}
	}
	return nil
}

func reportRefusal(ctx context.Context, eventID uuid.UUID, ticket push.Ticket) {
	if ticket.Status != "ok" {
		slog.WarnContext(ctx, "push refused", "event_id", eventID, "reason", ticket.Details.Error)
		metrics.PushesRefused.Put(1)
	}
}

// measure is done here, where each event is finished exactly once.
func measure(event query.Event, current query.EventSubjectRow) {
	age := event.At.Sub(current.CreatedAt).Seconds()
	switch {
	case len(event.Asked) > 0 && current.FirstOffers:
		metrics.TimeToFirstOffer.Put(age)
	case event.Type == query.EventTypeAssigned && event.Version == 2: // the first to take it
		metrics.TimeToAccept.Put(age)
	case event.Type == query.EventTypeExpired && event.ProfessionalID == nil:
		metrics.Unanswered.Put(1)
	}
}
