package main

import (
	"crypto/rand"
	"fmt"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5/pgconn"

	"github.com/dibs-dispatch/dibs/functions/adminroles"
	"github.com/dibs-dispatch/dibs/functions/profile"
	"github.com/dibs-dispatch/dibs/local"
	"github.com/dibs-dispatch/dibs/test/long/bench/fixture"
)

// roleChange makes a customer a professional, or for an odd n a customer again. Had it demoted an admin,
// the trigger would take the lock even in the stream that is meant to have none.
func roleChange(n int) fixture.Call {
	return fixture.Request(http.StatusOK, fixture.Admin, "PATCH /v1/admin/accounts/{id}", fixture.ID("customer", 1999),
		fmt.Sprintf(`{"role": %q}`, []string{"professional", "customer"}[n%2]))
}

// signUps counts new accounts beside a stream of role changes, which is replayed from the wire with and
// without its lock. Both streams keep one pace, or the slower would leave more of the CPU to sign-ups.
func signUps(b *bench) {
	const clients, changes, pace = 4, 10, 10 * time.Millisecond
	database := b.base()
	runner := runnerWithoutDelivery(database, local.Config{})
	defer runner.Close()
	var instances []*fixture.Instance
	for range clients {
		instances = append(instances, must(fixture.Load(runner, profile.Function)))
		defer instances[len(instances)-1].DB.Close(ctx)
	}
	admin := must(pgconn.Connect(ctx, must(fixture.Load(runner, adminroles.Function)).DatabaseURL))
	defer admin.Close(ctx)

	var sent [2][]fixture.Statement
	for i := range sent {
		sent[i] = record(database, adminroles.Function, roleChange(i))
	}
	beside := func(locked bool) func(int) float64 {
		return func(int) float64 {
			var over atomic.Bool
			var signedUp atomic.Int64
			var running sync.WaitGroup
			for _, instance := range instances {
				running.Go(func() {
					for ; !over.Load(); signedUp.Add(1) {
						check(instance.Do(ctx, fixture.Request(http.StatusOK, rand.Text(), "GET /v1/me", "", "")))
					}
				})
			}
			took := milliseconds(func() {
				ticks := time.Tick(pace)
				for i := range changes {
					<-ticks
					var batch pgconn.Batch
					for _, statement := range sent[i%2] {
						if locked || statement.Name() != "AdminLock" {
							batch.ExecParams(statement.SQL, statement.Params, nil, nil, nil)
						}
					}
					must(admin.ExecBatch(ctx, &batch).ReadAll())
				}
			})
			over.Store(true)
			defer running.Wait()
			return 1000 * float64(signedUp.Load()) / took
		}
	}
	if !slices.ContainsFunc(sent[0], func(s fixture.Statement) bool { return s.Name() == "AdminLock" }) {
		progress.Fatal("a role change sent no AdminLock to leave out")
	}
	// The target leaves little room for noise, so the turns are short and many.
	var rate [2]series
	for range 8 {
		for side, figures := range b.interleave(beside(true), beside(false)) {
			rate[side] = append(rate[side], figures...)
		}
	}
	b.compare("sign-ups beside 100 role changes a second, locked against unlocked", rate[0], rate[1], " a second", target{atLeast: 0.95})
}
