package main

import (
	"net/http"
	"slices"
	"sync"

	"github.com/dibs-dispatch/dibs/local"
	"github.com/dibs-dispatch/dibs/local/client"
	"github.com/dibs-dispatch/dibs/test/long/bench/fixture"
)

// contention has 100 professionals accept one SOS over HTTP, or read their offer of it, each served by a
// warm process of its own.
func contention(b *bench) {
	const professionals = 100
	database := b.base()
	runner := runnerWithoutDelivery(database, local.Config{Functions: builtFunctions, Instances: professionals})
	defer runner.Close()

	allAtOnce := func(route string, wantOK int) func(int) float64 {
		return func(round int) float64 {
			ids, groups, err := database.Offer(ctx, round, 1, professionals)
			check(err)
			line := fixture.Request(0, "", route, ids[0], "").Line
			var callers []client.Client
			for _, subject := range groups[0] {
				callers = append(callers, signIn(runner, subject))
			}
			statuses := make([]int, professionals)
			slowest := milliseconds(func() {
				var running sync.WaitGroup
				for i, caller := range callers {
					running.Go(func() { statuses[i] = must(caller.Do(ctx, line, nil)).Status })
				}
				running.Wait()
			})
			slices.Sort(statuses)
			if !slices.Equal(statuses, slices.Concat(slices.Repeat([]int{http.StatusOK}, wantOK), slices.Repeat([]int{http.StatusConflict}, professionals-wantOK))) {
				progress.Fatalf("%s: the statuses were %v", route, statuses)
			}
			check(database.Finish(ctx))
			return slowest
		}
	}
	sides := []func(int) float64{allAtOnce(fixture.AcceptRoute, 1), allAtOnce("GET /v1/offers/{sos_id}", professionals)}
	for _, warm := range slices.Repeat(sides, 8) {
		warm(0)
	}
	took := b.interleave(sides...)
	b.compare("100 accepts of one SOS against 100 reads, slowest answer", took[0], took[1], " ms", target{atMost: 2})
}
