SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

CREATE EXTENSION IF NOT EXISTS btree_gist WITH SCHEMA public;


CREATE EXTENSION IF NOT EXISTS cube WITH SCHEMA public;


CREATE TYPE public.event_type AS ENUM (
    'created',
    'wave',
    'declined',
    'assigned',
    'withdrawn',
    'released',
    'arrived',
    'overdue',
    'completed',
    'cancelled',
    'expired'
);


CREATE TYPE public.role AS ENUM (
    'customer',
    'professional',
    'admin'
);


CREATE TYPE public.status AS ENUM (
    'PENDING',
    'ASSIGNED',
    'ARRIVED',
    'COMPLETED',
    'CANCELLED',
    'EXPIRED'
);


CREATE FUNCTION public.admin_lock_key() RETURNS bigint
    LANGUAGE sql IMMUTABLE
    RETURN 1684628083;


CREATE FUNCTION public.beacon_drift_m() RETURNS double precision
    LANGUAGE sql IMMUTABLE
    RETURN 300;


CREATE FUNCTION public.beacon_ahead(was public.cube, here public.cube) RETURNS public.cube
    LANGUAGE sql IMMUTABLE
    RETURN public.cube(ARRAY(SELECT ((beacon_ahead.here OPERATOR(public.->) axis.axis) + (((((beacon_ahead.here OPERATOR(public.->) axis.axis) - (beacon_ahead.was OPERATOR(public.->) axis.axis)) * (0.8)::double precision) * public.beacon_drift_m()) / (beacon_ahead.was OPERATOR(public.<->) beacon_ahead.here))) FROM generate_series(1, 3) axis(axis)));


CREATE FUNCTION public.beacon_lag() RETURNS interval
    LANGUAGE sql IMMUTABLE
    RETURN '00:10:00'::interval;


CREATE FUNCTION public.beacons_follow_position() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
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


CREATE FUNCTION public.beacons_follow_trades() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM place_beacons(NEW.id);
    RETURN NULL;
END $$;


CREATE FUNCTION public.earth_point(lat double precision, lng double precision) RETURNS public.cube
    LANGUAGE plpgsql IMMUTABLE STRICT COST 10 PARALLEL SAFE
    AS $$
DECLARE
    r CONSTANT double precision := 6371008.8;
BEGIN
    RETURN cube(ARRAY[r * cosd(lat) * cosd(lng), r * cosd(lat) * sind(lng), r * sind(lat)]);
END $$;


CREATE FUNCTION public.forget_position_after_duty() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM FROM sos WHERE professional_id = NEW.id AND status IN ('ASSIGNED', 'ARRIVED') FOR SHARE;
    IF NOT FOUND THEN
        DELETE FROM positions WHERE account_id = NEW.id;
    END IF;
    RETURN NULL;
END $$;


CREATE FUNCTION public.forget_position_after_job() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    DELETE FROM positions p USING accounts a
    WHERE p.account_id = OLD.professional_id AND a.id = p.account_id AND NOT a.on_duty;
    RETURN NULL;
END $$;


CREATE FUNCTION public.metres_between(a public.cube, b public.cube) RETURNS double precision
    LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE
    RETURN (((2)::double precision * (6371008.8)::double precision) * asin(float8smaller((1)::double precision, ((a OPERATOR(public.<->) b) / ((2)::double precision * (6371008.8)::double precision)))));


CREATE FUNCTION public.in_area(area jsonb, lat double precision, lng double precision) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    RETURN ((area IS NULL) OR (((area -> 'radius_m'::text))::double precision >= public.metres_between(public.earth_point(lat, lng), public.earth_point(((area -> 'lat'::text))::double precision, ((area -> 'lng'::text))::double precision))));


CREATE FUNCTION public.keep_an_admin() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    -- An older snapshot would count an admin who has since been removed.
    IF current_setting('transaction_isolation') IN ('repeatable read', 'serializable') THEN
        RAISE 'an admin can be removed only at READ COMMITTED' USING ERRCODE = 'check_violation';
    END IF;
    -- Waiting here, with the row already locked, would deadlock with the application.
    IF NOT pg_try_advisory_xact_lock(admin_lock_key()) THEN
        RAISE 'another change of admins is under way' USING ERRCODE = 'lock_not_available',
            HINT = 'Run SELECT pg_advisory_xact_lock(admin_lock_key()) first, in the same transaction.';
    END IF;
    IF NOT EXISTS (SELECT FROM accounts WHERE role = 'admin' AND enabled) THEN
        RAISE 'this would leave no enabled admin' USING ERRCODE = 'check_violation';
    END IF;
    RETURN NULL;
END $$;


CREATE FUNCTION public.nearest_fit(for_sos uuid, customer uuid, in_trade text, here public.cube, reach_m double precision, fresh_since timestamp with time zone, few integer) RETURNS TABLE(professional_id uuid, distance_m double precision)
    LANGUAGE plpgsql STABLE STRICT ROWS 10
    SET enable_sort TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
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


CREATE FUNCTION public.party(who uuid, with_position boolean) RETURNS jsonb
    LANGUAGE plpgsql STABLE STRICT
    AS $$
BEGIN
    RETURN (SELECT jsonb_strip_nulls(jsonb_build_object('id', a.id, 'name', a.name, 'phone', a.phone,
                'lat', p.lat, 'lng', p.lng, 'position_at', p.taken_at))
            FROM accounts a LEFT JOIN positions p ON p.account_id = a.id AND with_position
            WHERE a.id = who);
END $$;


CREATE FUNCTION public.place_beacons(who uuid) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    DELETE FROM beacons WHERE account_id = who;
    -- Someone with no trade gets the trade '', so that the desk's coverage still finds them.
    INSERT INTO beacons (account_id, trade, point, seen_at)
    SELECT DISTINCT who, trade, earth_point(p.lat, p.lng), p.seen_at
    FROM positions p JOIN accounts a ON a.id = p.account_id, unnest(coalesce(nullif(a.trades, '{}'), '{""}')) trade
    WHERE p.account_id = who;
END $$;


SET default_tablespace = '';

SET default_table_access_method = heap;

CREATE TABLE public.accounts (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    subject text,
    role public.role DEFAULT 'customer'::public.role NOT NULL,
    enabled boolean DEFAULT true NOT NULL,
    name text DEFAULT ''::text NOT NULL,
    phone text DEFAULT ''::text NOT NULL,
    trades text[] DEFAULT '{}'::text[] NOT NULL,
    on_duty boolean DEFAULT false NOT NULL,
    erased boolean DEFAULT false NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT accounts_only_professionals_on_duty CHECK (((NOT on_duty) OR ((role = 'professional'::public.role) AND enabled))),
    CONSTRAINT accounts_role_needs_subject CHECK (((subject IS NOT NULL) OR (role = 'customer'::public.role)))
);


