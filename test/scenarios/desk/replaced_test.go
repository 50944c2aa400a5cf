package desk

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/dibs-dispatch/dibs/functions/desk"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

// replacedValues returns the replaced of each item of the timeline that has one, oldest first.
func replacedValues(w *World, id string) (values []string) {
	for _, entry := range slices.Backward(List[desk.TimelineEntry](w.Admin, "/v1/admin/sos/"+id+"/timeline")) {
		if entry.Replaced != nil {
			text, err := json.Marshal(entry.Replaced)
			w.Must(err)
			values = append(values, string(text))
		}
	}
	return values
}

func TestTheTimelineAloneHasWhatAnEditReplaced(t *testing.T) {
	w := JumpingClock(t)
	ada, insurer := w.Plumber("ada", 100), w.WithRole("partner", "insurer")
	endpoint := insurer.Webhook()
	id := insurer.RaiseAs(With(PhoneCall(), "reference", "CLAIM-77"))
	ada.Act("200", id, "accept")
	const details = `{"n":12345678901234567890.10,"s":"\u0000"}`
	for _, edit := range []any{
		`{"details": ` + details + `}`,
		Object{"details": Object{"floor": 2}, "address": "Via Po 2", "description": "Burst pipe"},
		Object{"address": "Via Po 2"},
		Object{"description": "", "reference": "C-2", "lat": 45.47, "lng": 9.2},
		Object{"contact": Object{"phone": "+393337654321"}},
		Object{"eta_minutes": 30},
	} {
		EditSOS(w.Admin, "200", id, edit)
	}
	w.Advance(40 * time.Minute)
	EditSOS(ada, "200", id, Object{"eta_minutes": 5})

	Equal(w, "replaced", replacedValues(w, id), []string{
		`{"details":null}`,
		`{"address":"Via Roma 1","details":` + details + `}`,
		`{"description":"Burst pipe","lat":45.4642,"lng":9.19,"reference":"CLAIM-77"}`,
		`{"contact":{"name":"Gina Verdi","phone":"+393331234567","locale":"en"}}`,
		`{"eta_minutes":null}`,
		`{"eta_minutes":-10}`,
	})
	Equal(w, "the partner heard of the edits", slices.Contains(endpoint.Types(), "sos.updated"), true)
	for _, post := range endpoint.Posts() {
		Equal(w, "replaced is in a webhook", strings.Contains(string(post.Body), "replaced"), false)
	}
	Equal(w, "events that hold a value", Value[int](w, "SELECT count(*) FROM events WHERE events::text ~ 'Roma|Verdi|CLAIM'"), 0)
}

func TestRaceEachOfTwoEditsKeepsWhatItReplaced(t *testing.T) {
	w := JumpingClock(t)
	id := w.Admin.RaiseAs(PhoneCall())
	edit := func(to string) Step {
		return w.Admin.Step("PATCH /v1/sos/"+id, Object{"address": to})
	}
	Equal(w, "outcomes", w.Cross(edit("first"), edit("second")), []string{"200", "200"})
	Equal(w, "replaced", replacedValues(w, id), []string{`{"address":"Via Roma 1"}`, `{"address":"first"}`})
}
