package accounts

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"github.com/dibs-dispatch/dibs/shared/account"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

// A wayOut removes the admin who, by their own hand or by other's.
type wayOut struct {
	name, success, action string
	step                  func(who, other Person) Step
}

var waysOut = []wayOut{
	{"steps down", "200", "change", func(who, _ Person) Step { return who.Step("PATCH "+who.Path(), Object{"role": "customer"}) }},
	{"disables self", "200", "change", func(who, _ Person) Step { return who.Step("PATCH "+who.Path(), Object{"enabled": false}) }},
	{"erases self", "204", "erase", func(who, _ Person) Step { return who.Step("DELETE /v1/me", nil) }},
	{"erases self as admin", "204", "erase", func(who, _ Person) Step { return who.Step("DELETE "+who.Path(), nil) }},
	{"is demoted", "200", "change", func(who, other Person) Step { return other.Step("PATCH "+who.Path(), Object{"role": "professional"}) }},
	{"is disabled", "200", "change", func(who, other Person) Step { return other.Step("PATCH "+who.Path(), Object{"enabled": false}) }},
	{"is erased", "204", "erase", func(who, other Person) Step { return other.Step("DELETE "+who.Path(), nil) }},
}

func enabledAdmins(w *World) string {
	return Value[string](w, "SELECT coalesce(string_agg(name, ' ' ORDER BY name), '') FROM accounts WHERE role = 'admin' AND enabled")
}

func TestRaceEveryPairOfWaysOutKeepsOneAdmin(t *testing.T) {
	t.Parallel()
	w := Warm(t)
	for i, first := range waysOut {
		for j, second := range waysOut {
			leaver, stayer := w.Admin, w.SecondAdmin(fmt.Sprint("admin", i, j))
			refusal := "409 last_admin"
			if strings.HasPrefix(second.name, "is ") { // the caller is the one who has just left
				refusal = map[bool]string{true: "403 disabled", false: "403 forbidden"}[strings.Contains(first.name, "disable")]
			}
			name := "one " + first.name + ", the other " + second.name
			Equal(w, name, w.Cross(first.step(leaver, stayer), second.step(stayer, leaver)), []string{first.success, refusal})
			if got := enabledAdmins(w); got != stayer.Name {
				t.Fatalf("%s: the admins are %q", name, got)
			}
			w.Admin = stayer
			last := List[account.AuditEntry](stayer, "/v1/admin/audit?limit=1")[0]
			Equal(w, name+": audit", []string{last.Action, last.AccountID.String()}, []string{first.action, leaver.ID})
		}
	}
}

func TestRaceAGrantTakesTheSameLock(t *testing.T) {
	t.Parallel()
	w := Warm(t)
	for i, way := range waysOut[:4] {
		heir := w.Customer(fmt.Sprint("heir", i))
		// Only by waiting for the grant can the last admin see that there is now another.
		Equal(w, way.name, w.Cross(GrantAdmin(w, heir.Name), way.step(w.Admin, heir)), []string{"granted", way.success})
		w.Admin = heir
		granted := List[account.AuditEntry](heir, "/v1/admin/audit")[1]
		Equal(w, "audit", []any{granted.Action, granted.ActorID == nil, granted.AccountID.String()}, []any{"grant", true, heir.ID})
	}
}

func TestRaceStampedeOfAdminsBesideSignUpsKeepsOne(t *testing.T) {
	const admins, signUps = 8, 10
	t.Parallel()
	w := Warm(t)
	for round := range 4 {
		all := []Person{w.Admin}
		for i := range admins - 1 {
			all = append(all, w.SecondAdmin(fmt.Sprint("admin", round, i)))
		}
		var steps []Step
		for _, admin := range all {
			steps = append(steps, admin.Step("PATCH "+admin.Path(), Object{"role": "customer"}))
		}
		for i := range signUps {
			steps = append(steps, w.Stranger(fmt.Sprint("newcomer", round, i)).Step("GET /v1/me", nil))
		}
		Equal(w, "outcomes", Stampede(steps...), map[string]int{"200": admins - 1 + signUps, "409 last_admin": 1})
		w.Admin = w.Customer(enabledAdmins(w))
	}
}

func TestRaceASignUpDoesNotWaitForTheAdminLock(t *testing.T) {
	t.Parallel()
	w := Warm(t)
	other, newcomer := w.SecondAdmin("other"), w.Stranger("newcomer")
	outcomes := w.Cross(w.Admin.Step("PATCH "+other.Path(), Object{"role": "customer"}), func() string {
		return fmt.Sprint(newcomer.Do("GET /v1/me", nil).Outcome(), " while ", w.Waiting(), " waits")
	})
	Equal(w, "outcomes", outcomes, []string{"200", "200 while 1 waits"})
}

