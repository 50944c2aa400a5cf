package guest

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"
)

func TestAFirstNameIsTrueOrThereIsNone(t *testing.T) {
	for name, want := range map[string]string{
		"Ada Lovelace": "Ada", "\u00a0Ada\u00a0Lovelace": "Ada", "Ada\nLovelace": "Ada", "太郎\u3000山田": "太郎", "\u202eAda": "Ada", "Ada🔧 Rossi": "Ada",
		"Jean-Pierre Roux": "Jean-Pierre", "Jean\u2011Pierre": "Jean-Pierre", "D'Arcy Smith": "D'Arcy", "N’Golo Kante": "N’Golo", "Nicolo' Fabbri": "Nicolo'",
		"Nicolo\u0300 Fabbri": "Nicolo\u0300", "राहुल शर्मा": "राहुल", "Drew Barry": "Drew", "翔 田中": "翔",

		"Dr. Sofia Meier": "", "DR Sofia Meier": "", "Dott.ssa Anna Neri": "", "Signora Neri": "", "M. Roux": "", "J Smith": "", "É Roux": "", "Ditta Rossi": "",
		"Verdi, Marco": "", "Verdi,Marco": "", "De Luca, Marco": "", "24h Idraulica": "", "Idro24 Milano": "", "Rossi&Figli": "",
		"https://win.example/1 now": "", "win.example": "", "+393331234567": "", "🔧 Ada": "", "-Ada": "", "": "", "Abcdefghijklmnopqrstuvwxyz": "",
	} {
		if got := firstName(name); got != want {
			t.Errorf("%+q: got %+q, want %+q", name, got, want)
		}
	}
}

// A guest's text holds the first name, so that can be no link and no number, and says nothing of the surname.
func FuzzFirstName(f *testing.F) {
	for _, seed := range []string{"Ada Rossi", "pay.example/now", "+39 333 1234567", "प्रिया शर्मा", "Ada\u00a0Rossi", strings.Repeat("é", 30), "\xff"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, name string) {
		first := firstName(name)
		isForbidden := func(r rune) bool {
			return unicode.In(r, unicode.N, unicode.P, unicode.S, unicode.Z, unicode.C) && !strings.ContainsRune("-'’", r)
		}
		if strings.ContainsFunc(first, isForbidden) || utf8.RuneCountInString(first) > maxFirstNameLength {
			t.Errorf("got %q", first)
		}
		if withSurname := firstName(name + " Rossi"); first != "" && withSurname != first {
			t.Errorf("got %q, but %q with a surname", first, withSurname)
		}
	})
}
