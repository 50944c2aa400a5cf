package sos

import (
	"encoding/json"

	"github.com/danielgtaylor/huma/v2"
)

// Replaced is the earlier value of each field that an edit changed, as the SQL function values_of() wrote them.
type Replaced map[string]json.RawMessage

// ReplacedIn reads a stored object, or returns nil if there is none.
func ReplacedIn(stored []byte) (replaced Replaced) {
	_ = json.Unmarshal(stored, &replaced) // Postgres has checked it
	return replaced
}

// Schema implements huma.SchemaProvider.
func (Replaced) Schema(registry huma.Registry) *huma.Schema {
	return &huma.Schema{Type: huma.TypeObject, AdditionalProperties: false, Properties: map[string]*huma.Schema{
		"address":     {Type: huma.TypeString},
		"description": {Type: huma.TypeString},
		"reference":   {Type: huma.TypeString},
		"details":     Details("").Schema(registry),
		"arrive_by":   {Type: huma.TypeString, Format: "date-time", Nullable: true},
		"priority":    {Type: huma.TypeString},
		"exclude":     Exclusions{}.Schema(registry),
		"lat":         {Type: huma.TypeNumber},
		"lng":         {Type: huma.TypeNumber},
		"contact": {Type: huma.TypeObject, AdditionalProperties: false, Required: []string{"name", "phone", "locale"}, Properties: map[string]*huma.Schema{
			"name": {Type: huma.TypeString}, "phone": {Type: huma.TypeString}, "locale": {Type: huma.TypeString},
		}},
		"eta_minutes": {Type: huma.TypeInteger, Nullable: true, Description: "From the time of the edit, so below 0 if it had passed. Null if there was no ETA."},
	}}
}
