package desk

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/note"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

func TestEachReadsTheNotesThatAreTheirs(t *testing.T) {
	w := JumpingClock(t)
	ada, bob := w.Plumber("ada", 100), w.Plumber("bob", 200)
	insurer, dora := w.WithRole("partner", "insurer"), w.WithRole("dispatcher", "dora")
	id := insurer.RaiseAs(PhoneCall())
	ada.Act("200", id, "accept")
	write := func(p Person, body Object) note.Note {
		return Decode[note.Note](w, p.Want("201", Action(id, "notes"), body))
	}

	first := write(ada, Object{"text": " <b>Valve</b>\n🔧", "links": []string{" https://files.example/a%20b.jpg?sig=1&x={y} "}})
	Equal(w, "a note", []any{first.AuthorID.String(), first.Text, first.Links, first.Shared},
		[]any{ada.ID, " <b>Valve</b>\n🔧", []string{"https://files.example/a%20b.jpg?sig=1&x={y}"}, true})
	write(ada, Object{"text": "rude", "shared": false})
	write(dora, Object{"text": "internal"})
	write(dora, Object{"text": "delayed", "shared": true})
	write(insurer, Object{"text": "own", "shared": false})
	insurer.Want("200", Action(id, "release"), Object{"professional_id": ada.ID})
	write(ada, Object{"text": "left"})
	bob.Act("200", id, "accept")
	ada.Want("409 released", Action(id, "notes"), Object{"text": "too late"})
	bob.Act("200", id, "complete")
	write(bob, Object{"text": "after"})

	Equal(w, "the desk", Notes(w.Admin, id), []string{first.Text, "rude", "internal", "delayed", "own", "left", "after"})
	Equal(w, "the partner", Notes(insurer, id), []string{first.Text, "delayed", "own", "left", "after"})
	Equal(w, "the former holder", Notes(ada, id), []string{first.Text, "rude", "left"})
	Equal(w, "the last holder", Notes(bob, id), []string{"after"})

	w.Admin.Want("200", "PATCH "+bob.Path(), Object{"role": "partner"})
	bob.Want("404 not_found", Action(id, "notes"), Object{"text": "as a partner"})
	w.Admin.Want("200", "PATCH "+insurer.Path(), Object{"role": "customer"})
	insurer.Want("404 not_found", Action(id, "notes"), Object{"text": "demoted"})
	Equal(w, "notes after the refusals", len(Notes(w.Admin, id)), 7)
}

func TestABadNoteIsRefusedByItsField(t *testing.T) {
	w := JumpingClock(t)
	call := Action(w.Admin.Raise(), "notes")
	const good = "https://files.example/"
	refused := func(body Object) string {
		return Decode[api.Problem](w, w.Admin.Want("422 invalid", call, body)).Errors[0].Field
	}
	for _, link := range []string{
		"", "http://files.example/a", "javascript:alert(1)", "https:///a", "https:files.example", "//files.example/a", "https://bank.example@files.example/",
		good + "a b", good + "a\nb", good + "?a\u202eb", good + strings.Repeat("a", 2001-len(good)),
	} {
		Equal(w, fmt.Sprintf("%.50q", link), refused(Object{"text": "Photo", "links": []string{good, link}}), "links[1]")
	}
	Equal(w, "eleven links", refused(Object{"text": "Photos", "links": slices.Repeat([]string{good}, 11)}), "links")
	Equal(w, "nothing said", refused(Object{"text": " \n"}), "text")
	Equal(w, "too long", refused(Object{"text": strings.Repeat("🔧", 1001)}), "text")

	w.Admin.Want("201", call, Object{"text": "", "links": []string{"HTTPS://files.example/città.jpg"}})
	w.Admin.Want("201", call, Object{"text": strings.Repeat("🔧", 1000), "links": slices.Repeat([]string{good + strings.Repeat("a", 2000-len(good))}, 10)})
}

func TestRaceTwoCopiesOfOneNoteMakeOne(t *testing.T) {
	w := JumpingClock(t)
	ada, id := BusyPlumber(w)
	call, body := Action(id, "notes"), Object{"text": "No key"}
	send := ada.Step(call, body, KeyHeader, "k")
	Equal(w, "outcomes", w.Cross(send, send), []string{"201", "200"})
	ada.Want("200", call, With(body, "shared", true), KeyHeader, "k")
	for field, other := range (Object{"text": "A key", "shared": false, "links": []string{"https://files.example/"}}) {
		ada.Want("422 key_reused", call, With(body, field, other), KeyHeader, "k")
	}
	w.Admin.Want("201", call, body, KeyHeader, "k")
	w.Admin.Want("200", call, body, KeyHeader, "k")

	replacement := Object{"professional_id": w.Plumber("bob", 200).ID, "version": 2, "replace": true}
	w.Admin.Want("200", AssignCall(id), replacement)
	Equal(w, "a repeat once another holds it", send(), "200")
	Equal(w, "the notes", Notes(w.Admin, id), []string{"No key", "No key"})
}

func TestRaceAWriterGetsFiftyNotesAndNoMore(t *testing.T) {
	w := JumpingClock(t)
	ada, id := BusyPlumber(w)
	write := func(n int) Step {
		return ada.Step(Action(id, "notes"), Object{"text": fmt.Sprint(n)}, KeyHeader, fmt.Sprint(n))
	}
	for n := range 49 {
		Equal(w, "within the limit", write(n)(), "201")
	}
	Equal(w, "two at once for the last", w.Cross(write(49), write(50)), []string{"201", "409 too_many_notes"})
	Equal(w, "a repeat", write(49)(), "200")
	w.Admin.Want("201", Action(id, "notes"), Object{"text": "The desk has its own"})

	w.Admin.Act("200", id, "complete")
	ada.Want("409 too_many_notes", Action(id, "complete"), Object{"note": "Not dropped in silence"})
	ada.Act("200", id, "complete")
	Equal(w, "notes", len(Notes(w.Admin, id)), 51)
}
