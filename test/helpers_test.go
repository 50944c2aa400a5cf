package test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/dibs-dispatch/dibs/functions/desk"
	"github.com/dibs-dispatch/dibs/local"
	"github.com/dibs-dispatch/dibs/shared/sos"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

var lost = local.Faults{Events: local.Drop, Timers: local.Drop}

// timeline returns the types of an SOS's events, oldest first.
func timeline(w *World, id string) []string {
	w.T.Helper()
	var types []string
	for _, entry := range slices.Backward(List[desk.TimelineEntry](w.Admin, "/v1/admin/sos/"+id+"/timeline")) {
		types = append(types, string(entry.Type))
	}
	return types
}

func offerState(p Person, id string) string { return Get[sos.Offer](p, "/v1/offers/"+id).State }

// timer is a step that delivers an SOS's timer.
func timer(w *World, id string) Step {
	return func() string {
		answer, err := w.Pool("sosbroadcast").Invoke(w.T.Context(), fmt.Appendf(nil, `{"Records": [{"messageId": "m", "body": %q}]}`, id))
		if err != nil || strings.Contains(string(answer), "itemIdentifier") {
			return fmt.Sprint("failed: ", string(answer), err)
		}
		return "done"
	}
}

// wake is a step that has a channel's function look for due deliveries.
func wake(w *World, function string) Step {
	return func() string {
		if _, err := w.Pool(function).Invoke(w.T.Context(), []byte("{}")); err != nil {
			return err.Error()
		}
		return "done"
	}
}

// sweep is a step that runs one sweep.
func sweep(w *World) Step {
	return func() string {
		if err := w.Sweep(w.T.Context()); err != nil {
			return err.Error()
		}
		return "done"
	}
}

// asked returns the names of all who have been offered an SOS, in alphabetical order.
func asked(w *World, id string) string {
	w.T.Helper()
	return Value[string](w, `SELECT coalesce(string_agg(a.name, ' ' ORDER BY a.name), '')
		FROM offers o JOIN accounts a ON a.id = o.professional_id WHERE o.sos_id = $1`, id)
}

// state is an SOS's status, then its holder's name and its end reason if it has them.
func state(w *World, id string) string {
	w.T.Helper()
	s := w.SOS(id)
	words := []string{string(s.Status)}
	if s.Professional != nil {
		words = append(words, s.Professional.Name)
	}
	if s.EndReason != nil {
		words = append(words, *s.EndReason)
	}
	return strings.Join(words, " ")
}

func with(body Object, field string, value any) Object {
	body = maps.Clone(body)
	body[field] = value
	return body
}

// jumpingClock starts a world in which only Advance and Tick bring the next wave.
func jumpingClock(t *testing.T) *World {
	t.Helper()
	t.Parallel()
	w := New(t)
	w.SetFaults(local.Faults{Timers: local.Drop})
	// Long enough that the real clock, however slow the machine, brings nothing due.
	w.Policy(Object{"wave_seconds": wave.Seconds(), "search_seconds": search.Seconds(), "fresh_seconds": 1e6, "requests_per_hour": 1000, "remind_seconds": 0})
	return w
}

// workingQueues is jumpingClock with queues that deliver. No wave falls due by itself.
func workingQueues(t *testing.T) *World {
	t.Helper()
	w := jumpingClock(t)
	w.SetFaults(local.Faults{})
	return w
}

const wave, search = 10 * time.Minute, 100 * time.Minute

func pass(w *World, d time.Duration) {
	w.T.Helper()
	w.Advance(d)
	w.Tick()
}
