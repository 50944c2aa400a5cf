-- A wave finds people for an SOS. This is the other direction: it finds an SOS for someone who has nothing
-- ringing that is as urgent. SOS stand in line by priority, and then by how long they have waited.

-- Has each of these people looked at, once this transaction has committed. is_back says that they have just
-- left a job or, with was_away, have become fresh again.
CREATE OR REPLACE FUNCTION ask_ring_checks(people uuid[], is_back boolean, was_away boolean DEFAULT false) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO ring_checks (account_id, is_back, was_away) SELECT unnest(people), is_back, was_away;
END $$;

-- What rang before someone came back does not count as ringing. Going off and on duty takes no time, so after
-- that the last minute's rings still count.
CREATE OR REPLACE FUNCTION rings_count_from(c ring_checks) RETURNS timestamptz STABLE
RETURN CASE WHEN c.was_away THEN c.created_at - interval '1 minute' WHEN c.is_back THEN c.created_at ELSE '-infinity' END;

-- Where someone is, if they are on duty, free and fresh.
CREATE OR REPLACE FUNCTION free_at(who uuid) RETURNS cube LANGUAGE plpgsql AS $$
BEGIN
    RETURN (SELECT earth_point(p.lat, p.lng) FROM workers w JOIN positions p ON p.account_id = w.id
            WHERE w.id = who AND w.on_duty AND w.job_id IS NULL AND is_fresh(p.seen_at, w.stay_until, (SELECT fresh_seconds FROM policy)));
END $$;

-- The lowest priority that is above all that is ringing for them and that they could accept. NULL if none is.
CREATE OR REPLACE FUNCTION lowest_priority_to_ring(c ring_checks) RETURNS priority LANGUAGE plpgsql AS $$
BEGIN
    RETURN (SELECT CASE min(priority) WHEN 'high' THEN NULL WHEN 'normal' THEN 'high' WHEN 'low' THEN 'normal' ELSE 'low' END
            FROM (SELECT priority FROM live_offers WHERE professional_id = c.account_id AND rung_at > rings_count_from(c) OFFSET 0) ringing);
END $$;

-- Whether the SOS can be offered to this person, and is ringing fewer other free people than one wave would.
CREATE OR REPLACE FUNCTION has_room_to_ring(s sos, who uuid) RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
    IF EXISTS (SELECT FROM open_offers o
               -- IS TRUE keeps the planner from the index of every offer that has rung anybody.
               WHERE o.sos_id = s.id AND (o.rung_at IS NOT NULL) IS TRUE AND o.professional_id <> who
                 AND (SELECT w.on_duty AND w.job_id IS NULL FROM workers w WHERE w.id = o.professional_id)
               OFFSET (settings_of(s)).offers_per_wave - 1) THEN
        RETURN false;
    END IF;
    RETURN s.status = 'PENDING' AND s.expires_at > now() AND why_not_offer(who, s) IS NULL;
END $$;

-- An SOS whose first wave is late, as in a storm, counts as having its first radius.
CREATE OR REPLACE FUNCTION current_radius_m(s sos) RETURNS integer STABLE
RETURN coalesce(nullif(s.radius_m, 0), (settings_of(s)).rings_m[1]);

-- The height above the equator is cheap, and rules out most other towns.
CREATE OR REPLACE FUNCTION is_within(s sos, here cube, metres integer) RETURNS boolean IMMUTABLE
RETURN abs(6371008.8::double precision * sind(s.lat) - (here -> 3)) <= metres AND metres_between(earth_point(s.lat, s.lng), here) <= metres;

-- How far away someone may be rung between waves.
CREATE OR REPLACE FUNCTION current_reach_m(s sos) RETURNS integer STABLE RETURN coalesce(s.reach_m, current_radius_m(s));

-- Whether this person may be rung for the SOS between its waves. If they have its offer, its reach is judged from the place
-- which the offer shows. Otherwise they could find the true one by moving about, and seeing where their phone rings.
CREATE OR REPLACE FUNCTION can_ring(s sos, who uuid, here cube) RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
    RETURN CASE WHEN was_offered(who, s) THEN metres_between(point_of(offer_near(s.lat, s.lng)), here) <= current_reach_m(s) + offer_near_error_m()
                ELSE is_within(s, here, current_reach_m(s)) END
       AND has_room_to_ring(s, who) AND is_their_turn(s, who, here);
END $$;

-- Whether a check is about to ring them for an SOS that is ahead of this one in line.
CREATE OR REPLACE FUNCTION will_be_rung_for_one_ahead(who uuid, s sos) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
    c ring_checks;
    coming sos;
BEGIN
    SELECT * INTO c FROM ring_checks WHERE account_id = who ORDER BY rings_count_from(ring_checks) DESC LIMIT 1;
    IF FOUND THEN
        coming := first_in_line_for(c, free_at(who), lowest_priority_to_ring(c), '{}');
    END IF;
    RETURN coalesce((coming.priority, coming.created_at) < (s.priority, s.created_at), false);
END $$;

