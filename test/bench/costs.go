package main

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"strconv"
	"strings"

	catalog "github.com/dibs-dispatch/dibs/functions"
	"github.com/dibs-dispatch/dibs/functions/adminroles"
	"github.com/dibs-dispatch/dibs/functions/desk"
	"github.com/dibs-dispatch/dibs/functions/profile"
	"github.com/dibs-dispatch/dibs/functions/sosjob"
	"github.com/dibs-dispatch/dibs/functions/sosrequest"
	"github.com/dibs-dispatch/dibs/local"
	"github.com/dibs-dispatch/dibs/local/client"
	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/fn"
	"github.com/dibs-dispatch/dibs/test/bench/rig"
)

// costs measures the calls that make up most of a day, for the estimate of capacity, and the two that
// grow with the number of professionals.
func costs(b *bench) {
	site := b.fleet()
	runner := quietRunner(site, local.Config{})
	defer runner.Close()
	measure := func(name string, calls int, f *fn.Function, call func(n int) rig.Call) {
		instance := must(rig.Load(runner, f))
		defer instance.DB.Close(ctx)
		staged := make([]rig.Call, calls)
		for n := range staged {
			staged[n] = call(n)
		}
		name = fmt.Sprintf("%s, among %d professionals, in the handler", name, b.large)
		// On a slow machine, those that grow may outlast the statement timeout.
		if err := instance.Do(ctx, staged[0]); err != nil {
			b.add(name, err.Error(), "FAILED", "")
			return
		}
		before := cpuOf(site, runner)
		var took series
		for _, call := range staged {
			took = append(took, milliseconds(func() { check(instance.Do(ctx, call)) }))
		}
		b.add(name, fmt.Sprintf("Postgres CPU %s ms", figure(cpuOf(site, runner).since(before).postgres/float64(calls))), took.spread(" ms"), "")
	}
	measure("a fix", 2000, profile.Function, func(n int) rig.Call {
		who := rand.N(b.large)
		at := value[api.Point](site, "SELECT to_jsonb(p) FROM positions p WHERE account_id = $1", rig.ID("professional", who))
		// One in ten moves far enough to take its beacons along. The rest must find theirs up to date.
		must(site.DB.Exec(ctx, "UPDATE beacons SET seen_at = now() WHERE account_id = $1", rig.ID("professional", who)))
		at = client.Offset(at, map[bool]float64{true: 600, false: 20}[n%10 == 0], 360*rand.Float64())
		return fix(who, at.Lat, at.Lng)
	})
	measure("a poll of an SOS", 2000, sosrequest.Function, func(n int) rig.Call {
		return rig.Request(http.StatusOK, rig.ID("customer", n%180), "GET /v1/sos/{id}", rig.ID("open", n%180), "")
	})
	measure("a poll of offers", 2000, sosjob.Function, func(int) rig.Call {
		return rig.Request(http.StatusOK, rig.ID("professional", rand.N(b.large)), "GET /v1/offers", "", "")
	})
	measure("coverage in a town", 5, desk.Function, func(n int) rig.Call {
		return rig.Request(http.StatusOK, rig.Admin, "GET /v1/admin/sos/{id}/coverage", rig.ID("open", n), "")
	})
	measure("a search for a name that nobody has", 3, adminroles.Function, func(int) rig.Call {
		return rig.Request(http.StatusOK, rig.Admin, "GET /v1/admin/accounts?q=nobody", "", "")
	})
}

// cpu is the milliseconds used so far by the processes that are alive.
type cpu struct{ postgres, functions, bench float64 }

func (c cpu) since(before cpu) cpu {
	return cpu{c.postgres - before.postgres, c.functions - before.functions, c.bench - before.bench}
}

func cpuOf(site *rig.Site, runner *local.Runner) cpu {
	used := cpu{bench: processCPU(os.Getpid())}
	for _, pid := range value[[]int](site, "SELECT array_agg(pid) FROM pg_stat_activity WHERE usename LIKE 'dibs%' AND datname = current_database() OR datname IS NULL") {
		used.postgres += processCPU(pid)
	}
	for _, f := range catalog.Catalog {
		for _, process := range runner.Pool(f.Name).Processes() {
			used.functions += processCPU(process.Pid)
		}
	}
	return used
}

func processCPU(pid int) float64 {
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	if err != nil {
		return 0 // it has just ended
	}
	const user, system, tickMs = 11, 12, 10
	fields := strings.Fields(string(stat[strings.LastIndexByte(string(stat), ')')+1:]))
	return float64(tickMs * (must(strconv.Atoi(fields[user])) + must(strconv.Atoi(fields[system]))))
}
