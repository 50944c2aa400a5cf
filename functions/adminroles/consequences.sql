-- These follow a change in its batch. Each goes by what the account has become, so after a refused
-- change it does nothing; and each has a snapshot of its own, so it sees an accept or a raise that the
-- change had to wait for.

-- name: SOSFreeJobOfUnfit :many
WITH freed AS (
    UPDATE sos s
    SET status = 'PENDING', professional_id = NULL, version = s.version + 1, due_at = now(),
        declined = s.declined || s.professional_id, former_holders = s.former_holders || s.professional_id,
        expires_at = least(now() + (SELECT search_seconds FROM policy) * interval '1 second', s.abandon_at)
    WHERE s.professional_id = @account_id::uuid AND s.status IN ('ASSIGNED', 'ARRIVED')
      AND NOT EXISTS (SELECT FROM accounts a WHERE a.id = @account_id::uuid AND a.role = 'professional' AND a.enabled)
    RETURNING s.id, s.version, s.trade, s.customer_id
)
INSERT INTO events (type, sos_id, version, trade, customer_id, professional_id, actor_id)
SELECT 'released', freed.id, version, trade, customer_id, @account_id::uuid, (SELECT a.id FROM accounts a WHERE a.subject = sqlc.narg(actor))
FROM freed
RETURNING *;

-- name: SOSCancelOfAbsent :many
WITH cancelled AS (
    UPDATE sos s SET status = 'CANCELLED', version = s.version + 1, due_at = NULL, ended_at = now()
    WHERE s.customer_id = @account_id::uuid AND s.status IN ('PENDING', 'ASSIGNED', 'ARRIVED')
      AND EXISTS (SELECT FROM accounts a WHERE a.id = @account_id::uuid AND (a.erased OR NOT a.enabled))
    RETURNING s.id, s.version, s.trade, s.customer_id, s.professional_id
)
INSERT INTO events (type, sos_id, version, trade, customer_id, professional_id, actor_id)
SELECT 'cancelled', cancelled.id, version, trade, customer_id, professional_id, (SELECT a.id FROM accounts a WHERE a.subject = sqlc.narg(actor))
FROM cancelled
RETURNING *;

-- name: AccountForgetErased :execrows
-- The position has gone already, with the duty or the job.
WITH gone AS (
    SELECT a.id FROM accounts a WHERE a.id = @id AND a.erased
), unregistered AS (
    DELETE FROM devices WHERE account_id = (SELECT id FROM gone)
)
UPDATE sos SET description = '', address = '', lat = NULL, lng = NULL, idempotency_key = NULL
WHERE customer_id = (SELECT id FROM gone) AND lat IS NOT NULL;
