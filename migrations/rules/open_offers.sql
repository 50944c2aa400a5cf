-- Which offers are open, and whose phones they ring.

-- The open offers that their professional could accept now.
CREATE OR REPLACE VIEW live_offers AS
SELECT o.sos_id, o.professional_id, o.raised_at, o.rung_at, o.priority, coalesce(o.raiser_id, o.sos_id)::uuid AS raiser_id FROM open_offers o
WHERE (SELECT s.status = 'PENDING' AND s.expires_at > now() AND why_cannot_take(o.professional_id, s.*) IS NULL
       FROM sos s WHERE s.id = o.sos_id);
GRANT SELECT ON live_offers TO dibs_app, dibs_admin;

-- Whose share of a phone the SOS counts toward. Each of the desk's guests has their own.
CREATE OR REPLACE FUNCTION raiser_of(s sos) RETURNS uuid IMMUTABLE RETURN CASE WHEN s.by_partner THEN s.raiser_id ELSE s.customer_id END;

-- Whether an offer of this SOS should come with a push. It should not if they hold ringing_offers that are at least
-- as urgent. One raiser's share of those is all but one, so that nobody can silence everyone else.
CREATE OR REPLACE FUNCTION would_ring(who uuid, s sos) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
    most CONSTANT integer := (SELECT ringing_offers FROM policy);
    -- The order is the index's. With none, Postgres may make a bitmap of all their offers to read the first few.
    raisers CONSTANT uuid[] := ARRAY(SELECT raiser_id FROM live_offers WHERE professional_id = who AND priority <= s.priority
                                     ORDER BY priority, raised_at, sos_id LIMIT most);
BEGIN
    IF cardinality(raisers) < most THEN
        RETURN cardinality(array_positions(raisers, raiser_of(s))) < greatest(most - 1, 1);
    ELSIF most = 1 OR raisers[1] <> ANY (raisers) OR raisers[1] = raiser_of(s) THEN
        RETURN false;
    END IF;
    -- One other raiser has all of those, so the last place is free unless somebody else's offer has it.
    RETURN NOT EXISTS (SELECT FROM live_offers WHERE professional_id = who AND priority <= s.priority AND raiser_id <> raisers[1]);
END $$;

-- The few offers that a sync lists: those that have rung, and then the first in line of the rest.
CREATE OR REPLACE FUNCTION offers_to_list(who uuid, few integer) RETURNS uuid[] LANGUAGE plpgsql SET enable_sort = off AS $$
BEGIN
    RETURN ((SELECT array_agg(sos_id ORDER BY priority, raised_at, sos_id)
             FROM (SELECT * FROM live_offers WHERE professional_id = who AND rung_at IS NOT NULL ORDER BY rung_at) rung)
            || ARRAY(SELECT sos_id FROM live_offers WHERE professional_id = who AND rung_at IS NULL ORDER BY priority, raised_at, sos_id LIMIT few))[:few];
END $$;

CREATE OR REPLACE FUNCTION next_reminder() RETURNS timestamptz STABLE
RETURN now() + (SELECT nullif(remind_seconds, 0) FROM policy) * interval '1 second';

-- Notes that these people have had a turn, and returns those for whom it could. They keep their order, a microsecond apart, so that turns
-- go evenly round. The rows are locked in one order, and from then on no other wave can add to the offers that ring them.
CREATE OR REPLACE FUNCTION take_turns(people uuid[]) RETURNS uuid[] LANGUAGE plpgsql SET lock_timeout = '500ms' AS $$
DECLARE
    moment CONSTANT timestamptz := clock_timestamp();
BEGIN
    INSERT INTO turns (account_id, offered_at)
    SELECT who, moment + interval '1 microsecond' * row_number() OVER (ORDER BY (SELECT offered_at FROM turns WHERE account_id = who) NULLS FIRST, place)
    FROM unnest(people) WITH ORDINALITY offered (who, place) ORDER BY who
    ON CONFLICT (account_id) DO UPDATE SET offered_at = excluded.offered_at;
    RETURN people;
-- Whoever holds someone's turn for longer than a wave would must not hold up every wave that picks them.
EXCEPTION WHEN lock_not_available THEN
    WITH taken AS (
        UPDATE turns SET offered_at = moment
        WHERE account_id = ANY (ARRAY(SELECT account_id FROM turns WHERE account_id = ANY (people) FOR NO KEY UPDATE SKIP LOCKED)) RETURNING account_id
    )
    SELECT ARRAY(SELECT account_id FROM taken) INTO people;
    RETURN people;
END $$;

-- Opens the SOS's offer to these people, and returns those whose phones should ring.
CREATE OR REPLACE FUNCTION open_offers_to(for_sos uuid, people uuid[]) RETURNS uuid[] LANGUAGE plpgsql AS $$
DECLARE
    s CONSTANT sos := (SELECT sos FROM sos WHERE id = for_sos);
    in_turn CONSTANT uuid[] := take_turns(people);
BEGIN
    INSERT INTO open_offers (sos_id, professional_id, raised_at, priority, raiser_id, rung_at, remind_at)
    SELECT s.id, who, s.created_at, s.priority, raiser_of(s), CASE WHEN rings THEN clock_timestamp() END, CASE WHEN rings THEN next_reminder() END
    FROM (SELECT who, who = ANY (in_turn) AND why_not_offer(who, s) IS NULL AND would_ring(who, s) AS rings FROM unnest(people) who) decided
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

-- Takes back these people's offers, but not from the holder or from those who have declined, and returns the SOS as it
-- must then be stored. An offer is deleted, so that a wave can make it again.
CREATE OR REPLACE FUNCTION take_back_offers(s sos, people uuid[]) RETURNS sos LANGUAGE plpgsql AS $$
DECLARE
    rung uuid[];
BEGIN
    WITH taken_back AS (
        DELETE FROM offers o
        -- IS TRUE hides the people from the planner, which might else read every offer that they have ever had.
        WHERE o.sos_id = s.id AND (o.professional_id = ANY (people)) IS TRUE
          AND o.professional_id <> ALL (s.declined) AND o.professional_id IS DISTINCT FROM s.professional_id
        RETURNING o.professional_id
    )
    SELECT ARRAY(SELECT professional_id FROM taken_back) INTO people;
    s.offered := s.offered - cardinality(people);
    s.moved_away_from := ARRAY(SELECT DISTINCT unnest(s.moved_away_from || people));

    rung := close_offers_to(s.id, people);
    IF rung <> '{}' THEN
        INSERT INTO deliveries (channel, kind, sos_id, recipients, priority) VALUES ('push', 'offer_closed', s.id, rung, 3);
    END IF;
    RETURN s;
END $$;
