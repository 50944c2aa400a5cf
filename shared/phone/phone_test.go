package phone

import (
	"fmt"
	"testing"

	"github.com/nyaruka/phonenumbers"
)

func TestANumberIsReadAsPeopleTypeIt(t *testing.T) {
	for _, c := range []struct{ typed, region, want string }{
		{" ", "", ""},
		{"+44 07700 900123", "", "+447700900123"},
		{"+44 (0)20 7946 0958", "IT", "+442079460958"},
		{"+39 02 1234 5678", "", "+390212345678"},
		{"+39 (0)2 1234 5678", "", "+390212345678"},
		{"+7 8 912 345-67-89", "", "+79123456789"},
		{"tel:+49-30/123456", "", "+4930123456"},
		{"\u202a+1 (415) 555\u20112671\u202c", "", "+14155552671"},
		{"＋８１（９０）１２３４－５６７８", "", "+819012345678"},
		{"٠١٠٠ ١٢٣ ٤٥٦٧", "EG", "+201001234567"},
		{"07700 900123", "GB", "+447700900123"},
		{"02 1234 5678", "IT", "+390212345678"},
		{"333 123 4567", "it", "+393331234567"},
		{"011 15-2345-6789", "AR", "+5491123456789"},
		{"0044 7700 900123", "IT", "+447700900123"},
		{"011 39 333 123 4567", "US", "+393331234567"},
		// Nobody has these, and the first release took them.
		{"+999 1234567", "", "+9991234567"},
		{"+1 555 0100", "", "+15550100"},
		{"+1 111 111 1111", "", "+11111111111"},
		{"+375 81 234 5678", "", "+375812345678"},
	} {
		if got, err := Parse(c.typed, c.region); got != c.want || err != nil {
			t.Errorf("%q in %q: got %q (%v), want %q", c.typed, c.region, got, err, c.want)
		}
	}
}

func TestWhatIsNoWholeNumberIsRefused(t *testing.T) {
	for _, c := range [][2]string{
		{"02 1234 5678", ""}, {"0039 333 123 4567", ""}, {"+39", "IT"}, {"+1234567890123456", ""}, {"+0123456789", ""}, {"-", "IT"},
		{"+39 02 1234 5678 ext. 9", ""}, {"1-800-FLOWERS", "US"}, {"555 2671", "US"}, {"112", "IT"}, {"3.93331E+11", "IT"},
		{"333 123 4567 / 333 765 4321", "IT"}, {"+44 (0)20 7946", ""}, {"+49 0049 171 1234567", ""}, {"+39 (0)333 1234567", ""},
	} {
		if got, err := Parse(c[0], c[1]); err == nil {
			t.Errorf("%q in %q: got %q", c[0], c[1], got)
		}
	}
}

func TestEveryRegionsNumbersReadTheSameHoweverTheyAreWritten(t *testing.T) {
	for region := range phonenumbers.GetSupportedRegions() {
		for _, kind := range []phonenumbers.PhoneNumberType{phonenumbers.MOBILE, phonenumbers.FIXED_LINE} {
			example := phonenumbers.GetExampleNumberForType(region, kind)
			// The library misprints Argentina's mobile numbers, so the table above has one.
			if example == nil || (region == "AR" && kind == phonenumbers.MOBILE) {
				continue
			}
			want, atHome := phonenumbers.Format(example, phonenumbers.E164), phonenumbers.Format(example, phonenumbers.NATIONAL)
			for _, typed := range []string{want, atHome, fmt.Sprint("+", example.GetCountryCode(), " ", atHome)} {
				if got, err := Parse(typed, region); got != want {
					t.Errorf("%q in %s: got %q (%v), want %q", typed, region, got, err, want)
				}
			}
		}
	}
}
