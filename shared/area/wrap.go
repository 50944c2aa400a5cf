package area

import (
	"errors"
	"fmt"
	"math"

	"github.com/peterstace/simplefeatures/geom"
)

// A web map repeats the earth to either side, and what is drawn on a copy has a longitude such as -350.
// Nobody scrolls further than this, so a larger number is not a longitude.
const maxLongitude = 180 + 3*360

// Rounding leaves the edge of the map a little beyond it. Pieces are too coarse to tell.
const slack = 1e-8

// checkRange takes the points of a ring, whether or not it is closed.
func checkRange(points []geom.XY) error {
	for _, p := range points {
		if math.Abs(p.X) > maxLongitude || math.Abs(p.Y) > 90+slack {
			return fmt.Errorf("has the point %s, which is out of range: coordinates must be [longitude, latitude] in degrees (WGS 84)", show(p))
		}
	}
	for i, from := range points {
		to := points[(i+1)%len(points)]
		if step := math.Abs(to.X - from.X); step > 180 && math.Abs(step-360) > 2*slack {
			return errCrossesDateLine(to)
		}
	}
	return nil
}

// checkFaultyRange refuses a step from one edge of the map to the other, but at a pole. In a sound ring that is the side
// of a band round the earth. In a faulty one it is likelier a hop over the date line, and a repair would keep the wrong side.
func checkFaultyRange(ring geom.LineString) error {
	points := pointsOf(ring)
	for i, to := range points[1:] {
		if math.Abs(to.X-points[i].X) > 180 && math.Abs(to.Y) < 90-slack {
			return errCrossesDateLine(to)
		}
	}
	return nil
}

func errCrossesDateLine(to geom.XY) error {
	return fmt.Errorf("seems to cross the date line on its way to %s: cut it in two at longitude 180", show(to))
}

func isOffMap(polygon geom.Polygon) bool {
	low, high, _ := polygon.Envelope().MinMaxXYs()
	return max(-low.X, high.X) > 180+slack
}

// ontoMap moves a valid polygon to longitudes from -180 to 180, and cuts it in two if it lies across the date line.
func ontoMap(polygon geom.Polygon) (parts []geom.Polygon, err error) {
	if !isOffMap(polygon) {
		return []geom.Polygon{polygon}, nil
	}
	low, high, _ := polygon.Envelope().MinMaxXYs()
	if high.X-low.X > 360+slack {
		return nil, errors.New("goes more than once round the earth")
	}
	world := geom.NewEnvelope(geom.XY{X: -180, Y: -90}, geom.XY{X: 180, Y: 90}).AsGeometry()
	for turns := math.Round((low.X + slack) / 360); turns <= math.Round((high.X-slack)/360); turns++ {
		moved := polygon.TransformXY(func(p geom.XY) geom.XY { return geom.XY{X: p.X - 360*turns, Y: p.Y} })
		part := moved.AsGeometry()
		if isOffMap(moved) {
			if part, err = geom.Intersection(part, world); err != nil {
				return nil, errors.New("lies across the date line: cut it in two at longitude 180")
			}
		}
		parts = append(parts, polygonsIn(part)...)
	}
	return parts, nil
}