CREATE TABLE public.positions (
    account_id uuid NOT NULL,
    lat double precision NOT NULL,
    lng double precision NOT NULL,
    taken_at timestamp with time zone DEFAULT now() NOT NULL,
    seen_at timestamp with time zone DEFAULT now() NOT NULL
)
WITH (fillfactor='70');


CREATE TABLE public.sos (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    status public.status DEFAULT 'PENDING'::public.status NOT NULL,
    version integer DEFAULT 1 NOT NULL,
    customer_id uuid NOT NULL,
    professional_id uuid,
    trade text NOT NULL,
    description text DEFAULT ''::text NOT NULL,
    address text DEFAULT ''::text NOT NULL,
    lat double precision,
    lng double precision,
    idempotency_key text,
    radius_m integer DEFAULT 0 NOT NULL,
    offered integer DEFAULT 0 NOT NULL,
    declined uuid[] DEFAULT '{}'::uuid[] NOT NULL,
    former_holders uuid[] DEFAULT '{}'::uuid[] NOT NULL,
    overdue boolean DEFAULT false NOT NULL,
    end_reason text,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    abandon_at timestamp with time zone NOT NULL,
    due_at timestamp with time zone,
    ended_at timestamp with time zone,
    CONSTRAINT sos_open_is_due CHECK (((status = ANY (ARRAY['PENDING'::public.status, 'ASSIGNED'::public.status, 'ARRIVED'::public.status])) = (due_at IS NOT NULL)))
)
WITH (autovacuum_vacuum_scale_factor='0.02');


CREATE VIEW public.account_details AS
 SELECT a.id,
    a.subject,
    a.role,
    a.enabled,
    a.name,
    a.phone,
    a.trades,
    a.on_duty,
    p.seen_at,
    job.id AS job_id,
    a.created_at
   FROM ((public.accounts a
     LEFT JOIN public.positions p ON ((p.account_id = a.id)))
     LEFT JOIN public.sos job ON (((job.professional_id = a.id) AND (job.status = ANY (ARRAY['ASSIGNED'::public.status, 'ARRIVED'::public.status])))))
  WHERE (a.subject IS NOT NULL);


CREATE TABLE public.audit (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    actor_id uuid,
    account_id uuid,
    action text NOT NULL,
    before jsonb NOT NULL,
    after jsonb NOT NULL
);


CREATE TABLE public.beacons (
    account_id uuid NOT NULL,
    trade text NOT NULL COLLATE pg_catalog."C",
    point public.cube NOT NULL,
    seen_at timestamp with time zone NOT NULL
);


CREATE TABLE public.devices (
    push_token text NOT NULL,
    account_id uuid NOT NULL,
    install_id text NOT NULL,
    locale text DEFAULT ''::text NOT NULL,
    app text DEFAULT ''::text NOT NULL,
    registered_at timestamp with time zone DEFAULT now() NOT NULL
);


