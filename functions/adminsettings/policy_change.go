package adminsettings

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/phone"
	"github.com/dibs-dispatch/dibs/shared/policy"
)

// A ring is a radius in metres.
type ring int32

// Schema gives each item of a list its bounds, which a field's tags cannot.
func (ring) Schema(huma.Registry) *huma.Schema {
	return &huma.Schema{Type: huma.TypeInteger, Minimum: new(1.0), Maximum: new(1e6)}
}

// PolicyChange is the body of a change. A field that is missing or null stays as it is. The names are
// the policy's columns.
type PolicyChange struct {
	Trades          []api.Keyword `json:"trades,omitempty" nullable:"true" minItems:"1" maxItems:"100"`
	RingsM          []ring        `json:"rings_m,omitempty" nullable:"true" minItems:"1" maxItems:"20" doc:"Growing radii, from 1 m to 1,000 km."`
	OffersPerWave   *int32        `json:"offers_per_wave,omitempty" nullable:"true" minimum:"1" maximum:"100"`
	WaveSeconds     *int32        `json:"wave_seconds,omitempty" nullable:"true" minimum:"1" maximum:"31536000"`
	SearchSeconds   *int32        `json:"search_seconds,omitempty" nullable:"true" minimum:"1" maximum:"31536000"`
	FreshSeconds    *int32        `json:"fresh_seconds,omitempty" nullable:"true" minimum:"1" maximum:"31536000"`
	ArriveSeconds   *int32        `json:"arrive_seconds,omitempty" nullable:"true" minimum:"1" maximum:"31536000" doc:"After accept; then the SOS is overdue."`
	AbandonSeconds  *int32        `json:"abandon_seconds,omitempty" nullable:"true" minimum:"1" maximum:"31536000" doc:"After creation; then an SOS ends, whatever its status."`
	RequestsPerHour *int32        `json:"requests_per_hour,omitempty" nullable:"true" minimum:"1" maximum:"1000000" doc:"Per customer."`
	RetainDays      *int32        `json:"retain_days,omitempty" nullable:"true" minimum:"0" maximum:"36500" doc:"Then an ended SOS loses its text, details, position and guest, once no text or webhook about it is waiting."`
	Area            *AreaChange   `json:"area,omitempty" doc:"Null leaves the area as it is. {} clears it, so that an SOS may be raised anywhere."`

	WithdrawalsPerHour *int32 `json:"withdrawals_per_hour,omitempty" nullable:"true" minimum:"1" maximum:"1000000" doc:"A professional who has withdrawn so often gets no offers and cannot accept."`
	ReleasesPerSOS     *int32 `json:"releases_per_sos,omitempty" nullable:"true" minimum:"0" maximum:"1000000" doc:"For its customer or partner. The desk has no limit."`
	HistoryDays        *int32 `json:"history_days,omitempty" nullable:"true" minimum:"0" maximum:"36500" doc:"Then an ended SOS loses its offers, events and deliveries. 0 for never."`
	RingingOffers      *int32 `json:"ringing_offers,omitempty" nullable:"true" minimum:"1" maximum:"1000" doc:"A professional who holds so many open offers gets further ones with no push."`
	RemindSeconds      *int32 `json:"remind_seconds,omitempty" nullable:"true" minimum:"0" maximum:"31536000" doc:"Then an offer that rang and is still unanswered rings once more. 0 for never."`

	PartnerRequestsPerHour *int32 `json:"partner_requests_per_hour,omitempty" nullable:"true" minimum:"1" maximum:"1000000" doc:"Per partner."`

	Overrides   []OverrideChange   `json:"overrides,omitzero" nullable:"true" maxItems:"200" doc:"It replaces the whole list. Of those that match an SOS, the later wins, setting by setting."`
	TradeLabels policy.TradeLabels `json:"trade_labels,omitzero" nullable:"true" doc:"It replaces them all. Each trade has a label for each language, such as {\"towing\": {\"it\": \"Carro attrezzi\"}}."`
	PhoneRegion *string            `json:"phone_region,omitempty" nullable:"true" maxLength:"20" doc:"Where a number with no + is dialled, such as IT. Empty to take no such number."`
	Version     *int32             `json:"version,omitempty" nullable:"true" minimum:"0" maximum:"2147483647" doc:"The version that you saw. If the policy has changed since, the answer is changed."`
}

