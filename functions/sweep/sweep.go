// Package sweep finishes from the rows whatever events and timers have left undone.
package sweep

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"time"

	"github.com/dibs-dispatch/dibs/functions/sosbroadcast"
	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/events"
	"github.com/dibs-dispatch/dibs/shared/fn"
	"github.com/dibs-dispatch/dibs/shared/metrics"
	"github.com/dibs-dispatch/dibs/shared/query"
)

// Function is the catalog's entry.
var Function = &fn.Function{
	Name: "sweep", Summary: "Does what is due and publishes what is untold, whatever was lost",
	MemoryMB: 512, Timeout: time.Minute, Role: db.App, Needs: []fn.Need{fn.Bus, fn.TimerQueue},
	Handler: handler, EveryMinute: true,
}

// BatchSize is the most rows that one of the sweep's transactions locks.
const BatchSize = 100

const (
	// No round of turns starts after workTime, which leaves the last one time to finish.
	workTime = 45 * time.Second
	turnTime = 3 * time.Second
)

type sweep struct {
	*fn.Env
	stepper  *sosbroadcast.Stepper
	stopAt   time.Time
	began    time.Time // by the database's clock
	lastWave query.SOSListDueForWaveRow
	failed   error
}

// A chore does one batch, and returns how many rows that was.
type chore func(context.Context) (int, error)

func handler(env *fn.Env) fn.Handler {
	stepper := sosbroadcast.NewStepper(env)
	return func(ctx context.Context, _ json.RawMessage) (any, error) {
		return nil, (&sweep{Env: env, stepper: stepper, stopAt: time.Now().Add(workTime)}).run(ctx)
	}
}

func (s *sweep) run(ctx context.Context) error {
	backlog, err := db.Run(ctx, s.DB, db.Q.Backlog, events.MaxFailures)
	if err != nil {
		return err
	}
	s.began = backlog.At
	metrics.UndoneWorkAge.Put(backlog.OldestSeconds)
	metrics.ParkedEvents.Put(float64(backlog.Parked))

	// The chores take turns, so that a backlog or a failure in one starves no other.
	chores := []chore{s.sendWaves, s.endDue, s.markOverdue, s.publishUndone, s.forgetOld}
	for len(chores) > 0 && time.Now().Before(s.stopAt) {
		chores = slices.DeleteFunc(chores, func(next chore) bool {
			rows, err := next(ctx)
			s.failed = errors.Join(s.failed, err)
			return err != nil || rows < BatchSize
		})
	}
	if s.failed == nil {
		metrics.Sweeps.Put(1)
	}
	return s.failed
}

func (s *sweep) sendWaves(ctx context.Context) (int, error) {
	due, err := db.Run(ctx, s.DB, db.Q.SOSListDueForWave, query.SOSListDueForWaveParams{
		AfterAt: s.lastWave.DueAt, AfterID: s.lastWave.ID, MaxRows: BatchSize,
	})
	if err != nil {
		return 0, err
	}
	// Each wave may wait on a bus and a queue that do not answer, so a turn is bounded in time too.
	turnEnds := time.Now().Add(turnTime)
	for _, s.lastWave = range due {
		if err := s.stepper.Step(ctx, s.lastWave.ID, sosbroadcast.SetTimerAfterWave); err != nil {
			s.failed = errors.Join(s.failed, fmt.Errorf("wave of SOS %s: %w", s.lastWave.ID, err))
		}
		if time.Now().After(turnEnds) {
			return BatchSize, nil
		}
	}
	return len(due), nil
}

func (s *sweep) endDue(ctx context.Context) (int, error) {
	return publish(ctx, s.Env, db.Q.SOSEndDue, query.SOSEndDueParams{MaxRows: BatchSize})
}

func (s *sweep) markOverdue(ctx context.Context) (int, error) {
	return publish(ctx, s.Env, db.Q.SOSMarkOverdue, query.SOSMarkOverdueParams{MaxRows: BatchSize})
}

// publishUndone takes only what was due when the sweep began, so one sweep publishes an event once.
func (s *sweep) publishUndone(ctx context.Context) (int, error) {
	return publish(ctx, s.Env, db.Q.EventClaimUndone, query.EventClaimUndoneParams{
		DueBy: s.began, MaxFailures: events.MaxFailures, MaxRows: BatchSize,
	})
}

func (s *sweep) forgetOld(ctx context.Context) (int, error) {
	rows, err := db.Run(ctx, s.DB, db.Q.SOSForgetOld, BatchSize)
	return int(rows), err
}

// publish runs a query and publishes its events. A bus that is down is no failure: they stay undone.
func publish[P any](ctx context.Context, env *fn.Env, q func(db.Q, context.Context, P) ([]query.Event, error), params P) (int, error) {
	rows, err := db.Run(ctx, env.DB, q, params)
	if err != nil {
		return 0, err
	}
	ctx, cancel := context.WithTimeout(ctx, turnTime)
	defer cancel()
	if err := env.Bus.Publish(ctx, rows); err != nil {
		slog.WarnContext(ctx, "events left for the next sweep", "error", err)
	}
	return len(rows), nil
}
