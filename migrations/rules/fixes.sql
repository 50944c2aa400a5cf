-- Which of a phone's fixes its position takes.

-- When a fix was taken, by our clock. dated and sent_at are by the phone's, and either may be NULL. It is
-- held between now and 1980, because an unset date is often the year 1, which Postgres would not write back as RFC 3339.
CREATE OR REPLACE FUNCTION fix_taken_at(dated timestamptz, sent_at timestamptz) RETURNS timestamptz STABLE
RETURN greatest('1980-01-01Z', least(now(),
    CASE WHEN sent_at - dated > interval '100 years' THEN '-infinity' ELSE coalesce(now() - (sent_at - dated), dated) END));

-- What a position becomes with one more fix. p is all NULL if there is none yet. is_latest says that the
-- call has no later fix.
CREATE OR REPLACE FUNCTION apply_fix(p positions, lat double precision, lng double precision, accuracy_m integer,
                          dated timestamptz, sent_at timestamptz, is_latest boolean)
RETURNS positions LANGUAGE plpgsql STABLE AS $$
DECLARE
    taken CONSTANT timestamptz := fix_taken_at(dated, sent_at);
    seen CONSTANT timestamptz := CASE WHEN sent_at IS NULL THEN now() ELSE taken END;
    clock_error CONSTANT interval := CASE WHEN sent_at IS NOT NULL THEN taken - dated END;
    is_newer boolean := coalesce(taken >= p.taken_at, true);
    could_be_live CONSTANT boolean := is_latest AND (sent_at IS NULL OR is_newer);
    is_worse CONSTANT boolean := accuracy_m > greatest(p.accuracy_m, 1000)
        AND taken - p.taken_at BETWEEN interval '-2 minutes' AND interval '2 minutes';
    waited CONSTANT interval := now() - p.late_since;
BEGIN
    -- A request that was held up on its way looks newer than it is. Unless the phone's clock has jumped
    -- by more than a request can be late, its own dates know better.
    IF clock_error - p.clock_error BETWEEN interval '-15 minutes' AND interval '15 minutes' THEN
        is_newer := dated >= p.taken_at - p.clock_error;
    END IF;

    -- A clock that has jumped back makes a live fix look late. But live fixes go on coming, and their
    -- dates keep pace with our clock, while a queue empties faster and a cached fix stands still.
    IF NOT is_newer AND could_be_live AND coalesce(waited >= interval '20 seconds', true) THEN
        is_newer := coalesce(dated - p.late_fix_at BETWEEN waited / 3 AND waited * 3, false);
        p.late_fix_at := dated;
        p.late_since := now();
    END IF;

    IF is_newer THEN
        p.late_fix_at := NULL;
        p.late_since := NULL;
    END IF;
    IF is_newer AND is_worse IS NOT TRUE THEN
        p.lat := lat;
        p.lng := lng;
        p.accuracy_m := accuracy_m;
        p.taken_at := taken;
        p.seen_at := seen;
        p.clock_error := clock_error;
    ELSIF metres_between(earth_point(lat, lng), earth_point(p.lat, p.lng)) <= 100 THEN
        -- A fix that is not taken is a sign of life only if it says that they are still here.
        p.seen_at := greatest(p.seen_at, seen);
    END IF;
    RETURN p;
END $$;

-- Applies a phone's fixes, which are oldest first. Each is {lat, lng, accuracy_m, at}, with at in
-- seconds since 1970. kept is false if no position is kept for the caller, and is_back is true if they
-- are on duty and were not fresh until now.
CREATE OR REPLACE FUNCTION record_fixes(caller text, fixes jsonb, sent_at timestamptz, OUT kept boolean, OUT moved boolean, OUT is_back boolean)
LANGUAGE plpgsql AS $$
DECLARE
    person record;
    fix record;
    old positions;
    new positions;
    job sos;
    start cube;
BEGIN
    -- The locks on the caller and their job keep a fix from landing just after the end of either has removed the position.
    SELECT c.id, c.on_duty, c.stay_until, (SELECT fresh_seconds FROM policy) INTO person FROM lock_caller(caller) c;
    -- These fixes may change the job, which is locked before a position.
    job := job_to_follow(person.id);
    IF job.arrived_far OR job.unacknowledged THEN
        PERFORM FROM sos WHERE id = job.id FOR NO KEY UPDATE;
    END IF;
    kept := CASE WHEN person.on_duty THEN true ELSE lock_job(person.id) END;
    moved := false;
    is_back := false;
    IF NOT kept OR fixes = '[]' THEN
        RETURN;
    END IF;

    LOOP
        SELECT * INTO old FROM positions WHERE account_id = person.id FOR NO KEY UPDATE;
        IF job.id IS NOT NULL THEN -- it may have been reached or moved during the wait
            job := job_to_follow(person.id);
        END IF;
        new := start_progress(old, job);
        FOR fix IN SELECT *, ordinality = jsonb_array_length(fixes) AS is_latest
                   FROM ROWS FROM (jsonb_to_recordset(fixes) AS (lat float8, lng float8, accuracy_m integer, at float8)) WITH ORDINALITY LOOP
            new := apply_fix(new, fix.lat, fix.lng, fix.accuracy_m, to_timestamp(fix.at), sent_at, fix.is_latest);
            IF job.id IS NOT NULL THEN
                new := add_progress(new, job, fix.lat, fix.lng, fix.accuracy_m, fix_taken_at(to_timestamp(fix.at), sent_at));
            END IF;
            start := coalesce(start, earth_point(old.lat, old.lng), earth_point(fix.lat, fix.lng));
            moved := moved OR metres_between(start, earth_point(fix.lat, fix.lng)) > greatest(fix.accuracy_m, 50);
        END LOOP;
        IF old.account_id IS NULL THEN
            new.account_id := person.id;
            new.watched_from := new.seen_at;
            INSERT INTO positions SELECT new.* ON CONFLICT DO NOTHING;
        ELSE
            UPDATE positions
            SET (lat, lng, accuracy_m, taken_at, seen_at, clock_error, late_fix_at, late_since,
                 progress_from, moved_to, moved_at, first_near_at, last_near_at)
              = (new.lat, new.lng, new.accuracy_m, new.taken_at, new.seen_at, new.clock_error, new.late_fix_at, new.late_since,
                 new.progress_from, new.moved_to, new.moved_at, new.first_near_at, new.last_near_at)
            WHERE account_id = person.id;
        END IF;
        -- Otherwise another call has just stored their first fix, and these must be judged against it.
        EXIT WHEN FOUND;
    END LOOP;
    IF job.id IS NOT NULL THEN
        PERFORM record_progress(new, job);
    END IF;

    is_back := person.on_duty AND is_fresh(new.seen_at, person.stay_until, person.fresh_seconds)
        AND (old.account_id IS NULL OR NOT is_fresh(old.seen_at, person.stay_until, person.fresh_seconds));
    IF is_back THEN
        PERFORM ask_ring_checks(ARRAY[person.id], is_back => true, was_away => true);
    END IF;
END $$;
