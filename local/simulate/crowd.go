// Package simulate puts professionals around a point on a local runner, so that an app developer can work alone.
package simulate

import (
	"context"
	"fmt"
	"log"
	"math"
	"math/rand/v2"
	"sync"
	"time"

	"github.com/dibs-dispatch/dibs/functions/profile"
	"github.com/dibs-dispatch/dibs/local/client"
	"github.com/dibs-dispatch/dibs/local/expo"
	"github.com/dibs-dispatch/dibs/shared/api"
)

var (
	givenNames = map[string][]string{
		"professional": {"Ada", "Bruno", "Chen", "Dara", "Emil", "Farah", "Gino", "Hana", "Ivo", "Jun", "Kofi"},
		"customer":     {"Lena", "Milo", "Nora", "Omar", "Pia", "Ravi", "Sara"},
	}
	troubles = map[string]string{
		"plumbing": "Water is coming through the kitchen ceiling", "electrical": "The fuse box smells of burning",
		"hvac": "No heating, and a baby in the flat", "locksmith": "Locked out, with the stove on",
		"carpentry": "The front door will not close", "painting": "Graffiti across the shop window",
	}
)

// Crowd is what to simulate.
type Crowd struct {
	URL, Admin    string
	Centre        api.Point
	RadiusM       float64
	Professionals int
	SOSPerMinute  float64
	Beat          time.Duration
	Seed          uint64
	Log           *log.Logger
}

// Run simulates until ctx ends, then takes everyone off duty.
func (c Crowd) Run(ctx context.Context) error {
	admin, err := client.SignIn(ctx, c.URL, c.Admin)
	if err != nil {
		return fmt.Errorf("start dibs dev first, or give its address with --url: %w", err)
	}
	config, err := client.Get[profile.Config](ctx, admin, "GET /v1/admin/policy", nil)
	if err != nil {
		return fmt.Errorf("name an admin with --admin, or start dibs dev with --admin %s: %w", c.Admin, err)
	}

	ctx, stop := context.WithCancel(ctx)
	var crowd sync.WaitGroup
	defer crowd.Wait()
	defer stop()
	phones := map[string]*professional{}
	for i := range c.Professionals {
		p := &professional{crowd: &c, dice: rand.New(rand.NewPCG(c.Seed, uint64(i)))}
		p.at = c.somewhere(p.dice)
		if p.Person, err = c.signUp(ctx, "professional", i); err == nil {
			err = p.StartWork(ctx, admin, p.at, config.Trades[i%len(config.Trades)])
		}
		if err != nil {
			return err
		}
		phones[p.PushToken()] = p
		crowd.Go(func() { p.work(ctx) })
	}
	c.Log.Printf("%d professionals are on duty within %.0f m of %g,%g", c.Professionals, c.RadiusM, c.Centre.Lat, c.Centre.Lng)
	if c.SOSPerMinute > 0 {
		crowd.Go(func() { c.raiseSOS(ctx, config.Trades) })
	}
	return c.ringPhones(ctx, phones)
}

func (c *Crowd) signUp(ctx context.Context, kind string, i int) (client.Person, error) {
	name := fmt.Sprintf("%s %c.", givenNames[kind][i%len(givenNames[kind])], 'A'+i*7%26)
	person, err := client.SignUp(ctx, c.URL, fmt.Sprint("sim-", kind, "-", i), name)
	if err != nil {
		return person, err
	}
	// A range that is set aside for fiction.
	return person, person.Call(ctx, "PATCH /v1/me", client.Object{"phone": fmt.Sprintf("+44 7700 900%03d", i%1000)})
}

func (c *Crowd) somewhere(dice *rand.Rand) api.Point {
	return client.Offset(c.Centre, c.RadiusM*math.Sqrt(dice.Float64()), 360*dice.Float64())
}

// ringPhones hands each push to its professional, so that they need not fill the runner's log with polling.
func (c *Crowd) ringPhones(ctx context.Context, phones map[string]*professional) error {
	for seen := 0; sleep(ctx, c.Beat/2); {
		pushes, err := client.Get[api.Page[expo.Message]](ctx, client.Client{URL: c.URL}, fmt.Sprint("GET /_local/pushes?skip=", seen), nil)
		if err != nil && ctx.Err() == nil {
			return fmt.Errorf("dibs dev has stopped: %w", err)
		}
		seen += len(pushes.Items)
		for _, push := range pushes.Items {
			if p := phones[push.To]; p != nil {
				p.rung.Store(true)
			}
		}
	}
	return nil
}

func (c *Crowd) raiseSOS(ctx context.Context, trades []string) {
	dice := rand.New(rand.NewPCG(c.Seed, math.MaxUint64))
	for i := 0; ctx.Err() == nil; i++ {
		trade, at := trades[dice.IntN(len(trades))], c.somewhere(dice)
		customer, err := c.signUp(ctx, "customer", 500+i%500)
		if err == nil {
			err = customer.Call(ctx, "POST /v1/sos", client.Object{
				"trade": trade, "lat": at.Lat, "lng": at.Lng, "description": troubles[trade], "address": fmt.Sprint(1+dice.IntN(99), " Example Street"),
			})
		}
		c.report(ctx, customer.Name, "needs help: "+trade, err)
		sleep(ctx, time.Duration(float64(time.Minute)/max(c.SOSPerMinute, 0.001)))
	}
}

func (c *Crowd) report(ctx context.Context, who, what string, err error) {
	if err == nil {
		c.Log.Println(who, what)
	} else if ctx.Err() == nil {
		c.Log.Println(who, "failed:", err)
	}
}

// sleep reports whether it slept the whole time.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}
