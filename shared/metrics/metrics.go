// Package metrics writes the product's own metrics to the log, in CloudWatch's embedded metric format.
package metrics

import (
	"encoding/json"
	"os"
	"strings"
	"time"

	"github.com/aws/aws-lambda-go/lambdacontext"
)

// Namespace holds every metric.
const Namespace = "dibs"

// Dimension holds the full name of a metric's Function, which keeps two stacks in one account apart.
const Dimension = "FunctionName"

// Metric is one measure, and the function that it is filed under. Any function may write it: a fact
// about an SOS is measured by the one that commits it.
type Metric struct{ Name, Unit, Function string }

// The metrics.
var (
	TimeToFirstOffer = Metric{"TimeToFirstOffer", "Seconds", "notify"}
	TimeToAccept     = Metric{"TimeToAccept", "Seconds", "notify"}
	// Unanswered counts the SOS that nobody took.
	Unanswered = Metric{"Unanswered", "Count", "notify"}
	// PushesRefused counts the messages that Expo refused for a reason other than a dead token.
	PushesRefused = Metric{"PushesRefused", "Count", "notify"}
	// DeliveriesUnknown counts the pushes that were given up with no known result.
	DeliveriesUnknown = Metric{"DeliveriesUnknown", "Count", "notify"}

	// RouterFailures counts the waves that went by straight line, because the router failed or was slow.
	RouterFailures = Metric{"RouterFailures", "Count", "sosbroadcast"}
	// RouterGaps counts the people for whom the router's answer had no time, or an impossible one.
	RouterGaps = Metric{"RouterGaps", "Count", "sosbroadcast"}

	// TextsNotSent counts the texts that failed, or whose result is unknown.
	TextsNotSent = Metric{"TextsNotSent", "Count", "sendtext"}
	// WakeUpsNotSent counts the wake-ups that went neither as a call nor as a text, or whose result is unknown.
	WakeUpsNotSent = Metric{"WakeUpsNotSent", "Count", "sendwake"}
	// WebhookAge is how old a webhook was when it was tried.
	WebhookAge = Metric{"WebhookAge", "Seconds", "sendwebhook"}
	// TrackingMisses counts the calls with a tracking token that is unknown or no longer works.
	TrackingMisses = Metric{"TrackingMisses", "Count", "track"}

	// UndoneWorkAge is how long the oldest due step or waiting delivery has waited.
	UndoneWorkAge = Metric{"UndoneWorkAge", "Seconds", "sweep"}
	// ParkedEvents counts the events with a push or a publication that has failed, and waits for an admin.
	ParkedEvents = Metric{"ParkedEvents", "Count", "sweep"}
	// Sweeps is 1 for each sweep that finished.
	Sweeps = Metric{"Sweeps", "Count", "sweep"}
)

// Put records one value.
func (m Metric) Put(value float64) {
	type object = map[string]any
	// Functions are named STACK-NAME.
	stack := lambdacontext.FunctionName[:strings.LastIndex(lambdacontext.FunctionName, "-")+1]
	// A lost line of the log is not worth failing the work that it measures.
	_ = json.NewEncoder(os.Stdout).Encode(object{
		"_aws": object{
			"Timestamp": time.Now().UnixMilli(),
			"CloudWatchMetrics": []object{{
				"Namespace": Namespace, "Dimensions": [][]string{{Dimension}},
				"Metrics": []object{{"Name": m.Name, "Unit": m.Unit}},
			}},
		},
		Dimension: stack + m.Function,
		m.Name:    value,
	})
}
