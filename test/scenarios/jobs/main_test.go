// Package jobs tests the life of an SOS: the raise, the race to accept it, the job, and its end.
package jobs

import (
	"testing"

	"github.com/dibs-dispatch/dibs/test/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }
