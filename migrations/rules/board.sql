-- Whom the desk's board shows, and which SOS need a person.

CREATE OR REPLACE VIEW whereabouts AS
SELECT a.id, a.name, a.trades, a.on_duty, p.lat, p.lng, p.seen_at,
       (SELECT id FROM jobs WHERE professional_id = a.id) AS job_id
FROM accounts a LEFT JOIN LATERAL (SELECT lat, lng, seen_at FROM positions WHERE account_id = a.id OFFSET 0) p ON true;
GRANT SELECT ON whereabouts TO dibs_app;

-- Those who are on duty or on a job, in one area or anywhere. It stops once more than enough are free, so
-- the busy hide nobody. It also stops after ten times as many in the box around the area are outside it.
CREATE OR REPLACE FUNCTION workforce(in_area text, enough integer, OUT on_duty integer, OUT free integer, OUT capped boolean, OUT people whereabouts[])
LANGUAGE plpgsql STABLE SET enable_seqscan = off SET enable_bitmapscan = off SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    candidates refcursor;
    person whereabouts;
    outside integer := 0;
    area record;
BEGIN
    SELECT id, circle, bounds INTO area FROM areas WHERE key = area_key(in_area);
    IF in_area IS NULL THEN
        OPEN candidates FOR
            SELECT w.* FROM jobs, LATERAL (SELECT * FROM whereabouts WHERE id = jobs.professional_id OFFSET 0) w WHERE NOT w.on_duty
            UNION ALL
            (SELECT * FROM whereabouts w WHERE w.on_duty ORDER BY w.id);
    ELSE
        -- A person has a beacon for each trade, and counts at the first.
        OPEN candidates FOR
            SELECT w.* FROM beacons b, LATERAL (SELECT * FROM whereabouts WHERE id = b.account_id AND coalesce(trades[1], '') = b.trade OFFSET 0) w
            WHERE b.point <@ (SELECT cube_enlarge(area.bounds, beacon_drift_m(), 3));
    END IF;

    SELECT 0, 0, '{}' INTO on_duty, free, people;
    WHILE free <= enough AND outside <= 10 * enough LOOP
        FETCH candidates INTO person;
        EXIT WHEN NOT FOUND;
        IF in_area IS NOT NULL AND NOT area_holds(area.id, area.circle, person.lat, person.lng) THEN
            outside := outside + 1;
            CONTINUE;
        END IF;
        people := people || person;
        on_duty := on_duty + person.on_duty::integer;
        free := free + (person.on_duty AND person.job_id IS NULL)::integer;
    END LOOP;
    CLOSE candidates;
    capped := on_duty > enough OR outside > 10 * enough;
    on_duty := least(on_duty, enough);
    free := least(free, enough);
END $$;

-- Why an open SOS needs a person, or NULL.
CREATE OR REPLACE FUNCTION attention(s sos) RETURNS text LANGUAGE plpgsql SET enable_seqscan = off SET enable_bitmapscan = off AS $$
BEGIN
    IF s.status <> 'PENDING' THEN
        RETURN CASE WHEN s.status = 'ASSIGNED' AND s.overdue THEN 'overdue' WHEN s.status = 'ARRIVED' AND s.arrived_far THEN 'arrived_far' END;
    END IF;
    -- A wave from before a move or a reopening says nothing of the search that has just begun.
    IF s.radius_m > 0
       AND (SELECT e.version = s.version AND coalesce(e.asked, '{}') = '{}' FROM events e WHERE e.sos_id = s.id AND e.type = 'wave' ORDER BY e.at DESC LIMIT 1)
       -- why_not_offer would refuse the busy too. But in a storm that is nearly everyone, and this is far cheaper.
       AND NOT EXISTS (SELECT FROM open_offers o WHERE o.sos_id = s.id AND CASE
           WHEN (SELECT true FROM jobs WHERE professional_id = o.professional_id) THEN false
           ELSE why_not_offer(o.professional_id, s) IS NULL END) THEN
        RETURN 'nobody_to_ask';
    END IF;
    RETURN CASE WHEN s.expires_at <= now() + interval '90 seconds' THEN 'about_to_expire' END;
END $$;
