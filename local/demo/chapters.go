package demo

import (
	"fmt"
	"slices"

	"github.com/dibs-dispatch/dibs/local/client"
	"github.com/dibs-dispatch/dibs/shared/account"
	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/query"
	"github.com/dibs-dispatch/dibs/shared/sos"
)

var (
	kitchen  = api.Point{Lat: 45.4642, Lng: 9.19}
	plumbers = []string{"Ada", "Bruno", "Chen", "Dara", "Emil", "Farah", "Gino", "Hana", "Ivo", "Jun", "Kofi", "Lena"}
)

func (s *story) raise(trade string) {
	raised := get[sos.SOS](s, s.customer, "POST /v1/sos", client.Object{"trade": trade, "lat": kitchen.Lat, "lng": kitchen.Lng})
	s.sosPath = "/v1/sos/" + raised.ID.String()
}

func (s *story) read() sos.SOS { return get[sos.SOS](s, s.customer, "GET "+s.sosPath, nil) }

// stampede has every plumber accept at once, and checks that the one who got 200 holds the SOS.
func (s *story) stampede() map[string]int {
	outcomes := together(len(s.plumbers), func(i int) string { return s.try(s.plumbers[i], "POST "+s.sosPath+"/accept", nil) })
	s.say("   All %d accept in the same instant: %s.", len(s.plumbers), tally(outcomes))
	s.promise(count(outcomes)["200"] == 1, "exactly one accept wins")
	s.holder = s.plumbers[max(0, slices.Index(outcomes, "200"))]
	held := s.read().Professional
	s.promise(held != nil && held.ID.String() == s.holder.ID, "the winner holds the SOS")
	s.say("   %s has it.", s.holder.Name)
	s.awaitPush(s.customer, "assigned")
	return count(outcomes)
}

func (s *story) oneWins() {
	s.say("\n1. One SOS, one winner")
	s.must(s.admin.Call(s.ctx, "PATCH /v1/admin/policy", client.Object{"offers_per_wave": len(plumbers)}))
	for i, name := range plumbers {
		plumber := s.signUp(name)
		s.must(plumber.StartWork(s.ctx, s.admin.Client, kitchen.Offset(float64(300+50*i), float64(30*i)), "plumbing"))
		s.plumbers = append(s.plumbers, plumber)
	}
	s.customer = s.signUp("Carla")
	s.say("   Carla's kitchen is flooding. She raises an SOS.")
	s.raise("plumbing")
	s.awaitPush(s.plumbers[0], "offer")
	found := s.read()
	s.say("   The broadcast asked %d plumbers within %d m.", found.Offered, found.RadiusM)
	s.promise(s.stampede()["409 taken"] == len(plumbers)-1, "every loser is told taken")
}

func (s *story) winnerWithdraws() {
	s.say("\n2. The winner withdraws")
	first := s.holder
	s.must(first.Call(s.ctx, "POST "+s.sosPath+"/withdraw", nil))
	s.say("   %s's van will not start. The SOS is %s again.", first.Name, s.read().Status)
	s.awaitPush(s.customer, "reopened")
	s.stampede()
	s.promise(s.holder.ID != first.ID, "someone who withdrew cannot win again")
	s.must(s.holder.Call(s.ctx, "POST "+s.sosPath+"/arrive", nil))
	s.must(s.holder.Call(s.ctx, "POST "+s.sosPath+"/complete", nil))
	s.say("   %s arrives and fixes the pipe. The SOS is %s.", s.holder.Name, s.read().Status)
}

func (s *story) deskTakesCall() {
	s.say("\n3. The desk takes a call")
	dora := s.signUp("Dora")
	s.dispatcher = dora
	s.must(s.admin.Call(s.ctx, "PATCH /v1/admin/accounts/"+dora.ID, client.Object{"role": "dispatcher"}))
	call := get[sos.SOS](s, dora, "POST /v1/sos", client.Object{
		"trade": "hvac", "lat": kitchen.Lat, "lng": kitchen.Lng, "contact": client.Object{"name": "Ugo", "phone": "+44 7700 900123"},
	})
	s.say("   %s has no app and no heating. Dora, a dispatcher, answers the phone and raises his SOS.", call.Customer.Name)
	path, chosen := "/sos/"+call.ID.String(), s.plumbers[0]
	held := get[sos.SOS](s, dora, "POST /v1/admin"+path+"/assign", client.Object{"professional_id": chosen.ID, "version": call.Version, "eta_minutes": 20})
	s.say("   Nobody on duty is in that trade, so she gives it to %s. The SOS is %s.", chosen.Name, held.Status)
	s.awaitPush(chosen, "assigned")
	outcome := s.try(s.admin, "POST /v1"+path+"/cancel", client.Object{"version": call.Version})
	s.say("   Alba's screen still shows it unanswered, and she cancels it: %s.", outcome)
	s.promise(outcome == "409 changed", "a stale screen undoes nobody's work")
}

func (s *story) nobodyComes() {
	s.say("\n6. Nobody can come")
	s.must(s.admin.Call(s.ctx, "PATCH /v1/admin/policy", client.Object{"search_seconds": 1}))
	s.say("   Carla is locked out, and no locksmith is on duty. (The search is cut to one second.)")
	s.raise("locksmith")
	s.awaitPush(s.customer, "expired")
	ended := s.read()
	s.promise(ended.Status == query.StatusEXPIRED && ended.EndReason != nil, "an SOS that nobody takes expires, with a reason")
	if ended.EndReason != nil {
		s.say("   The search widened to %d m, and ended %s: %s.", ended.RadiusM, ended.Status, *ended.EndReason)
	}
}

func (s *story) oneAdminRemains() {
	const rounds, newcomers = 10, 3
	s.say("\n7. The last admin stays")
	admins := []client.Person{s.admin, s.signUp("Berto")}
	change := func(by, whom int, to client.Object) string {
		return s.try(admins[by], "PATCH /v1/admin/accounts/"+admins[whom].ID, to)
	}
	var demotions, signUps []string
	survivor := 0
	for round := range rounds {
		change(survivor, 1-survivor, client.Object{"role": "admin"})
		outcomes := together(2+newcomers, func(i int) string {
			if i < 2 {
				return change(i, 1-i, client.Object{"role": "customer"})
			}
			newcomer, err := client.SignIn(s.ctx, s.runner.URL, fmt.Sprint("newcomer-", round, "-", i))
			s.must(err)
			return s.try(client.Person{Client: newcomer}, "GET /v1/me", nil)
		})
		demotions, signUps = append(demotions, outcomes[:2]...), append(signUps, outcomes[2:]...)
		survivor = max(0, slices.Index(outcomes[:2], "200"))
		left := get[api.Page[account.Account]](s, admins[survivor], "GET /v1/admin/accounts?role=admin", nil)
		s.promise(len(left.Items) == 1 && count(outcomes[:2])["403 forbidden"] == 1, "one admin remains, and the other is refused")
	}
	s.say("   Alba and Berto demote each other in the same instant, %d times over: %s.", rounds, tally(demotions))
	s.say("   One admin remained each time. Sign-ups ran beside them: %s.", tally(signUps))
	s.promise(count(signUps)["200"] == len(signUps), "no sign-up fails")
	outcome := change(survivor, survivor, client.Object{"enabled": false})
	s.say("   %s, the only admin now, tries to disable their own account: %s.", admins[survivor].Name, outcome)
	s.promise(outcome == "409 last_admin", "the last admin cannot leave")
}
