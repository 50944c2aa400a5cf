package fn

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"

	lambdaevents "github.com/aws/aws-lambda-go/events"

	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/events"
)

// ErrNoHandler is a function's answer to a payload that none of its handlers takes.
var ErrNoHandler = errors.New("this function takes no such invocation")

// Handler answers one invocation, whoever made it.
type Handler func(ctx context.Context, payload json.RawMessage) (any, error)

// Handlers has a function's answer to each thing that wakes it, other than an HTTP call.
type Handlers struct {
	// Event hears one event on the bus.
	Event func(context.Context, events.Event) error
	// TextReport hears what has become of a text.
	TextReport func(context.Context, events.TextReport) error
	// Timer gets the body of one message on the timer queue. If it fails, that message alone comes again.
	Timer func(ctx context.Context, body string) error
	// Retry is called once for any number of messages on the channel's retry queue, since they name no delivery.
	Retry func(context.Context) error
	// Minute is called by the schedule, and by an operator who invokes a function that has no Direct.
	Minute func(context.Context) error
	// Direct answers an operator or a deploy, whom only IAM guards.
	Direct Handler
}

// invocation has the fields of every payload that AWS sends, so that a payload is decoded once.
type invocation struct {
	lambdaevents.APIGatewayV2HTTPRequest
	lambdaevents.SQSEvent
	events.Envelope
}

// with returns the Handler that hands each invocation to the router or to one of h.
func (h Handlers) with(router *api.Router) Handler {
	return func(ctx context.Context, payload json.RawMessage) (any, error) {
		var in invocation
		if err := json.Unmarshal(payload, &in); err != nil {
			return nil, fmt.Errorf("read the invocation: %w", err)
		}
		switch {
		case in.RouteKey != "": // the gateway always sets it, so no HTTP caller gets further
			return router.Serve(ctx, &in.APIGatewayV2HTTPRequest), nil
		case in.Source == events.Source && h.Event != nil:
			return nil, h.Event(ctx, in.Detail.Event)
		case in.Source == events.TextReportSource && h.TextReport != nil:
			return nil, h.TextReport(ctx, in.Detail.TextReport)
		case len(in.Records) > 0 && h.Timer != nil:
			return h.takeTimers(ctx, in.Records), nil
		case len(in.Records) > 0 && h.Retry != nil:
			return nil, h.Retry(ctx)
		case h.Direct != nil:
			return h.Direct(ctx, payload)
		case h.Minute != nil:
			return nil, h.Minute(ctx)
		}
		return nil, ErrNoHandler
	}
}

func (h Handlers) takeTimers(ctx context.Context, timers []lambdaevents.SQSMessage) (answer lambdaevents.SQSEventResponse) {
	for _, timer := range timers {
		if err := h.Timer(ctx, timer.Body); err != nil {
			slog.ErrorContext(ctx, "timer failed", "message_id", timer.MessageId, "error", err)
			answer.BatchItemFailures = append(answer.BatchItemFailures, lambdaevents.SQSBatchItemFailure{ItemIdentifier: timer.MessageId})
		}
	}
	return answer
}

// OnAnyWake is the Handlers of a channel's function that does the same whatever wakes it.
func OnAnyWake(work func(context.Context) error) Handlers {
	return Handlers{Event: func(ctx context.Context, _ events.Event) error { return work(ctx) }, Retry: work, Minute: work}
}
