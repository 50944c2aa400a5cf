package policy

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/dibs-dispatch/dibs/shared/api"
)

// TradeLabels holds what people call each trade, by language tag.
type TradeLabels map[string]map[string]string

const maxLabelLength = 60

var languageTag = regexp.MustCompile(`^[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8}){0,3}$`)

// Label returns a trade's label in exactly this language, or "".
func (l TradeLabels) Label(trade, language string) string {
	for tag, label := range l[trade] {
		if strings.EqualFold(tag, language) {
			return label
		}
	}
	return ""
}

// Tidied returns the labels as they are stored. Its error is a message for the field.
func (l TradeLabels) Tidied() (TradeLabels, error) {
	if l == nil {
		return nil, nil
	}
	tidied := TradeLabels{}
	for typed, labels := range l {
		word := api.Keyword(typed)
		if !word.Tidy() {
			return nil, errors.New("each trade must be a word of 1 to 40 characters")
		}
		trade := string(word)
		if tidied[trade] != nil {
			return nil, fmt.Errorf("has the trade %q twice", trade)
		}
		tidied[trade] = map[string]string{}
		seen := map[string]bool{}
		for tag, label := range labels {
			tag, label = strings.ReplaceAll(strings.TrimSpace(tag), "_", "-"), strings.TrimSpace(label)
			switch {
			case !languageTag.MatchString(tag):
				return nil, fmt.Errorf("each language of %q must be a tag, such as en or pt-BR", trade)
			case !api.IsLine(label, maxLabelLength):
				return nil, fmt.Errorf("the %s label of %q must be one line of 1 to %d characters", tag, trade, maxLabelLength)
			case seen[strings.ToLower(tag)]:
				return nil, fmt.Errorf("has the %s label of %q twice", strings.ToLower(tag), trade)
			}
			tidied[trade][tag], seen[strings.ToLower(tag)] = label, true
		}
	}
	return tidied, nil
}
