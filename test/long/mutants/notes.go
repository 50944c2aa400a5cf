package main

const (
	notesRead    = "TestEachReadsTheNotesThatAreTheirs"
	fiftyNotes   = "TestRaceAWriterGetsFiftyNotesAndNoMore"
	lateComplete = "TestWhatALateCompleteStatesBecomesANote"
	notesGo      = "TestNotesAndReplacedValuesGoWithWhatTheyBelongTo"
	notesErased  = "TestRaceNoNoteOrReplacedValueOutlivesAnErasure"
	notesExport  = "TestAnExportHoldsTheNotesAndReplacedValuesThatAreTheirs"
	acceptedETA  = "TestAnAcceptByTheHolderKeepsItsETAAndARepeatMovesNothing"
	resampled    = "TestTheSweepTakesSomeoneErasedOutOfPostgressStatistics"
)

var notesMutants = []mutant{
	{"NoteAdd", "notes: only by a writer", "writes_notes(caller.id, caller.role, s.*)", "true", notesRead},
	{"NoteAdd", "notes: a customer's only after the end", "OR («$…::boolean AND» caller.id = s.customer_id", "", lateComplete},
	{"NoteAdd", "notes: none once it is cleared", "AND s.lat IS NOT NULL", "", notesErased},
	{"NoteAdd", "notes: the lock on the SOS", "FOR NO KEY UPDATE OF s", "", notesErased},
	{"NoteAdd", "notes: fifty each", "has_room_for_note(allowed.sos_id, allowed.author_id)", "true", fiftyNotes},
	{"NoteAdd", "notes: the same words add none", "has_said(allowed.sos_id, …::outcome))", "false)", lateComplete},
	{"NoteAdd", "notes: a repeat of a key", "ON CONFLICT DO NOTHING", "", "TestRaceTwoCopiesOfOneNoteMakeOne"},
	{"function has_room_for_note", "notes: the limit is each writer's", "AND author_id = who", "", fiftyNotes},
	{"function has_said", "notes: another's words are not theirs", "AND author_id = who", "", lateComplete},
	{"function writes_notes", "notes: a partner writes only on what it raised", "may(role, true, 'manage_raised')", "false", notesRead},
	{"NoteList", "notes: a partner reads only what is shared", "n.shared AND", "", notesRead},
	{"NoteList", "notes: a holder reads only their own", "AND c.may_manage_raised", "", notesRead},

	{"function clear_sos", "notes: they go with their SOS", "DELETE FROM notes …;", "", notesGo},
	{"function clear_sos", "notes: so do replaced values", "DELETE FROM replacements …;", "", notesGo},
	{"function clear_erased_account", "notes: they go with their holder", "DELETE FROM notes …;", "", notesGo},
	{"function clear_erased_account", "notes: the desk's stay", "AND by_holder", "", notesGo},
	{"ExportNotesWritten", "notes: no export for a former dispatcher", "c.may_dispatch", "true", notesExport},
	{"ExportNotesWritten", "notes: nor for a former partner", "AND c.may_manage_raised", "", notesExport},

	{"SOSEdit", "notes: a repeated accept moves no ETA", "AND «(s.accepted_eta_minutes = …) IS NOT TRUE»", "true", acceptedETA},
	{"function apply_transition", "notes: the next holder's ETA is no repeat", "NEW.accepted_eta_minutes := NULL;", "", acceptedETA},
	{"function resample_accounts", "notes: a new sample after an erasure", "action = 'erase'", "false", resampled},
	{"function resample_accounts", "notes: and when it is old", "sampled_at < now() - max_age", "false", resampled},
}
