-- What must be sent because of an event. Each channel has a delivery of its own, so that trouble in one
-- repeats or delays nothing in another.

-- An event's deliveries to the bus and to phones. to_ring is those of a new or reopened offer whose phones should ring.
CREATE OR REPLACE FUNCTION add_deliveries(e events, to_ring uuid[]) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    -- With a holder, the offers were closed already.
    ends_search CONSTANT boolean := e.type IN ('cancelled', 'expired') AND e.professional_id IS NULL;
    urgent CONSTANT boolean := e.type IN ('assigned', 'withdrawn', 'released', 'arrived', 'cancelled', 'updated');
BEGIN
    INSERT INTO deliveries (created_at, sos_id, event_id, channel, kind, priority, due_at, recipients)
    SELECT e.at, e.sos_id, e.id, channel::channel, kind::delivery_kind, priority, due_at, CASE kind WHEN 'offer' THEN to_ring END
    FROM (VALUES
        -- Its writer publishes the event at once. The delivery falls due only if that is lost.
        ('bus',  'event',        2, now() + interval '10 seconds', true),
        ('push', 'update',       CASE WHEN urgent THEN 1 ELSE 2 END, now(), e.type NOT IN ('created', 'wave', 'declined', 'extended')),
        ('push', 'offer',        1, now(), to_ring <> '{}'),
        ('push', 'offer_closed', 3, now(), ends_search OR e.type = 'assigned')
    ) possible (channel, kind, priority, due_at, needed)
    WHERE needed;
END $$;

-- A guest who has just been erased has no number, and so hears nothing of the cancellation.
CREATE OR REPLACE FUNCTION add_text() RETURNS trigger LANGUAGE plpgsql SET enable_seqscan = off AS $$
BEGIN
    INSERT INTO deliveries (sos_id, event_id, channel, kind, priority)
    SELECT NEW.sos_id, NEW.id, 'text', 'update', 1 FROM accounts WHERE id = NEW.customer_id AND phone <> '';
    RETURN NULL;
END $$;
CREATE OR REPLACE TRIGGER add_text AFTER INSERT ON events FOR EACH ROW
    WHEN (NEW.guest AND NEW.type IN ('assigned', 'withdrawn', 'released', 'cancelled', 'expired')) EXECUTE FUNCTION add_text();

CREATE OR REPLACE FUNCTION add_webhook() RETURNS trigger LANGUAGE plpgsql SET enable_seqscan = off AS $$
BEGIN
    INSERT INTO deliveries (sos_id, event_id, channel, kind, priority, recipients, due_at)
    SELECT NEW.sos_id, NEW.id, 'webhook', 'event', 2, ARRAY[w.account_id], NEW.at
    FROM webhooks w WHERE w.account_id = (SELECT raiser_id FROM sos WHERE id = NEW.sos_id) AND w.url IS NOT NULL;
    RETURN NULL;
END $$;
CREATE OR REPLACE TRIGGER add_webhook AFTER INSERT ON events FOR EACH ROW
    WHEN (NEW.guest AND NEW.type NOT IN ('wave', 'declined')) EXECUTE FUNCTION add_webhook();
