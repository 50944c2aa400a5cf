package contract

import (
	"encoding"
	"encoding/json"
	"fmt"
	"maps"
	"net/url"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/sos"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

func TestEachFieldIsInTheTableOfWhoReadsWhat(t *testing.T) {
	var listed, all []string
	for _, line := range fields {
		listed = append(listed, strings.Fields(line.names)...)
	}
	for name, record := range records {
		all = append(all, fieldsOf(name, record)...)
	}
	for _, name := range slices.Concat(all, listed) {
		if !slices.Contains(all, name) || !slices.Contains(listed, name) {
			t.Errorf("%s must be both in its record and in the table of fields_test.go", name)
		}
	}
}

func fieldsOf(path string, t reflect.Type) (names []string) {
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	if t.Kind() != reflect.Struct || t.Implements(reflect.TypeFor[encoding.TextMarshaler]()) {
		return []string{path}
	}
	for _, field := range reflect.VisibleFields(t) {
		if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "" && name != "-" {
			names = append(names, fieldsOf(path+"."+name, field.Type)...)
		}
	}
	return names
}

// life takes one SOS through its stages, and has everyone read all that they can at each.
type life struct {
	*World
	id     string
	people map[string]Person
	hook   *Endpoint
	posts  int
	// repeats are calls that change nothing by now, and answer with the SOS.
	repeats map[string][]func() []byte
	links   []string
	// compared counts the records that were held to the table.
	compared map[string]int
}

func TestEachCallerReadsOnlyTheirFieldsAtEachStage(t *testing.T) {
	for _, raiser := range []string{"customer", "partner"} {
		t.Run(raiser, func(t *testing.T) {
			l := newLife(JumpingClock(t), raiser)
			l.check(offered)
			l.do("holder", Action(l.id, "accept"), Object{"eta_minutes": 20})
			l.Admin.Want("200", "POST /v1/admin/sos/"+l.id+"/claim", nil)
			l.people["holder"].Want("201", Action(l.id, "notes"), Object{"text": "Gate is stiff", "links": []string{"https://files.example/gate.jpg"}})
			l.Admin.Want("201", Action(l.id, "notes"), Object{"text": "Never pays"})
			l.check(held)
			l.repeats["holder"] = nil
			l.people["holder"].Act("200", l.id, "arrive")
			l.do("holder", Action(l.id, "complete"), Object{"note": "Left the key"})
			l.check(ended)
			l.repeats = nil // the key and the note are gone
			Pass(l.World, 91*24*time.Hour)
			l.check(cleared)

			want := []string{
				raiser + " sos", raiser + " event", "former offer", "former event", "holder offer", "holder sos", "holder note", "holder event", "offeree offer",
			}
			want = append(want, map[string][]string{"partner": {"visitor tracking", "partner note"}, "customer": {"customer edit"}}[raiser]...)
			slices.Sort(want)
			Equal(l.World, "who was shown what", slices.Sorted(maps.Keys(l.compared)), want)
		})
	}
}

func newLife(w *World, raiser string) *life {
	l := &life{World: w, repeats: map[string][]func() []byte{}, compared: map[string]int{}, people: map[string]Person{
		"holder": w.Professional("holder", api.Point{Lat: 45.46873, Lng: 9.19}, "plumbing"), "offeree": w.Plumber("offeree", 600),
		"former": w.Plumber("former", 700), "unasked": w.Plumber("unasked", 90_000),
		"stranger": w.Customer("stranger"), "rival": w.WithRole("partner", "rival"),
	}}
	w.Policy(Object{"promise_seconds": 900, "service_name": "Pronto", "service_phone": "+390212345678"})
	l.people["holder"].Want("200", "PATCH /v1/me", Object{"name": "Ada Lovelace", "phone": "+393337770456"})
	contact := Object{"name": "Gina Segreta", "phone": "+393335550123"}
	body := Object{
		"trade": "plumbing", "lat": 45.46421, "lng": 9.19, "address": "Vicolo Sbagliato 1", "description": "She is deaf",
		"reference": "CLAIM-77", "details": Object{"door": "K4471"},
	}
	if l.people[raiser] = w.WithRole(raiser, raiser); raiser == "partner" {
		l.hook, body["contact"] = l.people[raiser].Webhook(), With(contact, "locale", "it")
		body["terms"], body["exclude"] = "Call-out fee of 80", []string{excludedID}
	} else {
		l.people[raiser].Want("200", "PATCH /v1/me", contact)
	}
	var raised sos.SOS
	w.Must(json.Unmarshal(l.do(raiser, RaiseCall, body, "Idempotency-Key", "once"), &raised))
	l.id = raised.ID.String()
	EditSOS(w.Admin, "200", l.id, Object{"exclude": []string{excludedID}})
	EditSOS(w.Admin, "200", l.id, Object{"address": "Vicolo Segreto 1", "exclude": []string{excludedID, l.people["unasked"].ID}})
	w.Exec("UPDATE offers SET travel_seconds = 240") // as a router would have said
	if raiser == "partner" {
		for _, link := range []*string{raised.TrackingURL, w.SOS(l.id).TrackingURL} {
			address, err := url.Parse(*link)
			w.Must(err)
			l.links = append(l.links, address.Path)
		}
	}
	l.people["former"].Act("200", l.id, "accept")
	l.posts = l.postsSoFar()
	l.do("former", Action(l.id, "withdraw"), nil)
	return l
}

// do makes a call now, and again at each check.
func (l *life) do(who, call string, body any, headers ...string) []byte {
	repeat := func() []byte { return l.people[who].Do(call, body, headers...).Body }
	l.repeats[who] = append(l.repeats[who], repeat)
	defer l.Settle()
	return repeat()
}

func (l *life) postsSoFar() int {
	if l.Settle(); l.hook == nil {
		return 0
	}
	return len(l.hook.Posts())
}

// readAll returns every answer that each reader can get now.
func (l *life) readAll() map[string][][]byte {
	answers := map[string][][]byte{}
	for who, p := range l.people {
		for _, r := range routes {
			if strings.HasPrefix(r.key, "GET ") || r.key == "POST /v1/me/sync" {
				answers[who] = append(answers[who], p.Do(r.aimedAt(l.id), nil).Body)
			}
		}
		for _, repeat := range l.repeats[who] {
			answers[who] = append(answers[who], repeat())
		}
		if who != "customer" { // an admin's export adds what others wrote on their SOS
			answers[who] = append(answers[who], l.Admin.Do("GET "+p.Path()+"/export", nil).Body)
		}
	}
	if now := l.postsSoFar(); now > l.posts {
		answers["partner"], l.posts = append(answers["partner"], l.hook.Posts()[now-1].Body), now
	}
	for _, link := range l.links {
		visitor := l.Bearer("visitor", "")
		answers["visitor"] = append(answers["visitor"], visitor.Do("GET "+link, nil).Body, visitor.Do("GET "+link+"/status", nil).Body)
	}
	return answers
}

func (l *life) check(stage int) {
	whole := filled("sos", Get[any](l.Admin, "/v1/sos/"+l.id))
	for who, answers := range l.readAll() {
		allowed, secrets := map[string]bool{}, map[string]bool{}
		for _, line := range fields {
			reads := slices.Contains(strings.Fields(line.readers[stage]), who)
			for name := range strings.FieldsSeq(line.names) {
				// A field that the desk sees empty is empty for all.
				allowed[name] = reads && (!strings.HasPrefix(name, "sos.") || slices.Contains(whole, name) || strings.HasSuffix(name, ".approximate"))
			}
			secrets[line.secret] = secrets[line.secret] || reads || line.owner == who || line.secret == ""
		}
		allowed["offer.terms"] = allowed["offer.terms"] && slices.Contains(whole, "sos.terms") // a customer sets none
		what := fmt.Sprintf("at stage %d, the %s", stage, who)
		for _, answer := range answers {
			for secret, mayRead := range secrets {
				if !mayRead && strings.Contains(string(answer), secret) {
					l.T.Errorf("%s reads %q in %.300s", what, secret, answer)
				}
			}
			var value any
			_ = json.Unmarshal(answer, &value) // a page has no records
			l.eachRecord(value, func(record string, value Object) {
				want := slices.DeleteFunc(slices.Sorted(maps.Keys(allowed)), func(name string) bool { return !allowed[name] || !strings.HasPrefix(name, record+".") })
				got := filled(record, value)
				if record == "event" || record == "note" { // which of their fields have a value differs from one to the next
					want = slices.DeleteFunc(want, func(name string) bool { return !slices.Contains(got, name) })
				}
				Equal(l.World, what+"'s "+record, got, want)
				l.compared[who+" "+record]++
			})
		}
	}
}

// eachRecord finds whatever in an answer shows the SOS.
func (l *life) eachRecord(value any, found func(record string, value Object)) {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			l.eachRecord(item, found)
		}
	case Object:
		switch {
		case value["id"] == l.id:
			found("sos", value)
		case value["sos_id"] == l.id && value["raised_at"] != nil:
			found("offer", value)
		case value["sos_id"] == l.id && value["type"] != nil:
			found("event", value)
		case value["replaced"] != nil:
			found("edit", value)
		case value["author_id"] != nil:
			found("note", value)
		case value["headline"] != nil:
			found("tracking", value)
		default:
			l.eachRecord(slices.Collect(maps.Values(value)), found)
		}
	}
}

// filled returns the names of the fields that have a value, in order.
func filled(path string, value any) (names []string) {
	object, isObject := value.(Object)
	if list, isList := value.([]any); isList && len(list) == 0 {
		return nil
	}
	if isObject && path != "sos.details" && path != "edit.replaced" {
		for name, inner := range object {
			names = append(names, filled(path+"."+name, inner)...)
		}
	} else if isObject || (value != nil && value != "" && value != false) {
		names = []string{path}
	}
	slices.Sort(names)
	return names
}
