package main

const (
	onlyGuests      = "TestOnlyAGuestIsEverTexted"
	linkStops       = "TestWhenATrackingLinkStopsWorking"
	ownEvents       = "TestAPartnerGetsEachEventOfItsOwnSOSSigned"
	goesWithPartner = "TestAWebhookGoesWithItsPartner"
	webhookRace     = "TestRaceTwoAdminsOnOneViewOfAWebhookNeverBothSucceed"
	onlyPartners    = "TestOnlyAnEnabledPartnerGetsAWebhook"
	takeTurns       = "TestPartnersTakeTurnsAndThoseFoundSlowGoLast"
	oneAtATime      = "TestRaceTwoFunctionsServeAPartnerOneAtATime"
)

var guestMutants = []mutant{
	{"function mark_guest_event", "guests: only their events are marked", "id = NEW.sos_id AND «raiser_id IS NOT NULL»", "true", onlyGuests},
	{"function add_deliveries", "guests: no text for an erased one", "phone <> ''", "true", "TestAnErasedGuestGetsNoMoreTexts"},
	{"trigger follow_corrected_phone on accounts", "guests: only their number makes a link", "WHEN («NEW.guest» AND NEW.phone", "true", onlyGuests},
	{"trigger follow_corrected_phone on accounts", "guests: the same number keeps the link", "NEW.phone NOT IN («OLD.phone,» '')", "", linkStops},
	{"function clear_sos", "guests: erasure ends the link", "NEW.tracking_token := NULL;", "", linkStops},
	{"function follow_corrected_phone", "guests: a corrected number is texted only with a holder on the way", "FROM relinked WHERE «status = 'ASSIGNED'»", "true", linkStops},
	{"SOSTracked", "guests: the link lasts an hour", "coalesce(linked.ended_at, now()) > now() - interval '1 hour'", "true", linkStops},
	{"TextToSend", "guests: only the last text", "later.channel = 'text'", "false", "TestAfterAnOutageAGuestHearsOnlyWhatIsStillTrue"},
	{"Backlog", "guests: a failed text is not parked", "state = 'failed' AND «channel IN ('bus', 'push')»", "true", "TestATextThatCannotGoForAnHourFailsAndAnAdminCanRetryIt"},

	{"function add_deliveries", "webhooks: only the raiser's", "«account_id = (SELECT raiser_id FROM sos WHERE id = e.sos_id) AND url IS NOT NULL»)", "url IS NOT NULL LIMIT 1", ownEvents},
	{"function tells_of", "webhooks: no wave or decline", "what NOT IN ('wave', 'declined', 'attention')", "true", ownEvents},
	{"function add_deliveries", "webhooks: none once it is removed", "url IS NOT NULL", "true", goesWithPartner},
	{"trigger remove_webhook on accounts", "webhooks: removed with the partner", "NOT may(NEW.role, true, 'manage_raised')", "false", goesWithPartner},
	{"WebhookSave", "webhooks: only a partner's", "WHERE «verdict.is_partner» AND", "true", onlyPartners},
	{"WebhookSave", "webhooks: only on the version seen", "AND «verdict.saw_latest» AND", "true", webhookRace},
	{"WebhookSave", "webhooks: a repeat is the same caller's", "AND «w.changed_by = caller.id»", "true", webhookRace},
	{"PartnerLock", "webhooks: the lock", "FOR NO KEY UPDATE", "", onlyPartners},
	{"WebhookLease", "webhooks: a busy partner is left alone", "w.busy_until <= now()", "true", "TestNoSecondFunctionWaitsOnAPartnerThatIsBeingServed"},
	{"WebhookLease", "webhooks: the lock on the partner", "LIMIT 1 «FOR NO KEY UPDATE SKIP LOCKED»", "", oneAtATime},
	{"WebhookLease", "webhooks: one partner's in a batch", "d.recipients[1] = (SELECT account_id FROM partner)", "true", "TestAFunctionThatFindsTwoPartnersDueHandsOneOn"},
	{"WebhookLease", "webhooks: the slow go last", "ORDER BY «w.slow,»", "", takeTurns},
	{"WebhookLease", "webhooks: turns", "w.slow«, w.busy_until» LIMIT", "", takeTurns},
	{"WebhookLease", "webhooks: one event of an SOS at a time", "DISTINCT ON (o.sos_id)", "", "TestEventsThatWaitedTogetherArePostedInOrder"},
	{"Backlog", "webhooks: a partner's outage is not ours", "channel IN ('bus', 'push', 'text', 'wake')", "true", "TestAWebhookBacksOffForADayAndThenFails"},
}
