package sosrequest

import (
	"bytes"
	"encoding/json"

	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/query"
	"github.com/dibs-dispatch/dibs/shared/sos"
)

// Changes are the fields that both an edit and a raise again may change.
type Changes struct {
	Address     *api.Text       `json:"address,omitempty" nullable:"true" maxLength:"300"`
	Description *api.Text       `json:"description,omitempty" nullable:"true" maxLength:"1000"`
	Reference   *api.Text       `json:"reference,omitempty" nullable:"true" maxLength:"100"`
	Details     *sos.Details    `json:"details,omitempty" doc:"It replaces the whole object. Up to 4 KiB."`
	Lat         *float64        `json:"lat,omitempty" nullable:"true" minimum:"-90" maximum:"90" doc:"Only with lng."`
	Lng         *float64        `json:"lng,omitempty" nullable:"true" minimum:"-180" maximum:"180"`
	Priority    *api.Keyword    `json:"priority,omitempty" nullable:"true" values:"Priority" doc:"For the desk and the SOS's partner."`
	ArriveBy    *api.PhoneTime  `json:"arrive_by,omitempty" doc:"For the desk and the SOS's partner: a time to come, before the last deadline. A partner's edit may only make it later."`
	Exclude     *sos.Exclusions `json:"exclude,omitempty" nullable:"true" doc:"The desk's list replaces the whole. Those in it lose their offer, but never the job. A partner may add to it only as it raises again."`
}

var (
	errDirectsSearch     = api.Forbidden.Because("Only the desk and partners set priority, terms, exclude and arrive_by.")
	errPromiseOutOfRange = api.InvalidField("arrive_by", "must be in the future, and before the SOS's last deadline (abandon_seconds after its raise)")
)

// tidy puts each field that is given in the form in which it is stored.
func (c *Changes) tidy() error {
	if _, err := api.OneOf("priority", c.Priority, query.AllPriorityValues()); err != nil {
		return err
	}
	if arriveBy, ok := c.ArriveBy.Time(); !ok {
		return api.InvalidField("arrive_by", api.BadPhoneTime)
	} else if arriveBy != nil && arriveBy.Unix() < 0 { // an unset date may be one that Postgres cannot read
		return errPromiseOutOfRange
	}
	if c.Exclude != nil {
		c.Exclude = new(c.Exclude.Tidied())
	}
	switch {
	case c.Lat == nil && c.Lng != nil:
		return api.InvalidField("lat", "is required with lng")
	case c.Lat != nil && c.Lng == nil:
		return api.InvalidField("lng", "is required with lat")
	case c.Lat != nil:
		point := api.Point{Lat: *c.Lat, Lng: *c.Lng}
		if err := point.Check(); err != nil {
			return err
		}
		c.Lat, c.Lng = &point.Lat, &point.Lng
	}
	return nil
}

// forSQL writes a body as a statement takes it. Its details must be text, so that jsonb leaves them as they are.
func forSQL(body any) (json.RawMessage, error) {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false) // escaped, the largest body would pin RDS Proxy
	err := encoder.Encode(body)
	return text.Bytes(), err
}
