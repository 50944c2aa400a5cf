package harness

import (
	"context"
	"fmt"
	"os"

	"github.com/jackc/pgx/v5"
)

// mutantSQL is the path of a file with which make mutants changes the schema, to see a test fail.
var mutantSQL = os.Getenv("DIBS_TEST_MUTANT_SQL")

// ApplyMutant runs mutantSQL, if there is one, on a database that has just been migrated.
func ApplyMutant(ctx context.Context, ownerURL string) error {
	if mutantSQL == "" {
		return nil
	}
	sql, err := os.ReadFile(mutantSQL)
	if err != nil {
		return fmt.Errorf("read DIBS_TEST_MUTANT_SQL: %w", err)
	}
	conn, err := pgx.Connect(ctx, ownerURL)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	if _, err := conn.Exec(ctx, string(sql)); err != nil {
		return fmt.Errorf("run %s: %w", mutantSQL, err)
	}
	return nil
}
