// Package races runs the production SQL beside the designs that it replaces, under the same load.
// Nothing forces an interleaving here: the racers only start together.
package races

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"text/tabwriter"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/dibs-dispatch/dibs/functions"
	"github.com/dibs-dispatch/dibs/local"
	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/fn"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

var full = flag.Bool("full", false, "run 1,000 races of each design, with durable commits")

func TestMain(m *testing.M) { Main(m) }

const (
	crowd, signUpStreams = 20, 2

	accepting = "20 professionals accept one SOS"
	duelling  = "2 admins demote each other"
)

// How a design must turn out.
const (
	holds    = "holds"
	violates = "breaks the rule"
	fails    = "fails calls"
)

type design struct {
	race, name string
	attempt    attempt
	// The isolation of the racers, and of the sign-ups beside them.
	racers, signUps pgx.TxIsoLevel
	want            string
}

var designs = []design{
	{accepting, "read, then update", readThenUpdate, pgx.ReadCommitted, "", violates},
	{accepting, "guarded statement (dibs)", guardedAccept, pgx.ReadCommitted, "", holds},
	{duelling, "count, then update", countThenUpdate, pgx.ReadCommitted, pgx.ReadCommitted, violates},
	{duelling, "guard with no lock", guardAlone, pgx.ReadCommitted, pgx.ReadCommitted, violates},
	{duelling, "SERIALIZABLE", guardAlone, pgx.Serializable, pgx.ReadCommitted, fails},
	{duelling, "SERIALIZABLE", guardAlone, pgx.Serializable, pgx.Serializable, fails},
	{duelling, "advisory lock (dibs)", lockThenGuard, pgx.ReadCommitted, pgx.ReadCommitted, holds},
	{duelling, "advisory lock (dibs)", lockThenGuard, pgx.ReadCommitted, pgx.Serializable, holds},
}

type score struct{ races, violations, errors int }

func (s score) verdict() string {
	switch {
	case s.violations > 0:
		return violates
	case s.errors > 0:
		return fails
	}
	return holds
}

func TestOursHoldAndTheRejectedDesignsBreak(t *testing.T) {
	const most = 1000
	least, options := 25, []Option{}
	if *full {
		least, options = most, []Option{OwnServer()}
	}
	l := newLab(New(t, options...))
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "RACE\tDESIGN\tSIGN-UPS BESIDE IT\tRACES\tVIOLATIONS\tERRORS\t")
	for _, d := range designs {
		race, stopSignUps := l.prepare(d)
		var s score
		// A short run gives a rejected design more time to break, so that it never passes or fails by luck.
		for s.races < least || (s.races < most && d.want != holds && s.verdict() == holds) {
			violated, errors := race()
			s.races, s.errors = s.races+1, s.errors+errors
			if violated {
				s.violations++
			}
		}
		stopSignUps()
		fmt.Fprintf(table, "%s\t%s\t%s\t%d\t%d\t%d\t%s\n", d.race, d.name, cmp.Or(d.signUps, "none"), s.races, s.violations, s.errors, s.verdict())
		if s.verdict() != d.want {
			t.Errorf("%s, %s: it %s, want that it %s", d.race, d.name, s.verdict(), d.want)
		}
	}
	l.Must(table.Flush())
}

type lab struct {
	*World
	sos              uuid.UUID
	plumbers, admins []Person
	connected        map[string][]*racer
}

func newLab(w *World) *lab {
	l := &lab{World: w, admins: []Person{w.Admin, w.SecondAdmin("other")}, connected: map[string][]*racer{}}
	w.Policy(Object{"offers_per_wave": crowd, "search_seconds": 86400})
	w.SetFaults(local.Faults{Timers: local.Drop})
	for i := range crowd {
		l.plumbers = append(l.plumbers, w.Plumber(fmt.Sprint("plumber", i), 100))
	}
	l.sos = uuid.MustParse(w.Customer("carla").Raise())
	// The trigger that backs the rule would rescue every design, ours too.
	w.Exec("ALTER TABLE accounts DISABLE TRIGGER keep_an_admin_on_update")
	return l
}

