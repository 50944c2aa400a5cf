package notify

import (
	"cmp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/shared/push"
	"github.com/dibs-dispatch/dibs/shared/query"
)

var (
	sosID, customerID, holderID, offereeID = uuid.New(), uuid.New(), uuid.New(), uuid.New()
	eventAt                                = time.Date(2026, 3, 1, 9, 30, 0, 0, time.UTC)
)

const (
	searchLeft = 4 * time.Minute
	noPush     = ""

	updateKind, offerKind, closedKind = query.DeliveryKindUpdate, query.DeliveryKindOffer, query.DeliveryKindOfferClosed
)

// justAfter returns an event that nobody caused, with its SOS as the event left it. The event's
// professional is holderID. With " unheld" after its type, it ended an SOS that nobody held.
func justAfter(event string) query.PushEventsRow {
	eventType, unheld := strings.CutSuffix(event, " unheld")
	row := query.PushEventsRow{
		Event:   query.Event{Type: query.EventType(eventType), At: eventAt, SOSID: sosID, Version: 3, Trade: "plumbing", CustomerID: customerID},
		Version: 3, Now: eventAt, ExpiresAt: eventAt.Add(searchLeft), Overdue: eventType == "overdue",
		Status: cmp.Or(map[string]query.Status{
			"assigned": "ASSIGNED", "overdue": "ASSIGNED", "updated": "ASSIGNED", "arrived": "ARRIVED", "completed": "COMPLETED", "cancelled": "CANCELLED", "expired": "EXPIRED",
		}[eventType], "PENDING"),
	}
	if !unheld && eventType != "created" && eventType != "wave" {
		row.Event.ProfessionalID = &holderID
	}
	if row.Status != "PENDING" {
		row.ProfessionalID = row.Event.ProfessionalID
	}
	if eventType == "expired" {
		row.ExpiresAt = eventAt
	}
	return row
}

// phoneOf returns someone's phone as PushPhones reads it. Both professionals were offered the SOS before the event.
func phoneOf(account uuid.UUID, row query.PushEventsRow) query.PushPhonesRow {
	phone := query.PushPhonesRow{AccountID: account, PushToken: "ExpoPushToken[a]"}
	if account != customerID {
		// Leaving a job counts as declining it.
		phone.Declined = is(row.Event.ProfessionalID, account) && row.Status == "PENDING"
		phone.OfferedAt, phone.DistanceM, phone.CanBeOffered = new(eventAt.Add(-time.Second)), new(int32(1200)), !phone.Declined
	}
	return phone
}

func pushType(o occasion, phone query.PushPhonesRow) string {
	if message, wanted := o.messageFor(phone, nil); wanted {
		return cmp.Or(message.Data.Type, "a push with no type")
	}
	return noPush
}

