package local

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"time"
)

// forwardTarget names the user's URL in the log, which must not show a password in the URL.
const forwardTarget = "events-to"

var forwardClient = &http.Client{
	// EventBridge waits this long for an API destination.
	Timeout: 5 * time.Second,
	// Following a redirect would turn the POST into a GET, and lose the event in silence.
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

func checkEventsTo(address string) error {
	if address == "" {
		return nil
	}
	target, err := url.Parse(address)
	if err != nil || (target.Scheme != "http" && target.Scheme != "https") || target.Hostname() == "" {
		return errors.New("--events-to must look like http://127.0.0.1:3000/events")
	}
	if port, err := strconv.ParseUint(target.Port(), 10, 16); target.Port() != "" && (err != nil || port == 0) {
		return errors.New("--events-to must have a port from 1 to 65535")
	}
	return nil
}

// forward stands in for a user's own rule that matches every event, with Config.EventsTo as its target.
func (r *Runner) forward(ctx context.Context, event []byte) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, r.config.EventsTo, bytes.NewReader(event))
	if err != nil {
		return err
	}
	request.Header.Set("Content-Type", "application/json")
	response, err := forwardClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode >= http.StatusMultipleChoices {
		return fmt.Errorf("the URL answered %s", response.Status)
	}
	return nil
}
