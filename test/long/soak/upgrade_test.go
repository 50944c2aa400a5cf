package soak

import (
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/dibs-dispatch/dibs/local"
	"github.com/dibs-dispatch/dibs/local/expo"
	"github.com/dibs-dispatch/dibs/test/compat/released"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

// An upgrade's history has this many rounds before the migrator, beside it, on both releases, and after them.
const roundsBefore, roundsMigrating, roundsOnBoth, roundsAfter = 2, 4, 2, 4

// newReleasedStage has the functions of the release before, on the schema that its own migrator makes. A
// schema never goes back, so the stage is good for one history.
func newReleasedStage(t *testing.T) *stage {
	s := &stage{World: New(t, func(w *World) {
		release, err := released.Before()
		w.Must(err)
		w.Config.Functions, w.Config.Catalog = release.Functions, release.Catalog
		// The runner would make the first admin with today's SQL.
		w.Template, w.Config.Admin, w.Config.Instances, w.Config.Output = "template0", "", clientsPerRound, nil
	})}
	_, err := s.Pool("adminroles").Invoke(t.Context(), []byte(`{"grant_admin": "admin"}`))
	s.Must(err)
	s.enrol()
	s.oldCast = s.cast
	return s
}

// playUpgrade follows a deploy: the migrator runs while the release serves, then both releases serve, and
// then the old one is killed in mid-call.
func (s *stage) playUpgrade(r *recording) {
	s.playAlone(r, r.beginOnRelease())
	s.Settle()
	for range roundsBefore - 1 {
		s.round(r, false, calmly)
	}
	// The release is left with events that it has yet to deliver.
	s.SetFaults(local.Faults{Events: local.Drop})
	s.round(r, false, calmly)
	s.SetFaults(local.Faults{})

	old := s.Runner
	r.sweepers = []*local.Runner{old}
	today := s.migrateUnderCalls(r)
	s.CheckInvariants()
	if open := r.seen().sos[spared]; open.status != pending || open.offered == 0 {
		s.T.Errorf("no search was under way all through the migration: %+v", open)
	}
	s.switchTo(today)

	r.oldShare, r.sweepers = 50, []*local.Runner{old, today}
	for range roundsOnBoth - 1 {
		s.round(r, false, calmly)
	}
	r.struck, r.sweepers = true, nil
	s.round(r, false, func(play func() func()) {
		defer play()()
		old.Close()
	})
	r.oldShare = 0
	for range roundsAfter {
		s.round(r, r.oneIn(2), calmly)
	}
}

// calmly conducts a round that nothing strikes.
func calmly(play func() func()) { play()() }

// playAlone records one call, and a look after it.
func (s *stage) playAlone(r *recording, o op) {
	r.history = append(r.history, s.do(o, r.known), s.look(r.known))
}

// migrateUnderCalls starts today's runner, which migrates before it serves. Meanwhile rounds go to the
// release, spread over the new migrations, each as one that the seed picks begins.
func (s *stage) migrateUnderCalls(r *recording) (today *local.Runner) {
	applied := func() int { return Value[int](s.World, "SELECT max(version_id) FROM goose_db_version") }
	files, err := filepath.Glob("../../../migrations/0*.sql")
	s.Must(err)
	ofRelease := applied()
	added := len(files) - ofRelease

	config := s.Config
	config.Listener, config.Functions, config.Catalog = nil, Functions, nil
	var deploy sync.WaitGroup
	var endedAt atomic.Int64
	defer deploy.Wait()
	deploy.Go(func() {
		defer func() { endedAt.Store(now()) }()
		if today, err = local.Start(s.T.Context(), config); err == nil {
			s.T.Cleanup(today.Close)
		}
	})

	since := len(r.history)
	for round := range roundsMigrating {
		mark := ofRelease + int((float64(round)+r.Float64())*float64(added)/roundsMigrating)
		s.Eventually("the next migration", func() bool { return endedAt.Load() > 0 || applied() >= mark })
		s.round(r, false, calmly)
	}
	deploy.Wait()
	s.Must(err)
	for i := since; i < len(r.history); i++ {
		r.history[i].migrating = r.history[i].from < endedAt.Load()
	}
	return today
}

// switchTo makes another runner the stage's own. It has its own address, and its own issuer of tokens.
func (s *stage) switchTo(today *local.Runner) {
	s.old, s.Runner, s.Config.Functions, s.Config.Catalog = s.Runner, today, Functions, nil
	for w := ann; w <= pete; w++ {
		s.cast[w].Client = s.Stranger(w.String()).Client
	}
}

// pushes returns all that have gone out on the stage, from either release.
func (s *stage) pushes() (all []expo.Message) {
	if s.old != nil {
		all = s.old.Expo.Accepted()
	}
	return append(all, s.Expo.Accepted()...)
}

// sentTexts does the same for texts.
func (s *stage) sentTexts() (all []local.Text) {
	if s.old != nil {
		all = s.old.Texts()
	}
	return append(all, s.Texts()...)
}
