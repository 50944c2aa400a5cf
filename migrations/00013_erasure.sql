-- What personal data is cleared, and the little that outlives an erasure.

-- +goose Up

-- To clear an SOS, set its lat to NULL. Erasure and retention both do.
-- +goose StatementBegin
CREATE FUNCTION clear_sos() RETURNS trigger LANGUAGE plpgsql SET enable_seqscan = off AS $$
BEGIN
    NEW.lng := NULL;
    NEW.description := '';
    NEW.address := '';
    NEW.reference := '';
    NEW.details := NULL;
    NEW.note := '';
    NEW.tracking_token := NULL;
    NEW.idempotency_key := NULL;
    NEW.request_digest := NULL;
    -- A few distances from known places, such as depots, would say where it was.
    UPDATE offers SET distance_m = NULL WHERE sos_id = NEW.id AND distance_m IS NOT NULL;
    IF NEW.raiser_id IS NOT NULL THEN
        UPDATE accounts SET name = '', phone = '', locale = '' WHERE id = NEW.customer_id;
    END IF;
    RETURN NEW;
END $$;
-- +goose StatementEnd
CREATE TRIGGER clear_sos BEFORE UPDATE OF lat ON sos FOR EACH ROW WHEN (NEW.lat IS NULL) EXECUTE FUNCTION clear_sos();
GRANT SELECT, UPDATE (distance_m) ON offers TO dibs_app, dibs_admin;

-- Erasure changes a person's offers, and retention an SOS's, in no common order. So retention waits for none.
-- +goose StatementBegin
CREATE FUNCTION lock_offers_if_free(which uuid) RETURNS boolean LANGUAGE plpgsql SET enable_seqscan = off AS $$
BEGIN
    RETURN (SELECT count(*) FROM offers WHERE sos_id = which)
         = (SELECT count(*) FROM (SELECT FROM offers WHERE sos_id = which FOR UPDATE SKIP LOCKED) free);
END $$;
-- +goose StatementEnd

-- Clears what other tables hold on a person. Their position goes with their duty or their job, and
-- their id stays on jobs and events.
-- +goose StatementBegin
CREATE FUNCTION clear_person(who uuid) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM devices WHERE account_id = who;
    UPDATE sos SET lat = NULL WHERE customer_id = who AND lat IS NOT NULL;
    UPDATE sos SET note = '' WHERE professional_id = who AND note_by = who AND note <> '';
    -- A few distances from known places would say where they were.
    UPDATE offers SET distance_m = NULL WHERE professional_id = who AND distance_m IS NOT NULL;
    UPDATE audit SET before = before || '{"trades": []}', after = after || '{"trades": []}'
    WHERE account_id = who AND (before->'trades' <> '[]' OR after->'trades' <> '[]');
END $$;
-- +goose StatementEnd

-- It has the owner's rights, because no login may change the audit log.
-- +goose StatementBegin
CREATE FUNCTION clear_erased_account() RETURNS trigger LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp AS $$
BEGIN
    PERFORM clear_person(NEW.id);
    RETURN NULL;
END $$;
-- +goose StatementEnd
CREATE TRIGGER clear_erased_account AFTER UPDATE OF erased ON accounts FOR EACH ROW
    WHEN (NEW.erased AND NOT OLD.erased) EXECUTE FUNCTION clear_erased_account();

-- Someone who erases themselves keeps their login, and with it could shed a limit or dodge a ban. So a
-- keyed hash of the login is kept for a while. No login of dibs can read the key or the hashes.
CREATE TABLE login_hash_key (key bytea NOT NULL);
INSERT INTO login_hash_key VALUES (uuid_send(gen_random_uuid()) || uuid_send(gen_random_uuid()));
ANALYZE login_hash_key;

CREATE FUNCTION login_hash(subject text) RETURNS bytea STABLE SECURITY DEFINER SET search_path = public, pg_temp
RETURN (SELECT sha256(key || convert_to(subject, 'UTF8')) FROM login_hash_key);

CREATE TABLE erased_logins (
    account_id   uuid PRIMARY KEY REFERENCES accounts,
    login_hash   bytea NOT NULL,
    kept_until   timestamptz NOT NULL DEFAULT now() + interval '30 days',
    -- The newest account that the same login has made since.
    successor_id uuid,
    -- The login was banned while it had no account. The row then stays until it makes one.
    ban_waiting  boolean NOT NULL DEFAULT false
);
CREATE INDEX erased_logins_by_hash ON erased_logins (login_hash);
CREATE INDEX erased_logins_by_successor ON erased_logins (successor_id);
CREATE INDEX erased_logins_oldest ON erased_logins (kept_until) WHERE NOT ban_waiting;

-- A sign-up and a ban meet at the lock on the erased login, so whichever is second sees the other.
-- +goose StatementBegin
CREATE FUNCTION follow_erased_login() RETURNS trigger LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp AS $$
DECLARE
    hash CONSTANT bytea := login_hash(NEW.subject);
BEGIN
    UPDATE erased_logins SET successor_id = NEW.id WHERE login_hash = hash;
    IF FOUND THEN
        UPDATE erased_logins SET ban_waiting = false WHERE login_hash = hash AND ban_waiting;
        IF FOUND THEN
            UPDATE accounts SET enabled = false WHERE id = NEW.id;
            INSERT INTO audit (account_id, action, before, after)
            VALUES (NEW.id, 'change', '{"role": "customer", "enabled": true, "trades": []}', '{"role": "customer", "enabled": false, "trades": []}');
        END IF;
    END IF;
    RETURN NULL;
END $$;
-- +goose StatementEnd
CREATE TRIGGER follow_erased_login AFTER INSERT ON accounts FOR EACH ROW
    WHEN (NEW.subject IS NOT NULL) EXECUTE FUNCTION follow_erased_login();

-- It has the owner's rights, because a login that could delete any row could lift a ban.
-- +goose StatementBegin
CREATE FUNCTION delete_expired_logins(max_rows integer) RETURNS SETOF uuid LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp AS $$
BEGIN
    RETURN QUERY DELETE FROM erased_logins WHERE account_id = ANY (ARRAY(
        SELECT account_id FROM erased_logins WHERE kept_until <= now() AND NOT ban_waiting ORDER BY kept_until LIMIT max_rows FOR UPDATE SKIP LOCKED))
    RETURNING account_id;
END $$;
-- +goose StatementEnd

REVOKE EXECUTE ON FUNCTION login_hash, clear_erased_account, follow_erased_login, delete_expired_logins FROM PUBLIC;
GRANT EXECUTE ON FUNCTION delete_expired_logins TO dibs_app;
GRANT EXECUTE ON FUNCTION login_hash TO dibs_admin;
GRANT SELECT (account_id, kept_until, successor_id, ban_waiting) ON erased_logins TO dibs_app, dibs_admin;
GRANT INSERT, UPDATE (ban_waiting) ON erased_logins TO dibs_admin;
