package sosrequest

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/query"
	"github.com/dibs-dispatch/dibs/shared/sos"
)

// SOSEdit is the body of an edit. A field that is missing or null stays as it is.
type SOSEdit struct {
	sos.SeenRevision
	Changes
	Contact    *ContactEdit `json:"contact,omitempty" doc:"Only for a guest."`
	ETAMinutes *int32       `json:"eta_minutes,omitempty" nullable:"true" minimum:"1" maximum:"1440" doc:"From now. For the holder and the desk, while it is ASSIGNED."`
}

// onlyETA reports whether a holder may ask for all of it.
func (e SOSEdit) onlyETA() bool {
	return e == SOSEdit{SeenRevision: e.SeenRevision, ETAMinutes: e.ETAMinutes}
}

func (e *SOSEdit) tidy(ctx context.Context, conn *db.Conn) error {
	if err := e.Changes.tidy(); err != nil || e.Contact == nil {
		return err
	}
	return e.Contact.tidy(ctx, conn)
}

func (h handlers) edit(ctx context.Context, in *api.PathAndBody[SOSEdit]) (*api.Answer[sos.SOS], error) {
	if err := in.Body.tidy(ctx, h.DB); err != nil {
		return nil, err
	}
	edit, err := forSQL(struct {
		SOSEdit
		Details  *string `json:"details,omitempty"`
		Revision *int32  `json:"revision,omitempty"`
	}{SOSEdit: in.Body, Details: (*string)(in.Body.Details)})
	if err != nil {
		return nil, err
	}
	obstaclesAt := func(s sos.Seen, moment *time.Time) (query.SOSEditObstaclesRow, error) {
		obstacles, err := db.Run(ctx, h.DB, db.Q.SOSEditObstacles, query.SOSEditObstaclesParams{
			ID: in.ID, Edit: edit, Moment: moment, CallerID: s.Caller.ID, ByDesk: s.Caller.MayDispatch,
		})
		if err != nil {
			return obstacles, fmt.Errorf("read why the SOS was not edited: %w", err)
		}
		if obstacles.Revision != s.Revision { // or a 200 could show an SOS that is not as the caller asks
			return obstacles, api.ErrRowChanged
		}
		return obstacles, nil
	}
	view := sos.View{Revision: in.Body.Revision, Event: query.EventTypeUpdated, IsStored: func(s sos.Seen, own query.Event) (bool, error) {
		obstacles, err := obstaclesAt(s, &own.At)
		return len(obstacles.Fields) == 0, err
	}}
	return sos.Answer(sos.Act(ctx, h.Env, in.ID, func(b *db.Batch) *[]query.Event {
		if in.Body.Contact != nil {
			db.Queue(b, db.Q.GuestLock, query.GuestLockParams{ID: in.ID, Subject: api.Subject(ctx)})
		}
		return db.Queue(b, db.Q.SOSEdit, query.SOSEditParams{ID: in.ID, Subject: api.Subject(ctx), Edit: edit, Revision: in.Body.Revision})
	}, view.Explain(ctx, h.DB, func(s sos.Seen) error {
		if err := whyNotEdited(s, in.Body); !errors.Is(err, api.ErrRowChanged) {
			return err
		}
		obstacles, err := obstaclesAt(s, nil)
		if err != nil {
			return err
		}
		if len(obstacles.Fields) == 0 && in.Body.ETAMinutes != nil && s.IsHolder() {
			return sos.Acknowledge(ctx, h.DB, s)
		}
		return refusalFor(obstacles, s.Caller.MayDispatch)
	})))
}

func whyNotEdited(s sos.Seen, edit SOSEdit) error {
	isOrWasHolder := s.IsHolder() || s.IsFormerHolder()
	switch {
	case !s.IsManager && (!isOrWasHolder || !edit.onlyETA()):
		return api.Forbidden
	case edit.ETAMinutes != nil && !isOrWasHolder && !s.Caller.MayDispatch:
		return api.Forbidden.Because("Only the holder and the desk set eta_minutes.")
	case (edit.Priority != nil || edit.ArriveBy != nil) && !s.Caller.MayRaiseForGuests:
		return errDirectsSearch
	case edit.Exclude != nil && !s.Caller.MayDispatch:
		return api.Forbidden.Because("Only the desk changes exclude.")
	case edit.Contact != nil && s.RaiserID == nil && !s.Caller.MayDispatch:
		return api.Forbidden.Because("Change your own name and phone with PATCH /v1/me.")
	case edit.Contact != nil && s.RaiserID == nil:
		return api.InvalidField("contact", "is only for a guest, and this customer has an account")
	case s.CalledOff() != nil:
		return s.CalledOff()
	case s.IsFormerHolder() && (!s.IsManager || (edit.ETAMinutes != nil && !s.Caller.MayDispatch)):
		return api.Released
	case s.Status == query.StatusCOMPLETED:
		return api.WrongStatus
	case edit.ETAMinutes != nil && s.Status != query.StatusASSIGNED:
		return api.WrongStatus.Because("An SOS has an ETA only while someone is on the way.")
	}
	return api.ErrRowChanged
}

func refusalFor(obstacles query.SOSEditObstaclesRow, isDesk bool) error {
	switch {
	case len(obstacles.Fields) == 0:
		return nil
	case obstacles.WhyNotPromise == "decided":
		return api.WrongStatus.Because("arrive_by cannot change once it has passed, or once someone has arrived.")
	case obstacles.WhyNotPromise == "out_of_range":
		return errPromiseOutOfRange
	case obstacles.WhyNotPromise == "earlier":
		return api.Forbidden.Because("A partner may only make arrive_by later.")
	case obstacles.TooMany && !isDesk:
		return api.TooManyEdits
	case slices.Contains(obstacles.Fields, "lat") && !obstacles.IsServed:
		return api.OutsideArea
	}
	return api.ErrRowChanged
}