func TestWhoIsToldOfEachEvent(t *testing.T) {
	var covered []query.EventType
	for _, want := range []struct {
		event string
		// offereeKind is the delivery that the event has for those who were offered the SOS, if any.
		offereeKind               query.DeliveryKind
		customer, holder, offeree string
	}{
		{"created", "", noPush, noPush, noPush},
		{"wave", offerKind, noPush, noPush, "offer"},
		{"declined", "", noPush, noPush, noPush},
		{"assigned", closedKind, "assigned", "assigned", "offer_closed"},
		{"withdrawn", offerKind, "reopened", noPush, "offer"},
		{"released", offerKind, "reopened", "released", "offer"},
		{"arrived", "", "arrived", noPush, noPush},
		{"overdue", "", "overdue", "overdue", noPush},
		{"updated", "", "updated", "updated", noPush},
		{"extended unheld", "", noPush, noPush, noPush},
		{"attention", "", noPush, noPush, noPush},
		{"completed", "", "completed", "completed", noPush},
		{"cancelled", "", "cancelled", "cancelled", noPush},
		{"cancelled unheld", closedKind, "cancelled", noPush, "offer_closed"},
		{"expired", "", "expired", "expired", noPush},
		{"expired unheld", closedKind, "expired", noPush, "offer_closed"},
	} {
		row := justAfter(want.event)
		covered = append(covered, row.Event.Type)
		check := func(who string, kind query.DeliveryKind, account uuid.UUID, app, otherApp, wantType string) {
			o, phone := occasion{kind, row}, phoneOf(account, row)
			for phoneApp, wantType := range map[string]string{"": wantType, app: wantType, otherApp: noPush} {
				phone.App = phoneApp
				if got := pushType(o, phone); got != wantType {
					t.Errorf("%s, %s for the %s, in the app %q: got %q, want %q", want.event, kind, who, phoneApp, got, wantType)
				}
			}
			phone.App = ""
			if message, wanted := o.messageFor(phone, nil); wanted && (message.Title == "") != (wantType == "offer_closed") {
				t.Errorf("%s, %s for the %s: the title is %q", want.event, kind, who, message.Title)
			}
			o.Event.ActorID = &account
			if got := pushType(o, phone); got != noPush {
				t.Errorf("%s, %s for the %s who caused it: got %q", want.event, kind, who, got)
			}
		}
		check("customer", updateKind, customerID, "customer", "professional", want.customer)
		if row.Event.ProfessionalID != nil {
			check("holder", updateKind, holderID, "professional", "customer", want.holder)
		}
		if want.offereeKind != "" {
			check("offeree", want.offereeKind, offereeID, "professional", "customer", want.offeree)
		}
		// The holder was offered it too, and must not get a second push.
		if want.offereeKind != "" && row.Event.ProfessionalID != nil {
			check("holder", want.offereeKind, holderID, "professional", "customer", noPush)
		}
	}
	for _, eventType := range query.AllEventTypeValues() {
		if !slices.Contains(covered, eventType) {
			t.Errorf("the table has no row for %s", eventType)
		}
	}
}

