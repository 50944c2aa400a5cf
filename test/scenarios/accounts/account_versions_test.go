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
