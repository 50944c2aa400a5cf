package desk

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/functions"
	"github.com/dibs-dispatch/dibs/functions/profile"
	"github.com/dibs-dispatch/dibs/functions/shift"
	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/sos"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

func TestAPartnerListsOnlyWhatItRaised(t *testing.T) {
	w := JumpingClock(t)
	insurer, rival := w.WithRole("partner", "insurer"), w.WithRole("partner", "rival")
	ended, open := insurer.RaiseAs(PhoneCall()), insurer.RaiseAs(PhoneCall())
	rival.RaiseAs(PhoneCall())
	insurer.Act("200", ended, "cancel")
	first := Get[api.Page[sos.SOS]](insurer, "/v1/sos?limit=1")
	Equal(w, "the first page", first.Items[0].ID.String(), open)
	for query, want := range map[string]string{"open=true": open, "open=false": ended, "cursor=" + *first.Next: ended} {
		listed := List[sos.SOS](insurer, "/v1/sos?"+query)
		Equal(w, query, []any{len(listed), listed[0].ID.String(), listed[0].Address}, []any{1, want, "Via Roma 1"})
	}
}

func TestToAPartnerAnothersSOSIsLikeOneThatDoesNotExist(t *testing.T) {
	w := JumpingClock(t)
	ada, insurer, rival := w.Plumber("ada", 100), w.WithRole("partner", "insurer"), w.WithRole("partner", "rival")
	w.Policy(Object{"partner_requests_per_hour": 2})
	var ids []string
	for _, k := range []string{"first", "second"} {
		ids = append(ids, Decode[sos.SOS](w, insurer.Want("201", RaiseCall, SecretCall(), KeyHeader, k)).ID.String())
	}
	w.Settle()
	ada.Act("200", ids[0], "accept")
	insurer.Act("200", ids[1], "cancel")

	bodies := []any{
		nil, Object{"version": 1}, Object{"revision": 1, "address": "Via Po"}, Object{"lat": 1, "lng": 1}, Object{"eta_minutes": 9},
		Object{"professional_id": ada.ID, "version": 2}, Object{"contact": Object{"phone": GuestPhone}}, Object{"seconds": 9}, Object{"url": "http://127.0.0.1:9/"},
	}
	ids = append(ids, w.SOS(ids[0]).Customer.ID.String(), insurer.ID, Deliveries(w, "")[0].ID.String())
	for _, f := range functions.Catalog {
		for route := range f.RouteKeys() {
			if !strings.Contains(route, "{id}") && !strings.Contains(route, "{sos_id}") {
				continue
			}
			for _, body := range bodies {
				answer := func(id string) api.Problem {
					problem := Decode[api.Problem](w, rival.Do(strings.NewReplacer("{id}", id, "{sos_id}", id).Replace(route), body))
					slices.SortFunc(problem.Errors, func(a, b api.FieldError) int { return strings.Compare(a.Field, b.Field) })
					return problem
				}
				forNone := answer(uuid.NewString())
				for _, id := range ids {
					Equal(w, route, answer(id), forNone)
				}
				if strings.HasPrefix(route, "GET") {
					break
				}
			}
		}
	}

	cursor := *Get[api.Page[sos.SOS]](insurer, "/v1/sos?limit=1").Next
	for _, query := range []string{"", "open=true", "open=false", "cursor=" + cursor} {
		Equal(w, "listed with "+query, len(List[sos.SOS](rival, "/v1/sos?"+query)), 0)
	}
	export := Get[profile.Export](rival, "/v1/me/export")
	Equal(w, "exported", len(export.SOS)+len(export.Events), 0)
	// The other's key, caller, reference and hourly count make no difference.
	rival.Want("201", RaiseCall, SecretCall(), KeyHeader, "first")
	rival.Want("201", RaiseCall, PhoneCall(), KeyHeader, "second")
}

