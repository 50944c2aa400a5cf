package desk

import (
	"cmp"
	"context"

	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/query"
	"github.com/dibs-dispatch/dibs/shared/sos"
)

// Assignment is the body of an assign.
type Assignment struct {
	ProfessionalID uuid.UUID `json:"professional_id" format:"uuid"`
	Version        int32     `json:"version" minimum:"0" maximum:"2147483647" doc:"The version of the SOS that you are looking at."`
}

type assignInput struct {
	sos.Path
	Body Assignment
}

func (h handlers) assign(ctx context.Context, in *assignInput) (*api.Answer[sos.SOS], error) {
	var chosen *query.AccountDetail
	seen, err := sos.Act(ctx, h.Env, in.ID, func(b *db.Batch) *[]query.Event {
		assigned := db.Queue(b, db.Q.SOSAssign, query.SOSAssignParams{
			ID: in.ID, Subject: api.Subject(ctx), ProfessionalID: in.Body.ProfessionalID, Version: in.Body.Version,
		})
		db.Queue(b, db.Q.OfferToHolder, in.ID)
		chosen = db.Queue(b, db.Q.AccountByID, in.Body.ProfessionalID)
		return assigned
	}, func(s sos.Seen) error {
		switch {
		case s.CalledOff() != nil:
			return s.CalledOff()
		case s.HeldBy(in.Body.ProfessionalID) && s.Status == query.StatusASSIGNED && s.Version-1 == in.Body.Version:
			return nil
		case s.Version != in.Body.Version:
			return api.Changed
		case sos.IsHeld(s.Status):
			return api.Taken.Because("A professional holds this SOS. Release them first.")
		case s.Status != query.StatusPENDING:
			return api.WrongStatus
		case chosen.Role != query.RoleProfessional || !chosen.Enabled || chosen.ID == s.CustomerID:
			return api.InvalidField("professional_id", "must be an enabled professional other than the customer")
		}
		return api.ErrUnsettled
	})
	if seen.Caller != nil {
		err = cmp.Or(seen.Caller.Is(query.RoleAdmin), err)
	}
	return sos.Answer(seen, err)
}
