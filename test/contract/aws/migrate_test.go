package aws

import (
	"fmt"
	"strings"
	"testing"

	"github.com/dibs-dispatch/dibs/functions/migrate"
	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/fn"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

func TestTheMigratorMigratesForADeployAndDoesNothingForADelete(t *testing.T) {
	t.Parallel()
	w := New(t)
	empty := w.Database + "_empty"
	location := fn.DatabaseURL + "=" + w.Server.URL(db.Owner, empty)
	migrator := deployed(w, migrate.Function, location)
	invoke := func(payload string) string {
		answer, err := migrator.Invoke(t.Context(), []byte(payload))
		w.Must(err)
		return strings.TrimSpace(string(answer))
	}

	// The database does not exist yet, so anything that connects to it fails.
	Equal(w, "a delete", invoke(`{"RequestType": "Delete", "PhysicalResourceId": "first"}`), `{"PhysicalResourceId":"first"}`)
	_, err := migrator.Invoke(t.Context(), []byte(firstDeploy))
	wantError(w, err, "does not exist")

	w.Must(w.Server.EnsureDatabase(t.Context(), empty, "template0"))
	Equal(w, "a deploy", invoke(firstDeploy), `{"PhysicalResourceId":"first"}`)
	conn, err := db.New(w.Server.URL(db.Owner, empty))
	w.Must(err)
	defer conn.Close(t.Context())
	var b db.Batch
	db.QueueBare(&b, db.Q.AccountAnyAdmin) // This fails without the schema.
	w.Must(conn.Send(t.Context(), &b))

	version := Value[int](w, "SELECT max(version_id) FROM goose_db_version")
	Equal(w, "a direct invoke", invoke("{}"), fmt.Sprintf(`{"schema_version":%d}`, version))
}
