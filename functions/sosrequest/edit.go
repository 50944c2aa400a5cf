package sosrequest

import (
	"bytes"
	"context"
	"encoding/json"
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
	Address     *api.Text       `json:"address,omitempty" nullable:"true" maxLength:"300"`
	Description *api.Text       `json:"description,omitempty" nullable:"true" maxLength:"1000"`
	Reference   *api.Text       `json:"reference,omitempty" nullable:"true" maxLength:"100"`
	Details     *sos.Details    `json:"details,omitempty" doc:"It replaces the whole object. Up to 4 KiB."`
	Lat         *float64        `json:"lat,omitempty" nullable:"true" minimum:"-90" maximum:"90" doc:"Only with lng."`
	Lng         *float64        `json:"lng,omitempty" nullable:"true" minimum:"-180" maximum:"180"`
	Contact     *ContactEdit    `json:"contact,omitempty" doc:"Only for a guest."`
	ETAMinutes  *int32          `json:"eta_minutes,omitempty" nullable:"true" minimum:"1" maximum:"1440" doc:"From now. For the holder and the desk, while it is ASSIGNED."`
	Priority    *api.Keyword    `json:"priority,omitempty" nullable:"true" values:"Priority" doc:"For the desk and the SOS's partner."`
	Exclude     *sos.Exclusions `json:"exclude,omitempty" nullable:"true" doc:"For the desk. It replaces the whole list. Those in it lose their offer, but never the job."`
}

// onlyETA reports whether a holder may ask for all of it.
func (e SOSEdit) onlyETA() bool {
	return e == SOSEdit{SeenRevision: e.SeenRevision, ETAMinutes: e.ETAMinutes}
}

func (e *SOSEdit) tidy(ctx context.Context, conn *db.Conn) error {
	if _, err := api.OneOf("priority", e.Priority, query.AllPriorityValues()); err != nil {
		return err
	}
	if e.Exclude != nil {
		e.Exclude = new(e.Exclude.Tidied())
	}
	switch {
	case e.Lat == nil && e.Lng != nil:
		return api.InvalidField("lat", "is required with lng")
	case e.Lat != nil && e.Lng == nil:
		return api.InvalidField("lng", "is required with lat")
	case e.Lat != nil:
		point := api.Point{Lat: *e.Lat, Lng: *e.Lng}
		if err := point.Check(); err != nil {
			return err
		}
		e.Lat, e.Lng = &point.Lat, &point.Lng
	}
	if e.Contact != nil {
		return e.Contact.tidy(ctx, conn)
	}
	return nil
}

// forSQL returns the fields to set. Details go as text, so that jsonb leaves them as they are.
func (e SOSEdit) forSQL() (json.RawMessage, error) {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false) // escaped, the largest edit would pin RDS Proxy
	err := encoder.Encode(struct {
		SOSEdit
		Details  *string `json:"details,omitempty"`
		Revision *int32  `json:"revision,omitempty"`
	}{SOSEdit: e, Details: (*string)(e.Details)})
	return text.Bytes(), err
}

func (h handlers) edit(ctx context.Context, in *api.PathAndBody[SOSEdit]) (*api.Answer[sos.SOS], error) {
	if err := in.Body.tidy(ctx, h.DB); err != nil {
		return nil, err
	}
	edit, err := in.Body.forSQL()
	if err != nil {
		return nil, err
	}
	obstaclesAt := func(s sos.Seen, moment *time.Time) (query.SOSEditObstaclesRow, error) {
		obstacles, err := db.Run(ctx, h.DB, db.Q.SOSEditObstacles, query.SOSEditObstaclesParams{ID: in.ID, Edit: edit, Moment: moment})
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
	case edit.Priority != nil && !s.Caller.MayRaiseForGuests:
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
	case obstacles.TooMany && !isDesk:
		return api.TooManyEdits
	case slices.Contains(obstacles.Fields, "lat") && !obstacles.IsServed:
		return api.OutsideArea
	}
	return api.ErrRowChanged
}
