package functions

import (
	"github.com/danielgtaylor/huma/v2"

	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/fn"
)

const overview = `SOS dispatch: a customer raises an SOS, nearby professionals are offered it, and the first to accept has it.

Times are RFC 3339 in UTC, distances are metres and durations are seconds. Repeating a call that succeeded changes nothing more. ` +
	`Errors are RFC 9457 problems with a stable code; the gateway's own are {"message": …}. ` +
	`Tolerate fields, codes and push types that you do not know.`

// OpenAPI returns openapi.yaml, made from the catalog's routes.
func OpenAPI() ([]byte, error) {
	router := api.NewRouter()
	for _, f := range Catalog {
		if f.Routes != nil {
			f.Routes(router, &fn.Env{})
		}
	}
	return router.OpenAPI(&huma.Info{
		Title: "dibs", Version: "1", Description: overview,
		License: &huma.License{Name: "Apache-2.0", Identifier: "Apache-2.0"},
	}).YAML()
}
