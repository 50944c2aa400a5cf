package osrm

import (
	"math"
	"net/http"
	"net/url"
	"regexp"
	"strconv"
	"strings"

	"github.com/dibs-dispatch/dibs/shared/api"
)

// maxTableSize is the default of osrm-routed. A table may have its square in cells.
const maxTableSize = 100

// A coordinate is a plain decimal, with no exponent.
var pointForm = regexp.MustCompile(`^(-?\d+(?:\.\d+)?),(-?\d+(?:\.\d+)?)$`)

// Request is what the stand-in was asked.
type Request struct {
	// URI is the path and the query, as they were sent.
	URI                   string
	Sources, Destinations []api.Point
	// Key is the option key, which OSRM lacks. It stands for what a gateway in front of OSRM would take.
	Key string
}

// refusal is the body of a 400.
type refusal struct {
	Code    string `json:"code"`
	Message string `json:"message"`
}

func parse(r *http.Request) (request Request, refused *refusal) {
	request.URI = r.URL.RequestURI()
	parts := strings.Split(strings.TrimPrefix(r.URL.Path, "/"), "/")
	switch {
	case r.Method != http.MethodGet || len(parts) != 4 || parts[2] == "":
		return request, &refusal{"InvalidUrl", "The form is GET /{service}/{version}/{profile}/{coordinates}"}
	case parts[0] != "table":
		return request, &refusal{"InvalidService", "The only service is table"}
	case parts[1] != "v1":
		return request, &refusal{"InvalidVersion", "The only version is v1"}
	}
	points, refused := parsePoints(strings.TrimSuffix(parts[3], ".json"))
	if refused != nil {
		return request, refused
	}
	request.Sources, request.Destinations = points, points
	if refused = request.takeOptions(r.URL.RawQuery, points); refused != nil {
		return request, refused
	}
	if len(request.Sources)*len(request.Destinations) > maxTableSize*maxTableSize {
		return request, &refusal{"TooBig", "The table has too many cells"}
	}
	return request, nil
}

func parsePoints(list string) (points []api.Point, refused *refusal) {
	for text := range strings.SplitSeq(list, ";") {
		match := pointForm.FindStringSubmatch(text)
		if match == nil {
			return nil, &refusal{"InvalidQuery", "A coordinate is {longitude},{latitude}"}
		}
		// The form leaves only an overflow, which gives an infinity and is refused below.
		lng, _ := strconv.ParseFloat(match[1], 64)
		lat, _ := strconv.ParseFloat(match[2], 64)
		if math.Abs(lng) > 180 || math.Abs(lat) > 90 {
			return nil, &refusal{"InvalidValue", "A coordinate is out of range"}
		}
		points = append(points, api.Point{Lat: lat, Lng: lng})
	}
	if len(points) < 2 {
		return nil, &refusal{"InvalidOptions", "A table needs two coordinates"}
	}
	return points, nil
}

// takeOptions splits the query itself, because net/url drops an option that holds a semicolon.
func (r *Request) takeOptions(query string, points []api.Point) (refused *refusal) {
	if query == "" {
		return nil
	}
	for option := range strings.SplitSeq(query, "&") {
		name, escaped, _ := strings.Cut(option, "=")
		value, err := url.PathUnescape(escaped)
		switch {
		case err != nil:
			refused = &refusal{"InvalidQuery", "An option is badly escaped"}
		case name == "sources":
			r.Sources, refused = choose(points, value)
		case name == "destinations":
			r.Destinations, refused = choose(points, value)
		case name == "key":
			r.Key = value
		case name != "annotations" || value != "duration":
			refused = &refusal{"InvalidQuery", "The options are sources, destinations and annotations=duration"}
		}
		if refused != nil {
			return refused
		}
	}
	return nil
}

func choose(points []api.Point, indexes string) (chosen []api.Point, refused *refusal) {
	if indexes == "all" {
		return points, nil
	}
	for text := range strings.SplitSeq(indexes, ";") {
		i, err := strconv.ParseUint(text, 10, 31)
		if err != nil {
			return nil, &refusal{"InvalidQuery", "An index is a whole number"}
		}
		if int(i) >= len(points) {
			return nil, &refusal{"InvalidOptions", "An index is beyond the coordinates"}
		}
		chosen = append(chosen, points[i])
	}
	return chosen, nil
}
