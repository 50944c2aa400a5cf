// Package push is a client for Expo's push service.
package push

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptrace"
	"slices"
	"sync/atomic"
	"time"

	"github.com/google/uuid"
)

// Expo's limits on one request.
const (
	MaxMessages = 100
	MaxReceipts = 1000
)

// The errors in a ticket or receipt that dibs acts on.
const (
	DeviceNotRegistered = "DeviceNotRegistered"
	MessageRateExceeded = "MessageRateExceeded"
)

// ErrUnavailable wraps a failure that is no fault of the messages, and that waiting may cure.
var ErrUnavailable = errors.New("push service unavailable")

// These two say more of an ErrUnavailable, and come wrapped with it.
var (
	// ErrThrottled means that the project has sent more than Expo takes in a second.
	ErrThrottled = errors.New("throttled")
	// ErrNoAnswer means that the request went out, so Expo may have taken the messages.
	ErrNoAnswer = errors.New("no answer")
)

// Message is one push to one phone.
type Message struct {
	To               string `json:"to"`
	Title            string `json:"title,omitempty"`
	Body             string `json:"body,omitempty"`
	Data             Data   `json:"data"`
	TTL              int    `json:"ttl"`
	Sound            string `json:"sound,omitempty"`
	Priority         string `json:"priority,omitempty"`
	ContentAvailable bool   `json:"contentAvailable,omitempty"`

	// InterruptionLevel is for iOS, and ChannelID for Android.
	InterruptionLevel string `json:"interruptionLevel,omitempty"`
	ChannelID         string `json:"channelId,omitempty"`
	// A push replaces an earlier one with the same CollapseID and, in Android's tray, the same Tag.
	CollapseID string `json:"collapseId,omitempty"`
	Tag        string `json:"tag,omitempty"`
}

// Data is what the app gets. A reminder has the same data as the offer that it repeats.
type Data struct {
	Type    string    `json:"type" values:"PushType"`
	SOSID   uuid.UUID `json:"sos_id,omitzero" format:"uuid" doc:"Missing from gone_quiet, as is version."`
	Version int32     `json:"version,omitzero" doc:"The SOS's version after the event that caused the push."`
	// Revision is the SOS's after an edit.
	Revision int32 `json:"revision,omitzero" doc:"With updated."`
}

// Ticket is Expo's answer to one message. A receipt has the same shape. Its "message" is left out,
// because that quotes the token.
type Ticket struct {
	Status  string `json:"status"`
	ID      string `json:"id,omitempty"`
	Details struct {
		Error string `json:"error,omitempty"`
	} `json:"details,omitzero"`
}

// Client calls Expo.
type Client struct {
	// URL is the part before /push/send.
	URL string
	// AccessToken is empty unless the project has push security on.
	AccessToken string
}

// SendInOrder sends up to MaxMessages, and returns a ticket for each. With an error, the tickets that
// it did not get are zero. It does not retry.
func (c *Client) SendInOrder(ctx context.Context, messages []Message) ([]Ticket, error) {
	tickets := make([]Ticket, len(messages))
	err := c.send(ctx, messages, tickets, func(Message) bool { return true })
	refusal, ok := errors.AsType[*requestError](err)
	if !ok || refusal.Code != "PUSH_TOO_MANY_EXPERIENCE_IDS" {
		return tickets, err
	}
	// One token of another project fails the whole request, so each project goes alone.
	var projects map[string][]string
	if err := json.Unmarshal(refusal.Details, &projects); err != nil || len(projects) == 0 {
		return tickets, refusal
	}
	var failures []error
	var foreign []string
	for _, tokens := range projects {
		if err := c.send(ctx, messages, tickets, func(m Message) bool { return slices.Contains(tokens, m.To) }); isUnauthorized(err) {
			foreign = append(foreign, tokens...)
		} else {
			failures = append(failures, err)
		}
	}
	if len(failures) == 0 {
		return tickets, &requestError{Code: unauthorized}
	}
	// Our access token will never be good for somebody else's project.
	for i, message := range messages {
		if slices.Contains(foreign, message.To) {
			tickets[i].Status, tickets[i].Details.Error = "error", "ForeignProject"
		}
	}
	if err = errors.Join(failures...); err == nil && slices.Contains(tickets, Ticket{}) { // Expo named no project for some token
		err = refusal
	}
	return tickets, err
}

