package desk

import (
	"context"
	"math"
	"slices"
	"strings"

	"github.com/dibs-dispatch/dibs/shared/account"
	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/query"
)

// These keep a report within the statement timeout, and within Lambda's 6 MB.
const (
	maxReportSOS  = 500_000
	maxReportRows = 10_000
)

// Report sums up the SOS that were raised in a period.
type Report struct {
	Items []ReportRow `json:"items" doc:"One row for each group that has an SOS, ordered by day, area, trade, raised_by, partner_id, professional_id, outcome and priority. With no by, always one row."`
}

// ReportRow is the figures of one group. Each of its first eight fields is there only if it is grouped by,
// and then points to nil if the group has no value for it.
type ReportRow struct {
	Day            **string `json:"day,omitempty" format:"date" doc:"When it was raised, in tz."`
	Area           **string `json:"area,omitempty" nullable:"true"`
	Trade          **string `json:"trade,omitempty"`
	RaisedBy       **string `json:"raised_by,omitempty" format:"uuid"`
	PartnerID      **string `json:"partner_id,omitempty" nullable:"true" format:"uuid" doc:"Who raised it, if they were a partner at the time."`
	ProfessionalID **string `json:"professional_id,omitempty" nullable:"true" format:"uuid" doc:"Who holds it, or held it when it ended."`
	Outcome        **string `json:"outcome,omitempty" nullable:"true" values:"Outcome"`
	Priority       **string `json:"priority,omitempty" values:"Priority"`

	Raised        int64       `json:"raised"`
	Assigned      int64       `json:"assigned" doc:"Those that have a holder, or ended with one."`
	Completed     int64       `json:"completed"`
	Cancelled     int64       `json:"cancelled"`
	Expired       int64       `json:"expired"`
	Promised      int64       `json:"promised" doc:"Those with an arrive_by."`
	OnTime        int64       `json:"on_time" doc:"Those whose promise was met."`
	Missed        int64       `json:"missed" doc:"Those whose promise was not. The rest of the promised are undecided, or were cancelled first."`
	Unconfirmed   int64       `json:"unconfirmed" doc:"Those of the completed that a deadline closed, since nobody said that they were done."`
	AcceptSeconds Percentiles `json:"accept_seconds"`
	ArriveSeconds Percentiles `json:"arrive_seconds"`
}

// Percentiles are of the time from the raise, among the SOS that got that far. They are nil if none did.
type Percentiles struct {
	P50 *int64 `json:"p50" doc:"The median, to the nearest second. Null if no SOS got that far."`
	P90 *int64 `json:"p90"`
}

// ReportGroups are the fields that a report can be grouped by.
var ReportGroups = []string{"area", "trade", "day", "raised_by", "partner_id", "professional_id", "outcome", "priority"}

type reportInput struct {
	From string   `query:"from" example:"2026-03-01" doc:"Only those raised from this time on: RFC 3339, or a date for its midnight in tz."`
	To   string   `query:"to" example:"2026-04-01" doc:"Only those raised before this time or date."`
	By   []string `query:"by,explode" values:"ReportGroup" doc:"Repeat it, or separate the fields with commas."`
	TZ   string   `query:"tz" default:"UTC" maxLength:"100" doc:"An IANA time zone, such as Europe/Rome."`
}

func (h handlers) report(ctx context.Context, in *reportInput) (*api.Answer[Report], error) {
	groups, err := parseGroups(in.By)
	if err != nil {
		return nil, err
	}
	span, err := parsePeriod(in.From, in.To, in.TZ)
	if err != nil {
		return nil, err
	}
	params := query.SOSReportParams{RaisedFrom: span.from, RaisedTo: span.to, Groups: groups, MaxSOS: maxReportSOS, MaxRows: maxReportRows + 1}
	params.OffsetSeconds, params.OffsetChanges = span.offsets()

	b := account.BatchFor(ctx, query.PermissionDispatch)
	rows := db.Queue(b, db.Q.SOSReport, params)
	// Past the limit the report has no rows. This comes after it, so that it sees every SOS that the report saw.
	tooMany := db.Queue(b, db.Q.SOSRaisedMoreThan, query.SOSRaisedMoreThanParams{RaisedFrom: span.from, RaisedTo: span.to, MaxSOS: maxReportSOS})
	if err := h.DB.Send(ctx, b); err != nil {
		return nil, err
	}
	if *tooMany {
		return nil, api.InvalidField("from", "makes a period with more than 500,000 SOS: ask for a shorter one")
	}

	items := []ReportRow{}
	for _, row := range *rows {
		items = append(items, reportRow(row, groups))
	}
	if len(items) > maxReportRows || len(api.FirstThatFit(items, api.MaxListBytes)) < len(items) {
		return nil, api.InvalidField("by", "makes more than 10,000 rows or 5 MB: group by fewer fields, or ask for a shorter period")
	}
	if len(items) == 0 && len(groups) == 0 {
		items = []ReportRow{{}}
	}
	return api.OK(Report{items}, nil)
}

func parseGroups(by []string) ([]string, error) {
	groups := []string{}
	for word := range strings.FieldsSeq(strings.ReplaceAll(strings.Join(by, " "), ",", " ")) {
		group, err := api.OneOf("by", &word, ReportGroups)
		if err != nil {
			return nil, err
		}
		if !slices.Contains(groups, *group) {
			groups = append(groups, *group)
		}
	}
	return groups, nil
}

func reportRow(row query.SOSReportRow, groups []string) ReportRow {
	field := func(name, value string) **string {
		if !slices.Contains(groups, name) {
			return nil
		}
		return new(api.Given(value))
	}
	return ReportRow{
		Day: field("day", row.Day), Area: field("area", row.Area), Trade: field("trade", row.Trade), RaisedBy: field("raised_by", row.RaisedBy),
		PartnerID: field("partner_id", row.PartnerID), ProfessionalID: field("professional_id", row.ProfessionalID), Outcome: field("outcome", row.Outcome),
		Priority: field("priority", row.Priority), Promised: row.Promised, OnTime: row.OnTime, Missed: row.Missed, Unconfirmed: row.Unconfirmed,
		Raised: row.Raised, Assigned: row.Assigned, Completed: row.Completed, Cancelled: row.Cancelled, Expired: row.Expired,
		AcceptSeconds: percentiles(row.AcceptSeconds), ArriveSeconds: percentiles(row.ArriveSeconds),
	}
}

func percentiles(seconds []float64) Percentiles {
	if seconds == nil {
		return Percentiles{}
	}
	return Percentiles{new(int64(math.Round(seconds[0]))), new(int64(math.Round(seconds[1])))}
}
