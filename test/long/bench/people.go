package main

import (
	"strings"

	"github.com/dibs-dispatch/dibs/shared/api"
)

// resident is an account to seed. With a place they are a plumber on duty there, and otherwise a customer.
type resident struct {
	Subject string     `json:"subject"`
	Token   string     `json:"token"`
	At      *api.Point `json:"at"`
}

func newResident(subject string, at *api.Point) resident {
	return resident{subject, pushTokenOf(subject), at}
}

func pushTokenOf(subject string) string { return "ExponentPushToken[" + strings.ToUpper(subject) + "]" }

// settle writes the rows that signing up and going on duty would, since thousands of those calls would take
// minutes. It must suit the schema of the release before too.
func (d deployment) settle(residents []resident) {
	must(d.database.DB.Exec(ctx, "SET session_replication_role = replica; SET jit = off"))
	must(d.database.DB.Exec(ctx, `
		WITH people AS MATERIALIZED (
		    SELECT gen_random_uuid() AS id, subject, token, (at->'lat')::float8 AS lat, (at->'lng')::float8 AS lng
		    FROM jsonb_to_recordset($1) AS given (subject text, token text, at jsonb)
		), plumbers AS (
		    INSERT INTO accounts (id, subject, name, role, trades, on_duty)
		    SELECT id, subject, subject, 'professional', '{plumbing}', true FROM people WHERE lat IS NOT NULL
		), customers AS (
		    INSERT INTO accounts (id, subject, name) SELECT id, subject, subject FROM people WHERE lat IS NULL
		), phones AS (
		    INSERT INTO devices (push_token, account_id, install_id) SELECT token, id, 'phone' FROM people
		), placed AS (
		    INSERT INTO positions (account_id, lat, lng) SELECT id, lat, lng FROM people WHERE lat IS NOT NULL
		)
		INSERT INTO beacons (account_id, trade, point, seen_at)
		SELECT id, 'plumbing', earth_point(lat, lng), now() FROM people WHERE lat IS NOT NULL`, residents))
	must(d.database.DB.Exec(ctx, "RESET session_replication_role; ANALYZE accounts, devices, positions, beacons"))
}
