package sos

import (
	"slices"

	"github.com/danielgtaylor/huma/v2"
	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/shared/api"
)

// Exclusions are the accounts that are never offered an SOS.
type Exclusions []uuid.UUID

// Schema implements huma.SchemaProvider.
func (Exclusions) Schema(huma.Registry) *huma.Schema { return api.IDsSchema(50) }

// Tidied returns the ids in order and without repeats, so that the same people make the same list.
func (e Exclusions) Tidied() Exclusions {
	tidied := append(Exclusions{}, e...)
	slices.SortFunc(tidied, func(a, b uuid.UUID) int { return slices.Compare(a[:], b[:]) })
	return slices.Compact(tidied)
}
