package notify

import (
	"cmp"
	"slices"
	"time"

	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/shared/language"
	"github.com/dibs-dispatch/dibs/shared/policy"
	"github.com/dibs-dispatch/dibs/shared/push"
	"github.com/dibs-dispatch/dibs/shared/query"
	"github.com/dibs-dispatch/dibs/shared/sos"
)

// The two sides of an SOS, as a device's "app" names them.
const (
	customer     = "customer"
	professional = "professional"
)

// The types of push that are not named after their event.
const (
	offer       = "offer"
	offerClosed = "offer_closed"
	reopened    = "reopened"
	goneQuiet   = "gone_quiet"
)

const (
	// How long an update is worth delivering.
	updateLife = 24 * time.Hour
	// How long after the end of a search it is worth clearing its offer from a phone.
	closingLife = time.Minute
	// How long Expo may hold gone_quiet for a phone that is out of reach.
	goneQuietLife = time.Hour
	// How old an update about a job may be, and still be sent once the job is done.
	justNow = 5 * time.Second
)

// An occasion is the reason for a push: a delivery's kind and event, beside the SOS as it is now. A push
// that is no longer true is not sent.
type occasion struct {
	kind query.DeliveryKind
	query.PushEventsRow
}

// messageFor returns the push for one phone, if it should get one.
func (o occasion) messageFor(phone query.PushPhonesRow, labels policy.TradeLabels) (message push.Message, wanted bool) {
	side, pushType := o.pushFor(phone)
	left := o.worthSendingUntil().Sub(o.Now)
	if pushType == "" || left <= 0 || (phone.App != "" && phone.App != side) {
		return message, false
	}
	message = push.Message{
		To: phone.PushToken, TTL: int(left.Seconds()),
		Data:       push.Data{Type: pushType, SOSID: o.Event.SOSID, Version: o.Event.Version, Revision: *cmp.Or(o.Event.Revision, new(int32))},
		CollapseID: o.Event.SOSID.String(), Tag: o.Event.SOSID.String(),
	}
	if pushType == offerClosed {
		// Apple refuses a silent push at the high priority that Expo would give it.
		message.ContentAvailable, message.Priority = true, "normal"
		// Google lets a phone have only so many pushes that replace others, and those are kept for the ones that ring.
		message.CollapseID = ""
	} else {
		trade := language.TradeName(o.Event.Trade, phone.Locale, labels)
		message.Title, message.Body = render(language.For(phone.Locale), side, pushType, o.Event.EndReason, trade, phone.DistanceM)
		message.Sound, message.Priority = "default", "high"
	}
	// Work must get through Focus. A holder is told of an assignment only when the desk has made it.
	if pushType == offer || (side == professional && o.Event.Type == query.EventTypeAssigned && pushType != offerClosed) {
		message.InterruptionLevel = "time-sensitive"
	}
	if pushType == offer {
		message.ChannelID, message.Sound = phone.ChannelID, cmp.Or(phone.Sound, message.Sound)
	}
	return message, true
}

func goneQuietMessage(phone query.PushQuietPhonesRow) push.Message {
	message := push.Message{
		To: phone.PushToken, TTL: int(goneQuietLife.Seconds()), Data: push.Data{Type: goneQuiet},
		Sound: "default", Priority: "high", CollapseID: goneQuiet, Tag: goneQuiet,
	}
	message.Title, message.Body = render(language.For(phone.Locale), professional, goneQuiet, nil, "", nil)
	return message
}

func (o occasion) worthSendingUntil() time.Time {
	switch {
	case o.kind == query.DeliveryKindOffer:
		return o.ExpiresAt
	case o.kind != query.DeliveryKindOfferClosed:
		return o.Event.At.Add(updateLife)
	case o.Event.Type == query.EventTypeExpired:
		return o.Event.At.Add(closingLife)
	}
	return o.ExpiresAt.Add(closingLife)
}

