package telephony

import (
	"strings"
	"testing"
)

func TestHowManyPartsATextHas(t *testing.T) {
	for _, test := range []struct {
		character   string
		times, want int
	}{
		{"a", 160, 1}, {"é", 161, 2}, {"a", 306, 2}, {"a", 307, 3}, {"€", 80, 1}, {"€", 81, 2},
		{"á", 70, 1}, {"á", 71, 2}, {"á", 134, 2}, {"á", 135, 3}, {"🔧", 35, 1}, {"🔧", 36, 2},
	} {
		if got := parts(strings.Repeat(test.character, test.times)); got != test.want {
			t.Errorf("%d of %s: got %d, want %d", test.times, test.character, got, test.want)
		}
	}
}

func TestAnAccentIsDroppedOnlyIfThatSavesAPart(t *testing.T) {
	rest := strings.Repeat(".", 100)
	for name, want := range map[string]string{
		"Nicolás": "Nicolas", "Nicolò": "Nicolò", "Nicolo\u0300": "Nicolò", "Zoé Inês": "Zoé Ines", "Łukasz": "Lukasz", "François": "Francois", "N’Golo": "N'Golo",
		"Nguyễn": "Nguyen", "Ọ̀ṣun": "Osun", "Андрей": "Андрей", "राहुल": "राहुल", "Nicolás 太郎": "Nicolás 太郎",
	} {
		if got := Cheapest(name + rest); got != want+rest {
			t.Errorf("%s: got %s, want %s", name, strings.TrimRight(got, "."), want)
		}
	}
	if got := Cheapest("Nicolás"); got != "Nicolás" {
		t.Errorf("a text of one part became %s", got)
	}
}
