package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"syscall"

	"github.com/jackc/pgx/v5"

	"github.com/dibs-dispatch/dibs/local"
)

// An edit is a whole query or migration, and its mutant of the same length.
type edit struct{ before, after string }

// prepare finds each mutant's text, and has Postgres check that a changed query is still valid: one
// that was not would fail any test, and prove nothing.
func prepare(ctx context.Context, chosen []mutant) (edits []edit, failed error) {
	sources, err := readSources()
	if err != nil {
		return nil, err
	}
	runner, err := local.Start(ctx, local.Config{})
	if err != nil {
		return nil, err
	}
	defer runner.Close()
	conn, err := pgx.Connect(ctx, runner.DatabaseURL)
	if err != nil {
		return nil, err
	}
	defer conn.Close(ctx)
	for _, m := range chosen {
		e, err := m.apply(sources[m.in])
		if err == nil && m.in != schema {
			_, err = conn.PgConn().Prepare(ctx, "", e.after, nil)
		}
		if edits = append(edits, e); err != nil {
			failed = errors.Join(failed, fmt.Errorf("%s: %w", m, err))
		}
	}
	return edits, failed
}

// readSources returns each generated query under its name, and the migrations under schema.
func readSources() (map[string][]string, error) {
	generated, _ := filepath.Glob("shared/query/*.sql.go") // only a bad pattern fails
	migrations, _ := filepath.Glob("migrations/0*.sql")
	if len(generated) == 0 {
		return nil, errors.New("run this from the root of the checkout")
	}
	constant := regexp.MustCompile("`(-- name: (\\w+) [^`]+)`")
	sources := map[string][]string{}
	for _, path := range slices.Concat(generated, migrations) {
		text, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		if slices.Contains(migrations, path) {
			sources[schema] = append(sources[schema], string(text))
		}
		for _, query := range constant.FindAllStringSubmatch(string(text), -1) {
			sources[query[2]] = []string{query[1]}
		}
	}
	return sources, nil
}

var comment = regexp.MustCompile(`--.*`)

func (m mutant) apply(sources []string) (edit, error) {
	pattern := regexp.MustCompile(strings.NewReplacer(" ", `\s+`, "…", `[^;]*?`, "«", "(", "»", ")").Replace(regexp.QuoteMeta(m.find)))
	var found []edit
	for _, source := range sources {
		code := comment.ReplaceAllStringFunc(source, func(c string) string { return strings.Repeat(" ", len(c)) })
		for _, match := range pattern.FindAllStringSubmatchIndex(code, -1) {
			from, to := match[len(match)-2], match[len(match)-1]
			if len(m.put) > to-from {
				return edit{}, fmt.Errorf("%q is longer than what it replaces", m.put)
			}
			found = append(found, edit{source, source[:from] + m.put + strings.Repeat(" ", to-from-len(m.put)) + source[to:]})
		}
	}
	if len(found) != 1 {
		return edit{}, fmt.Errorf("%q matches %d times, want once", m.find, len(found))
	}
	return found[0], nil
}

func (e edit) write(binary []byte, path string) error {
	if !bytes.Contains(binary, []byte(e.before)) {
		return errors.New("its text is not in the test binary")
	}
	// A child forked while the file is open would keep it open, and Linux runs no file that is.
	syscall.ForkLock.RLock()
	err := os.WriteFile(path, bytes.ReplaceAll(binary, []byte(e.before), []byte(e.after)), 0o700)
	syscall.ForkLock.RUnlock()
	if err == nil && runtime.GOOS == "darwin" { // it runs no binary that has changed since the linker signed it
		err = exec.Command("codesign", "--force", "--sign", "-", path).Run()
	}
	return err
}
