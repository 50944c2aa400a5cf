-- name: AccountEndDuty :one
-- Triggers end their stay on call and, unless they hold a job, forget their position. The audit row is a
-- plain change, since the dashboard of the release before fails on an action that it does not know.
WITH ended AS (
    UPDATE accounts a SET on_duty = false WHERE a.id = @id AND a.on_duty
    RETURNING a.id, audit_entry(to_jsonb(a), NULL) AS entry
), audited AS (
    INSERT INTO audit (actor_id, account_id, action, before, after)
    SELECT caller_id(@subject::text), ended.id, 'change', ended.entry || '{"on_duty": true}', ended.entry || '{"on_duty": false}' FROM ended
)
SELECT EXISTS (SELECT FROM accounts a WHERE a.id = @id AND a.subject IS NOT NULL);
