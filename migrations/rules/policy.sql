-- The policy's settings, and those that an SOS is searched with once the overrides that match it have been applied.

-- The overrides as one list, in the order of place and then newer_place. A newer one names the plain one that it comes after.
CREATE OR REPLACE VIEW all_overrides AS
SELECT plain.override::jsonb AS override, plain.place::bigint AS place, 0::bigint AS newer_place
FROM policy, jsonb_array_elements(overrides) WITH ORDINALITY plain (override, place)
UNION ALL
SELECT newer.override - 'after', (newer.override -> 'after')::bigint, newer.place
FROM policy, jsonb_array_elements(newer_overrides) WITH ORDINALITY newer (override, place);
GRANT SELECT ON all_overrides TO dibs_app, dibs_admin;

-- The settings as an admin reads and writes them.
CREATE OR REPLACE FUNCTION read_policy() RETURNS jsonb LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT to_jsonb(p) - 'version' - 'changed_by' - 'newer_overrides' FROM policy p)
        || jsonb_build_object('overrides', ARRAY(SELECT override FROM all_overrides ORDER BY place, newer_place));
END $$;

-- Stores settings as the next version, and returns them. It names no plain setting, so a new one needs no change here.
CREATE OR REPLACE FUNCTION store_policy(settings jsonb, admin uuid) RETURNS jsonb LANGUAGE plpgsql AS $$
DECLARE
    stored jsonb;
    columns text;
BEGIN
    SELECT settings || jsonb_build_object(
               'overrides', coalesce(jsonb_agg(override ORDER BY place) FILTER (WHERE is_plain), '[]'),
               'newer_overrides', coalesce(jsonb_agg(override || jsonb_build_object('after', after) ORDER BY place) FILTER (WHERE NOT is_plain), '[]'))
    INTO stored
    FROM (SELECT *, count(*) FILTER (WHERE is_plain) OVER (ORDER BY place) AS after
          FROM jsonb_array_elements(settings -> 'overrides') WITH ORDINALITY listed (override, place),
               LATERAL (SELECT override - '{area,trade,rings_m,offers_per_wave,wave_seconds,search_seconds,arrive_seconds}'::text[] = '{}' AS is_plain) kind) sorted;
    columns := (SELECT string_agg(quote_ident(name), ', ') FROM jsonb_object_keys(stored) name);
    EXECUTE format('UPDATE policy SET (%1$s) = (SELECT %1$s FROM jsonb_populate_record(policy, $1)), version = version + 1, changed_by = $2', columns)
    USING stored, admin;
    RETURN settings;
END $$;

-- The settings that an SOS goes by, as they are where no override matches. Which of them an override may set is checked as it is stored.
CREATE OR REPLACE VIEW sos_settings AS
SELECT (overrides <> '[]' OR newer_overrides <> '[]')::boolean AS has_overrides,
       rings_m, offers_per_wave, wave_seconds, search_seconds, arrive_seconds, offer_order, 'normal'::priority AS priority,
       promise_seconds, escalate_seconds, wake_seconds, on_call, late_seconds, stall_seconds, job_seconds, fresh_seconds, abandon_seconds
FROM policy;
GRANT SELECT ON sos_settings TO dibs_app, dibs_admin;

-- Of the overrides that match, the later wins, setting by setting. One that names a missing area is ignored,
-- and so is one that asks for a partner or a priority when that is NULL.
CREATE OR REPLACE FUNCTION settings_matching(in_area text, in_trade text, of_partner uuid, at_priority priority) RETURNS sos_settings
LANGUAGE plpgsql STABLE AS $$
DECLARE
    settings sos_settings;
    o jsonb;
BEGIN
    SELECT * INTO settings FROM sos_settings;
    IF NOT settings.has_overrides THEN
        RETURN settings;
    END IF;
    FOR o IN
        SELECT override FROM all_overrides
        WHERE coalesce(override ->> 'trade', in_trade) = in_trade
          AND (NOT override ? 'partner_id' OR override ->> 'partner_id' = of_partner::text)
          AND (NOT override ? 'if_priority' OR override ->> 'if_priority' = at_priority::text)
          AND (NOT override ? 'area' OR area_key(override ->> 'area') = (SELECT key FROM areas WHERE key = area_key(in_area) AND NOT deleted))
        ORDER BY place, newer_place
    LOOP
        settings := jsonb_populate_record(settings, o);
    END LOOP;
    RETURN settings;
END $$;

CREATE OR REPLACE FUNCTION settings_of(s sos) RETURNS sos_settings STABLE
RETURN settings_matching(s.area, s.trade, CASE WHEN s.by_partner THEN s.raiser_id END, s.priority);

CREATE OR REPLACE FUNCTION widest_radius_m(settings sos_settings) RETURNS integer LANGUAGE plpgsql IMMUTABLE AS $$
BEGIN
    RETURN settings.rings_m[cardinality(settings.rings_m)];
END $$;

-- The smallest radius that holds this distance, or else the widest.
CREATE OR REPLACE FUNCTION radius_holding(settings sos_settings, metres double precision) RETURNS integer LANGUAGE plpgsql IMMUTABLE AS $$
BEGIN
    RETURN coalesce((SELECT min(r) FROM unnest(settings.rings_m) r WHERE r >= metres), widest_radius_m(settings));
END $$;
