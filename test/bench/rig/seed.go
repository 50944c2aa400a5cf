// Package rig is what the benchmark and the plan tests share: a seeded database, functions called in
// this process, and a tap on the wire between the two.
package rig

import (
	"cmp"
	"context"
	"crypto/md5"
	_ "embed"
	"fmt"
	"strings"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
)

//go:embed seed.sql
var seedSQL string

// Size is how many professionals are on duty, and how many SOS have ended.
type Size struct{ Professionals, Ended int }

// ID is the id of the nth seeded "professional", "customer", "admin", ended "sos" or "open" one. An
// account's id is also its subject.
func ID(kind string, n int) string { return uuid.UUID(md5.Sum(fmt.Append(nil, kind, n))).String() }

// seed fills a database that has been migrated. conn must be a superuser's.
func seed(ctx context.Context, conn *pgx.Conn, size Size, progress func(step string)) error {
	// Rows load many times faster with no triggers, and with the indexes built afterwards.
	rows, _ := conn.Query(ctx, `
		SELECT CASE WHEN c.oid IS NULL THEN format('DROP INDEX %s', indexrelid::regclass)
		            ELSE format('ALTER TABLE %s DROP CONSTRAINT %I', indrelid::regclass, conname) END,
		       format(E'-- index %s\n', indexrelid::regclass) ||
		       CASE WHEN c.oid IS NULL THEN pg_get_indexdef(indexrelid)
		            ELSE format('ALTER TABLE %s ADD CONSTRAINT %I %s', indrelid::regclass, conname, pg_get_constraintdef(c.oid)) END
		FROM pg_index LEFT JOIN pg_constraint c ON conindid = indexrelid AND contype = 'p'
		WHERE indrelid = ANY ('{accounts,positions,beacons,sos,offers,events}'::regclass[])
		  AND NOT EXISTS (SELECT FROM pg_constraint WHERE conindid = indexrelid AND contype = 'f')`)
	indexes, err := pgx.CollectRows(rows, pgx.RowToStructByPos[struct{ Drop, Build string }])
	if err != nil {
		return err
	}
	prepare := fmt.Sprintf(`-- empty tables
		SET session_replication_role = replica; SET synchronous_commit = off; SET jit = off;
		SET work_mem = '256MB'; SET maintenance_work_mem = '512MB';
		CREATE TEMPORARY TABLE size AS SELECT %d AS professionals, %d AS ended, %d AS customers; ANALYZE size`,
		size.Professionals, size.Ended, max(size.Ended/5, 2000))
	steps := strings.Split(seedSQL, "\n\n")
	for _, index := range indexes {
		prepare, steps = prepare+";"+index.Drop, append(steps, index.Build)
	}
	steps[0] = prepare
	for _, step := range append(steps, "-- vacuum\nVACUUM ANALYZE", "-- done\nDISCARD TEMP; RESET ALL; CREATE TABLE seeded AS SELECT max(seen_at) AS seen, now() AS at FROM positions") {
		title, _, _ := strings.Cut(strings.TrimPrefix(step, "-- "), "\n")
		progress(title)
		if _, err := conn.Exec(ctx, step); err != nil {
			return cmp.Or(ctx.Err(), fmt.Errorf("seed %s: %w", title, err))
		}
	}
	return nil
}
