-- What must be sent because of an event. Each channel has a delivery of its own, so that trouble in one
-- repeats or delays nothing in another.

-- Which events each channel tells of. "make generate" copies this into the events that wake each channel's function.
CREATE OR REPLACE FUNCTION tells_of(via channel, what event_type) RETURNS boolean IMMUTABLE
RETURN CASE via
    WHEN 'bus'     THEN true
    WHEN 'push'    THEN what NOT IN ('created', 'wave', 'declined', 'extended', 'attention')
    WHEN 'text'    THEN what IN ('assigned', 'withdrawn', 'released', 'cancelled', 'expired')
    WHEN 'webhook' THEN what NOT IN ('wave', 'declined', 'attention')
    WHEN 'wake'    THEN false
END;

-- The priority of the delivery that rings phones for an SOS. The lowest number goes first.
CREATE OR REPLACE FUNCTION ring_urgency(of_sos priority) RETURNS integer IMMUTABLE
RETURN CASE of_sos WHEN 'high' THEN 0 WHEN 'normal' THEN 1 ELSE 2 END;

-- An event's deliveries. to_ring is those of a new or reopened offer whose phones should ring.
CREATE OR REPLACE FUNCTION add_deliveries(e events, to_ring uuid[]) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    -- With a holder, the offers were closed already.
    ends_search CONSTANT boolean := e.type = 'assigned' OR (e.type IN ('cancelled', 'expired') AND e.professional_id IS NULL);
    urgent CONSTANT boolean := e.type IN ('assigned', 'withdrawn', 'released', 'arrived', 'cancelled', 'updated');
    has_number boolean;
    partner uuid[];
    urgency integer;
BEGIN
    IF to_ring <> '{}' THEN
        urgency := (SELECT ring_urgency(s.priority) FROM sos s WHERE s.id = e.sos_id);
    END IF;
    IF e.guest THEN
        -- A guest who has just been erased has no number, and so hears nothing of the cancellation.
        has_number := (SELECT phone <> '' FROM accounts WHERE id = e.customer_id);
        partner := (SELECT ARRAY[account_id] FROM webhooks WHERE account_id = (SELECT raiser_id FROM sos WHERE id = e.sos_id) AND url IS NOT NULL);
    END IF;
    INSERT INTO deliveries (created_at, sos_id, event_id, channel, kind, priority, due_at, recipients)
    SELECT e.at, e.sos_id, e.id, channel::channel, kind::delivery_kind, priority, due_at, recipients
    FROM (VALUES
        -- Its writer publishes the event at once. The delivery falls due only if that is lost.
        ('bus',     'event',        2, now() + interval '10 seconds', NULL, tells_of('bus', e.type)),
        ('push',    'update',       CASE WHEN urgent THEN 1 ELSE 2 END, now(), NULL, tells_of('push', e.type)),
        ('push',    'offer',        urgency, now(), to_ring, to_ring <> '{}'),
        ('push',    'offer_closed', 3, now(), NULL,    ends_search),
        ('text',    'update',       1, now(), NULL,    tells_of('text', e.type) AND has_number),
        -- A partner's are posted in the order of this time.
        ('webhook', 'event',        2, e.at,  partner, tells_of('webhook', e.type) AND partner IS NOT NULL)
    ) possible (channel, kind, priority, due_at, recipients, needed)
    WHERE needed;
END $$;