func TestHavingRaisedAnSOSGivesRightsOnlyToAnEnabledPartner(t *testing.T) {
	w := JumpingClock(t)
	ada := w.Plumber("ada", 100)
	for _, role := range []string{"partner", "dispatcher"} {
		raiser := w.WithRole(role, role)
		id := raiser.RaiseAs(PhoneCall())
		ada.Act("200", id, "accept")
		Unchanged(w, ActionsOn(w, w.WithRole("partner", "rival"), id, ada))
		for refusal, change := range map[string]Object{"403 disabled": {"role": role, "enabled": false}, "404 not_found": {"role": "customer", "enabled": true}} {
			w.Admin.Want("200", "PATCH "+raiser.Path(), change)
			raiser.Want(refusal, "GET /v1/sos/"+id, nil)
			Unchanged(w, ActionsOn(w, raiser, id, ada))
		}
		ada.Act("200", id, "complete")
	}
}

func TestAProfessionalWhoBecomesAPartnerNoLongerSeesTheirJobs(t *testing.T) {
	w := JumpingClock(t)
	ada := w.Plumber("ada", 100)
	id := w.Customer("carla").Raise()
	ada.Act("200", id, "accept")
	ada.Act("200", id, "complete")
	w.Admin.Want("200", "PATCH "+ada.Path(), Object{"role": "partner"})
	ada.Want("404 not_found", "GET /v1/sos/"+id, nil)
	Equal(w, "listed", len(List[sos.SOS](ada, "/v1/sos")), 0)
}

func TestAPartnerReleasesOnlySoManyHolders(t *testing.T) {
	w := JumpingClock(t)
	w.Policy(Object{"releases_per_sos": 1})
	ada, bob, insurer := w.Plumber("ada", 100), w.Plumber("bob", 200), w.WithRole("partner", "insurer")
	id := insurer.RaiseAs(PhoneCall())
	ada.Act("200", id, "accept")
	insurer.Want("200", Action(id, "release"), Object{"professional_id": ada.ID})
	bob.Act("200", id, "accept")
	insurer.Want("409 too_many_releases", Action(id, "release"), Object{"professional_id": bob.ID})
}

func TestWhoSeesDetailsReferenceAndNote(t *testing.T) {
	w := JumpingClock(t)
	ada, carla := w.Plumber("ada", 100), w.Customer("carla")
	insurer, dora := w.WithRole("partner", "insurer"), w.WithRole("dispatcher", "dora")
	shown := func(s sos.SOS) string {
		var fields []string
		for _, field := range []struct {
			name  string
			shown bool
		}{{"details", s.Details != nil}, {"reference", s.Reference != ""}, {"note", s.Note != ""}} {
			if field.shown {
				fields = append(fields, field.name)
			}
		}
		return strings.Join(fields, " ")
	}
	sees := func(p Person, id, want string) {
		t.Helper()
		Equal(w, p.Name+" reads", shown(Get[sos.SOS](p, "/v1/sos/"+id)), want)
		if p != dora {
			Equal(w, p.Name+" lists", shown(List[sos.SOS](p, "/v1/sos")[0]), want)
		}
	}

	id := insurer.RaiseAs(SecretCall())
	Equal(w, "the accept", shown(Decode[sos.SOS](w, ada.Act("200", id, "accept"))), "details")
	Equal(w, "the sync", shown(Decode[shift.Sync](w, ada.Want("200", "POST /v1/me/sync", nil)).Job.SOS), "details")
	ada.Want("200", Action(id, "complete"), Object{"note": "Done"})
	sees(ada, id, "note")
	sees(insurer, id, "details reference note")
	sees(dora, id, "details reference note")

	own := With(SecretCall(), "contact", nil)
	id = Decode[sos.SOS](w, carla.Want("201", RaiseCall, own, KeyHeader, "k")).ID.String()
	w.Settle()
	ada.Act("200", id, "accept")
	dora.Want("200", Action(id, "cancel"), Object{"note": "A hoax"})
	sees(carla, id, "details reference")
	sees(ada, id, "")
	Equal(w, "a repeated raise", shown(Decode[sos.SOS](w, carla.Want("200", RaiseCall, own, KeyHeader, "k"))), "details reference")
	Equal(w, "her own export", shown(Get[profile.Export](carla, "/v1/me/export").SOS[0]), "details reference")
	Equal(w, "an admin's export of her", shown(Get[profile.Export](w.Admin, carla.Path()+"/export").SOS[0]), "details reference note")
}
