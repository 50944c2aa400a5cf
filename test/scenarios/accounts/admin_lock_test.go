package accounts

import (
	"testing"

	. "github.com/dibs-dispatch/dibs/test/harness"
)

// otherAdminWork is all that an admin writes which cannot change the number of admins.
func otherAdminWork(admin, person, partner Person, newLogin string) map[string]Step {
	return map[string]Step{
		"a name":     admin.Step("PATCH "+person.Path(), Object{"name": newLogin}),
		"a login":    admin.Step("PATCH "+person.Path(), Object{"subject": newLogin}),
		"an import":  admin.Step(ImportCall, ImportOf(Object{"subject": partner.Name, "name": newLogin})),
		"the policy": admin.Step("PATCH /v1/admin/policy", Object{"trades": []string{newLogin}}),
		"an area":    admin.Step("PUT /v1/admin/areas/"+newLogin, Object{"shape": Object{"lat": 45, "lng": 9, "radius_m": 1000}}),
		"a webhook":  admin.Step("PUT "+partner.Path()+"/webhook", Object{"url": "http://127.0.0.1:9/"}),
	}
}

func TestRaceNothingElseWaitsForTheAdminLock(t *testing.T) {
	w := JumpingClock(t)
	work := otherAdminWork(w.Admin, w.Customer("ada"), w.WithRole("partner", "insurer"), "new")
	defer HoldLocks(w, "SELECT pg_advisory_xact_lock(admin_lock_key())")()
	for name, step := range work {
		Equal(w, name, step(), "200")
	}
}

func TestRaceAnAdminsOtherWorkAndTheirDemotionHaveOneOrder(t *testing.T) {
	w := JumpingClock(t)
	other, ada, insurer := w.SecondAdmin("other"), w.Customer("ada"), w.WithRole("partner", "insurer")
	role := func(role string) Step { return w.Admin.Step("PATCH "+other.Path(), Object{"role": role}) }
	early := otherAdminWork(other, ada, insurer, "early")
	for name, late := range otherAdminWork(other, ada, insurer, "late") {
		audited := Value[int](w, "SELECT count(*) FROM audit WHERE actor_id = $1", other.ID)
		Equal(w, name+", demoted first", w.Cross(role("dispatcher"), late), []string{"200", "403 forbidden"})
		Equal(w, name+": what they did", Value[int](w, "SELECT count(*) FROM audit WHERE actor_id = $1", other.ID), audited)
		role("admin")()
		Equal(w, name+", demoted second", w.Cross(early[name], role("dispatcher")), []string{"200", "200"})
		role("admin")()
	}
}

func TestRaceTwoImportsInOppositeOrdersDoNotDeadlock(t *testing.T) {
	w := JumpingClock(t)
	for _, name := range []string{"a", "b", "c"} {
		w.Customer(name)
	}
	importing := func(subjects ...string) Step {
		var items []any
		for _, subject := range subjects {
			items = append(items, Object{"subject": subject, "role": "professional"})
		}
		return w.Admin.Step(ImportCall, ImportOf(items...))
	}
	// Each would else stop at b, holding the account that the other needs last.
	var free int
	outcomes := w.Cross(w.Customer("b").Step("PATCH /v1/me", Object{"name": "B"}), importing("a", "b", "c"), importing("c", "b", "a"), func() string {
		free = Value[int](w, "SELECT count(*) FROM (SELECT FROM accounts WHERE subject = 'c' FOR UPDATE SKIP LOCKED) c")
		return "looked"
	})
	Equal(w, "outcomes", outcomes, []string{"200", "200", "200", "looked"})
	Equal(w, "neither has locked the last account early", free, 1)
}
