package rules

import (
	"errors"
	"strings"
	"testing"

	"github.com/dibs-dispatch/dibs/shared/account"
	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/query"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

func TestACallerIsToldOfEachPermissionAsTheDatabaseHasIt(t *testing.T) {
	s := begin(t)
	for _, role := range query.AllRoleValues() {
		p := s.customer("a " + string(role))
		s.change(p, query.AccountChangeParams{Role: &role})
		row, err := s.Q.AccountCaller(t.Context(), p.name)
		s.Must(err)
		for _, what := range query.AllPermissionValues() {
			refusal := (*account.Caller)(&row).Need(what)
			Equal(s, p.name+" may "+string(what), refusal == nil, Value[bool](s, "SELECT may($1, true, $2)", string(role), string(what)))
			if problem, refused := errors.AsType[*api.Problem](refusal); refused && strings.HasSuffix(problem.Detail, " .") {
				t.Errorf("the refusal of %s does not say whom it is for", what)
			}
		}
	}
}
