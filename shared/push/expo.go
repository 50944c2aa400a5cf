// Package push is a client for Expo's push service.
package push

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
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

// Message is one push to one phone.
type Message struct {
	To               string `json:"to"`
	Title            string `json:"title,omitempty"`
	Body             string `json:"body,omitempty"`
	Data             Data   `json:"data"`
	TTL              int    `json:"ttl"`
	Sound            string `json:"sound,omitempty"`
	Priority         string `json:"priority,omitempty"`
	ContentAvailable bool   `json:"_contentAvailable,omitempty"`
}

// Data is what the app gets. The three together identify a push, so an app can drop a repeat.
type Data struct {
	Type    string    `json:"type"`
	SOSID   uuid.UUID `json:"sos_id"`
	Version int32     `json:"version"`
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

// Send sends up to MaxMessages, and returns the tickets by token. With an error it returns those that it got.
func (c *Client) Send(ctx context.Context, messages []Message) (map[string]Ticket, error) {
	byToken := map[string]Ticket{}
	err := c.send(ctx, messages, byToken)
	refusal, ok := errors.AsType[*requestError](err)
	if !ok || refusal.Code != "PUSH_TOO_MANY_EXPERIENCE_IDS" {
		return byToken, err
	}
	// One token of another project fails the whole request, so each project goes alone.
	var projects map[string][]string
	if err := json.Unmarshal(refusal.Details, &projects); err != nil {
		return byToken, refusal
	}
	var failures []error
	var foreign []Message
	for _, tokens := range projects {
		own := slices.DeleteFunc(slices.Clone(messages), func(m Message) bool { return !slices.Contains(tokens, m.To) })
		if err := c.send(ctx, own, byToken); isUnauthorized(err) {
			foreign = append(foreign, own...)
		} else {
			failures = append(failures, err)
		}
	}
	if len(foreign) == len(messages) {
		return byToken, fmt.Errorf("push: the access token is good for none of %d projects", len(projects))
	}
	// Our access token will never be good for somebody else's project.
	for _, message := range foreign {
		ticket := Ticket{Status: "error"}
		ticket.Details.Error = "ForeignProject"
		byToken[message.To] = ticket
	}
	return byToken, errors.Join(failures...)
}

func (c *Client) send(ctx context.Context, messages []Message, byToken map[string]Ticket) error {
	var tickets []Ticket
	if err := c.post(ctx, "/push/send", messages, &tickets); err != nil {
		return err
	}
	if len(tickets) != len(messages) {
		return fmt.Errorf("push: %d tickets for %d messages", len(tickets), len(messages))
	}
	for i, ticket := range tickets {
		byToken[messages[i].To] = ticket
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

func isUnauthorized(err error) bool {
	refusal, ok := errors.AsType[*requestError](err)
	return ok && refusal.Code == "UNAUTHORIZED"
}

const attemptTimeout = 3 * time.Second

// post tries three times, with backoff, while the failure is one that Expo says to retry.
func (c *Client) post(ctx context.Context, path string, request, data any) error {
	body, err := json.Marshal(request)
	if err != nil {
		return err
	}
	for _, pause := range []time.Duration{100 * time.Millisecond, 400 * time.Millisecond} {
		if err := c.postOnce(ctx, path, body, data); !errors.Is(err, ErrUnavailable) {
			return err
		}
		select {
		case <-time.After(pause):
		case <-ctx.Done():
		}
	}
	return c.postOnce(ctx, path, body, data)
}

func (c *Client) postOnce(ctx context.Context, path string, body []byte, data any) error {
	ctx, cancel := context.WithTimeout(ctx, attemptTimeout)
	defer cancel()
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
	if err != nil {
		return fmt.Errorf("%w: %w", ErrUnavailable, err)
	}
	defer response.Body.Close()
	if response.StatusCode == http.StatusTooManyRequests || response.StatusCode >= 500 {
		return fmt.Errorf("%w: status %d", ErrUnavailable, response.StatusCode)
	}
	answer := struct {
		Data   any             `json:"data"`
		Errors []*requestError `json:"errors"`
	}{Data: data}
	if err := json.NewDecoder(response.Body).Decode(&answer); err != nil {
		return fmt.Errorf("%w: status %d: %w", ErrUnavailable, response.StatusCode, err)
	}
	if len(answer.Errors) > 0 {
		return answer.Errors[0]
	}
	return nil
}
