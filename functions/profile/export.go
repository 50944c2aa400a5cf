package profile

import (
	"context"
	"time"

	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/shared/account"
	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/query"
	"github.com/dibs-dispatch/dibs/shared/sos"
)

// Export is all that is held on one person.
type Export struct {
	Account  *account.Account     `json:"account,omitempty" doc:"Missing if there is no account."`
	Position *ExportedPosition    `json:"position,omitempty"`
	Devices  []ExportedDevice     `json:"devices"`
	SOS      []sos.SOS            `json:"sos" doc:"Those raised and those held."`
	Offers   []ExportedOffer      `json:"offers"`
	Audit    []account.AuditEntry `json:"audit"`
}

// ExportedPosition is the last fix.
type ExportedPosition struct {
	Lat     float64   `json:"lat"`
	Lng     float64   `json:"lng"`
	TakenAt time.Time `json:"at"`
	SeenAt  time.Time `json:"seen_at"`
}

// ExportedDevice is a registered phone.
type ExportedDevice struct {
	InstallID    string    `json:"install_id"`
	PushToken    string    `json:"push_token"`
	Locale       string    `json:"locale"`
	App          string    `json:"app"`
	RegisteredAt time.Time `json:"registered_at"`
}

// ExportedOffer is one offer that was made to the person.
type ExportedOffer struct {
	SOSID     uuid.UUID `json:"sos_id" format:"uuid"`
	DistanceM *int32    `json:"distance_m"`
	Declined  bool      `json:"declined"`
	CreatedAt time.Time `json:"created_at"`
}

func (h handlers) export(ctx context.Context, _ *api.Nothing) (*api.Answer[Export], error) {
	me, err := db.Run(ctx, h.DB, db.Q.AccountBySubject, api.Subject(ctx))
	if err != nil {
		return nil, err
	}
	var b db.Batch
	positions := db.Queue(&b, db.Q.ExportPosition, me.ID)
	devices := db.Queue(&b, db.Q.ExportDevices, me.ID)
	requests := db.Queue(&b, db.Q.ExportSOS, me.ID)
	offers := db.Queue(&b, db.Q.ExportOffers, me.ID)
	audit := db.Queue(&b, db.Q.ExportAudit, me.ID)
	if err := h.DB.Send(ctx, &b); err != nil {
		return nil, err
	}

	caller := &account.Caller{ID: me.ID, Role: me.Role}
	export := Export{
		Devices: each(*devices, func(row query.ExportDevicesRow) ExportedDevice { return ExportedDevice(row) }),
		SOS:     each(*requests, func(row query.SOSDetail) sos.SOS { return sos.ShownTo(caller, row) }),
		Offers:  each(*offers, func(row query.ExportOffersRow) ExportedOffer { return ExportedOffer(row) }),
		Audit:   each(*audit, func(row query.Audit) account.AuditEntry { return account.AuditEntry(row) }),
	}
	if caller.Exists() {
		export.Account = new(account.Account(me))
	}
	for _, row := range *positions {
		export.Position = new(ExportedPosition(row))
	}
	return api.OK(export, nil)
}

func each[Row, T any](rows []Row, show func(Row) T) []T {
	items := make([]T, len(rows))
	for i, row := range rows {
		items[i] = show(row)
	}
	return items
}
