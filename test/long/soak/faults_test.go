package soak

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"strings"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/Shopify/toxiproxy/v2"
	"github.com/Shopify/toxiproxy/v2/toxics"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/rs/zerolog"

	"github.com/dibs-dispatch/dibs/functions"
	"github.com/dibs-dispatch/dibs/local"
	"github.com/dibs-dispatch/dibs/shared/db"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

// A fault either strikes one round, or is weather: how the stand-ins behave for a whole history.
type fault struct {
	name string
	// strike calls play, which starts the round's calls and returns while they are under way.
	strike  func(s *stage, play func() (wait func()))
	weather local.Faults
	// partner is weather too: how the partner answers a webhook.
	partner http.HandlerFunc
	// upgrade is a history that begins on the release before. It has a stage of its own.
	upgrade bool
}

// cutsShort reports whether the fault may stop a sender between sending and noting that it has.
func (f fault) cutsShort() bool { return f.strike != nil || f.upgrade }

const partnerDown = "partner down"

var faults = []fault{
	{name: "upgrade", upgrade: true},
	{name: "functions killed", strike: func(s *stage, play func() func()) {
		defer play()()
		s.Kill()
	}},
	{name: "functions frozen", strike: freeze},
	{name: "cut before commit", strike: func(s *stage, play func() func()) { s.link.beforeCommit.cut(s, play) }},
	{name: "cut after commit", strike: func(s *stage, play func() func()) { s.link.afterCommit.cut(s, play) }},
	{name: "Postgres crashed", strike: func(s *stage, play func() func()) {
		defer play()()
		s.Server.Stop(syscall.SIGQUIT)
		s.Must(s.Server.Resume(s.T.Context()))
		s.DB.Reset()
	}},
	{name: "connections used up", strike: useUpConnections},
	{name: "events lost", weather: local.Faults{Events: local.Drop}},
	{name: "events doubled", weather: local.Faults{Events: local.Duplicate}},
	{name: "events reordered", weather: local.Faults{Events: local.Reorder}},
	{name: "timers lost", weather: local.Faults{Timers: local.Drop}},
	{name: "timers doubled", weather: local.Faults{Timers: local.Duplicate}},
	{name: "timers reordered", weather: local.Faults{Timers: local.Reorder}},
	{name: "bus and queue down", weather: local.Faults{Events: local.Down, Timers: local.Down}},
	{name: "bus hangs", weather: local.Faults{Events: local.Hang}},
	{name: "push down", weather: local.Faults{Push: local.Down}},
	{name: "texts down", weather: local.Faults{SMS: local.Down}},
	{name: "texts throttled", weather: local.Faults{SMS: local.Throttled}},
	{name: "texts slow", weather: local.Faults{SMS: local.Slow}},
	{name: "calls refused", weather: local.Faults{Voice: local.Refused}},
	{name: "calls slow", weather: local.Faults{Voice: local.Slow}},
	{name: partnerDown, partner: Status(http.StatusBadGateway)},
	{name: "partner slow", partner: answerSlowly},
}

// stop freezes processes until the function that it returns is called.
func stop(processes []*os.Process) (thaw func()) {
	signal := func(signal syscall.Signal) {
		for _, process := range processes {
			_ = process.Signal(signal) // it may have ended
		}
	}
	signal(syscall.SIGSTOP)
	return func() { signal(syscall.SIGCONT) }
}

// A transaction that has written or locked a row holds a lock on its own id.
const functionsHoldLocks = `
SELECT EXISTS (SELECT FROM pg_locks JOIN pg_stat_activity USING (pid)
               WHERE locktype IN ('advisory', 'transactionid') AND usename IN ('dibs_app', 'dibs_admin'))`

func freeze(s *stage, play func() func()) {
	var processes []*os.Process
	for _, f := range functions.Catalog {
		processes = append(processes, s.Pool(f.Name).Processes()...)
	}
	defer play()()
	defer stop(processes)()
	// Any longer, and the runner would free the locks by killing the function for its timeout.
	for limit := time.Now().Add(7 * time.Second); Value[bool](s.World, functionsHoldLocks); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(limit) {
			s.T.Error("a frozen function holds a lock")
			return
		}
	}
	time.Sleep(500 * time.Millisecond) // outlasts the deadline of a publish
}

func useUpConnections(s *stage, play func() func()) {
	// Two in three functions lose theirs, and then find none to be had.
	s.Exec("SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE usename IN ('dibs_app', 'dibs_admin') AND pid % 3 > 0")
	const tooManyConnections = "53300"
	for {
		conn, err := pgx.Connect(s.T.Context(), s.Server.URL(db.Owner, s.Database))
		if refusal, ok := errors.AsType[*pgconn.PgError](err); ok && refusal.Code == tooManyConnections {
			break
		}
		s.Must(err)
		defer conn.Close(context.Background())
	}
	play()()
}

// link is toxiproxy, between the functions and Postgres.
type link struct {
	*toxiproxy.Proxy
	beforeCommit, afterCommit *cutter
}

func init() { toxics.Register("cutter", new(cutter)) }

func newLink(w *World) *link {
	l := &link{Proxy: toxiproxy.NewProxy(toxiproxy.NewServer(toxiproxy.NewMetricsContainer(nil), zerolog.Nop()), "postgres", "127.0.0.1:0", w.Server.Addr)}
	add := func(stream string) *cutter {
		added, err := l.Toxics.AddToxicJson(strings.NewReader(fmt.Sprintf(`{"type": "cutter", "stream": %q}`, stream)))
		w.Must(err)
		return added.Toxic.(*cutter)
	}
	l.beforeCommit, l.afterCommit = add("upstream"), add("downstream")
	// Sync ends a batch, and commits it. ReadyForQuery says that it has.
	l.beforeCommit.last, l.afterCommit.last = []byte("S\x00\x00\x00\x04"), []byte("Z\x00\x00\x00\x05I")
	w.Must(l.Start())
	w.T.Cleanup(l.Stop)
	return l
}

// A cutter is a toxic that lets all of a batch or its answer through but the last message, and hangs up.
type cutter struct {
	last []byte
	left atomic.Int64
}

func (c *cutter) Pipe(stub *toxics.ToxicStub) {
	defer stub.Close()
	for chunk := range stub.Input {
		rest, ends := bytes.CutSuffix(chunk.Data, c.last)
		loggingIn := bytes.Contains(rest, []byte("server_version"))
		if ends && !loggingIn && c.left.Add(-1) >= 0 {
			if chunk.Data = rest; len(rest) > 0 {
				stub.Output <- chunk
			}
			return
		}
		stub.Output <- chunk
	}
}

func (c *cutter) cut(s *stage, play func() func()) {
	const cuts = clientsPerRound / 2
	c.left.Store(cuts)
	play()()
	if c.left.Swap(0) > 0 {
		s.T.Errorf("fewer than %d connections were cut", cuts)
	}
}
