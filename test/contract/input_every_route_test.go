package contract

import (
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/dibs-dispatch/dibs/local/client"
	"github.com/dibs-dispatch/dibs/shared/api"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

var anID = regexp.MustCompile(`[0-9a-f]{8}-[0-9a-f-]{27}`)

var needsAField = regexp.MustCompile(`^\{"\w`)

var takeAFile = []string{"PUT /v1/admin/areas/{name}", "POST /v1/admin/accounts/import"}

// summary is the outcome and, for invalid, the fields that it names, as in "422 invalid lat lng".
func summary(answer client.Answer) string {
	var problem api.Problem
	_ = json.Unmarshal(answer.Body, &problem) // any other body names no field
	var fields []string
	for _, e := range problem.Errors {
		field, _, _ := strings.Cut(e.Field, "[")
		fields = append(fields, field)
	}
	slices.Sort(fields)
	return strings.Join(append([]string{answer.Outcome()}, slices.Compact(fields)...), " ")
}

func with(body any, field string, value any) Object {
	changed := maps.Clone(body.(Object))
	changed[field] = value
	return changed
}

func without(body any, field string) Object {
	changed := maps.Clone(body.(Object))
	delete(changed, field)
	return changed
}

func (s *scene) text(body any) string {
	text, err := json.Marshal(body)
	s.Must(err)
	return string(text)
}

func TestEveryRouteTakesAndRefusesAlike(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	for _, r := range routes {
		p, ok := s.entitled(r)
		call, body := s.call(r), s.body(r)
		expect := func(want, what, call string, body any, headers ...string) {
			t.Helper()
			Equal(s.World, r.key+" with "+what, summary(s.try(p, call, body, headers...)), want)
		}
		if anID.MatchString(call) {
			parameter := regexp.MustCompile(`\{(\w+)\}`).FindStringSubmatch(r.key)[1]
			expect(ok, "an upper-case id", anID.ReplaceAllStringFunc(call, strings.ToUpper), body)
			expect("404 not_found", "an unknown id", anID.ReplaceAllString(call, "00000000-0000-4000-8000-000000000000"), body)
			for _, id := range []string{"undefined", "%00", "1'--"} {
				expect("422 invalid "+parameter, "the id "+id, anID.ReplaceAllString(call, id), body)
			}
		}
		if body == nil {
			if strings.Contains(string(s.try(p, call, nil).Body), `"next":`) {
				expect(ok, "an empty cursor", call+"?cursor=", nil)
				if !strings.HasSuffix(r.key, "/export") { // its pages are cut by size
					expect(ok, "the largest limit", call+"?limit=200", nil)
				}
				for _, query := range []string{"limit=0", "limit=201", "limit=-1", "limit=ten", "limit=4294967297", "cursor=null", "cursor=%00", "cursor=" + strings.Repeat("_", 32)} {
					field, _, _ := strings.Cut(query, "=")
					expect("422 invalid "+field, query, call+"?"+query, nil)
				}
			}
			continue
		}

		good := s.text(body)
		expect(ok, "a charset", call, body, "Content-Type", "application/json; charset=UTF-8")
		expect(ok, "upper-case ids", call, anID.ReplaceAllStringFunc(good, strings.ToUpper))
		room := api.MaxBodyBytes - len(good)
		if slices.Contains(takeAFile, r.key) {
			room = api.MaxFileBytes - len(good)
		}
		expect(ok, "the largest body", call, good+strings.Repeat(" ", room))
		expect("413 too_large", "a byte more", call, good+strings.Repeat(" ", room+1))
		expect("422 invalid colour", "an unknown field", call, with(body, "colour", "red"))
		Equal(s.World, r.key+" with a list", s.try(p, call, "[]").Outcome(), "422 invalid")
		for _, broken := range []string{good[:len(good)-1], good + good, "a=1&b=2", "{\"a\": \"\xff\"}", `{"a": NaN}`} {
			expect("400 invalid", "the body "+broken, call, broken)
		}
		if strings.HasPrefix(r.key, "POST ") && !needsAField.MatchString(r.body) {
			expect(ok, "no body", call, nil)
		} else {
			expect("400 invalid", "no body", call, nil)
		}

		for field, value := range body.(Object) {
			absent, miscased := "422 invalid "+field, "422 invalid "+strings.ToUpper(field)+" "+field
			if strings.Contains(r.body, `"?`+field+`"`) {
				absent, miscased = ok, "422 invalid "+strings.ToUpper(field)
			}
			expect(absent, "no "+field, call, without(body, field))
			expect(absent, "a null "+field, call, with(body, field, nil))
			expect(miscased, strings.ToUpper(field), call, with(without(body, field), strings.ToUpper(field), value))
			expect("422 invalid "+field, "a NUL in "+field, call, with(body, field, fmt.Sprint(value, "\x00")))
		}
	}
}

// Whether each of these is taken depends on the field. None may fail a call, or be refused in silence.
var oddValues = []string{
	`""`, `"\ud800"`, `"'); DROP TABLE sos; --"`, `"{a,\"b\\}"`, `"0000-01-01T00:00:00+23:59"`, `"9999-12-31T23:59:59-23:59"`,
	`true`, `-1`, `1.5`, `2.0`, `1e2`, `5e-324`, `2147483648`, `1e308`,
	`{}`, `[]`, `[null]`, `["\u0000"]`, `["{a,\"b\\}"]`, `[1e30]`, `{"lat": 5e-324, "lng": 180, "radius_m": 1}`,
}

func TestNoValueInAnyFieldFailsACall(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	for _, r := range routes {
		p, _ := s.entitled(r)
		body, _ := s.body(r).(Object)
		for field := range body {
			for _, value := range oddValues {
				answer := s.try(p, s.call(r), with(body, field, json.RawMessage(value)))
				said := summary(answer)
				if answer.Status >= 500 || answer.Status == 400 || (answer.Status == 422 && !strings.Contains(said, " "+field)) {
					t.Errorf("%s with %s: %s: got %s", r.key, field, value, answer.Body)
				}
			}
		}
	}
}
