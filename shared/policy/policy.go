// Package policy is the settings that admins change at run time.
package policy

import (
	"context"
	"encoding/json"
	"maps"
	"slices"

	"github.com/danielgtaylor/huma/v2"
	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/query"
)

// Policy is the policy's row, as the API shows it.
type Policy struct {
	Settings
	Trades       []string    `json:"trades"`
	Area         *Area       `json:"area"`
	Overrides    []Override  `json:"overrides"`
	TradeLabels  TradeLabels `json:"trade_labels"`
	PhoneRegion  string      `json:"phone_region"`
	Locale       string      `json:"locale"`
	ServiceName  string      `json:"service_name"`
	ServicePhone string      `json:"service_phone"`
	Version      int32       `json:"version"`
}

// TransformSchema says that an answer has every setting.
func (Policy) TransformSchema(_ huma.Registry, s *huma.Schema) *huma.Schema {
	s.Required = slices.Sorted(maps.Keys(s.Properties))
	return asAnswer(s)
}

// Override is the settings that differ for the SOS of an area, a trade, a partner, a priority, or several of those.
type Override struct {
	Area       string         `json:"area,omitempty"`
	Trade      string         `json:"trade,omitempty"`
	PartnerID  *uuid.UUID     `json:"partner_id,omitempty" format:"uuid"`
	IfPriority query.Priority `json:"if_priority,omitempty"`
	Priority   query.Priority `json:"priority,omitempty"`
	Overridable
}

// TransformSchema says that an answer leaves out what is not overridden.
func (Override) TransformSchema(_ huma.Registry, s *huma.Schema) *huma.Schema { return asAnswer(s) }

func asAnswer(s *huma.Schema) *huma.Schema {
	for _, setting := range s.Properties {
		setting.Nullable = false
	}
	s.Properties["rings_m"].Items.Format = "int32"
	return s
}

// Area is the circle in which an SOS may be raised. Null means anywhere.
type Area struct {
	_       struct{} `nullable:"true"`
	Lat     float64  `json:"lat"`
	Lng     float64  `json:"lng"`
	RadiusM float64  `json:"radius_m"`
}

// Queue adds the read of the policy to a batch.
func Queue(b *db.Batch) *Policy {
	return db.QueueBare(b, func(q db.Q, ctx context.Context) (p Policy, err error) {
		row, err := q.PolicyGet(ctx)
		if err == nil {
			err = json.Unmarshal(row, &p)
		}
		return p, err
	})
}
