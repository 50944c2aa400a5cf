-- name: WakeUpToSend :one
-- One that an admin has retried is not needed if the person has had another since.
SELECT (needs_waking(d.kind, a.id, s.*) IS TRUE AND NOT EXISTS (
           SELECT FROM deliveries later
           WHERE later.channel = 'wake' AND later.recipients[1] = a.id AND later.created_at > d.created_at AND later.state NOT IN ('dropped', 'failed')))::boolean AS needed,
       a.phone, s.trade, now()::timestamptz AS now, guest_wording()::jsonb AS wording,
       coalesce((SELECT v.locale FROM devices v WHERE v.account_id = a.id AND v.locale <> '' ORDER BY v.registered_at DESC LIMIT 1), '')::text AS device_locale
FROM deliveries d JOIN sos s ON s.id = d.sos_id JOIN accounts a ON a.id = d.recipients[1]
WHERE d.id = @id;

-- name: WakeUpRecord :execrows
-- A wake-up may go long after it was made, and the person's rest counts from when their phone rings.
UPDATE last_woken SET at = now() WHERE account_id = @account_id;
