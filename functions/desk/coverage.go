package desk

import (
	"context"
	"time"

	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/query"
)

const (
	// maxCounted is where coverage and the board stop counting people.
	maxCounted   = 1000
	maxPerReason = 200
)

// Coverage answers "why was nobody sent?".
type Coverage struct {
	Counts map[string]int64 `json:"counts" doc:"How many there are for each reason."`
	Items  []Nearby         `json:"items" doc:"Nearest first, and at most 200 for each reason."`
	Capped bool             `json:"capped" doc:"More than 1,000 are near, so each count is a minimum. Those who were offered it are counted first, then the eligible, then the rest."`
}

// Nearby is a professional on duty near an SOS.
type Nearby struct {
	ProfessionalID uuid.UUID `json:"professional_id" format:"uuid"`
	Name           string    `json:"name"`
	Phone          string    `json:"phone"`
	Lat            float64   `json:"lat"`
	Lng            float64   `json:"lng"`
	DistanceM      int32     `json:"distance_m"`
	SeenAt         time.Time `json:"seen_at"`
	HasDevice      bool      `json:"has_device" doc:"Whether an offer can be pushed to them."`
	Reason         string    `json:"reason" values:"CoverageReason" doc:"The first of the values that holds."`

	JobID        *uuid.UUID `json:"job_id" format:"uuid" nullable:"true" doc:"The SOS that they hold now, whatever the reason says."`
	FormerHolder bool       `json:"former_holder" doc:"They held this SOS, and withdrew or were released. Their reason is then declined."`
}

// CoverageReasons are the values of Nearby.Reason, in the order in which they are tried.
var CoverageReasons = []string{"declined", "offered", "excluded", "other_trade", "limited", "busy", "stale", "out_of_range", "eligible"}

func (h handlers) coverage(ctx context.Context, in *api.Path) (*api.Answer[Coverage], error) {
	rows, err := readAbout(ctx, h.DB, in.ID, db.Q.SOSCoverage, query.SOSCoverageParams{ID: in.ID, MaxCounted: maxCounted, MaxPerReason: maxPerReason})
	coverage := Coverage{Counts: map[string]int64{}, Items: []Nearby{}}
	for _, row := range rows {
		coverage.Counts[row.Reason], coverage.Capped = row.Total, row.Capped
		coverage.Items = append(coverage.Items, Nearby{
			ProfessionalID: row.ID, Name: row.Name, Phone: row.Phone, Lat: row.Lat, Lng: row.Lng, DistanceM: row.DistanceM, SeenAt: row.SeenAt,
			HasDevice: row.HasDevice, Reason: row.Reason, JobID: api.Given(row.JobID), FormerHolder: row.FormerHolder,
		})
	}
	return api.OK(coverage, err)
}
