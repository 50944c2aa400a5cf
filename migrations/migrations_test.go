package migrations_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"testing/fstest"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/dibs-dispatch/dibs/migrations"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

// With these two set, the test binary is a migrator that a test can kill.
const urlSetting, scriptSetting = "TEST_MIGRATOR_URL", "TEST_MIGRATOR_SCRIPT"

func TestMain(m *testing.M) {
	if url := os.Getenv(urlSetting); url != "" {
		fmt.Println(migrate(context.Background(), url, os.Getenv(scriptSetting)))
		return
	}
	Main(m)
}

const (
	inTransaction = "-- +goose Up\n"
	noTransaction = "-- +goose NO TRANSACTION\n-- +goose Up\n"

	addColumn  = inTransaction + "ALTER TABLE sos ADD test_price integer;"
	buildIndex = noTransaction + `SET lock_timeout = 0;
DROP INDEX CONCURRENTLY IF EXISTS test_index;
CREATE INDEX CONCURRENTLY test_index ON sos (trade);`
)

// migrate applies the scripts as the migrations 9001, 9002 and so on.
func migrate(ctx context.Context, url string, scripts ...string) error {
	owner, err := pgx.ParseConfig(url)
	if err != nil {
		return err
	}
	files := fstest.MapFS{}
	for i, script := range scripts {
		files[fmt.Sprintf("%05d_test.sql", 9001+i)] = &fstest.MapFile{Data: []byte(script)}
	}
	version, err := migrations.ApplyFiles(ctx, owner, files, nil)
	if want := int64(9000 + len(scripts)); err == nil && version != want {
		return fmt.Errorf("the version is %d, want %d", version, want)
	}
	return err
}

// start migrates in the background, for a minute at most.
func start(w *World, scripts ...string) <-chan error {
	done := make(chan error, 1)
	go func() {
		ctx, cancel := context.WithTimeout(w.T.Context(), time.Minute)
		defer cancel()
		done <- migrate(ctx, w.Config.DatabaseURL, scripts...)
	}()
	return done
}

// hold runs SQL in a transaction that stays open, as an operator's might.
func hold(w *World, sql string) pgx.Tx {
	tx, err := w.DB.Begin(w.T.Context())
	w.Must(err)
	w.T.Cleanup(func() { _ = tx.Rollback(context.Background()) })
	_, err = tx.Exec(w.T.Context(), sql)
	w.Must(err)
	return tx
}

// awaitBlocked waits until a try of this statement waits for a lock, and returns when that try began, in
// microseconds. Pass that as after to wait for the next try, or 0 for any.
func awaitBlocked(w *World, statement string, after int) (began int) {
	w.T.Helper()
	w.Eventually(statement+" to wait for a lock", func() bool {
		began = Value[int](w, `SELECT coalesce(max(extract(epoch FROM query_start) * 1e6), 0)::bigint FROM pg_stat_activity
			WHERE datname = current_database() AND wait_event_type = 'Lock' AND strpos(query, $1) > 0`, statement)
		return began > after
	})
	return began
}

func indexIsValid(w *World) bool {
	return Value[bool](w, "SELECT indisvalid FROM pg_index WHERE indexrelid = 'test_index'::regclass")
}

func TestCallsGoOnWhileAMigrationWaitsForALongRead(t *testing.T) {
	t.Parallel()
	w := New(t)
	ada, carla := w.Plumber("ada", 100), w.Customer("carla")
	read := hold(w, "SELECT FROM sos")
	done := start(w, addColumn)

	try := awaitBlocked(w, "ALTER TABLE", 0)
	id := carla.Raise()
	awaitBlocked(w, "ALTER TABLE", try)
	ada.Act("200", id, "accept")

	w.Must(read.Commit(t.Context()))
	w.Must(<-done)
	Equal(w, "rows with the new column", Value[int](w, "SELECT count(*) FROM sos WHERE test_price IS NULL"), 1)
}

