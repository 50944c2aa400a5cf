package main

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/dibs-dispatch/dibs/local"
	"github.com/dibs-dispatch/dibs/local/client"
	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/sos"
	"github.com/dibs-dispatch/dibs/test/long/bench/fixture"
)

// The harder forms of a storm, for the flag -variant.
const (
	oneSpot    = "one-spot"    // Every SOS and every professional is at one place.
	noPause    = "no-pause"    // They answer at once.
	pushesOnly = "pushes-only" // They read no list, and take the SOS of their first push.
)

var variants = []string{oneSpot, noPause, pushesOnly}

// A storm ends once enough of it is served, or after this long.
const longestStorm = 50 * time.Second

// Pushes reach the phones this often, so no shorter wait for a ring can be told from it.
const carryEvery = 100 * time.Millisecond

// storm is one run of one version, with real processes and pushes, on a new database.
type storm struct {
	size, enough int
	variant      string
	someUrgent   bool

	responders []*responder
	raised     []sos.SOS
	// lost counts the accepts that did not win, and retries the calls that met a 5xx.
	lost, retries atomic.Int64
	began, ended  time.Time
	end           context.CancelFunc
	// wavesBehind is how many seconds the oldest due wave had waited at the end, which shows a machine that cannot keep up.
	wavesBehind float64

	mu     sync.Mutex
	served []string
}

func (s *storm) run(b *bench, config local.Config) {
	config.Instances, config.SweepEvery = 8, time.Minute
	system := b.deploy("storm", config)
	defer system.Close()
	customers, desk := s.gather(system.Runner), signIn(system.Runner, fixture.Admin)

	s.began = time.Now()
	var over context.Context
	over, s.end = context.WithTimeout(ctx, longestStorm)
	defer s.end()
	var working sync.WaitGroup
	for _, r := range s.responders {
		working.Go(func() { r.work(over) })
	}
	working.Go(func() { s.carryPushes(over, system.Runner) })
	s.raised = make([]sos.SOS, s.size)
	// Only the end of the storm makes this fail, and the report then says how many were raised.
	_ = client.Each(over, s.size, func(i int) error {
		at := s.place(rand.New(rand.NewPCG(1, uint64(i))))
		if body := (client.Object{"trade": "plumbing", "lat": at.Lat, "lng": at.Lng}); s.isUrgent(i) {
			s.raised[i] = s.raiseUrgent(desk, i, body)
		} else {
			s.raised[i] = call[sos.SOS](s, customers[i], "POST /v1/sos", body, "Idempotency-Key", "storm")
		}
		return nil
	})
	<-over.Done()
	s.ended = time.Now()
	s.wavesBehind = value[float64](system.database, "SELECT extract(epoch FROM now() - least(now(), min(due_at))) FROM sos WHERE status = 'PENDING'")
	working.Wait()
}

// gather puts the professionals on duty, and signs the customers in.
func (s *storm) gather(runner *local.Runner) (customers []client.Client) {
	admin := signIn(runner, fixture.Admin)
	s.responders, customers = make([]*responder, s.size/fixture.SOSPerResponder), make([]client.Client, s.size)
	check(client.Each(ctx, len(s.responders), func(i int) error {
		name, dice := fmt.Sprint("plumber", i), rand.New(rand.NewPCG(2, uint64(i)))
		r := &responder{Person: must(client.SignUp(ctx, runner.URL, name, name)), storm: s, dice: dice, at: s.place(dice), pushed: make(chan struct{}, 1)}
		s.responders[i] = r
		return r.StartWork(ctx, admin, r.at, "plumbing")
	}))
	check(client.Each(ctx, s.size, func(i int) error {
		customers[i] = signIn(runner, fmt.Sprint("resident", i))
		return nil
	}))
	check(runner.Drain(ctx))
	return customers
}

func (s *storm) place(dice *rand.Rand) api.Point {
	if s.variant == oneSpot {
		return fixture.District
	}
	return client.Scatter(fixture.District, fixture.DistrictRadiusM, dice)
}

// carryPushes hands what the stand-in for Expo has accepted to the phones.
func (s *storm) carryPushes(over context.Context, runner *local.Runner) {
	phones := map[string]*responder{}
	for _, r := range s.responders {
		phones[r.PushToken()] = r
	}
	for seen := 0; over.Err() == nil; {
		time.Sleep(carryEvery)
		pushes, now := runner.Expo.Accepted(), time.Now()
		for _, push := range pushes[seen:] {
			phones[push.To].receive(push.Data, now)
		}
		seen = len(pushes)
	}
}

func (s *storm) serve(id string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.served = append(s.served, id); len(s.served) >= s.enough {
		s.end()
	}
}

// call must succeed in the end. Like an app, it tries again after a 5xx.
func call[T any](s *storm, c client.Client, line string, body any, headers ...string) (result T) {
	answer := s.do(c, line, body, headers...)
	if answer.Status >= http.StatusMultipleChoices {
		progress.Fatalf("%s: %d %s", line, answer.Status, answer.Body)
	}
	if len(answer.Body) > 0 {
		check(json.Unmarshal(answer.Body, &result))
	}
	return result
}

func (s *storm) do(c client.Client, line string, body any, headers ...string) (answer client.Answer) {
	for range 5 {
		if answer = must(c.Do(ctx, line, body, headers...)); answer.Status < http.StatusInternalServerError {
			return answer
		}
		s.retries.Add(1)
		time.Sleep(time.Second)
	}
	progress.Fatalf("%s: %d %s", line, answer.Status, answer.Body)
	return answer
}
