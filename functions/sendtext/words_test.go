package sendtext

import (
	"strings"
	"testing"

	"github.com/dibs-dispatch/dibs/shared/guest"
	"github.com/dibs-dispatch/dibs/shared/language"
	"github.com/dibs-dispatch/dibs/shared/query"
)

func TestEachTextHasTheServicesPhoneHoweverLong(t *testing.T) {
	for _, status := range []query.Status{query.StatusASSIGNED, query.StatusCANCELLED} {
		v := guest.View{Status: status, Language: language.For("en")}
		v.TradeLabel = strings.Repeat("x", 160-len(wordsFor(v, query.DeliveryKindUpdate, nil)))
		v.ServicePhone = "+390212345678"
		if words := wordsFor(v, query.DeliveryKindUpdate, nil); !strings.Contains(words, v.ServicePhone) {
			t.Errorf("%s: got %q", status, words)
		}
	}
}
