package plans

import (
	"fmt"
	"testing"
	"time"

	"github.com/dibs-dispatch/dibs/local"
	"github.com/dibs-dispatch/dibs/local/client"
	"github.com/dibs-dispatch/dibs/local/osrm"
	. "github.com/dibs-dispatch/dibs/test/harness"
	"github.com/dibs-dispatch/dibs/test/long/bench/fixture"
)

func TestEachHotCallIsOneRoundTrip(t *testing.T) {
	t.Parallel()
	proxy, err := fixture.NewProxy(Postgres.Addr, 0)
	if err != nil {
		t.Fatal(err)
	}
	defer proxy.Close()
	w := New(t, func(w *World) { w.Config.DatabaseVia, w.Config.Instances = proxy.Addr, 1 })
	winner, loser := w.Plumber("winner", 100), w.Plumber("loser", 200)

	const backends = " FROM pg_stat_activity WHERE datname = current_database() AND usename IN ('dibs_app', 'dibs_admin')"
	for i, state := range []struct {
		name   string
		enter  func()
		logins int
	}{
		{"warm", func() {}, 0},
		// Longer than the second after which a pool would ping.
		{"after a pause", func() { time.Sleep(1100 * time.Millisecond) }, 0},
		{"in a new process", w.Kill, 1},
		{"after the server hung up", func() { w.Exec("SELECT pg_terminate_backend(pid, 60000)" + backends) }, 1},
	} {
		w.SetFaults(local.Faults{Timers: local.Drop})
		customer, applicant := w.Customer(fmt.Sprint("customer", i)), w.Customer(fmt.Sprint("applicant", i))
		id := customer.Raise()
		// These two start their functions.
		customer.Want("404 not_found", Action(customer.ID, "accept"), nil)
		winner.Want("200", "GET /v1/offers", nil)
		// With no event delivered, all that passes the proxy is the call's own.
		w.SetFaults(local.Faults{Timers: local.Drop, Events: local.Drop})

		once := func(who Person, outcome, call string, body any) {
			proxy.TakeTraffic()
			who.Want(outcome, call, body)
			if got := proxy.TakeTraffic(); got.Trips != 1 || got.Logins != state.logins {
				t.Errorf("%s, %s, %s: %d round trips and %d logins, want 1 and %d", state.name, call, outcome, got.Trips, got.Logins, state.logins)
			}
		}
		state.enter()
		once(winner, "200", "GET /v1/offers/"+id, nil)
		state.enter()
		once(winner, "200", Action(id, "accept"), nil)
		once(applicant, "201", "POST /v1/sos", Leak())
		once(winner, "204", "PUT /v1/me/position", Centre)
		once(w.Admin, "200", "PATCH "+applicant.Path(), Object{"role": "professional"})
		state.enter()
		once(loser, "409 taken", Action(id, "accept"), nil)
		once(loser, "200", "POST /v1/me/sync", client.SyncFrom(Centre))
		winner.Act("200", id, "complete")
	}
}

// A step looks at what is due, and then does it. The shortlist for a router is read with that first look.
func TestARouterAddsNoRoundTripToAWave(t *testing.T) {
	t.Parallel()
	proxy, err := fixture.NewProxy(Postgres.Addr, 0)
	if err != nil {
		t.Fatal(err)
	}
	defer proxy.Close()
	w := New(t, func(w *World) { w.Config.DatabaseVia, w.Config.Instances = proxy.Addr, 1 })
	w.Plumber("ada", 100)
	trips := func(order string) int {
		w.SetFaults(AllLost)
		w.Policy(Object{"offer_order": order, "ringing_offers": 100})
		id := w.Admin.RaiseAs(PhoneCall())
		w.Exec("DELETE FROM ring_checks")
		proxy.TakeTraffic()
		Equal(w, "the step", TimerStep(w, id)(), "done")
		Equal(w, "asked", Asked(w, id), "ada")
		w.Finish()
		return proxy.TakeTraffic().Trips
	}
	trips("together") // this starts the function
	Equal(w, "trips with no router", trips("together"), 2)

	router := new(osrm.Service)
	RoutedBy(router)(w)
	w.Restart()
	trips("together")
	Equal(w, "trips under each order", []int{trips("together"), trips("soonest_first")}, []int{2, 2})
	Equal(w, "requests to the router", len(router.Requests()), 1)
}
