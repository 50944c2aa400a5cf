package soak

import (
	"cmp"
	"errors"
	"fmt"
	"hash/maphash"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/anishathalye/porcupine"

	"github.com/dibs-dispatch/dibs/shared/query"
)

const (
	// unknown is a timeout or a 5xx. Such a call never ends: it may take effect at any later time, or not at all.
	unknown = "unknown"
	never   = math.MaxInt64
)

// An entry is an op with its span in microseconds, and its answer or, for a look, what was seen.
type entry struct {
	op
	from, to int64
	answer   string
	seen     *state
	// migrating says that the call began before today's runner had migrated and started.
	migrating bool
	// struck says that a fault had struck the history by the time of the call.
	struck bool
	// job is the one that a sync has shown.
	job string
}

// mayYetAct reports whether a call with no answer could change the model's state, which holds no positions.
// Only abe's login is ever awaited, so only his sign-in can.
func (e entry) mayYetAct() bool {
	return e.answer == unknown && !e.verb.onlyReads() && e.verb != syncPhone && e.verb != setPosition && (e.verb != readMe || e.by == abe)
}

var hashSeed = maphash.MakeSeed()

func modelFrom(first state) porcupine.Model {
	return (&porcupine.NondeterministicModel{
		Init: func() []any { return []any{first} },
		Hash: func(s any) uint64 { return maphash.Comparable(hashSeed, s.(state)) },
		Step: func(before, input, _ any) []any { return step(before.(state), input.(entry)) },
	}).ToModel()
}

func step(s state, e entry) []any {
	switch e.verb {
	case look:
		return onlyIf(s.inTables() == *e.seen, s)
	case seeJob:
		return onlyIf(s.shownJob(e.by) == e.job, s)
	case wave, deadline:
		allowed := s.tick(e.op)
		return onlyIf(allowed, s)
	default:
		return after(s, e)
	}
}

func onlyIf(allowed bool, s state) []any {
	if allowed {
		return []any{s}
	}
	return nil
}

// after returns each state in which a call with this answer may have left dibs.
func after(before state, e entry) (states []any) {
	try := func(o op) {
		if s := before; s.call(o) == e.answer || e.answer == unknown {
			states = append(states, s)
		}
	}
	try(e.op)
	if e.verb == extend || (e.verb == assign && e.replace) {
		e.late = true
		try(e.op)
	}
	if e.verb == arrive || e.verb == claim {
		e.inDoubt = true
		try(e.op)
	}
	// That the chosen one has arrived is read after the refusal, and by then they may have left that job.
	if s := before; e.diverts && e.answer == busy && s.call(e.op) == wrongStatus && s.job(e.whom) == e.jobSlot {
		states = append(states, before)
	}
	// A login that is banned while it has no account is refused as a stranger, until it makes one.
	banWaits := before.people[e.by].gone && !before.people[reborn].enabled
	if e.answer == unknown || (banWaits && slices.Contains([]string{forbidden, notFound, "409 off_duty"}, e.answer)) {
		states = append(states, before)
	}
	return states
}

func verdict(first state, history []entry) porcupine.CheckResult {
	var operations []porcupine.Operation
	for _, e := range history {
		// A read with no answer says nothing, and would only widen the search.
		if e.answer != unknown || e.mayYetAct() {
			operations = append(operations, porcupine.Operation{Input: e, Call: e.from, Return: e.to})
		}
		if e.job != "" {
			e.verb = seeJob
			operations = append(operations, porcupine.Operation{Input: e, Call: e.from, Return: e.to})
		}
	}
	return porcupine.CheckOperationsTimeout(modelFrom(first), operations, 5*time.Minute)
}

