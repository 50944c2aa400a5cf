-- The policy's settings, and those that an SOS is searched with once its area and trade have overridden them.

CREATE OR REPLACE FUNCTION policy_settings(p policy) RETURNS jsonb STABLE RETURN to_jsonb(p) - 'version' - 'changed_by';

-- Stores settings as the next version, and returns them. It names no column, so a new setting needs no change here.
CREATE OR REPLACE FUNCTION store_policy(settings jsonb, admin uuid) RETURNS jsonb LANGUAGE plpgsql AS $$
DECLARE
    columns CONSTANT text := (SELECT string_agg(quote_ident(name), ', ') FROM jsonb_object_keys(settings) name);
BEGIN
    EXECUTE format('UPDATE policy SET (%1$s) = (SELECT %1$s FROM jsonb_populate_record(policy, $1)), version = version + 1, changed_by = $2', columns)
    USING settings, admin;
    RETURN settings;
END $$;

-- Of the overrides that match, the later wins, setting by setting. One that names a missing area is ignored.
CREATE OR REPLACE FUNCTION settings_for(in_area text, in_trade text) RETURNS search_settings LANGUAGE plpgsql STABLE AS $$
DECLARE
    p record;
    settings search_settings;
    override jsonb;
BEGIN
    SELECT rings_m, offers_per_wave, wave_seconds, search_seconds, arrive_seconds, overrides INTO p FROM policy;
    settings := (p.rings_m, p.offers_per_wave, p.wave_seconds, p.search_seconds, p.arrive_seconds);
    IF p.overrides = '[]' THEN
        RETURN settings;
    END IF;
    FOR override IN
        SELECT o FROM jsonb_array_elements(p.overrides) o
        WHERE coalesce(o ->> 'trade', in_trade) = in_trade
          AND (NOT o ? 'area' OR area_key(o ->> 'area') = (SELECT key FROM areas WHERE key = area_key(in_area) AND NOT deleted))
    LOOP
        settings := jsonb_populate_record(settings, override);
    END LOOP;
    RETURN settings;
END $$;

CREATE OR REPLACE FUNCTION widest_radius_m(settings search_settings) RETURNS integer LANGUAGE plpgsql IMMUTABLE AS $$
BEGIN
    RETURN settings.rings_m[cardinality(settings.rings_m)];
END $$;
