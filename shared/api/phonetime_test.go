package api

import (
	"encoding/json"
	"testing"
	"time"
)

func TestAPhoneTimeIsReadInEachFormThatNamesOneMoment(t *testing.T) {
	want := time.Date(2026, 3, 1, 8, 30, 0, 0, time.UTC)
	for text, valid := range map[string]bool{
		`"2026-03-01T09:30:00+01:00"`: true, `"2026-03-01T09:30:00+0100"`: true, `1772353800000`: true,
		`"2026-03-01 09:30:00+01:00"`: true, `"2026-03-01 08:30:00.000Z"`: true, `"2026-03-01t08:30:00z"`: true,
		`"2026-03-01 09:30:00"`: false, `"2026-03-01"`: false, `1772353800`: false,
	} {
		var read PhoneTime
		if err := json.Unmarshal([]byte(text), &read); err != nil {
			t.Fatal(err)
		}
		if got, ok := read.Time(); ok != valid || (ok && !got.Equal(want)) {
			t.Errorf("%s: got %v, %t", text, got, ok)
		}
	}
}
