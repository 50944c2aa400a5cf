package main

const (
	wokenForAnOffer = "TestAProfessionalOnCallIsWokenOnceForAnOffer"
	notRinging      = "TestAnOfferThatIsNotRingingWakesNobody"
	wokenAsHolder   = "TestAnUnacknowledgedAssignmentWakesItsHolderOnce"
	deskRounds      = "TestTheDeskIsWokenInTurnThreeTimesRoundAndOnceMoreAtTheExpiry"
	passedOver      = "TestWhoeverCannotBeWokenIsPassedOver"
	twentyADay      = "TestNobodyIsWokenMoreThanTwentyTimesInADay"
	claimHolds      = "TestNobodyOfTheDeskIsWokenWhileAClaimHolds"
	reasonGone      = "TestAQueuedWakeUpIsNotNeededOnceItsReasonHasGone"
	longSearch      = "TestAGuestIsTextedOnceThatALongSearchGoesOn"
)

var wakingMutants = []mutant{
	{"function watch_tasks", "waking: off by default", "IF «settings.wake_seconds > 0»", "true", "TestNobodyIsWokenUntilWakeSecondsIsSet"},
	{"function may_be_woken_from", "waking: a phone", "a.phone <> ''", "true", passedOver},
	{"function may_be_woken_from", "waking: once in wake_seconds", "w.account_id = who", "false", "TestNobodyIsWokenTwiceInWakeSeconds"},
	{"function may_be_woken_from", "waking: twenty a day", "OFFSET «19»", "20", twentyADay},
	{"function may_be_woken_from", "waking: a failed one does not count", "'dropped'«, 'failed'»", "", twentyADay},
	{"function may_be_woken_from", "waking: a dropped one does not count", "«'dropped', »'failed'", "", twentyADay},
	{"function may_be_woken_from", "waking: one waits at a time", "d.due_at IS NOT NULL", "false", "TestWakeUpsDoNotPileUpWhileNoneCanBeSent"},
	{"index deliveries_wakes", "waking: by person", "(recipients[1])", "priority", "TestOnePersonsLimitReadsNobodyElsesWakeUps"},
	{"function wake", "waking: two SOS meet at one row", "w.at <= now() - wake_seconds * interval '1 second'", "true", "TestRaceTwoSOSWakeOnePersonOnce"},
	{"function watch", "waking: a lost race spends no turn", "CONTINUE WHEN «NOT» wake(", "false >", "TestRaceTwoSOSWakeOnePersonOnce"},
	{"function watch", "waking: one watch at a time", "FOR NO KEY UPDATE SKIP LOCKED", "", "TestRaceTwoStepsOfOneSOSWakeOnePersonAndTextOnce"},

	{"function needs_waking", "waking: only on call", "stay_until > now()", "true", wokenForAnOffer},
	{"function needs_waking", "waking: only while the search lasts", "s.expires_at > now()", "true", notRinging},
	{"function needs_waking", "waking: only who may take it", "why_not_offer(who, s) IS NULL", "true", notRinging},
	{"function needs_waking", "waking: only the holder", "s.professional_id = who", "true", reasonGone},
	{"function needs_waking", "waking: only unacknowledged", "AND «s.unacknowledged»", "true", reasonGone},
	{"function wake_ups", "waking: only an offer that rang", "o.rung_at IS NOT NULL", "true", notRinging},
	{"function wake_ups", "waking: the watch reads no other SOS's offers", "(o.rung_at IS NOT NULL) «IS TRUE»", "", ownRowsOnly},
	{"function wake_ups", "waking: a professional has time to answer", "asked.at «+ wake_every»", "", wokenAsHolder},
	{"function wake_ups", "waking: once for an SOS", "d.kind = 'wake_professional'", "false", wokenForAnOffer},
	{"function wake_ups", "waking: an unneeded one is not that once", "d.reason <> 'superseded'", "true", "TestAWakeUpThatWasNotNeededLeavesAProfessionalTheirOne"},

	{"function needs_waking", "waking: only those of the desk", "may(role, enabled, 'dispatch')", "true", passedOver},
	{"function needs_waking", "waking: only while it needs a person", "EXISTS (SELECT FROM attention_of(s))", "true", reasonGone},
	{"function needs_waking", "waking: not after a claim", "s.unattended_since IS NOT NULL AND claimant(s.claimed_by, claim_lapses_at(s)) IS NULL", "true", reasonGone},
	{"function watch_tasks", "waking: a claim stops the clock", "IF «claimant(s.claimed_by, claim_lapses_at(s)) IS NULL»", "true", claimHolds},
	{"function watch_tasks", "waking: counted from the lapse", "greatest(needed_from«, claim_lapses_at(s)»)", "", claimHolds},
	{"function watch", "waking: the rounds begin anew", "wake_turn = «0»", "wake_turn", claimHolds},
	{"function wake_ups", "waking: wake_seconds between turns", "s.unattended_since«, s.desk_woken_at»", "", deskRounds},
	{"function wake_ups", "waking: three rounds", "<> 'EXPIRED' THEN «3»", "4", deskRounds},
	{"function wake_ups", "waking: only once more at the expiry", "s.desk_woken_at >= s.ended_at", "false", deskRounds},
	{"function wake_ups", "waking: anyone at the expiry", "ELSE «s.wake_turn + listed»", "3 * listed + 1", "TestTheWakeUpAtTheExpiryGoesToWhoeverCanBeWoken"},

	{"WakeUpToSend", "waking: asked again", "needs_waking(d.kind, a.id, s.*)", "true", "TestRaceAClaimAgainstAStepWakesNobody"},
	{"WakeUpToSend", "waking: no retry after a later one", "later.created_at > d.created_at", "false", "TestAStaleWakeUpIsGivenUpAndItsRetryWakesNobodyTwice"},
	{"WakeUpRecord", "waking: the rest counts from the call", "at = «now()»", "at", "TestAfterALateWakeUpThePersonStillHasTheirRest"},
	{"DeliveryLease", "waking: recorded first", "deliveries.unknowns «+ 1»", "", "TestAWakeUpWhoseResultIsUnknownIsNeverRepeated"},
	{"DeliveryLease", "waking: the lock", "FOR NO KEY UPDATE SKIP LOCKED", "", "TestRaceTwoFunctionsPlaceOneCall"},

	{"function watch_tasks", "waking: still searching is said once", "d.kind = 'still_searching'", "false", longSearch},
	{"function watch_tasks", "waking: still searching is for guests", "s.raiser_id IS NOT NULL", "true", longSearch},
}
