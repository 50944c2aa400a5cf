-- name: PushListAwaitingReceipt :many
-- Expo has most receipts after 15 minutes. A push whose event is still being delivered must stay, or it would repeat.
SELECT p.event_id, p.push_token, p.ticket_id, p.sent_at, (p.sent_at < now() - interval '24 hours')::boolean AS too_old
FROM pushes p JOIN events e ON e.id = p.event_id
WHERE p.sent_at < now() - interval '15 minutes'
  AND NOT EXISTS (SELECT FROM deliveries d WHERE d.sos_id = e.sos_id AND d.event_id = e.id AND d.channel = 'push' AND d.state IN ('waiting', 'failed'))
  AND (p.sent_at, p.push_token) > (@after_at::timestamptz, @after_token::text)
ORDER BY p.sent_at, p.push_token LIMIT @max_rows;

-- name: PushTakeBack :execrows
-- Apple or Google did not take this push, so it reached nobody. With resend, its owner gets a new
-- delivery unless another phone of theirs has had it.
WITH lost AS (
    DELETE FROM pushes p WHERE p.push_token = @push_token AND p.event_id = @event_id RETURNING p.delivery_id
), corrected AS (
    UPDATE deliveries d
    SET reason = @reason,
        reached = d.reached[:array_position(d.reached, phone.account_id) - 1] || d.reached[array_position(d.reached, phone.account_id) + 1:]
    FROM devices phone
    WHERE d.id = (SELECT delivery_id FROM lost) AND phone.push_token = @push_token AND phone.account_id = ANY (d.reached)
    RETURNING d.channel, d.kind, d.sos_id, d.event_id, d.reached
)
INSERT INTO deliveries (channel, kind, sos_id, event_id, recipients, priority)
SELECT c.channel, c.kind, c.sos_id, c.event_id, ARRAY[phone.account_id], 2 FROM corrected c, devices phone
WHERE @resend::boolean AND phone.push_token = @push_token AND phone.account_id <> ALL (c.reached);

-- name: DeviceDropUnlessRegisteredSince :execrows
-- A token that was registered again after the push is alive, whatever the receipt says.
DELETE FROM devices WHERE push_token = @push_token AND registered_at < @sent_at;

-- name: PushDelete :execrows
DELETE FROM pushes
WHERE (push_token, event_id) IN (SELECT unnest(@push_tokens::text[]), unnest(@event_ids::text[])::uuid);
