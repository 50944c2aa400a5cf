-- Which offers are open, and whose phones they ring.

-- The open offers that their professional could accept now.
CREATE OR REPLACE VIEW live_offers AS
SELECT o.sos_id, o.professional_id, o.raised_at, o.rung_at FROM open_offers o
WHERE (SELECT s.status = 'PENDING' AND s.expires_at > now() AND why_cannot_take(o.professional_id, s.*) IS NULL
       FROM sos s WHERE s.id = o.sos_id);
GRANT SELECT ON live_offers TO dibs_app, dibs_admin;

-- Whether someone holds so many offers that one more should come with no push.
CREATE OR REPLACE FUNCTION holds_enough_offers(who uuid) RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
    RETURN EXISTS (SELECT FROM live_offers WHERE professional_id = who OFFSET (SELECT ringing_offers - 1 FROM policy));
END $$;

-- Someone's first few offers, the longest waiting first.
CREATE OR REPLACE FUNCTION longest_waiting_offers(who uuid, few integer) RETURNS uuid[] LANGUAGE plpgsql SET enable_sort = off AS $$
BEGIN
    RETURN ARRAY(SELECT sos_id FROM live_offers WHERE professional_id = who ORDER BY raised_at, sos_id LIMIT few);
END $$;

CREATE OR REPLACE FUNCTION next_reminder() RETURNS timestamptz STABLE
RETURN now() + (SELECT nullif(remind_seconds, 0) FROM policy) * interval '1 second';

-- Opens the SOS's offer to these people, and returns those whose phones should ring.
CREATE OR REPLACE FUNCTION open_offers_to(for_sos uuid, people uuid[]) RETURNS uuid[] LANGUAGE plpgsql AS $$
DECLARE
    s CONSTANT sos := (SELECT sos FROM sos WHERE id = for_sos);
    moment CONSTANT timestamptz := clock_timestamp();
BEGIN
    -- They keep their order, a microsecond apart, so that turns go evenly round. The rows are locked in
    -- one order, and from then on no other wave can add to the offers that the next statement counts.
    INSERT INTO turns (account_id, offered_at)
    SELECT who, moment + interval '1 microsecond' * row_number() OVER (ORDER BY (SELECT offered_at FROM turns WHERE account_id = who) NULLS FIRST, place)
    FROM unnest(people) WITH ORDINALITY offered (who, place) ORDER BY who
    ON CONFLICT (account_id) DO UPDATE SET offered_at = excluded.offered_at;

    INSERT INTO open_offers (sos_id, professional_id, raised_at, rung_at, remind_at)
    SELECT s.id, who, s.created_at, CASE WHEN rings THEN clock_timestamp() END, CASE WHEN rings THEN next_reminder() END
    FROM (SELECT who, why_not_offer(who, s) IS NULL AND NOT holds_enough_offers(who) AS rings FROM unnest(people) who) decided
    ON CONFLICT DO NOTHING;

    -- An offer that came with no push may be all that somebody has.
    PERFORM ask_ring_checks(ARRAY[who], is_back => false) FROM unnest(people) who
    WHERE (SELECT true FROM open_offers o WHERE o.professional_id = who AND o.rung_at IS NOT NULL LIMIT 1) IS NULL AND why_not_offer(who, s) IS NULL;

    RETURN ARRAY(SELECT professional_id FROM open_offers WHERE sos_id = s.id AND professional_id = ANY (people) AND rung_at IS NOT NULL);
END $$;

-- Closes the SOS's offer to these people, or with NULL to all. It returns those whom it had rung, who may now have nothing ringing.
CREATE OR REPLACE FUNCTION close_offers_to(for_sos uuid, people uuid[]) RETURNS uuid[] LANGUAGE plpgsql AS $$
DECLARE
    rung uuid[];
BEGIN
    WITH closed AS (DELETE FROM open_offers WHERE sos_id = for_sos AND coalesce(professional_id = ANY (people), true) RETURNING *)
    SELECT ARRAY(SELECT professional_id FROM closed WHERE rung_at IS NOT NULL) INTO rung;
    PERFORM ask_ring_checks(rung, is_back => false);
    RETURN rung;
END $$;
