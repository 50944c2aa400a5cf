package harness

import (
	"math"
	"math/rand/v2"
	"net/url"

	"github.com/dibs-dispatch/dibs/functions/adminsettings"
	"github.com/dibs-dispatch/dibs/shared/api"
)

// Turin is about 125 km from Centre.
var Turin = api.Point{Lat: 45.0703, Lng: 7.6869}

// AreaPath is the admins' route to a named area.
func AreaPath(name string) string { return "/v1/admin/areas/" + url.PathEscape(name) }

// CircleOf is the body of a round area.
func CircleOf(centre api.Point, radiusM float64) Object {
	return Object{"shape": Object{"lat": centre.Lat, "lng": centre.Lng, "radius_m": radiusM}}
}

// PolygonOf is the body of an area with this outline, and any holes.
func PolygonOf(rings ...[][2]float64) Object {
	return Object{"shape": Object{"type": "Polygon", "coordinates": rings}}
}

// Boundary winds around a centre, between a half and the whole of radiusM away.
func Boundary(centre api.Point, radiusM float64, corners int) (ring [][2]float64) {
	random := rand.New(rand.NewPCG(uint64(corners), 0))
	for i := range corners {
		turn := float64(i) / float64(corners)
		at := centre.Offset(radiusM*(0.75+0.15*math.Sin(14*math.Pi*turn)+0.09*math.Sin(122*math.Pi*turn)+0.01*random.Float64()), 360*turn)
		ring = append(ring, [2]float64{math.Round(at.Lng*1e7) / 1e7, math.Round(at.Lat*1e7) / 1e7})
	}
	return append(ring, ring[0])
}

// SaveArea makes or replaces a named area.
func SaveArea(w *World, name string, body Object) adminsettings.SavedArea {
	w.T.Helper()
	return Decode[adminsettings.SavedArea](w, w.Admin.Want("200", "PUT "+AreaPath(name), body))
}
