package osrm

import (
	"context"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/dibs-dispatch/dibs/shared/api"
)

// The first point is across the river from the last, and the second is on its bank.
const (
	threePoints = "/table/v1/driving/9.01,45;8.98,45;8.99,45"
	toTheLast   = threePoints + "?sources=0;1&destinations=2&annotations=duration"
	rightTable  = `{"code":"Ok","durations":[[792.5],[132.1]],`
)

func besideARiver() *Service {
	return &Service{Seconds: River{Bridge: api.Point{Lat: 45.02, Lng: 9}}.Seconds}
}

func ask(ctx context.Context, s *Service, uri string) (status int, body string) {
	w := httptest.NewRecorder()
	s.ServeHTTP(w, httptest.NewRequestWithContext(ctx, http.MethodGet, uri, nil))
	return w.Code, w.Body.String()
}

func TestEachRequestGetsOSRMsAnswer(t *testing.T) {
	for uri, want := range map[string]string{
		toTheLast: rightTable,
		strings.ReplaceAll(toTheLast, ";", "%3B"): rightTable,
		"/table/9,45;9,46":                        "InvalidUrl",
		"/route/v1/driving/9,45;9,46":             "InvalidService",
		"/table/v2/driving/9,45;9,46":             "InvalidVersion",
		"/table/v1/driving/9,45;1e-7,46":          "InvalidQuery",
		"/table/v1/driving/9,45;45,120":           "InvalidValue",
		"/table/v1/driving/9,45":                  "InvalidOptions",
		threePoints + "?sources=3":                "InvalidOptions",
		threePoints + "?sources=":                 "InvalidQuery",
		threePoints + "?source=0":                 "InvalidQuery",
		threePoints + strings.Repeat(";9,45", 98): "TooBig",
	} {
		status, body := ask(t.Context(), besideARiver(), uri)
		if !strings.Contains(body, want) || (status == http.StatusOK) != (want == rightTable) {
			t.Errorf("%s: got %d %s, want %s", uri, status, body, want)
		}
	}
}

func TestNoFaultGivesTheRightTable(t *testing.T) {
	for _, fault := range Faults {
		s := besideARiver()
		s.SetFault(fault)
		ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
		if _, body := ask(ctx, s, toTheLast); strings.Contains(body, rightTable) {
			t.Errorf("%s: got %s", fault, body)
		}
		cancel()
	}
}

func TestAHeldRequestWaitsWhileOthersPass(t *testing.T) {
	s := besideARiver()
	hold, answered := s.HoldNext(), make(chan string, 1)
	go func() {
		_, body := ask(t.Context(), s, toTheLast)
		answered <- body
	}()
	<-hold.Arrived
	ask(t.Context(), s, threePoints)
	if len(answered) > 0 || len(s.Requests()) != 2 {
		t.Fatalf("%d answered early, of %v", len(answered), s.Requests())
	}
	hold.Release()
	if body := <-answered; !strings.Contains(body, rightTable) {
		t.Errorf("got %s", body)
	}
}
