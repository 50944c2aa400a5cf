package accounts

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/dibs-dispatch/dibs/functions/profile"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

// notedJob is a guest's SOS that has ended, with a note by each kind of writer and an edit.
type notedJob struct {
	id, guestPath      string
	ada, dora, insurer Person
}

func newNotedJob(w *World) notedJob {
	j := notedJob{ada: w.Plumber("ada", 100), dora: w.WithRole("dispatcher", "dora"), insurer: w.WithRole("partner", "insurer")}
	j.id = j.insurer.RaiseAs(PhoneCall())
	j.guestPath = "/v1/admin/accounts/" + w.SOS(j.id).Customer.ID.String()
	j.ada.Act("200", j.id, "accept")
	EditSOS(j.dora, "200", j.id, Object{"address": "Via Po 2", "contact": Object{"name": "Gina Bianchi"}})
	j.ada.Act("200", j.id, "complete")
	for _, p := range []Person{j.ada, j.dora, j.insurer} {
		p.Want("201", Action(j.id, "notes"), Object{"text": "said-" + p.Name, "links": []string{"https://files.example/said-" + p.Name}}, KeyHeader, "said-"+p.Name)
	}
	w.Tick()
	return j
}

var wordsOfNotedJob = regexp.MustCompile(`said-\w+|Verdi|Via Roma`)

// wordsIn returns whose notes a text holds, and which of the values that were replaced.
func wordsIn(text string) string {
	return strings.Join(slices.Compact(slices.Sorted(slices.Values(wordsOfNotedJob.FindAllString(text, -1)))), ", ")
}

const allWords = "Verdi, Via Roma, said-ada, said-dora, said-insurer"

func TestNotesAndReplacedValuesGoWithWhatTheyBelongTo(t *testing.T) {
	for name, test := range map[string]struct {
		forget func(*World, notedJob)
		left   string
	}{
		"the guest's erasure":  {func(w *World, j notedJob) { w.Admin.Want("204", "DELETE "+j.guestPath, nil) }, ""},
		"the holder's erasure": {func(_ *World, j notedJob) { j.ada.Want("204", "DELETE /v1/me", nil) }, "Verdi, Via Roma, said-dora, said-insurer"},
		"the desk's erasure":   {func(_ *World, j notedJob) { j.dora.Want("204", "DELETE /v1/me", nil) }, allWords},
		"retain_days":          {func(w *World, _ notedJob) { Pass(w, 4*Month) }, ""},
		"history_days": {func(w *World, _ notedJob) {
			w.Policy(Object{"history_days": 10})
			Pass(w, Month)
			w.Tick() // the first sweep reads the receipts
		}, "said-ada, said-dora, said-insurer"},
	} {
		t.Run(name, func(t *testing.T) {
			w := JumpingClock(t)
			j := newNotedJob(w)
			test.forget(w, j)
			Equal(w, "left in the database", wordsIn(w.Dump("--data-only", "--schema=public")), test.left)
			if test.left == "" {
				j.ada.Want("409 wrong_status", Action(j.id, "notes"), Object{"text": "More"})
				j.ada.Want("200", Action(j.id, "complete"), Object{"note": "More"})
				Equal(w, "notes once it is cleared", Notes(w.Admin, j.id), nil)
			}
		})
	}
}

func TestAFormerHolderStillReadsTheirNotesOnceTheOffersAreDeleted(t *testing.T) {
	w := JumpingClock(t)
	w.Policy(Object{"history_days": 10})
	ada, id := BusyPlumber(w)
	ada.Act("200", id, "withdraw")
	w.Admin.Act("200", id, "cancel")
	Pass(w, Month)
	Equal(w, "offers", Asked(w, id), "")
	ada.Want("201", Action(id, "notes"), Object{"text": "My van broke"})
	Equal(w, "notes", Notes(ada, id), []string{"My van broke"})
}

