package aws

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgproto3"

	"github.com/dibs-dispatch/dibs/functions"
	"github.com/dibs-dispatch/dibs/local"
	"github.com/dibs-dispatch/dibs/local/osrm"
	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/query"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

// The rules are those of the RDS user guide's pages on pinning and on connecting through a proxy.
var (
	commentOrText = regexp.MustCompile(`(?s)--[^\n]*|/\*.*?\*/|'[^']*'`)
	sessionState  = regexp.MustCompile(`(?i)(^|;|\bBEGIN\b)\s*(SET|RESET|LISTEN|LOAD|DECLARE|PREPARE|EXECUTE|DEALLOCATE|DISCARD)\b` +
		`|\b(set_config|nextval|setval|lastval|pg_(try_)?advisory_lock(_shared)?)\s*\(` +
		`|\b(CREATE|REPLACE|INTO)\s+((GLOBAL|LOCAL)\s+)?TEMP(ORARY)?\b|\bpg_temp\.`)
	// In PL/pgSQL, DECLARE makes no cursor and EXECUTE runs no prepared statement. The text that it runs is kept.
	plpgsqlOnly = regexp.MustCompile(`(?i)\bDECLARE\b|\bEXECUTE format\('([^']*)'`)
	// This setting ends with its transaction, so in a stored function it leaves nothing for the next client.
	localSetting    = regexp.MustCompile(`\bset_config\('\w+', '\w+', true\)`)
	loginParameters = []string{"user", "database", "application_name", "client_encoding", "datestyle", "timezone", "extra_float_digits", "search_path"}
)

// tooLarge counts the bound parameters with the text, since AWS does not say that the proxy leaves them out.
func tooLarge(sql string, parameters [][]byte) (reasons []string) {
	size := len(sql)
	for _, parameter := range parameters {
		size += len(parameter)
	}
	if size > 16000 {
		reasons = append(reasons, fmt.Sprintf("is over 16 KB (%d bytes, with %d parameters): %.80s", size, len(parameters), sql))
	}
	return reasons
}

func reasonsToPin(sql string) []string {
	reasons := tooLarge(sql, nil)
	if found := sessionState.FindString(commentOrText.ReplaceAllString(sql, " ")); found != "" {
		reasons = append(reasons, fmt.Sprintf("keeps session state (%s): %s", found, sql))
	}
	return reasons
}

func refusedAtLogin(startup *pgproto3.StartupMessage) (reasons []string) {
	if startup.ProtocolVersion != pgproto3.ProtocolVersion30 {
		reasons = append(reasons, "asks for a protocol above 3.0")
	}
	for name := range startup.Parameters {
		if !slices.Contains(loginParameters, strings.ToLower(name)) {
			reasons = append(reasons, "logs in with "+name)
		}
	}
	return reasons
}

func longestExclusions() (ids []string) {
	for range 50 {
		ids = append(ids, uuid.NewString())
	}
	return ids
}

// bodies is what a route must be sent to get as far as the database.
func bodies(person Person) map[string]any {
	return map[string]any{
		"PUT /v1/admin/accounts/{id}/duty":    Object{"on_duty": false},
		"POST /v1/sos":                        Leak(),
		"PATCH /v1/me":                        Object{"name": "Ada"},
		"PUT /v1/me/duty":                     Object{"on_duty": false},
		"PUT /v1/me/position":                 Centre,
		"PUT /v1/me/devices/{install_id}":     Object{"push_token": person.PushToken()},
		"POST /v1/sos/{id}/release":           Object{"professional_id": person.ID},
		"POST /v1/sos/{id}/notes":             Object{"text": strings.Repeat("🔧", 1000), "links": slices.Repeat([]string{"https://a.example/" + strings.Repeat(`"`, 1980)}, 2)},
		"POST /v1/admin/sos/{id}/assign":      Object{"professional_id": person.ID, "version": 1, "divert_from": person.ID},
		"POST /v1/admin/sos/{id}/extend":      Object{"seconds": 9},
		"PATCH /v1/sos/{id}":                  Object{"address": strings.Repeat("🔧", 300), "description": strings.Repeat("<", 1000), "details": Object{"a": strings.Repeat(`"`, 2000)}, "exclude": longestExclusions()},
		"PATCH /v1/admin/accounts/{id}":       Object{"name": strings.Repeat("🔧", 200), "phone": "+390212345678", "subject": strings.Repeat("s", 255)},
		"POST /v1/admin/accounts/import":      Object{"items": []Object{{"subject": "auth0|ada", "name": "Ada"}}},
		"PUT /v1/admin/accounts/{id}/webhook": Object{"url": "http://127.0.0.1:9/" + strings.Repeat("a", 1900)},
		"PATCH /v1/admin/policy":              Object{"offers_per_wave": 6},
		"PUT /v1/admin/areas/{name}":          Object{"shape": Object{"lat": 45.5, "lng": 9.2, "radius_m": 20_100_000}},
	}
}

