// Package note is what people write on an SOS, beside its own fields.
package note

import (
	"time"

	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/shared/query"
)

// Note is query.Note as the API shows it.
type Note struct {
	ID       uuid.UUID      `json:"id" format:"uuid"`
	At       time.Time      `json:"at"`
	AuthorID uuid.UUID      `json:"author_id" format:"uuid"`
	Text     string         `json:"text"`
	Links    []string       `json:"links"`
	Shared   bool           `json:"shared" doc:"The SOS's partner reads it too."`
	Outcome  *query.Outcome `json:"outcome,omitempty" doc:"Only if it comes from a complete that stated one after the end."`
}

// Of shows a stored note.
func Of(row query.Note) Note {
	return Note{ID: row.ID, At: row.At, AuthorID: row.AuthorID, Text: row.Text, Links: row.Links, Shared: row.Shared, Outcome: row.Outcome}
}
