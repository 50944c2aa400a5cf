package deploystep

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"testing"
)

func request(kind, resourceID, deployID string) string {
	return fmt.Sprintf(`{"RequestType": %q, "PhysicalResourceId": %q, "ResourceProperties": {"DeployID": %q}}`, kind, resourceID, deployID)
}

func TestAStepRunsForADeployAndNotForARollbackOrADelete(t *testing.T) {
	broken := errors.New("broken")
	for _, c := range []struct {
		name, payload string
		failure       error
		runs          int
		want          string
	}{
		{"a direct invoke", `{}`, nil, 1, `7`},
		{"a direct invoke with any other payload", `"now"`, nil, 1, `7`},
		{"a direct invoke that fails", `{}`, broken, 1, "broken"},
		{"the first deploy", request("Create", "", "first"), nil, 1, `{"PhysicalResourceId":"first"}`},
		{"a first deploy that fails", request("Create", "", "first"), broken, 1, "broken"},
		{"the next deploy", request("Update", "first", "second"), nil, 1, `{"PhysicalResourceId":"second"}`},
		{"a next deploy that fails", request("Update", "first", "second"), broken, 1, "broken"},
		{"the rollback of that failure", request("Update", "first", "first"), broken, 0, `{"PhysicalResourceId":"first"}`},
		{"a delete", request("Delete", "first", "second"), broken, 0, `{"PhysicalResourceId":"first"}`},
		{"a resource with no deploy id", request("Create", "", ""), nil, 0, "the custom resource has no DeployID"},
	} {
		runs := 0
		answer, err := Handlers(func(context.Context) (int, error) {
			runs++
			return 7, c.failure
		}).Direct(t.Context(), []byte(c.payload))
		got, _ := json.Marshal(answer)
		if err != nil {
			got = []byte(err.Error())
		}
		if string(got) != c.want || runs != c.runs {
			t.Errorf("%s: got %s after %d runs, want %s after %d", c.name, got, runs, c.want, c.runs)
		}
	}
}