func TestNothingThatAFunctionSendsWouldPinTheProxy(t *testing.T) {
	t.Parallel()
	watcher := &proxy{}
	w := New(t, func(w *World) { w.Config.DatabaseVia = watcher.start(w).addr })
	w.SetFaults(local.Faults{Timers: local.Drop})
	mustSendSQL := func(what string, do func()) {
		w.Settle()
		before := len(watcher.read(&watcher.statements))
		if do(); len(watcher.read(&watcher.statements)) == before {
			t.Errorf("%s sent nothing, so it went unwatched: does it need a body in this test?", what)
		}
	}

	// An SOS that is done and one that expires, with their pushes, receipts, text and webhooks.
	ada := w.Plumber("ada", 100)
	id := w.Customer("carla").Raise()
	ada.Act("200", id, "accept")
	ada.Act("200", id, "complete")
	insurer := w.WithRole("partner", "insurer")
	insurer.Webhook()
	link := *w.SOS(insurer.RaiseAs(PhoneCall())).TrackingURL
	mustSendSQL("the tracking page", func() { insurer.Want("200", "GET "+strings.TrimPrefix(link, w.URL), nil) })
	w.Advance(time.Hour)
	w.Tick()

	for _, f := range functions.Catalog {
		for key, public := range f.RouteKeys() {
			if public {
				continue
			}
			person := w.Customer("for " + key)
			caller, path := person, strings.NewReplacer("accounts/{id}", "accounts/"+person.ID, "{id}", id, "{sos_id}", id, "{install_id}", "phone", "{name}", "Milano")
			if strings.Contains(key, "/admin/") {
				caller = w.Admin
			}
			mustSendSQL(key, func() { caller.Do(path.Replace(key), bodies(person)[key]) })
		}
		if f.Handlers != nil && f.Role != db.Owner {
			mustSendSQL(f.Name, func() {
				// A timer to whoever takes timers, a grant to whoever grants, and a tick to the rest.
				_, err := w.Pool(f.Name).Invoke(t.Context(), []byte(`{"Records": [{"body": "`+id+`"}], "grant_admin": "root"}`))
				w.Must(err)
			})
		}
	}
	w.Settle()
	for _, complaint := range watcher.read(&watcher.complaints) {
		t.Error("a function", complaint)
	}

	// The proxy cannot see into a stored function, so its state would leak from one client to the next.
	for _, source := range Value[[]string](w, `
		SELECT array_agg(coalesce(pg_get_function_sqlbody(p.oid), prosrc)) FROM pg_proc p WHERE proowner = 'dibs_owner'::regrole`) {
		Equal(w, "a stored function", reasonsToPin(localSetting.ReplaceAllString(plpgsqlOnly.ReplaceAllString(source, "$1"), "")), nil)
	}
}

func TestTheLargestRaiseAndTheLongestShortlistWouldNotPinTheProxy(t *testing.T) {
	t.Parallel()
	const longestJourney, perWave = 86_400, 100
	watcher, router := &proxy{}, &osrm.Service{Seconds: func(_, _ api.Point) (float64, bool) { return longestJourney - 0.1, true }}
	w := New(t, RoutedBy(router), func(w *World) { w.Config.DatabaseVia = watcher.start(w).addr })
	w.SetFaults(local.Faults{Timers: local.Drop})
	w.Policy(Object{"offer_order": "soonest_first", "offers_per_wave": perWave})
	Crowd(w, "plumber", 3*perWave+1, 100, "plumbing")
	w.Exec("DELETE FROM ring_checks")
	call := PhoneCall()
	maps.Copy(call, Object{
		"address": strings.Repeat("🔧", 300), "description": strings.Repeat("🔧", 1000), "reference": strings.Repeat("🔧", 100), "terms": strings.Repeat("🔧", 200),
		"details": Object{"a": strings.Repeat("a", 4080)}, "exclude": longestExclusions(),
		"contact": Object{"name": strings.Repeat("🔧", 200), "phone": GuestPhone},
	})
	w.Admin.Want("201", RaiseCall, call, KeyHeader, strings.Repeat("k", 255))
	w.Settle()
	Equal(w, "people whom the router was asked about", len(router.Requests()[0].Sources), 3*perWave)
	Equal(w, "offers with its times", Value[int](w, "SELECT count(*) FROM offers WHERE travel_seconds = $1", longestJourney), perWave)
	Equal(w, "complaints", len(watcher.read(&watcher.complaints)), 0)
}