func TestAPushThatIsNoLongerTrueIsNotSent(t *testing.T) {
	nextHolderID := uuid.New()
	for _, test := range []struct {
		event string
		kind  query.DeliveryKind
		to    uuid.UUID
		// The SOS has moved on to this status and holder, so long after the event.
		status query.Status
		holder *uuid.UUID
		after  time.Duration
		want   string
	}{
		{"assigned", updateKind, customerID, "ARRIVED", &holderID, time.Minute, "assigned"},
		{"assigned", updateKind, customerID, "PENDING", nil, 0, noPush},
		{"assigned", updateKind, customerID, "ASSIGNED", &nextHolderID, 0, noPush},
		{"assigned", updateKind, customerID, "CANCELLED", &holderID, 0, noPush},
		{"assigned", updateKind, customerID, "COMPLETED", &holderID, 4 * time.Second, "assigned"},
		{"assigned", updateKind, customerID, "COMPLETED", &holderID, 5 * time.Second, noPush},
		{"assigned", updateKind, customerID, "COMPLETED", &nextHolderID, 0, noPush},
		{"assigned", updateKind, holderID, "ARRIVED", &holderID, 0, "assigned"},
		{"assigned", updateKind, holderID, "PENDING", nil, 0, noPush},
		{"arrived", updateKind, customerID, "PENDING", nil, 0, noPush},
		{"arrived", updateKind, customerID, "COMPLETED", &holderID, 4 * time.Second, "arrived"},
		{"arrived", updateKind, customerID, "COMPLETED", &holderID, 5 * time.Second, noPush},
		{"overdue", updateKind, customerID, "ARRIVED", &holderID, 0, noPush},
		{"overdue", updateKind, holderID, "ARRIVED", &holderID, 0, noPush},
		{"updated", updateKind, holderID, "ARRIVED", &holderID, 0, "updated"},
		{"updated", updateKind, holderID, "ASSIGNED", &nextHolderID, 0, noPush},
		{"updated", updateKind, customerID, "CANCELLED", &holderID, 0, noPush},
		{"updated", updateKind, customerID, "COMPLETED", &holderID, 0, noPush},
		{"withdrawn", updateKind, customerID, "ASSIGNED", &nextHolderID, 0, noPush},
		{"released", updateKind, customerID, "CANCELLED", nil, 0, noPush},
		{"released", updateKind, holderID, "ASSIGNED", &nextHolderID, 0, "released"},
		{"released", updateKind, holderID, "ASSIGNED", &holderID, 0, noPush},

		{"wave", offerKind, offereeID, "ASSIGNED", &holderID, 0, noPush},
		{"wave", offerKind, offereeID, "CANCELLED", nil, 0, noPush},
		// The event that reopened it has an offer of its own.
		{"wave", offerKind, offereeID, "PENDING", nil, 0, noPush},
		{"withdrawn", offerKind, offereeID, "ASSIGNED", &nextHolderID, 0, noPush},

		{"assigned", closedKind, offereeID, "COMPLETED", &holderID, 0, "offer_closed"},
		{"assigned", closedKind, offereeID, "ASSIGNED", &nextHolderID, 0, "offer_closed"},
		{"assigned", closedKind, offereeID, "PENDING", nil, 0, noPush},
		{"assigned", closedKind, offereeID, "ASSIGNED", &offereeID, 0, noPush},
		{"assigned", closedKind, holderID, "ASSIGNED", &nextHolderID, 0, noPush},
	} {
		o := occasion{test.kind, justAfter(test.event)}
		phone := phoneOf(test.to, o.PushEventsRow)
		o.Status, o.ProfessionalID, o.Version, o.Now = test.status, test.holder, o.Version+2, eventAt.Add(test.after)
		if got := pushType(o, phone); got != test.want {
			names := map[uuid.UUID]string{{}: "nobody", customerID: "the customer", holderID: "the holder", offereeID: "the offeree", nextHolderID: "another"}
			t.Errorf("%s, %s for %s, %s with %s after %s: got %q, want %q",
				test.event, test.kind, names[test.to], test.status, names[*cmp.Or(test.holder, &uuid.Nil)], test.after, got, test.want)
		}
	}
}

func TestWhichOffereesAreTold(t *testing.T) {
	changes := map[string]func(*query.PushPhonesRow){
		"declined":                  func(p *query.PushPhonesRow) { p.Declined = true },
		"never offered":             func(p *query.PushPhonesRow) { p.OfferedAt = nil },
		"offered after the event":   func(p *query.PushPhonesRow) { p.OfferedAt = new(eventAt.Add(time.Millisecond)) },
		"off duty, busy or limited": func(p *query.PushPhonesRow) { p.CanBeOffered = false },
	}
	for _, test := range []struct {
		event         string
		kind          query.DeliveryKind
		offeree, want string
	}{
		{"wave", offerKind, "declined", noPush},
		{"wave", offerKind, "never offered", noPush},
		{"wave", offerKind, "off duty, busy or limited", noPush},
		// A wave's own offers are written with its event, in either order.
		{"wave", offerKind, "offered after the event", "offer"},
		{"withdrawn", offerKind, "declined", noPush},
		{"withdrawn", offerKind, "off duty, busy or limited", noPush},
		{"withdrawn", offerKind, "offered after the event", noPush},
		{"released", offerKind, "offered after the event", noPush},
		{"assigned", closedKind, "declined", noPush},
		{"assigned", closedKind, "never offered", noPush},
		{"assigned", closedKind, "offered after the event", noPush},
		{"assigned", closedKind, "off duty, busy or limited", "offer_closed"},
		{"cancelled unheld", closedKind, "declined", noPush},
		{"expired unheld", closedKind, "off duty, busy or limited", "offer_closed"},
	} {
		o := occasion{test.kind, justAfter(test.event)}
		phone := phoneOf(offereeID, o.PushEventsRow)
		changes[test.offeree](&phone)
		if got := pushType(o, phone); got != test.want {
			t.Errorf("%s, %s: got %q, want %q", test.event, test.offeree, got, test.want)
		}
	}
}

