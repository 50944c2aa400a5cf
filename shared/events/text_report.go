package events

import "slices"

// AWS End User Messaging puts a report of each text of the account on the default bus, with this source and detail-type.
const (
	TextReportSource = "aws.sms-voice"
	TextReportType   = "Text Message Delivery Status Updated"
)

// TextArrived is the statuses of a text that the phone or its carrier has taken.
var TextArrived = []string{"DELIVERED", "SUCCESSFUL"}

// TextReport is what dibs reads of such a report's detail. The rest holds the number.
type TextReport struct {
	MessageID     string `json:"messageId"`
	MessageStatus string `json:"messageStatus"`
	// IsFinal is false while the carrier may yet deliver it.
	IsFinal bool `json:"isFinal"`
}

// IsBadNews reports whether the text has ended with no word that it arrived. The stack's rule passes on no other report.
func (r TextReport) IsBadNews() bool {
	return r.IsFinal && !slices.Contains(TextArrived, r.MessageStatus)
}
