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
	if v.ServicePhone == "" {
		return cheapest(words)
	}
	withPhone := cheapest(words + " " + v.Say("text.phone"))
	// A text with a link leads to a page that has the number, so there it is not worth another part.
	hasLink := v.Status == query.StatusASSIGNED || v.Status == query.StatusARRIVED
	if words = cheapest(words); hasLink && parts(words) < parts(withPhone) {
		return words
	}
	return withPhone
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
