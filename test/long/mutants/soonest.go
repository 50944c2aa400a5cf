package main

const (
	soonestWave  = "TestASoonestWaveAsksThoseWithin30SecondsAndWaitsHalfOfWhatTheNextWouldLose"
	lastMinute   = "TestInTheLastMinuteSoonestWavesAreFull"
	wouldRing    = "TestASoonestWavePrefersAPhoneThatWouldRingButLeavesNobodyOut"
	radiusHolds  = "TestTheRadiusHoldsAllWhoWereAskedAlsoAfterAMove"
	betweenWaves = "TestBetweenSoonestWavesSomeoneIsRungOnlyIfNobodyNearerIsYetToBeAsked"
	shortlisted  = "TestThereIsAShortlistOnlyWhenASoonestWaveIsDue"
	timeIsErased = "TestTheTimeByRoadGoesWithTheSOSOrThePerson"
)

var soonestMutants = []mutant{
	{"function shortlist", "soonest: of three times as many", "«3» * settings", "4", soonestWave},
	{"function yet_to_ask", "soonest: the unfit take no place", "why_not_offer(c.id, s) IS NOT NULL", "false", "TestTheUnfitTakeNoPlaceOnTheShortlist"},
	{"function yet_to_ask", "soonest: turns for the shortlist", "c.offered_at NULLS FIRST,", "", "TestThoseWhoWouldComeEquallySoonTakeTurns"},
	{"function choose_soonest", "soonest: turns among equals", "offered_at NULLS FIRST,", "", "TestOfTwoAtOneDepotTheOneWhoseTurnItIsComesFirstThoughASecondLater"},
	{"function choose_soonest", "soonest: only those about as soon", "later_by <= about_as_soon", "true", soonestWave},
	{"function choose_soonest", "soonest: no more than a wave", "place <= settings.offers_per_wave", "true", soonestWave},
	{"function choose_soonest", "soonest: a full wave has its whole wait", "cardinality(people) = settings.offers_per_wave", "false", soonestWave},
	{"function choose_soonest", "soonest: no wait is longer", "next_later_by / 2, «settings.wave_seconds,»", "", soonestWave},
	{"function choose_soonest", "soonest: or shorter than a second", "greatest(«1», least", "0", "TestASoonestWaveIsASecondAwayAtLeast"},
	{"function choose_soonest", "soonest: the last minute's waves are full", "until_last_minute <= 0", "false", lastMinute},
	{"function choose_soonest", "soonest: no wait runs into the last minute", "«, until_last_minute»))", "", lastMinute},
	{"function choose_soonest", "soonest: phones that would ring come first", "would_ring(c.id, s)", "true", wouldRing},
	{"function choose_soonest", "soonest: and are asked without the rest", "(«is_in_front» AND", "true", wouldRing},
	{"function choose_soonest", "soonest: each is reserved", "NOT reserve_for_wave(who, s)", "false", "TestAWaveLeavesSomeoneJustFreedOnlyToAnSOSThatIsAheadInLine"},
	{"function next_wave", "soonest: the radius never shrinks", "greatest(«s.radius_m,»", "", radiusHolds},
	{"function next_wave", "soonest: and holds the offers that outlast a move", "s.radius_m = 0", "false", radiusHolds},
	{"function next_wave", "soonest: a ring reaches the widest radius", "reach_m := widest_radius_m(settings);", "", betweenWaves},
	{"function apply_move", "soonest: but not after a move", "NEW.reach_m := NULL;", "", "TestAfterAMoveOrAChangeOfOrderTheReachIsTheRadiusAgain"},
	{"function ring_phone", "soonest: a ring widens the radius", "exact_m > current_radius_m(s)", "false", betweenWaves},
	{"function can_ring", "soonest: a ring passes over nobody nearer", "is_their_turn(s, who, here)", "true", betweenWaves},
	{"function is_their_turn", "soonest: unless they are equally near", "- equally_near_m()", "", betweenWaves},
	{"function is_their_turn", "soonest: or have the offer", "was_offered(who, s)", "false", "TestSomeoneWhoHasASoonestOfferIsRungForItWhoeverIsNearer"},
	{"function is_their_turn", "soonest: or the order is together", "(settings_of(s)).offer_order = 'together'", "false", "TestUnderTogetherANearerPersonKeepsNobodyFromBeingRung"},
	{"SOSShortlist", "soonest: the router is asked under no other order", "(settings_of(s.*)).offer_order = 'soonest_first'", "true", shortlisted},
	{"SOSShortlist", "soonest: only when a wave is due", "s.due_at <= now() + interval '1 second'", "true", shortlisted},
	{"SOSShortlist", "soonest: not for a job", "s.status = 'PENDING'", "true", shortlisted},
	{"SOSShortlist", "soonest: nor past the deadline", "s.expires_at > now()", "true", shortlisted},
	{"SOSWave", "soonest: no roads to where it was", "::float8) «IS NOT TRUE»", "NOTNULL", "TestRaceAnSOSThatMovesWhileTheRouterIsAskedIsNotOfferedByTheOldRoads"},
	{"function apply_move", "soonest: a move voids the time by road", "travel_seconds = «NULL»", "travel_seconds", "TestAnOfferKeepsItsTimeByRoadToTheMinuteUntilAMove"},
	{"function clear_sos", "soonest: a cleared SOS loses it", ", travel_seconds = NULL", "", timeIsErased},
	{"function clear_erased_account", "soonest: so does an erased person", ", travel_seconds = NULL", "", timeIsErased},
}
