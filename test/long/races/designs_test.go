package races

import (
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/query"
)

// An attempt is one racer's try at an SOS or at another admin. It reports whether they were told yes.
type attempt func(ctx context.Context, r *racer, target uuid.UUID) (bool, error)

func guardedAccept(ctx context.Context, r *racer, sos uuid.UUID) (bool, error) {
	won, err := db.Run(ctx, r.batches, db.Q.SOSAccept, query.SOSAcceptParams{ID: sos, Subject: r.subject})
	return len(won) > 0, err
}

func readThenUpdate(ctx context.Context, r *racer, sos uuid.UUID) (won bool, err error) {
	err = pgx.BeginFunc(ctx, r.plain, func(tx pgx.Tx) error {
		if err := tx.QueryRow(ctx, "SELECT status = 'PENDING' FROM sos WHERE id = $1", sos).Scan(&won); err != nil || !won {
			return err
		}
		_, err := tx.Exec(ctx, "UPDATE sos SET status = 'ASSIGNED', professional_id = $2 WHERE id = $1", sos, r.id)
		return err
	})
	return won, err
}

func lockThenGuard(ctx context.Context, r *racer, admin uuid.UUID) (bool, error) {
	var b db.Batch
	db.QueueBare(&b, db.Q.AdminLock)
	return demote(ctx, r, &b, admin)
}

// guardAlone is the production statement without the lock before it.
func guardAlone(ctx context.Context, r *racer, admin uuid.UUID) (bool, error) {
	return demote(ctx, r, new(db.Batch), admin)
}

func demote(ctx context.Context, r *racer, b *db.Batch, admin uuid.UUID) (bool, error) {
	verdict := db.Queue(b, db.Q.AccountChange, query.AccountChangeParams{Subject: r.subject, ID: admin, Role: new(query.RoleCustomer)})
	err := r.batches.Send(ctx, b)
	return verdict.AdminRemains, err
}

func countThenUpdate(ctx context.Context, r *racer, admin uuid.UUID) (allowed bool, err error) {
	err = pgx.BeginFunc(ctx, r.plain, func(tx pgx.Tx) error {
		if err := tx.QueryRow(ctx, "SELECT count(*) > 1 FROM accounts WHERE role = 'admin' AND enabled").Scan(&allowed); err != nil || !allowed {
			return err
		}
		_, err := tx.Exec(ctx, "UPDATE accounts SET role = 'customer' WHERE id = $1", admin)
		return err
	})
	return allowed, err
}
