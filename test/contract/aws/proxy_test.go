// Package aws runs here what would otherwise first run on AWS: the way to RDS Proxy, what the proxy
// tolerates, the grants, and a rollback.
package aws

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/url"
	"slices"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgproto3"

	. "github.com/dibs-dispatch/dibs/test/harness"
)

func TestMain(m *testing.M) { Main(m) }

// proxy stands in front of Postgres as RDS Proxy does: it ends TLS, takes the client's login, and
// logs in for itself. It records a complaint for all that the real one would refuse, or pin a client for.
type proxy struct {
	addr, postgres string
	// secured is nil for a proxy that has no TLS.
	secured *tls.Config
	// admit turns what a client gave into the role's password, or refuses with an SQLSTATE.
	admit func(user, given string) (password, refusal string)
	// relay, if set, serves each client after its login, in place of the faithful relay.
	relay func(client *pgproto3.Backend) error

	// pinned counts the clients that have sent too large a statement, and are still there.
	pinned atomic.Int64

	mu                     sync.Mutex
	clients                []net.Conn
	statements, complaints []string
}

func (p *proxy) start(w *World) *proxy {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	w.Must(err)
	p.addr, p.postgres = listener.Addr().String(), w.Server.Addr
	if p.admit == nil {
		p.admit = func(_, given string) (string, string) { return given, "" }
	}
	w.T.Cleanup(func() {
		_ = listener.Close()
		p.dropClients()
	})
	go func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			p.mu.Lock()
			p.clients = append(p.clients, client)
			p.mu.Unlock()
			go func() {
				defer client.Close()
				_ = p.serve(client) // the client reports what went wrong
			}()
		}
	}()
	return p
}

func (p *proxy) dropClients() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, client := range p.clients {
		_ = client.Close()
	}
}

func (p *proxy) note(list *[]string, items ...string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	*list = append(*list, items...)
}

func (p *proxy) read(list *[]string) []string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.Clone(*list)
}

func (p *proxy) serve(conn net.Conn) error {
	client := pgproto3.NewBackend(conn, conn)
	first, err := client.ReceiveStartupMessage()
	if _, asksForTLS := first.(*pgproto3.SSLRequest); asksForTLS {
		if p.secured == nil {
			_, _ = conn.Write([]byte("N"))
		} else {
			_, _ = conn.Write([]byte("S"))
			conn = tls.Server(conn, p.secured)
			client = pgproto3.NewBackend(conn, conn)
		}
		first, err = client.ReceiveStartupMessage()
	} else if p.secured != nil {
		return errors.New("TLS is required")
	}
	startup, ok := first.(*pgproto3.StartupMessage)
	if !ok {
		p.note(&p.complaints, fmt.Sprintf("opens with %T (%v)", first, err))
		return err
	}
	p.note(&p.complaints, refusedAtLogin(startup)...)
	server, err := p.logIn(client, startup.Parameters["user"], startup.Parameters["database"])
	if err != nil {
		return err
	}
	defer server.Conn.Close()
	if p.relay != nil {
		return p.relay(client)
	}
	go func() {
		defer conn.Close()
		p.relayAnswers(server.Frontend, conn)
	}()
	return p.relayCalls(client, server.Conn)
}

func (p *proxy) logIn(client *pgproto3.Backend, user, database string) (*pgconn.HijackedConn, error) {
	client.Send(&pgproto3.AuthenticationCleartextPassword{})
	if err := errors.Join(client.Flush(), client.SetAuthType(pgproto3.AuthTypeCleartextPassword)); err != nil {
		return nil, err
	}
	message, err := client.Receive()
	given, ok := message.(*pgproto3.PasswordMessage)
	if !ok {
		return nil, fmt.Errorf("no password: %w", err)
	}
	password, refusal := p.admit(user, given.Password)
	if refusal != "" {
		client.Send(&pgproto3.ErrorResponse{Severity: "FATAL", Code: refusal, Message: "refused by the proxy"})
		return nil, errors.Join(errors.New("refused"), client.Flush())
	}
	location := url.URL{Scheme: "postgres", User: url.UserPassword(user, password), Host: p.postgres, Path: database, RawQuery: "sslmode=disable"}
	conn, err := pgconn.Connect(context.Background(), location.String())
	if err != nil {
		return nil, err
	}
	server, err := conn.Hijack()
	if err != nil {
		return nil, err
	}
	client.Send(&pgproto3.AuthenticationOk{})
	for name, value := range server.ParameterStatuses {
		client.Send(&pgproto3.ParameterStatus{Name: name, Value: value})
	}
	client.Send(&pgproto3.BackendKeyData{ProcessID: server.PID, SecretKey: server.SecretKey})
	client.Send(&pgproto3.ReadyForQuery{TxStatus: 'I'})
	return server, client.Flush()
}

func (p *proxy) relayCalls(client *pgproto3.Backend, server net.Conn) error {
	var parsed string
	var pins int64
	defer func() { p.pinned.Add(-pins) }()
	for awaitsBind := false; ; {
		message, err := client.Receive()
		if err != nil {
			return err
		}
		switch m := message.(type) {
		case *pgproto3.Query:
			p.inspect(m.String)
		case *pgproto3.Parse:
			p.inspect(m.Query)
			parsed, awaitsBind = m.Query, true
			if m.Name != "" {
				p.note(&p.complaints, "names a statement: "+m.Query)
			}
		case *pgproto3.Bind:
			awaitsBind = false
			if reasons := tooLarge(parsed, m.Parameters); reasons != nil {
				p.note(&p.complaints, reasons...)
				pins++
				p.pinned.Add(1)
			}
		case *pgproto3.Sync:
			if awaitsBind {
				p.note(&p.complaints, "leaves a statement for a later trip, which may reach another server")
			}
		}
		if err := forward(message, server); err != nil {
			return err
		}
	}
}

func (p *proxy) inspect(sql string) {
	p.note(&p.statements, sql)
	p.note(&p.complaints, reasonsToPin(sql)...)
}

func (p *proxy) relayAnswers(server *pgproto3.Frontend, client net.Conn) {
	for {
		message, err := server.Receive()
		if ready, ok := message.(*pgproto3.ReadyForQuery); ok && ready.TxStatus != 'I' {
			p.note(&p.complaints, "holds a transaction open between trips")
		}
		if err != nil || forward(message, client) != nil {
			return
		}
	}
}

func forward(message pgproto3.Message, to net.Conn) error {
	encoded, err := message.Encode(nil)
	if err == nil {
		_, err = to.Write(encoded)
	}
	return err
}
