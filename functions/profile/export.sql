-- name: ExportPosition :many
SELECT lat, lng, taken_at, seen_at FROM positions WHERE account_id = @account_id;

-- name: ExportDevices :many
SELECT install_id, push_token, locale, app, registered_at FROM devices WHERE account_id = @account_id ORDER BY registered_at DESC;

-- name: ExportSOS :many
SELECT * FROM sos_details WHERE customer_id = @account_id OR professional_id = @account_id ORDER BY created_at DESC;

-- name: ExportOffers :many
SELECT o.sos_id, o.distance_m, (o.professional_id = ANY (s.declined))::boolean AS declined, o.created_at
FROM offers o JOIN sos s ON s.id = o.sos_id WHERE o.professional_id = @account_id ORDER BY o.created_at DESC;

-- name: ExportAudit :many
SELECT * FROM audit WHERE account_id = @account_id::uuid ORDER BY at DESC;
