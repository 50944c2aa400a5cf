package main

const (
	tenAnHour   = "TestOneRaiserTextsOneNumberTenTimesAnHour"
	anotherOpen = "TestACancellationIsNotTextedWhileItsNumberHasAnotherSOSInTheTrade"
	takesBack   = "TestNothingHoldsBackTheTextThatTakesBackIsComing"
	inDoubt     = "TestIsComingIsTakenBackAgainIfThatMayNotHaveArrived"
	textTurns   = "TestOnePartnersBacklogDelaysNoOtherGuest"
	textReports = "TestAReportSaysWhatBecameOfAText"
	forgotten   = "TestWhereATextWentIsForgotten"
)

var textsMutants = []mutant{
	{"TextToSend", "texts: a dropped one supersedes none", "later.state <> 'dropped'", "true", "TestATextThatFailsAfterItsRepeatWasDroppedCanBeRetried"},
	{"function lock_next_text", "texts: in order", "earlier.state = 'waiting'", "false", "TestRaceACancellationCannotOvertakeTheTextBeforeIt"},
	{"function lock_next_text", "texts: in order while the lease commits", "earlier.state = 'waiting'", "false", "TestRaceTwoFunctionsTakeOneSOSsTextsInOrder"},
	{"function lock_next_text", "texts: the lock", "FOR NO KEY UPDATE SKIP LOCKED", "", "TestRaceTwoFunctionsSendOneText"},
	{"function lock_next_text", "texts: a throttled one keeps its turn", "d.reason = 'throttled'", "false", "TestAThrottledTextKeepsItsTurn"},
	{"function lock_next_text", "texts: a throttled one is leased once", "d.unknowns = 0", "true", "TestAThrottledTextThatIsOnItsWayIsLeftAlone"},
	{"TextLease", "texts: recorded first", "deliveries.unknowns «+ 1»", "", "TestATextWhoseResultIsUnknownIsNeverSentAgain"},
	{"trigger spend_text_turn on deliveries", "texts: a turn is spent", whole, "", textTurns},
	{"trigger mark_text_raiser on deliveries", "texts: each raiser has a queue", whole, "", textTurns},

	{"TextRecord", "texts: not the same words twice", "THEN «'repeated'»", "''", "TestAGuestNeverGetsTheSameWordsTwiceRunning"},
	{"TextRecord", "texts: ten an hour", "THEN «'too_many'»", "''", tenAnHour},
	{"TextRecord", "texts: only the last hour counts", "t.at > now() - interval '1 hour'", "true", tenAnHour},
	{"TextLockRaiser", "texts: counted one at a time", "DO «UPDATE SET served_at = text_turns.served_at»", "NOTHING", "TestRaceTwoTextsCannotBothBeTheTenth"},
	{"TextNotTaken", "texts: one that was not taken does not count", "«delivery_id = $1»", "$1::uuid ISNULL", "TestATextThatWasNotTakenDoesNotCount"},
	{"TextRecord", "texts: no cancellation with another open", "THEN «'another_open'»", "''", anotherOpen},
	{"function number_has_open_sos", "texts: only in the same trade", "other.trade = in_trade", "true", anotherOpen},
	{"TextRecord", "texts: taking back always goes", "WHEN «this.takes_back»", "false", takesBack},
	{"function texts_told", "texts: only what this number was told", "coalesce(t.line = on_line, true)", "true", takesBack},
	{"function takes_back_coming", "texts: taken back once", "EXIT WHEN «told.state = 'sent'»", "false", takesBack},
	{"function takes_back_coming", "texts: an unknown one takes nothing back", "EXIT WHEN «told.state = 'sent'»", "true", inDoubt},
	{"function takes_back_coming", "texts: an unrecorded one may have said it", "IF «told.words IS NULL»", "false", inDoubt},

	{"TextReport", "texts: a failed one stays failed", "d.state IN ('sent', 'unknown')", "true", textReports},
	{"TextReport", "texts: a copy of a report rings no alarm", "AND «d.state <> $3»", "true", textReports},
	{"TextReport", "texts: an early report waits", "d.state = 'waiting'", "false", "TestRaceAReportThatOvertakesItsTextIsNotLost"},
	{"function clear_erased_account", "texts: erasure forgets the number", "UPDATE texts SET line = «NULL»", "line", forgotten},
	{"TextForgetLines", "texts: the number is kept for the hour", "t.at <= now() - interval '1 hour'", "true", forgotten},
}