-- Rings someone for an SOS that is locked. If they have not had its offer, that is a wave with this event's id.
CREATE OR REPLACE FUNCTION ring_phone(who uuid, here cube, s sos, wave_id uuid) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    exact_m CONSTANT double precision := metres_between(earth_point(s.lat, s.lng), here);
BEGIN
    INSERT INTO open_offers (sos_id, professional_id, raised_at, priority, raiser_id, rung_at, remind_at)
    VALUES (s.id, who, s.created_at, s.priority, raiser_of(s), clock_timestamp(), next_reminder())
    ON CONFLICT (sos_id, professional_id) DO UPDATE SET rung_at = excluded.rung_at, remind_at = excluded.remind_at;

    INSERT INTO offers (sos_id, professional_id, distance_m, abandon_at)
    VALUES (s.id, who, rough_m(exact_m), s.abandon_at)
    ON CONFLICT DO NOTHING;
    IF FOUND THEN
        IF exact_m > current_radius_m(s) THEN
            s.radius_m := radius_holding(settings_of(s), exact_m);
        END IF;
        UPDATE sos SET offered = offered + 1, radius_m = s.radius_m WHERE id = s.id;
        PERFORM write_event('wave', s, asked => ARRAY[who], id => wave_id);
    ELSE
        INSERT INTO deliveries (channel, kind, sos_id, recipients, priority) VALUES ('push', 'offer', s.id, ARRAY[who], ring_urgency(s.priority));
    END IF;
END $$;

-- Whether a check that has found no SOS may find one in a moment.
CREATE OR REPLACE FUNCTION should_look_again(c ring_checks, here cube, lowest priority) RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
    RETURN may_miss_a_wave(c, here, lowest)
        -- They hold unrung offers, and those who are ringing for them may decline or find other work. Their latest check waits for that.
        OR (EXISTS (SELECT FROM live_offers WHERE professional_id = c.account_id AND priority <= lowest)
            AND NOT EXISTS (SELECT FROM ring_checks later WHERE later.account_id = c.account_id AND later.created_at > c.created_at));
END $$;

-- Does one check. rung is the SOS that it rang them for, if any. Failing that, look_again says whether to keep the check.
CREATE OR REPLACE FUNCTION do_ring_check(c ring_checks, wave_id uuid, OUT rung uuid, OUT look_again boolean)
LANGUAGE plpgsql SET lock_timeout = '100ms' AS $$
DECLARE
    who CONSTANT uuid := c.account_id;
    lowest priority := lowest_priority_to_ring(c);
    here cube := CASE WHEN lowest IS NOT NULL THEN free_at(who) END;
    passed_over uuid[] := '{}';
    met_a_lock boolean := false;
    s sos;
BEGIN
    look_again := false;
    WHILE here IS NOT NULL LOOP
        s := first_in_line_for(c, here, lowest, passed_over);
        IF s.id IS NULL THEN
            look_again := met_a_lock OR should_look_again(c, here, lowest);
            EXIT;
        END IF;
        passed_over := passed_over || s.id;

        BEGIN
            SELECT * INTO s FROM sos WHERE id = s.id FOR NO KEY UPDATE;
            -- During the wait it may have been taken or moved, or another check may have rung them.
            lowest := lowest_priority_to_ring(c);
            here := CASE WHEN lowest IS NOT NULL THEN free_at(who) END;
            CONTINUE WHEN here IS NULL OR s.priority > lowest OR NOT can_ring(s, who, here);

            -- This lock keeps a distance from being stored just after an erasure.
            PERFORM FROM accounts WHERE id = who AND on_duty FOR SHARE SKIP LOCKED;
            IF FOUND THEN
                PERFORM ring_phone(who, here, s, wave_id);
                rung := s.id;
            END IF;
            look_again := rung IS NULL;
            EXIT;
        -- An accept or a wave holds an SOS and its offers for a moment. Whoever holds one for longer must not hold up every ring.
        EXCEPTION WHEN lock_not_available THEN
            met_a_lock := true;
        END;
    END LOOP;

    -- What rang before they came back counts as unrung. Those SOS are not under our lock, so this waits for no row.
    IF c.is_back THEN
        UPDATE open_offers SET rung_at = NULL, remind_at = NULL
        WHERE professional_id = who AND sos_id = ANY (ARRAY(
            SELECT sos_id FROM open_offers WHERE professional_id = who AND rung_at <= rings_count_from(c) FOR NO KEY UPDATE SKIP LOCKED));
    END IF;
END $$;

-- Takes checks that are due until one rings somebody, which should be committed at once. more says that
-- others may be left, and postponed that one is due again in a second.
CREATE OR REPLACE FUNCTION do_ring_checks(wave_id uuid, OUT rung uuid, OUT more boolean, OUT postponed boolean) LANGUAGE plpgsql AS $$
DECLARE
    c ring_checks;
    result record;
BEGIN
    postponed := false;
    FOR taken IN 1..20 LOOP
        SELECT * INTO c FROM ring_checks WHERE due_at <= now() ORDER BY due_at LIMIT 1 FOR UPDATE SKIP LOCKED;
        more := FOUND;
        EXIT WHEN NOT more;
        result := do_ring_check(c, wave_id);
        IF result.look_again THEN
            UPDATE ring_checks SET due_at = now() + interval '1 second' WHERE id = c.id;
            postponed := true;
        ELSE
            DELETE FROM ring_checks WHERE id = c.id;
        END IF;
        rung := result.rung;
        -- The locks taken so far are held until the commit.
        EXIT WHEN rung IS NOT NULL OR clock_timestamp() > statement_timestamp() + interval '50 milliseconds';
    END LOOP;
END $$;

-- A change of trades may silence all that was ringing, or bring work that is waiting.
CREATE OR REPLACE FUNCTION check_after_new_trades() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM ask_ring_checks(ARRAY[NEW.id], is_back => false);
    RETURN NULL;
END $$;
CREATE OR REPLACE TRIGGER check_after_new_trades AFTER UPDATE OF trades ON accounts FOR EACH ROW
    WHEN (NEW.on_duty AND OLD.trades <> NEW.trades) EXECUTE FUNCTION check_after_new_trades();
