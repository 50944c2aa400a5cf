package language

import (
	"cmp"
	"strings"
	"testing"
)

// Any locale gets a language that we have, and a trade's name in it, however its parts are separated.
func FuzzFor(f *testing.F) {
	for _, seed := range []string{"", "it", "IT_it.UTF-8", "it-CH,en;q=0.8", "de,it;q=0.8", "en,it", "zh-Hant-TW", "italiano", "--it", "\xff"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, locale string) {
		l := For(locale)
		if l.Tag == "" || For(l.Tag).Tag != l.Tag || (l.Tag != "en" && !strings.Contains(strings.ToLower(locale), l.Tag[:2])) {
			t.Fatalf("got %q", l.Tag)
		}
		if posix := For(strings.ReplaceAll(locale, "-", "_")); posix.Tag != l.Tag {
			t.Errorf("got %q, but %q with underscores", l.Tag, posix.Tag)
		}
		if name := TradeName("plumbing", locale, nil); name != cmp.Or(l.Trades["plumbing"], "plumbing") {
			t.Errorf("the trade is %q in a text in %q", name, l.Tag)
		}
	})
}
