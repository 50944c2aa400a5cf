package api

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/danielgtaylor/huma/v2"
	"github.com/google/uuid"
)

// The types here check and tidy themselves: huma calls Resolve before the handler runs.

func storable(s string) bool { return utf8.ValidString(s) && !strings.ContainsRune(s, 0) }

// Text is a person's own words, kept as sent.
type Text string

// Resolve refuses what Postgres cannot store.
func (t *Text) Resolve(_ huma.Context, at *huma.PathBuffer) []error {
	if !storable(string(*t)) {
		return Refuse(at, "must be UTF-8 text with no NUL character")
	}
	return nil
}

// Keyword returns the text as a [Keyword] is stored, for a filter that may be left out.
func (t Text) Keyword() string { return strings.ToLower(strings.TrimSpace(string(t))) }

// ID returns the id that the text is, or nil.
func (t Text) ID() *uuid.UUID {
	id, err := uuid.Parse(strings.TrimSpace(string(t)))
	if err != nil {
		return nil
	}
	return &id
}

// IDsSchema is that of a list of at most so many ids. A field's tags cannot give its items their format.
func IDsSchema(most int) *huma.Schema {
	return &huma.Schema{Type: huma.TypeArray, MaxItems: &most, Items: &huma.Schema{Type: huma.TypeString, Format: "uuid"}}
}

// Keyword is a word from a list, such as a trade. Case and the space around it do not count.
type Keyword string

// Resolve tidies the word.
func (k *Keyword) Resolve(_ huma.Context, at *huma.PathBuffer) []error {
	if !k.Tidy() {
		return Refuse(at, "must be a word of 1 to 40 characters")
	}
	return nil
}

// Tidy puts the word in the form in which it is stored, and reports whether it is valid.
func (k *Keyword) Tidy() bool {
	*k = Keyword(Text(*k).Keyword())
	return IsLine(string(*k), 40)
}

// IsLine reports whether a text has from one to so many characters, and no control character.
func IsLine(text string, maxLength int) bool {
	return text != "" && utf8.RuneCountInString(text) <= maxLength && !strings.ContainsFunc(text, unicode.IsControl)
}

// Distinct returns the words in their order, without repeats. A missing list stays nil.
func Distinct(words []Keyword) []string {
	if words == nil {
		return nil
	}
	distinct := []string{}
	for _, word := range words {
		if !slices.Contains(distinct, string(word)) {
			distinct = append(distinct, string(word))
		}
	}
	return distinct
}

// OneOf returns the value that word names, whatever its case, or nil for a missing word.
func OneOf[T, W ~string](field string, word *W, values []T) (*T, error) {
	if word == nil {
		return nil, nil
	}
	for _, value := range values {
		if strings.EqualFold(string(value), strings.TrimSpace(string(*word))) {
			return &value, nil
		}
	}
	return nil, NotAmong(field, values)
}

// NotAmong refuses a field whose value is not in the list.
func NotAmong[T ~string](field string, values []T) *Problem {
	return InvalidField(field, "must be one of: "+strings.Join(ValuesOf(values...).Known, ", "))
}
