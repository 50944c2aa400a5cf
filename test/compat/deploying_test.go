package compat

import (
	"regexp"
	"slices"
	"testing"
	"time"

	"github.com/dibs-dispatch/dibs/local"
	"github.com/dibs-dispatch/dibs/shared/api"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

// A deploy migrates first. The release's instances then serve on today's schema, with the plans that they
// made before it and with no migrator of their own, until the last function is updated.
func TestTheReleaseBeforeServesOnTodaysSchema(t *testing.T) {
	t.Parallel()
	s := newService(t, releasedCode, releasedSchema)
	s.wholeSOS()
	s.wholeSOS()
	s.Exec("ANALYZE")
	s.wholeSOS()
	const sampled = `SELECT count(*) FROM pg_stats WHERE tablename || '.' || attname IN ('accounts.name', 'sos.address', 'sos.lng', 'positions.lat', 'devices.push_token')`
	Equal(s.World, "personal columns that Postgres has sampled", Value[int](s, sampled), 5)
	today := s.startTodayBeside()
	Equal(s.World, "and after the migrations", Value[int](s, sampled), 0)
	// To delete those samples, a migration sets views, functions and triggers aside for a moment.
	upgraded := routinesOf(s.World)
	lost := slices.DeleteFunc(routinesOf(New(t)), func(definition string) bool { return slices.Contains(upgraded, definition) })
	Equal(s.World, "what a new database has, and this one lacks", lost, []string{})

	s.wholeSOS()
	s.acceptRace()
	s.guestsSOS(today)
	s.lastAdminRace()
}

// routinesOf leaves out brackets, which Postgres regroups when it reads its own text back.
func routinesOf(w *World) []string {
	return Value[[]string](w, `SELECT array_agg(translate(definition, '()', '')) FROM (
		SELECT pg_get_functiondef(oid) FROM pg_proc WHERE proowner = 'dibs_owner'::regrole AND pronamespace = 'public'::regnamespace
		UNION ALL SELECT viewname || definition FROM pg_views WHERE schemaname = 'public'
		UNION ALL SELECT pg_get_triggerdef(oid) || tgenabled::text FROM pg_trigger WHERE NOT tgisinternal) routines (definition)`)
}

// startTodayBeside migrates, and starts today's functions on a runner of their own.
func (s *service) startTodayBeside() *local.Runner {
	config := s.Config
	config.Listener, config.Functions, config.Catalog = nil, Functions, nil
	today, err := local.Start(s.T.Context(), config)
	s.Must(err)
	s.T.Cleanup(today.Close)
	today.SetFaults(local.Faults{Timers: local.Drop})
	return today
}

func (s *service) wholeSOS() {
	c := s.newScene("whole").raise()
	s.acceptOffer(c)
	s.completeJob(c)
	for _, path := range []string{"accounts", "sos", "audit", "policy", "sos/" + c.id + "/timeline", "sos/" + c.id + "/coverage"} {
		s.Admin.Want("200", "GET /v1/admin/"+path, nil)
	}
}

func (s *service) acceptRace() {
	c := s.newScene("race")
	rival := s.Professional("rival", api.Point{Lat: c.body["lat"].(float64), Lng: c.body["lng"].(float64)}, "plumbing")
	accept := Action(c.raise().id, "accept")
	Equal(s.World, "two accepts", s.Cross(c.worker.Step(accept, nil), rival.Step(accept, nil)), []string{"200", "409 taken"})
	s.checkPushes(c, rival, "offer", "offer_closed")
	s.completeJob(c)
}

func (s *service) lastAdminRace() {
	stepDown := func(p Person) Step { return p.Step("PATCH "+p.Path(), Object{"role": "customer"}) }
	other := s.SecondAdmin("other-admin")
	Equal(s.World, "both admins step down", s.Cross(stepDown(other), stepDown(s.Admin)), []string{"200", "409 last_admin"})
}

// guestsSOS makes every call on the release, while both versions sweep. The bus loses some of the events,
// so that today's functions send what those call for.
func (s *service) guestsSOS(today *local.Runner) {
	sweepBoth := func(after time.Duration) {
		s.Advance(after)
		s.Must(today.Sweep(s.T.Context()))
		s.Must(today.Drain(s.T.Context()))
		s.Tick()
	}
	c := s.newGuestScene()
	insurer := c.customer
	c.body["reference"], c.body["details"] = "CLAIM-77", Object{"door_code": "K4471"}
	edit := func(address string) {
		insurer.Want("200", "PATCH /v1/sos/"+c.id, Object{"address": address})
		sweepBoth(grace)
	}
	c.raise().work("accept")
	edit("Via Po 2")
	s.fault(local.Faults{Events: local.Drop})
	edit("Via Po 3")
	c.work("arrive")
	sweepBoth(grace)
	s.fault(local.Faults{})
	c.work("withdraw")
	s.fault(local.Faults{Events: local.Drop})
	insurer.Act("200", c.id, "cancel")
	// By the last of these, each push's receipt has been read.
	for _, after := range []time.Duration{grace, time.Hour} {
		sweepBoth(after)
	}

	pushes := func(r *local.Runner) (types []string) {
		for _, push := range r.Expo.Accepted() {
			if push.Data["sos_id"] == c.id {
				types = append(types, typeOf(push))
			}
		}
		return types
	}
	Equal(s.World, "the release's pushes", pushes(s.Runner), []string{"offer", "updated"})
	Equal(s.World, "today's pushes", pushes(today), []string{"updated"})
	s.checkTexts(c, s.Texts(), "Ada is coming", "your professional is no longer coming")
	s.checkTexts(c, today.Texts(), "your request was cancelled")
	Equal(s.World, "the webhooks", c.hook.Types(), []string{
		"sos.created", "sos.assigned", "sos.updated", "sos.updated", "sos.arrived", "sos.withdrawn", "sos.cancelled",
	})

	// The release's sweep leaves it to the schema's triggers to clear the guest, and what only today's functions write.
	s.Exec(`INSERT INTO notes (sos_id, author_id, by_holder, text, links, shared) VALUES ($1, $2, false, 'Verdi', '{}', true)`, c.id, insurer.ID)
	s.Exec(`INSERT INTO replacements SELECT id, sos_id, '{"address": "Via Po"}' FROM events WHERE sos_id = $1 AND type = 'updated'`, c.id)
	kept := func() []string {
		return slices.Compact(slices.Sorted(slices.Values(regexp.MustCompile(`Verdi|39333123|CLAIM-77|K4471|Via Po`).FindAllString(s.Dump("--data-only"), -1))))
	}
	Equal(s.World, "what is kept of the guest", kept(), []string{"39333123", "CLAIM-77", "K4471", "Verdi", "Via Po"})
	s.sweepAfter(91 * 24 * time.Hour)
	Equal(s.World, "and after retain_days", kept(), nil)
}
