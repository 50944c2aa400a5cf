package main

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
	skipsLocked  = "TestRaceASweepPassesOverLockedRows"
	staleCalls   = "TestAFormerHoldersStaleCallsLeaveTheNextHolderAlone"
	lastAdmin    = "TestTheOnlyAdminMayDoAllButLeave"
	handWritten  = "TestRaceHandWrittenSQLCannotRemoveTheLastAdmin"
	twoRaises    = "TestRaceTwoCopiesOfOneRaiseMakeOneSOS"
	noPosition   = "TestRaceNoPositionSurvivesTheEndOfDutyAndJob"
	assigning    = "TestRaceAnAssignmentIsUnderAcceptsGuard"
	waveIsDue    = "TestRaceCrossingsWhileAWaveIsDue"
	removedPro   = "TestRaceAProfessionalRemovedAsTheyAcceptHoldsNoJob"
	beacons      = "TestAProfessionalIsFoundAfterAMoveAndInANewTrade"
)

var mutants = []mutant{
	{"SOSAccept", "the guard on status", "s.status = 'PENDING'", "true", "TestRaceTwoAcceptAtOnceGivesOneWinnerAndOneTaken"},
	{schema, "the index sos_one_job", "«UNIQUE» INDEX sos_one_job", "", "TestRaceOneAcceptsTwoAtOnceGivesOneJobAndOneBusy"},
	{"AdminLock", "the advisory lock", "pg_advisory_xact_lock", "", "TestRaceEveryPairOfWaysOutKeepsOneAdmin"},

	{"SOSAccept", "the deadline", "s.expires_at > now()", "true", pastDeadline},
	{"SOSAccept", "not after declining", "<> ALL (s.declined)", "IS NOT NULL", "TestADeclinedOfferCannotBeAccepted"},
	{"SOSAccept", "only if offered", "o.professional_id = (SELECT id FROM caller)", "true LIMIT 1", onlyParties},
	{"SOSAccept", "the lock on the caller", "FOR SHARE", "", removedPro},
	{"SOSAssign", "the guard on status", "s.status = 'PENDING'", "true", endIsFinal},
	{"SOSAssign", "the guard on version", "«s.version =» $", "0 <=", "TestTheDeskAssignsAnyFreeProfessional"},
	{"SOSAssign", "the deadline", "s.expires_at > now()", "true", pastDeadline},
	{"SOSAssign", "only admins", "a.role = 'admin'", "true", onlyParties},
	{"SOSAssign", "the lock on the caller", "a.enabled «FOR SHARE»", "", callerLocked},
	{"SOSAssign", "the lock on the professional", "caller) «FOR SHARE»", "", assigning},
	{"SOSDecline", "only once", "caller.id <> ALL (s.declined)", "true", waveIsDue},
	{"SOSDecline", "not the holder", "s.professional_id <> caller.id", "true", waveIsDue},
	{"SOSDecline", "the guard on status", "s.status IN ('ASSIGNED', 'ARRIVED')", "true", endIsFinal},
	{"SOSDecline", "only if offered", "o.professional_id = caller.id", "true", onlyParties},
	{"SOSDecline", "the lock on the caller", "FOR SHARE", "", callerLocked},
	{"SOSArrive", "the guard on status", "s.status = 'ASSIGNED'", "true", endIsFinal},
	{"SOSArrive", "only the holder", "s.professional_id = caller.id", "true", staleCalls},
	{"SOSComplete", "the guard on status", "s.status IN ('ASSIGNED', 'ARRIVED')", "true", endIsFinal},
	{"SOSComplete", "only a party", "caller.role = 'admin'", "true", onlyParties},
	{"SOSComplete", "the lock on the caller", "FOR SHARE", "", callerLocked},
	{"SOSReopen", "the guard on status", "s.status IN ('ASSIGNED', 'ARRIVED')", "true", endIsFinal},
	{"SOSReopen", "only the one who leaves", "s.professional_id = caller.leaver", "true", staleCalls},
	{"SOSReopen", "only a party", "caller.role = 'admin'", "true", onlyParties},
	{"SOSReopen", "the lock on the caller", "FOR SHARE", "", callerLocked},
	{"SOSCancel", "the guard on status", "s.status IN ('ASSIGNED', 'ARRIVED')", "s.status <> 'PENDING'", endIsFinal},
	{"SOSCancel", "the deadline", "s.expires_at > now()", "true", pastDeadline},
	{"SOSCancel", "only a party", "caller.role = 'admin'", "true", onlyParties},
	{"SOSCancel", "the lock on the caller", "FOR SHARE", "", callerLocked},

	{schema, "the index sos_one_open", "«UNIQUE» INDEX sos_one_open", "", twoRaises},
	{schema, "the index sos_one_per_key", "«UNIQUE» INDEX sos_one_per_key", "", "TestAKeyRaisesOneSOSEvenAfterItHasEnded"},
	{schema, "the index accounts_subject", "«UNIQUE» INDEX accounts_subject", "", twoRaises},
	{"AccountLockCaller", "the lock", "FOR NO KEY UPDATE", "", "TestRaceTheHourlyLimitDoesNotLeak"},

	{"SOSLock", "the lock", "FOR NO KEY UPDATE", "", waveIsDue},
	{"SOSWave", "only when due", "s.due_at <= now()", "true", "TestWithEveryEventDoubledNobodyGetsASecondWaveOrPush"},
	{"SOSEndDue", "the lock", "FOR NO KEY UPDATE SKIP LOCKED", "", "TestRaceCrossingsAtTheDeadline"},
	{"SOSMarkOverdue", "the lock", "FOR NO KEY UPDATE SKIP LOCKED", "", skipsLocked},
	{"SOSForgetOld", "the lock", "FOR NO KEY UPDATE SKIP LOCKED", "", skipsLocked},
	{"EventClaimUndone", "the lock", "FOR NO KEY UPDATE SKIP LOCKED", "", skipsLocked},
	{"EventLease", "the lease", "e.leased_until <= now()", "true", "TestRaceACopyOfAnEventThatIsBeingPushedSendsNothing"},
	{"PushRecord", "the lock on the phone", "FOR KEY SHARE", "", "TestRaceAPhoneRemovedAsItIsPushedFailsNoEvent"},

	{"AccountChange", "one admin remains", "AND verdict.admin_remains", "", lastAdmin},
	{"AccountChange", "only admins", "a.role = 'admin'", "true", onlyAdmins},
	{"AccountChange", "the lock on the account", "FOR NO KEY UPDATE", "", rowLocked},
	{"AccountErase", "one admin remains", "AND verdict.admin_remains", "", lastAdmin},
	{"AccountErase", "only admins", "a.role = 'admin'", "true", onlyAdmins},
	{"AccountErase", "the lock on the account", "FOR NO KEY UPDATE", "", rowLocked},
	{"AccountGrantAdmin", "the lock on the account", "FOR NO KEY UPDATE", "", rowLocked},
	{"PolicyChange", "only admins", "a.role = 'admin'", "true", onlyAdmins},
	{"AccountEditOwn", "no new trade once approved", "a.role <> 'professional'", "true", "TestRaceATradeSlippedInAtApprovalIsRefused"},
	{"SOSFreeJobOfUnfit", "freeing the job", "s.status IN ('ASSIGNED', 'ARRIVED')", "false", removedPro},
	{"SOSCancelOfAbsent", "cancelling their SOS", "s.status IN ('PENDING', 'ASSIGNED', 'ARRIVED')", "false", "TestRaceACustomerRemovedAsTheyRaiseHasNoOpenSOS"},
	{schema, "the trigger keep_an_admin_on_update", "CREATE TRIGGER keep_an_admin_on_update …;", "", handWritten},
	{schema, "the trigger keep_an_admin_on_delete", "CREATE TRIGGER keep_an_admin_on_delete …;", "", handWritten},
	{schema, "the trigger keep_an_admin_on_truncate", "CREATE TRIGGER keep_an_admin_on_truncate …;", "", handWritten},
	{schema, "keep_an_admin's check of isolation", "current_setting('transaction_isolation')", "''", handWritten},
	{schema, "keep_an_admin's lock", "pg_try_advisory_xact_lock(admin_lock_key())", "true", handWritten},

	{"PositionPut", "the lock on the caller", "a.enabled «FOR SHARE»", "", noPosition},
	{"PositionPut", "the lock on the job", "'ARRIVED') «FOR SHARE»", "", noPosition},
	{schema, "the trigger forget_position_after_duty", "CREATE TRIGGER forget_position_after_duty …;", "", noPosition},
	{schema, "forget_position_after_duty's lock", "'ARRIVED') «FOR SHARE»", "", noPosition},
	{schema, "the trigger forget_position_after_job", "CREATE TRIGGER forget_position_after_job …;", "", noPosition},
	{schema, "the trigger beacons_follow_position", "CREATE TRIGGER beacons_follow_position …;", "", beacons},
	{schema, "the trigger beacons_follow_trades", "CREATE TRIGGER beacons_follow_trades …;", "", beacons},
}
