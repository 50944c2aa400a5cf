package desk

import (
	"testing"

	. "github.com/dibs-dispatch/dibs/test/harness"
)

func TestAnEmptyReferenceOrPartnerDoesNotListEverything(t *testing.T) {
	w := JumpingClock(t)
	w.WithRole("partner", "insurer").Want("422 invalid", "GET /v1/sos?reference=", nil)
	w.Admin.Want("422 invalid", "GET /v1/admin/sos?partner_id=", nil)
	w.Admin.Want("200", "GET /v1/admin/sos?q=&cursor=", nil)
}
