package desk

import (
	"context"
	"time"

	"github.com/dibs-dispatch/dibs/shared/account"
	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/query"
	"github.com/dibs-dispatch/dibs/shared/sos"
)

// Extension is the body of an extend.
type Extension struct {
	sos.SeenRevision
	Seconds int32 `json:"seconds" minimum:"1" maximum:"31536000" example:"300" doc:"From now."`
}

// gain returns how much longer the search would last, if it were extended at this moment.
func (e Extension) gain(s sos.Seen, moment time.Time) time.Duration {
	return min(moment.Add(time.Duration(e.Seconds)*time.Second).Sub(s.ExpiresAt), s.AbandonAt.Sub(s.ExpiresAt))
}

func (h handlers) extend(ctx context.Context, in *api.PathAndBody[Extension]) (*api.Answer[sos.SOS], error) {
	view := sos.View{Revision: in.Body.Revision, Event: query.EventTypeExtended, IsStored: func(s sos.Seen, own query.Event) (bool, error) {
		gain := in.Body.gain(s, own.At)
		return gain >= 0 && gain < sos.LongestBatch, nil
	}}
	return answerDesk(sos.Act(ctx, h.Env, in.ID, func(b *db.Batch) *[]query.Event {
		account.Require(ctx, b, query.PermissionDispatch)
		return db.Queue(b, db.Q.SOSExtend, query.SOSExtendParams{ID: in.ID, Subject: api.Subject(ctx), Seconds: in.Body.Seconds, Revision: in.Body.Revision})
	}, view.Explain(ctx, h.DB, func(s sos.Seen) error { return whyNotExtended(s, in.Body.gain(s, time.Now())) })))
}

func whyNotExtended(s sos.Seen, gain time.Duration) error {
	switch {
	case !s.Caller.MayDispatch:
		return api.Forbidden
	case s.CalledOff() != nil:
		return s.CalledOff()
	case s.Status != query.StatusPENDING:
		return api.WrongStatus.Because("Only a search can be extended, and this SOS is not PENDING.")
	case gain < sos.LongestBatch:
		return nil
	}
	return api.ErrRowChanged
}