func TestAMigrationThatNeverGetsItsLockSaysSoBeforeTheDeadline(t *testing.T) {
	t.Parallel()
	w := New(t)
	hold(w, "SELECT FROM sos")
	ctx, cancel := context.WithTimeout(t.Context(), 8*time.Second)
	defer cancel()

	err := migrate(ctx, w.Config.DatabaseURL, addColumn)
	Equal(w, "the caller's context", ctx.Err(), nil)
	if text := fmt.Sprint(err); !errors.Is(err, context.DeadlineExceeded) || !strings.Contains(text, "lock timeout") || !strings.Contains(text, "9001") {
		t.Errorf("got %v, want the deadline, the lock timeout and the migration's number", err)
	}
}

func TestAMistakeInAMigrationIsNotTriedAgain(t *testing.T) {
	t.Parallel()
	w := New(t)
	err := <-start(w, inTransaction+"CREATE SEQUENCE test_tries;", inTransaction+"SELECT nextval('test_tries');\nSELECT FROM nowhere;")
	Equal(w, fmt.Sprint(err, " names the mistake"), strings.Contains(fmt.Sprint(err), `"nowhere" does not exist`), true)
	Equal(w, "tries", Value[int](w, "SELECT last_value FROM test_tries"), 1)
}

func TestAMigrationThatLosesADeadlockIsTriedAgain(t *testing.T) {
	t.Parallel()
	w := New(t)
	// The operator never looks for a deadlock, so Postgres ends the migration.
	operator := hold(w, "SET LOCAL deadlock_timeout = '1h'")
	_, err := operator.Exec(t.Context(), "SELECT FROM sos")
	w.Must(err)
	gate := hold(w, "SELECT pg_advisory_xact_lock(7)")
	done := start(w, inTransaction+`SET LOCAL lock_timeout = 0;
LOCK devices;
SELECT pg_advisory_xact_lock(7);
ALTER TABLE sos ADD test_price integer;`)
	awaitBlocked(w, "pg_advisory_xact_lock", 0)

	read := make(chan error)
	go func() {
		_, err := operator.Exec(t.Context(), "SELECT FROM devices")
		read <- errors.Join(err, operator.Commit(t.Context()))
	}()
	awaitBlocked(w, "FROM devices", 0)
	w.Must(gate.Commit(t.Context()))
	w.Must(<-read)
	w.Must(<-done)
}

func TestWhatAMigrationSetsDoesNotReachTheNext(t *testing.T) {
	t.Parallel()
	w := New(t)
	const note = "INSERT INTO test_seen (setting) SELECT current_setting('lock_timeout');\n"
	w.Must(<-start(w,
		inTransaction+"CREATE TABLE test_seen (n serial, setting text);\nSET lock_timeout = '1h';\n"+note,
		noTransaction+note+"SET lock_timeout = 0;\n"+note+"RESET lock_timeout;\n"+note+"SET lock_timeout = 0;",
		inTransaction+note))
	Equal(w, "lock_timeout", Value[string](w, "SELECT string_agg(setting, ' ' ORDER BY n) FROM test_seen"), "1h 500ms 0 500ms 500ms")
}

func TestAMigratorThatLosesItsSessionInAPauseLogsInAgain(t *testing.T) {
	t.Parallel()
	w := New(t)
	read := hold(w, "SELECT FROM sos")
	done := start(w, addColumn)
	w.Eventually("the migrator to pause", func() bool {
		return Value[bool](w, `SELECT coalesce(bool_or(pg_terminate_backend(pid, 5000)), false) FROM pg_stat_activity
			WHERE datname = current_database() AND state = 'idle' AND query LIKE 'SELECT pg_advisory_unlock%'
			AND state_change < clock_timestamp() - interval '50 ms'`)
	})
	w.Must(read.Commit(t.Context()))
	w.Must(<-done)
}

