package note

import (
	"context"
	"fmt"
	"strings"

	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/query"
	"github.com/dibs-dispatch/dibs/shared/sos"
)

// Ending is what a complete or a cancel states. Outcome is nil if it states none.
type Ending struct {
	Outcome *query.Outcome
	Text    string
}

// KeepIfLate adds to the reason of a complete or a cancel. If the call succeeds although the SOS had already
// ended, what it states becomes a note.
func (e Ending) KeepIfLate(ctx context.Context, conn *db.Conn, reason sos.Reason) sos.Reason {
	if strings.TrimSpace(e.Text) == "" {
		e.Text = ""
	}
	return func(s sos.Seen) error {
		if err := reason(s); err != nil || s.IsCleared() || !e.differsFrom(s) {
			return err
		}
		var b db.Batch
		db.Queue(&b, db.Q.NoteAdd, query.NoteAddParams{
			ID: s.ID, Subject: api.Subject(ctx), IsLate: true, Text: e.Text, Outcome: e.Outcome, Shared: new(true),
		})
		after := db.Queue(&b, db.Q.NoteObstacles, query.NoteObstaclesParams{ID: s.ID, Subject: api.Subject(ctx), Text: e.Text, Outcome: e.Outcome})
		switch err := conn.Send(ctx, &b); {
		case err != nil:
			return fmt.Errorf("keep what was said after the end: %w", err)
		case after.HasSaid:
			return nil
		case !after.HasRoom:
			return api.TooManyNotes
		}
		return api.ErrRowChanged
	}
}

func (e Ending) differsFrom(s sos.Seen) bool {
	return (e.Text != "" && e.Text != s.Note) || (e.Outcome != nil && (s.Outcome == nil || *e.Outcome != *s.Outcome))
}
