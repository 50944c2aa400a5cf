package main

const (
	nearHome   = "TestAHolderShowsOnlyRoughlyWhereTheyStarted"
	staleStart = "TestAHolderWhosePositionWasOldCoarseOrUnknownStartsAtTheirFirstFix"
	shutOut    = "TestAPartnerThatIsShutOutLosesItsLinkAndTheGuestDoesNot"
	dutyLoop   = "TestGoingOffAndOnDutyRingsOnceAMinuteAtMost"
)

var sidesMutants = []mutant{
	{"function holder_position", "none while the ETA is far off", "eta_at > now() + interval '2 hours'", "false", "TestNoPositionShowsWhileTheETAIsOverTwoHoursAway"},
	{"function holder_position", "rough before their first move", "p.job_assigned_at IS DISTINCT FROM assigned_at", "false", nearHome},
	{"function holder_position", "rough whenever they are near the start", "<= 300", "< 0", nearHome},
	{"trigger note_job_start on positions", "all of it", whole, "", nearHome},
	{"function note_job_start", "the start is forgotten after the job", "NEW.job_started_from := NULL;", "", nearHome},
	{"function note_job_start", "an old position is not the only start", "OLD.seen_at < NEW.job_assigned_at - fix_speaks_for()", "false", staleStart},
	{"function note_job_start", "but one on call is", "stay_until > NEW.job_assigned_at", "false", staleStart},
	{"function note_job_start", "nor is a coarse one", "OLD.accuracy_m > 300", "false", staleStart},
	{"function can_ring", "by near, for someone who has the offer", "was_offered(who, s)", "false", "TestWhereAPhoneRingsTellsNoMoreThanItsOffer"},
	{"function rings_count_from", "the last minute's rings count", "- interval '1 minute'", "", dutyLoop},
	{"SOSTracked", "a partner's link only while it is one", "SELECT «c.may_manage_raised»", "true", shutOut},
	{"function clear_sos", "a partner's link goes too", "NEW.partner_token := NULL;", "", "TestEachCallerReadsOnlyTheirFieldsAtEachStage"},
	{"function follow_corrected_phone", "a partner's link changes too", ", partner_token = new_tracking_token()", "", shutOut},
	{"index sos_by_partner_token", "a partner's link is found by it", whole, "", ownRowsOnly},
}
