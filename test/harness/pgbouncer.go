//go:build aws

package harness

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/test/pgbouncer"
)

// PoolerConnections is enough for a forced race, and far fewer than a stampede has clients.
const PoolerConnections = 4

// With this tag every race runs through a pooler that, like RDS Proxy, lends a connection for one transaction.
func init() {
	Defaults = append(Defaults, func(w *World) {
		if strings.HasPrefix(w.T.Name(), "TestRace") {
			ThroughPgBouncer(w)
		}
	})
}

// ThroughPgBouncer is an Option that puts PgBouncer between the functions and Postgres.
func ThroughPgBouncer(w *World) {
	addr, stop, err := pgbouncer.Start(w.Server, w.Database, PoolerConnections)
	w.Must(err)
	w.T.Cleanup(stop)
	w.Config.DatabaseVia = addr
	// New makes two transactions, to sign up the admin.
	w.T.Cleanup(func() {
		if w.Config.DatabaseVia != addr || PoolerTotal(w, "STATS", "total_xact_count") < 3 {
			w.T.Error("this test did not go through PgBouncer")
		}
	})
}

// PoolerTotal adds up columns of one of PgBouncer's reports, for the world's database.
func PoolerTotal(w *World, report string, columns ...string) (total int) {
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
