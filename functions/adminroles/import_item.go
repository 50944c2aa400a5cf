package adminroles

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/dibs-dispatch/dibs/shared/account"
	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/phone"
	"github.com/dibs-dispatch/dibs/shared/query"
)

// ImportItem is one person of an import. A field that is missing or null stays as it is.
type ImportItem struct {
	Subject *string  `json:"subject" nullable:"false" maxLength:"255" example:"auth0|ada" doc:"The sub claim of their token."`
	Name    *string  `json:"name" required:"false" maxLength:"200"`
	Phone   *string  `json:"phone" required:"false" maxLength:"50" example:"+39 02 1234 5678"`
	Role    *string  `json:"role" required:"false" values:"Role" doc:"Any but admin. A new account is a customer unless this says otherwise."`
	Trades  []string `json:"trades" required:"false" nullable:"true" maxItems:"100"`
	Version *int32   `json:"version" required:"false" minimum:"0" maximum:"2147483647" doc:"The version that you saw, or 0 if you saw no account. If that is no longer so and the item would change it, the answer is changed."`
}

// placedItem is an item as AccountImport takes it: tidied, and without the fields that are at fault.
type placedItem struct {
	Place int `json:"place"`
	ImportItem
}

// itemFaults holds a message for each bad field of one item. The field "" is the item itself.
type itemFaults map[string]string

// readItems checks all that needs no account. It returns an item and its faults for each that was sent.
func readItems(sent []json.RawMessage, region string) ([]placedItem, []itemFaults) {
	items, faults := make([]placedItem, len(sent)), make([]itemFaults, len(sent))
	firstWith := map[string]int{}
	for place, raw := range sent {
		items[place].Place = place
		items[place].ImportItem, faults[place] = readItem(raw, region)
		if subject := items[place].Subject; subject != nil {
			if first, repeated := firstWith[*subject]; repeated {
				faults[place]["subject"] = fmt.Sprintf("is the same as that of items[%d]", first)
			} else {
				firstWith[*subject] = place
			}
		}
	}
	return items, faults
}

func readItem(raw json.RawMessage, region string) (ImportItem, itemFaults) {
	var fields map[string]json.RawMessage
	if json.Unmarshal(raw, &fields) != nil || fields == nil {
		return ImportItem{}, itemFaults{"": "must be an object with a subject"}
	}
	r := itemReader{fields, itemFaults{}}
	item := ImportItem{
		Subject: r.text("subject", 255, readSubject),
		Name:    r.text("name", 200, func(name string) (string, error) { return account.TidyName(name), nil }),
		Phone:   r.text("phone", 50, func(typed string) (string, error) { return phone.ParseCell(typed, region) }),
		Role:    r.text("role", 40, readRole),
		Trades:  r.trades(),
	}
	if !r.take("version", &item.Version) || (item.Version != nil && *item.Version < 0) {
		item.Version, r.faults["version"] = nil, "must be a whole number, from 0"
	}
	if item.Subject == nil && r.faults["subject"] == "" {
		r.faults["subject"] = "is required"
	}
	// Naming a few says enough, and keeps the answer within what a function may return.
	const mostUnknown = 5
	unknown := slices.Sorted(maps.Keys(r.unread))
	for _, field := range unknown[:min(len(unknown), mostUnknown)] {
		r.faults[fmt.Sprintf("%.40s", field)] = "is not one of subject, name, phone, role, trades and version"
	}
	return item, r.faults
}

type itemReader struct {
	unread map[string]json.RawMessage
	faults itemFaults
}

// take decodes a field, if the item has it, and reports whether it was of the right type.
func (r itemReader) take(field string, into any) bool {
	raw, given := r.unread[field]
	delete(r.unread, field)
	return !given || json.Unmarshal(raw, into) == nil
}

// text returns a string field, tidied, or nil if it is missing or at fault.
func (r itemReader) text(field string, maxLength int, tidy func(string) (string, error)) *string {
	var typed *string
	switch {
	case !r.take(field, &typed):
		r.faults[field] = "must be a string"
	case typed == nil:
	case utf8.RuneCountInString(*typed) > maxLength:
		r.faults[field] = fmt.Sprintf("must have at most %d characters", maxLength)
	case strings.ContainsRune(*typed, 0):
		r.faults[field] = "must be text with no NUL character"
	default:
		tidied, err := tidy(*typed)
		if err == nil {
			return &tidied
		}
		r.faults[field] = err.Error()
	}
	return nil
}

func (r itemReader) trades() []string {
	var words []api.Keyword
	valid := r.take("trades", &words) && len(words) <= 100
	for i := range words {
		valid = valid && words[i].Tidy()
	}
	if !valid {
		r.faults["trades"] = "must be a list of at most 100 words, each of 1 to 40 characters"
		return nil
	}
	return api.Distinct(words)
}

func readRole(typed string) (string, error) {
	role, err := api.OneOf("role", &typed, query.AllRoleValues())
	if err != nil {
		importable := slices.DeleteFunc(query.AllRoleValues(), func(role query.Role) bool { return role == query.RoleAdmin })
		return "", errors.New(api.NotAmong("role", importable).Errors[0].Message)
	}
	return string(*role), nil
}
