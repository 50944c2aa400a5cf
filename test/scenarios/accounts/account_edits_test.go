package accounts

import (
	"regexp"
	"testing"

	"github.com/dibs-dispatch/dibs/local/client"
	"github.com/dibs-dispatch/dibs/shared/api"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

// faultyFields returns the fields that a 422 names, in its order.
func faultyFields(w *World, answer client.Answer) (fields []string) {
	w.T.Helper()
	for _, fault := range Decode[api.Problem](w, answer).Errors {
		fields = append(fields, fault.Field)
	}
	return fields
}

func TestTheAuditLogSaysThatANamePhoneOrSubjectChangedAndNeverToWhat(t *testing.T) {
	w := JumpingClock(t)
	ada := w.Customer("first-login")
	for _, c := range []struct {
		change  Object
		changed []string
	}{
		{Object{"name": "Ada Lovelace"}, []string{"name"}},
		{Object{"name": "Ada Lovelace", "phone": "+447700900111"}, []string{"phone"}},
		{Object{"role": "professional"}, nil},
		{Object{"name": "Ada Byron", "phone": "+447700900222", "subject": "second-login"}, []string{"name", "phone", "subject"}},
	} {
		answer := Decode[Object](w, w.Admin.Want("200", "PATCH "+ada.Path(), c.change))
		for field, value := range c.change {
			Equal(w, field, answer[field], value)
		}
		_, changed := LastAudited(ada)
		Equal(w, "changed", changed, c.changed)
	}
	w.Admin.Want("200", ImportCall, ImportOf(Object{"subject": "second-login", "name": "Ada King"}, Object{"subject": "third-login", "phone": "+447700900333"}))
	personal := regexp.MustCompile(`Lovelace|Byron|King|7700900|-login`)
	Equal(w, "in the audit log", personal.FindAllString(w.Dump("--table=audit"), -1), nil)
	Equal(w, "in the functions' logs", personal.FindAllString(w.Output(), -1), nil)
}

func TestNamesAndPhonesAreTidiedAlikeWhoeverWritesThem(t *testing.T) {
	w := JumpingClock(t)
	ada := w.Customer("ada")
	writers := map[string]func(field, typed string) client.Answer{
		"herself":  func(field, typed string) client.Answer { return ada.Do("PATCH /v1/me", Object{field: typed}) },
		"an admin": func(field, typed string) client.Answer { return w.Admin.Do("PATCH "+ada.Path(), Object{field: typed}) },
		"an import": func(field, typed string) client.Answer {
			return w.Admin.Do(ImportCall, ImportOf(Object{"subject": "ada", field: typed}))
		},
	}
	const refused = "as it was"
	for _, c := range []struct{ region, field, typed, stored string }{
		{"", "name", "   ", ""},
		{"", "name", "\u200b\u00a0\t", ""},
		{"", "name", " Ada  Rossi\r\n", "Ada  Rossi"},
		{"", "phone", "+44 07700 900123", "+447700900123"},
		{"", "phone", "+39 02 1234 5678", "+390212345678"},
		{"", "phone", " ", ""},
		{"", "phone", "02 1234 5678", refused},
		{"IT", "phone", "02 1234 5678", "+390212345678"},
		{"IT", "phone", "333 123 4567", "+393331234567"},
		{"IT", "phone", "0044 7700 900123", "+447700900123"},
		{"IT", "phone", "112", refused},
		{"GB", "phone", "07700 900123", "+447700900123"},
		{"GB", "phone", "+39 02 1234 5678", "+390212345678"},
	} {
		w.Policy(Object{"phone_region": c.region})
		for who, write := range writers {
			w.Exec("UPDATE accounts SET name = $1, phone = $1 WHERE id = $2", refused, ada.ID)
			outcome := "200"
			if c.stored == refused {
				outcome = "422 invalid"
			}
			got := []any{write(c.field, c.typed).Outcome(), Get[Object](ada, "/v1/me")[c.field]}
			Equal(w, c.typed+" by "+who+" in "+c.region, got, []any{outcome, c.stored})
		}
	}
}

func TestAnErasedAccountThatKeepsItsBanStaysBlank(t *testing.T) {
	w := JumpingClock(t)
	mallory := w.Customer("mallory")
	w.Admin.Want("200", "PATCH "+mallory.Path(), With(Ban, "name", "Mallory"))
	mallory.Want("204", "DELETE /v1/me", nil)
	for field, value := range (Object{"name": "Mallory", "phone": "+390212345678", "role": "professional", "trades": []string{"hvac"}}) {
		Equal(w, field, faultyFields(w, w.Admin.Want("422 invalid", "PATCH "+mallory.Path(), Object{field: value})), []string{field})
	}
	me := mallory.Me()
	Equal(w, "the account", []any{me.Name, me.Phone, string(me.Role), me.Trades}, []any{"", "", "customer", []string{}})
	w.Admin.Want("200", "PATCH "+mallory.Path(), Object{"name": "", "role": "customer", "trades": []string{}})
	w.Admin.Want("200", "PATCH "+mallory.Path(), Object{"enabled": true, "name": "Mallory"})
}

func TestAGuestIsInNoListOfAccountsAndTakesOnlyExportAndErasure(t *testing.T) {
	w := JumpingClock(t)
	var guest string
	for range 3 { // enough to fill a page
		guest = w.SOS(w.Admin.RaiseAs(PhoneCall())).Customer.ID.String()
	}
	for filter, names := range map[string][]string{"": {"admin"}, "role=customer": nil, "on_duty=false": {"admin"}, "q=Gina": nil, "q=3331234567": nil, "q=" + guest: nil} {
		Equal(w, filter, ListedNames(w.Admin, filter), names)
	}
	path := "/v1/admin/accounts/" + guest
	w.Admin.Want("404 not_found", "GET "+path, nil)
	for _, change := range []Object{{}, Ban, {"role": "professional"}, {"name": "Gino"}, {"subject": "gina"}} {
		w.Admin.Want("404 not_found", "PATCH "+path, change)
	}
	w.Admin.Want("200", "GET "+path+"/export", nil)
	w.Admin.Want("204", "DELETE "+path, nil)
}

func TestRaceTwoAdminsBecomeDispatchersOrPartnersAndOneRemains(t *testing.T) {
	w := JumpingClock(t)
	for _, role := range []string{"dispatcher", "partner"} {
		leaver := w.SecondAdmin(role)
		Equal(w, role, w.Cross(leaver.Step("PATCH "+leaver.Path(), Object{"role": role}), w.Admin.Step("PATCH "+w.Admin.Path(), Object{"role": role})),
			[]string{"200", "409 last_admin"})
		Equal(w, "admins", enabledAdmins(w), "admin")
	}
}
