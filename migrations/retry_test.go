package migrations

import (
	"context"
	"errors"
	"os"
	"testing"
	"time"
)

// overdue is a context whose deadline has passed, though it may not have noticed yet.
type overdue struct{ context.Context }

func (overdue) Deadline() (time.Time, bool) { return time.Unix(0, 0), true }

func TestASocketThatSeesTheDeadlineFirstDoesNotHideTheLock(t *testing.T) {
	t.Parallel()
	ctx, notice := context.WithCancel(t.Context())
	defer notice()
	tries := 0
	err := retryWhileBlocked(overdue{ctx}, func() error {
		if tries++; tries == 1 {
			return errAnotherMigrator
		}
		time.AfterFunc(100*time.Millisecond, notice)
		return os.ErrDeadlineExceeded
	})
	if !errors.Is(err, errAnotherMigrator) {
		t.Errorf("got %v, which does not name the other migrator", err)
	}
}
