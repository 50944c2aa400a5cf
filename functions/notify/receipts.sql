-- name: PushListAwaitingReceipt :many
-- Expo has most receipts after 15 minutes. A push whose event is undone must stay, or it would repeat.
SELECT p.event_id, p.push_token, p.ticket_id, p.sent_at, (p.sent_at < now() - interval '24 hours')::boolean AS too_old
FROM pushes p JOIN events e ON e.id = p.event_id
WHERE p.sent_at < now() - interval '15 minutes' AND e.retry_at IS NULL
  AND (p.sent_at, p.push_token) > (@after_at::timestamptz, @after_token::text)
ORDER BY p.sent_at, p.push_token LIMIT @max_rows;

-- name: DeviceDropByTicket :execrows
-- A token that was registered again after the push is alive, whatever the receipt says.
DELETE FROM devices d USING pushes p
WHERE p.push_token = ANY (@push_tokens::text[]) AND p.ticket_id = ANY (@ticket_ids::text[])
  AND d.push_token = p.push_token AND d.registered_at < p.sent_at;

-- name: PushForget :execrows
DELETE FROM pushes
WHERE (push_token, event_id) IN (SELECT unnest(@push_tokens::text[]), unnest(@event_ids::text[])::uuid);
