package adminroles

import (
	"encoding/json"
	"fmt"

	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/query"
)

// ImportChange is what an import would do to one account.
type ImportChange struct {
	Item    int             `json:"item" doc:"Its place in items, from 0."`
	ID      *uuid.UUID      `json:"id" format:"uuid" nullable:"true" doc:"Null for a new account."`
	Version int32           `json:"version" doc:"The account's, or 0 for a new one. Send it with the item, to undo nobody's change."`
	JobID   *uuid.UUID      `json:"job_id" format:"uuid" nullable:"true" doc:"The SOS that they hold."`
	Before  *ImportedFields `json:"before,omitempty" doc:"Missing for a new account."`
	After   ImportedFields  `json:"after"`
}

// ImportedFields are the fields of an account that an import can set.
type ImportedFields struct {
	Name   string     `json:"name"`
	Phone  string     `json:"phone"`
	Role   query.Role `json:"role"`
	Trades []string   `json:"trades"`
}

func changesIn(verdicts []query.AccountImportRow) ([]ImportChange, error) {
	var changes []ImportChange
	for _, verdict := range verdicts {
		if verdict.Change == nil {
			continue
		}
		var change ImportChange
		if err := json.Unmarshal(verdict.Change, &change); err != nil {
			return nil, fmt.Errorf("read the change of item %d: %w", verdict.Place, err)
		}
		changes = append(changes, change)
	}
	return api.FirstThatFit(changes, api.MaxListBytes), nil
}
