package aws

import (
	"context"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgproto3"

	"github.com/dibs-dispatch/dibs/functions/proxycheck"
	"github.com/dibs-dispatch/dibs/shared/fn"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

// firstDeploy is what the CDK's provider framework sends when a deploy step is created.
const firstDeploy = `{"RequestType": "Create", "ResourceProperties": {"DeployID": "first"}}`

// checkProxy runs the proxy check against addr as a deploy does, with this long to finish.
func checkProxy(w *World, addr string, timeout time.Duration) error {
	f := *proxycheck.Function
	f.Timeout = timeout
	location := strings.Replace(setting(w, &f, fn.DatabaseURL), w.Server.Addr, addr, 1)
	_, err := deployed(w, &f, fn.DatabaseURL+"="+location).Invoke(w.T.Context(), []byte(firstDeploy))
	return err
}

func wantError(w *World, err error, text string) {
	w.T.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		w.T.Errorf("got %v, want an error with %q", err, text)
	}
}

// splittingProxy ends the transaction after each statement, and gives statements to its backends in
// turn. It hides that from the client, which gets the very messages that it expects.
func splittingProxy(w *World, backends int) *proxy {
	location := setting(w, proxycheck.Function, fn.DatabaseURL)
	var servers []*pgproto3.Frontend
	for range backends {
		conn, err := pgconn.Connect(w.T.Context(), location)
		w.Must(err)
		w.T.Cleanup(func() { _ = conn.Close(context.Background()) })
		servers = append(servers, conn.Frontend())
	}
	return (&proxy{relay: func(client *pgproto3.Backend) error {
		for statements := 0; ; {
			message, err := client.Receive()
			if err != nil {
				return err
			}
			server := servers[statements%backends]
			switch message.(type) {
			case *pgproto3.Terminate:
				return nil
			case *pgproto3.Sync:
				client.Send(&pgproto3.ReadyForQuery{TxStatus: 'I'})
				err = client.Flush()
			case *pgproto3.Execute:
				statements++
				server.Send(message)
				err = commitAndRelayAnswers(server, client)
			default:
				server.Send(message)
			}
			if err != nil {
				return err
			}
		}
	}}).start(w)
}

func commitAndRelayAnswers(server *pgproto3.Frontend, client *pgproto3.Backend) error {
	server.Send(&pgproto3.Sync{})
	if err := server.Flush(); err != nil {
		return err
	}
	for {
		answer, err := server.Receive()
		if _, done := answer.(*pgproto3.ReadyForQuery); done || err != nil {
			return err
		}
		client.Send(answer)
	}
}

func TestTheProxyCheckPassesOnPostgresItself(t *testing.T) {
	t.Parallel()
	w := New(t)
	for payload, want := range map[string]string{"{}": `{"batches_checked":10}`, firstDeploy: `{"PhysicalResourceId":"first"}`} {
		answer, err := w.Pool(proxycheck.Function.Name).Invoke(t.Context(), []byte(payload))
		w.Must(err)
		Equal(w, "the answer to "+payload, strings.TrimSpace(string(answer)), want)
	}
}

func TestTheProxyCheckFailsWhenABatchIsSplit(t *testing.T) {
	t.Parallel()
	w := New(t)
	for backends, where := range map[int]string{1: "in another transaction", 2: "on another backend"} {
		err := checkProxy(w, splittingProxy(w, backends).addr, time.Minute)
		wantError(w, err, fmt.Sprintf("the proxy split a batch: statement 2 ran %s than statement 1", where))
	}
}

func TestTheProxyCheckWaitsForLoginsToWorkAndFailsIfTheyNeverDo(t *testing.T) {
	t.Parallel()
	w := New(t)
	refusing := func(times int64) string {
		var logins atomic.Int64
		return (&proxy{admit: func(_, password string) (string, string) {
			if logins.Add(1) <= times {
				return "", "28P01"
			}
			return password, ""
		}}).start(w).addr
	}
	w.Must(checkProxy(w, refusing(2), time.Minute))
	wantError(w, checkProxy(w, refusing(1000), 12*time.Second), "refused by the proxy (SQLSTATE 28P01)")
}
