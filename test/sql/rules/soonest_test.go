package rules

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/shared/query"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

// secondsPerMetre is the pace by straight line.
const secondsPerMetre = 0.168

const waveSeconds = 200

func beginSoonest(t *testing.T, perWave int) store {
	t.Helper()
	s := begin(t).patient()
	s.policy(Object{"offer_order": "soonest_first", "offers_per_wave": perWave, "wave_seconds": waveSeconds, "rings_m": []int{1000, 3000, 9000}})
	return s
}

// roads is what a router has said: the seconds that each person would take.
type roads map[person]int

// raiseUnsearched raises a leak whose first wave has yet to run.
func (s store) raiseUnsearched() uuid.UUID {
	s.T.Helper()
	request := guestsLeak()
	request.ID, request.Subject = uuid.New(), admin
	s.did(s.Q.SOSRaise(s.T.Context(), request))
	return request.ID
}

func (s store) waveBy(id uuid.UUID, known roads) {
	s.T.Helper()
	byID := map[uuid.UUID]int{}
	for p, seconds := range known {
		byID[p.id] = seconds
	}
	s.Exec("DELETE FROM ring_checks")
	s.Exec("UPDATE sos SET due_at = now() WHERE id = $1", id)
	s.did(s.Q.SOSWave(s.T.Context(), query.SOSWaveParams{ID: id, Roads: s.json(byID)}))
}

func (s store) radius(id uuid.UUID) int {
	s.T.Helper()
	return Value[int](s, "SELECT radius_m FROM sos WHERE id = $1", id)
}

func TestASoonestWaveAsksThoseWithin30SecondsAndWaitsHalfOfWhatTheNextWouldLose(t *testing.T) {
	for name, c := range map[string]struct {
		perWave int
		// The nearest is a, and then b, c and d.
		seconds []int
		asked   string
		wait    float64
	}{
		"the soonest alone":            {3, []int{500, 100, 180, 900}, "b", (180 - 100) / 2},
		"30 s later is as soon":        {3, []int{131, 130, 100, 900}, "b c", (131 - 100) / 2.0},
		"a full wave":                  {2, []int{125, 110, 100, 120}, "b c", waveSeconds},
		"a full wave of one":           {1, []int{300, 100, 140}, "b", waveSeconds},
		"nobody next":                  {3, []int{100, 110}, "a b", waveSeconds},
		"no longer than a wave":        {3, []int{100, 100 + 2*waveSeconds + 50}, "a", waveSeconds},
		"only of three times as many":  {1, []int{400, 300, 200, 100}, "c", waveSeconds},
		"the soonest is in a far ring": {3, []int{900, 800, 700, 400}, "d", (700 - 400) / 2},
	} {
		t.Run(name, func(t *testing.T) {
			s, known := beginSoonest(t, c.perWave), roads{}
			for i, seconds := range c.seconds {
				known[s.plumber(string(rune('a'+i)), float64(100+1100*i))] = seconds
			}
			id := s.raiseUnsearched()
			s.waveBy(id, known)
			Equal(s, "asked", s.asked(id), c.asked)
			Equal(s, "the wait", s.secondsToNextWave(id), c.wait)
		})
	}
}

func TestWithNoRoadsSoonestWavesGoByStraightLineToTheWidestRing(t *testing.T) {
	s := beginSoonest(t, 3)
	ada, bob := s.plumber("ada", 500), s.plumber("bob", 500+29/secondsPerMetre)
	s.plumber("cy", 1500)
	s.plumber("dee", 8990)
	s.plumber("too far", 9010)
	id := s.raise(s.customer("carla"))
	state := func() string {
		return fmt.Sprint(s.asked(id), ", ", s.radius(id), " m, ", s.secondsToNextWave(id), " s")
	}
	Equal(s, "the first wave", state(), fmt.Sprint("ada bob, 1000 m, ", (1500-500)*secondsPerMetre/2, " s"))
	s.decline(ada, id)
	Equal(s, "while one may still accept", s.secondsToNextWave(id), (1500-500)*secondsPerMetre/2)
	s.decline(bob, id)
	Equal(s, "once all have declined", s.secondsToNextWave(id), 0)
	s.wave(id)
	Equal(s, "the second", state(), "ada bob cy, 3000 m, 200 s")
	s.wave(id)
	Equal(s, "the third", state(), "ada bob cy dee, 9000 m, 200 s")
	s.wave(id)
	Equal(s, "with nobody left", state(), "ada bob cy dee, 9000 m, 200 s")
	Equal(s, "open offers, and times by road", Value[[]int](s, "SELECT ARRAY[(SELECT count(*) FROM open_offers), count(travel_seconds)] FROM offers"), []int{2, 0})
}

