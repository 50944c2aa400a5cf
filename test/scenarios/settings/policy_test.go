package settings

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/dibs-dispatch/dibs/functions/profile"
	"github.com/dibs-dispatch/dibs/shared/account"
	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/policy"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

const changePolicy = "PATCH /v1/admin/policy"

func storedPolicy(w *World) policy.Policy {
	w.T.Helper()
	return Get[policy.Policy](w.Admin, "/v1/admin/policy")
}

func TestAnOverrideRulesTheRingsWavesAndArrivalOfItsSOS(t *testing.T) {
	w := JumpingClock(t)
	SaveArea(w, "Milano", CircleOf(Centre, 20_000))
	w.Policy(Object{"rings_m": []int{100}, "arrive_seconds": 50_000, "overrides": []Object{
		{"area": "milano", "trade": " PLUMBING", "rings_m": []int{3000, 9000}, "offers_per_wave": 1, "wave_seconds": 2 * WaveTime.Seconds(), "arrive_seconds": 600},
	}})
	ada := w.Plumber("ada", 1000)
	w.Plumber("bob", 2000)
	w.Plumber("cy", 8000)
	id := w.Customer("carla").Raise()
	Equal(w, "the first wave", Asked(w, id), "ada")
	Pass(w, WaveTime)
	Equal(w, "after the policy's wave_seconds", Asked(w, id), "ada")
	Pass(w, WaveTime)
	Equal(w, "after its own", Asked(w, id), "ada bob")
	Pass(w, 2*WaveTime)
	Equal(w, "in its wider ring", Asked(w, id), "ada bob cy")

	ada.Act("200", id, "accept")
	Pass(w, 601*time.Second)
	Equal(w, "overdue", w.SOS(id).Overdue, true)
}

func TestEachColumnOfThePolicyCanBeReadAndChanged(t *testing.T) {
	w := JumpingClock(t)
	shown := Get[Object](w.Admin, "/v1/admin/policy")
	Equal(w, "the settings", slices.Sorted(maps.Keys(shown)),
		Value[[]string](w, `SELECT array_agg(name ORDER BY name COLLATE "C") FROM policy p, jsonb_object_keys(to_jsonb(p) - 'changed_by' - 'newer_overrides') name`))
	for name, value := range shown {
		if number, isNumber := value.(float64); isNumber && name != "version" {
			shown[name] = number + 1
		}
	}
	w.Policy(shown)
	shown["version"] = shown["version"].(float64) + 1
	Equal(w, "with one added to each number", Get[Object](w.Admin, "/v1/admin/policy"), shown)
}

func TestATradesLabelIsInItsPushesAndInTheConfig(t *testing.T) {
	w := JumpingClock(t)
	w.Policy(Object{"trades": []string{"towing"}, "trade_labels": Object{"Towing ": Object{"en": "Towing {km}", "it": " Carro attrezzi", "pt_BR": "Guincho"}}})
	want := map[string]string{"it-IT": "Nuovo SOS: Carro attrezzi", "de": "New SOS: Towing {km}"}
	tokens := map[string]string{}
	for locale := range want {
		p := w.Professional(locale, Centre, "towing")
		p.Want("204", "PUT /v1/me/devices/phone", Object{"push_token": p.PushToken(), "locale": locale})
		tokens[locale] = p.PushToken()
	}
	carla := w.Customer("carla")
	carla.RaiseAs(With(Leak(), "trade", "towing"))
	for locale, title := range want {
		Equal(w, locale, w.PushesTo(tokens[locale])[0].Title, title)
	}
	Equal(w, "config", Get[profile.Config](carla, "/v1/config").TradeLabels, policy.TradeLabels{"towing": {"en": "Towing {km}", "it": "Carro attrezzi", "pt-BR": "Guincho"}})
}

