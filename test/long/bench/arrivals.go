package main

import (
	"fmt"
	"math"
	"net/http/httptest"
	"slices"
	"sync"
	"time"

	"github.com/dibs-dispatch/dibs/local/client"
	"github.com/dibs-dispatch/dibs/local/osrm"
	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/test/long/bench/fixture"
	"github.com/dibs-dispatch/dibs/test/long/bench/town"
)

// arrivals replays the same callouts under each rule, side by side, and compares how soon help arrives.
func arrivals(b *bench) {
	var settings []setting
	for _, t := range []*town.Town{town.Grid(), town.River(), town.Valley()} {
		settings = append(settings, setting{t, 6}, setting{t, 15})
	}
	callouts, redrawn := drawCallouts(settings, b.callouts)
	router := httptest.NewServer(&osrm.Service{Seconds: func(from, to api.Point) (float64, bool) {
		c := callouts[plotAt(to)]
		return c.town.Seconds(c.plot.place(from), c.plot.place(to)), true
	}})
	defer router.Close()

	together := newReplay(b.deployRule("together", "together", ""), callouts)
	byLine := newReplay(b.deployRule("by_line", "soonest_first", ""), callouts)
	byRoad := newReplay(b.deployRule("by_road", "soonest_first", router.URL+osrm.Path), callouts)
	replays := []*replay{together, byLine, byRoad}
	interval := time.Duration(float64(len(replays)) * float64(time.Second) / b.pace)
	var playing sync.WaitGroup
	for _, r := range replays {
		defer r.Close()
		playing.Go(func() { r.play(interval) })
		time.Sleep(interval / time.Duration(len(replays))) // so that the rules do not raise in the same instant
	}
	playing.Wait()

	for _, s := range settings {
		b.reportArrivals(s, together.scoreIn(s), byLine.scoreIn(s), byRoad.scoreIn(s))
	}
	rings := func(r *replay) series { return r.scoreIn(settings...).rings }
	b.compareMeans("rings in all towns, by straight line against together", rings(byLine), rings(together), "", target{atMost: 0.8})
	b.compareMeans("rings in all towns, by road against together", rings(byRoad), rings(together), "", target{atMost: 0.8})
	b.add("SOS that nobody willing could serve", "drawn again", fmt.Sprintf("%d, beside %d", redrawn, len(callouts)), "")
	b.reportLag("from a raise to its first ring", slices.Concat(together.firstRingLag, byLine.firstRingLag, byRoad.firstRingLag))
	b.reportLag("of an answer", slices.Concat(together.answerLag, byLine.answerLag, byRoad.answerLag))
	b.reportLag("of the oldest due wave", slices.Concat(together.waveLag, byLine.waveLag, byRoad.waveLag))
}

// deployRule has the default policy but for its order.
func (b *bench) deployRule(name, order, router string) deployment {
	config := today
	config.Instances, config.SweepEvery, config.Router = 4, time.Minute, router
	system := b.deploy(name, config)
	check(signIn(system.Runner, fixture.Admin).Call(ctx, "PATCH /v1/admin/policy", client.Object{"offer_order": order}))
	return system
}

// score has a figure for each callout of a setting. The wait of one that nobody won is infinite.
type score struct{ waits, best, rings series }

func (r *replay) scoreIn(settings ...setting) (total score) {
	for _, run := range r.runs {
		if !slices.Contains(settings, run.setting) {
			continue
		}
		wait := run.wait
		if wait == 0 {
			wait = math.Inf(1)
		}
		total.waits, total.best, total.rings = append(total.waits, wait), append(total.best, run.best), append(total.rings, float64(run.rings))
	}
	return total
}

func (b *bench) reportArrivals(s setting, together, byLine, byRoad score) {
	b.add(fmt.Sprintf("%d SOS in %s with %d free", len(together.best), s.town.Name, s.free),
		"the best possible mean wait is "+figure(together.best.mean())+" s", "", "")
	b.compareMeans("  wait, together against the best", together.waits, together.best, " s", target{})
	b.compareMeans("  wait, soonest first by straight line against the best", byLine.waits, byLine.best, " s", target{})
	b.compareMeans("  wait, soonest first by road against the best", byRoad.waits, byRoad.best, " s", target{atMost: 1.05})
	b.compareMeans("  wait, by straight line against together", byLine.waits, together.waits, " s", target{below: 1})
	b.compareMeans("  rings, by straight line against together", byLine.rings, together.rings, "", target{})
	b.compareMeans("  rings, by road against together", byRoad.rings, together.rings, "", target{})
}

// reportLag has a target so that a run which measured a busy machine says so. A timer alone may be a second late.
func (b *bench) reportLag(what string, lags series) {
	nearlyAll := lags.quantile(0.99)
	b.add("lag "+what+", for 99 in 100", fmt.Sprintf("mean %s s, worst %s s", figure(lags.mean()), figure(slices.Max(lags))),
		figure(nearlyAll)+" s", target{atMost: 2}.judge(nearlyAll, " s"))
}
