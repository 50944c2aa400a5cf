package soak

import (
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/dibs-dispatch/dibs/local"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

// A recording is a history as it is being made.
type recording struct {
	*generator
	known   *ids
	history []entry
	// struck says that a fault may by now have cost a call its answer.
	struck bool
	// promises is nil in an upgrade.
	promises *promises
	// sweepers are the releases whose sweeps must succeed. With none, the stage's own may fail.
	sweepers []*local.Runner
}

// seen returns the state after the last round.
func (r *recording) seen() state { return *r.history[len(r.history)-1].seen }

// play runs one history and checks it. Then it lets every SOS end, and checks who was told.
func (s *stage) play(seed uint64, f fault) []entry {
	s.rewind()
	s.played++
	if f.weather.Timers != "" {
		s.Exec("UPDATE policy SET wave_seconds = 1") // so that timers fire while the history lasts
	}
	s.SetFaults(f.weather)
	s.endpoint.Answer(f.partner)
	textsBefore, postsNotTaken, pushesBefore := len(s.sentTexts()), len(s.endpoint.Posts()), len(s.pushes())

	r := &recording{generator: newGenerator(seed), known: new(ids)}
	r.history = []entry{s.look(r.known)}
	if f.upgrade {
		s.playUpgrade(r)
	} else {
		r.promises = s.makePromises()
		s.playRounds(r, f)
	}
	history, known := r.history, r.known

	if f.name == partnerDown {
		postsNotTaken = len(s.endpoint.Posts())
	}
	s.SetFaults(local.Faults{})
	s.endpoint.Answer(nil)
	s.catchUp(f)
	if r.promises != nil {
		s.checkPeopleKnow()
		s.catchUp(f)
	}
	history = append(history, s.look(known))
	history = append(history, s.ticks(known)...)
	if err := check(start, history); err != nil {
		s.T.Error(err)
	}
	s.CheckInvariants()
	owed := s.owed(history)

	s.Exec(`UPDATE sos SET due_at = due_at - interval '1 day', expires_at = expires_at - interval '1 day',
	        abandon_at = abandon_at - interval '1 day' WHERE ended_at IS NULL`)
	s.catchUp(f)
	s.checkRecords()
	if r.promises != nil {
		s.checkOnTime(r.promises)
		s.checkCalls(r.promises)
	}
	s.checkPushes(append(owed, s.owed(history)...), pushesBefore, f)
	s.checkTexts(textsBefore, f)
	s.resumeWebhooks(f)
	s.checkWebhooks(s.endpoint.Posts()[postsNotTaken:])
	return history
}

func (s *stage) playRounds(r *recording, f fault) {
	if r.oneIn(3) {
		s.Exec("UPDATE policy SET offer_order = 'soonest_first'")
	}
	if r.oneIn(3) {
		from := now()
		s.Exec("INSERT INTO awaited_logins VALUES ($1)", s.cast[abe].ID)
		r.history = append(r.history, entry{op: op{verb: awaitLogin, by: abe}, from: from, to: now(), answer: "200"}, s.look(r.known))
	}
	struck := 2 + r.IntN(*rounds-4)
	for round := range *rounds {
		s.round(r, f.weather.Events != "" && r.oneIn(2), func(play func() func()) {
			if round == struck && f.strike != nil {
				r.struck = true
				f.strike(s, play)
			} else {
				play()()
			}
			switch {
			case round == struck && f.weather.Timers != "":
				time.Sleep(1500 * time.Millisecond) // the timers of the next waves fall due
			case f.name == "" && r.oneIn(2):
				s.Settle()
			}
		})
	}
}

// round records one round, and a look after it. conduct calls play, as a fault's strike does.
func (s *stage) round(r *recording, sweep bool, conduct func(play func() (wait func()))) {
	clients := r.round(r.seen(), clientsPerRound)
	sweep = s.hurry(r.generator, r.seen(), r.known) || sweep
	if r.promises != nil {
		sweep = s.hurryPromise(r.generator, r.known) || sweep
		defer s.checkOnTime(r.promises)
	}
	results := make([][]entry, len(clients))
	conduct(func() func() {
		var calls sync.WaitGroup
		for i, ops := range clients {
			after := r.moment()
			calls.Go(func() {
				time.Sleep(after)
				for _, o := range ops {
					results[i] = append(results[i], s.do(o, r.known))
				}
			})
		}
		for _, release := range r.sweepers {
			calls.Go(func() {
				if err := release.Sweep(s.T.Context()); err != nil {
					s.T.Errorf("a sweep failed in an upgrade: %v", err)
				}
			})
		}
		if sweep && r.sweepers == nil {
			calls.Go(func() { _ = s.Sweep(s.T.Context()) }) // a fault may fail it, and the next makes good
		}
		time.Sleep(2 * r.moment())
		return calls.Wait
	})
	for _, e := range slices.Concat(results...) {
		e.struck = r.struck
		r.history = append(r.history, e)
	}
	r.history = append(r.history, s.look(r.known))
}

// moment is short enough that the calls of a round overlap.
func (g *generator) moment() time.Duration { return time.Duration(g.IntN(3000)) * time.Microsecond }

// hurry now and then makes an SOS's next deadline, or its last, fall in the middle of the next round.
func (s *stage) hurry(g *generator, seen state, known *ids) bool {
	slot := g.IntN(slots)
	if !seen.sos[slot].open() || g.spares(slot) || !g.oneIn(2) {
		return false
	}
	s.Exec(`UPDATE sos SET expires_at = least(expires_at, soon),
	               due_at = CASE WHEN $3 OR NOT overdue OR status = 'PENDING' THEN least(due_at, soon) ELSE due_at END,
	               abandon_at = CASE WHEN $3 THEN least(abandon_at, soon) ELSE abandon_at END
	        FROM (SELECT now() + $2::interval AS soon) clock WHERE id = $1 AND ended_at IS NULL`,
		known[slot], fmt.Sprint(3*g.moment().Microseconds(), " microseconds"), g.oneIn(2))
	return true
}

// catchUp sweeps until no deadline is past and no delivery waits, but for a paused webhook's. It skips the wait
// before a delivery is tried again and, where a fault may have cut its sender short, the wait for the lease.
func (s *stage) catchUp(f fault) {
	s.Eventually("the sweep to catch up", func() bool {
		s.Settle()
		if !Value[bool](s.World, `SELECT EXISTS (SELECT FROM deliveries WHERE state = 'waiting' AND NOT `+isPaused+`) OR EXISTS (
		    SELECT FROM sos WHERE ended_at IS NULL AND CASE status WHEN 'PENDING' THEN expires_at ELSE abandon_at END <= now())`) {
			return true
		}
		s.Exec("UPDATE deliveries SET due_at = now() WHERE state = 'waiting' AND (unknowns = 0 OR $1)", f.cutsShort())
		s.Exec("UPDATE webhooks SET busy_until = now() WHERE $1", f.cutsShort())
		_ = s.Sweep(s.T.Context()) // on a connection that a fault has broken, it fails once
		return false
	})
}
