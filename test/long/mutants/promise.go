package main

const (
	promiseMet     = "TestWhetherAPromiseWasMet"
	whoPromises    = "TestWhoMaySetAPromiseAndToWhat"
	searchLasts    = "TestASearchLastsUntilItsPromiseForTwoHoursAtMost"
	acknowledged   = "TestAJobFromTheDeskIsAcknowledgedOnlyByItsHolderOrAConfirmation"
	noTimeTaken    = "TestAHolderCannotClaimToHaveTakenNoTime"
	borneOutByFix  = "TestAWordFromAfarCountsFromTheFixThatBearsItOut"
	borneOutByWord = "TestOnlyAnotherPersonsWordBearsOutAHoldersFromAfar"
	endsInDoubt    = "TestAJobThatIsCompletedWithNoPositionToShowItIsUnservedUntilSomeoneLooks"
	noSignal       = "TestAPhoneThatHadNoSignalStillProvesItsArrival"
	firstArrival   = "TestTheRecordIsOfTheFirstArrivalThatCountedAndOutlivesRetention"
	eachReason     = "TestEachReasonAppearsAndIsAnnouncedOnceByOneSweepWhateverIsLost"
	oncePerVersion = "TestAReasonGoesWhenItNoLongerHoldsAndIsAnnouncedOnceForEachVersion"
	twoClaims      = "TestRaceOfTwoDesksThatClaimOneIsOnIt"
	claimLapses    = "TestAClaimLapses"
	staysUnserved  = "TestWhatEndedUnservedStaysOnTheBoardForADayUnlessSomeoneTakesItUp"
	promiseStays   = "TestAPromiseCannotBeResetByStartingAgain"
	whoRaisesAgain = "TestWhoMayRaiseAgainAndWhen"
	againRaces     = "TestRacesWithARaiseAgain"
	crossingFixes  = "TestRaceFixesThatCrossTheWordOfArrivalOrItsWatchAreNotLost"
	etaLimit       = "TestAHoldersETAsAndTheOthersEditsHaveLimitsOfTheirOwn"
)

