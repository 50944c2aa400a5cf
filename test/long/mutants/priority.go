package main

const (
	asUrgent      = "TestOnlyOffersThatAreAsUrgentKeepAPhoneFromRinging"
	firstInLine   = "TestSomeoneWhoComesFreeIsRungForTheMostUrgentAndThenTheLongestWaiting"
	newPriority   = "TestAChangeOfPriorityRingsThoseWhoHaveNothingAsUrgentRinging"
	syncedInLine  = "TestSyncListsWhatRangAndThenTheFirstInLine"
	pushedFirst   = "TestTheRingOfAnUrgentSOSIsPushedFirst"
	partnersShare = "TestOnePartnerNeverFillsTheLastOfAPhonesRings"
	whoDirects    = "TestWhoMaySetPriorityTermsAndExclude"
	widerOverride = "TestAnOverrideMatchesAPartnerOrAPriorityAndSetsTheDefaultPriority"
	bothColumns   = "TestOverridesKeepTheirOrderAcrossBothColumns"
	ownRowsOnly   = "TestNoCallReadsMoreThanItsOwnRows"
)

var priorityMutants = []mutant{
	{"function would_ring", "priority: only offers as urgent count", "«priority <= s.priority» ORDER BY", "true", asUrgent},
	{"function would_ring", "priority: a raiser rings only their share", "cardinality(array_positions(raisers, raiser_of(s))) < greatest(most - 1, 1)", "true", partnersShare},
	{"function would_ring", "priority: also once they hold more", "raisers[1] = raiser_of(s)", "false", partnersShare},
	{"function would_ring", "priority: the last place is for another raiser", "ELSIF «most = 1» OR", "true", partnersShare},
	{"function would_ring", "priority: unless it is the only place", "ELSIF «most = 1» OR", "false", partnersShare},
	{"function would_ring", "priority: or is taken", "raiser_id <> raisers[1]", "false", partnersShare},
	{"view live_offers", "priority: an offer from before the upgrade is its own raiser", "coalesce(o.raiser_id, o.sos_id)", "o.raiser_id", "TestAnOfferWithNoRaiserCountsAsARaiserOfItsOwn"},
	{"function would_ring", "priority: by an offer as urgent", "«priority <= s.priority» AND raiser_id", "true", "TestTheLastPlaceIsNotTakenByALessUrgentOffer"},
	{"function would_ring", "priority: a share is one at least", "greatest(most - 1, 1)", "most - 1", partnersShare},
	{"function raiser_of", "priority: each of the desk's guests is a raiser", "s.by_partner", "s.raiser_id IS NOT NULL", "TestEachOfTheDesksGuestsHasTheirOwnShare"},
	{"function raiser_of", "priority: so is a customer", "s.customer_id", "s.id", "TestOneCustomerNeverFillsTheLastOfAPhonesRings"},
	{"function ring_phone", "priority: a ring counts toward a share", "raiser_of(s)", "NULL", "TestARingBetweenWavesCountsTowardItsRaisersShare"},
	{"function first_in_line_for", "priority: before waiting time", "ORDER BY «priority,»", "", firstInLine},
	{"function lowest_priority_to_ring", "priority: a more urgent SOS rings a ringing phone", "WHEN 'normal' THEN «'high'»", "NULL", newPriority},
	{"function do_ring_check", "priority: a ring sees that it has fallen", "s.priority > lowest", "false", "TestRaceNobodyWhosePhoneRingsIsRungForAnSOSThatIsJustMadeLessUrgent"},
	{"function will_be_rung_for_one_ahead", "priority: an urgent wave waits for no older work", "(coming.priority, coming.created_at) < (s.priority, s.created_at)",
		"coming.created_at < s.created_at", "TestAWaveLeavesSomeoneJustFreedOnlyToAnSOSThatIsAheadInLine"},
	{"trigger follow_priority on sos", "priority: all of it", whole, "", newPriority},
	{"function follow_priority", "priority: open offers follow it", "UPDATE open_offers …;", "", newPriority},
	{"function follow_priority", "priority: their phones are looked at", "PERFORM ask_ring_checks…;", "", newPriority},
	{"function offers_to_list", "priority: sync keeps the most urgent that rang", "array_agg(sos_id ORDER BY «priority,»", "", syncedInLine},
	{"function offers_to_list", "priority: and the most urgent of the rest", "rung_at IS NULL ORDER BY «priority,»", "", syncedInLine},
	{"SyncState", "priority: first in a sync", "ORDER BY «s.priority,»", "", syncedInLine},
	{"function board_sos", "priority: first on the board", "attention IS NULL, «priority,»", "", "TestTheBoardPutsTheUrgentFirstAfterThoseThatNeedAPerson"},
	{"function add_deliveries", "priority: a wave's push", "ring_urgency(s.priority)", "1", pushedFirst},
	{"function ring_phone", "priority: a ring's push", "ring_urgency(s.priority)", "1", pushedFirst},
	{"index sos_in_line", "priority: a ring check reads only the head of the line", whole, "", ownRowsOnly},
	{"function would_ring", "priority: a wave reads only a few of their offers", "ORDER BY priority, raised_at, sos_id", "", ownRowsOnly},
	{"function has_room_to_ring", "priority: a ring check reads no other SOS's offers", "(o.rung_at IS NOT NULL) «IS TRUE»", "", ownRowsOnly},
	{"index open_offers_in_line", "priority: a sync reads only the head of the line", whole, "", ownRowsOnly},
	{"SOSRaise", "priority: no customer directs a search", "AND (NOT $…::boolean OR «may(a.role, a.enabled, 'raise_for_guests')»)", "true", whoDirects},
	{"SOSEdit", "priority: no customer changes it", "may(caller.role, true, 'raise_for_guests')", "true", whoDirects},

	{"function settings_matching", "priority: an override's partner", "override ->> 'partner_id' = of_partner::text", "true", widerOverride},
	{"function settings_matching", "priority: an override's if_priority", "override ->> 'if_priority' = at_priority::text", "true", widerOverride},
	{"function settings_matching", "priority: overrides in their order", "ORDER BY place, newer_place", "", bothColumns},
	{"function read_policy", "priority: overrides read in their order", "ORDER BY place, newer_place", "", bothColumns},
	{"function settings_of", "priority: only what was raised as a partner", "s.by_partner", "true", "TestWavesFollowThePartnerWhoRaisedItAndThePriorityAsItIsNow"},
	{"function store_policy", "priority: the release before sees no newer override", "(SELECT «override - '{…= '{}'» AS is_plain)", "true",
		"TestTheReleaseBeforeNeitherShowsNorWidensNorLosesAPartnersOverride"},
	{"PolicyUnfitAccounts", "priority: an override names a partner", "«may(a.role, true, $2::permission)»", "$2::permission IS NOT NULL", "TestAnOverrideThatCouldNotMeanWhatItSaysIsRefused"},
	{"PolicyUnfitAccounts", "priority: or one that it named before", "override ->> 'partner_id' = named", "false", "TestOverridesReadBackAsSavedAndOutliveTheirPartner"},
}
