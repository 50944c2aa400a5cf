// Package migrations holds the schema. A released file is never edited, and a new one must leave the
// release before it working: during a deploy, and after a rollback, old code runs on the new schema.
package migrations

import (
	"context"
	"embed"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
)

//go:embed *.sql
var files embed.FS

// Apply runs the migrations that the database lacks, and returns its version. A database that is
// ahead of this code is left as it is. The roles must exist.
func Apply(ctx context.Context, owner *pgx.ConnConfig) (int64, error) {
	conn := stdlib.OpenDB(*owner)
	defer conn.Close()
	// A session lock would pin a proxy, and outlive a transaction through a pooler.
	locker, err := lock.NewPostgresTableLocker()
	if err != nil {
		return 0, err
	}
	provider, err := goose.NewProvider(goose.DialectPostgres, conn, files, goose.WithLocker(locker))
	if err != nil {
		return 0, err
	}
	if _, err := provider.Up(ctx); err != nil {
		return 0, err
	}
	return provider.GetDBVersion(ctx)
}
