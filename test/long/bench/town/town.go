// Package town generates road networks, and finds the fastest way between two places in one.
package town

import (
	"math"
	"math/rand/v2"
	"slices"
	"sync"
)

// A door is up to so far from its junction, east and north, and that stretch is slow.
const doorstepM, doorstepKmh = 70, 15

// Place is so many metres east and north of a town's corner.
type Place struct{ East, North float64 }

// MetresTo is the distance in a straight line.
func (p Place) MetresTo(other Place) float64 {
	return math.Hypot(p.East-other.East, p.North-other.North)
}

// Town is junctions, and the two-way roads between them.
type Town struct {
	Name      string
	junctions []Place
	// roads has those that leave each junction.
	roads [][]road
	// fastest keeps the answers of secondsFrom, by junction.
	fastest sync.Map
}

type road struct {
	to      int
	seconds float64
}

func secondsAt(kmh, metres float64) float64 { return metres / (kmh / 3.6) }

func (t *Town) addJunction(at Place) int {
	t.junctions, t.roads = append(t.junctions, at), append(t.roads, nil)
	return len(t.junctions) - 1
}

func (t *Town) addRoad(a, b int, kmh float64) {
	seconds := secondsAt(kmh, t.junctions[a].MetresTo(t.junctions[b]))
	t.roads[a], t.roads[b] = append(t.roads[a], road{b, seconds}), append(t.roads[b], road{a, seconds})
}

// Somewhere returns a door near a junction, each of which is equally likely.
func (t *Town) Somewhere(dice *rand.Rand) Place {
	near := t.junctions[dice.IntN(len(t.junctions))]
	return Place{near.East + doorstepM*(2*dice.Float64()-1), near.North + doorstepM*(2*dice.Float64()-1)}
}

// Seconds is the time of the fastest journey from door to door.
func (t *Town) Seconds(from, to Place) float64 {
	first, last := t.nearestJunction(from), t.nearestJunction(to)
	return t.secondsFrom(last)[first] + secondsAt(doorstepKmh, from.MetresTo(t.junctions[first])+to.MetresTo(t.junctions[last]))
}

func (t *Town) nearestJunction(p Place) (nearest int) {
	least := math.Inf(1)
	for i, j := range t.junctions {
		if east, north := j.East-p.East, j.North-p.North; east*east+north*north < least {
			nearest, least = i, east*east+north*north
		}
	}
	return nearest
}

// secondsFrom returns the least time to each junction, by Bellman and Ford's method with a queue.
func (t *Town) secondsFrom(start int) []float64 {
	if known, found := t.fastest.Load(start); found {
		return known.([]float64)
	}
	seconds := slices.Repeat([]float64{math.Inf(1)}, len(t.junctions))
	seconds[start] = 0
	for queue := []int{start}; len(queue) > 0; queue = queue[1:] {
		for _, r := range t.roads[queue[0]] {
			if by := seconds[queue[0]] + r.seconds; by < seconds[r.to] {
				seconds[r.to], queue = by, append(queue, r.to)
			}
		}
	}
	t.fastest.Store(start, seconds)
	return seconds
}
