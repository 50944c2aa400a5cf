package compat

import (
	"testing"
	"time"

	"github.com/dibs-dispatch/dibs/shared/sos"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

// The release before makes every change here, and sends every webhook.
func TestAPartnersPastOutlivesTheUpgradeAndTheReleaseBeforeHeedsAPause(t *testing.T) {
	t.Parallel()
	s := newService(t, releasedCode, releasedSchema)
	raise := func(p Person, description string) { p.RaiseAs(With(PhoneCall(), "description", description)) }
	setRole := func(p Person, role string) { s.Admin.Want("200", "PATCH "+p.Path(), Object{"role": role}) }
	kept, erased, changing, byHand := s.WithRole("partner", "kept"), s.WithRole("partner", "erased"), s.WithRole("dispatcher", "changing"), s.WithRole("partner", "by-hand")
	for _, p := range []Person{kept, erased, byHand} {
		raise(p, "before")
	}
	raise(changing, "at the desk")
	setRole(changing, "partner")
	raise(changing, "before")
	setRole(changing, "dispatcher")
	raise(changing, "at the desk again")
	erased.Want("204", "DELETE /v1/me", nil)
	s.Exec("UPDATE accounts SET role = 'customer' WHERE id = $1", byHand.ID)
	s.Admin.Want("200", "PATCH "+byHand.Path(), Object{"name": "No longer a partner"})

	s.startTodayBeside().Close()
	hook := kept.Webhook()
	id := kept.RaiseAs(With(PhoneCall(), "description", "during"))
	s.Admin.Want("200", "PATCH "+kept.Path(), Ban)
	s.Admin.Act("200", id, "cancel")
	s.sweepAfter(time.Minute)
	Equal(s.World, "posts while it is disabled", hook.Types(), []string{"sos.created"})
	s.Admin.Want("200", "PATCH "+kept.Path(), Object{"enabled": true})
	s.sweepAfter(time.Minute)
	Equal(s.World, "and once it is enabled", hook.Types(), []string{"sos.created", "sos.cancelled"})

	s.deploy("upgrade", todaysCode)
	for p, want := range map[Person][]string{kept: {"before", "during"}, erased: {"before"}, changing: {"before"}, byHand: {"before"}} {
		Equal(s.World, "raised as a partner by "+p.Name,
			PagedThrough(s.Admin, "/v1/admin/sos?partner_id="+p.ID, func(one sos.SOS) string { return one.Description }), want)
	}
}
