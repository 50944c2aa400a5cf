package postgres

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"

	embedded "github.com/fergusstrange/embedded-postgres/v2"
)

const oldestMajor = 15

// Packagers keep the server off the PATH.
var usualPlaces = []string{
	"/usr/lib/postgresql/*/bin/postgres",
	"/usr/pgsql-*/bin/postgres",
	"/opt/homebrew/opt/postgresql*/bin/postgres",
	"/usr/local/opt/postgresql*/bin/postgres",
	"/Applications/Postgres.app/Contents/Versions/*/bin/postgres",
}

// Binaries returns the folder that holds postgres, initdb and the client tools: the one on the PATH,
// else the newest installed, else a download that is kept for next time.
func Binaries(ctx context.Context) (string, error) {
	if server, err := exec.LookPath("postgres"); err == nil && major(ctx, server) >= oldestMajor {
		server, err = filepath.EvalSymlinks(server)
		return filepath.Dir(server), err
	}
	var newest string
	version := oldestMajor - 1
	for _, pattern := range usualPlaces {
		servers, _ := filepath.Glob(pattern) // fails only on a bad pattern
		for _, server := range servers {
			if found := major(ctx, server); found > version {
				newest, version = filepath.Dir(server), found
			}
		}
	}
	if newest != "" {
		return newest, nil
	}
	return download(ctx, embedded.DownloadProvider{})
}

var versionNumber = regexp.MustCompile(`\d+`)

// major is 0 for a program that does not run.
func major(ctx context.Context, server string) int {
	banner, _ := exec.CommandContext(ctx, server, "--version").Output()
	n, _ := strconv.Atoi(string(versionNumber.Find(banner)))
	return n
}

func download(ctx context.Context, from embedded.DownloadProvider) (string, error) {
	asRoot := os.Geteuid() == 0 && from.CacheDir == ""
	if asRoot {
		from.CacheDir = "/var/cache/dibs" // Postgres will run as another user, who cannot enter root's home
	}
	installed, err := from.Acquire(ctx, embedded.BinaryRequest{Version: embedded.V17, GOOS: runtime.GOOS, GOARCH: runtime.GOARCH})
	if err != nil {
		return "", fmt.Errorf("install Postgres %d or later (apt install postgresql, or brew install postgresql@17): "+
			"none was found, and the download failed: %w", oldestMajor, err)
	}
	if asRoot {
		err = filepath.WalkDir(from.CacheDir, func(path string, entry fs.DirEntry, err error) error {
			if err != nil || entry.Type() == fs.ModeSymlink {
				return err
			}
			return os.Chmod(path, 0o755)
		})
	}
	return filepath.Join(installed.Dir, "bin"), err
}
