package telephony

import (
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/pinpointsmsvoicev2/types"

	"github.com/dibs-dispatch/dibs/shared/delivery"
	"github.com/dibs-dispatch/dibs/shared/fn"
	"github.com/dibs-dispatch/dibs/shared/language"
)

// sendTo returns the outcomes of a text and of a call.
func sendTo(t *testing.T, endpoint string) [2]delivery.Outcome {
	t.Helper()
	provider := New(&fn.Env{
		AWS:      aws.Config{Region: "eu-west-1", BaseEndpoint: &endpoint, Credentials: aws.AnonymousCredentials{}},
		Settings: map[fn.Need]string{fn.TextSender: "DIBS", fn.VoiceSender: "+12015550123"},
	}, time.Hour)
	text, _ := provider.Text(t.Context(), "+393331234567", "Hello")
	return [2]delivery.Outcome{text, provider.Call(t.Context(), "+393331234567", "Hello", "AMY")}
}

func TestEachLanguageHasAVoiceThatAWSKnows(t *testing.T) {
	for tag, l := range language.All() {
		if !slices.Contains(types.VoiceId("").Values(), types.VoiceId(l.Voice)) {
			t.Errorf("%s.json has the voice %q", tag, l.Voice)
		}
	}
}

func TestATextOrACallIsTriedAgainOnlyIfItCertainlyWasNotTaken(t *testing.T) {
	never := func(reason string) delivery.Outcome { return delivery.Outcome{Result: delivery.Never, Reason: reason} }
	const hangUp = 0
	for _, test := range []struct {
		status int
		body   string
		want   delivery.Outcome
	}{
		{200, `{"MessageId": "1"}`, delivery.Outcome{Result: delivery.Sent}},
		{400, `{"__type": "ThrottlingException"}`, delivery.Throttled},
		{429, ``, delivery.Throttled},
		{503, `<html>`, delivery.Unavailable},
		{500, `{"__type": "InternalServerException"}`, delivery.NoAnswer},
		{502, `<html>`, delivery.NoAnswer},
		{504, ``, delivery.NoAnswer},
		{200, `{"Mess`, delivery.NoAnswer},
		{hangUp, ``, delivery.NoAnswer},
		{400, `{"__type": "ConflictException", "Reason": "DESTINATION_PHONE_NUMBER_OPTED_OUT"}`, never("DESTINATION_PHONE_NUMBER_OPTED_OUT")},
		{400, `{"__type": "ServiceQuotaExceededException", "Reason": "MONTHLY_SPEND_LIMIT_REACHED_FOR_TEXT"}`, never("MONTHLY_SPEND_LIMIT_REACHED_FOR_TEXT")},
		{400, `{"__type": "ServiceQuotaExceededException", "Reason": "DAILY_DESTINATION_CALL_LIMIT"}`, never("DAILY_DESTINATION_CALL_LIMIT")},
		{400, `{"__type": "ValidationException", "Reason": "SENDER_ID_NOT_REGISTERED"}`, never("SENDER_ID_NOT_REGISTERED")},
		{400, `{"__type": "AccessDeniedException", "Message": "not for +393331234567"}`, never("AccessDeniedException")},
	} {
		var calls atomic.Int32
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			calls.Add(1)
			if test.status == hangUp {
				panic(http.ErrAbortHandler)
			}
			w.WriteHeader(test.status)
			_, _ = io.WriteString(w, test.body)
		}))
		if got := sendTo(t, server.URL); got != [2]delivery.Outcome{test.want, test.want} || calls.Load() != 2 {
			t.Errorf("%d %s: got %v after %d requests, want %v after one of each", test.status, test.body, got, calls.Load(), test.want)
		}
		server.Close()
	}
}

func TestATextOrACallThatCouldNotConnectIsTriedAgain(t *testing.T) {
	closed := httptest.NewServer(nil)
	closed.Close()
	untrusted := httptest.NewTLSServer(nil)
	defer untrusted.Close()
	for _, endpoint := range []string{closed.URL, untrusted.URL} {
		if got := sendTo(t, endpoint); got != [2]delivery.Outcome{delivery.Unavailable, delivery.Unavailable} {
			t.Errorf("%s: got %v", endpoint, got)
		}
	}
}
