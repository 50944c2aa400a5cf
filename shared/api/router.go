// Package api is how a function speaks HTTP: routes, input, problems and lists.
package api

import (
	"context"
	"net/http"
	"reflect"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"
)

func init() {
	huma.NewError = requestProblem
	huma.NewErrorWithContext = explainEncoding
	huma.ErrorFormatter = wordRule
	huma.ValidateStrictCasing = true
	huma.DefaultArrayNullable = false
}

// Router holds a function's routes under the gateway's route keys, such as "GET /v1/sos/{id}".
type Router struct {
	huma    huma.API
	routes  routeTable
	public  map[string]bool // it has every route's key
	queries map[string]queryRule
}

// NewRouter returns a router with no routes.
func NewRouter() *Router {
	format := huma.Format{Marshal: marshal, Unmarshal: unmarshal}
	r := &Router{routes: routeTable{}, public: map[string]bool{}, queries: map[string]queryRule{}}
	r.huma = humago.New(r.routes, huma.Config{
		OpenAPI:       &huma.OpenAPI{OpenAPI: "3.1.0"},
		Formats:       map[string]huma.Format{"application/json": format, "application/problem+json": format},
		DefaultFormat: "application/json",
	})
	r.huma.OpenAPI().OnAddOperation = []huma.AddOpFunc{func(_ *huma.OpenAPI, operation *huma.Operation) {
		r.queries[operation.Method+" "+operation.Path] = queryRuleOf(operation)
	}}
	return r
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
	r.public[op.Key] = false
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
func (r *Router) Keys() map[string]bool { return r.public }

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
