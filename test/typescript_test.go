//go:build node

package test

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	. "github.com/dibs-dispatch/dibs/test/harness"
)

func TestTheTypeScriptExampleTypeChecksAndRunsOneSOS(t *testing.T) {
	w := New(t)
	example := exec.CommandContext(t.Context(), "sh", "-c", "npm ci --no-audit --no-fund && npm start")
	example.Dir, example.Env = "../examples/typescript", append(os.Environ(), "DIBS_URL="+w.URL)
	output, err := example.CombinedOutput()
	if err != nil || !strings.HasSuffix(string(output), "Paolo is on the way to Via Roma 1\nThe SOS is COMPLETED\n") {
		t.Fatalf("%v\n%s", err, output)
	}
}
