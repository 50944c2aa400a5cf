// Package sosjob is the professional's side: offers, and a job from acceptance to its end.
package sosjob

import (
	"time"

	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/fn"
)

// Function is the catalog's entry.
var Function = &fn.Function{
	Name: "sosjob", Summary: "Lists and declines offers, and takes a job to its end",
	MemoryMB: 256, Timeout: 10 * time.Second, Role: db.App, Needs: []fn.Need{fn.Bus}, Routes: routes,
}

type handlers struct{ *fn.Env }

func routes(r *api.Router, env *fn.Env) {
	h := handlers{env}
	byStatus := []api.Code{api.Cancelled, api.Expired, api.WrongStatus}
	orReleased := append([]api.Code{api.Changed, api.Released}, byStatus...)

	api.Route(r, api.Op{Key: "GET /v1/offers", ID: "listOffers", Summary: "List your open offers"}, h.listOffers)
	api.Route(r, api.Op{Key: "GET /v1/offers/{sos_id}", ID: "getOffer", Summary: "Read an offer, in any state"}, h.getOffer)
	api.Route(r, api.Op{
		Key: "POST /v1/sos/{id}/decline", ID: "declineSOS", Summary: "Decline an offer",
		Description: "It counts while another holds the job too, so the offer stays shut if the search starts again.",
		Refusals:    byStatus,
	}, h.decline)
	api.Route(r, api.Op{
		Key: "POST /v1/sos/{id}/withdraw", ID: "withdrawFromSOS", Summary: "Give up your job",
		Description: "The search starts again, without you, to a fresh deadline. It always works, but after withdrawals_per_hour " +
			"you get no offers and cannot accept for a while.",
		Refusals: append([]api.Code{api.Changed}, byStatus...),
	}, h.withdraw)
	api.Route(r, api.Op{
		Key: "POST /v1/sos/{id}/arrive", ID: "arriveAtSOS", Summary: "Say that the holder has arrived",
		Description: "For its holder and the desk.", Refusals: orReleased,
	}, h.arrive)
	api.Route(r, api.Op{
		Key: "POST /v1/sos/{id}/complete", ID: "completeSOS", Summary: "Complete a job",
		Description: "For its holder, its customer and the desk. If it was completed already, another outcome or note joins its notes.",
		Refusals:    append([]api.Code{api.TooManyNotes}, orReleased...),
	}, h.complete)
	api.Route(r, api.Op{
		Key: "POST /v1/sos/{id}/release", ID: "releaseSOS", Summary: "Take a professional off a job",
		Description: "For its customer, its partner and the desk. If another professional holds it by now, nothing changes.",
		Refusals:    append([]api.Code{api.Changed, api.TooManyReleases}, byStatus...),
	}, h.release)
}
