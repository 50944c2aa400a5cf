package harness

import (
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"
)

const dataTables = "FROM pg_tables WHERE schemaname = 'public' AND tablename !~ '^goose'"

// restoreOf writes the SQL that puts back a table's present rows.
const restoreOf = `
	SELECT format('DELETE FROM %[1]s; INSERT INTO %[1]s (%%1$s) SELECT %%1$s FROM unnest(%%2$L::%[1]s[]);',
	              string_agg(quote_ident(attname), ', '), ARRAY(SELECT t FROM %[1]s t))
	FROM pg_attribute WHERE attrelid = '%[1]s'::regclass AND attnum > 0 AND NOT attisdropped AND attgenerated = ''`

// Snapshot remembers the rows of every table. rewind puts back the tables that have changed since, far faster than a
// new world starts, and returns their names.
func (w *World) Snapshot() (rewind func() (changed []string)) {
	w.T.Helper()
	w.Settle()
	tables := Value[[]string](w, "SELECT array_agg(tablename::text) "+dataTables)
	ofEach := func(tables []string, aggregate string) []string {
		w.T.Helper()
		var selects []string
		for _, table := range tables {
			selects = append(selects, "(SELECT coalesce("+aggregate+", 0)::text FROM "+table+" t)")
		}
		return Value[[]string](w, "SELECT ARRAY["+strings.Join(selects, ", ")+"]", pgx.QueryExecModeCacheStatement)
	}
	// Any write changes a table's versions, which are far cheaper to read than its contents. soundAt holds
	// those that each table had when its contents were last found untouched.
	const versions, contents = "sum(hashtextextended(xmin::text || ctid::text, 0))", "sum(hashtextextended(t::text, 0))"
	soundAt, untouched := ofEach(tables, versions), ofEach(tables, contents)
	var restores []string
	for _, table := range tables {
		restores = append(restores, Value[string](w, fmt.Sprintf(restoreOf, table)))
	}

	return func() (changed []string) {
		w.T.Helper()
		// With triggers and foreign keys off, the order of the tables does not matter.
		restore := "SET LOCAL session_replication_role = replica;"
		for i, version := range ofEach(tables, versions) {
			if version == soundAt[i] || ofEach(tables[i:i+1], contents)[0] == untouched[i] {
				soundAt[i] = version
			} else {
				changed, restore = append(changed, tables[i]), restore+restores[i]
			}
		}
		if changed != nil {
			w.Exec(restore, pgx.QueryExecModeSimpleProtocol)
		}
		return changed
	}
}