func TestAPushLivesOnlyAsLongAsItIsOfUse(t *testing.T) {
	for _, test := range []struct {
		event string
		kind  query.DeliveryKind
		to    uuid.UUID
		life  time.Duration
	}{
		{"wave", offerKind, offereeID, searchLeft},
		{"released", offerKind, offereeID, searchLeft},
		{"assigned", closedKind, offereeID, searchLeft + time.Minute},
		{"cancelled unheld", closedKind, offereeID, searchLeft + time.Minute},
		{"expired unheld", closedKind, offereeID, time.Minute},
		{"assigned", updateKind, customerID, 24 * time.Hour},
		{"expired", updateKind, holderID, 24 * time.Hour},
	} {
		o := occasion{test.kind, justAfter(test.event)}
		for _, left := range []time.Duration{test.life, time.Second, 0, -time.Second} {
			o.Now = eventAt.Add(test.life - left)
			message, wanted := o.messageFor(phoneOf(test.to, o.PushEventsRow), nil)
			if wanted != (left > 0) || (wanted && message.TTL != int(left.Seconds())) {
				t.Errorf("%s, %s, with %s left: sent is %t, with a ttl of %d", test.event, test.kind, left, wanted, message.TTL)
			}
		}
	}
}

func TestAnExpiryThatCameLateStillClosesItsOffers(t *testing.T) {
	o := occasion{closedKind, justAfter("expired unheld")}
	o.ExpiresAt = eventAt.Add(-10 * time.Minute)
	if message, wanted := o.messageFor(phoneOf(offereeID, o.PushEventsRow), nil); !wanted || message.TTL != 60 {
		t.Errorf("sent is %t, with a ttl of %d, want 60", wanted, message.TTL)
	}
}

func TestWhatAMessageHolds(t *testing.T) {
	for _, test := range []struct {
		event string
		kind  query.DeliveryKind
		to    uuid.UUID
		want  push.Message
	}{
		{"wave", offerKind, offereeID, push.Message{
			Data: push.Data{Type: "offer"}, Title: "New SOS: plumbing", Body: "1.2 km away. The first to accept has it.", TTL: 240,
			Sound: "siren.wav", Priority: "high", InterruptionLevel: "time-sensitive", ChannelID: "alarms",
		}},
		{"assigned", updateKind, customerID, push.Message{
			Data: push.Data{Type: "assigned"}, Title: "Help is on the way", Body: "A professional has taken your SOS.", TTL: 86400, Sound: "default", Priority: "high",
		}},
		{"assigned", updateKind, holderID, push.Message{
			Data: push.Data{Type: "assigned"}, Title: "You have a job", Body: "The desk has given you an SOS: plumbing.", TTL: 86400, Sound: "default", Priority: "high",
			InterruptionLevel: "time-sensitive",
		}},
		{"assigned", closedKind, offereeID, push.Message{Data: push.Data{Type: "offer_closed"}, TTL: 300, Priority: "normal", ContentAvailable: true}},
	} {
		o := occasion{test.kind, justAfter(test.event)}
		if test.event == "assigned" {
			o.Status, o.Version = "ARRIVED", 4 // The push keeps its event's version.
		}
		phone := phoneOf(test.to, o.PushEventsRow)
		phone.ChannelID, phone.Sound = "alarms", "siren.wav"
		test.want.CollapseID, test.want.Tag = sosID.String(), sosID.String()
		if test.kind == closedKind {
			test.want.CollapseID = ""
		}
		test.want.To, test.want.Data.SOSID, test.want.Data.Version = phone.PushToken, sosID, 3
		if got, _ := o.messageFor(phone, nil); got != test.want {
			t.Errorf("%s, %s:\n got %+v\nwant %+v", test.event, test.kind, got, test.want)
		}
	}
}
