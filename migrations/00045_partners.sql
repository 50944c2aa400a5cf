-- Webhooks that wait or have several secrets, and which SOS a partner raised. Each table is locked by itself.

-- +goose NO TRANSACTION
-- +goose Up
ALTER TABLE webhooks
    -- The partner has asked, with Retry-After, for no post before this time.
    ADD IF NOT EXISTS wait_until timestamptz,
    -- Secrets that have been replaced, newest first. They sign beside the present one until that time.
    ADD IF NOT EXISTS old_secrets text[] NOT NULL DEFAULT '{}',
    ADD IF NOT EXISTS old_secrets_until timestamptz;
ALTER TABLE webhooks ALTER old_secrets SET STATISTICS 0;
GRANT UPDATE (wait_until, old_secrets, old_secrets_until) ON webhooks TO dibs_app;

-- Its raiser was a partner at the time.
ALTER TABLE sos ADD IF NOT EXISTS by_partner boolean NOT NULL DEFAULT false;
