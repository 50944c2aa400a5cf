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


INSERT INTO public.accounts VALUES ('44148764-75e4-4e87-9e57-688eca692548', 'admin', 'admin', true, 'admin', '', '{}', false, false, '2026-12-25 17:22:30.819411+00');
INSERT INTO public.accounts VALUES ('d5ce011b-9d37-4674-a2e1-2b98b336ec65', 'ada', 'professional', true, 'ada', '', '{plumbing}', true, false, '2026-12-25 17:22:31.555707+00');
INSERT INTO public.accounts VALUES ('4dbfef56-286f-468e-9b5f-7d9784699f63', 'bob', 'professional', true, 'bob', '', '{plumbing}', true, false, '2026-12-25 17:22:31.6154+00');
INSERT INTO public.accounts VALUES ('c0b5afe6-7425-4b01-8aa1-442913eb006e', 'dino', 'customer', true, 'dino', '', '{}', false, false, '2026-12-25 17:22:31.669949+00');
INSERT INTO public.accounts VALUES ('a689a533-ef4e-4876-ac25-7031ea08a9e0', 'carla', 'customer', true, 'Carla D''Amò 🔧', '+447700900123', '{}', false, false, '2026-12-25 17:22:31.652437+00');
INSERT INTO public.accounts VALUES ('d09d03c0-3ca9-4818-98f4-f1ac1cbed5d3', NULL, 'customer', true, '', '', '{}', false, true, '2026-12-25 20:22:33.177502+00');
INSERT INTO public.accounts VALUES ('0a6f6565-9b0c-4529-9e2f-46d07d0103c1', 'banned', 'customer', false, 'banned', '', '{}', false, false, '2026-12-25 20:22:33.308068+00');
INSERT INTO public.accounts VALUES ('a7e0ac18-3e0d-419b-afac-6802a65219e3', 'waiting', 'customer', true, 'waiting', '', '{}', false, false, '2026-12-25 20:22:33.590331+00');


INSERT INTO public.audit VALUES ('b14bfe11-52f4-4817-b664-f275f26395ea', '2026-12-25 17:22:30.831053+00', NULL, '44148764-75e4-4e87-9e57-688eca692548', 'grant', '{"role": "customer", "trades": [], "enabled": true}', '{"role": "admin", "trades": [], "enabled": true}');
INSERT INTO public.audit VALUES ('1d378b47-f32f-431f-a954-8f1feb6adbda', '2026-12-25 17:22:31.111558+00', '44148764-75e4-4e87-9e57-688eca692548', NULL, 'policy', '{"area": null, "trades": ["plumbing", "electrical", "hvac", "locksmith", "carpentry", "painting"], "rings_m": [1000, 3000, 5000, 10000], "retain_days": 90, "wave_seconds": 20, "fresh_seconds": 900, "arrive_seconds": 3600, "search_seconds": 300, "abandon_seconds": 86400, "offers_per_wave": 5, "requests_per_hour": 10}', '{"area": {"lat": 45.4642, "lng": 9.19, "radius_m": 50000}, "trades": ["plumbing", "electrical", "hvac", "locksmith", "carpentry", "painting"], "rings_m": [1000, 3000, 5000, 10000], "retain_days": 90, "wave_seconds": 20, "fresh_seconds": 1000000, "arrive_seconds": 3600, "search_seconds": 300, "abandon_seconds": 86400, "offers_per_wave": 5, "requests_per_hour": 10}');
INSERT INTO public.audit VALUES ('3dc37ef9-5cad-47d2-a417-50b940545e69', '2026-12-25 17:22:31.56744+00', '44148764-75e4-4e87-9e57-688eca692548', 'd5ce011b-9d37-4674-a2e1-2b98b336ec65', 'change', '{"role": "customer", "trades": [], "enabled": true}', '{"role": "professional", "trades": ["plumbing"], "enabled": true}');
INSERT INTO public.audit VALUES ('b44ca5ba-89f0-4045-a33b-798f2debf07c', '2026-12-25 17:22:31.63272+00', '44148764-75e4-4e87-9e57-688eca692548', '4dbfef56-286f-468e-9b5f-7d9784699f63', 'change', '{"role": "customer", "trades": [], "enabled": true}', '{"role": "professional", "trades": ["plumbing"], "enabled": true}');
INSERT INTO public.audit VALUES ('973cbaf6-2fb5-4de9-b591-b234d0e39ffa', '2026-12-25 20:22:33.274206+00', 'd09d03c0-3ca9-4818-98f4-f1ac1cbed5d3', 'd09d03c0-3ca9-4818-98f4-f1ac1cbed5d3', 'erase', '{"role": "customer", "trades": [], "enabled": true}', '{"role": "customer", "trades": [], "enabled": true}');
INSERT INTO public.audit VALUES ('9fd8af78-8816-4959-81be-a6c08f11e974', '2026-12-25 20:22:33.322584+00', '44148764-75e4-4e87-9e57-688eca692548', '0a6f6565-9b0c-4529-9e2f-46d07d0103c1', 'change', '{"role": "customer", "trades": [], "enabled": true}', '{"role": "customer", "trades": [], "enabled": false}');


