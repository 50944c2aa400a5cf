package main

import (
	"fmt"
	"net/http"
	"sync"
	"time"

	"github.com/dibs-dispatch/dibs/local/client"
)

// replay is every callout under one rule, in real time, with real processes and pushes on a database of its own.
type replay struct {
	deployment
	runs []*calloutRun
	// phones has the professionals, by push token.
	phones map[string]*phone
	calls  sync.WaitGroup
	// pushesSeen is how many of the stand-in's pushes have been handed to their phones.
	pushesSeen int

	// mu guards the lags, and what changes in the runs and the phones.
	mu sync.Mutex
	// The seconds from a raise to its first ring, from when an answer was due to its result, and for
	// which the oldest due wave had waited at each look.
	firstRingLag, answerLag, waveLag series
}

// calloutRun is what became of a callout.
type calloutRun struct {
	callout
	raisedAt time.Time
	rings    int
	// wait is the seconds from the raise to the winner's arrival, or zero while nobody has won.
	wait float64
}

type phone struct {
	neighbour
	subject string
	run     *calloutRun
	rung    bool
}

func customerOf(c callout) string { return fmt.Sprint("resident", c.plot) }

func newReplay(system deployment, callouts []callout) *replay {
	r := &replay{deployment: system, phones: map[string]*phone{}}
	var residents []resident
	for _, c := range callouts {
		run := &calloutRun{callout: c}
		r.runs, residents = append(r.runs, run), append(residents, newResident(customerOf(c), nil))
		for i, p := range c.people {
			plumber := newResident(fmt.Sprint("plumber", c.plot, "-", i), new(c.plot.point(p.at)))
			residents, r.phones[plumber.Token] = append(residents, plumber), &phone{neighbour: p, subject: plumber.Subject, run: run}
		}
	}
	system.settle(residents)
	return r
}

// play raises an SOS at each interval, and returns once no search is left.
func (r *replay) play(interval time.Duration) {
	raises, phones, waves := time.Tick(interval), time.Tick(50*time.Millisecond), time.Tick(time.Second)
	var raising sync.WaitGroup
	for toRaise := r.runs; ; {
		select {
		case <-raises:
			if len(toRaise) > 0 {
				run := toRaise[0]
				toRaise = toRaise[1:]
				raising.Go(func() { r.raise(run) })
			}
		case <-phones:
			r.carryPushes()
		case <-waves:
			if len(toRaise) == 0 {
				raising.Wait()
			}
			if searching := r.lookAtWaves(); !searching && len(toRaise) == 0 {
				check(r.Drain(ctx))
				r.carryPushes()
				r.calls.Wait()
				return
			}
		}
	}
}

func (r *replay) raise(run *calloutRun) {
	customer, at := signIn(r.Runner, customerOf(run.callout)), run.plot.point(run.at)
	r.mu.Lock()
	run.raisedAt = time.Now()
	r.mu.Unlock()
	check(customer.Call(ctx, "POST /v1/sos", client.Object{"trade": "plumbing", "lat": at.Lat, "lng": at.Lng}))
}

// lookAtWaves notes how far behind they are, and reports whether any SOS is still in search.
func (r *replay) lookAtWaves() (searching bool) {
	var behind float64
	check(r.database.DB.QueryRow(ctx, `
		SELECT count(*) > 0, extract(epoch FROM now() - least(now(), min(due_at))) FROM sos WHERE status = 'PENDING'`).Scan(&searching, &behind))
	r.mu.Lock()
	defer r.mu.Unlock()
	r.waveLag = append(r.waveLag, behind)
	return searching
}

// carryPushes rings the phones. A reminder counts as a ring, and changes nobody's answer.
func (r *replay) carryPushes() {
	pushes, now := r.Expo.Accepted()[r.pushesSeen:], time.Now()
	r.pushesSeen += len(pushes)
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, push := range pushes {
		if push.Data["type"] != "offer" {
			continue
		}
		p := r.phones[push.To]
		if p.run.rings++; p.run.rings == 1 {
			r.firstRingLag = append(r.firstRingLag, now.Sub(p.run.raisedAt).Seconds())
		}
		if !p.rung && p.action != "" {
			r.calls.Go(func() { r.answer(p, push.Data["sos_id"].(string), now.Add(p.answersAfter)) })
		}
		p.rung = true
	}
}

// answer makes no call once the SOS is taken, since the offer has left their screen.
func (r *replay) answer(p *phone, sosID string, due time.Time) {
	time.Sleep(time.Until(due))
	r.mu.Lock()
	taken := p.run.wait > 0
	r.mu.Unlock()
	if taken {
		return
	}
	answer := must(signIn(r.Runner, p.subject).Do(ctx, "POST /v1/sos/"+sosID+"/"+p.action, nil))
	if answer.Status >= http.StatusMultipleChoices && answer.Status != http.StatusConflict {
		progress.Fatalf("%s: %d %s", p.action, answer.Status, answer.Body)
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.answerLag = append(r.answerLag, time.Since(due).Seconds())
	if p.action == "accept" && answer.Status == http.StatusOK {
		p.run.wait = time.Since(p.run.raisedAt).Seconds() + p.driveSeconds
	}
}
