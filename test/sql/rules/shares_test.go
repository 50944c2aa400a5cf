package rules

import (
	"fmt"
	"testing"

	. "github.com/dibs-dispatch/dibs/test/harness"
)

func TestOnePartnerNeverFillsTheLastOfAPhonesRings(t *testing.T) {
	for most, want := range map[int]string{1: "acme1", 2: "acme1 rival1", 3: "acme1 acme2 rival1", 5: "acme1 acme2 acme3 acme4 rival1"} {
		t.Run(fmt.Sprint("of ", most), func(t *testing.T) {
			s := begin(t).patient()
			s.policy(Object{"ringing_offers": most})
			ada, acme, rival := s.plumber("ada", 100), s.partner("acme"), s.partner("rival")
			for n := 1; n <= 5; n++ {
				s.call(acme, fmt.Sprint("acme", n), normal)
			}
			s.call(rival, "rival1", normal)
			s.call(rival, "rival2", normal)
			Equal(s, "ringing", s.ringing(ada), want)
		})
	}
}

func TestOneCustomerNeverFillsTheLastOfAPhonesRings(t *testing.T) {
	s := begin(t).patient()
	s.policy(Object{"ringing_offers": 3})
	trades := []string{"plumbing", "hvac", "painting"}
	ada := s.professional("ada", Centre, trades...)
	for _, p := range []person{s.customer("carla"), s.customer("dino")} {
		for _, trade := range trades {
			request := leakAt(Centre)
			request.Trade, request.Description = trade, p.name+"-"+trade
			s.raiseAs(p, request)
		}
	}
	Equal(s, "ringing", s.ringing(ada), "carla-plumbing carla-hvac dino-plumbing")
}

func TestEachOfTheDesksGuestsHasTheirOwnShare(t *testing.T) {
	s := begin(t).patient()
	s.policy(Object{"ringing_offers": 3})
	ada := s.plumber("ada", 100)
	for _, name := range []string{"one", "two", "three", "four"} {
		s.call(desk, name, normal)
	}
	Equal(s, "ringing", s.ringing(ada), "one two three")
}

func TestARingBetweenWavesCountsTowardItsRaisersShare(t *testing.T) {
	s := begin(t).patient()
	s.policy(Object{"ringing_offers": 2})
	acme := s.partner("acme")
	s.call(acme, "waiting", normal)
	ada := s.comeFree("ada", 100)
	s.call(acme, "second", normal)
	s.call(acme, "urgent", high)
	Equal(s, "ringing", s.ringing(ada), "waiting urgent")
}

func TestTheLastPlaceIsNotTakenByALessUrgentOffer(t *testing.T) {
	s := begin(t).patient()
	s.policy(Object{"ringing_offers": 2})
	ada, acme := s.plumber("ada", 100), s.partner("acme")
	s.call(desk, "tap", low)
	s.call(acme, "acme1", normal)
	s.call(acme, "acme2", normal)
	s.call(desk, "pipe", normal)
	Equal(s, "ringing", s.ringing(ada), "tap acme1 pipe")
}

// The offers that were open at the upgrade name no raiser.
func TestAnOfferWithNoRaiserCountsAsARaiserOfItsOwn(t *testing.T) {
	s := begin(t).patient()
	s.policy(Object{"ringing_offers": 2})
	ada := s.plumber("ada", 100)
	s.call(desk, "one", normal)
	s.call(desk, "two", normal)
	s.Exec("UPDATE open_offers SET raiser_id = NULL")
	s.call(desk, "three", normal)
	Equal(s, "ringing", s.ringing(ada), "one two")
}
