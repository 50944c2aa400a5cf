package plans

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/dibs-dispatch/dibs/functions/adminroles"
	"github.com/dibs-dispatch/dibs/functions/desk"
	"github.com/dibs-dispatch/dibs/functions/notify"
	"github.com/dibs-dispatch/dibs/functions/profile"
	"github.com/dibs-dispatch/dibs/functions/shift"
	"github.com/dibs-dispatch/dibs/functions/sosaccept"
	"github.com/dibs-dispatch/dibs/functions/sosbroadcast"
	"github.com/dibs-dispatch/dibs/functions/sosrequest"
	"github.com/dibs-dispatch/dibs/functions/track"
	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/fn"
	"github.com/dibs-dispatch/dibs/test/long/bench/fixture"
)

// node is a step of a plan, as it ran.
type node struct {
	Type    string  `json:"Node Type"`
	Table   string  `json:"Relation Name"`
	Index   string  `json:"Index Name"`
	Loops   float64 `json:"Actual Loops"`
	Rows    float64 `json:"Actual Rows"`
	Dropped float64 `json:"Rows Removed by Filter"`
	Plans   []node
}

func planIn(t *testing.T, notice string) node {
	var explained struct{ Plan node }
	if err := json.Unmarshal([]byte(notice[strings.IndexByte(notice, '{'):]), &explained); err != nil {
		t.Fatal(err)
	}
	return explained.Plan
}

// work sums up every plan of a call, with those of its triggers and stored functions.
type work struct {
	rows, locks float64
	isParallel  bool
	indexes     []string
	wholeTables []string
}

func (w *work) add(n node) {
	if n.Loops == 0 {
		return
	}
	// A bitmap counts by its index, since it is made whole however few of its rows are then read.
	if n.Type == "Bitmap Index Scan" || (n.Table != "" && strings.HasSuffix(n.Type, "Scan") && n.Type != "Bitmap Heap Scan") {
		w.rows += (n.Rows + n.Dropped) * n.Loops
	}
	// The seed has one policy, one deployment, two areas, a few dozen cached statements, and no devices, pushes, webhooks, erased logins, ring checks or copies of the board.
	if n.Type == "Seq Scan" && !slices.Contains([]string{"policy", "deployment", "areas", "devices", "pushes", "webhooks", "erased_logins", "ring_checks", "cached_statements", "board_copies"}, n.Table) {
		w.wholeTables = append(w.wholeTables, n.Table)
	}
	w.isParallel = w.isParallel || strings.HasPrefix(n.Type, "Gather")
	if n.Type == "LockRows" {
		w.locks += n.Rows
	}
	w.indexes = append(w.indexes, n.Index)
	for _, child := range n.Plans {
		w.add(child)
	}
}

const partnersToken = "0123456789abcdefghijkl"

// twoPartners gives a quarter of the ended SOS to one partner, and about a dozen to another.
const twoPartners = `
UPDATE accounts SET role = 'partner' WHERE id IN ('%[1]s', '%[2]s');
UPDATE sos SET raiser_id = CASE WHEN id::text < '004' THEN '%[2]s' ELSE '%[1]s' END::uuid, by_partner = true, reference = id, partner_token = id
WHERE ended_at IS NOT NULL AND id::text < '4';
UPDATE sos SET partner_token = '` + partnersToken + `' WHERE id = (SELECT id FROM sos WHERE by_partner LIMIT 1);
ANALYZE sos`

