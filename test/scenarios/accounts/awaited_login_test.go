package accounts

import (
	"fmt"
	"testing"

	"github.com/dibs-dispatch/dibs/shared/account"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

// importedPerson has an account that an import made, and has not signed in.
func importedPerson(w *World, subject string) Person {
	w.T.Helper()
	Imported(w, ImportOf(Object{"subject": subject, "name": subject}))
	p := w.Stranger(subject)
	p.ID = Value[string](w, "SELECT id::text FROM accounts WHERE subject = $1", subject)
	return p
}

// relinkedPerson has an account that got this subject, and has not signed in with it.
func relinkedPerson(w *World, subject string) Person {
	w.T.Helper()
	p := w.Stranger(subject)
	p.ID = w.Customer("was " + subject).ID
	w.Admin.Want("200", "PATCH "+p.Path(), Object{"subject": subject})
	return p
}

var makeAdmin = Object{"role": "admin"}

func TestAnAdminWhoseLoginWasTypedCountsOnceTheySignInOrAreGranted(t *testing.T) {
	w := JumpingClock(t)
	for how, typed := range map[string]func(*World, string) Person{"imported": importedPerson, "relinked": relinkedPerson} {
		for proof, prove := range map[string]func(Person){
			"signs in":   func(p Person) { p.Me() },
			"is granted": func(p Person) { Equal(w, "grant", GrantAdmin(w, p.Name)(), "granted") },
		} {
			heir := typed(w, how+", and "+proof)
			w.Admin.Want("200", "PATCH "+heir.Path(), makeAdmin)
			w.Stranger("was " + heir.Name).Me()
			for _, way := range waysOut {
				Equal(w, heir.Name+": the admin "+way.name, way.step(w.Admin, heir)(), "409 last_admin")
			}
			_, err := w.DB.Exec(t.Context(), "UPDATE accounts SET role = 'customer' WHERE id = $1", w.Admin.ID)
			Equal(w, heir.Name+": by hand", fmt.Sprint(err), "ERROR: this would leave no enabled admin (SQLSTATE 23514)")

			prove(heir)
			w.Admin.Want("200", "PATCH "+w.Admin.Path(), Object{"role": "customer"})
			w.Admin = heir
			Equal(w, heir.Name+": grants in the audit log", len(List[account.AuditEntry](heir, "/v1/admin/audit?action=grant&account_id="+heir.ID)) == 1, proof == "is granted")
		}
	}
}

func TestOnlyANewLoginIsAwaited(t *testing.T) {
	w := JumpingClock(t)
	ada := w.Customer("ada")
	Imported(w, ImportOf(Object{"subject": "ada", "name": "Ada Rossi"}))
	w.Admin.Want("200", "PATCH "+ada.Path(), Object{"subject": "ada", "role": "admin"})
	w.Admin.Want("204", "DELETE /v1/me", nil)
	w.Admin = ada

	typo := importedPerson(w, "tpyo")
	ada.Want("200", "PATCH "+typo.Path(), Object{"subject": "tyop"})
	ada.Want("200", "PATCH "+typo.Path(), makeAdmin)
	ada.Want("409 last_admin", "DELETE /v1/me", nil)
	ada.Want("204", "DELETE "+typo.Path(), nil)
	Equal(w, "awaited after its erasure", Value[int](w, "SELECT count(*) FROM awaited_logins"), 0)
}

func TestRaceASignInWaitsForNoChangeOfItsRole(t *testing.T) {
	w := JumpingClock(t)
	heir := importedPerson(w, "heir")
	outcomes := w.Cross(w.Admin.Step("PATCH "+heir.Path(), makeAdmin), func() string {
		return fmt.Sprint(heir.Do("GET /v1/me", nil).Outcome(), " while ", w.Waiting(), " waits")
	})
	Equal(w, "outcomes", outcomes, []string{"200", "200 while 1 waits"})
	w.Admin.Want("204", "DELETE /v1/me", nil)
}

func TestRaceASignInOfTheOldLoginDoesNotProveTheNew(t *testing.T) {
	w := JumpingClock(t)
	ada := importedPerson(w, "ada")
	Equal(w, "outcomes", w.Cross(w.Admin.Step("PATCH "+ada.Path(), Object{"subject": "tpyo"}), ada.Step("GET /v1/me", nil)), []string{"200", "200"})
	w.Admin.Want("200", "PATCH "+ada.Path(), makeAdmin)
	w.Admin.Want("409 last_admin", "DELETE /v1/me", nil)
}
