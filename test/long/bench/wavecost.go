package main

import (
	"fmt"
	"math/rand/v2"

	"github.com/dibs-dispatch/dibs/functions/sosbroadcast"
	"github.com/dibs-dispatch/dibs/local"
	"github.com/dibs-dispatch/dibs/local/client"
	"github.com/dibs-dispatch/dibs/shared/sos"
	"github.com/dibs-dispatch/dibs/test/long/bench/fixture"
)

const wavesInRound = 30

// noWorse is the target for a cost, against that of the release before.
var noWorse = target{atMost: 1.15}

// crowding is how many plumbers are in a circle, and how many SOS are waiting there before any wave is timed.
type crowding struct {
	name              string
	radiusM           float64
	plumbers, waiting int
}

// waveCost compares an SOS's first wave under the default policy with that of the release before.
func waveCost(b *bench) {
	for _, c := range []crowding{
		{"in a town", 15_000, 2000, 0},
		{"in a storm", fixture.DistrictRadiusM, smallStorm / fixture.SOSPerResponder, smallStorm},
	} {
		is, was := b.newWaveTimer("waves_today", today, c), b.newWaveTimer("waves_released", releaseBefore(), c)
		took := b.interleave(is.round, was.round)
		b.compare("a wave "+c.name+", today against the release before", took[0], took[1], " ms", noWorse)
		b.compare("  its CPU in Postgres", is.postgresCPU, was.postgresCPU, " ms", noWorse)
		is.Close()
		was.Close()
	}
}

// waveTimer invokes a version's real process, since a release's handler cannot be loaded into this one.
type waveTimer struct {
	deployment
	crowding
	dice   *rand.Rand
	raised int
	// postgresCPU has the milliseconds for each wave, by round.
	postgresCPU series
}

func (b *bench) newWaveTimer(name string, config local.Config, c crowding) *waveTimer {
	config.Instances = 1
	w := &waveTimer{deployment: b.deploy(name, config), crowding: c, dice: rand.New(rand.NewPCG(4, 0))}
	// So that nothing runs but the waves that are asked for.
	w.SetFaults(local.Faults{Events: local.Drop, Timers: local.Drop})
	var residents []resident
	for i := range c.plumbers {
		residents = append(residents, newResident(fmt.Sprint("plumber", i), new(client.Scatter(fixture.District, c.radiusM, w.dice))))
	}
	for i := range c.waiting + (1+b.rounds)*wavesInRound {
		residents = append(residents, newResident(fmt.Sprint("resident", i), nil))
	}
	w.settle(residents)
	for _, id := range w.raise(c.waiting) {
		w.wave(id)
	}
	return w
}

func (w *waveTimer) raise(n int) (ids []string) {
	for range n {
		customer, at := signIn(w.Runner, fmt.Sprint("resident", w.raised)), client.Scatter(fixture.District, w.radiusM, w.dice)
		raised := must(client.Get[sos.SOS](ctx, customer, "POST /v1/sos", client.Object{"trade": "plumbing", "lat": at.Lat, "lng": at.Lng}))
		ids, w.raised = append(ids, raised.ID.String()), w.raised+1
	}
	w.Finish()
	return ids
}

func (w *waveTimer) wave(id string) {
	must(w.Pool(sosbroadcast.Function.Name).Invoke(ctx, fixture.Wake(id).Payload))
	w.Finish()
}

// round returns the median milliseconds of some new SOS's waves.
func (w *waveTimer) round(round int) float64 {
	ids := w.raise(wavesInRound)
	before := cpuOf(w.database, w.Runner)
	var took series
	for _, id := range ids {
		took = append(took, milliseconds(func() { w.wave(id) }))
	}
	if used := cpuOf(w.database, w.Runner).since(before); round > 0 {
		w.postgresCPU = append(w.postgresCPU, used.postgres/wavesInRound)
	}
	if unasked := value[int](w.database, "SELECT count(*) FROM sos WHERE offered = 0"); unasked > 0 {
		progress.Fatalf("%d waves asked nobody", unasked)
	}
	return took.median()
}
