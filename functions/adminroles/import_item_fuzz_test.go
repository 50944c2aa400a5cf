package adminroles

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/dibs-dispatch/dibs/shared/query"
)

// Even a faulty item goes to the database, so each must be one that its statement can read. An item
// with no fault has a subject, and importing what it was tidied to changes nothing.
func FuzzImportItem(f *testing.F) {
	for _, seed := range []string{
		`{"subject": " auth0|ada\u200b", "name": " Ada Rossi ", "phone": "02 1234 5678", "role": "Professional", "trades": ["Plumbing", "plumbing "], "version": 3}`,
		`{"subject": "a", "name": null, "phone": "", "trades": []}`, `{"subject": "a\u0000", "name": "\ud800", "trades": ["\u0000"]}`,
		`{"subject": 1, "phone": "393331234567", "role": "boss", "version": -1, "email": ""}`, `{"version": 2147483648}`, "[]", "null",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, sent string) {
		item, faults := readItem(json.RawMessage(sent), "IT")
		texts := slices.Clone(item.Trades)
		for _, text := range []*string{item.Subject, item.Name, item.Phone} {
			if text != nil {
				texts = append(texts, *text)
			}
		}
		if strings.ContainsRune(strings.Join(texts, ""), 0) || (item.Role != nil && !slices.Contains(query.AllRoleValues(), query.Role(*item.Role))) {
			t.Fatalf("Postgres cannot read %q, or the role", texts)
		}
		if len(faults) > 0 {
			return
		}
		tidied, err := json.Marshal(item)
		if err != nil || item.Subject == nil || *item.Subject == "" {
			t.Fatalf("took %s, %v", tidied, err)
		}
		if again, faults := readItem(tidied, ""); len(faults) > 0 || !reflect.DeepEqual(again, item) {
			t.Errorf("%s is not read back as it is: %v", tidied, faults)
		}
	})
}
