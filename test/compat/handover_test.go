package compat

import (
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
}

func (s *service) leaveWork() unfinished {
	left := unfinished{
		offered:      s.newScene("offered").raise(),
		held:         s.newScene("held").raise().work("accept"),
		unanswered:   s.newScene("unanswered").raise().work("decline"),
		toErase:      s.newScene("to-erase").raise().work("accept"),
		lostAccept:   s.newScene("lost-accept").raise(),
		unsentAccept: s.newScene("unsent-accept").raise(),
	}
	s.fault(local.Faults{Events: local.Drop, Push: local.Down})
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
	return left
}

// finish ends every SOS that was left, and checks that each push came once, whichever version sent it.
func (s *service) finish(left unfinished) {
	s.sweepAfter(grace)
	for _, c := range []*scene{left.offered, left.lostRaise, left.unsentOffer} {
		s.acceptOffer(c)
	}
	for _, c := range []*scene{left.offered, left.lostRaise, left.unsentOffer, left.held, left.lostAccept, left.unsentAccept} {
		s.completeJob(c)
	}
	s.erase(left.toErase)

	s.sweepAfter(search)
	s.checkStatus(left.unanswered, "EXPIRED")
	s.checkPushes(left.unanswered, left.unanswered.customer, "expired")
	s.checkNothingRepeats()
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
