package api_test

import (
	"encoding/json"
	"net/url"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/dibs-dispatch/dibs/shared/api"
)

func readPhoneTime(data string) (time.Time, bool) {
	var t api.PhoneTime
	_ = t.UnmarshalJSON([]byte(data)) // it never fails
	at, ok := t.Time()
	return *at, ok
}

// A time that is read is one that Postgres can store, and is the same moment when it is written another way.
func FuzzPhoneTime(f *testing.F) {
	for _, seed := range []string{
		`"2026-03-01T09:30:00.123+01:00"`, `"2026-03-01 09:30:00+0100"`, `"0000-01-01T00:00:00+23"`, `"2026-03-01T09:30:00"`,
		"1772357412418.5", "1772357412", "253402300799999", "-1e300", "{}",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, data string) {
		at, ok := readPhoneTime(data)
		var strict time.Time
		if strings.HasPrefix(data, `"`) && json.Unmarshal([]byte(data), &strict) == nil && (!ok || !at.Equal(strict)) {
			t.Errorf("got %v, %t for what RFC 3339 reads as %v", at, ok, strict)
		}
		if !ok {
			return
		}
		if number, err := strconv.ParseFloat(data, 64); err == nil && max(float64(at.UnixMilli())-number, number-float64(at.UnixMilli())) > 1 {
			t.Errorf("got %d ms", at.UnixMilli())
		}
		// An offset can take a time a day past the years of RFC 3339.
		if year := at.UTC().Year(); year < -1 || year > 10000 {
			t.Errorf("got the year %d", year)
		} else if again, ok := readPhoneTime(at.UTC().Format(`"2006-01-02 15:04:05.999999999-0700"`)); year >= 0 && year <= 9999 && (!ok || !again.Equal(at)) {
			t.Errorf("got %v, and then %v", at, again)
		}
	})
}

// A filter's time is the same moment whether or not its + was escaped, and when it is written as we write times.
func FuzzParseTime(f *testing.F) {
	for _, seed := range []string{"2026-03-01T09:30:00.5+01:00", " 2026-03-01 09:30 +0100", "2026-03-01t09:30z", "9999-12-31T23:59-23", "2026-03-01"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		at, ok := api.ParseTime(typed)
		if !ok {
			return
		}
		unescaped, _ := url.QueryUnescape(typed) // a time has no %
		if again, ok := api.ParseTime(unescaped); !ok || !again.Equal(at) {
			t.Errorf("got %v, but %v from %q", at, again, unescaped)
		}
		if strict, err := time.Parse(time.RFC3339, typed); err == nil && !strict.Equal(at) {
			t.Errorf("got %v for what RFC 3339 reads as %v", at, strict)
		}
		if again, ok := api.ParseTime(at.Format(time.RFC3339Nano)); at.Year() >= 0 && at.Year() <= 9999 && (!ok || !again.Equal(at)) {
			t.Errorf("got %v, and then %v", at, again)
		}
	})
}
