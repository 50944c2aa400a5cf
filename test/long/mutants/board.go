package main

const (
	nobodyToAsk  = "TestAnSOSNeedsAPersonOnceThereIsNobodyToAsk"
	afresh       = "TestASearchThatStartsAfreshIsNotJudgedByAnOldWave"
	boardOfArea  = "TestTheBoardOfAnAreaHoldsOnlyItsSOSAndPeople"
	noCrowdHides = "TestNoCrowdHidesThoseWhoWereOfferedAnSOSOrCouldGo"
	onlyCounted  = "TestThoseWhoAreOnlyCountedHaveTheirTrueReason"
	sameAsWaves  = "TestCoverageAgreesWithTheRuleThatWavesFollow"
)

var boardMutants = []mutant{
	{schema, "board: only after a wave that found nobody", "coalesce(e.asked, '{}') = '{}' FROM", "true FROM", nobodyToAsk},
	{schema, "board: an offer counts only if they could go", "ELSE «why_not_offer(o.professional_id, s) IS NULL» END", "true", nobodyToAsk},
	{schema, "board: no wave from before a move", "IF «s.radius_m > 0» AND (SELECT e.version", "true", afresh},
	{schema, "board: no wave from before a reopening", "(SELECT «e.version = s.version» AND coalesce", "true", afresh},
	{schema, "board: only those inside the area", "NOT area_holds(area.id, area.circle, person.lat, person.lng)", "false", boardOfArea},
	{schema, "board: each person once", "coalesce(trades[1], '') = b.trade", "true", boardOfArea},
	{"SOSBoard", "board: only the last hour's", "s.ended_at > now() - interval '1 hour'", "true", "TestUnservedIsAllThatExpiredInTheLastHourByWhenItEnded"},
	{schema, "board: coverage takes the eligible first", "NOT only_counted AND «reason = 'eligible'»", "true", noCrowdHides},
	{schema, "board: coverage counts each person once", "first_trade = coalesce(a.trades[1], '')", "true", noCrowdHides},
	{schema, "board: only the fresh are only counted", "SELECT «is_fresh(p.seen_at, NULL, fresh_seconds)» FROM positions p WHERE p.account_id = b.account_id", "true", onlyCounted},
	{schema, "board: only those well in range are only counted", "metres_between(b.point, here) < widest_m - beacon_drift_m()", "true", onlyCounted},
	{schema, "board: nobody busy is only counted", "WHERE «job.professional_id = b.account_id» AND job.status IN ('ASSIGNED', 'ARRIVED')) AND NOT EXISTS (SELECT FROM recent", "false", onlyCounted},
	{schema, "board: nobody who withdrew is only counted", "WHERE «professional_id = b.account_id»)", "false", onlyCounted},
	{schema, "board: nobody involved is only counted", "b.account_id <> ALL (involved)", "true", onlyCounted},
	{schema, "board: coverage leaves out the customer", "a.on_duty AND «who <> s.customer_id»", "true", sameAsWaves},
}