// A pin lasts until the client leaves.
func TestAFunctionThatMustSendALargeStatementThenLeavesTheProxy(t *testing.T) {
	t.Parallel()
	watcher := &proxy{}
	w := New(t, func(w *World) { w.Config.DatabaseVia = watcher.start(w).addr })
	var ring [][]float64
	var people, overrides []Object
	for i := range 1000 {
		at := Centre.Offset(9000, 0.36*float64(i))
		ring, people = append(ring, []float64{at.Lng, at.Lat}), append(people, Object{"subject": fmt.Sprint("person ", i)})
	}
	for range 200 {
		overrides = append(overrides, Object{"area": strings.Repeat("a", 100), "wave_seconds": 9})
	}
	for call, body := range map[string]Object{
		"PUT /v1/admin/areas/Milano":     {"shape": Object{"type": "Polygon", "coordinates": []any{append(ring, ring[0])}}},
		"POST /v1/admin/accounts/import": {"items": people},
		"PATCH /v1/admin/policy":         {"overrides": overrides},
		Action(w.Admin.Raise(), "notes"): {"text": "Photos", "links": slices.Repeat([]string{"https://a.example/" + strings.Repeat("a", 1980)}, 10)},
	} {
		before := len(watcher.read(&watcher.complaints))
		Equal(w, call+" succeeds", w.Admin.Do(call, body).Status/100, 2)
		Equal(w, call+": large statements", len(watcher.read(&watcher.complaints))-before, 1)
		w.Eventually("the pinned client to leave after "+call, func() bool { return watcher.pinned.Load() == 0 })
	}
}

// This covers the statements of branches that TestNothingThatAFunctionSendsWouldPinTheProxy does not take.
func TestNoGeneratedStatementWouldPinTheProxy(t *testing.T) {
	files, _ := filepath.Glob("../../../shared/query/*.sql.go")
	statements := 0
	for _, file := range files {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range regexp.MustCompile("const \\w+ = `([^`]+)`").FindAllSubmatch(source, -1) {
			statements++
			for _, reason := range reasonsToPin(string(match[1])) {
				t.Error("a statement", reason)
			}
		}
	}
	if queries := reflect.TypeFor[*query.Queries]().NumMethod() - 1; statements != queries { // all but WithTx
		t.Errorf("read %d statements for %d queries", statements, queries)
	}
}

func TestTheWatcherCatchesWhatItIsThereFor(t *testing.T) {
	t.Parallel()
	w := New(t)
	const unnamed = "&default_query_exec_mode=exec"
	for _, bad := range []struct{ options, sql, complaint string }{
		{unnamed, "/* harmless? */ set local work_mem = '8MB'", "session state"},
		{unnamed, "SELECT 1; LISTEN channel", "session state"},
		{unnamed, "SELECT set_config('a.b', 'c', true)", "session state"},
		{unnamed, "SELECT pg_try_advisory_lock(7)", "session state"},
		{unnamed, "CREATE TEMP TABLE t ()", "session state"},
		{unnamed, "PREPARE p AS SELECT 1", "session state"},
		{unnamed, "DECLARE c CURSOR WITH HOLD FOR SELECT 1", "session state"},
		{unnamed, "SELECT 1" + strings.Repeat(" ", 17000), "over 16 KB"},
		{unnamed, "BEGIN", "holds a transaction"},
		{unnamed + "&statement_timeout=1000", "SELECT 1", "logs in with statement_timeout"},
		{unnamed + "&max_protocol_version=3.2", "SELECT 1", "protocol above 3.0"},
		{"", "SELECT 1", "names a statement"},
		{"&default_query_exec_mode=describe_exec", "SELECT 1", "a later trip"},
	} {
		watcher := (&proxy{}).start(w)
		conn, err := pgx.Connect(t.Context(), strings.Replace(w.Server.URL(db.Owner, w.Database), w.Server.Addr, watcher.addr, 1)+bad.options)
		w.Must(err)
		rows, _ := conn.Query(t.Context(), bad.sql) // only its sending matters
		rows.Close()
		w.Must(conn.Close(t.Context()))
		if complaints := watcher.read(&watcher.complaints); !strings.Contains(fmt.Sprint(complaints), bad.complaint) {
			t.Errorf("%.50s%s: got %.200q, want %q", bad.sql, bad.options, complaints, bad.complaint)
		}
	}
}

func TestTheWatcherCountsAStatementsParametersTowardItsSize(t *testing.T) {
	t.Parallel()
	w := New(t)
	const sql = "SELECT $1::text, $2::text"
	for size, complaints := range map[int]int{16000: 0, 16001: 2} {
		watcher := (&proxy{}).start(w)
		conn, err := pgx.Connect(t.Context(), strings.Replace(w.Server.URL(db.Owner, w.Database), w.Server.Addr, watcher.addr, 1)+"&default_query_exec_mode=exec")
		w.Must(err)
		// The limit is for each statement, and not for the batch.
		var batch pgx.Batch
		for range 2 {
			batch.Queue(sql, strings.Repeat("a", 8000), strings.Repeat("b", size-8000-len(sql)))
		}
		w.Must(conn.SendBatch(t.Context(), &batch).Close())
		w.Must(conn.Close(t.Context()))
		Equal(w, fmt.Sprint("complaints about two statements of ", size, " bytes"), len(watcher.read(&watcher.complaints)), complaints)
	}
}
