package policy

import (
	"github.com/danielgtaylor/huma/v2"
	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/shared/api"
)

// Settings are the policy's plain settings. Outside Overridable, each needs no check but its tags, and is declared only here
// and as the column of the same name. In a change, one that is missing or null stays as it is.
type Settings struct {
	Overridable
	FreshSeconds           *int32 `json:"fresh_seconds,omitempty" nullable:"true" minimum:"1" maximum:"31536000"`
	AbandonSeconds         *int32 `json:"abandon_seconds,omitempty" nullable:"true" minimum:"1" maximum:"31536000" doc:"After creation; then an SOS ends, whatever its status."`
	LateSeconds            *int32 `json:"late_seconds,omitempty" nullable:"true" minimum:"0" maximum:"31536000" doc:"After the ETA; then the SOS is overdue."`
	StallSeconds           *int32 `json:"stall_seconds,omitempty" nullable:"true" minimum:"0" maximum:"31536000" doc:"A holder who has not moved 300 m for so long needs a person. 0 for never."`
	JobSeconds             *int32 `json:"job_seconds,omitempty" nullable:"true" minimum:"0" maximum:"31536000" doc:"After arrival; then a job that is still open needs a person. 0 for never."`
	RequestsPerHour        *int32 `json:"requests_per_hour,omitempty" nullable:"true" minimum:"1" maximum:"1000000" doc:"Per customer."`
	PartnerRequestsPerHour *int32 `json:"partner_requests_per_hour,omitempty" nullable:"true" minimum:"1" maximum:"1000000" doc:"Per partner."`
	WithdrawalsPerHour     *int32 `json:"withdrawals_per_hour,omitempty" nullable:"true" minimum:"1" maximum:"1000000" doc:"A professional who has withdrawn so often gets no offers and cannot accept."`
	ReleasesPerSOS         *int32 `json:"releases_per_sos,omitempty" nullable:"true" minimum:"0" maximum:"1000000" doc:"For its customer or partner. The desk has no limit."`
	RingingOffers          *int32 `json:"ringing_offers,omitempty" nullable:"true" minimum:"1" maximum:"1000" doc:"A professional who holds so many open offers of the same or a higher priority gets further ones with no push. One raiser's SOS fill all but one at most."`
	RemindSeconds          *int32 `json:"remind_seconds,omitempty" nullable:"true" minimum:"0" maximum:"31536000" doc:"Then an offer that rang and is still unanswered rings once more. 0 for never."`
	RetainDays             *int32 `json:"retain_days,omitempty" nullable:"true" minimum:"0" maximum:"36500" doc:"Then an ended SOS loses its text, details, position and guest, once no text or webhook about it is waiting."`
	HistoryDays            *int32 `json:"history_days,omitempty" nullable:"true" minimum:"0" maximum:"36500" doc:"Then an ended SOS loses its offers, events and deliveries. 0 for never."`
}

// Overridable are the settings that may differ from one SOS to another. The SQL view sos_settings lists them too.
type Overridable struct {
	RingsM          []Radius     `json:"rings_m,omitempty" nullable:"true" minItems:"1" maxItems:"20" doc:"Growing radii, from 1 m to 1,000 km."`
	OffersPerWave   *int32       `json:"offers_per_wave,omitempty" nullable:"true" minimum:"1" maximum:"100"`
	WaveSeconds     *int32       `json:"wave_seconds,omitempty" nullable:"true" minimum:"1" maximum:"31536000"`
	SearchSeconds   *int32       `json:"search_seconds,omitempty" nullable:"true" minimum:"1" maximum:"31536000"`
	ArriveSeconds   *int32       `json:"arrive_seconds,omitempty" nullable:"true" minimum:"1" maximum:"31536000" doc:"After accept; then an SOS with no ETA is overdue."`
	PromiseSeconds  *int32       `json:"promise_seconds,omitempty" nullable:"true" minimum:"0" maximum:"31536000" doc:"After the raise; then help should be there, unless the raise says arrive_by. 0 for no promise."`
	EscalateSeconds *int32       `json:"escalate_seconds,omitempty" nullable:"true" minimum:"0" maximum:"31536000" doc:"Then a search that is unanswered, or an assignment that is unacknowledged, needs a person. 0 for never."`
	WakeSeconds     *int32       `json:"wake_seconds,omitempty" nullable:"true" minimum:"0" maximum:"31536000" doc:"Then whoever has not answered is woken by a call or a text. 0 for never."`
	OnCall          OnCall       `json:"on_call,omitzero" nullable:"true" doc:"The dispatchers or admins who are woken, in this order, when an SOS needs a person."`
	OfferOrder      *api.Keyword `json:"offer_order,omitempty" nullable:"true" values:"OfferOrder" doc:"together asks the nearest few at once. soonest_first asks whoever would arrive soonest, and the next after a wait."`
}

// OnCall is the ids of those who are woken, in their order.
type OnCall []uuid.UUID

// Schema implements huma.SchemaProvider.
func (OnCall) Schema(huma.Registry) *huma.Schema { return api.IDsSchema(10) }

// OfferOrders are the values of the SQL type offer_order.
var OfferOrders = []string{"together", "soonest_first"}

// Radius is in metres.
type Radius int32

// Schema gives each item of a list its bounds, which a field's tags cannot.
func (Radius) Schema(huma.Registry) *huma.Schema {
	return &huma.Schema{Type: huma.TypeInteger, Minimum: new(1.0), Maximum: new(1e6)}
}
