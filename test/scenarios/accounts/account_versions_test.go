package accounts

import (
	"fmt"
	"testing"

	"github.com/dibs-dispatch/dibs/shared/account"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

// storedAccount reads a person's account by its id, whichever login it has by now.
func storedAccount(p Person) account.Account {
	p.World().T.Helper()
	return Get[account.Account](p.World().Admin, p.Path())
}

func TestAnAccountsVersionGrowsOnlyWithWhatAnAdminCouldChange(t *testing.T) {
	w := JumpingClock(t)
	ada := w.Plumber("ada", 100)
	id := w.Customer("carla").Raise()
	byAdmin := func(body Object) Step { return w.Admin.Step("PATCH "+ada.Path(), body) }
	for _, c := range []struct {
		what  string
		step  Step
		grows int32
	}{
		{"a position", ada.Step("PUT /v1/me/position", Centre), 0},
		{"a job", ada.Step(Action(id, "accept"), nil), 0},
		{"duty", ada.Step("PUT /v1/me/duty", Object{"on_duty": false}), 0},
		{"a device", ada.Step("DELETE /v1/me/devices/phone", nil), 0},
		{"her own edit of nothing", ada.Step("PATCH /v1/me", Object{"name": "ada"}), 0},
		{"an admin's change of nothing", byAdmin(Object{"role": "professional", "subject": "ada"}), 0},
		{"her own edit", ada.Step("PATCH /v1/me", Object{"name": "Ada", "phone": "+390212345678"}), 1},
		{"a name", byAdmin(Object{"name": "Ada Rossi"}), 1},
		{"a phone", byAdmin(Object{"phone": ""}), 1},
		{"trades", byAdmin(Object{"trades": []string{"hvac"}}), 1},
		{"an import", w.Admin.Step(ImportCall, ImportOf(Object{"subject": "ada", "name": "A. Rossi"})), 1},
		{"a subject", byAdmin(Object{"subject": "new"}), 1},
		{"a role and a ban at once", byAdmin(Object{"role": "customer", "enabled": false}), 1},
		{"a grant", GrantAdmin(w, "new"), 1},
	} {
		before := storedAccount(ada).Version
		if outcome := c.step(); outcome[0] != '2' && outcome != "granted" {
			t.Fatalf("%s: %s", c.what, outcome)
		}
		Equal(w, c.what, storedAccount(ada).Version-before, c.grows)
	}
}

func TestAStaleWriteToAnAccountIsChangedAndARepeatIsNot(t *testing.T) {
	w := JumpingClock(t)
	ada, boss := w.Customer("ada"), w.SecondAdmin("boss")
	change, seen := "PATCH "+ada.Path(), ada.Me().Version
	approve := Object{"role": "professional", "trades": []string{"hvac"}, "version": seen}
	for range 2 {
		Equal(w, "the version", Decode[account.Account](w, w.Admin.Want("200", change, approve)).Version, seen+1)
	}
	boss.Want("409 changed", change, approve)
	w.Admin.Want("409 changed", change, With(approve, "name", "Another"))
	w.Admin.Want("409 changed", change, With(approve, "version", seen+2))
	w.Admin.Want("409 changed", fmt.Sprint("DELETE ", ada.Path(), "?version=", seen), nil)
	Equal(w, "after the refusals", []any{ada.Me().Name, ada.Me().Version, AuditActions(w, ada)}, []any{"ada", seen + 1, []string{"change"}})

	w.Admin.Want("200", change, Object{"name": "Ada"})
	w.Admin.Want("409 changed", change, approve) // two steps behind

	erase := fmt.Sprint("DELETE ", ada.Path(), "?version=", seen+2)
	for range 2 {
		w.Admin.Want("204", erase, nil)
	}
	boss.Want("409 changed", erase, nil)
}

func TestOnesOwnStaleEditIsChangedAndARepeatIsNot(t *testing.T) {
	w := JumpingClock(t)
	ada := w.Customer("ada")
	rename := Object{"name": "Ada", "version": ada.Me().Version}
	for range 2 {
		ada.Want("200", "PATCH /v1/me", rename)
	}
	ada.Want("409 changed", "PATCH /v1/me", With(rename, "name", "Another"))
	Equal(w, "her name", ada.Me().Name, "Ada")

	// An import leaves no mark of who made it, so the edit before it must not pass for the last.
	seen := ada.Me().Version
	w.Admin.Want("200", ImportCall, ImportOf(Object{"subject": "ada", "name": "Ada Rossi"}))
	ada.Want("409 changed", "PATCH /v1/me", Object{"name": "Ada Rossi", "version": seen})

	ada.Want("204", "DELETE /v1/me", nil)
	ada.Want("409 changed", "PATCH /v1/me", Object{"name": "Ada", "version": 1})
	Equal(w, "a form that outlived her erasure stored nothing", ListedNames(w.Admin, "q=ada"), nil)
}

func TestABanFromBeforeAnErasureIsChanged(t *testing.T) {
	w := JumpingClock(t)
	ada := w.Customer("ada")
	seen := ada.Me().Version
	ada.Want("204", "DELETE /v1/me", nil)
	w.Admin.Want("409 changed", "PATCH "+ada.Path(), With(Ban, "version", seen))
	for _, field := range []string{"name", "subject"} {
		w.Admin.Want("404 not_found", "PATCH "+ada.Path(), With(Ban, field, "new"))
	}
	Equal(w, "her next account is enabled", ada.Me().Enabled, true)
}

func TestRaceOfTwoWritesOnOneViewOfAnAccountOnlyTheFirstSucceeds(t *testing.T) {
	w := JumpingClock(t)
	boss := w.SecondAdmin("boss")
	type write struct {
		name, success string
		step          func(admin, p Person, seen int32) Step
	}
	change := func(field string, value any) write {
		return write{"a change of " + field, "200", func(admin, p Person, seen int32) Step {
			return admin.Step("PATCH "+p.Path(), Object{field: value, "version": seen})
		}}
	}
	own := func(name string) write {
		return write{"their own edit", "200", func(_, p Person, seen int32) Step {
			return p.Step("PATCH /v1/me", Object{"name": name, "version": seen})
		}}
	}
	erase := write{"an erasure", "204", func(admin, p Person, seen int32) Step {
		return admin.Step(fmt.Sprint("DELETE ", p.Path(), "?version=", seen), nil)
	}}
	for i, pair := range [][2]write{
		{change("trades", []string{"hvac"}), change("trades", []string{"plumbing"})},
		{change("role", "admin"), change("role", "professional")},
		{change("enabled", false), change("enabled", false)},
		{change("role", "dispatcher"), erase},
		{erase, erase},
		{own("Ada"), change("role", "professional")},
		{own("Ada"), erase},
		{change("name", "Ada"), own("Bea")},
		{own("Ada"), own("Bea")},
	} {
		p := w.Customer(fmt.Sprint("person", i))
		name, seen := pair[0].name+" × "+pair[1].name, p.Me().Version
		Equal(w, name, w.Cross(pair[0].step(w.Admin, p, seen), pair[1].step(boss, p, seen)), []string{pair[0].success, "409 changed"})
		Equal(w, name+": version", Value[int32](w, "SELECT version FROM accounts WHERE id = $1", p.ID), seen+1)
	}

	ada := w.Customer("ada")
	approve := change("role", "professional").step(boss, ada, ada.Me().Version)
	Equal(w, "two copies of one call", w.Cross(approve, approve), []string{"200", "200"})
}
