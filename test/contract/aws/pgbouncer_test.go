//go:build aws

package aws

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/dibs-dispatch/dibs/functions/proxycheck"
	"github.com/dibs-dispatch/dibs/shared/db"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

func TestRaceWithAcceptsWaitingForThePoolerHasOneWinner(t *testing.T) {
	t.Parallel()
	const crowd = 3 * PoolerConnections
	w := New(t)
	w.Policy(Object{"offers_per_wave": crowd})
	var plumbers []Person
	for i := range crowd {
		plumbers = append(plumbers, w.Plumber(fmt.Sprint("plumber", i), 100))
	}
	id := w.Customer("carla").Raise()
	var accepts []Step
	for _, p := range plumbers {
		accepts = append(accepts, p.Step(Action(id, "accept"), nil))
	}

	held, err := w.DB.Begin(t.Context())
	w.Must(err)
	defer func() { _ = held.Rollback(context.Background()) }()
	_, err = held.Exec(t.Context(), "SELECT FROM sos FOR UPDATE")
	w.Must(err)
	outcomes := make(chan map[string]int, 1)
	go func() { outcomes <- Stampede(accepts...) }()
	w.Eventually("accepts to hold every server connection, and more to queue in PgBouncer", func() bool {
		return w.Waiting() >= PoolerConnections && PoolerTotal(w, "POOLS", "cl_waiting") > 0
	})
	Equal(w, "connections to Postgres",
		Value[int](w, "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND usename = $1", string(db.App)), PoolerConnections)
	w.Must(held.Rollback(t.Context()))
	Equal(w, "outcomes", <-outcomes, map[string]int{"200": 1, "409 taken": crowd - 1})
}

func TestPgBouncerPassesTheProxyCheck(t *testing.T) {
	t.Parallel()
	w := New(t, ThroughPgBouncer)
	before := PoolerTotal(w, "STATS", "total_xact_count")
	answer, err := w.Pool(proxycheck.Function.Name).Invoke(t.Context(), []byte("{}"))
	w.Must(err)
	Equal(w, "the answer", strings.TrimSpace(string(answer)), `{"batches_checked":10}`)
	Equal(w, "transactions that PgBouncer counted", PoolerTotal(w, "STATS", "total_xact_count")-before, 10)
}
