package compat

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/dibs-dispatch/dibs/functions/desk"
	"github.com/dibs-dispatch/dibs/local"
	"github.com/dibs-dispatch/dibs/local/expo"
	"github.com/dibs-dispatch/dibs/shared/sos"
	"github.com/dibs-dispatch/dibs/test/compat/released"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

const (
	// The real clock, however slow the machine, brings no wave or deadline due.
	wave, search = 10 * time.Minute, 100 * time.Minute
	// A sweep takes up what has been undone for this long.
	grace = 15 * time.Second
)

// service is a world that outlives its deploys. The stories see it only as users do: through the API,
// their phones and a rule on the bus.
type service struct {
	*World
	earlierPushes []expo.Message
	earlierTexts  []local.Text
	scenes        int
}

// todaysCode is an Option that undoes releasedCode.
func todaysCode(w *World) { w.Config.Functions, w.Config.Catalog = Functions, nil }

// releasedCode is an Option that runs the release before by its own catalog. As after a rollback on AWS,
// the functions, routes, rules and queues that were added since are not there.
func releasedCode(w *World) {
	release, err := released.Before()
	w.Must(err)
	w.Config.Functions, w.Config.Catalog = release.Functions, release.Catalog
}

// releasedSchema is an Option that leaves the schema to the migrator of releasedCode, and the first admin
// to newService: the runner would make one with today's SQL, which that schema may not run.
func releasedSchema(w *World) { w.Template, w.Config.Admin = "template0", "" }

func newService(t *testing.T, options ...Option) *service {
	s := &service{World: New(t, append(options, UserRule)...)}
	_, err := s.Pool("adminroles").Invoke(t.Context(), []byte(`{"grant_admin": "admin"}`))
	s.Must(err)
	s.fault(local.Faults{})
	s.Policy(Object{"wave_seconds": wave.Seconds(), "search_seconds": search.Seconds(), "fresh_seconds": 1e6})
	return s
}

// fault sets faults, and always drops timers, so that only a sweep takes the next step.
func (s *service) fault(faults local.Faults) {
	faults.Timers = local.Drop
	s.SetFaults(faults)
}

// deploy runs another version's migrator, and then its functions.
func (s *service) deploy(what string, version Option) {
	s.T.Log(what)
	stopped := s.Runner
	version(s.World)
	s.Restart()
	s.CheckInvariants()
	s.earlierPushes = append(s.earlierPushes, stopped.Expo.Accepted()...)
	s.earlierTexts = append(s.earlierTexts, stopped.Texts()...)
	s.fault(local.Faults{})
}

func (s *service) sweepAfter(d time.Duration) {
	s.Advance(d)
	s.Tick()
}

// scene is one SOS and its people, too far from every other scene to be offered its SOS.
type scene struct {
	name, id         string
	customer, worker Person
	body             Object
}

func (s *service) newScene(name string) *scene {
	s.scenes++
	name = fmt.Sprint(name, "-", s.scenes)
	at := Centre.Offset(float64(s.scenes)*50e3, 0)
	return &scene{
		name: name, customer: s.Customer("customer-" + name), worker: s.Professional("plumber-"+name, at, "plumbing"),
		body: Object{"trade": "plumbing", "lat": at.Lat, "lng": at.Lng, "address": "Street of " + name, "description": "Leak at " + name},
	}
}

func (c *scene) raise() *scene {
	c.id = c.customer.RaiseAs(c.body)
	return c
}

// work has the scene's professional take these actions.
func (c *scene) work(actions ...string) *scene {
	for _, action := range actions {
		c.worker.Act("200", c.id, action)
	}
	return c
}

// checkPushes compares all the pushes that a person has had about a scene's SOS, from any version.
func (s *service) checkPushes(c *scene, p Person, want ...string) {
	s.T.Helper()
	s.Settle()
	var got []string
	for _, push := range slices.Concat(s.earlierPushes, s.Expo.Accepted()) {
		if push.To == p.PushToken() && push.Data["sos_id"] == c.id {
			got = append(got, typeOf(push))
		}
	}
	Equal(s.World, "the pushes of "+p.Name, got, want)
}

func (s *service) checkStatus(c *scene, want string) {
	s.T.Helper()
	Equal(s.World, "the status of "+c.name, string(s.SOS(c.id).Status), want)
}

// checkNothingRepeats sweeps twice more, and fails if an event or a push about an SOS goes out.
func (s *service) checkNothingRepeats() {
	s.T.Helper()
	events, pushes := len(s.RuleEvents()), len(s.Expo.Accepted())
	for range 2 {
		s.sweepAfter(wave)
	}
	for _, event := range s.RuleEvents()[events:] {
		s.T.Errorf("a late event: %s of %s", event.DetailType, event.Detail.SOSID)
	}
	for _, push := range s.Expo.Accepted()[pushes:] {
		if push.Data["sos_id"] != nil {
			s.T.Errorf("a late push: %v", push.Data)
		}
	}
}

func (s *service) checkEveryEventReachedTheBus() {
	s.T.Helper()
	got := s.RuleEvents()
	all := List[sos.SOS](s.Admin, "/v1/admin/sos?limit=200")
	Equal(s.World, "SOS listed", len(all), s.scenes)
	for _, one := range all {
		for _, entry := range List[desk.TimelineEntry](s.Admin, "/v1/admin/sos/"+one.ID.String()+"/timeline?limit=200") {
			if !slices.ContainsFunc(got, func(event BusEvent) bool { return event.Detail.ID == entry.ID }) {
				s.T.Errorf("the event %s of %q never reached the bus", entry.Type, one.Address)
			}
		}
	}
}
