package notify

import (
	"strings"
	"testing"

	"github.com/dibs-dispatch/dibs/shared/query"
)

func TestEveryLanguageHasEveryText(t *testing.T) {
	for tag, language := range languages() {
		if language.DecimalMark == "" {
			t.Errorf("%s.json has no decimal_mark", tag)
		}
		for key := range languages()["en"].Pushes {
			side, kind, _ := strings.Cut(key, ".")
			title, body := language.render(side, kind, query.Event{Trade: "glazing"}, nil)
			if title == "" || body == "" || strings.Contains(title+body, "{") {
				t.Errorf("%s.json, %s: got %q and %q, want a title and a body with only {trade} and {km} in braces", tag, key, title, body)
			}
		}
	}
}

func TestALocaleFindsItsLanguage(t *testing.T) {
	for locale, want := range map[string]string{"it": "it", "IT-ch": "it", "it_IT.UTF-8": "it", "itl": "en", "": "en", "日本語": "en"} {
		if got := textsFor(locale); got.Pushes["customer.assigned"] != languages()[want].Pushes["customer.assigned"] {
			t.Errorf("%q did not get the texts of %s", locale, want)
		}
	}
}
