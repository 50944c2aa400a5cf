package sosaccept

import (
	"context"
	"fmt"

	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/fn"
	"github.com/dibs-dispatch/dibs/shared/query"
	"github.com/dibs-dispatch/dibs/shared/sos"
)

// keepETA makes an edit of the ETA in an accept by someone who holds the job already, as when the desk has just
// given it to them. It returns api.ErrRowChanged if that changed the SOS, so that the answer is read again.
func keepETA(ctx context.Context, env *fn.Env, s sos.Seen, eta sos.ETA) error {
	minutes := eta.ETAMinutes
	// Until they have acknowledged it, the same minutes are the desk's, and this is no repeat.
	if minutes == nil || (s.AcknowledgedAt != nil && eta.CameWithAssignment(s)) {
		return nil
	}
	var b db.Batch
	edited := db.Queue(&b, db.Q.SOSEdit, query.SOSEditParams{
		ID: s.ID, Subject: api.Subject(ctx), Edit: fmt.Appendf(nil, `{"eta_minutes": %d}`, *minutes), AcceptedETAMinutes: minutes,
	})
	if err := env.Commit(ctx, &b, edited); err != nil {
		return fmt.Errorf("keep the ETA of a repeated accept: %w", err)
	}
	if len(*edited) > 0 {
		return api.ErrRowChanged
	}
	return nil
}
