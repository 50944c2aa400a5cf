package rig

import (
	"encoding/binary"
	"io"
	"net"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5/pgproto3"
)

// Statement is one that a client sent, with its parameters as text.
type Statement struct {
	SQL    string
	Params [][]byte
}

// Name is the query's name in its .sql file.
func (s Statement) Name() string {
	name, _, _ := strings.Cut(strings.TrimPrefix(s.SQL, "-- name: "), " ")
	return name
}

// Traffic is what has passed a tap.
type Traffic struct {
	Logins int
	// Trips counts the times that a client, once logged in, asked the server to answer.
	Trips      int
	Statements []Statement
	Notices    []string
}

// Tap stands between Postgres and clients that use no TLS.
type Tap struct {
	// Addr is the host:port to connect to.
	Addr string

	listener net.Listener
	mu       sync.Mutex
	traffic  Traffic
}

// NewTap forwards to server, and adds delay to each round trip.
func NewTap(server string, delay time.Duration) (*Tap, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	t := &Tap{Addr: listener.Addr().String(), listener: listener}
	go func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			go t.serve(client, server, delay)
		}
	}()
	return t, nil
}

// Close takes no more connections. Those that are open end with their clients.
func (t *Tap) Close() { _ = t.listener.Close() }

// Take returns what has passed since it was last called.
func (t *Tap) Take() (passed Traffic) {
	t.mu.Lock()
	defer t.mu.Unlock()
	passed, t.traffic = t.traffic, Traffic{}
	return passed
}

func (t *Tap) serve(client net.Conn, addr string, delay time.Duration) {
	defer client.Close()
	server, err := net.Dial("tcp", addr)
	if err != nil {
		return
	}
	defer server.Close()
	var answered atomic.Bool
	go func() {
		defer client.Close()
		_, _ = io.Copy(io.MultiWriter(&messages{each: t.fromServer}, writerFunc(func() { answered.Store(true) }), client), server)
	}()
	// What a client writes with no answer in between travels together, and so waits once.
	wait := writerFunc(func() {
		if answered.Swap(false) {
			time.Sleep(delay)
		}
	})
	// The startup message has no type byte, so it is given one.
	_, _ = io.Copy(io.MultiWriter(&messages{each: t.fromClient, pending: []byte{0}}, wait, server), client)
}

func (t *Tap) fromClient(kind byte, body []byte) {
	t.mu.Lock()
	defer t.mu.Unlock()
	var parse pgproto3.Parse
	var bind pgproto3.Bind
	switch {
	case kind == 0:
		t.traffic.Logins++
	case kind == 'S' || kind == 'H' || kind == 'Q': // Sync, Flush, and a simple query such as a ping
		t.traffic.Trips++
	case kind == 'P' && parse.Decode(body) == nil:
		t.traffic.Statements = append(t.traffic.Statements, Statement{SQL: parse.Query})
	case kind == 'B' && len(t.traffic.Statements) > 0 && bind.Decode(slices.Clone(body)) == nil:
		t.traffic.Statements[len(t.traffic.Statements)-1].Params = bind.Parameters
	}
}

func (t *Tap) fromServer(kind byte, body []byte) {
	var notice pgproto3.NoticeResponse
	if kind == 'N' && notice.Decode(body) == nil {
		t.mu.Lock()
		defer t.mu.Unlock()
		t.traffic.Notices = append(t.traffic.Notices, notice.Message)
	}
}

// messages cuts a stream into the protocol's messages: a type byte, a length, and a body.
type messages struct {
	each    func(kind byte, body []byte)
	pending []byte
}

func (m *messages) Write(p []byte) (int, error) {
	for m.pending = append(m.pending, p...); len(m.pending) >= 5; {
		end := 1 + int(binary.BigEndian.Uint32(m.pending[1:]))
		if end > len(m.pending) {
			break
		}
		m.each(m.pending[0], m.pending[5:end])
		m.pending = m.pending[end:]
	}
	return len(p), nil
}

// writerFunc is called for each write.
type writerFunc func()

func (f writerFunc) Write(p []byte) (int, error) {
	f()
	return len(p), nil
}
