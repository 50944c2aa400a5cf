package jobs

import (
	"strings"
	"testing"

	"github.com/dibs-dispatch/dibs/local"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

// A crossing is two things that happen to one SOS at once. The first has done its work, and not yet
// committed, when the second starts. Ada and Bob have been offered the SOS; Cleo is in the next ring.
type crossing struct{ first, second, outcomes, state, events string }

type crossroads struct {
	*World
	people map[string]Person
}

func newCrossroads(t *testing.T) crossroads {
	w := JumpingClock(t)
	return crossroads{w, map[string]Person{
		"ada": w.Plumber("ada", 100), "bob": w.Plumber("bob", 200), "cleo": w.Plumber("cleo", 2000), "carla": w.Customer("carla"),
	}}
}

func (c crossroads) step(id, name string) Step {
	switch who, action, _ := strings.Cut(name, " "); {
	case name == "timer":
		return TimerStep(c.World, id)
	case name == "sweep":
		return SweepStep(c.World)
	case action == "release":
		return c.people[who].Step(Action(id, action), Object{"professional_id": c.people["ada"].ID})
	default:
		return c.people[who].Step(Action(id, action), nil)
	}
}

// run gives each crossing a new SOS, which cross prepares and races.
func (c crossroads) run(crossings []crossing, cross func(id string, first, second Step) []string) {
	for _, x := range crossings {
		c.SetFaults(local.Faults{Timers: local.Drop})
		id := c.people["carla"].Raise()
		c.SetFaults(AllLost)
		outcomes := cross(id, c.step(id, x.first), c.step(id, x.second))

		name := x.first + " × " + x.second
		Equal(c.World, name+": outcomes", strings.Join(outcomes, ", "), x.outcomes)
		Equal(c.World, name+": state", StateOf(c.World, id), x.state)
		Equal(c.World, name+": events", strings.Join(Timeline(c.World, id)[2:], " "), x.events)
		Equal(c.World, name+": Cleo is asked", strings.Contains(Asked(c.World, id), "cleo"), strings.Contains(x.events, "wave"))
		c.CheckInvariants()
		c.Admin.Do(Action(id, "cancel"), nil)
	}
}

func TestRaceCrossingsWhileAWaveIsDue(t *testing.T) {
	c := newCrossroads(t)
	c.run([]crossing{
		{"ada accept", "bob decline", "200, 200", "ASSIGNED ada", "assigned declined"},
		{"bob decline", "ada accept", "200, 200", "ASSIGNED ada", "declined assigned"},
		{"ada accept", "ada decline", "200, 409 wrong_status", "ASSIGNED ada", "assigned"},
		{"ada decline", "ada accept", "200, 409 declined", "PENDING", "declined"},
		{"ada accept", "carla cancel", "200, 200", "CANCELLED ada", "assigned cancelled"},
		{"carla cancel", "ada accept", "200, 409 cancelled", "CANCELLED", "cancelled"},
		{"ada accept", "timer", "200, done", "ASSIGNED ada", "assigned"},
		{"timer", "ada accept", "done, 200", "ASSIGNED ada", "wave assigned"},
		{"ada accept", "ada withdraw", "200, 200", "PENDING", "assigned withdrawn"},
		// This does not wait for the accept, and so comes before it.
		{"ada accept", "carla release", "200, 200", "ASSIGNED ada", "assigned"},
		{"ada decline", "ada decline", "200, 200", "PENDING", "declined"},
		{"ada decline", "carla cancel", "200, 200", "CANCELLED", "declined cancelled"},
		{"carla cancel", "ada decline", "200, 409 cancelled", "CANCELLED", "cancelled"},
		{"ada decline", "timer", "200, done", "PENDING", "declined wave"},
		{"timer", "ada decline", "done, 200", "PENDING", "wave declined"},
		{"carla cancel", "timer", "200, done", "CANCELLED", "cancelled"},
		{"timer", "carla cancel", "done, 200", "CANCELLED", "wave cancelled"},
		{"carla cancel", "carla cancel", "200, 200", "CANCELLED", "cancelled"},
		{"timer", "timer", "done, done", "PENDING", "wave"},
		{"timer", "sweep", "done, done", "PENDING", "wave"},
	}, func(id string, first, second Step) []string {
		c.Exec("UPDATE sos SET due_at = now() WHERE id = $1", id)
		return c.Cross(first, second)
	})
}

func TestRaceCrossingsOnAJob(t *testing.T) {
	c := newCrossroads(t)
	c.run([]crossing{
		{"ada withdraw", "bob accept", "200, 409 taken", "PENDING", "assigned withdrawn"},
		{"carla release", "bob accept", "200, 409 taken", "PENDING", "assigned released"},
		{"ada withdraw", "ada accept", "200, 200", "PENDING", "assigned withdrawn"},
		{"ada withdraw", "ada withdraw", "200, 200", "PENDING", "assigned withdrawn"},
		{"ada withdraw", "carla release", "200, 200", "PENDING", "assigned withdrawn"},
		{"carla release", "ada withdraw", "200, 200", "PENDING", "assigned released"},
		{"ada withdraw", "bob decline", "200, 200", "PENDING", "assigned withdrawn declined"},
		{"bob decline", "ada withdraw", "200, 200", "PENDING", "assigned declined withdrawn"},
		{"carla release", "bob decline", "200, 200", "PENDING", "assigned released declined"},
		{"ada withdraw", "carla cancel", "200, 200", "CANCELLED", "assigned withdrawn cancelled"},
		{"carla cancel", "ada withdraw", "200, 409 cancelled", "CANCELLED ada", "assigned cancelled"},
		{"carla release", "carla cancel", "200, 200", "CANCELLED", "assigned released cancelled"},
		{"carla cancel", "carla release", "200, 409 cancelled", "CANCELLED ada", "assigned cancelled"},
		// A timer that finds nothing due does not wait, and so comes first.
		{"ada withdraw", "timer", "200, done", "PENDING", "assigned withdrawn"},
		{"carla release", "timer", "200, done", "PENDING", "assigned released"},
		{"carla release", "ada arrive", "200, 409 released", "PENDING", "assigned released"},
		{"carla release", "ada complete", "200, 409 released", "PENDING", "assigned released"},
		{"ada arrive", "carla release", "200, 200", "PENDING", "assigned arrived released"},
		{"ada arrive", "ada arrive", "200, 200", "ARRIVED ada", "assigned arrived"},
		{"ada withdraw", "carla complete", "200, 409 wrong_status", "PENDING", "assigned withdrawn"},
		{"carla complete", "ada withdraw", "200, 409 wrong_status", "COMPLETED ada", "assigned completed"},
		{"ada complete", "carla cancel", "200, 409 wrong_status", "COMPLETED ada", "assigned completed"},
		{"carla cancel", "ada complete", "200, 409 cancelled", "CANCELLED ada", "assigned cancelled"},
	}, func(id string, first, second Step) []string {
		c.people["ada"].Act("200", id, "accept")
		return c.Cross(first, second)
	})
}

func TestRaceCrossingsBehindAnExpiry(t *testing.T) {
	c := newCrossroads(t)
	c.run([]crossing{
		{"timer", "ada accept", "done, 409 expired", "EXPIRED nobody_accepted", "expired"},
		{"sweep", "ada decline", "done, 409 expired", "EXPIRED nobody_accepted", "expired"},
		{"timer", "carla cancel", "done, 409 expired", "EXPIRED nobody_accepted", "expired"},
		{"timer", "sweep", "done, done", "EXPIRED nobody_accepted", "expired"},
		{"sweep", "timer", "done, done", "EXPIRED nobody_accepted", "expired"},
	}, func(id string, first, second Step) []string {
		c.Exec("UPDATE sos SET due_at = now(), expires_at = now() WHERE id = $1", id)
		return c.Cross(first, second)
	})
	c.run([]crossing{
		{"timer", "ada withdraw", "done, 409 expired", "EXPIRED ada abandoned", "assigned expired"},
		{"timer", "carla release", "done, 409 expired", "EXPIRED ada abandoned", "assigned expired"},
		{"ada withdraw", "timer", "200, done", "EXPIRED abandoned", "assigned withdrawn expired"},
		{"carla release", "timer", "200, done", "EXPIRED abandoned", "assigned released expired"},
		{"ada complete", "sweep", "200, done", "COMPLETED ada", "assigned completed"},
	}, func(id string, first, second Step) []string {
		c.people["ada"].Act("200", id, "accept")
		c.Exec("UPDATE sos SET due_at = now(), abandon_at = now() WHERE id = $1", id)
		return c.Cross(first, second)
	})
}

// The first begins in time, and the deadline passes before it commits.
func TestRaceCrossingsAtTheDeadline(t *testing.T) {
	c := newCrossroads(t)
	c.run([]crossing{
		{"ada accept", "sweep", "200, done", "ASSIGNED ada", "assigned"},
		{"ada accept", "timer", "200, done", "ASSIGNED ada", "assigned"},
		{"ada accept", "bob accept", "200, 409 taken", "ASSIGNED ada", "assigned"},
		{"carla cancel", "timer", "200, done", "CANCELLED", "cancelled"},
		{"ada decline", "timer", "200, done", "EXPIRED nobody_accepted", "declined expired"},
	}, func(id string, first, second Step) []string {
		clock, err := c.DB.Begin(t.Context())
		c.Must(err)
		defer func() { _ = clock.Rollback(t.Context()) }()
		_, err = clock.Exec(t.Context(), "SELECT set_config('session_replication_role', 'replica', true) FROM sos WHERE id = $1 FOR UPDATE", id)
		c.Must(err)
		return c.Cross(first, func() string {
			_, err := clock.Exec(t.Context(), "UPDATE sos SET expires_at = clock_timestamp(), due_at = clock_timestamp() WHERE id = $1", id)
			if err != nil || clock.Commit(t.Context()) != nil {
				return "could not move the deadline"
			}
			c.Eventually("the first to reach its commit", func() bool {
				return Value[bool](c.World, "SELECT EXISTS (SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'advisory')")
			})
			return second()
		})
	})
}

func TestRaceTheLastTwoDeclineAtOnceAndTheNextWaveStarts(t *testing.T) {
	c := newCrossroads(t)
	id := c.people["carla"].Raise()
	Equal(c.World, "outcomes", c.Cross(c.step(id, "ada decline"), c.step(id, "bob decline")), []string{"200", "200"})
	Equal(c.World, "asked", Asked(c.World, id), "ada bob cleo")
}

func TestRaceCancelAndAcceptCrossAndTheProfessionalIsFreeAndTold(t *testing.T) {
	c := newCrossroads(t)
	ada := c.people["ada"]
	id := c.people["carla"].Raise()
	c.Cross(c.step(id, "ada accept"), c.step(id, "carla cancel"))
	Equal(c.World, "state", StateOf(c.World, id), "CANCELLED ada")
	Equal(c.World, "job", ada.Me().JobID, nil)
	Equal(c.World, "pushes", ada.Pushes(), []string{"offer", "cancelled"})
}
