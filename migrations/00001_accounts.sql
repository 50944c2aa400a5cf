-- Accounts, the rule that one admin remains, the audit log and the policy.
-- The roles dibs_app and dibs_admin exist before any migration runs (see roles.go).

-- +goose Up
CREATE TYPE role AS ENUM ('customer', 'professional', 'admin');

CREATE TABLE accounts (
    id         uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    -- The token's "sub". Erasure clears it, unless it must stay to keep a ban.
    subject    text,
    role       role NOT NULL DEFAULT 'customer',
    enabled    boolean NOT NULL DEFAULT true,
    name       text NOT NULL DEFAULT '',
    phone      text NOT NULL DEFAULT '',
    trades     text[] NOT NULL DEFAULT '{}',
    on_duty    boolean NOT NULL DEFAULT false,
    erased     boolean NOT NULL DEFAULT false,
    created_at timestamptz NOT NULL DEFAULT now(),
    CONSTRAINT accounts_only_professionals_on_duty CHECK (NOT on_duty OR (role = 'professional' AND enabled)),
    CONSTRAINT accounts_role_needs_subject CHECK (subject IS NOT NULL OR role = 'customer')
);

-- Partial, so that clearing a subject is no key update: that would deadlock with foreign-key checks.
CREATE UNIQUE INDEX accounts_subject ON accounts (subject) WHERE subject IS NOT NULL;
CREATE INDEX accounts_newest ON accounts (created_at, id);
CREATE INDEX accounts_by_role ON accounts (role, created_at, id);
CREATE INDEX accounts_applying ON accounts (created_at, id) WHERE role = 'customer' AND trades <> '{}';

-- The only advisory lock key in dibs ("dibs" in ASCII). Whatever can change the number of enabled
-- admins holds it until commit.
CREATE FUNCTION admin_lock_key() RETURNS bigint IMMUTABLE RETURN 1684628083;

-- Holds the application's rule against hand-written SQL.
-- +goose StatementBegin
CREATE FUNCTION keep_an_admin() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    -- An older snapshot would count an admin who has since been removed.
    IF current_setting('transaction_isolation') IN ('repeatable read', 'serializable') THEN
        RAISE 'an admin can be removed only at READ COMMITTED' USING ERRCODE = 'check_violation';
    END IF;
    -- Waiting here, with the row already locked, would deadlock with the application.
    IF NOT pg_try_advisory_xact_lock(admin_lock_key()) THEN
        RAISE 'another change of admins is under way' USING ERRCODE = 'lock_not_available',
            HINT = 'Run SELECT pg_advisory_xact_lock(admin_lock_key()) first, in the same transaction.';
    END IF;
    IF NOT EXISTS (SELECT FROM accounts WHERE role = 'admin' AND enabled) THEN
        RAISE 'this would leave no enabled admin' USING ERRCODE = 'check_violation';
    END IF;
    RETURN NULL;
END $$;
-- +goose StatementEnd

CREATE TRIGGER keep_an_admin_on_update AFTER UPDATE OF role, enabled ON accounts FOR EACH ROW
    WHEN (OLD.role = 'admin' AND OLD.enabled AND NOT (NEW.role = 'admin' AND NEW.enabled))
    EXECUTE FUNCTION keep_an_admin();
CREATE TRIGGER keep_an_admin_on_delete AFTER DELETE ON accounts FOR EACH ROW
    WHEN (OLD.role = 'admin' AND OLD.enabled) EXECUTE FUNCTION keep_an_admin();
CREATE TRIGGER keep_an_admin_on_truncate AFTER TRUNCATE ON accounts EXECUTE FUNCTION keep_an_admin();

CREATE TABLE audit (
    id         uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    -- Not now(): rows are written after a wait for the lock, and must sort in the order they took it.
    at         timestamptz NOT NULL DEFAULT clock_timestamp(),
    actor_id   uuid,
    account_id uuid,
    action     text NOT NULL,
    before     jsonb NOT NULL,
    after      jsonb NOT NULL
);
CREATE INDEX audit_newest ON audit (at, id);
CREATE INDEX audit_by_account ON audit (account_id);

CREATE TABLE policy (
    trades            text[] NOT NULL DEFAULT '{plumbing,electrical,hvac,locksmith,carpentry,painting}',
    rings_m           integer[] NOT NULL DEFAULT '{1000,3000,5000,10000}',
    offers_per_wave   integer NOT NULL DEFAULT 5,
    wave_seconds      integer NOT NULL DEFAULT 20,
    search_seconds    integer NOT NULL DEFAULT 300,
    fresh_seconds     integer NOT NULL DEFAULT 900,
    arrive_seconds    integer NOT NULL DEFAULT 3600,
    abandon_seconds   integer NOT NULL DEFAULT 86400,
    requests_per_hour integer NOT NULL DEFAULT 10,
    retain_days       integer NOT NULL DEFAULT 90,
    -- {lat, lng, radius_m}, or NULL for anywhere.
    area              jsonb
);
CREATE UNIQUE INDEX policy_one_row ON policy ((true));
INSERT INTO policy DEFAULT VALUES;
-- Autovacuum never analyses so small a table, and the planner would take it for hundreds of rows.
ANALYZE policy;

GRANT SELECT ON accounts, audit, policy TO dibs_app, dibs_admin;
GRANT INSERT (subject), UPDATE (name, phone, trades, on_duty) ON accounts TO dibs_app;
GRANT INSERT (subject), UPDATE ON accounts TO dibs_admin;
GRANT INSERT ON audit TO dibs_admin;
GRANT UPDATE ON policy TO dibs_admin;
