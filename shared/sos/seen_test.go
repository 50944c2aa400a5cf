package sos

import (
	"errors"
	"testing"

	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/shared/account"
	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/query"
)

func TestOnlyThoseWithAPartInAnSOSSeeIt(t *testing.T) {
	customer, holder, other := uuid.New(), uuid.New(), uuid.New()
	held := query.SOSDetail{ID: uuid.New(), CustomerID: customer, ProfessionalID: &holder}
	for name, test := range map[string]struct {
		sos        query.SOSDetail
		caller     account.Caller
		wasOffered bool
		want       error
	}{
		"its customer":                        {held, account.Caller{ID: customer, Enabled: true}, false, nil},
		"the desk":                            {held, account.Caller{ID: other, Enabled: true, MayDispatch: true}, false, nil},
		"a professional who was offered it":   {held, account.Caller{ID: other, Enabled: true, MayWork: true}, true, nil},
		"one who has since been demoted":      {held, account.Caller{ID: other, Enabled: true}, true, nil},
		"its holder, once offers are gone":    {held, account.Caller{ID: holder, Enabled: true, MayWork: true}, false, nil},
		"another professional":                {held, account.Caller{ID: other, Enabled: true, MayWork: true}, false, api.NotFound},
		"another customer":                    {held, account.Caller{ID: other, Enabled: true}, false, api.NotFound},
		"someone with no account":             {held, account.Caller{}, false, api.NotFound},
		"its customer, disabled":              {held, account.Caller{ID: customer}, false, api.Disabled},
		"a stranger, disabled":                {held, account.Caller{ID: other}, false, api.Disabled},
		"no SOS, and a disabled stranger":     {query.SOSDetail{}, account.Caller{ID: other}, false, api.Disabled},
		"no SOS, and the desk":                {query.SOSDetail{}, account.Caller{ID: other, Enabled: true, MayDispatch: true}, false, api.NotFound},
		"no SOS, and someone with no account": {query.SOSDetail{}, account.Caller{}, false, api.NotFound},
	} {
		seen := Seen{SOSDetail: test.sos, Caller: &test.caller, WasOffered: test.wasOffered, IsManager: test.caller.ID == customer || test.caller.MayDispatch}
		if got := seen.checkVisible(); !errors.Is(got, test.want) {
			t.Errorf("%s: got %v, want %v", name, got, test.want)
		}
	}
}
