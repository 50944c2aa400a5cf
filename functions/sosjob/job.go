package sosjob

import (
	"context"

	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/query"
	"github.com/dibs-dispatch/dibs/shared/sos"
)

func (h handlers) arrive(ctx context.Context, in *sos.Action) (*api.Answer[sos.SOS], error) {
	return sos.Answer(sos.Act(ctx, h.Env, in.ID, func(b *db.Batch) *[]query.Event {
		return db.Queue(b, db.Q.SOSArrive, query.SOSArriveParams{ID: in.ID, Subject: api.Subject(ctx)})
	}, func(s sos.Seen) error {
		switch {
		case !s.IsHolder() && !s.IsFormerHolder():
			return api.Forbidden
		case s.CalledOff() != nil:
			return s.CalledOff()
		case s.IsFormerHolder():
			return api.Released
		case s.Status == query.StatusARRIVED:
			return nil
		case s.Status == query.StatusCOMPLETED:
			return api.WrongStatus
		}
		return api.ErrUnsettled
	}))
}

func (h handlers) complete(ctx context.Context, in *sos.Action) (*api.Answer[sos.SOS], error) {
	return sos.Answer(sos.Act(ctx, h.Env, in.ID, func(b *db.Batch) *[]query.Event {
		return db.Queue(b, db.Q.SOSComplete, query.SOSCompleteParams{ID: in.ID, Subject: api.Subject(ctx)})
	}, func(s sos.Seen) error {
		entitled := s.IsHolder() || s.IsManager()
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
		return api.ErrUnsettled
	}))
}

func (h handlers) withdraw(ctx context.Context, in *sos.Action) (*api.Answer[Offer], error) {
	return answerOffer(sos.Act(ctx, h.Env, in.ID, func(b *db.Batch) *[]query.Event {
		return db.Queue(b, db.Q.SOSReopen, query.SOSReopenParams{ID: in.ID, Subject: api.Subject(ctx)})
	}, func(s sos.Seen) error {
		switch {
		case !s.IsOfferee() || (!s.IsHolder() && !s.IsFormerHolder()):
			return api.Forbidden
		case s.CalledOff() != nil:
			return s.CalledOff()
		case s.IsFormerHolder():
			return nil
		case s.Status == query.StatusCOMPLETED:
			return api.WrongStatus
		}
		return api.ErrUnsettled
	}))
}

// Release is the body of a release.
type Release struct {
	ProfessionalID uuid.UUID `json:"professional_id" format:"uuid"`
}

type releaseInput struct {
	sos.Path
	Body Release
}

func (h handlers) release(ctx context.Context, in *releaseInput) (*api.Answer[sos.SOS], error) {
	return sos.Answer(sos.Act(ctx, h.Env, in.ID, func(b *db.Batch) *[]query.Event {
		return db.Queue(b, db.Q.SOSReopen, query.SOSReopenParams{ID: in.ID, Subject: api.Subject(ctx), Released: &in.Body.ProfessionalID})
	}, func(s sos.Seen) error {
		switch {
		case !s.IsManager():
			return api.Forbidden
		case s.CalledOff() != nil:
			return s.CalledOff()
		case s.Status == query.StatusCOMPLETED:
			return api.WrongStatus
		case !s.HeldBy(in.Body.ProfessionalID):
			return nil
		}
		return api.ErrUnsettled
	}))
}
