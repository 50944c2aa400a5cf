// Package sosrequest is the side of whoever asks for help: raising, reading, editing, cancelling and raising again an SOS. It also keeps its notes.
package sosrequest

import (
	"context"
	"time"

	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/shared/account"
	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/fn"
	"github.com/dibs-dispatch/dibs/shared/note"
	"github.com/dibs-dispatch/dibs/shared/query"
	"github.com/dibs-dispatch/dibs/shared/sos"
)

// Function is the catalog's entry.
var Function = &fn.Function{
	Name: "sosrequest", Summary: "Raises, reads, edits and cancels an SOS, and keeps its notes",
	MemoryMB: 512, Timeout: 10 * time.Second, Role: db.App, Needs: []fn.Need{fn.Bus}, Routes: routes,
}

type handlers struct{ *fn.Env }

func routes(r *api.Router, env *fn.Env) {
	h := handlers{env}
	api.Route(r, api.Op{
		Key: "POST /v1/sos", ID: "raiseSOS", Summary: "Raise an SOS", Status: 201,
		Description: "Makes the caller's account if there is none. With a contact, the customer is a new guest. " +
			"With an Idempotency-Key, a repeat answers 200 and the same SOS.",
		Refusals: []api.Code{api.AlreadyOpen, api.OutsideArea, api.KeyReused, api.RateLimited},
	}, h.raise)
	api.Route(r, api.Op{
		Key: "POST /v1/sos/{id}/again", ID: "raiseSOSAgain", Summary: "Raise a new SOS that follows this one", Status: 201,
		Description: "A new search, a second visit or a second trade, for the same customer and the same raiser. For whoever may cancel it. " +
			"If it ended within the hour with nobody having arrived, the new one in its trade keeps its arrive_by. " +
			"With an Idempotency-Key, a repeat answers 200 and the same SOS.",
		Refusals: []api.Code{api.AlreadyOpen, api.OutsideArea, api.KeyReused, api.RateLimited, api.WrongStatus},
	}, h.again)
	api.Route(r, api.Op{Key: "GET /v1/sos", ID: "listSOS", Summary: "List your own SOS and your jobs", Description: "A partner gets those that it raised."}, h.list)
	api.Route(r, api.Op{
		Key: "GET /v1/sos/{id}", ID: "getSOS", Summary: "Read an SOS", Description: "For its customer, its partner, its holder and the desk.",
	}, h.get)
	api.Route(r, api.Op{
		Key: "PATCH /v1/sos/{id}", ID: "editSOS", Summary: "Edit an open SOS",
		Description: "eta_minutes is for its holder and the desk, and the rest for its customer, its partner and the desk. " +
			"A move starts a search's rings afresh. An SOS takes ten edits, besides the desk's and twenty changes of ETA by each holder.",
		Refusals: []api.Code{api.Changed, api.TooManyEdits, api.OutsideArea, api.Released, api.Cancelled, api.Expired, api.WrongStatus},
	}, h.edit)
	api.Route(r, api.Op{
		Key: "POST /v1/sos/{id}/cancel", ID: "cancelSOS", Summary: "Cancel an SOS",
		Description: "For its customer, its partner and the desk. If it was cancelled already, another note joins its notes.",
		Refusals:    []api.Code{api.Changed, api.Expired, api.WrongStatus, api.TooManyNotes},
	}, h.cancel)
	api.Route(r, api.Op{
		Key: "POST /v1/sos/{id}/notes", ID: "addNote", Summary: "Write a note on an SOS", Status: 201,
		Description: "For the desk, its partner and its present or last holder, until it is cleared. Each may write 50. " +
			"With an Idempotency-Key, a repeat answers 200 and the same note.",
		Refusals: []api.Code{api.KeyReused, api.TooManyNotes, api.Released, api.WrongStatus},
	}, h.addNote)
	api.Route(r, api.Op{
		Key: "GET /v1/sos/{id}/notes", ID: "listNotes", Summary: "List the notes on an SOS, oldest first",
		Description: "The desk reads all, and a writer their own. Its partner also reads those that are shared. Its customer reads none.",
	}, h.listNotes)
}

