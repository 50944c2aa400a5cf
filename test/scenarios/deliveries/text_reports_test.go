package deliveries

import (
	"fmt"
	"testing"
	"time"

	"github.com/dibs-dispatch/dibs/local"
	"github.com/dibs-dispatch/dibs/shared/metrics"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

func messageID(w *World, id string) string {
	w.T.Helper()
	return Value[string](w, "SELECT t.message_id FROM texts t JOIN deliveries d ON d.id = t.delivery_id WHERE d.sos_id = $1", id)
}

// report hands the function an event in the shape that AWS documents.
func report(w *World, messageID, status string, isFinal bool) {
	w.T.Helper()
	_, err := w.Pool("sendtext").Invoke(w.T.Context(), fmt.Appendf(nil, `{
		"version": "0", "id": "7b1f6f0e-0000-4000-8000-000000000001", "source": "aws.sms-voice", "detail-type": "Text Message Delivery Status Updated",
		"account": "000000000000", "time": "2026-03-01T09:30:09Z", "region": "eu-west-1", "resources": [],
		"detail": {"eventType": "TEXT_%s", "eventVersion": "1.0", "eventTimestamp": 1772357409000, "isFinal": %t, "messageId": %q, "messageStatus": %[1]q}}`,
		status, isFinal, messageID))
	w.Must(err)
}

func TestALandlineIsNotTextedAndRingsNoAlarm(t *testing.T) {
	w := JumpingClock(t)
	Equal(w, "a landline", lastText(w, raiseAndCancel(w.Admin, callFrom("+390212345678", ""))), "failed landline")
	Equal(w, "one that may be a mobile", lastText(w, raiseAndCancel(w.Admin, callFrom("+12015550123", ""))), "sent")
	Equal(w, "texts and alarms", []any{len(w.Texts()), Measured(w, metrics.TextsNotSent)}, []any{1, []float64{}})
}

func TestAReportSaysWhatBecameOfAText(t *testing.T) {
	w := JumpingClock(t)
	untouched := raiseAndCancel(w.Admin, PhoneCall())
	for i, test := range []struct {
		status  string
		isFinal bool
		want    string
	}{
		{"DELIVERED", true, "sent"}, {"SUCCESSFUL", true, "sent"}, {"PENDING", false, "sent"}, {"UNREACHABLE", false, "sent"},
		{"UNREACHABLE", true, "failed UNREACHABLE"}, {"TTL_EXPIRED", true, "failed TTL_EXPIRED"},
		{"UNKNOWN", true, "unknown unconfirmed"}, {"SOMETHING_NEW", true, "unknown unconfirmed"},
	} {
		id := raiseAndCancel(w.Admin, callFrom(fmt.Sprint("+39333000000", i), ""))
		for range 2 {
			report(w, messageID(w, id), test.status, test.isFinal)
		}
		Equal(w, fmt.Sprint(test.status, " ", test.isFinal), lastText(w, id), test.want)
	}
	report(w, "another stack's", "INVALID", true)
	Equal(w, "a text with no report, and the alarms", []any{lastText(w, untouched), len(Measured(w, metrics.TextsNotSent))}, []any{"sent", 4})

	w.Advance(72 * time.Hour)
	report(w, messageID(w, untouched), "UNKNOWN", true)
	Equal(w, "three days late", []any{lastText(w, untouched), len(Measured(w, metrics.TextsNotSent))}, []any{"unknown unconfirmed", 4})
	for _, status := range []string{"SPAM", "UNKNOWN"} {
		report(w, messageID(w, untouched), status, true)
		Equal(w, "after "+status, lastText(w, untouched), "failed SPAM")
	}
}

func TestAnUndeliveredTextFailsAndAnAdminCanRetryIt(t *testing.T) {
	w := WorkingQueues(t)
	w.SetFaults(local.Faults{SMS: local.Undelivered})
	id := raiseAndCancel(w.Admin, PhoneCall())
	Equal(w, "on the desk", lastText(w, id), "failed UNREACHABLE")

	first := messageID(w, id)
	w.SetFaults(local.Faults{})
	w.Admin.Want("200", "POST /v1/admin/deliveries/"+Deliveries(w, "channel=text")[0].ID.String()+"/retry", nil)
	w.Eventually("the second try", func() bool { return lastText(w, id) == "sent" })
	report(w, first, "UNREACHABLE", true)
	Equal(w, "after a copy of the first report", []any{lastText(w, id), len(w.Texts())}, []any{"sent", 2})
}

func TestATextThatFailsAfterItsRepeatWasDroppedCanBeRetried(t *testing.T) {
	w := JumpingClock(t)
	ada := w.Plumber("ada", 100)
	id := w.Admin.RaiseAs(PhoneCall())
	AssignNow(w, id, ada)
	first := messageID(w, id)
	w.SetFaults(AllLost)
	w.Admin.Want("200", Action(id, "release"), Object{"professional_id": ada.ID})
	AssignNow(w, id, ada)
	WakeStep(w, "sendtext")()
	Equal(w, "the same words again", lastText(w, id), "dropped repeated")

	w.SetFaults(local.Faults{Timers: local.Drop})
	report(w, first, "UNREACHABLE", true)
	// The release's text, which never went, stands between the two.
	w.Admin.Want("200", "POST /v1/admin/deliveries/"+Deliveries(w, "channel=text&state=failed")[0].ID.String()+"/retry", nil)
	WakeStep(w, "sendtext")()
	Equal(w, "texts that AWS has taken", len(w.Texts()), 2)
}

func TestRaceAReportThatOvertakesItsTextIsNotLost(t *testing.T) {
	w := JumpingClock(t)
	w.SetFaults(AllLost)
	id := raiseAndCancel(w.Admin, PhoneCall())
	letGo := holdAt(w, "UPDATE ON texts")
	w.SetFaults(local.Faults{SMS: local.Undelivered, Timers: local.Drop})
	sent := make(chan string, 1)
	began := Value[string](w, "SELECT now()::text") // a connection may still show an earlier test's report
	go func() { sent <- WakeStep(w, "sendtext")() }()
	w.Eventually("the report to find nothing", func() bool {
		return Value[bool](w, `SELECT EXISTS (SELECT FROM pg_stat_activity
			WHERE datname = current_database() AND state = 'idle' AND query LIKE '%WITH reported%' AND query_start > $1::text::timestamptz)`, began)
	})
	letGo()
	Equal(w, "outcome", []string{<-sent, lastText(w, id)}, []string{"done", "failed UNREACHABLE"})
}
