package sosbroadcast

import (
	"context"
	"log/slog"
	"slices"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/sqs"
	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/fn"
	"github.com/dibs-dispatch/dibs/shared/query"
)

const (
	// SQS's limit. A later deadline is left to the sweep, which keeps it to the minute.
	maxDelaySeconds = 900
	timerTimeout    = time.Second
)

// TimerRule says when a step sets the timer for the next.
type TimerRule bool

const (
	// AlwaysSetTimer is for an event, which has moved the due time.
	AlwaysSetTimer TimerRule = true
	// SetTimerAfterWave is for a timer or a sweep. A copy that finds nothing to do sets no timer, so
	// doubled timers die out.
	SetTimerAfterWave TimerRule = false
)

// Stepper does what is due for an SOS. The function that has one needs fn.Bus and fn.TimerQueue.
type Stepper struct {
	env   *fn.Env
	queue *sqs.Client
}

// NewStepper returns a stepper that never retries a timer: the sweep stands behind it.
func NewStepper(env *fn.Env) *Stepper {
	return &Stepper{env, sqs.NewFromConfig(env.AWS, func(o *sqs.Options) { o.Retryer = aws.NopRetryer{} })}
}

// Step ends the SOS, marks it overdue or sends its next wave, if one of those is due.
func (s *Stepper) Step(ctx context.Context, id uuid.UUID, rule TimerRule) error {
	var b db.Batch
	db.Queue(&b, db.Q.SOSLock, id)
	ended := db.Queue(&b, db.Q.SOSEndDue, query.SOSEndDueParams{ID: &id, MaxRows: 1})
	overdue := db.Queue(&b, db.Q.SOSMarkOverdue, query.SOSMarkOverdueParams{ID: &id, MaxRows: 1})
	wave := db.Queue(&b, db.Q.SOSWave, id)
	next := db.Queue(&b, db.Q.SOSDueIn, id)
	if err := s.env.DB.Send(ctx, &b); err != nil {
		return err
	}
	s.env.Bus.Announce(ctx, slices.Concat(*ended, *overdue, *wave))
	if next.Open && next.Seconds <= maxDelaySeconds && (rule == AlwaysSetTimer || len(*wave) > 0) {
		s.setTimer(ctx, id, next.Seconds)
	}
	return nil
}

func (s *Stepper) setTimer(ctx context.Context, id uuid.UUID, seconds int32) {
	ctx, cancel := context.WithTimeout(ctx, timerTimeout)
	defer cancel()
	_, err := s.queue.SendMessage(ctx, &sqs.SendMessageInput{
		QueueUrl: new(s.env.Settings[fn.TimerQueue]), MessageBody: new(id.String()), DelaySeconds: seconds,
	})
	if err != nil {
		slog.WarnContext(ctx, "next step left for the sweep", "sos_id", id, "error", err)
	}
}
