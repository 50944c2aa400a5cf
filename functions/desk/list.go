package desk

import (
	"context"
	"time"

	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/shared/account"
	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/phone"
	"github.com/dibs-dispatch/dibs/shared/policy"
	"github.com/dibs-dispatch/dibs/shared/query"
	"github.com/dibs-dispatch/dibs/shared/sos"
)

type sosFilter struct {
	api.Paging
	api.Period
	Status         string                  `query:"status" values:"Status"`
	Overdue        api.Optional[bool]      `query:"overdue"`
	Trade          api.Text                `query:"trade" maxLength:"100"`
	Area           api.Text                `query:"area" maxLength:"100" doc:"The name of an area."`
	CustomerID     api.Optional[uuid.UUID] `query:"customer_id" format:"uuid"`
	ProfessionalID api.Optional[uuid.UUID] `query:"professional_id" format:"uuid" doc:"The holder, or whoever held it as it ended."`
	Q              api.Text                `query:"q" maxLength:"255" doc:"Parts of the customer's name or phone number, the address or the reference, in any order and whatever the case, accents and punctuation. Or a whole id."`
}

func (h handlers) list(ctx context.Context, in *sosFilter) (*api.Answer[api.Page[sos.SOS]], error) {
	status, err := api.OneOf("status", api.Given(in.Status), query.AllStatusValues())
	if err != nil {
		return nil, err
	}
	from, to, err := in.Times()
	if err != nil {
		return nil, err
	}
	search, err := phone.ReadSearch(ctx, h.DB, string(in.Q))
	if err != nil {
		return nil, err
	}
	rows, err := account.Read(ctx, h.DB, query.PermissionDispatch, db.Q.SOSList, query.SOSListParams{
		Status: status, Overdue: in.Overdue.Value(), FromAt: from, ToAt: to, Trade: in.Trade.Keyword(),
		Area:       api.Given(policy.TidyAreaName(string(in.Area))),
		CustomerID: in.CustomerID.Value(), ProfessionalID: in.ProfessionalID.Value(),
		Words: search.Words, Number: search.Number, ID: in.Q.ID(),
		BeforeAt: in.BeforeAt, BeforeID: in.BeforeID, MaxRows: in.MaxRows(),
	})
	return api.PageOf(in.Paging, rows, func(row query.SOSDetail) (sos.SOS, time.Time, uuid.UUID) {
		return sos.Whole(row), row.CreatedAt, row.ID
	}), err
}
