package deliveries

import (
	"strings"
	"testing"

	. "github.com/dibs-dispatch/dibs/test/harness"
)

func TestAGuestWithNoLocaleGetsThePolicysOrTheirCountrys(t *testing.T) {
	w := JumpingClock(t)
	const italian, german = "+393331234567", "+4915112345678"
	for _, test := range []struct{ policy, number, locale, want string }{
		{"", italian, "", "it"}, {"", german, "", "en"}, {"", italian, "en", "en"},
		{"en", italian, "", "en"}, {"it", german, "", "it"}, {"it", german, "en", "en"},
	} {
		w.Policy(Object{"locale": test.policy})
		id := raiseAndCancel(w.Admin, callFrom(test.number, test.locale))
		texts, page := textsTo(w, test.number), string(browse(w, trackingPath(w, id)).Body)
		opening := map[string]string{"en": "SOS plumbing: your request", "it": "SOS idraulica: la tua richiesta"}[test.want]
		if !strings.HasPrefix(texts[len(texts)-1], opening) || !strings.Contains(page, `lang="`+test.want+`"`) {
			t.Errorf("%+v: got %q, and the page %.50q", test, texts[len(texts)-1], page)
		}
	}
}

func TestTheServiceNamesItselfToGuestsAndApps(t *testing.T) {
	w := JumpingClock(t)
	service := func(answer Object) []any { return []any{answer["service_name"], answer["service_phone"]} }
	Equal(w, "the config at first", service(Get[Object](w.Admin, "/v1/config")), []any{nil, nil})
	w.Policy(Object{"service_name": " A&B {url} ", "service_phone": "02 1234 5678", "phone_region": "IT"})
	set := []any{"A&B {url}", "+390212345678"}
	Equal(w, "the config", service(Get[Object](w.Admin, "/v1/config")), set)

	ada := w.Plumber("Dr. Ada Lovelace", 100)
	id := w.Admin.RaiseAs(PhoneCall())
	ada.Act("200", id, "accept")
	path := trackingPath(w, id)
	Equal(w, "the status", service(tracked(w, path)), set)
	for _, want := range []string{"<title>A&amp;B {url}, plumbing<", `href="tel:&#43;390212345678"`, "Your professional is on the way"} {
		Equal(w, "the page has "+want, strings.Contains(string(browse(w, path).Body), want), true)
	}
	w.Admin.Act("200", id, "cancel")
	Equal(w, "texts", textsTo(w, GuestPhone), []string{
		"A&B {url}, plumbing: your professional is coming. Follow: " + w.URL + path + " Tel. +390212345678",
		"A&B {url}, plumbing: your request was cancelled. Call again if you still need help. Tel. +390212345678",
	})

	w.Policy(Object{"service_name": "", "service_phone": ""})
	Equal(w, "cleared", service(Get[Object](w.Admin, "/v1/config")), []any{nil, nil})
}

func TestThePolicysWordingIsChecked(t *testing.T) {
	w := JumpingClock(t)
	for _, test := range [][2]string{
		{"locale", "klingon"}, {"service_name", "Two\nlines"}, {"service_name", strings.Repeat("é", 31)}, {"service_phone", "02 1234 5678"}, {"service_phone", "call us"},
	} {
		refusal := w.Admin.Want("422 invalid", "PATCH /v1/admin/policy", Object{test[0]: test[1]})
		Equal(w, "the refusal names "+test[0], strings.Contains(string(refusal.Body), test[0]), true)
	}
}

func TestAnAccentThatWouldCostAPartIsDroppedFromTheTextAlone(t *testing.T) {
	w := JumpingClock(t)
	nico := w.Plumber("Nicolás Gil", 100)
	id := w.Admin.RaiseAs(PhoneCall())
	nico.Act("200", id, "accept")
	Equal(w, "the text", textsTo(w, GuestPhone), []string{comingText(w, "Nicolas", id)})
	Equal(w, "the page", tracked(w, trackingPath(w, id))["headline"], any("Nicolás is on the way"))
}
