package main

import (
	"math"
	"math/rand/v2"
	"time"

	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/test/long/bench/town"
)

// widestRingM is that of the default policy.
const widestRingM = 10_000

// setting is a town, and how many are free in it.
type setting struct {
	town *town.Town
	free int
}

// callout is one SOS and the people around it. Every rule replays the same ones.
type callout struct {
	setting
	// plot is where on the globe its own copy of the town lies.
	plot   plot
	at     town.Place
	people []neighbour
	// best is the least seconds in which anyone willing within the widest ring could arrive, had only they been rung.
	best float64
}

// neighbour is a free professional, and what they will do if their phone rings.
type neighbour struct {
	at town.Place
	// action is accept, decline, or empty for silence.
	action       string
	answersAfter time.Duration
	driveSeconds float64
}

// drawCallouts returns n for each setting, in turns, so that a slow spell of the machine falls on all alike.
// One that nobody willing could serve has no wait under any rule, so it is counted and drawn again.
func drawCallouts(settings []setting, n int) (callouts []callout, redrawn int) {
	dice := rand.New(rand.NewPCG(3, 0))
	for len(callouts) < n*len(settings) {
		if c := settings[len(callouts)%len(settings)].draw(dice); math.IsInf(c.best, 1) {
			redrawn++
		} else {
			c.plot = plot(len(callouts))
			callouts = append(callouts, c)
		}
	}
	return callouts, redrawn
}

func (s setting) draw(dice *rand.Rand) callout {
	c := callout{setting: s, at: s.town.Somewhere(dice), best: math.Inf(1)}
	for range s.free {
		p := neighbour{at: s.town.Somewhere(dice), answersAfter: 4*time.Second + time.Duration(dice.Int64N(int64(16*time.Second)))}
		p.driveSeconds = s.town.Seconds(p.at, c.at)
		if chance := dice.Float64(); chance < 0.7 {
			p.action = "accept"
		} else if chance < 0.85 {
			p.action = "decline"
		}
		if p.action == "accept" && p.at.MetresTo(c.at) <= widestRingM {
			c.best = min(c.best, p.answersAfter.Seconds()+p.driveSeconds)
		}
		c.people = append(c.people, p)
	}
	return c
}

// plot numbers a square of half a degree, which is so wide that no ring reaches from its town to the next.
// They start at the equator, where a flat town fits the globe best.
type plot int

const (
	plotDegrees, plotsInRow = 0.5, 300
	// A town's corner is this far into its plot, since some doors lie beyond the corner.
	marginDegrees   = 0.1
	metresPerDegree = api.EarthRadiusM * math.Pi / 180
)

func plotAt(p api.Point) plot {
	return plot(int(p.Lat/plotDegrees)*plotsInRow + int(p.Lng/plotDegrees))
}

func (n plot) corner() (corner api.Point, metresPerDegreeEast float64) {
	corner = api.Point{Lat: float64(n/plotsInRow)*plotDegrees + marginDegrees, Lng: float64(n%plotsInRow)*plotDegrees + marginDegrees}
	return corner, metresPerDegree * math.Cos(corner.Lat*math.Pi/180)
}

func (n plot) point(p town.Place) api.Point {
	corner, perDegreeEast := n.corner()
	return api.Point{Lat: corner.Lat + p.North/metresPerDegree, Lng: corner.Lng + p.East/perDegreeEast}
}

func (n plot) place(p api.Point) town.Place {
	corner, perDegreeEast := n.corner()
	return town.Place{East: (p.Lng - corner.Lng) * perDegreeEast, North: (p.Lat - corner.Lat) * metresPerDegree}
}
