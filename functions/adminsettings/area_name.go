package adminsettings

import (
	"strings"
	"unicode/utf8"

	"github.com/danielgtaylor/huma/v2"

	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/policy"
)

// AreaName is an area's name in a request.
type AreaName string

// Resolve tidies the space in the name.
func (n *AreaName) Resolve(_ huma.Context, at *huma.PathBuffer) []error {
	name := policy.TidyAreaName(string(*n))
	if !api.IsLine(name, 100) || strings.ContainsRune(name, utf8.RuneError) {
		return api.Refuse(at, "must be a name of 1 to 100 characters, in UTF-8")
	}
	*n = AreaName(name)
	return nil
}

// AreaPath is the input of a route under /v1/admin/areas/{name}.
type AreaPath struct {
	Name     string `path:"name" example:"Everywhere" doc:"Its case does not count. A new one may not hold /, ?, # or %."`
	FullName string `query:"full_name" doc:"The name of an area from an earlier release, if it holds a character that a path cannot carry. The path must then have - for a name."`
}

// Resolve leaves the tidied name in Name, wherever it was given.
func (p *AreaPath) Resolve(ctx huma.Context) []error {
	name, at := AreaName(p.Name), huma.NewPathBuffer(nil, 0)
	at.Push("name")
	if p.FullName != "" {
		if p.Name != "-" {
			return api.Refuse(at, "must be - if full_name is given")
		}
		name = AreaName(p.FullName)
	}
	faults := name.Resolve(ctx, at)
	p.Name = string(name)
	return faults
}

// fitsAPath reports whether a name reaches a function whole. API Gateway decodes a path before it reads
// it, and a client takes dots for steps.
func fitsAPath(name string) bool {
	return !strings.ContainsAny(name, "/?#%") && name != "." && name != ".."
}

var errNameFitsNoPath = api.InvalidField("name", "of a new area may not hold /, ?, # or %, nor be . or ..")
