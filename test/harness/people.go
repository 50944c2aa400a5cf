package harness

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/dibs-dispatch/dibs/local/client"
	"github.com/dibs-dispatch/dibs/local/expo"
	"github.com/dibs-dispatch/dibs/shared/account"
	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/sos"
)

// Object is a JSON body.
type Object = client.Object

// Centre is where an SOS is raised unless a test says otherwise.
var Centre = api.Point{Lat: 45.4642, Lng: 9.19}

// Person is a caller in a world. Their name is also their subject.
type Person struct {
	client.Person
	w *World
}

// Stranger has a token and no account.
func (w *World) Stranger(name string) Person {
	w.T.Helper()
	token, err := w.Token(name)
	w.Must(err)
	return w.Bearer(name, token)
}

// Bearer sends this token, or none if it is empty.
func (w *World) Bearer(name, token string) Person {
	return Person{client.Person{Client: client.Client{URL: w.URL, Token: token}, Name: name}, w}
}

// Customer has an account and a phone.
func (w *World) Customer(name string) Person {
	w.T.Helper()
	person, err := client.SignUp(w.T.Context(), w.URL, name, name)
	w.Must(err)
	return Person{person, w}
}

// Plumber is on duty, so many metres north of Centre.
func (w *World) Plumber(name string, metres float64) Person {
	w.T.Helper()
	return w.Professional(name, Centre.Offset(metres, 0), "plumbing")
}

// Professional is on duty at a point.
func (w *World) Professional(name string, at api.Point, trades ...string) Person {
	w.T.Helper()
	p := w.Customer(name)
	w.Must(p.StartWork(w.T.Context(), w.Admin.Client, at, trades...))
	return p
}

// SecondAdmin is another enabled admin.
func (w *World) SecondAdmin(name string) Person {
	w.T.Helper()
	return w.WithRole("admin", name)
}

// Policy changes the policy.
func (w *World) Policy(change Object) {
	w.T.Helper()
	w.Admin.Want("200", "PATCH /v1/admin/policy", change)
}

// World is the one that the person is in.
func (p Person) World() *World { return p.w }

// Path is the admins' route to the person's account.
func (p Person) Path() string { return "/v1/admin/accounts/" + p.ID }

// Do is client.Client.Do, with the answer checked against openapi.yaml. It returns once the call's events
// are published, so that a test's next step never races them. Any goroutine may call it.
func (p Person) Do(call string, body any, headers ...string) client.Answer {
	p.w.T.Helper()
	answer, err := p.Client.Do(context.Background(), call, body, headers...)
	p.w.Finish()
	if err == nil && p.w.Config.Catalog == nil { // an earlier release lacks the fields that were added since
		err = conforms(call, answer)
	}
	if err != nil {
		p.w.T.Errorf("%s: %s: %v", p.Name, call, err)
	}
	return answer
}

// Want ends the test unless the call has this outcome, such as "200" or "409 taken".
func (p Person) Want(outcome, call string, body any, headers ...string) client.Answer {
	p.w.T.Helper()
	answer := p.Do(call, body, headers...)
	if answer.Outcome() != outcome {
		p.w.T.Fatalf("%s: %s: got %d %s, want %s", p.Name, call, answer.Status, answer.Body, outcome)
	}
	return answer
}

// Decode parses an answer.
func Decode[T any](w *World, answer client.Answer) (result T) {
	w.T.Helper()
	w.Must(json.Unmarshal(answer.Body, &result))
	return result
}

// Get reads a path that must answer 200.
func Get[T any](p Person, path string) T {
	p.w.T.Helper()
	return Decode[T](p.w, p.Want("200", "GET "+path, nil))
}

// List reads the first page of a list.
func List[T any](p Person, path string) []T {
	p.w.T.Helper()
	return Get[api.Page[T]](p, path).Items
}

// Me reads the person's own account.
func (p Person) Me() account.Account {
	p.w.T.Helper()
	return Get[account.Account](p, "/v1/me")
}

// Leak is the body of an SOS for a plumber at Centre.
func Leak() Object {
	return Object{"trade": "plumbing", "lat": Centre.Lat, "lng": Centre.Lng, "address": "Via Roma 1", "description": "Burst pipe"}
}

// Raise raises a Leak, waits for its first wave, and returns its id.
func (p Person) Raise() string {
	p.w.T.Helper()
	return p.RaiseAs(Leak())
}

// RaiseAs is Raise with a body of the test's own.
func (p Person) RaiseAs(body Object) string {
	p.w.T.Helper()
	raised := Decode[sos.SOS](p.w, p.Want("201", "POST /v1/sos", body))
	p.w.Settle()
	return raised.ID.String()
}

// Action returns the call for an action on an SOS.
func Action(id, action string) string { return "POST /v1/sos/" + id + "/" + action }

// Act is Want for an action with no body. It settles afterwards.
func (p Person) Act(outcome, id, action string) client.Answer {
	p.w.T.Helper()
	defer p.w.Settle()
	return p.Want(outcome, Action(id, action), nil)
}

// SOS reads an SOS as the first admin.
func (w *World) SOS(id string) sos.SOS {
	w.T.Helper()
	return Get[sos.SOS](w.Admin, "/v1/sos/"+id)
}

// PushesTo settles, and returns the pushes that a token has had, oldest first.
func (w *World) PushesTo(token string) []expo.Message {
	w.T.Helper()
	w.Settle()
	return slices.DeleteFunc(w.Expo.Accepted(), func(m expo.Message) bool { return m.To != token })
}

// Pushes settles, and returns the type of each push that the person's phone has had, oldest first.
func (p Person) Pushes() []string {
	p.w.T.Helper()
	types := []string{}
	for _, message := range p.w.PushesTo(p.PushToken()) {
		types = append(types, fmt.Sprint(message.Data["type"]))
	}
	return types
}

// WithRole has an account with this role, such as "dispatcher" or "partner".
func (w *World) WithRole(role, name string) Person {
	w.T.Helper()
	p := w.Customer(name)
	w.Admin.Want("200", "PATCH "+p.Path(), Object{"role": role})
	return p
}

// PhoneCall is a Leak that the desk or a partner raises for a guest.
func PhoneCall() Object {
	body := Leak()
	body["contact"] = Object{"name": "Gina Verdi", "phone": "+393331234567", "locale": "en"}
	return body
}

// PagedThrough reads a list two at a time, so that each filter is also tried with a cursor. It returns the items oldest first.
func PagedThrough[T any](p Person, path string, show func(T) string) (shown []string) {
	p.World().T.Helper()
	for cursor := new(""); cursor != nil; {
		page := Get[api.Page[T]](p, path+"&limit=2&cursor="+*cursor)
		for _, item := range page.Items {
			shown = append(shown, show(item))
		}
		cursor = page.Next
	}
	slices.Reverse(shown)
	return shown
}
