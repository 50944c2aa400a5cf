package sendwebhook

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/dibs-dispatch/dibs/shared/delivery"
	"github.com/dibs-dispatch/dibs/shared/webhook"
)

func TestAPostThatGetsNoAnswerSaysWhy(t *testing.T) {
	closed, untrusted := httptest.NewServer(nil), httptest.NewTLSServer(nil)
	defer untrusted.Close()
	silent := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		<-r.Context().Done()
	}))
	defer silent.Close()
	closed.Close()
	for url, want := range map[string]delivery.Outcome{closed.URL: delivery.Unavailable, untrusted.URL: delivery.BadCertificate, silent.URL: delivery.TimedOut} {
		patience := time.Minute
		if want == delivery.TimedOut {
			patience = 50 * time.Millisecond
		}
		ctx, cancel := context.WithTimeout(t.Context(), patience)
		if got, _ := post(ctx, webhook.Reach{Loopback: true}.Client(), url, []string{"whsec_c2VjcmV0"}, Payload{}); got != want {
			t.Errorf("got %v, want %v", got, want)
		}
		cancel()
	}
}

func TestBackoffDoublesUpToAQuarterOfAnHour(t *testing.T) {
	for tries, want := range map[int32]int32{1: 1, 2: 2, 5: 16, 10: 512, 11: 900, 100_000: 900} {
		if got := backoff(tries); got != want {
			t.Errorf("after %d tries: got %d, want %d", tries, got, want)
		}
	}
}

func TestOnlyA429OrA503MayAskForAWait(t *testing.T) {
	for status, want := range map[int]int32{429: 60, 503: 60, 500: 0, 410: 0, 301: 0, 202: 0} {
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Retry-After", "60")
			w.WriteHeader(status)
		}))
		if _, got := post(t.Context(), webhook.Reach{Loopback: true}.Client(), server.URL, []string{"whsec_c2VjcmV0"}, Payload{}); got != want {
			t.Errorf("%d: waits %d seconds, want %d", status, got, want)
		}
		server.Close()
	}
}

func TestRetryAfterIsSecondsOrADateAndAtMostAQuarterOfAnHour(t *testing.T) {
	now := time.Date(2026, 3, 1, 9, 0, 0, 0, time.UTC)
	in := func(d time.Duration) string { return now.Add(d).Format(http.TimeFormat) }
	for _, test := range []struct {
		value, date string
		want        int32
	}{
		{"60", "", 60}, {"0.2", "", 1}, {"901", "", 900}, {"99999999999999999999", "", 900},
		{"", "", 0}, {"0", "", 0}, {"-5", "", 0}, {"soon", "", 0}, {"NaN", "", 0},
		{in(2 * time.Minute), "", 120}, {in(-time.Minute), "", 0}, {in(48 * time.Hour), "", 900},
		{in(-59 * time.Minute), in(-time.Hour), 60}, {in(time.Minute), "today", 60},
	} {
		if got := retryAfter(http.Header{"Retry-After": {test.value}, "Date": {test.date}}, now); got != test.want {
			t.Errorf("%q on %q: got %d, want %d", test.value, test.date, got, test.want)
		}
	}
}

// Whatever a partner answers, the wait is one that the queue takes.
func FuzzRetryAfter(f *testing.F) {
	for _, seed := range []string{"60", "-Inf", "0x1p99", "NaN", "Sun, 01 Mar 2026 09:02:00 GMT"} {
		f.Add(seed, "Mon, 01 Jan 0001 00:00:00 GMT")
	}
	f.Fuzz(func(t *testing.T, value, date string) {
		if got := retryAfter(http.Header{"Retry-After": {value}, "Date": {date}}, time.Now()); got < 0 || got > 900 {
			t.Errorf("%q on %q: waits %d seconds", value, date, got)
		}
	})
}
