// Package language holds the words of pushes, texts, calls and the tracking page.
package language

import (
	"cmp"
	"embed"
	"encoding/json"
	"fmt"
	"strings"
	"sync"
	"unicode"

	"github.com/dibs-dispatch/dibs/shared/policy"
)

// To add a language, add a file named for its tag, such as de.json or pt-br.json.
//
//go:embed *.json
var files embed.FS

// Language is one file.
type Language struct {
	Tag string `json:"-"`
	// CallingCodes is how the phone numbers of the countries that speak it begin, such as +39.
	CallingCodes []string `json:"calling_codes"`
	// DecimalMark is used in {km}.
	DecimalMark string `json:"decimal_mark"`
	// Trades gives {trade} its name, where the policy has no label for it.
	Trades map[string]string
	// Pushes is keyed "side.type". A key "side.type.end_reason" goes before it.
	Pushes map[string]struct{ Title, Body string }
	// Guests holds the phrases of texts and of the tracking page.
	Guests map[string]string
	// WakeUps holds what a call or a text says to wake someone, by the kind of its delivery.
	WakeUps map[string]string `json:"wake_ups"`
	// Voice reads a call. It is one of the VoiceIds of AWS End User Messaging.
	Voice string
}

// All returns every language by its tag.
var All = sync.OnceValue(func() map[string]Language {
	all := map[string]Language{}
	entries, _ := files.ReadDir(".") // it is embedded
	for _, entry := range entries {
		data, _ := files.ReadFile(entry.Name()) // likewise
		l := Language{Tag: strings.ToLower(strings.TrimSuffix(entry.Name(), ".json"))}
		if err := json.Unmarshal(data, &l); err != nil {
			panic(fmt.Errorf("%s: %w", entry.Name(), err)) // the files are part of the binary, and a test loads them
		}
		all[l.Tag] = l
	}
	return all
})

// fallback is the language that is tried last.
const fallback = "en"

// tagsFor lists the languages to try for a locale, such as "pt-br" and then "pt". Admins write labels for this
// order. The matcher of golang.org/x/text would not keep it: it gives a Danish phone the Norwegian label.
func tagsFor(locale string) (tags []string) {
	parts := strings.FieldsFunc(strings.ToLower(locale), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	// A tag has a few parts at most, and a header could have thousands.
	for parts = parts[:min(len(parts), 4)]; len(parts) > 0; parts = parts[:len(parts)-1] {
		tags = append(tags, strings.Join(parts, "-"))
	}
	return tags
}

// For returns the nearest language to a locale. Given a list, as browsers send in Accept-Language with the
// best first, it takes the first that there is a language for.
func For(locales string) Language {
	if language, ok := Find(locales); ok {
		return language
	}
	return All()[fallback]
}

// Find is For with no fallback.
func Find(locales string) (_ Language, ok bool) {
	for locale := range strings.SplitSeq(locales, ",") {
		for _, tag := range tagsFor(locale) {
			if language, ok := All()[tag]; ok {
				return language, true
			}
		}
	}
	return Language{}, false
}

// OfNumber returns the tag of the language of a phone number's country, or "". The longest code that matches wins.
func OfNumber(international string) (tag string) {
	longest := 0
	for _, language := range All() {
		for _, code := range language.CallingCodes {
			if strings.HasPrefix(international, code) && len(code) > longest {
				tag, longest = language.Tag, len(code)
			}
		}
	}
	return tag
}

// Subject says who is speaking and about what, as in "Acme, plumbing" or "SOS plumbing".
func Subject(serviceName, tradeName string) string {
	if serviceName == "" {
		return "SOS " + tradeName
	}
	return serviceName + ", " + tradeName
}

// TradeName is a trade's name in the nearest language that has one. The policy's label goes before ours.
func TradeName(trade, locale string, labels policy.TradeLabels) string {
	for _, tag := range append(tagsFor(locale), For(locale).Tag, fallback) {
		if name := cmp.Or(labels.Label(trade, tag), All()[tag].Trades[trade]); name != "" {
			return name
		}
	}
	return trade
}
