package test

import (
	"slices"

	"github.com/dibs-dispatch/dibs/functions/desk"
	"github.com/dibs-dispatch/dibs/functions/sosjob"
	"github.com/dibs-dispatch/dibs/local"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

var lost = local.Faults{Events: local.Drop, Timers: local.Drop}

// timeline returns the types of an SOS's events, oldest first.
func timeline(w *World, id string) []string {
	w.T.Helper()
	var types []string
	for _, entry := range slices.Backward(List[desk.TimelineEntry](w.Admin, "/v1/admin/sos/"+id+"/timeline")) {
		types = append(types, string(entry.Type))
	}
	return types
}

func offerState(p Person, id string) string { return Get[sosjob.Offer](p, "/v1/offers/"+id).State }
