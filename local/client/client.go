// Package client calls a dibs API as one person. The demo, the simulator, the smoke check and the
// tests share it. Apps should generate theirs from openapi.yaml.
package client

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"
)

// Object is a JSON body.
type Object = map[string]any

// Crowds of callers would otherwise close and reopen a connection for each call.
var pooled = &http.Client{Timeout: 40 * time.Second, Transport: &http.Transport{Proxy: http.ProxyFromEnvironment, MaxIdleConnsPerHost: 256}}

// Client is one caller.
type Client struct{ URL, Token string }

// SignIn gets a subject's token from a local runner.
func SignIn(ctx context.Context, url, subject string) (Client, error) {
	token, err := Get[struct {
		AccessToken string `json:"access_token"`
	}](ctx, Client{URL: url}, "POST /_local/token", Object{"sub": subject})
	return Client{url, token.AccessToken}, err
}

// Answer is what the API said.
type Answer struct {
	Status int
	Header http.Header
	Body   []byte
}

// Outcome is the status and, for a problem, its code: "200", or "409 taken".
func (a Answer) Outcome() string {
	var problem struct{ Code string }
	if a.Status >= http.StatusBadRequest {
		_ = json.Unmarshal(a.Body, &problem) // any other body has no code
	}
	return strings.TrimSpace(fmt.Sprint(a.Status, " ", problem.Code))
}

// Do makes a call such as "POST /v1/sos". A string body goes as it is, nil as none, and any other as
// JSON. Headers are names and values in turn. Only a call that got no answer is an error.
func (c Client) Do(ctx context.Context, call string, body any, headers ...string) (Answer, error) {
	var content []byte
	if raw, ok := body.(string); ok {
		content = []byte(raw)
	} else if body != nil {
		var err error
		if content, err = json.Marshal(body); err != nil {
			return Answer{}, err
		}
	}
	method, path, _ := strings.Cut(call, " ")
	request, err := http.NewRequestWithContext(ctx, method, strings.TrimSuffix(c.URL, "/")+path, bytes.NewReader(content))
	if err != nil {
		return Answer{}, err
	}
	request.Header.Set("Content-Type", "application/json")
	if c.Token != "" {
		request.Header.Set("Authorization", "Bearer "+c.Token)
	}
	for i := 0; i+1 < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	response, err := pooled.Do(request)
	if err != nil {
		return Answer{}, err
	}
	defer response.Body.Close()
	answer := Answer{Status: response.StatusCode, Header: response.Header}
	answer.Body, err = io.ReadAll(response.Body)
	return answer, err
}

// Get makes a call that must succeed, and decodes its answer.
func Get[T any](ctx context.Context, c Client, call string, body any, headers ...string) (result T, err error) {
	answer, err := c.Do(ctx, call, body, headers...)
	switch {
	case err != nil:
	case answer.Status >= 300:
		err = fmt.Errorf("%s: %d %s", call, answer.Status, bytes.TrimSpace(answer.Body))
	case len(answer.Body) > 0:
		err = json.Unmarshal(answer.Body, &result)
	}
	return result, err
}

// Call makes a call that must succeed.
func (c Client) Call(ctx context.Context, call string, body any) error {
	_, err := Get[any](ctx, c, call, body)
	return err
}
