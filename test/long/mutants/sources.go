package main

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/dibs-dispatch/dibs/migrations/rules"
)

var (
	queryConstant = regexp.MustCompile("`(-- name: (\\w+) [^`]+)`")
	testFunction  = regexp.MustCompile(`(?m)^func (Test\w+)\(`)
)

// readSources returns the text of each query, and the SQL that makes each routine and index afresh.
func readSources(ctx context.Context, root string, conn *pgx.Conn) (map[string]string, error) {
	sources := map[string]string{}
	err := readEach(filepath.Join(root, "shared/query"), ".sql.go", func(_, text string) {
		for _, query := range queryConstant.FindAllStringSubmatch(text, -1) {
			sources[query[2]] = query[1]
		}
	})
	if err != nil {
		return nil, fmt.Errorf("run this from the root of the checkout: %w", err)
	}
	all, err := rules.All()
	if err != nil {
		return nil, err
	}
	for _, r := range all {
		if !r.Drops() {
			sources[r.Routine] = r.SQL
		}
	}
	var name, definition string
	rows, _ := conn.Query(ctx, "SELECT 'index ' || indexname, indexdef FROM pg_indexes WHERE schemaname = 'public'")
	_, err = pgx.ForEachRow(rows, []any{&name, &definition}, func() error {
		sources[name] = "DROP " + name + ";" + definition
		return nil
	})
	return sources, err
}

// findTests returns the folder of each test.
func findTests(root string) (map[string]string, error) {
	folders := map[string]string{}
	return folders, readEach(filepath.Join(root, "test"), "_test.go", func(path, text string) {
		for _, test := range testFunction.FindAllStringSubmatch(text, -1) {
			folders[test[1]] = filepath.Dir(path)
		}
	})
}

func readEach(folder, suffix string, use func(path, text string)) error {
	return filepath.WalkDir(folder, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, suffix) {
			return err
		}
		text, err := os.ReadFile(path)
		use(path, string(text))
		return err
	})
}
