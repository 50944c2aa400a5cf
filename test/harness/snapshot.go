package harness

import (
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"
)

// Snapshot copies every table into the schema "snapshot". rewind puts them back, far faster than a new
// world starts.
func (w *World) Snapshot() (rewind func()) {
	w.T.Helper()
	w.Settle()
	// With triggers and foreign keys off, the order of the tables does not matter.
	restore := []string{"SET LOCAL session_replication_role = replica"}
	w.Exec("CREATE SCHEMA snapshot")
	for _, table := range Value[[]string](w, "SELECT array_agg(tablename::text) FROM pg_tables WHERE schemaname = 'public' AND tablename !~ '^goose'") {
		w.Exec(fmt.Sprintf("CREATE TABLE snapshot.%[1]s AS TABLE %[1]s", table))
		restore = append(restore, "DELETE FROM "+table, "INSERT INTO "+table+" TABLE snapshot."+table)
	}
	return func() {
		w.T.Helper()
		w.Exec(strings.Join(restore, "; "), pgx.QueryExecModeSimpleProtocol)
	}
}
