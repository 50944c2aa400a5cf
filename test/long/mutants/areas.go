package main

const (
	smallestArea = "TestAnSOSIsStampedWithTheSmallestAreaThatHoldsIt"
	areaVersions = "TestAnAreaIsChangedOnlyOnTheVersionThatWasSeen"
	areaRace     = "TestRaceTwoAdminsOnOneViewOfAnAreaNeverBothSucceed"
	policyRace   = "TestRaceTwoAdminsOnOneViewOfThePolicyNeverBothSucceed"
	policySeen   = "TestThePolicyIsChangedOnlyOnTheVersionThatWasSeen"
	laterWins    = "TestOfTheOverridesThatMatchTheLaterWinsSettingBySetting"
)

var areaMutants = []mutant{
	{schema, "areas: the smallest", "ORDER BY «size_m2», key", "name", smallestArea},
	{schema, "areas: nothing outside them", "is_served AND «area IS NOT NULL»", "true", smallestArea},
	{schema, "areas: not a deleted one", "WHERE «NOT deleted» AND bounds @> here", "true", smallestArea},
	{schema, "areas: not in a hole", "NOT here <@ ANY (holes)", "true", "TestAnAreaOfManyPartsHoldsWhatTheLibrarySaysItHolds"},
	{schema, "areas: an override's trade", "coalesce(o ->> 'trade', in_trade) = in_trade", "true", laterWins},
	{schema, "areas: no override of a deleted one", "area_key(in_area) AND «NOT deleted»", "true", "TestAnOverrideOfAnAreaThatIsDeletedIsIgnored"},
	{"AreaSave", "only on the version seen", "WHERE «verdict.saw_latest» AND", "true", areaRace},
	{"AreaSave", "a repeat is the same caller's", "old.changed_by = caller.id", "true", areaVersions},
	{"AreaSave", "a repeat changes nothing", "NOT verdict.is_same", "true", "TestTheAuditLogKeepsOnlyTheNameAndSizeOfAnArea"},
	{"AreaSave", "the old pieces go", "area_id = (SELECT id FROM saved)", "false", "TestANewShapeLeavesNothingOfTheOld"},
	{"AreaDelete", "only on the version seen", "AND «old.saw_latest» AND", "true", areaRace},
	{"AdminLock", "the lock, for areas", "pg_advisory_xact_lock", "", areaRace},

	{"PolicyChange", "only on the version seen", "WHERE «verdict.saw_latest» AND", "true", policyRace},
	{"AdminLock", "the lock, for the policy", "pg_advisory_xact_lock", "", policyRace},
	{schema, "versions: the first release's changes count", "NEW.version := OLD.version «+ 1»; NEW.changed_by", "", policySeen},
}