CREATE TABLE public.events (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    type public.event_type NOT NULL,
    sos_id uuid NOT NULL,
    version integer NOT NULL,
    trade text NOT NULL,
    customer_id uuid NOT NULL,
    professional_id uuid,
    actor_id uuid,
    end_reason text,
    radius_m integer,
    asked uuid[],
    retry_at timestamp with time zone DEFAULT (now() + '00:00:10'::interval),
    leased_until timestamp with time zone,
    failures integer DEFAULT 0 NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0.02');


CREATE TABLE public.goose_db_version (
    id integer NOT NULL,
    version_id bigint NOT NULL,
    is_applied boolean NOT NULL,
    tstamp timestamp without time zone DEFAULT now() NOT NULL
);


ALTER TABLE public.goose_db_version ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.goose_db_version_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


CREATE TABLE public.goose_lock (
    lock_id bigint NOT NULL,
    locked boolean DEFAULT false NOT NULL,
    locked_at timestamp with time zone,
    locked_by text,
    lease_expires_at timestamp with time zone,
    updated_at timestamp with time zone
);


CREATE TABLE public.offers (
    sos_id uuid NOT NULL,
    professional_id uuid NOT NULL,
    distance_m integer,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    abandon_at timestamp with time zone NOT NULL
);


CREATE TABLE public.policy (
    trades text[] DEFAULT '{plumbing,electrical,hvac,locksmith,carpentry,painting}'::text[] NOT NULL,
    rings_m integer[] DEFAULT '{1000,3000,5000,10000}'::integer[] NOT NULL,
    offers_per_wave integer DEFAULT 5 NOT NULL,
    wave_seconds integer DEFAULT 20 NOT NULL,
    search_seconds integer DEFAULT 300 NOT NULL,
    fresh_seconds integer DEFAULT 900 NOT NULL,
    arrive_seconds integer DEFAULT 3600 NOT NULL,
    abandon_seconds integer DEFAULT 86400 NOT NULL,
    requests_per_hour integer DEFAULT 10 NOT NULL,
    retain_days integer DEFAULT 90 NOT NULL,
    area jsonb
);


CREATE TABLE public.pushes (
    event_id uuid NOT NULL,
    push_token text NOT NULL,
    ticket_id text NOT NULL,
    sent_at timestamp with time zone DEFAULT now() NOT NULL
);


CREATE VIEW public.sos_details AS
 SELECT sos.id,
    sos.status,
    sos.version,
    sos.trade,
    sos.description,
    sos.address,
    sos.lat,
    sos.lng,
    sos.customer_id,
    sos.professional_id,
    public.party(sos.customer_id, false) AS customer,
    public.party(sos.professional_id, (sos.status = 'ASSIGNED'::public.status)) AS professional,
    sos.offered,
    sos.radius_m,
    sos.declined,
    sos.former_holders,
    sos.idempotency_key,
    sos.created_at,
    sos.expires_at,
    sos.end_reason,
    (sos.overdue AND (sos.status = 'ASSIGNED'::public.status)) AS overdue,
    ((sos.status = 'PENDING'::public.status) AND (sos.expires_at <= now())) AS lapsed
   FROM public.sos;


INSERT INTO public.accounts VALUES ('8deb2589-54d9-4046-b675-efcd4c58a197', 'admin', 'admin', true, 'admin', '', '{}', false, false, '2026-12-25 17:08:04.520779+00');
INSERT INTO public.accounts VALUES ('a97fcefb-876b-4b8a-b9ad-ee542944fb18', 'ada', 'professional', true, 'ada', '', '{plumbing}', true, false, '2026-12-25 17:08:05.038023+00');
INSERT INTO public.accounts VALUES ('b314b531-661d-45c0-8834-4351e81b531b', 'bob', 'professional', true, 'bob', '', '{plumbing}', true, false, '2026-12-25 17:08:05.114619+00');
INSERT INTO public.accounts VALUES ('45f6d8ca-6cce-45a4-b647-19030b998551', 'dino', 'customer', true, 'dino', '', '{}', false, false, '2026-12-25 17:08:05.181187+00');
INSERT INTO public.accounts VALUES ('2d32b5af-cf80-41d4-a880-b5d48407480b', 'carla', 'customer', true, 'Carla D''Amò 🔧', '+447700900123', '{}', false, false, '2026-12-25 17:08:05.163348+00');
INSERT INTO public.accounts VALUES ('9caf9f97-f2c0-425e-bfde-647c138af8c8', NULL, 'customer', true, '', '', '{}', false, true, '2026-12-25 20:08:06.41669+00');
INSERT INTO public.accounts VALUES ('dd9af5e9-5b8c-459a-8d2c-a33df3ecf23b', 'banned', 'customer', false, 'banned', '', '{}', false, false, '2026-12-25 20:08:06.498598+00');
INSERT INTO public.accounts VALUES ('ad68491f-bbae-48ef-aacf-1d18d0c53183', 'waiting', 'customer', true, 'waiting', '', '{}', false, false, '2026-12-25 20:08:06.690456+00');


INSERT INTO public.audit VALUES ('06191847-7175-4bea-9b6e-96237c76d7e7', '2026-12-25 17:08:04.531237+00', NULL, '8deb2589-54d9-4046-b675-efcd4c58a197', 'grant', '{"role": "customer", "trades": [], "enabled": true}', '{"role": "admin", "trades": [], "enabled": true}');
INSERT INTO public.audit VALUES ('d2d20971-6a9a-4dac-8281-be4e93183190', '2026-12-25 17:08:04.844961+00', '8deb2589-54d9-4046-b675-efcd4c58a197', NULL, 'policy', '{"area": null, "trades": ["plumbing", "electrical", "hvac", "locksmith", "carpentry", "painting"], "rings_m": [1000, 3000, 5000, 10000], "retain_days": 90, "wave_seconds": 20, "fresh_seconds": 900, "arrive_seconds": 3600, "search_seconds": 300, "abandon_seconds": 86400, "offers_per_wave": 5, "requests_per_hour": 10}', '{"area": {"lat": 45.4642, "lng": 9.19, "radius_m": 50000}, "trades": ["plumbing", "electrical", "hvac", "locksmith", "carpentry", "painting"], "rings_m": [1000, 3000, 5000, 10000], "retain_days": 90, "wave_seconds": 20, "fresh_seconds": 1000000, "arrive_seconds": 3600, "search_seconds": 300, "abandon_seconds": 86400, "offers_per_wave": 5, "requests_per_hour": 10}');
INSERT INTO public.audit VALUES ('1520e9db-cca2-4347-a997-8a9bbc9d4cad', '2026-12-25 17:08:05.056252+00', '8deb2589-54d9-4046-b675-efcd4c58a197', 'a97fcefb-876b-4b8a-b9ad-ee542944fb18', 'change', '{"role": "customer", "trades": [], "enabled": true}', '{"role": "professional", "trades": ["plumbing"], "enabled": true}');
INSERT INTO public.audit VALUES ('6682ce5b-d650-40cf-9833-91b17ac5eaad', '2026-12-25 17:08:05.135826+00', '8deb2589-54d9-4046-b675-efcd4c58a197', 'b314b531-661d-45c0-8834-4351e81b531b', 'change', '{"role": "customer", "trades": [], "enabled": true}', '{"role": "professional", "trades": ["plumbing"], "enabled": true}');
INSERT INTO public.audit VALUES ('212f2c6b-9572-4507-b9df-1cb0efffa76a', '2026-12-25 20:08:06.472606+00', '9caf9f97-f2c0-425e-bfde-647c138af8c8', '9caf9f97-f2c0-425e-bfde-647c138af8c8', 'erase', '{"role": "customer", "trades": [], "enabled": true}', '{"role": "customer", "trades": [], "enabled": true}');
INSERT INTO public.audit VALUES ('8e1700ec-130e-4f8d-83ed-5cf8fa1d2184', '2026-12-25 20:08:06.508348+00', '8deb2589-54d9-4046-b675-efcd4c58a197', 'dd9af5e9-5b8c-459a-8d2c-a33df3ecf23b', 'change', '{"role": "customer", "trades": [], "enabled": true}', '{"role": "customer", "trades": [], "enabled": false}');


INSERT INTO public.beacons VALUES ('a97fcefb-876b-4b8a-b9ad-ee542944fb18', 'plumbing', '(4410912.258370813, 713621.873722209, 4541403.967935106)', '2026-12-25 17:08:05.083551+00');
INSERT INTO public.beacons VALUES ('b314b531-661d-45c0-8834-4351e81b531b', 'plumbing', '(4410841.890459447, 713610.4892108387, 4541474.10173545)', '2026-12-25 17:08:05.147472+00');


INSERT INTO public.devices VALUES ('ExponentPushToken[8deb2589-54d9-4046-b675-efcd4c58a197]', '8deb2589-54d9-4046-b675-efcd4c58a197', 'phone', '', '', '2026-12-25 17:08:04.718948+00');
INSERT INTO public.devices VALUES ('ExponentPushToken[a97fcefb-876b-4b8a-b9ad-ee542944fb18]', 'a97fcefb-876b-4b8a-b9ad-ee542944fb18', 'phone', '', '', '2026-12-25 17:08:05.046957+00');
INSERT INTO public.devices VALUES ('ExponentPushToken[b314b531-661d-45c0-8834-4351e81b531b]', 'b314b531-661d-45c0-8834-4351e81b531b', 'phone', '', '', '2026-12-25 17:08:05.120355+00');
INSERT INTO public.devices VALUES ('ExponentPushToken[2d32b5af-cf80-41d4-a880-b5d48407480b]', '2d32b5af-cf80-41d4-a880-b5d48407480b', 'phone', '', '', '2026-12-25 17:08:05.168178+00');
INSERT INTO public.devices VALUES ('ExponentPushToken[45f6d8ca-6cce-45a4-b647-19030b998551]', '45f6d8ca-6cce-45a4-b647-19030b998551', 'phone', '', '', '2026-12-25 17:08:05.186575+00');
INSERT INTO public.devices VALUES ('ExpoPushToken[tablet]', '2d32b5af-cf80-41d4-a880-b5d48407480b', 'tablet', 'it', 'customer', '2026-12-25 17:08:05.199825+00');
INSERT INTO public.devices VALUES ('ExponentPushToken[dd9af5e9-5b8c-459a-8d2c-a33df3ecf23b]', 'dd9af5e9-5b8c-459a-8d2c-a33df3ecf23b', 'phone', '', '', '2026-12-25 20:08:06.502778+00');
INSERT INTO public.devices VALUES ('ExponentPushToken[ad68491f-bbae-48ef-aacf-1d18d0c53183]', 'ad68491f-bbae-48ef-aacf-1d18d0c53183', 'phone', '', '', '2026-12-25 20:08:06.701387+00');


INSERT INTO public.events VALUES ('68276561-af78-471e-8203-3960e1830a4c', '2026-12-25 17:08:05.309292+00', 'created', 'f7ff5478-7dc7-4ca9-9f21-914b0646f150', 1, 'plumbing', '2d32b5af-cf80-41d4-a880-b5d48407480b', NULL, '2d32b5af-cf80-41d4-a880-b5d48407480b', NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.events VALUES ('26cc713b-0c0a-4b4e-8dea-499bd8b9c919', '2026-12-25 17:08:05.444747+00', 'wave', 'f7ff5478-7dc7-4ca9-9f21-914b0646f150', 1, 'plumbing', '2d32b5af-cf80-41d4-a880-b5d48407480b', NULL, NULL, NULL, 1000, '{a97fcefb-876b-4b8a-b9ad-ee542944fb18,b314b531-661d-45c0-8834-4351e81b531b}', NULL, NULL, 0);
INSERT INTO public.events VALUES ('22ebe6ba-03ec-44b2-a9cf-cd46d02293b1', '2026-12-25 17:08:05.749266+00', 'assigned', 'f7ff5478-7dc7-4ca9-9f21-914b0646f150', 2, 'plumbing', '2d32b5af-cf80-41d4-a880-b5d48407480b', 'a97fcefb-876b-4b8a-b9ad-ee542944fb18', 'a97fcefb-876b-4b8a-b9ad-ee542944fb18', NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.events VALUES ('dd53c0b3-bf4d-47b5-99b7-60b4dbc729ba', '2026-12-25 17:08:05.882062+00', 'withdrawn', 'f7ff5478-7dc7-4ca9-9f21-914b0646f150', 3, 'plumbing', '2d32b5af-cf80-41d4-a880-b5d48407480b', 'a97fcefb-876b-4b8a-b9ad-ee542944fb18', 'a97fcefb-876b-4b8a-b9ad-ee542944fb18', NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.events VALUES ('efd3e0e0-da5b-42db-b2c9-c2e64ee4df45', '2026-12-25 17:08:05.916763+00', 'wave', 'f7ff5478-7dc7-4ca9-9f21-914b0646f150', 3, 'plumbing', '2d32b5af-cf80-41d4-a880-b5d48407480b', NULL, NULL, NULL, 10000, '{}', NULL, NULL, 0);
INSERT INTO public.events VALUES ('cb6f02aa-770f-4b45-83bb-9eb89ab0e8e1', '2026-12-25 17:08:05.932771+00', 'assigned', 'f7ff5478-7dc7-4ca9-9f21-914b0646f150', 4, 'plumbing', '2d32b5af-cf80-41d4-a880-b5d48407480b', 'b314b531-661d-45c0-8834-4351e81b531b', 'b314b531-661d-45c0-8834-4351e81b531b', NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.events VALUES ('2238f8c5-f698-4b70-aac0-ca775b243ea5', '2026-12-25 17:08:05.967047+00', 'arrived', 'f7ff5478-7dc7-4ca9-9f21-914b0646f150', 5, 'plumbing', '2d32b5af-cf80-41d4-a880-b5d48407480b', 'b314b531-661d-45c0-8834-4351e81b531b', 'b314b531-661d-45c0-8834-4351e81b531b', NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.events VALUES ('d0867f7d-6f48-487b-b12a-27edccd687b8', '2026-12-25 17:08:05.995223+00', 'completed', 'f7ff5478-7dc7-4ca9-9f21-914b0646f150', 6, 'plumbing', '2d32b5af-cf80-41d4-a880-b5d48407480b', 'b314b531-661d-45c0-8834-4351e81b531b', 'b314b531-661d-45c0-8834-4351e81b531b', NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.events VALUES ('e0251972-6ec3-4843-9fc9-c678a70a5b40', '2026-12-25 17:08:06.025907+00', 'created', '5a8991b0-a8fa-4629-a56b-a801ec6738e7', 1, 'plumbing', '2d32b5af-cf80-41d4-a880-b5d48407480b', NULL, '2d32b5af-cf80-41d4-a880-b5d48407480b', NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.events VALUES ('6545c164-24e8-494e-8af3-5e60569702c7', '2026-12-25 17:08:06.039942+00', 'wave', '5a8991b0-a8fa-4629-a56b-a801ec6738e7', 1, 'plumbing', '2d32b5af-cf80-41d4-a880-b5d48407480b', NULL, NULL, NULL, 1000, '{a97fcefb-876b-4b8a-b9ad-ee542944fb18,b314b531-661d-45c0-8834-4351e81b531b}', NULL, NULL, 0);
INSERT INTO public.events VALUES ('20a156ae-5da5-4395-9a13-fbd4cdd7b622', '2026-12-25 17:08:06.063514+00', 'declined', '5a8991b0-a8fa-4629-a56b-a801ec6738e7', 1, 'plumbing', '2d32b5af-cf80-41d4-a880-b5d48407480b', 'b314b531-661d-45c0-8834-4351e81b531b', 'b314b531-661d-45c0-8834-4351e81b531b', NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.events VALUES ('475d1a7c-0fb1-4e74-b6bf-60a16642ee18', '2026-12-25 17:08:06.086389+00', 'assigned', '5a8991b0-a8fa-4629-a56b-a801ec6738e7', 2, 'plumbing', '2d32b5af-cf80-41d4-a880-b5d48407480b', 'a97fcefb-876b-4b8a-b9ad-ee542944fb18', 'a97fcefb-876b-4b8a-b9ad-ee542944fb18', NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.events VALUES ('4c351e20-736f-4af1-84d6-3b2558ea1502', '2026-12-25 19:08:06.287617+00', 'overdue', '5a8991b0-a8fa-4629-a56b-a801ec6738e7', 2, 'plumbing', '2d32b5af-cf80-41d4-a880-b5d48407480b', 'a97fcefb-876b-4b8a-b9ad-ee542944fb18', NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.events VALUES ('eb8b2304-e941-411e-a795-a41c5f6ab91a', '2026-12-25 19:08:06.325651+00', 'released', '5a8991b0-a8fa-4629-a56b-a801ec6738e7', 3, 'plumbing', '2d32b5af-cf80-41d4-a880-b5d48407480b', 'a97fcefb-876b-4b8a-b9ad-ee542944fb18', '2d32b5af-cf80-41d4-a880-b5d48407480b', NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.events VALUES ('634427c7-73db-41bd-a6ab-ffa4074f6998', '2026-12-25 19:08:06.350117+00', 'wave', '5a8991b0-a8fa-4629-a56b-a801ec6738e7', 3, 'plumbing', '2d32b5af-cf80-41d4-a880-b5d48407480b', NULL, NULL, NULL, 10000, '{}', NULL, NULL, 0);
INSERT INTO public.events VALUES ('f237838a-fde2-4e40-b128-8705d97734f4', '2026-12-25 20:08:06.40194+00', 'expired', '5a8991b0-a8fa-4629-a56b-a801ec6738e7', 4, 'plumbing', '2d32b5af-cf80-41d4-a880-b5d48407480b', NULL, NULL, 'nobody_accepted', NULL, NULL, NULL, NULL, 0);
INSERT INTO public.events VALUES ('6b3f1aab-cf67-4c69-a5dd-b5b9b36037f5', '2026-12-25 20:08:06.436968+00', 'wave', 'fa167913-325c-4f24-8269-ab1efc386a65', 1, 'plumbing', '9caf9f97-f2c0-425e-bfde-647c138af8c8', NULL, NULL, NULL, 1000, '{a97fcefb-876b-4b8a-b9ad-ee542944fb18,b314b531-661d-45c0-8834-4351e81b531b}', NULL, NULL, 0);
INSERT INTO public.events VALUES ('8213aad0-2a98-482c-85cb-9b89fb733b27', '2026-12-25 20:08:06.428311+00', 'created', 'fa167913-325c-4f24-8269-ab1efc386a65', 1, 'plumbing', '9caf9f97-f2c0-425e-bfde-647c138af8c8', NULL, '9caf9f97-f2c0-425e-bfde-647c138af8c8', NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.events VALUES ('98fc08b8-a4d1-4431-98fe-b42993c65af0', '2026-12-25 20:08:06.454514+00', 'assigned', 'fa167913-325c-4f24-8269-ab1efc386a65', 2, 'plumbing', '9caf9f97-f2c0-425e-bfde-647c138af8c8', 'a97fcefb-876b-4b8a-b9ad-ee542944fb18', 'a97fcefb-876b-4b8a-b9ad-ee542944fb18', NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.events VALUES ('37f751c8-b8b5-4fc1-885a-87c3d211218e', '2026-12-25 20:08:06.476956+00', 'cancelled', 'fa167913-325c-4f24-8269-ab1efc386a65', 3, 'plumbing', '9caf9f97-f2c0-425e-bfde-647c138af8c8', 'a97fcefb-876b-4b8a-b9ad-ee542944fb18', NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.events VALUES ('6cf32d0b-acb4-46e8-8a4e-2806e6af85e4', '2026-12-25 20:08:06.520482+00', 'created', '797f945f-2194-4eaf-8abf-6c24b074a667', 1, 'plumbing', '2d32b5af-cf80-41d4-a880-b5d48407480b', NULL, '2d32b5af-cf80-41d4-a880-b5d48407480b', NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.events VALUES ('d63c5d97-1b6f-4a7a-b665-cd3d0f2c31da', '2026-12-25 20:08:06.536725+00', 'wave', '797f945f-2194-4eaf-8abf-6c24b074a667', 1, 'plumbing', '2d32b5af-cf80-41d4-a880-b5d48407480b', NULL, NULL, NULL, 1000, '{a97fcefb-876b-4b8a-b9ad-ee542944fb18,b314b531-661d-45c0-8834-4351e81b531b}', NULL, NULL, 0);
INSERT INTO public.events VALUES ('b0e6232a-a005-45da-9e92-4dc569966d3b', '2026-12-25 20:08:06.558364+00', 'assigned', '797f945f-2194-4eaf-8abf-6c24b074a667', 2, 'plumbing', '2d32b5af-cf80-41d4-a880-b5d48407480b', 'a97fcefb-876b-4b8a-b9ad-ee542944fb18', 'a97fcefb-876b-4b8a-b9ad-ee542944fb18', NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.events VALUES ('25ec01b6-31f9-415d-bca8-2c5305e83852', '2026-12-25 20:08:06.596945+00', 'created', '2a89027c-1169-447c-a2a4-fd9047a278ba', 1, 'plumbing', '45f6d8ca-6cce-45a4-b647-19030b998551', NULL, '45f6d8ca-6cce-45a4-b647-19030b998551', NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.events VALUES ('a8f53bbc-0c4e-4cde-8885-4b5ba9000f90', '2026-12-25 20:08:06.623141+00', 'wave', '2a89027c-1169-447c-a2a4-fd9047a278ba', 1, 'plumbing', '45f6d8ca-6cce-45a4-b647-19030b998551', NULL, NULL, NULL, 1000, '{b314b531-661d-45c0-8834-4351e81b531b}', NULL, NULL, 0);
INSERT INTO public.events VALUES ('03363652-b4a6-4954-be98-707bf50130d1', '2026-12-25 20:08:06.642083+00', 'assigned', '2a89027c-1169-447c-a2a4-fd9047a278ba', 2, 'plumbing', '45f6d8ca-6cce-45a4-b647-19030b998551', 'b314b531-661d-45c0-8834-4351e81b531b', 'b314b531-661d-45c0-8834-4351e81b531b', NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.events VALUES ('ed6478b3-cc05-4b62-b315-1daca2ac8398', '2026-12-25 20:08:06.665118+00', 'arrived', '2a89027c-1169-447c-a2a4-fd9047a278ba', 3, 'plumbing', '45f6d8ca-6cce-45a4-b647-19030b998551', 'b314b531-661d-45c0-8834-4351e81b531b', 'b314b531-661d-45c0-8834-4351e81b531b', NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.events VALUES ('88dd613f-8175-4c6d-a70a-de9bd80bc6e0', '2026-12-25 20:08:06.707599+00', 'created', '11bd0a36-7307-48c1-ab00-74d2da059860', 1, 'plumbing', 'ad68491f-bbae-48ef-aacf-1d18d0c53183', NULL, 'ad68491f-bbae-48ef-aacf-1d18d0c53183', NULL, NULL, NULL, '2026-12-25 20:08:16.705347+00', NULL, 0);


INSERT INTO public.goose_db_version VALUES (1, 0, true, '2026-12-25 20:08:03.376515');
INSERT INTO public.goose_db_version VALUES (2, 1, true, '2026-12-25 20:08:03.430836');
INSERT INTO public.goose_db_version VALUES (3, 2, true, '2026-12-25 20:08:03.533358');
INSERT INTO public.goose_db_version VALUES (4, 3, true, '2026-12-25 20:08:03.625858');
INSERT INTO public.goose_db_version VALUES (5, 4, true, '2026-12-25 20:08:03.763792');
INSERT INTO public.goose_db_version VALUES (6, 5, true, '2026-12-25 20:08:03.782244');


INSERT INTO public.goose_lock VALUES (4097083626, false, NULL, NULL, NULL, '2026-12-25 17:08:04.469874+00');


INSERT INTO public.offers VALUES ('f7ff5478-7dc7-4ca9-9f21-914b0646f150', 'a97fcefb-876b-4b8a-b9ad-ee542944fb18', 100, '2026-12-25 17:08:05.444933+00', '2026-12-26 17:08:05.285451+00');
INSERT INTO public.offers VALUES ('f7ff5478-7dc7-4ca9-9f21-914b0646f150', 'b314b531-661d-45c0-8834-4351e81b531b', 200, '2026-12-25 17:08:05.445155+00', '2026-12-26 17:08:05.285451+00');
INSERT INTO public.offers VALUES ('5a8991b0-a8fa-4629-a56b-a801ec6738e7', 'a97fcefb-876b-4b8a-b9ad-ee542944fb18', 100, '2026-12-25 17:08:06.039981+00', '2026-12-26 17:08:06.024196+00');
INSERT INTO public.offers VALUES ('5a8991b0-a8fa-4629-a56b-a801ec6738e7', 'b314b531-661d-45c0-8834-4351e81b531b', 200, '2026-12-25 17:08:06.039992+00', '2026-12-26 17:08:06.024196+00');
INSERT INTO public.offers VALUES ('fa167913-325c-4f24-8269-ab1efc386a65', 'a97fcefb-876b-4b8a-b9ad-ee542944fb18', 100, '2026-12-25 20:08:06.437006+00', '2026-12-26 20:08:06.426597+00');
INSERT INTO public.offers VALUES ('fa167913-325c-4f24-8269-ab1efc386a65', 'b314b531-661d-45c0-8834-4351e81b531b', 200, '2026-12-25 20:08:06.437018+00', '2026-12-26 20:08:06.426597+00');
INSERT INTO public.offers VALUES ('797f945f-2194-4eaf-8abf-6c24b074a667', 'a97fcefb-876b-4b8a-b9ad-ee542944fb18', 100, '2026-12-25 20:08:06.536768+00', '2026-12-26 20:08:06.517877+00');
INSERT INTO public.offers VALUES ('797f945f-2194-4eaf-8abf-6c24b074a667', 'b314b531-661d-45c0-8834-4351e81b531b', 200, '2026-12-25 20:08:06.53678+00', '2026-12-26 20:08:06.517877+00');
INSERT INTO public.offers VALUES ('2a89027c-1169-447c-a2a4-fd9047a278ba', 'b314b531-661d-45c0-8834-4351e81b531b', 200, '2026-12-25 20:08:06.623188+00', '2026-12-26 20:08:06.595529+00');


INSERT INTO public.policy VALUES ('{plumbing,electrical,hvac,locksmith,carpentry,painting}', '{1000,3000,5000,10000}', 5, 20, 300, 1000000, 3600, 86400, 10, 90, '{"lat": 45.4642, "lng": 9.19, "radius_m": 50000}');


INSERT INTO public.positions VALUES ('a97fcefb-876b-4b8a-b9ad-ee542944fb18', 45.46509932036372, 9.19, '2026-12-25 17:08:05.083551+00', '2026-12-25 17:08:05.083551+00');
INSERT INTO public.positions VALUES ('b314b531-661d-45c0-8834-4351e81b531b', 45.46599864072745, 9.19, '2026-12-25 17:08:05.147472+00', '2026-12-25 17:08:05.147472+00');


INSERT INTO public.pushes VALUES ('f237838a-fde2-4e40-b128-8705d97734f4', 'ExponentPushToken[2d32b5af-cf80-41d4-a880-b5d48407480b]', '6321ee8b-e5c2-44d7-ae9e-c7e682a51d6a', '2026-12-25 20:08:06.409962+00');
INSERT INTO public.pushes VALUES ('f237838a-fde2-4e40-b128-8705d97734f4', 'ExpoPushToken[tablet]', '000f966e-82f5-402a-8b7e-16b21c0cdb49', '2026-12-25 20:08:06.409962+00');
INSERT INTO public.pushes VALUES ('6b3f1aab-cf67-4c69-a5dd-b5b9b36037f5', 'ExponentPushToken[a97fcefb-876b-4b8a-b9ad-ee542944fb18]', '1d6e277d-9e89-4808-b159-b0ba43d8df3e', '2026-12-25 20:08:06.445435+00');
INSERT INTO public.pushes VALUES ('6b3f1aab-cf67-4c69-a5dd-b5b9b36037f5', 'ExponentPushToken[b314b531-661d-45c0-8834-4351e81b531b]', '9cc22406-a98a-44af-a93a-ddd800b2fc03', '2026-12-25 20:08:06.445435+00');
INSERT INTO public.pushes VALUES ('98fc08b8-a4d1-4431-98fe-b42993c65af0', 'ExponentPushToken[b314b531-661d-45c0-8834-4351e81b531b]', 'aa468984-7826-4d94-8343-b8458156e235', '2026-12-25 20:08:06.467687+00');
INSERT INTO public.pushes VALUES ('37f751c8-b8b5-4fc1-885a-87c3d211218e', 'ExponentPushToken[a97fcefb-876b-4b8a-b9ad-ee542944fb18]', '822c7d88-ddf4-413c-9528-ab28ccc9c45f', '2026-12-25 20:08:06.493982+00');
INSERT INTO public.pushes VALUES ('d63c5d97-1b6f-4a7a-b665-cd3d0f2c31da', 'ExponentPushToken[a97fcefb-876b-4b8a-b9ad-ee542944fb18]', 'c89f749b-9788-455d-9128-c199c3909750', '2026-12-25 20:08:06.551719+00');
INSERT INTO public.pushes VALUES ('d63c5d97-1b6f-4a7a-b665-cd3d0f2c31da', 'ExponentPushToken[b314b531-661d-45c0-8834-4351e81b531b]', '7a68c54d-71e7-46b1-81cb-afbcf4288dc2', '2026-12-25 20:08:06.551719+00');
INSERT INTO public.pushes VALUES ('b0e6232a-a005-45da-9e92-4dc569966d3b', 'ExponentPushToken[b314b531-661d-45c0-8834-4351e81b531b]', 'b104eb7c-01c0-41cb-b0bc-9fc808d4a8ce', '2026-12-25 20:08:06.579677+00');
INSERT INTO public.pushes VALUES ('b0e6232a-a005-45da-9e92-4dc569966d3b', 'ExponentPushToken[2d32b5af-cf80-41d4-a880-b5d48407480b]', '32b8ea90-891f-4a2e-87bf-97ab9f623e44', '2026-12-25 20:08:06.579677+00');
INSERT INTO public.pushes VALUES ('b0e6232a-a005-45da-9e92-4dc569966d3b', 'ExpoPushToken[tablet]', '36eb223a-85e2-489e-9b24-1f02c59d6b07', '2026-12-25 20:08:06.579677+00');
INSERT INTO public.pushes VALUES ('a8f53bbc-0c4e-4cde-8885-4b5ba9000f90', 'ExponentPushToken[b314b531-661d-45c0-8834-4351e81b531b]', 'f99eaf4f-d9b5-423e-ab1e-708ec158567e', '2026-12-25 20:08:06.63484+00');
INSERT INTO public.pushes VALUES ('03363652-b4a6-4954-be98-707bf50130d1', 'ExponentPushToken[45f6d8ca-6cce-45a4-b647-19030b998551]', 'b185a85a-8e8a-4b47-8c8f-ed7e76b55856', '2026-12-25 20:08:06.654028+00');
INSERT INTO public.pushes VALUES ('ed6478b3-cc05-4b62-b315-1daca2ac8398', 'ExponentPushToken[45f6d8ca-6cce-45a4-b647-19030b998551]', '28330c44-ee09-4e6e-9c03-2c5aacbc1da9', '2026-12-25 20:08:06.676834+00');


INSERT INTO public.sos VALUES ('2a89027c-1169-447c-a2a4-fd9047a278ba', 'ARRIVED', 3, '45f6d8ca-6cce-45a4-b647-19030b998551', 'b314b531-661d-45c0-8834-4351e81b531b', 'plumbing', '水漏れ
in the "kitchen"', 'Via Roma 1', 45.4642, 9.19, NULL, 1000, 1, '{}', '{}', false, NULL, '2026-12-25 20:08:06.595529+00', '2026-12-25 20:13:06.595529+00', '2026-12-26 20:08:06.595529+00', '2026-12-26 20:08:06.595529+00', NULL);
INSERT INTO public.sos VALUES ('f7ff5478-7dc7-4ca9-9f21-914b0646f150', 'COMPLETED', 6, '2d32b5af-cf80-41d4-a880-b5d48407480b', 'b314b531-661d-45c0-8834-4351e81b531b', 'plumbing', '水漏れ
in the "kitchen"', 'Via Roma 1', 45.4642, 9.19, NULL, 10000, 2, '{a97fcefb-876b-4b8a-b9ad-ee542944fb18}', '{a97fcefb-876b-4b8a-b9ad-ee542944fb18}', false, NULL, '2026-12-25 17:08:05.285451+00', '2026-12-25 17:13:05.850909+00', '2026-12-26 17:08:05.285451+00', NULL, '2026-12-25 17:08:05.993988+00');
INSERT INTO public.sos VALUES ('5a8991b0-a8fa-4629-a56b-a801ec6738e7', 'EXPIRED', 4, '2d32b5af-cf80-41d4-a880-b5d48407480b', NULL, 'plumbing', '水漏れ
in the "kitchen"', 'Via Roma 1', 45.4642, 9.19, NULL, 10000, 2, '{b314b531-661d-45c0-8834-4351e81b531b,a97fcefb-876b-4b8a-b9ad-ee542944fb18}', '{a97fcefb-876b-4b8a-b9ad-ee542944fb18}', true, 'nobody_accepted', '2026-12-25 17:08:06.024196+00', '2026-12-25 19:13:06.320879+00', '2026-12-26 17:08:06.024196+00', NULL, '2026-12-25 20:08:06.401066+00');
INSERT INTO public.sos VALUES ('fa167913-325c-4f24-8269-ab1efc386a65', 'CANCELLED', 3, '9caf9f97-f2c0-425e-bfde-647c138af8c8', 'a97fcefb-876b-4b8a-b9ad-ee542944fb18', 'plumbing', '', '', NULL, NULL, NULL, 1000, 2, '{}', '{}', false, NULL, '2026-12-25 20:08:06.426597+00', '2026-12-25 20:13:06.426597+00', '2026-12-26 20:08:06.426597+00', NULL, '2026-12-25 20:08:06.47154+00');
INSERT INTO public.sos VALUES ('797f945f-2194-4eaf-8abf-6c24b074a667', 'ASSIGNED', 2, '2d32b5af-cf80-41d4-a880-b5d48407480b', 'a97fcefb-876b-4b8a-b9ad-ee542944fb18', 'plumbing', '水漏れ
in the "kitchen"', 'Via Roma 1', 45.4642, 9.19, NULL, 1000, 2, '{}', '{}', false, NULL, '2026-12-25 20:08:06.517877+00', '2026-12-25 20:13:06.517877+00', '2026-12-26 20:08:06.517877+00', '2026-12-25 21:08:06.557232+00', NULL);
INSERT INTO public.sos VALUES ('11bd0a36-7307-48c1-ab00-74d2da059860', 'PENDING', 1, 'ad68491f-bbae-48ef-aacf-1d18d0c53183', NULL, 'plumbing', 'Burst pipe', 'Via Roma 1', 45.4642, 9.19, 'kept', 0, 0, '{}', '{}', false, NULL, '2026-12-25 20:08:06.705347+00', '2026-12-25 20:13:06.705347+00', '2026-12-26 20:08:06.705347+00', '2026-12-25 20:08:06.705347+00', NULL);


SELECT pg_catalog.setval('public.goose_db_version_id_seq', 6, true);


ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.audit
    ADD CONSTRAINT audit_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.beacons
    ADD CONSTRAINT beacons_pkey PRIMARY KEY (account_id, trade);


ALTER TABLE ONLY public.devices
    ADD CONSTRAINT devices_account_id_install_id_key UNIQUE (account_id, install_id);


ALTER TABLE ONLY public.devices
    ADD CONSTRAINT devices_pkey PRIMARY KEY (push_token);


ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.goose_db_version
    ADD CONSTRAINT goose_db_version_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.goose_lock
    ADD CONSTRAINT goose_lock_pkey PRIMARY KEY (lock_id);


ALTER TABLE ONLY public.offers
    ADD CONSTRAINT offers_pkey PRIMARY KEY (sos_id, professional_id);


ALTER TABLE ONLY public.positions
    ADD CONSTRAINT positions_pkey PRIMARY KEY (account_id);


ALTER TABLE ONLY public.pushes
    ADD CONSTRAINT pushes_pkey PRIMARY KEY (push_token, event_id);


ALTER TABLE ONLY public.sos
    ADD CONSTRAINT sos_pkey PRIMARY KEY (id);


CREATE INDEX accounts_applying ON public.accounts USING btree (created_at, id) WHERE ((role = 'customer'::public.role) AND (trades <> '{}'::text[]));


CREATE INDEX accounts_by_role ON public.accounts USING btree (role, created_at, id);


CREATE INDEX accounts_newest ON public.accounts USING btree (created_at, id);


CREATE UNIQUE INDEX accounts_subject ON public.accounts USING btree (subject) WHERE (subject IS NOT NULL);


CREATE INDEX audit_by_account ON public.audit USING btree (account_id);


CREATE INDEX audit_newest ON public.audit USING btree (at, id);


CREATE INDEX beacons_nearest ON public.beacons USING gist (trade, point, seen_at);


CREATE INDEX events_timeline ON public.events USING btree (sos_id, at);


CREATE INDEX events_undone ON public.events USING btree (retry_at) WHERE (retry_at IS NOT NULL);


CREATE INDEX offers_by_professional ON public.offers USING btree (professional_id, abandon_at);


CREATE UNIQUE INDEX policy_one_row ON public.policy USING btree ((true));


CREATE INDEX pushes_oldest ON public.pushes USING btree (sent_at);


CREATE INDEX sos_by_customer ON public.sos USING btree (customer_id, created_at);


CREATE INDEX sos_by_professional ON public.sos USING btree (professional_id, created_at) WHERE (professional_id IS NOT NULL);


CREATE INDEX sos_by_status ON public.sos USING btree (status, created_at, id);


CREATE INDEX sos_due ON public.sos USING btree (due_at, id) WHERE (ended_at IS NULL);


CREATE INDEX sos_newest ON public.sos USING btree (created_at, id);


CREATE UNIQUE INDEX sos_one_job ON public.sos USING btree (professional_id) WHERE (status = ANY (ARRAY['ASSIGNED'::public.status, 'ARRIVED'::public.status]));


CREATE UNIQUE INDEX sos_one_open ON public.sos USING btree (customer_id, trade) WHERE (status = ANY (ARRAY['PENDING'::public.status, 'ASSIGNED'::public.status, 'ARRIVED'::public.status]));


CREATE UNIQUE INDEX sos_one_per_key ON public.sos USING btree (customer_id, idempotency_key) WHERE (idempotency_key IS NOT NULL);


CREATE INDEX sos_retained ON public.sos USING btree (ended_at) WHERE ((ended_at IS NOT NULL) AND (lat IS NOT NULL));


CREATE TRIGGER beacons_follow_position AFTER INSERT OR UPDATE ON public.positions FOR EACH ROW EXECUTE FUNCTION public.beacons_follow_position();


CREATE TRIGGER beacons_follow_trades AFTER UPDATE OF trades ON public.accounts FOR EACH ROW WHEN ((old.trades <> new.trades)) EXECUTE FUNCTION public.beacons_follow_trades();


CREATE TRIGGER forget_position_after_duty AFTER UPDATE OF on_duty ON public.accounts FOR EACH ROW WHEN ((old.on_duty AND (NOT new.on_duty))) EXECUTE FUNCTION public.forget_position_after_duty();


CREATE TRIGGER forget_position_after_job AFTER UPDATE OF status ON public.sos FOR EACH ROW WHEN (((old.status = ANY (ARRAY['ASSIGNED'::public.status, 'ARRIVED'::public.status])) AND (new.status <> ALL (ARRAY['ASSIGNED'::public.status, 'ARRIVED'::public.status])))) EXECUTE FUNCTION public.forget_position_after_job();


CREATE TRIGGER keep_an_admin_on_delete AFTER DELETE ON public.accounts FOR EACH ROW WHEN (((old.role = 'admin'::public.role) AND old.enabled)) EXECUTE FUNCTION public.keep_an_admin();


CREATE TRIGGER keep_an_admin_on_truncate AFTER TRUNCATE ON public.accounts FOR EACH STATEMENT EXECUTE FUNCTION public.keep_an_admin();


CREATE TRIGGER keep_an_admin_on_update AFTER UPDATE OF role, enabled ON public.accounts FOR EACH ROW WHEN (((old.role = 'admin'::public.role) AND old.enabled AND (NOT ((new.role = 'admin'::public.role) AND new.enabled)))) EXECUTE FUNCTION public.keep_an_admin();


ALTER TABLE ONLY public.beacons
    ADD CONSTRAINT beacons_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.positions(account_id) ON DELETE CASCADE;


ALTER TABLE ONLY public.devices
    ADD CONSTRAINT devices_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);


ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_sos_id_fkey FOREIGN KEY (sos_id) REFERENCES public.sos(id);


ALTER TABLE ONLY public.offers
    ADD CONSTRAINT offers_professional_id_fkey FOREIGN KEY (professional_id) REFERENCES public.accounts(id);


ALTER TABLE ONLY public.offers
    ADD CONSTRAINT offers_sos_id_fkey FOREIGN KEY (sos_id) REFERENCES public.sos(id);


ALTER TABLE ONLY public.positions
    ADD CONSTRAINT positions_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);


ALTER TABLE ONLY public.pushes
    ADD CONSTRAINT pushes_event_id_fkey FOREIGN KEY (event_id) REFERENCES public.events(id);


ALTER TABLE ONLY public.pushes
    ADD CONSTRAINT pushes_push_token_fkey FOREIGN KEY (push_token) REFERENCES public.devices(push_token) ON DELETE CASCADE;


ALTER TABLE ONLY public.sos
    ADD CONSTRAINT sos_customer_id_fkey FOREIGN KEY (customer_id) REFERENCES public.accounts(id);


ALTER TABLE ONLY public.sos
    ADD CONSTRAINT sos_professional_id_fkey FOREIGN KEY (professional_id) REFERENCES public.accounts(id);


GRANT SELECT ON TABLE public.accounts TO dibs_app;
GRANT SELECT,UPDATE ON TABLE public.accounts TO dibs_admin;


GRANT INSERT(subject) ON TABLE public.accounts TO dibs_app;
GRANT INSERT(subject) ON TABLE public.accounts TO dibs_admin;


GRANT UPDATE(name) ON TABLE public.accounts TO dibs_app;


GRANT UPDATE(phone) ON TABLE public.accounts TO dibs_app;


GRANT UPDATE(trades) ON TABLE public.accounts TO dibs_app;


GRANT UPDATE(on_duty) ON TABLE public.accounts TO dibs_app;


GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.positions TO dibs_app;
GRANT SELECT,DELETE ON TABLE public.positions TO dibs_admin;


GRANT SELECT,INSERT,UPDATE ON TABLE public.sos TO dibs_app;
GRANT SELECT,UPDATE ON TABLE public.sos TO dibs_admin;


GRANT SELECT ON TABLE public.account_details TO dibs_app;
GRANT SELECT ON TABLE public.account_details TO dibs_admin;


GRANT SELECT ON TABLE public.audit TO dibs_app;
GRANT SELECT,INSERT ON TABLE public.audit TO dibs_admin;


GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.beacons TO dibs_app;
GRANT SELECT,INSERT,DELETE ON TABLE public.beacons TO dibs_admin;


GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.devices TO dibs_app;
GRANT SELECT,DELETE ON TABLE public.devices TO dibs_admin;


GRANT SELECT,INSERT,UPDATE ON TABLE public.events TO dibs_app;
GRANT SELECT,INSERT ON TABLE public.events TO dibs_admin;


GRANT SELECT,INSERT ON TABLE public.offers TO dibs_app;


GRANT SELECT ON TABLE public.policy TO dibs_app;
GRANT SELECT,UPDATE ON TABLE public.policy TO dibs_admin;


GRANT SELECT,INSERT,DELETE ON TABLE public.pushes TO dibs_app;


GRANT SELECT ON TABLE public.sos_details TO dibs_app;
GRANT SELECT ON TABLE public.sos_details TO dibs_admin;


