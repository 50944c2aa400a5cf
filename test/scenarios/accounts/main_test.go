// Package accounts tests accounts: signing up, edits, imports, erasure, and that the last admin always stays.
package accounts

import (
	"testing"

	"github.com/dibs-dispatch/dibs/test/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }
