package events

import (
	"io"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"

	"github.com/dibs-dispatch/dibs/shared/query"
)

// lateBus takes each call after a delay.
type lateBus struct{ delay time.Duration }

func (b *lateBus) Do(r *http.Request) (*http.Response, error) {
	select {
	case <-r.Context().Done():
		return nil, r.Context().Err()
	case <-time.After(b.delay):
		return &http.Response{StatusCode: http.StatusOK, Header: http.Header{}, Body: io.NopCloser(strings.NewReader("{}"))}, nil
	}
}

// The clock is synctest's, so these times are exact.
func TestASlowBusIsWaitedForAndOneThatHangsOnlyNowAndThen(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const ms, never = time.Millisecond, time.Hour
		service := new(lateBus)
		bus := NewBus(aws.Config{Region: "eu-west-1", Credentials: aws.AnonymousCredentials{}, HTTPClient: service}, "dibs")
		for i, step := range []struct{ idle, delay, waits time.Duration }{
			{0, 1500 * ms, 1500 * ms},
			{0, never, 2000 * ms},
			{0, never, 400 * ms},
			{9400 * ms, never, 400 * ms},
			{0, never, 2000 * ms},
			{0, 10 * ms, 10 * ms},
			{0, 1500 * ms, 1500 * ms},
		} {
			time.Sleep(step.idle)
			service.delay = step.delay
			began := time.Now()
			bus.Announce(t.Context(), []query.Event{{Type: query.EventTypeCreated}})
			if got := time.Since(began); got != step.waits {
				t.Errorf("step %d waited %s, want %s", i, got, step.waits)
			}
		}
	})
}
