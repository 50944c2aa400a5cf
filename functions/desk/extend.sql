-- name: SOSExtend :many
-- A wave that is due at the old deadline then runs, in place of the end.
WITH caller AS (
    SELECT a.id FROM accounts a WHERE a.subject = @subject::text AND may(a.role, a.enabled, 'dispatch') FOR SHARE
), extended AS (
    UPDATE sos s SET expires_at = least(now() + sqlc.arg(seconds)::integer * interval '1 second', s.abandon_at), amendments = s.amendments + 1
    FROM caller
    WHERE s.id = @id AND s.status = 'PENDING' AND s.expires_at > now()
      AND s.version + s.amendments = coalesce(sqlc.narg(revision)::integer, s.version + s.amendments)
      AND s.expires_at < least(now() + sqlc.arg(seconds)::integer * interval '1 second', s.abandon_at)
    RETURNING s.id, s.version, s.amendments, s.trade, s.customer_id, caller.id AS actor_id
)
INSERT INTO events (type, sos_id, version, revision, trade, customer_id, actor_id)
SELECT 'extended', extended.id, version, version + amendments, trade, customer_id, actor_id FROM extended
RETURNING *;
