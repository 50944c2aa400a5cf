package main

import (
	"net/http"
	"slices"
	"sync"

	"github.com/dibs-dispatch/dibs/local"
	"github.com/dibs-dispatch/dibs/local/client"
	"github.com/dibs-dispatch/dibs/test/bench/rig"
)

// stampede has 100 professionals accept one SOS over HTTP, or read their offer of it, each served by a
// warm process of its own.
func stampede(b *bench) {
	const crowd = 100
	site := b.base()
	runner := quietRunner(site, local.Config{Functions: builtFunctions, Instances: crowd})
	defer runner.Close()

	rush := func(route string, wantOK int) func(int) float64 {
		return func(round int) float64 {
			ids, crowds, err := site.Offer(ctx, round, 1, crowd)
			check(err)
			line := rig.Request(0, "", route, ids[0], "").Line
			var callers []client.Client
			for _, subject := range crowds[0] {
				callers = append(callers, signIn(runner, subject))
			}
			statuses := make([]int, crowd)
			slowest := milliseconds(func() {
				var running sync.WaitGroup
				for i, caller := range callers {
					running.Go(func() { statuses[i] = must(caller.Do(ctx, line, nil)).Status })
				}
				running.Wait()
			})
			slices.Sort(statuses)
			if !slices.Equal(statuses, slices.Concat(slices.Repeat([]int{http.StatusOK}, wantOK), slices.Repeat([]int{http.StatusConflict}, crowd-wantOK))) {
				progress.Fatalf("%s: the statuses were %v", route, statuses)
			}
			check(site.Finish(ctx))
			return slowest
		}
	}
	sides := []func(int) float64{rush(rig.AcceptRoute, 1), rush("GET /v1/offers/{sos_id}", crowd)}
	for _, warm := range slices.Repeat(sides, 8) {
		warm(0)
	}
	took := b.interleave(sides...)
	b.compare("100 accepts of one SOS against 100 reads, slowest answer", took[0], took[1], " ms", target{atMost: 2})
}
