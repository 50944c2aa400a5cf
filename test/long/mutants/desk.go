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

// These find what a caller saw, and make it NULL. Its parameter must stay in the query.
const seenVersion, seenRevision, unsaid = "is_as_seen(s.*, $…«::integer»", "is_as_seen(s.*, …, $…«::integer»", "*0+NULL"

var deskMutants = []mutant{
	{"function may", "desk: a dispatcher is no admin", "'administer' THEN «role = 'admin'»", "true", "TestEveryRouteByEveryKindOfCaller"},
	{"function may", "desk: a partner raises none of its own", "role <> 'partner'", "true", refusedRaise},
	{"function may", "desk: only the desk and partners raise for guests", "role IN ('partner', 'dispatcher', 'admin')", "true", refusedRaise},
	{"function manages", "desk: a partner manages only what it raised", "who IS NOT DISTINCT FROM s.raiser_id", "true", raiserRights},
	{"function manages", "desk: and only while it is a partner", "may(role, true, 'manage_raised')", "true", raiserRights},
	{"SOSRaise", "desk: the permission, under the lock", "may(a.role, a.enabled, CASE…END)", "true", guestRace},
	{"SOSRaise", "desk: a partner's limit", "IS NOT NULL) «= 0»", ">=0", refusedRaise},
	{"function raise_wait_seconds", "desk: the desk has no limit", "may(raiser.role, raiser.enabled, 'dispatch')", "false", "TestTheDeskRaisesForAGuestWithNoLimit"},
	{"index sos_one_per_raisers_key", "desk: a key is the raiser's", "COALESCE(raiser_id, customer_id)", "customer_id", guestRace},
	{"SOSListRaised", "desk: only its own", "«d.raiser_id =» $1::uuid", "d.id <>", "TestAPartnerListsOnlyWhatItRaised"},

	{"SOSCancel", "desk: the version", seenVersion, unsaid, goneStale},
	{"SOSRelease", "desk: the version", seenVersion, unsaid, goneStale},
	{"SOSCancel", "desk: the revision", seenRevision, unsaid, missesNoEdit},
	{"SOSRelease", "desk: the revision", seenRevision, unsaid, missesNoEdit},
	{"SOSReleaseToReplace", "desk: the revision", seenRevision, unsaid, missesNoEdit},
	{"SOSAssign", "desk: the revision", seenRevision, unsaid, missesNoEdit},
	{"SOSWithdraw", "desk: the version", seenVersion, unsaid, "TestALateRepeatOfAWithdrawalDoesNotEndALaterJob"},
	{"SOSArrive", "desk: the version", seenVersion, unsaid, goneStale},
	{"SOSComplete", "desk: the version", seenVersion, unsaid, goneStale},
	{"function lock_caller", "desk: the lock", "FOR SHARE", "", deskDemoted},
	{"function record_arrival", "desk: only the holder is judged far", "IF «by_holder» THEN", "true", "TestOnlyAHolderWhoIsKnownToBeFarArrivesFar"},
	{"function apply_transition", "desk: no arrival before the assignment", "greatest(«OLD.assigned_at,»", "", arrivalTime},
	{"function apply_transition", "desk: nor in the future", "least(NEW.arrived_at«, now()»)", "", arrivalTime},
	{"function apply_transition", "desk: no outcome from a deadline", "AND NEW.end_reason IS NULL", "", "TestOnlyAPersonGivesAnOutcome"},

	{"SOSEdit", "desk: the revision", seenRevision, unsaid, twoDesks},
	{"SOSEdit", "desk: the guard on status", "is_held(s.status)", "status>'PENDING'", endIsFinal},
	{"SOSEdit", "desk: the deadline", "s.expires_at > now()", "true", pastDeadline},
	{"SOSEdit", "desk: only a party", "manages(…s.*)", "true", onlyParties},
	{"SOSEdit", "desk: an ETA only from the holder", "s.professional_id = caller.id", "true", ownSide},
	{"SOSEdit", "desk: an ETA only on the way", "(«s.status = 'ASSIGNED'» AND", "true", ownSide},
	{"SOSEdit", "desk: a contact only of a guest", "s.raiser_id IS NOT NULL", "true", ownSide},
	{"function has_edits_left", "desk: the limit", "s.edits < max_edits()", "true", tenEdits},
	{"SOSEdit", "desk: the desk's do not count", "(«NOT caller.is_desk» AND NOT allowed", "true", tenEdits},
	{"SOSEdit", "desk: only if something changes", "allowed.fields <> '{}'", "true", editTells},
	{"SOSEdit", "desk: a move only to a place that is served", "'lat' <> ALL (allowed.fields)", "true", moveChecked},
	{"SOSEdit", "desk: the lock on the SOS", "FOR NO KEY UPDATE OF s", "", twoDesks},
	{"SOSEdit", "desk: no lock for a stranger", "(«caller.id = s.professional_id» AND wanted", "true", strangersEdit},
	{"GuestLock", "desk: no lock for a stranger", "manages(…s.*)", "true", strangersEdit},
	{"GuestLock", "desk: the lock", "FOR NO KEY UPDATE", "", "TestRaceAnEditOfAContactTakesTheGuestsLockFirst"},

	{"trigger apply_move on sos", "desk: all of it", whole, "", ringsAfresh},
	{"function apply_move", "desk: a move starts the rings afresh", "NEW.radius_m := 0;", "", ringsAfresh},
	{"function apply_move", "desk: a move is stamped", "«NEW.area := (place_of(NEW.lat, NEW.lng)).area;» widest_m", "", moveChecked},
	{"function apply_move", "desk: a move takes back only far offers", "distance_m > rough_m(widest_m)", "true", ringsAfresh},
	{"function take_back_offers", "desk: a move never takes the holder's", "o.professional_id IS DISTINCT FROM s.professional_id", "true", movedHeld},
	{"function was_offered", "desk: an accept or a decline sees a move", "«plpgsql» AS", "plpgsql STABLE", "TestRaceAnOfferThatAMoveTakesBackCannotBeAccepted"},
	{"function do_ring_check", "desk: a ring sees a move", "NOT can_ring(s, who, here)", "false", "TestRaceSomeoneFreedIsNotOfferedAnSOSThatIsMovingAway"},

	{"SOSExtend", "desk: the revision", seenRevision, unsaid, goneStale},
	{"SOSExtend", "desk: the guard on status", "s.status = 'PENDING'", "true", endIsFinal},
	{"SOSExtend", "desk: the deadline", "s.expires_at > now()", "true", pastDeadline},
	{"SOSExtend", "desk: only to later", "«s.expires_at» < least", "now()", extending},
	{"SOSExtend", "desk: never past the last deadline", "second'«, s.abandon_at»), amendments", "", extending},
	{"SOSExtend", "desk: only the desk", "is_desk(…role)", "true", deskDemoted},

	{"SOSReleaseToReplace", "desk: the version", seenVersion, unsaid, replacing},
	{"SOSReleaseToReplace", "desk: the guard on status", "is_held(s.status)", "status>'PENDING'", endIsFinal},
	{"SOSReleaseToReplace", "desk: the last deadline", "s.abandon_at > now()", "true", replacing},
	{"SOSReleaseToReplace", "desk: only for a professional", "may(a.role, a.enabled, 'work')", "true", replacing},
	{"SOSReleaseToReplace", "desk: not for the holder", "(s.customer_id«, s.professional_id»)", "", replacing},
	{"SOSReleaseToReplace", "desk: not for the customer", "IN («s.customer_id,»", "", replacing},
	{"SOSReleaseToReplace", "desk: only the desk", "is_desk(…role)", "true", deskDemoted},
	{"SOSReleaseToReplace", "desk: the lock on the professional", "caller) «FOR SHARE»", "", crossReplace},
	{"SOSAssign", "desk: only its own release counts as seen", "«count(*)::integer AS steps FROM events e WHERE e.id =» $", "max(1) AS steps FROM events e WHERE e.id <>", crossReplace},

	{"function clear_sos", "desk: clearing takes the details", "NEW.details := NULL;", "", guestCleared},
	{"function clear_sos", "desk: and the reference", "NEW.reference := '';", "", guestCleared},
	{"function clear_sos", "desk: and the note", "NEW.note := '';", "", guestCleared},
	{"function clear_sos", "desk: and the digest", "NEW.request_digest := NULL;", "", guestCleared},
	{"function clear_sos", "desk: and the guest", "NEW.raiser_id IS NOT NULL", "false", guestCleared},
	{"function clear_erased_account", "desk: a holder's note goes with them", "note_by = NEW.id AND «note <> ''»", "false", "TestAHoldersNoteIsInTheirExportAndGoesWithThem"},
}
