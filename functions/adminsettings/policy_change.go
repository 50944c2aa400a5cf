package adminsettings

import (
	"context"
	"encoding/json"
	"strings"

	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/phone"
	"github.com/dibs-dispatch/dibs/shared/policy"
)

// PolicyChange is the body of a change. A field that is missing or null stays as it is. The names are
// the policy's columns.
type PolicyChange struct {
	policy.Settings
	WordingChange
	Trades      []api.Keyword      `json:"trades,omitempty" nullable:"true" minItems:"1" maxItems:"100"`
	Area        *AreaChange        `json:"area,omitempty" doc:"Null leaves the area as it is. {} clears it, so that an SOS may be raised anywhere."`
	Overrides   []OverrideChange   `json:"overrides,omitzero" nullable:"true" maxItems:"200" doc:"It replaces the whole list. Of those that match an SOS, the later wins, setting by setting."`
	TradeLabels policy.TradeLabels `json:"trade_labels,omitzero" nullable:"true" doc:"It replaces them all. Each trade has a label for each language, such as {\"towing\": {\"it\": \"Carro attrezzi\"}}."`
	PhoneRegion *string            `json:"phone_region,omitempty" nullable:"true" maxLength:"20" doc:"Where a number with no + is dialled, such as IT. Empty to take no such number."`
	Version     *int32             `json:"version,omitempty" nullable:"true" minimum:"0" maximum:"2147483647" doc:"The version that you saw. If the policy has changed since, the answer is changed."`
}

// AreaChange is a whole circle, or {} for anywhere.
type AreaChange struct {
	_       struct{} `nullable:"true"`
	Lat     *float64 `json:"lat,omitempty" minimum:"-90" maximum:"90"`
	Lng     *float64 `json:"lng,omitempty" minimum:"-180" maximum:"180"`
	RadiusM *float64 `json:"radius_m,omitempty" minimum:"1" maximum:"20100000"`
}

// columns checks the change, and returns the columns that it sets, as they are stored.
func (c PolicyChange) columns(ctx context.Context, conn *db.Conn) (json.RawMessage, error) {
	if err := c.checkOverridable(ctx, conn); err != nil {
		return nil, err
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
	if err := c.tidy(ctx, conn, c.PhoneRegion); err != nil {
		return nil, err
	}
	c.Version = nil
	return json.Marshal(struct {
		PolicyChange
		Trades []string      `json:"trades,omitempty"`
		Area   **policy.Area `json:"area,omitempty"`
	}{c, api.Distinct(c.Trades), circle})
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
