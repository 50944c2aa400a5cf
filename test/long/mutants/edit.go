package main

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/dibs-dispatch/dibs/local"
)

// A trial is a mutant that is ready to run.
type trial struct {
	mutant
	// folder holds its test.
	folder string
	// For a query, after has the length of before, and takes its place in the test's binary. For anything
	// else, after is SQL that the tests run on their schema.
	before, after string
}

// prepare finds each mutant's text and test, and has Postgres check that what it makes is valid SQL: a mutant
// that was not would fail any test, and prove nothing.
func prepare(ctx context.Context, root string, chosen []mutant) (trials []trial, failed error) {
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
	sources, err := readSources(ctx, root, conn)
	if err != nil {
		return nil, err
	}
	folders, err := findTests(root)
	if err != nil {
		return nil, err
	}
	for _, m := range chosen {
		t := trial{mutant: m, folder: folders[m.test], before: sources[m.in]}
		if t.after, err = m.apply(t.before); err == nil {
			err = t.check(ctx, conn)
		}
		if trials = append(trials, t); err != nil {
			failed = errors.Join(failed, fmt.Errorf("%s: %w", m, err))
		}
	}
	return trials, failed
}

func (t trial) check(ctx context.Context, conn *pgx.Conn) error {
	if t.folder == "" {
		return fmt.Errorf("there is no test %s", t.test)
	}
	if t.isOfQuery() {
		_, err := conn.PgConn().Prepare(ctx, "", t.after, nil)
		return err
	}
	tx, err := conn.Begin(ctx)
	if err != nil {
		return err
	}
	_, err = tx.Exec(ctx, t.after)
	return errors.Join(err, tx.Rollback(ctx))
}

var comment = regexp.MustCompile(`--.*`)

func (m mutant) apply(source string) (string, error) {
	if source == "" {
		return "", errors.New("there is no such query, routine or index")
	}
	if m.find == whole {
		return "DROP " + m.in, nil
	}
	pattern := regexp.MustCompile(strings.NewReplacer(" ", `\s+`, "…", `[^;]*?`, "«", "(", "»", ")").Replace(regexp.QuoteMeta(m.find)))
	code := comment.ReplaceAllStringFunc(source, func(c string) string { return strings.Repeat(" ", len(c)) })
	matches := pattern.FindAllStringSubmatchIndex(code, -1)
	if len(matches) != 1 {
		return "", fmt.Errorf("%q matches %d times, want once", m.find, len(matches))
	}
	match := matches[0]
	from, to := match[len(match)-2], match[len(match)-1]
	if m.isOfQuery() && len(m.put) > to-from {
		return "", fmt.Errorf("%q is longer than what it replaces", m.put)
	}
	return fmt.Sprintf("%s%-*s%s", source[:from], to-from, m.put, source[to:]), nil
}
