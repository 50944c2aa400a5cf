-- What follows a login from one account to the next. Someone who erases themselves keeps their login, and
-- with it could shed a limit or dodge a ban. So erased_logins keeps a keyed hash of it for a while. No database
-- login of dibs can read the key or the hashes.

CREATE OR REPLACE FUNCTION login_hash(subject text) RETURNS bytea STABLE SECURITY DEFINER SET search_path = public, pg_temp
RETURN (SELECT sha256(key || convert_to(subject, 'UTF8')) FROM login_hash_key);
REVOKE EXECUTE ON FUNCTION login_hash FROM PUBLIC;
GRANT EXECUTE ON FUNCTION login_hash TO dibs_admin;

-- An account that has just got a login succeeds that login's erased accounts, and takes a ban that waits for it.
-- It meets a ban at the lock on the erased login, so whichever is second sees the other.
CREATE OR REPLACE FUNCTION succeed_erased_logins(a accounts) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    hash CONSTANT bytea := login_hash(a.subject);
BEGIN
    UPDATE erased_logins SET successor_id = a.id WHERE login_hash = hash;
    IF FOUND THEN
        UPDATE erased_logins SET ban_waiting = false WHERE login_hash = hash AND ban_waiting;
        IF FOUND THEN
            UPDATE accounts SET enabled = false WHERE id = a.id;
            INSERT INTO audit (account_id, action, before, after)
            SELECT a.id, 'change', was, was || '{"enabled": false}' FROM audit_entry(to_jsonb(a), NULL) was;
        END IF;
    END IF;
END $$;

CREATE OR REPLACE FUNCTION follow_erased_login() RETURNS trigger LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp AS $$
BEGIN
    PERFORM succeed_erased_logins(NEW);
    RETURN NULL;
END $$;
REVOKE EXECUTE ON FUNCTION follow_erased_login FROM PUBLIC;
CREATE OR REPLACE TRIGGER follow_erased_login AFTER INSERT ON accounts FOR EACH ROW
    WHEN (NEW.subject IS NOT NULL) EXECUTE FUNCTION follow_erased_login();

-- The old login's phones hear no more, and each login's erased accounts stay with that login.
CREATE OR REPLACE FUNCTION follow_relink() RETURNS trigger LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp AS $$
BEGIN
    DELETE FROM devices WHERE account_id = NEW.id;
    UPDATE erased_logins SET successor_id = NULL WHERE successor_id = NEW.id;
    PERFORM succeed_erased_logins(NEW);
    RETURN NULL;
END $$;
REVOKE EXECUTE ON FUNCTION follow_relink FROM PUBLIC;
CREATE OR REPLACE TRIGGER follow_relink AFTER UPDATE OF subject ON accounts FOR EACH ROW
    WHEN (OLD.subject <> NEW.subject) EXECUTE FUNCTION follow_relink();

-- It has the owner's rights, because a login that could delete any row could lift a ban.
CREATE OR REPLACE FUNCTION delete_expired_logins(max_rows integer) RETURNS SETOF uuid LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp AS $$
BEGIN
    RETURN QUERY DELETE FROM erased_logins WHERE account_id = ANY (ARRAY(
        SELECT account_id FROM erased_logins WHERE kept_until <= now() AND NOT ban_waiting ORDER BY kept_until LIMIT max_rows FOR UPDATE SKIP LOCKED))
    RETURNING account_id;
END $$;
REVOKE EXECUTE ON FUNCTION delete_expired_logins FROM PUBLIC;
GRANT EXECUTE ON FUNCTION delete_expired_logins TO dibs_app;

-- Whether a ban waits for this login's next account. It has the owner's rights, to read the hashes.
CREATE OR REPLACE FUNCTION ban_awaits(login text) RETURNS boolean LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp AS $$
DECLARE
    hash CONSTANT bytea := login_hash(login);
BEGIN
    RETURN EXISTS (SELECT FROM erased_logins WHERE login_hash = hash AND ban_waiting);
END $$;
REVOKE EXECUTE ON FUNCTION ban_awaits FROM PUBLIC;
GRANT EXECUTE ON FUNCTION ban_awaits TO dibs_admin;

-- Whether an account may take over this login, and the account that must then give way, which it locks.
-- It is volatile, so that it sees a raise which it had to wait for.
CREATE OR REPLACE FUNCTION claim_login(login text, OUT is_free boolean, OUT holder_id uuid) LANGUAGE plpgsql STRICT SET enable_seqscan = off AS $$
BEGIN
    SELECT a.id, a.role = 'customer' AND a.enabled INTO holder_id, is_free FROM accounts a WHERE a.subject = login FOR NO KEY UPDATE;
    IF NOT FOUND THEN
        is_free := NOT ban_awaits(login);
        RETURN;
    END IF;
    -- A job is named as well as an offer, because history_days deletes offers.
    is_free := is_free
        AND NOT EXISTS (SELECT FROM sos WHERE holder_id IN (customer_id, professional_id, raiser_id))
        AND NOT EXISTS (SELECT FROM offers WHERE professional_id = holder_id);
END $$;
