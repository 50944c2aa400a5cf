package desk

import (
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/shared/account"
	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/sos"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

// listedSOS returns the description of each SOS that the filter finds.
func listedSOS(p Person, filter string) string {
	p.World().T.Helper()
	return strings.Join(PagedThrough(p, "/v1/admin/sos?"+filter, func(s sos.SOS) string { return s.Description }), " ")
}

func queryTime(at time.Time) string { return url.QueryEscape(at.Format(time.RFC3339Nano)) }

func TestAccountsAreFilteredByTradeDutyAndJob(t *testing.T) {
	w := JumpingClock(t)
	busy, _, home, disabled := w.Plumber("busy", 100), w.Plumber("idle", 200), w.Plumber("home", 300), w.Plumber("disabled", 400)
	w.Professional("cooler", Centre, "hvac", "painting")
	applicant, desk := w.Customer("applicant"), w.WithRole("dispatcher", "desk")
	applicant.Want("200", "PATCH /v1/me", Object{"trades": []string{"plumbing"}})
	busy.Act("200", applicant.Raise(), "accept")
	home.Want("204", "PUT /v1/me/duty", Object{"on_duty": false})
	w.Admin.Want("200", "PATCH "+disabled.Path(), Ban)
	for filter, want := range map[string]string{
		"trade=+Plumbing":                       "busy idle home disabled applicant",
		"trade=painting":                        "cooler",
		"trade=juggling":                        "",
		"on_duty=true":                          "busy idle cooler",
		"on_duty=false&role=professional":       "home disabled",
		"free=true":                             "idle home cooler",
		"free=false":                            "busy",
		"free=true&on_duty=true&trade=plumbing": "idle",
		"free=true&q=hom":                       "home",
		"role=dispatcher":                       "desk",
	} {
		Equal(w, filter, strings.Join(ListedNames(desk, filter), " "), want)
	}
}

func TestTheAuditLogIsFilteredByAccountActorAndTime(t *testing.T) {
	w := JumpingClock(t)
	ada, bob, boss := w.Customer("ada"), w.Customer("bob"), w.SecondAdmin("boss")
	w.Admin.Want("200", "PATCH "+ada.Path(), Object{"role": "professional"})
	boss.Want("200", ImportCall, ImportOf(Object{"subject": "ada", "name": "Ada"}))
	middle, _ := LastAudited(ada)
	boss.Want("204", "DELETE "+bob.Path(), nil)
	for filter, want := range map[string]string{
		"account_id=" + ada.ID:                                 "change import",
		"actor_id=" + boss.ID:                                  "import erase",
		"actor_id=" + boss.ID + "&account_id=" + ada.ID:        "import",
		"from=" + queryTime(middle.At):                         "import erase",
		"account_id=" + ada.ID + "&to=" + queryTime(middle.At): "change",
		"action=import":                                        "import",
		"account_id=" + uuid.Nil.String():                      "",
		"actor_id=" + uuid.Nil.String():                        "",
	} {
		actions := PagedThrough(w.Admin, "/v1/admin/audit?"+filter, func(entry account.AuditEntry) string { return entry.Action })
		Equal(w, filter, strings.Join(actions, " "), want)
	}
}

func TestAnErasedAccountThatKeepsItsBanIsListedAsErased(t *testing.T) {
	w := JumpingClock(t)
	ada := w.Customer("ada")
	w.Admin.Want("200", "PATCH "+ada.Path(), Object{"enabled": false})
	isErased := func() bool { return List[account.Account](w.Admin, "/v1/admin/accounts?q=ada")[0].Erased }
	Equal(w, "disabled", isErased(), false)
	w.Admin.Want("204", "DELETE "+ada.Path(), nil)
	Equal(w, "and erased", isErased(), true)
}

func TestTheDesksListOfSOSIsFiltered(t *testing.T) {
	w := JumpingClock(t)
	w.Admin.Want("200", "PUT /v1/admin/areas/Milano", CircleOf(Centre, 5000))
	w.Admin.Want("200", "PUT /v1/admin/areas/Lecco", CircleOf(api.Point{Lat: Centre.Lat + 0.4, Lng: Centre.Lng}, 5000))
	ada, carla, dino, desk := w.Plumber("ada", 100), w.Customer("carla"), w.Customer("dino"), w.WithRole("dispatcher", "desk")
	done := carla.RaiseAs(With(Leak(), "description", "done"))
	ada.Act("200", done, "accept")
	ada.Want("200", Action(done, "complete"), Object{"outcome": "nobody_there"})
	middle := w.SOS(carla.RaiseAs(With(With(Leak(), "description", "cold"), "trade", "hvac"))).CreatedAt
	ada.Act("200", dino.RaiseAs(With(Leak(), "description", "held")), "accept")
	desk.RaiseAs(With(With(PhoneCall(), "description", "north"), "lat", Centre.Lat+0.4))
	for filter, want := range map[string]string{
		"from=" + queryTime(middle):                         "cold held north",
		"to=" + queryTime(middle):                           "done",
		"trade=Plumbing":                                    "done held north",
		"area=Milano":                                       "done cold held",
		"area=lecco":                                        "north",
		"outcome=Nobody_There":                              "done",
		"outcome=done":                                      "",
		"partner_id=" + desk.ID:                             "",
		"area=Atlantis":                                     "",
		"customer_id=" + carla.ID:                           "done cold",
		"customer_id=" + uuid.Nil.String():                  "",
		"professional_id=" + ada.ID:                         "done held",
		"professional_id=" + ada.ID + "&status=ASSIGNED":    "held",
		"area=Milano&trade=plumbing&q=carla&status=PENDING": "",
		"area=Milano&trade=plumbing&q=carla":                "done",
	} {
		Equal(w, filter, listedSOS(desk, filter), want)
	}
	desk.Want("422 invalid", "GET /v1/admin/sos?outcome=fine", nil)
}

func TestOnesOwnListIsFilteredByTimeAndByAReferenceThatOneMayRead(t *testing.T) {
	w := JumpingClock(t)
	ada, carla := w.Plumber("ada", 100), w.Customer("carla")
	own := func(p Person, filter string) string {
		return strings.Join(PagedThrough(p, "/v1/sos?"+filter, func(s sos.SOS) string { return s.Description }), " ")
	}
	w.WithRole("partner", "rival").RaiseAs(With(With(PhoneCall(), "reference", "C/7 a"), "trade", "hvac"))
	for p, body := range map[Person]func() Object{carla: Leak, w.WithRole("partner", "insurer"): PhoneCall} {
		raise := func(description, reference string) sos.SOS {
			id := p.RaiseAs(With(With(body(), "description", description), "reference", reference))
			ada.Act("200", id, "accept")
			ada.Act("200", id, "complete")
			return w.SOS(id)
		}
		raise("first", "C/7 a")
		middle := queryTime(raise("second", "C/7").CreatedAt)
		raise("third", "C/7 a")
		for filter, want := range map[string]string{
			"from=" + middle: "second third", "to=" + middle: "first", "reference=C%2F7+a": "first third", "reference=C%2F7": "second",
			"reference=C%2F7+a&from=" + middle: "third", "reference=C%2F7&open=true": "", "reference=c%2F7": "", "reference=C%25": "", "reference=NOPE": "",
		} {
			Equal(w, p.Name+": "+filter, own(p, filter), want)
		}
		p.Want("422 invalid", "GET /v1/sos?from=yesterday", nil)
	}
	Equal(w, "the holder's", []any{len(List[sos.SOS](ada, "/v1/sos")), own(ada, "reference=C%2F7")}, []any{6, ""})
	w.Admin.Want("200", "PATCH "+ada.Path(), Object{"role": "dispatcher"})
	Equal(w, "once they are of the desk", own(ada, "reference=C%2F7"), "second second")
}

// In Lambda's answer, each < takes seven bytes.
func TestAPageOfLargeSOSEndsEarlyToFitALambdaAnswer(t *testing.T) {
	const raised = 200
	w := JumpingClock(t)
	carla := w.Customer("carla")
	w.Exec(`INSERT INTO sos (status, customer_id, trade, description, details, lat, lng, expires_at, abandon_at, ended_at)
		SELECT 'EXPIRED', $1, 'plumbing', repeat('<', 1000), json_build_object('a', repeat('<', 4080)), 45, 9, now(), now(), now()
		FROM generate_series(1, $2::int)`, carla.ID, raised)
	for p, path := range map[Person]string{carla: "/v1/sos?limit=200", w.Admin: "/v1/admin/sos?limit=200"} {
		first := Get[api.Page[sos.SOS]](p, path)
		distinct := map[uuid.UUID]bool{}
		for _, s := range append(first.Items, List[sos.SOS](p, path+"&cursor="+*first.Next)...) {
			Equal(w, "listed twice", distinct[s.ID], false)
			distinct[s.ID] = true
		}
		Equal(w, path, len(distinct), raised)
	}
}
