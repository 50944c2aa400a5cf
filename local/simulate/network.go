package simulate

import (
	"context"
	"fmt"
	"time"

	"github.com/dibs-dispatch/dibs/local/client"
	"github.com/dibs-dispatch/dibs/local/expo"
	"github.com/dibs-dispatch/dibs/shared/api"
)

// network carries pushes from the runner's stand-in for Expo to the professionals' phones.
type network struct {
	url string
	// phones is by push token.
	phones map[string]*professional
	seen   int
	// rings counts the pushes that offered each SOS, to anyone.
	rings map[string]int
}

func (n *network) run(ctx context.Context, every time.Duration) error {
	for client.Sleep(ctx, every) {
		if err := n.deliver(ctx); err != nil && ctx.Err() == nil {
			return err
		}
	}
	return nil
}

func (n *network) deliver(ctx context.Context) error {
	pushes, err := client.Get[api.Page[expo.Message]](ctx, client.Client{URL: n.url}, fmt.Sprint("GET /_local/pushes?skip=", n.seen), nil)
	if err != nil {
		return fmt.Errorf("dibs dev has stopped: %w", err)
	}
	n.seen += len(pushes.Items)
	for _, push := range pushes.Items {
		if push.Data["type"] == "offer" {
			n.rings[fmt.Sprint(push.Data["sos_id"])]++
		}
		if p := n.phones[push.To]; p != nil {
			select {
			case p.pushed <- struct{}{}:
			default: // One sync answers every push that came before it.
			}
		}
	}
	return nil
}
