package aws

import (
	"encoding/json"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"

	"github.com/dibs-dispatch/dibs/functions/migrate"
	"github.com/dibs-dispatch/dibs/shared/metrics"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

// nextRelease grows the schema as a later migration may.
const nextRelease = `-- +goose Up
ALTER TABLE accounts ADD rating integer NOT NULL DEFAULT 0;
ALTER TABLE sos ADD price integer;
ALTER TABLE offers ADD seen_at timestamptz;
ALTER TABLE events ADD note text;
ALTER TABLE policy ADD currency text NOT NULL DEFAULT 'EUR';
CREATE TABLE invoices (sos_id uuid REFERENCES sos);
`

func TestARollbackRunsThisCodeOnANewerSchema(t *testing.T) {
	t.Parallel()
	w := New(t)
	ada, carla := w.Plumber("ada", 100), w.Customer("carla")
	before := carla.Raise()

	owner, err := pgx.ParseConfig(w.Config.DatabaseURL)
	w.Must(err)
	conn := stdlib.OpenDB(*owner)
	defer conn.Close()
	newer, err := goose.NewProvider(goose.DialectPostgres, conn, fstest.MapFS{"09000_next.sql": {Data: []byte(nextRelease)}})
	w.Must(err)
	_, err = newer.Up(t.Context())
	w.Must(err)

	// The instances of before the migration go on serving. Then the rollback runs this migrator, and starts new ones.
	ada.Act("200", before, "accept")
	answer, err := w.Pool(migrate.Function.Name).Invoke(t.Context(), []byte("{}"))
	w.Must(err)
	Equal(w, "the migrator's answer", strings.TrimSpace(string(answer)), `{"schema_version":9000}`)
	w.Kill()

	ada.Act("200", before, "complete")
	w.Policy(Object{"offers_per_wave": 2})
	ada.Act("200", carla.Raise(), "accept")
	w.Tick()
	Equal(w, "the customer's pushes", carla.Pushes(), []string{"assigned", "completed", "assigned"})
	carla.Want("204", "DELETE /v1/me", nil)
}

// With the JSON log format, Lambda passes a line of JSON on as it is, and gives one with no level INFO.
func TestEachMetricIsALineOfEmbeddedMetricFormatFromItsFunction(t *testing.T) {
	t.Parallel()
	w := New(t)
	w.Plumber("ada", 100).Act("200", w.Customer("carla").Raise(), "accept")
	w.Customer("dino").Raise()
	w.Advance(10 * time.Minute)
	w.Tick()

	for _, m := range []metrics.Metric{
		metrics.TimeToFirstOffer, metrics.TimeToAccept, metrics.Unanswered, metrics.UndoneWorkAge, metrics.ParkedEvents, metrics.Sweeps,
	} {
		var line Object
		w.Eventually("the metric "+m.Name, func() bool {
			for text := range strings.Lines(w.Output()) {
				if strings.Contains(text, `"`+m.Name+`":`) {
					w.Must(json.Unmarshal([]byte(text), &line))
				}
			}
			return line != nil
		})
		header := line["_aws"].(Object)
		Equal[any](w, m.Name+"'s directive", header["CloudWatchMetrics"], []any{Object{
			"Namespace": metrics.Namespace, "Dimensions": []any{[]any{metrics.Dimension}}, "Metrics": []any{Object{"Name": m.Name, "Unit": m.Unit}},
		}})
		Equal(w, m.Name+"'s time is now, in milliseconds", time.Since(time.UnixMilli(int64(header["Timestamp"].(float64)))).Abs() < time.Hour, true)
		Equal(w, m.Name+" is a number of at least 0", line[m.Name].(float64) >= 0, true)
		Equal(w, m.Name+"'s writer and level", []any{line[metrics.Dimension], line["level"]}, []any{m.Function, nil})
	}
}
