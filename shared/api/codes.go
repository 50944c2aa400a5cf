package api

import (
	"maps"
	"net/http"
	"slices"
)

// Code is the stable name of a refusal. As an error it answers with its usual detail.
type Code string

// The codes that apps may rely on.
const (
	Invalid     Code = "invalid"
	OutsideArea Code = "outside_area"
	KeyReused   Code = "key_reused"
	Forbidden   Code = "forbidden"
	Disabled    Code = "disabled"
	NotFound    Code = "not_found"
	Taken       Code = "taken"
	Cancelled   Code = "cancelled"
	Expired     Code = "expired"
	Declined    Code = "declined"
	Busy        Code = "busy"
	Released    Code = "released"
	Changed     Code = "changed"
	WrongStatus Code = "wrong_status"
	AlreadyOpen Code = "already_open"
	OffDuty     Code = "off_duty"
	LastAdmin   Code = "last_admin"
	TooLarge    Code = "too_large"
	RateLimited Code = "rate_limited"
	Internal    Code = "internal"
	Unavailable Code = "unavailable"

	TooManyReleases Code = "too_many_releases"
	TooManyEdits    Code = "too_many_edits"
	TooManyNotes    Code = "too_many_notes"
	SubjectTaken    Code = "subject_taken"
)

var codes = map[Code]struct {
	status int
	detail string
}{
	Invalid:     {422, "Correct the fields listed in errors."},
	OutsideArea: {422, "This position is outside the service area. Check that lat and lng are not swapped."},
	KeyReused:   {422, "This Idempotency-Key was used for a different SOS or note. Use a new key for a new one."},
	Forbidden:   {403, "Your role, or your part in this SOS, does not allow this."},
	Disabled:    {403, "This account is disabled. Contact the service."},
	NotFound:    {404, "There is nothing of yours with this id."},
	Taken:       {409, "Another professional has this SOS. Drop the offer."},
	Cancelled:   {409, "This SOS was cancelled. There is nothing more to do."},
	Expired:     {409, "This SOS has expired. There is nothing more to do."},
	Declined:    {409, "You declined this SOS or left it. Drop the offer."},
	Busy:        {409, "A professional holds one job at a time. Finish the current job or withdraw from it first."},
	Released:    {409, "You are no longer on this job. Drop it."},
	Changed:     {409, "This has changed since you read it. Read it again."},
	WrongStatus: {409, "The status of this SOS does not allow this. Read it again."},
	AlreadyOpen: {409, "You already have an open SOS in this trade. Follow it, or cancel it first."},
	OffDuty:     {409, "A position is kept only on duty or on a job. Go on duty first."},
	LastAdmin:   {409, "This is the only enabled admin who has signed in. Make another admin, and have them call GET /v1/me, first."},
	TooLarge:    {413, "The body is over 32 KiB, or over 1 MiB for an area or an import. Send less."},
	RateLimited: {429, "You have done this too often in the last hour. Wait as long as Retry-After says."},
	Internal:    {500, "Something went wrong on our side. Try again."},
	Unavailable: {503, "The service is unavailable, and the call may or may not have taken effect. Repeat it shortly."},

	TooManyReleases: {409, "You have released as many professionals from this SOS as you may. Cancel it, or contact the service."},
	TooManyEdits:    {409, "This SOS has been edited as often as it may be. Contact the service."},
	TooManyNotes:    {409, "You have written as many notes on this SOS as you may. Contact the service."},
	SubjectTaken:    {409, "This login has an account that is in use. Erase that account first, or keep using it."},
}

// AllCodes returns every code, in alphabetical order.
func AllCodes() []Code { return slices.Sorted(maps.Keys(codes)) }

func (c Code) Error() string { return string(c) }

// Problem returns the code's answer, for a handler that has more to say.
func (c Code) Problem() *Problem {
	known := codes[c]
	return &Problem{Title: http.StatusText(known.status), Status: known.status, Code: c, Detail: known.detail}
}

// Because is the code with a detail of its own.
func (c Code) Because(detail string) *Problem {
	p := c.Problem()
	p.Detail = detail
	return p
}
