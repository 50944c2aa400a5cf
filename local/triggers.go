package local

import (
	"context"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	lambdaevents "github.com/aws/aws-lambda-go/events"
	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/local/client"
	"github.com/dibs-dispatch/dibs/shared/events"
	"github.com/dibs-dispatch/dibs/shared/fn"
	"github.com/dibs-dispatch/dibs/shared/query"
)

// Lambda retries after one minute and then two. A developer would not wait so long.
var retryPauses = []time.Duration{time.Second, 2 * time.Second}

func envelope(source, detailType string, detail object) object {
	return object{
		"version": "0", "id": uuid.NewString(), "source": source, "detail-type": detailType, "detail": detail,
		"account": accountID, "region": region, "resources": []string{}, "time": time.Now().UTC().Format(time.RFC3339),
	}
}

// publish hands an event to the target of each rule that matches it, and returns the event's id.
func (r *Runner) publish(fault Fault, source, detailType string, detail object) any {
	event := envelope(source, detailType, detail)
	wanted := func(t query.EventType) bool { return source == events.Source && events.DetailType(t) == detailType }
	for _, f := range r.config.Catalog {
		if slices.ContainsFunc(f.Events, wanted) && (!f.GuestsOnly || detail["guest"] == true) {
			r.deliver(fault, r.toFunction(f), detailType, event)
		}
	}
	if r.config.EventsTo != "" {
		r.deliver(fault, target{forwardTarget, r.forward}, detailType, event)
	}
	return event["id"]
}

// copies returns how late each copy of a message is.
func copies(fault Fault) []time.Duration {
	switch fault {
	case Drop:
		return nil
	case Duplicate:
		return []time.Duration{0, 0}
	case Reorder:
		return []time.Duration{rand.N(time.Second)}
	default:
		return []time.Duration{0}
	}
}

// target is a function or the user's URL, under its name in the log.
type target struct {
	name string
	take func(ctx context.Context, body []byte) error
}

func (r *Runner) toFunction(f *fn.Function) target {
	return target{f.Name, func(ctx context.Context, body []byte) error {
		answer, err := r.pools[f.Name].Invoke(ctx, body)
		var batch lambdaevents.SQSEventResponse
		if err == nil && json.Unmarshal(answer, &batch) == nil && len(batch.BatchItemFailures) > 0 {
			return errors.New("the function gave the message back")
		}
		return err
	}}
}

// deliver tries each copy of a message in the background, and again after each of retryPauses while it fails.
func (r *Runner) deliver(fault Fault, to target, what string, payload any) {
	for _, lateBy := range copies(fault) {
		r.deliveries.Add(1)
		r.background.Go(func() {
			defer r.deliveries.Add(-1)
			for _, pause := range append([]time.Duration{lateBy}, retryPauses...) {
				if !client.Sleep(r.life, pause) || r.try(r.life, to, what, payload) == nil {
					return
				}
			}
			r.log.Printf("%-12s dead letter: %s", to.name, what)
		})
	}
}

func (r *Runner) try(ctx context.Context, to target, what string, payload any) error {
	start := time.Now()
	body, err := json.Marshal(payload)
	if err == nil {
		err = to.take(ctx, body)
	}
	switch {
	case err != nil && ctx.Err() == nil:
		r.log.Printf("%-12s %s failed: %v", to.name, what, err)
	case err == nil && what != tick:
		r.log.Printf("%-12s %s (%d ms)", to.name, what, time.Since(start).Milliseconds())
	}
	return err
}

const tick = "Scheduled Event"

// Sweep fires the minute schedule once, and waits for the functions on it.
func (r *Runner) Sweep(ctx context.Context) error {
	var failed error
	for _, f := range r.config.Catalog {
		if f.EveryMinute {
			failed = errors.Join(failed, r.try(ctx, r.toFunction(f), tick, envelope("aws.events", tick, object{})))
		}
	}
	return failed
}

// schedule sweeps at each tick, and once at the start because a restart loses all timers.
func (r *Runner) schedule() {
	ticks := time.Tick(r.config.SweepEvery)
	for {
		r.background.Go(func() { _ = r.Sweep(r.life) }) // try logs it, and the next sweep does what this one left
		select {
		case <-ticks:
		case <-r.life.Done():
			return
		}
	}
}

// Drain waits until no event or message is on its way or being handled. One whose delay is not over does not count.
func (r *Runner) Drain(ctx context.Context) error {
	for r.Finish(); r.deliveries.Load() > 0; {
		if !client.Sleep(ctx, 2*time.Millisecond) {
			return ctx.Err()
		}
	}
	return nil
}
