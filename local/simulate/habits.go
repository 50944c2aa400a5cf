package simulate

import (
	"context"
	"time"

	"github.com/dibs-dispatch/dibs/functions/shift"
	"github.com/dibs-dispatch/dibs/local/client"
	"github.com/dibs-dispatch/dibs/shared/api"
)

// habit is how a professional lets the desk down.
type habit int

const (
	reliable habit = iota
	late
	stalling
	asleep
)

// A sleeper is on call for this long, and renews that in good time.
const night = 8 * time.Hour

// habitOf gives the habits to the first of the crowd, who are spread over the trades.
func (c *Crowd) habitOf(i int) habit {
	switch {
	case i < c.Late:
		return late
	case i < c.Late+c.Stalling:
		return stalling
	case i < c.Late+c.Stalling+c.Asleep:
		return asleep
	}
	return reliable
}

// sleep stays on call, and hears no push, call or text, until the simulation ends.
func (p *professional) sleep(ctx context.Context) {
	for ctx.Err() == nil {
		err := p.Call(ctx, "PUT /v1/me/duty", client.Object{"on_duty": true, "stay_until": time.Now().Add(night)})
		report(ctx, p.Name, "is on call, and asleep", err)
		client.Sleep(ctx, night/2)
	}
}

// dawdle stops someone who is late or stalls a quarter of the way to a job. The late go on once they are overdue, since
// the policy's times do not follow the beat. The others never do. It reports whether they still have the job.
func (p *professional) dawdle(ctx context.Context, job shift.Job, place api.Point) bool {
	if p.habit == reliable {
		return true
	}
	p.moveTowards(place, 0.25)
	report(ctx, p.Name, "is held up on the way to "+job.ID.String()[:8], nil)
	for p.spend(ctx, retryBeats, p.at) {
		if p.habit == late && p.screen.Job.Overdue {
			return true
		}
	}
	return false
}
