package compat

import (
	"testing"

	. "github.com/dibs-dispatch/dibs/test/harness"
)

// The release before ignores the fields that it does not know, so it would take one partner's override for everyone's.
func TestTheReleaseBeforeNeitherShowsNorWidensNorLosesAPartnersOverride(t *testing.T) {
	t.Parallel()
	s := newService(t)
	acme, rival := s.WithRole("partner", "acme"), s.WithRole("partner", "rival")
	s.Plumber("ada", 1000)
	plain := Object{"trade": "hvac", "search_seconds": 2000.0}
	partners := Object{"partner_id": acme.ID, "search_seconds": 1000.0, "rings_m": []any{100.0}}
	urgent := Object{"if_priority": "high", "search_seconds": 500.0}
	s.Policy(Object{"overrides": []Object{partners, plain, urgent}})
	overrides := func() []Object { return Get[struct{ Overrides []Object }](s.Admin, "/v1/admin/policy").Overrides }
	searched := func(by Person) []any {
		id := by.RaiseAs(PhoneCall())
		defer s.Admin.Act("200", id, "cancel")
		raised := s.SOS(id)
		return []any{raised.ExpiresAt.Sub(raised.CreatedAt).Seconds(), Asked(s, id)}
	}

	s.deploy("the rollback", releasedCode)
	Equal(s, "what it shows", overrides(), []Object{plain})
	Equal(s, "another partner's search", searched(rival), []any{search.Seconds(), "ada"})
	added := Object{"trade": "painting", "wave_seconds": 9.0}
	s.Policy(Object{"overrides": append(overrides(), added)})
	s.Policy(Object{"offers_per_wave": 4})
	Equal(s, "and once its admin has saved", searched(rival), []any{search.Seconds(), "ada"})

	s.deploy("the upgrade", todaysCode)
	Equal(s, "today's list", overrides(), []Object{partners, plain, urgent, added})
	Equal(s, "the partner's own search", searched(acme), []any{1000.0, ""})
}
