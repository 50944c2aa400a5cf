package harness

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/dibs-dispatch/dibs/functions/adminsettings"
	"github.com/dibs-dispatch/dibs/functions/sendwebhook"
)

// Endpoint is a partner's server, on loopback.
type Endpoint struct {
	URL, Secret string

	mu     sync.Mutex
	answer http.HandlerFunc
	posts  []Post
}

// Post is one call that an Endpoint has had.
type Post struct {
	sendwebhook.Payload
	Header http.Header
	Body   []byte
}

// Verify checks the post as a partner would, with the library's own verifier.
func (p Post) Verify(secret string) error {
	verifier, err := standardwebhooks.NewWebhook(secret)
	if err != nil {
		return err
	}
	return verifier.Verify(p.Body, p.Header)
}

// Webhook starts an endpoint that answers 200, and makes it the partner's webhook.
func (p Person) Webhook() *Endpoint {
	w, e := p.w, &Endpoint{}
	w.T.Helper()
	server := httptest.NewServer(e)
	w.T.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	e.URL = server.URL + "/hook?key=of-the-partner"
	e.Secret = Decode[adminsettings.WebhookWithSecret](w, w.Admin.Want("200", "PUT "+p.Path()+"/webhook", Object{"url": e.URL})).Secret
	return e
}

func (e *Endpoint) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(r.Body)
	if err != nil { // the function was killed
		return
	}
	post := Post{Header: r.Header, Body: body}
	_ = json.Unmarshal(body, &post.Payload) // any other body has no type
	e.mu.Lock()
	e.posts = append(e.posts, post)
	answer := e.answer
	e.mu.Unlock()
	if answer != nil {
		answer(w, r)
	}
}

// Answer sets how it answers from now on. Nil is 200.
func (e *Endpoint) Answer(with http.HandlerFunc) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.answer = with
}

// Posts returns every call so far, however it was answered, oldest first.
func (e *Endpoint) Posts() []Post {
	e.mu.Lock()
	defer e.mu.Unlock()
	return slices.Clone(e.posts)
}

// Types returns the type of each of Posts.
func (e *Endpoint) Types() []string {
	types := []string{}
	for _, post := range e.Posts() {
		types = append(types, post.Type)
	}
	return types
}

// Status answers with this status.
func Status(code int) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(code) }
}
