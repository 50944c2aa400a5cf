package cli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/dibs-dispatch/dibs/local/client"
	"github.com/dibs-dispatch/dibs/shared/account"
	"github.com/dibs-dispatch/dibs/shared/sos"
)

func TestDevPostsWholeEnvelopesToTheEventsURL(t *testing.T) {
	t.Parallel()
	created := make(chan client.Object, 10)
	target := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		var event client.Object
		asked := r.Method == http.MethodPost && r.RequestURI == "/events?from=dibs" && r.Header.Get("Content-Type") == "application/json"
		if asked && json.NewDecoder(r.Body).Decode(&event) == nil && event["detail-type"] == "sos.created" {
			created <- event
		}
	}))
	defer target.Close()
	d := startQuickDev(t, "--events-to", target.URL+"/events?from=dibs")
	raised, err := client.Get[sos.SOS](t.Context(), d.signIn(t, "carla"), "POST /v1/sos", client.Object{"trade": "plumbing", "lat": 45.46, "lng": 9.19})
	must(t, err)

	eventually(t, "the event", func() bool { return len(created) > 0 })
	event := <-created
	fields := strings.Join(slices.Sorted(maps.Keys(event)), " ")
	if fields != "account detail detail-type id region resources source time version" || event["source"] != "dibs" || event["detail"].(client.Object)["sos_id"] != raised.ID.String() {
		t.Errorf("got %v", event)
	}
}

func TestDevRefusesABadEventsURL(t *testing.T) {
	t.Parallel()
	for _, bad := range []string{"localhost:3000", "127.0.0.1:3000/events", "/events", "ftp://127.0.0.1", "http://", "http://:3000", "http://127.0.0.1:port", "http://127.0.0.1:70000"} {
		// A runner that took the URL would stop at this address, with another message.
		dibs(t, false, "--events-to must", "dev", "--listen", "127.0.0.1:70000", "--events-to", bad)
	}
}

// killPostgres sends SIGKILL to the server of a runner that was started with this --data.
func killPostgres(t *testing.T, data string) {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(data, "postgres", "postmaster.pid"))
	must(t, err)
	var pid int
	_, err = fmt.Sscan(string(content), &pid)
	must(t, err)
	must(t, syscall.Kill(pid, syscall.SIGKILL))
	eventually(t, "Postgres to end", func() bool { return parents(t)[pid] == 0 })
}

func TestDevRestartsAPostgresThatWasKilledOrSaysWhyItCannot(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	d := startDev(t, "--data", data)
	alba := d.signIn(t, "alba")
	for _, name := range []string{"Alba", "Alba Rossi"} {
		must(t, alba.Call(t.Context(), "PATCH /v1/me", client.Object{"name": name}))
		killPostgres(t, data)
		eventually(t, "the name to be read again", func() bool {
			me, err := client.Get[account.Account](t.Context(), alba, "GET /v1/me", nil)
			return err == nil && me.Name == name
		})
	}
	d.stop(t, syscall.SIGINT)

	var said bytes.Buffer
	d = startDevSaying(t, io.MultiWriter(&said, t.Output()), "--data", data)
	must(t, os.WriteFile(filepath.Join(data, "postgres", "postgresql.auto.conf"), []byte("work_mem = plenty\n"), 0o600))
	killPostgres(t, data)

	defer time.AfterFunc(2*time.Minute, func() { _ = d.Process.Kill() }).Stop()
	if err := d.Wait(); err == nil || !strings.Contains(said.String(), "did not start again") || !strings.Contains(said.String(), "work_mem") {
		t.Errorf("got %v and %q, want a failure that names the setting", err, said.String())
	}
}
