package fn_test

import (
	"encoding/json"
	"errors"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/dibs-dispatch/dibs/shared/fn"
	"github.com/dibs-dispatch/dibs/shared/query"
	"github.com/dibs-dispatch/dibs/shared/queue"
)

// service stands in for EventBridge and SQS. It knows an event by its trade, and a message by its body.
type service struct {
	// hangsUp says whether to close a connection in place of answering a request on it.
	hangsUp func(reused bool) bool
	// refusals is how many more times the bus refuses each event.
	refusals map[string]int

	mu          sync.Mutex
	connections []string
	requests    []string
}

func (s *service) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	defer s.mu.Unlock()
	var request struct {
		MessageBody string
		Entries     []struct{ Detail string }
	}
	_ = json.NewDecoder(r.Body).Decode(&request) // A bad request shows as an empty one.
	names, results := strings.Fields(request.MessageBody), []map[string]string{}
	for _, entry := range request.Entries {
		var event struct{ Trade string }
		_ = json.Unmarshal([]byte(entry.Detail), &event)
		result := map[string]string{"EventId": "1"}
		if s.refusals[event.Trade] > 0 {
			s.refusals[event.Trade]--
			result = map[string]string{"ErrorCode": "InternalFailure"}
		}
		names, results = append(names, event.Trade), append(results, result)
	}
	reused := slices.Contains(s.connections, r.RemoteAddr)
	s.connections = append(s.connections, r.RemoteAddr)
	if s.hangsUp != nil && s.hangsUp(reused) {
		s.requests = append(s.requests, "lost "+strings.Join(names, " "))
		panic(http.ErrAbortHandler)
	}
	s.requests = append(s.requests, strings.Join(names, " "))
	_ = json.NewEncoder(w).Encode(map[string]any{"Entries": results})
}

func (s *service) check(t *testing.T, want ...string) {
	t.Helper()
	s.mu.Lock()
	defer s.mu.Unlock()
	if !slices.Equal(s.requests, want) {
		t.Errorf("the requests were %q, want %q", s.requests, want)
	}
}

// start returns the Env of a function whose AWS is this service.
func (s *service) start(t *testing.T) (env *fn.Env) {
	server := httptest.NewServer(s)
	t.Cleanup(server.Close)
	settings := map[string]string{
		"AWS_ENDPOINT_URL": server.URL, "AWS_REGION": "eu-west-1", "AWS_ACCESS_KEY_ID": "test", "AWS_SECRET_ACCESS_KEY": "test",
		fn.Bus.Setting: "dibs", fn.TimerQueue.Setting: server.URL + "/timers",
	}
	f := fn.Function{Needs: []fn.Need{fn.Bus, fn.TimerQueue}, Handlers: func(given *fn.Env) (none fn.Handlers) { env = given; return none }}
	if _, err := f.Load(func(name string) string { return settings[name] }); err != nil {
		t.Fatal(err)
	}
	return env
}

func eventsNamed(names string) (rows []query.Event) {
	for name := range strings.FieldsSeq(names) {
		rows = append(rows, query.Event{Type: query.EventTypeCreated, Trade: name})
	}
	return rows
}

// A service that closes an idle connection just as it is reused looks like this to the client.
func whenReused(reused bool) bool { return reused }

func always(bool) bool { return true }

func TestAnEventLostOnAClosedConnectionIsSentAgain(t *testing.T) {
	bus := &service{hangsUp: whenReused}
	env := bus.start(t)
	for _, name := range []string{"a", "b"} {
		if err := env.Bus.Publish(t.Context(), eventsNamed(name)); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
	bus.check(t, "a", "lost b", "b")
}

func TestAWakeUpLostOnAClosedConnectionIsSentAgain(t *testing.T) {
	sqs := &service{hangsUp: whenReused}
	timers := queue.New(sqs.start(t), fn.TimerQueue)
	timers.Wake(t.Context(), "a", 0)
	timers.Wake(t.Context(), "b", 0)
	sqs.check(t, "a", "lost b", "b")
}

func TestAnOutageGetsTwoTriesAndNoMore(t *testing.T) {
	down := &service{hangsUp: always}
	env := down.start(t)
	if err := env.Bus.Publish(t.Context(), eventsNamed("a")); err == nil {
		t.Error("the event counts as published")
	}
	queue.New(env, fn.TimerQueue).Wake(t.Context(), "b", 0)
	down.check(t, "lost a", "lost a", "lost b", "lost b")
}

// The SDK's own retryer waits up to two seconds, which is all the time that a publish has. It also
// stops retrying once a long outage has used up its quota.
func TestTheSecondTryNeverWaits(t *testing.T) {
	retryer := new(service).start(t).AWS.Retryer()
	failure := errors.New("EOF")
	for range 1000 {
		if delay, err := retryer.RetryDelay(1, failure); delay != 0 || err != nil {
			t.Fatalf("the delay is %s, %v", delay, err)
		}
		if _, err := retryer.GetRetryToken(t.Context(), failure); err != nil {
			t.Fatal(err)
		}
	}
}

func TestAnEntryThatTheBusRefusesIsSentOnceMoreAlone(t *testing.T) {
	for name, test := range map[string]struct {
		events   string
		refusals map[string]int
		want     []string
	}{
		"refused once":                {"a b c", map[string]int{"b": 1}, []string{"a b c", "b"}},
		"two refused":                 {"a b c", map[string]int{"a": 1, "c": 1}, []string{"a b c", "a c"}},
		"always refused, before more": {"a b c d e f g h i j k", map[string]int{"b": 9}, []string{"a b c d e f g h i j", "b", "k"}},
	} {
		t.Run(name, func(t *testing.T) {
			bus := &service{refusals: test.refusals}
			if err := bus.start(t).Bus.Publish(t.Context(), eventsNamed(test.events)); err != nil {
				t.Error(err)
			}
			bus.check(t, test.want...)
		})
	}
}
