// Package desk tests what dispatchers and partners use: guests, the board, coverage, lists and reports.
package desk

import (
	"testing"

	"github.com/dibs-dispatch/dibs/test/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }
