package api

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/google/uuid"
)

// Paging is the input of a list.
type Paging struct {
	Limit  int32  `query:"limit" default:"50" minimum:"1" maximum:"200" doc:"A page ends early to keep within 5 MB. Only a null next means that it is the last."`
	Cursor string `query:"cursor" doc:"The next of the page before."`

	// The row that the cursor names. BeforeID is nil on the first page.
	BeforeAt time.Time
	BeforeID *uuid.UUID
}

// Resolve decodes the cursor.
func (p *Paging) Resolve(huma.Context) []error {
	if p.Cursor == "" {
		return nil
	}
	at, id, ok := ParseCursor(p.Cursor)
	if !ok {
		return []error{&huma.ErrorDetail{Location: "query.cursor", Message: BadCursor}}
	}
	p.BeforeAt, p.BeforeID = at, &id
	return nil
}

// BadCursor is the message for a cursor that ParseCursor does not take.
const BadCursor = "must be the next of an earlier page"

// Cursor names the last row of a page, by the key that its list is sorted by.
func Cursor(at time.Time, id uuid.UUID) string {
	return base64.RawURLEncoding.EncodeToString(append(binary.BigEndian.AppendUint64(nil, uint64(at.UnixMicro())), id[:]...))
}

// ParseCursor is the reverse of Cursor.
func ParseCursor(cursor string) (at time.Time, id uuid.UUID, ok bool) {
	raw, err := base64.RawURLEncoding.DecodeString(cursor)
	// A zero first byte keeps the time within what Postgres can hold.
	if err != nil || len(raw) != 8+16 || raw[0] != 0 {
		return at, id, false
	}
	return time.UnixMicro(int64(binary.BigEndian.Uint64(raw))), uuid.UUID(raw[8:]), true
}

// MaxRows is one more than the limit: the extra row shows that there is a next page.
func (p *Paging) MaxRows() int32 { return p.Limit + 1 }

// Page is a part of a list, newest first.
type Page[T any] struct {
	Items []T     `json:"items"`
	Next  *string `json:"next" doc:"The cursor of the next page, or null on the last."`
}

// MaxListBytes keeps an answer that is one list within Lambda's 6 MB.
const MaxListBytes = 5_000_000

// PageOf makes a page of up to MaxRows rows, which ends early if they are very large. show returns a row's
// item, and the key that the list is sorted by.
func PageOf[Row, T any](p Paging, rows []Row, show func(Row) (T, time.Time, uuid.UUID)) *Answer[Page[T]] {
	page := Page[T]{Items: []T{}}
	for _, row := range rows[:min(len(rows), int(p.Limit))] {
		item, _, _ := show(row)
		page.Items = append(page.Items, item)
	}
	page.Items = FirstThatFit(page.Items, MaxListBytes)
	if shown := len(page.Items); 0 < shown && shown < len(rows) {
		_, at, id := show(rows[shown-1])
		page.Next = new(Cursor(at, id))
	}
	return &Answer[Page[T]]{page}
}

// SizeInList returns the bytes that an item adds to a list in a body, and in Lambda's answer. That holds
// the body as a JSON string, so each quote and backslash counts twice.
func SizeInList(item any) (inBody, inAnswer int) {
	text, _ := json.Marshal(item) // plain data; the answer would fail on anything else
	inBody = len(text) + len(",")
	return inBody, inBody + bytes.Count(text, []byte(`"`)) + bytes.Count(text, []byte(`\`))
}

// FirstThatFit returns as many of a list's first items as fit in so many bytes of Lambda's answer.
func FirstThatFit[T any](items []T, maxBytes int) []T {
	for i := range items {
		_, size := SizeInList(&items[i])
		if maxBytes -= size; maxBytes < 0 {
			return items[:i]
		}
	}
	return items
}
