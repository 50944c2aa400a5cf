-- name: AccountList :many
SELECT d.* FROM account_details d
WHERE (sqlc.narg(role)::role IS NULL OR d.role = sqlc.narg(role))
  AND (NOT @applicants::boolean OR (d.role = 'customer' AND d.enabled AND d.trades <> '{}'))
  AND (@q::text = '' OR strpos(lower(d.name), lower(@q)) > 0 OR strpos(lower(d.subject), lower(@q)) > 0
       OR strpos(d.phone, @q_as_phone::text) > 0 OR d.id::text = lower(@q))
  AND (sqlc.narg(before_id)::uuid IS NULL OR (d.created_at, d.id) < (@before_at::timestamptz, sqlc.narg(before_id)))
ORDER BY d.created_at DESC, d.id DESC
LIMIT @max_rows;

-- name: AccountAnyAdmin :one
SELECT EXISTS (SELECT FROM accounts WHERE role = 'admin' AND enabled);

-- name: AuditList :many
SELECT * FROM audit
WHERE sqlc.narg(before_id)::uuid IS NULL OR (at, id) < (@before_at::timestamptz, sqlc.narg(before_id))
ORDER BY at DESC, id DESC
LIMIT @max_rows;
