// Package plans holds what makes dibs fast, in terms that no busy machine can change: how often a call
// waits on the database, and how Postgres runs what it sends.
package plans

import (
	"log/slog"
	"testing"

	"github.com/dibs-dispatch/dibs/test/harness"
)

func TestMain(m *testing.M) {
	slog.SetDefault(slog.New(slog.DiscardHandler)) // some handlers run in this process
	harness.Main(m)
}
