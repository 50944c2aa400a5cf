-- What a holder's fixes show of their job, and which word of an arrival counts.

CREATE OR REPLACE FUNCTION near_enough_m() RETURNS integer IMMUTABLE RETURN 1000;

-- Two places that are nearer than this may be one, as a phone's fixes tell it.
CREATE OR REPLACE FUNCTION least_move_m() RETURNS integer IMMUTABLE RETURN 300;

-- A phone at work reports at least so often, so a fix speaks for this long on either side.
CREATE OR REPLACE FUNCTION fix_speaks_for() RETURNS interval IMMUTABLE RETURN interval '2 minutes';

-- The job that someone's fixes speak of. A phone that had no signal may send them after it has completed that job from afar.
CREATE OR REPLACE FUNCTION job_to_follow(who uuid) RETURNS sos LANGUAGE plpgsql AS $$
DECLARE
    job sos;
BEGIN
    SELECT * INTO job FROM sos WHERE professional_id = who AND is_held(status);
    IF NOT FOUND THEN
        SELECT * INTO job FROM sos WHERE professional_id = who AND status = 'COMPLETED' AND arrived_far AND ended_at > now() - interval '1 hour'
        ORDER BY ended_at DESC LIMIT 1;
    END IF;
    RETURN job;
END $$;

-- A position whose progress is that of this job, or is blank if there is no job. They set out from their last fix, if that is recent.
CREATE OR REPLACE FUNCTION start_progress(p positions, job sos) RETURNS positions LANGUAGE plpgsql STABLE AS $$
BEGIN
    IF p.progress_from IS DISTINCT FROM job.assigned_at THEN
        SELECT job.assigned_at, NULL, NULL, NULL, NULL INTO p.progress_from, p.moved_to, p.moved_at, p.first_near_at, p.last_near_at;
        IF p.seen_at > job.assigned_at - fix_speaks_for() THEN
            p := add_progress(p, job, p.lat, p.lng, p.accuracy_m, greatest(p.taken_at, job.assigned_at));
        END IF;
    END IF;
    RETURN p;
END $$;

-- What a position's progress becomes with one more fix, which may be older than the position.
CREATE OR REPLACE FUNCTION add_progress(p positions, job sos, lat double precision, lng double precision, accuracy_m integer, taken timestamptz)
RETURNS positions LANGUAGE plpgsql STABLE AS $$
DECLARE
    here CONSTANT cube := earth_point(lat, lng);
    place CONSTANT jsonb := jsonb_build_object('lat', lat, 'lng', lng);
    -- A fix from well before a doubted word of arrival does not bear it out.
    counts_from CONSTANT timestamptz := CASE WHEN job.arrived_far THEN job.said_arrived_at - fix_speaks_for() END;
BEGIN
    IF taken < job.assigned_at OR taken > job.ended_at + fix_speaks_for() THEN
        RETURN p;
    END IF;
    IF p.moved_to IS NULL AND coalesce(accuracy_m, 0) <= least_move_m() THEN
        p.moved_to := place;
    ELSIF metres_between(point_of(p.moved_to), here) - coalesce(accuracy_m, 0) > least_move_m() AND taken >= coalesce(p.moved_at, taken) THEN
        p.moved_to := place;
        p.moved_at := taken;
    END IF;
    IF metres_between(earth_point(job.lat, job.lng), here) <= near_enough_m() AND taken >= coalesce(counts_from, taken) THEN
        p.first_near_at := least(p.first_near_at, taken);
        p.last_near_at := greatest(p.last_near_at, taken);
    END IF;
    RETURN p;
END $$;

CREATE OR REPLACE FUNCTION forget_near_fixes(who uuid) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    UPDATE positions SET first_near_at = NULL, last_near_at = NULL WHERE account_id = who;
END $$;

-- Writes to the job what the fixes prove: that its holder knows of it, or that their word from afar was true.
CREATE OR REPLACE FUNCTION record_progress(p positions, job sos) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    bears_out CONSTANT boolean := job.arrived_far AND p.first_near_at IS NOT NULL;
BEGIN
    IF bears_out OR (job.unacknowledged AND p.moved_at IS NOT NULL) THEN
        PERFORM FROM sos WHERE id = job.id AND revision_of(sos) = revision_of(job) FOR NO KEY UPDATE;
        IF FOUND AND bears_out THEN
            UPDATE sos SET arrived_far = false,
                           arrived_at = CASE WHEN arrived_at IS NULL OR arrived_at = reached_at THEN arrived_at -- a word that has counted keeps its time
                                             ELSE greatest(coalesce(said_arrived_at, arrived_at), p.first_near_at) END
            WHERE id = job.id;
        ELSIF FOUND THEN
            UPDATE sos SET unacknowledged = false WHERE id = job.id;
        END IF;
    END IF;
END $$;

CREATE OR REPLACE FUNCTION stamp_acknowledgement() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NEW.acknowledged_later_at := now();
    RETURN NEW;
END $$;
CREATE OR REPLACE TRIGGER stamp_acknowledgement BEFORE UPDATE OF unacknowledged, status ON sos FOR EACH ROW
    WHEN (OLD.unacknowledged AND NOT NEW.unacknowledged AND NEW.status <> 'PENDING') EXECUTE FUNCTION stamp_acknowledgement();

