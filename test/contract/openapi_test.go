package contract

import (
	"encoding/json"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"go.yaml.in/yaml/v3"

	"github.com/dibs-dispatch/dibs/functions"
	"github.com/dibs-dispatch/dibs/functions/desk"
	"github.com/dibs-dispatch/dibs/functions/notify"
	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/events"
	"github.com/dibs-dispatch/dibs/shared/query"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

func TestEveryPushAndEventMatchesItsSchema(t *testing.T) {
	w := JumpingClock(t)
	ada, bob, carla := w.Plumber("ada", 100), w.Plumber("bob", 200), w.Customer("carla")
	id := carla.Raise()
	ada.Act("200", id, "accept")
	ada.Act("200", id, "withdraw")
	bob.Act("200", id, "accept")
	bob.Act("200", id, "arrive")
	bob.Act("200", id, "complete")

	id = carla.Raise()
	w.Admin.Want("200", "POST /v1/admin/sos/"+id+"/extend", Object{"seconds": SearchTime.Seconds() + 60})
	w.Admin.Want("200", "PATCH /v1/sos/"+id, Object{"address": "Via Po 2"})
	w.Settle()
	bob.Act("200", id, "decline")
	ada.Act("200", id, "accept")
	Pass(w, 2*time.Hour)
	carla.Want("200", Action(id, "release"), Object{"professional_id": ada.ID})
	Pass(w, SearchTime)
	w.Admin.Act("200", carla.Raise(), "cancel")
	Pass(w, Month)
	w.Tick()

	check := func(schema string, messages [][]byte, listed []string) {
		types := map[string]bool{}
		for _, message := range messages {
			if err := MatchesSchema(schema, message); err != nil {
				t.Errorf("%s: %v", message, err)
			}
			var typed struct{ Type string }
			w.Must(json.Unmarshal(message, &typed))
			types[typed.Type] = true
		}
		Equal(w, "the types of "+schema+" that were sent", slices.Sorted(maps.Keys(types)), slices.Sorted(slices.Values(listed)))
	}
	var pushes [][]byte
	for _, push := range w.Expo.Accepted() {
		data, err := json.Marshal(push.Data)
		w.Must(err)
		pushes = append(pushes, data)
	}
	check("PushData", pushes, notify.PushTypes())
	check("EventDetail", detailsOnTheBus(w), api.ValuesOf(query.AllEventTypeValues()...).Known)
}

// detailsOnTheBus publishes every event so far again, as the sweep would, to a bus that keeps the details.
func detailsOnTheBus(w *World) (details [][]byte) {
	bus := httptest.NewServer(http.HandlerFunc(func(answer http.ResponseWriter, r *http.Request) {
		var call struct{ Entries []struct{ Detail string } }
		_ = json.NewDecoder(r.Body).Decode(&call) // a detail that is missing fails the test
		for _, entry := range call.Entries {
			details = append(details, []byte(entry.Detail))
		}
		_, _ = answer.Write([]byte("{}"))
	}))
	defer bus.Close()
	var all []query.Event
	for _, id := range Value[[]string](w, "SELECT array_agg(id::text) FROM events") {
		found, err := query.New(w.DB).EventListByID(w.T.Context(), []string{id})
		w.Must(err)
		all = append(all, found...)
	}
	cloud := aws.Config{Region: "eu-west-1", BaseEndpoint: &bus.URL, Credentials: aws.AnonymousCredentials{}}
	w.Must(events.NewBus(cloud, "dibs").Publish(w.T.Context(), all))
	return details
}

func TestTheHarnessRefusesAValueThatIsNotListed(t *testing.T) {
	for _, c := range []struct {
		state   query.DeliveryState
		reason  string
		matches bool
	}{
		{"sent", "", true}, {"waiting", "not_heard", true}, {"dropped", "MessageTooBig", true},
		{"lost", "", false}, {"Sent", "", false}, {"waiting", "not_listed", false},
	} {
		body, _ := json.Marshal(desk.Delivery{Channel: "push", Kind: "offer", State: c.state, Reason: c.reason})
		if err := MatchesSchema("Delivery", body); (err == nil) != c.matches {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}

// examples returns the example of each route that takes a body.
func examples(w *World) map[string]Object {
	source, err := functions.OpenAPI()
	w.Must(err)
	var doc struct {
		Paths map[string]map[string]struct {
			Body struct {
				Content map[string]struct{ Example Object }
			} `yaml:"requestBody"`
		}
	}
	w.Must(yaml.Unmarshal(source, &doc))
	found := map[string]Object{}
	for path, methods := range doc.Paths {
		for method, operation := range methods {
			for _, media := range operation.Body.Content {
				found[strings.ToUpper(method)+" "+path] = media.Example
			}
		}
	}
	return found
}

func TestEveryExampleWorksAndChangesNoAccountOrPolicy(t *testing.T) {
	w := JumpingClock(t)
	w.Policy(Object{"offers_per_wave": 7, "area": Object{"lat": Centre.Lat, "lng": Centre.Lng, "radius_m": 50000}})
	ada, bob, cleo, carla := w.Plumber("ada", 100), w.Plumber("bob", 200), w.Plumber("cleo", 300), w.Customer("carla")
	banned, insurer := w.Customer("banned"), w.WithRole("partner", "insurer")
	w.Admin.Want("200", "PATCH "+banned.Path(), Object{"enabled": false})
	settings := func() string {
		return Value[string](w, `SELECT concat((SELECT p FROM policy p), array_agg((name, phone, role, enabled, trades) ORDER BY id)) FROM accounts`)
	}
	before, all := settings(), examples(w)
	unsent := maps.Clone(all)
	send := func(who Person, outcome, route, id string) []byte {
		t.Helper()
		if all[route] == nil {
			t.Fatalf("%s has no example", route)
		}
		delete(unsent, route)
		defer w.Settle()
		return who.Want(outcome, strings.NewReplacer("{id}", id, "{install_id}", id, "{name}", id).Replace(route), all[route]).Body
	}
	raise := func() string {
		var raised struct{ ID string }
		w.Must(json.Unmarshal(send(carla, "201", "POST /v1/sos", ""), &raised))
		return raised.ID
	}

	send(w.Admin, "200", "PATCH /v1/admin/policy", "")
	for _, person := range []Person{w.Admin, ada, carla, banned} {
		send(w.Admin, "200", "PATCH /v1/admin/accounts/{id}", person.ID)
	}
	send(w.Admin, "200", "POST /v1/admin/accounts/import", "")
	send(w.Admin, "204", "PUT /v1/admin/accounts/{id}/duty", carla.ID)
	send(w.Admin, "200", "PUT /v1/admin/accounts/{id}/webhook", insurer.ID)
	send(w.Admin, "200", "PUT /v1/admin/areas/{name}", "Example")
	send(ada, "200", "PATCH /v1/me", "")
	send(ada, "204", "PUT /v1/me/duty", "")
	send(ada, "204", "PUT /v1/me/position", "")
	send(ada, "200", "POST /v1/me/sync", "")
	send(ada, "204", "PUT /v1/me/devices/{install_id}", "tablet")

	id := raise()
	send(carla, "200", "PATCH /v1/sos/{id}", id)
	send(w.Admin, "200", "POST /v1/admin/sos/{id}/claim", id)
	send(w.Admin, "200", "POST /v1/admin/sos/{id}/extend", id)
	// No example can know a real id. As they stand, these two name nobody.
	const assign = "POST /v1/admin/sos/{id}/assign"
	send(w.Admin, "422 invalid", assign, id)
	all[assign]["professional_id"] = ada.ID
	send(w.Admin, "200", assign, id)
	send(carla, "200", "POST /v1/sos/{id}/release", id)
	Equal(w, "after the example of a release", StateOf(w, id), "ASSIGNED ada")

	send(ada, "200", "POST /v1/sos/{id}/withdraw", id)
	send(cleo, "200", "POST /v1/sos/{id}/decline", id)
	for _, action := range []string{"accept", "arrive", "complete"} {
		send(bob, "200", "POST /v1/sos/{id}/"+action, id)
	}
	send(bob, "201", "POST /v1/sos/{id}/notes", id)
	send(carla, "200", "POST /v1/sos/{id}/cancel", raise())
	send(carla, "201", "POST /v1/sos/{id}/again", id)
	failed := Value[string](w, `UPDATE deliveries SET state = 'failed' WHERE id = (SELECT id FROM deliveries WHERE channel = 'push' LIMIT 1) RETURNING id::text`)
	send(w.Admin, "200", "POST /v1/admin/deliveries/{id}/retry", failed)

	Equal(w, "the examples that this test does not send", slices.Sorted(maps.Keys(unsent)), nil)
	Equal(w, "the policy and the accounts", settings(), before)
}

func TestNullLeavesTheAreaAndAnEmptyObjectClearsIt(t *testing.T) {
	w := JumpingClock(t)
	w.Policy(Object{"area": Object{"lat": 41.9, "lng": 12.5, "radius_m": 50000}})
	carla := w.Customer("carla")
	w.Policy(Object{"area": nil})
	carla.Want("422 outside_area", "POST /v1/sos", Leak())
	w.Policy(Object{"area": Object{}})
	carla.Want("201", "POST /v1/sos", Leak())
}
