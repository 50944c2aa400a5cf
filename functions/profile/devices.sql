-- name: DeviceMakeRoom :execrows
-- Drops the token that this install had before, and the longest unused beyond the limit.
WITH own AS (
    SELECT d.push_token, d.install_id, d.registered_at FROM devices d JOIN accounts a ON a.id = d.account_id
    WHERE a.subject = @subject::text AND a.enabled AND d.push_token <> @push_token
)
DELETE FROM devices gone
WHERE gone.account_id = caller_id(@subject::text)
  AND gone.push_token IN (
    SELECT own.push_token FROM own WHERE own.install_id = @install_id::text
    UNION ALL
    (SELECT own.push_token FROM own WHERE own.install_id <> @install_id::text ORDER BY own.registered_at DESC OFFSET @keep::integer));

-- name: DevicePut :execrows
INSERT INTO devices (push_token, account_id, install_id, locale, app, channel_id, sound)
SELECT @push_token, a.id, @install_id, @locale, @app, @channel_id, @sound
FROM accounts a WHERE a.subject = @subject::text AND a.enabled
ON CONFLICT (push_token) DO UPDATE
SET account_id = excluded.account_id, install_id = excluded.install_id, locale = excluded.locale, app = excluded.app,
    channel_id = excluded.channel_id, sound = excluded.sound, registered_at = now();

-- name: DeviceDelete :execrows
DELETE FROM devices WHERE account_id = caller_id(@subject::text) AND install_id = @install_id;