// OverrideChange is policy.Override in a request. Its bounds are the policy's own.
type OverrideChange struct {
	Area  *AreaName    `json:"area,omitempty" nullable:"true" doc:"While there is no such area, the override is ignored."`
	Trade *api.Keyword `json:"trade,omitempty" nullable:"true"`

	RingsM        []ring `json:"rings_m,omitempty" nullable:"true" minItems:"1" maxItems:"20"`
	OffersPerWave *int32 `json:"offers_per_wave,omitempty" nullable:"true" minimum:"1" maximum:"100"`
	WaveSeconds   *int32 `json:"wave_seconds,omitempty" nullable:"true" minimum:"1" maximum:"31536000"`
	SearchSeconds *int32 `json:"search_seconds,omitempty" nullable:"true" minimum:"1" maximum:"31536000"`
	ArriveSeconds *int32 `json:"arrive_seconds,omitempty" nullable:"true" minimum:"1" maximum:"31536000"`
}

// AreaChange is a whole circle, or {} for anywhere.
type AreaChange struct {
	_       struct{} `nullable:"true"`
	Lat     *float64 `json:"lat,omitempty" minimum:"-90" maximum:"90"`
	Lng     *float64 `json:"lng,omitempty" minimum:"-180" maximum:"180"`
	RadiusM *float64 `json:"radius_m,omitempty" minimum:"1" maximum:"20100000"`
}

// columns checks the change, and returns the columns that it sets, as they are stored.
func (c PolicyChange) columns() (json.RawMessage, error) {
	if err := checkRings("rings_m", c.RingsM); err != nil {
		return nil, err
	}
	for i, override := range c.Overrides {
		if err := checkRings(fmt.Sprintf("overrides[%d].rings_m", i), override.RingsM); err != nil {
			return nil, err
		}
	}
	circle, err := c.Area.stored()
	if err != nil {
		return nil, err
	}
	if c.TradeLabels, err = c.TradeLabels.Tidied(); err != nil {
		return nil, api.InvalidField("trade_labels", err.Error())
	}
	if c.PhoneRegion != nil {
		if c.PhoneRegion = new(strings.ToUpper(strings.TrimSpace(*c.PhoneRegion))); *c.PhoneRegion != "" && !phone.IsRegion(*c.PhoneRegion) {
			return nil, api.InvalidField("phone_region", "must be a country's two letters in ISO 3166, such as IT or GB, or be empty")
		}
	}
	c.Version = nil
	return json.Marshal(struct {
		PolicyChange
		Trades []string      `json:"trades,omitempty"`
		Area   **policy.Area `json:"area,omitempty"`
	}{c, api.Distinct(c.Trades), circle})
}

func checkRings(field string, rings []ring) error {
	var inner ring
	for _, outer := range rings {
		if outer <= inner {
			return api.InvalidField(field, "each ring must be wider than the one before")
		}
		inner = outer
	}
	return nil
}

// stored returns nil if the area stays, and a pointer to nil if it is cleared.
func (a *AreaChange) stored() (**policy.Area, error) {
	switch {
	case a == nil:
		return nil, nil
	case *a == AreaChange{}:
		return new(*policy.Area), nil
	case a.Lat == nil || a.Lng == nil || a.RadiusM == nil:
		return nil, api.InvalidField("area", "must have lat, lng and radius_m, or be {} for anywhere")
	}
	centre := api.Point{Lat: *a.Lat, Lng: *a.Lng}
	if centre.Check() != nil {
		return nil, api.InvalidField("area", "0,0 is a failed GPS fix: give the real centre")
	}
	return new(&policy.Area{Lat: centre.Lat, Lng: centre.Lng, RadiusM: *a.RadiusM}), nil
}
