// Package simulate puts professionals around a point on a local runner, so that an app developer can work alone.
package simulate

import (
	"context"
	"fmt"
	"log"
	"math"
	"math/rand/v2"
	"os"
	"sync"
	"time"

	"github.com/dibs-dispatch/dibs/functions/profile"
	"github.com/dibs-dispatch/dibs/local/client"
	"github.com/dibs-dispatch/dibs/shared/api"
)

var (
	givenNames = map[string][]string{
		"professional": {"Ada", "Bruno", "Chen", "Dara", "Emil", "Farah", "Gino", "Hana", "Ivo", "Jun", "Kofi"},
		"customer":     {"Lena", "Milo", "Nora", "Omar", "Pia", "Ravi", "Sara"},
	}
	descriptions = map[string]string{
		"plumbing": "Water is coming through the kitchen ceiling", "electrical": "The fuse box smells of burning",
		"hvac": "No heating, and a baby in the flat", "locksmith": "Locked out, with the stove on",
		"carpentry": "The front door will not close", "painting": "Graffiti across the shop window",
	}
)

var logger = log.New(os.Stdout, "", log.Ltime)

// Run simulates until ctx ends or the storm is over, then takes everyone off duty.
func (c *Crowd) Run(ctx context.Context) error {
	if c.For > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, c.For)
		defer cancel()
	}
	admin, err := client.SignIn(ctx, c.URL, c.Admin)
	if err != nil {
		return fmt.Errorf("start dibs dev first, or give its address with --url: %w", err)
	}
	config, err := client.Get[profile.Config](ctx, admin, "GET /v1/admin/policy", nil)
	if err != nil {
		return fmt.Errorf("name an admin with --admin, or start dibs dev with --admin %s: %w", c.Admin, err)
	}

	// The crowd works on until Run returns, so that a storm is cancelled before anyone leaves its jobs.
	working, stop := context.WithCancel(context.WithoutCancel(ctx))
	var crowd sync.WaitGroup
	defer crowd.Wait()
	defer stop()
	phones := map[string]*professional{}
	for i := range c.Professionals {
		p := &professional{crowd: c, habit: c.habitOf(i), dice: rand.New(rand.NewPCG(c.Seed, uint64(i))), pushed: make(chan struct{}, 1)}
		p.at = c.somewhere(p.dice)
		if p.Person, err = c.signUp(ctx, "professional", "sim", i); err == nil {
			err = p.StartWork(ctx, admin, p.at, config.Trades[i%len(config.Trades)])
		}
		if err != nil {
			return err
		}
		phones[p.PushToken()] = p
		crowd.Go(func() { p.work(working) })
	}
	logger.Printf("%d professionals are on duty within %.0f m of %g,%g", c.Professionals, c.RadiusM, c.Lat, c.Lng)
	if c.SOSPerMinute > 0 {
		crowd.Go(func() { c.raiseSOS(working, config.Trades) })
	}
	if c.calls() > 0 {
		dispatcher, err := c.startDesk(ctx, admin)
		if err != nil {
			return err
		}
		crowd.Go(func() { c.takeCalls(working, dispatcher, config.Trades) })
	}
	network := &network{url: c.URL, phones: phones, rings: map[string]int{}}
	if c.Storm > 0 {
		return c.runStorm(ctx, network, config.Trades[:min(len(config.Trades), c.Professionals)])
	}
	return network.run(ctx, c.Beat/2)
}

func (c *Crowd) signUp(ctx context.Context, kind, group string, i int) (client.Person, error) {
	person, err := client.SignUp(ctx, c.URL, fmt.Sprint(group, "-", kind, "-", i), nameOf(kind, i))
	if err != nil {
		return person, err
	}
	return person, person.Call(ctx, "PATCH /v1/me", client.Object{"phone": phoneOf(i)})
}

func nameOf(kind string, i int) string {
	return fmt.Sprintf("%s %c.", givenNames[kind][i%len(givenNames[kind])], 'A'+i*7%26)
}

// phoneOf returns a number from a range that is set aside for fiction.
func phoneOf(i int) string { return fmt.Sprintf("+44 7700 900%03d", i%1000) }

func every(perMinute float64) time.Duration {
	return time.Duration(float64(time.Minute) / max(perMinute, 0.001))
}

func (c *Crowd) somewhere(dice *rand.Rand) api.Point {
	return client.Scatter(c.centre(), c.RadiusM, dice)
}

func (c *Crowd) raiseSOS(ctx context.Context, trades []string) {
	dice := rand.New(rand.NewPCG(c.Seed, math.MaxUint64))
	for i := 0; ctx.Err() == nil; i++ {
		trade := trades[dice.IntN(len(trades))]
		customer, err := c.signUp(ctx, "customer", "sim", 500+i%500)
		if err == nil {
			err = customer.Call(ctx, "POST /v1/sos", sosBody(trade, c.somewhere(dice), dice))
		}
		report(ctx, customer.Name, "needs help: "+trade, err)
		client.Sleep(ctx, every(c.SOSPerMinute))
	}
}

func sosBody(trade string, at api.Point, dice *rand.Rand) client.Object {
	return client.Object{
		"trade": trade, "lat": at.Lat, "lng": at.Lng, "description": descriptions[trade], "address": fmt.Sprint(1+dice.IntN(99), " Example Street"),
	}
}

func report(ctx context.Context, who, what string, err error) {
	if err == nil {
		logger.Println(who, what)
	} else if ctx.Err() == nil {
		logger.Println(who, "failed:", err)
	}
}
