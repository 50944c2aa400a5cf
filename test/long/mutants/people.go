package main

const (
	staleAccount  = "TestAStaleWriteToAnAccountIsChangedAndARepeatIsNot"
	oneView       = "TestRaceOfTwoWritesOnOneViewOfAnAccountOnlyTheFirstSucceeds"
	ownStaleEdit  = "TestOnesOwnStaleEditIsChangedAndARepeatIsNot"
	relinked      = "TestARelinkedAccountKeepsItsJobAndLosesItsDevicesAndDuty"
	loginInUse    = "TestALoginWhoseAccountIsInUseIsSubjectTaken"
	notRelinked   = "TestAnAdminOrADisabledOrErasedAccountIsNotRelinked"
	limitFollows  = "TestTheHourlyLimitOutlivesIdleAccountsAnAdminsErasureAndARelink"
	banStays      = "TestRaceABanStaysWithALoginWhoseAccountLeavesIt"
	banFollows    = "TestABanOnAnErasedIDFollowsTheLoginThroughARelink"
	relinkRaise   = "TestRaceARelinkAndTheNewLoginsRaiseLoseNoSOS"
	importRefuses = "TestAnImportTouchesNoAdminOrErasedAccountAndGivesNoUnknownTrade"
	importRace    = "TestRaceAnImportActsOnTheNewestAccounts"
	nameTyped     = "TestANameIsFoundAsAPersonTypesIt"
	noGuests      = "TestAGuestIsInNoListOfAccountsAndTakesOnlyExportAndErasure"
	staysBlank    = "TestAnErasedAccountThatKeepsItsBanStaysBlank"
	nothingToFind = "TestErasureAndRetentionLeaveNothingToSearch"
)

