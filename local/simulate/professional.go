package simulate

import (
	"context"
	"math"
	"math/rand/v2"
	"sync/atomic"
	"time"

	"github.com/dibs-dispatch/dibs/functions/sosjob"
	"github.com/dibs-dispatch/dibs/local/client"
	"github.com/dibs-dispatch/dibs/shared/account"
	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/query"
	"github.com/dibs-dispatch/dibs/shared/sos"
)

const (
	driveBeats, workBeats, idleBeats = 20, 10, 30
	declineChance                    = 0.25
)

type professional struct {
	client.Person
	crowd *Crowd
	dice  *rand.Rand
	at    api.Point
	rung  atomic.Bool
}

// work acts on a push, and now and then without one, as an app must.
func (p *professional) work(ctx context.Context) {
	for beat := p.dice.IntN(idleBeats); p.wait(ctx, 1); beat++ {
		if p.rung.Swap(false) || beat%idleBeats == 0 {
			if err := p.lookForWork(ctx); err != nil {
				p.crowd.report(ctx, p.Name, "", err)
			}
		}
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 5*time.Second)
	defer cancel()
	// The runner may have stopped first, and then there is nothing to tidy.
	if me, err := client.Get[account.Account](ctx, p.Client, "GET /v1/me", nil); err == nil && me.JobID != nil {
		p.act(ctx, me.JobID.String(), "withdraw")
	}
	_ = p.Call(ctx, "PUT /v1/me/duty", client.Object{"on_duty": false})
}

func (p *professional) wait(ctx context.Context, beats int) bool {
	return sleep(ctx, time.Duration(beats)*p.crowd.Beat)
}

func (p *professional) lookForWork(ctx context.Context) error {
	me, err := client.Get[account.Account](ctx, p.Client, "GET /v1/me", nil)
	if err != nil || !me.OnDuty {
		return err
	}
	if me.JobID != nil {
		return p.doJob(ctx, me.JobID.String())
	}
	offers, err := client.Get[api.Page[sosjob.Offer]](ctx, p.Client, "GET /v1/offers", nil)
	if err != nil {
		return err
	}
	for _, offer := range offers.Items {
		p.wait(ctx, 2+p.dice.IntN(5))
		if id := offer.SOSID.String(); p.dice.Float64() < declineChance {
			p.act(ctx, id, "decline")
		} else if p.act(ctx, id, "accept") {
			return p.doJob(ctx, id)
		}
	}
	return p.moveTowards(ctx, p.crowd.somewhere(p.dice), 0.05)
}

// doJob reads the SOS at each step, to notice a cancellation or a release.
func (p *professional) doJob(ctx context.Context, id string) error {
	for left := driveBeats; ; left -= 2 {
		job, err := client.Get[sos.SOS](ctx, p.Client, "GET /v1/sos/"+id, nil)
		if err != nil || !sos.IsHeld(job.Status) {
			return err
		}
		if left == 0 || job.Status == query.StatusARRIVED {
			break
		}
		p.wait(ctx, 2)
		if err := p.moveTowards(ctx, api.Point{Lat: *job.Lat, Lng: *job.Lng}, 2/float64(left)); err != nil {
			return err
		}
	}
	if p.act(ctx, id, "arrive") && p.wait(ctx, workBeats) {
		p.act(ctx, id, "complete")
	}
	return nil
}

func (p *professional) moveTowards(ctx context.Context, goal api.Point, share float64) error {
	p.at.Lat += share * (goal.Lat - p.at.Lat)
	p.at.Lng = math.Remainder(p.at.Lng+share*math.Remainder(goal.Lng-p.at.Lng, 360), 360)
	return p.Call(ctx, "PUT /v1/me/position", p.at)
}

// act reports whether the action succeeded.
func (p *professional) act(ctx context.Context, id, action string) bool {
	answer, err := p.Do(ctx, "POST /v1/sos/"+id+"/"+action, nil)
	p.crowd.report(ctx, p.Name, action+" "+id[:8]+": "+answer.Outcome(), err)
	return answer.Outcome() == "200"
}
