package soak

import (
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/dibs-dispatch/dibs/local"
	"github.com/dibs-dispatch/dibs/test/compat/released"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

// An upgrade's history has this many rounds before the migrator, beside it, on both releases, and after them.
const roundsBefore, roundsMigrating, roundsOnBoth, roundsAfter = 2, 4, 2, 4

const releasedMigrations = 5

// newReleasedStage has the first release's functions on the schema that its own migrator makes. A schema
// never goes back, so the stage is good for one history.
func newReleasedStage(t *testing.T) *stage {
	s := &stage{start: start, endpoint: new(Endpoint)}
	s.start.people[dora].role, s.start.people[ivy].role = customer, customer
	s.World = New(t, func(w *World) {
		commits, err := released.Commits("../../compat")
		w.Must(err)
		w.Config.Functions = t.TempDir()
		w.Config.Catalog, err = released.Install(t.Context(), "../../compat", commits["1"], w.Config.Functions)
		w.Must(err)
		// The runner would make the first admin with today's SQL.
		w.Template, w.Config.Admin, w.Config.Instances, w.Config.Output = "template0", "", clientsPerRound, nil
	})
	_, err := s.Pool("adminroles").Invoke(t.Context(), []byte(`{"grant_admin": "admin"}`))
	s.Must(err)
	s.enrol()
	s.ready()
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
	s.Admin = s.cast[anAdmin(r.seen())]
	s.Policy(laterPolicy)

	r.oldShare, r.sweepers = 50, []*local.Runner{old, today}
	for range roundsOnBoth - 1 {
		s.round(r, false, calmly)
	}
	r.struck, r.sweepers = true, nil
	s.round(r, false, func(play func() func()) {
		defer play()()
		old.Close()
	})
	r.oldShare, s.oldPushes = 0, old.Expo.Accepted()

	s.giveNewRoles(r)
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
// release, spread over the migrations, each after one that the seed picks.
func (s *stage) migrateUnderCalls(r *recording) (today *local.Runner) {
	applied := func() int { return Value[int](s.World, "SELECT max(version_id) FROM goose_db_version") }
	Equal(s.World, "the release's migrations", applied(), releasedMigrations)
	files, err := filepath.Glob("../../../migrations/0*.sql")
	s.Must(err)
	perRound := (len(files) - releasedMigrations) / roundsMigrating

	config := s.Config
	config.Listener, config.Functions, config.Catalog = nil, Functions, nil
	var deploy sync.WaitGroup
	var ended atomic.Bool
	defer deploy.Wait()
	deploy.Go(func() {
		defer ended.Store(true)
		if today, err = local.Start(s.T.Context(), config); err == nil {
			s.T.Cleanup(today.Close)
		}
	})

	since := len(r.history)
	for round := range roundsMigrating {
		mark := releasedMigrations + round*perRound + r.IntN(perRound)
		s.Eventually("the next migration", func() bool { return ended.Load() || applied() > mark })
		s.round(r, false, calmly)
	}
	deploy.Wait()
	s.Must(err)
	lastMigration := Value[time.Time](s.World, "SELECT max(tstamp)::timestamptz FROM goose_db_version")
	for i := since; i < len(r.history); i++ {
		r.history[i].migrating = r.history[i].to < lastMigration.UnixMicro()
	}
	return today
}

// switchTo makes another runner the stage's own. It has its own address, and its own issuer of tokens.
func (s *stage) switchTo(today *local.Runner) {
	s.Runner, s.Config.Functions, s.Config.Catalog = today, Functions, nil
	for w := ann; w <= pete; w++ {
		s.cast[w].Client = s.Stranger(w.String()).Client
	}
}

func anAdmin(s state) who {
	return who(slices.IndexFunc(s.people[:], func(p person) bool { return p.role == admin && p.enabled }))
}

// giveNewRoles has an admin take up what the release lacked, so that the rest of the history has guests and a partner.
func (s *stage) giveNewRoles(r *recording) {
	by := anAdmin(r.seen())
	for _, w := range []who{dora, ivy} {
		if w != by {
			s.playAlone(r, op{verb: setRole, by: by, whom: w, role: start.people[w].role})
		}
	}
	if p := r.seen().people[ivy]; p.role == partner && p.enabled {
		s.Admin = s.cast[by]
		s.endpoint = s.cast[ivy].Webhook()
	}
}
