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
CREATE FUNCTION beacon_drift_m() RETURNS double precision IMMUTABLE RETURN 500;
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

-- +goose StatementBegin
CREATE FUNCTION beacons_follow_position() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    here CONSTANT cube := earth_point(NEW.lat, NEW.lng);
BEGIN
    IF TG_OP = 'INSERT' THEN
        PERFORM place_beacons(NEW.account_id);
    ELSE
        UPDATE beacons SET point = here, seen_at = NEW.seen_at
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
