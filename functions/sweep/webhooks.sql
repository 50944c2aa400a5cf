-- name: WebhookEndHeld :execrows
-- A delivery is otherwise given up only after a try, and a held one gets none. One that is being tried is not due.
-- What an admin has handed back keeps its try, however old it is.
UPDATE deliveries d
SET state = CASE WHEN old.paused THEN 'dropped' ELSE 'failed' END::delivery_state, due_at = NULL,
    reason = CASE WHEN old.paused THEN @if_paused::text ELSE @if_waiting::text END
FROM (SELECT owed.id, h.paused FROM held_webhooks h, LATERAL (
          SELECT o.id FROM deliveries o
          WHERE o.channel = 'webhook' AND o.recipients[1] = h.account_id AND o.due_at <= now()
            AND o.created_at <= now() - make_interval(secs => @life_seconds::float8) AND (h.paused OR NOT o.retried)
          FOR NO KEY UPDATE SKIP LOCKED) owed
      LIMIT @max_rows) old
WHERE d.id = old.id;

-- name: WebhookForgetOldSecrets :execrows
UPDATE webhooks SET old_secrets = '{}', old_secrets_until = NULL
WHERE account_id = ANY (ARRAY(
    SELECT w.account_id FROM webhooks w WHERE w.old_secrets_until <= now() LIMIT @max_rows FOR NO KEY UPDATE SKIP LOCKED));
