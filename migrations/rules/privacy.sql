-- How exactly each side of an SOS may know where the other is.

-- The centre of the cell that holds a point, in a fixed grid. All points of a cell give one answer, so asking again tells nothing more.
CREATE OR REPLACE FUNCTION cell_centre(lat double precision, lng double precision, width_m integer) RETURNS jsonb
LANGUAGE plpgsql IMMUTABLE STRICT AS $$
DECLARE
    bands CONSTANT integer := round(20015000.0 / width_m);
    centre_lat CONSTANT double precision := (least(floor((lat + 90) / 180 * bands), bands - 1) + 0.5) * 180 / bands - 90;
    -- A band that is nearer a pole is shorter, and has fewer cells.
    cells CONSTANT integer := ceil(2 * bands * cosd(centre_lat));
    centre_lng CONSTANT double precision := (least(floor((lng + 180) / 360 * cells), cells - 1) + 0.5) * 360 / cells - 180;
BEGIN
    RETURN jsonb_build_object('lat', round(centre_lat::numeric, 5), 'lng', round(centre_lng::numeric, 5));
END $$;

CREATE OR REPLACE FUNCTION point_of(place jsonb) RETURNS cube IMMUTABLE RETURN earth_point((place -> 'lat')::float8, (place -> 'lng')::float8);

-- All that an offer says of where its SOS is.
CREATE OR REPLACE FUNCTION offer_near(lat double precision, lng double precision) RETURNS jsonb IMMUTABLE RETURN cell_centre(lat, lng, 500);

-- No SOS is further than this from its offer_near.
CREATE OR REPLACE FUNCTION offer_near_error_m() RETURNS integer IMMUTABLE RETURN 370;

-- A holder's position. The true one is under "exact", for the desk and themselves. What is beside that is for the
-- customer, the partner and the tracking page: a holder often sets out from home, and may wait there for hours.
CREATE OR REPLACE FUNCTION holder_position(who uuid, assigned_at timestamptz, eta_at timestamptz) RETURNS jsonb LANGUAGE plpgsql STABLE AS $$
DECLARE
    p positions;
    exact jsonb;
BEGIN
    SELECT * INTO p FROM positions WHERE account_id = who;
    IF NOT FOUND THEN
        RETURN '{}';
    END IF;
    exact := jsonb_build_object('lat', p.lat, 'lng', p.lng, 'position_at', p.taken_at);
    RETURN jsonb_build_object('exact', exact) || CASE
        WHEN eta_at > now() + interval '2 hours' THEN '{}'
        -- With no start noted for this job, they have not moved since they got it.
        WHEN p.job_assigned_at IS DISTINCT FROM assigned_at
          OR EXISTS (SELECT FROM jsonb_array_elements(p.job_started_from) start WHERE metres_between(point_of(start), point_of(exact)) <= 300)
        THEN exact || cell_centre(p.lat, p.lng, 1000) || '{"approximate": true}'
        ELSE exact END;
END $$;

-- Notes where a holder started, at their first move on a job, and forgets it at their first move after the job.
-- An accept could note it too, but would then have to wait for a fix.
CREATE OR REPLACE FUNCTION note_job_start() RETURNS trigger LANGUAGE plpgsql SET enable_seqscan = off AS $$
BEGIN
    NEW.job_assigned_at := (SELECT assigned_at FROM sos WHERE professional_id = NEW.account_id AND is_held(status));
    IF NEW.job_assigned_at IS NULL THEN
        NEW.job_started_from := NULL;
    ELSIF NEW.job_assigned_at IS DISTINCT FROM OLD.job_assigned_at THEN
        NEW.job_started_from := jsonb_build_array(jsonb_build_object('lat', OLD.lat, 'lng', OLD.lng));
        -- An older position, or a coarse one, may not be where they were when
        -- they got the job, and the new one may be their home. Someone on call has said that they stay where they are.
        IF OLD.accuracy_m > 300 OR (OLD.seen_at < NEW.job_assigned_at - fix_speaks_for()
                                    AND (SELECT stay_until > NEW.job_assigned_at FROM accounts WHERE id = NEW.account_id) IS NOT TRUE) THEN
            NEW.job_started_from := NEW.job_started_from || jsonb_build_object('lat', NEW.lat, 'lng', NEW.lng);
        END IF;
    END IF;
    RETURN NEW;
END $$;
CREATE OR REPLACE TRIGGER note_job_start BEFORE UPDATE OF lat, lng ON positions FOR EACH ROW
    WHEN ((OLD.lat, OLD.lng) <> (NEW.lat, NEW.lng)) EXECUTE FUNCTION note_job_start();
