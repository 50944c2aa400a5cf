-- name: RingChecksDo :one
-- A reminder needs a timer only if it falls before the SOS's next step, which would otherwise set one.
/* cached */ SELECT coalesce(done.rung::text, '')::text AS rung_sos, done.more::boolean AS more, done.postponed::boolean AS postponed,
       coalesce((SELECT p.remind_seconds FROM sos s, policy p WHERE s.id = done.rung AND next_reminder() < s.due_at), 0)::integer AS remind_seconds
FROM do_ring_checks(@wave_id::uuid) done (rung, more, postponed);

-- name: RingCheckAnyDue :one
/* cached */ SELECT coalesce(min(due_at) <= clock_timestamp(), false)::boolean FROM ring_checks;