func TestRaceNoNoteOrReplacedValueOutlivesAnErasure(t *testing.T) {
	for name, test := range map[string]struct {
		steps             func(ada, carla Person, id string) (write, erase Step)
		ifFirst, ifSecond string
	}{
		"a note and the customer's": {func(ada, carla Person, id string) (Step, Step) {
			return ada.Step(Action(id, "notes"), Object{"text": "said-ada"}), carla.Step("DELETE /v1/me", nil)
		}, "201", "409 wrong_status"},
		"a note and its writer's": {func(ada, _ Person, id string) (Step, Step) {
			return ada.Step(Action(id, "notes"), Object{"text": "said-ada"}), ada.Step("DELETE /v1/me", nil)
		}, "201", "404 not_found"},
		"a late complete and the customer's": {func(ada, carla Person, id string) (Step, Step) {
			carla.Act("200", id, "complete")
			return ada.Step(Action(id, "complete"), Object{"note": "said-ada"}), carla.Step("DELETE /v1/me", nil)
		}, "200", "200"},
		"an edit and the customer's": {func(_, carla Person, id string) (Step, Step) {
			return carla.World().Admin.Step("PATCH /v1/sos/"+id, Object{"address": "Via Po 2"}), carla.Step("DELETE /v1/me", nil)
		}, "200", "409 cancelled"},
	} {
		t.Run(name, func(t *testing.T) {
			w := JumpingClock(t)
			steps := func(round string) (Step, Step) {
				ada, carla := w.Plumber("ada"+round, 100), w.Customer("carla"+round)
				id := carla.Raise()
				ada.Act("200", id, "accept")
				return test.steps(ada, carla, id)
			}
			write, erase := steps("1")
			Equal(w, "written first", w.Cross(write, erase), []string{test.ifFirst, "204"})
			write, erase = steps("2")
			Equal(w, "erased first", w.Cross(erase, write), []string{"204", test.ifSecond})
			Equal(w, "rows left", Value[int](w, "SELECT (SELECT count(*) FROM notes) + (SELECT count(*) FROM replacements)"), 0)
		})
	}
}

func TestRaceNoNoteOutlivesTheRetention(t *testing.T) {
	w := JumpingClock(t)
	carla := w.Customer("carla")
	noteOnOldSOS := func() Step {
		id := carla.Raise()
		carla.Act("200", id, "cancel")
		w.Exec("UPDATE sos SET ended_at = ended_at - interval '1 year' WHERE id = $1", id)
		return w.Admin.Step(Action(id, "notes"), Object{"text": "Just in time"})
	}
	Equal(w, "written first", w.Cross(noteOnOldSOS(), SweepStep(w)), []string{"201", "done"})
	w.Tick()
	Equal(w, "cleared first", w.Cross(SweepStep(w), noteOnOldSOS()), []string{"done", "409 wrong_status"})
	Equal(w, "notes left", Value[int](w, "SELECT count(*) FROM notes"), 0)
}

func TestAnExportHoldsTheNotesAndReplacedValuesThatAreTheirs(t *testing.T) {
	w := JumpingClock(t)
	j := newNotedJob(w)
	own := func(p Person) string { return wordsIn(string(p.Want("200", "GET /v1/me/export", nil).Body)) }
	byAdmin := func(path string) string { return wordsIn(string(w.Admin.Want("200", "GET "+path+"/export", nil).Body)) }
	Equal(w, "the guest's", byAdmin(j.guestPath), allWords)
	for _, p := range []Person{j.ada, j.dora, j.insurer} {
		Equal(w, p.Name+"'s", []string{own(p), byAdmin(p.Path())}, []string{"said-" + p.Name, "said-" + p.Name})
		w.Admin.Want("200", "PATCH "+p.Path(), Object{"role": "customer"})
	}
	Equal(w, "once they are customers", []string{own(j.ada), own(j.dora), own(j.insurer)}, []string{"said-ada", "", ""})

	carla := w.Customer("carla")
	id := carla.Raise()
	EditSOS(carla, "200", id, Object{"address": "Via Po 2"})
	w.Admin.Want("201", Action(id, "notes"), Object{"text": "said-admin", "shared": true})
	w.Admin.Act("200", id, "cancel")
	carla.Want("200", Action(id, "cancel"), Object{"note": "said-carla"})
	Equal(w, "a customer's", []string{own(carla), byAdmin(carla.Path())}, []string{"Via Roma, said-carla", "Via Roma, said-admin, said-carla"})
	Equal(w, "each note once", len(Get[profile.Export](w.Admin, carla.Path()+"/export").Notes), 2)
}

func TestManyLargeNotesAreExportedInPages(t *testing.T) {
	const written = 600
	w := JumpingClock(t)
	ada, id := BusyPlumber(w)
	w.Exec(`INSERT INTO notes (sos_id, author_id, by_holder, text, links, shared)
		SELECT $1, $2, true, n, ARRAY[repeat('a', 9000)], true FROM generate_series(1, $3::int) n`, id, ada.ID, written)
	pages, _ := exportPages(w, ada)
	Equal(w, "pages and notes", []int{len(pages), len(pages[0].Notes) + len(pages[1].Notes)}, []int{2, written})
}
