package simulate

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"sync"
	"time"

	"github.com/dibs-dispatch/dibs/local/client"
	"github.com/dibs-dispatch/dibs/shared/query"
	"github.com/dibs-dispatch/dibs/shared/sos"
)

// The dispatcher looks at a call again after so many beats.
const patienceBeats = 15

// One call in so many is urgent, starting with the first, so that a short run has one too.
const urgentOneIn = 3

// startDesk signs in the dispatcher who takes the simulated phone calls.
func (c *Crowd) startDesk(ctx context.Context, admin client.Client) (client.Person, error) {
	dispatcher, err := client.SignUp(ctx, c.URL, "sim-dispatcher", "Dora D.")
	if err != nil {
		return dispatcher, err
	}
	return dispatcher, admin.Call(ctx, "PATCH /v1/admin/accounts/"+dispatcher.ID, client.Object{"role": "dispatcher"})
}

func (c *Crowd) takeCalls(ctx context.Context, dispatcher client.Person, trades []string) {
	var following sync.WaitGroup
	defer following.Wait()
	dice := rand.New(rand.NewPCG(c.Seed, math.MaxUint64-1))
	for i := 0; ctx.Err() == nil; i++ {
		trade, caller := trades[dice.IntN(len(trades))], nameOf("customer", i)
		body := sosBody(trade, c.somewhere(dice), dice)
		body["contact"], body["reference"] = client.Object{"name": caller, "phone": phoneOf(i)}, fmt.Sprint("CALL-", i+1)
		call := "a call"
		if i%urgentOneIn == 0 {
			call, body["priority"] = "an urgent call", "high"
		}
		raised, err := client.Get[sos.SOS](ctx, dispatcher.Client, "POST /v1/sos", body)
		report(ctx, dispatcher.Name, "takes "+call+" from "+caller+": "+trade, err)
		if err == nil {
			following.Go(func() { c.followCall(ctx, dispatcher, raised) })
		}
		client.Sleep(ctx, every(c.calls()))
	}
}

// followCall extends a call that nobody has taken after a while, to twice its first search from that moment.
func (c *Crowd) followCall(ctx context.Context, dispatcher client.Person, raised sos.SOS) {
	if !client.Sleep(ctx, patienceBeats*c.Beat) {
		return
	}
	id := raised.ID.String()
	seen, err := client.Get[sos.SOS](ctx, dispatcher.Client, "GET /v1/sos/"+id, nil)
	if err == nil && seen.Status != query.StatusPENDING {
		return
	}
	var answer client.Answer
	if err == nil {
		seconds := 2 * raised.ExpiresAt.Sub(raised.CreatedAt) / time.Second
		answer, err = dispatcher.Do(ctx, "POST /v1/admin/sos/"+id+"/extend", client.Object{"seconds": int(seconds), "revision": seen.Revision})
	}
	report(ctx, dispatcher.Name, "extend "+id[:8]+": "+answer.Outcome(), err)
}
