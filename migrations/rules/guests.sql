-- The links to a guest's tracking page. The guest and the desk have one. A partner has another, so that it can be
-- shut out while the guest is not.

-- 22 letters and digits, with about 120 random bits. A phone would cut punctuation off the end of a link.
CREATE OR REPLACE FUNCTION new_tracking_token() RETURNS text
RETURN translate(encode(uuid_send(gen_random_uuid()), 'base64'), '+/=', 'xy');

CREATE OR REPLACE FUNCTION tracking_url(token text) RETURNS text LANGUAGE plpgsql STABLE STRICT AS $$
BEGIN
    RETURN (SELECT public_url || '/track/' || token FROM deployment);
END $$;

CREATE OR REPLACE FUNCTION give_tracking_token() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NEW.tracking_token := new_tracking_token();
    NEW.partner_token := new_tracking_token();
    RETURN NEW;
END $$;
CREATE OR REPLACE TRIGGER give_tracking_token BEFORE INSERT ON sos FOR EACH ROW WHEN (NEW.raiser_id IS NOT NULL) EXECUTE FUNCTION give_tracking_token();

-- The link went to a stranger, so it stops working. If someone is on their way, the right number is told.
CREATE OR REPLACE FUNCTION follow_corrected_phone() RETURNS trigger LANGUAGE plpgsql SET enable_seqscan = off AS $$
BEGIN
    WITH relinked AS (
        UPDATE sos SET tracking_token = new_tracking_token(), partner_token = new_tracking_token() WHERE customer_id = NEW.id AND lat IS NOT NULL RETURNING id, status
    )
    INSERT INTO deliveries (sos_id, channel, kind, priority) SELECT id, 'text', 'update', 1 FROM relinked WHERE status = 'ASSIGNED';
    RETURN NULL;
END $$;
CREATE OR REPLACE TRIGGER follow_corrected_phone AFTER UPDATE OF phone ON accounts FOR EACH ROW
    WHEN (NEW.guest AND NEW.phone NOT IN (OLD.phone, '')) EXECUTE FUNCTION follow_corrected_phone();

-- The SOS that a link to this one shows: the last of those that have followed it in its trade.
CREATE OR REPLACE FUNCTION last_to_follow(which uuid) RETURNS uuid LANGUAGE plpgsql STABLE STRICT AS $$
DECLARE
    next uuid := which;
BEGIN
    WHILE next IS NOT NULL LOOP
        which := next;
        next := (SELECT followed_by FROM sos WHERE id = which);
    END LOOP;
    RETURN which;
END $$;
