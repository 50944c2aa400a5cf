package sweep

import (
	"context"
	"fmt"
	"time"

	"github.com/dibs-dispatch/dibs/shared/broadcast"
	"github.com/dibs-dispatch/dibs/shared/db"
)

// ringIdle needs only one turn: if it runs out of time, a timer goes on with it.
func (s *sweep) ringIdle(ctx context.Context) (bool, error) {
	return false, s.stepper.RingIdle(ctx)
}

func (s *sweep) sendReminders(ctx context.Context) (bool, error) {
	due, err := db.Run(ctx, s.DB, db.Q.SOSListDueForReminder, BatchSize)
	if err != nil {
		return false, err
	}
	turnEnds := time.Now().Add(turnTime)
	for _, id := range due {
		if err := s.stepper.Step(ctx, id, broadcast.SetTimerAfterWave); err != nil {
			return false, fmt.Errorf("reminders of SOS %s: %w", id, err)
		}
		if time.Now().After(turnEnds) {
			break
		}
	}
	return len(due) > 0, nil
}