func TestOverridesLabelsAndRegionAreKeptClearedAndRefusedByName(t *testing.T) {
	w := JumpingClock(t)
	settings := func() string {
		p := storedPolicy(w)
		return fmt.Sprintf("%d %v %q", len(p.Overrides), p.TradeLabels, p.PhoneRegion)
	}
	const empty, set = `0 map[] ""`, `1 map[hvac:map[it:Caldaie]] "IT"`
	Equal(w, "at first", settings(), empty)
	w.Policy(Object{"overrides": []Object{{"trade": "hvac", "wave_seconds": 5}}, "trade_labels": Object{"hvac": Object{"it": "Caldaie"}}, "phone_region": " it"})
	w.Policy(Object{"overrides": nil, "trade_labels": nil, "phone_region": nil, "retain_days": 9})
	Equal(w, "after nulls", settings(), set)

	for body, field := range map[string]string{
		`{"overrides": [{}, {"rings_m": [500, 400]}]}`:        "overrides[1].rings_m",
		`{"overrides": [{"offers_per_wave": 0}]}`:             "overrides[0].offers_per_wave",
		`{"overrides": [{"fresh_seconds": 9}]}`:               "overrides[0].fresh_seconds",
		`{"overrides": [{"area": " ", "wave_seconds": 9}]}`:   "overrides[0].area",
		`{"trade_labels": {"hvac": {"italiano": "Caldaie"}}}`: "trade_labels",
		`{"trade_labels": {"hvac": {"it": "a\nb"}}}`:          "trade_labels",
		`{"trade_labels": {"hvac": {"it": "a", "IT": "b"}}}`:  "trade_labels",
		`{"trade_labels": {"hvac": {"it": "a"}, "HVAC": {}}}`: "trade_labels",
		`{"trade_labels": {"hvac": "Caldaie"}}`:               "trade_labels.hvac",
		`{"phone_region": "UK"}`:                              "phone_region",
		`{"phone_region": "+39"}`:                             "phone_region",
	} {
		Equal(w, body, Decode[api.Problem](w, w.Admin.Want("422 invalid", changePolicy, body)).Errors[0].Field, field)
	}
	Equal(w, "after refusals", settings(), set)
	w.Policy(Object{"overrides": []Object{}, "trade_labels": Object{}, "phone_region": ""})
	Equal(w, "cleared", settings(), empty)
}

func TestThePolicyIsChangedOnlyOnTheVersionThatWasSeen(t *testing.T) {
	w := JumpingClock(t)
	first, second := w.Admin, w.SecondAdmin("second")
	seen := storedPolicy(w).Version
	towing := Object{"trades": []string{"plumbing", "towing"}, "version": seen}
	first.Want("200", changePolicy, towing)
	first.Want("200", changePolicy, towing) // a repeat
	first.Want("409 changed", changePolicy, With(towing, "retain_days", 1))
	second.Want("409 changed", changePolicy, towing)
	second.Want("409 changed", changePolicy, Object{"trades": []string{"plumbing", "glazing"}, "version": seen})
	second.Want("200", changePolicy, Object{"trades": []string{"plumbing", "towing"}})
	Equal(w, "after one change", []any{storedPolicy(w).Trades, storedPolicy(w).Version}, []any{[]string{"plumbing", "towing"}, seen + 1})
}

func TestRaceTwoAdminsOnOneViewOfThePolicyNeverBothSucceed(t *testing.T) {
	w := JumpingClock(t)
	second, seen := w.SecondAdmin("second"), storedPolicy(w).Version
	add := func(p Person, trade string) Step {
		return p.Step(changePolicy, Object{"trades": []string{"plumbing", trade}, "version": seen})
	}
	Equal(w, "outcomes", w.Cross(add(w.Admin, "towing"), add(second, "glazing")), []string{"200", "409 changed"})
	Equal(w, "trades", storedPolicy(w).Trades, []string{"plumbing", "towing"})
}

func TestAnAuditLogOfLongPoliciesIsReadWholeInShorterPages(t *testing.T) {
	w := JumpingClock(t)
	labels := Object{}
	for i := range 200 {
		labels[fmt.Sprint("trade", i)] = Object{"en": strings.Repeat(`"`, 60)}
	}
	w.Policy(Object{"trade_labels": labels})
	const changes = 70
	for i := range changes {
		w.Policy(Object{"retain_days": 1000 + i})
	}
	entries, pages := 0, 0
	for next := new(""); next != nil; pages++ {
		page := Get[api.Page[account.AuditEntry]](w.Admin, "/v1/admin/audit?limit=200&cursor="+*next)
		entries, next = entries+len(page.Items), page.Next
	}
	Equal(w, "entries and pages", []int{entries, pages}, []int{Value[int](w, "SELECT count(*) FROM audit"), 2})
}
