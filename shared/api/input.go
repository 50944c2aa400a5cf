package api

import (
	"reflect"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/danielgtaylor/huma/v2"
	"github.com/google/uuid"
)

// The types here check and tidy themselves: huma calls Resolve before the handler runs.

// Refuse is the result of a Resolve method that finds fault with its value.
func Refuse(at *huma.PathBuffer, message string) []error {
	return []error{&huma.ErrorDetail{Location: at.String(), Message: message}}
}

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
	names := make([]string, len(values))
	for i, value := range values {
		names[i] = string(value)
	}
	return InvalidField(field, "must be one of: "+strings.Join(names, ", "))
}

// Given returns nil for a query parameter or header that was left out.
func Given[T ~string](value T) *string {
	if value == "" {
		return nil
	}
	return new(string(value))
}

// GivenID returns nil for the zero id, which stands for one that was left out.
func GivenID(id uuid.UUID) *uuid.UUID {
	if id == uuid.Nil {
		return nil
	}
	return &id
}

// Flag is a query parameter that is true, false or left out.
type Flag struct{ value, given bool }

// Schema implements huma.SchemaProvider.
func (Flag) Schema(huma.Registry) *huma.Schema { return &huma.Schema{Type: huma.TypeBoolean} }

// Receiver implements huma.ParamWrapper.
func (f *Flag) Receiver() reflect.Value { return reflect.ValueOf(&f.value).Elem() }

// OnParamSet implements huma.ParamReactor.
func (f *Flag) OnParamSet(given bool, _ any) { f.given = given }

// Bool returns nil if the parameter was left out.
func (f Flag) Bool() *bool {
	if !f.given {
		return nil
	}
	return &f.value
}

// Phone is a number in E.164 form, or empty.
//
// Deprecated: Use the package phone, which also reads a number as it is dialled at home.
type Phone string

var e164 = regexp.MustCompile(`^\+[1-9][0-9]{6,14}$`)

// Resolve drops the punctuation.
func (p *Phone) Resolve(_ huma.Context, at *huma.PathBuffer) []error {
	if strings.TrimSpace(string(*p)) == "" {
		*p = ""
		return nil
	}
	// In "+44 (0)20 …" the zero must go, while an Italian number must keep its own.
	if strings.Contains(string(*p), "(0)") {
		return Refuse(at, "must not hold (0): write the number as it is dialled from abroad")
	}
	if *p = Phone(Dialled(string(*p))); !e164.MatchString(string(*p)) {
		return Refuse(at, "must start with + and the country code, such as +39 02 1234 5678")
	}
	return nil
}

// Dialled strips a number of what people type between its digits, and of the invisible marks that come
// with one pasted from a phone's contacts.
func Dialled(number string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.In(r, unicode.Pd, unicode.Cf) || strings.ContainsRune("().", r) {
			return -1
		}
		return r
	}, number)
}
