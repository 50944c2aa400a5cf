package sos

import (
	"time"

	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/shared/query"
)

// Offer is what a professional sees of an SOS that they do not hold.
type Offer struct {
	SOSID       uuid.UUID    `json:"sos_id" format:"uuid"`
	State       string       `json:"state" values:"OfferState" doc:"It is also expired once the SOS has moved beyond the widest radius or the desk has taken the offer back, and while you lack its trade or have withdrawn too often."`
	Trade       string       `json:"trade"`
	Description string       `json:"description" doc:"Empty unless the offer is open."`
	DistanceM   *int32       `json:"distance_m" doc:"When the offer was made or the SOS last moved, to 100 m. Null if the desk assigned you with no known position, and once erasure or retention has cleared the SOS."`
	Near        *query.Place `json:"near" doc:"The centre of the fixed cell, about 500 m wide, that holds the SOS. Null unless the offer is open."`
	ExpiresAt   time.Time    `json:"expires_at"`
	Version     int32        `json:"version" doc:"The SOS's. An offer that reopens has a higher one."`
	RaisedAt    time.Time    `json:"raised_at"`

	Priority      query.Priority `json:"priority"`
	Terms         string         `json:"terms" doc:"Such as a call-out fee. They never change. Empty unless the offer is open."`
	ArriveBy      *time.Time     `json:"arrive_by" doc:"When help should be there."`
	TravelSeconds *int32         `json:"travel_seconds" doc:"By road and to the minute, when the offer was made. Null if no router gave it, and once the SOS has moved or been cleared."`
}

// OfferStates are the values of Offer.State.
var OfferStates = []string{"open", "won", "taken", "cancelled", "expired", "declined"}
