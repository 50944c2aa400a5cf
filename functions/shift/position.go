package shift

import (
	"context"
	"encoding/json"
	"math"
	"time"

	"github.com/dibs-dispatch/dibs/shared/account"
	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/query"
)

// Duty is the body of a change of duty.
type Duty struct {
	OnDuty    bool       `json:"on_duty" example:"true"`
	StayUntil *time.Time `json:"stay_until" required:"false" doc:"Within 24 hours, for someone on call at home: their position stays fresh until then with no more fixes. A call without it ends that."`
}

// A phone's clock may be a little ahead of ours.
const longestStay = 24*time.Hour + time.Minute

func (h handlers) setDuty(ctx context.Context, in *struct{ Body Duty }) (*api.Nothing, error) {
	params := query.AccountSetDutyParams{Subject: api.Subject(ctx), OnDuty: in.Body.OnDuty}
	if in.Body.OnDuty && in.Body.StayUntil != nil { // going off duty must always work
		if stay := time.Until(*in.Body.StayUntil); stay <= 0 || stay > longestStay {
			return nil, api.InvalidField("stay_until", "must be within the next 24 hours")
		}
		params.StayUntil = in.Body.StayUntil
	}
	return api.RetryIfChanged(func() (*api.Nothing, error) {
		var b db.Batch
		set := db.Queue(&b, db.Q.AccountSetDuty, params)
		caller := account.QueueCaller(ctx, &b)
		if err := h.DB.Send(ctx, &b); err != nil {
			return nil, err
		}
		if *set > 0 {
			if params.StayUntil != nil { // a stale position may have become fresh
				h.timers.RingIdleSoon(ctx)
			}
			return nil, nil
		}
		if err := caller.Need(query.PermissionWork); err != nil {
			return nil, err
		}
		return nil, api.ErrRowChanged
	})
}

// Fix is the body of a position update.
type Fix struct {
	api.Point
	At        *time.Time `json:"at" required:"false" doc:"When the phone took the fix. Missing or in the future, it counts as now."`
	AccuracyM *float64   `json:"accuracy_m" required:"false" doc:"Null or negative if it is not known."`
	SentAt    *time.Time `json:"sent_at" required:"false" doc:"The phone's clock as it sends. With it, the fix is as old as sent_at less at, whatever that clock says."`
}

func (h handlers) setPosition(ctx context.Context, in *struct{ Body Fix }) (*api.Nothing, error) {
	if err := in.Body.Check(); err != nil {
		return nil, err
	}
	var b db.Batch
	recorded := queueFixes(ctx, &b, []Fix{in.Body}, in.Body.SentAt)
	caller := account.QueueCaller(ctx, &b)
	if err := h.DB.Send(ctx, &b); err != nil {
		return nil, err
	}
	if recorded.IsBack {
		h.timers.RingIdleSoon(ctx)
	}
	if recorded.Kept {
		return nil, nil
	}
	if err := caller.Allowed(); err != nil {
		return nil, err
	}
	return nil, api.OffDuty
}

// No fix is less accurate than this, which is half way round the Earth.
const worstAccuracyM = 2e7

// queueFixes adds the recording of fixes that have been checked, and are oldest first.
func queueFixes(ctx context.Context, b *db.Batch, fixes []Fix, sentAt *time.Time) *query.PositionRecordFixesRow {
	type row struct {
		api.Point
		At        *float64 `json:"at"`
		AccuracyM *int32   `json:"accuracy_m"`
	}
	rows := make([]row, len(fixes))
	for i, fix := range fixes {
		rows[i] = row{Point: fix.Point, At: unixSeconds(fix.At)}
		if fix.AccuracyM != nil && *fix.AccuracyM >= 0 {
			rows[i].AccuracyM = new(int32(math.Ceil(min(*fix.AccuracyM, worstAccuracyM))))
		}
	}
	encoded, _ := json.Marshal(rows) // they are numbers that came from JSON
	return db.Queue(b, db.Q.PositionRecordFixes, query.PositionRecordFixesParams{Subject: api.Subject(ctx), Fixes: encoded, SentAt: unixSeconds(sentAt)})
}

// unixSeconds is how a phone's time goes to Postgres, which reads no text with the year 0.
func unixSeconds(t *time.Time) *float64 {
	if t == nil {
		return nil
	}
	return new(float64(t.UnixMicro()) / 1e6)
}
