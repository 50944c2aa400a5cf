package sosrequest

import (
	"context"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/note"
	"github.com/dibs-dispatch/dibs/shared/query"
	"github.com/dibs-dispatch/dibs/shared/sos"
)

// With the longest text and key, links beyond this size would make the statement pin RDS Proxy.
const largeLinksBytes = 4 << 10

// NewNote is the body of a note.
type NewNote struct {
	Text   api.Text    `json:"text" maxLength:"1000" example:"The valve needs replacing" doc:"It may be empty only if there are links."`
	Links  []note.Link `json:"links" required:"false" nullable:"true" maxItems:"10" doc:"https addresses of up to 2,000 characters, such as of photos. dibs never fetches them."`
	Shared *bool       `json:"shared" required:"false" doc:"Whether the SOS's partner reads it. By default false for the desk, and true for the others."`
}

type addNoteInput struct {
	api.Path
	Key  api.Text `header:"Idempotency-Key" maxLength:"255" doc:"Any text that is new for each note that you write on this SOS, such as a UUID."`
	Body NewNote
}

type addNoteOutput struct {
	Status int
	Body   note.Note
}

func (h handlers) addNote(ctx context.Context, in *addNoteInput) (*addNoteOutput, error) {
	wanted := query.NoteAddParams{
		ID: in.ID, Subject: api.Subject(ctx), Text: string(in.Body.Text), Shared: in.Body.Shared, IdempotencyKey: api.Given(string(in.Key)),
	}
	for _, link := range in.Body.Links {
		wanted.Links = append(wanted.Links, string(link))
	}
	if strings.TrimSpace(wanted.Text) == "" && len(wanted.Links) == 0 {
		return nil, api.InvalidField("text", "must not be blank, unless there are links")
	}
	return api.RetryIfChanged(func() (*addNoteOutput, error) {
		b := db.Batch{Large: len(strings.Join(wanted.Links, "")) > largeLinksBytes}
		added := db.Queue(&b, db.Q.NoteAdd, wanted)
		keyed := db.Queue(&b, db.Q.NoteByKey, query.NoteByKeyParams{ID: in.ID, Subject: wanted.Subject, IdempotencyKey: wanted.IdempotencyKey})
		obstacles := db.Queue(&b, db.Q.NoteObstacles, query.NoteObstaclesParams{ID: in.ID, Subject: wanted.Subject})
		seen, err := sos.See(ctx, h.DB, &b, in.ID)
		switch {
		case err != nil:
			return nil, err
		case len(*added) > 0:
			return &addNoteOutput{http.StatusCreated, note.Of((*added)[0])}, nil
		case !readsNotes(seen):
			return nil, api.Forbidden
		case len(*keyed) == 0:
			return nil, whyNotNoted(seen, obstacles.HasRoom)
		case !isRepeat(wanted, (*keyed)[0], seen.Caller.MayDispatch):
			return nil, api.KeyReused.Because("This Idempotency-Key was used for a different note. Use a new key for a new note.")
		}
		return &addNoteOutput{http.StatusOK, note.Of((*keyed)[0])}, nil
	})
}

// readsNotes reports whether the caller writes notes on the SOS, or once could.
func readsNotes(s sos.Seen) bool {
	return s.Caller.MayDispatch || s.IsPartner() || s.IsHolder() || s.IsFormerHolder()
}

func isRepeat(wanted query.NoteAddParams, stored query.Note, byDesk bool) bool {
	shared := !byDesk
	if wanted.Shared != nil {
		shared = *wanted.Shared
	}
	return wanted.Text == stored.Text && slices.Equal(wanted.Links, stored.Links) && shared == stored.Shared
}

func whyNotNoted(s sos.Seen, hasRoom bool) error {
	switch {
	case !s.Caller.MayDispatch && !s.IsPartner() && !s.IsLastHolder():
		return api.Released
	case s.IsCleared():
		return api.WrongStatus.Because("This SOS has been cleared, and keeps no more notes.")
	case !hasRoom:
		return api.TooManyNotes
	}
	return api.ErrRowChanged
}

type listNotesInput struct {
	api.Path
	api.Paging
}

func (h handlers) listNotes(ctx context.Context, in *listNotesInput) (*api.Answer[api.Page[note.Note]], error) {
	var b db.Batch
	rows := db.Queue(&b, db.Q.NoteList, query.NoteListParams{
		ID: in.ID, Subject: api.Subject(ctx), AfterAt: in.BeforeAt, AfterID: in.BeforeID, MaxRows: in.MaxRows(),
	})
	seen, err := sos.See(ctx, h.DB, &b, in.ID)
	if err != nil {
		return nil, err
	}
	if !readsNotes(seen) {
		return nil, api.Forbidden
	}
	return api.PageOf(in.Paging, *rows, func(row query.Note) (note.Note, time.Time, uuid.UUID) { return note.Of(row), row.At, row.ID }), nil
}
