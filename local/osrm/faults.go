package osrm

import (
	"context"
	"io"
	"net/http"
	"strings"
	"time"
)

// Fault is a way in which a router fails.
type Fault string

// The faults. All but Down and Refusing answer with the status 200.
const (
	Healthy    Fault = ""
	Slow       Fault = "slow"        // The right answer comes after SlowAnswer.
	Down       Fault = "down"        // The status is 503.
	Refusing   Fault = "refusing"    // The status is 400, and the code NoTable.
	Nulls      Fault = "nulls"       // Every cell is null.
	NotJSON    Fault = "not JSON"    // The body is a web page.
	NotOk      Fault = "not Ok"      // The code is NoTable, beside the right durations.
	MissingRow Fault = "missing row" // The first source has no row.
	EmptyRows  Fault = "empty rows"  // No row has a cell.
	Words      Fault = "words"       // Every cell is a string.
	Negative   Fault = "negative"    // Every journey takes less than no time.
	Tiny       Fault = "tiny"        // Every journey takes no time, however far it is.
	Huge       Fault = "huge"        // Every journey takes more seconds than an int64 holds.
	Endless    Fault = "endless"     // The body goes on until the caller leaves, or for SlowAnswer.
)

// Faults lists them all, for a test that tries each.
var Faults = []Fault{Slow, Down, Refusing, Nulls, NotJSON, NotOk, MissingRow, EmptyRows, Words, Negative, Tiny, Huge, Endless}

// SlowAnswer is longer than dibs waits.
const SlowAnswer = 3 * time.Second

// falseCells has what the faults that spoil each cell put there.
var falseCells = map[Fault]any{Nulls: nil, Words: "soon", Negative: -60, Tiny: 0, Huge: 1e30}

// SetFault applies to each well-formed request that arrives from now on.
func (s *Service) SetFault(fault Fault) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.fault = fault
}

// answer sends what the fault makes of a good table.
func (f Fault) answer(ctx context.Context, w http.ResponseWriter, good table) {
	switch f {
	case Down:
		http.Error(w, "Service Unavailable", http.StatusServiceUnavailable)
	case Refusing:
		reply(w, http.StatusBadRequest, refusal{"NoTable", "No route found"})
	case NotJSON:
		_, _ = io.WriteString(w, "<html><body>Welcome to the hotel's network</body></html>")
	case Endless:
		neverFinish(ctx, w)
	case Slow:
		if pause(ctx, SlowAnswer) {
			reply(w, http.StatusOK, good)
		}
	default:
		reply(w, http.StatusOK, f.spoil(good))
	}
}

func (f Fault) spoil(t table) table {
	switch f {
	case NotOk:
		t.Code = "NoTable"
	case MissingRow:
		t.Durations = t.Durations[1:]
	case EmptyRows:
		for i := range t.Durations {
			t.Durations[i] = []any{}
		}
	default:
		if cell, spoils := falseCells[f]; spoils {
			for _, row := range t.Durations {
				for j := range row {
					row[j] = cell
				}
			}
		}
	}
	return t
}

// neverFinish sends some megabytes a second, so that a caller needs a bound on either size or time.
func neverFinish(ctx context.Context, w io.Writer) {
	rows := strings.Repeat("[60],", 10_000)
	_, err := io.WriteString(w, `{"code":"Ok","durations":[`)
	for end := time.Now().Add(SlowAnswer); err == nil && time.Now().Before(end) && pause(ctx, 10*time.Millisecond); {
		_, err = io.WriteString(w, rows)
	}
}

// pause reports whether the caller is still there after d.
func pause(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}
