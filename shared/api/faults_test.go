package api

import (
	"testing"

	"github.com/danielgtaylor/huma/v2"
)

func TestABoundIsWordedForAPerson(t *testing.T) {
	for want, c := range map[string]struct {
		schema huma.Schema
		value  any
	}{
		"must be at most 1,000,000":           {huma.Schema{Type: "integer", Maximum: new(1e6)}, 2e6},
		"must be at most 2,147,483,647":       {huma.Schema{Type: "integer", Maximum: new(2147483647.0)}, 3e9},
		"must be at most 1,234.5678":          {huma.Schema{Type: "number", Maximum: new(1234.5678)}, 2e6},
		"must be at least -180":               {huma.Schema{Type: "number", Minimum: new(-180.0)}, -181.0},
		"must be at least 0":                  {huma.Schema{Type: "number", Minimum: new(0.0)}, -1.0},
		"must have at least 1,000 characters": {huma.Schema{Type: "string", MinLength: new(1000)}, "a"},
		"must have at most 1 character":       {huma.Schema{Type: "string", MaxLength: new(1)}, "ab"},
		"must have at least 1 item":           {huma.Schema{Type: "array", MinItems: new(1)}, []any{}},
		"must have at most 2 items":           {huma.Schema{Type: "array", MaxItems: new(2), Items: &huma.Schema{}}, []any{1, 2, 3}},
		"expected string":                     {huma.Schema{Type: "string"}, 1.0},
	} {
		var result huma.ValidateResult
		c.schema.PrecomputeMessages()
		huma.Validate(nil, &c.schema, huma.NewPathBuffer(nil, 0), huma.ModeWriteToServer, c.value, &result)
		if len(result.Errors) != 1 || fieldError(result.Errors[0]).Message != want {
			t.Errorf("%v did not become %q", result.Errors, want)
		}
	}
}

func TestAMissingFieldIsNamed(t *testing.T) {
	schema := huma.Schema{Type: "object", Required: []string{"name"}, Properties: map[string]*huma.Schema{"name": {}}}
	schema.PrecomputeMessages()
	var result huma.ValidateResult
	huma.Validate(nil, &schema, huma.NewPathBuffer([]byte("body.contact"), len("body.contact")), huma.ModeWriteToServer, map[string]any{}, &result)
	if got := fieldErrors(result.Errors); len(got) != 1 || got[0] != (FieldError{"contact.name", "is required"}) {
		t.Errorf("got %q", got)
	}
}
