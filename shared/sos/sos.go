// Package sos is a call for help: who sees what of it, and how an action on it is run and explained.
package sos

import (
	"cmp"
	"time"

	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/query"
)

// SOS is query.SOSDetail as the API shows it.
type SOS struct {
	ID           uuid.UUID    `json:"id" format:"uuid"`
	Status       query.Status `json:"status"`
	Trade        string       `json:"trade"`
	Description  string       `json:"description"`
	Address      string       `json:"address"`
	Lat          *float64     `json:"lat" doc:"Null once erased, and for the holder once the SOS has ended."`
	Lng          *float64     `json:"lng"`
	Customer     Customer     `json:"customer"`
	Professional *Holder      `json:"professional"`
	Offered      int32        `json:"offered" doc:"How many professionals have been offered it."`
	RadiusM      int32        `json:"radius_m" doc:"The current radius. 0 before the first wave."`
	CreatedAt    time.Time    `json:"created_at"`
	ExpiresAt    time.Time    `json:"expires_at" doc:"When the search gives up."`
	Overdue      bool         `json:"overdue" doc:"The holder should have arrived by now."`
	EndReason    *string      `json:"end_reason" values:"EndReason" doc:"When a deadline ended it."`
	Version      int32        `json:"version" doc:"Grows with each change of status, and only then."`

	Revision    int32          `json:"revision" doc:"Grows with the version, and with each edit or extension."`
	RaisedBy    uuid.UUID      `json:"raised_by" format:"uuid" doc:"The customer or, for a guest, the partner or someone at the desk."`
	Reference   string         `json:"reference" doc:"Empty but for the desk and whoever raised it."`
	Details     *Details       `json:"details" doc:"Shown with the address."`
	Area        *string        `json:"area" doc:"The smallest area that held it when it was raised or last moved."`
	AssignedAt  *time.Time     `json:"assigned_at" doc:"This, eta_at and arrived_at are the present or last holder's, and null while it is PENDING."`
	ETAAt       *time.Time     `json:"eta_at"`
	ArrivedAt   *time.Time     `json:"arrived_at"`
	EndedAt     *time.Time     `json:"ended_at"`
	Outcome     *query.Outcome `json:"outcome" doc:"Null unless a person completed it."`
	Note        string         `json:"note" doc:"From whoever completed or cancelled it. Empty but for them, the desk and its partner."`
	TrackingURL *string        `json:"tracking_url" doc:"A guest's tracking page, which needs no login. Null but for the desk and the partner that raised it, whose link is its own and works only while it is enabled."`

	Priority query.Priority `json:"priority"`
	Terms    string         `json:"terms" doc:"What a professional reads before accepting, such as a call-out fee."`
	Exclude  Exclusions     `json:"exclude" doc:"The accounts that are never offered it. Empty but for the desk."`

	ArriveBy       *time.Time     `json:"arrive_by" doc:"The promise: when help should be there."`
	AcknowledgedAt *time.Time     `json:"acknowledged_at" doc:"When the holder showed that they know of the job."`
	Arrival        *ArrivalRecord `json:"arrival" doc:"Null but for the desk, the partner and the holder. A holder does not read an earlier holder's."`
	OnTime         *bool          `json:"on_time" doc:"Whether the promise was met. Null with no promise, until it is decided, or if the SOS was cancelled first."`
	Follows        *uuid.UUID     `json:"follows" format:"uuid" nullable:"true" doc:"The SOS of which this is the raise again."`
	FollowedBy     *uuid.UUID     `json:"followed_by" format:"uuid" nullable:"true" doc:"The latest SOS in the same trade that follows this one."`
	Attention      *string        `json:"attention" values:"Attention" doc:"Why it needs a person: the first of the values that holds. Null once it has ended, and but for the desk."`
	ClaimedBy      *uuid.UUID     `json:"claimed_by" format:"uuid" nullable:"true" doc:"Who at the desk is on it. Null but for the desk."`
}

// Needing adds why the SOS needs a person, which a statement works out only for the desk.
func (s SOS) Needing(attention string) SOS {
	s.Attention = api.Given(attention)
	return s
}

// ArrivalRecord is the word that help had arrived: the first that counted, or else the present holder's.
type ArrivalRecord struct {
	_          struct{}   `nullable:"true"`
	ReportedAt time.Time  `json:"reported_at" doc:"When dibs heard it."`
	By         *uuid.UUID `json:"by" format:"uuid" nullable:"true" doc:"Whose word it was. Null if the second release took it."`
	DistanceM  *int32     `json:"distance_m" doc:"How far away the holder then was, to 100 m beyond a kilometre. Null if their position was not fresh."`
	InDoubt    *bool      `json:"in_doubt" doc:"No position bears out the holder's word, and the desk has not confirmed it with arrive. A claim does not change it. Null but for the desk."`
}

