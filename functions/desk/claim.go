package desk

import (
	"context"

	"github.com/dibs-dispatch/dibs/shared/account"
	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/query"
	"github.com/dibs-dispatch/dibs/shared/sos"
)

// Claim is the body of a claim.
type Claim struct {
	sos.SeenVersion
	Replace bool `json:"replace" required:"false" nullable:"true" doc:"If someone else has claimed it, take it over."`
}

func (h handlers) claim(ctx context.Context, in *api.PathAndBody[*Claim]) (*api.Answer[sos.SOS], error) {
	wanted := api.BodyOf(in.Body)
	return answerDesk(api.RetryIfChanged(func() (sos.Seen, error) {
		b := account.BatchFor(ctx, query.PermissionDispatch)
		claimed := db.Queue(b, db.Q.SOSClaim, query.SOSClaimParams{ID: in.ID, Subject: api.Subject(ctx), Version: wanted.Version, Replace: wanted.Replace})
		seen, err := sos.See(ctx, h.DB, b, in.ID)
		if err != nil || *claimed > 0 {
			return seen, err
		}
		return seen, whyNotClaimed(seen, wanted)
	}))
}

func whyNotClaimed(s sos.Seen, wanted Claim) error {
	switch {
	case !s.Caller.MayDispatch:
		return api.Forbidden
	case wanted.Version != nil && *wanted.Version != s.Version:
		return api.Changed
	case s.ClaimedBy != nil && *s.ClaimedBy != s.Caller.ID && !wanted.Replace:
		return api.Taken.Because("Someone else at the desk is on it. To take it over, send replace.")
	case s.Status == query.StatusCANCELLED || s.Status == query.StatusCOMPLETED:
		return api.WrongStatus.Because("This SOS has ended, and needs nobody.")
	}
	return api.ErrRowChanged
}
