package migrations

import (
	"context"
	"database/sql"
	"errors"
	"fmt"

	"github.com/pressly/goose/v3/lock"
)

var errAnotherMigrator = errors.New("another migrator is running")

// migratorLock lets one migrator work at a time. The session that runs the migration holds it, so it
// lasts exactly as long as that work does, even if the migrator is killed. goose's own locker polls by
// itself and then fails with an error that has no name. This one leaves the waiting to the loop that
// retries any blocked migration, and takes a broken session for unlocked.
type migratorLock struct{}

// SessionLock never waits in Postgres. A statement that waits holds a snapshot, the holder's CREATE
// INDEX CONCURRENTLY waits for every older snapshot, and the two would deadlock.
func (migratorLock) SessionLock(ctx context.Context, conn *sql.Conn) error {
	var locked bool
	if err := conn.QueryRowContext(ctx, "SELECT pg_try_advisory_lock($1)", lock.DefaultLockID).Scan(&locked); err != nil {
		return fmt.Errorf("take the migrator's lock: %w", err)
	}
	if !locked {
		return errAnotherMigrator
	}
	return nil
}

// SessionUnlock frees the lock between migrations, and while a blocked one pauses.
func (migratorLock) SessionUnlock(ctx context.Context, conn *sql.Conn) error {
	_, _ = conn.ExecContext(ctx, "SELECT pg_advisory_unlock($1)", lock.DefaultLockID) // the pool ends a session that cannot do this
	return nil
}
