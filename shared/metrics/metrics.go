// Package metrics writes the product's own metrics to the log, in CloudWatch's embedded metric format.
package metrics

import (
	"encoding/json"
	"os"
	"time"

	"github.com/aws/aws-lambda-go/lambdacontext"
)

// Namespace holds every metric.
const Namespace = "dibs"

// Dimension is the name of the function that wrote a metric, which keeps two stacks in one account apart.
const Dimension = "FunctionName"

// Metric is one measure, and the function that writes it.
type Metric struct{ Name, Unit, Function string }

// The metrics.
var (
	TimeToFirstOffer = Metric{"TimeToFirstOffer", "Seconds", "notify"}
	TimeToAccept     = Metric{"TimeToAccept", "Seconds", "notify"}
	// Unanswered counts the SOS that nobody took.
	Unanswered = Metric{"Unanswered", "Count", "notify"}
	// PushesRefused counts the messages that Expo refused for a reason other than a dead token.
	PushesRefused = Metric{"PushesRefused", "Count", "notify"}

	// UndoneWorkAge is how long the oldest due step or untold event has waited.
	UndoneWorkAge = Metric{"UndoneWorkAge", "Seconds", "sweep"}
	// ParkedEvents counts the events that have failed too often to be tried again.
	ParkedEvents = Metric{"ParkedEvents", "Count", "sweep"}
	// Sweeps is 1 for each sweep that finished.
	Sweeps = Metric{"Sweeps", "Count", "sweep"}
)

// Put records one value.
func (m Metric) Put(value float64) {
	type object = map[string]any
	// A lost line of the log is not worth failing the work that it measures.
	_ = json.NewEncoder(os.Stdout).Encode(object{
		"_aws": object{
			"Timestamp": time.Now().UnixMilli(),
			"CloudWatchMetrics": []object{{
				"Namespace": Namespace, "Dimensions": [][]string{{Dimension}},
				"Metrics": []object{{"Name": m.Name, "Unit": m.Unit}},
			}},
		},
		Dimension: lambdacontext.FunctionName,
		m.Name:    value,
	})
}
