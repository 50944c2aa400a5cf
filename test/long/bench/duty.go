package main

import (
	"math"
	"math/rand/v2"
	"time"

	"github.com/dibs-dispatch/dibs/functions/shift"
	"github.com/dibs-dispatch/dibs/local"
	"github.com/dibs-dispatch/dibs/local/client"
	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/test/long/bench/fixture"
)

// A phoneReport is what a phone sends when it is due. It returns how many calls that took, and when it is next due.
type phoneReport func(phone client.Client, at api.Point) (calls int, next time.Duration)

func fixAndPoll(phone client.Client, at api.Point) (int, time.Duration) {
	check(phone.Call(ctx, "PUT /v1/me/position", at))
	check(phone.Call(ctx, "GET /v1/offers", nil))
	return 2, fixEvery
}

// frugalFixAndPoll polls as often, but sends a fix only when it has moved some 100 m, or every five minutes.
func frugalFixAndPoll() phoneReport {
	var sentFrom api.Point
	var since time.Duration
	return func(phone client.Client, at api.Point) (int, time.Duration) {
		if since += fixEvery; since < 5*time.Minute && math.Hypot(at.Lat-sentFrom.Lat, at.Lng-sentFrom.Lng) < 0.001 {
			check(phone.Call(ctx, "GET /v1/offers", nil))
			return 1, fixEvery
		}
		sentFrom, since = at, 0
		return fixAndPoll(phone, at)
	}
}

func syncOnce(phone client.Client, at api.Point) (int, time.Duration) {
	answer := must(client.Get[shift.Sync](ctx, phone, "POST /v1/me/sync", client.SyncFrom(at)))
	if answer.Position != "fresh" {
		progress.Fatal("a phone that follows next_seconds is not fresh")
	}
	return 1, time.Duration(answer.NextSeconds) * time.Second
}

// duty compares what an idle phone costs on the first release, as its docs advise, with what it costs today.
// A round is one drive and one stop, with no wait between the calls.
func duty(b *bench) {
	var sides []func(int) float64
	var calls [3]series
	for side, version := range []struct {
		name   string
		config local.Config
		report phoneReport
	}{{"duty_released", releaseBefore(), fixAndPoll}, {"duty_today", today, syncOnce}, {"duty_frugal", releaseBefore(), frugalFixAndPoll()}} {
		system := b.deploy(version.name, version.config)
		defer system.Close()
		random, trip := rand.New(rand.NewPCG(0, 0)), traveller{at: api.Point{Lat: 45, Lng: 5}}
		phone := must(client.SignUp(ctx, system.URL, "plumber", "plumber"))
		check(phone.StartWork(ctx, signIn(system.Runner, fixture.Admin), trip.at, "plumbing"))
		beaconLag := value[time.Duration](system.database, "SELECT beacon_lag()")
		var due time.Duration
		sides = append(sides, func(int) float64 {
			before, made := cpuOf(system.database, system.Runner), 0
			for range driveAndStop / fixEvery {
				if at := trip.next(random); trip.clock >= due {
					n, next := version.report(phone.Client, at)
					made, due = made+n, trip.clock+next
				}
				if trip.clock%beaconLag == 0 { // as much time would have passed
					must(system.database.DB.Exec(ctx, "UPDATE beacons SET seen_at = seen_at - beacon_lag()"))
				}
			}
			calls[side] = append(calls[side], float64(made)/driveAndStop.Hours())
			return cpuOf(system.database, system.Runner).since(before).postgres / driveAndStop.Hours()
		})
	}
	used := b.interleave(sides...)
	b.compare("an hour on duty, the first release against today, Postgres CPU", used[0], used[1], " ms", target{atLeast: 8})
	b.compare("  gateway calls", calls[0], calls[1], "", target{atLeast: 8})
	b.compare("  with fixes only on the move, Postgres CPU", used[2], used[1], " ms", target{})
	b.compare("  with fixes only on the move, gateway calls", calls[2], calls[1], "", target{})
}
