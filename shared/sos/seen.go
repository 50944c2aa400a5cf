package sos

import (
	"slices"

	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/shared/account"
	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/query"
)

// Seen is an SOS and a caller's part in it.
type Seen struct {
	query.SOSDetail
	Caller     *account.Caller
	WasOffered bool
	// These are from the caller's offer.
	DistanceM, TravelSeconds *int32
	// IsManager is true for its customer, its partner and the desk. The SQL function manages() decides.
	IsManager bool
	// Attention is empty but for the desk.
	Attention string
}

// checkVisible refuses a caller who has no part in the SOS, as if it did not exist. Holders are named
// as well as those who were offered it, because history_days deletes offers.
func (s Seen) checkVisible() error {
	if err := s.Caller.Allowed(); err != nil {
		return err
	}
	// A partner may once have been a professional.
	workedOnIt := (s.WasOffered || s.IsHolder() || s.IsFormerHolder() || s.LostOffer()) && !s.Caller.MayManageRaised
	if s.ID == uuid.Nil || (!workedOnIt && !s.IsManager) {
		return api.NotFound
	}
	return nil
}

// IsCustomer reports whether it is the caller's own.
func (s Seen) IsCustomer() bool { return s.CustomerID == s.Caller.ID }

// IsPartner reports whether the caller raised it for a guest, and is an enabled partner.
func (s Seen) IsPartner() bool { return s.Caller.MayManageRaised && is(s.RaiserID, s.Caller.ID) }

// LostOffer reports whether a move or an exclusion has taken back the caller's offer.
func (s Seen) LostOffer() bool { return !s.WasOffered && slices.Contains(s.MovedAwayFrom, s.Caller.ID) }

// HeldBy reports whether this professional has it, or had it when it ended.
func (s Seen) HeldBy(id uuid.UUID) bool { return is(s.ProfessionalID, id) }

// IsHolder is HeldBy the caller.
func (s Seen) IsHolder() bool { return s.HeldBy(s.Caller.ID) }

// IsFormerHolder reports whether the caller withdrew from it or was released.
func (s Seen) IsFormerHolder() bool { return slices.Contains(s.FormerHolders, s.Caller.ID) }

// IsLastHolder reports whether the caller holds it or, if nobody does, held it last. It mirrors the SQL function last_holder().
func (s Seen) IsLastHolder() bool {
	return s.IsHolder() || (s.ProfessionalID == nil && len(s.FormerHolders) > 0 && s.FormerHolders[len(s.FormerHolders)-1] == s.Caller.ID)
}

// IsCleared reports whether erasure or retention has taken what was personal.
func (s Seen) IsCleared() bool { return s.Lat == nil }

// IsOfferee reports whether the caller was offered it and is still a professional.
func (s Seen) IsOfferee() bool { return (s.WasOffered || s.LostOffer()) && s.Caller.MayWork }

// HasDeclined reports whether the caller declined it or left it.
func (s Seen) HasDeclined() bool { return slices.Contains(s.Declined, s.Caller.ID) }

// CalledOff returns the refusal for an SOS that was cancelled or has expired, or nil.
func (s Seen) CalledOff() error {
	switch {
	case s.Status == query.StatusCANCELLED:
		return api.Cancelled
	case s.Status == query.StatusEXPIRED || s.Lapsed:
		return api.Expired
	}
	return nil
}

// Answer shows the SOS to the caller, unless there is an error.
func Answer(s Seen, err error) (*api.Answer[SOS], error) {
	if err != nil {
		return nil, err
	}
	return api.OK(ShownTo(s.Caller, s.SOSDetail).Needing(s.Attention), nil)
}

func is(id *uuid.UUID, other uuid.UUID) bool { return id != nil && *id == other }
