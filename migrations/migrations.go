// Package migrations holds the schema. Tables are changed by hand-written files here, and routines by files that are
// generated from the folder rules. schema.sql shows the result. A released file is never edited, and a new one
// must leave the release before it working: during a deploy, and after a rollback, old code runs on the new schema.
package migrations

import (
	"context"
	"database/sql/driver"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"maps"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"

	"github.com/dibs-dispatch/dibs/shared/db"
)

//go:embed 0*.sql
var files embed.FS

// Each migration starts with these settings. They are given at login, so RESET returns to them.
var sessionSettings = map[string]string{
	// Calls queue behind a migration that waits for a table, so it must not wait long.
	"lock_timeout": "500ms",
	// These end the session of a migrator that was killed or has stopped answering, which frees its locks.
	"client_connection_check_interval":    "1s",
	"idle_in_transaction_session_timeout": "10s",
	"idle_session_timeout":                "10s",
}

const (
	firstPause, longestPause = 250 * time.Millisecond, 5 * time.Second
	// Lambda kills a function at its deadline, so the migrator stops this much earlier to say why it failed.
	timeToReport = time.Second
)

// Apply runs the migrations that the database lacks, installs this release's cached statements, and returns
// the database's version. A step that cannot get its locks is tried again until ctx ends. A schema that is
// ahead of this code is left as it is. The roles must exist, and owner must reach Postgres directly, with no
// proxy or pooler.
func Apply(ctx context.Context, owner *pgx.ConnConfig) (int64, error) {
	return ApplyFiles(ctx, owner, files, db.AllCached())
}

// ApplyFiles is Apply for other migrations and statements than this release's.
func ApplyFiles(ctx context.Context, owner *pgx.ConnConfig, files fs.FS, cached []db.Cached) (int64, error) {
	if deadline, ok := ctx.Deadline(); ok {
		var cancel context.CancelFunc
		ctx, cancel = context.WithDeadline(ctx, deadline.Add(-timeToReport))
		defer cancel()
	}
	owner = owner.Copy()
	maps.Copy(owner.RuntimeParams, sessionSettings)
	owner.DefaultQueryExecMode = pgx.QueryExecModeExec // a prepared statement would not outlive resetSession
	pool := stdlib.OpenDB(*owner, stdlib.OptionResetSession(resetSession))
	defer pool.Close()
	provider, err := goose.NewProvider(goose.DialectPostgres, pool, files, goose.WithSessionLocker(migratorLock{}))
	if err != nil {
		return 0, fmt.Errorf("read the migrations: %w", err)
	}
	for err == nil {
		err = retryWhileBlocked(ctx, func() error {
			_, err := provider.UpByOne(ctx)
			return err
		})
	}
	if !errors.Is(err, goose.ErrNoNextVersion) {
		return 0, err
	}
	if len(cached) > 0 {
		if err := retryWhileBlocked(ctx, func() error { return installCached(ctx, owner, cached) }); err != nil {
			return 0, fmt.Errorf("install the cached statements: %w", err)
		}
	}
	version, _, err := provider.GetVersions(ctx)
	return version, err
}

// resetSession keeps what one migration sets from reaching the next, at less cost than a new login.
func resetSession(ctx context.Context, conn *pgx.Conn) error {
	if _, err := conn.Exec(ctx, "DISCARD ALL"); err != nil {
		return driver.ErrBadConn // the pool logs in again
	}
	return nil
}

// retryWhileBlocked pauses between its tries of a step, so that the calls behind it go on.
func retryWhileBlocked(ctx context.Context, step func() error) error {
	var cause error
	for pause := firstPause; ctx.Err() == nil; pause = min(2*pause, longestPause) {
		err := step()
		if cause != nil && err != nil && outOfTime(ctx) {
			break // the try before this one says more than "deadline exceeded" does
		}
		if !blocked(err) {
			return err
		}
		cause = err
		slog.WarnContext(ctx, "migration will be tried again", "error", err)
		select {
		case <-time.After(pause):
		case <-ctx.Done():
		}
	}
	if cause == nil {
		return ctx.Err()
	}
	return fmt.Errorf("%w, after waiting for a lock (pg_stat_activity shows long transactions): %w", ctx.Err(), cause)
}

func outOfTime(ctx context.Context) bool {
	if deadline, ok := ctx.Deadline(); ok && time.Until(deadline) <= 0 {
		<-ctx.Done() // a socket can see the deadline a moment before the context does
	}
	return ctx.Err() != nil
}

// blocked reports whether a migration failed only because another session holds a lock.
func blocked(err error) bool {
	const lockNotAvailable, deadlock = "55P03", "40P01"
	pgErr, ok := errors.AsType[*pgconn.PgError](err)
	return errors.Is(err, errAnotherMigrator) || (ok && (pgErr.Code == lockNotAvailable || pgErr.Code == deadlock))
}
