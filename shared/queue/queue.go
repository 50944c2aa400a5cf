// Package queue wakes a function after a delay, through SQS. It stands apart so that only the functions
// that use a queue link the client.
package queue

import (
	"context"
	"log/slog"
	"time"

	"github.com/aws/aws-sdk-go-v2/service/sqs"

	"github.com/dibs-dispatch/dibs/shared/fn"
)

// MaxDelaySeconds is SQS's limit.
const MaxDelaySeconds = 900

// RingIdle is the body of a timer that has sosbroadcast ring the idle. Any other timer is the id of an SOS.
const RingIdle = "ring-idle"

const sendTimeout = time.Second

// Queue is one queue that a function may send to.
type Queue struct {
	url    string
	client *sqs.Client
}

// New returns the queue that one of the function's needs names.
func New(env *fn.Env, need fn.Need) *Queue {
	return &Queue{env.Settings[need], sqs.NewFromConfig(env.AWS)}
}

// Wake sends a message, once any caller has their answer. It cannot fail: the rows say what is due, and
// the sweep finds it within a minute.
func (q *Queue) Wake(ctx context.Context, body string, delaySeconds int32) {
	fn.AfterAnswer(ctx, func(ctx context.Context) {
		ctx, cancel := context.WithTimeout(ctx, sendTimeout)
		defer cancel()
		_, err := q.client.SendMessage(ctx, &sqs.SendMessageInput{QueueUrl: &q.url, MessageBody: &body, DelaySeconds: delaySeconds})
		if err != nil {
			slog.WarnContext(ctx, "work left for the sweep", "wake_up", body, "error", err)
		}
	})
}

// RingIdleSoon has sosbroadcast ring those who may have just become able to work. It is for the timer queue.
// Their own call does not do that, because it locks an SOS.
func (q *Queue) RingIdleSoon(ctx context.Context) { q.Wake(ctx, RingIdle, 0) }