// send sends the chosen messages, and puts each ticket at the index of its message.
func (c *Client) send(ctx context.Context, messages []Message, tickets []Ticket, chosen func(Message) bool) error {
	request := slices.DeleteFunc(slices.Clone(messages), func(m Message) bool { return !chosen(m) })
	var answer []Ticket
	if err := c.post(ctx, "/push/send", request, &answer); err != nil {
		return err
	}
	if len(answer) != len(request) {
		return fmt.Errorf("%w: %w: %d tickets for %d messages", ErrUnavailable, ErrNoAnswer, len(answer), len(request))
	}
	for i, message := range messages {
		if chosen(message) {
			tickets[i], answer = answer[0], answer[1:]
		}
	}
	return nil
}

// Receipts returns the receipts that are ready for up to MaxReceipts tickets.
func (c *Client) Receipts(ctx context.Context, ticketIDs []string) (map[string]Ticket, error) {
	var receipts map[string]Ticket
	err := c.post(ctx, "/push/getReceipts", map[string][]string{"ids": ticketIDs}, &receipts)
	return receipts, err
}

type requestError struct {
	Code    string          `json:"code"`
	Details json.RawMessage `json:"details"`
}

func (e *requestError) Error() string { return "push: request refused: " + e.Code }

// RefusalCode returns Expo's code for a request that it refused whole, or "".
func RefusalCode(err error) string {
	if refusal, ok := errors.AsType[*requestError](err); ok {
		return refusal.Code
	}
	return ""
}

const unauthorized = "UNAUTHORIZED"

func isUnauthorized(err error) bool { return RefusalCode(err) == unauthorized }

// RequestTimeout is how long Expo has to answer one request.
const RequestTimeout = 3 * time.Second

func (c *Client) post(ctx context.Context, path string, payload, data any) error {
	body, err := json.Marshal(payload)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, RequestTimeout)
	defer cancel()
	var wentOut atomic.Bool
	ctx = httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{WroteRequest: func(httptrace.WroteRequestInfo) { wentOut.Store(true) }})
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, c.URL+path, bytes.NewReader(body))
	if err != nil {
		return err
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("Accept", "application/json")
	if c.AccessToken != "" {
		request.Header.Set("Authorization", "Bearer "+c.AccessToken)
	}
	response, err := http.DefaultClient.Do(request)
	switch {
	case err != nil && wentOut.Load():
		return fmt.Errorf("%w: %w: %w", ErrUnavailable, ErrNoAnswer, err)
	case err != nil:
		return fmt.Errorf("%w: %w", ErrUnavailable, err)
	}
	defer response.Body.Close()
	return readAnswer(response, data)
}

func readAnswer(response *http.Response, data any) error {
	switch status := response.StatusCode; {
	case status == http.StatusTooManyRequests:
		return fmt.Errorf("%w: %w", ErrUnavailable, ErrThrottled)
	case status == http.StatusGatewayTimeout:
		return fmt.Errorf("%w: %w: status %d", ErrUnavailable, ErrNoAnswer, status)
	case status >= http.StatusInternalServerError:
		return fmt.Errorf("%w: status %d", ErrUnavailable, status)
	}
	answer := struct {
		Data   any             `json:"data"`
		Errors []*requestError `json:"errors"`
	}{Data: data}
	err := json.NewDecoder(response.Body).Decode(&answer)
	switch {
	case err != nil && response.StatusCode == http.StatusOK:
		return fmt.Errorf("%w: %w: %w", ErrUnavailable, ErrNoAnswer, err)
	case len(answer.Errors) > 0 && answer.Errors[0] != nil:
		return answer.Errors[0]
	case response.StatusCode != http.StatusOK: // something on the way has answered, and not Expo
		return fmt.Errorf("%w: status %d", ErrUnavailable, response.StatusCode)
	}
	return nil
}
