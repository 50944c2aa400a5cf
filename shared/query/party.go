// Package query is the Go side of the .sql files under functions/ and shared/. sqlc writes all of it
// but this file: change the SQL, then run make generate.
package query

import (
	"time"

	"github.com/google/uuid"
)

// Party is the customer or the holder of an SOS, as the SQL function party_details() returns them.
type Party struct {
	ID     uuid.UUID `json:"id"`
	Name   string    `json:"name"`
	Phone  string    `json:"phone"`
	Locale string    `json:"locale"`
	// Position is what anyone may see of where a holder is, and Exact is the truth. See holder_position().
	Position
	Exact Position `json:"exact"`
}

// Position is where a holder is. It is empty unless they are on their way.
type Position struct {
	Lat         *float64   `json:"lat,omitempty" doc:"Only while ASSIGNED, and only if a position is known. The customer and the partner get none while the ETA is over two hours away."`
	Lng         *float64   `json:"lng,omitempty"`
	PositionAt  *time.Time `json:"position_at,omitempty"`
	Approximate bool       `json:"approximate,omitempty" doc:"True for the customer and the partner while the holder is within 300 m of where they started. The position is then the centre of a cell about a kilometre wide."`
}

// InUTC undoes the time zone in which Postgres writes JSON.
func (p Position) InUTC() Position {
	if p.PositionAt != nil {
		p.PositionAt = new(p.PositionAt.UTC())
	}
	return p
}

// Place is a point on the map.
type Place struct {
	_   struct{} `nullable:"true"`
	Lat float64  `json:"lat"`
	Lng float64  `json:"lng"`
}
