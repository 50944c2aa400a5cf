// Package released builds the functions of the release before, so that the upgrade tests, the soak and
// the benchmark can run them beside today's.
package released

import (
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"syscall"

	"github.com/dibs-dispatch/dibs/shared/fn"
)

// Release is what a runner needs to run the release before, as its Functions and its Catalog.
type Release struct {
	Functions string
	Catalog   []*fn.Function
}

// Before returns the release on the last line of test/compat/testdata/commits.txt. It is built from git
// once, and kept in the user's cache folder.
var Before = sync.OnceValues(func() (Release, error) {
	dir, err := cachedBuild()
	if err != nil {
		return Release{}, fmt.Errorf("build the release before: %w", err)
	}
	catalog, err := catalogOf(filepath.Join(dir, programName))
	if err != nil {
		return Release{}, fmt.Errorf("read the catalog of the release before: %w", err)
	}
	return Release{dir, catalog}, nil
})

const programName = "program"

// Unpack writes the source of the release before into a folder.
func Unpack(dir string) error {
	root, commit, err := locate()
	if err != nil {
		return err
	}
	return unpack(root, commit, dir)
}

// locate returns the top of the checkout, and the commit of the release before.
func locate() (root, commit string, err error) {
	printed, err := run("git", "rev-parse", "--show-toplevel")
	if err != nil {
		return "", "", err
	}
	root = strings.TrimSpace(string(printed))
	commits, err := os.ReadFile(filepath.Join(root, "test/compat/testdata/commits.txt"))
	if err != nil {
		return "", "", err
	}
	words := strings.Fields(string(commits))
	return root, words[len(words)-1], nil
}

func cachedBuild() (dir string, err error) {
	root, commit, err := locate()
	if err != nil {
		return "", err
	}
	main, err := os.ReadFile(filepath.Join(root, "test/compat/program/main.go"))
	if err != nil {
		return "", err
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	cache = filepath.Join(cache, "dibs", "releases")
	if err := os.MkdirAll(cache, 0o755); err != nil {
		return "", err
	}

	// Several packages' tests run at once. One builds, and the others wait for it.
	lock, err := os.Open(cache)
	if err != nil {
		return "", err
	}
	defer lock.Close()
	if err := syscall.Flock(int(lock.Fd()), syscall.LOCK_EX); err != nil {
		return "", fmt.Errorf("lock %s: %w", cache, err)
	}
	dir = filepath.Join(cache, fmt.Sprintf("%.12s-%s-%s-%.4x", commit, runtime.Version(), runtime.GOARCH, sha256.Sum256(main)))
	if _, err := os.Stat(dir); err == nil {
		return dir, nil
	}
	work, err := os.MkdirTemp(cache, "building-")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(work)
	built := filepath.Join(work, "built")
	if err := unpack(root, commit, work); err != nil {
		return "", err
	}
	if err := build(work, main, built); err != nil {
		return "", err
	}
	// Only a whole build gets the name that a later run looks for.
	return dir, os.Rename(built, dir)
}

func unpack(root, commit, source string) error {
	archive := filepath.Join(source, "source.tar")
	if _, err := run("git", "-C", root, "archive", "--output", archive, commit); err != nil {
		return fmt.Errorf("%w(in a shallow clone, run git fetch --unshallow)", err)
	}
	_, err := run("tar", "-xf", archive, "-C", source)
	return err
}

// build links one program for all of the functions, and makes each NAME/bootstrap in dir a link to it. It
// inherits the Go flags that the tests were built with, so only the release's own packages are compiled.
func build(source string, main []byte, dir string) error {
	if err := os.WriteFile(filepath.Join(source, "main.go"), main, 0o644); err != nil {
		return err
	}
	program := filepath.Join(dir, programName)
	if _, err := run("go", "build", "-C", source, "-buildvcs=false", "-ldflags=-s -w", "-o", program, "main.go"); err != nil {
		return err
	}
	catalog, err := catalogOf(program)
	if err != nil {
		return err
	}
	for _, f := range catalog {
		if err := os.Mkdir(filepath.Join(dir, f.Name), 0o755); err != nil {
			return err
		}
		if err := os.Symlink(filepath.Join("..", programName), filepath.Join(dir, f.Name, "bootstrap")); err != nil {
			return err
		}
	}
	return nil
}

func run(name string, args ...string) ([]byte, error) {
	var said strings.Builder
	command := exec.Command(name, args...)
	command.Stderr = &said
	output, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w\n%s", command, err, &said)
	}
	return output, nil
}
