-- Where professionals are, and the spatial index that finds them.

-- +goose Up
CREATE EXTENSION IF NOT EXISTS cube;
CREATE EXTENSION IF NOT EXISTS btree_gist;

-- Points are metres in three dimensions on a sphere, where the date line and the poles are nothing special.
-- +goose StatementBegin
CREATE FUNCTION earth_point(lat double precision, lng double precision) RETURNS cube
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE COST 10 AS $$
DECLARE
    r CONSTANT double precision := 6371008.8;
BEGIN
    RETURN cube(ARRAY[r * cosd(lat) * cosd(lng), r * cosd(lat) * sind(lng), r * sind(lat)]);
END $$;
-- +goose StatementEnd

-- The great-circle distance. It is never less than the straight line, <->, that the index uses.
CREATE FUNCTION metres_between(a cube, b cube) RETURNS double precision IMMUTABLE STRICT PARALLEL SAFE
RETURN 2 * 6371008.8::double precision * asin(float8smaller(1, (a <-> b) / (2 * 6371008.8::double precision)));

-- area is the policy's.
CREATE FUNCTION in_area(area jsonb, lat double precision, lng double precision) RETURNS boolean IMMUTABLE
RETURN area IS NULL OR (area->'radius_m')::double precision >= metres_between(
    earth_point(lat, lng), earth_point((area->'lat')::double precision, (area->'lng')::double precision));

-- No column that a fix changes is indexed, and pages keep room, so an update stays on its page (HOT).
CREATE TABLE positions (
    account_id uuid PRIMARY KEY REFERENCES accounts,
    lat        double precision NOT NULL,
    lng        double precision NOT NULL,
    taken_at   timestamptz NOT NULL DEFAULT now(),
    seen_at    timestamptz NOT NULL DEFAULT now()
) WITH (fillfactor = 70);

-- A beacon is a lazy copy of a position, one for each trade: never further from it than
-- beacon_drift_m(), never older than beacon_lag(). A search widens by both to find candidates, then
-- judges them by the exact position, so the laziness never changes who is chosen.
CREATE FUNCTION beacon_drift_m() RETURNS double precision IMMUTABLE RETURN 300;
CREATE FUNCTION beacon_lag() RETURNS interval IMMUTABLE RETURN interval '10 minutes';

CREATE TABLE beacons (
    account_id uuid NOT NULL REFERENCES positions ON DELETE CASCADE,
    trade      text COLLATE "C" NOT NULL,
    point      cube NOT NULL,
    seen_at    timestamptz NOT NULL,
    PRIMARY KEY (account_id, trade)
);
CREATE INDEX beacons_nearest ON beacons USING gist (trade, point, seen_at);

-- +goose StatementBegin
CREATE FUNCTION place_beacons(who uuid) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM beacons WHERE account_id = who;
    -- Someone with no trade gets the trade '', so that the desk's coverage still finds them.
    INSERT INTO beacons (account_id, trade, point, seen_at)
    SELECT DISTINCT who, trade, earth_point(p.lat, p.lng), p.seen_at
    FROM positions p JOIN accounts a ON a.id = p.account_id, unnest(coalesce(nullif(a.trades, '{}'), '{""}')) trade
    WHERE p.account_id = who;
END $$;
-- +goose StatementEnd

-- Someone who has outrun their beacon will probably go on the same way. Put ahead of them, it lasts
-- nearly twice as long, so the drift can be small and a search in a crowd has few candidates.
CREATE FUNCTION beacon_ahead(was cube, here cube) RETURNS cube IMMUTABLE
RETURN cube(ARRAY(SELECT (here -> axis) + ((here -> axis) - (was -> axis)) * 0.8 * beacon_drift_m() / (was <-> here)
                  FROM generate_series(1, 3) axis));

-- +goose StatementBegin
CREATE FUNCTION beacons_follow_position() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    here CONSTANT cube := earth_point(NEW.lat, NEW.lng);
BEGIN
    IF TG_OP = 'INSERT' THEN
        PERFORM place_beacons(NEW.account_id);
    ELSE
        UPDATE beacons
        SET point = CASE WHEN point <-> here > beacon_drift_m() THEN beacon_ahead(point, here) ELSE here END,
            seen_at = NEW.seen_at
        WHERE account_id = NEW.account_id
          AND (point <-> here > beacon_drift_m() OR seen_at < NEW.seen_at - beacon_lag());
    END IF;
    RETURN NULL;
END $$;
-- +goose StatementEnd
CREATE TRIGGER beacons_follow_position AFTER INSERT OR UPDATE ON positions FOR EACH ROW
    EXECUTE FUNCTION beacons_follow_position();

