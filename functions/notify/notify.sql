-- name: EventLease :one
-- Of two copies of an event, one gets a row. The try counts as failed until it says otherwise, so an
-- event that crashes its consumer is parked like any other.
-- num_nulls, here and below: IS NOT NULL would tempt the planner to read all of events_undone for one row.
UPDATE events e
SET leased_until = now() + make_interval(secs => @lease_seconds::float8),
    retry_at = now() + make_interval(secs => @lease_seconds::float8), failures = e.failures + 1
WHERE e.id = @id AND num_nulls(e.retry_at) = 0 AND e.failures < @max_failures
  AND (e.leased_until IS NULL OR e.leased_until <= now())
RETURNING *;

-- name: EventSubject :one
-- The SOS as it is now, which may be well past the event.
SELECT s.status, s.version, s.professional_id, s.created_at, s.expires_at, now()::timestamptz AS now,
       NOT EXISTS (SELECT FROM offers o WHERE o.sos_id = s.id AND o.professional_id <> ALL (e.asked) AND o.created_at < e.at)
           AS first_offers
FROM events e JOIN sos s ON s.id = e.sos_id WHERE e.id = @id;

-- name: EventAudience :many
-- The phones of the customer and of all who had been offered the SOS, less those already reached.
SELECT d.push_token, d.account_id, d.locale, d.app, a.on_duty, (d.account_id = ANY (s.declined))::boolean AS declined,
       o.created_at AS offered_at, o.distance_m
FROM events e
JOIN sos s ON s.id = e.sos_id
JOIN devices d ON d.account_id = ANY (s.customer_id || ARRAY(SELECT asked.professional_id FROM offers asked WHERE asked.sos_id = s.id))
JOIN accounts a ON a.id = d.account_id
LEFT JOIN offers o ON o.sos_id = s.id AND o.professional_id = d.account_id
WHERE e.id = @id AND NOT EXISTS (SELECT FROM pushes p WHERE p.event_id = e.id AND p.push_token = d.push_token);

-- name: PushRecord :execrows
INSERT INTO pushes (event_id, push_token, ticket_id)
SELECT @event_id, d.push_token, (@ticket_ids::text[])[array_position(@push_tokens::text[], d.push_token)]
FROM devices d WHERE d.push_token = ANY (@push_tokens::text[]) FOR KEY SHARE
ON CONFLICT DO NOTHING;

-- name: DeviceDrop :execrows
DELETE FROM devices WHERE push_token = ANY (@push_tokens::text[]);

-- name: EventDone :execrows
UPDATE events SET retry_at = NULL, leased_until = NULL, failures = failures - 1 WHERE id = @id AND num_nulls(retry_at) = 0;

-- name: EventPostpone :execrows
-- The push service is away, which is not the event's fault.
UPDATE events SET retry_at = now(), leased_until = NULL, failures = failures - 1 WHERE id = @id AND num_nulls(retry_at) = 0;
