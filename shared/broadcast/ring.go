package broadcast

import (
	"context"
	"fmt"
	"time"

	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/delivery"
	"github.com/dibs-dispatch/dibs/shared/query"
	"github.com/dibs-dispatch/dibs/shared/queue"
)

// No more checks are started after this, so that a backlog of them holds up no wave for long.
const ringTime = time.Second

// RingIdle rings people for the first SOS in their line, if they have nothing ringing that is as
// urgent. The rows of ring_checks say who they are.
func (s *Stepper) RingIdle(ctx context.Context) error { return s.ringIdleAfter(ctx, new(db.Batch)) }

// ringIdleAfter is RingIdle, with whatever is queued on first sent in its first round trip.
func (s *Stepper) ringIdleAfter(ctx context.Context, first *db.Batch) error {
	for b, stopAt := first, time.Now().Add(ringTime); time.Now().Before(stopAt); b = new(db.Batch) {
		more, err := s.ringOne(ctx, b)
		if err != nil {
			return fmt.Errorf("ring the idle: %w", err)
		}
		if !more {
			return nil
		}
	}
	s.timers.RingIdleSoon(ctx)
	return nil
}

func (s *Stepper) ringOne(ctx context.Context, b *db.Batch) (more bool, err error) {
	waveID := uuid.New()
	done := db.Queue(b, db.Q.RingChecksDo, waveID)
	if err := s.env.DB.Send(ctx, b); err != nil {
		return false, err
	}
	if done.Postponed {
		s.timers.Wake(ctx, queue.RingIdle, 1)
	}
	if done.RemindSeconds > 0 {
		s.SetTimer(ctx, done.RungSOS, done.RemindSeconds)
	}
	if done.RungSOS == "" {
		return done.More, nil
	}
	return done.More, s.announceRing(ctx, uuid.MustParse(done.RungSOS), waveID)
}

// announceRing publishes the wave that a ring has made, if any.
func (s *Stepper) announceRing(ctx context.Context, sosID, waveID uuid.UUID) error {
	var b db.Batch
	wave := db.Queue(&b, db.Q.EventListByID, []string{waveID.String()})
	after := db.Queue(&b, db.Q.SOSNextStep, query.SOSNextStepParams{ID: sosID})
	err := s.env.Commit(ctx, &b, wave)
	measureFirstOffer(*wave, after.EverOffered, after.CreatedAt)
	if len(*wave) == 0 { // they had the offer already, so no event will wake notify
		delivery.Wake(ctx, s.retries[query.ChannelPush], 0)
	}
	return err
}
