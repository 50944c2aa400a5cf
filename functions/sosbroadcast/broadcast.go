// Package sosbroadcast takes an SOS through time: its waves of offers, and its deadlines. The row says
// what is due; an event or a timer only says when to look.
package sosbroadcast

import (
	"context"
	"encoding/json"
	"log/slog"
	"time"

	lambdaevents "github.com/aws/aws-lambda-go/events"
	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/events"
	"github.com/dibs-dispatch/dibs/shared/fn"
	"github.com/dibs-dispatch/dibs/shared/query"
)

// Function is the catalog's entry.
var Function = &fn.Function{
	Name: "sosbroadcast", Summary: "Offers an SOS in widening waves, rings the idle, and keeps deadlines",
	MemoryMB: 512, Timeout: 8 * time.Second, Role: db.App, Needs: []fn.Need{fn.Bus, fn.TimerQueue, fn.RetryQueue(query.ChannelPush)},
	Handler: handler, Timers: true,
	// Those that move an SOS's due time, or leave someone idle. An expiry is mostly a step's own work, and that step rings them.
	Events: []query.EventType{
		query.EventTypeCreated, query.EventTypeDeclined, query.EventTypeAssigned, query.EventTypeWithdrawn,
		query.EventTypeReleased, query.EventTypeArrived, query.EventTypeOverdue, query.EventTypeCompleted, query.EventTypeCancelled,
		query.EventTypeUpdated,
	},
}

func handler(env *fn.Env) fn.Handler {
	stepper := NewStepper(env)
	return func(ctx context.Context, payload json.RawMessage) (any, error) {
		var wake struct {
			events.Envelope
			lambdaevents.SQSEvent
		}
		if err := json.Unmarshal(payload, &wake); err != nil {
			return nil, err
		}
		if wake.Source == events.Source {
			return nil, stepper.Step(ctx, wake.Detail.SOSID, AlwaysSetTimer)
		}
		var answer lambdaevents.SQSEventResponse
		for _, timer := range wake.Records {
			id, err := uuid.Parse(timer.Body)
			if err == nil {
				err = stepper.Step(ctx, id, SetTimerAfterWave)
			}
			if err != nil {
				slog.ErrorContext(ctx, "timer failed", "message_id", timer.MessageId, "error", err)
				answer.BatchItemFailures = append(answer.BatchItemFailures, lambdaevents.SQSBatchItemFailure{ItemIdentifier: timer.MessageId})
			}
		}
		return answer, nil
	}
}
