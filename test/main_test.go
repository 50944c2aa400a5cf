// Package test holds the whole-system scenarios. Each runs over HTTP, against real function processes
// and a database of its own.
package test

import (
	"testing"

	"github.com/dibs-dispatch/dibs/test/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }
