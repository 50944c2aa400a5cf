package main

const (
	offerTakenBack = "TestAnExclusionTakesAnOfferBackUntilItIsUndone"
	lastExcluded   = "TestAnExclusionOfTheLastWhoMightAcceptBringsTheNextWave"
	holderExcluded = "TestAnExclusionLeavesTheHolderTheJobAndItsDeadline"
	termsCleared   = "TestAClearedSOSLosesItsTermsAndExclusions"
)

var exclusionMutants = []mutant{
	{"function obstacle", "exclude: they are never offered it", "w.id = ANY (s.excluded)", "false", "TestTheExcludedAreNeverOfferedItByAWaveOrBetweenWaves"},
	{"trigger apply_exclusion on sos", "exclude: all of it", whole, "", offerTakenBack},
	{"function take_back_offers", "exclude: a phone that rang is told", "rung <> '{}'", "false", offerTakenBack},
	{"function take_back_offers", "exclude: a decline stays", "o.professional_id <> ALL (s.declined)", "true", lastExcluded},
	{"function take_back_offers", "exclude: so does the holder's offer", "o.professional_id IS DISTINCT FROM s.professional_id", "true", holderExcluded},
	{"function apply_exclusion", "exclude: the last one brings the next wave", "NEW.due_at := now();", "", lastExcluded},
	{"function apply_exclusion", "exclude: but no other does", "cardinality(NEW.declined) >= NEW.offered", "true", lastExcluded},
	{"function people_around", "exclude: coverage gives their reason", "|| s.excluded", "", "TestTheExcludedAreNotAmongThoseWhomCoverageOnlyCounts"},
	{"SOSEdit", "exclude: only the desk changes it", "'exclude' OR «caller.is_desk»", "true", whoDirects},
	{"function clear_sos", "exclude: a cleared SOS loses it", "NEW.excluded := '{}';", "", termsCleared},
	{"function clear_sos", "exclude: and its terms", "NEW.terms := '';", "", termsCleared},
}
