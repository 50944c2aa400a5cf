package harness

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/dibs-dispatch/dibs/functions/desk"
	"github.com/dibs-dispatch/dibs/shared/metrics"
)

// Deliveries settles, and lists the deliveries that a query string finds.
func Deliveries(w *World, filter string) []desk.Delivery {
	w.T.Helper()
	w.Settle()
	return List[desk.Delivery](w.Admin, "/v1/admin/deliveries?"+filter)
}

// DeliveryStates returns "kind state reason" for each delivery that the filter finds, in alphabetical order.
func DeliveryStates(w *World, filter string) []string {
	w.T.Helper()
	states := []string{}
	for _, d := range Deliveries(w, filter) {
		states = append(states, fmt.Sprint(d.Kind, " ", d.State, " ", d.Reason))
	}
	slices.Sort(states)
	return states
}

// ReportOf returns these fields of each row of a report, as in "plumbing 2; hvac 1".
func ReportOf(w *World, query string, fields ...string) string {
	w.T.Helper()
	var rows []string
	for _, item := range Get[struct{ Items []Object }](w.Admin, "/v1/admin/report?"+query).Items {
		var words []string
		for _, field := range fields {
			if value, present := item[field]; present {
				words = append(words, fmt.Sprint(value))
			}
		}
		rows = append(rows, strings.Join(words, " "))
	}
	return strings.Join(rows, "; ")
}

// Measured returns the values that the functions have written for a metric.
func Measured(w *World, metric metrics.Metric) []float64 {
	w.Settle()
	values := []float64{}
	for line := range strings.Lines(w.Output()) {
		var entry Object
		if json.Unmarshal([]byte(line), &entry) == nil && entry["_aws"] != nil && entry[metrics.Dimension] == metric.Function {
			if value, ok := entry[metric.Name].(float64); ok {
				values = append(values, value)
			}
		}
	}
	return values
}

// Unchanged fails the test if the steps write an event or an audit row, or if one fails with a 5xx.
func Unchanged(w *World, steps map[string]Step) {
	w.T.Helper()
	const records = "SELECT (SELECT count(*) FROM events) + (SELECT count(*) FROM audit)"
	for name, step := range steps {
		before := Value[int](w, records)
		if outcome := step(); Value[int](w, records) != before || outcome >= "5" {
			w.T.Errorf("%s answered %s, and wrote %d records", name, outcome, Value[int](w, records)-before)
		}
	}
}
