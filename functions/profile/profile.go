package profile

import (
	"context"

	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/shared/account"
	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/policy"
)

// Config is the part of the policy that every app needs.
type Config struct {
	Trades       []string     `json:"trades"`
	Area         *policy.Area `json:"area"`
	FreshSeconds int32        `json:"fresh_seconds" doc:"A professional whose last position is older gets no offers."`

	TradeLabels policy.TradeLabels `json:"trade_labels" doc:"What to call a trade, in each language. A trade may have none."`
	PhoneRegion string             `json:"phone_region" doc:"Where a number with no + is taken to be dialled, or empty."`

	ServiceName  string `json:"service_name,omitempty" doc:"What the service is called, if that is set."`
	ServicePhone string `json:"service_phone,omitempty" doc:"The number to call for help, if that is set."`
}

func (h handlers) config(ctx context.Context, _ *api.Nothing) (*api.Answer[Config], error) {
	var b db.Batch
	caller := account.QueueCaller(ctx, &b)
	p := policy.Queue(&b)
	if err := h.DB.Send(ctx, &b); err != nil {
		return nil, err
	}
	if err := caller.Allowed(); err != nil {
		return nil, err
	}
	return api.OK(Config{p.Trades, p.Area, *p.FreshSeconds, p.TradeLabels, p.PhoneRegion, p.ServiceName, p.ServicePhone}, nil)
}

func (h handlers) get(ctx context.Context, _ *api.Nothing) (*api.Answer[account.Account], error) {
	return api.RetryIfChanged(func() (*api.Answer[account.Account], error) {
		var b db.Batch
		db.Queue(&b, db.Q.AccountSignUp, api.Subject(ctx))
		db.Queue(&b, db.Q.AccountProveLogin, api.Subject(ctx))
		me := db.Queue(&b, db.Q.AccountBySubject, api.Subject(ctx))
		err := h.DB.Send(ctx, &b)
		if err == nil && me.ID == uuid.Nil {
			err = api.ErrRowChanged
		}
		return api.OK(account.Account(*me), err)
	})
}
