-- Which area holds a point, and whether an SOS may be raised there.

-- area is the policy's.
CREATE OR REPLACE FUNCTION in_area(area jsonb, lat double precision, lng double precision) RETURNS boolean IMMUTABLE
RETURN area IS NULL OR (area->'radius_m')::double precision >= metres_between(
    earth_point(lat, lng), earth_point((area->'lat')::double precision, (area->'lng')::double precision));

-- Postgres's geometry takes numbers within 0.000001 for equal, which is too coarse for degrees. So pieces
-- are in whole ten-millionths of a degree, about a centimetre.
CREATE OR REPLACE FUNCTION map_point(lat double precision, lng double precision) RETURNS point IMMUTABLE STRICT PARALLEL SAFE
RETURN point(round(lng * 1e7), round(lat * 1e7));

CREATE OR REPLACE FUNCTION area_holds(area uuid, circle jsonb, lat double precision, lng double precision) RETURNS boolean LANGUAGE plpgsql STABLE
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET enable_bitmapscan = off AS $$
DECLARE
    here CONSTANT point := map_point(lat, lng);
BEGIN
    IF circle IS NOT NULL THEN
        RETURN in_area(circle, lat, lng);
    END IF;
    RETURN EXISTS (SELECT FROM area_pieces WHERE area_id = area AND bounds && box(here) AND boundary @> here AND NOT here <@ ANY (holes));
END $$;

-- The smallest area that holds the point, and whether an SOS may be raised there.
CREATE OR REPLACE FUNCTION place_of(lat double precision, lng double precision, OUT area text, OUT is_served boolean) LANGUAGE plpgsql STABLE
SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    here CONSTANT cube := earth_point(lat, lng);
BEGIN
    SELECT in_area(policy.area, lat, lng) INTO is_served FROM policy;
    IF EXISTS (SELECT FROM areas WHERE NOT deleted) THEN
        area := (SELECT name FROM areas WHERE NOT deleted AND bounds @> here AND area_holds(id, circle, lat, lng) ORDER BY size_m2, key LIMIT 1);
        is_served := is_served AND area IS NOT NULL;
    END IF;
END $$;

-- Each name that an area's SOS may be stamped with, for a name that someone typed.
CREATE OR REPLACE FUNCTION area_stamps(typed text) RETURNS text[] STABLE STRICT
RETURN coalesce((SELECT name || former_names FROM areas WHERE key = area_key(typed)), ARRAY[typed]);

-- Today's name of an area under each of its former ones, or NULL if no area has been spelt anew.
CREATE OR REPLACE FUNCTION area_respellings() RETURNS jsonb STABLE
RETURN (SELECT jsonb_object_agg(former, name) FROM areas, unnest(former_names) former);

CREATE OR REPLACE FUNCTION box_around(circle jsonb) RETURNS cube IMMUTABLE
RETURN cube_enlarge(earth_point((circle -> 'lat')::float8, (circle -> 'lng')::float8), (circle -> 'radius_m')::float8, 3);

-- What the audit log keeps of an area.
CREATE OR REPLACE FUNCTION area_summary(a areas) RETURNS jsonb IMMUTABLE
RETURN jsonb_build_object('name', a.name, 'size_km2', round((a.size_m2 / 1e6)::numeric, 3));
