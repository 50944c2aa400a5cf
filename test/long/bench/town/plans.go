package town

import "math"

const (
	blockM                           = 200
	streetKmh, avenueKmh, highwayKmh = 25, 45, 60
)

// Grid is 8 km square. Every fifth street is an avenue.
func Grid() *Town {
	return grid("a grid", func(int, int) bool { return true })
}

// River is Grid, cut from north to south through its middle. Its two bridges are 2 km from each end.
func River() *Town {
	return grid("a river town", func(column, row int) bool { return column != 20 || row == 10 || row == 30 })
}

// grid has a road to the west of each junction that hasWestRoad allows.
func grid(name string, hasWestRoad func(column, row int) bool) *Town {
	const side = 8000/blockM + 1
	kmh := func(line int) float64 {
		if line%5 == 0 {
			return avenueKmh
		}
		return streetKmh
	}
	t := &Town{Name: name}
	for row := range side {
		for column := range side {
			here := t.addJunction(Place{float64(column * blockM), float64(row * blockM)})
			if column > 0 && hasWestRoad(column, row) {
				t.addRoad(here, here-1, kmh(row))
			}
			if row > 0 {
				t.addRoad(here, here-side, kmh(column))
			}
		}
	}
	return t
}

// Valley is 16 km long. One highway winds along its floor, and every 400 m a dead-end street climbs 1 km up each side.
func Valley() *Town {
	const lengthM, bendM, swingM, sideM = 16_000, 8000, 800, 1000
	t := &Town{Name: "a valley"}
	previous := 0
	for east := 0; east <= lengthM; east += blockM {
		floor := Place{float64(east), swingM + sideM + swingM*math.Sin(2*math.Pi*float64(east)/bendM)}
		here := t.addJunction(floor)
		if east > 0 {
			t.addRoad(here, previous, highwayKmh)
		}
		if previous = here; east%(2*blockM) == 0 {
			t.addDeadEnd(here, blockM, sideM/blockM)
			t.addDeadEnd(here, -blockM, sideM/blockM)
		}
	}
	return t
}

func (t *Town) addDeadEnd(from int, northM float64, blocks int) {
	for range blocks {
		next := t.addJunction(Place{t.junctions[from].East, t.junctions[from].North + northM})
		t.addRoad(from, next, streetKmh)
		from = next
	}
}
