-- name: SOSExtend :many
-- A wave that is due at the old deadline then runs, in place of the end.
WITH extended AS (
    UPDATE sos s SET expires_at = least(now() + sqlc.arg(seconds)::integer * interval '1 second', s.abandon_at), amendments = s.amendments + 1
    FROM lock_caller(@subject::text) caller
    WHERE s.id = @id AND is_desk(caller.role) AND s.status = 'PENDING' AND s.expires_at > now() AND is_as_seen(s.*, NULL, sqlc.narg(revision)::integer)
      AND s.expires_at < least(now() + sqlc.arg(seconds)::integer * interval '1 second', s.abandon_at)
    RETURNING s::sos AS sos, caller.id AS actor
)
SELECT e.* FROM extended, write_event('extended', sos, actor) e;
