package desk

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/local/client"
	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/sos"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

func sorted(words []string) []string { return slices.Sorted(slices.Values(words)) }

func someIDs(n int) (ids []string) {
	for range n {
		ids = append(ids, uuid.NewString())
	}
	return ids
}

func TestWhoMaySetPriorityTermsAndExclude(t *testing.T) {
	w := JumpingClock(t)
	ada, carla, acme, dora := w.Plumber("ada", 100), w.Customer("carla"), w.WithRole("partner", "acme"), w.WithRole("dispatcher", "dora")
	ids := sorted(someIDs(50))
	all := Object{"priority": "low", "terms": strings.Repeat("€", 200), "exclude": ids}
	call := PhoneCall()
	for field, value := range all {
		call[field] = value
		carla.Want("403 forbidden", RaiseCall, With(Leak(), field, value))
		ada.Want("403 forbidden", RaiseCall, With(Leak(), field, value))
	}
	shown := func(s sos.SOS) Object {
		return Object{"priority": string(s.Priority), "terms": s.Terms, "exclude": uuid.UUIDs(s.Exclude).Strings()}
	}
	guests := acme.RaiseAs(call)
	Equal(w, "a partner's, to the desk", shown(w.SOS(guests)), all)
	Equal(w, "and to the partner", shown(Get[sos.SOS](acme, "/v1/sos/"+guests)), With(all, "exclude", []string{}))
	Equal(w, "the desk's", shown(w.SOS(dora.RaiseAs(call))), all)

	// What says nothing is not refused.
	own := carla.RaiseAs(With(With(With(Leak(), "priority", nil), "terms", ""), "exclude", []string{}))
	Equal(w, "a customer's", shown(w.SOS(own)), Object{"priority": "normal", "terms": "", "exclude": []string{}})
	ada.Act("200", own, "accept")
	for _, edit := range []Object{{"priority": "high"}, {"priority": "normal"}, {"exclude": ids}, {"exclude": []string{}}} {
		EditSOS(carla, "403 forbidden", own, edit)
		EditSOS(ada, "403 forbidden", own, edit)
		EditSOS(acme, "404 not_found", own, edit)
	}
	// Were the list as it stands not refused, a partner could guess it.
	EditSOS(acme, "403 forbidden", guests, Object{"exclude": ids})
	EditSOS(acme, "403 forbidden", guests, Object{"exclude": []string{}})
	EditSOS(acme, "200", guests, Object{"priority": "high"})
	EditSOS(dora, "200", guests, Object{"exclude": ids[:1]})
	EditSOS(dora, "422 invalid", guests, Object{"terms": "Free"})
	Equal(w, "after the edits", shown(w.SOS(guests)), With(With(all, "priority", "high"), "exclude", ids[:1]))
}

func TestABadPriorityTermsOrExcludeIsNamed(t *testing.T) {
	w := JumpingClock(t)
	id := w.Admin.RaiseAs(PhoneCall())
	for field, values := range map[string][]any{
		"priority": {"urgent", "", 1},
		"terms":    {strings.Repeat("a", 201), "a\x00", 5},
		"exclude":  {someIDs(51), []string{"ada"}, []any{nil}, uuid.NewString()},
	} {
		for _, value := range values {
			for call, body := range map[string]Object{RaiseCall: PhoneCall(), "PATCH /v1/sos/" + id: {}} {
				problem := Decode[struct{ Errors []api.FieldError }](w, w.Admin.Want("422 invalid", call, With(body, field, value)))
				if len(problem.Errors) == 0 || !strings.HasPrefix(problem.Errors[0].Field, field) {
					t.Errorf("%s with %s %.20q: got %+v", call, field, value, problem.Errors)
				}
			}
		}
	}
}

func TestARepeatIsKnownByItsPriorityTermsAndExclusionsInAnyOrder(t *testing.T) {
	w := JumpingClock(t)
	acme, ids := w.WithRole("partner", "acme"), someIDs(2)
	shuffled := []string{ids[1], strings.ToUpper(ids[0]), ids[1]}
	call := With(With(With(PhoneCall(), "priority", "high"), "terms", "€80"), "exclude", ids)
	id := Decode[sos.SOS](w, acme.Want("201", RaiseCall, call, KeyHeader, "once")).ID.String()
	w.Settle()
	Unchanged(w, map[string]Step{"the same edit": w.Admin.Step("PATCH /v1/sos/"+id, Object{"priority": "high", "exclude": shuffled})})

	edit := Object{"priority": "low", "exclude": ids[:1], "revision": w.SOS(id).Revision}
	for range 2 {
		EditSOS(w.Admin, "200", id, edit)
	}
	acme.Want("200", RaiseCall, With(call, "exclude", shuffled), KeyHeader, "once")
	for field, value := range (Object{"priority": "low", "terms": "€90", "exclude": ids[:1]}) {
		acme.Want("422 key_reused", RaiseCall, With(call, field, value), KeyHeader, "once")
	}
}

func TestAnOfferShowsItsPriorityAndTermsByEveryRoute(t *testing.T) {
	w := JumpingClock(t)
	w.Policy(Object{"offer_order": "soonest_first"})
	ada, bob := w.Plumber("ada", 100), w.Plumber("bob", 110)
	id := w.Admin.RaiseAs(With(With(PhoneCall(), "priority", "high"), "terms", "€80"))
	shown := func(o sos.Offer) []any { return []any{o.State, string(o.Priority), o.Terms, o.TravelSeconds} }
	var noRouter *int32
	for route, offer := range map[string]sos.Offer{
		"by id": Get[sos.Offer](ada, "/v1/offers/"+id), "listed": List[sos.Offer](ada, "/v1/offers")[0],
		"synced": Decode[struct{ Offers []sos.Offer }](w, ada.Want("200", "POST /v1/me/sync", client.SyncFrom(Centre))).Offers[0],
	} {
		Equal(w, route, shown(offer), []any{"open", "high", "€80", noRouter})
	}
	Equal(w, "declined", shown(Decode[sos.Offer](w, bob.Act("200", id, "decline"))), []any{"declined", "high", "", noRouter})
	w.Admin.Want("200", "PATCH "+ada.Path(), Object{"trades": []string{"hvac"}})
	Equal(w, "without its trade", shown(Get[sos.Offer](ada, "/v1/offers/"+id)), []any{"expired", "high", "", noRouter})
}
