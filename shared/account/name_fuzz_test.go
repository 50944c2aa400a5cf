package account

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"
)

func FuzzTidyName(f *testing.F) {
	for _, seed := range []string{" Ada Rossi\n", "\u200b\u2800", "\ufeff\u200fعلي", "\x00a\xff"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		name := TidyName(typed)
		if TidyName(name) != name || strings.TrimSpace(name) != name || !strings.Contains(typed, name) {
			t.Errorf("tidied to %q, and then to %q", name, TidyName(name))
		}
		if visible := func(s string) string { return only(s, isVisible) }; visible(name) != visible(typed) {
			t.Errorf("%q has lost something that could be seen", name)
		}
	})
}

// A guest's text holds the first name, so that can be no link and no number, and says nothing of the surname.
func FuzzFirstName(f *testing.F) {
	for _, seed := range []string{"Ada Rossi", "pay.example/now", "+39 333 1234567", "प्रिया शर्मा", "Ada\u00a0Rossi", strings.Repeat("é", 30), "\xff"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, name string) {
		first := FirstName(name)
		forbidden := only(first, func(r rune) bool { return unicode.In(r, unicode.N, unicode.P, unicode.S, unicode.Z, unicode.C) })
		if forbidden != "" || utf8.RuneCountInString(first) > maxFirstNameLetters {
			t.Errorf("got %q", first)
		}
		if withSurname := FirstName(name + " Rossi"); first != "" && withSurname != first {
			t.Errorf("got %q, but %q with a surname", first, withSurname)
		}
	})
}

func only(s string, keep func(rune) bool) string {
	return strings.Map(func(r rune) rune {
		if keep(r) {
			return r
		}
		return -1
	}, s)
}
