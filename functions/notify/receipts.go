package notify

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/push"
	"github.com/dibs-dispatch/dibs/shared/query"
)

// readReceipts learns from Expo which phones Apple or Google no longer know.
func (n *notifier) readReceipts(ctx context.Context) error {
	page := query.PushListAwaitingReceiptParams{MaxRows: push.MaxReceipts}
	for stopAt := time.Now().Add(expoTime / 2); time.Now().Before(stopAt); {
		sent, err := db.Run(ctx, n.DB, db.Q.PushListAwaitingReceipt, page)
		if err != nil || len(sent) == 0 {
			return err
		}
		if err := n.settle(ctx, sent); errors.Is(err, push.ErrUnavailable) {
			slog.WarnContext(ctx, "receipts left for the next minute", "error", err)
			return nil
		} else if err != nil {
			return err
		}
		last := sent[len(sent)-1]
		page.AfterAt, page.AfterToken = last.SentAt, last.PushToken
	}
	return nil
}

func (n *notifier) settle(ctx context.Context, sent []query.PushListAwaitingReceiptRow) error {
	ids := []string{}
	for _, p := range sent {
		if p.TicketID != "" {
			ids = append(ids, p.TicketID)
		}
	}
	var receipts map[string]push.Ticket
	if len(ids) > 0 {
		expo, err := n.client(ctx)
		if err != nil {
			return err
		}
		if receipts, err = expo.Receipts(ctx, ids); err != nil {
			return err
		}
	}

	var dead query.DeviceDropByTicketParams
	var settled query.PushForgetParams
	for _, p := range sent {
		receipt, ready := receipts[p.TicketID]
		switch {
		case receipt.Details.Error == push.DeviceNotRegistered:
			dead.PushTokens, dead.TicketIDs = append(dead.PushTokens, p.PushToken), append(dead.TicketIDs, p.TicketID)
		case ready:
			reportRefusal(ctx, p.EventID, receipt)
		case p.TicketID != "" && !p.TooOld:
			continue
		}
		settled.PushTokens, settled.EventIDs = append(settled.PushTokens, p.PushToken), append(settled.EventIDs, p.EventID.String())
	}
	var b db.Batch
	db.Queue(&b, db.Q.DeviceDropByTicket, dead)
	db.Queue(&b, db.Q.PushForget, settled)
	return n.DB.Send(ctx, &b)
}
