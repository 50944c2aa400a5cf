package client

import (
	"context"
	"time"

	"golang.org/x/sync/errgroup"
)

// Each calls do with 0 to n-1, a few at a time, since more would only queue in a local runner. It
// starts no call after an error or the end of ctx.
func Each(ctx context.Context, n int, do func(i int) error) error {
	calls, going := errgroup.WithContext(ctx)
	calls.SetLimit(16)
	for i := range n {
		calls.Go(func() error {
			if err := going.Err(); err != nil {
				return err
			}
			return do(i)
		})
	}
	return calls.Wait()
}

// Sleep reports whether it slept the whole time.
func Sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}
