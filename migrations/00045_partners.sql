-- Webhooks that wait or have several secrets, and which SOS a partner raised.

-- +goose Up
ALTER TABLE webhooks
    -- The partner has asked, with Retry-After, for no post before this time.
    ADD wait_until timestamptz,
    -- Secrets that have been replaced, newest first. They sign beside the present one until that time.
    ADD old_secrets text[] NOT NULL DEFAULT '{}',
    ADD old_secrets_until timestamptz;
GRANT UPDATE (wait_until, old_secrets, old_secrets_until) ON webhooks TO dibs_app;

-- Its raiser was a partner at the time.
ALTER TABLE sos ADD by_partner boolean NOT NULL DEFAULT false;
