package api

import (
	"fmt"
	"net/http"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/danielgtaylor/huma/v2"
)

const schemaPrefix = "#/components/schemas/"

// GatewayError is the body of API Gateway's own answers, which dibs cannot change.
type GatewayError struct {
	Message string `json:"message"`
}

// OpenAPI describes the router's routes. It fills in what no function needs at run time, and changes
// schemas that requests are checked against, so the router must not serve afterwards.
func (r *Router) OpenAPI(info *huma.Info) *huma.OpenAPI {
	doc := r.huma.OpenAPI()
	doc.Info = info
	doc.Security = []map[string][]string{{"bearer": {}}}
	doc.Components.SecuritySchemes = map[string]*huma.SecurityScheme{
		"bearer": {Type: "http", Scheme: "bearer", BearerFormat: "JWT"},
	}
	for _, operation := range operations(doc) {
		describe(operation, doc.Components.Schemas)
	}
	return doc
}

// Webhook describes something that dibs sends other than as an answer. A schema alone would not do,
// because huma leaves out those that nothing refers to.
func Webhook[T any](doc *huma.OpenAPI, summary, description string) *huma.PathItem {
	schema := doc.Components.Schemas.Schema(reflect.TypeFor[T](), true, "")
	allowNewFields(schema, doc.Components.Schemas)
	return &huma.PathItem{Post: &huma.Operation{
		Summary: summary, Description: description, Security: []map[string][]string{},
		RequestBody: &huma.RequestBody{Required: true, Content: map[string]*huma.MediaType{"application/json": {Schema: schema}}},
	}}
}

// ItemsAre is an Op.Describe for a list in a body whose items the handler reads one by one. It gives
// openapi.yaml the shape of an item, which the request's own schema must not demand.
func ItemsAre[Body, Item any](field string) func(huma.Registry) {
	return func(schemas huma.Registry) {
		body := schemas.SchemaFromRef(schemas.Schema(reflect.TypeFor[Body](), true, "").Ref)
		body.Properties[field].Items = schemas.Schema(reflect.TypeFor[Item](), true, "")
	}
}

func operations(doc *huma.OpenAPI) (all []*huma.Operation) {
	for _, item := range doc.Paths {
		for _, operation := range []*huma.Operation{item.Get, item.Put, item.Post, item.Patch, item.Delete} {
			if operation != nil {
				all = append(all, operation)
			}
		}
	}
	return all
}

func describe(operation *huma.Operation, schemas huma.Registry) {
	op, _ := operation.Metadata["op"].(Op)
	if op.Describe != nil {
		op.Describe(schemas)
	}
	operation.Tags = []string{strings.Split(operation.Path, "/")[2]}

	refusals := slices.Concat(op.Refusals, []Code{Forbidden, Disabled, Internal, Unavailable, Invalid})
	if operation.RequestBody != nil {
		refusals = append(refusals, TooLarge)
	}
	if strings.Contains(operation.Path, "id}") {
		refusals = append(refusals, NotFound)
	}

	response := func(status int, mediaType string, body any) *huma.Response {
		key := strconv.Itoa(status)
		if operation.Responses[key] == nil {
			operation.Responses[key] = &huma.Response{Content: map[string]*huma.MediaType{}}
		}
		operation.Responses[key].Content[mediaType] = &huma.MediaType{Schema: schemas.Schema(reflect.TypeOf(body), true, "")}
		return operation.Responses[key]
	}
	refuse := func(status int, code Code, detail string) {
		answer := response(status, "application/problem+json", Problem{})
		answer.Description += fmt.Sprintf("- `%s`: %s\n", code, detail)
		if code == Unavailable || code == RateLimited {
			answer.Headers = map[string]*huma.Param{"Retry-After": {Description: "Seconds.", Schema: &huma.Schema{Type: huma.TypeInteger}}}
		}
	}
	for _, code := range refusals {
		refuse(codes[code].Status, code, codes[code].Detail)
	}
	if operation.RequestBody != nil {
		refuse(http.StatusBadRequest, Invalid, "The body is not JSON.")
		addExample(operation, schemas)
	}
	for status, cause := range map[int]string{401: "the token is missing or not valid", 429: "throttled", 500: "the function died", 503: "timed out"} {
		response(status, "application/json", GatewayError{}).Description += "- From the gateway: " + cause + ".\n"
	}
	delete(operation.Responses, "default")
	if op.Status == http.StatusCreated {
		operation.Responses["200"] = &huma.Response{Description: "A repeat", Content: operation.Responses["201"].Content}
	}
	for _, answer := range operation.Responses {
		for _, media := range answer.Content {
			allowNewFields(media.Schema, schemas)
		}
	}
}

// allowNewFields tells generated clients to tolerate what a later release adds to an answer.
func allowNewFields(s *huma.Schema, schemas huma.Registry) {
	if s == nil {
		return
	}
	if s.Ref != "" {
		s = schemas.SchemaFromRef(s.Ref)
	}
	if _, closed := s.AdditionalProperties.(bool); closed {
		s.AdditionalProperties = nil
	}
	allowNewFields(s.Items, schemas)
	for _, property := range s.Properties {
		allowNewFields(property, schemas)
	}
}

// addExample gives a request body its example. Without one, a docs page makes up a value for every
// field, and trying it out sends them all. So a body holds only the fields that have an example tag,
// and that of a PATCH holds nulls, which name the fields and change nothing.
func addExample(operation *huma.Operation, schemas huma.Registry) {
	for _, media := range operation.RequestBody.Content {
		example := map[string]any{}
		for name, field := range schemas.SchemaFromRef(media.Schema.Ref).Properties {
			if operation.Method == http.MethodPatch {
				example[name] = nil
			} else if len(field.Examples) > 0 {
				example[name] = field.Examples[0]
			}
		}
		media.Example = example
	}
	if operation.Method == http.MethodPatch {
		operation.RequestBody.Description = "A field that is missing or null stays as it is."
	}
}