// check returns nil for a linearizable history. For any other it tells the first round that is not.
func check(first state, history []entry) error {
	switch verdict(first, history) {
	case porcupine.Ok:
		return nil
	case porcupine.Unknown:
		return errors.New("the checker ran out of time")
	case porcupine.Illegal:
	}
	slices.SortStableFunc(history, func(a, b entry) int { return cmp.Compare(a.from, b.from) })
	good, until := entry{seen: &first}, int64(never)
	for _, e := range history {
		if e.verb != look {
			continue
		}
		if verdict(first, slices.DeleteFunc(slices.Clone(history), func(later entry) bool { return later.from > e.to })) != porcupine.Ok {
			until = e.to
			break
		}
		good = e
	}
	var story strings.Builder
	fmt.Fprintf(&story, "from %s", good.seen)
	for _, e := range history {
		switch {
		case e.from > until || (e.from <= good.from && !e.mayYetAct()):
		case e.verb == look:
			fmt.Fprintf(&story, "to %s", e.seen)
		case e.to == never:
			fmt.Fprintf(&story, "  %7d µs on      %s  %s\n", e.from-good.from, e.op, e.answer)
		default:
			fmt.Fprintf(&story, "  %7d..%-7d  %s  → %s %s\n", e.from-good.from, e.to-good.from, e.op, e.answer, e.job)
		}
	}
	return fmt.Errorf("no order of these calls leads %s", &story)
}

// String tells how the state differs from the start.
func (s *state) String() string {
	text := "the start, but for:\n"
	for w, p := range s.people {
		if p != start.people[w] {
			text += fmt.Sprintf("    %s %+v\n", who(w), p)
		}
	}
	for slot, r := range s.sos {
		if r.status != "" {
			text += fmt.Sprintf("    %s, of %s, raised by %s; offered %s, declined %s, left by %s; %s, excluding %s, taken back from %s; place %d after %d edits; last %v, then %v; "+
				"follows #%d, held last by %s, claimed by %s, noted by %s, cleared=%t\n",
				r.shown(fmt.Sprint("#", slot)), r.customer, r.raiser, r.offered, r.declined, r.former,
				r.priority, r.excluded, r.takenBack, r.place, r.edits, r.lastStatus, r.lastAmendment,
				r.follows, r.lastHolder, r.claimedBy, r.noted, r.cleared)
		}
	}
	return text
}

