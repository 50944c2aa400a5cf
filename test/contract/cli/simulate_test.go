package cli

import (
	"fmt"
	"maps"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/dibs-dispatch/dibs/local/client"
	"github.com/dibs-dispatch/dibs/local/expo"
	"github.com/dibs-dispatch/dibs/shared/account"
	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/sos"
)

func (d dev) listSOS(t *testing.T, status string) []sos.SOS {
	t.Helper()
	page, err := client.Get[api.Page[sos.SOS]](t.Context(), d.signIn(t, "admin"), "GET /v1/admin/sos?status="+status, nil)
	must(t, err)
	return page.Items
}

func (d dev) countRings(t *testing.T) (rings int) {
	t.Helper()
	pushes, err := client.Get[api.Page[expo.Message]](t.Context(), client.Client{URL: d.API}, "GET /_local/pushes", nil)
	must(t, err)
	for _, push := range pushes.Items {
		if push.Data["type"] == "offer" {
			rings++
		}
	}
	return rings
}

func TestAStormIsServedAndSummedUpTwiceOnOneRunner(t *testing.T) {
	t.Parallel()
	d := startQuickDev(t)
	// The search is short, because everyone in a trade may decline an SOS.
	must(t, d.signIn(t, "admin").Call(t.Context(), "PATCH /v1/admin/policy", client.Object{"search_seconds": 10, "trades": []string{"plumbing", "hvac"}}))
	for range 2 {
		servedBefore, ringsBefore := len(d.listSOS(t, "COMPLETED")), d.countRings(t)
		output, err := exec.CommandContext(t.Context(), binary, "simulate", "--url", d.API, "--storm", "7", "--professionals", "8", "--radius", "400", "--beat", "20ms").CombinedOutput()
		served, rings := len(d.listSOS(t, "COMPLETED"))-servedBefore, d.countRings(t)-ringsBefore
		want := fmt.Sprintf("7 raised, %d served, %d expired, 0 cancelled; %d rings, %.1f for each job served", served, 7-served, rings, float64(rings)/float64(served))
		if err != nil || served == 0 || rings == 0 || !strings.Contains(string(output), want) {
			t.Fatalf("%v, want jobs, rings and %q in:\n%s", err, want, output)
		}
	}
}

func TestAStormKeepsToTheCrowdsTradesAndIsCancelledWhenStopped(t *testing.T) {
	t.Parallel()
	d := startQuickDev(t)
	var output strings.Builder
	// At this pace nobody gets as far as an answer.
	simulator := exec.CommandContext(t.Context(), binary, "simulate", "--url", d.API, "--storm", "9", "--professionals", "2", "--beat", "1h")
	simulator.Stdout, simulator.Stderr = &output, &output
	must(t, simulator.Start())
	eventually(t, "the storm", func() bool { return len(d.listSOS(t, "PENDING")) == 9 })
	must(t, simulator.Process.Signal(syscall.SIGINT))
	if err := simulator.Wait(); err != nil || !strings.Contains(output.String(), "9 raised, 0 served, 0 expired, 9 cancelled") {
		t.Errorf("%v, with:\n%s", err, &output)
	}
	trades := map[string]int{}
	for _, cancelled := range d.listSOS(t, "CANCELLED") {
		trades[cancelled.Trade]++
	}
	if want := map[string]int{"plumbing": 5, "electrical": 4}; !maps.Equal(trades, want) {
		t.Errorf("cancelled %v, want %v", trades, want)
	}
}

func TestASimulatedDispatcherTakesCallsAndExtendsThoseThatWait(t *testing.T) {
	t.Parallel()
	d := startQuickDev(t)
	// The one professional is a plumber, so the other trade's calls wait.
	must(t, d.signIn(t, "admin").Call(t.Context(), "PATCH /v1/admin/policy", client.Object{"trades": []string{"plumbing", "hvac"}}))
	simulator := exec.CommandContext(t.Context(), binary, "simulate", "--url", d.API, "--calls-per-minute", "300", "--professionals", "1", "--radius", "400", "--beat", "20ms")
	must(t, simulator.Start())
	eventually(t, "a guest to be served, and a search to be extended", func() bool {
		return slices.ContainsFunc(d.listSOS(t, "COMPLETED"), func(s sos.SOS) bool { return s.Customer.Guest && s.Customer.Phone != "" }) &&
			slices.ContainsFunc(d.listSOS(t, "PENDING"), func(s sos.SOS) bool { return s.Revision > s.Version })
	})
	eventually(t, "both urgent calls and normal ones", func() bool {
		waiting := d.listSOS(t, "PENDING")
		return slices.ContainsFunc(waiting, func(s sos.SOS) bool { return s.Priority == "high" }) &&
			slices.ContainsFunc(waiting, func(s sos.SOS) bool { return s.Priority == "normal" })
	})
	must(t, simulator.Process.Signal(syscall.SIGINT))
	must(t, simulator.Wait())
}

func TestSimulatedDriversAreLateStallAndSleep(t *testing.T) {
	t.Parallel()
	d := startQuickDev(t)
	admin := d.signIn(t, "admin")
	// The three each have a trade of their own, in this order.
	trades := []string{"plumbing", "hvac", "locksmith"}
	must(t, admin.Call(t.Context(), "PATCH /v1/admin/policy", client.Object{
		"trades": trades, "stall_seconds": 1, "escalate_seconds": 1, "overrides": []client.Object{{"trade": "plumbing", "arrive_seconds": 1}},
	}))
	simulator := exec.CommandContext(t.Context(), binary, "simulate", "--url", d.API, "--professionals", "3", "--late", "1", "--stalling", "1", "--asleep", "1", "--radius", "100", "--beat", "20ms")
	must(t, simulator.Start())
	var crowd api.Page[account.Account]
	eventually(t, "the crowd", func() bool {
		var err error
		crowd, err = client.Get[api.Page[account.Account]](t.Context(), admin, "GET /v1/admin/accounts?role=professional", nil)
		return err == nil && len(crowd.Items) == len(trades)
	})
	// They are assigned, since any of them may decline an offer.
	for _, driver := range crowd.Items {
		raised, err := client.Get[sos.SOS](t.Context(), admin, "POST /v1/sos", client.Object{
			"trade": driver.Trades[0], "lat": 45.8, "lng": 9.19, "contact": client.Object{"name": "Gina", "phone": "+393331234567"},
		})
		must(t, err)
		must(t, admin.Call(t.Context(), "POST /v1/admin/sos/"+raised.ID.String()+"/assign", client.Object{"professional_id": driver.ID, "version": raised.Version}))
	}
	eventually(t, "one job to be done late, one to stall, and one to go unacknowledged", func() bool {
		seen := map[string]string{}
		for _, s := range slices.Concat(d.listSOS(t, "ASSIGNED"), d.listSOS(t, "COMPLETED")) {
			if s.Attention != nil {
				seen[s.Trade] = *s.Attention
			} else if s.ArrivedAt != nil && s.ArrivedAt.Sub(*s.AssignedAt) > time.Second {
				seen[s.Trade] = "late"
			}
		}
		return maps.Equal(seen, map[string]string{"plumbing": "late", "hvac": "not_moving", "locksmith": "unacknowledged"})
	})
	must(t, simulator.Process.Signal(syscall.SIGINT))
	must(t, simulator.Wait())
}
