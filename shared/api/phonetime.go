package api

import (
	"encoding/json"
	"math"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"
)

// PhoneTime is a time as phones' libraries write it: RFC 3339, also with an offset such as +0100 or a space
// for the T, or milliseconds since 1970. One with no offset is refused, because it could be any of several times.
type PhoneTime struct {
	time  time.Time
	valid bool
}

// BadPhoneTime is the message for a PhoneTime that cannot be read.
const BadPhoneTime = "must be a time with its offset, such as 2026-03-01T09:30:00+01:00, or milliseconds (not seconds) since 1970"

const (
	// The years 0 to 9999, as in RFC 3339.
	minMilliseconds, maxMilliseconds = -62167219200000, 253402300799999
	// A number of ten digits is far more likely to be today in seconds than 1970 in milliseconds.
	minSeconds, maxSeconds = 1e9, 1e10
)

// UnmarshalJSON never fails, so that the fault can be reported with the field's name.
func (t *PhoneTime) UnmarshalJSON(data []byte) error {
	var text string
	var milliseconds float64
	switch {
	case json.Unmarshal(data, &milliseconds) == nil:
		inSeconds := milliseconds >= minSeconds && milliseconds < maxSeconds
		if t.valid = milliseconds >= minMilliseconds && milliseconds <= maxMilliseconds && !inSeconds; t.valid {
			t.time = time.UnixMicro(int64(math.Round(milliseconds * 1000)))
		}
	case json.Unmarshal(data, &text) == nil:
		t.time, t.valid = parseWithOffset(strings.Replace(text, " ", "T", 1))
	}
	return nil
}

// MarshalJSON writes the time as exactly as Postgres keeps it.
func (t PhoneTime) MarshalJSON() ([]byte, error) {
	return json.Marshal(t.time.UTC().Format("2006-01-02T15:04:05.999999Z"))
}

// Time returns nil for a time that was left out, and false for one that cannot be read.
func (t *PhoneTime) Time() (_ *time.Time, ok bool) {
	if t == nil {
		return nil, true
	}
	return &t.time, t.valid
}

// Schema implements huma.SchemaProvider.
func (PhoneTime) Schema(huma.Registry) *huma.Schema {
	return &huma.Schema{AnyOf: []*huma.Schema{{Type: huma.TypeString, Nullable: true}, {Type: huma.TypeNumber}}}
}
