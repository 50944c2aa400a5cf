-- name: SOSArrive :many
-- The trigger record_arrival judges this word, and that of a complete.
/* cached */ WITH arrived AS (
    UPDATE sos s
    SET status = 'ARRIVED', arrived_at = sqlc.narg(at)::timestamptz, arrival_by = caller.id
    FROM lock_caller(@subject::text) caller
    WHERE s.id = @id AND (s.status = 'ASSIGNED') IS TRUE AND (s.professional_id = caller.id OR is_desk(caller.role))
      AND is_as_seen(s.*, sqlc.narg(version)::integer, NULL)
    RETURNING s::sos AS sos, caller.id AS actor
)
SELECT e.* FROM arrived, write_event('arrived', sos, actor) e;

-- name: SOSBearOutArrival :many
-- The desk's arrive, of a job whose holder has said so from afar. With no time of its own, it stands by the holder's.
WITH confirmed AS (
    UPDATE sos s
    SET arrived_far = false, amendments = s.amendments + 1,
        arrived_at = CASE WHEN sqlc.narg(at)::timestamptz IS NULL THEN s.arrived_at
                          ELSE greatest(s.assigned_at, least(sqlc.narg(at)::timestamptz, coalesce(s.ended_at, now()))) END,
        arrival_by = CASE WHEN s.reached_at IS NULL THEN caller.id ELSE s.arrival_by END
    FROM lock_caller(@subject::text) caller
    WHERE s.id = @id AND s.arrived_far AND s.status IN ('ARRIVED', 'COMPLETED') AND is_desk(caller.role) AND is_as_seen(s.*, sqlc.narg(version)::integer, NULL)
    RETURNING s::sos AS sos, caller.id AS actor
)
SELECT e.* FROM confirmed, write_event('updated', sos, actor, fields => '{arrival}') e;

-- name: SOSComplete :many
/* cached */ WITH completed AS (
    UPDATE sos s SET status = 'COMPLETED', outcome = @outcome::outcome, note = @note, note_by = caller.id
    FROM lock_caller(@subject::text) caller
    WHERE s.id = @id AND is_held(s.status) IS TRUE AND (caller.id IN (s.professional_id, s.customer_id) OR is_desk(caller.role))
      AND is_as_seen(s.*, sqlc.narg(version)::integer, NULL)
    RETURNING s::sos AS sos, caller.id AS actor
)
SELECT e.* FROM completed, write_event('completed', sos, actor) e;

-- name: SOSWithdraw :many
-- It follows AccountLockCaller. So an accept of theirs must wait for it, and then counts this withdrawal.
/* cached */ WITH reopened AS (
    UPDATE sos s SET status = 'PENDING'
    FROM lock_caller(@subject::text) caller
    WHERE s.id = @id AND (is_held(s.status) AND s.professional_id = caller.id) IS TRUE
      AND is_as_seen(s.*, sqlc.narg(version)::integer, NULL)
    RETURNING s::sos AS sos, caller.id AS actor
)
SELECT e.* FROM reopened, write_event('withdrawn', sos, actor) e;

-- name: SOSRelease :many
-- It is guarded on who is to leave, so a stale call cannot unseat the next holder. A customer's or a
-- partner's releases are limited, because each new holder shows them a live position.
WITH reopened AS (
    UPDATE sos s SET status = 'PENDING', releases = s.releases + (NOT is_desk(caller.role))::integer
    FROM lock_caller(@subject::text) caller
    WHERE s.id = @id AND is_held(s.status) AND s.professional_id = @professional_id::uuid
      AND manages(caller.id, caller.role, s.*) AND (is_desk(caller.role) OR s.releases < (SELECT releases_per_sos FROM policy))
      AND is_as_seen(s.*, sqlc.narg(version)::integer, sqlc.narg(revision)::integer)
    RETURNING s::sos AS sos, caller.id AS actor
)
SELECT e.* FROM reopened, write_event('released', sos, actor) e;

-- name: SOSReleasesLeft :one
SELECT (p.releases_per_sos - s.releases)::integer FROM sos s, policy p WHERE s.id = @id;
