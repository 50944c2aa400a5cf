-- name: ErasedLoginGet :one
SELECT true AS found, l.successor_id, successor.subject AS successor_subject, a.created_at, a.enabled, a.version
FROM erased_logins l JOIN accounts a ON a.id = l.account_id LEFT JOIN accounts successor ON successor.id = l.successor_id
WHERE l.account_id = @id AND l.kept_until > now();

-- name: ErasedLoginBan :one
-- Under the admin lock, after the login's present account was disabled. With no such account, the ban waits
-- for the next. It does nothing if disabling was refused, or if the login has a newer account: see redirect_ban.
WITH present AS (
    SELECT a.enabled FROM accounts a WHERE a.id = sqlc.narg(successor_id)::uuid AND a.subject IS NOT NULL
), banned AS (
    UPDATE erased_logins l SET ban_waiting = NOT EXISTS (SELECT FROM present)
    WHERE l.account_id = @id AND l.successor_id IS NOT DISTINCT FROM sqlc.narg(successor_id)::uuid
      AND NOT EXISTS (SELECT FROM present WHERE enabled)
    RETURNING l.account_id
), disabled AS (
    UPDATE accounts a SET enabled = false WHERE a.id = (SELECT account_id FROM banned) AND a.enabled
    RETURNING a.id, a.role, a.enabled, a.trades
), audited AS (
    INSERT INTO audit (actor_id, account_id, action, before, after)
    SELECT caller_id(@subject::text), disabled.id, 'change',
           to_jsonb(disabled) - 'id' || '{"enabled": true}', to_jsonb(disabled) - 'id'
    FROM disabled
)
SELECT EXISTS (SELECT FROM banned);