INSERT INTO public.beacons VALUES ('d5ce011b-9d37-4674-a2e1-2b98b336ec65', 'plumbing', '(4410912.258370813, 713621.873722209, 4541403.967935106)', '2026-12-25 17:22:31.593875+00');
INSERT INTO public.beacons VALUES ('4dbfef56-286f-468e-9b5f-7d9784699f63', 'plumbing', '(4410841.890459447, 713610.4892108387, 4541474.10173545)', '2026-12-25 17:22:31.645531+00');


INSERT INTO public.devices VALUES ('ExponentPushToken[44148764-75e4-4e87-9e57-688eca692548]', '44148764-75e4-4e87-9e57-688eca692548', 'phone', '', '', '2026-12-25 17:22:30.990782+00');
INSERT INTO public.devices VALUES ('ExponentPushToken[d5ce011b-9d37-4674-a2e1-2b98b336ec65]', 'd5ce011b-9d37-4674-a2e1-2b98b336ec65', 'phone', '', '', '2026-12-25 17:22:31.560183+00');
INSERT INTO public.devices VALUES ('ExponentPushToken[4dbfef56-286f-468e-9b5f-7d9784699f63]', '4dbfef56-286f-468e-9b5f-7d9784699f63', 'phone', '', '', '2026-12-25 17:22:31.626101+00');
INSERT INTO public.devices VALUES ('ExponentPushToken[a689a533-ef4e-4876-ac25-7031ea08a9e0]', 'a689a533-ef4e-4876-ac25-7031ea08a9e0', 'phone', '', '', '2026-12-25 17:22:31.657599+00');
INSERT INTO public.devices VALUES ('ExponentPushToken[c0b5afe6-7425-4b01-8aa1-442913eb006e]', 'c0b5afe6-7425-4b01-8aa1-442913eb006e', 'phone', '', '', '2026-12-25 17:22:31.684265+00');
INSERT INTO public.devices VALUES ('ExpoPushToken[tablet]', 'a689a533-ef4e-4876-ac25-7031ea08a9e0', 'tablet', 'it', 'customer', '2026-12-25 17:22:31.707551+00');
INSERT INTO public.devices VALUES ('ExponentPushToken[0a6f6565-9b0c-4529-9e2f-46d07d0103c1]', '0a6f6565-9b0c-4529-9e2f-46d07d0103c1', 'phone', '', '', '2026-12-25 20:22:33.315294+00');
INSERT INTO public.devices VALUES ('ExponentPushToken[a7e0ac18-3e0d-419b-afac-6802a65219e3]', 'a7e0ac18-3e0d-419b-afac-6802a65219e3', 'phone', '', '', '2026-12-25 20:22:33.594816+00');