-- +goose StatementBegin
CREATE FUNCTION beacons_follow_trades() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM place_beacons(NEW.id);
    RETURN NULL;
END $$;
-- +goose StatementEnd
CREATE TRIGGER beacons_follow_trades AFTER UPDATE OF trades ON accounts FOR EACH ROW
    WHEN (OLD.trades <> NEW.trades) EXECUTE FUNCTION beacons_follow_trades();

-- Returns at least the nearest few whom an SOS may be offered, within reach_m. It walks the beacons
-- outwards, narrows its reach to the last of the few so far, and stops when no further beacon can
-- hide anyone nearer. A sort would read every beacon in range first, so the planner may not choose one.
-- +goose StatementBegin
CREATE FUNCTION nearest_fit(for_sos uuid, customer uuid, in_trade text, here cube, reach_m double precision,
                            fresh_since timestamptz, few integer)
RETURNS TABLE (professional_id uuid, distance_m double precision)
LANGUAGE plpgsql STABLE STRICT ROWS 10 SET enable_sort = off SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    bounds CONSTANT cube := cube_enlarge(here, reach_m + beacon_drift_m(), 3);
    outwards CURSOR FOR
        SELECT b.account_id AS id, (b.point <-> here) - beacon_drift_m() AS at_least_m,
               (SELECT metres_between(earth_point(p.lat, p.lng), here) FROM positions p
                WHERE p.account_id = b.account_id AND p.seen_at > fresh_since) AS exact_m
        FROM beacons b
        WHERE b.trade = in_trade COLLATE "C" AND b.point <@ bounds AND b.seen_at > fresh_since - beacon_lag()
        ORDER BY b.point <-> here;
    in_order double precision[] := '{}';
    nearer integer;
BEGIN
    FOR candidate IN outwards LOOP
        EXIT WHEN candidate.at_least_m > reach_m;
        CONTINUE WHEN candidate.exact_m IS NULL OR candidate.exact_m > reach_m OR candidate.id = customer;
        CONTINUE WHEN NOT EXISTS (SELECT FROM accounts a WHERE a.id = candidate.id AND a.on_duty)
            OR EXISTS (SELECT FROM sos job WHERE job.professional_id = candidate.id AND job.status IN ('ASSIGNED', 'ARRIVED'))
            OR EXISTS (SELECT FROM offers o WHERE o.sos_id = for_sos AND o.professional_id = candidate.id);
        professional_id := candidate.id;
        distance_m := candidate.exact_m;
        RETURN NEXT;
        nearer := width_bucket(distance_m, in_order);
        in_order := in_order[:nearer] || distance_m || in_order[nearer + 1:few];
        reach_m := coalesce(in_order[few], reach_m);
    END LOOP;
END $$;
-- +goose StatementEnd

-- No position is kept for someone who is off duty and has no job. Duty and job end in many ways, in
-- either order, so the rule is held here by two triggers that meet at the lock on the job.

-- +goose StatementBegin
CREATE FUNCTION forget_position_after_duty() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM FROM sos WHERE professional_id = NEW.id AND status IN ('ASSIGNED', 'ARRIVED') FOR SHARE;
    IF NOT FOUND THEN
        DELETE FROM positions WHERE account_id = NEW.id;
    END IF;
    RETURN NULL;
END $$;
-- +goose StatementEnd
CREATE TRIGGER forget_position_after_duty AFTER UPDATE OF on_duty ON accounts FOR EACH ROW
    WHEN (OLD.on_duty AND NOT NEW.on_duty) EXECUTE FUNCTION forget_position_after_duty();

-- +goose StatementBegin
CREATE FUNCTION forget_position_after_job() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM positions p USING accounts a
    WHERE p.account_id = OLD.professional_id AND a.id = p.account_id AND NOT a.on_duty;
    RETURN NULL;
END $$;
-- +goose StatementEnd
CREATE TRIGGER forget_position_after_job AFTER UPDATE OF status ON sos FOR EACH ROW
    WHEN (OLD.status IN ('ASSIGNED', 'ARRIVED') AND NEW.status NOT IN ('ASSIGNED', 'ARRIVED'))
    EXECUTE FUNCTION forget_position_after_job();

GRANT SELECT, INSERT, UPDATE, DELETE ON positions, beacons TO dibs_app;
GRANT SELECT, DELETE ON positions TO dibs_admin;
GRANT SELECT, INSERT, DELETE ON beacons TO dibs_admin;
