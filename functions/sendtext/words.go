package sendtext

import (
	"github.com/dibs-dispatch/dibs/shared/guest"
	"github.com/dibs-dispatch/dibs/shared/query"
	"github.com/dibs-dispatch/dibs/shared/telephony"
)

// wordsFor returns the text for an SOS as it stands, or "" once the job is completed, when there is nothing left to say.
func wordsFor(v guest.View, kind query.DeliveryKind, endReason *string) string {
	phrase := phraseFor(v, kind, endReason)
	if phrase == "" {
		return ""
	}
	words := v.Say(phrase)
	if v.ServicePhone != "" {
		words += " " + v.Say("text.phone")
	}
	return telephony.Cheapest(words)
}

func phraseFor(v guest.View, kind query.DeliveryKind, endReason *string) string {
	switch {
	case v.Status == query.StatusPENDING && kind == query.DeliveryKindStillSearching:
		// It may take the place of the text that takes back "is coming", so its words must do that too.
		return "text.still_searching"
	case v.Minutes > 0:
		return "text.assigned.eta"
	case v.Status == query.StatusEXPIRED && endReason != nil && *endReason == "abandoned":
		return "text.abandoned"
	}
	return map[query.Status]string{
		query.StatusASSIGNED: "text.assigned", query.StatusARRIVED: "text.arrived", query.StatusPENDING: "text.reopened",
		query.StatusCANCELLED: "text.cancelled", query.StatusEXPIRED: "text.expired",
	}[v.Status]
}