var promiseMutants = []mutant{
	{"SOSRaise", "promise: only a time to come", "can_promise(…abandon_seconds)", "true", whoPromises},
	{"SOSEdit", "promise: only the desk and a partner", "'{priority,«arrive_by»}'", "x", whoPromises},
	{"function why_not_promise", "promise: not once it has passed", "s.arrive_by <= clock_timestamp()", "false", whoPromises},
	{"function why_not_promise", "promise: not once someone has come", "s.reached_at IS NOT NULL", "false", whoPromises},
	{"function why_not_promise", "promise: before the last deadline", "wanted >= s.abandon_at", "false", whoPromises},
	{"function why_not_promise", "promise: a partner only makes it later", "NOT by_desk", "false", whoPromises},
	{"function search_ends_at", "promise: a search lasts two hours at most", "'2 hours'", "'9 hours'", searchLasts},
	{"function move_deadline", "promise: an edit never shortens a search", "greatest(«NEW.expires_at»", "NULL", searchLasts},
	{"trigger move_deadline on sos", "promise: a new ETA clears overdue", whole, "", "TestAnSOSIsOverdueAfterItsETAUntilItHasANewOne"},
	{"function has_edits_left", "promise: twenty ETAs", "s.eta_edits < 20", "true", etaLimit},
	{"function apply_transition", "promise: for each holder", "NEW.eta_edits := 0;", "", etaLimit},
	{"function on_time", "promise: not if it was cancelled first", "s.status = 'CANCELLED'", "false", promiseMet},
	{"function on_time", "promise: missed once it expires", "s.status = 'EXPIRED'", "false", "TestAnSOSThatExpiresHasMissedItsPromise"},

	{"SOSEdit", "promise: only the holder's edit acknowledges", "s.unacknowledged AND «NOT allowed.by_holder»", "false", acknowledged},
	{"function add_progress", "promise: a coarse fix is no move", "here) «- coalesce(accuracy_m, 0)»", "", acknowledged},
	{"function start_progress", "promise: an old position is no start", "p.seen_at > job.assigned_at - fix_speaks_for()", "p.seen_at IS NOT NULL", "TestAnOldPositionIsNotWhereAHolderSetOutFrom"},
	{"trigger stamp_acknowledgement on sos", "promise: when they acknowledged", whole, "", acknowledged},

	{"function record_arrival", "promise: no earlier than their first fix near it", "coalesce(«p.first_near_at»,", "NULL", noTimeTaken},
	{"function record_arrival", "promise: or than their latest", "p.first_near_at, «p.taken_at»", "NULL", noTimeTaken},
	{"function record_arrival", "promise: a word from afar does not count", "WHEN «NOT NEW.arrived_far» THEN", "true", promiseMet},
	{"function record_arrival", "promise: nor the holder's complete after it", "IS NULL AND «NOT by_holder» THEN", "true", borneOutByWord},
	{"function record_arrival", "promise: the first arrival stays on record", "OLD.reached_at IS NOT NULL", "false", firstArrival},
	{"function apply_transition", "promise: also through a release", "IF «OLD.reached_at IS NULL» THEN", "true", firstArrival},
	{"function record_arrival", "promise: a word with no position is looked at", "NEW.arrival_distance_m IS NULL AND", "false AND", "TestAWordThatNoPositionSpeaksForCountsButAPersonLooks"},
	{"function record_arrival", "promise: so is a complete with none", "IF by_holder «AND» NEW.arrive_by", "AND NEW.status = 'ARRIVED' AND", endsInDoubt},
	{"function ended_unserved", "promise: a job that ends in doubt is unserved", "completed_in_doubt(s)", "false", endsInDoubt},
	{"function completed_in_doubt", "promise: not if another had come", "s.arrival_by = s.professional_id", "true", endsInDoubt},
	{"function completed_in_doubt", "promise: or another completed it", "s.note_by = s.professional_id", "true", endsInDoubt},
	{"function completed_in_doubt", "promise: or the desk had looked", "doubted_arrival(s.version - 1) <> ALL (s.settled)", "true", endsInDoubt},
	{"function concerns", "promise: a settled word from afar leaves the promise at risk", "OR far_word = ANY (s.settled)", "", "TestAPromiseThatPassesAfterAWordFromAfarWasClaimedIsAtRisk"},
	{"function record_arrival", "promise: driving past bears nothing out", "IF «NEW.arrived_far» THEN", "false", borneOutByFix},
	{"function record_arrival", "promise: nor a near fix just before a far one", "least(«p.taken_at»,", "NULL", promiseMet},
	{"function add_progress", "promise: nor a fix after the end", "taken > job.ended_at + fix_speaks_for()", "false", "TestAFixAfterTheEndBearsNothingOut"},
	{"function job_to_follow", "promise: fixes may come after the end", "IF «NOT FOUND» THEN", "false", noSignal},
	{"function record_arrival", "promise: a word waits for the fixes beside it", "FOR NO KEY UPDATE", "", crossingFixes},
	{"function record_fixes", "promise: and fixes see the word that they waited for", "IF «job.id IS NOT NULL» THEN job :=", "false", crossingFixes},
	{"function record_fixes", "promise: a job is locked before a position", "job.arrived_far OR job.unacknowledged", "false", "TestRaceAFixLocksAJobThatItMayChangeBeforeItsPosition"},
	{"trigger count_arrival on sos", "promise: a word that is borne out counts", whole, "", borneOutByWord},
	{"function count_arrival", "promise: also one that has no record", "NEW.arrival_by «IS DISTINCT FROM»", "<>", "TestTheDeskConfirmsADoubtedArrivalThatWasStoredWithNoRecord"},
	{"function apply_move", "promise: a move bears out only a holder who is there", "metres_between(earth_point(p.lat, p.lng), here) <= near_enough_m()", "true", borneOutByWord},
	{"function apply_move", "promise: a move forgets the fixes near the old place", "moved_m > least_move_m()", "false", "TestAFixNearTheOldPlaceSaysNothingOfTheNew"},

	{"function watch_tasks", "promise: a reason is announced once", "shown <> ALL (s.announced)", "true", eachReason},
	{"function apply_transition", "promise: and again in the next version", "NEW.announced := '{}';", "", oncePerVersion},
	{"function watch", "promise: a sweep's watch waits for no SOS", "SKIP LOCKED", "", "TestRaceASweepPassesOverLockedRows"},
	{"function watch", "promise: two sweeps announce once", "FOR NO KEY UPDATE SKIP LOCKED", "", "TestRaceTwoStepsAnnounceAReasonOnce"},
	{"function attention_for", "promise: only the desk reads attention", "c.may_dispatch", "true", oncePerVersion},
	{"function tells_of", "promise: no partner hears of attention", "('wave', 'declined'«, 'attention'»)", "", oncePerVersion},
	{"ExportEvents", "promise: nor a customer's export", "s.customer_id = …AND «e.type <> 'attention'» UNION SELECT e.id, e.at FROM offers", "true", oncePerVersion},
	{"function concerns", "promise: a claim settles", "OR «cause = ANY (s.settled)»", "false", "TestAClaimSettlesWhatHoldsAndNothingThatComesLater"},
	{"function settled_by_claim", "promise: no hidden not_told", "c.reason <> 'not_told'", "true", "TestAClaimLeavesANotToldThatAnotherReasonHid"},
	{"function settled_by_claim", "promise: only what holds", "c.holds_from <= now()", "true", "TestAClaimSettlesWhatHoldsAndNothingThatComesLater"},

	{"SOSClaim", "promise: one desk is on it", "OR «coalesce(claimant(…caller.id) = caller.id»", "true", twoClaims},
	{"SOSClaim", "promise: as it was seen", "is_as_seen(«s.*, $2::integer», NULL)", "s,$2::int*NULL", twoClaims},
	{"SOSClaim", "promise: not of what needs nobody", "ended_unserved(s.*)", "true", claimLapses},
	{"function claimant", "promise: a claim lapses", "lapses_at > now()", "true", claimLapses},
	{"function claimant", "promise: and ends with its maker's role", "may(role, enabled, 'dispatch')", "true", claimLapses},
	{"function is_unserved", "promise: for a day", "s.ended_at > now() - interval '24 hours'", "true", staysUnserved},
	{"function is_unserved", "promise: until someone takes it up", "'unserved' <> ALL (s.settled)", "true", staysUnserved},

	{"index sos_unserved", "promise: the board reads no history", whole, "", ownRowsOnly},
	{"index sos_completed_from_afar", "promise: nor does a fix", whole, "", ownRowsOnly},

	{"SOSRaiseAgain", "promise: only whoever may cancel it", "manages(caller.id, caller.role, s.*)", "true", whoRaisesAgain},
	{"SOSRaiseAgain", "promise: a partner only adds to exclude", "'exclude' AND «is_desk(caller.role)»", "true", "TestAPartnerCannotTakeOffWhomTheDeskHasExcluded"},
	{"AccountsHoldForAgain", "promise: a ban goes first or waits", "FOR SHARE", "", againRaces},
	{"function why_not_again", "promise: a customer directs no search", "NOT may(caller.role, caller.enabled, 'raise_for_guests')", "false", whoRaisesAgain},
	{"function why_not_again", "promise: not once it is cleared", "earlier.lat IS NULL", "false", againRaces},
	{"function why_not_again", "promise: not for a disabled partner", "(«earlier.by_partner» AND", "false", whoRaisesAgain},
	{"function why_not_again", "promise: within the hourly limit", "again_wait_seconds(caller) > 0", "false", whoRaisesAgain},
	{"function why_not_again", "promise: the body names no other", "promised <> kept", "false", promiseStays},
	{"function promise_to_keep", "promise: kept for an hour", "s.ended_at > now() - interval '1 hour'", "true", promiseStays},
	{"function promise_to_keep", "promise: kept after a wait", "«VOLATILE» AS", "STABLE", "TestRaceARaiseAgainThatWaitsForTheCancelKeepsThePromise"},
	{"function promise_to_keep", "promise: unless someone came", "WHEN «s.reached_at IS NULL» THEN", "true", promiseStays},
	{"index sos_one_per_again_key", "promise: one SOS for each key", "UNIQUE", "", "TestTheKeyOfARaiseAgainBelongsToItsCaller"},
	{"function clear_sos", "promise: a guest goes with their last SOS", "(lat IS NOT NULL) IS TRUE", "false", "TestRetentionClearsAGuestWithTheLastOfTheirSOS"},
}