func TestTheRadiusHoldsAllWhoWereAskedAlsoAfterAMove(t *testing.T) {
	s := beginSoonest(t, 3)
	near, far := s.plumber("near", 100), s.plumber("far", 2500)
	id := s.raiseUnsearched()
	s.waveBy(id, roads{near: 900, far: 400})
	Equal(s, "the far one first", s.radius(id), 3000)
	s.wave(id)
	Equal(s, "it does not shrink for the near one", s.radius(id), 3000)

	south := Centre.Offset(2000, 180)
	s.professional("south", south, "plumbing")
	s.edit(id, Object{"lat": south.Lat, "lng": south.Lng})
	s.wave(id)
	Equal(s, "once the far one is 4.5 km away", []any{s.asked(id), s.radius(id)}, []any{"far near south", 9000})
}

func TestAnOfferKeepsItsTimeByRoadToTheMinuteUntilAMove(t *testing.T) {
	s := beginSoonest(t, 3)
	ada, bob := s.plumber("ada", 100), s.plumber("bob", 200)
	s.plumber("no road", 210/secondsPerMetre)
	id := s.raiseUnsearched()
	s.waveBy(id, roads{ada: 209, bob: 211})
	const times = "SELECT string_agg(a.name || ' ' || coalesce(travel_seconds::text, 'null'), ', ' ORDER BY a.name) FROM offers JOIN accounts a ON a.id = professional_id"
	Equal(s, "as made", Value[string](s, times), "ada 180, bob 240, no road null")
	s.move(ada, Centre)
	s.waveBy(id, roads{ada: 1})
	Equal(s, "after another wave", Value[string](s, times), "ada 180, bob 240, no road null")
	s.edit(id, Object{"lat": Centre.Lat + 0.001, "lng": Centre.Lng})
	Equal(s, "after a move", Value[string](s, times), "ada null, bob null, no road null")
}

func TestTheTimeByRoadGoesWithTheSOSOrThePerson(t *testing.T) {
	for name, c := range map[string]struct {
		forget func(s store, ada person)
		kept   int
	}{
		"erasure":   {func(s store, ada person) { s.erase(ada, ada.name) }, 1},
		"retention": {func(s store, _ person) { s.sweepAfter(91 * day) }, 0},
	} {
		t.Run(name, func(t *testing.T) {
			s := beginSoonest(t, 3)
			ada, id := s.plumber("ada", 100), s.raiseUnsearched()
			s.waveBy(id, roads{ada: 60, s.plumber("bob", 200): 60})
			s.cancel(id)
			c.forget(s, ada)
			Equal(s, "offers, and their times", Value[[]int](s, "SELECT ARRAY[count(*), count(travel_seconds)] FROM offers"), []int{2, c.kept})
		})
	}
}

func TestInTheLastMinuteSoonestWavesAreFull(t *testing.T) {
	s := beginSoonest(t, 3)
	s.policy(Object{"search_seconds": 100})
	for i, name := range strings.Fields("a b c d e") {
		s.plumber(name, float64(100+1000*i))
	}
	id := s.raise(s.customer("carla"))
	Equal(s, "the wait ends when the last minute begins", []any{s.asked(id), s.secondsToNextWave(id)}, []any{"a", 100.0 - 60})
	s.Advance(40 * time.Second)
	s.wave(id)
	Equal(s, "then", s.asked(id), "a b c d")
}

func TestASoonestWaveIsASecondAwayAtLeast(t *testing.T) {
	s := beginSoonest(t, 3)
	s.policy(Object{"search_seconds": 61})
	s.plumber("ada", 100)
	s.plumber("bob", 2000)
	id := s.raiseUnsearched()
	s.Advance(800 * time.Millisecond)
	s.wave(id)
	Equal(s, "0.2 s before the last minute", []any{s.asked(id), s.secondsToNextWave(id)}, []any{"ada", 1.0})
}

func TestThoseWhoWouldComeEquallySoonTakeTurns(t *testing.T) {
	s := beginSoonest(t, 1)
	for i, name := range strings.Fields("a b c d e") { // more than a shortlist holds
		s.plumber(name, float64(3005+5*i))
	}
	var asked []string
	for range 7 {
		id := s.raiseAs(desk, guestsLeak())
		asked = append(asked, s.asked(id))
		s.cancel(id)
	}
	Equal(s, "asked", asked, strings.Fields("a b c d e a b"))
}

func TestOfTwoAtOneDepotTheOneWhoseTurnItIsComesFirstThoughASecondLater(t *testing.T) {
	s := beginSoonest(t, 1)
	s.plumber("ada", 3005)
	s.plumber("bob", 3015)
	s.cancel(s.raiseAs(desk, guestsLeak()))
	Equal(s, "asked", s.asked(s.raiseAs(desk, guestsLeak())), "bob")
}

func TestASoonestWavePrefersAPhoneThatWouldRingButLeavesNobodyOut(t *testing.T) {
	s := beginSoonest(t, 3)
	s.policy(Object{"ringing_offers": 1})
	s.plumber("ada", 100)
	s.call(desk, "first", normal)
	s.plumber("bob", 2000)
	id := s.call(desk, "second", normal)
	Equal(s, "the first wave", s.asked(id), "bob")
	s.wave(id)
	Equal(s, "the second", s.asked(id), "ada bob")
	Equal(s, "an urgent one rings her all the same", s.asked(s.call(desk, "gas", high)), "ada")
}

