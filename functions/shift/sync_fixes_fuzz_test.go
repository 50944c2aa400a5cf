package shift

import (
	"encoding/json"
	"math"
	"slices"
	"testing"
	"time"
)

// Each position is either a fix on the Earth or is reported as skipped. The fixes then come oldest first,
// and only one that is dated after the call is dropped.
func FuzzFixes(f *testing.F) {
	const sent = 1772357414000
	f.Add(`[{"lat": 45.4, "lng": 9.1, "at": 1772357412418, "accuracy_m": 8, "speed": 3}, {"lat": 1, "lng": 2, "at": "2026-03-01 09:00:00+01"}]`, int64(sent))
	f.Add(`[{"lat": 1, "lng": 2}, {"lat": 1, "lng": 3, "at": "9999-12-31T23:59:59-23"}, {"lat": -90, "lng": 180, "at": 0, "accuracy_m": -1}]`, int64(sent))
	f.Add(`[null, 7, {"lat": 0, "lng": 0}, {"lat": 91, "lng": 0}, {"lat": "1", "lng": 2}, {"lat": 1, "lng": 2, "at": 1772357412}]`, int64(0))
	f.Fuzz(func(t *testing.T, positions string, sentMs int64) {
		var items []json.RawMessage
		if json.Unmarshal([]byte(positions), &items) != nil {
			return
		}
		fixes, skipped := readFixes(items)
		if len(fixes)+len(skipped) != len(items) {
			t.Fatalf("%d positions made %d fixes and %d skipped", len(items), len(fixes), len(skipped))
		}
		for _, fix := range fixes {
			if !(math.Abs(fix.Lat) <= 90 && math.Abs(fix.Lng) <= 180) || (fix.Lat == 0 && fix.Lng == 0) {
				t.Errorf("took %+v", fix)
			}
		}

		sentAt := time.UnixMilli(sentMs)
		kept := inOrder(slices.Clone(fixes), &sentAt)
		for i := 1; i < len(kept); i++ {
			if before, after := kept[i-1].At, kept[i].At; after != nil && (before == nil || before.After(*after)) {
				t.Errorf("%v comes before %v", before, after)
			}
		}
		for _, fix := range fixes {
			if !slices.Contains(kept, fix) && (len(kept) == 0 || fix.At == nil || !fix.At.After(sentAt)) {
				t.Errorf("dropped %+v", fix)
			}
		}
	})
}