func TestABackfillKeepsItsBatchesWhenItMeetsALockedRow(t *testing.T) {
	t.Parallel()
	w := New(t)
	const create = inTransaction + "CREATE TABLE test_rows AS SELECT id, 0 AS fills FROM generate_series(1, 30) id;"
	w.Must(<-start(w, create))
	writer := hold(w, "SELECT FROM test_rows WHERE id = 25 FOR UPDATE")
	done := start(w, create, noTransaction+`-- +goose StatementBegin
DO $$ BEGIN
    LOOP
        UPDATE test_rows SET fills = fills + 1 WHERE id IN (SELECT id FROM test_rows WHERE fills = 0 ORDER BY id LIMIT 10);
        EXIT WHEN NOT FOUND;
        COMMIT;
    END LOOP;
END $$;
-- +goose StatementEnd`)

	const filled = "SELECT count(*) FROM test_rows WHERE fills = 1"
	awaitBlocked(w, "UPDATE test_rows", awaitBlocked(w, "UPDATE test_rows", 0))
	Equal(w, "rows filled by the second try", Value[int](w, filled), 20)
	w.Must(writer.Commit(t.Context()))
	w.Must(<-done)
	Equal(w, "rows filled", Value[int](w, filled), 30)
}

func TestASecondMigratorWaitsOutAConcurrentIndexAndCallsGoOn(t *testing.T) {
	t.Parallel()
	w := New(t)
	write := hold(w, "LOCK sos IN ROW EXCLUSIVE MODE")
	first := start(w, buildIndex)
	awaitBlocked(w, "CREATE INDEX", 0)
	index := Value[int](w, "SELECT 'test_index'::regclass::int")
	second := start(w, buildIndex)

	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Second)
	defer cancel()
	third := fmt.Sprint(migrate(ctx, w.Config.DatabaseURL, buildIndex))
	Equal(w, third+" names the other migrator", strings.Contains(third, "another migrator is running"), true)
	Equal(w, "sessions that wait in Postgres", w.Waiting(), 1)
	w.Plumber("ada", 100).Act("200", w.Customer("carla").Raise(), "accept")

	w.Must(write.Commit(t.Context()))
	w.Must(errors.Join(<-first, <-second))
	Equal(w, "the index is valid", indexIsValid(w), true)
	Equal(w, "the index was built once", Value[int](w, "SELECT 'test_index'::regclass::int"), index)
}

func startProcess(w *World, script string) *os.Process {
	migrator := exec.CommandContext(w.T.Context(), os.Args[0])
	migrator.Env = append(os.Environ(), urlSetting+"="+w.Config.DatabaseURL, scriptSetting+"="+script)
	w.Must(migrator.Start())
	w.T.Cleanup(func() { _ = migrator.Wait() }) // the end of the test kills it
	return migrator.Process
}

func TestTheNextMigratorFinishesTheIndexOfOneThatWasKilled(t *testing.T) {
	t.Parallel()
	w := New(t)
	write := hold(w, "LOCK sos IN ROW EXCLUSIVE MODE")
	killed := startProcess(w, buildIndex)
	orphan := awaitBlocked(w, "CREATE INDEX", 0)
	w.Must(killed.Kill())

	// The next one has the migrator's lock while the killed one's statement would still be waiting.
	done := start(w, buildIndex)
	awaitBlocked(w, "DROP INDEX", orphan)
	Equal(w, "the half-built index is valid", indexIsValid(w), false)
	w.Must(write.Commit(t.Context()))
	w.Must(<-done)
	Equal(w, "the index is valid", indexIsValid(w), true)
}

// A stopped process stands for a machine that has gone without closing its connections.
func TestAMigratorThatStopsAnsweringLosesItsLocks(t *testing.T) {
	t.Parallel()
	for name, header := range map[string]string{"in a transaction": inTransaction, "between statements": noTransaction} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := New(t)
			script := header + "SET lock_timeout = 0;\nALTER TABLE sos ADD IF NOT EXISTS test_price integer;"
			read := hold(w, "SELECT FROM sos")
			stopped := startProcess(w, script)
			awaitBlocked(w, "ALTER TABLE", 0)
			w.Must(stopped.Signal(syscall.SIGSTOP))
			w.Must(read.Commit(t.Context()))

			w.Must(<-start(w, script))
			w.Customer("carla").Raise()
		})
	}
}
