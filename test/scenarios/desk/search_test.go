package desk

import (
	"fmt"
	"net/url"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/dibs-dispatch/dibs/shared/db"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

func typedQuery(typed string) string { return "q=" + url.QueryEscape(typed) }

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

func importNames(w *World) {
	var items []any
	for _, names := range []map[string][]string{latinNames, otherNames} {
		for name := range names {
			items = append(items, Object{"subject": fmt.Sprint(len(items)), "name": name})
		}
	}
	Imported(w, ImportOf(items...))
}

func checkSearches(w *World, names map[string][]string) {
	w.T.Helper()
	for name, searches := range names {
		for _, typed := range append([]string{name}, searches...) {
			Equal(w, typed, ListedNames(w.Admin, typedQuery(typed)), []string{name})
		}
	}
}

func TestANameIsFoundAsAPersonTypesIt(t *testing.T) {
	w := JumpingClock(t)
	importNames(w)
	checkSearches(w, latinNames)
	checkSearches(w, otherNames)
	for _, typed := range []string{"Mario Verdi", "verdi maria xy", "R_ssi", "Ma%io", `\%\_`, `\\`, "王大明", "이민준", "🚰", "'"} {
		Equal(w, typed, ListedNames(w.Admin, typedQuery(typed)), nil)
	}
	Equal(w, "a blank search finds everyone", len(ListedNames(w.Admin, typedQuery(" "))), 1+len(latinNames)+len(otherNames))
	Equal(w, "the extensions were made by no superuser, as on RDS", Value[int](w, `
		SELECT count(*) FROM pg_extension JOIN pg_roles r ON r.oid = extowner WHERE extname IN ('pg_trgm', 'unaccent') AND NOT rolsuper`), 2)
}

// Postgres knows no letters but A to Z in the locale C.
func TestInTheLocaleCLatinNamesAreFoundAndOthersAsTheyAreWritten(t *testing.T) {
	t.Parallel()
	w := New(t, func(w *World) {
		conn, err := pgx.Connect(t.Context(), w.Server.URL("postgres", "postgres"))
		w.Must(err)
		defer conn.Close(t.Context())
		w.Template = "template0"
		_, err = conn.Exec(t.Context(), fmt.Sprintf("CREATE DATABASE %s OWNER %s TEMPLATE %s LOCALE 'C'", w.Database, db.Owner, w.Template))
		w.Must(err)
	})
	importNames(w)
	checkSearches(w, latinNames)
	for name := range otherNames {
		checkSearches(w, map[string][]string{name: {strings.Fields(name)[0]}})
	}
}

func TestANumberIsFoundHoweverItIsDialled(t *testing.T) {
	w := JumpingClock(t)
	w.Policy(Object{"phone_region": "US"})
	numbers := map[string][]string{
		"+447700900123": {"07700 900123", "07700", "+44 07700 900123", "+44 (0)7700 900123", "900 123", "owner 07700 900123", "07700900123, Owner", "011 44 7700 900123", "٠٧٧٠٠٩٠٠١٢٣"},
		"+393331234567": {"0039 333 123 4567", "owner 0039 333 123 4567", "333-123-4567", "tel:+393331234567", "\u202a+39 333 123\u202c"},
		"+390287654321": {"02 8765 4321", "02/87654321"},
		"+14155552671":  {"(415) 555-2671", "1.415.555.2671"},
	}
	for number := range numbers {
		name := "owner of " + strings.Map(func(r rune) rune { return r - '+' + 'a' }, number)
		p := w.Customer(name)
		p.Want("200", "PATCH /v1/me", Object{"phone": number})
		p.RaiseAs(With(Leak(), "description", number))
		for _, typed := range append(numbers[number], number) {
			Equal(w, typed, ListedNames(w.Admin, typedQuery(typed)), []string{name})
			Equal(w, typed+" among SOS", listedSOS(w.Admin, typedQuery(typed)), number)
		}
	}
	for _, typed := range []string{"4567 123 333", "07700 900124", "77009 00123 44770", "0000"} {
		Equal(w, typed, ListedNames(w.Admin, typedQuery(typed)), nil)
	}
}

func TestAnAccountIsFoundByWhatItHasNow(t *testing.T) {
	w := JumpingClock(t)
	ada := w.Customer("google|Byron-1815")
	checkSearches(w, map[string][]string{ada.Name: {ada.ID, strings.ToUpper(ada.ID)}})
	ada.Want("200", "PATCH /v1/me", Object{"name": "Ada King"})
	checkSearches(w, map[string][]string{"Ada King": {"google|byron-1815", "byron"}})
	w.Admin.Want("200", "PATCH "+ada.Path(), Object{"name": "Ada Lovelace", "subject": "ada@example.com"})
	checkSearches(w, map[string][]string{"Ada Lovelace": {"Ada@Example.com"}})
	Equal(w, "by what it had", append(ListedNames(w.Admin, "q=king"), ListedNames(w.Admin, "q=byron")...), nil)
}

func TestAnSOSIsFoundByItsCustomerAddressOrReference(t *testing.T) {
	w := JumpingClock(t)
	carla := w.Customer("login-of-hers")
	carla.Want("200", "PATCH /v1/me", Object{"name": "Carla Müller"})
	own := carla.RaiseAs(With(With(Leak(), "description", "own"), "address", "Via Niccolò Tommaseo 12/B"))
	call := w.Admin.RaiseAs(With(With(PhoneCall(), "description", "call"), "reference", "CLM-2026/0042"))
	check := func(searches map[string]string) {
		t.Helper()
		for typed, want := range searches {
			Equal(w, typed, listedSOS(w.Admin, typedQuery(typed)), want)
		}
	}
	check(map[string]string{
		"muller carla": "own", "niccolo 12b": "own", "Tommaseo, Carla": "own", "Müller, via": "own", own: "own", "via": "own call",
		"Verdi Gina": "call", "333 123 4567": "call", "clm-2026/0042": "call", "CLM 2026 0042": "call", "0042": "call",
		"Gina Tommaseo": "", "CLM-2026/0043": "", "login-of-hers": "", "%": "", "_": "", `\`: "",
	})
	w.Admin.Want("200", "PATCH /v1/sos/"+call, Object{"address": "Corso Como 5", "reference": "X-7", "contact": Object{"name": "Gino Neri", "phone": "+393339999999"}})
	check(map[string]string{"como neri": "call", "x-7": "call", "roma": "", "verdi": "", "clm": ""})
}

func TestErasureAndRetentionLeaveNothingToSearch(t *testing.T) {
	w := JumpingClock(t)
	carla := w.Customer("herlogin")
	carla.Want("200", "PATCH /v1/me", Object{"name": "Carla Müller", "phone": "+447700900222"})
	carla.RaiseAs(With(Leak(), "address", "Vicolo Segreto 7"))
	w.Admin.Act("200", w.Admin.RaiseAs(With(With(PhoneCall(), "address", "Corso Como 5"), "reference", "CLM-77")), "cancel")
	kept := func() int {
		return len(regexp.MustCompile(`carlamuller|/447700900222|\|herlogin|vicolosegreto|ginaverdi|/393331234567|corsocomo|clm77`).FindAllString(w.Dump(), -1))
	}
	Equal(w, "at first", kept(), 8)
	carla.Want("204", "DELETE /v1/me", nil)
	Equal(w, "after her erasure", []any{kept(), len(List[any](w.Admin, "/v1/admin/sos?q=segreto"))}, []any{4, 0})
	Pass(w, 91*24*time.Hour)
	Equal(w, "after the retention", []any{kept(), len(List[any](w.Admin, "/v1/admin/sos?q=gina"))}, []any{0, 0})
}
