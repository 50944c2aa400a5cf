-- The settings that an SOS is searched with: the policy's, and what its area and trade override.

CREATE OR REPLACE FUNCTION policy_settings(p policy) RETURNS jsonb STABLE RETURN to_jsonb(p) - 'version' - 'changed_by';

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
