package osrm

import (
	"context"
	"sync"
)

// Hold keeps one request waiting, so that a test can act while dibs is asking the router.
type Hold struct {
	// Arrived is closed once the request is waiting.
	Arrived <-chan struct{}

	arrived, released chan struct{}
	release           sync.Once
}

// HoldNext holds the next request until it is released or its caller gives up. Later requests pass it.
func (s *Service) HoldNext() *Hold {
	h := &Hold{arrived: make(chan struct{}), released: make(chan struct{})}
	h.Arrived = h.arrived
	s.mu.Lock()
	defer s.mu.Unlock()
	s.holds = append(s.holds, h)
	return h
}

// Release lets the request be answered. It may be called again.
func (h *Hold) Release() { h.release.Do(func() { close(h.released) }) }

// keep reports whether the caller is still there at the release.
func (h *Hold) keep(ctx context.Context) bool {
	close(h.arrived)
	select {
	case <-h.released:
		return true
	case <-ctx.Done():
		return false
	}
}
