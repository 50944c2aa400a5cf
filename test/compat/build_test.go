package compat

import (
	"path/filepath"
	"testing"

	"github.com/dibs-dispatch/dibs/test/compat/released"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// releasedCommits maps the name of each folder under testdata to the commit that was released.
func releasedCommits(t *testing.T) map[string]string {
	t.Helper()
	commits, err := released.Commits(".")
	must(t, err)
	recorded, err := filepath.Glob("testdata/*/release.json")
	must(t, err)
	for _, file := range recorded {
		if name := filepath.Base(filepath.Dir(file)); commits[name] == "" {
			t.Fatalf("testdata/commits.txt has no line for the release %s", name)
		}
	}
	return commits
}

// todaysCode is an Option that undoes releasedCode.
func todaysCode(w *World) { w.Config.Functions, w.Config.Catalog = Functions, nil }

// releasedCode returns an Option that runs a release's functions by that release's own catalog. As after
// a rollback on AWS, the functions, routes, rules and queues that were added since are not there.
func releasedCode(t *testing.T, commit string) Option {
	t.Helper()
	dir := t.TempDir()
	catalog, err := released.Install(t.Context(), ".", commit, dir)
	must(t, err)
	return func(w *World) { w.Config.Functions, w.Config.Catalog = dir, catalog }
}
