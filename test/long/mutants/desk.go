package main

const (
	strangersEdit = "TestAStrangersEditLocksNeitherTheSOSNorItsGuest"
	missesNoEdit  = "TestRaceAnActionWithARevisionDoesNotMissAnEditThatItCrosses"
	twoDesks      = "TestRaceTwoDesksOnOneStaleViewNeverBothSucceed"
	goneStale     = "TestRaceAnActionOnAViewThatHasJustGoneStaleUndoesNothing"
	deskDemoted   = "TestRaceADispatcherDemotedAsTheyActChangesNothing"
	ownSide       = "TestEachFieldOfAnEditIsForItsOwnSide"
	tenEdits      = "TestAnSOSTakesTenEditsBesidesTheDesks"
	editTells     = "TestAnEditNamesItsFieldsAndTellsTheOtherSide"
	ringsAfresh   = "TestAMoveStartsTheRingsAfreshAndTakesBackFarOffers"
	movedHeld     = "TestAnSOSThatWasMovedWhileHeldReopensOnlyToThoseNearIt"
	moveChecked   = "TestAMoveIsCheckedAndStampedLikeARaise"
	extending     = "TestTheDeskExtendsASearch"
	replacing     = "TestTheDeskReplacesAHolderInOneStepOrNotAtAll"
	crossReplace  = "TestRaceAReplaceDoesNotCountAnotherDesksRelease"
	refusedRaise  = "TestARefusedRaiseMakesNoGuest"
	raiserRights  = "TestHavingRaisedAnSOSGivesRightsOnlyToAnEnabledPartner"
	guestCleared  = "TestErasureRetentionAndExportCoverAGuest"
	guestRace     = "TestRaceAPartnersCopiesMakeOneGuestAndItsLimitDoesNotLeak"
	arrivalTime   = "TestAnArrivalIsHeldBetweenTheAssignmentAndNow"
)