INSERT INTO public.events VALUES ('7d40a0dc-2886-44c4-a520-b9b0fb1a9875', '2026-12-25 17:22:31.889031+00', 'created', '966aea55-1268-4284-acbf-53e2cfcc7cb9', 1, 'plumbing', 'a689a533-ef4e-4876-ac25-7031ea08a9e0', NULL, 'a689a533-ef4e-4876-ac25-7031ea08a9e0', NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.events VALUES ('d3961137-e37f-404c-92b7-98e65508c782', '2026-12-25 17:22:32.107326+00', 'wave', '966aea55-1268-4284-acbf-53e2cfcc7cb9', 1, 'plumbing', 'a689a533-ef4e-4876-ac25-7031ea08a9e0', NULL, NULL, NULL, 1000, '{d5ce011b-9d37-4674-a2e1-2b98b336ec65,4dbfef56-286f-468e-9b5f-7d9784699f63}', NULL, NULL, 0);
INSERT INTO public.events VALUES ('dbc8417f-ea30-4a00-936e-ae2bd3293ead', '2026-12-25 17:22:32.404503+00', 'assigned', '966aea55-1268-4284-acbf-53e2cfcc7cb9', 2, 'plumbing', 'a689a533-ef4e-4876-ac25-7031ea08a9e0', 'd5ce011b-9d37-4674-a2e1-2b98b336ec65', 'd5ce011b-9d37-4674-a2e1-2b98b336ec65', NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.events VALUES ('1ae07084-3cf2-460b-9463-034d3c9b75ae', '2026-12-25 17:22:32.552897+00', 'withdrawn', '966aea55-1268-4284-acbf-53e2cfcc7cb9', 3, 'plumbing', 'a689a533-ef4e-4876-ac25-7031ea08a9e0', 'd5ce011b-9d37-4674-a2e1-2b98b336ec65', 'd5ce011b-9d37-4674-a2e1-2b98b336ec65', NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.events VALUES ('713be46c-9af9-4749-ac0d-09e4708b1230', '2026-12-25 17:22:32.585976+00', 'wave', '966aea55-1268-4284-acbf-53e2cfcc7cb9', 3, 'plumbing', 'a689a533-ef4e-4876-ac25-7031ea08a9e0', NULL, NULL, NULL, 10000, '{}', NULL, NULL, 0);
INSERT INTO public.events VALUES ('fadd8593-9665-49e6-bf6e-9a3c82d8c4b9', '2026-12-25 17:22:32.60663+00', 'assigned', '966aea55-1268-4284-acbf-53e2cfcc7cb9', 4, 'plumbing', 'a689a533-ef4e-4876-ac25-7031ea08a9e0', '4dbfef56-286f-468e-9b5f-7d9784699f63', '4dbfef56-286f-468e-9b5f-7d9784699f63', NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.events VALUES ('9d06c49f-b673-4baf-9e3c-5f6ab2aa02da', '2026-12-25 17:22:32.640577+00', 'arrived', '966aea55-1268-4284-acbf-53e2cfcc7cb9', 5, 'plumbing', 'a689a533-ef4e-4876-ac25-7031ea08a9e0', '4dbfef56-286f-468e-9b5f-7d9784699f63', '4dbfef56-286f-468e-9b5f-7d9784699f63', NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.events VALUES ('3601eb1e-472a-4879-a65c-a6ab35f0c24e', '2026-12-25 17:22:32.660492+00', 'completed', '966aea55-1268-4284-acbf-53e2cfcc7cb9', 6, 'plumbing', 'a689a533-ef4e-4876-ac25-7031ea08a9e0', '4dbfef56-286f-468e-9b5f-7d9784699f63', '4dbfef56-286f-468e-9b5f-7d9784699f63', NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.events VALUES ('4f1a249b-019a-47c7-94e8-300eb9c118fe', '2026-12-25 17:22:32.701109+00', 'created', '0ddd41ce-2585-4199-b7a9-6a27d1838fba', 1, 'plumbing', 'a689a533-ef4e-4876-ac25-7031ea08a9e0', NULL, 'a689a533-ef4e-4876-ac25-7031ea08a9e0', NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.events VALUES ('fbf54401-2c24-45c9-a70b-a482b63163ef', '2026-12-25 17:22:32.716285+00', 'wave', '0ddd41ce-2585-4199-b7a9-6a27d1838fba', 1, 'plumbing', 'a689a533-ef4e-4876-ac25-7031ea08a9e0', NULL, NULL, NULL, 1000, '{d5ce011b-9d37-4674-a2e1-2b98b336ec65,4dbfef56-286f-468e-9b5f-7d9784699f63}', NULL, NULL, 0);
INSERT INTO public.events VALUES ('58300cf8-37c7-4d1f-a88d-ec8d3db8ab32', '2026-12-25 17:22:32.771769+00', 'declined', '0ddd41ce-2585-4199-b7a9-6a27d1838fba', 1, 'plumbing', 'a689a533-ef4e-4876-ac25-7031ea08a9e0', '4dbfef56-286f-468e-9b5f-7d9784699f63', '4dbfef56-286f-468e-9b5f-7d9784699f63', NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.events VALUES ('85269381-6a0d-41c6-95ac-eb568a7dded9', '2026-12-25 17:22:32.796618+00', 'assigned', '0ddd41ce-2585-4199-b7a9-6a27d1838fba', 2, 'plumbing', 'a689a533-ef4e-4876-ac25-7031ea08a9e0', 'd5ce011b-9d37-4674-a2e1-2b98b336ec65', 'd5ce011b-9d37-4674-a2e1-2b98b336ec65', NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.events VALUES ('46bfb4ac-14ca-4cf4-b6c6-d63db9b6ad38', '2026-12-25 19:22:33.033022+00', 'overdue', '0ddd41ce-2585-4199-b7a9-6a27d1838fba', 2, 'plumbing', 'a689a533-ef4e-4876-ac25-7031ea08a9e0', 'd5ce011b-9d37-4674-a2e1-2b98b336ec65', NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.events VALUES ('e249a0b8-746e-47be-8f07-6fed01984577', '2026-12-25 19:22:33.071815+00', 'released', '0ddd41ce-2585-4199-b7a9-6a27d1838fba', 3, 'plumbing', 'a689a533-ef4e-4876-ac25-7031ea08a9e0', 'd5ce011b-9d37-4674-a2e1-2b98b336ec65', 'a689a533-ef4e-4876-ac25-7031ea08a9e0', NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.events VALUES ('7e0a5165-1575-498a-8be2-bf15037dc415', '2026-12-25 19:22:33.08716+00', 'wave', '0ddd41ce-2585-4199-b7a9-6a27d1838fba', 3, 'plumbing', 'a689a533-ef4e-4876-ac25-7031ea08a9e0', NULL, NULL, NULL, 10000, '{}', NULL, NULL, 0);
INSERT INTO public.events VALUES ('732f4c90-4ac0-42af-a167-aac4159d3cd3', '2026-12-25 20:22:33.146552+00', 'expired', '0ddd41ce-2585-4199-b7a9-6a27d1838fba', 4, 'plumbing', 'a689a533-ef4e-4876-ac25-7031ea08a9e0', NULL, NULL, 'nobody_accepted', NULL, NULL, NULL, NULL, 0);
INSERT INTO public.events VALUES ('42e58916-6b62-4f13-8b92-32a71a63690e', '2026-12-25 20:22:33.199756+00', 'created', '0a3a8e39-2f0a-4515-837d-0959db342a60', 1, 'plumbing', 'd09d03c0-3ca9-4818-98f4-f1ac1cbed5d3', NULL, 'd09d03c0-3ca9-4818-98f4-f1ac1cbed5d3', NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.events VALUES ('ac631ca4-9858-49ec-b273-1dba99284f5c', '2026-12-25 20:22:33.21489+00', 'wave', '0a3a8e39-2f0a-4515-837d-0959db342a60', 1, 'plumbing', 'd09d03c0-3ca9-4818-98f4-f1ac1cbed5d3', NULL, NULL, NULL, 1000, '{d5ce011b-9d37-4674-a2e1-2b98b336ec65,4dbfef56-286f-468e-9b5f-7d9784699f63}', NULL, NULL, 0);
INSERT INTO public.events VALUES ('fa5bda34-4738-494d-ae8a-9dc995b4fa32', '2026-12-25 20:22:33.239785+00', 'assigned', '0a3a8e39-2f0a-4515-837d-0959db342a60', 2, 'plumbing', 'd09d03c0-3ca9-4818-98f4-f1ac1cbed5d3', 'd5ce011b-9d37-4674-a2e1-2b98b336ec65', 'd5ce011b-9d37-4674-a2e1-2b98b336ec65', NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.events VALUES ('56cb7d52-c903-4075-8e1b-b1e0afa545f9', '2026-12-25 20:22:33.278696+00', 'cancelled', '0a3a8e39-2f0a-4515-837d-0959db342a60', 3, 'plumbing', 'd09d03c0-3ca9-4818-98f4-f1ac1cbed5d3', 'd5ce011b-9d37-4674-a2e1-2b98b336ec65', NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.events VALUES ('51ee4b01-938d-4253-b6d3-3700d59233ec', '2026-12-25 20:22:33.338827+00', 'created', '4b803fe0-a3ed-4088-a8d5-0b65f6ea0cf6', 1, 'plumbing', 'a689a533-ef4e-4876-ac25-7031ea08a9e0', NULL, 'a689a533-ef4e-4876-ac25-7031ea08a9e0', NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.events VALUES ('c618b90e-c0b8-42a0-b0f2-ec7b38826e4b', '2026-12-25 20:22:33.352104+00', 'wave', '4b803fe0-a3ed-4088-a8d5-0b65f6ea0cf6', 1, 'plumbing', 'a689a533-ef4e-4876-ac25-7031ea08a9e0', NULL, NULL, NULL, 1000, '{d5ce011b-9d37-4674-a2e1-2b98b336ec65,4dbfef56-286f-468e-9b5f-7d9784699f63}', NULL, NULL, 0);
INSERT INTO public.events VALUES ('6f4b2c42-6f77-44b9-8d05-ab7c93222a9d', '2026-12-25 20:22:33.397806+00', 'assigned', '4b803fe0-a3ed-4088-a8d5-0b65f6ea0cf6', 2, 'plumbing', 'a689a533-ef4e-4876-ac25-7031ea08a9e0', 'd5ce011b-9d37-4674-a2e1-2b98b336ec65', 'd5ce011b-9d37-4674-a2e1-2b98b336ec65', NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.events VALUES ('6fa34abd-4138-469b-bc71-42f7a0cfa6d0', '2026-12-25 20:22:33.430256+00', 'created', '07e43ea8-50cc-4c45-8049-174950f72dfc', 1, 'plumbing', 'c0b5afe6-7425-4b01-8aa1-442913eb006e', NULL, 'c0b5afe6-7425-4b01-8aa1-442913eb006e', NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.events VALUES ('d96314f7-c0aa-424f-a330-27422662a0a7', '2026-12-25 20:22:33.452702+00', 'wave', '07e43ea8-50cc-4c45-8049-174950f72dfc', 1, 'plumbing', 'c0b5afe6-7425-4b01-8aa1-442913eb006e', NULL, NULL, NULL, 1000, '{4dbfef56-286f-468e-9b5f-7d9784699f63}', NULL, NULL, 0);
INSERT INTO public.events VALUES ('d07250d2-3ba8-4ba8-99a2-c29fb249eca2', '2026-12-25 20:22:33.475626+00', 'assigned', '07e43ea8-50cc-4c45-8049-174950f72dfc', 2, 'plumbing', 'c0b5afe6-7425-4b01-8aa1-442913eb006e', '4dbfef56-286f-468e-9b5f-7d9784699f63', '4dbfef56-286f-468e-9b5f-7d9784699f63', NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.events VALUES ('d09ce28d-e28d-4482-9573-47ee3dd3fed7', '2026-12-25 20:22:33.512803+00', 'arrived', '07e43ea8-50cc-4c45-8049-174950f72dfc', 3, 'plumbing', 'c0b5afe6-7425-4b01-8aa1-442913eb006e', '4dbfef56-286f-468e-9b5f-7d9784699f63', '4dbfef56-286f-468e-9b5f-7d9784699f63', NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.events VALUES ('7be4bf3e-02d1-4055-9b4f-54f949c5fb6b', '2026-12-25 20:22:33.610421+00', 'created', '29f8b284-6701-4879-b596-d023439ea979', 1, 'plumbing', 'a7e0ac18-3e0d-419b-afac-6802a65219e3', NULL, 'a7e0ac18-3e0d-419b-afac-6802a65219e3', NULL, NULL, NULL, '2026-12-25 20:22:43.603337+00', NULL, 0);


INSERT INTO public.goose_db_version VALUES (1, 0, true, '2026-12-25 20:22:29.80354');
INSERT INTO public.goose_db_version VALUES (2, 1, true, '2026-12-25 20:22:29.846423');
INSERT INTO public.goose_db_version VALUES (3, 2, true, '2026-12-25 20:22:29.902755');
INSERT INTO public.goose_db_version VALUES (4, 3, true, '2026-12-25 20:22:29.940664');
INSERT INTO public.goose_db_version VALUES (5, 4, true, '2026-12-25 20:22:30.092268');
INSERT INTO public.goose_db_version VALUES (6, 5, true, '2026-12-25 20:22:30.110664');


INSERT INTO public.goose_lock VALUES (4097083626, false, NULL, NULL, NULL, '2026-12-25 17:22:30.769699+00');


INSERT INTO public.offers VALUES ('966aea55-1268-4284-acbf-53e2cfcc7cb9', 'd5ce011b-9d37-4674-a2e1-2b98b336ec65', 100, '2026-12-25 17:22:32.107534+00', '2026-12-26 17:22:31.842737+00');
INSERT INTO public.offers VALUES ('966aea55-1268-4284-acbf-53e2cfcc7cb9', '4dbfef56-286f-468e-9b5f-7d9784699f63', 200, '2026-12-25 17:22:32.10778+00', '2026-12-26 17:22:31.842737+00');
INSERT INTO public.offers VALUES ('0ddd41ce-2585-4199-b7a9-6a27d1838fba', 'd5ce011b-9d37-4674-a2e1-2b98b336ec65', 100, '2026-12-25 17:22:32.716323+00', '2026-12-26 17:22:32.69594+00');
INSERT INTO public.offers VALUES ('0ddd41ce-2585-4199-b7a9-6a27d1838fba', '4dbfef56-286f-468e-9b5f-7d9784699f63', 200, '2026-12-25 17:22:32.716334+00', '2026-12-26 17:22:32.69594+00');
INSERT INTO public.offers VALUES ('0a3a8e39-2f0a-4515-837d-0959db342a60', 'd5ce011b-9d37-4674-a2e1-2b98b336ec65', 100, '2026-12-25 20:22:33.214938+00', '2026-12-26 20:22:33.197213+00');
INSERT INTO public.offers VALUES ('0a3a8e39-2f0a-4515-837d-0959db342a60', '4dbfef56-286f-468e-9b5f-7d9784699f63', 200, '2026-12-25 20:22:33.214951+00', '2026-12-26 20:22:33.197213+00');
INSERT INTO public.offers VALUES ('4b803fe0-a3ed-4088-a8d5-0b65f6ea0cf6', 'd5ce011b-9d37-4674-a2e1-2b98b336ec65', 100, '2026-12-25 20:22:33.352149+00', '2026-12-26 20:22:33.334483+00');
INSERT INTO public.offers VALUES ('4b803fe0-a3ed-4088-a8d5-0b65f6ea0cf6', '4dbfef56-286f-468e-9b5f-7d9784699f63', 200, '2026-12-25 20:22:33.352162+00', '2026-12-26 20:22:33.334483+00');
INSERT INTO public.offers VALUES ('07e43ea8-50cc-4c45-8049-174950f72dfc', '4dbfef56-286f-468e-9b5f-7d9784699f63', 200, '2026-12-25 20:22:33.452775+00', '2026-12-26 20:22:33.42701+00');


INSERT INTO public.policy VALUES ('{plumbing,electrical,hvac,locksmith,carpentry,painting}', '{1000,3000,5000,10000}', 5, 20, 300, 1000000, 3600, 86400, 10, 90, '{"lat": 45.4642, "lng": 9.19, "radius_m": 50000}');


INSERT INTO public.positions VALUES ('d5ce011b-9d37-4674-a2e1-2b98b336ec65', 45.46509932036372, 9.19, '2026-12-25 17:22:31.593875+00', '2026-12-25 17:22:31.593875+00');
INSERT INTO public.positions VALUES ('4dbfef56-286f-468e-9b5f-7d9784699f63', 45.46599864072745, 9.19, '2026-12-25 17:22:31.645531+00', '2026-12-25 17:22:31.645531+00');


INSERT INTO public.pushes VALUES ('732f4c90-4ac0-42af-a167-aac4159d3cd3', 'ExponentPushToken[a689a533-ef4e-4876-ac25-7031ea08a9e0]', '1656824c-b25d-4ac7-a325-80ea274cc733', '2026-12-25 20:22:33.159898+00');
INSERT INTO public.pushes VALUES ('732f4c90-4ac0-42af-a167-aac4159d3cd3', 'ExpoPushToken[tablet]', '138f0fc7-5cb3-4105-95f0-713683025ed6', '2026-12-25 20:22:33.159898+00');
INSERT INTO public.pushes VALUES ('ac631ca4-9858-49ec-b273-1dba99284f5c', 'ExponentPushToken[d5ce011b-9d37-4674-a2e1-2b98b336ec65]', '65c24f77-cbab-44d3-b7b9-55bbdec4dc9d', '2026-12-25 20:22:33.230189+00');
INSERT INTO public.pushes VALUES ('ac631ca4-9858-49ec-b273-1dba99284f5c', 'ExponentPushToken[4dbfef56-286f-468e-9b5f-7d9784699f63]', '92721f25-37a0-473a-a516-23e116b6a7d0', '2026-12-25 20:22:33.230189+00');
INSERT INTO public.pushes VALUES ('fa5bda34-4738-494d-ae8a-9dc995b4fa32', 'ExponentPushToken[4dbfef56-286f-468e-9b5f-7d9784699f63]', 'a9ccf3b5-bcdc-466c-9a0b-24d710c11ecf', '2026-12-25 20:22:33.265583+00');
INSERT INTO public.pushes VALUES ('56cb7d52-c903-4075-8e1b-b1e0afa545f9', 'ExponentPushToken[d5ce011b-9d37-4674-a2e1-2b98b336ec65]', 'fb625683-f53e-4a8a-a73f-b81b18e455e7', '2026-12-25 20:22:33.305345+00');
INSERT INTO public.pushes VALUES ('c618b90e-c0b8-42a0-b0f2-ec7b38826e4b', 'ExponentPushToken[d5ce011b-9d37-4674-a2e1-2b98b336ec65]', '27f6b7b4-97f7-47c6-b421-e236ab7241b0', '2026-12-25 20:22:33.383766+00');
INSERT INTO public.pushes VALUES ('c618b90e-c0b8-42a0-b0f2-ec7b38826e4b', 'ExponentPushToken[4dbfef56-286f-468e-9b5f-7d9784699f63]', '6adda3d8-6c15-4595-9983-9b77cc8e39ca', '2026-12-25 20:22:33.383766+00');
INSERT INTO public.pushes VALUES ('6f4b2c42-6f77-44b9-8d05-ab7c93222a9d', 'ExponentPushToken[4dbfef56-286f-468e-9b5f-7d9784699f63]', '8bebf01d-7f50-4924-b462-1c0d00efda3f', '2026-12-25 20:22:33.419391+00');
INSERT INTO public.pushes VALUES ('6f4b2c42-6f77-44b9-8d05-ab7c93222a9d', 'ExponentPushToken[a689a533-ef4e-4876-ac25-7031ea08a9e0]', '605de0cc-77e2-4546-94f1-a84e1eaccc47', '2026-12-25 20:22:33.419391+00');
INSERT INTO public.pushes VALUES ('6f4b2c42-6f77-44b9-8d05-ab7c93222a9d', 'ExpoPushToken[tablet]', 'fa5c2e5c-75b5-4b76-a25c-40a27ddeaaaa', '2026-12-25 20:22:33.419391+00');
INSERT INTO public.pushes VALUES ('d96314f7-c0aa-424f-a330-27422662a0a7', 'ExponentPushToken[4dbfef56-286f-468e-9b5f-7d9784699f63]', '6a840cd1-56ff-419a-b59c-324f2a273d83', '2026-12-25 20:22:33.466984+00');
INSERT INTO public.pushes VALUES ('d07250d2-3ba8-4ba8-99a2-c29fb249eca2', 'ExponentPushToken[c0b5afe6-7425-4b01-8aa1-442913eb006e]', 'b0f53f6a-6ae1-4739-8c01-42bca5bf05c2', '2026-12-25 20:22:33.502543+00');
INSERT INTO public.pushes VALUES ('d09ce28d-e28d-4482-9573-47ee3dd3fed7', 'ExponentPushToken[c0b5afe6-7425-4b01-8aa1-442913eb006e]', '083751a1-fcf6-4f5b-b367-e9afa8aa1641', '2026-12-25 20:22:33.555194+00');


INSERT INTO public.sos VALUES ('07e43ea8-50cc-4c45-8049-174950f72dfc', 'ARRIVED', 3, 'c0b5afe6-7425-4b01-8aa1-442913eb006e', '4dbfef56-286f-468e-9b5f-7d9784699f63', 'plumbing', '水漏れ
in the "kitchen"', 'Via Roma 1', 45.4642, 9.19, NULL, 1000, 1, '{}', '{}', false, NULL, '2026-12-25 20:22:33.42701+00', '2026-12-25 20:27:33.42701+00', '2026-12-26 20:22:33.42701+00', '2026-12-26 20:22:33.42701+00', NULL);
INSERT INTO public.sos VALUES ('966aea55-1268-4284-acbf-53e2cfcc7cb9', 'COMPLETED', 6, 'a689a533-ef4e-4876-ac25-7031ea08a9e0', '4dbfef56-286f-468e-9b5f-7d9784699f63', 'plumbing', '水漏れ
in the "kitchen"', 'Via Roma 1', 45.4642, 9.19, NULL, 10000, 2, '{d5ce011b-9d37-4674-a2e1-2b98b336ec65}', '{d5ce011b-9d37-4674-a2e1-2b98b336ec65}', false, NULL, '2026-12-25 17:22:31.842737+00', '2026-12-25 17:27:32.543715+00', '2026-12-26 17:22:31.842737+00', NULL, '2026-12-25 17:22:32.658013+00');
INSERT INTO public.sos VALUES ('0ddd41ce-2585-4199-b7a9-6a27d1838fba', 'EXPIRED', 4, 'a689a533-ef4e-4876-ac25-7031ea08a9e0', NULL, 'plumbing', '水漏れ
in the "kitchen"', 'Via Roma 1', 45.4642, 9.19, NULL, 10000, 2, '{4dbfef56-286f-468e-9b5f-7d9784699f63,d5ce011b-9d37-4674-a2e1-2b98b336ec65}', '{d5ce011b-9d37-4674-a2e1-2b98b336ec65}', true, 'nobody_accepted', '2026-12-25 17:22:32.69594+00', '2026-12-25 19:27:33.06983+00', '2026-12-26 17:22:32.69594+00', NULL, '2026-12-25 20:22:33.145342+00');
INSERT INTO public.sos VALUES ('0a3a8e39-2f0a-4515-837d-0959db342a60', 'CANCELLED', 3, 'd09d03c0-3ca9-4818-98f4-f1ac1cbed5d3', 'd5ce011b-9d37-4674-a2e1-2b98b336ec65', 'plumbing', '', '', NULL, NULL, NULL, 1000, 2, '{}', '{}', false, NULL, '2026-12-25 20:22:33.197213+00', '2026-12-25 20:27:33.197213+00', '2026-12-26 20:22:33.197213+00', NULL, '2026-12-25 20:22:33.272768+00');
INSERT INTO public.sos VALUES ('4b803fe0-a3ed-4088-a8d5-0b65f6ea0cf6', 'ASSIGNED', 2, 'a689a533-ef4e-4876-ac25-7031ea08a9e0', 'd5ce011b-9d37-4674-a2e1-2b98b336ec65', 'plumbing', '水漏れ
in the "kitchen"', 'Via Roma 1', 45.4642, 9.19, NULL, 1000, 2, '{}', '{}', false, NULL, '2026-12-25 20:22:33.334483+00', '2026-12-25 20:27:33.334483+00', '2026-12-26 20:22:33.334483+00', '2026-12-25 21:22:33.396293+00', NULL);
INSERT INTO public.sos VALUES ('29f8b284-6701-4879-b596-d023439ea979', 'PENDING', 1, 'a7e0ac18-3e0d-419b-afac-6802a65219e3', NULL, 'plumbing', 'Burst pipe', 'Via Roma 1', 45.4642, 9.19, 'kept', 0, 0, '{}', '{}', false, NULL, '2026-12-25 20:22:33.603337+00', '2026-12-25 20:27:33.603337+00', '2026-12-26 20:22:33.603337+00', '2026-12-25 20:22:33.603337+00', NULL);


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


