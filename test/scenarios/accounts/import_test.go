package accounts

import (
	"fmt"
	"strings"
	"testing"

	"github.com/dibs-dispatch/dibs/functions/adminroles"
	"github.com/dibs-dispatch/dibs/shared/api"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

// accountsAndAudit changes with any write to either table.
func accountsAndAudit(w *World) string {
	return Value[string](w, "SELECT md5(string_agg(a::text, '' ORDER BY id)) || (SELECT count(*) FROM audit) FROM accounts a")
}

func TestAnImportMakesOrUpdatesBySubjectAndIsAudited(t *testing.T) {
	w := JumpingClock(t)
	bob, dino, ada := w.Professional("bob", Centre, "plumbing", "hvac"), w.Professional("dino", Centre, "plumbing", "hvac"), w.Stranger("auth0|ada")
	body := ImportOf(
		Object{"subject": " auth0|ada", "name": "Ada Rossi", "phone": "+39 02 1234 5678", "role": "Professional", "trades": []string{"HVAC", "hvac"}},
		Object{"subject": "bare"},
		Object{"subject": "bob", "name": nil, "phone": "+393331234567"},
		Object{"subject": "dino", "name": "dino", "trades": []string{"hvac", "plumbing"}},
	)
	before := accountsAndAudit(w)
	Equal(w, "a dry run", Imported(w, With(body, "dry_run", true)), [3]int{2, 1, 1})
	Equal(w, "after it", accountsAndAudit(w), before)
	Equal(w, "the import", Imported(w, body), [3]int{2, 1, 1})
	before = accountsAndAudit(w)
	Equal(w, "a repeat", Imported(w, body), [3]int{0, 0, 4})
	Equal(w, "an empty one", Imported(w, ImportOf()), [3]int{})
	Equal(w, "after those", accountsAndAudit(w), before)

	shown := func(p Person) string {
		me := p.Me()
		return fmt.Sprintf("%s, %s, %s, %s, on duty: %t", me.Name, me.Phone, me.Role, me.Trades, me.OnDuty)
	}
	Equal(w, "made", shown(ada), "Ada Rossi, +390212345678, professional, [hvac], on duty: false")
	Equal(w, "made of a subject alone", shown(w.Stranger("bare")), ", , customer, [], on duty: false")
	Equal(w, "updated", shown(bob), "bob, +393331234567, professional, [plumbing hvac], on duty: true")
	ada.ID = ada.Me().ID.String()
	for p, want := range map[Person][]string{ada: {"name", "phone"}, bob: {"phone"}} {
		entry, changed := LastAudited(p)
		Equal(w, p.Name+" in the audit log", []any{entry.Action, entry.ActorID.String(), changed}, []any{"import", w.Admin.ID, want})
	}
	Equal(w, "the unchanged one's audit log", AuditActions(w, dino), []string{"change"})
}

func TestADryRunListsEachChangeAsItWouldBeStored(t *testing.T) {
	w := JumpingClock(t)
	ada, carla := w.Plumber("ada", 100), w.Customer("carla")
	job := carla.Raise()
	ada.Act("200", job, "accept")
	body := ImportOf(Object{"subject": "carla"}, Object{"subject": "ada", "role": "customer"}, Object{"subject": "new", "phone": "+39 333 123 4567"})
	changes := func(body Object) []adminroles.ImportChange {
		return Decode[adminroles.ImportCounts](w, w.Admin.Want("200", ImportCall, body)).Changes
	}
	me := ada.Me()
	Equal(w, "the changes", changes(With(body, "dry_run", true)), []adminroles.ImportChange{
		{
			Item: 1, ID: &me.ID, Version: me.Version, JobID: me.JobID,
			Before: &adminroles.ImportedFields{Name: "ada", Role: "professional", Trades: []string{"plumbing"}},
			After:  adminroles.ImportedFields{Name: "ada", Role: "customer", Trades: []string{"plumbing"}},
		},
		{Item: 2, After: adminroles.ImportedFields{Phone: "+393331234567", Role: "customer", Trades: []string{}}},
	})
	Equal(w, "those of the import itself", len(changes(With(body, "dry_run", false))), 0)
}

func TestAnImportWithVersionsUndoesNobodysChange(t *testing.T) {
	w := JumpingClock(t)
	ada := w.Customer("ada")
	seen := ada.Me().Version
	ada.Want("200", "PATCH /v1/me", Object{"name": "Ada Rossi"})
	newcomer := Object{"subject": "new", "version": 0}
	before := accountsAndAudit(w)
	for _, stale := range []int32{0, seen} {
		w.Admin.Want("409 changed", ImportCall, ImportOf(newcomer, Object{"subject": "ada", "name": "Ada", "version": stale}))
	}
	w.Admin.Want("409 changed", ImportCall, ImportOf(Object{"subject": "gone", "version": 1}))
	w.Admin.Want("422 invalid", ImportCall, ImportOf(Object{"subject": "ada", "version": "1"}))
	Equal(w, "afterwards", accountsAndAudit(w), before)

	current := ImportOf(newcomer, Object{"subject": "ada", "name": "Ada", "version": seen + 1})
	Equal(w, "with the current one", Imported(w, current), [3]int{1, 1, 0})
	Equal(w, "a repeat", Imported(w, current), [3]int{0, 0, 2})
}

func TestARefusedImportNamesEveryBadItemAndFieldAndChangesNothing(t *testing.T) {
	w := JumpingClock(t)
	w.Customer("ada")
	body := ImportOf(
		Object{"subject": "good"},
		Object{"subject": "ada", "name": "Ada"},
		Object{"name": "No subject"},
		Object{"subject": " ", "name": strings.Repeat("a", 201), "phone": "333 1234567", "role": "plumber", "trades": []string{"juggling"}},
		Object{"subject": 7, "name": "a\x00", "phone": 393331234567, "role": true, "trades": "hvac"},
		Object{"subject": "good "},
		Object{"subject": "mail", "Name": "Ada", "email": "ada@example.com"},
		Object{"subject": "boss", "role": "admin", "trades": []any{nil}},
		"ada", nil,
	)
	before := accountsAndAudit(w)
	for _, dryRun := range []bool{true, false} {
		fields := faultyFields(w, w.Admin.Want("422 invalid", ImportCall, With(body, "dry_run", dryRun)))
		Equal(w, "the faults", strings.Fields(strings.ReplaceAll(strings.Join(fields, " "), "items", "")), strings.Fields(`
			[2].subject
			[3].name [3].phone [3].role [3].subject [3].trades
			[4].name [4].phone [4].role [4].subject [4].trades
			[5].subject [6].Name [6].email [7].role [7].trades [8] [9]`))
	}
	w.Admin.Want("422 invalid", ImportCall, ImportOf(Object{"subject": "good"}, Object{"subject": "bad", "phone": "none"}))
	Equal(w, "afterwards", accountsAndAudit(w), before)
}

func TestAnImportTouchesNoAdminOrErasedAccountAndGivesNoUnknownTrade(t *testing.T) {
	w := JumpingClock(t)
	ada, former, banned, waiting := w.Plumber("ada", 100), w.SecondAdmin("former"), w.Customer("banned"), w.Customer("waiting")
	w.Admin.Want("200", "PATCH "+banned.Path(), Ban)
	banned.Want("204", "DELETE /v1/me", nil)
	waiting.Want("204", "DELETE /v1/me", nil)
	for _, p := range []Person{former, waiting, ada} {
		w.Admin.Want("200", "PATCH "+p.Path(), Ban)
	}
	w.Policy(Object{"trades": []string{"hvac"}})
	before := accountsAndAudit(w)
	for _, c := range []struct {
		item  Object
		field string
	}{
		{Object{"subject": "new", "role": "admin"}, "role"},
		{Object{"subject": "ada", "role": "admin"}, "role"},
		{Object{"subject": "admin", "name": "Alba"}, "subject"},
		{Object{"subject": "former", "role": "customer"}, "subject"},
		{Object{"subject": "banned", "name": "Mallory"}, "subject"},
		{Object{"subject": "waiting", "name": "Mallory"}, "subject"},
		{Object{"subject": "new", "trades": []string{"plumbing"}}, "trades"},
	} {
		answer := w.Admin.Want("422 invalid", ImportCall, ImportOf(Object{"subject": "good"}, c.item))
		Equal(w, fmt.Sprint(c.item), []any{faultyFields(w, answer), accountsAndAudit(w)}, []any{[]string{"items[1]." + c.field}, before})
	}

	Equal(w, "an admin as they are, and a trade that someone still has", Imported(w, ImportOf(
		Object{"subject": "admin", "role": "admin"}, Object{"subject": "ada", "trades": []string{"plumbing", "hvac"}})), [3]int{0, 1, 1})
	Equal(w, "it lifts no ban", ada.Me().Enabled, false)
}

func TestAnImportTakesTwoThousandItemsInOneMiB(t *testing.T) {
	w := JumpingClock(t)
	people := func(n int, name, trade string) (body Object) {
		var items []any
		for i := range n {
			items = append(items, Object{
				"subject": fmt.Sprint("auth0|", i), "name": name, "phone": fmt.Sprint("+39", 3330000000+i), "role": "professional", "trades": []string{trade},
			})
		}
		return ImportOf(items...)
	}
	Equal(w, "too many", faultyFields(w, w.Admin.Want("422 invalid", ImportCall, people(2001, "Ada", "hvac"))), []string{"items"})
	Equal(w, "every fault", len(faultyFields(w, w.Admin.Want("422 invalid", ImportCall, people(2000, "\x00", "juggling")))), 4000)
	Equal(w, "made", Imported(w, people(2000, "Nicolò Fabbri", "hvac")), [3]int{2000, 0, 0})
	Equal(w, "updated", Imported(w, people(2000, strings.Repeat("Nicolò ", 12), "plumbing")), [3]int{0, 2000, 0})
	Equal(w, "previewed", Imported(w, With(people(2000, "Ada", "hvac"), "dry_run", true)), [3]int{0, 2000, 0})
	Equal(w, "audited", Value[int](w, "SELECT count(*) FROM audit WHERE action = 'import'"), 4000)

	const small = `{"items": [{"subject": "ada"}]}`
	full := small + strings.Repeat(" ", api.MaxFileBytes-len(small))
	w.Admin.Want("413 too_large", ImportCall, full+" ")
	Equal(w, "1 MiB", []any{len(full), Imported(w, full)}, []any{1 << 20, [3]int{1, 0, 0}})
}

func TestAnImportWritesAtMost256KiBOfText(t *testing.T) {
	w := JumpingClock(t)
	// A subject and a name take 512 bytes.
	people := func(n int, with Object) Object {
		items := make([]any, n)
		for i := range items {
			items[i] = With(with, "subject", fmt.Sprintf("%s%03d", strings.Repeat("s", 109), i))
		}
		return ImportOf(items...)
	}
	named, promoted := Object{"name": strings.Repeat("é", 200)}, Object{"role": "professional"}
	refused := func(what string, body Object) {
		before := accountsAndAudit(w)
		for _, dryRun := range []bool{true, false} {
			Equal(w, what, faultyFields(w, w.Admin.Want("422 invalid", ImportCall, With(body, "dry_run", dryRun))), []string{"items"})
		}
		Equal(w, what+": afterwards", accountsAndAudit(w), before)
	}
	refused("one too many", people(513, named))
	refused("a trade too many", people(512, With(named, "trades", []string{"hvac"})))
	Equal(w, "as many as fit", Imported(w, people(512, named)), [3]int{512, 0, 0})
	Equal(w, "the unchanged do not count", Imported(w, people(513, named)), [3]int{1, 0, 512})
	refused("the stored names of those who change", people(513, promoted))
}

func TestAHolderWhomAnImportDemotesLeavesDutyAndTheirJob(t *testing.T) {
	w := JumpingClock(t)
	ada, bob, carla := w.Plumber("ada", 100), w.Plumber("bob", 200), w.Customer("carla")
	adas, bobs := carla.Raise(), w.Customer("dino").Raise()
	ada.Act("200", adas, "accept")
	bob.Act("200", bobs, "accept")
	Imported(w, ImportOf(Object{"subject": "ada", "role": "dispatcher"}, Object{"subject": "bob", "name": "Bob"}))
	Equal(w, "the customer is told", carla.Pushes(), []string{"assigned", "reopened"})
	Equal(w, "the jobs, and her duty", []any{StateOf(w, adas), StateOf(w, bobs), ada.Me().OnDuty}, []any{"PENDING", "ASSIGNED Bob", false})
}

func TestRaceAnImportActsOnTheNewestAccounts(t *testing.T) {
	w := JumpingClock(t)
	importing := func(subject, role string) Step {
		return w.Admin.Step(ImportCall, ImportOf(Object{"subject": subject, "role": role}))
	}
	rename := func(p Person) Step { return p.Step("PATCH /v1/me", Object{"name": "Their own"}) }
	for _, p := range []Person{w.Stranger("signs up"), w.Customer("edits")} {
		Equal(w, p.Name, w.Cross(rename(p), importing(p.Name, "professional")), []string{"200", "200"})
		Equal(w, p.Name+": both hold", []string{p.Me().Name, string(p.Me().Role)}, []string{"Their own", "professional"})
	}

	ada := w.Plumber("ada", 100)
	id := w.Customer("carla").Raise()
	Equal(w, "an accept", w.Cross(ada.Step(Action(id, "accept"), nil), importing("ada", "customer")), []string{"200", "200"})
	Equal(w, "her job", StateOf(w, id), "PENDING")

	Equal(w, "a promotion", w.Cross(w.Admin.Step("PATCH "+ada.Path(), Object{"role": "admin"}), importing("ada", "partner")), []string{"200", "422 invalid"})
	Equal(w, "the importer's demotion", w.Cross(w.Admin.Step("PATCH "+ada.Path(), Object{"role": "dispatcher"}),
		ada.Step(ImportCall, ImportOf(Object{"subject": "new"}))), []string{"200", "403 forbidden"})
}

func TestRaceAWaveAsksSomeoneWhomAnImportListsAndLeavesAlone(t *testing.T) {
	w := JumpingClock(t)
	w.Plumber("ada", 100)
	w.Customer("bob")
	carla := w.Customer("carla")
	commit, imported := HoldLocks(w, "SELECT FROM accounts WHERE subject = 'bob' FOR UPDATE"), make(chan string)
	go func() {
		imported <- w.Admin.Step(ImportCall, ImportOf(Object{"subject": "ada", "role": "professional"}, Object{"subject": "bob", "name": "Bob"}))()
	}()
	w.Eventually("the import to pass ada, and wait for bob", func() bool { return w.Waiting() > 0 })
	id := carla.Raise()
	w.Eventually("the wave", func() bool { return Value[bool](w, "SELECT EXISTS (SELECT FROM events WHERE asked IS NOT NULL)") })
	commit()
	Equal(w, "the import, and who was asked", []string{<-imported, Asked(w, id)}, []string{"200", "ada"})
}

// To lock a row, the dry run would have to wait for this transaction, which outlasts it.
func TestADryRunLocksNobody(t *testing.T) {
	w := JumpingClock(t)
	w.Plumber("ada", 100)
	body := ImportOf(Object{"subject": "ada", "name": "Ada Rossi"}, Object{"subject": "new"})
	commit := HoldLocks(w, "SELECT FROM accounts FOR UPDATE")
	Equal(w, "the dry run", Imported(w, With(body, "dry_run", true)), [3]int{1, 1, 0})
	commit()
	Equal(w, "the import", Imported(w, body), [3]int{1, 1, 0})
}

func TestADryRunAnswersAsTheImportThenDoes(t *testing.T) {
	w := JumpingClock(t)
	ada, banned := w.Plumber("ada", 100), w.Customer("banned")
	banned.Want("204", "DELETE /v1/me", nil)
	w.Admin.Want("200", "PATCH "+banned.Path(), Ban)
	for _, c := range []struct {
		outcome string
		item    Object
	}{
		{"200", Object{"subject": "ada", "trades": []string{"plumbing"}}},
		{"200", Object{"subject": "ada", "name": "Ada Rossi", "version": ada.Me().Version}},
		{"409 changed", Object{"subject": "ada", "name": "Ada Neri", "version": ada.Me().Version}},
		{"200", Object{"subject": "new", "version": 0}},
		{"422 invalid", Object{"subject": "ada", "trades": []string{"juggling"}}},
		{"422 invalid", Object{"subject": "admin", "name": "Alba"}},
		{"422 invalid", Object{"subject": "banned"}},
	} {
		dry := Decode[Object](w, w.Admin.Want(c.outcome, ImportCall, With(ImportOf(c.item), "dry_run", true)))
		delete(dry, "changes")
		Equal(w, fmt.Sprint(c.item), dry, Decode[Object](w, w.Admin.Want(c.outcome, ImportCall, ImportOf(c.item))))
	}
}
