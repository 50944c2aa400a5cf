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

// live stores an SOS in each status, with an event of each type. It returns the reads that show it all, as "subject path".
func live(w *World) (reads []string) {
	w.SetFaults(local.Faults{Timers: local.Drop})
	reads = livePartnersJob(w)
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

// livePartnersJob stores what only the desk and partners make. It ends a day ago, so that it reads the same at any later time.
func livePartnersJob(w *World) (reads []string) {
	insurer, dora := w.WithRole("partner", "insurer"), w.WithRole("dispatcher", "dora")
	insurer.Webhook()
	dora.Want("200", "PATCH /v1/me", Object{"phone": "+393330000001"})
	Imported(w, ImportOf(Object{"subject": "newcomer", "role": "professional", "name": "Nino", "trades": []string{"hvac"}}))
	SaveArea(w, "Milano", CircleOf(Centre, 60_000))
	north := Centre.Offset(40_000, 0)
	w.Policy(Object{
		"wake_seconds": 60, "on_call": []string{dora.ID}, "offer_order": "soonest_first",
		"overrides": []Object{{"partner_id": insurer.ID, "promise_seconds": 2700}},
	})
	eva, ugo := w.Professional("eva", north, "plumbing"), w.Professional("ugo", north, "plumbing")

	call := CallAt(north)
	call["reference"], call["priority"], call["terms"] = "CLAIM-1", "high", "Parts up to 200 €"
	id := insurer.RaiseAs(call)
	dora.Want("200", "PATCH /v1/sos/"+id, Object{"address": "Via Po 2", "exclude": []string{ugo.ID}})
	dora.Want("200", "POST /v1/admin/sos/"+id+"/extend", Object{"seconds": 3600})
	for range 5 {
		Pass(w, time.Minute)
	}
	dora.Want("200", "POST /v1/admin/sos/"+id+"/claim", nil)
	dora.Want("200", AssignCall(id), Object{"professional_id": eva.ID, "version": 1, "eta_minutes": 20})
	dora.Want("200", "PATCH /v1/sos/"+id, Object{"description": "Third floor"})
	dora.Want("201", Action(id, "notes"), Object{"text": "She is waiting outside", "shared": true, "links": []string{"https://files.example/1.jpg"}})
	eva.Act("200", id, "arrive")
	eva.Want("200", Action(id, "complete"), Object{"outcome": "could_not_fix", "note": "Needs a part"})
	insurer.Want("201", Action(id, "again"), nil)

	w.Policy(Object{"wake_seconds": 0, "offer_order": "together"})
	Pass(w, time.Hour)
	Pass(w, 25*time.Hour)
	return []string{
		"insurer /v1/sos", "insurer /v1/sos/" + id + "/notes", "eva /v1/me/export", "admin /v1/admin/sos/" + id + "/timeline",
		"admin " + AreaPath("Milano"), "admin " + insurer.Path() + "/webhook", "admin /v1/admin/deliveries?sos_id=" + id,
	}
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
