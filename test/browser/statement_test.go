//go:build browser

package browser

import (
	"strings"
	"testing"
	"time"

	. "github.com/dibs-dispatch/dibs/test/harness"
)

func TestAPartnersStatementHasEveryJobAndNobodyElses(t *testing.T) {
	t.Parallel()
	w := New(t)
	patient(w)
	insurer, piero := w.WithRole("partner", "Assicura"), w.Plumber("Piero", 100)
	// More than a page of the API, so the last 200 are not all.
	for range 8 {
		pastSOS(w, insurer)
	}
	call := PhoneCall()
	call["reference"], call["terms"], call["address"], call["priority"] = "=1+1", "€80 call-out", "Via Roma,=2+2,7", "low"
	call["arrive_by"] = time.Now().Add(time.Hour)
	id := insurer.RaiseAs(call)
	piero.Act("200", id, "accept")
	piero.Act("200", id, "arrive")
	piero.Want("200", "POST /v1/sos/"+id+"/complete", Object{"outcome": "could_not_fix", "note": "Needs a \"new\" boiler"})

	b := signedIn(w, "admin", "people/"+insurer.ID)
	b.click("Statement")
	b.count(".row", 50)
	b.checkLook("statement")
	refused := b.refuseRequests("GET /v1/admin/sos")
	b.click("Download statement")
	b.count("#toasts p", 1)
	refused.end()
	rows := b.downloadedRows("Download statement")
	Equal(w, "rows", len(rows), 1+8*28+1)
	last := map[string]string{}
	for column, heading := range rows[0] {
		last[heading] = rows[len(rows)-1][column]
	}
	for heading, want := range map[string]string{
		"Job": "#" + strings.ToUpper(id[30:]), "Reference": "'=1+1", "Address": "Via Roma,'=2+2,7", "Customer": "Gina Verdi", "Professional": "Piero",
		"Priority": "Low", "Outcome": "Could not be fixed", "On time": "Yes", "Terms": "€80 call-out", "Closing note": `Needs a "new" boiler`, "ID": id,
	} {
		Equal(w, heading, last[heading], want)
	}
	Equal(w, "the first job's raise", rows[1][2], time.Date(2026, 3, 2, 11, 0, 0, 0, time.UTC).Local().Format(time.DateTime))
	Equal(w, "its minutes to arrive and on site", rows[1][16:18], []string{"10", "110"})

	for filter, value := range map[string]string{"priority": "low", "outcome": "could_not_fix"} {
		b.put(named(filter), value)
		b.count(".row", 1)
		b.put(named(filter), "")
		b.count(".row", 50)
	}
	b.put(named("on_time"), "false")
	b.see("No SOS matches")
	b.put(named("partner_id"), "")
	b.put(named("from"), "2026-03-29")
	b.put(named("to"), "2026-03-29")
	b.count(".row", 16)
	Equal(w, "the missed of one day", len(b.downloadedRows("Download CSV")), 1+16)

	b.click("Last month")
	today := time.Now()
	first := time.Date(today.Year(), today.Month()-1, 1, 0, 0, 0, 0, time.Local)
	b.holds(named("from"), first.Format(time.DateOnly))
	b.holds(named("to"), first.AddDate(0, 1, -1).Format(time.DateOnly))
}

func TestAStatementOfTooManyJobsIsRefusedAndNotCutShort(t *testing.T) {
	t.Parallel()
	w := New(t)
	expiredSOS(w, w.Customer("Carla"), 20_001, "")
	w.Exec("ANALYZE")
	b := signedIn(w, "admin", "history")
	b.click("Download CSV")
	b.seeIn("#toasts", "20,000")
}