type listInput struct {
	api.Paging
	api.Period
	Open      api.Optional[bool] `query:"open" doc:"Only those that have not ended, or only those that have."`
	Reference api.Text           `query:"reference" minLength:"1" maxLength:"100" doc:"Only those with exactly this reference. It finds none whose reference you may not read."`
}

func (h handlers) list(ctx context.Context, in *listInput) (*api.Answer[api.Page[sos.SOS]], error) {
	from, to, err := in.Times()
	if err != nil {
		return nil, err
	}
	var b db.Batch
	caller := account.QueueCaller(ctx, &b)
	rows := db.Queue(&b, db.Q.SOSListOwn, query.SOSListOwnParams{
		Subject: api.Subject(ctx), Open: in.Open.Value(), FromAt: from, ToAt: to, Reference: string(in.Reference),
		BeforeAt: in.BeforeAt, BeforeID: in.BeforeID, MaxRows: in.MaxRows(),
	})
	if err := h.DB.Send(ctx, &b); err != nil {
		return nil, err
	}
	if err := caller.Allowed(); err != nil {
		return nil, err
	}
	if caller.MayManageRaised {
		raised, err := db.Run(ctx, h.DB, db.Q.SOSListRaised, query.SOSListRaisedParams{
			PartnerID: caller.ID, Open: in.Open.Value(), FromAt: from, ToAt: to, Reference: string(in.Reference),
			BeforeAt: in.BeforeAt, BeforeID: in.BeforeID, MaxRows: in.MaxRows(),
		})
		return api.PageOf(in.Paging, raised, func(row query.SOSDetail) (sos.SOS, time.Time, uuid.UUID) {
			return sos.ShownTo(caller, row), row.CreatedAt, row.ID
		}), err
	}
	return api.PageOf(in.Paging, *rows, func(row query.SOSListOwnRow) (sos.SOS, time.Time, uuid.UUID) {
		return sos.ShownTo(caller, row.SOSDetail).Needing(row.Attention), row.SOSDetail.CreatedAt, row.SOSDetail.ID
	}), nil
}

func (h handlers) get(ctx context.Context, in *api.Path) (*api.Answer[sos.SOS], error) {
	seen, err := sos.See(ctx, h.DB, new(db.Batch), in.ID)
	if err == nil && !seen.IsManager && !seen.IsHolder() {
		err = api.Forbidden.Because("Of the professionals, only its holder can read an SOS. Read your offer instead.")
	}
	return sos.Answer(seen, err)
}

// Cancellation is the body of a cancel.
type Cancellation struct {
	sos.SeenVersion
	sos.SeenRevision
	sos.Note
}

func (h handlers) cancel(ctx context.Context, in *api.PathAndBody[*Cancellation]) (*api.Answer[sos.SOS], error) {
	body := api.BodyOf(in.Body)
	said := note.Ending{Text: string(body.Note.Note)}
	view := sos.View{Version: body.Version, Revision: body.Revision, Event: query.EventTypeCancelled, IsStored: func(s sos.Seen, _ query.Event) (bool, error) {
		return s.Note == said.Text, nil
	}}
	return sos.Answer(sos.Act(ctx, h.Env, in.ID, func(b *db.Batch) *[]query.Event {
		return db.Queue(b, db.Q.SOSCancel, query.SOSCancelParams{ID: in.ID, Subject: api.Subject(ctx), Version: body.Version, Revision: body.Revision, Note: said.Text})
	}, said.KeepIfLate(ctx, h.DB, view.Explain(ctx, h.DB, whyNotCancelled))))
}

func whyNotCancelled(s sos.Seen) error {
	switch {
	case !s.IsManager:
		return api.Forbidden
	case s.Status == query.StatusCANCELLED:
		return nil
	case s.Status == query.StatusEXPIRED:
		return api.Expired
	case s.Status == query.StatusCOMPLETED:
		return api.WrongStatus
	}
	return api.ErrRowChanged
}
