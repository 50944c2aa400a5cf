package jobs

import (
	"strings"
	"syscall"
	"testing"

	. "github.com/dibs-dispatch/dibs/test/harness"
)

func TestADatabaseThatIsDownGets503AndTheFunctionsRecover(t *testing.T) {
	t.Parallel()
	w := New(t, OwnServer("fsync=off"))
	ada := w.Plumber("ada", 100)
	id := w.Customer("carla").Raise()

	w.Server.Stop(syscall.SIGQUIT)
	for _, call := range []string{"GET /v1/me", Action(id, "accept")} {
		answer := ada.Want("503 unavailable", call, nil)
		Equal(w, "Retry-After", answer.Header.Get("Retry-After"), "1")
		Equal(w, "the answer names the server", strings.Contains(string(answer.Body), "127.0.0.1"), false)
	}
	w.Must(w.Server.Resume(t.Context()))
	w.DB.Reset()
	ada.Act("200", id, "accept")
	// This function's connection died while it was idle, and no caller hears of it.
	Equal(w, "state", StateOf(w, id), "ASSIGNED ada")
}

func TestAConnectionClosedWhileIdleCostsNoCall(t *testing.T) {
	t.Parallel()
	w := Warm(t)
	for range 20 {
		w.Exec("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND usename = 'dibs_app'")
		w.Admin.Want("200", "GET /v1/me", nil)
	}
}

func TestACallThatAKillCutsShortIs500AndItsRepeatTellsTheTruth(t *testing.T) {
	w := JumpingClock(t)
	ada, carla := w.Plumber("ada", 100), w.Customer("carla")
	id := carla.Raise()
	Equal(w, "outcomes", w.Cross(ada.Step(Action(id, "accept"), nil), ada.Step("POST /_local/kill", nil)), []string{"500", "204"})
	ada.Act("200", id, "accept")
	Pass(w, SweepGrace)
	Equal(w, "pushes", carla.Pushes(), []string{"assigned"})
}
