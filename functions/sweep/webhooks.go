package sweep

import (
	"context"

	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/delivery"
	"github.com/dibs-dispatch/dibs/shared/query"
)

// tidyWebhooks ends the deliveries that have been held back all their life, and forgets the secrets that no longer sign.
func (s *sweep) tidyWebhooks(ctx context.Context) (bool, error) {
	var b db.Batch
	ended := db.Queue(&b, db.Q.WebhookEndHeld, query.WebhookEndHeldParams{
		LifeSeconds: delivery.WebhookLife.Seconds(), MaxRows: BatchSize,
		IfPaused: delivery.PartnerDisabled.Reason, IfWaiting: delivery.AskedToWait.Reason,
	})
	forgotten := db.Queue(&b, db.Q.WebhookForgetOldSecrets, BatchSize)
	err := s.DB.Send(ctx, &b)
	return max(*ended, *forgotten) == BatchSize, err
}
