package harness

import (
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"
)

// Snapshot copies every table into the schema "snapshot". rewind puts back those that have changed since,
// far faster than a new world starts, and returns their names.
func (w *World) Snapshot() (rewind func() (changed []string)) {
	w.T.Helper()
	w.Settle()
	w.Exec("CREATE SCHEMA snapshot")
	tables := Value[[]string](w, "SELECT array_agg(tablename::text) FROM pg_tables WHERE schemaname = 'public' AND tablename !~ '^goose'")
	var restores, hashes []string
	for _, table := range tables {
		columns := Value[string](w, `SELECT string_agg(quote_ident(attname), ', ') FROM pg_attribute
			WHERE attrelid = $1::text::regclass AND attnum > 0 AND NOT attisdropped AND attgenerated = ''`, table)
		w.Exec(fmt.Sprintf("CREATE TABLE snapshot.%[1]s AS SELECT %[2]s FROM %[1]s", table, columns))
		restores = append(restores, fmt.Sprintf("DELETE FROM %[1]s; INSERT INTO %[1]s (%[2]s) TABLE snapshot.%[1]s;", table, columns))
		hashes = append(hashes, "(SELECT coalesce(sum(hashtextextended(t::text, 0)), 0)::text FROM "+table+" t)")
	}
	hashTables := func() []string {
		w.T.Helper()
		return Value[[]string](w, "SELECT ARRAY["+strings.Join(hashes, ", ")+"]", pgx.QueryExecModeCacheStatement)
	}
	untouched := hashTables()
	return func() (changed []string) {
		w.T.Helper()
		// With triggers and foreign keys off, the order of the tables does not matter.
		restore := "SET LOCAL session_replication_role = replica;"
		for i, hash := range hashTables() {
			if hash != untouched[i] {
				changed, restore = append(changed, tables[i]), restore+restores[i]
			}
		}
		if changed != nil {
			w.Exec(restore, pgx.QueryExecModeSimpleProtocol)
		}
		return changed
	}
}
