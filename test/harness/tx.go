package harness

import (
	"context"
	"sync"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/dibs-dispatch/dibs/shared/query"
)

// Tx is a transaction that is rolled back when its test ends. It has no runner and no processes, and its
// now() stands still.
type Tx struct {
	T testing.TB
	// Q runs the functions' own statements.
	Q  *query.Queries
	tx pgx.Tx
}

// Transactions would wait for each other's locks on the policy, so they take turns on one connection.
var sharedConn = sync.OnceValues(func() (*pgx.Conn, error) {
	const name = "rolled_back"
	if err := Postgres.EnsureDatabase(context.Background(), name, template); err != nil {
		return nil, err
	}
	return pgx.Connect(context.Background(), Postgres.URL("postgres", name)+"&default_query_exec_mode=exec")
})

// Begin starts a Tx on the database that a package's tests share. The test must not be parallel.
func Begin(t testing.TB) *Tx {
	t.Helper()
	conn, err := sharedConn()
	if err != nil {
		t.Fatal(err)
	}
	return BeginOn(t, conn)
}

// BeginOn is Begin on another database. When the test ends it checks the invariants.
func BeginOn(t testing.TB, database interface {
	Begin(context.Context) (pgx.Tx, error)
}) *Tx {
	t.Helper()
	begun, err := database.Begin(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	tx := &Tx{T: t, Q: query.New(begun), tx: begun}
	t.Cleanup(func() {
		defer func() { tx.Must(begun.Rollback(context.Background())) }()
		if !t.Failed() { // an error would have ended the transaction
			checkInvariants(tx)
		}
	})
	return tx
}

func (tx *Tx) test() testing.TB { return tx.T }
func (tx *Tx) conn() query.DBTX { return tx.tx }

// Must ends the test on an error.
func (tx *Tx) Must(err error) {
	tx.T.Helper()
	if err != nil {
		tx.T.Fatal(err)
	}
}

// Exec runs SQL as superuser.
func (tx *Tx) Exec(sql string, args ...any) {
	tx.T.Helper()
	_, err := tx.tx.Exec(context.Background(), sql, args...)
	tx.Must(err)
}

// Advance makes time pass, by moving every time in the database back.
func (tx *Tx) Advance(by time.Duration) {
	tx.T.Helper()
	moveTimesBack(tx, by)
}
