package migrations

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"github.com/dibs-dispatch/dibs/shared/db"
)

// RDS Proxy refuses these at login and pins a client that sets them, so they belong to the role.
var roleSettings = []string{
	"statement_timeout = '5s'",
	// The guards and the admin lock rely on a new snapshot for each statement.
	"default_transaction_isolation = 'read committed'",
	// Compiling a statement takes longer than any of ours runs.
	"jit = off",
}

// EnsureRole makes an application role that logs in with this password.
func EnsureRole(ctx context.Context, owner *pgx.ConnConfig, role db.Role, password string) error {
	conn, err := pgx.ConnectConfig(ctx, owner)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)

	literal, err := conn.PgConn().EscapeString(password) // ALTER ROLE takes no parameters
	if err != nil {
		return err
	}
	name := pgx.Identifier{string(role)}.Sanitize()
	statements := []string{
		fmt.Sprintf("DO $$ BEGIN CREATE ROLE %s; EXCEPTION WHEN duplicate_object THEN END $$", name),
		fmt.Sprintf("ALTER ROLE %s LOGIN PASSWORD '%s'", name, literal),
		fmt.Sprintf("DO $$ BEGIN EXECUTE format('GRANT CONNECT ON DATABASE %%I TO %s', current_database()); END $$", name),
	}
	for _, setting := range roleSettings {
		statements = append(statements, fmt.Sprintf("ALTER ROLE %s SET %s", name, setting))
	}
	// Roles belong to the server, so a migration of another database may be writing the same ones.
	const concurrentlyUpdated, concurrentlyCreated = "XX000", "23505"
	for attempt := 1; ; attempt++ {
		_, err := conn.PgConn().Exec(ctx, strings.Join(statements, "; ")).ReadAll()
		pgErr, ok := errors.AsType[*pgconn.PgError](err)
		if !ok || attempt == 20 || (pgErr.Code != concurrentlyUpdated && pgErr.Code != concurrentlyCreated) {
			return err
		}
		time.Sleep(rand.N(50 * time.Millisecond))
	}
}
