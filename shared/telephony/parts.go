package telephony

import (
	"strings"
	"unicode"
	"unicode/utf16"

	"golang.org/x/text/unicode/norm"
)

// The alphabet of GSM 03.38. One character outside it puts the whole text into UCS-2, whose parts hold under half as much.
const (
	plain = "@£$¥èéùìòÇ\nØø\rÅåΔ_ΦΓΛΩΠΨΣΘΞÆæßÉ !\"#¤%&'()*+,-./0123456789:;<=>?¡ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÑÜ§¿abcdefghijklmnopqrstuvwxyzäöñüà"
	// Each of these takes two places.
	escaped = "\f^{}\\[~]|€"
)

// parts returns how many parts a text is sent and charged as.
func parts(text string) int {
	length, whole, part := len(utf16.Encode([]rune(text))), 70, 67
	if isPlain(text) {
		whole, part = 160, 153
		for _, r := range escaped {
			length += strings.Count(text, string(r))
		}
	}
	if length <= whole {
		return 1
	}
	return (length + part - 1) / part
}

// Unicode does not split these into a plain character and an accent.
var plainTwins = strings.NewReplacer("ł", "l", "Ł", "L", "đ", "d", "Đ", "D", "ħ", "h", "Ħ", "H", "ı", "i", "’", "'", "ʼ", "'", "–", "-")

// Cheapest drops the accents that the alphabet lacks, if that saves a part.
func Cheapest(text string) string {
	text = norm.NFC.String(text)
	bare := strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Inherited, r) && unicode.Is(unicode.Mn, r): // an accent that has no composed form
			return -1
		case unicode.Is(unicode.Latin, r) && !strings.ContainsRune(plain, r):
			return []rune(norm.NFD.String(string(r)))[0]
		}
		return r
	}, plainTwins.Replace(text))
	if isPlain(bare) && parts(bare) < parts(text) {
		return bare
	}
	return text
}

func isPlain(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return !strings.ContainsRune(plain+escaped, r) })
}
