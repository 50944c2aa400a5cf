package accounts

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/functions/profile"
	"github.com/dibs-dispatch/dibs/shared/api"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

// exportPages follows an export to its end.
func exportPages(w *World, p Person) (pages []profile.Export, sizes []int) {
	for cursor := ""; ; {
		// Not checked against openapi.yaml, which takes far longer than the call.
		answer, err := p.Client.Do(w.T.Context(), "GET /v1/me/export?cursor="+cursor, nil)
		w.Must(err)
		Equal(w, "the answer", answer.Outcome(), "200")
		page := Decode[profile.Export](w, answer)
		if pages, sizes = append(pages, page), append(sizes, len(answer.Body)); page.Next == nil {
			return pages, sizes
		}
		cursor = *page.Next
	}
}

func TestAnExportHoldsTheEventsAndAuditRowsThatNameThePerson(t *testing.T) {
	w := JumpingClock(t)
	ada, bob, carla := w.Plumber("ada", 100), w.Plumber("bob", 200), w.Customer("carla")
	id := carla.Raise()
	bob.Act("200", id, "decline")
	ada.Act("200", id, "accept")
	w.Admin.Act("200", id, "cancel")

	for p, want := range map[Person][]string{
		carla: {"cancelled", "assigned", "declined", "wave", "created"}, ada: {"cancelled", "assigned"}, bob: {"declined"}, w.Admin: {"cancelled"},
	} {
		export := Get[profile.Export](p, "/v1/me/export")
		var types []string
		for _, event := range export.Events {
			types = append(types, string(event.Type))
			Equal(w, p.Name+" learns who was offered it", event.Asked, nil)
		}
		Equal(w, p.Name+"'s events", types, want)
		Equal(w, p.Name+"'s next page", export.Next, nil)
	}
	Equal(w, "the customer learns who declined", strings.Contains(string(carla.Want("200", "GET /v1/me/export", nil).Body), bob.ID), false)
	Equal(w, "an admin takes others' trades with them", strings.Contains(string(Get[struct{ Audit json.RawMessage }](w.Admin, "/v1/me/export").Audit), "plumbing"), false)
	var actions []string
	for _, entry := range Get[profile.Export](w.Admin, "/v1/me/export").Audit {
		actions = append(actions, entry.Action)
	}
	Equal(w, "the admin's audit rows", actions, []string{"grant", "change", "change", "policy"})
}

func TestAnExportHoldsAJobWhoseOfferWasTakenBackAfterADiversion(t *testing.T) {
	w := JumpingClock(t)
	ada, tap := BusyPlumber(w)
	gas := w.Customer("dino").Raise()
	w.Admin.Want("200", AssignCall(gas), Object{"professional_id": ada.ID, "version": w.SOS(gas).Version, "divert_from": tap})
	EditSOS(w.Admin, "200", tap, Object{"exclude": []string{ada.ID}})
	var types []string
	for _, event := range Get[profile.Export](ada, "/v1/me/export").Events {
		if event.SOSID.String() == tap {
			types = append(types, string(event.Type))
		}
	}
	Equal(w, "her events of the first job", types, []string{"released", "assigned"})
}

func TestALongCareerIsExportedInPagesOfFiveMegabytes(t *testing.T) {
	const offers = 45_000
	w := JumpingClock(t)
	ada, carla := w.Plumber("ada", 100), w.Customer("carla")
	ada.Act("200", carla.Raise(), "decline")
	// They share one time, so only the id can tell where a page ended.
	w.Exec(`WITH past AS (
		    INSERT INTO sos (status, customer_id, trade, offered, expires_at, abandon_at, ended_at)
		    SELECT 'EXPIRED', $1, 'plumbing', 1, now(), now(), now() FROM generate_series(2, $3::int) RETURNING id)
		INSERT INTO offers (sos_id, professional_id, distance_m, created_at, abandon_at) SELECT id, $2, 1200, now(), now() FROM past`, carla.ID, ada.ID, offers)
	w.Exec("ANALYZE")

	pages, sizes := exportPages(w, ada)
	Equal(w, "pages", len(pages), 2)
	Equal(w, "the first is full", sizes[0] > 4_990_000 && sizes[0] <= 5_000_000, true)
	distinct := map[uuid.UUID]bool{}
	for _, offer := range append(pages[0].Offers, pages[1].Offers...) {
		distinct[offer.SOSID] = true
	}
	Equal(w, "offers, and distinct ones", []int{len(pages[0].Offers) + len(pages[1].Offers), len(distinct)}, []int{offers, offers})
	Equal(w, "the rest", []int{len(pages[0].Devices), len(pages[1].Devices), len(pages[1].Audit), len(pages[1].Events)}, []int{1, 0, 1, 1})

	// With just the offers of the first page, it ends where the next list begins.
	w.Exec(`WITH gone AS (DELETE FROM offers WHERE sos_id IN (
		    SELECT sos_id FROM offers WHERE distance_m = 1200 LIMIT $1) RETURNING sos_id)
		UPDATE sos SET offered = 0 WHERE id IN (SELECT sos_id FROM gone)`, len(pages[1].Offers))
	pages, _ = exportPages(w, ada)
	Equal(w, "a second page that starts with a list", []int{len(pages[1].Offers), len(pages[1].Audit)}, []int{0, 1})
}

// Lambda's limit is on the body as a JSON string, in which each quote and backslash counts twice.
func TestAnExportOfTextFullOfQuotesStillFitsALambdaAnswer(t *testing.T) {
	const raised = 2000
	w := JumpingClock(t)
	carla := w.Customer("carla")
	w.Exec(`INSERT INTO sos (status, customer_id, trade, description, lat, lng, expires_at, abandon_at, ended_at)
		SELECT 'EXPIRED', $1, 'plumbing', repeat('"', 1000), 45, 9, now(), now(), now() FROM generate_series(1, $2::int)`, carla.ID, raised)
	pages, _ := exportPages(w, carla)
	Equal(w, "pages", len(pages), 2)
	Equal(w, "SOS", len(pages[0].SOS)+len(pages[1].SOS), raised)
}

func TestAnExportRefusesACursorIntoAListThatItDoesNotHave(t *testing.T) {
	w := JumpingClock(t)
	w.Admin.Want("422 invalid", "GET /v1/me/export?cursor=99."+api.Cursor(time.Now(), uuid.New()), nil)
}

func TestAnExportHoldsAGuestsTextsAndAPartnersWebhook(t *testing.T) {
	w := JumpingClock(t)
	ada, insurer := w.Plumber("ada", 100), w.WithRole("partner", "insurer")
	endpoint := insurer.Webhook()
	id := insurer.RaiseAs(PhoneCall())
	ada.Act("200", id, "accept")
	insurer.Act("200", id, "cancel")

	var texts []string
	for _, text := range Get[profile.Export](w.Admin, "/v1/admin/accounts/"+w.SOS(id).Customer.ID.String()+"/export").Texts {
		texts = append(texts, text.SOSID.String()+" "+string(text.State))
	}
	Equal(w, "the guest's texts", texts, []string{id + " sent", id + " sent"})
	answer := insurer.Want("200", "GET /v1/me/export", nil)
	export := Decode[profile.Export](w, answer)
	Equal(w, "the partner's URL and texts", []any{export.WebhookURL, len(export.Texts)}, []any{endpoint.URL, 0})
	Equal(w, "its secret", strings.Contains(string(answer.Body), endpoint.Secret), false)
}
