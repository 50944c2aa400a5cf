-- An SOS's events, which are both its timeline and the outbox.

-- Writes the event of a change, from the SOS as the change has left it. The actor is NULL for the clock or an operator.
-- The triggers below fire at once, so they do not see a part of the calling statement that has yet to run.
CREATE OR REPLACE FUNCTION write_event(what event_type, s sos, actor uuid DEFAULT NULL,
                                       asked uuid[] DEFAULT NULL, fields text[] DEFAULT NULL, id uuid DEFAULT NULL, reason text DEFAULT NULL)
RETURNS SETOF events LANGUAGE plpgsql ROWS 1 AS $$
BEGIN
    RETURN QUERY
    INSERT INTO events (id, type, sos_id, version, trade, customer_id, actor_id, end_reason, asked, fields, reason, professional_id, radius_m, revision)
    VALUES (coalesce(id, time_ordered_id()), what, s.id, s.version, s.trade, s.customer_id, actor, s.end_reason, asked, fields, reason,
            CASE WHEN what = 'declined' THEN actor
                 WHEN what IN ('withdrawn', 'released') THEN last_holder(s)
                 ELSE s.professional_id END,
            CASE WHEN what = 'wave' THEN current_radius_m(s) END,
            CASE WHEN what IN ('updated', 'extended') THEN revision_of(s) END)
    RETURNING *;
END $$;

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
    -- When a holder leaves, the earlier offers open again. An empty asked says not to: the desk is about to assign someone.
    ELSIF NEW.type IN ('withdrawn', 'released') AND NEW.asked IS NULL THEN
        to_ring := open_offers_to(NEW.sos_id, ARRAY(
            SELECT o.professional_id FROM offers o JOIN sos s ON s.id = o.sos_id WHERE o.sos_id = NEW.sos_id AND o.professional_id <> ALL (s.declined)));
    ELSIF NEW.type = 'declined' THEN
        PERFORM close_offers_to(NEW.sos_id, ARRAY[NEW.professional_id]);
    ELSIF NEW.type IN ('assigned', 'cancelled', 'expired') THEN
        PERFORM close_offers_to(NEW.sos_id, NULL);
    END IF;
    IF NEW.type IN ('withdrawn', 'released', 'completed', 'cancelled', 'expired') AND NEW.professional_id IS NOT NULL THEN
        PERFORM ask_ring_checks(ARRAY[NEW.professional_id], is_back => true);
    END IF;
    PERFORM add_deliveries(NEW, to_ring);
    RETURN NULL;
END $$;
CREATE OR REPLACE TRIGGER follow_event AFTER INSERT ON events FOR EACH ROW EXECUTE FUNCTION follow_event();