var peopleMutants = []mutant{
	{"AccountChange", "people: only on the latest version", "AND verdict.saw_latest", "", oneView},
	{"AccountErase", "people: only on the latest version", "AND verdict.saw_latest", "", oneView},
	{"AccountEditOwn", "people: only on the latest version", "AND verdict.saw_latest", "", oneView},
	{"AccountChange", "people: the version is read under a lock", "FOR NO KEY UPDATE", "", oneView},
	{"AccountErase", "people: the version is read under a lock", "FOR NO KEY UPDATE", "", oneView},
	{"AccountEditOwn", "people: the version is read under a lock", "FOR NO KEY UPDATE", "", oneView},
	{"function saw_latest", "people: a repeat is the same caller's", "changed_by IS NOT DISTINCT FROM caller", "true", staleAccount},
	{"function saw_latest", "people: a repeat is one step behind", "seen = version - 1", "true", staleAccount},
	{"function saw_latest", "people: a repeat asks for what is stored", "caller AND «asks_for_what_is_stored»", "true", staleAccount},
	{"function count_version", "people: any other change is nobody's", "NEW.changed_by := NULL;", "", ownStaleEdit},
	{"trigger count_account_version on accounts", "people: all of it", whole, "", "TestAnAccountsVersionGrowsOnlyWithWhatAnAdminCouldChange"},

	{"AccountChange", "people: an erased account stays blank", "AND verdict.set_while_erased = ''", "", staysBlank},
	{"AccountChange", "people: no role on an erased account", "wanted.role <> old.role", "false", staysBlank},
	{"AccountChange", "people: no trades on an erased account", "wanted.trades <> old.trades", "false", staysBlank},
	{"AccountChange", "people: no guest", "AND a.subject IS NOT NULL", "", noGuests},
	{"AccountChange", "people: a ban spares an account that has left the login", "«coalesce»(a.subject = $", "greatest", banStays},
	{"AccountChange", "people: no refused relink", "AND verdict.subject_allowed", "", notRelinked},
	{"AccountChange", "people: no admin is relinked", "'admin' NOT IN (old.role, wanted.role)", "true", notRelinked},
	{"AccountChange", "people: nor one who is disabled", "AND «old.enabled» AND wanted.enabled", "true", notRelinked},
	{"AccountChange", "people: nor one who is being disabled", "AND old.enabled AND «wanted.enabled»", "true", notRelinked},
	{"AccountChange", "people: only to a free login", "AND verdict.subject_free", "", loginInUse},
	{"AccountChange", "people: a relink ends duty", "AND wanted.subject = a.subject", "", relinked},
	{"function follow_relink", "people: a relink deletes devices", "DELETE FROM devices WHERE account_id = NEW.id;", "", relinked},
	{"function claim_login", "people: only a customer gives way", "a.id, «a.role = 'customer'» AND a.enabled INTO holder_id", "true", loginInUse},
	{"function claim_login", "people: only an enabled one", "«a.enabled» INTO holder_id", "true", loginInUse},
	{"function claim_login", "people: only one with no SOS", "holder_id IN (customer_id, professional_id, raiser_id)", "false", loginInUse},
	{"function claim_login", "people: only one with no offer", "offers WHERE «professional_id = holder_id»", "false", loginInUse},
	{"function claim_login", "people: no relink past a waiting ban", "NOT ban_awaits(login)", "true", loginInUse},
	{"function claim_login", "people: the lock on who gives way", "a.subject = login «FOR NO KEY UPDATE»", "", relinkRaise},
	{"function follow_relink", "people: a ban leaves a relinked account", "UPDATE erased_logins SET successor_id = latest WHERE successor_id = NEW.id;", "", banFollows},
	{"function follow_relink", "people: a limit stays with the login", "successor_id = «latest» WHERE", "NULL", limitFollows},
	{"function succeed_erased_logins", "people: a limit outlives idle accounts", "has_raised_this_hour(account_id)", "false", limitFollows},
	{"function succeed_erased_logins", "people: a limit outlives an admin's erasure", "coalesce(successor_id, account_id)", "account_id", limitFollows},
	{"function succeed_erased_logins", "people: idle erasures are left alone", "has_raised_this_hour(account_id)", "true", "TestASignUpCostsNoMoreForEachEarlierErasureOfItsLogin"},
	{"trigger redirect_ban on erased_logins", "people: a ban reaches the newest account", whole, "", "TestABanOnAnEarlyErasedIDReachesTheLoginsNewestAccount"},
	{"function redirect_ban", "people: a ban and a sign-up meet at the latest erasure", "FOR UPDATE", "", "TestRaceABanOnAnEarlyErasedIDCatchesASignUpThatItCrosses"},
	{"function follow_relink", "people: a relink waits for a redirected ban", "FOR UPDATE", "", banStays},
	{"function follow_relink", "people: a ban follows its login", "PERFORM succeed_erased_logins(NEW);", "", banFollows},

	{"AccountImport", "people: changes no admin", "WHERE «changes_admin» OR", "false", importRefuses},
	{"AccountImport", "people: makes no admin", "OR «makes_admin» OR", "false", importRefuses},
	{"AccountImport", "people: changes no erased account", "OR «changes_erased» OR", "false", importRefuses},
	{"AccountImport", "people: makes none for a banned login", "ban_awaits(item.subject)", "false", importRefuses},
	{"AccountImport", "people: gives no unknown trade", "OR «unknown_trade»)", "false", importRefuses},
	{"AccountImport", "people: undoes nobody's change", "OR «overtaken» OR", "false", "TestAnImportWithVersionsUndoesNobodysChange"},
	{"AccountImport", "people: nothing on a dry run or a fault", "wanted.differs AND $…«::boolean» AND NOT", ">= false", "TestARefusedImportNamesEveryBadItemAndFieldAndChangesNothing"},
	{"AccountImport", "people: the lock on each account", "FOR NO KEY UPDATE", "", importRace},
	{"AccountImport", "people: a dry run locks nobody", "listed.trades, «$…::boolean» AND", "true", "TestADryRunLocksNobody"},
	{"AccountImport", "people: locks only those whom it changes", "listed.subject) «IS TRUE»", "NOTNULL", "TestRaceAWaveAsksSomeoneWhomAnImportListsAndLeavesAlone"},
	{"AccountImport", "people: writes only so much text", "OR «too_much_text» OR", "false", "TestAnImportWritesAtMost256KiBOfText"},
	{"AccountImport", "people: locks in one order", "listed «ORDER BY subject»", "", "TestRaceTwoImportsInOppositeOrdersDoNotDeadlock"},
	{"AccountHoldCaller", "people: an admin until the commit", "lock_caller", "caller_id", "TestRaceAnAdminsOtherWorkAndTheirDemotionHaveOneOrder"},
	{"function succeed_erased_logins", "people: a relink takes a ban that it crosses", "UPDATE accounts SET enabled = false …;", "", "TestRaceARelinkDoesNotDodgeABanThatItCrosses"},
	{"AccountImport", "people: a demotion ends duty", "AND may(approved.role, a.enabled, 'work')", "", "TestAHolderWhomAnImportDemotesLeavesDutyAndTheirJob"},

	{"ExportEvents", "people: an export finds a job by its release", "«released.type = 'released'» AND", "false", "TestAnExportHoldsAJobWhoseOfferWasTakenBackAfterADiversion"},
	{"index events_releases", "people: an export reads only their own releases", whole, "", ownRowsOnly},
	{"AccountList", "people: no guest takes a place on a page", "a.subject IS NOT NULL", "true", noGuests},
	{"function search_patterns", "people: % and _ are text", "regexp_replace(word, '[%_]', '\\\\\\&', 'g')", "word", nameTyped},
	{"function has_all", "people: every word is looked for", "search_text LIKE ALL (patterns[3:])", "true", nameTyped},
	{"function name_and_phone", "people: no SOS is found by a subject", "split_part(search_text, '|', 1)", "search_text", "TestAnSOSIsFoundByItsCustomerAddressOrReference"},
	{"trigger set_search_text on sos", "people: a cleared SOS loses its search text", "UPDATE OF address, reference«, lat» ON sos", "", nothingToFind},
	{"trigger set_search_text on accounts", "people: an erased account loses its own", "INSERT «OR UPDATE OF name, phone, subject» ON accounts", "", nothingToFind},
}