func TestNoCallReadsMoreThanItsOwnRows(t *testing.T) {
	discardMetrics(t)
	t.Parallel()
	database := openSeeded(t, fixture.Size{Professionals: 12_000, Ended: 12_000, Recent: 300, Storm: 600, Areas: 2})
	customer, professional := fixture.ID("customer", 7), fixture.ID("professional", 7)
	large, small := fixture.ID("customer", 1998), fixture.ID("customer", 1999)
	if _, err := database.DB.Exec(t.Context(), fmt.Sprintf(twoPartners, large, small)); err != nil {
		t.Fatal(err)
	}
	list := func(name string, f *fn.Function, subject, path string) fixture.Workload {
		return call(name, f, http.StatusOK, subject, "GET "+path, "", "")
	}
	daysAgo := func(days int) string { return time.Now().UTC().AddDate(0, 0, -days).Format(time.RFC3339) }

	// Each bound is two or three times what the call reads today, and below the size of the tables that it could read whole.
	for _, want := range []struct {
		workload fixture.Workload
		// The seed leaves these tables all but empty, so Postgres rightly reads them whole.
		unseeded    []string
		rows        float64
		uses, shuns string
		locksNone   bool
	}{
		{workload: fixture.Accept, rows: 50, uses: "sos_pkey", shuns: "sos_by_status"},
		// A row lock is a write, and its commit would wait for the disk.
		{workload: call("a lost accept", sosaccept.Function, http.StatusConflict, fixture.ID("professional", 3), fixture.AcceptRoute, fixture.ID("sos", 2), ""), rows: 20, locksNone: true},
		{workload: call("a raise", sosrequest.Function, http.StatusCreated, customer, "POST /v1/sos", "", `{"trade": "hvac", "lat": 45, "lng": 5}`), rows: 50},
		{workload: call("a customer's list", sosrequest.Function, http.StatusOK, customer, "GET /v1/sos", "", ""), rows: 50, uses: "sos_by_customer"},
		{workload: call("a fix", shift.Function, http.StatusNoContent, professional, "PUT /v1/me/position", "", `{"lat": 45, "lng": 5}`), rows: 10, uses: "sos_completed_from_afar"},
		{workload: fixture.Repeat("a sync", shift.Function, fixture.Sync(professional, api.Point{Lat: 45, Lng: 5})), rows: 50, uses: "open_offers_in_line", shuns: "offers_by_professional"},
		// Each of the storm's 40 professionals holds 600 offers.
		{workload: fixture.StormSyncIdle, rows: 300, uses: "open_offers_in_line", shuns: "offers_by_professional"},
		{workload: fixture.StormSyncBusy, rows: 300, uses: "sos_one_job", shuns: "offers_by_professional"},
		{workload: fixture.StormWaveIdle, rows: 800, uses: "open_offers_in_line", shuns: "sos_by_status"},
		{workload: fixture.StormWaveBusy, rows: 300, uses: "sos_one_job", shuns: "sos_by_status"},
		{workload: call("a role change", adminroles.Function, http.StatusOK, fixture.Admin, "PATCH /v1/admin/accounts/{id}", customer, `{"role": "professional"}`), rows: 30},
		{workload: fixture.WaveInTown, rows: 180, uses: "beacons_by_band", shuns: "sos_due"},
		{workload: fixture.WaveOfRareTrade, rows: 30, uses: "beacons_by_band"},
		{workload: fixture.WaveInCentre, rows: 350, uses: "beacons_by_band"},
		{workload: fixture.WaveInEmptyRegion, rows: 50, uses: "beacons_by_band"},
		{workload: fixture.WaveAmongStale, rows: 120, uses: "beacons_by_band"},
		{workload: fixture.Workload{Name: "delivering an event", Function: notify.Function, Prepare: prepareEvent}, rows: 60, uses: "deliveries_due"},
		{workload: fixture.OfferList, rows: 40, uses: "open_offers_in_line", shuns: "offers_by_professional"},
		// It watches each of the storm's open SOS, and reads none of the 12,000 that have ended.
		{workload: fixture.Sweep, rows: 9000, uses: "sos_due"},
		// Each open SOS in a list costs a few rows, for its attention.
		{workload: fixture.DeskAll, rows: 700, uses: "sos_newest"},
		{workload: fixture.DeskPending, rows: 700, uses: "sos_by_status"},
		{workload: list("a professional's export", profile.Function, professional, "/v1/me/export"), rows: 300, uses: "events_releases",
			unseeded: []string{"audit", "notes", "replacements"}},
		{workload: fixture.DeskOverdue, rows: 3000},
		{workload: list("a partner's reference", sosrequest.Function, large, "/v1/sos?reference=NOPE"), rows: 20, uses: "sos_by_reference"},
		{workload: list("a partner's period", sosrequest.Function, large, "/v1/sos?from="+daysAgo(70)+"&to="+daysAgo(60)), rows: 600},
		{workload: list("a customer's reference", sosrequest.Function, customer, "/v1/sos?reference=NOPE&to="+daysAgo(1)), rows: 50, uses: "sos_by_customer"},
		{workload: list("the desk's list by a small partner", desk.Function, fixture.Admin, "/v1/admin/sos?partner_id="+small), rows: 150, uses: "sos_by_raiser"},
		{workload: list("the desk's list by a rare outcome", desk.Function, fixture.Admin, "/v1/admin/sos?outcome=could_not_fix"), rows: 20, uses: "sos_by_rare_outcome"},
		{workload: list("the desk's list by the usual outcome", desk.Function, fixture.Admin, "/v1/admin/sos?outcome=done"), rows: 2000, uses: "sos_newest"},
		{workload: list("a search of a day for a name", desk.Function, fixture.Admin, "/v1/admin/sos?q=Maria+Nobodini&from="+daysAgo(60)+"&to="+daysAgo(59)), rows: 700, uses: "sos_newest"},
		{workload: list("a search of a day for an id", desk.Function, fixture.Admin, "/v1/admin/sos?q=abcdef12&from="+daysAgo(60)+"&to="+daysAgo(59)), rows: 700, uses: "sos_newest"},
		{workload: fixture.Timeline, rows: 50, uses: "events_timeline"},
		// These stop at 1,000 people.
		{workload: fixture.Board, rows: 10_000, uses: "accounts_working"},
		{workload: fixture.BoardOfArea, rows: 5000, uses: "beacons_by_band"},
		{workload: list("the board's unserved", desk.Function, fixture.Admin, "/v1/admin/board"), rows: 10_000, uses: "sos_unserved"},
		{workload: fixture.CoverageInTown, rows: 1200, uses: "beacons_by_band"},
		{workload: fixture.CoverageInCentre, rows: 8000, uses: "beacons_by_band"},
		{workload: fixture.MonthsReport, rows: 7000, uses: "sos_newest"},
		{workload: call("all deliveries", desk.Function, http.StatusOK, fixture.Admin, "GET /v1/admin/deliveries", "", ""), rows: 120, uses: "deliveries_newest"},
		{workload: call("failed deliveries", desk.Function, http.StatusOK, fixture.Admin, "GET /v1/admin/deliveries?state=failed", "", ""), rows: 10, uses: "deliveries_in_trouble"},
		{workload: call("waiting deliveries", desk.Function, http.StatusOK, fixture.Admin, "GET /v1/admin/deliveries?state=waiting", "", ""), rows: 10, uses: "deliveries_due"},
		{workload: call("the admins", adminroles.Function, http.StatusOK, fixture.Admin, "GET /v1/admin/accounts?role=admin", "", ""), rows: 10, uses: "accounts_by_role"},
		{workload: call("applicants", adminroles.Function, http.StatusOK, fixture.Admin, "GET /v1/admin/accounts?applicants=true", "", ""), rows: 10, uses: "accounts_applying"},
		{workload: fixture.SearchForName, rows: 20, uses: "accounts_by_text", shuns: "accounts_newest"},
		{workload: fixture.SearchForNumber, rows: 20, uses: "accounts_by_digits", shuns: "accounts_by_text"},
		{workload: fixture.Repeat("a partner's tracking link, long after the end", track.Function, partnersLink()), rows: 20, uses: "sos_by_partner_token"},
		// These change the storm and the policy, so they come last.
		{workload: fixture.Workload{Name: "a ring check in a storm", Function: sosbroadcast.Function, Prepare: prepareRingCheck}, rows: 400, uses: "sos_in_line"},
		{workload: soonestFirst(fixture.WaveInCentre), rows: 400, uses: "beacons_by_band"},
		{workload: soonestFirst(fixture.StormWaveIdle), rows: 800, uses: "open_offers_in_line", shuns: "sos_by_status"},
		{workload: under("wake_seconds = 60", fixture.StormWaveIdle), rows: 800},
		// It now reads the 40 offers of each SOS too.
		{workload: under("wake_seconds = 60", fixture.Sweep), rows: 60_000},
	} {
		t.Run(want.workload.Name, func(t *testing.T) {
			traffic, err := database.Explain(t.Context(), want.workload, "json")
			if err != nil {
				t.Fatal(err)
			}
			var got work
			for _, notice := range traffic.Notices {
				got.add(planIn(t, notice))
			}
			got.wholeTables = slices.DeleteFunc(got.wholeTables, func(table string) bool { return slices.Contains(want.unseeded, table) })
			t.Logf("read %g rows", got.rows)
			if got.rows == 0 || got.rows > want.rows || len(got.wholeTables) > 0 {
				t.Errorf("read %g rows and all of the tables %v, want 1 to %g rows and no whole table", got.rows, got.wholeTables, want.rows)
			}
			if got.isParallel {
				t.Error("started parallel workers, which takes longer than the whole call should")
			}
			if want.uses != "" && !slices.Contains(got.indexes, want.uses) {
				t.Errorf("did not use %s", want.uses)
			}
			if want.shuns != "" && slices.Contains(got.indexes, want.shuns) {
				t.Errorf("used %s to find one row", want.shuns)
			}
			if want.locksNone && got.locks > 0 {
				t.Errorf("locked %g rows, want none", got.locks)
			}
		})
	}
}

