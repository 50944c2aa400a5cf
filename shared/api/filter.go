package api

import (
	"reflect"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/google/uuid"
)

// QueryID is a query parameter that holds an id, or is left out. The zero id is an id too, which nothing has.
type QueryID struct {
	id    uuid.UUID
	given bool
}

// Schema implements huma.SchemaProvider.
func (QueryID) Schema(huma.Registry) *huma.Schema {
	return &huma.Schema{Type: huma.TypeString, Format: "uuid"}
}

// Receiver implements huma.ParamWrapper.
func (q *QueryID) Receiver() reflect.Value { return reflect.ValueOf(&q.id).Elem() }

// OnParamSet implements huma.ParamReactor.
func (q *QueryID) OnParamSet(given bool, _ any) { q.given = given }

// ID returns nil if the parameter was left out.
func (q QueryID) ID() *uuid.UUID {
	if !q.given {
		return nil
	}
	return &q.id
}

// Keyword returns the text as a [Keyword] is stored, for a filter that may be left out.
func (t Text) Keyword() string { return strings.ToLower(strings.TrimSpace(string(t))) }

// ID returns the id that the text is, or nil.
func (t Text) ID() *uuid.UUID {
	id, err := uuid.Parse(strings.TrimSpace(string(t)))
	if err != nil {
		return nil
	}
	return &id
}
