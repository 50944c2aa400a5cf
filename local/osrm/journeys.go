package osrm

import (
	"math"

	"github.com/dibs-dispatch/dibs/shared/api"
)

// secondsPerMetre restates the pace that dibs assumes without a router.
const secondsPerMetre = 0.168

// StraightLine is a journey over open country.
func StraightLine(from, to api.Point) (seconds float64, found bool) {
	return secondsPerMetre * Metres(from, to), true
}

// River runs from north to south through open country, and has one bridge.
type River struct{ Bridge api.Point }

// Seconds is a journey that goes by the bridge if its ends are on different banks.
func (r River) Seconds(from, to api.Point) (seconds float64, found bool) {
	if (from.Lng < r.Bridge.Lng) == (to.Lng < r.Bridge.Lng) {
		return StraightLine(from, to)
	}
	return secondsPerMetre * (Metres(from, r.Bridge) + Metres(r.Bridge, to)), true
}

// Metres is the distance along a great circle.
func Metres(a, b api.Point) float64 {
	const radians = math.Pi / 180
	north, east := math.Sin((b.Lat-a.Lat)*radians/2), math.Sin((b.Lng-a.Lng)*radians/2)
	return 2 * api.EarthRadiusM * math.Asin(math.Sqrt(min(1, north*north+math.Cos(a.Lat*radians)*math.Cos(b.Lat*radians)*east*east)))
}
