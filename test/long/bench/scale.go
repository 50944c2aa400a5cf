package main

import (
	"fmt"
	"strings"

	"github.com/dibs-dispatch/dibs/local"
	"github.com/dibs-dispatch/dibs/test/long/bench/fixture"
)

func waves(b *bench) {
	sizes := fmt.Sprintf("%d professionals against %d", b.large, small)
	b.scale(b.manyProfessionals(), b.base(), sizes, target{atMost: 1.75}, fixture.WaveInCentre)
	b.scale(b.manyProfessionals(), b.base(), sizes, target{atMost: 2},
		fixture.WaveInTown, fixture.WaveOfRareTrade, fixture.WaveInEmptyRegion, fixture.WaveAmongStale)
}

func history(b *bench) {
	// Earlier parts have left deleted rows in the small database alone, which would flatter the ratios.
	must(b.base().DB.Exec(ctx, "VACUUM"))
	b.scale(b.manyEnded(), b.base(), fmt.Sprintf("%d ended SOS against %d", b.large, small), target{atMost: 1.5},
		fixture.Accept, fixture.OfferList, fixture.Sweep, fixture.DeskAll, fixture.DeskPending, fixture.DeskOverdue, fixture.Timeline)
}

// scale times workloads in the handler, on a large database and a small one. Publishing is left out: it
// costs the same on both, and would only bring the ratio nearer to one.
func (b *bench) scale(large, base *fixture.Database, sizes string, goal target, workloads ...fixture.Workload) {
	databases := []*fixture.Database{large, base}
	var runners []*local.Runner
	for _, database := range databases {
		runners = append(runners, must(database.Start(ctx, local.Config{})))
		defer runners[len(runners)-1].Close()
	}
	for _, workload := range workloads {
		var sides []func(int) float64
		for i, database := range databases {
			instance := must(fixture.Load(runners[i], fixture.WithoutPublishing(workload.Function)))
			defer instance.DB.Close(ctx)
			sides = append(sides, func(round int) float64 {
				return timeWorkload(database, workload, round, 30, func(call fixture.Call) { check(instance.Do(ctx, call)) }).median()
			})
		}
		took := b.interleave(sides...)
		b.compare(workload.Name+", "+sizes, took[0], took[1], " ms", goal)
		if b.explain {
			fmt.Fprintf(b.out, "== %s\n%s\n", workload.Name, strings.Join(must(large.Explain(ctx, workload, "text")).Notices, "\n"))
		}
	}
}

// timeWorkload prepares a workload, and returns the milliseconds that each of its calls took.
func timeWorkload(database *fixture.Database, workload fixture.Workload, round, n int, do func(fixture.Call)) (took series) {
	for _, call := range must(workload.Prepare(ctx, database, round, n)) {
		took = append(took, milliseconds(func() { do(call) }))
	}
	if workload.Name == fixture.RaiseInTown.Name { // its first waves are no part of it, and are still due
		must(database.Clear(ctx))
	}
	check(database.Finish(ctx))
	return took
}
