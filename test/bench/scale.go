package main

import (
	"fmt"
	"strings"

	"github.com/dibs-dispatch/dibs/local"
	"github.com/dibs-dispatch/dibs/test/bench/rig"
)

func waves(b *bench) {
	b.scale(b.fleet(), "professionals", target{atMost: 2},
		rig.WaveInTown, rig.WaveOfRareTrade, rig.WaveInCentre, rig.WaveInEmptiness, rig.WaveAmongStale)
}

func history(b *bench) {
	b.scale(b.past(), "ended SOS", target{atMost: 1.5},
		rig.Accept, rig.OfferList, rig.Sweep, rig.DeskAll, rig.DeskPending, rig.DeskOverdue, rig.Timeline)
}

// scale times scenes in the handler, on a large site and the small one. Publishing is left out: it
// costs the same on both, and would only bring the ratio nearer to one.
func (b *bench) scale(large *rig.Site, of string, goal target, scenes ...rig.Scene) {
	sites := []*rig.Site{large, b.base()}
	var runners []*local.Runner
	for _, site := range sites {
		runners = append(runners, must(site.Start(ctx, local.Config{})))
		defer runners[len(runners)-1].Close()
	}
	for _, scene := range scenes {
		var sides []func(int) float64
		for i, site := range sites {
			instance := must(rig.Load(runners[i], rig.Unpublished(scene.Function)))
			defer instance.DB.Close(ctx)
			sides = append(sides, func(round int) float64 {
				return play(site, scene, round, 30, func(call rig.Call) { check(instance.Do(ctx, call)) }).median()
			})
		}
		took := b.interleave(sides...)
		b.compare(fmt.Sprintf("%s, %d %s against %d", scene.Name, b.large, of, small), took[0], took[1], " ms", goal)
		if b.explain {
			fmt.Fprintf(b.out, "== %s\n%s\n", scene.Name, strings.Join(must(large.Explain(ctx, scene, "text")).Notices, "\n"))
		}
	}
}

// play stages a scene, and returns the milliseconds that each of its calls took.
func play(site *rig.Site, scene rig.Scene, take, n int, do func(rig.Call)) (took series) {
	for _, call := range must(scene.Stage(ctx, site, take, n)) {
		took = append(took, milliseconds(func() { do(call) }))
	}
	check(site.Finish(ctx))
	return took
}
