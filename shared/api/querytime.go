package api

import (
	"cmp"
	"regexp"
	"strings"
	"time"
)

// The parts are the date, the minute, the seconds and the offset. A + that was not escaped arrives as a space.
var queryTime = regexp.MustCompile(`^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d)(:\d\d(?:[.,]\d+)?)? ?(Z|[-+ ]\d\d(?::?\d\d)?)$`)

// ParseTime reads a time in a query. One with no offset is not taken, because it could be any of several times.
func ParseTime(typed string) (time.Time, bool) {
	part := queryTime.FindStringSubmatch(strings.ToUpper(strings.TrimSpace(typed)))
	if part == nil {
		return time.Time{}, false
	}
	parsed, ok := parseWithOffset(part[1] + "T" + part[2] + cmp.Or(part[3], ":00") + strings.Replace(part[4], " ", "+", 1))
	return parsed.UTC(), ok
}

// parseWithOffset reads RFC 3339, also with an offset such as +0100 or +01.
func parseWithOffset(text string) (time.Time, bool) {
	for _, offset := range []string{"Z07:00", "Z0700", "Z07"} {
		if parsed, err := time.Parse("2006-01-02T15:04:05"+offset, strings.ToUpper(text)); err == nil {
			return parsed, true
		}
	}
	return time.Time{}, false
}

// Period is the input of a list that can be narrowed to a span of time. Its fields name no format, because
// huma would then refuse all but strict RFC 3339. It has no Resolve, which would hide that of a Paging beside it.
type Period struct {
	From string `query:"from" example:"2026-03-01T09:30:00Z" doc:"Only from this time on. RFC 3339."`
	To   string `query:"to" example:"2036-03-01T09:30:00Z" doc:"Only before this time. RFC 3339."`
}

// Times returns the period's ends, with nil for one that was left out.
func (p Period) Times() (from, to *time.Time, err error) {
	if from, err = optionalTime("from", p.From); err != nil {
		return nil, nil, err
	}
	if to, err = optionalTime("to", p.To); err != nil {
		return nil, nil, err
	}
	if from != nil && to != nil && to.Before(*from) {
		return nil, nil, InvalidField("to", "must not be before from")
	}
	return from, to, nil
}

func optionalTime(field, typed string) (*time.Time, error) {
	if strings.TrimSpace(typed) == "" {
		return nil, nil
	}
	parsed, ok := ParseTime(typed)
	if !ok {
		return nil, InvalidField(field, "must be a date and time with its offset, such as 2026-03-01T09:30:00Z or 2026-03-01T09:30:00+01:00")
	}
	return &parsed, nil
}
