package sendtext

import (
	"io"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"

	"github.com/aws/aws-sdk-go-v2/aws"

	"github.com/dibs-dispatch/dibs/shared/delivery"
)

func sendTo(t *testing.T, endpoint string) delivery.Outcome {
	t.Helper()
	outcome, _ := newProvider(aws.Config{Region: "eu-west-1", BaseEndpoint: &endpoint, Credentials: aws.AnonymousCredentials{}}, "DIBS").send(t.Context(), "+393331234567", "Hello")
	return outcome
}

func TestATextIsTriedAgainOnlyIfItCertainlyWasNotTaken(t *testing.T) {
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
		if got := sendTo(t, server.URL); got != test.want || calls.Load() != 1 {
			t.Errorf("%d %s: got %v after %d calls, want %v after one", test.status, test.body, got, calls.Load(), test.want)
		}
		server.Close()
	}
}

func TestATextThatCouldNotConnectIsTriedAgain(t *testing.T) {
	closed := httptest.NewServer(nil)
	closed.Close()
	untrusted := httptest.NewTLSServer(nil)
	defer untrusted.Close()
	for _, endpoint := range []string{closed.URL, untrusted.URL} {
		if got := sendTo(t, endpoint); got != delivery.Unavailable {
			t.Errorf("%s: got %v", endpoint, got)
		}
	}
}
