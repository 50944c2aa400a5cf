// Mutants takes each guard, index, lock and trigger out of dibs in turn, and checks that a test then
// fails. Run it from the root of the checkout. Arguments choose the mutants whose names contain them.
//
// The checkout is never touched. A query is plain text in a test's binary, so its mutant is a copy of that
// binary with some bytes blanked. The mutant of a routine or an index is SQL that the tests run on their schema.
package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"syscall"

	"golang.org/x/sync/errgroup"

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
	trials, err := prepare(ctx, ".", chosen)
	if err != nil {
		return err
	}
	dir, err := os.MkdirTemp("", "dibs-mutants-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	binaries, err := buildAndPass(ctx, dir, trials)
	if err != nil {
		return err
	}

	var running errgroup.Group
	var caught atomic.Int64
	running.SetLimit(runtime.NumCPU())
	for i, t := range trials {
		running.Go(func() error {
			switch output, err := t.run(ctx, binaries[t.folder], filepath.Join(dir, fmt.Sprint("mutant", i))); {
			case err != nil:
				return fmt.Errorf("%s: %w", t, err)
			case strings.Contains(output, "--- FAIL: "+t.test+" "):
				fmt.Printf("caught    %-72s %s\n", t, t.test)
				caught.Add(1)
			case strings.Contains(output, "--- PASS: "+t.test+" "):
				fmt.Printf("SURVIVED  %-72s %s\n", t, t.test)
			default:
				return fmt.Errorf("%s: its test did not run:\n%s", t, output)
			}
			return nil
		})
	}
	err = running.Wait()
	if fmt.Printf("%d of %d mutants were caught\n", caught.Load(), len(chosen)); int(caught.Load()) < len(chosen) {
		return cmp.Or(err, errors.New("each survivor needs a test"))
	}
	return nil
}

// buildAndPass returns the test binary of each folder that the trials need, once their tests have passed unchanged.
func buildAndPass(ctx context.Context, dir string, trials []trial) (map[string]string, error) {
	tests, binaries := map[string][]string{}, map[string]string{}
	for _, t := range trials {
		tests[t.folder] = append(tests[t.folder], t.test)
	}
	for folder, names := range tests {
		fmt.Println("building", folder, "and running it unchanged")
		binaries[folder] = filepath.Join(dir, fmt.Sprint("tests", len(binaries)))
		if output, err := exec.CommandContext(ctx, "go", "test", "-c", "-ldflags=-s -w", "-o", binaries[folder], "./"+folder).CombinedOutput(); err != nil {
			return nil, fmt.Errorf("%w: %s", err, output)
		}
		output := runTests(ctx, binaries[folder], folder, "", names...)
		for _, name := range names {
			if !strings.Contains(output, "--- PASS: "+name+" ") {
				return nil, fmt.Errorf("%s\n%s does not pass, even with nothing taken out", output, name)
			}
		}
	}
	return binaries, nil
}

// run writes the mutant to path, and returns its test's output.
func (t trial) run(ctx context.Context, binary, path string) (string, error) {
	defer os.Remove(path)
	if !t.isOfQuery() {
		if err := os.WriteFile(path, []byte(t.after), 0o600); err != nil {
			return "", err
		}
		return runTests(ctx, binary, t.folder, path, t.test), ctx.Err()
	}
	program, err := os.ReadFile(binary)
	if err != nil {
		return "", err
	}
	if !bytes.Contains(program, []byte(t.before)) {
		return "", errors.New("its text is not in the test binary")
	}
	// A child forked while the file is open would keep it open, and Linux runs no file that is.
	syscall.ForkLock.RLock()
	err = os.WriteFile(path, bytes.ReplaceAll(program, []byte(t.before), []byte(t.after)), 0o700)
	syscall.ForkLock.RUnlock()
	if err == nil && runtime.GOOS == "darwin" { // it runs no binary that has changed since the linker signed it
		err = exec.Command("codesign", "--force", "--sign", "-", path).Run()
	}
	if err != nil {
		return "", err
	}
	return runTests(ctx, path, t.folder, "", t.test), ctx.Err()
}

func runTests(ctx context.Context, binary, folder, mutantSQL string, tests ...string) string {
	cmd := exec.CommandContext(ctx, binary, "-test.v", "-test.timeout=30m", "-test.run=^("+strings.Join(tests, "|")+")$")
	// Functions that were built apart would not hold the mutant, so the binary stands in for them.
	cmd.Dir, cmd.Env = folder, append(os.Environ(), "DIBS_TEST_MUTANT_SQL="+mutantSQL, "DIBS_TEST_FUNCTIONS=", "DIBS_TEST_RUN_DIR=")
	output, err := cmd.CombinedOutput()
	return fmt.Sprintln(string(output), err)
}
