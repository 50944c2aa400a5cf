package api

import (
	"cmp"
	"reflect"

	"github.com/danielgtaylor/huma/v2"
	"github.com/google/uuid"
)

// Path is the input of a route whose path has an {id}.
type Path struct {
	ID uuid.UUID `path:"id" format:"uuid"`
}

// PathAndBody is a Path with a body. The body may be left out if T is a pointer.
type PathAndBody[T any] struct {
	Path
	Body T
}

// Empty is an object with no fields, for a route that takes no body, or {}.
type Empty struct{}

// BodyOf returns a body that may be left out, or its zero value if it was.
func BodyOf[T any](body *T) T { return *cmp.Or(body, new(T)) }

// Given returns nil for the zero value, where that stands for one that was left out.
func Given[T comparable](value T) *T {
	var zero T
	if value == zero {
		return nil
	}
	return &value
}

// Optional is a query parameter whose zero value, such as false, is not the same as leaving it out.
type Optional[T any] struct {
	value T
	given bool
}

// Schema implements huma.SchemaProvider.
func (Optional[T]) Schema(r huma.Registry) *huma.Schema {
	return huma.SchemaFromType(r, reflect.TypeFor[T]())
}

// Receiver implements huma.ParamWrapper.
func (o *Optional[T]) Receiver() reflect.Value { return reflect.ValueOf(&o.value).Elem() }

// OnParamSet implements huma.ParamReactor.
func (o *Optional[T]) OnParamSet(given bool, _ any) { o.given = given }

// Value returns nil if the parameter was left out.
func (o Optional[T]) Value() *T {
	if !o.given {
		return nil
	}
	return &o.value
}
