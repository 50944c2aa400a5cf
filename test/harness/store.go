package harness

import (
	"context"
	"fmt"
	"reflect"
	"testing"
	"time"

	"github.com/dibs-dispatch/dibs/shared/query"
)

// Store is a test with a database, which it reaches as superuser: a World or a Tx.
type Store interface {
	Must(err error)
	Exec(sql string, args ...any)
	test() testing.TB
	conn() query.DBTX
}

func (w *World) test() testing.TB { return w.T }
func (w *World) conn() query.DBTX { return w.DB }

// Value returns the one value that a query selects.
func Value[T any](s Store, sql string, args ...any) (value T) {
	s.test().Helper()
	s.Must(s.conn().QueryRow(context.Background(), sql, args...).Scan(&value))
	return value
}

// Equal fails the test, which goes on, unless got and want are deeply equal.
func Equal[T any](s Store, what string, got, want T) {
	s.test().Helper()
	if !reflect.DeepEqual(got, want) {
		s.test().Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

func moveTimesBack(s Store, by time.Duration) {
	s.test().Helper()
	s.Exec(Value[string](s, `
		SELECT 'DO $$ BEGIN ' || string_agg(format('UPDATE %I SET %s;', relname, moves), ' ') || ' END $$'
		FROM (SELECT relname, string_agg(format('%1$I = %1$I - interval %2$L', attname, $1::text), ', ') AS moves
		      FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
		      WHERE relnamespace = 'public'::regnamespace AND relkind = 'r' AND atttypid = 'timestamptz'::regtype
		      GROUP BY relname ORDER BY relname DESC) tables`, fmt.Sprintf("%f seconds", by.Seconds())))
}
