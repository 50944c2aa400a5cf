package simulate

import (
	"context"
	"math"
	"math/rand/v2"
	"time"

	"github.com/dibs-dispatch/dibs/functions/shift"
	"github.com/dibs-dispatch/dibs/local/client"
	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/query"
)

const (
	driveBeats, workBeats, retryBeats = 20, 10, 5
	declineChance                     = 0.25
)

// professional is a person and their app, which learns all that it knows from sync.
type professional struct {
	client.Person
	crowd  *Crowd
	habit  habit
	dice   *rand.Rand
	at     api.Point
	pushed chan struct{}
	// screen is the answer to the last sync.
	screen shift.Sync
}

func (p *professional) work(ctx context.Context) {
	for p.sync(ctx); ctx.Err() == nil; {
		switch {
		case p.habit == asleep:
			p.sleep(ctx)
		case p.screen.Job != nil:
			p.doJob(ctx, *p.screen.Job)
		case p.screen.OnDuty && len(p.screen.Offers) > 0:
			p.answer(ctx)
		default:
			if p.awaitSync(ctx, time.Hour) {
				p.moveTowards(p.crowd.somewhere(p.dice), 0.05)
				p.sync(ctx)
			}
		}
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 30*time.Second)
	defer cancel()
	// The runner may have stopped first, and then there is nothing to tidy.
	_ = p.Call(ctx, "PUT /v1/me/duty", client.Object{"on_duty": false})
	if last, err := client.Get[shift.Sync](ctx, p.Client, "POST /v1/me/sync", nil); err == nil && last.Job != nil {
		p.act(ctx, last.Job.ID.String(), "withdraw", nil)
	}
}

func (p *professional) beats(n int) time.Duration { return time.Duration(n) * p.crowd.Beat }

func (p *professional) sync(ctx context.Context) {
	var err error
	if p.screen, err = client.Get[shift.Sync](ctx, p.Client, "POST /v1/me/sync", client.SyncFrom(p.at)); err != nil {
		report(ctx, p.Name, "", err)
		p.screen = shift.Sync{NextSeconds: retryBeats}
	}
}

// awaitSync waits for a push or for next_seconds, but no longer than limit. It reports whether the simulation goes on.
func (p *professional) awaitSync(ctx context.Context, limit time.Duration) bool {
	select {
	case <-p.pushed:
	case <-time.After(min(limit, p.beats(int(p.screen.NextSeconds)))):
	case <-ctx.Done():
	}
	return ctx.Err() == nil
}

// spend lets some beats pass while the app keeps syncing, and takes them to goal by the end. It reports
// false as soon as their job changes, as it does when the customer cancels or the desk assigns one.
func (p *professional) spend(ctx context.Context, beats int, goal api.Point) bool {
	job := p.jobID()
	for left := p.beats(beats); left > 0; {
		began := time.Now()
		if !p.awaitSync(ctx, left) {
			return false
		}
		waited := time.Since(began)
		p.moveTowards(goal, min(1, float64(waited)/float64(left)))
		left -= waited
		if p.sync(ctx); p.jobID() != job {
			return false
		}
	}
	return true
}

func (p *professional) jobID() string {
	if p.screen.Job == nil {
		return ""
	}
	return p.screen.Job.ID.String()
}

// answer takes a moment, and then accepts or declines whichever offer is first by then.
func (p *professional) answer(ctx context.Context) {
	if !p.spend(ctx, 2+p.dice.IntN(5), p.at) || len(p.screen.Offers) == 0 {
		return
	}
	switch id := p.screen.Offers[0].SOSID.String(); {
	case p.dice.Float64() < declineChance:
		p.act(ctx, id, "decline", nil)
	case p.habit == late:
		p.act(ctx, id, "accept", client.Object{"eta_minutes": 1})
	default:
		p.act(ctx, id, "accept", nil)
	}
	p.sync(ctx)
}

// doJob does the job's next stage.
func (p *professional) doJob(ctx context.Context, job shift.Job) {
	beats, goal, action := workBeats, p.at, "complete"
	if job.Status == query.StatusASSIGNED {
		beats, goal, action = driveBeats, api.Point{Lat: *job.Lat, Lng: *job.Lng}, "arrive"
		if !p.dawdle(ctx, job, goal) {
			return
		}
	}
	if p.spend(ctx, beats, goal) {
		p.act(ctx, job.ID.String(), action, nil)
		p.sync(ctx)
	}
}

func (p *professional) moveTowards(goal api.Point, share float64) {
	p.at.Lat += share * (goal.Lat - p.at.Lat)
	p.at.Lng = math.Remainder(p.at.Lng+share*math.Remainder(goal.Lng-p.at.Lng, 360), 360)
}

func (p *professional) act(ctx context.Context, id, action string, body any) {
	answer, err := p.Do(ctx, "POST /v1/sos/"+id+"/"+action, body)
	report(ctx, p.Name, action+" "+id[:8]+": "+answer.Outcome(), err)
}
