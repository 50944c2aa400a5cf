package sendtext

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/delivery"
	"github.com/dibs-dispatch/dibs/shared/events"
	"github.com/dibs-dispatch/dibs/shared/metrics"
	"github.com/dibs-dispatch/dibs/shared/query"
	"github.com/dibs-dispatch/dibs/shared/telephony"
)

// notArrived is the final statuses which say that the phone certainly did not get the text.
var notArrived = []string{
	"BLOCKED", "CARRIER_BLOCKED", "CARRIER_UNREACHABLE", "FAILED", "INVALID", "INVALID_MESSAGE",
	"PROTECT_BLOCKED", "SPAM", "TTL_EXPIRED", "UNREACHABLE", "UNROUTABLE",
}

const (
	// An early report waits until the function that sent its text must have had its answer.
	reportPatience = telephony.RequestTimeout + 2*time.Second
	reportPause    = 200 * time.Millisecond
)

// takeReport shows the desk that a text did not arrive, or may not have. A report may be of a text that something
// else in the account sent, and then changes nothing.
func takeReport(ctx context.Context, conn *db.Conn, failed failures, report events.TextReport) error {
	if !report.IsBadNews() {
		return nil
	}
	params := query.TextReportParams{
		MessageID: report.MessageID, State: query.DeliveryStateUnknown, Reason: delivery.Unconfirmed.Reason, LeaseSeconds: timeout.Seconds(),
	}
	if slices.Contains(notArrived, report.MessageStatus) {
		params.State, params.Reason = query.DeliveryStateFailed, report.MessageStatus
	}
	for giveUpAt := time.Now().Add(reportPatience); ; time.Sleep(reportPause) {
		result, err := db.Run(ctx, conn, db.Q.TextReport, params)
		if err != nil {
			return fmt.Errorf("record the report of a text: %w", err)
		}
		// AWS gives up on a silent carrier after three days, when nobody is left to phone.
		if result.IsNews {
			metrics.TextsNotSent.Put(1)
		}
		if result.SOSID != uuid.Nil {
			failed.showDesk(ctx, result.SOSID)
		}
		if !result.MayBeEarly || time.Now().After(giveUpAt) {
			return nil
		}
	}
}
