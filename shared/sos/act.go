package sos

import (
	"cmp"
	"context"

	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/shared/account"
	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/fn"
	"github.com/dibs-dispatch/dibs/shared/query"
)

// Path is the input of a route under /v1/sos/{id}.
type Path struct {
	ID uuid.UUID `path:"id" format:"uuid"`
}

// Action is the input of an action that takes no body, or {}.
type Action struct {
	Path
	Body *Empty
}

// Empty is an object with no fields.
type Empty struct{}

// Guard queues a guarded statement. It writes an event if, and only if, it changes the SOS.
type Guard func(*db.Batch) *[]query.Event

// Reason says why a guard changed nothing: a refusal, nil for a harmless repeat, or api.ErrUnsettled
// if by now the guard would pass.
type Reason func(Seen) error

// Act runs a guarded statement and reads the outcome, in one round trip.
func Act(ctx context.Context, env *fn.Env, id uuid.UUID, guard Guard, reason Reason) (Seen, error) {
	return api.Settle(func() (Seen, error) {
		var b db.Batch
		happened := guard(&b)
		seen, err := sendAndSee(ctx, env.DB, &b, id)
		switch {
		case db.Violates(err, "sos_one_job"):
			return seen, api.Busy
		case err != nil:
			return seen, err
		case len(*happened) > 0:
			env.Bus.Announce(ctx, *happened)
			return seen, nil
		case seen.Lapsed:
			return seen, cmp.Or(Expire(ctx, env, id), api.ErrUnsettled)
		}
		return seen, reason(seen)
	})
}

// See reads an SOS for the caller.
func See(ctx context.Context, conn *db.Conn, id uuid.UUID) (Seen, error) {
	return sendAndSee(ctx, conn, new(db.Batch), id)
}

func sendAndSee(ctx context.Context, conn *db.Conn, b *db.Batch, id uuid.UUID) (Seen, error) {
	row := db.Queue(b, db.Q.SOSSeenBy, query.SOSSeenByParams{ID: id, Subject: api.Subject(ctx)})
	caller := account.QueueCaller(ctx, b)
	if err := conn.Send(ctx, b); err != nil {
		return Seen{}, err
	}
	if err := caller.Allowed(); err != nil {
		return Seen{}, err
	}
	seen := Seen{row.SOSDetail, caller, row.WasOffered, row.DistanceM}
	if seen.ID == uuid.Nil || (!seen.WasOffered && !seen.IsManager()) {
		return Seen{Caller: caller}, api.NotFound
	}
	return seen, nil
}

// Expire ends an SOS that has lapsed before its timer fired. It is done before anyone is told so,
// because an accept that began in time may still be about to commit.
func Expire(ctx context.Context, env *fn.Env, id uuid.UUID) error {
	var b db.Batch
	db.Queue(&b, db.Q.SOSLock, id)
	ended := db.Queue(&b, db.Q.SOSEndDue, query.SOSEndDueParams{ID: &id, MaxRows: 1})
	if err := env.DB.Send(ctx, &b); err != nil {
		return err
	}
	env.Bus.Announce(ctx, *ended)
	return nil
}
