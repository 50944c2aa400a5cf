-- What each role may do. Whoever needs to know whether someone may act asks may().

CREATE OR REPLACE FUNCTION may(role role, enabled boolean, what permission) RETURNS boolean IMMUTABLE
RETURN enabled AND CASE what
    WHEN 'work' THEN role = 'professional'
    WHEN 'raise_own' THEN role <> 'partner'
    WHEN 'raise_for_guests' THEN role IN ('partner', 'dispatcher', 'admin')
    WHEN 'manage_raised' THEN role = 'partner'
    WHEN 'dispatch' THEN role IN ('dispatcher', 'admin')
    WHEN 'administer' THEN role = 'admin'
END;

-- Each account as the maker of a call.
CREATE OR REPLACE VIEW callers AS
SELECT id, subject, role, enabled, may(role, enabled, 'work') AS may_work, may(role, enabled, 'raise_own') AS may_raise_own,
       may(role, enabled, 'raise_for_guests') AS may_raise_for_guests, may(role, enabled, 'manage_raised') AS may_manage_raised,
       may(role, enabled, 'dispatch') AS may_dispatch, may(role, enabled, 'administer') AS may_administer
FROM accounts;
GRANT SELECT ON callers TO dibs_app, dibs_admin;

CREATE OR REPLACE FUNCTION caller_id(login text) RETURNS uuid LANGUAGE plpgsql STABLE SET enable_seqscan = off AS $$
BEGIN
    RETURN (SELECT id FROM accounts WHERE subject = login);
END $$;

-- The caller of a guarded statement, or no row if they are disabled. Their account stays locked until the
-- commit, so an admin who changes it now either goes first, and is seen, or waits.
CREATE OR REPLACE FUNCTION lock_caller(login text) RETURNS SETOF accounts LANGUAGE plpgsql ROWS 1 SET enable_seqscan = off AS $$
BEGIN
    RETURN QUERY SELECT * FROM accounts WHERE subject = login AND enabled FOR SHARE;
END $$;

-- Fails unless the caller has the permission. The error ends their batch, so nothing queued behind
-- this takes a lock or searches for someone who will be refused.
CREATE OR REPLACE FUNCTION require_permission(caller text, what permission) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    account record;
BEGIN
    SELECT role, enabled INTO account FROM accounts WHERE subject = caller;
    IF NOT account.enabled THEN
        RAISE insufficient_privilege USING CONSTRAINT = 'caller_enabled', MESSAGE = 'the caller is disabled';
    ELSIF NOT FOUND OR NOT may(account.role, account.enabled, what) THEN
        RAISE insufficient_privilege USING CONSTRAINT = 'caller_permitted', MESSAGE = 'the caller may not ' || what;
    END IF;
END $$;

CREATE OR REPLACE FUNCTION is_desk(role role) RETURNS boolean IMMUTABLE RETURN may(role, true, 'dispatch');

-- Whether an enabled account is the SOS's customer, its partner, or the desk.
CREATE OR REPLACE FUNCTION manages(who uuid, role role, s sos) RETURNS boolean IMMUTABLE
RETURN who = s.customer_id OR is_desk(role) OR (who IS NOT DISTINCT FROM s.raiser_id AND may(role, true, 'manage_raised'));
