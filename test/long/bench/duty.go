package main

import (
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/dibs-dispatch/dibs/functions/shift"
	"github.com/dibs-dispatch/dibs/local"
	"github.com/dibs-dispatch/dibs/local/client"
	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/test/long/bench/fixture"
)

// syncOnce returns when the phone is next due.
func syncOnce(phone client.Client, at api.Point) time.Duration {
	answer := must(client.Get[shift.Sync](ctx, phone, "POST /v1/me/sync", client.SyncFrom(at)))
	if answer.Position != "fresh" {
		progress.Fatal("a phone that follows next_seconds is not fresh")
	}
	return time.Duration(answer.NextSeconds) * time.Second
}

// duty compares what an idle phone costs today with what it costs on the release before.
// A round is one drive and one stop, with no wait between the calls.
func duty(b *bench) {
	var sides []func(int) float64
	var calls [2]series
	for side, version := range []local.Config{today, releaseBefore()} {
		system := b.deploy(fmt.Sprint("duty_", side), version)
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
					made, due = made+1, trip.clock+syncOnce(phone.Client, at)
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
	b.compare("an hour on duty, today against the release before, Postgres CPU", used[0], used[1], " ms", target{})
	b.compare("  gateway calls", calls[0], calls[1], "", target{})
}
