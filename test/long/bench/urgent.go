package main

import (
	"fmt"
	"slices"

	"github.com/dibs-dispatch/dibs/local/client"
	"github.com/dibs-dispatch/dibs/shared/sos"
)

// One SOS in so many is urgent, and the storm ends once so many are served.
const urgentOneIn, firstServed = 10, 20

// urgentStorm is the small storm with some urgent SOS, and sees whether those are served first.
func urgentStorm(b *bench) {
	s := &storm{size: smallStorm, enough: firstServed, someUrgent: true}
	s.run(b, today)
	served, urgent := s.served[:min(firstServed, len(s.served))], 0
	for i, raised := range s.raised {
		if s.isUrgent(i) && slices.Contains(served, raised.ID.String()) {
			urgent++
		}
	}
	share := 100 * float64(urgent) / firstServed
	b.add(fmt.Sprintf("a storm of %d with one in %d high: their share of the first %d served", s.size, urgentOneIn, firstServed),
		s.outcome().course, fmt.Sprintf("%.0f%%", share), target{atLeast: 90}.judge(share, "%"))
}

// isUrgent picks the last of each ten, so that having waited longest is no help to them.
func (s *storm) isUrgent(i int) bool { return s.someUrgent && i%urgentOneIn == urgentOneIn-1 }

// raiseUrgent has the desk take a guest's call, since a customer may not set a priority.
func (s *storm) raiseUrgent(desk client.Client, i int, body client.Object) sos.SOS {
	body["priority"], body["contact"] = "high", client.Object{"name": "Ugo", "phone": fmt.Sprintf("+44 7700 900%03d", i)}
	return call[sos.SOS](s, desk, "POST /v1/sos", body, "Idempotency-Key", fmt.Sprint("storm", i))
}
