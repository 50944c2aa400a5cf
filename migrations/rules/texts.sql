-- Which text goes next, and what its guest has been told so far.

-- What the policy says of the words for guests, in texts and on the tracking page.
CREATE OR REPLACE FUNCTION guest_wording() RETURNS jsonb LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT jsonb_build_object('trade_labels', trade_labels, 'locale', locale, 'service_name', service_name, 'service_phone', service_phone) FROM policy);
END $$;

CREATE OR REPLACE FUNCTION mark_text_raiser() RETURNS trigger LANGUAGE plpgsql SET enable_seqscan = off AS $$
BEGIN
    NEW.raiser_id := (SELECT raiser_id FROM sos WHERE id = NEW.sos_id);
    RETURN NEW;
END $$;
CREATE OR REPLACE TRIGGER mark_text_raiser BEFORE INSERT ON deliveries FOR EACH ROW WHEN (NEW.channel = 'text') EXECUTE FUNCTION mark_text_raiser();

-- Whose turn a text waits for. Those that name no raiser share one. The index deliveries_texts_by_raiser holds the same expression.
CREATE OR REPLACE FUNCTION text_queue(raiser uuid) RETURNS uuid IMMUTABLE RETURN coalesce(raiser, '00000000-0000-0000-0000-000000000000');

-- A turn is spent when a text ends, not when it is tried. So a raiser whose text is throttled stays at the front.
CREATE OR REPLACE FUNCTION spend_text_turn() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO text_turns (raiser_id, served_at) VALUES (text_queue(NEW.raiser_id), now())
    ON CONFLICT (raiser_id) DO UPDATE SET served_at = excluded.served_at;
    RETURN NULL;
END $$;
CREATE OR REPLACE TRIGGER spend_text_turn AFTER UPDATE OF state ON deliveries FOR EACH ROW
    WHEN (NEW.channel = 'text' AND OLD.state = 'waiting' AND NEW.state <> 'waiting') EXECUTE FUNCTION spend_text_turn();

-- It is a routine of its own, so that no plan looks for an SOS's texts by their time or their state.
CREATE OR REPLACE FUNCTION texts_of(which uuid) RETURNS TABLE (id uuid, created_at timestamptz, state delivery_state)
LANGUAGE plpgsql STABLE SET enable_seqscan = off AS $$
BEGIN
    RETURN QUERY SELECT d.id, d.created_at, d.state FROM (SELECT * FROM deliveries WHERE sos_id = which OFFSET 0) d WHERE d.channel = 'text';
END $$;

-- Locks and returns the text that goes next: the oldest of the raiser who was served longest ago.
CREATE OR REPLACE FUNCTION lock_next_text() RETURNS uuid LANGUAGE plpgsql SET enable_seqscan = off AS $$
DECLARE
    raiser uuid;
    chosen uuid;
    -- It bounds the search, which would else read a whole backlog that is not due.
    due_by CONSTANT timestamptz := CASE WHEN EXISTS (SELECT FROM deliveries WHERE channel = 'text' AND due_at IS NOT NULL AND reason = 'throttled')
                                        THEN 'infinity' ELSE now() END;
BEGIN
    FOR raiser IN
        -- It steps through the index from one raiser to the next, so it reads nobody's backlog.
        WITH RECURSIVE queues (id) AS (
            (SELECT text_queue(raiser_id) FROM deliveries WHERE channel = 'text' AND due_at IS NOT NULL ORDER BY 1 LIMIT 1)
            UNION ALL
            SELECT (SELECT text_queue(raiser_id) FROM deliveries
                    WHERE channel = 'text' AND due_at IS NOT NULL AND text_queue(raiser_id) > q.id ORDER BY 1 LIMIT 1)
            FROM queues q WHERE q.id IS NOT NULL)
        SELECT q.id FROM queues q WHERE q.id IS NOT NULL
        ORDER BY (SELECT t.served_at FROM text_turns t WHERE t.raiser_id = q.id) NULLS FIRST
    LOOP
        SELECT d.id INTO chosen FROM deliveries d
        WHERE d.channel = 'text' AND text_queue(d.raiser_id) = raiser AND d.due_at <= due_by
          -- A throttled text that nobody has leased goes even before it is due, or a backlog would take each gap in the provider's rate.
          AND (d.due_at <= now() OR (d.reason = 'throttled' AND d.unknowns = 0))
          -- A text is waiting until its try has been recorded. So an SOS's next text cannot overtake one that is on its way.
          AND NOT EXISTS (SELECT FROM texts_of(d.sos_id) earlier WHERE earlier.state = 'waiting' AND (earlier.created_at, earlier.id) < (d.created_at, d.id))
        ORDER BY d.due_at LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED;
        EXIT WHEN FOUND;
    END LOOP;
    RETURN chosen;
END $$;

-- A line is one raiser's texts to one number.
CREATE OR REPLACE FUNCTION text_line(raiser uuid, number text) RETURNS bytea STABLE RETURN sha256(uuid_send(raiser) || convert_to(number, 'UTF8'));

-- The texts that a number has had about an SOS, or may have, newest first. One that has no row in texts has no words.
CREATE OR REPLACE FUNCTION texts_told(which uuid, on_line bytea) RETURNS TABLE (state delivery_state, words bytea, coming_id uuid)
LANGUAGE plpgsql STABLE SET enable_seqscan = off AS $$
BEGIN
    RETURN QUERY
    SELECT d.state, t.words, t.coming_id FROM texts_of(which) d LEFT JOIN LATERAL (SELECT * FROM texts WHERE delivery_id = d.id OFFSET 0) t ON true
    WHERE d.state IN ('sent', 'unknown') AND coalesce(t.line = on_line, true)
    ORDER BY d.created_at DESC, d.id DESC;
END $$;

-- Whether a text about the SOS as it stands would take back that someone is coming. The guest may believe the last text that
-- was sent, or any after it whose result is unknown. Of one whose words are not known, it is safer to assume that it said so.
CREATE OR REPLACE FUNCTION takes_back_coming(which uuid, on_line bytea, coming uuid) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
DECLARE
    told record;
BEGIN
    FOR told IN SELECT * FROM texts_told(which, on_line) LOOP
        IF told.words IS NULL OR (told.coming_id IS NOT NULL AND told.coming_id IS DISTINCT FROM coming) THEN
            RETURN true;
        END IF;
        EXIT WHEN told.state = 'sent';
    END LOOP;
    RETURN false;
END $$;

-- Each call makes a new guest, so one number may belong to many accounts. An app user's counts too.
CREATE OR REPLACE FUNCTION number_has_open_sos(number text, in_trade text) RETURNS boolean LANGUAGE plpgsql STABLE SET enable_seqscan = off AS $$
BEGIN
    RETURN EXISTS (
        SELECT FROM accounts a, LATERAL (SELECT s.trade, s.status FROM sos s WHERE s.customer_id = a.id OFFSET 0) other
        WHERE a.phone = number AND a.phone <> '' AND other.trade = in_trade AND is_open(other.status));
END $$;
