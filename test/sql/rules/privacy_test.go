package rules

import (
	"testing"

	. "github.com/dibs-dispatch/dibs/test/harness"
)

func TestEachPointOnEarthIsInOneCellOfAboutTheWidthAsked(t *testing.T) {
	s := begin(t)
	s.Exec("SELECT setseed(0.25)")
	const cells = `
		WITH points (lat, lng) AS (
		    SELECT 180 * random() - 90, 360 * random() - 180 FROM generate_series(1, 3000)
		    UNION ALL SELECT 89.9 + random() / 10, 360 * random() - 180 FROM generate_series(1, 300) WHERE $1
		    UNION ALL SELECT lat, lng FROM unnest('{-90,0,90}'::float8[]) lat, unnest('{-180,0,180}'::float8[]) lng
		), cells AS (
		    SELECT near, metres_between(earth_point(lat, lng), point_of(near)) AS off FROM points, offer_near(lat, lng) near
		) `
	Equal(s, "beyond the stated error", Value[int](s, cells+"SELECT count(*) FROM cells WHERE off > offer_near_error_m()", true), 0)
	Equal(s, "the mean error, to 10 m", Value[int](s, cells+"SELECT round(avg(off) / 10)::integer * 10 FROM cells", false), 190)
	Equal(s, "centres that are in another cell", Value[int](s, cells+
		"SELECT count(*) FROM cells WHERE offer_near((near -> 'lat')::float8, (near -> 'lng')::float8) <> near", true), 0)
}
