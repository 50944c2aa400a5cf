package desk

import (
	"net/url"
	"strings"
	"testing"

	. "github.com/dibs-dispatch/dibs/test/harness"
)

func typedQuery(typed string) string { return "q=" + url.QueryEscape(typed) }

func checkSearches(w *World, names map[string][]string) {
	w.T.Helper()
	for name, searches := range names {
		for _, typed := range append([]string{name}, searches...) {
			Equal(w, typed, ListedNames(w.Admin, typedQuery(typed)), []string{name})
		}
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
	ada.Want("200", "PATCH /v1/me", Object{"name": "Adà King 🔧"})
	checkSearches(w, map[string][]string{"Adà King 🔧": {"google|byron-1815", "byron", " king  ada\u0300 ", "Ada\u00a0King", "🔧"}})
	Equal(w, "a blank search finds everyone", len(ListedNames(w.Admin, typedQuery(" "))), 2)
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

func TestAnSOSIsFoundByItsHoldersNameOrAnEndOfItsID(t *testing.T) {
	w := JumpingClock(t)
	ada := w.Plumber("login-of-hers", 100)
	ada.Want("200", "PATCH /v1/me", Object{"name": "Adà Byron", "phone": "+447700900123"})
	held := w.Admin.RaiseAs(With(PhoneCall(), "description", "held"))
	ada.Act("200", held, "accept")
	const id = "abcdef12-3456-4789-8abc-de0f0e0d0c0b"
	w.Exec(`INSERT INTO sos (id, status, customer_id, trade, description, expires_at, abandon_at, ended_at)
		VALUES ($1, 'EXPIRED', $2, 'plumbing', 'old', now(), now(), now())`, id, w.Customer("carla").ID)
	for typed, want := range map[string]string{
		"byron ada": "held", "Verdi Byron": "held", "roma ada verdi": "held", "byron carla": "", "login-of-hers": "", "7700900123": "",
		"abcdef": "old", " ABCDEF1 ": "old", "abcdef12-34": "old", "abcdef1234": "old", "0d0c0b": "old", id: "old", "{" + id + "}": "old",
		"abcde": "", "bcdef1": "", "abcdef13": "", "abcde_": "", held[:8]: "held",
	} {
		Equal(w, typed, listedSOS(w.Admin, typedQuery(typed)), want)
	}
}
