//go:build aws

package test

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/dibs-dispatch/dibs/functions/proxycheck"
	"github.com/dibs-dispatch/dibs/shared/db"
	. "github.com/dibs-dispatch/dibs/test/harness"
	"github.com/dibs-dispatch/dibs/test/pgbouncer"
)

// Enough for a forced race, and far fewer than a stampede has clients.
const serverConnections = 4

// With this tag every race runs through a pooler that, like RDS Proxy, lends a connection for one transaction.
func init() {
	Defaults = append(Defaults, func(w *World) {
		if strings.HasPrefix(w.T.Name(), "TestRace") {
			startPgBouncer(w)
		}
	})
}

func startPgBouncer(w *World) {
	addr, stop, err := pgbouncer.Start(w.Server, w.Database, serverConnections)
	w.Must(err)
	w.T.Cleanup(stop)
	w.Config.DatabaseVia = addr
	// New makes two transactions, to sign up the admin.
	w.T.Cleanup(func() {
		if w.Config.DatabaseVia != addr || poolerTotal(w, "STATS", "total_xact_count") < 3 {
			w.T.Error("this test did not go through PgBouncer")
		}
	})
}

// poolerTotal adds up columns of one of PgBouncer's reports, for the world's database.
func poolerTotal(w *World, report string, columns ...string) (total int) {
	ctx := context.Background()
	conn, err := pgx.Connect(ctx, fmt.Sprintf("postgres://%s:%s@%s/pgbouncer?sslmode=disable", db.App, pgbouncer.Password(w.Server, db.App), w.Config.DatabaseVia))
	w.Must(err)
	defer conn.Close(ctx)
	results, err := conn.PgConn().Exec(ctx, "SHOW "+report).ReadAll()
	w.Must(err)
	for _, row := range results[0].Rows {
		values := map[string]string{}
		for i, field := range results[0].FieldDescriptions {
			values[field.Name] = string(row[i])
		}
		for _, column := range columns {
			if n, _ := strconv.Atoi(values[column]); values["database"] == w.Database && values["user"] != string(db.Admin) {
				total += n
			}
		}
	}
	return total
}

func TestRaceWithAcceptsWaitingForThePoolerHasOneWinner(t *testing.T) {
	t.Parallel()
	const crowd = 3 * serverConnections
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
		return w.Waiting() >= serverConnections && poolerTotal(w, "POOLS", "cl_waiting") > 0
	})
	Equal(w, "connections to Postgres",
		Value[int](w, "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND usename = $1", string(db.App)), serverConnections)
	w.Must(held.Rollback(t.Context()))
	Equal(w, "outcomes", <-outcomes, map[string]int{"200": 1, "409 taken": crowd - 1})
}

func TestPgBouncerPassesTheProxyCheck(t *testing.T) {
	t.Parallel()
	w := New(t, startPgBouncer)
	before := poolerTotal(w, "STATS", "total_xact_count")
	answer, err := w.Pool(proxycheck.Function.Name).Invoke(t.Context(), []byte("{}"))
	w.Must(err)
	Equal(w, "the answer", strings.TrimSpace(string(answer)), `{"batches_checked":10}`)
	Equal(w, "transactions that PgBouncer counted", poolerTotal(w, "STATS", "total_xact_count")-before, 10)
}
