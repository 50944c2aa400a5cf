package sendwake

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/dibs-dispatch/dibs/shared/language"
	"github.com/dibs-dispatch/dibs/shared/policy"
	"github.com/dibs-dispatch/dibs/shared/query"
)

// message is a wake-up that is ready to go. Anyone may pick up the phone, so its words name only the service and the trade.
type message struct{ number, words, voice string }

func messageFor(kind query.DeliveryKind, row query.WakeUpToSendRow) (message, error) {
	var wording policy.Policy
	if err := json.Unmarshal(row.Wording, &wording); err != nil {
		return message{}, fmt.Errorf("read the policy's wording: %w", err)
	}
	locale := cmp.Or(row.DeviceLocale, wording.Locale, language.OfNumber(row.Phone))
	spoken := language.For(locale)
	subject := language.Subject(wording.ServiceName, language.TradeName(row.Trade, locale, wording.TradeLabels))
	return message{row.Phone, strings.ReplaceAll(spoken.WakeUps[string(kind)], "{subject}", subject), spoken.Voice}, nil
}
