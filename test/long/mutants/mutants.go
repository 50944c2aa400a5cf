package main

import "slices"

// A mutant is dibs with one thing taken out, and the test in ./test that must notice.
type mutant struct {
	// in is the name of a query, or schema.
	in, what string
	// find must match once. A space is any white space, and … is any text within a statement. What it
	// matches, or only the part in «», is replaced by put.
	find, put string
	test      string
}

const schema = "schema"

func (m mutant) String() string { return m.in + ": " + m.what }

// These each catch several.
const (
	onlyParties  = "TestOnlyAPartyChangesAnSOS"
	onlyAdmins   = "TestOnlyAnAdminChangesAnAccountOrThePolicy"
	endIsFinal   = "TestAnEndedSOSIsFinal"
	pastDeadline = "TestNothingIsTakenPastTheDeadline"
	callerLocked = "TestRaceACallerRemovedAsTheyActChangesNothing"
	rowLocked    = "TestRaceAnAdminActsOnTheNewestAccount"
	offersLocked = "TestRaceRetentionPassesOverAnSOSWhoseOffereeIsBeingErased"
	skipsLocked  = "TestRaceASweepPassesOverLockedRows"
	staleCalls   = "TestAFormerHoldersStaleCallsLeaveTheNextHolderAlone"
	lastAdmin    = "TestTheOnlyAdminMayDoAllButLeave"
	handWritten  = "TestRaceHandWrittenSQLCannotRemoveTheLastAdmin"
	twoRaises    = "TestRaceTwoCopiesOfOneRaiseMakeOneSOS"
	noPosition   = "TestRaceNoPositionSurvivesTheEndOfDutyAndJob"
	assigning    = "TestRaceAnAssignmentIsUnderAcceptsGuard"
	waveIsDue    = "TestRaceCrossingsWhileAWaveIsDue"
	removedPro   = "TestRaceAProfessionalRemovedAsTheyAcceptHoldsNoJob"
	demoted      = "TestRaceAnAdminDemotedWhileTheyWaitChangesNothing"
	noTrade      = "TestSomeoneWhoseTradeIsTakenAwayLosesItsOffers"
	withdrawals  = "TestWithdrawingInALoopCollectsOnlySoManyAddresses"
	bannedLogin  = "TestRaceABanOnAnErasedIDCatchesASignUpThatItCrosses"
	toldFirst    = "TestRetentionWaitsUntilTheGuestAndThePartnerAreTold"
	erasure      = "TestAfterErasureADumpHoldsNothingOfThePersonAndHistoryStillReads"
	freedInWave  = "TestRaceSomeoneFreedAsAWaveRunsIsRung"
	noRoom       = "TestAnSOSThatIsRingingEnoughPeopleOrHasANarrowRingRingsNoMore"
	lateWave     = "TestSomeoneFreedDoesNotWaitForAFirstWaveThatIsLate"
	reminder     = "TestAnOfferThatRangAndIsUnansweredRingsOnceMore"
	whichFix     = "TestWhichFixAPositionTakes"
	twoFixes     = "TestRaceTwoFixesAtOnceLeaveTheNewer"
	goneQuiet    = "TestSomeoneWhoseFixesStopIsToldOnce"
	beacons      = "TestAProfessionalIsFoundAfterAMoveAndInANewTrade"
)

var mutants = slices.Concat(coreMutants, deskMutants, boardMutants, guestMutants, areaMutants, peopleMutants)

