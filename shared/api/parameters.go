package api

import (
	"reflect"

	"github.com/danielgtaylor/huma/v2"
	"github.com/google/uuid"
)

// Given returns nil for a query parameter or header that was left out.
func Given[T ~string](value T) *string {
	if value == "" {
		return nil
	}
	return new(string(value))
}

// GivenID returns nil for the zero id, which stands for one that was left out.
func GivenID(id uuid.UUID) *uuid.UUID {
	if id == uuid.Nil {
		return nil
	}
	return &id
}

// Flag is a query parameter that is true, false or left out.
type Flag struct{ value, given bool }

// Schema implements huma.SchemaProvider.
func (Flag) Schema(huma.Registry) *huma.Schema { return &huma.Schema{Type: huma.TypeBoolean} }

// Receiver implements huma.ParamWrapper.
func (f *Flag) Receiver() reflect.Value { return reflect.ValueOf(&f.value).Elem() }

// OnParamSet implements huma.ParamReactor.
func (f *Flag) OnParamSet(given bool, _ any) { f.given = given }

// Bool returns nil if the parameter was left out.
func (f Flag) Bool() *bool {
	if !f.given {
		return nil
	}
	return &f.value
}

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
