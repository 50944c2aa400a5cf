package sendwebhook

import (
	"bytes"
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"math"
	"net/http"
	"strconv"
	"strings"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/dibs-dispatch/dibs/shared/delivery"
	"github.com/dibs-dispatch/dibs/shared/queue"
	"github.com/dibs-dispatch/dibs/shared/webhook"
)

// post makes one try, and also returns the seconds that the partner has asked to be left alone for.
// It gives back no error, because an error would quote the URL.
func post(ctx context.Context, client *http.Client, url string, secrets []string, payload Payload) (_ delivery.Outcome, waitSeconds int32) {
	ctx, cancel := context.WithTimeout(ctx, postTimeout)
	defer cancel()
	request, err := signedRequest(ctx, url, secrets, payload)
	if err != nil {
		return ourFault, 0
	}
	response, err := client.Do(request)
	if err != nil {
		return whyNoAnswer(err), 0
	}
	defer response.Body.Close()
	switch status := response.StatusCode; {
	case status >= 200 && status <= 299:
		return delivery.Outcome{Result: delivery.Sent}, 0
	case status == http.StatusGone:
		return delivery.Gone, 0
	case status == http.StatusTooManyRequests || status == http.StatusServiceUnavailable:
		waitSeconds = retryAfter(response.Header, time.Now())
	}
	return delivery.Outcome{Result: delivery.Later, Reason: "HTTP_" + strconv.Itoa(response.StatusCode)}, waitSeconds
}

func whyNoAnswer(err error) delivery.Outcome {
	_, badCertificate := errors.AsType[*tls.CertificateVerificationError](err)
	switch {
	case errors.Is(err, webhook.ErrAddressRefused):
		return delivery.AddressRefused
	case errors.Is(err, context.DeadlineExceeded):
		return delivery.TimedOut
	case badCertificate:
		return delivery.BadCertificate
	}
	return delivery.Unavailable
}

// retryAfter reads the header as seconds from now, up to the longest that the queue can wait. One that cannot be read is 0.
func retryAfter(header http.Header, now time.Time) int32 {
	value := header.Get("Retry-After")
	seconds, err := strconv.ParseFloat(value, 64)
	if until, dateErr := http.ParseTime(value); dateErr == nil {
		// The date is by the partner's clock, which may be wrong.
		if theirNow, err := http.ParseTime(header.Get("Date")); err == nil {
			now = theirNow
		}
		seconds = until.Sub(now).Seconds()
	} else if err != nil || math.IsNaN(seconds) {
		return 0
	}
	return int32(math.Ceil(min(max(seconds, 0), queue.MaxDelaySeconds)))
}

func signedRequest(ctx context.Context, url string, secrets []string, payload Payload) (*http.Request, error) {
	body, err := json.Marshal(payload)
	if err != nil {
		return nil, err
	}
	id, now := payload.Data.Event.ID.String(), time.Now()
	signatures := make([]string, len(secrets))
	for i, secret := range secrets {
		signer, err := standardwebhooks.NewWebhook(secret)
		if err != nil {
			return nil, err
		}
		if signatures[i], err = signer.Sign(id, now, body); err != nil {
			return nil, err
		}
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, url, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("User-Agent", "dibs")
	request.Header.Set(standardwebhooks.HeaderWebhookID, id)
	request.Header.Set(standardwebhooks.HeaderWebhookTimestamp, strconv.FormatInt(now.Unix(), 10))
	request.Header.Set(standardwebhooks.HeaderWebhookSignature, strings.Join(signatures, " "))
	return request, nil
}
