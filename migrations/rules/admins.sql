-- One enabled admin always remains. functions/adminroles/lock.sql keeps this rule for the API, and the
-- triggers here keep it against hand-written SQL.

-- The only advisory lock key in dibs ("dibs" in ASCII). Whatever can change the number of enabled
-- admins holds it until commit.
CREATE OR REPLACE FUNCTION admin_lock_key() RETURNS bigint IMMUTABLE RETURN 1684628083;

-- Holds the application's rule against hand-written SQL.
CREATE OR REPLACE FUNCTION keep_an_admin() RETURNS trigger LANGUAGE plpgsql AS $$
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
CREATE OR REPLACE TRIGGER keep_an_admin_on_update AFTER UPDATE OF role, enabled ON accounts FOR EACH ROW
    WHEN (OLD.role = 'admin' AND OLD.enabled AND NOT (NEW.role = 'admin' AND NEW.enabled))
    EXECUTE FUNCTION keep_an_admin();
CREATE OR REPLACE TRIGGER keep_an_admin_on_delete AFTER DELETE ON accounts FOR EACH ROW
    WHEN (OLD.role = 'admin' AND OLD.enabled) EXECUTE FUNCTION keep_an_admin();
CREATE OR REPLACE TRIGGER keep_an_admin_on_truncate AFTER TRUNCATE ON accounts EXECUTE FUNCTION keep_an_admin();
