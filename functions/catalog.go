// Package functions lists the Lambda functions. Each has a folder with its Go, its SQL and a main
// under lambda/. The two that hold dibs' promises under races:
//
//   - sosaccept/accept.sql: one guarded statement picks the winner.
//   - adminroles/lock.sql: one advisory lock keeps an enabled admin.
package functions

import (
	"slices"

	"github.com/dibs-dispatch/dibs/functions/adminroles"
	"github.com/dibs-dispatch/dibs/functions/adminsettings"
	"github.com/dibs-dispatch/dibs/functions/dashboard"
	"github.com/dibs-dispatch/dibs/functions/desk"
	"github.com/dibs-dispatch/dibs/functions/migrate"
	"github.com/dibs-dispatch/dibs/functions/notify"
	"github.com/dibs-dispatch/dibs/functions/profile"
	"github.com/dibs-dispatch/dibs/functions/proxycheck"
	"github.com/dibs-dispatch/dibs/functions/sendtext"
	"github.com/dibs-dispatch/dibs/functions/sendwake"
	"github.com/dibs-dispatch/dibs/functions/sendwebhook"
	"github.com/dibs-dispatch/dibs/functions/shift"
	"github.com/dibs-dispatch/dibs/functions/sosaccept"
	"github.com/dibs-dispatch/dibs/functions/sosbroadcast"
	"github.com/dibs-dispatch/dibs/functions/sosjob"
	"github.com/dibs-dispatch/dibs/functions/sosrequest"
	"github.com/dibs-dispatch/dibs/functions/sweep"
	"github.com/dibs-dispatch/dibs/functions/track"
	"github.com/dibs-dispatch/dibs/shared/fn"
)

// Catalog is every function. One that is added here is deployed, run locally and documented.
var Catalog = []*fn.Function{
	sosrequest.Function,
	sosbroadcast.Function,
	sosaccept.Function,
	sosjob.Function,
	shift.Function,
	profile.Function,
	adminroles.Function,
	adminsettings.Function,
	desk.Function,
	dashboard.Function,
	notify.Function,
	sweep.Function,
	sendtext.Function,
	sendwake.Function,
	sendwebhook.Function,
	track.Function,
	migrate.Function,
	proxycheck.Function,
}

// Named returns the function with this name, or nil.
func Named(name string) *fn.Function {
	if i := slices.IndexFunc(Catalog, func(f *fn.Function) bool { return f.Name == name }); i >= 0 {
		return Catalog[i]
	}
	return nil
}