var coreMutants = []mutant{
	{"SOSAccept", "the guard on status", "s.status = 'PENDING'", "true", "TestRaceTwoAcceptAtOnceGivesOneWinnerAndOneTaken"},
	{schema, "the index sos_one_job", "«UNIQUE» INDEX sos_one_job", "", "TestRaceOneAcceptsTwoAtOnceGivesOneJobAndOneBusy"},
	{"AdminLock", "the advisory lock", "pg_advisory_xact_lock", "", "TestRaceEveryPairOfWaysOutKeepsOneAdmin"},

	{"SOSAccept", "the deadline", "s.expires_at > now()", "true", pastDeadline},
	{"SOSAccept", "only who can take it", "why_cannot_take(…s.*) IS NULL", "true", noTrade},
	{schema, "not after declining", "who = ANY (s.declined)", "false", "TestADeclinedOfferCannotBeAccepted"},
	{schema, "only in their trade", "s.trade <> ALL (person.trades)", "false", "TestRaceATradeTakenAwayAsTheyAcceptIsNotTheirs"},
	{schema, "only a professional", "NOT may(person.role, person.enabled, 'work')", "false", removedPro},
	{schema, "not past the limit on withdrawals", "'other_trade' WHEN «seconds_until_accept(who) > 0»", "false", withdrawals},
	{"OfferListOpen", "only who can take it", "why_cannot_take(…s.*) IS NULL", "true", noTrade},
	{"PushPhones", "only who can be offered it", "why_not_offer(…s.*) IS NULL", "true", "TestSomeoneWhoHasTakenAJobByTheTimeOfThePushIsNotRung"},
	{"SOSAccept", "only if offered", "was_offered(…s.*)", "true", onlyParties},
	{"SOSAccept", "the lock on the caller", "FOR SHARE", "", removedPro},
	{"SOSAssign", "the guard on status", "s.status = 'PENDING'", "true", endIsFinal},
	{"SOSAssign", "the guard on version", "«s.version =» $", "0 <=", "TestTheDeskAssignsAnyFreeProfessional"},
	{"SOSAssign", "the deadline", "s.expires_at > now()", "true", pastDeadline},
	{"SOSAssign", "only the desk", "may(a.role, a.enabled, 'dispatch')", "true", demoted},
	{"SOSAssign", "the lock on the caller", "'dispatch') «FOR SHARE»", "", callerLocked},
	{"SOSAssign", "the lock on the professional", "caller) «FOR SHARE»", "", assigning},
	{"SOSDecline", "only once", "caller.id <> ALL (s.declined)", "true", waveIsDue},
	{"SOSDecline", "not the holder", "s.professional_id <> caller.id", "true", waveIsDue},
	{"SOSDecline", "the guard on status", "s.status IN ('ASSIGNED', 'ARRIVED')", "true", endIsFinal},
	{"SOSDecline", "only if offered", "was_offered(caller.id, s.*)", "true", onlyParties},
	{"SOSDecline", "the lock on the caller", "FOR SHARE", "", callerLocked},
	{"SOSArrive", "the guard on status", "s.status = 'ASSIGNED'", "true", endIsFinal},
	{"SOSArrive", "only the holder", "s.professional_id = caller.id", "true", staleCalls},
	{"SOSComplete", "the guard on status", "s.status IN ('ASSIGNED', 'ARRIVED')", "true", endIsFinal},
	{"SOSComplete", "only a party", "caller.is_desk", "true", onlyParties},
	{"SOSComplete", "the lock on the caller", "FOR SHARE", "", callerLocked},
	{"SOSWithdraw", "the guard on status", "s.status IN ('ASSIGNED', 'ARRIVED')", "true", endIsFinal},
	{"SOSWithdraw", "only the holder", "s.professional_id = caller.id", "true", staleCalls},
	{"SOSWithdraw", "the lock on the caller", "FOR NO KEY UPDATE", "FOR SHARE", "TestRaceAnAcceptCountsTheWithdrawalThatItCrosses"},
	{"SOSRelease", "the guard on status", "s.status IN ('ASSIGNED', 'ARRIVED')", "true", endIsFinal},
	{"SOSRelease", "only the one who is to leave", "AND «s.professional_id = $…::uuid»", "true", staleCalls},
	{"SOSRelease", "only a party", "manages(…s.*)", "true", onlyParties},
	{"SOSRelease", "the limit", "«s.releases <» (", "0 <", "TestACustomerReleasesOnlySoManyHoldersAndTheDeskAny"},
	{"SOSRelease", "the lock on the caller", "FOR SHARE", "", callerLocked},
	{"SOSCancel", "the guard on status", "s.status IN ('ASSIGNED', 'ARRIVED')", "s.status <> 'PENDING'", endIsFinal},
	{"SOSCancel", "the deadline", "s.expires_at > now()", "true", pastDeadline},
	{"SOSCancel", "only a party", "manages(…s.*)", "true", onlyParties},
	{"SOSCancel", "the lock on the caller", "FOR SHARE", "", callerLocked},

	{schema, "the index sos_one_open", "«UNIQUE» INDEX sos_one_open", "", twoRaises},
	{schema, "the index sos_one_per_raisers_key", "«UNIQUE» INDEX CONCURRENTLY sos_one_per_raisers_key", "", "TestAKeyRaisesOneSOSEvenAfterItHasEnded"},
	{schema, "the index accounts_subject", "«UNIQUE» INDEX accounts_subject", "", twoRaises},
	{"AccountLockCaller", "the lock", "FOR NO KEY UPDATE", "", "TestRaceTheHourlyLimitDoesNotLeak"},

	{"SOSLock", "the lock", "FOR NO KEY UPDATE", "", waveIsDue},
	{"SOSWave", "only when due", "s.due_at <= now()", "true", "TestRaceCrossingsWhileAWaveIsDue"},
	{"SOSEndDue", "the lock", "FOR NO KEY UPDATE SKIP LOCKED", "", "TestRaceCrossingsAtTheDeadline"},
	{"SOSMarkOverdue", "the lock", "FOR NO KEY UPDATE SKIP LOCKED", "", skipsLocked},
	{"SOSClearPastRetention", "the lock", "LIMIT $1 «FOR NO KEY UPDATE SKIP LOCKED»", "", skipsLocked},
	{"SOSClearPastRetention", "a waiting text goes first", "«'text',» 'webhook'", "", toldFirst},
	{"SOSClearPastRetention", "a waiting webhook goes first", "'text'«, 'webhook'»", "", toldFirst},
	{"SOSClearPastRetention", "the lock on a guest", "s.customer_id «FOR NO KEY UPDATE SKIP LOCKED»", "", "TestRaceRetentionPassesOverAGuestWhoIsBeingErased"},
	{"SOSClearPastRetention", "the lock on its offers", "lock_offers_if_free(s.id)", "true", offersLocked},
	{"SOSDeleteOldHistory", "the lock on its offers", "lock_offers_if_free(s.id)", "true", offersLocked},
	{"SOSDeleteOldHistory", "the lock", "FOR NO KEY UPDATE SKIP LOCKED", "", skipsLocked},
	{"SOSDeleteOldHistory", "not while a delivery waits", "d.state = 'waiting'", "false", "TestAfterHistoryDaysAnEndedSOSKeepsOnlyItsOwnRow"},

	{schema, "a wave passes over a locked account", "a.id = who FOR SHARE «SKIP LOCKED»", "", "TestRaceAWavePassesOverAnAccountThatAnOperatorHasLocked"},
	{schema, "a wave's lock on the account", "a.id = who «FOR SHARE SKIP LOCKED»", "", "TestRaceAWaveStoresNoDistanceForSomeoneBeingErased"},
	{schema, "a wave leaves someone to older work", "coming_ring_raised_at(who) < s.created_at", "false", "TestRaceAWaveLeavesSomeoneJustFreedToTheLongestWaiting"},
	{schema, "a wave asks why_not_offer", "RETURN FOUND AND «why_not_offer(who, s) IS NULL»", "true", withdrawals},
	{schema, "a wave prefers phones that would ring", "holds_enough_offers(next.id)", "false", "TestAWavePrefersThoseWhosePhonesWouldRingButLeavesNobodyOut"},
	{schema, "turns among equals", "ORDER BY «c.offered_at NULLS FIRST,»", "", "TestThoseAtOneDepotTakeTurns"},
	{schema, "the lock on a turn", "«DO UPDATE SET offered_at = excluded.offered_at»", "DO NOTHING", "TestRaceTwoWavesRingOnePhoneNoMoreThanThePolicySays"},
	{schema, "only so many offers ring", "NOT holds_enough_offers(who)", "true", "TestOnlySoManyOffersRingAndOnlyThoseAreClosed"},
	{schema, "a check passes over someone who is ringing", "rung_at > rings_count_from(c)", "false", "TestSyncHidesNoOfferFromSomeoneWhoIsRingingAlready"},
	{schema, "a check waits out a running wave", "due.due_at <= c.created_at", "false", freedInWave},
	{schema, "a check waits out a locked SOS", "met_a_lock OR «s.id IS NULL»", "false", freedInWave},
	{schema, "a check's lock on the SOS", "id = which «FOR NO KEY UPDATE OF sos»", "", "TestRaceSomeoneFreedIsNotOfferedAnSOSThatIsBeingTaken"},
	{schema, "a check waits only briefly", "SET lock_timeout = '100ms'", "", "TestRaceAnSOSThatAnOperatorHasLockedHoldsUpNoRing"},
	{schema, "a check's lock on the account", "AND on_duty «FOR SHARE SKIP LOCKED»", "", "TestRaceARingStoresNoDistanceForSomeoneBeingErased"},
	{schema, "a check passes over one that is taken", "LIMIT 1 FOR UPDATE «SKIP LOCKED»", "", "TestRaceAWaveLeavesSomeoneJustFreedToTheLongestWaiting"},
	{schema, "only within the current ring", "RETURN «abs(6371008.8…here) <= current_ring_m(s)»;", "true", noRoom},
	{schema, "only an SOS with room to ring", "o.sos_id = s.id AND «o.rung_at IS NOT NULL»", "false", noRoom},
	{schema, "not while another offer rings", "rung_at > rings_count_from(c)", "false", "TestOnlySoManyOffersRingAndOnlyThoseAreClosed"},
	{schema, "rings from before a job are void", "rung_at <= c.created_at", "false", "TestAnOfferThatRangBeforeAJobRingsAgainAfterIt"},
	{schema, "a check waits for room", "OR («EXISTS (SELECT FROM live_offers WHERE professional_id = c.account_id)»", "false", "TestSomeoneWithOnlyUnrungOffersIsRungOnceThereIsRoom"},
	{schema, "a check after a silent offer", "LIMIT 1) IS NULL AND «why_not_offer(who, s) IS NULL»", "false", "TestAnOfferWithNoPushRingsSomeoneWhoHasNothingRinging"},
	{schema, "the trigger check_after_new_trades", "CREATE TRIGGER check_after_new_trades …;", "", "TestSomeoneWhoLosesTheTradeThatWasRingingIsRungForAnother"},
	{schema, "a late first wave is not waited for", "due_at < late_if_due_by", "false", lateWave},
	{schema, "but one that they were free for is", "least(«c.created_at», now()", "now()", lateWave},
	{schema, "a late first wave makes up the number", "IF «s.radius_m = 0» THEN", "false", lateWave},
	{"SOSRemind", "only when due", "own.remind_at <= now()", "true", reminder},
	{"SOSRemind", "only once", "SET «remind_at» =", "rung_at", reminder},

	{"DeliveryLease", "the lock", "FOR NO KEY UPDATE SKIP LOCKED", "", skipsLocked},
	{"DeliveryLease", "the lease", "now() + «make_interval(secs =>» $", "interval '0' * (", "TestRaceACopyOfAnEventThatIsBeingPushedSendsNothing"},
	{"DeliveryLease", "urgent first", "ORDER BY «d.priority,»", "", "TestAnOfferGoesBeforeABacklogOfEndedSearches"},
	{"DeliveryLease", "waiting behind the throttled", "t.reason = 'throttled'", "false", "TestWhileAnUrgentPushIsThrottledTheRestWaitBehindIt"},
	{"DeliveryFinishTry", "only under one's own lease", "AND «tries =» $", "0 <=", "TestRaceASenderWhoseLeaseHasPassedRecordsNoResult"},
	{"DeliveryRetry", "only a failed one", "state = 'failed'", "true", "TestAnAdminHandsBackAFailedDelivery"},
	{schema, "the lock on an event whose deliveries end", "id = NEW.event_id «FOR NO KEY UPDATE»", "", "TestRaceTwoDeliveriesOfAnEventEndAtOnceAndItIsDone"},
	{"PushRecord", "the lock on the phone", "FOR KEY SHARE", "", "TestRaceAPhoneRemovedAsItIsPushedFailsNoDelivery"},

	{"AccountChange", "one admin remains", "AND verdict.admin_remains", "", lastAdmin},
	{"AccountChange", "only admins", "may(a.role, a.enabled, 'administer')", "true", demoted},
	{"AccountChange", "the lock on the account", "FOR NO KEY UPDATE", "", rowLocked},
	{"AccountErase", "one admin remains", "AND verdict.admin_remains", "", lastAdmin},
	{"AccountErase", "only admins", "may(a.role, a.enabled, 'administer')", "true", demoted},
	{"AccountErase", "the lock on the account", "FOR NO KEY UPDATE", "", rowLocked},
	{"AccountGrantAdmin", "the lock on the account", "FOR NO KEY UPDATE", "", rowLocked},
	{schema, "require_permission", "NOT may(account.role, account.enabled, what)", "false", onlyAdmins},
	{"ErasedLoginBan", "only the newest successor", "«l.successor_id IS NOT DISTINCT FROM $…::uuid» AND", "true", bannedLogin},
	{"ErasedLoginBan", "not if the successor stays enabled", "present WHERE «enabled»", "false", "TestABanOnAnErasedIDLeavesTheLastAdmin"},
	{schema, "the trigger follow_erased_login", "CREATE TRIGGER follow_erased_login …;", "", bannedLogin},
	{schema, "the trigger clear_erased_account", "CREATE TRIGGER clear_erased_account …;", "", erasure},
	{schema, "the trigger clear_sos", "CREATE TRIGGER clear_sos …;", "", erasure},
	{schema, "a cleared SOS loses its distances", "UPDATE offers SET distance_m = NULL WHERE sos_id = NEW.id …;", "", "TestAClearedSOSLosesTheDistancesThatWouldPlaceIt"},
	{"AccountEditOwn", "no new trade once approved", "a.role <> 'professional'", "true", "TestRaceATradeSlippedInAtApprovalIsRefused"},
	{"SOSReleaseIfHolderRemoved", "freeing the job", "s.status IN ('ASSIGNED', 'ARRIVED')", "false", removedPro},
	{"SOSCancelIfCustomerRemoved", "cancelling their SOS", "s.status IN ('PENDING', 'ASSIGNED', 'ARRIVED')", "false", "TestRaceACustomerRemovedAsTheyRaiseHasNoOpenSOS"},
	{schema, "the trigger keep_an_admin_on_update", "CREATE TRIGGER keep_an_admin_on_update …;", "", handWritten},
	{schema, "the trigger keep_an_admin_on_delete", "CREATE TRIGGER keep_an_admin_on_delete …;", "", handWritten},
	{schema, "the trigger keep_an_admin_on_truncate", "CREATE TRIGGER keep_an_admin_on_truncate …;", "", handWritten},
	{schema, "keep_an_admin's check of isolation", "current_setting('transaction_isolation')", "''", handWritten},
	{schema, "keep_an_admin's lock", "pg_try_advisory_xact_lock(admin_lock_key())", "true", handWritten},

	{schema, "a fix's lock on the caller", "caller AND a.enabled «FOR SHARE»", "", noPosition},
	{schema, "a fix's lock on the job", "FOR SHARE OF sos", "", noPosition},
	{schema, "a fix's lock on the position", "person.id «FOR NO KEY UPDATE»", "", twoFixes},
	{schema, "a first fix that another has beaten", "EXIT WHEN «FOUND»", "true", twoFixes},
	{schema, "a late fix is not taken", "taken >= p.taken_at", "true", whichFix},
	{schema, "nor one whose request was overtaken", "dated >= p.taken_at - p.clock_error", "true", whichFix},
	{schema, "nor a queue that is emptying", "dated - p.late_fix_at BETWEEN waited / 3 AND waited * 3", "waited > '0'", whichFix},
	{schema, "nor a queue that says it is one", "(sent_at IS NULL OR is_newer)", "true", whichFix},
	{schema, "nor a coarse one", "is_worse IS NOT TRUE", "true", whichFix},
	{schema, "a sign of life only from the same place", "p.lng)) «<= 100»", ">= 0", whichFix},
	{schema, "the trigger watch_position", "CREATE TRIGGER watch_position …;", "", goneQuiet},
	{schema, "the trigger follow_stay_until", "CREATE TRIGGER follow_stay_until …;", "", "TestSomeoneOnCallStaysFreshWithNoFixes"},
	{"PositionTellGoneQuiet", "only the stale", "NOT due.fresh", "true", goneQuiet},
	{"PushQuietPhones", "only if still stale", "«NOT» is_fresh", "", "TestSomeoneWhoIsBackIsNotToldThatTheyHaveGoneQuiet"},
	{schema, "the trigger forget_position_after_duty", "CREATE TRIGGER forget_position_after_duty …;", "", noPosition},
	{schema, "forget_position_after_duty's lock", "'ARRIVED') «FOR SHARE»;", "", noPosition},
	{schema, "the trigger forget_position_after_job", "CREATE TRIGGER forget_position_after_job …;", "", noPosition},
	{schema, "the trigger beacons_follow_position", "CREATE TRIGGER beacons_follow_position …;", "", beacons},
	{schema, "the trigger beacons_follow_trades", "CREATE TRIGGER beacons_follow_trades …;", "", beacons},
}
