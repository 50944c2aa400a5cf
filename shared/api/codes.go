package api

import (
	"maps"
	"net/http"
	"slices"
)

// Code is the stable name of a refusal. As an error it answers with its usual detail.
type Code string

// The codes that apps may rely on.
var (
	Invalid     = newCode("invalid", 422, "Correct the fields listed in errors.")
	OutsideArea = newCode("outside_area", 422, "This position is outside the service area. Check that lat and lng are not swapped.")
	KeyReused   = newCode("key_reused", 422, "This Idempotency-Key was used for a different SOS or note. Use a new key for a new one.")
	Forbidden   = newCode("forbidden", 403, "Your role, or your part in this SOS, does not allow this.")
	Disabled    = newCode("disabled", 403, "This account is disabled. Contact the service.")
	NotFound    = newCode("not_found", 404, "There is nothing of yours with this id.")
	Taken       = newCode("taken", 409, "Another professional has this SOS. Drop the offer.")
	Cancelled   = newCode("cancelled", 409, "This SOS was cancelled. There is nothing more to do.")
	Expired     = newCode("expired", 409, "This SOS has expired. There is nothing more to do.")
	Declined    = newCode("declined", 409, "You declined this SOS or left it. Drop the offer.")
	Busy        = newCode("busy", 409, "A professional holds one job at a time. Finish the current job or withdraw from it first.")
	Released    = newCode("released", 409, "You are no longer on this job. Drop it.")
	Changed     = newCode("changed", 409, "This has changed since you read it. Read it again.")
	WrongStatus = newCode("wrong_status", 409, "The status of this SOS does not allow this. Read it again.")
	AlreadyOpen = newCode("already_open", 409, "You already have an open SOS in this trade. Follow it, or cancel it first.")
	OffDuty     = newCode("off_duty", 409, "A position is kept only on duty or on a job. Go on duty first.")
	LastAdmin   = newCode("last_admin", 409, "This is the only enabled admin who has signed in. Make another admin, and have them call GET /v1/me, first.")
	TooLarge    = newCode("too_large", 413, "The body is over 32 KiB, or over 1 MiB for an area or an import. Send less.")
	RateLimited = newCode("rate_limited", 429, "You have done this too often in the last hour. Wait as long as Retry-After says.")
	Internal    = newCode("internal", 500, "Something went wrong on our side. Try again.")
	Unavailable = newCode("unavailable", 503, "The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.")

	TooManyReleases = newCode("too_many_releases", 409, "You have released as many professionals from this SOS as you may. Cancel it, or contact the service.")
	TooManyEdits    = newCode("too_many_edits", 409, "This SOS has been edited as often as it may be. Contact the service.")
	TooManyNotes    = newCode("too_many_notes", 409, "You have written as many notes on this SOS as you may. Contact the service.")
	SubjectTaken    = newCode("subject_taken", 409, "This login has an account that is in use. Erase that account first, or keep using it.")
)

// codes holds the usual answer of each code.
var codes = map[Code]Problem{}

func newCode(code Code, status int, detail string) Code {
	codes[code] = Problem{Title: http.StatusText(status), Status: status, Code: code, Detail: detail}
	return code
}

// AllCodes returns every code, in alphabetical order.
func AllCodes() []Code { return slices.Sorted(maps.Keys(codes)) }

func (c Code) Error() string { return string(c) }

// Problem returns the code's answer, for a handler that has more to say.
func (c Code) Problem() *Problem { return new(codes[c]) }

// Because is the code with a detail of its own.
func (c Code) Because(detail string) *Problem {
	p := c.Problem()
	p.Detail = detail
	return p
}
