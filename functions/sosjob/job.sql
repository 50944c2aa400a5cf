-- name: SOSArrive :many
WITH caller AS (
    SELECT a.id FROM accounts a WHERE a.subject = @subject::text AND a.enabled FOR SHARE
), arrived AS (
    UPDATE sos s SET status = 'ARRIVED', version = s.version + 1, due_at = s.abandon_at
    FROM caller
    WHERE s.id = @id AND s.status = 'ASSIGNED' AND s.professional_id = caller.id
    RETURNING s.id, s.version, s.trade, s.customer_id, s.professional_id
)
INSERT INTO events (type, sos_id, version, trade, customer_id, professional_id, actor_id)
SELECT 'arrived', id, version, trade, customer_id, professional_id, professional_id FROM arrived
RETURNING *;

-- name: SOSComplete :many
WITH caller AS (
    SELECT a.id, a.role FROM accounts a WHERE a.subject = @subject::text AND a.enabled FOR SHARE
), completed AS (
    UPDATE sos s SET status = 'COMPLETED', version = s.version + 1, due_at = NULL, ended_at = now()
    FROM caller
    WHERE s.id = @id AND s.status IN ('ASSIGNED', 'ARRIVED')
      AND (caller.id IN (s.professional_id, s.customer_id) OR caller.role = 'admin')
    RETURNING s.id, s.version, s.trade, s.customer_id, s.professional_id, caller.id AS actor_id
)
INSERT INTO events (type, sos_id, version, trade, customer_id, professional_id, actor_id)
SELECT 'completed', id, version, trade, customer_id, professional_id, actor_id FROM completed
RETURNING *;

-- name: SOSReopen :many
-- A release of the professional named or, with none named, the caller's own withdrawal. It is guarded
-- on who leaves, so a stale call cannot unseat the next holder.
WITH caller AS (
    SELECT a.id, a.role, coalesce(sqlc.narg(released)::uuid, a.id) AS leaver
    FROM accounts a WHERE a.subject = @subject::text AND a.enabled FOR SHARE
), reopened AS (
    UPDATE sos s
    SET status = 'PENDING', professional_id = NULL, version = s.version + 1, due_at = now(),
        declined = s.declined || s.professional_id, former_holders = s.former_holders || s.professional_id,
        expires_at = least(now() + (SELECT search_seconds FROM policy) * interval '1 second', s.abandon_at)
    FROM caller
    WHERE s.id = @id AND s.status IN ('ASSIGNED', 'ARRIVED') AND s.professional_id = caller.leaver
      AND (sqlc.narg(released)::uuid IS NULL OR s.customer_id = caller.id OR caller.role = 'admin')
    RETURNING s.id, s.version, s.trade, s.customer_id, caller.leaver, caller.id AS actor_id
)
INSERT INTO events (type, sos_id, version, trade, customer_id, professional_id, actor_id)
SELECT (CASE WHEN leaver = actor_id THEN 'withdrawn' ELSE 'released' END)::event_type,
       id, version, trade, customer_id, leaver, actor_id FROM reopened
RETURNING *;
