package main

import (
	"slices"
	"strings"
)

// A mutant is dibs with one thing taken out, and the test that must notice.
type mutant struct {
	// in is a query such as "SOSAccept", or else such as "function may", "view jobs", "trigger clear_sos on sos" or "index sos_one_job".
	in, what string
	// find must match once. A space is any white space, and … is any text within a statement. What it
	// matches, or only the part in «», is replaced by put.
	find, put string
	test      string
}

// whole, as a find, takes out all of a trigger.
const whole = ""

func (m mutant) isOfQuery() bool { return !strings.Contains(m.in, " ") }

func (m mutant) String() string { return m.in + ": " + m.what }

// These each catch several.
const (
	onlyParties  = "TestEveryRouteByEveryKindOfCaller"
	onlyAdmins   = "TestEveryRouteByEveryKindOfCaller"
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

var mutants = slices.Concat(coreMutants, deskMutants, boardMutants, guestMutants, areaMutants, peopleMutants,
	textsMutants, notesMutants, partnersMutants, inputMutants, sidesMutants, priorityMutants, soonestMutants, exclusionMutants, divertMutants,
	promiseMutants, wakingMutants, beaconMutants, lockMutants, lineMutants, restoreMutants)

var coreMutants = []mutant{
	{"SOSAccept", "the guard on status", "s.status = 'PENDING'", "true", "TestRaceTwoAcceptAtOnceGivesOneWinnerAndOneTaken"},
	{"index sos_one_job", "it is unique", "UNIQUE", "", "TestRaceOneAcceptsTwoAtOnceGivesOneJobAndOneBusy"},
	{"AdminLock", "the advisory lock", "pg_advisory_xact_lock", "", "TestRaceEveryPairOfWaysOutKeepsOneAdmin"},

	{"SOSAccept", "the deadline", "s.expires_at > now()", "true", pastDeadline},
	{"SOSAccept", "only who can take it", "why_cannot_take(…s.*) IS NULL", "true", noTrade},
	{"function obstacle", "not after declining", "w.id = ANY (s.declined)", "false", "TestADeclinedOfferCannotBeAccepted"},
	{"function obstacle", "only in their trade", "s.trade <> ALL (w.trades)", "false", "TestRaceATradeTakenAwayAsTheyAcceptIsNotTheirs"},
	{"function obstacle", "only a professional", "w.may_work IS NOT TRUE", "false", removedPro},
	{"function obstacle", "not past the limit on withdrawals", "w.is_limited", "false", withdrawals},
	{"view live_offers", "only who can take it", "why_cannot_take(…s.*) IS NULL", "true", noTrade},
	{"PushPhones", "only who can be offered it", "why_not_offer(…s.*) IS NULL", "true", "TestSomeoneWhoHasTakenAJobByTheTimeOfThePushIsNotRung"},
	{"SOSAccept", "only if offered", "was_offered(…s.*)", "true", onlyParties},
	{"function lock_caller", "the lock, for an accept", "FOR SHARE", "", removedPro},
	{"SOSAssign", "the guard on status", "s.status = 'PENDING'", "true", endIsFinal},
	{"SOSAssign", "the guard on version", seenVersion, unsaid, "TestTheDeskAssignsAnyFreeProfessional"},
	{"SOSAssign", "the deadline", "s.expires_at > now()", "true", pastDeadline},
	{"SOSAssign", "only the desk", "is_desk(…role)", "true", demoted},
	{"SOSAssign", "the lock on the professional", "caller) «FOR SHARE»", "", assigning},
	{"SOSDecline", "only once", "caller.id <> ALL (s.declined)", "true", waveIsDue},
	{"SOSDecline", "not the holder", "s.professional_id <> caller.id", "true", waveIsDue},
	{"SOSDecline", "the guard on status", "is_held(s.status)", "true", endIsFinal},
	{"SOSDecline", "only if offered", "was_offered(caller.id, s.*)", "true", onlyParties},
	{"function lock_caller", "the lock, for a party", "FOR SHARE", "", callerLocked},
	{"SOSArrive", "the guard on status", "s.status = 'ASSIGNED'", "true", endIsFinal},
	{"SOSArrive", "only the holder", "s.professional_id = caller.id", "true", staleCalls},
	{"SOSComplete", "the guard on status", "is_held(s.status)", "true", endIsFinal},
	{"SOSComplete", "only a party", "is_desk(caller.role)", "true", onlyParties},
	{"function lock_caller", "nobody who is disabled", "AND enabled", "", callerLocked},
	{"SOSWithdraw", "the guard on status", "is_held(s.status)", "true", endIsFinal},
	{"SOSWithdraw", "only the holder", "s.professional_id = caller.id", "true", staleCalls},
	{"AccountLockCaller", "the lock, for a withdrawal", "FOR NO KEY UPDATE", "FOR SHARE", "TestRaceAnAcceptCountsTheWithdrawalThatItCrosses"},
	{"SOSRelease", "the guard on status", "is_held(s.status)", "true", endIsFinal},
	{"SOSRelease", "only the one who is to leave", "AND «s.professional_id =» $", "s.id <>", staleCalls},
	{"SOSRelease", "only a party", "manages(…s.*)", "true", onlyParties},
	{"SOSRelease", "the limit", "«s.releases <» (", "0 <", "TestACustomerReleasesOnlySoManyHoldersAndTheDeskAny"},
	{"SOSCancel", "the guard on status", "is_held(s.status)", "status>'PENDING'", endIsFinal},
	{"SOSCancel", "the deadline", "s.expires_at > now()", "true", pastDeadline},
	{"SOSCancel", "only a party", "manages(…s.*)", "true", onlyParties},

	{"index sos_one_open", "it is unique", "UNIQUE", "", twoRaises},
	{"index sos_one_per_raisers_key", "it is unique", "UNIQUE", "", "TestAKeyRaisesOneSOSEvenAfterItHasEnded"},
	{"index accounts_subject", "it is unique", "UNIQUE", "", twoRaises},
	{"AccountLockCaller", "the lock", "FOR NO KEY UPDATE", "", "TestRaceTheHourlyLimitDoesNotLeak"},

	{"SOSLock", "the lock", "FOR NO KEY UPDATE", "", "TestRaceCrossingsAtTheDeadline"},
	{"SOSLockToStep", "the lock", "FOR NO KEY UPDATE", "", waveIsDue},
	{"SOSWave", "only when due", "s.due_at <= now()", "true", "TestRaceCrossingsWhileAWaveIsDue"},
	{"SOSEndDue", "the lock", "FOR NO KEY UPDATE SKIP LOCKED", "", "TestRaceCrossingsAtTheDeadline"},
	{"SOSMarkOverdue", "the lock", "FOR NO KEY UPDATE SKIP LOCKED", "", skipsLocked},
	{"SOSClearPastRetention", "the lock", "lock_offers_if_free(s.id) «FOR NO KEY UPDATE SKIP LOCKED»", "", skipsLocked},
	{"SOSClearPastRetention", "a waiting text goes first", "«'text',» 'webhook'", "", toldFirst},
	{"SOSClearPastRetention", "a waiting webhook goes first", "'text'«, 'webhook'»", "", toldFirst},
	{"SOSClearPastRetention", "the lock on a guest", "s.customer_id «FOR NO KEY UPDATE SKIP LOCKED»", "", "TestRaceRetentionPassesOverAGuestWhoIsBeingErased"},
	{"SOSClearPastRetention", "the lock on its offers", "lock_offers_if_free(s.id)", "true", offersLocked},
	{"SOSDeleteOldHistory", "the lock on its offers", "lock_offers_if_free(s.id)", "true", offersLocked},
	{"SOSDeleteOldHistory", "the lock", "FOR NO KEY UPDATE SKIP LOCKED", "", skipsLocked},
	{"SOSDeleteOldHistory", "not while a delivery waits", "d.state = 'waiting'", "false", "TestAfterHistoryDaysAnEndedSOSKeepsOnlyItsOwnRow"},

	{"function lock_account_if_free", "a wave passes over a locked account", "a.id = who FOR SHARE «SKIP LOCKED»", "", "TestRaceAWavePassesOverAnAccountThatAnOperatorHasLocked"},
	{"function lock_account_if_free", "a wave's lock on the account", "a.id = who «FOR SHARE SKIP LOCKED»", "", "TestRaceAWaveStoresNoDistanceForSomeoneBeingErased"},
	{"function reserve_for_wave", "a wave leaves someone to older work", "will_be_rung_for_one_ahead(who, s)", "false", "TestRaceAWaveLeavesSomeoneJustFreedToTheLongestWaiting"},
	{"function reserve_for_wave", "a wave asks why_not_offer", "why_not_offer(who, s) IS NULL", "true", withdrawals},
	{"function pick_nearest_in_turn", "a wave prefers phones that would ring", "would_ring(next.id, s)", "true", "TestAWavePrefersThoseWhosePhonesWouldRingButLeavesNobodyOut"},
	{"function pick_nearest_in_turn", "turns among equals", "ORDER BY «c.offered_at NULLS FIRST,»", "", "TestThoseAtOneDepotTakeTurns"},
	{"function take_turns", "the lock on a turn", "«DO UPDATE SET offered_at = excluded.offered_at»", "DO NOTHING", "TestRaceTwoWavesRingOnePhoneNoMoreThanThePolicySays"},
	{"function open_offers_to", "only so many offers ring", "would_ring(who, s)", "true", "TestOnlySoManyOffersRingAndOnlyThoseAreClosed"},
	{"function may_miss_a_wave", "a check waits out a running wave", "due_at <= c.created_at", "false", freedInWave},
	{"function do_ring_check", "a check waits out a locked SOS", "met_a_lock := «true»", "false", freedInWave},
	{"function do_ring_check", "a check's lock on the SOS", "id = s.id «FOR NO KEY UPDATE»", "", "TestRaceSomeoneFreedIsNotOfferedAnSOSThatIsBeingTaken"},
	{"function do_ring_check", "a check waits only briefly", "SET lock_timeout = '100ms'", "", "TestRaceAnSOSThatAnOperatorHasLockedHoldsUpNoRing"},
	{"function do_ring_check", "a check's lock on the account", "AND on_duty «FOR SHARE SKIP LOCKED»", "", "TestRaceARingStoresNoDistanceForSomeoneBeingErased"},
	{"function do_ring_checks", "a check passes over one that is taken", "LIMIT 1 FOR UPDATE «SKIP LOCKED»", "", "TestRaceAWaveLeavesSomeoneJustFreedToTheLongestWaiting"},
	{"function is_within", "only within the current radius", "RETURN «abs(…here) <= metres»;", "true", noRoom},
	{"function has_room_to_ring", "only an SOS with room to ring", "o.sos_id = s.id AND («o.rung_at IS NOT NULL»)", "false", noRoom},
	{"function lowest_priority_to_ring", "not while another offer rings", "rung_at > rings_count_from(c)", "false", "TestOnlySoManyOffersRingAndOnlyThoseAreClosed"},
	{"function do_ring_check", "rings from before a job are void", "rung_at <= rings_count_from(c)", "false", "TestAnOfferThatRangBeforeAJobRingsAgainAfterIt"},
	{"function should_look_again", "a check waits for room", "OR («EXISTS (SELECT FROM live_offers WHERE professional_id = c.account_id AND priority <= lowest)»", "false", "TestSomeoneWithOnlyUnrungOffersIsRungOnceThereIsRoom"},
	{"function open_offers_to", "a check after a silent offer", "LIMIT 1) IS NULL AND «why_not_offer(who, s) IS NULL»", "false", "TestAnOfferWithNoPushRingsSomeoneWhoHasNothingRinging"},
	{"trigger check_after_new_trades on accounts", "all of it", whole, "", "TestSomeoneWhoLosesTheTradeThatWasRingingIsRungForAnother"},
	{"function first_in_line_for", "a late first wave is not waited for", "due_at < late_if_due_by", "false", lateWave},
	{"function first_in_line_for", "but one that they were free for is", "least(«c.created_at», now()", "now()", lateWave},
	{"function choose_wave", "a late first wave makes up the number", "IF «s.radius_m = 0» THEN", "false", lateWave},
	{"SOSRemind", "only when due", "own.remind_at <= now()", "true", "TestEachOfferOfAnSOSIsRungAgainInItsOwnTime"},
	{"SOSRemind", "only once", "SET «remind_at» =", "rung_at", reminder},

	{"DeliveryLease", "the lock", "FOR NO KEY UPDATE SKIP LOCKED", "", skipsLocked},
	{"DeliveryLease", "the lease", "now() + «make_interval(secs =>» $", "interval '0' * (", "TestRaceACopyOfAnEventThatIsBeingPushedSendsNothing"},
	{"DeliveryLease", "urgent first", "ORDER BY «d.priority,»", "", "TestAnOfferGoesBeforeABacklogOfEndedSearches"},
	{"DeliveryLease", "waiting behind the throttled", "t.reason = 'throttled'", "false", "TestWhileAnUrgentPushIsThrottledTheRestWaitBehindIt"},
	{"DeliveryFinishTry", "only under one's own lease", "AND «tries =» $", "0 <=", "TestRaceASenderWhoseLeaseHasPassedRecordsNoResult"},
	{"DeliveryRetry", "only a failed one", "d.state = 'failed'", "true", "TestAnAdminHandsBackAFailedDelivery"},
	{"PushListAwaitingReceipt", "not while its delivery waits", "d.state IN ('waiting', 'failed')", "false", "TestAPhoneThatHasHadAPushIsSparedItsRetryHoweverLate"},
	{"PushRecord", "the lock on the phone", "FOR KEY SHARE", "", "TestRaceAPhoneRemovedAsItIsPushedFailsNoDelivery"},

	{"AccountChange", "one admin remains", "AND verdict.admin_remains", "", lastAdmin},
	{"AccountChange", "only admins", "may(a.role, a.enabled, 'administer')", "true", demoted},
	{"AccountChange", "the lock on the account", "FOR NO KEY UPDATE", "", rowLocked},
	{"AccountErase", "one admin remains", "AND verdict.admin_remains", "", lastAdmin},
	{"AccountErase", "only admins", "may(a.role, a.enabled, 'administer')", "true", demoted},
	{"AccountErase", "the lock on the account", "FOR NO KEY UPDATE", "", rowLocked},
	{"AccountGrantAdmin", "the lock on the account", "FOR NO KEY UPDATE", "", rowLocked},
	{"function require_permission", "require_permission", "NOT may(account.role, account.enabled, what)", "false", onlyAdmins},
	{"ErasedLoginBan", "only the newest successor", "«l.successor_id IS NOT DISTINCT FROM $…::uuid» AND", "true", banStays},
	{"ErasedLoginBan", "not if the successor stays enabled", "present WHERE «enabled»", "false", "TestABanOnAnErasedIDLeavesTheLastAdmin"},
	{"trigger follow_erased_login on accounts", "all of it", whole, "", bannedLogin},
	{"trigger clear_erased_account on accounts", "all of it", whole, "", erasure},
	{"trigger clear_sos on sos", "all of it", whole, "", erasure},
	{"function clear_sos", "a cleared SOS loses its distances", "UPDATE offers SET distance_m = NULL, travel_seconds = NULL WHERE sos_id = NEW.id …;", "", "TestAClearedSOSLosesTheDistancesThatWouldPlaceIt"},
	{"AccountEditOwn", "no new trade once approved", "a.role <> 'professional'", "true", "TestRaceATradeSlippedInAtApprovalIsRefused"},
	{"SOSReleaseIfHolderRemoved", "freeing the job", "is_held(s.status)", "false", removedPro},
	{"SOSCancelIfCustomerRemoved", "cancelling their SOS", "is_open(s.status)", "false", "TestRaceACustomerRemovedAsTheyRaiseHasNoOpenSOS"},
	{"trigger keep_an_admin_on_update on accounts", "all of it", whole, "", handWritten},
	{"trigger keep_an_admin_on_delete on accounts", "all of it", whole, "", handWritten},
	{"trigger keep_an_admin_on_truncate on accounts", "all of it", whole, "", handWritten},
	{"function keep_an_admin", "keep_an_admin's check of isolation", "current_setting('transaction_isolation')", "''", handWritten},
	{"function keep_an_admin", "keep_an_admin's lock", "pg_try_advisory_xact_lock(admin_lock_key())", "true", handWritten},

	{"function record_fixes", "the lock on the caller", "lock_caller(caller) c", "accounts c WHERE subject = caller", noPosition},
	{"function record_fixes", "the lock on the job", "lock_job(person.id)", "EXISTS (SELECT FROM jobs WHERE professional_id = person.id)", noPosition},
	{"function record_fixes", "a fix's lock on the position", "person.id «FOR NO KEY UPDATE»", "", twoFixes},
	{"function record_fixes", "a first fix that another has beaten", "EXIT WHEN «FOUND»", "true", twoFixes},
	{"function apply_fix", "a late fix is not taken", "taken >= p.taken_at", "true", whichFix},
	{"function apply_fix", "nor one whose request was overtaken", "dated >= p.taken_at - p.clock_error", "true", whichFix},
	{"function apply_fix", "nor a queue that is emptying", "dated - p.late_fix_at BETWEEN waited / 3 AND waited * 3", "waited > '0'", whichFix},
	{"function apply_fix", "nor a queue that says it is one", "(sent_at IS NULL OR is_newer)", "true", whichFix},
	{"function apply_fix", "nor a coarse one", "is_worse IS NOT TRUE", "true", whichFix},
	{"function apply_fix", "a sign of life only from the same place", "p.lng)) «<= 100»", ">= 0", whichFix},
	{"trigger watch_position on positions", "all of it", whole, "", goneQuiet},
	{"trigger follow_stay_until on accounts", "all of it", whole, "", "TestSomeoneOnCallStaysFreshWithNoFixes"},
	{"PositionTellGoneQuiet", "only the stale", "NOT due.fresh", "true", goneQuiet},
	{"PushQuietPhones", "only if still stale", "«NOT» is_fresh", "", "TestSomeoneWhoIsBackIsNotToldThatTheyHaveGoneQuiet"},
	{"trigger forget_position_after_duty on accounts", "all of it", whole, "", noPosition},
	{"function forget_position_after_duty", "the lock on the job", "lock_job(NEW.id)", "EXISTS (SELECT FROM jobs WHERE professional_id = NEW.id)", noPosition},
	{"trigger forget_position_after_job on sos", "all of it", whole, "", noPosition},
	{"trigger beacons_follow_position on positions", "all of it", whole, "", beacons},
	{"trigger beacons_follow_trades on accounts", "all of it", whole, "", beacons},
}
