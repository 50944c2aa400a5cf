package main

import (
	"context"
	"testing"

	"github.com/dibs-dispatch/dibs/local"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

func runSmoke(w *World, customer, professional string, more ...string) error {
	command, err := parsed[smokeCommand](append([]string{
		w.URL + "/", "--admin-token", "Bearer " + w.Admin.Token + "\n", "--patience", "1m",
		"--customer-token", w.Stranger(customer).Token, "--professional-token", w.Stranger(professional).Token,
	}, more...)...)
	if err != nil {
		return err
	}
	return command.Run(w.T.Context())
}

func wantNothingLeft(w *World) {
	w.T.Helper()
	Equal(w, "spare accounts", Value[int](w, "SELECT count(*) FROM accounts WHERE subject LIKE 'spare%' OR name = $1", smokeName), 0)
	Equal(w, "open SOS", Value[int](w, "SELECT count(*) FROM sos WHERE ended_at IS NULL"), 0)
}

func TestSmokePassesUnnoticedAndTakesOverFromAKilledRun(t *testing.T) {
	t.Parallel()
	w := New(t)
	w.Policy(Object{"wave_seconds": 1})
	left := w.Stranger("spare1")
	left.Want("200", "PATCH /v1/me", Object{"name": smokeName})
	left.Raise()
	w.Must(runSmoke(w, "spare1", "spare2"))
	wantNothingLeft(w)

	ada := w.Plumber("ada", 100)
	w.Must(runSmoke(w, "spare1", "spare2"))
	wantNothingLeft(w)
	Equal(w, "jobs done", Value[int](w, "SELECT count(*) FROM sos WHERE status = 'COMPLETED'"), 2)
	Equal(w, "a real plumber's pushes", ada.Pushes(), []string{})
}

func TestSmokeNamesWhatIsBrokenAndStillCleansUp(t *testing.T) {
	t.Parallel()
	w := New(t)
	w.Policy(Object{"wave_seconds": 1})
	w.SetFaults(local.Faults{Events: local.Drop})
	wantError(t, runSmoke(w, "spare1", "spare2", "--patience", "1ms"), "the bus starts the first wave")
	wantNothingLeft(w)
}

func TestSmokeNoticesLostTimers(t *testing.T) {
	t.Parallel()
	w := New(t)
	w.Policy(Object{"wave_seconds": 1})
	w.SetFaults(local.Faults{Timers: local.Drop})
	s := newSmoke(&smokeCommand{URL: w.URL, AdminToken: w.Admin.Token, CustomerToken: w.Stranger("spare1").Token, ProfessionalToken: w.Stranger("spare2").Token})
	for _, step := range []func(context.Context) error{s.readPolicy, s.signUp, s.raise} {
		w.Must(step(t.Context()))
	}
	w.Settle()
	wantError(t, s.awaitOffer(t.Context()), "nothing in 1s")
}

func TestSmokeTouchesNothingReal(t *testing.T) {
	t.Parallel()
	w := New(t)
	carla := w.Customer("carla")
	wantError(t, runSmoke(w, "spare1", "carla"), "--professional-token is for an account in use")
	wantError(t, runSmoke(w, "admin", "spare2"), "--customer-token is for an account in use")
	wantError(t, runSmoke(w, "spare1", "spare1"), "the same user")
	Equal(w, "carla's account", carla.Me().ID.String(), carla.ID)

	w.Policy(Object{"wave_seconds": 1, "area": Object{"lat": Centre.Lat, "lng": Centre.Lng, "radius_m": 50000}})
	wantError(t, runSmoke(w, "spare1", "spare2"), "--at")
	Equal(w, "SOS", Value[int](w, "SELECT count(*) FROM sos"), 0)
	w.Must(runSmoke(w, "spare1", "spare2", "--at", "45.6,9.2"))
	wantNothingLeft(w)

	w.Policy(Object{"area": nil})
	w.Admin.Want("200", "PUT /v1/admin/areas/Milano", Object{"shape": Object{"lat": Centre.Lat, "lng": Centre.Lng, "radius_m": 50000}})
	wantError(t, runSmoke(w, "spare1", "spare2"), "--at")
	wantNothingLeft(w)
}
