package migrations_test

import (
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/dibs-dispatch/dibs/migrations"
	"github.com/dibs-dispatch/dibs/shared/db"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

const week = 7 * 24 * time.Hour

// release stands for one whose only cached statement has a text of its own.
func release(name string) db.Cached {
	return db.Cached{SQL: "-- name: Probe :one\nSELECT '" + name + "'::text FROM accounts WHERE subject = $1"}
}

func deploy(w *World, statements ...db.Cached) error {
	owner, err := pgx.ParseConfig(w.Config.DatabaseURL)
	w.Must(err)
	_, err = migrations.ApplyFiles(w.T.Context(), owner, fstest.MapFS{"00001_applied.sql": {Data: []byte(inTransaction)}}, statements)
	return err
}

// callable returns those of the named releases whose statement would run.
func callable(w *World, names ...string) (answers []string) {
	for _, name := range names {
		var answer string
		if w.DB.QueryRow(w.T.Context(), "SELECT * FROM "+release(name).Function()+"('admin')").Scan(&answer) == nil {
			answers = append(answers, answer)
		}
	}
	return answers
}

func TestAReleasesStatementsStayUntilAWeekAfterItLastRan(t *testing.T) {
	t.Parallel()
	w := New(t)
	sweepsAs := func(name string) {
		w.Exec("UPDATE cached_statements SET ran_at = now() WHERE function_name = $1", release(name).Function())
	}
	w.Must(deploy(w, release("a")))
	sweepsAs("a")
	w.Advance(10 * week)
	w.Must(deploy(w, release("b")))
	w.Must(deploy(w, release("c")))
	Equal(w, "after deploys that may roll back", callable(w, "a", "b", "c"), []string{"a", "b", "c"})
	sweepsAs("b")
	w.Must(deploy(w, release("c")))
	Equal(w, "once a later one has run", callable(w, "a", "b", "c"), []string{"b", "c"})
	w.Must(deploy(w, release("a")))
	Equal(w, "after going back to the first", callable(w, "a", "b", "c"), []string{"a", "b", "c"})
}

func TestDeploysThatFailLeaveTheRunningReleaseItsStatements(t *testing.T) {
	t.Parallel()
	w := New(t)
	for _, failed := range []string{"a", "b", "c"} {
		w.Must(deploy(w, release(failed)))
		w.Advance(2 * week)
		w.Tick()
	}
	Equal(w, "those of the failed ones", callable(w, "a", "b", "c"), []string{"c"})
	ada := w.Plumber("ada", 100)
	ada.Act("200", w.Customer("carla").Raise(), "accept")
}

func TestAStatementThatWasDroppedByHandComesBack(t *testing.T) {
	t.Parallel()
	w := New(t)
	w.Must(deploy(w, release("a")))
	w.Exec("DROP FUNCTION " + release("a").Function())
	w.Must(deploy(w, release("a")))
	Equal(w, "callable", callable(w, "a"), []string{"a"})
}

func TestAStatementIsMadeAgainOnlyIfItsTypesHaveChanged(t *testing.T) {
	t.Parallel()
	w := New(t)
	w.Exec("CREATE TABLE probe AS SELECT 7 AS n")
	probe := db.Cached{SQL: "-- name: Probe :one\nSELECT n FROM probe"}
	made := func() string {
		w.Must(deploy(w, probe))
		Equal(w, "its answer", Value[int](w, "SELECT * FROM "+probe.Function()+"()"), 7)
		return Value[string](w, "SELECT to_regproc($1)::oid::text", probe.Function())
	}
	first := made()
	Equal(w, "after a deploy that changes nothing", made(), first)
	w.Exec("ALTER TABLE probe ALTER n TYPE bigint")
	Equal(w, "made again", made() != first, true)
}

func TestAStatementOutlivesANewColumn(t *testing.T) {
	t.Parallel()
	w := New(t, func(w *World) { w.Config.Instances = 1 })
	ada, carla := w.Plumber("ada", 100), w.Customer("carla")
	for _, column := range []string{"test_one", "test_two"} {
		id := carla.Raise()
		ada.Act("200", id, "accept")
		w.Exec("ALTER TABLE events ADD " + column + " integer; ALTER TABLE sos ADD " + column + " integer; ALTER TABLE deliveries ADD " + column + " integer")
		ada.Act("200", id, "complete")
	}
	Equal(w, "pushes", carla.Pushes(), []string{"assigned", "completed", "assigned", "completed"})
}

func TestAStatementThatCannotBeWrappedFailsTheDeployByName(t *testing.T) {
	t.Parallel()
	w := New(t)
	err := deploy(w, release("a"), db.Cached{SQL: "-- name: NoColumn :execrows\nUPDATE accounts SET name = $1"})
	if err == nil || !strings.Contains(err.Error(), "NoColumn") || !strings.Contains(err.Error(), "RETURNING") {
		t.Errorf("got %v, want an error that names the statement and the cure", err)
	}
	Equal(w, "callable", callable(w, "a"), nil)
}
