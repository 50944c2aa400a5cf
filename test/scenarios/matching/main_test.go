// Package matching tests who is offered an SOS and whose phone rings: positions, waves and sync.
package matching

import (
	"testing"

	"github.com/dibs-dispatch/dibs/test/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }
