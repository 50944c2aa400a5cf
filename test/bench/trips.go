package main

import (
	"fmt"
	"net/http"
	"time"

	"github.com/dibs-dispatch/dibs/functions/adminroles"
	"github.com/dibs-dispatch/dibs/functions/profile"
	"github.com/dibs-dispatch/dibs/functions/sosaccept"
	"github.com/dibs-dispatch/dibs/functions/sosrequest"
	"github.com/dibs-dispatch/dibs/local"
	"github.com/dibs-dispatch/dibs/shared/fn"
	"github.com/dibs-dispatch/dibs/test/bench/rig"
)

// trips counts on the wire: on a new connection, again at once, and after a pause.
func trips(b *bench) {
	site := b.base()
	tap := must(rig.NewTap(b.server.Addr, 0))
	defer tap.Close()
	runner := quietRunner(site, local.Config{DatabaseVia: tap.Addr})
	defer runner.Close()
	ids, crowds, err := site.Offer(ctx, 0, 3, 2)
	check(err)

	instances := map[string]*rig.Instance{}
	most := 0
	for i, pause := range []time.Duration{0, 0, 1100 * time.Millisecond} {
		time.Sleep(pause)
		count := func(what string, f *fn.Function, call rig.Call) {
			if instances[what] == nil {
				instances[what] = must(rig.Load(runner, f))
			}
			tap.Take()
			check(instances[what].Do(ctx, call))
			most = max(most, tap.Take().Trips)
		}
		count("won", sosaccept.Function, rig.Request(http.StatusOK, crowds[i][0], rig.AcceptRoute, ids[i], ""))
		count("lost", sosaccept.Function, rig.Request(http.StatusConflict, crowds[i][1], rig.AcceptRoute, ids[i], ""))
		count("raise", sosrequest.Function, rig.Request(http.StatusCreated, rig.ID("customer", 500+i), "POST /v1/sos", "", `{"trade": "hvac", "lat": 45, "lng": 5}`))
		count("position", profile.Function, fix(0, 45, 5))
		count("role", adminroles.Function, roleChange(i))
	}
	for _, instance := range instances {
		instance.DB.Close(ctx)
	}
	must(site.Clear(ctx))
	b.add("round trips of accept won, accept lost, raise, position and role change", "new connection, warm, after a pause",
		fmt.Sprint(most, " at most"), target{atMost: 1}.judge(float64(most), ""))
}
