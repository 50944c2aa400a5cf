// Package plans holds what makes dibs fast, in terms that no busy machine can change: how often a call
// waits on the database, and how Postgres runs what it sends.
package plans

import (
	"testing"

	"github.com/dibs-dispatch/dibs/test/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }
