-- name: SOSNextWatch :one
-- How long until its watch has something to do, or -1. It is spared that work if a step is due anyway.
/* cached */ SELECT seconds_until(CASE WHEN s.due_at <= now() THEN now() ELSE next_watch_at(s.*) END)::integer FROM sos s WHERE s.id = @id;

-- name: SOSWatch :one
/* cached */ SELECT w.event_ids::text[] AS event_ids, w.channels::text[] AS channels, seconds_until(w.next_at)::integer AS next_in_seconds
FROM watch(@id::uuid) w (event_ids, channels, next_at);
