package sendtext

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"net/http"
	"net/http/httptrace"
	"sync/atomic"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	awshttp "github.com/aws/aws-sdk-go-v2/aws/transport/http"
	sms "github.com/aws/aws-sdk-go-v2/service/pinpointsmsvoicev2"
	"github.com/aws/aws-sdk-go-v2/service/pinpointsmsvoicev2/types"
	"github.com/aws/smithy-go"

	"github.com/dibs-dispatch/dibs/shared/delivery"
)

const requestTimeout = 5 * time.Second

// provider is AWS End User Messaging.
type provider struct {
	client *sms.Client
	from   string
}

func newProvider(config aws.Config, from string) provider {
	return provider{from: from, client: sms.NewFromConfig(config, func(o *sms.Options) {
		// The SDK's own retry could send a text twice. On a kept connection that the service has since
		// closed, a text that never left would have to count as unknown.
		o.Retryer = aws.NopRetryer{}
		o.HTTPClient = awshttp.NewBuildableClient().WithTransportOptions(func(t *http.Transport) { t.DisableKeepAlives = true })
	})}
}

func (p provider) send(ctx context.Context, number, body string) (_ delivery.Outcome, messageID string) {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	var connected atomic.Bool
	ctx = httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{GotConn: func(httptrace.GotConnInfo) { connected.Store(true) }})
	answer, err := p.client.SendTextMessage(ctx, &sms.SendTextMessageInput{
		OriginationIdentity: &p.from, DestinationPhoneNumber: &number, MessageBody: &body,
		MessageType: types.MessageTypeTransactional, TimeToLive: new(int32(usefulFor.Seconds())),
	})
	if err == nil {
		return delivery.Outcome{Result: delivery.Sent}, aws.ToString(answer.MessageId)
	}
	outcome := outcomeOf(err, connected.Load())
	cause := outcome.Reason // an answer's own words may quote the number
	if !connected.Load() {
		cause = err.Error()
	}
	slog.WarnContext(ctx, "text not sent", "reason", cause)
	return outcome, ""
}

func outcomeOf(err error, connected bool) delivery.Outcome {
	status := 0
	if answer, ok := errors.AsType[*awshttp.ResponseError](err); ok {
		status = answer.HTTPStatusCode()
	}
	_, throttled := errors.AsType[*types.ThrottlingException](err)
	switch {
	case !connected || status == http.StatusServiceUnavailable:
		return delivery.Unavailable
	case throttled || status == http.StatusTooManyRequests:
		return delivery.Throttled
	case status >= 400 && status < 500:
		return delivery.Outcome{Result: delivery.Never, Reason: codeOf(err)}
	}
	return delivery.NoAnswer
}

// codeOf returns the most exact code of a refusal, such as DESTINATION_PHONE_NUMBER_OPTED_OUT.
func codeOf(err error) string {
	refusal, ok := errors.AsType[smithy.APIError](err)
	if !ok {
		return delivery.Error.Reason
	}
	var reason string
	switch refusal := refusal.(type) {
	case *types.AccessDeniedException:
		reason = string(refusal.Reason)
	case *types.ConflictException:
		reason = string(refusal.Reason)
	case *types.ServiceQuotaExceededException:
		reason = string(refusal.Reason)
	case *types.ValidationException:
		reason = string(refusal.Reason)
	}
	return cmp.Or(reason, refusal.ErrorCode())
}
