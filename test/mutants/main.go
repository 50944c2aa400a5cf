// Mutants takes each guard, index, lock and trigger out of dibs in turn, and checks that a test then
// fails. Run it from the root of the checkout. Arguments choose the mutants whose names contain them.
//
// It builds the scenarios once. All SQL is plain text in that binary, so a mutant is a copy of it with
// some bytes blanked, and the checkout is never touched.
package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/dibs-dispatch/dibs/local"
)

func main() {
	local.BecomeFunction()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, os.Args[1:])
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(ctx context.Context, wanted []string) error {
	chosen := slices.DeleteFunc(mutants, func(m mutant) bool {
		return len(wanted) > 0 && !slices.ContainsFunc(wanted, func(part string) bool { return strings.Contains(m.String(), part) })
	})
	if len(chosen) == 0 {
		return fmt.Errorf("no mutant's name contains any of %q", wanted)
	}
	edits, err := prepare(ctx, chosen)
	if err != nil {
		return err
	}

	dir, err := os.MkdirTemp("", "dibs-mutants-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	path := filepath.Join(dir, "scenarios")
	fmt.Println("building the scenarios, and running them unchanged")
	if output, err := exec.CommandContext(ctx, "go", "test", "-c", "-ldflags=-s -w", "-o", path, "./test").CombinedOutput(); err != nil {
		return fmt.Errorf("%w: %s", err, output)
	}
	binary, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	var tests []string
	for _, m := range chosen {
		tests = append(tests, m.test)
	}
	output := runTests(ctx, path, tests...)
	for _, test := range tests {
		if !strings.Contains(output, "--- PASS: "+test+" ") {
			return fmt.Errorf("%s\n%s does not pass, even with nothing taken out", output, test)
		}
	}

	caught := 0
	for i, m := range chosen {
		if err := edits[i].write(binary, path); err != nil {
			return fmt.Errorf("%s: %w", m, err)
		}
		switch output := runTests(ctx, path, m.test); {
		case strings.Contains(output, "--- FAIL: "+m.test+" ") && ctx.Err() == nil:
			fmt.Printf("caught    %-62s %s\n", m, m.test)
			caught++
		case strings.Contains(output, "--- PASS: "+m.test+" "):
			fmt.Printf("SURVIVED  %-62s %s\n", m, m.test)
		default: // a migration that no longer runs ends here
			return fmt.Errorf("%s: its test did not run:\n%s", m, output)
		}
	}
	if fmt.Printf("%d of %d mutants were caught\n", caught, len(chosen)); caught < len(chosen) {
		return errors.New("each survivor needs a test")
	}
	return nil
}

func runTests(ctx context.Context, binary string, tests ...string) string {
	cmd := exec.CommandContext(ctx, binary, "-test.v", "-test.timeout=30m", "-test.run=^("+strings.Join(tests, "|")+")$")
	cmd.Dir = "test"
	output, err := cmd.CombinedOutput()
	return fmt.Sprintln(string(output), err)
}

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
	migrations, _ := filepath.Glob("migrations/*.sql")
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
	// A new file: a function process of the last run may still be running the old one.
	if err := os.Remove(path); err != nil {
		return err
	}
	if err := os.WriteFile(path, bytes.ReplaceAll(binary, []byte(e.before), []byte(e.after)), 0o700); err != nil {
		return err
	}
	if runtime.GOOS == "darwin" { // it runs no binary that has changed since the linker signed it
		return exec.Command("codesign", "--force", "--sign", "-", path).Run()
	}
	return nil
}
