// Package soak makes concurrent histories through HTTP, under faults, and checks each against a model.
// Start with model_test.go.
package soak

import (
	"flag"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/dibs-dispatch/dibs/test/harness"
)

var (
	full      = flag.Bool("full", false, "make at least 200,000 calls under at least 500 faults")
	firstSeed = flag.Uint64("seed", 0, "the seed of the first history; each next one has the next")
	histories = flag.Uint64("histories", 0, "how many histories to run, in place of the usual number")
	rounds    = flag.Int("rounds", 6, "how many rounds a history has, from 5; with -full, 12")
	onlyFault = flag.String("fault", "", "the name of a fault to give every history, such as upgrade")
)

func TestMain(m *testing.M) { harness.Main(m) }

// Faults leave a stage waiting much of the time, so several play at once.
const sliceStages, fullStages = 2, 4

// Without -fault, the seed alone decides a history's fault. Three histories in four have one, each kind in its turn.
func faultOf(seed uint64) fault {
	if named := slices.IndexFunc(faults, func(f fault) bool { return f.name == *onlyFault }); named >= 0 {
		return faults[named]
	}
	if seed%4 == 3 {
		return fault{}
	}
	return faults[(seed-seed/4)%uint64(len(faults))]
}

func TestSoak(t *testing.T) {
	if *onlyFault != "" && faultOf(0).name != *onlyFault {
		t.Fatalf("faults_test.go has no fault named %q", *onlyFault)
	}
	count, stages := uint64(len(faults)*4/3), uint64(sliceStages)
	if *full {
		count, stages, *rounds = 700, fullStages, 12
	}
	if *histories > 0 {
		count = *histories
	}

	total := &tally{began: time.Now(), faults: map[string]int{}, answers: map[string]int{}}
	seeds := make(chan uint64, count)
	for i := range count {
		seeds <- *firstSeed + i
	}
	close(seeds)
	var playing sync.WaitGroup
	for range min(stages, count) {
		playing.Go(func() {
			t.Run("stage", func(t *testing.T) {
				usual := sync.OnceValue(func() *stage { return newStage(t) })
				for seed := range seeds {
					if !faultOf(seed).upgrade {
						usual().playOrStop(seed, total)
					} else if !t.Run("upgrade", func(t *testing.T) { newReleasedStage(t).playOrStop(seed, total) }) {
						return
					}
				}
			})
		})
	}
	playing.Wait()
	t.Log(total)
	// An unknown answer fits any state, so a dibs that never answered would pass the model.
	if *histories == 0 && total.answers[unknown] > total.calls/20 {
		t.Errorf("%d of %d answers were unknown", total.answers[unknown], total.calls)
	}
	// A few are the first calls on connections that an earlier history's fault has broken.
	if *histories == 0 && total.unexcused > total.calls/500 {
		t.Errorf("%d answers were unknown before any fault had struck", total.unexcused)
	}
	// So would one that refused everything, or offered nothing.
	if *histories == 0 && min(total.answers["2xx accept"], total.ticks, int(total.offers.Load())) < total.histories/4 {
		t.Error("too few accepts, waves or rings were checked")
	}
	if *histories == 0 && (total.texts.Load() == 0 || total.webhooks.Load() == 0) {
		t.Error("no text or no webhook was checked")
	}
	if *histories == 0 && (total.risks.Load() == 0 || total.wakeUps.Load() == 0) {
		t.Error("no promise at risk or no wake-up was checked")
	}
	if total.old > 0 && total.migrating == 0 {
		t.Error("no call was answered while the migrator ran")
	}
	if total.writes < total.calls-total.writes {
		t.Errorf("only %d of %d calls were writes", total.writes, total.calls)
	}
	if *full && min(total.answers["2xx claim"], total.answers["2xx add note"], total.answers["2xx again"], total.answers["2xx end duty"], int(total.farWords.Load())) == 0 {
		t.Error("no claim, note, raise again, end of duty or arrival from afar was checked")
	}
	if *full && min(total.textedAwake.Load(), total.wokenHolders.Load()) == 0 {
		t.Error("no wake-up by text, or none of a professional, was checked")
	}
	if *full && (total.calls < 200_000 || total.struck < 500) {
		t.Errorf("only %d calls and %d faults", total.calls, total.struck)
	}
}

