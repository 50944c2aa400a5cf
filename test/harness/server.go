package harness

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/dibs-dispatch/dibs/local"
	"github.com/dibs-dispatch/dibs/local/postgres"
	"github.com/dibs-dispatch/dibs/shared/db"
)

// Each server has a migrated database, the template, whose only account is the first admin.
const template, firstAdmin = "dibs_template", "admin"

// The shared server never crashes, and its databases are short-lived. Only plpgsql is preloaded:
// any other library would hide SQL that fails until it is loaded.
var sharedSettings = []string{
	"max_connections=600", "fsync=off", "synchronous_commit=off", "full_page_writes=off", "wal_level=minimal", "max_wal_senders=0",
	"autovacuum=off", "jit=off", "shared_buffers=32MB", "shared_preload_libraries=plpgsql",
}

// Postgres is the server that a package's tests share.
var Postgres *postgres.Server

// runDir is an empty folder that make test gives to all the packages of one run. The first of them leaves
// a stopped server there, which the others copy, and so are spared initdb and the migrations.
var runDir = os.Getenv("DIBS_TEST_RUN_DIR")

// startServer starts a throwaway Postgres that has the template.
func startServer(ctx context.Context, settings []string) (*postgres.Server, error) {
	if runDir == "" || mutantSQL != "" {
		return startAndMigrate(ctx, "", settings)
	}
	original := filepath.Join(runDir, "server")
	if err := ensureOriginal(ctx, original); err != nil {
		return nil, fmt.Errorf("prepare a server in DIBS_TEST_RUN_DIR: %w", err)
	}
	// cp keeps the modes and the owner that Postgres demands.
	own := filepath.Join(runDir, rand.Text())
	if output, err := exec.CommandContext(ctx, "cp", "-Rp", original, own).CombinedOutput(); err != nil {
		return nil, fmt.Errorf("copy the server: %w: %s", err, output)
	}
	return postgres.Start(ctx, own, settings...)
}

func ensureOriginal(ctx context.Context, dir string) error {
	lock, err := os.Open(runDir)
	if err != nil {
		return err
	}
	defer lock.Close()
	if err := syscall.Flock(int(lock.Fd()), syscall.LOCK_EX); err != nil {
		return err
	}
	if _, err := os.Stat(dir); !errors.Is(err, os.ErrNotExist) {
		return err
	}
	// It is built under another name, so that one which has failed is never copied.
	server, err := startAndMigrate(ctx, dir+".new", []string{"fsync=off"})
	if err != nil {
		return err
	}
	server.Close()
	return os.Rename(dir+".new", dir)
}

func startAndMigrate(ctx context.Context, dir string, settings []string) (*postgres.Server, error) {
	server, err := postgres.Start(ctx, dir, settings...)
	if err != nil {
		return nil, err
	}
	if err := makeTemplate(ctx, server); err != nil {
		server.Close()
		return nil, err
	}
	return server, nil
}

func makeTemplate(ctx context.Context, server *postgres.Server) error {
	if err := server.EnsureDatabase(ctx, template, "template0"); err != nil {
		return err
	}
	owner := server.URL(db.Owner, template)
	migrator, err := local.Start(ctx, local.Config{DatabaseURL: owner, Admin: firstAdmin, Functions: Functions})
	if err != nil {
		return err
	}
	migrator.Close()
	return ApplyMutant(ctx, owner)
}

func asSuperuser(ctx context.Context, server *postgres.Server, sql string) error {
	conn, err := pgx.Connect(ctx, server.URL("postgres", "postgres"))
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	_, err = conn.Exec(ctx, sql)
	return err
}

// MigratedDatabase is for a test that starts dibs itself. It returns the owner's URL of a copy of the template.
func MigratedDatabase(t testing.TB) string {
	t.Helper()
	name := fmt.Sprint("copy_", databases.Add(1))
	if err := Postgres.EnsureDatabase(t.Context(), name, template); err != nil {
		t.Fatal(err)
	}
	return Postgres.URL(db.Owner, name)
}
