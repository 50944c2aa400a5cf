package rules

import (
	"fmt"
	"testing"
	"time"

	"github.com/dibs-dispatch/dibs/shared/query"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

// A sentFix is one call of a phone whose clock is wrong by clock.
type sentFix struct {
	// after is the time since the call before, and age that of the fix.
	after, age, clock time.Duration
	// inTransit is how long the request took to arrive.
	inTransit time.Duration
	km        float64
	accuracyM any
	sentAt    bool
}

const second, minute, hour = time.Second, time.Minute, time.Hour

var fixStories = []struct {
	name  string
	fixes []sentFix
	// want is the kilometre that they are then at, and whether that is fresh.
	want string
}{
	{"a newer fix", []sentFix{{km: 1}, {after: second, km: 2}}, "2 fresh"},
	{"a late fix", []sentFix{{km: 1}, {age: minute, km: 2}}, "1 fresh"},
	{"a late fix, with sent_at", []sentFix{{km: 1, sentAt: true}, {age: minute, km: 2, sentAt: true}}, "1 fresh"},
	{"a queued fix from long ago, with sent_at", []sentFix{{km: 1}, {age: 6 * hour, km: 2, sentAt: true}}, "1 fresh"},
	{"a request that another overtook", []sentFix{{km: 1, clock: -hour, sentAt: true}, {inTransit: 20 * second, clock: -hour, km: 2, sentAt: true}}, "1 fresh"},
	{"a request that is sent again, unchanged, minutes later", []sentFix{
		{km: 2, sentAt: true}, {after: 5 * minute, km: 1, sentAt: true}, {inTransit: 5 * minute, km: 2, sentAt: true}, {after: 30 * second, inTransit: 330 * second, km: 2, sentAt: true},
	}, "1 fresh"},
	{"a queue that empties at its own pace, with sent_at", []sentFix{
		{km: 1, sentAt: true}, {age: hour, km: 2, sentAt: true}, {after: 30 * second, age: hour, km: 3, sentAt: true},
	}, "1 fresh"},
	{"a fix that follows a slow request", []sentFix{{inTransit: 30 * second, km: 1, sentAt: true}, {age: 10 * second, km: 2, sentAt: true}}, "2 fresh"},

	{"a cached fix", []sentFix{{age: 6 * hour, km: 1}}, "1 fresh"},
	{"a cached fix, with sent_at", []sentFix{{age: 6 * hour, km: 1, sentAt: true}}, "1 stale"},
	{"a cached fix on a fast clock", []sentFix{{age: 6 * hour, clock: 6 * hour, km: 1, sentAt: true}}, "1 stale"},
	{"a cached fix, sent again and again", []sentFix{{km: 1, sentAt: true}, {after: 16 * minute, age: 16 * minute, km: 1, sentAt: true}}, "1 stale"},
	{"a live fix on a clock that is years slow", []sentFix{{km: 1}, {clock: -50 * 365 * 24 * hour, km: 2, sentAt: true}}, "2 fresh"},
	{"a fix dated after sent_at", []sentFix{{km: 1, sentAt: true}, {age: -hour, km: 2, sentAt: true}, {after: second, km: 3, sentAt: true}}, "3 fresh"},

	{"late fixes from elsewhere are no sign of life", []sentFix{{km: 1}, {after: 16 * minute, age: hour, km: 50}}, "1 stale"},
	{"late fixes from the same place are", []sentFix{{km: 1}, {after: 16 * minute, age: hour, km: 1.02}}, "1 fresh"},

	{"a clock that jumps back, with sent_at", []sentFix{{km: 1, sentAt: true}, {after: second, clock: -hour, km: 50, sentAt: true}}, "50 fresh"},
	{"a clock that jumps back a little, with sent_at", []sentFix{
		{km: 1, sentAt: true}, {after: 30 * second, clock: -5 * minute, km: 49, sentAt: true}, {after: 30 * second, clock: -5 * minute, km: 50, sentAt: true},
	}, "50 fresh"},
	{"a clock that has only just jumped back", []sentFix{{km: 1}, {clock: -hour, km: 50}, {after: 5 * second, clock: -hour, km: 50}}, "1 fresh"},
	{"a clock that jumps back, at 10 s", []sentFix{
		{km: 1}, {clock: -hour, km: 50}, {after: 10 * second, clock: -hour, km: 51}, {after: 10 * second, clock: -hour, km: 52}, {after: 10 * second, clock: -hour, km: 53},
	}, "53 fresh"},
	{"a clock that jumps back, at 30 s and after a stray fix", []sentFix{
		{km: 1}, {age: 9 * hour, km: 9}, {after: 30 * second, clock: -hour, km: 50}, {after: 30 * second, clock: -hour, km: 51},
	}, "51 fresh"},
	{"a queue that takes a minute to empty", []sentFix{
		{km: 1}, {age: 60 * minute, km: 50}, {after: 30 * second, age: 40 * minute, km: 51}, {after: 30 * second, age: 20 * minute, km: 52},
	}, "1 fresh"},
	{"one old fix, sent for a minute", []sentFix{
		{km: 1}, {age: hour, km: 50}, {after: 30 * second, age: hour + 30*second, km: 50}, {after: 30 * second, age: hour + minute, km: 50},
	}, "1 fresh"},
	{"late fixes between live ones", []sentFix{{km: 1}, {age: hour, km: 50}, {after: 30 * second, km: 2}, {age: hour, km: 51}}, "2 fresh"},

	{"a cell tower after GPS", []sentFix{{km: 1, accuracyM: 8}, {after: second, km: 11, accuracyM: 2500}}, "1 fresh"},
	{"a cell tower after a fix of unknown accuracy", []sentFix{{km: 1}, {after: second, km: 11, accuracyM: 2500}}, "1 fresh"},
	{"a cell tower two minutes after GPS", []sentFix{{km: 1, accuracyM: 8}, {after: 121 * second, km: 11, accuracyM: 2500}}, "11 fresh"},
	{"a cell tower after a worse one", []sentFix{{km: 1, accuracyM: 5000}, {after: second, km: 11, accuracyM: 2500}}, "11 fresh"},
	{"GPS after a cell tower", []sentFix{{km: 11, accuracyM: 2500}, {after: second, km: 1, accuracyM: 8}}, "1 fresh"},
	{"an accuracy of 1,000 m", []sentFix{{km: 1, accuracyM: 8}, {after: second, km: 2, accuracyM: 1000}}, "2 fresh"},
}

func (s store) send(p person, f sentFix) {
	s.T.Helper()
	if f.after > 0 {
		s.Advance(f.after)
	}
	phoneNow, at := Value[time.Time](s, "SELECT now()").Add(f.clock-f.inTransit), Centre.Offset(1000*f.km, 0)
	seconds := func(t time.Time) float64 { return float64(t.UnixMicro()) / 1e6 }
	call := query.PositionRecordFixesParams{
		Subject: p.name, Fixes: s.json([]Object{{"lat": at.Lat, "lng": at.Lng, "at": seconds(phoneNow.Add(-f.age)), "accuracy_m": f.accuracyM}}),
	}
	if f.sentAt {
		call.SentAt = new(seconds(phoneNow))
	}
	s.ran(s.Q.PositionRecordFixes(s.T.Context(), call))
}

func TestWhichFixAPositionTakes(t *testing.T) {
	s := begin(t)
	s.policy(Object{"fresh_seconds": 900})
	ada := s.plumber("ada", 0)
	for _, story := range fixStories {
		s.Exec("DELETE FROM positions")
		for _, f := range story.fixes {
			s.send(ada, f)
		}
		state, err := s.Q.SyncState(t.Context(), query.SyncStateParams{Subject: ada.name})
		s.Must(err)
		km := (Value[float64](s, "SELECT lat FROM positions") - Centre.Lat) * 111.195
		Equal(s, story.name, fmt.Sprintf("%.0f %s", km, state.Position), story.want)
	}
}
