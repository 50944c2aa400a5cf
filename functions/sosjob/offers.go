package sosjob

import (
	"context"
	"time"

	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/shared/account"
	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/query"
	"github.com/dibs-dispatch/dibs/shared/sos"
)

func answerOffer(s sos.Seen, err error) (*api.Answer[sos.Offer], error) {
	if err != nil {
		return nil, err
	}
	offer := sos.Offer{
		SOSID: s.ID, Trade: s.Trade, DistanceM: s.DistanceM, ExpiresAt: s.ExpiresAt, Version: s.Version, RaisedAt: s.CreatedAt,
		Priority: s.Priority, ArriveBy: s.ArriveBy, TravelSeconds: s.TravelSeconds,
	}
	switch {
	case s.HasDeclined():
		offer.State = "declined"
	case s.CalledOff() != nil:
		offer.State = s.CalledOff().Error()
	case s.IsHolder():
		offer.State = "won"
	case s.Status != query.StatusPENDING:
		offer.State = "taken"
	case s.LostOffer():
		offer.State = "expired"
	default:
		offer.State, offer.Description, offer.Terms, offer.Near = "open", s.Description, s.Terms, s.Near
	}
	return api.OK(offer, nil)
}

func (h handlers) listOffers(ctx context.Context, in *api.Paging) (*api.Answer[api.Page[sos.Offer]], error) {
	var b db.Batch
	caller := account.QueueCaller(ctx, &b)
	rows := db.Queue(&b, db.Q.OfferListOpen, query.OfferListOpenParams{
		Subject: api.Subject(ctx), BeforeAt: in.BeforeAt, BeforeID: in.BeforeID, MaxRows: in.MaxRows(),
	})
	if err := h.DB.Send(ctx, &b); err != nil {
		return nil, err
	}
	if err := caller.Need(query.PermissionWork); err != nil {
		return nil, err
	}
	return api.PageOf(*in, *rows, func(row query.OfferListOpenRow) (sos.Offer, time.Time, uuid.UUID) {
		return sos.Offer{
			SOSID: row.SOSID, State: "open", Trade: row.Trade, Description: row.Description, Near: row.Near, DistanceM: row.DistanceM,
			ExpiresAt: row.ExpiresAt, Version: row.Version, RaisedAt: row.RaisedAt, Priority: row.Priority, Terms: row.Terms, ArriveBy: row.ArriveBy, TravelSeconds: row.TravelSeconds,
		}, row.CreatedAt, row.SOSID
	}), nil
}

type offerPath struct {
	SOSID uuid.UUID `path:"sos_id" format:"uuid"`
}

func (h handlers) getOffer(ctx context.Context, in *offerPath) (*api.Answer[sos.Offer], error) {
	var b db.Batch
	barred := db.Queue(&b, db.Q.OfferIsBarred, query.OfferIsBarredParams{ID: in.SOSID, Subject: api.Subject(ctx)})
	seen, err := sos.See(ctx, h.DB, &b, in.SOSID)
	switch {
	case seen.Caller != nil && !seen.Caller.MayWork:
		err = seen.Caller.Need(query.PermissionWork)
	case err == nil && !seen.IsOfferee():
		err = api.NotFound
	}
	answer, err := answerOffer(seen, err)
	if err == nil && answer.Body.State == "open" && *barred {
		answer.Body.State, answer.Body.Description, answer.Body.Terms, answer.Body.Near = "expired", "", "", nil
	}
	return answer, err
}

func (h handlers) decline(ctx context.Context, in *api.PathAndBody[*api.Empty]) (*api.Answer[sos.Offer], error) {
	return answerOffer(sos.Act(ctx, h.Env, in.ID, func(b *db.Batch) *[]query.Event {
		return db.Queue(b, db.Q.SOSDecline, query.SOSDeclineParams{ID: in.ID, Subject: api.Subject(ctx)})
	}, whyNotDeclined))
}

func whyNotDeclined(s sos.Seen) error {
	switch {
	case !s.IsOfferee():
		return api.Forbidden
	case s.CalledOff() != nil:
		return s.CalledOff()
	case s.HasDeclined() || s.LostOffer():
		return nil
	case s.Status == query.StatusCOMPLETED:
		return api.WrongStatus
	case s.IsHolder():
		return api.WrongStatus.Because("You hold this job. Withdraw instead.")
	}
	return api.ErrRowChanged
}
