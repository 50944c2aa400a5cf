-- name: SOSReleaseToReplace :many
-- It passes only if SOSAssign, which follows it, then will. If the chosen one is busy, both are rolled back.
WITH caller AS (
    SELECT id FROM lock_caller(@subject::text) WHERE is_desk(role)
), chosen AS (
    SELECT a.id FROM accounts a WHERE a.id = @professional_id AND may(a.role, a.enabled, 'work') AND EXISTS (SELECT FROM caller) FOR SHARE
), reopened AS (
    UPDATE sos s SET status = 'PENDING'
    FROM chosen
    WHERE s.id = @id AND is_held(s.status) AND s.abandon_at > now() AND is_as_seen(s.*, @version::integer, sqlc.narg(revision)::integer)
      AND chosen.id NOT IN (s.customer_id, s.professional_id)
    RETURNING s::sos AS sos
)
SELECT e.* FROM reopened, caller, write_event('released', sos, caller.id, asked => '{}', id => @release_id::uuid) e;

-- name: SOSAssign :many
-- Accept's guard, with the version that the desk saw in place of an offer. The desk may overrule a
-- trade, a decline and a limit. Only this batch's own release counts as seen.
WITH caller AS (
    SELECT id FROM lock_caller(@subject::text) WHERE is_desk(role)
), chosen AS (
    SELECT a.id FROM accounts a WHERE a.id = @professional_id AND may(a.role, a.enabled, 'work') AND EXISTS (SELECT FROM caller) FOR SHARE
), assigned AS (
    UPDATE sos s SET status = 'ASSIGNED', professional_id = chosen.id, eta_at = now() + sqlc.narg(eta_minutes)::integer * interval '1 minute'
    FROM chosen, (SELECT count(*)::integer AS steps FROM events e WHERE e.id = @release_id::uuid) own
    WHERE s.id = @id AND s.status = 'PENDING' AND s.expires_at > now() AND s.customer_id <> chosen.id
      AND is_as_seen(s.*, sqlc.arg(version)::integer + own.steps, sqlc.narg(revision)::integer + own.steps)
    RETURNING s::sos AS sos
)
SELECT e.* FROM assigned, caller, write_event('assigned', sos, caller.id) e;

-- name: OfferToHolder :execrows
-- A holder counts as offered. A statement of its own, so that it sees a wave that the assignment waited for.
WITH made AS (
    INSERT INTO offers (sos_id, professional_id, distance_m, abandon_at)
    SELECT s.id, s.professional_id, rough_m(metres_between(earth_point(s.lat, s.lng), earth_point(p.lat, p.lng))), s.abandon_at
    FROM sos s LEFT JOIN positions p ON p.account_id = s.professional_id
    WHERE s.id = @id AND s.status = 'ASSIGNED'
    ON CONFLICT DO NOTHING
    RETURNING sos_id
)
UPDATE sos SET offered = offered + 1 FROM made WHERE sos.id = made.sos_id;

-- name: AccountMayWork :one
SELECT may(role, enabled, 'work') FROM accounts WHERE id = @id;
