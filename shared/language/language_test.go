package language

import (
	"maps"
	"regexp"
	"slices"
	"testing"

	"github.com/dibs-dispatch/dibs/shared/policy"
)

func TestEveryLanguageHasEveryPhraseWithTheSamePlaceholders(t *testing.T) {
	placeholders := func(phrase string) []string {
		return slices.Sorted(slices.Values(regexp.MustCompile(`\{\w*\}`).FindAllString(phrase, -1)))
	}
	english := For("en")
	for tag, l := range All() {
		same := func(a, b string) bool { return a != "" && slices.Equal(placeholders(a), placeholders(b)) }
		if !maps.EqualFunc(l.Guests, english.Guests, same) || !maps.EqualFunc(l.WakeUps, english.WakeUps, same) {
			t.Errorf("the phrases of %s.json are not those of en.json", tag)
		}
	}
}

func TestALocaleFindsItsLanguage(t *testing.T) {
	for locale, want := range map[string]string{
		"it": "it", "IT-ch": "it", "it_IT.UTF-8": "it", "it.UTF-8": "it", "itl": "en", "": "en", "日本語": "en",
		"de,it;q=0.8": "it", "en-IT,it;q=0.8": "en", "xx,it": "it",
	} {
		if For(locale).Tag != want {
			t.Errorf("%q did not get the texts of %s", locale, want)
		}
	}
}

func TestATradeIsNamedInTheNearestLanguage(t *testing.T) {
	labels := policy.TradeLabels{
		"towing":   {"en": "Towing", "pt": "Reboque", "pt-BR": "Guincho", "es-419": "Grúa"},
		"plumbing": {"en": "Pipes"},
		"hvac":     {"it": "Caldaie", "nb": "Varme"},
	}
	for _, test := range [][3]string{
		{"towing", "pt_BR.UTF-8", "Guincho"}, {"towing", "pt-PT", "Reboque"}, {"towing", "es-419", "Grúa"}, {"towing", "it", "Towing"}, {"towing", "", "Towing"},
		{"plumbing", "it", "idraulica"}, {"plumbing", "de", "Pipes"},
		{"hvac", "it-CH", "Caldaie"}, {"hvac", "de", "heating and cooling"}, {"hvac", "da", "heating and cooling"},
		{"glazing", "it", "glazing"},
	} {
		if got := TradeName(test[0], test[1], labels); got != test[2] {
			t.Errorf("%s in %q: got %q, want %q", test[0], test[1], got, test[2])
		}
	}
}

func TestANumberHasTheLanguageOfItsCountry(t *testing.T) {
	for number, want := range map[string]string{"+393331234567": "it", "+37866661212": "it", "+4915112345678": "", "+3725123456": "", "": ""} {
		if got := OfNumber(number); got != want {
			t.Errorf("%s: got %q, want %q", number, got, want)
		}
	}
	claimed := map[string]string{}
	for tag, l := range All() {
		for _, code := range l.CallingCodes {
			if other, taken := claimed[code]; taken {
				t.Errorf("both %s and %s have %s", other, tag, code)
			}
			claimed[code] = tag
		}
	}
}
