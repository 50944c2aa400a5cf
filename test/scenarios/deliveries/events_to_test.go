package deliveries

import (
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/dibs-dispatch/dibs/local"
	"github.com/dibs-dispatch/dibs/local/expo"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

func TestAUsersRuleGetsEachEventAsTheBusDeliversIt(t *testing.T) {
	t.Parallel()
	w := New(t, UserRule)
	w.SetFaults(local.Faults{Timers: local.Drop})
	ada := w.Plumber("ada", 100)
	id := w.Customer("carla").Raise()
	w.SetFaults(local.Faults{Events: local.Duplicate, Timers: local.Drop})
	ada.Act("200", id, "accept")
	w.SetFaults(local.Faults{Events: local.Drop, Timers: local.Drop})
	ada.Act("200", id, "arrive")

	Equal(w, "copies", w.RuleCopies(id), map[string]int{"created": 1, "wave": 1, "assigned": 2})
}

func TestABrokenEventsURLIsLoggedAndHoldsUpNothing(t *testing.T) {
	t.Parallel()
	for logged, handler := range map[string]http.HandlerFunc{
		"Timeout exceeded": func(_ http.ResponseWriter, r *http.Request) {
			_, _ = io.Copy(io.Discard, r.Body) // only then does the server notice that the caller has gone
			<-r.Context().Done()
		},
		"EOF": func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) },
		"500": func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusInternalServerError) },
		"302": func(w http.ResponseWriter, r *http.Request) { http.Redirect(w, r, "/", http.StatusFound) },
	} {
		t.Run(logged, func(t *testing.T) {
			t.Parallel()
			target := httptest.NewServer(handler)
			t.Cleanup(target.Close)
			w := New(t, func(w *World) { w.Config.EventsTo = strings.Replace(target.URL, "//", "//me:hunter2@", 1) })
			ada := w.Plumber("ada", 100)

			// Raise and Pushes would settle, which waits for the URL too.
			w.Customer("carla").Want("201", "POST /v1/sos", Leak())
			w.Eventually("the offer", func() bool {
				return slices.ContainsFunc(w.Expo.Accepted(), func(m expo.Message) bool { return m.To == ada.PushToken() })
			})
			w.Eventually("a second try to fail", func() bool { return strings.Count(w.Log(), "events-to    sos.created failed") > 1 })
			_, failure, _ := strings.Cut(w.Log(), "sos.created failed")
			failure, _, _ = strings.Cut(failure, "\n")
			Equal(w, failure+" gives the reason", strings.Contains(failure, logged), true)
			Equal(w, "the log shows the password", strings.Contains(w.Log(), "hunter2"), false)
		})
	}
}
