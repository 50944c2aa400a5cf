// Package telephony sends texts and places calls through AWS End User Messaging. That takes no idempotency key,
// so each outcome says whether the message certainly was not taken. Only then may it be tried again.
package telephony

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"net/http"
	"net/http/httptrace"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	awshttp "github.com/aws/aws-sdk-go-v2/aws/transport/http"
	sms "github.com/aws/aws-sdk-go-v2/service/pinpointsmsvoicev2"
	"github.com/aws/aws-sdk-go-v2/service/pinpointsmsvoicev2/types"
	"github.com/aws/smithy-go"

	"github.com/dibs-dispatch/dibs/shared/delivery"
	"github.com/dibs-dispatch/dibs/shared/fn"
	"github.com/dibs-dispatch/dibs/shared/phone"
)

// RequestTimeout is how long the provider has to answer.
const RequestTimeout = 5 * time.Second

// Provider is AWS End User Messaging.
type Provider struct {
	client             *sms.Client
	textFrom, callFrom string
	countries          []string
	usefulFor          time.Duration
}

// New returns the provider with the senders that a function needs. It gives up a message that it cannot deliver within usefulFor.
func New(env *fn.Env, usefulFor time.Duration) Provider {
	client := sms.NewFromConfig(env.AWS, func(o *sms.Options) {
		// The SDK's own retry could send a message twice. On a kept connection that the service has since
		// closed, a message that never left would have to count as unknown.
		o.Retryer = aws.NopRetryer{}
		o.HTTPClient = awshttp.NewBuildableClient().WithTransportOptions(func(t *http.Transport) { t.DisableKeepAlives = true })
	})
	return Provider{client, env.Settings[fn.TextSender], env.Settings[fn.VoiceSender], strings.Split(env.Settings[fn.TextCountries], ","), usefulFor}
}

// CanText reports whether there is a sender for texts.
func (p Provider) CanText() bool { return p.textFrom != "" }

// CanCall reports whether there is a sender for calls.
func (p Provider) CanCall() bool { return p.callFrom != "" }

// Reaches reports whether the number is in one of the listed countries.
func (p Provider) Reaches(number string) bool {
	return slices.Contains(p.countries, "*") || slices.Contains(p.countries, phone.Region(number))
}

// Text sends one text. AWS's report of it will have the messageID.
func (p Provider) Text(ctx context.Context, number, body string) (_ delivery.Outcome, messageID string) {
	outcome := try(ctx, "text not sent", func(ctx context.Context) error {
		answer, err := p.client.SendTextMessage(ctx, &sms.SendTextMessageInput{
			OriginationIdentity: &p.textFrom, DestinationPhoneNumber: &number, MessageBody: &body,
			MessageType: types.MessageTypeTransactional, TimeToLive: new(int32(p.usefulFor.Seconds())),
		})
		if err == nil {
			messageID = aws.ToString(answer.MessageId)
		}
		return err
	})
	return outcome, messageID
}

// Call rings a number, and has one of Amazon Polly's voices read the words. They may hold what users wrote, so they are never SSML.
func (p Provider) Call(ctx context.Context, number, words, voice string) delivery.Outcome {
	return try(ctx, "call not placed", func(ctx context.Context) error {
		_, err := p.client.SendVoiceMessage(ctx, &sms.SendVoiceMessageInput{
			OriginationIdentity: &p.callFrom, DestinationPhoneNumber: &number, MessageBody: &words,
			MessageBodyTextType: types.VoiceMessageBodyTextTypeText, VoiceId: types.VoiceId(voice), TimeToLive: new(int32(p.usefulFor.Seconds())),
		})
		return err
	})
}

func try(ctx context.Context, warning string, request func(context.Context) error) delivery.Outcome {
	ctx, cancel := context.WithTimeout(ctx, RequestTimeout)
	defer cancel()
	var connected atomic.Bool
	ctx = httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{GotConn: func(httptrace.GotConnInfo) { connected.Store(true) }})
	err := request(ctx)
	if err == nil {
		return delivery.Outcome{Result: delivery.Sent}
	}
	outcome := outcomeOf(err, connected.Load())
	cause := outcome.Reason // an answer's own words may quote the number
	if !connected.Load() {
		cause = err.Error()
	}
	slog.WarnContext(ctx, warning, "reason", cause)
	return outcome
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
