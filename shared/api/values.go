package api

import (
	"cmp"
	"fmt"
	"reflect"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"github.com/dibs-dispatch/dibs/shared/query"
)

// Values is what a field may hold, as openapi.yaml lists it.
type Values struct {
	Known []string
	// Others is a pattern for the values that are not dibs' own, if the field can hold any.
	Others string
}

// ValuesOf returns a list with no others.
func ValuesOf[T ~string](known ...T) Values {
	var values Values
	for _, value := range known {
		values.Known = append(values.Known, string(value))
	}
	return values
}

// ListValues gives each field and query parameter the list that its "values" tag names, or else the list
// named after its Go type. It writes x-extensible-enum, because to a plain enum a new value is a breaking
// change, and a value in another case is an error.
func ListValues(doc *huma.OpenAPI, lists map[string]Values) error {
	schemas := doc.Components.Schemas
	for name, schema := range schemas.Map() {
		if err := listFields(schemas.TypeFromRef(schemaPrefix+name), "json", schema.Properties, lists); err != nil {
			return err
		}
	}
	for _, operation := range operations(doc) {
		parameters := map[string]*huma.Schema{}
		for _, parameter := range operation.Parameters {
			parameters[parameter.Name] = parameter.Schema
		}
		input, _ := operation.Metadata["input"].(reflect.Type)
		if err := listFields(input, "query", parameters, lists); err != nil {
			return err
		}
	}
	return nil
}

// listFields finds the schema of each of a struct's fields under the name that nameTag gives it.
func listFields(owner reflect.Type, nameTag string, schemas map[string]*huma.Schema, lists map[string]Values) error {
	for _, field := range reflect.VisibleFields(owner) {
		name, _, _ := strings.Cut(field.Tag.Get(nameTag), ",")
		schema, t := schemas[name], field.Type
		if schema == nil {
			continue
		}
		for t.Kind() == reflect.Pointer || t.Kind() == reflect.Slice {
			t = t.Elem()
		}
		tag := field.Tag.Get("values")
		isSQLEnum := t.Kind() == reflect.String && t.PkgPath() == reflect.TypeFor[query.Role]().PkgPath()
		list := cmp.Or(tag, t.Name())
		if values, found := lists[list]; found {
			values.addTo(cmp.Or(schema.Items, schema))
		} else if tag != "" || isSQLEnum {
			return fmt.Errorf("%s.%s needs a list of values named %s", owner, field.Name, list)
		}
	}
	return nil
}

func (v Values) addTo(schema *huma.Schema) {
	schema.Extensions = map[string]any{"x-extensible-enum": v.Known}
	if v.Others != "" {
		schema.Extensions["x-other-values"] = v.Others
	}
}
