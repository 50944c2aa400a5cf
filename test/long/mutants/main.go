// Mutants takes each guard, index, lock and trigger out of dibs in turn, and checks that a test then
// fails. Run it from the root of the checkout. Arguments choose the mutants whose names contain them.
//
// It builds the scenarios once. All SQL is plain text in that binary, so a mutant is a copy of it with
// some bytes blanked, and the checkout is never touched.
package main

import (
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

	var trials errgroup.Group
	var caught atomic.Int64
	trials.SetLimit(runtime.NumCPU())
	for i, m := range chosen {
		trials.Go(func() error {
			mutated := fmt.Sprint(path, i)
			defer os.Remove(mutated)
			if err := cmp.Or(ctx.Err(), edits[i].write(binary, mutated)); err != nil {
				return fmt.Errorf("%s: %w", m, err)
			}
			switch output := runTests(ctx, mutated, m.test); {
			case strings.Contains(output, "--- FAIL: "+m.test+" "):
				fmt.Printf("caught    %-48s %s\n", m, m.test)
				caught.Add(1)
			case strings.Contains(output, "--- PASS: "+m.test+" "):
				fmt.Printf("SURVIVED  %-48s %s\n", m, m.test)
			default: // a migration that no longer runs ends here
				return fmt.Errorf("%s: its test did not run:\n%s", m, output)
			}
			return nil
		})
	}
	err = trials.Wait()
	if fmt.Printf("%d of %d mutants were caught\n", caught.Load(), len(chosen)); int(caught.Load()) < len(chosen) {
		return cmp.Or(err, errors.New("each survivor needs a test"))
	}
	return nil
}

func runTests(ctx context.Context, binary string, tests ...string) string {
	cmd := exec.CommandContext(ctx, binary, "-test.v", "-test.timeout=30m", "-test.run=^("+strings.Join(tests, "|")+")$")
	cmd.Dir = "test"
	output, err := cmd.CombinedOutput()
	return fmt.Sprintln(string(output), err)
}
