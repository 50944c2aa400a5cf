package main

import (
	"context"
	"math/rand/v2"
	"net/http"
	"sync"
	"time"

	"github.com/dibs-dispatch/dibs/functions/shift"
	"github.com/dibs-dispatch/dibs/local/client"
	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/sos"
)

// responder is a professional in a storm, who takes their first offer, finishes, and goes on.
type responder struct {
	client.Person
	storm  *storm
	dice   *rand.Rand
	at     api.Point
	pushed chan struct{}
	// free holds each time between the end of a job and the next. The last may have no end yet.
	free []span
	// handled is how many rings they have answered or dismissed, if they go by pushes alone.
	handled int

	mu    sync.Mutex
	rings []ring
}

type span struct{ from, to time.Time }

type ring struct {
	at    time.Time
	sosID string
}

func (r *responder) work(over context.Context) {
	for over.Err() == nil {
		if id, again := r.firstOffer(); id == "" {
			r.awaitPush(over, again)
			continue
		}
		if r.storm.variant != noPause && !r.takeAWhile(over) {
			return
		}
		// Pushes keep an app's screen up to date, so they take whatever is first by now.
		if id, _ := r.firstOffer(); id != "" && r.accept(id) {
			r.doJob(over, id)
		}
	}
}

// firstOffer returns the SOS at the top of the screen, if any, and when to look again.
func (r *responder) firstOffer() (sosID string, again time.Duration) {
	if r.storm.variant != pushesOnly {
		return r.readOffers()
	}
	if rings := r.ringsSoFar(); r.handled < len(rings) {
		return rings[r.handled].sosID, 0
	}
	return "", time.Hour
}

// readOffers syncs. It returns the first offer, if any, and when to sync again.
func (r *responder) readOffers() (sosID string, again time.Duration) {
	screen := call[shift.Sync](r.storm, r.Client, "POST /v1/me/sync", client.SyncFrom(r.at))
	again = time.Duration(max(screen.NextSeconds, 1)) * time.Second
	if len(screen.Offers) == 0 {
		return "", again
	}
	return screen.Offers[0].SOSID.String(), again
}

func (r *responder) awaitPush(over context.Context, limit time.Duration) {
	select {
	case <-r.pushed:
	case <-time.After(limit):
	case <-over.Done():
	}
}

// takeAWhile is both the pause before an answer and the length of a job. It reports whether the storm goes on.
func (r *responder) takeAWhile(over context.Context) bool {
	select {
	case <-time.After(3*time.Second + time.Duration(r.dice.Int64N(int64(2*time.Second)))):
	case <-over.Done():
	}
	return over.Err() == nil
}

func (r *responder) accept(id string) (won bool) {
	r.handled++
	asked := time.Now()
	if r.storm.do(r.Client, "POST /v1/sos/"+id+"/accept", nil).Status != http.StatusOK {
		r.storm.lost.Add(1)
		return false
	}
	if len(r.free) > 0 {
		r.free[len(r.free)-1].to = asked
	}
	r.storm.serve(id)
	return true
}

func (r *responder) doJob(over context.Context, id string) {
	job := call[sos.SOS](r.storm, r.Client, "GET /v1/sos/"+id, nil)
	r.at = api.Point{Lat: *job.Lat, Lng: *job.Lng}
	r.readOffers()
	call[struct{}](r.storm, r.Client, "POST /v1/sos/"+id+"/arrive", nil)
	if r.takeAWhile(over) {
		r.handled = len(r.ringsSoFar())
		r.free = append(r.free, span{from: time.Now()})
		call[struct{}](r.storm, r.Client, "POST /v1/sos/"+id+"/complete", nil)
	}
}

func (r *responder) receive(data client.Object, at time.Time) {
	if data["type"] == "offer" {
		r.mu.Lock()
		r.rings = append(r.rings, ring{at, data["sos_id"].(string)})
		r.mu.Unlock()
	}
	select {
	case r.pushed <- struct{}{}:
	default: // One read answers every push that came before it.
	}
}

func (r *responder) ringsSoFar() []ring {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.rings
}
