package desk

import (
	"cmp"
	"regexp"
	"strings"
	"time"
	_ "time/tzdata" // Lambda's image may have no zones

	"github.com/dibs-dispatch/dibs/shared/api"
)

// period is the time that a report covers, and the zone that its days are in.
type period struct {
	from, to time.Time
	zone     *time.Location
}

// The ends of a period that is left open.
var longAgo, farAhead = time.Unix(0, 0), time.Date(9999, 1, 1, 0, 0, 0, 0, time.UTC)

func parsePeriod(from, to, tz string) (p period, err error) {
	if p.zone, err = parseZone(tz); err != nil {
		return p, err
	}
	if p.from, err = parseMoment("from", from, p.zone, longAgo); err != nil {
		return p, err
	}
	if p.to, err = parseMoment("to", to, p.zone, farAhead); err != nil {
		return p, err
	}
	// Whoever gives one date twice means that day, and must not be told that nothing happened on it.
	_, notDate := time.Parse(time.DateOnly, strings.TrimSpace(to))
	if p.to.Before(p.from) || (p.to.Equal(p.from) && notDate == nil) {
		return p, api.InvalidField("to", "must be after from: a report ends just before to, so for one day give the next")
	}
	return p, nil
}

func parseMoment(field, typed string, zone *time.Location, otherwise time.Time) (time.Time, error) {
	if typed = strings.TrimSpace(typed); typed == "" {
		return otherwise, nil
	}
	if moment, ok := api.ParseTime(typed); ok {
		return moment, nil
	}
	date, err := time.Parse(time.DateOnly, typed)
	if err != nil {
		return date, api.InvalidField(field, "must be a date, such as 2026-03-01, or a time with its offset, such as 2026-03-01T09:30:00Z")
	}
	midnight := time.Date(date.Year(), date.Month(), date.Day(), 0, 0, 0, 0, zone)
	if midnight.Day() != date.Day() { // the clocks skip it, and the day starts when they change
		_, midnight = midnight.ZoneBounds()
	}
	return midnight, nil
}

var (
	// A system's folder of zones also holds files, such as localtime, that start with no capital.
	zoneName = regexp.MustCompile(`^[A-Z][\w+-]*(/[A-Z][\w+-]*)*$`)
	letters  = regexp.MustCompile(`[a-z]+`)
)

// parseZone takes an IANA name, which Go wants in its exact case.
func parseZone(typed string) (*time.Location, error) {
	typed = cmp.Or(strings.TrimSpace(typed), "UTC")
	capitalised := letters.ReplaceAllStringFunc(strings.ToLower(typed), func(word string) string { return strings.ToUpper(word[:1]) + word[1:] })
	for _, name := range []string{typed, capitalised, strings.ToUpper(typed)} {
		if zoneName.MatchString(name) && name != "Local" {
			if zone, err := time.LoadLocation(name); err == nil {
				return zone, nil
			}
		}
	}
	return nil, api.InvalidField("tz", "must be the IANA name of a time zone, such as Europe/Rome or UTC, and not an offset")
}

// offsets returns the zone's offsets from UTC during the period, and the times between them at which it
// changes. Postgres is not given the name: it takes CET to have no summer time, and may lack other zones.
func (p period) offsets() (seconds []int32, changes []time.Time) {
	// No SOS was raised outside these years, and the lists must stay short.
	at, end := p.from, time.Now().AddDate(1, 0, 0)
	if at.Before(longAgo) {
		at = longAgo
	}
	changes = []time.Time{}
	for {
		_, offset := at.In(p.zone).Zone()
		seconds = append(seconds, int32(offset))
		if at = offsetEnd(at.In(p.zone)); at.IsZero() || !at.Before(p.to) || at.After(end) {
			return seconds, changes
		}
		changes = append(changes, at)
	}
}

// offsetEnd returns the next time at which the offset may change, or zero if it never does.
func offsetEnd(at time.Time) time.Time {
	_, end := at.ZoneBounds()
	// Where a zone has only a rule, Go ends each year after 365 days. On a leap year's last day, that has passed.
	if !end.IsZero() && !end.After(at) {
		return at.Add(24 * time.Hour)
	}
	return end
}
