-- name: ExportGuest :one
SELECT id, name, phone, created_at, version FROM accounts WHERE id = @id AND guest AND NOT erased;

-- name: ExportPosition :many
SELECT p.lat, p.lng, p.taken_at, p.seen_at, p.accuracy_m, a.stay_until, p.job_started_from, p.moved_to
FROM positions p JOIN accounts a ON a.id = p.account_id WHERE a.id = @account_id;

-- name: ExportDevices :many
SELECT install_id, push_token, locale, app, registered_at, channel_id, sound FROM devices WHERE account_id = @account_id ORDER BY registered_at DESC;

-- The rest are read a part at a time, newest first, from before a given row.

-- name: ExportSOS :many
SELECT * FROM sos_details
WHERE (customer_id = @account_id OR professional_id = @account_id) AND (created_at, id) < (@before_at::timestamptz, @before_id::uuid)
ORDER BY created_at DESC, id DESC LIMIT @max_rows;

-- name: ExportOffers :many
SELECT o.sos_id, o.distance_m, o.travel_seconds, (SELECT o.professional_id = ANY (s.declined) FROM sos s WHERE s.id = o.sos_id)::boolean AS declined, o.created_at
FROM offers o
WHERE o.professional_id = @account_id AND (o.created_at, o.sos_id) < (@before_at::timestamptz, @before_id::uuid)
ORDER BY o.created_at DESC, o.sos_id DESC LIMIT @max_rows;

-- name: ExportAuditOfAccount :many
SELECT * FROM audit
WHERE account_id = @account_id::uuid AND (at, id) < (@before_at::timestamptz, @before_id::uuid)
ORDER BY at DESC, id DESC LIMIT @max_rows;

-- name: ExportAuditOfOthers :many
-- What they have done to other accounts, and to the policy.
SELECT * FROM audit
WHERE actor_id = @account_id::uuid AND account_id IS DISTINCT FROM actor_id AND (at, id) < (@before_at::timestamptz, @before_id::uuid)
ORDER BY at DESC, id DESC LIMIT @max_rows;

-- name: ExportEvents :many
-- Those that name them: as the customer, as the professional, or as the one at the desk. An SOS that they
-- raised for a guest is the guest's.
SELECT * FROM events
WHERE events.id = ANY (ARRAY(
    SELECT theirs.id FROM (
        SELECT e.id, e.at FROM sos s JOIN events e ON e.sos_id = s.id WHERE s.customer_id = @account_id::uuid AND e.type <> 'attention'
        UNION
        SELECT e.id, e.at FROM offers o JOIN events e ON e.sos_id = o.sos_id AND e.professional_id = o.professional_id
        WHERE o.professional_id = @account_id::uuid AND e.type <> 'attention'
        UNION
        -- The offer of someone who was diverted can be taken back.
        SELECT e.id, e.at FROM events released JOIN events e ON e.sos_id = released.sos_id AND e.professional_id = released.professional_id
        WHERE released.type = 'released' AND released.professional_id = @account_id::uuid AND e.type <> 'attention'
        UNION
        SELECT e.id, e.at FROM events e
        WHERE e.actor_id = @account_id::uuid AND e.actor_id <> e.customer_id AND e.actor_id IS DISTINCT FROM e.professional_id
          AND (SELECT s.raiser_id FROM sos s WHERE s.id = e.sos_id) IS DISTINCT FROM e.actor_id
    ) theirs
    WHERE (theirs.at, theirs.id) < (@before_at::timestamptz, @before_id::uuid)
    ORDER BY theirs.at DESC, theirs.id DESC LIMIT @max_rows))
ORDER BY events.at DESC, events.id DESC;

-- name: ExportTexts :many
SELECT d.id, s.id AS sos_id, d.state, d.reason, d.created_at
FROM sos s JOIN deliveries d ON d.sos_id = s.id AND d.channel = 'text'
WHERE s.customer_id = @account_id AND s.raiser_id IS NOT NULL AND (d.created_at, d.id) < (@before_at::timestamptz, @before_id::uuid)
ORDER BY d.created_at DESC, d.id DESC LIMIT @max_rows;

-- name: ExportWakeUps :many
SELECT d.id, d.sos_id::uuid AS sos_id, d.state, d.reason, d.created_at FROM deliveries d
WHERE d.channel = 'wake' AND d.recipients[1] = @account_id::uuid AND (d.created_at, d.id) < (@before_at::timestamptz, @before_id::uuid)
ORDER BY d.created_at DESC, d.id DESC LIMIT @max_rows;

-- name: ExportNotesWritten :many
-- One that they wrote at the desk or as a partner is about someone else, so it is theirs only while they may read it.
SELECT n.* FROM notes n, callers c
WHERE n.author_id = @account_id AND c.id = @account_id AND (n.at, n.id) < (@before_at::timestamptz, @before_id::uuid)
  AND (n.by_holder OR c.may_dispatch
       OR (SELECT s.customer_id = c.id OR (s.raiser_id = c.id AND c.may_manage_raised) FROM sos s WHERE s.id = n.sos_id))
ORDER BY n.at DESC, n.id DESC LIMIT @max_rows;

-- name: ExportNotesOfOthers :many
-- What others wrote on their own SOS.
SELECT n.* FROM sos s JOIN notes n ON n.sos_id = s.id
WHERE s.customer_id = @account_id AND n.author_id <> s.customer_id AND (n.at, n.id) < (@before_at::timestamptz, @before_id::uuid)
ORDER BY n.at DESC, n.id DESC LIMIT @max_rows;

-- name: ExportReplacements :many
SELECT r.event_id, r.sos_id, e.at, r.replaced
FROM sos s JOIN replacements r ON r.sos_id = s.id JOIN events e ON e.id = r.event_id
WHERE s.customer_id = @account_id AND (e.at, e.id) < (@before_at::timestamptz, @before_id::uuid)
ORDER BY e.at DESC, e.id DESC LIMIT @max_rows;
