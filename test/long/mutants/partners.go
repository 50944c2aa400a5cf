package main

const (
	pausedWebhook = "TestADisabledPartnersWebhookIsPausedAndThenGetsWhatItMissed"
	pausedForADay = "TestAPausedWebhookDropsWhatHasWaitedADayAndCanBeReplaced"
	putOffForADay = "TestWhatAPartnerPutsOffForADayFailsUnlessAnAdminHandedItBack"
	postedAtOnce  = "TestAnAdminHasAWaitingWebhookPostedAtOnce"
	oldSecrets    = "TestAnOldSecretSignsForADayUnlessItIsRevoked"
	stamped       = "TestAnSOSStaysWithWhoeverWasAPartnerWhenItWasRaised"
	ownFilters    = "TestOnesOwnListIsFilteredByTimeAndByAReferenceThatOneMayRead"
)

var partnersMutants = []mutant{
	{"function has_due_webhook", "partners: a held webhook is not leased", "WHERE «account_id = partner»", "false", pausedWebhook},
	{"function has_due_webhook", "partners: only its own hold counts", "WHERE «account_id = partner»", "true", pausedWebhook},
	{"WebhookTarget", "partners: paused since the lease", "AND «h.paused»", "false", "TestRaceAPartnerDisabledAsItsPostsAreLeasedGetsThemOnlyLater"},
	{"view held_webhooks", "partners: Retry-After", "w.wait_until > now()", "false", "TestAPartnerThatAsksForAWaitGetsNothingUntilThen"},
	{"WebhookSave", "partners: a paused one can be changed", "OR «w.url IS NOT NULL»", "false", goesWithPartner},
	{"WebhookSave", "partners: a new URL ends the wait", "wait_until = NULL,", "", "TestANewURLEndsTheWaitThatTheOldOneAskedFor"},
	{"trigger remove_webhook on accounts", "partners: demoted while paused", "OLD.role, «true»", "OLD.enabled", goesWithPartner},
	{"WebhookEndHeld", "partners: only after its day", "o.created_at «<=»", "<>", pausedForADay},
	{"WebhookEndHeld", "partners: a retry keeps its try", "NOT o.retried", "true", putOffForADay},
	{"WebhookEndWait", "partners: a refused retry of a paused one", "NOT h.paused", "true", postedAtOnce},
	{"WebhookEndWait", "partners: a refused retry of a sent one", "d.state IN ('waiting', 'failed')", "true", postedAtOnce},
	{"DeliveryRetry", "partners: only a webhook is hurried", "'waiting' AND «d.channel = 'webhook'»", "true", "TestAnAdminHandsBackAFailedDelivery"},
	{"DeliveryRetry", "partners: not while paused", "AND «h.paused»", "false", "TestA410FailsThatOneDeliveryAtOnce"},

	{"WebhookTarget", "partners: an old secret ends", "w.old_secrets_until > now()", "true", oldSecrets},
	{"function keep_old_secrets", "partners: an ended secret stays so", "OLD.old_secrets_until > now()", "true", oldSecrets},
	{"function keep_old_secrets", "partners: revoking", "AND «NEW.old_secrets_until > coalesce(OLD.old_secrets_until, '-infinity')»", "true", oldSecrets},
	{"function keep_old_secrets", "partners: ten signatures at most", "[:9]", "", oldSecrets},
	{"WebhookForgetOldSecrets", "partners: only those that have ended", "w.old_secrets_until <= now()", "true", oldSecrets},

	{"function stamp_partner", "partners: only a partner's", "role = 'partner'", "true", stamped},
	{"SOSList", "partners: only what it raised as one", "s.by_partner", "true", stamped},
	{"SOSReport", "partners: only what it raised as one", "by_partner", "true", stamped},
	{"SOSListOwn", "partners: a holder cannot guess a reference", "c.id = d.customer_id", "true", ownFilters},
}
