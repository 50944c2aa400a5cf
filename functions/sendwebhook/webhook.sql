-- name: WebhookLease :many
-- DeliveryLease for one partner, which no other function then serves. Partners take turns, the slow ones last.
-- A batch is posted side by side, so it holds one event of each SOS, which keeps them in order until one is retried.
WITH partner AS (
    SELECT w.account_id, now() + make_interval(secs => @lease_seconds::float8) AS until FROM webhooks w
    WHERE w.busy_until <= now() AND has_due_webhook(w.account_id)
    ORDER BY w.slow, w.busy_until LIMIT 1
    FOR NO KEY UPDATE SKIP LOCKED
), oldest AS (
    SELECT d.id, d.sos_id, d.created_at FROM deliveries d
    WHERE d.channel = 'webhook' AND d.recipients[1] = (SELECT account_id FROM partner) AND d.due_at <= now()
    ORDER BY d.due_at LIMIT @max_rows
    FOR NO KEY UPDATE SKIP LOCKED
), occupied AS (
    UPDATE webhooks w SET busy_until = partner.until FROM partner WHERE w.account_id = partner.account_id AND EXISTS (SELECT FROM oldest)
)
UPDATE deliveries SET due_at = (SELECT until FROM partner), tries = deliveries.tries + 1, unknowns = deliveries.unknowns + 1
WHERE id = ANY (ARRAY(SELECT DISTINCT ON (o.sos_id) o.id FROM oldest o ORDER BY o.sos_id, o.created_at))
RETURNING *;

-- name: WebhookAnyDue :one
SELECT EXISTS (SELECT FROM webhooks w WHERE w.busy_until <= now() AND has_due_webhook(w.account_id));

-- name: WebhookEndLease :execrows
UPDATE webhooks SET busy_until = now(), slow = now() > sqlc.arg(leased_at)::timestamptz + interval '3 seconds' WHERE account_id = @partner_id;

-- name: WebhookTarget :one
SELECT w.url, (w.secret || CASE WHEN w.old_secrets_until > now() THEN w.old_secrets END)::text[] AS secrets,
       EXISTS (SELECT FROM held_webhooks h WHERE h.account_id = w.account_id AND h.paused) AS paused
FROM webhooks w WHERE w.account_id = @partner_id AND w.url IS NOT NULL;

-- name: WebhookWait :execrows
UPDATE webhooks SET wait_until = now() + sqlc.arg(seconds)::integer * interval '1 second' WHERE account_id = @partner_id;

-- name: WebhookContent :one
SELECT sqlc.embed(e), sqlc.embed(s) FROM events e JOIN sos_details s ON s.id = e.sos_id WHERE e.id = @event_id;
