// Package contract holds the API to what it promises: who may call each route, what input it takes, and
// that its answers match openapi.yaml.
package contract

import (
	"testing"

	"github.com/dibs-dispatch/dibs/test/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }
