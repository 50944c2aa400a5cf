-- name: SOSListOwn :many
SELECT sqlc.embed(d), attention_for(@subject::text, d.id, d.status)::text AS attention FROM sos_details d
WHERE caller_id(@subject::text) IN (d.customer_id, d.professional_id)
  AND (sqlc.narg(open)::boolean IS NULL OR is_open(d.status) = sqlc.narg(open))
  AND (sqlc.narg(from_at)::timestamptz IS NULL OR d.created_at >= sqlc.narg(from_at))
  AND (sqlc.narg(to_at)::timestamptz IS NULL OR d.created_at < sqlc.narg(to_at))
  -- A holder may not read the reference, and so may not guess at it either.
  AND (@reference::text = '' OR (d.reference = @reference::text AND EXISTS (
      SELECT FROM callers c WHERE c.subject = @subject::text AND (c.id = d.customer_id OR c.may_dispatch))))
  AND (sqlc.narg(before_id)::uuid IS NULL OR (d.created_at, d.id) < (@before_at::timestamptz, sqlc.narg(before_id)))
ORDER BY d.created_at DESC, d.id DESC
LIMIT @max_rows;

-- name: SOSListRaised :many
-- A partner's list is apart from the others, because it is long, and must be read in the order of its index.
SELECT d.* FROM sos_details d
WHERE d.raiser_id = @partner_id::uuid
  AND (sqlc.narg(open)::boolean IS NULL OR (d.ended_at IS NULL) = sqlc.narg(open))
  AND (sqlc.narg(from_at)::timestamptz IS NULL OR d.created_at >= sqlc.narg(from_at))
  AND (sqlc.narg(to_at)::timestamptz IS NULL OR d.created_at < sqlc.narg(to_at))
  AND (@reference::text = '' OR d.reference = @reference::text)
  AND (sqlc.narg(before_id)::uuid IS NULL OR (d.created_at, d.id) < (@before_at::timestamptz, sqlc.narg(before_id)))
ORDER BY d.created_at DESC, d.id DESC
LIMIT @max_rows;

-- name: SOSCancel :many
/* cached */ WITH cancelled AS (
    UPDATE sos s SET status = 'CANCELLED', note = @note, note_by = caller.id
    FROM lock_caller(@subject::text) caller
    WHERE s.id = @id AND manages(caller.id, caller.role, s.*)
      AND (is_held(s.status) OR (s.status = 'PENDING' AND s.expires_at > now())) IS TRUE
      AND is_as_seen(s.*, sqlc.narg(version)::integer, sqlc.narg(revision)::integer)
    RETURNING s::sos AS sos, caller.id AS actor
)
SELECT e.* FROM cancelled, write_event('cancelled', sos, actor) e;
