package settings

import (
	"testing"

	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/shared/api"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

func TestAnOverrideThatCouldNotMeanWhatItSaysIsRefused(t *testing.T) {
	w := JumpingClock(t)
	acme := w.WithRole("partner", "acme")
	refusedField := func(change Object) string {
		t.Helper()
		return Decode[struct{ Errors []api.FieldError }](w, w.Admin.Want("422 invalid", "PATCH /v1/admin/policy", change)).Errors[0].Field
	}
	Equal(w, "the policy's own order", refusedField(Object{"offer_order": "random"}), "offer_order")
	for field, overrides := range map[string][]Object{
		"offer_order": {{"trade": "hvac", "offer_order": "random"}, {"trade": "hvac", "offer_order": ""}},
		"if_priority": {{"if_priority": "urgent", "wave_seconds": 5}, {"if_priority": "", "wave_seconds": 5}},
		"priority":    {{"trade": "hvac", "priority": "urgent"}, {"trade": "hvac", "if_priority": "low", "priority": "high"}, {"priority": "high"}},
		"partner_id":  {{"partner_id": "acme"}, {"partner_id": uuid.NewString()}, {"partner_id": uuid.Nil}, {"partner_id": w.Admin.ID}},
	} {
		for _, override := range overrides {
			Equal(w, "the field", refusedField(Object{"overrides": []Object{{"partner_id": acme.ID}, override}}), "overrides[1]."+field)
		}
	}
}

func TestOverridesReadBackAsSavedAndOutliveTheirPartner(t *testing.T) {
	w := JumpingClock(t)
	acme := w.WithRole("partner", "acme")
	overrides := []Object{
		{"partner_id": acme.ID, "priority": "high"}, {"trade": "hvac", "wave_seconds": 5.0}, {"if_priority": "high", "offer_order": "soonest_first"},
	}
	w.Policy(Object{"overrides": overrides})
	type policy struct {
		Overrides []Object
		Version   int
	}
	saved := Get[policy](w.Admin, "/v1/admin/policy")
	Equal(w, "as read", saved.Overrides, overrides)
	Equal(w, "the partner's priority", w.SOS(acme.RaiseAs(PhoneCall())).Priority, "high")
	Equal(w, "the desk's", w.SOS(w.Admin.RaiseAs(PhoneCall())).Priority, "normal")

	w.Admin.Want("200", "PATCH "+acme.Path(), Object{"role": "customer"})
	w.Policy(Object{"overrides": overrides})
	Equal(w, "saved again, with a partner that is one no longer", Get[policy](w.Admin, "/v1/admin/policy"), saved)
	w.Policy(Object{"overrides": []Object{}})
	Equal(w, "emptied", Get[policy](w.Admin, "/v1/admin/policy").Overrides, []Object{})
	w.Admin.Want("422 invalid", "PATCH /v1/admin/policy", Object{"overrides": overrides})
}
