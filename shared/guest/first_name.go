package guest

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

const maxFirstNameLength = 20

// Letters, with a hyphen or an apostrophe between them. Many scripts write their vowels and accents as marks.
var nameWord = regexp.MustCompile(`^\pL[\pL\p{Mn}\p{Mc}]*(['’-]\pL[\pL\p{Mn}\p{Mc}]*)*['’]?$`)

// Titles, and words that open a firm's name. One that is written with a full stop needs no place here.
var notFirstNames = strings.Fields(`
	dr doctor mr mrs ms miss mx sir prof professor eng the team
	dott dottor dottore dottoressa ing ingegner ingegnere geom geometra arch architetto avv rag sig signor signore signora mastro
	ditta impresa azienda fratelli il la lo le
	herr frau firma mme mlle monsieur madame sr sra srta señor señora senhor senhora dhr mevr`)

// firstName is all that a guest is told of a name: its first word, or "" if that is plainly no first name.
// So no name can put a link or a phone number into a text.
func firstName(name string) string {
	// In "Verdi, Marco" and "De Luca, Marco" the surname comes first.
	if strings.ContainsAny(name, ",，、،") {
		return ""
	}
	word := append(strings.Fields(name), "")[0]
	word = strings.Map(func(r rune) rune {
		switch {
		case unicode.In(r, unicode.Cf, unicode.Variation_Selector):
			return -1
		case r == '‐' || r == '‑':
			return '-'
		}
		return r
	}, word)
	word = strings.TrimFunc(word, func(r rune) bool { return unicode.In(r, unicode.So, unicode.Sk) }) // emoji
	isInitial := utf8.RuneCountInString(word) == 1 && strings.ToLower(word) != strings.ToUpper(word)  // in a script with no capitals it may be a name
	if !nameWord.MatchString(word) || isInitial || utf8.RuneCountInString(word) > maxFirstNameLength || slices.Contains(notFirstNames, strings.ToLower(word)) {
		return ""
	}
	return word
}
