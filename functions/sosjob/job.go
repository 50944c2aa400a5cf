package sosjob

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/note"
	"github.com/dibs-dispatch/dibs/shared/query"
	"github.com/dibs-dispatch/dibs/shared/sos"
)

// Arrival is the body of an arrive.
type Arrival struct {
	sos.SeenVersion
	At *api.PhoneTime `json:"at" required:"false" doc:"When it was, if not now. It is held between assigned_at and now, and a holder's no earlier than their fixes allow."`
}

func (h handlers) arrive(ctx context.Context, in *api.PathAndBody[*Arrival]) (*api.Answer[sos.SOS], error) {
	body := api.BodyOf(in.Body)
	at, ok := body.At.Time()
	if !ok {
		return nil, api.InvalidField("at", api.BadPhoneTime)
	}
	view := sos.View{Version: body.Version, Event: query.EventTypeArrived, IsStored: func(s sos.Seen, own query.Event) (bool, error) {
		return at == nil || heldBetween(*at, *s.AssignedAt, own.At).Sub(*cmp.Or(s.SaidArrivedAt, s.ArrivedAt)).Abs() < sos.LongestBatch, nil
	}}
	params, bearsOut := query.SOSArriveParams{ID: in.ID, Subject: api.Subject(ctx), Version: body.Version, At: at}, false
	return sos.Answer(sos.Act(ctx, h.Env, in.ID, func(b *db.Batch) *[]query.Event {
		if bearsOut {
			return db.Queue(b, db.Q.SOSBearOutArrival, query.SOSBearOutArrivalParams{ID: params.ID, Subject: params.Subject, Version: params.Version, At: at})
		}
		return db.Queue(b, db.Q.SOSArrive, params)
	}, view.Explain(ctx, h.DB, func(s sos.Seen) error {
		// The holder has said so already, but from afar. That is rare, so its statement is sent only on the second try.
		if bearsOut = s.Caller.MayDispatch && s.ArrivedFar && s.CalledOff() == nil; bearsOut {
			return api.ErrRowChanged
		}
		if s.Caller.MayDispatch && s.CalledOff() == nil {
			last, err := sos.LastChange(ctx, h.DB, s, query.EventTypeUpdated)
			if err != nil {
				return err
			}
			if slices.Contains(last.Fields, "arrival") {
				return whyNotBorneOutAgain(s, last, at)
			}
		}
		return whyNotArrived(s)
	})))
}

// whyNotBorneOutAgain answers the desk's arrive when the last change has just borne the arrival out. That left the version
// as it was, so only the time tells a repeat from another desk's word.
func whyNotBorneOutAgain(s sos.Seen, last query.Event, at *time.Time) error {
	if at == nil || (s.ArrivedAt != nil && heldBetween(*at, *s.AssignedAt, *cmp.Or(s.EndedAt, &last.At)).Sub(*s.ArrivedAt).Abs() < sos.LongestBatch) {
		return nil
	}
	return api.Changed
}

func heldBetween(moment, earliest, latest time.Time) time.Time {
	return earliest.Add(max(0, min(moment.Sub(earliest), latest.Sub(earliest))))
}

func whyNotArrived(s sos.Seen) error {
	entitled := s.IsHolder() || s.Caller.MayDispatch
	switch {
	case !entitled && !s.IsFormerHolder():
		return api.Forbidden
	case s.CalledOff() != nil:
		return s.CalledOff()
	case !entitled:
		return api.Released
	case s.Status == query.StatusARRIVED:
		return nil
	case s.Status != query.StatusASSIGNED:
		return api.WrongStatus
	}
	return api.ErrRowChanged
}

// Completion is the body of a complete.
type Completion struct {
	sos.SeenVersion
	sos.Note
	Outcome *string `json:"outcome" required:"false" values:"Outcome" doc:"It is done unless you say otherwise."`
}

func (h handlers) complete(ctx context.Context, in *api.PathAndBody[*Completion]) (*api.Answer[sos.SOS], error) {
	body := api.BodyOf(in.Body)
	given, err := api.OneOf("outcome", body.Outcome, query.AllOutcomeValues())
	if err != nil {
		return nil, err
	}
	outcome, said := *cmp.Or(given, new(query.OutcomeDone)), note.Ending{Outcome: given, Text: string(body.Note.Note)}
	view := sos.View{Version: body.Version, Event: query.EventTypeCompleted, IsStored: func(s sos.Seen, _ query.Event) (bool, error) {
		return s.Outcome != nil && *s.Outcome == outcome && s.Note == said.Text, nil
	}}
	return sos.Answer(sos.Act(ctx, h.Env, in.ID, func(b *db.Batch) *[]query.Event {
		return db.Queue(b, db.Q.SOSComplete, query.SOSCompleteParams{ID: in.ID, Subject: api.Subject(ctx), Version: body.Version, Outcome: outcome, Note: said.Text})
	}, said.KeepIfLate(ctx, h.DB, view.Explain(ctx, h.DB, whyNotCompleted))))
}

