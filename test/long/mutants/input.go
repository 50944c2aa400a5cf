package main

const (
	typedLogin = "TestAnAdminWhoseLoginWasTypedCountsOnceTheySignInOrAreGranted"
	spelling   = "TestAnAreaThatIsMadeAgainIsSpeltAsTypedAndKeepsItsSOS"
)

var inputMutants = []mutant{
	{"view proven_admins", "awaited: such an admin does not count", "account_id = a.id", "false", typedLogin},
	{"function keep_an_admin", "awaited: nor by hand", "proven_admins", "accounts WHERE role = 'admin' AND enabled", typedLogin},
	{"AccountImport", "awaited: a new account", "INSERT INTO awaited_logins (account_id)", "", typedLogin},
	{"AccountChange", "awaited: a new login", "WHERE «changed.subject <> old.subject»", "false", typedLogin},
	{"AccountChange", "awaited: only a new login", "WHERE «changed.subject <> old.subject»", "true", "TestOnlyANewLoginIsAwaited"},
	{"AccountGrantAdmin", "awaited: until a grant", "account_id = (SELECT id FROM old)", "false", typedLogin},
	{"trigger stop_awaiting_login on accounts", "all of it", whole, "", "TestRaceASignInOfTheOldLoginDoesNotProveTheNew"},

	{"AccountEndDuty", "only once", "AND a.on_duty", "", "TestRaceADutyIsEndedOnceAndOnlyByTheDesk"},
	{"AccountEndDuty", "no guest", "AND a.subject IS NOT NULL", "", "TestTheDeskEndsSomeonesDuty"},

	{"AreaSave", "a new name fits a path", "AND verdict.name_allowed", "", "TestANewAreasNameMustFitAPath"},
	{"AreaSave", "a file that now reads as more is saved again", "AND «abs(a.size_m2 - $…::float8) <= a.size_m2 / 1e9»", "true", "TestAPolygonAndACircleAreBothInTheArea"},
	{"AreaSave", "spelt anew only once deleted", "WHEN «a.deleted» THEN excluded.name", "true", spelling},
	{"function area_stamps", "all of an area's spellings", "name || «former_names»", "'{}'::text[]", spelling},
}
