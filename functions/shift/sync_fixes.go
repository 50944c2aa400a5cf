package shift

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/dibs-dispatch/dibs/shared/api"
)

// SyncFix is one of a sync's positions. Other fields, such as speed, are ignored.
type SyncFix struct {
	_         struct{}       `additionalProperties:"true"`
	Lat       *float64       `json:"lat" nullable:"false" minimum:"-90" maximum:"90"`
	Lng       *float64       `json:"lng" nullable:"false" minimum:"-180" maximum:"180"`
	At        *api.PhoneTime `json:"at" required:"false" doc:"When the phone took it: RFC 3339, also with an offset such as +0100, or milliseconds since 1970."`
	AccuracyM *float64       `json:"accuracy_m" required:"false" doc:"Null or negative if it is not known."`
}

func readFixes(items []json.RawMessage) (fixes []Fix, skipped []api.FieldError) {
	for i, item := range items {
		if fix, fault := readFix(item); fault == "" {
			fixes = append(fixes, fix)
		} else {
			skipped = append(skipped, api.FieldError{Field: fmt.Sprintf("positions[%d]", i), Message: fault})
		}
	}
	return fixes, skipped
}

func readFix(item json.RawMessage) (fix Fix, fault string) {
	var given SyncFix
	if json.Unmarshal(item, &given) != nil || given.Lat == nil || given.Lng == nil {
		return fix, "must be an object with the numbers lat and lng, and accuracy_m must be a number too"
	}
	at, ok := given.At.Time()
	fix = Fix{Point: api.Point{Lat: *given.Lat, Lng: *given.Lng}, At: at, AccuracyM: given.AccuracyM}
	switch {
	case !ok:
		return fix, "at " + api.BadPhoneTime
	case max(fix.Lat, -fix.Lat) > 90 || max(fix.Lng, -fix.Lng) > 180:
		return fix, "lat must be from -90 to 90, and lng from -180 to 180"
	case fix.Check() != nil:
		return fix, "0,0 is a failed GPS fix"
	}
	return fix, ""
}

// inOrder sorts fixes oldest first, with those that have no date last. Fixes that are dated well after
// sentAt are from before the clock jumped back, so they are dropped if there are others.
func inOrder(fixes []Fix, sentAt *time.Time) []Fix {
	slices.SortStableFunc(fixes, func(a, b Fix) int { return cmp.Or(a.At, &afterEveryDate).Compare(*cmp.Or(b.At, &afterEveryDate)) })
	if sentAt == nil {
		return fixes
	}
	since := slices.DeleteFunc(slices.Clone(fixes), func(f Fix) bool { return f.At != nil && f.At.After(sentAt.Add(time.Minute)) })
	if len(since) == 0 {
		return fixes
	}
	return since
}

var afterEveryDate = time.Date(10001, time.January, 1, 0, 0, 0, 0, time.UTC)
