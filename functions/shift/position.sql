-- name: PositionRecordFixes :one
-- The rules are those of apply_fix, in the schema.
/* cached */ SELECT done.kept::boolean AS kept, done.moved::boolean AS moved, done.is_back::boolean AS is_back
FROM record_fixes(@subject::text, @fixes::jsonb, to_timestamp(sqlc.narg(sent_at)::float8)) done (kept, moved, is_back);

-- name: AccountSetDuty :execrows
UPDATE accounts SET on_duty = @on_duty, stay_until = sqlc.narg(stay_until) WHERE subject = @subject::text AND may(role, enabled, 'work');
