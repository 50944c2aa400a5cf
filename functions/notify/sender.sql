-- name: PushEvents :many
-- Each delivery's event, and its SOS as it is now, which may be well past the event.
/* cached */ SELECT d.id AS delivery_id, sqlc.embed(e), s.status, s.version, s.professional_id, s.overdue, s.expires_at, now()::timestamptz AS now
FROM deliveries d JOIN events e ON e.id = d.event_id JOIN sos s ON s.id = e.sos_id
WHERE d.id = ANY ((@delivery_ids::text[])::uuid[]);

-- name: PushRings :many
-- The SOS of each ring that has no event.
/* cached */ SELECT d.id AS delivery_id, s.id, s.trade, s.status, s.version, s.expires_at, now()::timestamptz AS now
FROM deliveries d JOIN sos s ON s.id = d.sos_id
WHERE d.id = ANY ((@delivery_ids::text[])::uuid[]);

-- name: PushPhones :many
-- The phones of those whom each delivery may concern, less those that have had it.
/* cached */ SELECT d.id AS delivery_id, phone.push_token, phone.account_id, phone.locale, phone.app, phone.channel_id, phone.sound,
       (phone.account_id = ANY (s.declined))::boolean AS declined, o.created_at AS offered_at, o.distance_m,
       (d.kind = 'offer' AND why_not_offer(phone.account_id, s.*) IS NULL)::boolean AS can_be_offered
-- Each OFFSET keeps the planner from starting anywhere else.
FROM (SELECT * FROM deliveries wanted WHERE wanted.id = ANY ((@delivery_ids::text[])::uuid[]) OFFSET 0) d
JOIN sos s ON s.id = d.sos_id
LEFT JOIN events e ON e.id = d.event_id
CROSS JOIN LATERAL (SELECT DISTINCT d.sos_id::uuid AS sos_id, unnest(CASE
    WHEN d.recipients IS NOT NULL THEN d.recipients
    WHEN d.kind = 'update' THEN ARRAY[e.customer_id, e.professional_id]
    -- An offer is closed for those whom it has rung, or may have, since it was last closed.
    ELSE ARRAY(SELECT unnest(CASE WHEN ring.unknowns > 0 OR ring.reached IS NULL THEN ring.recipients ELSE ring.reached END)
               FROM deliveries ring
               WHERE ring.sos_id = d.sos_id AND ring.kind = 'offer' AND ring.created_at > ALL (
                   SELECT closing.created_at FROM deliveries closing
                   WHERE closing.sos_id = d.sos_id AND closing.kind = 'offer_closed' AND closing.state = 'sent' AND closing.recipients IS NULL)) END) AS id) person
CROSS JOIN LATERAL (SELECT * FROM devices WHERE account_id = person.id OFFSET 0) phone
LEFT JOIN offers o ON o.sos_id = person.sos_id AND o.professional_id = person.id
WHERE NOT EXISTS (SELECT FROM pushes p WHERE p.event_id = d.event_id AND p.push_token = phone.push_token)
  AND (d.event_id IS NOT NULL OR phone.account_id <> ALL (d.reached));

-- name: PushQuietPhones :many
-- The phones of those who were to be told that they have gone quiet, and still are.
SELECT d.id AS delivery_id, phone.push_token, phone.locale
FROM deliveries d
JOIN accounts a ON a.id = ANY (d.recipients)
JOIN positions p ON p.account_id = a.id
JOIN devices phone ON phone.account_id = a.id
WHERE d.id = ANY ((@delivery_ids::text[])::uuid[]) AND a.id <> ALL (d.reached) AND phone.app <> 'customer'
  AND a.on_duty AND NOT is_fresh(p.seen_at, a.stay_until, (SELECT fresh_seconds FROM policy));

-- name: PushRecord :execrows
-- Notes which phones need no second try, and whose they are. A ticket's id is '' if Expo refused it for good.
-- A row of pushes needs an event, so a delivery with none notes only whom it reached, and gets no receipts.
/* cached */ WITH phones AS (
    SELECT d.push_token, d.account_id, (@ticket_ids::text[])[array_position(@push_tokens::text[], d.push_token)] AS ticket_id
    FROM devices d WHERE d.push_token = ANY (@push_tokens::text[]) FOR KEY SHARE
), recorded AS (
    INSERT INTO pushes (delivery_id, event_id, push_token, ticket_id)
    SELECT @delivery_id::uuid, sqlc.narg(event_id)::uuid, phones.push_token, phones.ticket_id FROM phones
    WHERE sqlc.narg(event_id)::uuid IS NOT NULL
    ON CONFLICT DO NOTHING
)
UPDATE deliveries SET reached = reached || ARRAY(SELECT phones.account_id FROM phones WHERE phones.ticket_id <> '')
WHERE id = @delivery_id::uuid
RETURNING true;

-- name: DeviceDrop :execrows
DELETE FROM devices WHERE push_token = ANY (@push_tokens::text[]);
