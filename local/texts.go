package local

import (
	"net/http"
	"regexp"
	"sync"
	"time"
	"unicode/utf8"

	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/shared/events"
	"github.com/dibs-dispatch/dibs/shared/phone"
)

// End User Messaging's limits.
var destinationNumber = regexp.MustCompile(`^\+?[1-9][0-9]{1,18}$`)

const maxTextCharacters = 1600

// Text is a text, or the words of a call, that the stand-in for AWS End User Messaging has accepted.
type Text struct {
	To   string `json:"to"`
	Body string `json:"body"`
}

type messageLog struct {
	mu       sync.Mutex
	accepted []Text
}

func (l *messageLog) add(message Text) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.accepted = append(l.accepted, message)
}

func (l *messageLog) all() []Text {
	l.mu.Lock()
	defer l.mu.Unlock()
	return append([]Text{}, l.accepted...)
}

func (l *messageLog) reset() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.accepted = nil
}

// Texts returns every text that was accepted, oldest first.
func (r *Runner) Texts() []Text { return r.texts.all() }

func (r *Runner) sendText(w http.ResponseWriter, req *http.Request, call awsCall) {
	fault := r.faults.Load().SMS
	if !r.granted(w, req, "sms-voice:SendTextMessage", call.OriginationIdentity) || !available(w, req, fault) {
		return
	}
	if fault == Throttled {
		awsError(w, http.StatusBadRequest, "ThrottlingException", "over the rate, as /_local/faults was told")
		return
	}
	if !destinationNumber.MatchString(call.DestinationPhoneNumber) || call.MessageBody == "" || utf8.RuneCountInString(call.MessageBody) > maxTextCharacters {
		awsError(w, http.StatusBadRequest, "ValidationException", "a text needs a number in E.164 form, and 1 to 1,600 characters")
		return
	}
	r.texts.add(Text{call.DestinationPhoneNumber, call.MessageBody})
	if fault == Slow {
		<-req.Context().Done()
	}
	id := uuid.NewString()
	// AWS does not promise that a report comes after the answer, so here it comes first.
	switch {
	case phone.IsLandline(call.DestinationPhoneNumber):
		r.ReportText(id, "INVALID")
	case fault == Undelivered:
		r.ReportText(id, "UNREACHABLE")
	}
	writeJSON(w, http.StatusOK, object{"MessageId": id})
}

// ReportText hands AWS's final report of a text to the functions that take one. On AWS the rule passes on only bad news.
func (r *Runner) ReportText(messageID, status string) {
	event := envelope(events.TextReportSource, events.TextReportType, object{
		"eventType": "TEXT_" + status, "eventVersion": "1.0", "eventTimestamp": time.Now().UnixMilli(), "isFinal": true,
		"messageId": messageID, "messageType": "TRANSACTIONAL", "messageStatus": status,
	})
	for _, f := range r.config.Catalog {
		if f.TextReports {
			r.deliver(r.faults.Load().Events, r.toFunction(f), events.TextReportType, event)
		}
	}
}
