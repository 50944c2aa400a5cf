// Package demo tells the story of dibs over real HTTP, and checks each promise as it goes.
package demo

import (
	"context"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/dibs-dispatch/dibs/local"
	"github.com/dibs-dispatch/dibs/local/client"
)

// Admin is the subject that the runner must have made its only admin.
const Admin = "alba"

// Run tells the story on a new runner, whose router is from StartRouter. Its error is the first promise that broke.
func Run(ctx context.Context, runner *local.Runner, out io.Writer) error {
	s := &story{runner: runner, out: out}
	s.ctx, s.fail = context.WithCancelCause(ctx)
	defer s.fail(nil)
	s.admin = s.signUp("Alba")
	for _, chapter := range []func(){s.oneWins, s.winnerWithdraws, s.deskTakesCall, s.soonestGoes, s.promiseIsRescued, s.nobodyComes, s.oneAdminRemains} {
		if s.ctx.Err() == nil {
			chapter()
		}
	}
	s.say("\nEvery promise held.")
	return context.Cause(s.ctx)
}

// story stops at its first failure: from then on calls fail at once, and nothing more is printed.
type story struct {
	ctx    context.Context
	fail   context.CancelCauseFunc
	runner *local.Runner
	out    io.Writer

	admin, dispatcher, customer, holder client.Person
	plumbers                            []client.Person
	sosPath                             string
}

func (s *story) say(format string, args ...any) {
	if s.ctx.Err() == nil {
		_, err := fmt.Fprintf(s.out, format+"\n", args...)
		s.must(err)
	}
}

func (s *story) must(err error) {
	if err != nil {
		s.fail(err)
	}
}

func (s *story) promise(held bool, what string) {
	if !held {
		s.fail(fmt.Errorf("promise broken: %s", what))
	}
}

func (s *story) signUp(name string) client.Person {
	person, err := client.SignUp(s.ctx, s.runner.URL, strings.ToLower(name), name)
	s.must(err)
	return person
}

func get[T any](s *story, who client.Person, call string, body any) T {
	result, err := client.Get[T](s.ctx, who.Client, call, body)
	s.must(err)
	return result
}

func (s *story) try(who client.Person, call string, body any) string {
	answer, err := who.Do(s.ctx, call, body)
	s.must(err)
	return answer.Outcome()
}

// together makes n calls in the same instant, and returns their outcomes.
func together(n int, call func(i int) string) []string {
	outcomes, start := make([]string, n), make(chan struct{})
	var calls sync.WaitGroup
	for i := range n {
		calls.Go(func() {
			<-start
			outcomes[i] = call(i)
		})
	}
	close(start)
	calls.Wait()
	return outcomes
}

func count(outcomes []string) map[string]int {
	counts := map[string]int{}
	for _, outcome := range outcomes {
		counts[outcome]++
	}
	return counts
}

func tally(outcomes []string) string {
	counts := count(outcomes)
	var parts []string
	for _, outcome := range slices.Sorted(maps.Keys(counts)) {
		parts = append(parts, fmt.Sprintf("%d × %s", counts[outcome], outcome))
	}
	return strings.Join(parts, ", ")
}

// awaitPush shows the latest push on a person's phone, once it is of this type.
func (s *story) awaitPush(who client.Person, kind string) {
	for deadline := time.Now().Add(30 * time.Second); s.ctx.Err() == nil; time.Sleep(10 * time.Millisecond) {
		for _, push := range slices.Backward(s.runner.Expo.Accepted()) {
			if push.To == who.PushToken() && push.Data["type"] == kind {
				s.say("   %s's phone: “%s. %s”", who.Name, push.Title, push.Body)
				return
			} else if push.To == who.PushToken() {
				break
			}
		}
		s.promise(time.Now().Before(deadline), who.Name+" gets the push "+kind)
	}
}
