package compat

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/jackc/pgx/v5"

	"github.com/dibs-dispatch/dibs/local"
	"github.com/dibs-dispatch/dibs/shared/events"
	"github.com/dibs-dispatch/dibs/shared/query"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

// live fills every table, with an SOS in each status and an event and a push of each type. It returns
// the reads that show it all, as "subject path".
func live(w *World) (reads []string) {
	w.SetFaults(local.Faults{Timers: local.Drop})
	w.Policy(Object{"fresh_seconds": 1e6, "area": Object{"lat": Centre.Lat, "lng": Centre.Lng, "radius_m": 50000}})
	ada, bob, carla, dino := w.Plumber("ada", 100), w.Plumber("bob", 200), w.Customer("carla"), w.Customer("dino")
	carla.Want("200", "PATCH /v1/me", Object{"name": "Carla D'Amò 🔧", "phone": "+447700900123"})
	carla.Want("204", "PUT /v1/me/devices/tablet", Object{"push_token": "ExpoPushToken[tablet]", "locale": "it", "app": "customer"})
	raise := func(who Person) string {
		id := who.RaiseAs(Object{"trade": "plumbing", "lat": Centre.Lat, "lng": Centre.Lng, "address": "Via Roma 1", "description": "水漏れ\nin the \"kitchen\""})
		reads = append(reads, "admin /v1/admin/sos/"+id+"/timeline")
		return id
	}

	id := raise(carla)
	ada.Act("200", id, "accept")
	ada.Act("200", id, "withdraw")
	bob.Act("200", id, "accept")
	bob.Act("200", id, "arrive")
	bob.Act("200", id, "complete")

	id = raise(carla)
	bob.Act("200", id, "decline")
	ada.Act("200", id, "accept")
	w.Advance(2 * time.Hour)
	w.Tick()
	carla.Want("200", Action(id, "release"), Object{"professional_id": ada.ID})
	w.Advance(time.Hour)
	w.Tick()

	erased := w.Customer("erased")
	ada.Act("200", raise(erased), "accept")
	erased.Want("204", "DELETE /v1/me", nil)
	w.Admin.Want("200", "PATCH "+w.Customer("banned").Path(), Object{"enabled": false})

	ada.Act("200", raise(carla), "accept")
	id = raise(dino)
	bob.Act("200", id, "accept")
	bob.Act("200", id, "arrive")
	w.SetFaults(local.Faults{Events: local.Drop})
	w.Customer("waiting").Want("201", "POST /v1/sos", Leak(), "Idempotency-Key", "kept")

	for _, subject := range []string{"ada", "bob", "carla", "dino", "banned"} {
		reads = append(reads, subject+" /v1/me/export")
	}
	return append(reads, "admin /v1/admin/accounts", "admin /v1/admin/sos", "admin /v1/admin/audit", "admin /v1/admin/policy")
}

// messages returns one of each event as the SDK sends it, and the data of one of each push.
func messages(w *World) Object {
	samples := Object{}
	bus := httptest.NewServer(http.HandlerFunc(func(answer http.ResponseWriter, r *http.Request) {
		var call struct {
			Entries []struct{ Source, DetailType, Detail string }
		}
		_ = json.NewDecoder(r.Body).Decode(&call) // a sample that is missing fails the test
		for _, entry := range call.Entries {
			var detail Object
			_ = json.Unmarshal([]byte(entry.Detail), &detail)
			samples[fmt.Sprint("event ", entry.Source, " ", entry.DetailType, " schema ", detail["schema"])] = detail
		}
		_, _ = answer.Write([]byte("{}"))
	}))
	defer bus.Close()

	rows, err := w.DB.Query(w.T.Context(), `
		SELECT DISTINCT ON (type) id, at, type, sos_id, version, trade, customer_id, professional_id, actor_id, end_reason,
		       radius_m, asked, revision, fields, guest, reason
		FROM events ORDER BY type, at`)
	w.Must(err)
	firsts, err := pgx.CollectRows(rows, pgx.RowToStructByName[query.Event])
	w.Must(err)
	cloud := aws.Config{Region: "eu-west-1", BaseEndpoint: &bus.URL, Credentials: aws.AnonymousCredentials{}}
	w.Must(events.NewBus(cloud, "dibs").Publish(w.T.Context(), firsts))

	for _, push := range w.Expo.Accepted() {
		samples[fmt.Sprint("push ", push.Data["type"])] = push.Data
	}
	return samples
}
