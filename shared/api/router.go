// Package api is how a function speaks HTTP: routes, input, problems and lists.
package api

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"reflect"
	"strings"
	"unicode/utf8"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"
)

// The largest request body, and that of a route which takes a file.
const (
	MaxBodyBytes = 32 << 10
	MaxFileBytes = 1 << 20
)

func init() {
	huma.NewError = requestProblem
	huma.NewErrorWithContext = explainEncoding
	huma.ValidateStrictCasing = true
	huma.DefaultArrayNullable = false
}

// explainEncoding is requestProblem, with the true reason for a body that is not JSON because it is
// compressed. The header alone refuses nothing: some clients label plain JSON "Content-Encoding: utf-8".
func explainEncoding(ctx huma.Context, status int, message string, errs ...error) huma.StatusError {
	refusal := requestProblem(status, message, errs...)
	if p, ok := refusal.(*Problem); ok && status == http.StatusBadRequest {
		if encoding := ctx.Header("Content-Encoding"); encoding != "" && !strings.EqualFold(encoding, "identity") {
			p.Detail = "Compression is not taken. Send the body as plain JSON, in UTF-8, with no Content-Encoding."
		}
	}
	return refusal
}

// Router holds a function's routes under the gateway's route keys, such as "GET /v1/sos/{id}".
type Router struct {
	huma   huma.API
	routes routeTable
	public map[string]bool
}

// NewRouter returns a router with no routes.
func NewRouter() *Router {
	format := huma.Format{Marshal: marshal, Unmarshal: unmarshal}
	r := &Router{routes: routeTable{}, public: map[string]bool{}}
	r.huma = humago.New(r.routes, huma.Config{
		OpenAPI:       &huma.OpenAPI{OpenAPI: "3.1.0"},
		Formats:       map[string]huma.Format{"application/json": format, "application/problem+json": format},
		DefaultFormat: "application/json",
	})
	return r
}

func marshal(w io.Writer, v any) error { return json.NewEncoder(w).Encode(v) }

func unmarshal(data []byte, v any) error {
	if !utf8.Valid(data) { // encoding/json would silently replace the bytes
		return errors.New("not UTF-8")
	}
	if _, forValidation := v.(*any); !forValidation {
		// The handler must get exactly what was validated. Written out again, a repeated key has only its
		// last value, and 2.0 is an integer.
		var validated any
		decoder := json.NewDecoder(bytes.NewReader(data))
		decoder.UseNumber()
		if err := decoder.Decode(&validated); err != nil {
			return err
		}
		var again bytes.Buffer
		encoder := json.NewEncoder(&again)
		encoder.SetEscapeHTML(false)
		_ = encoder.Encode(withPlainIntegers(validated)) // it came from JSON
		data = again.Bytes()
	}
	return json.Unmarshal(data, v)
}

// withPlainIntegers turns 2.0 and 2e0 into 2, and so too a number that a float64 cannot tell from 2, as
// validation could not. Other numbers keep all their digits.
func withPlainIntegers(value any) any {
	switch value := value.(type) {
	case map[string]any:
		for key, item := range value {
			value[key] = withPlainIntegers(item)
		}
	case []any:
		for i, item := range value {
			value[i] = withPlainIntegers(item)
		}
	case json.Number:
		if number, err := value.Float64(); err == nil && number == float64(int32(number)) {
			return int32(number)
		}
	}
	return value
}

// Op describes a route, once, for the gateway, the runner and openapi.yaml.
type Op struct {
	Key, ID, Summary, Description string
	// Status is the usual answer, where it is not 200 or, with no body, 204.
	Status int
	// Refusals are the codes particular to this route.
	Refusals []Code
	// TakesFile raises the limit on the body to MaxFileBytes.
	TakesFile bool
	// Describe adds to openapi.yaml what requests are not checked against.
	Describe func(huma.Registry)
}

// Route adds a route that needs a token.
func Route[In, Out any](r *Router, op Op, handle func(context.Context, *In) (*Out, error)) {
	method, path, _ := strings.Cut(op.Key, " ")
	maxBytes := int64(MaxBodyBytes)
	if op.TakesFile {
		maxBytes = MaxFileBytes
	}
	huma.Register(r.huma, huma.Operation{
		Method: method, Path: path, OperationID: op.ID, Summary: op.Summary, Description: op.Description,
		DefaultStatus: op.Status, MaxBodyBytes: maxBytes, Metadata: map[string]any{"op": op, "input": reflect.TypeFor[In]()},
	}, func(ctx context.Context, in *In) (*Out, error) {
		out, err := handle(ctx, in)
		if err != nil {
			return nil, problemOf(ctx, err)
		}
		return out, nil
	})
}

// Public adds a route that needs no token, and is not part of the API.
func (r *Router) Public(key string, handler http.Handler) {
	r.routes[key], r.public[key] = handler, true
}

// Keys returns each route key, and whether the route is public.
func (r *Router) Keys() map[string]bool {
	keys := map[string]bool{}
	for key := range r.routes {
		keys[key] = r.public[key]
	}
	return keys
}

// routeTable is all the mux that a function needs: the gateway has matched the path already.
type routeTable map[string]http.Handler

func (t routeTable) HandleFunc(key string, handler func(http.ResponseWriter, *http.Request)) {
	t[key] = http.HandlerFunc(handler)
}

func (t routeTable) ServeHTTP(w http.ResponseWriter, r *http.Request) { t[r.Pattern].ServeHTTP(w, r) }

// Answer is a JSON body.
type Answer[T any] struct{ Body T }

// OK answers with body, unless there is an error.
func OK[T any](body T, err error) (*Answer[T], error) { return &Answer[T]{body}, err }

// Nothing is the input of a route that takes none, and the output of one that answers 204.
type Nothing = struct{}
