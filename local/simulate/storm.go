package simulate

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/local/client"
	"github.com/dibs-dispatch/dibs/shared/query"
	"github.com/dibs-dispatch/dibs/shared/sos"
)

const (
	districtRadiusM = 1000
	pollBeats       = 5
)

// caller is a customer in a storm. Their sos is as they last read it, and is zero until they raise it.
type caller struct {
	client.Person
	sos sos.SOS
}

func (c *caller) read(ctx context.Context) error {
	latest, err := client.Get[sos.SOS](ctx, c.Client, "GET /v1/sos/"+c.sos.ID.String(), nil)
	if err == nil {
		c.sos = latest
	}
	return err
}

// runStorm raises the storm, waits until it is over or ctx ends, and sums it up.
func (c *Crowd) runStorm(ctx context.Context, network *network, trades []string) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	networkEnded := make(chan error)
	go func() {
		err := network.run(ctx, c.Beat/2)
		stop()
		networkEnded <- err
	}()

	callers := make([]caller, c.Storm)
	err := c.raiseStorm(ctx, callers, trades)
	if err == nil {
		logger.Printf("%d customers have raised an SOS within %.0f m of %g,%g", c.Storm, min(c.RadiusM, districtRadiusM), c.Lat, c.Lng)
		err = c.awaitEnds(ctx, callers)
	}
	if ctx.Err() != nil { // Being stopped is no failure.
		err = nil
	}
	stop()
	if err := <-networkEnded; err != nil {
		return err
	}

	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Minute)
	defer cancel()
	callers = slices.DeleteFunc(callers, func(c caller) bool { return c.sos.ID == uuid.Nil })
	if err := errors.Join(err, cancelRest(ctx, callers), network.deliver(ctx)); err != nil {
		return err
	}
	logger.Print(summary(callers, network.rings))
	return nil
}

func (c *Crowd) raiseStorm(ctx context.Context, callers []caller, trades []string) error {
	// Each storm has new customers, since one may have only one SOS open, and few in an hour.
	group := "storm-" + uuid.NewString()[:8]
	err := client.Each(ctx, len(callers), func(i int) (err error) {
		callers[i].Person, err = c.signUp(ctx, "customer", group, i)
		return err
	})
	if err != nil {
		return fmt.Errorf("sign up the storm's customers: %w", err)
	}
	return client.Each(ctx, len(callers), func(i int) (err error) {
		dice := rand.New(rand.NewPCG(c.Seed, math.MaxUint32+uint64(i)))
		body := sosBody(trades[i%len(trades)], client.Scatter(c.centre(), min(c.RadiusM, districtRadiusM), dice), dice)
		// A call that was cut short could leave an SOS that nobody knows to cancel.
		callers[i].sos, err = client.Get[sos.SOS](context.WithoutCancel(ctx), callers[i].Client, "POST /v1/sos", body)
		return err
	})
}

// awaitEnds polls one SOS at a time, so as not to fill the runner's log.
func (c *Crowd) awaitEnds(ctx context.Context, callers []caller) error {
	for i := 0; i < len(callers); {
		if err := callers[i].read(ctx); err != nil {
			report(ctx, callers[i].Name, "", err)
		}
		if !sos.IsOpen(callers[i].sos.Status) {
			i++
		} else if !client.Sleep(ctx, pollBeats*c.Beat) {
			return ctx.Err()
		}
	}
	return nil
}

// cancelRest ends what is left of a storm, which would otherwise be served before the next one.
func cancelRest(ctx context.Context, callers []caller) error {
	return client.Each(ctx, len(callers), func(i int) error {
		if !sos.IsOpen(callers[i].sos.Status) {
			return nil
		}
		// It is refused if the SOS has ended meanwhile, and the read then says how.
		if _, err := callers[i].Do(ctx, "POST /v1/sos/"+callers[i].sos.ID.String()+"/cancel", nil); err != nil {
			return fmt.Errorf("cancel the rest of the storm: %w", err)
		}
		return callers[i].read(ctx)
	})
}

func summary(callers []caller, ringsBySOS map[string]int) string {
	ended, rings := map[query.Status]int{}, 0
	for _, c := range callers {
		ended[c.sos.Status]++
		rings += ringsBySOS[c.sos.ID.String()]
	}
	served := ended[query.StatusCOMPLETED]
	text := fmt.Sprintf("The storm is over: %d raised, %d served, %d expired, %d cancelled; %d rings",
		len(callers), served, ended[query.StatusEXPIRED], ended[query.StatusCANCELLED], rings)
	if served > 0 {
		text += fmt.Sprintf(", %.1f for each job served", float64(rings)/float64(served))
	}
	return text
}
