// Package desk is what an admin needs to watch every SOS, and to step in.
package desk

import (
	"context"
	"time"

	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/shared/account"
	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/events"
	"github.com/dibs-dispatch/dibs/shared/fn"
	"github.com/dibs-dispatch/dibs/shared/query"
	"github.com/dibs-dispatch/dibs/shared/sos"
)

// Function is the catalog's entry.
var Function = &fn.Function{
	Name: "desk", Summary: "Shows admins every SOS, and assigns one by hand",
	MemoryMB: 256, Timeout: 10 * time.Second, Role: db.App, Needs: []fn.Need{fn.Bus}, Routes: routes,
}

type handlers struct{ *fn.Env }

func routes(r *api.Router, env *fn.Env) {
	h := handlers{env}
	api.Route(r, api.Op{Key: "GET /v1/admin/sos", ID: "listAllSOS", Summary: "List every SOS"}, h.list)
	api.Route(r, api.Op{Key: "GET /v1/admin/sos/{id}/timeline", ID: "getTimeline", Summary: "List what happened to an SOS"}, h.timeline)
	api.Route(r, api.Op{
		Key: "GET /v1/admin/sos/{id}/coverage", ID: "getCoverage", Summary: "See who is near an SOS, and why each is or is not asked",
		Description: "Covers those on duty within twice the widest ring. Empty once the SOS has lost its position.",
	}, h.coverage)
	api.Route(r, api.Op{
		Key: "POST /v1/admin/sos/{id}/assign", ID: "assignSOS", Summary: "Give an SOS to a professional",
		Description: "Any enabled professional without a job, whatever their trade, duty or distance.",
		Refusals:    []api.Code{api.Changed, api.Taken, api.Busy, api.Cancelled, api.Expired, api.WrongStatus},
	}, h.assign)
}

type sosFilter struct {
	api.Paging
	Status  string   `query:"status" doc:"PENDING, ASSIGNED, ARRIVED, COMPLETED, CANCELLED or EXPIRED."`
	Overdue api.Flag `query:"overdue"`
}

func (h handlers) list(ctx context.Context, in *sosFilter) (*api.Answer[api.Page[sos.SOS]], error) {
	status, err := api.OneOf("status", api.Given(in.Status), query.AllStatusValues())
	if err != nil {
		return nil, err
	}
	rows, err := account.ReadAsAdmin(ctx, h.DB, db.Q.SOSList, query.SOSListParams{
		Status: status, Overdue: in.Overdue.Bool(), BeforeAt: in.BeforeAt, BeforeID: in.BeforeID, MaxRows: in.MaxRows(),
	})
	return api.PageOf(in.Paging, rows, func(row query.SOSDetail) (sos.SOS, time.Time, uuid.UUID) {
		return sos.Whole(row), row.CreatedAt, row.ID
	}), err
}

// readAbout runs an admin's query about an SOS that exists.
func readAbout[P, R any](ctx context.Context, conn *db.Conn, id uuid.UUID, q func(db.Q, context.Context, P) ([]R, error), params P) ([]R, error) {
	exists, err := account.ReadAsAdmin(ctx, conn, db.Q.SOSExists, id)
	if err != nil {
		return nil, err
	}
	if !exists {
		return nil, api.NotFound.Because("There is no SOS with this id.")
	}
	return db.Run(ctx, conn, q, params)
}

// TimelineEntry is an event, and how far its pushes have got.
type TimelineEntry struct {
	events.Event
	Delivery string `json:"delivery" doc:"done, pending, or parked after failing too often."`
}

type timelineInput struct {
	sos.Path
	api.Paging
}

func (h handlers) timeline(ctx context.Context, in *timelineInput) (*api.Answer[api.Page[TimelineEntry]], error) {
	rows, err := readAbout(ctx, h.DB, in.ID, db.Q.EventTimeline, query.EventTimelineParams{
		SOSID: in.ID, BeforeAt: in.BeforeAt, BeforeID: in.BeforeID, MaxRows: in.MaxRows(),
	})
	return api.PageOf(in.Paging, rows, func(row query.Event) (TimelineEntry, time.Time, uuid.UUID) {
		entry := TimelineEntry{events.Of(row), "pending"}
		if row.RetryAt == nil {
			entry.Delivery = "done"
		} else if row.Failures >= events.MaxFailures {
			entry.Delivery = "parked"
		}
		return entry, row.At, row.ID
	}), err
}
