package contract

import (
	"strings"
	"testing"

	"github.com/dibs-dispatch/dibs/shared/api"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

func TestEveryRouteRefusesAQueryParameterThatItDoesNotKnow(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	for _, r := range routes {
		p, _ := s.entitled(r)
		Equal(s.World, r.key, summary(s.try(p, s.call(r)+"?colour=red", s.body(r))), "422 invalid colour")
	}
}

func TestNoPartOfAQueryIsPassedOver(t *testing.T) {
	w := JumpingClock(t)
	for call, want := range map[string]string{
		"accounts?Role=admin":                "422 invalid Role",
		"accounts?roles":                     "422 invalid roles",
		"accounts?a=1&role=admin&b=2&a=3":    "422 invalid a b",
		"accounts?role[]=admin":              "422 invalid role",
		"accounts?role=admin&amp;limit=1":    "422 invalid amp;limit",
		"accounts?%zz=1":                     "422 invalid %zz",
		"accounts?role=admin&role=customer":  "422 invalid role",
		"accounts?role=&role=customer":       "422 invalid role",
		"accounts?q=100%":                    "422 invalid q",
		"accounts?role=admin;limit=1":        "422 invalid role",
		"report?by=area;trade":               "422 invalid by",
		"accounts?role=admin&r%6Fle=%61dmin": "200",
		"accounts?&role=admin&&q=100%25;&":   "200",
		"report?by=area&by=trade,day&tz=UTC": "200",
	} {
		Equal(w, call, summary(w.Admin.Do("GET /v1/admin/"+call, nil)), want)
	}

	refusal := Decode[api.Problem](w, w.Admin.Want("422 invalid", "GET /v1/admin/areas?"+strings.Repeat("x", 5000), nil))
	Equal(w, "a long name", refusal.Errors, []api.FieldError{{Field: strings.Repeat("x", 100), Message: "is not known: this route takes cursor, limit"}})

	ada := w.Customer("ada")
	w.Admin.Want("422 invalid", "DELETE "+ada.Path()+"?Version=1", nil)
	Equal(w, "a miscased version erases nobody", ada.Me().Name, "ada")
}
