package compat

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dibs-dispatch/dibs/local"
	"github.com/dibs-dispatch/dibs/shared/sos"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

// unfinished is what one version leaves for the next: an SOS at each point where a deploy can find one.
type unfinished struct {
	offered, held, unanswered, toErase *scene
	// The bus lost the last event of these two.
	lostRaise, lostAccept *scene
	// Expo was down for the last event of these two.
	unsentOffer, unsentAccept *scene
	// The bus lost the accept of this one, so its guest has had no text and its partner no webhook of that.
	guests guestScene
}

type guestScene struct {
	*scene
	phone string
	hook  *Endpoint
}

func (s *service) newGuestScene() guestScene {
	c := s.newScene("guest")
	c.customer = s.WithRole("partner", "insurer-"+c.name)
	g := guestScene{c, fmt.Sprintf("+39333123%04d", s.scenes), c.customer.Webhook()}
	c.worker.Want("200", "PATCH /v1/me", Object{"name": "Ada"})
	c.body["contact"] = Object{"name": "Gina Verdi", "phone": g.phone, "locale": "en"}
	return g
}

// checkTexts compares the first sentence of each text to a guest.
func (s *service) checkTexts(g guestScene, texts []local.Text, want ...string) {
	s.T.Helper()
	var got []string
	for _, text := range texts {
		if sentence, _, _ := strings.Cut(text.Body, "."); text.To == g.phone {
			got = append(got, strings.TrimPrefix(sentence, "SOS plumbing: "))
		}
	}
	Equal(s.World, "the texts of "+g.name, got, want)
}

func (s *service) leaveWork() unfinished {
	left := unfinished{
		offered:      s.newScene("offered").raise(),
		held:         s.newScene("held").raise().work("accept"),
		unanswered:   s.newScene("unanswered").raise().work("decline"),
		toErase:      s.newScene("to-erase").raise().work("accept"),
		lostAccept:   s.newScene("lost-accept").raise(),
		unsentAccept: s.newScene("unsent-accept").raise(),
		guests:       s.newGuestScene(),
	}
	left.guests.raise()
	s.fault(local.Faults{Events: local.Drop, Push: local.Down})
	left.guests.work("accept")
	left.lostRaise = s.newScene("lost-raise").raise()
	left.lostAccept.work("accept")
	s.fault(local.Faults{Push: local.Down})
	left.unsentOffer = s.newScene("unsent-offer").raise()
	left.unsentAccept.work("accept")

	for _, c := range []*scene{left.lostRaise, left.unsentOffer} {
		s.checkPushes(c, c.worker)
	}
	for _, c := range []*scene{left.lostAccept, left.unsentAccept} {
		s.checkPushes(c, c.customer)
	}
	s.checkTexts(left.guests, s.Texts())
	return left
}

// finish ends every SOS that was left, and checks that each push, text and webhook came once, whichever version sent it.
func (s *service) finish(left unfinished) {
	s.sweepAfter(grace)
	for _, c := range []*scene{left.offered, left.lostRaise, left.unsentOffer} {
		s.acceptOffer(c)
	}
	for _, c := range []*scene{left.offered, left.lostRaise, left.unsentOffer, left.held, left.lostAccept, left.unsentAccept} {
		s.completeJob(c)
	}
	s.erase(left.toErase)
	left.guests.customer.Act("200", left.guests.id, "cancel")

	s.sweepAfter(search)
	s.checkStatus(left.unanswered, "EXPIRED")
	s.checkPushes(left.unanswered, left.unanswered.customer, "expired")
	s.checkNothingRepeats()
	s.checkTexts(left.guests, slices.Concat(s.earlierTexts, s.Texts()), "Ada is coming", "your request was cancelled")
	Equal(s.World, "the webhooks", left.guests.hook.Types(), []string{"sos.created", "sos.assigned", "sos.cancelled"})
}

func (s *service) acceptOffer(c *scene) {
	var offers []string
	for _, offer := range List[sos.Offer](c.worker, "/v1/offers") {
		offers = append(offers, offer.Description)
	}
	Equal(s.World, "the offers of "+c.worker.Name, offers, []string{"Leak at " + c.name})
	c.work("accept")
}

func (s *service) completeJob(c *scene) {
	Equal(s.World, "the address that the holder sees", Get[sos.SOS](c.worker, "/v1/sos/"+c.id).Address, "Street of "+c.name)
	c.work("arrive", "complete")
	s.checkStatus(c, "COMPLETED")
	s.checkPushes(c, c.worker, "offer")
	s.checkPushes(c, c.customer, "assigned", "arrived", "completed")
}

// erase removes both people of a job that is under way.
func (s *service) erase(c *scene) {
	before := s.Dump("--data-only")
	c.customer.Want("200", "GET /v1/me/export", nil)
	c.customer.Want("204", "DELETE /v1/me", nil)
	s.checkStatus(c, "CANCELLED")
	s.checkPushes(c, c.worker, "offer", "cancelled")
	s.Admin.Want("204", "DELETE "+c.worker.Path(), nil)

	after := s.Dump("--data-only")
	// The scene's name is in both people's names and subjects, the address and the description.
	for _, fact := range []string{c.name, c.customer.PushToken(), c.worker.PushToken()} {
		Equal(s.World, fact+" is in the database before and after", []bool{strings.Contains(before, fact), strings.Contains(after, fact)}, []bool{true, false})
	}
}
