-- These follow a change in its batch. Each goes by what the account has become, so after a refused
-- change it does nothing; and each has a snapshot of its own, so it sees an accept or a raise that the
-- change had to wait for.

-- name: SOSReleaseIfHolderRemoved :many
-- An import names no account, and so has every holder looked at.
WITH freed AS (
    UPDATE sos s SET status = 'PENDING'
    FROM accounts holder
    WHERE holder.id = s.professional_id AND is_held(s.status) AND NOT may(holder.role, holder.enabled, 'work')
      AND (sqlc.narg(account_id)::uuid IS NULL OR s.professional_id = sqlc.narg(account_id))
    RETURNING s::sos AS sos
)
-- The array has every SOS locked before the first event takes a lock of its own.
SELECT e.* FROM unnest(ARRAY(SELECT sos FROM freed)) s, write_event('released', s, caller_id(sqlc.narg(actor)::text)) e;

-- name: SOSCancelIfCustomerRemoved :many
WITH cancelled AS (
    UPDATE sos s SET status = 'CANCELLED'
    WHERE s.customer_id = @account_id::uuid AND is_open(s.status)
      AND EXISTS (SELECT FROM accounts a WHERE a.id = @account_id::uuid AND (a.erased OR NOT a.enabled))
    RETURNING s::sos AS sos
)
SELECT e.* FROM unnest(ARRAY(SELECT sos FROM cancelled)) s, write_event('cancelled', s, caller_id(sqlc.narg(actor)::text)) e;
