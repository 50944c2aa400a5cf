package released

import (
	"context"
	"encoding/json"
	"net/http"

	"github.com/dibs-dispatch/dibs/functions"
	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/fn"
)

func catalogOf(program string) (catalog []*fn.Function, err error) {
	printed, err := run(program)
	if err != nil {
		return nil, err
	}
	var entries []struct {
		fn.Function
		Public map[string]bool
	}
	if err := json.Unmarshal(printed, &entries); err != nil {
		return nil, err
	}

	// The runner compares needs whole, and today's may differ from a release's in more than the setting.
	needs := map[string]fn.Need{}
	for _, f := range functions.Catalog {
		for _, need := range f.Needs {
			needs[need.Setting] = need
		}
	}
	for _, entry := range entries {
		for i, need := range entry.Needs {
			if todays, kept := needs[need.Setting]; kept {
				entry.Needs[i] = todays
			}
		}
		if len(entry.Public) > 0 {
			entry.Routes = routesNamed(entry.Public)
		}
		catalog = append(catalog, &entry.Function)
	}
	return catalog, nil
}

// routesNamed gives the runner the keys of some routes. Their handlers are in the release's program.
func routesNamed(keys map[string]bool) func(*api.Router, *fn.Env) {
	return func(router *api.Router, _ *fn.Env) {
		for key, public := range keys {
			if public {
				router.Public(key, http.NotFoundHandler())
			} else {
				api.Route(router, api.Op{Key: key}, func(context.Context, *api.Nothing) (*api.Nothing, error) { return nil, api.NotFound })
			}
		}
	}
}