// Attentions are the values of SOS.Attention, in their order. The SQL function concerns() chooses among them.
var Attentions = []string{
	"nobody_to_ask", "about_to_expire", "at_risk", "overdue", "unacknowledged", "not_moving", "unanswered", "arrived_far", "not_told", "long_on_site",
}

// EndReasons are the values of SOS.EndReason. The SQL function deadline_reason() chooses among them.
var EndReasons = []string{"nobody_in_range", "nobody_accepted", "not_searched", "abandoned", "unconfirmed"}

// EditedFields are the values of an event's fields. The SQL function changed_fields() chooses among them, but for arrival, which the desk has borne out.
var EditedFields = []string{"address", "arrival", "arrive_by", "contact", "description", "details", "eta_minutes", "exclude", "lat", "lng", "priority", "reference"}

// ETA is the part of a body that says when the holder will arrive.
type ETA struct {
	ETAMinutes *int32 `json:"eta_minutes" required:"false" minimum:"1" maximum:"1440" doc:"From now."`
}

// CameWithAssignment reports whether the SOS's ETA is so many minutes from its assignment. It is true if none is given.
func (e ETA) CameWithAssignment(s Seen) bool {
	return e.ETAMinutes == nil || (s.ETAAt != nil && s.ETAAt.Sub(*s.AssignedAt) == time.Duration(*e.ETAMinutes)*time.Minute)
}

// Note is the part of a body that says why an SOS has ended.
type Note struct {
	Note api.Text `json:"note" required:"false" nullable:"true" maxLength:"1000" doc:"For the desk and the SOS's partner."`
}

// Customer is whom an SOS is for.
type Customer struct {
	ID    uuid.UUID `json:"id" format:"uuid"`
	Name  string    `json:"name" doc:"Empty but for the desk once retention or erasure has cleared the SOS."`
	Phone string    `json:"phone"`

	Guest  bool   `json:"guest" doc:"They have no login: the desk or a partner raised it for them."`
	Locale string `json:"locale,omitempty" doc:"A guest's language, if it is known."`
}

// Holder is the professional who has an SOS, or had it when it ended.
type Holder struct {
	_     struct{}  `nullable:"true"`
	ID    uuid.UUID `json:"id" format:"uuid"`
	Name  string    `json:"name" doc:"Empty but for the desk once retention or erasure has cleared the SOS."`
	Phone string    `json:"phone" doc:"Empty for the customer and the partner once the SOS has ended."`
	query.Position
}

// Whole returns all of an SOS, as the desk sees it.
func Whole(row query.SOSDetail) SOS {
	s := SOS{
		ID: row.ID, Status: row.Status, Trade: row.Trade, Description: row.Description, Address: row.Address,
		Lat: row.Lat, Lng: row.Lng, Customer: Customer{row.Customer.ID, row.Customer.Name, row.Customer.Phone, row.RaiserID != nil, row.Customer.Locale},
		Offered: row.Offered, RadiusM: row.RadiusM, CreatedAt: row.CreatedAt, ExpiresAt: row.ExpiresAt,
		Overdue: row.Overdue, EndReason: row.EndReason, Version: row.Version,
		Revision: row.Revision, RaisedBy: *cmp.Or(row.RaiserID, &row.CustomerID), Reference: row.Reference, Area: row.Area,
		AssignedAt: row.AssignedAt, ETAAt: row.ETAAt, ArrivedAt: row.ArrivedAt, EndedAt: row.EndedAt, Outcome: row.Outcome, Note: row.Note,
		TrackingURL: api.Given(row.TrackingURL), Priority: row.Priority, Terms: row.Terms, Exclude: Exclusions(row.Excluded).Tidied(),
		ArriveBy: row.ArriveBy, AcknowledgedAt: row.AcknowledgedAt, OnTime: row.OnTime, Follows: row.Follows, FollowedBy: row.FollowedBy, ClaimedBy: row.ClaimedBy,
	}
	if row.ArrivalReportedAt != nil {
		mayBeBorneOut := row.Status == query.StatusARRIVED || row.Status == query.StatusCOMPLETED
		s.Arrival = &ArrivalRecord{
			ReportedAt: *row.ArrivalReportedAt, By: row.ArrivalBy, DistanceM: row.ArrivalDistanceM, InDoubt: new(row.ArrivedFar && mayBeBorneOut),
		}
	}
	if row.Details != nil {
		s.Details = new(Details(row.Details))
	}
	if p := row.Professional; p != nil {
		s.Professional = &Holder{ID: p.ID, Name: p.Name, Phone: p.Phone, Position: p.Exact.InUTC()}
	}
	return s
}

// IsHeld reports whether an SOS with this status is somebody's job.
func IsHeld(status query.Status) bool {
	return status == query.StatusASSIGNED || status == query.StatusARRIVED
}

// IsOpen reports whether an SOS with this status has yet to end.
func IsOpen(status query.Status) bool { return status == query.StatusPENDING || IsHeld(status) }
