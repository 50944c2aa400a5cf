//go:build aws

package aws

import (
	"bytes"
	"encoding/json"
	"net"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/aws/aws-lambda-go/events"

	"github.com/dibs-dispatch/dibs/functions/sosaccept"
	"github.com/dibs-dispatch/dibs/local/client"
	"github.com/dibs-dispatch/dibs/local/postgres"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

// emulate builds the accept function, runs it under AWS's Runtime Interface Emulator, and returns where to invoke it.
func emulate(w *World) string {
	f, bootstrap := sosaccept.Function, filepath.Join(w.T.TempDir(), "bootstrap")
	if output, err := exec.Command("go", "build", "-tags", "lambda.norpc", "-o", bootstrap, "../../../functions/"+f.Name+"/lambda").CombinedOutput(); err != nil {
		w.T.Fatalf("%v: %s", err, output)
	}
	front, err := postgres.FreeAddr()
	w.Must(err)
	back, err := postgres.FreeAddr()
	w.Must(err)

	var log bytes.Buffer
	emulator := exec.Command("aws-lambda-rie", "--runtime-interface-emulator-address", front, "--runtime-api-address", back, bootstrap)
	emulator.Env, emulator.Stdout, emulator.Stderr = w.Environment(f), &log, &log
	if err := emulator.Start(); err != nil {
		w.T.Fatalf("%v (make test-aws installs it)", err)
	}
	w.T.Cleanup(func() {
		_ = emulator.Process.Signal(syscall.SIGTERM) // which ends the function too
		_ = emulator.Wait()
		w.T.Log(log.String())
	})
	w.Eventually("the emulator", func() bool {
		conn, err := net.Dial("tcp", front)
		return err == nil && conn.Close() == nil
	})
	return "http://" + front
}

func TestEmulatorAndRunnerGetTheSameAnswers(t *testing.T) {
	w := New(t)
	emulator := client.Client{URL: emulate(w)}
	ada, carla := w.Plumber("ada", 100), w.Customer("carla")
	w.Plumber("bob", 200)
	id := carla.Raise()

	for _, call := range []struct {
		subject, id string
		status      int
	}{{"ada", id, 200}, {"bob", id, 409}, {"bob", ada.ID, 404}} {
		event := gatewayEvent(w, call.subject, "POST /v1/sos/{id}/accept", map[string]string{"id": call.id})
		emulated, err := client.Get[events.APIGatewayV2HTTPResponse](t.Context(), emulator, "POST /2015-03-31/functions/function/invocations", string(event))
		w.Must(err)
		Equal(w, call.subject+"'s status", emulated.StatusCode, call.status)
		Equal(w, "the holder", w.SOS(id).Professional.ID.String(), ada.ID)

		payload, err := w.Pool(sosaccept.Function.Name).Invoke(t.Context(), event)
		w.Must(err)
		var ours events.APIGatewayV2HTTPResponse
		w.Must(json.Unmarshal(payload, &ours))
		Equal(w, "the emulator's answer beside the runner's", emulated, ours)
	}
	Equal(w, "the customer's pushes", carla.Pushes(), []string{"assigned"})
}
