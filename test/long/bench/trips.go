package main

import (
	"fmt"
	"net/http"
	"time"

	"github.com/dibs-dispatch/dibs/functions/adminroles"
	"github.com/dibs-dispatch/dibs/functions/shift"
	"github.com/dibs-dispatch/dibs/functions/sosaccept"
	"github.com/dibs-dispatch/dibs/functions/sosrequest"
	"github.com/dibs-dispatch/dibs/local"
	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/fn"
	"github.com/dibs-dispatch/dibs/test/long/bench/fixture"
)

// trips counts on the wire: on a new connection, again at once, and after a pause.
func trips(b *bench) {
	database := b.base()
	proxy := must(fixture.NewProxy(b.server.Addr, 0))
	defer proxy.Close()
	runner := runnerWithoutDelivery(database, local.Config{DatabaseVia: proxy.Addr})
	defer runner.Close()
	ids, groups, err := database.Offer(ctx, 0, 3, 2)
	check(err)

	instances := map[string]*fixture.Instance{}
	most := 0
	for i, pause := range []time.Duration{0, 0, 1100 * time.Millisecond} {
		time.Sleep(pause)
		count := func(what string, f *fn.Function, call fixture.Call) {
			if instances[what] == nil {
				instances[what] = must(fixture.Load(runner, f))
			}
			proxy.TakeTraffic()
			check(instances[what].Do(ctx, call))
			most = max(most, proxy.TakeTraffic().Trips)
		}
		count("won", sosaccept.Function, fixture.Request(http.StatusOK, groups[i][0], fixture.AcceptRoute, ids[i], ""))
		count("lost", sosaccept.Function, fixture.Request(http.StatusConflict, groups[i][1], fixture.AcceptRoute, ids[i], ""))
		count("raise", sosrequest.Function, fixture.Request(http.StatusCreated, fixture.ID("customer", 500+i), "POST /v1/sos", "", `{"trade": "hvac", "lat": 45, "lng": 5}`))
		count("position", shift.Function, fix(0, 45, 5))
		count("sync", shift.Function, fixture.Sync(fixture.ID("professional", 0), api.Point{Lat: 45, Lng: 5}))
		count("role", adminroles.Function, roleChange(i))
	}
	for _, instance := range instances {
		instance.DB.Close(ctx)
	}
	must(database.Clear(ctx))
	b.add("round trips of accept won, accept lost, raise, position, sync and role change", "new connection, warm, after a pause",
		fmt.Sprint(most, " at most"), target{atMost: 1}.judge(float64(most), ""))
}
