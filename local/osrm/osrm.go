// Package osrm stands in for the table service of the OSRM router, as its HTTP documentation
// describes it. It knows no map: its owner says how long each journey takes.
package osrm

import (
	"encoding/json"
	"math"
	"net/http"
	"slices"
	"sync"

	"github.com/dibs-dispatch/dibs/shared/api"
)

// Path follows the stand-in's address in the setting router.
const Path = "/table/v1/driving/{points}"

// Service is the stand-in. Its zero value answers by StraightLine.
type Service struct {
	// Seconds is how long a journey takes, if there is a road. Requests call it side by side.
	Seconds func(from, to api.Point) (seconds float64, found bool)

	mu       sync.Mutex
	fault    Fault
	holds    []*Hold
	requests []Request
}

// Requests returns every request so far, oldest first. It includes those that were held or refused.
func (s *Service) Requests() []Request {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.requests)
}

// Reset forgets the requests, the fault, and the holds that no request has met.
func (s *Service) Reset() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.fault, s.holds, s.requests = Healthy, nil, nil
}

func (s *Service) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	request, refused := parse(r)
	fault, hold := s.admit(request)
	if hold != nil && !hold.keep(r.Context()) {
		return
	}
	if refused != nil {
		reply(w, http.StatusBadRequest, refused)
		return
	}
	fault.answer(r.Context(), w, table{"Ok", s.durations(request), waypoints(request.Sources), waypoints(request.Destinations)})
}

// admit records a request, and says what is to befall it.
func (s *Service) admit(request Request) (fault Fault, hold *Hold) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.requests = append(s.requests, request)
	if len(s.holds) > 0 {
		hold, s.holds = s.holds[0], s.holds[1:]
	}
	return s.fault, hold
}

// table is a good answer. Durations has a row for each source, with null where there is no road.
type table struct {
	Code         string     `json:"code"`
	Durations    [][]any    `json:"durations"`
	Sources      []waypoint `json:"sources"`
	Destinations []waypoint `json:"destinations"`
}

// waypoint is where a point met the road, longitude first, and how many metres away that was.
type waypoint struct {
	Name     string     `json:"name"`
	Location [2]float64 `json:"location"`
	Distance float64    `json:"distance"`
}

func (s *Service) durations(request Request) [][]any {
	journey := s.Seconds
	if journey == nil {
		journey = StraightLine
	}
	rows := make([][]any, len(request.Sources))
	for i, from := range request.Sources {
		rows[i] = make([]any, len(request.Destinations))
		for j, to := range request.Destinations {
			if seconds, found := journey(from, to); found {
				rows[i][j] = math.Round(seconds*10) / 10
			}
		}
	}
	return rows
}

func waypoints(points []api.Point) (all []waypoint) {
	for _, p := range points {
		all = append(all, waypoint{Location: [2]float64{p.Lng, p.Lat}})
	}
	return all
}

func reply(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json; charset=UTF-8")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // the caller may have given up
}
