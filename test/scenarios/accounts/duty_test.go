package accounts

import (
	"testing"
	"time"

	. "github.com/dibs-dispatch/dibs/test/harness"
)

var offDuty = Object{"on_duty": false}

func TestTheDeskEndsSomeonesDuty(t *testing.T) {
	w := JumpingClock(t)
	dora, ada, bob := w.WithRole("dispatcher", "dora"), w.Plumber("ada", 100), w.Plumber("bob", 200)
	ada.Want("204", "PUT /v1/me/duty", Object{"on_duty": true, "stay_until": time.Now().Add(time.Hour)})
	version, audited := ada.Me().Version, AuditActions(w, ada)
	for range 2 {
		dora.Want("204", "PUT "+ada.Path()+"/duty", offDuty)
	}
	dora.Want("422 invalid", "PUT "+ada.Path()+"/duty", Object{"on_duty": true})
	Equal(w, "her duty, position and version", []any{ada.Me().OnDuty, StoredPosition(ada) == nil, ada.Me().Version}, []any{false, true, version})
	Equal(w, "it is audited once", AuditActions(w, ada), append(audited, "change"))
	entry, _ := LastAudited(ada)
	Equal(w, "the entry", []string{entry.ActorID.String(), string(entry.Before), string(entry.After)}, []string{
		dora.ID,
		`{"role":"professional","trades":["plumbing"],"enabled":true,"on_duty":true}`,
		`{"role":"professional","trades":["plumbing"],"enabled":true,"on_duty":false}`,
	})

	id := w.Customer("carla").Raise()
	Equal(w, "offered", Asked(w, id), "bob")
	bob.Want("200", Action(id, "accept"), nil)
	dora.Want("204", "PUT "+bob.Path()+"/duty", offDuty)
	Equal(w, "a holder keeps the job and the position", []any{bob.Me().OnDuty, bob.Me().JobID.String(), StoredPosition(bob) != nil}, []any{false, id, true})

	guest := Value[string](w, "INSERT INTO accounts (guest) VALUES (true) RETURNING id::text")
	dora.Want("404 not_found", "PUT /v1/admin/accounts/"+guest+"/duty", offDuty)
	ada.Want("204", "PUT /v1/me/duty", Object{"on_duty": true})
}

func TestRaceADutyIsEndedOnceAndOnlyByTheDesk(t *testing.T) {
	w := JumpingClock(t)
	dora, ada := w.WithRole("dispatcher", "dora"), w.Plumber("ada", 100)
	end := func(p Person) Step { return p.Step("PUT "+ada.Path()+"/duty", offDuty) }
	audited := AuditActions(w, ada)
	Equal(w, "two desks", w.Cross(end(dora), end(w.Admin)), []string{"204", "204"})
	Equal(w, "it is audited once", AuditActions(w, ada), append(audited, "change"))

	ada.Want("204", "PUT /v1/me/duty", Object{"on_duty": true})
	Equal(w, "demoted meanwhile", w.Cross(w.Admin.Step("PATCH "+dora.Path(), Object{"role": "customer"}), end(dora)), []string{"200", "403 forbidden"})
	Equal(w, "still on duty", ada.Me().OnDuty, true)
}
