package desk

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/shared/account"
	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/query"
	"github.com/dibs-dispatch/dibs/shared/sos"
)

// Assignment is the body of an assign.
type Assignment struct {
	ProfessionalID uuid.UUID  `json:"professional_id" format:"uuid" example:"00000000-0000-4000-8000-000000000000"`
	Version        int32      `json:"version" minimum:"0" maximum:"2147483647" example:"1" doc:"The version of the SOS that you are looking at."`
	Replace        bool       `json:"replace" required:"false" nullable:"true" doc:"If someone holds it, release them and assign in one step."`
	DivertFrom     *uuid.UUID `json:"divert_from" required:"false" nullable:"true" format:"uuid" doc:"The job that the chosen one is on the way to. It goes back in search in the same step."`
	Confirmed      bool       `json:"confirmed" required:"false" nullable:"true" doc:"They know of it, as when you have them on the phone. It may also be said of someone who holds it already."`
	sos.ETA
	sos.SeenRevision
}

// mayBeRepeat reports whether the SOS is as this assignment would have left it. To replace takes two versions.
func (a Assignment) mayBeRepeat(s sos.Seen) bool {
	oneStepBehind := s.Version-1 == a.Version || (a.Replace && s.Version-2 == a.Version)
	return oneStepBehind && s.Status == query.StatusASSIGNED && s.HeldBy(a.ProfessionalID) && a.CameWithAssignment(s)
}

func (h handlers) assign(ctx context.Context, in *api.PathAndBody[Assignment]) (*api.Answer[sos.SOS], error) {
	wanted, subject, releaseID, assignmentID := in.Body, api.Subject(ctx), uuid.New(), uuid.New()
	release := func(b *db.Batch) *[]query.Event {
		account.Require(ctx, b, query.PermissionDispatch)
		if wanted.DivertFrom != nil {
			db.Queue(b, db.Q.SOSLockToDivert, query.SOSLockToDivertParams{ID: in.ID, DivertFrom: *wanted.DivertFrom, Subject: subject, ProfessionalID: wanted.ProfessionalID})
		}
		if !wanted.Replace {
			return new([]query.Event)
		}
		return db.Queue(b, db.Q.SOSReleaseToReplace, query.SOSReleaseToReplaceParams{
			ID: in.ID, Subject: subject, ProfessionalID: wanted.ProfessionalID, Version: wanted.Version, Revision: wanted.Revision,
			ReleaseID: releaseID,
		})
	}
	var chosenMayWork *bool
	assign := func(b *db.Batch) *[]query.Event {
		assigned := db.Queue(b, db.Q.SOSAssign, query.SOSAssignParams{
			ID: in.ID, Subject: subject, ProfessionalID: wanted.ProfessionalID, Version: wanted.Version, Revision: wanted.Revision,
			ReleaseID: releaseID, AssignmentID: assignmentID, ETAMinutes: wanted.ETAMinutes, DivertFrom: wanted.DivertFrom, Confirmed: wanted.Confirmed,
		})
		db.Queue(b, db.Q.OfferToHolder, query.OfferToHolderParams{ID: in.ID, AssignmentID: assignmentID})
		chosenMayWork = db.Queue(b, db.Q.AccountMayWork, wanted.ProfessionalID)
		return assigned
	}
	seen, err := sos.ActInSteps(ctx, h.Env, in.ID, []sos.Guard{release, assign}, func(s sos.Seen) error {
		if err := h.whyNotAssignedNow(ctx, s, wanted, *chosenMayWork); err != nil || !wanted.Confirmed {
			return err
		}
		return sos.Acknowledge(ctx, h.DB, s)
	})
	if errors.Is(err, api.Busy) && wanted.DivertFrom != nil {
		err = h.whyNotDiverted(ctx, wanted)
	}
	return answerDesk(seen, err)
}

// whyNotAssignedNow is nil for a repeat, and for someone who holds it already.
func (h handlers) whyNotAssignedNow(ctx context.Context, s sos.Seen, wanted Assignment, chosenMayWork bool) error {
	if !wanted.mayBeRepeat(s) {
		return whyNotAssigned(s, wanted, chosenMayWork)
	}
	// A plain assignment of the person who has just got it succeeds whoever gave it to them.
	if !wanted.Replace && wanted.ETAMinutes == nil {
		return nil
	}
	assigned, err := sos.LastChange(ctx, h.DB, s, query.EventTypeAssigned)
	if by := assigned.ActorID; err == nil && (by == nil || *by != s.Caller.ID) {
		return api.Changed
	}
	return err
}

func (h handlers) whyNotDiverted(ctx context.Context, wanted Assignment) error {
	hasArrived, err := db.Run(ctx, h.DB, db.Q.SOSIsReachedBy, query.SOSIsReachedByParams{ID: *wanted.DivertFrom, ProfessionalID: wanted.ProfessionalID})
	switch {
	case err != nil:
		return fmt.Errorf("read why the professional was not diverted: %w", err)
	case hasArrived:
		return api.WrongStatus.Because("They have arrived at the job in divert_from, and so cannot be diverted.")
	}
	return api.Busy.Because("They hold another job than the one in divert_from.")
}

func whyNotAssigned(s sos.Seen, wanted Assignment, chosenMayWork bool) error {
	isHeld := sos.IsHeld(s.Status)
	switch {
	case s.CalledOff() != nil:
		return s.CalledOff()
	case s.Version != wanted.Version || (wanted.Revision != nil && s.Revision != *wanted.Revision):
		return api.Changed
	case isHeld && s.HeldBy(wanted.ProfessionalID) && (wanted.Replace || wanted.Confirmed):
		if wanted.ETAMinutes != nil {
			return api.InvalidField("eta_minutes", "cannot be set here, since they hold it already: edit the SOS")
		}
		return nil
	case isHeld && !wanted.Replace:
		return api.Taken.Because("A professional holds this SOS. Release them first, or send replace.")
	case s.Status == query.StatusCOMPLETED:
		return api.WrongStatus
	case !chosenMayWork || wanted.ProfessionalID == s.CustomerID:
		return api.InvalidField("professional_id", "must be an enabled professional other than the customer")
	case isHeld && time.Now().After(s.AbandonAt):
		return api.WrongStatus.Because("This SOS is past its last deadline, and is about to end.")
	}
	return api.ErrRowChanged
}

// answerDesk is sos.Answer for an action of the desk's, whose caller may lose that role in mid-call.
func answerDesk(s sos.Seen, err error) (*api.Answer[sos.SOS], error) {
	if err != nil && s.Caller != nil && !s.Caller.MayDispatch {
		err = s.Caller.Need(query.PermissionDispatch)
	}
	return sos.Answer(s, err)
}
