-- name: SOSListDueForWave :many
-- Paged by key, so that an SOS whose wave fails does not stand in front of the others.
SELECT id, due_at::timestamptz FROM sos
WHERE ended_at IS NULL AND due_at <= now() AND status = 'PENDING' AND expires_at > now()
  AND (due_at, id) > (@after_at::timestamptz, @after_id::uuid)
ORDER BY due_at, id LIMIT @max_rows;

-- name: EventClaimUndone :many
-- Moves each event to the back of the queue, so that one that never gets through blocks no other.
UPDATE events SET retry_at = now() + interval '10 seconds'
WHERE id = ANY (ARRAY(
    SELECT e.id FROM events e
    WHERE e.retry_at <= @due_by::timestamptz AND e.failures < @max_failures
    ORDER BY e.retry_at LIMIT @max_rows FOR NO KEY UPDATE SKIP LOCKED))
RETURNING *;

-- name: SOSForgetOld :execrows
UPDATE sos SET description = '', address = '', lat = NULL, lng = NULL, idempotency_key = NULL
WHERE id = ANY (ARRAY(
    SELECT s.id FROM sos s
    WHERE s.ended_at <= now() - (SELECT retain_days FROM policy) * interval '1 day' AND s.lat IS NOT NULL
    ORDER BY s.ended_at LIMIT @max_rows FOR NO KEY UPDATE SKIP LOCKED));

-- name: Backlog :one
SELECT now()::timestamptz AS at,
       extract(epoch FROM now() - least(now(), (SELECT min(due_at) FROM sos WHERE ended_at IS NULL),
                                        min(e.at) FILTER (WHERE e.failures < @max_failures::integer)))::float8 AS oldest_seconds,
       count(*) FILTER (WHERE e.failures >= @max_failures::integer AND e.leased_until < now()) AS parked
FROM events e WHERE e.retry_at IS NOT NULL;