func whyNotCompleted(s sos.Seen) error {
	entitled := s.IsHolder() || s.IsCustomer() || s.Caller.MayDispatch
	switch {
	case !entitled && !s.IsFormerHolder():
		return api.Forbidden
	case s.CalledOff() != nil:
		return s.CalledOff()
	case !entitled:
		return api.Released
	case s.Status == query.StatusCOMPLETED:
		return nil
	case s.Status == query.StatusPENDING:
		return api.WrongStatus.Because("Nobody holds this SOS. Cancel it instead.")
	}
	return api.ErrRowChanged
}

// Withdrawal is the body of a withdraw.
type Withdrawal struct{ sos.SeenVersion }

func (h handlers) withdraw(ctx context.Context, in *api.PathAndBody[*Withdrawal]) (*api.Answer[sos.Offer], error) {
	view := sos.View{Version: api.BodyOf(in.Body).Version, Event: query.EventTypeWithdrawn}
	return answerOffer(sos.Act(ctx, h.Env, in.ID, func(b *db.Batch) *[]query.Event {
		db.Queue(b, db.Q.AccountLockCaller, api.Subject(ctx))
		return db.Queue(b, db.Q.SOSWithdraw, query.SOSWithdrawParams{ID: in.ID, Subject: api.Subject(ctx), Version: view.Version})
	}, func(s sos.Seen) error {
		// The version only keeps a late repeat from ending a later job. Someone who has left is done, whatever followed.
		if s.IsFormerHolder() {
			return whyNotWithdrawn(s)
		}
		return view.Explain(ctx, h.DB, whyNotWithdrawn)(s)
	}))
}

func whyNotWithdrawn(s sos.Seen) error {
	switch {
	case !s.Caller.MayWork || (!s.IsHolder() && !s.IsFormerHolder()):
		return api.Forbidden
	case s.CalledOff() != nil:
		return s.CalledOff()
	case s.IsFormerHolder():
		return nil
	case s.Status == query.StatusCOMPLETED:
		return api.WrongStatus
	}
	return api.ErrRowChanged
}

// Release is the body of a release.
type Release struct {
	ProfessionalID uuid.UUID `json:"professional_id" format:"uuid" example:"00000000-0000-4000-8000-000000000000"`
	sos.SeenVersion
	sos.SeenRevision
}

func (h handlers) release(ctx context.Context, in *api.PathAndBody[Release]) (*api.Answer[sos.SOS], error) {
	view := sos.View{Version: in.Body.Version, Revision: in.Body.Revision, Event: query.EventTypeReleased, IsStored: func(_ sos.Seen, own query.Event) (bool, error) {
		return *own.ProfessionalID == in.Body.ProfessionalID, nil
	}}
	var releasesLeft *int32
	return sos.Answer(sos.Act(ctx, h.Env, in.ID, func(b *db.Batch) *[]query.Event {
		released := db.Queue(b, db.Q.SOSRelease, query.SOSReleaseParams{
			ID: in.ID, Subject: api.Subject(ctx), ProfessionalID: in.Body.ProfessionalID, Version: in.Body.Version, Revision: in.Body.Revision,
		})
		releasesLeft = db.Queue(b, db.Q.SOSReleasesLeft, in.ID)
		return released
	}, view.Explain(ctx, h.DB, func(s sos.Seen) error { return whyNotReleased(s, in.Body.ProfessionalID, *releasesLeft) })))
}

func whyNotReleased(s sos.Seen, professional uuid.UUID, releasesLeft int32) error {
	switch {
	case !s.IsManager:
		return api.Forbidden
	case s.CalledOff() != nil:
		return s.CalledOff()
	case s.Status == query.StatusCOMPLETED:
		return api.WrongStatus
	case !s.HeldBy(professional):
		return nil
	case releasesLeft <= 0 && !s.Caller.MayDispatch:
		return api.TooManyReleases
	}
	return api.ErrRowChanged
}
