-- An SOS's events, which are both its timeline and the outbox.

-- Only a guest's events wake the functions that send texts and webhooks.
CREATE OR REPLACE FUNCTION mark_guest_event() RETURNS trigger LANGUAGE plpgsql SET enable_seqscan = off AS $$
BEGIN
    NEW.guest := EXISTS (SELECT FROM sos WHERE id = NEW.sos_id AND raiser_id IS NOT NULL);
    RETURN NEW;
END $$;
CREATE OR REPLACE TRIGGER mark_guest_event BEFORE INSERT ON events FOR EACH ROW EXECUTE FUNCTION mark_guest_event();

-- All that follows from an event: offers open and close, people are to be rung, and its deliveries are made.
CREATE OR REPLACE FUNCTION follow_event() RETURNS trigger LANGUAGE plpgsql SET enable_seqscan = off AS $$
DECLARE
    to_ring uuid[];
BEGIN
    IF NEW.asked <> '{}' THEN
        to_ring := open_offers_to(NEW.sos_id, NEW.asked);
    ELSIF NEW.type IN ('withdrawn', 'released') AND NEW.asked IS NULL THEN
        to_ring := open_offers_to(NEW.sos_id, ARRAY(
            SELECT o.professional_id FROM offers o JOIN sos s ON s.id = o.sos_id WHERE o.sos_id = NEW.sos_id AND o.professional_id <> ALL (s.declined)));
    ELSIF NEW.type IN ('declined', 'assigned', 'cancelled', 'expired') THEN
        WITH closed AS (
            DELETE FROM open_offers WHERE sos_id = NEW.sos_id AND (NEW.type <> 'declined' OR professional_id = NEW.professional_id)
            RETURNING professional_id, rung_at
        )
        INSERT INTO ring_checks (account_id, is_back) SELECT professional_id, false FROM closed WHERE rung_at IS NOT NULL;
    END IF;
    IF NEW.type IN ('withdrawn', 'released', 'completed', 'cancelled', 'expired') AND NEW.professional_id IS NOT NULL THEN
        INSERT INTO ring_checks (account_id, is_back) VALUES (NEW.professional_id, true);
    END IF;
    PERFORM add_deliveries(NEW, to_ring);
    RETURN NULL;
END $$;
CREATE OR REPLACE TRIGGER follow_event AFTER INSERT ON events FOR EACH ROW EXECUTE FUNCTION follow_event();
