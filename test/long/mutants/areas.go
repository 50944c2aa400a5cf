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
	{"function place_of", "areas: the smallest", "ORDER BY «size_m2», key", "name", smallestArea},
	{"function place_of", "areas: nothing outside them", "is_served AND «area IS NOT NULL»", "true", smallestArea},
	{"function place_of", "areas: not a deleted one", "WHERE «NOT deleted» AND bounds @> here", "true", smallestArea},
	{"function area_holds", "areas: not in a hole", "NOT here <@ ANY (holes)", "true", "TestAnAreaOfManyPartsHoldsWhatTheLibrarySaysItHolds"},
	{"function settings_matching", "areas: an override's trade", "coalesce(override ->> 'trade', in_trade) = in_trade", "true", laterWins},
	{"function settings_matching", "areas: no override of a deleted one", "area_key(in_area) AND «NOT deleted»", "true", "TestAnOverrideOfAnAreaThatIsDeletedIsIgnored"},
	{"AreaSave", "only on the version seen", "WHERE «verdict.saw_latest» AND", "true", areaRace},
	{"AreaSave", "a repeat is the same caller's", "old.changed_by = caller.id", "true", areaVersions},
	{"AreaSave", "a repeat changes nothing", "NOT verdict.is_same", "true", "TestTheAuditLogKeepsOnlyTheNameAndSizeOfAnArea"},
	{"AreaSave", "the old pieces go", "area_id = (SELECT id FROM saved)", "false", "TestANewShapeLeavesNothingOfTheOld"},
	{"AreaDelete", "only on the version seen", "AND «old.saw_latest» AND", "true", areaRace},
	{"PolicyLock", "the lock, for areas", "FOR NO KEY UPDATE", "", areaRace},

	{"PolicyChange", "only on the version seen", "WHERE «verdict.saw_latest» AND", "true", policyRace},
	{"PolicyLock", "the lock, for the policy", "FOR NO KEY UPDATE", "", policyRace},
}