func TestRaceAProfessionalRemovedAsTheyAcceptHoldsNoJob(t *testing.T) {
	w := JumpingClock(t)
	for i, way := range []struct {
		method, success, refusal string
		body                     any
	}{
		{"PATCH ", "200", "403 disabled", Object{"enabled": false}},
		{"PATCH ", "200", "403 forbidden", Object{"role": "customer"}},
		{"DELETE ", "204", "404 not_found", nil},
	} {
		early, late := w.Plumber(fmt.Sprint("early", i), 100), w.Plumber(fmt.Sprint("late", i), 100)
		id := w.Customer(fmt.Sprint("customer", i)).Raise()
		remove := func(p Person) Step { return w.Admin.Step(way.method+p.Path(), way.body) }

		Equal(w, "accept first", w.Cross(early.Step(Action(id, "accept"), nil), remove(early)), []string{"200", way.success})
		Equal(w, "removal first", w.Cross(remove(late), late.Step(Action(id, "accept"), nil)), []string{way.success, way.refusal})
		Equal(w, "timeline", Timeline(w, id), []string{"created", "wave", "assigned", "released", "wave"})
		Equal(w, "state", StateOf(w, id), "PENDING")
	}
}

func TestRaceACustomerRemovedAsTheyRaiseHasNoOpenSOS(t *testing.T) {
	w := JumpingClock(t)
	early, late, erased := w.Customer("early"), w.Customer("late"), w.Customer("erased")
	disable := func(p Person) Step { return w.Admin.Step("PATCH "+p.Path(), Object{"enabled": false}) }
	Equal(w, "raise first", w.Cross(early.Step(RaiseCall, Leak()), disable(early)), []string{"201", "200"})
	Equal(w, "removal first", w.Cross(disable(late), late.Step(RaiseCall, Leak())), []string{"200", "403 disabled"})
	Equal(w, "erasure", w.Cross(erased.Step(RaiseCall, Leak()), erased.Step("DELETE /v1/me", nil)), []string{"201", "204"})
	Equal(w, "what is left", Value[string](w, "SELECT string_agg(status || ':' || address, ' ' ORDER BY created_at) FROM sos"), "CANCELLED:Via Roma 1 CANCELLED:")
}

func TestTheOnlyAdminMayDoAllButLeave(t *testing.T) {
	t.Parallel()
	w := Warm(t)
	former := w.SecondAdmin("former")
	w.Admin.Want("200", "PATCH "+former.Path(), Object{"enabled": false})
	for _, way := range waysOut[:4] {
		Equal(w, way.name, way.step(w.Admin, former)(), "409 last_admin")
	}
	w.Admin.Want("200", "PATCH "+w.Admin.Path(), Object{"role": " Admin", "enabled": true, "trades": []string{"hvac"}})
	w.Admin.Want("200", "PATCH /v1/me", Object{"name": "Alba"})
	w.Admin.Want("200", "PATCH "+former.Path(), Object{"role": "customer", "enabled": true})
	former.Want("403 forbidden", "GET /v1/admin/accounts", nil)
	former.Want("403 forbidden", "PATCH "+former.Path(), Object{"role": "admin"})
	former.Want("403 forbidden", "PATCH /v1/admin/policy", Object{"wave_seconds": 1})
	Equal(w, "admins", enabledAdmins(w), "Alba")
}

func TestRaceHandWrittenSQLCannotRemoveTheLastAdmin(t *testing.T) {
	t.Parallel()
	w := Warm(t)
	run := func(level pgx.TxIsoLevel, sql string) Step {
		return func() string {
			err := pgx.BeginTxFunc(t.Context(), w.DB, pgx.TxOptions{IsoLevel: level}, func(tx pgx.Tx) error {
				_, err := tx.Exec(t.Context(), sql)
				return err
			})
			if refusal, ok := errors.AsType[*pgconn.PgError](err); ok {
				return refusal.Message
			}
			return fmt.Sprint(err)
		}
	}
	w.Exec("DELETE FROM devices")
	for _, sql := range []string{"UPDATE accounts SET role = 'customer'", "UPDATE accounts SET enabled = false", "DELETE FROM accounts", "TRUNCATE accounts CASCADE"} {
		Equal(w, sql, run(pgx.ReadCommitted, sql)(), "this would leave no enabled admin")
	}
	Equal(w, "an admin nobody can be", strings.Contains(run(pgx.ReadCommitted, "UPDATE accounts SET subject = NULL")(), "accounts_role_needs_subject"), true)

	w.SecondAdmin("other")
	demote := func(name string) string { return "UPDATE accounts SET role = 'customer' WHERE name = '" + name + "'" }
	Equal(w, "on an old snapshot", run(pgx.RepeatableRead, demote("other"))(), "an admin can be removed only at READ COMMITTED")
	Equal(w, "two at once", w.Cross(run(pgx.ReadCommitted, demote("other")), run(pgx.ReadCommitted, demote("admin"))),
		[]string{"<nil>", "another change of admins is under way"})
}

func TestNeitherADispatcherNorAPartnerCountsAsAnAdmin(t *testing.T) {
	w := JumpingClock(t)
	for _, role := range []string{"dispatcher", "partner"} {
		other := w.WithRole(role, role)
		w.Admin.Want("409 last_admin", "PATCH "+w.Admin.Path(), Object{"role": role})
		for _, way := range waysOut[:4] {
			Equal(w, "beside a "+role+", the admin "+way.name, way.step(w.Admin, other)(), "409 last_admin")
		}
	}
}
