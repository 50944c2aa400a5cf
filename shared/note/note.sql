-- name: NoteAdd :many
-- The lock on the SOS puts its notes in a line, and keeps erasure and retention from passing between the check and the insert.
WITH allowed AS (
    SELECT s.id AS sos_id, caller.id AS author_id, is_desk(caller.role) AS by_desk, caller.id IS NOT DISTINCT FROM last_holder(s.*) AS by_holder
    FROM sos s, lock_caller(@subject::text) caller
    WHERE s.id = @id AND s.lat IS NOT NULL
      AND (writes_notes(caller.id, caller.role, s.*) OR (@is_late::boolean AND caller.id = s.customer_id))
    FOR NO KEY UPDATE OF s
)
INSERT INTO notes (sos_id, author_id, by_holder, text, links, shared, outcome, idempotency_key)
SELECT allowed.sos_id, allowed.author_id, allowed.by_holder, @text::text, coalesce(@links::text[], '{}'),
       coalesce(sqlc.narg(shared)::boolean, NOT allowed.by_desk), sqlc.narg(outcome)::outcome, sqlc.narg(idempotency_key)::text
FROM allowed
WHERE has_room_for_note(allowed.sos_id, allowed.author_id)
  AND NOT (@is_late::boolean AND has_said(allowed.sos_id, allowed.author_id, @text::text, sqlc.narg(outcome)::outcome))
ON CONFLICT DO NOTHING
RETURNING *;

-- name: NoteObstacles :one
SELECT has_room_for_note(@id::uuid, caller_id(@subject::text))::boolean AS has_room,
       has_said(@id::uuid, caller_id(@subject::text), @text::text, sqlc.narg(outcome)::outcome)::boolean AS has_said;

-- name: NoteByKey :many
SELECT * FROM notes WHERE sos_id = @id AND author_id = caller_id(@subject::text) AND idempotency_key = sqlc.narg(idempotency_key);

-- name: NoteList :many
-- A partner that did not raise the SOS is refused by the statement that follows this one.
SELECT n.* FROM notes n, callers c
WHERE n.sos_id = @id AND c.subject = @subject::text AND (c.may_dispatch OR n.author_id = c.id OR (n.shared AND c.may_manage_raised))
  AND (sqlc.narg(after_id)::uuid IS NULL OR (n.at, n.id) > (@after_at::timestamptz, sqlc.narg(after_id)))
ORDER BY n.at, n.id
LIMIT @max_rows;
