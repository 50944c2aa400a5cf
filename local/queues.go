package local

import (
	"time"

	lambdaevents "github.com/aws/aws-lambda-go/events"

	"github.com/dibs-dispatch/dibs/local/client"
	"github.com/dibs-dispatch/dibs/shared/fn"
)

// enqueue is the timer queue and the retry queues. Each hands its messages to the function that reads it.
// A message counts as work under way only once its delay is over, so that Drain waits for no deadline.
func (r *Runner) enqueue(fault Fault, queueURL, id, body string, delay time.Duration) {
	if delay > 0 {
		r.background.Go(func() {
			if client.Sleep(r.life, delay) {
				r.enqueue(fault, queueURL, id, body, 0)
			}
		})
		return
	}
	batch := lambdaevents.SQSEvent{Records: []lambdaevents.SQSMessage{{MessageId: id, Body: body, EventSource: "aws:sqs"}}}
	for _, f := range r.config.Catalog {
		switch {
		case f.Timers && queueURL == r.setting(fn.TimerQueue):
			r.deliver(fault, r.toFunction(f), "timer", batch)
		case f.Channel != "" && queueURL == r.setting(fn.RetryQueue(f.Channel)):
			r.deliver(fault, r.toFunction(f), "retry", batch)
		}
	}
}
