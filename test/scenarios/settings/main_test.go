// Package settings tests the policy and the named areas.
package settings

import (
	"testing"

	"github.com/dibs-dispatch/dibs/test/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }
