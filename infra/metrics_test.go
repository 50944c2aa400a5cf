package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/aws/aws-lambda-go/lambdacontext"

	"github.com/dibs-dispatch/dibs/functions"
	"github.com/dibs-dispatch/dibs/shared/metrics"
)

// dimensionWritten returns the dimension of the line that the function of this full name writes for a metric.
func dimensionWritten(t *testing.T, functionName string, m metrics.Metric) any {
	log := must(os.Create(filepath.Join(t.TempDir(), "log")))
	defer log.Close()
	stdout, name := os.Stdout, lambdacontext.FunctionName
	os.Stdout, lambdacontext.FunctionName = log, functionName
	m.Put(1)
	os.Stdout, lambdacontext.FunctionName = stdout, name
	var line map[string]any
	if err := json.Unmarshal(must(os.ReadFile(log.Name())), &line); err != nil {
		t.Fatal(err)
	}
	return line[metrics.Dimension]
}

func TestAnAlarmReadsItsMetricWhicheverFunctionWritesIt(test *testing.T) {
	t := dev(test)
	for _, m := range []metrics.Metric{metrics.TimeToFirstOffer, metrics.TimeToAccept, metrics.Unanswered, metrics.RouterFailures} {
		alarm := t.one("CloudWatch::Alarm", "Namespace", metrics.Namespace, "MetricName", m.Name)
		watched := t.follow(alarm.at("Dimensions")).at("FunctionName").String()
		for _, f := range functions.Catalog {
			t.equal(m.Name+" from "+f.Name, dimensionWritten(test, t.lambda(f).at("FunctionName").String(), m), watched)
		}
	}
}
