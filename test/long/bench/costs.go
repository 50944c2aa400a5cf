package main

import (
	"fmt"
	"math/rand/v2"
	"net/http"

	"github.com/dibs-dispatch/dibs/functions/desk"
	"github.com/dibs-dispatch/dibs/functions/shift"
	"github.com/dibs-dispatch/dibs/functions/sosjob"
	"github.com/dibs-dispatch/dibs/functions/sosrequest"
	"github.com/dibs-dispatch/dibs/local"
	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/fn"
	"github.com/dibs-dispatch/dibs/test/long/bench/fixture"
)

// costs measures the calls that make up most of a day, for the estimate of capacity.
func costs(b *bench) {
	const phoneCalls, deskCalls = 2000, 100
	database := b.manyProfessionals()
	runner := runnerWithoutDelivery(database, local.Config{})
	defer runner.Close()
	measure := func(name string, f *fn.Function, calls int, call func(n int) fixture.Call) {
		instance := must(fixture.Load(runner, f))
		defer instance.DB.Close(ctx)
		prepared := make([]fixture.Call, calls)
		for n := range prepared {
			prepared[n] = call(n)
		}
		name = fmt.Sprintf("%s, among %d professionals, in the handler", name, b.large)
		check(instance.Do(ctx, prepared[0]))
		before := cpuOf(database, runner)
		var took series
		for _, call := range prepared {
			took = append(took, milliseconds(func() { check(instance.Do(ctx, call)) }))
		}
		b.add(name, fmt.Sprintf("Postgres CPU %s ms", figure(cpuOf(database, runner).since(before).postgres/float64(calls))), took.spread(" ms"), "")
	}
	// Those who call are fresh and watched, as a phone on duty is.
	check(database.CountAsStale(ctx, false))
	move := func(n int) (who int, to api.Point) {
		who = rand.N(b.large)
		id := fixture.ID("professional", who)
		at := value[api.Point](database, "UPDATE positions p SET watched_from = seen_at WHERE account_id = $1 RETURNING to_jsonb(p)", id)
		// One in ten moves far enough to take its beacons along. The rest must find theirs up to date.
		must(database.DB.Exec(ctx, "UPDATE beacons SET seen_at = now() WHERE account_id = $1", id))
		return who, at.Offset(map[bool]float64{true: 600, false: 20}[n%10 == 0], 360*rand.Float64())
	}
	measure("a sync with a fix", shift.Function, phoneCalls, func(n int) fixture.Call {
		who, to := move(n)
		return fixture.Sync(fixture.ID("professional", who), to)
	})
	measure("a fix", shift.Function, phoneCalls, func(n int) fixture.Call {
		who, to := move(n)
		return fix(who, to.Lat, to.Lng)
	})
	measure("a poll of an SOS", sosrequest.Function, phoneCalls, func(n int) fixture.Call {
		return fixture.Request(http.StatusOK, fixture.ID("customer", n%180), "GET /v1/sos/{id}", fixture.ID("open", n%180), "")
	})
	measure("a poll of offers", sosjob.Function, phoneCalls, func(int) fixture.Call {
		return fixture.Request(http.StatusOK, fixture.ID("professional", rand.N(b.large)), "GET /v1/offers", "", "")
	})
	measure("the board", desk.Function, deskCalls, func(int) fixture.Call {
		return fixture.Request(http.StatusOK, fixture.Admin, "GET /v1/admin/board", "", "")
	})
}
