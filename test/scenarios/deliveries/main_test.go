// Package deliveries tests how news gets out: the bus, pushes, texts, the tracking page and webhooks.
package deliveries

import (
	"testing"

	"github.com/dibs-dispatch/dibs/test/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }
