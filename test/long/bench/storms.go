package main

import (
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/dibs-dispatch/dibs/shared/sos"
	"github.com/dibs-dispatch/dibs/test/long/bench/fixture"
)

const (
	smallStorm, largeStorm = 300, 3000
	// Someone who becomes free should be rung within this many seconds.
	ringWithin = 3
)

// storms runs each storm on the release before and on today's code.
func storms(b *bench) {
	for _, size := range b.stormSizes {
		was, is := &storm{size: size, enough: size / 4, variant: b.variant}, &storm{size: size, enough: size / 4, variant: b.variant}
		was.run(b, releaseBefore())
		is.run(b, today)
		b.reportStorm(was.outcome(), is.outcome())
	}
}

// stormCosts compares single calls in the large storm and the small, with nothing else running.
func stormCosts(b *bench) {
	open := func(size int) *fixture.Database {
		return b.open(fixture.Size{Professionals: 1000, Ended: 1000, Storm: size})
	}
	b.scale(open(largeStorm), open(smallStorm), fmt.Sprintf("%d SOS against %d", largeStorm, smallStorm), target{atMost: 2},
		fixture.StormWaveIdle, fixture.StormWaveBusy, fixture.StormSyncIdle, fixture.StormSyncBusy)
}

// outcome is what came of a storm.
type outcome struct {
	title, course string
	rings         int
	ringsPerJob   float64
	secondsPerJob float64
	oldestPercent float64
	// waits holds the seconds from becoming free to being rung, which are infinite if no ring came.
	waits series
}

func (s *storm) outcome() (o outcome) {
	raised := slices.DeleteFunc(slices.Clone(s.raised), func(one sos.SOS) bool { return one.CreatedAt.IsZero() })
	slices.SortFunc(raised, func(a, b sos.SOS) int { return a.CreatedAt.Compare(b.CreatedAt) })
	// Once half are served, any order would score in full.
	if o.oldestPercent = math.NaN(); 2*len(s.served) < len(raised) {
		oldest := slices.DeleteFunc(slices.Clone(raised[:2*len(s.served)]), func(one sos.SOS) bool { return !slices.Contains(s.served, one.ID.String()) })
		o.oldestPercent = 100 * float64(len(oldest)) / float64(len(s.served))
	}
	for _, r := range s.responders {
		o.rings, o.waits = o.rings+len(r.rings), append(o.waits, r.waitsForRing(s.ended)...)
	}
	o.ringsPerJob = float64(o.rings) / float64(len(s.served))
	o.secondsPerJob = s.ended.Sub(s.began).Seconds() / float64(len(s.served))
	o.title = fmt.Sprintf("a storm of %d SOS and %d professionals", s.size, len(s.responders))
	o.course = fmt.Sprintf("%d raised in %.0f s, %d served in %.0f s, %d accepts lost, %d calls repeated, waves %.0f s behind", len(raised),
		raised[len(raised)-1].CreatedAt.Sub(s.began).Seconds(), len(s.served), s.ended.Sub(s.began).Seconds(), s.lost.Load(), s.retries.Load(), s.wavesBehind)
	return o
}

// waitsForRing leaves out a time that was cut short, by a job or by the end, before a ring was due.
func (r *responder) waitsForRing(stormEnded time.Time) (waits series) {
	for _, free := range r.free {
		if free.to.IsZero() {
			free.to = stormEnded
		}
		if i := slices.IndexFunc(r.rings, func(g ring) bool { return g.at.After(free.from) && g.at.Before(free.to) }); i >= 0 {
			waits = append(waits, r.rings[i].at.Sub(free.from).Seconds())
		} else if free.to.Sub(free.from).Seconds() > ringWithin {
			waits = append(waits, math.Inf(1))
		}
	}
	return waits
}

func (o outcome) describeWaits() string {
	if len(o.waits) == 0 {
		return "nobody was free for long enough"
	}
	seconds := func(wait float64) string {
		if math.IsInf(wait, 1) {
			return "never"
		}
		return figure(wait) + " s"
	}
	late := slices.DeleteFunc(slices.Clone(o.waits), func(wait float64) bool { return wait <= ringWithin })
	return fmt.Sprintf("median %s, worst %s, %d of %d late", seconds(o.waits.median()), seconds(slices.Max(o.waits)), len(late), len(o.waits))
}

func (b *bench) reportStorm(was, is outcome) {
	b.add(is.title, "released: "+was.course, is.course, "")
	b.add("  rings for each job served", fmt.Sprintf("released: %s, %d in all", figure(was.ringsPerJob), was.rings),
		fmt.Sprintf("%s, %d in all", figure(is.ringsPerJob), is.rings), target{atMost: 5}.judge(is.ringsPerJob, ""))
	b.add("  of those served, the share among the longest waiting", fmt.Sprintf("released: %.0f%%", was.oldestPercent),
		fmt.Sprintf("%.0f%%", is.oldestPercent), target{atLeast: 90}.judge(is.oldestPercent, "%"))
	verdict := ""
	if len(is.waits) > 0 {
		verdict = target{atMost: ringWithin}.judge(slices.Max(is.waits), " s")
	}
	b.add("  from becoming free to being rung", "released: "+was.describeWaits(), is.describeWaits(), verdict)

	b.compareOnce("  rings for each job, today against the release before", is.ringsPerJob, was.ringsPerJob, "", noWorse)
	b.compareOnce("  the storm's time for each job, likewise", is.secondsPerJob, was.secondsPerJob, " s", noWorse)
	b.compareOnce("  the share among the longest waiting, likewise", is.oldestPercent, was.oldestPercent, "%", target{atLeast: 0.85})
	if len(is.waits) > 0 && len(was.waits) > 0 {
		least := carryEvery.Seconds()
		b.compareOnce(fmt.Sprintf("  the median wait for a ring, taken as at least %g s, likewise", least),
			max(is.waits.median(), least), max(was.waits.median(), least), " s", noWorse)
	}
}
