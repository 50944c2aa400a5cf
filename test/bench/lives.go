package main

import (
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/dibs-dispatch/dibs/local"
	"github.com/dibs-dispatch/dibs/local/client"
	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/sos"
	"github.com/dibs-dispatch/dibs/test/bench/rig"
)

// street is a customer and a wave's worth of plumbers, far from everybody else.
type street struct {
	at       api.Point
	customer client.Person
	plumbers []client.Person
}

func newStreet(runner *local.Runner, n int) street {
	person := func(name string) client.Person { return must(client.SignUp(ctx, runner.URL, name, name)) }
	s := street{at: api.Point{Lat: 30, Lng: float64(1 + n)}, customer: person(fmt.Sprint("resident", n))}
	for i := range 5 {
		s.plumbers = append(s.plumbers, person(fmt.Sprint("plumber", n, "-", i)))
		check(s.plumbers[i].StartWork(ctx, signIn(runner, rig.Admin), client.Offset(s.at, float64(100*i), 0), "plumbing"))
	}
	return s
}

func (s street) raise() string {
	body := client.Object{"trade": "plumbing", "lat": s.at.Lat, "lng": s.at.Lng, "address": "Via Roma 1", "description": "Burst pipe"}
	return must(client.Get[sos.SOS](ctx, s.customer.Client, "POST /v1/sos", body, "Idempotency-Key", uuid.NewString())).ID.String()
}

func (s street) serve(id string) {
	for _, action := range []string{"accept", "arrive", "complete"} {
		check(s.plumbers[0].Call(ctx, "POST /v1/sos/"+id+"/"+action, nil))
	}
}

// await polls, and ends the run if the system has stopped answering.
func await(what string, every time.Duration, holds func() bool) {
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(every) {
		if time.Now().After(deadline) {
			progress.Fatal("waited in vain for ", what)
		}
	}
}

// lives runs SOS from raise to completion through the whole system, every event and push included.
func lives(b *bench) {
	site := b.past()
	// A wave's timer is work too, and should fall within the run.
	must(site.DB.Exec(ctx, "UPDATE policy SET requests_per_hour = 1000000, wave_seconds = 2"))
	runner := must(site.Start(ctx, local.Config{Functions: builtFunctions}))
	var streets []street
	for n := range 8 {
		streets = append(streets, newStreet(runner, n))
	}
	b.firstPush(runner, streets[0])
	b.sustain(site, runner, streets)
	runner.Close()
	must(site.DB.Exec(ctx, "UPDATE policy SET requests_per_hour = DEFAULT, wave_seconds = DEFAULT"))
	check(site.Finish(ctx))
}

func (b *bench) firstPush(runner *local.Runner, s street) {
	took := b.interleave(func(int) float64 {
		before, id := len(runner.Expo.Accepted()), ""
		took := milliseconds(func() {
			id = s.raise()
			await("a push", time.Millisecond, func() bool { return len(runner.Expo.Accepted()) > before })
		})
		check(runner.Drain(ctx))
		s.serve(id)
		check(runner.Drain(ctx))
		return took
	})
	b.add("raise to first push", "warm, on an idle system", took[0].spread(" ms"), "")
}

func (b *bench) sustain(site *rig.Site, runner *local.Runner, streets []street) {
	const rounds, length = 5, 4 * time.Second
	watch := must(pgxpool.New(ctx, b.server.URL("postgres", site.Name)))
	defer watch.Close()
	// A professional may accept once their offer has been pushed.
	const pushed = "SELECT EXISTS (SELECT FROM events WHERE sos_id = $1 AND type = 'wave' AND retry_at IS NULL)"
	var lived atomic.Int64
	round := func() float64 {
		before, ends := lived.Load(), time.Now().Add(length)
		took := milliseconds(func() {
			var running sync.WaitGroup
			for _, s := range streets {
				running.Go(func() {
					for ; time.Now().Before(ends); lived.Add(1) {
						id := s.raise()
						await("an offer", 20*time.Millisecond, func() (told bool) {
							check(watch.QueryRow(ctx, pushed, id).Scan(&told))
							return told
						})
						s.serve(id)
					}
				})
			}
			running.Wait()
			check(runner.Drain(ctx))
		})
		return 1000 * float64(lived.Load()-before) / took
	}
	round()

	lived.Store(0)
	before, pushes := cpuOf(site, runner), len(runner.Expo.Accepted())
	var rate series
	took := milliseconds(func() {
		for range rounds {
			rate = append(rate, round())
		}
	})
	used, n := cpuOf(site, runner).since(before), float64(lived.Load())
	if untold := value[int](site, "SELECT count(*) FROM events WHERE retry_at IS NOT NULL"); untold > 0 {
		progress.Fatalf("%d events were left untold", untold)
	}
	pushes = len(runner.Expo.Accepted()) - pushes
	b.add("whole SOS lives", fmt.Sprintf("%.1f cores busy, %.1f pushes each", (used.postgres+used.functions+used.bench)/took, float64(pushes)/n), rate.spread(" a second"), "")
	b.add("  CPU for one life", fmt.Sprintf("functions %s ms, runner and load %s ms", figure(used.functions/n), figure(used.bench/n)), "Postgres "+figure(used.postgres/n)+" ms", "")
}