func (s *stage) playOrStop(seed uint64, total *tally) {
	f := faultOf(seed)
	defer func() {
		if s.T.Failed() {
			s.T.Fatalf("run it again with: go test ./test/long/soak -run TestSoak -seed %d -fault %q -rounds %d -histories 1 -count 20", seed, f.name, *rounds)
		}
	}()
	s.offers, s.texts, s.webhooks, s.risks, s.metLate, s.farWords, s.calls = 0, 0, 0, 0, 0, 0, 0
	s.textedAwake, s.wokenHolders = 0, 0
	total.add(s.play(seed, f), f)
	total.offers.Add(int64(s.offers))
	total.texts.Add(int64(s.texts))
	total.webhooks.Add(int64(s.webhooks))
	total.risks.Add(int64(s.risks))
	total.metLate.Add(int64(s.metLate))
	total.farWords.Add(int64(s.farWords))
	total.wakeUps.Add(int64(s.calls))
	total.textedAwake.Add(int64(s.textedAwake))
	total.wokenHolders.Add(int64(s.wokenHolders))
}

type tally struct {
	mu                              sync.Mutex
	began                           time.Time
	histories, calls, ticks, struck int
	// Of the calls, writes are all but the GETs, and granted are the writes that got a 2xx.
	writes, granted int
	// old calls went to the release before, and migrating ones fell within a run of the migrator.
	old, migrating int
	// unexcused calls got no answer, though no fault had struck their history.
	unexcused               int
	faults, answers         map[string]int
	offers, texts, webhooks atomic.Int64
	risks, metLate, wakeUps atomic.Int64
	farWords                atomic.Int64
	// Of the wake-ups, these went as a text, and these to a professional.
	textedAwake, wokenHolders atomic.Int64
}

func (t *tally) add(history []entry, f fault) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, e := range history {
		switch e.verb {
		case look:
		case wave, deadline:
			t.ticks++
		default:
			t.calls++
			if e.old {
				t.old++
			}
			if e.answer == unknown && !e.struck {
				t.unexcused++
			}
			if e.migrating {
				t.migrating++
			}
			if !e.verb.onlyReads() && e.verb != readMe {
				t.writes++
				if e.answer[0] == '2' {
					t.granted++
				}
			}
			if e.answer[0] == '2' {
				e.answer = "2xx " + e.kind()
			}
			t.answers[e.answer]++
		}
	}
	if f.name != "" {
		t.struck++
		t.faults[f.name]++
	}
	if t.histories++; t.histories%50 == 0 {
		fmt.Println(t.headline())
	}
}

// kind is the verb, and the way in which it was used.
func (o op) kind() string {
	kind := string(o.verb)
	if o.forGuest {
		kind += " for a guest"
	}
	if o.verb == raise && o.directsSearch() {
		kind += " with priority or exclude"
	}
	if o.replace {
		kind += " with replace"
	}
	if o.diverts {
		kind += " with divert_from"
	}
	return kind
}

func (t *tally) headline() string {
	return fmt.Sprintf("%d histories, %d calls, %d waves and deadlines, %d faults, in %s",
		t.histories, t.calls, t.ticks, t.struck, time.Since(t.began).Round(time.Second))
}

func (t *tally) String() string {
	lines := []string{
		t.headline(),
		fmt.Sprintf("%d reads, %d writes, of which %d got a 2xx", t.calls-t.writes, t.writes, t.granted),
		fmt.Sprintf("%d calls to the release before, %d of them while the migrator ran", t.old, t.migrating),
		fmt.Sprintf("%d answers unknown, %d of them before any fault", t.answers[unknown], t.unexcused),
		fmt.Sprintf("%d rings, %d texts, %d webhooks", t.offers.Load(), t.texts.Load(), t.webhooks.Load()),
		fmt.Sprintf("%d promises at risk, %d met by an arrival that was reported late, %d arrivals from afar, %d wake-ups (%d by text, %d of a professional)",
			t.risks.Load(), t.metLate.Load(), t.farWords.Load(), t.wakeUps.Load(), t.textedAwake.Load(), t.wokenHolders.Load()),
	}
	for _, counts := range []map[string]int{t.faults, t.answers} {
		lines = append(lines, "")
		for _, name := range slices.Sorted(maps.Keys(counts)) {
			lines = append(lines, fmt.Sprintf("%8d  %s", counts[name], name))
		}
	}
	return strings.Join(lines, "\n")
}
