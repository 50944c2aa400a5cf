-- name: SOSTracked :one
/* cached */ SELECT sqlc.embed(d), now()::timestamptz AS now, guest_wording()::jsonb AS wording
FROM sos_details d
WHERE d.id = (SELECT s.id FROM sos s WHERE s.tracking_token = @token::text AND coalesce(s.ended_at, now()) > now() - interval '1 hour');