func TestTheUnfitTakeNoPlaceOnTheShortlist(t *testing.T) {
	s := beginSoonest(t, 1)
	s.policy(Object{"withdrawals_per_hour": 1})
	limited := s.plumber("limited", 100)
	past := s.raise(s.customer("dino"))
	s.accept(limited, past)
	s.did(s.Q.SOSWithdraw(t.Context(), query.SOSWithdrawParams{Subject: limited.name, ID: past}))
	s.cancel(past)
	var fit []uuid.UUID
	for i := range 4 {
		fit = append(fit, s.plumber(fmt.Sprint("fit", i), float64(500+500*i)).id)
	}
	Equal(s, "the shortlist", s.shortlist(s.raiseUnsearched()), fit[:3])
}

func (s store) shortlist(id uuid.UUID) (people []uuid.UUID) {
	s.T.Helper()
	rows, err := s.Q.SOSShortlist(s.T.Context(), id)
	s.Must(err)
	for _, row := range rows {
		people = append(people, row.ID)
	}
	return people
}

func TestThereIsAShortlistOnlyWhenASoonestWaveIsDue(t *testing.T) {
	s := beginSoonest(t, 1)
	ada, bob := s.plumber("ada", 100), s.plumber("bob", 2000)
	id := s.raiseUnsearched()
	s.policy(Object{"offer_order": "together"})
	Equal(s, "under together", s.shortlist(id), nil)
	s.policy(Object{"offer_order": "soonest_first"})
	Equal(s, "before the first wave", s.shortlist(id), []uuid.UUID{ada.id, bob.id})
	s.wave(id)
	Equal(s, "between waves", s.shortlist(id), nil)
	s.Advance(waveSeconds*time.Second - 500*time.Millisecond)
	Equal(s, "just before the second", s.shortlist(id), []uuid.UUID{bob.id})
	s.Advance(2 * time.Hour)
	Equal(s, "past the deadline", s.shortlist(id), nil)

	held := s.raiseAs(desk, guestsLeak())
	s.accept(ada, held)
	s.Exec("UPDATE sos SET due_at = now() WHERE id = $1", held)
	Equal(s, "when a job is due to be overdue", s.shortlist(held), nil)
}

func TestBetweenSoonestWavesSomeoneIsRungOnlyIfNobodyNearerIsYetToBeAsked(t *testing.T) {
	s := beginSoonest(t, 5)
	s.plumber("first", 100)
	s.plumber("next", 4000)
	id := s.call(desk, "leak", normal)
	s.comeFree("behind", 5000)
	Equal(s, "someone behind the next", []any{s.asked(id), s.radius(id)}, []any{"first", 1000})
	ahead := s.comeFree("ahead", 2000)
	Equal(s, "someone ahead of the next", []any{s.asked(id), s.ringing(ahead), s.radius(id)}, []any{"ahead first", "leak", 3000})
	s.comeFree("level", 4020)
	Equal(s, "someone as near as the next", []any{s.asked(id), s.radius(id)}, []any{"ahead first level", 9000})
}

func TestSomeoneWhoHasASoonestOfferIsRungForItWhoeverIsNearer(t *testing.T) {
	s := beginSoonest(t, 3)
	s.policy(Object{"ringing_offers": 1})
	ada := s.plumber("ada", 2000)
	first := s.call(desk, "first", normal)
	s.call(desk, "second", normal)
	s.plumber("nearer", 100)
	s.Exec("DELETE FROM ring_checks")
	s.decline(ada, first)
	s.doRingChecks()
	Equal(s, "ringing", s.ringing(ada), "second")
}

func TestUnderTogetherANearerPersonKeepsNobodyFromBeingRung(t *testing.T) {
	s := begin(t).patient()
	s.policy(Object{"rings_m": []int{3000}})
	id := s.call(desk, "leak", normal)
	s.plumber("nearer", 100)
	s.Exec("DELETE FROM ring_checks")
	s.comeFree("ada", 2000)
	Equal(s, "asked", s.asked(id), "ada")
}

func TestAfterAMoveOrAChangeOfOrderTheReachIsTheRadiusAgain(t *testing.T) {
	for name, change := range map[string]func(store, uuid.UUID){
		"a move": func(s store, id uuid.UUID) {
			s.edit(id, Object{"lat": Centre.Lat + 0.0001, "lng": Centre.Lng})
			s.Advance(time.Minute) // so that its wave is late, and is not waited for
		},
		"together": func(s store, id uuid.UUID) {
			s.policy(Object{"offer_order": "together"})
			s.plumber("second", 1500)
			s.wave(id)
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := beginSoonest(t, 5)
			s.plumber("first", 100)
			id := s.call(desk, "leak", normal)
			change(s, id)
			Equal(s, "ringing", s.ringing(s.comeFree("far", 5000)), "")
		})
	}
}
