package sendwake

import (
	"context"
	"log/slog"

	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/delivery"
	"github.com/dibs-dispatch/dibs/shared/phone"
	"github.com/dibs-dispatch/dibs/shared/query"
	"github.com/dibs-dispatch/dibs/shared/telephony"
)

// sender is the wake channel's delivery.Sender.
type sender struct {
	db       *db.Conn
	provider telephony.Provider
}

func (s sender) Send(ctx context.Context, deliveries []query.Delivery) (outcomes []delivery.Outcome) {
	for _, d := range deliveries {
		outcomes = append(outcomes, s.wake(ctx, d))
	}
	return outcomes
}

// wake calls, and texts only if the provider certainly placed no call. A text may wake nobody, so after a fault of our own the call is tried again.
func (s sender) wake(ctx context.Context, d query.Delivery) delivery.Outcome {
	if !s.provider.CanCall() {
		return s.ifStillNeeded(ctx, d, s.text)
	}
	refused := false
	called := s.ifStillNeeded(ctx, d, func(ctx context.Context, m message) delivery.Outcome {
		outcome := s.call(ctx, m)
		refused = outcome.Result == delivery.Later || outcome.Result == delivery.Never
		return outcome
	})
	if !refused || !s.provider.CanText() {
		return called
	}
	switch texted := s.ifStillNeeded(ctx, d, s.text); texted.Result {
	case delivery.Sent:
		return delivery.Outcome{Result: delivery.Sent, Reason: called.Reason} // so the desk sees that it was no call, and why
	case delivery.Never:
		return called // which may yet be worth another try
	default:
		return texted
	}
}

// ifStillNeeded reads afresh whether to wake the person, since a claim or an answer may have come at any moment.
func (s sender) ifStillNeeded(ctx context.Context, d query.Delivery, send func(context.Context, message) delivery.Outcome) delivery.Outcome {
	row, err := db.Run(ctx, s.db, db.Q.WakeUpToSend, d.ID)
	switch {
	case err != nil:
		return failed(ctx, d, err)
	case !row.Needed:
		return delivery.Superseded
	case row.Phone == "":
		return delivery.NobodyToTell
	case !s.provider.CanCall() && !s.provider.CanText():
		return delivery.NoSender
	case !s.provider.Reaches(row.Phone):
		return delivery.CountryNotListed
	case row.Now.Sub(d.CreatedAt) > usefulFor && !d.Retried:
		return delivery.TooLate
	}
	m, err := messageFor(d.Kind, row)
	if err != nil {
		return failed(ctx, d, err)
	}
	if _, err := db.Run(ctx, s.db, db.Q.WakeUpRecord, d.Recipients[0]); err != nil {
		return failed(ctx, d, err)
	}
	return send(ctx, m)
}

func failed(ctx context.Context, d query.Delivery, err error) delivery.Outcome {
	slog.ErrorContext(ctx, "cannot prepare a wake-up", "delivery_id", d.ID, "error", err)
	return delivery.NotPrepared(err)
}

// call says the words twice, since someone who has just woken misses the start.
func (s sender) call(ctx context.Context, m message) delivery.Outcome {
	return s.provider.Call(ctx, m.number, m.words+" "+m.words, m.voice)
}

func (s sender) text(ctx context.Context, m message) delivery.Outcome {
	if phone.IsLandline(m.number) {
		return delivery.Landline
	}
	outcome, _ := s.provider.Text(ctx, m.number, telephony.Cheapest(m.words))
	return outcome
}
