package harness

import (
	"maps"
	"slices"
	"strings"

	"github.com/dibs-dispatch/dibs/functions/desk"
	"github.com/dibs-dispatch/dibs/local/client"
	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/note"
	"github.com/dibs-dispatch/dibs/shared/sos"
)

// RaiseCall is the route that raises an SOS, and KeyHeader makes it safe to repeat.
const (
	RaiseCall = "POST /v1/sos"
	KeyHeader = "Idempotency-Key"
)

// GuestPhone is the number in a PhoneCall.
const GuestPhone = "+393331234567"

// With returns a copy of a body with one field set.
func With(body Object, field string, value any) Object {
	body = maps.Clone(body)
	body[field] = value
	return body
}

// CallAt is a PhoneCall from somewhere other than Centre.
func CallAt(at api.Point) Object { return With(With(PhoneCall(), "lat", at.Lat), "lng", at.Lng) }

// EditSOS is Want for an edit. It settles afterwards.
func EditSOS(p Person, outcome, id string, body any) client.Answer {
	p.World().T.Helper()
	defer p.World().Settle()
	return p.Want(outcome, "PATCH /v1/sos/"+id, body)
}

// AssignCall is the desk's route to assign an SOS.
func AssignCall(id string) string { return "POST /v1/admin/sos/" + id + "/assign" }

// AssignNow has the desk assign an SOS on a fresh view of it, and settles.
func AssignNow(w *World, id string, pro Person) {
	w.T.Helper()
	w.Admin.Want("200", "POST /v1/admin/sos/"+id+"/assign", Object{"professional_id": pro.ID, "version": w.SOS(id).Version})
	w.Settle()
}

// FinishSOS ends an SOS, if it is open, so that its holder is free.
func FinishSOS(w *World, id string) {
	w.T.Helper()
	if sos.IsOpen(w.SOS(id).Status) {
		w.Admin.Act("200", id, "cancel")
	}
}

// BusyPlumber returns someone on a job, and that job.
func BusyPlumber(w *World) (Person, string) {
	ada := w.Plumber("ada", 100)
	job := w.Customer("first").Raise()
	ada.Act("200", job, "accept")
	return ada, job
}

// StateOf is an SOS's status, then its holder's name and its end reason if it has them.
func StateOf(w *World, id string) string {
	w.T.Helper()
	s := w.SOS(id)
	words := []string{string(s.Status)}
	if s.Professional != nil {
		words = append(words, s.Professional.Name)
	}
	if s.EndReason != nil {
		words = append(words, *s.EndReason)
	}
	return strings.Join(words, " ")
}

// OfferState reads the state of a person's offer.
func OfferState(p Person, id string) string { return Get[sos.Offer](p, "/v1/offers/"+id).State }

// Asked returns the names of all who have been offered an SOS, in alphabetical order.
func Asked(s Store, id string) string {
	s.test().Helper()
	return Value[string](s, `SELECT coalesce(string_agg(a.name, ' ' ORDER BY a.name), '')
		FROM offers o JOIN accounts a ON a.id = o.professional_id WHERE o.sos_id = $1`, id)
}

// Timeline returns the types of an SOS's events, oldest first.
func Timeline(w *World, id string) []string {
	w.T.Helper()
	var types []string
	for _, entry := range slices.Backward(List[desk.TimelineEntry](w.Admin, "/v1/admin/sos/"+id+"/timeline")) {
		types = append(types, string(entry.Type))
	}
	return types
}

// TimelineEntry returns the newest event of this type in an SOS's timeline.
func TimelineEntry(w *World, id, eventType string) desk.TimelineEntry {
	w.T.Helper()
	entries := List[desk.TimelineEntry](w.Admin, "/v1/admin/sos/"+id+"/timeline")
	return entries[slices.IndexFunc(entries, func(e desk.TimelineEntry) bool { return string(e.Type) == eventType })]
}

// Notes returns the texts of the notes that p reads on an SOS, oldest first. One with an outcome is "outcome: text".
func Notes(p Person, id string) []string {
	p.w.T.Helper()
	texts := PagedThrough(p, "/v1/sos/"+id+"/notes?", func(n note.Note) string {
		if n.Outcome != nil {
			return string(*n.Outcome) + ": " + n.Text
		}
		return n.Text
	})
	slices.Reverse(texts) // PagedThrough takes a list to be newest first
	return texts
}

// ActionsOn returns all that p could try on an SOS, with pro as the one to release or assign.
func ActionsOn(w *World, p Person, id string, pro Person) map[string]Step {
	steps := map[string]Step{
		"release": p.Step(Action(id, "release"), Object{"professional_id": pro.ID}),
		"assign":  p.Step("POST /v1/admin/sos/"+id+"/assign", Object{"professional_id": pro.ID, "version": w.SOS(id).Version}),
		"edit":    p.Step("PATCH /v1/sos/"+id, Object{"address": "Elsewhere"}),
		"eta":     p.Step("PATCH /v1/sos/"+id, Object{"eta_minutes": 9}),
		"extend":  p.Step("POST /v1/admin/sos/"+id+"/extend", Object{"seconds": 9000}),
		"replace": p.Step("POST /v1/admin/sos/"+id+"/assign", Object{"professional_id": pro.ID, "version": w.SOS(id).Version, "replace": true}),
	}
	for _, action := range []string{"accept", "decline", "withdraw", "arrive", "complete", "cancel"} {
		steps[action] = p.Step(Action(id, action), nil)
	}
	return steps
}
