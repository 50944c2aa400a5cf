// Package sendtext texts guests through AWS End User Messaging. The provider takes no idempotency key,
// so a text is recorded before it is sent, and never sent again unless it certainly was not taken.
package sendtext

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"strings"
	"time"

	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/delivery"
	"github.com/dibs-dispatch/dibs/shared/events"
	"github.com/dibs-dispatch/dibs/shared/fn"
	"github.com/dibs-dispatch/dibs/shared/guest"
	"github.com/dibs-dispatch/dibs/shared/metrics"
	"github.com/dibs-dispatch/dibs/shared/phone"
	"github.com/dibs-dispatch/dibs/shared/query"
	"github.com/dibs-dispatch/dibs/shared/queue"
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
	MemoryMB: 256, Timeout: timeout, Role: db.App, Needs: []fn.Need{fn.TextSender, fn.TextCountries, fn.RetryQueue(query.ChannelText)},
	Handlers: handlers, EveryMinute: true, Channel: query.ChannelText, GuestsOnly: true,
	// An edit is not texted, but may correct the number, which is.
	Events: append(slices.Clip(events.ToldOf[query.ChannelText]), query.EventTypeUpdated),
}

func handlers(env *fn.Env) fn.Handlers {
	texts := &delivery.Channel{
		Name: query.ChannelText, DB: env.DB, Retries: queue.New(env, fn.RetryQueue(query.ChannelText)),
		Sender: sender{env.DB, newProvider(env.AWS, env.Settings[fn.TextSender]), strings.Split(env.Settings[fn.TextCountries], ",")},
		// They go one at a time, so that a function that dies leaves only one in doubt.
		BatchSize: 1, Lease: timeout, MaxUnknowns: 1, GiveUpAfter: usefulFor,
		GaveUp: func(query.DeliveryState) { metrics.TextsNotSent.Put(1) },
	}
	return fn.OnAnyWake(func(ctx context.Context) error { return texts.Drain(ctx, new(db.Batch), time.Now().Add(drainTime)) })
}

// sender is the text channel's delivery.Sender.
type sender struct {
	db        *db.Conn
	provider  provider
	countries []string
}

func (s sender) Send(ctx context.Context, deliveries []query.Delivery) (outcomes []delivery.Outcome) {
	for _, d := range deliveries {
		outcome, err := s.send(ctx, d)
		if err != nil {
			slog.ErrorContext(ctx, "cannot build a text", "delivery_id", d.ID, "error", err)
			if outcome = delivery.Error; errors.Is(err, db.ErrUnavailable) {
				outcome = delivery.Unavailable
			}
		}
		outcomes = append(outcomes, outcome)
	}
	return outcomes
}

func (s sender) send(ctx context.Context, d query.Delivery) (delivery.Outcome, error) {
	row, err := db.Run(ctx, s.db, db.Q.TextToSend, query.TextToSendParams{DeliveryID: d.ID, SOSID: *d.SOSID})
	if err != nil {
		return delivery.Outcome{}, err
	}
	view, err := guest.ViewOf(row.SOSDetail, row.TradeLabels, row.Now)
	if err != nil {
		return delivery.Outcome{}, err
	}
	number, phrase := row.SOSDetail.Customer.Phone, phraseFor(view, row.SOSDetail.EndReason)
	switch {
	case number == "":
		return delivery.NobodyToTell, nil
	case s.provider.from == "":
		return delivery.TextsOff, nil
	case row.Superseded || phrase == "":
		return delivery.Superseded, nil
	case !slices.Contains(s.countries, "*") && !slices.Contains(s.countries, phone.Region(number)):
		return delivery.CountryNotListed, nil
	case row.Now.Sub(d.CreatedAt) > usefulFor && !d.Retried:
		return delivery.TooLate, nil
	}
	return s.provider.send(ctx, number, view.Say(phrase)), nil
}

// phraseFor returns "" once the job is completed, when there is nothing left to say.
func phraseFor(v guest.View, endReason *string) string {
	switch {
	case v.Minutes > 0:
		return "text.assigned.eta"
	case v.Status == query.StatusEXPIRED && endReason != nil && *endReason == "abandoned":
		return "text.abandoned"
	}
	return map[query.Status]string{
		query.StatusASSIGNED: "text.assigned", query.StatusARRIVED: "text.arrived", query.StatusPENDING: "text.reopened",
		query.StatusCANCELLED: "text.cancelled", query.StatusEXPIRED: "text.expired",
	}[v.Status]
}
