package router

import (
	"bytes"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/fn"
)

// The second needs 100 s at the least: 6 km at 60 m/s, and the 500 m that the roads may be off.
var starts = []Start{{api.Point{Lat: 45.5, Lng: 9.25}, 300}, {api.Point{Lat: -0.0000001, Lng: -179.1234567}, 6500}}

var goal = api.Point{Lat: 45, Lng: 9}

// A nil result is an answer that is refused whole.
var answers = map[string]map[int]float64{
	`{"code": "Ok", "durations": [[61.5], [700]], "sources": []}`: {0: 61.5, 1: 700},
	`{"code": "Ok", "durations": [[0], [100]]}`:                   {0: 0, 1: 100},
	`{"code": "Ok", "durations": [[null], [86400]]}`:              {1: 86400},
	`{"code": "Ok", "durations": [[-0.1], [99.9]]}`:               {},
	`{"code": "Ok", "durations": [[86401], [1e30]]}`:              {},
	`{"code": "Ok", "durations": [[60], [1e999]]}`:                nil,
	`{"code": "Ok", "durations": [[60], ["700"]]}`:                nil,
	`{"code": "Ok", "durations": [[60], [700, 800]]}`:             nil,
	`{"code": "Ok", "durations": [[60], null]}`:                   nil,
	`{"code": "Ok", "durations": [[60]]}`:                         nil,
	`{"code": "Ok", "durations": [[60], [700], [800]]}`:           nil,
	`{"code": "Ok", "durations": [[60], [700]]`:                   nil,
	`{"code": "NoTable", "durations": [[60], [700]]}`:             nil,
	`null`: nil,
	``:     nil,
}

func TestOnlyThePossibleTimesOfAWholeTableAreBelieved(t *testing.T) {
	for answer, want := range answers {
		got, err := readTable(strings.NewReader(answer), starts)
		if (err != nil) != (want == nil) || !maps.Equal(got, want) {
			t.Errorf("%s: got %v and %v, want %v", answer, got, err, want)
		}
	}
}

func FuzzNoAnswerGivesAnImpossibleTimeOrIsQuoted(f *testing.F) {
	for answer := range answers {
		f.Add([]byte(answer))
	}
	_, refusal := readTable(strings.NewReader(""), starts)
	f.Fuzz(func(t *testing.T, answer []byte) {
		got, err := readTable(bytes.NewReader(answer), starts)
		if err != nil && (got != nil || err.Error() != refusal.Error()) {
			t.Errorf("got %v with the error %q", got, err)
		}
		for i, seconds := range got {
			if possible := seconds >= []float64{0, 100}[i] && seconds <= 86400; !possible {
				t.Errorf("start %d takes %g s", i, seconds)
			}
		}
	})
}

func TestTheURLHasThePointsLongitudeFirstAndKeepsTheOperatorsOptions(t *testing.T) {
	const points, options = "9.250000,45.500000;-179.123457,-0.000000;9.000000,45.000000", "sources=0;1&destinations=2&annotations=duration"
	for template, want := range map[string]string{
		"https://osrm.example/table/v1/driving/{points}": "https://osrm.example/table/v1/driving/" + points + "?" + options,
		"https://osrm.example/{points}?key={key}":        "https://osrm.example/" + points + "?key=a%26b%2F%2B%7Bpoints%7D&" + options,
		"https://osrm.example/{key}/{points}":            "https://osrm.example/a%26b%2F%2B%7Bpoints%7D/" + points + "?" + options,
	} {
		if got := tableURL(template, "a&b/+{points}", starts, goal); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func routerAt(address string) *Router {
	return New(&fn.Env{Settings: map[fn.Need]string{fn.Router: address + "/{points}?key=hush"}})
}

func serve(t *testing.T, handler http.HandlerFunc) *httptest.Server {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server
}

func TestAFailureNamesNeitherTheKeyNorAPositionAndNoRedirectIsFollowed(t *testing.T) {
	var followed atomic.Bool
	elsewhere := serve(t, func(http.ResponseWriter, *http.Request) { followed.Store(true) })
	for want, handler := range map[string]http.HandlerFunc{
		"it answered 307": func(w http.ResponseWriter, r *http.Request) {
			http.Redirect(w, r, elsewhere.URL+r.RequestURI, http.StatusTemporaryRedirect)
		},
		"it answered 400": func(w http.ResponseWriter, r *http.Request) { http.Error(w, r.RequestURI, http.StatusBadRequest) },
		"it could not be reached, or does not speak HTTP": func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) },
		"its answer is not a table of the times that were asked for": func(w http.ResponseWriter, _ *http.Request) {
			_, _ = io.WriteString(w, strings.Repeat(" ", maxAnswerBytes)+`{"code": "Ok", "durations": [[60], [700]]}`)
		},
	} {
		if got, err := routerAt(serve(t, handler).URL).ask(t.Context(), starts, goal); got != nil || err == nil || err.Error() != want {
			t.Errorf("got %v and %v, want the error %q", got, err, want)
		}
	}
	if followed.Load() {
		t.Error("a redirect was followed")
	}
}

func TestWithNoSettingThereIsNoRouter(t *testing.T) {
	if got := New(&fn.Env{}); got != nil {
		t.Errorf("got %+v", got)
	}
}
