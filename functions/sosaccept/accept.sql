-- name: SOSAccept :many
-- The guarded statement. Racers queue on the SOS row, and Postgres checks the WHERE again for each
-- against what the one before left. So one of them gets a row back, and has won.
/* cached */ WITH caller AS (
    -- An admin who disables them now either goes first, or waits and then frees the job.
    SELECT id FROM lock_caller(@subject::text)
), won AS (
    -- The unique index sos_one_job refuses this if they hold another job.
    UPDATE sos s SET status = 'ASSIGNED', professional_id = (SELECT id FROM caller), eta_at = now() + sqlc.narg(eta_minutes)::integer * interval '1 minute',
                     accepted_eta_minutes = sqlc.narg(eta_minutes)::integer
    WHERE s.id = @id
      -- IS TRUE hides it from the planner, which might else read every pending SOS to find this one.
      AND (s.status = 'PENDING') IS TRUE
      AND s.expires_at > now()
      -- Functions, not joins: they see what a wait has let commit, and those who come too late never lock their account.
      AND was_offered((SELECT id FROM caller), s.*)
      AND why_cannot_take((SELECT id FROM caller), s.*) IS NULL
    RETURNING s::sos AS sos, s.professional_id
)
SELECT e.* FROM won, write_event('assigned', won.sos, won.professional_id) e;

-- name: SOSWhyCannotTake :one
SELECT coalesce(why_cannot_take(@account_id::uuid, s.*), '')::text AS reason, seconds_until_accept(@account_id::uuid) AS wait_seconds
FROM sos s WHERE s.id = @id;
