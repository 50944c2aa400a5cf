package migrations

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"github.com/dibs-dispatch/dibs/shared/db"
)

// installCached gives each statement its stored function, and drops those that no release needs any more.
func installCached(ctx context.Context, owner *pgx.ConnConfig, statements []db.Cached) error {
	conn, err := pgx.ConnectConfig(ctx, owner)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	return pgx.BeginFunc(ctx, conn, func(tx pgx.Tx) error {
		// It keeps out another migrator, and a sweep's stamps.
		if _, err := tx.Exec(ctx, "LOCK cached_statements IN EXCLUSIVE MODE"); err != nil {
			return err
		}
		if err := dropUnneeded(ctx, tx, db.FunctionsOf(statements)); err != nil {
			return err
		}
		for _, statement := range statements {
			if err := install(ctx, tx, statement); err != nil {
				return fmt.Errorf("create %s: %w", statement.Function(), err)
			}
		}
		return nil
	})
}

// dropUnneeded leaves the functions of the release that is running, to which a failed deploy rolls back with
// no migrator: it is the one whose sweep ran last. Any older release gets its own back when it is deployed.
func dropUnneeded(ctx context.Context, tx pgx.Tx, kept []string) error {
	rows, _ := tx.Query(ctx, `
		DELETE FROM cached_statements
		WHERE function_name <> ALL ($1::text[]) AND greatest(deployed_at, ran_at) < (SELECT max(ran_at) FROM cached_statements) - interval '7 days'
		RETURNING function_name`, kept)
	unneeded, err := pgx.CollectRows(rows, pgx.RowTo[string])
	if err == nil && len(unneeded) > 0 {
		_, err = tx.Exec(ctx, "DROP FUNCTION IF EXISTS "+strings.Join(unneeded, ", "))
	}
	return err
}

// install leaves a function that is as it should be, since calls of it may be under way. One differs if it
// was dropped by hand, or if a migration has changed the type of a column that it returns.
func install(ctx context.Context, tx pgx.Tx, statement db.Cached) error {
	definition, err := define(ctx, tx, statement)
	if err != nil {
		return err
	}
	var isCurrent bool
	err = tx.QueryRow(ctx, `
		INSERT INTO cached_statements (function_name, definition) VALUES ($1, $2)
		ON CONFLICT (function_name) DO UPDATE SET definition = $2, deployed_at = now()
		RETURNING to_regproc($1) IS NOT NULL AND EXISTS (SELECT FROM cached_statements old WHERE old.function_name = $1 AND old.definition = $2)`,
		statement.Function(), definition).Scan(&isCurrent)
	if err == nil && !isCurrent {
		_, err = tx.Exec(ctx, "DROP FUNCTION IF EXISTS "+statement.Function()+";\n"+definition)
	}
	return err
}

// define asks Postgres for the statement's types.
func define(ctx context.Context, tx pgx.Tx, statement db.Cached) (string, error) {
	described, err := tx.Conn().PgConn().Prepare(ctx, "", statement.SQL, nil)
	if err != nil {
		return "", err
	}
	if len(described.Fields) == 0 {
		return "", errors.New("a cached statement must return a column, such as RETURNING true")
	}
	var parameterTypes, columnTypes []string
	err = tx.QueryRow(ctx, "SELECT coalesce($1::oid[], '{}')::regtype[]::text[], $2::oid[]::regtype[]::text[]",
		described.ParamOIDs, typesOf(described.Fields)).Scan(&parameterTypes, &columnTypes)
	return statement.Definition(parameterTypes, columnTypes), err
}

func typesOf(columns []pgconn.FieldDescription) (types []uint32) {
	for _, column := range columns {
		types = append(types, column.DataTypeOID)
	}
	return types
}
