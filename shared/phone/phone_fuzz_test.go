package phone

import (
	"regexp"
	"strings"
	"testing"
)

var fuzzRegions = []string{"", "IT", "gb", "US", "DE", "AR", "BR", "MX", "RU", "JP"}

func addNumbers(f *testing.F) {
	for _, seed := range []string{
		"+39 02 1234-5678", "+44 (0)20 7946 0958", "07700 900123", "393331234567", "212345678", "0039 333 1234567",
		"tel:+1 (415) 555.2671", "＋٣٩٠٢١٢٣٤٥٦", "011 15 2345 6789", "333 1234567 x2", "+49 0030 123456", " ", "()",
	} {
		for region := range fuzzRegions {
			f.Add(seed, uint8(region))
		}
	}
}

// A number is stored in E.164 form, and a form that sends it back changes nothing, whatever the region is by then.
func FuzzParse(f *testing.F) {
	addNumbers(f)
	stored := regexp.MustCompile(`^\+[1-9][0-9]{6,14}$`)
	f.Fuzz(func(t *testing.T, typed string, region uint8) {
		number, err := Parse(typed, fuzzRegions[int(region)%len(fuzzRegions)])
		if err != nil || strings.TrimSpace(typed) == "" {
			if number != "" {
				t.Errorf("got %q, %v", number, err)
			}
			return
		}
		if again, err := Parse(number, ""); !stored.MatchString(number) || again != number {
			t.Errorf("stored as %q, and then as %q, %v", number, again, err)
		}
	})
}

// A cell may be refused where a typed number is not, but is never read differently. Its advice can be followed.
func FuzzParseCell(f *testing.F) {
	addNumbers(f)
	advice := regexp.MustCompile(`write (\S+) if that is meant, or else (\S+)$`)
	f.Fuzz(func(t *testing.T, typed string, place uint8) {
		region := fuzzRegions[int(place)%len(fuzzRegions)]
		want, refusal := Parse(typed, region)
		switch got, err := ParseCell(typed, region); {
		case err == nil && (got != want || refusal != nil):
			t.Errorf("got %q, but typed it is %q, %v", got, want, refusal)
		case err != nil && refusal == nil:
			advised := advice.FindStringSubmatch(err.Error())
			if advised == nil {
				t.Fatalf("refused with no advice: %v", err)
			}
			for _, cell := range advised[1:] {
				if _, again := ParseCell(cell, region); again != nil {
					t.Errorf("%v; but %s %v", err, cell, again)
				}
			}
		}
	})
}
