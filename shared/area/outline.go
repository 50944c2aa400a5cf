package area

import (
	"github.com/peterstace/simplefeatures/geom"
)

// MaxOutlinePoints is the most that an outline has, in all of its rings.
const MaxOutlinePoints = 500

// Outlines are rounded to about ten centimetres.
const outlineDecimals = 6

// simplify keeps as much detail as fits. It starts coarse, because a fine pass over a jagged line is slow.
func simplify(whole geom.MultiPolygon) geom.MultiPolygon {
	fits := func(m geom.MultiPolygon) bool { return m.DumpCoordinates().Length() <= MaxOutlinePoints }
	best := whole
	if !fits(whole) {
		box, size := whole.Envelope(), whole.Area()
		best = boxOutline(box) // for so many islands that most would vanish
		for tolerance := max(box.Width(), box.Height()); tolerance > 1e-7; tolerance /= 1.5 {
			finer, _ := whole.Simplify(tolerance, geom.NoValidate{}) // only validation fails
			if !fits(finer) {
				break
			}
			if finer.Area() > size/2 {
				best = finer
			}
		}
	}
	return best.SnapToGrid(outlineDecimals).ForceCCW()
}

func boxOutline(box geom.Envelope) geom.MultiPolygon {
	return box.AsGeometry().MustAsPolygon().AsMultiPolygon()
}

func (c Circle) outline() geom.MultiPolygon {
	// No ring on a flat map goes round a pole, so such a circle is drawn as the band that holds it.
	if reach := c.reachInDegrees(); c.holdsAPole() {
		return boxOutline(geom.NewEnvelope(geom.XY{X: -180, Y: max(c.Lat-reach, -90)}, geom.XY{X: 180, Y: min(c.Lat+reach, 90)}))
	}
	const corners = 64
	return c.polygon(corners).AsMultiPolygon().SnapToGrid(outlineDecimals)
}
