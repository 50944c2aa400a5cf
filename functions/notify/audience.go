package notify

import (
	"slices"
	"time"

	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/shared/push"
	"github.com/dibs-dispatch/dibs/shared/query"
	"github.com/dibs-dispatch/dibs/shared/sos"
)

// The two sides of an SOS, as a device's "app" names them.
const (
	customer     = "customer"
	professional = "professional"
)

const (
	offer       = "offer"
	offerClosed = "offer_closed"
	// How long any other push is worth delivering.
	newsLife = 24 * time.Hour
	promptly = 5 * time.Second
)

// news is an event beside the SOS as it is now. A push that is no longer true is not sent.
type news struct {
	event query.Event
	now   query.EventSubjectRow
}

func (n news) messages(audience []query.EventAudienceRow) []push.Message {
	var messages []push.Message
	for _, phone := range audience {
		side, kind := professional, ""
		switch {
		case is(n.event.ActorID, phone.AccountID):
		case phone.AccountID == n.event.CustomerID:
			side, kind = customer, n.forCustomer()
		case is(n.event.ProfessionalID, phone.AccountID):
			kind = n.forHolder()
		default:
			kind = n.forOfferee(phone)
		}
		ends := n.event.At.Add(newsLife)
		if kind == offer {
			ends = n.now.ExpiresAt
		}
		left := ends.Sub(n.now.Now)
		if kind == "" || left <= 0 || (phone.App != "" && phone.App != side) {
			continue
		}
		message := push.Message{
			To: phone.PushToken, TTL: int(left.Seconds()),
			Data: push.Data{Type: kind, SOSID: n.event.SOSID, Version: n.event.Version},
		}
		if kind == offerClosed {
			message.ContentAvailable = true
		} else {
			message.Title, message.Body = textsFor(phone.Locale).render(side, kind, n.event, phone.DistanceM)
			message.Sound, message.Priority = "default", "high"
		}
		messages = append(messages, message)
	}
	return messages
}

func is(id *uuid.UUID, other uuid.UUID) bool { return id != nil && *id == other }

func (n news) unchanged() bool { return n.now.Version == n.event.Version }

// stillTheirs reports whether the event's professional has the job. A job that they have just finished
// counts, so that steps taken in quick succession are each told.
func (n news) stillTheirs() bool {
	justFinished := n.now.Status == query.StatusCOMPLETED && n.now.Now.Sub(n.event.At) < promptly
	return is(n.now.ProfessionalID, *n.event.ProfessionalID) && (sos.IsHeld(n.now.Status) || justFinished)
}

func when(current bool, kind string) string {
	if current {
		return kind
	}
	return ""
}

func (n news) forCustomer() string {
	switch n.event.Type {
	case query.EventTypeWithdrawn, query.EventTypeReleased:
		return when(n.unchanged(), "reopened")
	case query.EventTypeArrived:
		return when(n.stillTheirs(), "arrived")
	default:
		return n.forBoth()
	}
}

func (n news) forHolder() string {
	if n.event.Type == query.EventTypeReleased {
		return when(!is(n.now.ProfessionalID, *n.event.ProfessionalID), "released")
	}
	return n.forBoth()
}

func (n news) forBoth() string {
	switch kind := string(n.event.Type); n.event.Type {
	case query.EventTypeAssigned:
		return when(n.stillTheirs(), kind)
	case query.EventTypeOverdue:
		return when(n.unchanged(), kind)
	case query.EventTypeCompleted, query.EventTypeCancelled, query.EventTypeExpired:
		return kind
	default:
		return ""
	}
}

func (n news) forOfferee(phone query.EventAudienceRow) string {
	if phone.Declined || phone.OfferedAt == nil {
		return ""
	}
	askedBefore := phone.OfferedAt.Before(n.event.At)
	switch n.event.Type {
	case query.EventTypeWave:
		return when(n.unchanged() && phone.OnDuty && slices.Contains(n.event.Asked, phone.AccountID), offer)
	case query.EventTypeWithdrawn, query.EventTypeReleased:
		return when(n.unchanged() && phone.OnDuty && askedBefore, offer)
	case query.EventTypeAssigned:
		return when(askedBefore && n.now.Status != query.StatusPENDING && !is(n.now.ProfessionalID, phone.AccountID), offerClosed)
	case query.EventTypeCancelled, query.EventTypeExpired:
		// With a holder, the offers were closed already.
		return when(n.event.ProfessionalID == nil, offerClosed)
	default:
		return ""
	}
}
