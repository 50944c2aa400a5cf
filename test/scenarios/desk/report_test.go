package desk

import (
	"fmt"
	"testing"
	"time"

	"github.com/dibs-dispatch/dibs/functions/desk"
	"github.com/dibs-dispatch/dibs/shared/api"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

// raisedAt stores an expired SOS for each of these times.
func raisedAt(w *World, times ...string) {
	w.T.Helper()
	w.Exec(`INSERT INTO sos (status, customer_id, trade, created_at, expires_at, abandon_at, ended_at)
		SELECT 'EXPIRED', $1, 'plumbing', at, at, at, at FROM unnest($2::timestamptz[]) at`, w.Admin.ID, times)
}

func TestAReportCountsWhatHappenedToTheSOSOfItsPeriod(t *testing.T) {
	w := JumpingClock(t)
	ada, carla := w.Plumber("ada", 100), w.Customer("carla")
	carla.RaiseAs(With(Leak(), "trade", "hvac"))
	Pass(w, SearchTime)
	done := carla.Raise()
	ada.Act("200", done, "accept")
	ada.Act("200", done, "arrive")
	ada.Act("200", done, "complete")
	cancelled := carla.Raise()
	ada.Act("200", cancelled, "accept")
	carla.Act("200", cancelled, "cancel")
	reopened := carla.Raise()
	ada.Act("200", reopened, "accept")
	ada.Act("200", reopened, "withdraw")

	figures := []string{"raised", "assigned", "completed", "cancelled", "expired"}
	Equal(w, "all", ReportOf(w, "", figures...), "4 2 1 1 1")
	Equal(w, "by trade", ReportOf(w, "by=trade", append(desk.ReportGroups, figures...)...), "hvac 1 0 0 0 1; plumbing 3 2 1 1 0")
	Equal(w, "by holder and outcome", ReportOf(w, "by=outcome,professional_id,area", append(desk.ReportGroups, "raised")...),
		fmt.Sprintf("<nil> %[1]s done 1; <nil> %[1]s <nil> 1; <nil> <nil> <nil> 2", ada.ID))
	Equal(w, "the last hour", ReportOf(w, "from="+time.Now().UTC().Add(-time.Hour).Format(time.RFC3339), figures...), "3 2 1 1 0")

	dora := w.WithRole("dispatcher", "dora")
	w.Exec("UPDATE sos SET raiser_id = $1, area = 'Milano' WHERE id = $2", dora.ID, done)
	want := "Milano " + dora.ID + " 1; <nil> " + carla.ID + " 3"
	for _, by := range []string{"by=area,raised_by", "by=raised_by&by=area", "by=Area,+RAISED_BY,", "by=area%2Craised_by&by=area&by="} {
		Equal(w, by, ReportOf(w, by, append(desk.ReportGroups, "raised")...), want)
	}
	dora.Want("200", "GET /v1/admin/report", nil)
	ada.Want("403 forbidden", "GET /v1/admin/report", nil)
}

func TestAReportByPartnerPutsEveryOtherSOSInOneRow(t *testing.T) {
	w := JumpingClock(t)
	insurer := w.WithRole("partner", "insurer")
	insurer.RaiseAs(PhoneCall())
	w.Admin.RaiseAs(PhoneCall())
	w.Customer("carla").Raise()
	Equal(w, "the rows", ReportOf(w, "by=partner_id", "partner_id", "raised"), insurer.ID+" 1; <nil> 2")
}

func TestAnSOSStaysWithWhoeverWasAPartnerWhenItWasRaised(t *testing.T) {
	w := JumpingClock(t)
	for name, leave := range map[string]func(Person){
		"erased":  func(p Person) { w.Admin.Want("204", "DELETE "+p.Path(), nil) },
		"demoted": func(p Person) { w.Admin.Want("200", "PATCH "+p.Path(), Object{"role": "dispatcher"}) },
	} {
		p := w.WithRole("dispatcher", name)
		first := w.SOS(p.RaiseAs(With(PhoneCall(), "description", "as the desk")))
		w.Admin.Want("200", "PATCH "+p.Path(), Object{"role": "partner"})
		p.RaiseAs(With(PhoneCall(), "description", "as a partner"))
		check := func(when string) {
			Equal(w, "the report "+when, ReportOf(w, "by=partner_id&from="+queryTime(first.CreatedAt), "partner_id", "raised"), p.ID+" 1; <nil> 1")
			Equal(w, "the list "+when, listedSOS(w.Admin, "partner_id="+p.ID), "as a partner")
		}
		check("before it is " + name)
		leave(p)
		check("once it is " + name)
	}
}

func TestAReportsPercentilesRunFromTheRaiseAndAreNullWithNothingToMeasure(t *testing.T) {
	w := JumpingClock(t)
	const none = "map[p50:<nil> p90:<nil>]"
	Equal(w, "no SOS", ReportOf(w, "", "raised", "accept_seconds", "arrive_seconds"), "0 "+none+" "+none)
	Equal(w, "no groups", ReportOf(w, "by=day", "raised"), "")

	raisedAt(w, "2026-01-01Z", "2026-01-02Z", "2026-01-03Z", "2026-01-04Z", "2026-01-05Z")
	w.Exec(`UPDATE sos SET assigned_at = created_at + ('{10,20,30,130}'::integer[])[extract(day FROM created_at AT TIME ZONE 'UTC')] * interval '1 second'`)
	Equal(w, "nobody arrived", ReportOf(w, "", "accept_seconds", "arrive_seconds"), "map[p50:25 p90:100] "+none)
	w.Exec("UPDATE sos SET arrived_at = assigned_at + interval '600.6 seconds' WHERE created_at = '2026-01-01Z'")
	Equal(w, "one did", ReportOf(w, "", "arrive_seconds"), "map[p50:611 p90:611]")
}

func TestAReportsDaysAndDatesAreInItsTimeZone(t *testing.T) {
	w := JumpingClock(t)
	// Rome's 29 March has 23 hours. Santiago's 6 September starts at 01:00.
	raisedAt(w, "2026-03-28 22:59:59Z", "2026-03-28 23:00Z", "2026-03-29 21:59:59Z", "2026-03-29 22:00Z", "2026-09-06 03:59:59Z", "2026-09-06 04:00Z")
	const march, inRome = "to=2026-04-01&tz=", "2026-03-28 1; 2026-03-29 2; 2026-03-30 1"
	for query, want := range map[string]string{
		march:                    "2026-03-28 2; 2026-03-29 2",
		march + "utc":            "2026-03-28 2; 2026-03-29 2",
		march + "Europe/Rome":    inRome,
		march + "+europe/rome+":  inRome,
		march + "CET":            inRome,
		march + "Asia/Kathmandu": "2026-03-29 2; 2026-03-30 2",
		"from=0000-01-01&to=2026-04-01&tz=Europe/Rome":           inRome,
		"from=2026-03-29&to=2026-03-30&tz=Europe/Rome":           "2026-03-29 2",
		"from=2026-03-29T00:00:00+01:00&to=2026-03-29T22:00:00Z": "2026-03-28 1; 2026-03-29 1",
		"from=2026-09-06&tz=America/Santiago":                    "2026-09-06 1",
		"from=2026-09-01&to=9999-12-31&tz=america/santiago":      "2026-09-05 1; 2026-09-06 1",
	} {
		Equal(w, query, ReportOf(w, "by=day&"+query, "day", "raised"), want)
	}
}

func refusedField(w *World, query string) string {
	w.T.Helper()
	return Decode[api.Problem](w, w.Admin.Want("422 invalid", "GET /v1/admin/report?"+query, nil)).Errors[0].Field
}

func TestAReportNamesWhatItCannotRead(t *testing.T) {
	w := JumpingClock(t)
	for field, queries := range map[string][]string{
		"tz":   {"tz=%2B01:00", "tz=UTC%2B1", "tz=CEST", "tz=Rome", "tz=Europe", "tz=Local", "tz=localtime", "tz=Europe/../UTC", "tz=%00"},
		"by":   {"by=week", "by=day%3Btrade", "by=%FF"},
		"from": {"from=01/03/2026", "from=2026-02-30", "from=2026-03-01T09:30:00"},
		"to":   {"to=tomorrow", "from=2026-03-02&to=2026-03-01", "from=2026-03-01&to=2026-03-01"},
	} {
		for _, query := range queries {
			Equal(w, query, refusedField(w, query), field)
		}
	}
}

func TestAReportOfTooManyRowsIsRefusedAndNotCutShort(t *testing.T) {
	w := JumpingClock(t)
	w.Exec(`INSERT INTO sos (status, customer_id, trade, created_at, expires_at, abandon_at)
		SELECT 'EXPIRED', $1, n, '2026-01-01Z'::timestamptz + n * interval '1 second', now(), now() FROM generate_series(0, 10000) n`, w.Admin.ID)
	Equal(w, "one too many", refusedField(w, "by=trade"), "by")
	Equal(w, "rows", len(Get[desk.Report](w.Admin, "/v1/admin/report?by=trade&from=2026-01-01T00:00:01Z").Items), 10_000)
}