// pushFor returns the side that a phone's owner is on, and the type of their push, or "" for none.
func (o occasion) pushFor(phone query.PushPhonesRow) (side, pushType string) {
	switch {
	case is(o.Event.ActorID, phone.AccountID): // they know already
		return "", ""
	case o.kind != query.DeliveryKindUpdate:
		return professional, o.forOfferee(phone)
	case o.onlyConcernsDesk():
		return "", ""
	case phone.AccountID == o.Event.CustomerID:
		return customer, o.forCustomer()
	}
	return professional, o.forHolder()
}

func (o occasion) forCustomer() string {
	switch o.Event.Type {
	case query.EventTypeWithdrawn, query.EventTypeReleased:
		return onlyIf(o.statusUnchanged(), reopened)
	case query.EventTypeArrived:
		return onlyIf(o.holderUnchanged(), string(o.Event.Type))
	default:
		return o.forBoth()
	}
}

func (o occasion) forHolder() string {
	if o.Event.Type == query.EventTypeReleased {
		return onlyIf(!is(o.ProfessionalID, *o.Event.ProfessionalID), string(o.Event.Type))
	}
	return o.forBoth()
}

func (o occasion) forBoth() string {
	switch pushType := string(o.Event.Type); o.Event.Type {
	case query.EventTypeAssigned:
		return onlyIf(o.holderUnchanged(), pushType)
	case query.EventTypeUpdated:
		return onlyIf(o.statusUnchanged() || (sos.IsHeld(o.Status) && is(o.Event.ProfessionalID, *o.ProfessionalID)), pushType)
	case query.EventTypeOverdue:
		return onlyIf(o.statusUnchanged() && o.Overdue, pushType)
	case query.EventTypeCompleted, query.EventTypeCancelled, query.EventTypeExpired:
		return pushType
	default:
		return ""
	}
}

func (o occasion) forOfferee(phone query.PushPhonesRow) string {
	// A closing with no event comes of a move or an exclusion. It is true unless a wave has made the offer again.
	if o.kind == query.DeliveryKindOfferClosed && o.Event.Type == query.EventTypeWave {
		return onlyIf(phone.OfferedAt == nil, offerClosed)
	}
	// Someone who was offered it only later hears from that wave.
	offeredByThen := phone.OfferedAt != nil && (o.Event.Type == query.EventTypeWave || phone.OfferedAt.Before(o.Event.At))
	if !offeredByThen || phone.Declined {
		return ""
	}
	if o.kind == query.DeliveryKindOffer {
		return onlyIf(o.Status == query.StatusPENDING && o.statusUnchanged() && phone.CanBeOffered, offer)
	}
	hasHeldIt := is(o.ProfessionalID, phone.AccountID) || is(o.Event.ProfessionalID, phone.AccountID)
	return onlyIf(o.Status != query.StatusPENDING && !hasHeldIt, offerClosed)
}

// onlyConcernsDesk reports whether the event is an edit that changes nothing for the customer or the holder.
func (o occasion) onlyConcernsDesk() bool {
	return len(o.Event.Fields) > 0 && !slices.ContainsFunc(o.Event.Fields, func(field string) bool {
		return field != "priority" && field != "exclude" && field != "arrival"
	})
}

func (o occasion) statusUnchanged() bool { return o.Version == o.Event.Version }

// holderUnchanged reports whether the event's professional has the job. A job that they have just
// finished counts, so that steps taken in quick succession are each told.
func (o occasion) holderUnchanged() bool {
	justFinished := o.Status == query.StatusCOMPLETED && o.Now.Sub(o.Event.At) < justNow
	return is(o.ProfessionalID, *o.Event.ProfessionalID) && (sos.IsHeld(o.Status) || justFinished)
}

func is(id *uuid.UUID, other uuid.UUID) bool { return id != nil && *id == other }

func onlyIf(stillTrue bool, pushType string) string {
	if stillTrue {
		return pushType
	}
	return ""
}
