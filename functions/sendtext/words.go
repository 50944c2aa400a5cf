package sendtext

import (
	"github.com/dibs-dispatch/dibs/shared/guest"
	"github.com/dibs-dispatch/dibs/shared/query"
)

// wordsFor returns the text for an SOS as it stands, or "" once the job is completed, when there is nothing left to say.
func wordsFor(v guest.View, endReason *string) string {
	phrase := phraseFor(v, endReason)
	if phrase == "" {
		return ""
	}
	words := v.Say(phrase)
	if v.ServicePhone != "" {
		words += " " + v.Say("text.phone")
	}
	return cheapest(words)
}

func phraseFor(v guest.View, endReason *string) string {
	switch {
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
