-- name: WebhookGet :one
SELECT url::text, version FROM webhooks WHERE account_id = @account_id AND url IS NOT NULL;

-- name: PartnerLock :execrows
SELECT FROM accounts WHERE id = @id FOR NO KEY UPDATE;

-- name: WebhookSave :one
-- It follows PartnerLock, so nobody disables the partner or sets their webhook meanwhile.
-- With no URL it removes the webhook. Someone who saw no webhook saw version 0. A disabled partner gets no
-- webhook, but the one that it has can be replaced or removed before it is enabled again.
WITH caller AS (
    SELECT caller_id(@subject::text) AS id
), verdict AS (
    SELECT may(a.role, a.enabled OR w.url IS NOT NULL, 'manage_raised') AS is_partner, w.url AS old_url,
           CASE WHEN w.url IS NULL THEN coalesce(sqlc.narg(version)::integer, 0) = 0 OR sqlc.narg(url)::text IS NULL
                WHEN sqlc.narg(version)::integer = 0 THEN w.url IS NOT DISTINCT FROM sqlc.narg(url)::text AND w.changed_by = caller.id
                ELSE saw_latest(sqlc.narg(version)::integer, caller.id, w.version, w.changed_by, w.url IS NOT DISTINCT FROM sqlc.narg(url)::text)
           END AS saw_latest
    FROM caller, accounts a LEFT JOIN webhooks w ON w.account_id = a.id
    WHERE a.id = @account_id AND a.subject IS NOT NULL
), saved AS (
    INSERT INTO webhooks AS w (account_id, url, secret, changed_by)
    SELECT @account_id, sqlc.narg(url)::text, sqlc.narg(secret)::text, caller.id FROM caller, verdict
    WHERE verdict.is_partner AND verdict.saw_latest AND coalesce(sqlc.narg(url)::text, verdict.old_url) IS NOT NULL
    ON CONFLICT (account_id) DO UPDATE
    SET url = excluded.url, secret = sqlc.narg(secret)::text, version = w.version + 1, changed_by = excluded.changed_by, wait_until = NULL,
        old_secrets_until = CASE WHEN @keep_old_secret::boolean THEN clock_timestamp() + interval '1 day' END
    RETURNING w.account_id, w.url
), audited AS (
    INSERT INTO audit (actor_id, account_id, action, before, after)
    SELECT caller.id, saved.account_id, 'webhook', webhook_summary(verdict.old_url), webhook_summary(saved.url) FROM caller, verdict, saved
)
SELECT true AS found, is_partner::boolean, saw_latest::boolean FROM verdict;
