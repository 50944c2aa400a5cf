package sos

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/query"
)

// LongestBatch is how far the now() of a statement may lie before its event or its answer.
const LongestBatch = 6 * time.Second

// SeenVersion is the part of a body that ties a change of status to what the caller saw.
type SeenVersion struct {
	Version *int32 `json:"version" required:"false" minimum:"0" maximum:"2147483647" doc:"The version that you saw. If it is no longer current, the answer is changed."`
}

// SeenRevision is the part of a body that ties an action to what the caller saw, edits and extensions included.
type SeenRevision struct {
	Revision *int32 `json:"revision" required:"false" minimum:"0" maximum:"2147483647" doc:"The revision that you saw. If it is no longer current, the answer is changed."`
}

// View is what a caller saw of an SOS, and how to tell their repeat from an action that comes too late.
type View struct {
	// With neither of these, the caller has not said what they saw.
	Version, Revision *int32
	// Event is the type of event that the action writes.
	Event query.EventType
	// IsStored reports whether the SOS is as the caller asks, given that their own event made it so. Nil means yes.
	IsStored func(Seen, query.Event) (bool, error)
}

// Explain adds to a reason the refusal of a view that is no longer current. A repeat is not refused:
// that is the same caller, one step behind, asking for what is now stored.
func (v View) Explain(ctx context.Context, conn *db.Conn, reason Reason) Reason {
	return func(s Seen) error {
		saw, current := v.Version, s.Version
		if v.Revision != nil && (saw == nil || *saw == current) {
			saw, current = v.Revision, s.Revision
		}
		// Someone who may not act learns nothing more.
		if refusal := reason(s); saw == nil || *saw == current || errors.Is(refusal, api.Forbidden) {
			return refusal
		}
		if *saw != current-1 {
			return api.Changed
		}
		last, err := LastChange(ctx, conn, s, v.Event)
		if err != nil {
			return err
		}
		isRepeat := last.ActorID != nil && *last.ActorID == s.Caller.ID
		if isRepeat && v.IsStored != nil {
			isRepeat, err = v.IsStored(s, last)
		}
		if err == nil && !isRepeat {
			return api.Changed
		}
		return err
	}
}

// LastChange returns the event that gave the SOS its version or revision, if it is of this type, and
// otherwise the zero value.
func LastChange(ctx context.Context, conn *db.Conn, s Seen, eventType query.EventType) (query.Event, error) {
	event, err := db.Run(ctx, conn, db.Q.EventOfChange, query.EventOfChangeParams{SOSID: s.ID, Type: eventType, Version: s.Version, Revision: s.Revision})
	if err != nil {
		return event, fmt.Errorf("read who changed the SOS last: %w", err)
	}
	return event, nil
}