var deskMutants = []mutant{
	{schema, "desk: a dispatcher is no admin", "'administer' THEN «role = 'admin'»", "true", "TestADispatcherDoesNothingThatIsForAdmins"},
	{schema, "desk: a partner raises none of its own", "role <> 'partner'", "true", refusedRaise},
	{schema, "desk: only the desk and partners raise for guests", "role IN ('partner', 'dispatcher', 'admin')", "true", refusedRaise},
	{schema, "desk: a partner manages only what it raised", "who IS NOT DISTINCT FROM s.raiser_id", "true", raiserRights},
	{schema, "desk: and only while it is a partner", "may(role, true, 'manage_raised')", "true", raiserRights},
	{"SOSRaise", "desk: the permission, under the lock", "may(a.role, a.enabled, CASE…END)", "true", guestRace},
	{"SOSRaise", "desk: a partner's limit", "IS NOT NULL) «= 0»", ">=0", refusedRaise},
	{schema, "desk: the desk has no limit", "may(raiser.role, raiser.enabled, 'dispatch')", "false", "TestTheDeskRaisesForAGuestWithNoLimit"},
	{schema, "desk: a key is the raiser's", "ON sos («coalesce(raiser_id, customer_id)»", "customer_id", guestRace},
	{"SOSListRaised", "desk: only its own", "«d.raiser_id =» $1::uuid", "d.id <>", "TestAPartnerListsOnlyWhatItRaised"},

	{"SOSCancel", "desk: the version", "«s.version =» coalesce", "0 <=", goneStale},
	{"SOSRelease", "desk: the version", "«s.version =» coalesce", "0 <=", goneStale},
	{"SOSCancel", "desk: the revision", "«s.version + s.amendments =» coalesce", "0 <=", missesNoEdit},
	{"SOSRelease", "desk: the revision", "«s.version + s.amendments =» coalesce", "0 <=", missesNoEdit},
	{"SOSReleaseToReplace", "desk: the revision", "«s.version + s.amendments =» coalesce", "0 <=", missesNoEdit},
	{"SOSAssign", "desk: the revision", "«s.amendments =» coalesce", "0 <=", missesNoEdit},
	{"SOSWithdraw", "desk: the version", "«s.version =» coalesce", "0 <=", "TestALateRepeatOfAWithdrawalDoesNotEndALaterJob"},
	{"SOSArrive", "desk: the version", "«s.version =» coalesce", "0 <=", goneStale},
	{"SOSComplete", "desk: the version", "«s.version =» coalesce", "0 <=", goneStale},
	{"SOSArrive", "desk: the lock on the caller", "FOR SHARE", "", deskDemoted},
	{"SOSArrive", "desk: only the holder is judged far", "NOT caller.is_desk AND", "", "TestOnlyAHolderWhoIsKnownToBeFarArrivesFar"},
	{schema, "desk: no arrival before the assignment", "greatest(«OLD.assigned_at,»", "", arrivalTime},
	{schema, "desk: nor in the future", "least(NEW.arrived_at«, now()»)", "", arrivalTime},
	{schema, "desk: no outcome from a deadline", "AND NEW.end_reason IS NULL", "", "TestOnlyAPersonGivesAnOutcome"},

	{"SOSEdit", "desk: the revision", "«s.version + s.amendments =» coalesce", "0 <=", twoDesks},
	{"SOSEdit", "desk: the guard on status", "s.status IN ('ASSIGNED', 'ARRIVED')", "s.status <> 'PENDING'", endIsFinal},
	{"SOSEdit", "desk: the deadline", "s.expires_at > now()", "true", pastDeadline},
	{"SOSEdit", "desk: only a party", "manages(…s.*)", "true", onlyParties},
	{"SOSEdit", "desk: an ETA only from the holder", "s.professional_id = caller.id", "true", ownSide},
	{"SOSEdit", "desk: an ETA only on the way", "(«s.status = 'ASSIGNED'» AND", "true", ownSide},
	{"SOSEdit", "desk: a contact only of a guest", "s.raiser_id IS NOT NULL", "true", ownSide},
	{"SOSEdit", "desk: the limit", "s.edits < max_edits()", "true", tenEdits},
	{"SOSEdit", "desk: the desk's do not count", "(NOT caller.is_desk)::integer", "1", tenEdits},
	{"SOSEdit", "desk: only if something changes", "allowed.fields <> '{}'", "true", editTells},
	{"SOSEdit", "desk: a move only to a place that is served", "'lat' <> ALL (allowed.fields)", "true", moveChecked},
	{"SOSEdit", "desk: the lock on the SOS", "FOR NO KEY UPDATE OF s", "", twoDesks},
	{"SOSEdit", "desk: the lock on the caller", "FOR SHARE", "", deskDemoted},
	{"SOSEdit", "desk: no lock for a stranger", "caller.id = s.professional_id", "true", strangersEdit},
	{"GuestLock", "desk: no lock for a stranger", "manages(…s.*)", "true", strangersEdit},
	{"GuestLock", "desk: the lock", "FOR NO KEY UPDATE", "", "TestRaceAnEditOfAContactTakesTheGuestsLockFirst"},

	{schema, "desk: the trigger apply_move", "CREATE TRIGGER apply_move …;", "", ringsAfresh},
	{schema, "desk: a move starts the rings afresh", "NEW.radius_m := 0;", "", ringsAfresh},
	{schema, "desk: a move is stamped", "«NEW.area := (place_of(NEW.lat, NEW.lng)).area;» widest_m", "", moveChecked},
	{schema, "desk: a move takes back only far offers", "o.distance_m > round(widest_m / 100.0) * 100", "true", ringsAfresh},
	{schema, "desk: and never the holder's", "o.professional_id IS DISTINCT FROM NEW.professional_id", "true", movedHeld},
	{schema, "desk: an accept or a decline sees a move", "was_offered(who uuid, s sos) RETURNS boolean LANGUAGE plpgsql «SET enable_seqscan = off»", "STABLE", "TestRaceAnOfferThatAMoveTakesBackCannotBeAccepted"},
	{schema, "desk: a ring sees a move", "NOT current_ring_holds(s, here)", "false", "TestRaceSomeoneFreedIsNotOfferedAnSOSThatIsMovingAway"},

	{"SOSExtend", "desk: the revision", "«s.version + s.amendments =» coalesce", "0 <=", goneStale},
	{"SOSExtend", "desk: the guard on status", "s.status = 'PENDING'", "true", endIsFinal},
	{"SOSExtend", "desk: the deadline", "s.expires_at > now()", "true", pastDeadline},
	{"SOSExtend", "desk: only to later", "«s.expires_at» < least", "now()", extending},
	{"SOSExtend", "desk: never past the last deadline", "second'«, s.abandon_at»), amendments", "", extending},
	{"SOSExtend", "desk: only the desk", "may(a.role, a.enabled, 'dispatch')", "true", deskDemoted},
	{"SOSExtend", "desk: the lock on the caller", "FOR SHARE", "", deskDemoted},

	{"SOSReleaseToReplace", "desk: the version", "«s.version =» $", "0 <=", replacing},
	{"SOSReleaseToReplace", "desk: the guard on status", "s.status IN ('ASSIGNED', 'ARRIVED')", "s.status <> 'PENDING'", endIsFinal},
	{"SOSReleaseToReplace", "desk: the last deadline", "s.abandon_at > now()", "true", replacing},
	{"SOSReleaseToReplace", "desk: only for a professional", "may(a.role, a.enabled, 'work')", "true", replacing},
	{"SOSReleaseToReplace", "desk: not for the holder", "(s.customer_id«, s.professional_id»)", "", replacing},
	{"SOSReleaseToReplace", "desk: not for the customer", "IN («s.customer_id,»", "", replacing},
	{"SOSReleaseToReplace", "desk: only the desk", "may(a.role, a.enabled, 'dispatch')", "true", deskDemoted},
	{"SOSReleaseToReplace", "desk: the lock on the caller", "'dispatch') «FOR SHARE»", "", deskDemoted},
	{"SOSReleaseToReplace", "desk: the lock on the professional", "caller) «FOR SHARE»", "", crossReplace},
	{"SOSAssign", "desk: only its own release counts as seen", "«count(*) FROM events e WHERE e.id =» $", "max(1) FROM events e WHERE e.id <>", crossReplace},

	{schema, "desk: clearing takes the details", "NEW.details := NULL;", "", guestCleared},
	{schema, "desk: and the reference", "NEW.reference := '';", "", guestCleared},
	{schema, "desk: and the note", "NEW.note := '';", "", guestCleared},
	{schema, "desk: and the digest", "NEW.request_digest := NULL;", "", guestCleared},
	{schema, "desk: and the guest", "IF «NEW.raiser_id IS NOT NULL» THEN", "false", guestCleared},
	{schema, "desk: a holder's note goes with them", "note_by = who AND «note <> ''»", "false", "TestAHoldersNoteIsInTheirExportAndGoesWithThem"},
}