// A racer has a connection of their own for each style of SQL, under the login of the function that they stand for.
type racer struct {
	id      uuid.UUID
	subject string
	batches *db.Conn
	plain   *pgx.Conn
}

func (l *lab) url(function string, level pgx.TxIsoLevel) string {
	for _, setting := range l.Environment(functions.Named(function)) {
		if url, found := strings.CutPrefix(setting, fn.DatabaseURL+"="); found {
			return url + "&default_query_exec_mode=exec&default_transaction_isolation=" + strings.ReplaceAll(string(level), " ", "%20")
		}
	}
	l.T.Fatalf("%s has no database", function)
	return ""
}

func (l *lab) connect(url string) *db.Conn {
	conn, err := db.New(url)
	l.Must(err)
	l.T.Cleanup(func() { conn.Close(context.Background()) })
	_, err = db.Run(l.T.Context(), conn, db.Q.AccountCaller, "") // so that no race begins with a login
	l.Must(err)
	return conn
}

func (l *lab) racers(people []Person, url string) []*racer {
	for _, p := range people[len(l.connected[url]):] {
		plain, err := pgx.Connect(l.T.Context(), url)
		l.Must(err)
		l.T.Cleanup(func() { _ = plain.Close(context.Background()) })
		l.connected[url] = append(l.connected[url], &racer{uuid.MustParse(p.ID), p.Name, l.connect(url), plain})
	}
	return l.connected[url]
}

// prepare returns what runs one race and sets up the next.
func (l *lab) prepare(d design) (race func() (violated bool, errors int), stopSignUps func()) {
	step := func(r *racer, target uuid.UUID) Step {
		return func() string {
			yes, err := d.attempt(l.T.Context(), r, target)
			if err != nil {
				return "error"
			}
			return fmt.Sprint(yes)
		}
	}
	var steps []Step
	if d.race == accepting {
		for _, r := range l.racers(l.plumbers, l.url("sosaccept", d.racers)) {
			steps = append(steps, step(r, l.sos))
		}
		return func() (bool, int) {
			told := Stampede(steps...)
			l.Exec("UPDATE sos SET status = 'PENDING'")
			// So that the winner races again, and each accept has the same offers to close.
			l.Exec(`WITH forgiven AS (UPDATE sos SET declined = '{}', former_holders = '{}')
			        INSERT INTO open_offers SELECT sos_id, professional_id, created_at FROM offers ON CONFLICT DO NOTHING`)
			return told["true"] != 1, told["error"]
		}, func() {}
	}

	pair := l.racers(l.admins, l.url("adminroles", d.racers))
	steps = []Step{step(pair[0], pair[1].id), step(pair[1], pair[0].id)}
	return func() (bool, int) {
		told := Stampede(steps...)
		// A design that demoted nobody, and gave no error, would be no better than one that left no admin.
		left := Value[int](l.World, "SELECT count(*) FROM accounts WHERE role = 'admin' AND enabled")
		l.Exec(`WITH newcomers AS (DELETE FROM accounts WHERE name = '')
		        UPDATE accounts SET role = 'admin' WHERE id IN ($1, $2)`, pair[0].id, pair[1].id)
		return left == 0 || (left == 2 && told["error"] == 0), told["error"]
	}, l.streamSignUps(d)
}

func (l *lab) streamSignUps(d design) (stop func()) {
	var streams sync.WaitGroup
	var stopped atomic.Bool
	for range signUpStreams {
		conn := l.connect(l.url("profile", d.signUps))
		streams.Go(func() {
			for !stopped.Load() && l.T.Context().Err() == nil {
				// SERIALIZABLE sign-ups also fail one another, whatever the admins do.
				if _, err := db.Run(l.T.Context(), conn, db.Q.AccountSignUp, uuid.NewString()); err != nil && d.signUps != pgx.Serializable {
					l.T.Errorf("%s, %s: a sign-up failed: %v", d.race, d.name, err)
					return
				}
			}
		})
	}
	return func() {
		stopped.Store(true)
		streams.Wait()
	}
}