func TestTheCheckerRejectsBadHistories(t *testing.T) {
	call := func(from, to int64, o op, answer string) entry {
		return entry{op: o, from: from, to: to, answer: answer}
	}
	syncs := func(job string) entry {
		return entry{op: op{verb: syncPhone, by: pia}, from: 21, to: 22, answer: "200", job: job}
	}
	accepts := func(from, to int64, by who, slot int, answer string) entry {
		return call(from, to, op{verb: accept, by: by, slot: slot}, answer)
	}
	demotes := func(by, whom who, answer string) entry {
		return call(10, 20, op{verb: setRole, by: by, whom: whom, role: customer}, answer)
	}
	moves := func(by who, place int, answer string) entry {
		return call(10, 20, op{verb: move, by: by, place: place, saw: 1}, answer)
	}
	diverts := func(jobSlot int) entry {
		return call(10, 20, op{verb: assign, by: dora, whom: pia, slot: 1, saw: 1, diverts: true, jobSlot: jobSlot}, "200 ASSIGNED v2 r2 pia")
	}
	claims := func(by who, answer string) entry { return call(10, 20, op{verb: claim, by: by}, answer) }
	raisesAgain := func(answer string) entry {
		return call(21, 22, op{verb: again, by: dora, slot: firstAgain, earlier: 1}, answer)
	}
	both := set(0).with(pia).with(pat)
	opening := []entry{
		call(1, 2, op{verb: raise, by: cleo, slot: 0}, "201 PENDING v1 r1 nobody"), call(3, 4, op{verb: wave, slot: 0, asked: both}, ""),
		call(1, 2, op{verb: raise, by: cy, slot: 1}, "201 PENDING v1 r1 nobody"), call(3, 4, op{verb: wave, slot: 1, asked: both}, ""),
	}
	untouched := start
	untouched.sos[0] = request{status: pending, version: 1, revision: 1, customer: cleo, raiser: cleo, offered: both, priority: query.PriorityNormal}
	untouched.sos[1] = request{status: pending, version: 1, revision: 1, customer: cy, raiser: cy, offered: both, priority: query.PriorityNormal}
	stillPending := entry{op: op{verb: look}, from: 30, to: 31, seen: &untouched}
	const piaWins, patWins = "200 ASSIGNED v2 r2 pia", "200 ASSIGNED v2 r2 pat"

	// Each pair is a right history and a wrong one that differs from it in one entry.
	for name, c := range map[string]struct{ shared, right, wrong entry }{
		"two winners":                        {accepts(10, 20, pia, 0, piaWins), accepts(10, 20, pat, 0, "409 taken"), accepts(10, 20, pat, 0, patWins)},
		"two jobs":                           {accepts(10, 20, pia, 0, piaWins), accepts(10, 20, pia, 1, "409 busy"), accepts(10, 20, pia, 1, piaWins)},
		"no admin":                           {demotes(ann, abe, "200"), demotes(abe, ann, forbidden), demotes(abe, ann, "200")},
		"taken before anyone asked":          {accepts(10, 20, pia, 0, "409 taken"), accepts(15, never, pat, 0, unknown), accepts(21, never, pat, 0, unknown)},
		"an answer undone":                   {stillPending, accepts(10, never, pia, 0, unknown), accepts(10, 20, pia, 0, piaWins)},
		"two desks on one view":              {moves(ann, 1, "200 PENDING v1 r2 nobody"), moves(dora, 2, changed), moves(dora, 2, "200 PENDING v1 r3 nobody")},
		"another's repeat":                   {moves(ann, 1, "200 PENDING v1 r2 nobody"), moves(ann, 1, "200 PENDING v1 r2 nobody"), moves(dora, 1, "200 PENDING v1 r2 nobody")},
		"a dispatcher as the last admin":     {demotes(ann, abe, "200"), demotes(ann, ann, "409 last_admin"), demotes(ann, ann, "200")},
		"an awaited login as the last admin": {call(1, 2, op{verb: awaitLogin, by: abe}, "200"), demotes(ann, ann, "409 last_admin"), demotes(ann, ann, "200")},
		"a sync that hides a job":            {accepts(10, 20, pia, 0, piaWins), syncs("#0 ASSIGNED v2 r2 pia"), syncs(noJob)},
		"an accept behind an exclusion": {
			call(5, 6, op{verb: exclude, by: dora, excluded: set(0).with(pia)}, "200 PENDING v1 r2 nobody"),
			accepts(10, 20, pia, 0, "409 expired"), accepts(10, 20, pia, 0, "200 ASSIGNED v2 r3 pia"),
		},
		"two claims":                   {claims(ann, "200 PENDING v1 r1 nobody"), claims(dora, "409 taken"), claims(dora, "200 PENDING v1 r1 nobody")},
		"two open SOS for one caller":  {accepts(10, 20, pia, 1, piaWins), raisesAgain("409 already_open"), raisesAgain("201 PENDING v1 r1 nobody")},
		"a diversion from another job": {accepts(5, 6, pia, 0, piaWins), diverts(0), diverts(1)},
		"a wave behind an accept": {
			accepts(10, 20, pia, 0, piaWins),
			call(15, never, op{verb: wave, asked: set(0).with(paz)}, ""), call(21, never, op{verb: wave, asked: set(0).with(paz)}, ""),
		},
	} {
		if err := check(start, slices.Concat(opening, []entry{c.shared, c.right})); err != nil {
			t.Errorf("%s: the right history was rejected: %v", name, err)
		}
		if err := check(start, slices.Concat(opening, []entry{c.shared, c.wrong})); err == nil || !strings.Contains(err.Error(), c.wrong.String()) {
			t.Errorf("%s: want a report that shows %q, got %v", name, c.wrong.op, err)
		}
	}
}
