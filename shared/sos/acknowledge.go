package sos

import (
	"context"
	"fmt"

	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/query"
)

// Acknowledge is for a call that changes nothing else, and shows that the holder knows of a job that the desk gave
// them. It returns api.ErrRowChanged if that was news, so that the answer is read again.
func Acknowledge(ctx context.Context, conn *db.Conn, s Seen) error {
	if s.Status != query.StatusASSIGNED || s.AcknowledgedAt != nil {
		return nil
	}
	if _, err := db.Run(ctx, conn, db.Q.SOSAcknowledge, query.SOSAcknowledgeParams{ID: s.ID, Version: s.Version, Subject: api.Subject(ctx)}); err != nil {
		return fmt.Errorf("acknowledge the job: %w", err)
	}
	return api.ErrRowChanged
}
