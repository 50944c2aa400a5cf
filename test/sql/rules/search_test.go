package rules

import (
	"fmt"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/query"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

// Each of these names is the only one that each of its searches finds.
var (
	latinNames = map[string][]string{
		"Mario Rossi":        {"Rossi, Mario", "ROSSI", "mari ross", " mario  rossi ", "Rossi;Mario", "M. Rossi", "Mario\u00a0Rossi"},
		"Anna Maria Verdi":   {"Anna Verdi", "verdi maria anna"},
		"Nicolò Fabbri":      {"nicolo", "NICOLÒ", "Nicolo\u0300", "Nicolo' Fabbri"},
		"Jean-Pierre Müller": {"Jean Pierre Muller", "jeanpierre", "Müller Jean–Pierre"},
		"Siobhán O’Brien":    {"O'Brien", "obrien siobhan"},
		"Łukasz Großmann":    {"lukasz grossmann"},
		"Işıl İnönü":         {"isil inonu", "IŞIL"},
		"Nguyễn Văn Đức":     {"nguyen duc"},
		"100% Gas":           {"%", "0% gas"},
		"100 Gas_Co":         {"_", "s_c"},
		`Gas\Oil`:            {`\`, `gas\oil`},
		"Fix 🔧":              {"🔧", "ｆｉｘ"},
	}
	otherNames = map[string][]string{
		"Νίκος Παπαδόπουλος": {"ΠΑΠΑΔΟΠΟΥΛΟΣ", "παπαδοπουλος νικος", "ΝΙΚΟΣ"},
		"Пётр Чайковский":    {"петр", "ЧАЙКОВСКИЙ, Пётр"},
		"أَحْمَد علي":        {"احمد", "علی أحمد"},
		"דָּוִד כהן":         {"דוד", "כהן דוד"},
		"王小明":                {"王", "小明", "王 小明"},
		"山田 たろう":             {"山田たろう", "たろう"},
		"김민준":                {"김", "민준", "민준 김"},
		"สมชาย ใจดี":         {"สมชาย", "ใจดี สมชาย"},
		"कृष्ण शर्मा":        {"शर्मा", "शर्मा कृष्ण"},
	}
)

func (s store) addNames() {
	for _, names := range []map[string][]string{latinNames, otherNames} {
		for name := range names {
			s.Exec("INSERT INTO accounts (subject, name) SELECT count(*), $1 FROM accounts", name)
		}
	}
}

func (s store) namesFound(typed string) (names []string) {
	s.T.Helper()
	accounts, err := s.Q.AccountList(s.T.Context(), query.AccountListParams{Words: typed, MaxRows: 100})
	s.Must(err)
	for _, found := range accounts {
		names = append(names, found.Name)
	}
	return names
}

func (s store) checkSearches(names map[string][]string) {
	s.T.Helper()
	for name, searches := range names {
		for _, typed := range append([]string{name}, searches...) {
			Equal(s, typed, s.namesFound(typed), []string{name})
		}
	}
}

func TestANameIsFoundAsAPersonTypesIt(t *testing.T) {
	s := begin(t)
	s.addNames()
	s.checkSearches(latinNames)
	s.checkSearches(otherNames)
	for _, typed := range []string{"Mario Verdi", "verdi maria xy", "R_ssi", "Ma%io", `\%\_`, `\\`, "王大明", "이민준", "🚰", "'"} {
		Equal(s, typed, s.namesFound(typed), nil)
	}
	Equal(s, "the extensions were made by no superuser, as on RDS", Value[int](s, `
		SELECT count(*) FROM pg_extension JOIN pg_roles r ON r.oid = extowner WHERE extname IN ('pg_trgm', 'unaccent') AND NOT rolsuper`), 2)
}

// Postgres knows no letters but A to Z in the locale C. Such a database must be migrated afresh.
func TestInTheLocaleCLatinNamesAreFoundAndOthersAsTheyAreWritten(t *testing.T) {
	w := New(t, func(w *World) {
		conn, err := pgx.Connect(t.Context(), w.Server.URL("postgres", "postgres"))
		w.Must(err)
		defer conn.Close(t.Context())
		w.Template = "template0"
		_, err = conn.Exec(t.Context(), fmt.Sprintf("CREATE DATABASE %s OWNER %s TEMPLATE %s LOCALE 'C'", w.Database, db.Owner, w.Template))
		w.Must(err)
	})
	s := store{BeginOn(t, w.DB)}
	s.addNames()
	s.checkSearches(latinNames)
	for name := range otherNames {
		s.checkSearches(map[string][]string{name: {strings.Fields(name)[0]}})
	}
}
