// Package desk is what dispatchers and admins need to watch every SOS, to step in, and to report on it.
package desk

import (
	"context"
	"time"

	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/shared/account"
	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/fn"
	"github.com/dibs-dispatch/dibs/shared/query"
)

// Function is the catalog's entry.
var Function = &fn.Function{
	Name: "desk", Summary: "Shows dispatchers and admins the board, every SOS and delivery, and reports, and lets them step in",
	MemoryMB: 256, Timeout: 10 * time.Second, Role: db.App, Routes: routes,
	Needs: []fn.Need{fn.Bus, fn.RetryQueue(query.ChannelPush), fn.RetryQueue(query.ChannelText), fn.RetryQueue(query.ChannelWebhook), fn.RetryQueue(query.ChannelWake)},
}

type handlers struct{ *fn.Env }

func routes(r *api.Router, env *fn.Env) {
	h := handlers{env}
	api.Route(r, api.Op{Key: "GET /v1/admin/board", ID: "getBoard", Summary: "See what is open, what went unserved, and who is at work"}, h.board)
	api.Route(r, api.Op{
		Key: "GET /v1/admin/report", ID: "getReport", Summary: "Count the SOS of a period, and how long people waited",
		Description: "Refused as invalid beyond 500,000 SOS or 10,000 rows.",
	}, h.report)
	api.Route(r, api.Op{Key: "GET /v1/admin/sos", ID: "listAllSOS", Summary: "List every SOS"}, h.list)
	api.Route(r, api.Op{Key: "GET /v1/admin/sos/{id}/timeline", ID: "getTimeline", Summary: "List what happened to an SOS, newest first"}, h.timeline)
	api.Route(r, api.Op{
		Key: "GET /v1/admin/sos/{id}/coverage", ID: "getCoverage", Summary: "See who is near an SOS, and why each is or is not offered it",
		Description: "Covers those on duty within twice its widest radius, and stops at 1,000 of them. Empty once the SOS has lost its position.",
	}, h.coverage)
	api.Route(r, api.Op{
		Key: "POST /v1/admin/sos/{id}/assign", ID: "assignSOS", Summary: "Give an SOS to a professional",
		Description: "Any enabled professional without a job, whatever their trade, duty or distance.",
		Refusals:    []api.Code{api.Changed, api.Taken, api.Busy, api.Cancelled, api.Expired, api.WrongStatus},
	}, h.assign)
	api.Route(r, api.Op{
		Key: "POST /v1/admin/sos/{id}/extend", ID: "extendSOS", Summary: "Give a search more time",
		Description: "It then expires so many seconds from now, if that is later, and never past its last deadline (abandon_seconds).",
		Refusals:    []api.Code{api.Changed, api.Cancelled, api.Expired, api.WrongStatus},
	}, h.extend)
	api.Route(r, api.Op{
		Key: "POST /v1/admin/sos/{id}/claim", ID: "claimSOS", Summary: "Say that you are on it",
		Description: "It settles not_told, arrived_far, long_on_site and a place in unserved. Otherwise it lapses after ten minutes, " +
			"or with a change of status. Nobody of the desk is woken while it holds.",
		Refusals: []api.Code{api.Taken, api.Changed, api.WrongStatus},
	}, h.claim)
	api.Route(r, api.Op{Key: "GET /v1/admin/deliveries", ID: "listDeliveries", Summary: "List what has been sent, or is to be"}, h.listDeliveries)
	api.Route(r, api.Op{
		Key: "POST /v1/admin/deliveries/{id}/retry", ID: "retryDelivery", Summary: "Try a failed delivery again, or a waiting webhook at once",
		Description: "Its message is built afresh, so it is dropped if it is no longer true.", Refusals: []api.Code{api.WrongStatus},
	}, h.retryDelivery)
}

// readAbout runs the desk's query about an SOS that exists.
func readAbout[P, R any](ctx context.Context, conn *db.Conn, id uuid.UUID, q func(db.Q, context.Context, P) ([]R, error), params P) ([]R, error) {
	b := account.BatchFor(ctx, query.PermissionDispatch)
	exists := db.Queue(b, db.Q.SOSExists, id)
	rows := db.Queue(b, q, params)
	if err := conn.Send(ctx, b); err != nil {
		return nil, err
	}
	if !*exists {
		return nil, api.NotFound.Because("There is no SOS with this id.")
	}
	return *rows, nil
}
