-- name: SOSListWatched :many
-- The most urgent first. The rest is by chance, so that a sweep which runs out of time does not always leave the same ones.
SELECT id::text FROM (
    SELECT s.id, s.priority FROM sos s WHERE s.ended_at IS NULL
    UNION ALL
    SELECT s.id, s.priority FROM sos s WHERE is_unserved(s.*) AND s.unattended_since IS NOT NULL) watched
ORDER BY priority, random();

-- name: SOSListSoonToWatch :many
-- Those of them that have a watch or a holder's deadline due so soon. A wave that comes first sets the timer itself.
SELECT s.id, next.seconds::integer AS in_seconds
FROM sos s, seconds_until(least(next_watch_at(s.*), CASE WHEN s.status <> 'PENDING' THEN s.due_at END)) next (seconds)
WHERE s.id = ANY ((@ids::text[])::uuid[]) AND next.seconds BETWEEN 0 AND @within_seconds::integer
  AND (next.seconds = 0 OR s.status <> 'PENDING' OR next.seconds < seconds_until(s.due_at));