func call(name string, f *fn.Function, status int, subject, route, id, body string) fixture.Workload {
	return fixture.Repeat(name, f, fixture.Request(status, subject, route, id, body))
}

func partnersLink() fixture.Call {
	const route = "GET /track/{token}/status"
	return fixture.Call{Line: route, Status: http.StatusNotFound, Payload: fmt.Appendf(nil,
		`{"version": "2.0", "routeKey": %q, "rawPath": "/track/%s/status", "pathParameters": {"token": %[2]q}, "requestContext": {"http": {"method": "GET"}}}`, route, partnersToken)}
}

// prepareRingCheck has one of the storm's professionals come back from a job.
func prepareRingCheck(ctx context.Context, database *fixture.Database, round, _ int) ([]fixture.Call, error) {
	_, err := database.DB.Exec(ctx, "SELECT ask_ring_checks(ARRAY[$1::uuid], is_back => true)", fixture.ID("responder", round))
	if err != nil {
		return nil, err
	}
	return []fixture.Call{fixture.RingIdle}, database.CountAsStale(ctx, false)
}

func soonestFirst(wave fixture.Workload) fixture.Workload {
	return under("offer_order = 'soonest_first'", wave)
}

// under changes a setting of the policy, for this workload and those after it.
func under(setting string, workload fixture.Workload) fixture.Workload {
	return fixture.Workload{Name: workload.Name + ", with " + setting, Function: workload.Function,
		Prepare: func(ctx context.Context, database *fixture.Database, round, n int) ([]fixture.Call, error) {
			if _, err := database.DB.Exec(ctx, "UPDATE policy SET "+setting); err != nil {
				return nil, err
			}
			return workload.Prepare(ctx, database, round, n)
		}}
}

func prepareEvent(ctx context.Context, database *fixture.Database, round, _ int) ([]fixture.Call, error) {
	ids, groups, err := database.Offer(ctx, round, 1, 5)
	if err != nil {
		return nil, err
	}
	var id string
	err = database.DB.QueryRow(ctx, `
		INSERT INTO events (type, sos_id, version, trade, customer_id, asked)
		SELECT 'wave', id, version, trade, customer_id, $2 FROM sos WHERE id = $1 RETURNING id`, ids[0], groups[0]).Scan(&id)
	if err != nil {
		return nil, err
	}
	// No trigger fires on this connection, so the event has no deliveries yet.
	_, err = database.DB.Exec(ctx, "SELECT add_deliveries(e, e.asked) FROM events e WHERE id = $1", id)
	return []fixture.Call{{Payload: fmt.Appendf(nil, `{"source": "dibs", "detail": {"id": %q}}`, id)}}, err
}