-- The SOS with this person's word, which dibs has just heard, as the record of its arrival.
CREATE OR REPLACE FUNCTION with_arrival_by(s sos, speaker uuid) RETURNS sos LANGUAGE plpgsql STABLE SET enable_seqscan = off AS $$
DECLARE
    away_m CONSTANT double precision := (SELECT metres_between(earth_point(p.lat, p.lng), earth_point(s.lat, s.lng)) FROM positions p, policy
                                         WHERE p.account_id = s.professional_id AND is_fresh(p.seen_at, NULL, policy.fresh_seconds));
BEGIN
    s.arrival_reported_at := now();
    s.arrival_by := speaker;
    -- A partner reads this, and someone who is far away may be at home.
    s.arrival_distance_m := CASE WHEN away_m > near_enough_m() THEN greatest(rough_m(away_m), near_enough_m() + 100) ELSE away_m END;
    RETURN s;
END $$;

-- Judges a word that help has arrived: an arrive, or a person's complete. It fires after apply_transition.
CREATE OR REPLACE FUNCTION record_arrival() RETURNS trigger LANGUAGE plpgsql SET enable_seqscan = off AS $$
DECLARE
    speaker CONSTANT uuid := CASE NEW.status WHEN 'ARRIVED' THEN NEW.arrival_by ELSE NEW.note_by END;
    by_holder CONSTANT boolean := coalesce(speaker = NEW.professional_id, false);
    p positions;
BEGIN
    IF OLD.status = 'ARRIVED' THEN
        -- The holder cannot bear out their own word, but whoever else completes the job says that help came.
        IF OLD.reached_at IS NULL AND NOT by_holder THEN
            NEW := with_arrival_by(NEW, speaker);
            NEW.reached_at := now();
        END IF;
        RETURN NEW;
    END IF;

    -- A phone that has its signal back sends its fixes and its word at once. They meet at this lock, so the second sees the first.
    SELECT * INTO p FROM positions WHERE account_id = NEW.professional_id FOR NO KEY UPDATE;
    p := start_progress(p, OLD);
    NEW.said_arrived_at := NEW.arrived_at;
    NEW.unacknowledged := OLD.unacknowledged AND NEW.status <> 'ARRIVED' AND NOT by_holder;
    IF by_holder THEN
        IF NEW.status = 'ARRIVED' THEN
            NEW.arrived_at := least(now(), greatest(NEW.arrived_at, coalesce(p.first_near_at, p.taken_at)));
        END IF;
        -- They may be far by now, and have been there at the time that they say, or before a complete.
        NEW.arrived_far := is_far_from(NEW.professional_id, earth_point(NEW.lat, NEW.lng))
            AND (p.last_near_at IS NULL OR (NEW.arrived_at >= least(p.taken_at, p.last_near_at + fix_speaks_for())) IS TRUE);
        IF NEW.arrived_far THEN -- to have driven past will not bear it out later either
            PERFORM forget_near_fixes(NEW.professional_id);
        END IF;
    END IF;

    IF OLD.reached_at IS NOT NULL THEN
        NEW.arrival_by := OLD.arrival_by; -- the record stays that of the first arrival that counted
        RETURN NEW;
    END IF;
    NEW := with_arrival_by(NEW, speaker);
    NEW.reached_at := CASE WHEN NOT NEW.arrived_far THEN coalesce(NEW.arrived_at, now()) END;
    -- A phone may be flat or switched off, so a word that no position speaks for counts. But a promise rests on it, so a person looks.
    IF by_holder AND NEW.arrive_by IS NOT NULL AND NEW.arrival_distance_m IS NULL AND p.last_near_at IS NULL THEN
        NEW.arrived_far := true;
    END IF;
    RETURN NEW;
END $$;
CREATE OR REPLACE TRIGGER record_arrival BEFORE UPDATE OF status ON sos FOR EACH ROW
    WHEN (OLD.status <> NEW.status AND NEW.status IN ('ARRIVED', 'COMPLETED') AND NEW.end_reason IS NULL) EXECUTE FUNCTION record_arrival();

-- A word from afar counts once a fix, the desk or a corrected place has taken the doubt away. It fires after apply_move.
CREATE OR REPLACE FUNCTION count_arrival() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF OLD.reached_at IS NULL AND NEW.arrival_by IS DISTINCT FROM OLD.arrival_by THEN
        NEW := with_arrival_by(NEW, NEW.arrival_by);
    END IF;
    NEW.reached_at := least(OLD.reached_at, coalesce(NEW.arrived_at, NEW.ended_at));
    RETURN NEW;
END $$;
CREATE OR REPLACE TRIGGER count_arrival BEFORE UPDATE OF arrived_far, lat, lng ON sos FOR EACH ROW
    WHEN (OLD.arrived_far AND NOT NEW.arrived_far AND OLD.status = NEW.status) EXECUTE FUNCTION count_arrival();

-- What a claim settles when it is made about the doubted arrival that gave an SOS this version.
CREATE OR REPLACE FUNCTION doubted_arrival(version integer) RETURNS text IMMUTABLE RETURN 'arrived_far ' || version::text;

-- Whether a completed job has only its holder's doubted word that they came, and the desk did not look into that before the end.
CREATE OR REPLACE FUNCTION completed_in_doubt(s sos) RETURNS boolean IMMUTABLE
RETURN s.arrived_far AND s.arrival_by = s.professional_id AND s.note_by = s.professional_id AND doubted_arrival(s.version - 1) <> ALL (s.settled);
