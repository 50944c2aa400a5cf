package desk

import (
	"context"
	"regexp"
	"strings"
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
	PartnerID      api.Optional[uuid.UUID] `query:"partner_id" minLength:"1" format:"uuid" doc:"Who raised it, if they were a partner at the time."`
	Outcome        string                  `query:"outcome" values:"Outcome"`
	Priority       string                  `query:"priority" values:"Priority"`
	OnTime         api.Optional[bool]      `query:"on_time" doc:"Only those whose promise was met, or only those whose promise was missed."`
	Q              api.Text                `query:"q" maxLength:"255" doc:"Parts of the customer's name or phone number, the holder's name, the address or the reference, in any order and whatever the case, accents and punctuation. Or six or more characters from the start or the end of the id."`
}

func (h handlers) list(ctx context.Context, in *sosFilter) (*api.Answer[api.Page[sos.SOS]], error) {
	status, err := api.OneOf("status", api.Given(in.Status), query.AllStatusValues())
	if err != nil {
		return nil, err
	}
	outcome, err := api.OneOf("outcome", api.Given(in.Outcome), query.AllOutcomeValues())
	if err != nil {
		return nil, err
	}
	priority, err := api.OneOf("priority", api.Given(in.Priority), query.AllPriorityValues())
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
		CustomerID: in.CustomerID.Value(), ProfessionalID: in.ProfessionalID.Value(), PartnerID: in.PartnerID.Value(), Outcome: outcome,
		Priority: priority, OnTime: in.OnTime.Value(), Subject: api.Subject(ctx),
		Words: search.Words, Number: search.Number, IDPart: idPart(in.Q),
		BeforeAt: in.BeforeAt, BeforeID: in.BeforeID, MaxRows: in.MaxRows(),
	})
	return api.PageOf(in.Paging, rows, func(row query.SOSListRow) (sos.SOS, time.Time, uuid.UUID) {
		return sos.Whole(row.SOSDetail).Needing(row.Attention), row.SOSDetail.CreatedAt, row.SOSDetail.ID
	}), err
}

var enoughOfAnID = regexp.MustCompile(`^[0-9a-f]{6,32}$`)

// idPart returns a search as the digits of an id, or "" if it cannot be part of one. The dashboard names an SOS by its last six.
func idPart(q api.Text) string {
	typed := q.Keyword()
	if whole := q.ID(); whole != nil {
		typed = whole.String()
	}
	return enoughOfAnID.FindString(strings.ReplaceAll(typed, "-", ""))
}
