package harness

import (
	"encoding/json"
	"slices"

	"github.com/dibs-dispatch/dibs/functions/adminroles"
	"github.com/dibs-dispatch/dibs/functions/profile"
	"github.com/dibs-dispatch/dibs/shared/account"
)

// Ban is the change that disables an account.
var Ban = Object{"enabled": false}

// StoredPosition reads the position that dibs keeps for a person, or nil.
func StoredPosition(p Person) *profile.ExportedPosition {
	return Get[profile.Export](p, "/v1/me/export").Position
}

// RegisterDevice gives a person another phone.
func RegisterDevice(p Person, install, token string, more Object) {
	p.Want("204", "PUT /v1/me/devices/"+install, With(more, "push_token", "ExponentPushToken["+token+"]"))
}

// ListedNames returns the names of the accounts that a query string finds, oldest first.
func ListedNames(p Person, filter string) []string {
	p.World().T.Helper()
	return PagedThrough(p, "/v1/admin/accounts?"+filter, func(a account.Account) string { return a.Name })
}

// AuditActions returns what the audit log says was done to a person, oldest first.
func AuditActions(w *World, p Person) []string {
	var actions []string
	for _, entry := range slices.Backward(List[account.AuditEntry](w.Admin, "/v1/admin/audit")) {
		if entry.AccountID != nil && entry.AccountID.String() == p.ID {
			actions = append(actions, entry.Action)
		}
	}
	return actions
}

// LastAudited returns a person's newest audit entry, and the personal fields that it says were changed.
func LastAudited(p Person) (account.AuditEntry, []string) {
	w := p.World()
	w.T.Helper()
	entry := List[account.AuditEntry](w.Admin, "/v1/admin/audit?account_id="+p.ID)[0]
	var after struct{ Changed []string }
	w.Must(json.Unmarshal(entry.After, &after))
	return entry, after.Changed
}

// ImportCall is the route that imports accounts.
const ImportCall = "POST /v1/admin/accounts/import"

// ImportOf is the body of an import.
func ImportOf(items ...any) Object { return Object{"items": append([]any{}, items...)} }

// Imported makes an import, and returns how many it created, updated and left unchanged.
func Imported(w *World, body any) [3]int {
	w.T.Helper()
	counts := Decode[adminroles.ImportCounts](w, w.Admin.Want("200", ImportCall, body))
	return [3]int{counts.Created, counts.Updated, counts.Unchanged}
}
