package desk

import (
	"archive/zip"
	"io/fs"
	"os/exec"
	"path/filepath"
	"sort"
	"strings"
	"testing"
	"time"
)

// slimZone loads a zone as Go embeds it: with a rule in place of its later changes. The system's may list them all.
func slimZone(t *testing.T, name string) *time.Location {
	t.Helper()
	root, err := exec.CommandContext(t.Context(), "go", "env", "GOROOT").Output()
	if err != nil {
		t.Fatal(err)
	}
	zones, err := zip.OpenReader(filepath.Join(strings.TrimSpace(string(root)), "lib", "time", "zoneinfo.zip"))
	if err != nil {
		t.Fatal(err)
	}
	defer zones.Close()
	data, err := fs.ReadFile(zones, name)
	if err != nil {
		t.Fatal(err)
	}
	zone, err := time.LoadLocationFromTZData(name, data)
	if err != nil {
		t.Fatal(err)
	}
	return zone
}

func TestAPeriodHasItsZonesOffsetsPastTheEndOfALeapYear(t *testing.T) {
	lastOfLeapYear := time.Date(2024, time.December, 31, 12, 0, 0, 0, time.UTC)
	for _, name := range []string{"Europe/Rome", "America/New_York", "Australia/Sydney"} {
		zone := slimZone(t, name)
		for _, from := range []time.Time{longAgo, lastOfLeapYear} {
			seconds, changes := period{from, farAhead, zone}.offsets()
			for at := from; at.Before(time.Now()); at = at.Add(23 * time.Hour) {
				got := seconds[sort.Search(len(changes), func(i int) bool { return changes[i].After(at) })]
				if _, want := at.In(zone).Zone(); int(got) != want {
					t.Fatalf("%s at %s: got an offset of %d, want %d", name, at, got, want)
				}
			}
		}
	}
}
