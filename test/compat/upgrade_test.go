package compat

import (
	"fmt"
	"runtime"
	"strings"
	"sync"
	"testing"

	. "github.com/dibs-dispatch/dibs/test/harness"
)

// One database goes from the release before to today's code, back, and forward again. Each version
// finishes what the one before it left, and leaves work for the next.
func TestAnUpgradeARollbackAndAnotherUpgrade(t *testing.T) {
	t.Parallel()
	s := newService(t, releasedCode, releasedSchema)
	left := s.leaveWork()

	s.deploy("the upgrade", todaysCode)
	s.finish(left)
	left = s.leaveWork()

	s.deploy("the rollback", releasedCode)
	s.finish(left)
	s.acceptRace()
	s.lastAdminRace()
	left = s.leaveWork()

	s.deploy("the second upgrade", todaysCode)
	s.finish(left)
	s.checkEveryEventReachedTheBus()
}

func TestTheStoriesFailIfAColumnOfTheReleaseIsDropped(t *testing.T) {
	t.Parallel()
	s := newService(t, releasedCode)
	s.Exec("ALTER TABLE sos DROP COLUMN idempotency_key CASCADE")

	expected := &expectedFailure{TB: t}
	s.T = expected
	var story sync.WaitGroup
	story.Go(s.wholeSOS)
	story.Wait()
	s.T = t
	s.Kill() // a process's output is whole only once it has ended
	Equal(s.World, "the story failed with a 500", strings.Contains(expected.message, "500 {"), true)
	Equal(s.World, "the log names the column", strings.Contains(s.Log(), "idempotency_key"), true)
}

// expectedFailure ends a goroutine where a test would have ended.
type expectedFailure struct {
	testing.TB
	message string
}

func (e *expectedFailure) Fatal(args ...any) {
	e.message = fmt.Sprint(args...)
	runtime.Goexit()
}

func (e *expectedFailure) Fatalf(format string, args ...any) { e.Fatal(fmt.Sprintf(format, args...)) }
