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
    RETURN 500;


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
        UPDATE beacons SET point = here, seen_at = NEW.seen_at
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
);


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
);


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


INSERT INTO public.accounts VALUES ('ff0ebe82-a7d7-4c1a-ab57-3da31a802629', 'admin', 'admin', true, 'admin', '', '{}', false, false, '2026-12-25 16:37:45.028156+00');
INSERT INTO public.accounts VALUES ('13b55c54-561f-4c52-bb43-e4be0e065a3b', 'ada', 'professional', true, 'ada', '', '{plumbing}', true, false, '2026-12-25 16:37:46.532554+00');
INSERT INTO public.accounts VALUES ('8c4834c5-d077-4488-8928-8810f7fadffe', 'bob', 'professional', true, 'bob', '', '{plumbing}', true, false, '2026-12-25 16:37:46.750513+00');
INSERT INTO public.accounts VALUES ('88612918-0e15-46fc-b0e2-eed95846c91c', 'dino', 'customer', true, 'dino', '', '{}', false, false, '2026-12-25 16:37:46.901922+00');
INSERT INTO public.accounts VALUES ('3a29434d-7138-4ca5-8a30-3e7507f84591', 'carla', 'customer', true, 'Carla D''Amò 🔧', '+447700900123', '{}', false, false, '2026-12-25 16:37:46.848405+00');
INSERT INTO public.accounts VALUES ('8e758363-5dd4-47d0-901d-a9fa8defd8c5', NULL, 'customer', true, '', '', '{}', false, true, '2026-12-25 19:37:50.26987+00');
INSERT INTO public.accounts VALUES ('b3d1b4cd-0b20-4a5a-b2fd-edd7d29c8bd8', 'banned', 'customer', false, 'banned', '', '{}', false, false, '2026-12-25 19:37:50.585379+00');
INSERT INTO public.accounts VALUES ('41c9f28d-e8a4-4fe4-8d7b-741240c0a1bb', 'waiting', 'customer', true, 'waiting', '', '{}', false, false, '2026-12-25 19:37:51.304003+00');


INSERT INTO public.audit VALUES ('eef024f0-e6d7-4d1f-b4a5-0c1e49373009', '2026-12-25 16:37:45.040036+00', NULL, 'ff0ebe82-a7d7-4c1a-ab57-3da31a802629', 'grant', '{"role": "customer", "trades": [], "enabled": true}', '{"role": "admin", "trades": [], "enabled": true}');
INSERT INTO public.audit VALUES ('f0fc1165-d3f7-47c9-98c0-af8b5d2edadb', '2026-12-25 16:37:45.75641+00', 'ff0ebe82-a7d7-4c1a-ab57-3da31a802629', NULL, 'policy', '{"area": null, "trades": ["plumbing", "electrical", "hvac", "locksmith", "carpentry", "painting"], "rings_m": [1000, 3000, 5000, 10000], "retain_days": 90, "wave_seconds": 20, "fresh_seconds": 900, "arrive_seconds": 3600, "search_seconds": 300, "abandon_seconds": 86400, "offers_per_wave": 5, "requests_per_hour": 10}', '{"area": {"lat": 45.4642, "lng": 9.19, "radius_m": 50000}, "trades": ["plumbing", "electrical", "hvac", "locksmith", "carpentry", "painting"], "rings_m": [1000, 3000, 5000, 10000], "retain_days": 90, "wave_seconds": 20, "fresh_seconds": 1000000, "arrive_seconds": 3600, "search_seconds": 300, "abandon_seconds": 86400, "offers_per_wave": 5, "requests_per_hour": 10}');
INSERT INTO public.audit VALUES ('1eda91e2-04a8-4574-8ed7-83fd59eff64a', '2026-12-25 16:37:46.58744+00', 'ff0ebe82-a7d7-4c1a-ab57-3da31a802629', '13b55c54-561f-4c52-bb43-e4be0e065a3b', 'change', '{"role": "customer", "trades": [], "enabled": true}', '{"role": "professional", "trades": ["plumbing"], "enabled": true}');
INSERT INTO public.audit VALUES ('fdaf58ca-a159-4334-bed0-7cedd49ac915', '2026-12-25 16:37:46.784181+00', 'ff0ebe82-a7d7-4c1a-ab57-3da31a802629', '8c4834c5-d077-4488-8928-8810f7fadffe', 'change', '{"role": "customer", "trades": [], "enabled": true}', '{"role": "professional", "trades": ["plumbing"], "enabled": true}');
INSERT INTO public.audit VALUES ('911dfd60-46a1-4a82-81f8-2e009878d347', '2026-12-25 19:37:50.506233+00', '8e758363-5dd4-47d0-901d-a9fa8defd8c5', '8e758363-5dd4-47d0-901d-a9fa8defd8c5', 'erase', '{"role": "customer", "trades": [], "enabled": true}', '{"role": "customer", "trades": [], "enabled": true}');
INSERT INTO public.audit VALUES ('fe28b422-d7a3-4732-a56b-0dfab3233abe', '2026-12-25 19:37:50.623358+00', 'ff0ebe82-a7d7-4c1a-ab57-3da31a802629', 'b3d1b4cd-0b20-4a5a-b2fd-edd7d29c8bd8', 'change', '{"role": "customer", "trades": [], "enabled": true}', '{"role": "customer", "trades": [], "enabled": false}');


INSERT INTO public.beacons VALUES ('13b55c54-561f-4c52-bb43-e4be0e065a3b', 'plumbing', '(4410912.258370813, 713621.873722209, 4541403.967935106)', '2026-12-25 16:37:46.699777+00');
INSERT INTO public.beacons VALUES ('8c4834c5-d077-4488-8928-8810f7fadffe', 'plumbing', '(4410841.890459447, 713610.4892108387, 4541474.10173545)', '2026-12-25 16:37:46.813527+00');


INSERT INTO public.devices VALUES ('ExponentPushToken[ff0ebe82-a7d7-4c1a-ab57-3da31a802629]', 'ff0ebe82-a7d7-4c1a-ab57-3da31a802629', 'phone', '', '', '2026-12-25 16:37:45.510992+00');
INSERT INTO public.devices VALUES ('ExponentPushToken[13b55c54-561f-4c52-bb43-e4be0e065a3b]', '13b55c54-561f-4c52-bb43-e4be0e065a3b', 'phone', '', '', '2026-12-25 16:37:46.551404+00');
INSERT INTO public.devices VALUES ('ExponentPushToken[8c4834c5-d077-4488-8928-8810f7fadffe]', '8c4834c5-d077-4488-8928-8810f7fadffe', 'phone', '', '', '2026-12-25 16:37:46.76384+00');
INSERT INTO public.devices VALUES ('ExponentPushToken[3a29434d-7138-4ca5-8a30-3e7507f84591]', '3a29434d-7138-4ca5-8a30-3e7507f84591', 'phone', '', '', '2026-12-25 16:37:46.865255+00');
INSERT INTO public.devices VALUES ('ExponentPushToken[88612918-0e15-46fc-b0e2-eed95846c91c]', '88612918-0e15-46fc-b0e2-eed95846c91c', 'phone', '', '', '2026-12-25 16:37:46.907726+00');
INSERT INTO public.devices VALUES ('ExpoPushToken[tablet]', '3a29434d-7138-4ca5-8a30-3e7507f84591', 'tablet', 'it', 'customer', '2026-12-25 16:37:46.931145+00');
INSERT INTO public.devices VALUES ('ExponentPushToken[b3d1b4cd-0b20-4a5a-b2fd-edd7d29c8bd8]', 'b3d1b4cd-0b20-4a5a-b2fd-edd7d29c8bd8', 'phone', '', '', '2026-12-25 19:37:50.601983+00');
INSERT INTO public.devices VALUES ('ExponentPushToken[41c9f28d-e8a4-4fe4-8d7b-741240c0a1bb]', '41c9f28d-e8a4-4fe4-8d7b-741240c0a1bb', 'phone', '', '', '2026-12-25 19:37:51.316814+00');


INSERT INTO public.events VALUES ('2717f477-16b9-4698-88b0-a33d1a3e6e36', '2026-12-25 16:37:47.122309+00', 'created', '34f673f5-9345-443d-b6d5-0c7b75a70ccf', 1, 'plumbing', '3a29434d-7138-4ca5-8a30-3e7507f84591', NULL, '3a29434d-7138-4ca5-8a30-3e7507f84591', NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.events VALUES ('7551ce87-2f60-4d39-94c5-0b4fc7088acc', '2026-12-25 16:37:47.726465+00', 'wave', '34f673f5-9345-443d-b6d5-0c7b75a70ccf', 1, 'plumbing', '3a29434d-7138-4ca5-8a30-3e7507f84591', NULL, NULL, NULL, 1000, '{13b55c54-561f-4c52-bb43-e4be0e065a3b,8c4834c5-d077-4488-8928-8810f7fadffe}', NULL, NULL, 0);
INSERT INTO public.events VALUES ('78612b52-7c04-4d80-a09e-3f4cc18fb27c', '2026-12-25 16:37:48.072339+00', 'assigned', '34f673f5-9345-443d-b6d5-0c7b75a70ccf', 2, 'plumbing', '3a29434d-7138-4ca5-8a30-3e7507f84591', '13b55c54-561f-4c52-bb43-e4be0e065a3b', '13b55c54-561f-4c52-bb43-e4be0e065a3b', NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.events VALUES ('e3be04d4-b371-4454-9570-fa18b08e40aa', '2026-12-25 16:37:48.738401+00', 'withdrawn', '34f673f5-9345-443d-b6d5-0c7b75a70ccf', 3, 'plumbing', '3a29434d-7138-4ca5-8a30-3e7507f84591', '13b55c54-561f-4c52-bb43-e4be0e065a3b', '13b55c54-561f-4c52-bb43-e4be0e065a3b', NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.events VALUES ('b5388e29-e5af-4ffe-a9bf-b27bb5f264b8', '2026-12-25 16:37:48.821953+00', 'wave', '34f673f5-9345-443d-b6d5-0c7b75a70ccf', 3, 'plumbing', '3a29434d-7138-4ca5-8a30-3e7507f84591', NULL, NULL, NULL, 10000, '{}', NULL, NULL, 0);
INSERT INTO public.events VALUES ('2a419ac5-c405-42fe-ac23-f810885865d7', '2026-12-25 16:37:48.940029+00', 'assigned', '34f673f5-9345-443d-b6d5-0c7b75a70ccf', 4, 'plumbing', '3a29434d-7138-4ca5-8a30-3e7507f84591', '8c4834c5-d077-4488-8928-8810f7fadffe', '8c4834c5-d077-4488-8928-8810f7fadffe', NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.events VALUES ('a12ff0a8-f2ee-4f1e-a19a-4e3daeaad312', '2026-12-25 16:37:49.068833+00', 'arrived', '34f673f5-9345-443d-b6d5-0c7b75a70ccf', 5, 'plumbing', '3a29434d-7138-4ca5-8a30-3e7507f84591', '8c4834c5-d077-4488-8928-8810f7fadffe', '8c4834c5-d077-4488-8928-8810f7fadffe', NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.events VALUES ('5953bc89-1067-42db-80ed-4628428afb40', '2026-12-25 16:37:49.146982+00', 'completed', '34f673f5-9345-443d-b6d5-0c7b75a70ccf', 6, 'plumbing', '3a29434d-7138-4ca5-8a30-3e7507f84591', '8c4834c5-d077-4488-8928-8810f7fadffe', '8c4834c5-d077-4488-8928-8810f7fadffe', NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.events VALUES ('59d823b1-004d-4f73-820f-fc55108d6573', '2026-12-25 16:37:49.22631+00', 'created', 'b2cd1891-2437-4274-b383-ea54c5bfd848', 1, 'plumbing', '3a29434d-7138-4ca5-8a30-3e7507f84591', NULL, '3a29434d-7138-4ca5-8a30-3e7507f84591', NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.events VALUES ('f2c495e1-2ece-432b-bd08-6db3f70c1792', '2026-12-25 16:37:49.28844+00', 'wave', 'b2cd1891-2437-4274-b383-ea54c5bfd848', 1, 'plumbing', '3a29434d-7138-4ca5-8a30-3e7507f84591', NULL, NULL, NULL, 1000, '{13b55c54-561f-4c52-bb43-e4be0e065a3b,8c4834c5-d077-4488-8928-8810f7fadffe}', NULL, NULL, 0);
INSERT INTO public.events VALUES ('f9929db2-a0a9-47c1-92ac-1f1b55ddd65b', '2026-12-25 16:37:49.343589+00', 'declined', 'b2cd1891-2437-4274-b383-ea54c5bfd848', 1, 'plumbing', '3a29434d-7138-4ca5-8a30-3e7507f84591', '8c4834c5-d077-4488-8928-8810f7fadffe', '8c4834c5-d077-4488-8928-8810f7fadffe', NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.events VALUES ('4081df2b-4082-4770-80e6-ec938da14ca6', '2026-12-25 16:37:49.433034+00', 'assigned', 'b2cd1891-2437-4274-b383-ea54c5bfd848', 2, 'plumbing', '3a29434d-7138-4ca5-8a30-3e7507f84591', '13b55c54-561f-4c52-bb43-e4be0e065a3b', '13b55c54-561f-4c52-bb43-e4be0e065a3b', NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.events VALUES ('a9937e74-7754-4c5a-874f-a2adc796083d', '2026-12-25 18:37:50.018307+00', 'overdue', 'b2cd1891-2437-4274-b383-ea54c5bfd848', 2, 'plumbing', '3a29434d-7138-4ca5-8a30-3e7507f84591', '13b55c54-561f-4c52-bb43-e4be0e065a3b', NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.events VALUES ('e41a14a0-18a0-4485-a7c1-e9c0929d892c', '2026-12-25 18:37:50.08779+00', 'released', 'b2cd1891-2437-4274-b383-ea54c5bfd848', 3, 'plumbing', '3a29434d-7138-4ca5-8a30-3e7507f84591', '13b55c54-561f-4c52-bb43-e4be0e065a3b', '3a29434d-7138-4ca5-8a30-3e7507f84591', NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.events VALUES ('d37224a7-5318-4777-a5a1-f0839387a229', '2026-12-25 18:37:50.1328+00', 'wave', 'b2cd1891-2437-4274-b383-ea54c5bfd848', 3, 'plumbing', '3a29434d-7138-4ca5-8a30-3e7507f84591', NULL, NULL, NULL, 10000, '{}', NULL, NULL, 0);
INSERT INTO public.events VALUES ('aeab14f0-c066-4ed8-b048-a01c80db177d', '2026-12-25 19:37:50.235207+00', 'expired', 'b2cd1891-2437-4274-b383-ea54c5bfd848', 4, 'plumbing', '3a29434d-7138-4ca5-8a30-3e7507f84591', NULL, NULL, 'nobody_accepted', NULL, NULL, NULL, NULL, 0);
INSERT INTO public.events VALUES ('d14c9450-1213-4310-bb07-29da5c7dffd7', '2026-12-25 19:37:50.301798+00', 'created', 'fababa2f-e05f-4c46-af9e-1df025d8dc90', 1, 'plumbing', '8e758363-5dd4-47d0-901d-a9fa8defd8c5', NULL, '8e758363-5dd4-47d0-901d-a9fa8defd8c5', NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.events VALUES ('4236f2f6-86c3-4a37-aebf-612437eda7e2', '2026-12-25 19:37:50.343294+00', 'wave', 'fababa2f-e05f-4c46-af9e-1df025d8dc90', 1, 'plumbing', '8e758363-5dd4-47d0-901d-a9fa8defd8c5', NULL, NULL, NULL, 1000, '{13b55c54-561f-4c52-bb43-e4be0e065a3b,8c4834c5-d077-4488-8928-8810f7fadffe}', NULL, NULL, 0);
INSERT INTO public.events VALUES ('8fe69c37-eaf0-4025-be1d-78fde1288cd0', '2026-12-25 19:37:50.406425+00', 'assigned', 'fababa2f-e05f-4c46-af9e-1df025d8dc90', 2, 'plumbing', '8e758363-5dd4-47d0-901d-a9fa8defd8c5', '13b55c54-561f-4c52-bb43-e4be0e065a3b', '13b55c54-561f-4c52-bb43-e4be0e065a3b', NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.events VALUES ('a11ccddb-7795-48e3-891b-dafb82d5b3fa', '2026-12-25 19:37:50.515071+00', 'cancelled', 'fababa2f-e05f-4c46-af9e-1df025d8dc90', 3, 'plumbing', '8e758363-5dd4-47d0-901d-a9fa8defd8c5', '13b55c54-561f-4c52-bb43-e4be0e065a3b', NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.events VALUES ('b48bbbcd-ce75-4d85-8762-9da98d51f39f', '2026-12-25 19:37:50.6673+00', 'created', 'b9eb5849-a65c-4d53-a04e-ecbab7ca99cb', 1, 'plumbing', '3a29434d-7138-4ca5-8a30-3e7507f84591', NULL, '3a29434d-7138-4ca5-8a30-3e7507f84591', NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.events VALUES ('704bc56a-94cb-425c-95a1-b3f9d5f123a5', '2026-12-25 19:37:50.79548+00', 'wave', 'b9eb5849-a65c-4d53-a04e-ecbab7ca99cb', 1, 'plumbing', '3a29434d-7138-4ca5-8a30-3e7507f84591', NULL, NULL, NULL, 1000, '{13b55c54-561f-4c52-bb43-e4be0e065a3b,8c4834c5-d077-4488-8928-8810f7fadffe}', NULL, NULL, 0);
INSERT INTO public.events VALUES ('1cd4b222-6347-4d14-be8d-bbb65af9496b', '2026-12-25 19:37:50.859824+00', 'assigned', 'b9eb5849-a65c-4d53-a04e-ecbab7ca99cb', 2, 'plumbing', '3a29434d-7138-4ca5-8a30-3e7507f84591', '13b55c54-561f-4c52-bb43-e4be0e065a3b', '13b55c54-561f-4c52-bb43-e4be0e065a3b', NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.events VALUES ('c8e53d73-be72-4203-b409-88bf1b5ff260', '2026-12-25 19:37:50.957966+00', 'created', 'e582435f-10b6-4caf-89ec-fdb739d5e77e', 1, 'plumbing', '88612918-0e15-46fc-b0e2-eed95846c91c', NULL, '88612918-0e15-46fc-b0e2-eed95846c91c', NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.events VALUES ('f42ab0ef-5f93-41e1-af20-15eeef8b9675', '2026-12-25 19:37:51.015797+00', 'wave', 'e582435f-10b6-4caf-89ec-fdb739d5e77e', 1, 'plumbing', '88612918-0e15-46fc-b0e2-eed95846c91c', NULL, NULL, NULL, 1000, '{8c4834c5-d077-4488-8928-8810f7fadffe}', NULL, NULL, 0);
INSERT INTO public.events VALUES ('16eeb448-be20-4e05-9af5-41c04cf962d8', '2026-12-25 19:37:51.117468+00', 'assigned', 'e582435f-10b6-4caf-89ec-fdb739d5e77e', 2, 'plumbing', '88612918-0e15-46fc-b0e2-eed95846c91c', '8c4834c5-d077-4488-8928-8810f7fadffe', '8c4834c5-d077-4488-8928-8810f7fadffe', NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.events VALUES ('587b59c5-c481-429a-a004-b843fea6f3ce', '2026-12-25 19:37:51.222741+00', 'arrived', 'e582435f-10b6-4caf-89ec-fdb739d5e77e', 3, 'plumbing', '88612918-0e15-46fc-b0e2-eed95846c91c', '8c4834c5-d077-4488-8928-8810f7fadffe', '8c4834c5-d077-4488-8928-8810f7fadffe', NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.events VALUES ('c304c5b7-3ce0-4334-9b5b-a3a5956210b2', '2026-12-25 19:37:51.354771+00', 'created', 'fe1f2fba-74ea-4c40-81e8-f2e4c0d2d3c0', 1, 'plumbing', '41c9f28d-e8a4-4fe4-8d7b-741240c0a1bb', NULL, '41c9f28d-e8a4-4fe4-8d7b-741240c0a1bb', NULL, NULL, NULL, '2026-12-25 19:38:01.344582+00', NULL, 0);


INSERT INTO public.goose_db_version VALUES (1, 0, true, '2026-12-25 19:37:40.484615');
INSERT INTO public.goose_db_version VALUES (2, 1, true, '2026-12-25 19:37:40.614925');
INSERT INTO public.goose_db_version VALUES (3, 2, true, '2026-12-25 19:37:40.738425');
INSERT INTO public.goose_db_version VALUES (4, 3, true, '2026-12-25 19:37:40.883172');
INSERT INTO public.goose_db_version VALUES (5, 4, true, '2026-12-25 19:37:41.369667');
INSERT INTO public.goose_db_version VALUES (6, 5, true, '2026-12-25 19:37:41.385425');


INSERT INTO public.goose_lock VALUES (4097083626, false, NULL, NULL, NULL, '2026-12-25 16:37:44.928817+00');


INSERT INTO public.offers VALUES ('34f673f5-9345-443d-b6d5-0c7b75a70ccf', '13b55c54-561f-4c52-bb43-e4be0e065a3b', 100, '2026-12-25 16:37:47.726823+00', '2026-12-26 16:37:47.077267+00');
INSERT INTO public.offers VALUES ('34f673f5-9345-443d-b6d5-0c7b75a70ccf', '8c4834c5-d077-4488-8928-8810f7fadffe', 200, '2026-12-25 16:37:47.727055+00', '2026-12-26 16:37:47.077267+00');
INSERT INTO public.offers VALUES ('b2cd1891-2437-4274-b383-ea54c5bfd848', '13b55c54-561f-4c52-bb43-e4be0e065a3b', 100, '2026-12-25 16:37:49.288538+00', '2026-12-26 16:37:49.221365+00');
INSERT INTO public.offers VALUES ('b2cd1891-2437-4274-b383-ea54c5bfd848', '8c4834c5-d077-4488-8928-8810f7fadffe', 200, '2026-12-25 16:37:49.288561+00', '2026-12-26 16:37:49.221365+00');
INSERT INTO public.offers VALUES ('fababa2f-e05f-4c46-af9e-1df025d8dc90', '13b55c54-561f-4c52-bb43-e4be0e065a3b', 100, '2026-12-25 19:37:50.343366+00', '2026-12-26 19:37:50.290901+00');
INSERT INTO public.offers VALUES ('fababa2f-e05f-4c46-af9e-1df025d8dc90', '8c4834c5-d077-4488-8928-8810f7fadffe', 200, '2026-12-25 19:37:50.343389+00', '2026-12-26 19:37:50.290901+00');
INSERT INTO public.offers VALUES ('b9eb5849-a65c-4d53-a04e-ecbab7ca99cb', '13b55c54-561f-4c52-bb43-e4be0e065a3b', 100, '2026-12-25 19:37:50.795591+00', '2026-12-26 19:37:50.659114+00');
INSERT INTO public.offers VALUES ('b9eb5849-a65c-4d53-a04e-ecbab7ca99cb', '8c4834c5-d077-4488-8928-8810f7fadffe', 200, '2026-12-25 19:37:50.795615+00', '2026-12-26 19:37:50.659114+00');
INSERT INTO public.offers VALUES ('e582435f-10b6-4caf-89ec-fdb739d5e77e', '8c4834c5-d077-4488-8928-8810f7fadffe', 200, '2026-12-25 19:37:51.015881+00', '2026-12-26 19:37:50.94055+00');


INSERT INTO public.policy VALUES ('{plumbing,electrical,hvac,locksmith,carpentry,painting}', '{1000,3000,5000,10000}', 5, 20, 300, 1000000, 3600, 86400, 10, 90, '{"lat": 45.4642, "lng": 9.19, "radius_m": 50000}');


INSERT INTO public.positions VALUES ('13b55c54-561f-4c52-bb43-e4be0e065a3b', 45.46509932036372, 9.19, '2026-12-25 16:37:46.699777+00', '2026-12-25 16:37:46.699777+00');
INSERT INTO public.positions VALUES ('8c4834c5-d077-4488-8928-8810f7fadffe', 45.46599864072745, 9.19, '2026-12-25 16:37:46.813527+00', '2026-12-25 16:37:46.813527+00');


INSERT INTO public.pushes VALUES ('aeab14f0-c066-4ed8-b048-a01c80db177d', 'ExponentPushToken[3a29434d-7138-4ca5-8a30-3e7507f84591]', '0a43e224-bd9e-44c8-a0b0-992f5bd5a3dc', '2026-12-25 19:37:50.250809+00');
INSERT INTO public.pushes VALUES ('aeab14f0-c066-4ed8-b048-a01c80db177d', 'ExpoPushToken[tablet]', 'd1152181-d854-4011-a197-8b3f85363a6f', '2026-12-25 19:37:50.250809+00');
INSERT INTO public.pushes VALUES ('4236f2f6-86c3-4a37-aebf-612437eda7e2', 'ExponentPushToken[13b55c54-561f-4c52-bb43-e4be0e065a3b]', '92d92a3e-14b5-4bba-8e09-b7a6c48c088e', '2026-12-25 19:37:50.389256+00');
INSERT INTO public.pushes VALUES ('4236f2f6-86c3-4a37-aebf-612437eda7e2', 'ExponentPushToken[8c4834c5-d077-4488-8928-8810f7fadffe]', '5893a7b7-2187-431d-8fea-4c557310b4d1', '2026-12-25 19:37:50.389256+00');
INSERT INTO public.pushes VALUES ('8fe69c37-eaf0-4025-be1d-78fde1288cd0', 'ExponentPushToken[8c4834c5-d077-4488-8928-8810f7fadffe]', '6959445f-a247-4cb3-bf66-708430ce397d', '2026-12-25 19:37:50.453421+00');
INSERT INTO public.pushes VALUES ('a11ccddb-7795-48e3-891b-dafb82d5b3fa', 'ExponentPushToken[13b55c54-561f-4c52-bb43-e4be0e065a3b]', 'ea40b4de-cd71-41b2-a060-51f0afd2c8c5', '2026-12-25 19:37:50.579553+00');
INSERT INTO public.pushes VALUES ('704bc56a-94cb-425c-95a1-b3f9d5f123a5', 'ExponentPushToken[13b55c54-561f-4c52-bb43-e4be0e065a3b]', 'cff4872e-99d8-42aa-9368-71a65c6caddb', '2026-12-25 19:37:50.83289+00');
INSERT INTO public.pushes VALUES ('704bc56a-94cb-425c-95a1-b3f9d5f123a5', 'ExponentPushToken[8c4834c5-d077-4488-8928-8810f7fadffe]', '89bb69dc-e86b-496b-a47b-df5769037563', '2026-12-25 19:37:50.83289+00');
INSERT INTO public.pushes VALUES ('1cd4b222-6347-4d14-be8d-bbb65af9496b', 'ExponentPushToken[8c4834c5-d077-4488-8928-8810f7fadffe]', 'ebcb6fed-095d-4f97-bcec-227bf66bbe5b', '2026-12-25 19:37:50.909775+00');
INSERT INTO public.pushes VALUES ('1cd4b222-6347-4d14-be8d-bbb65af9496b', 'ExponentPushToken[3a29434d-7138-4ca5-8a30-3e7507f84591]', '1cea3e99-ccab-4d2a-a33e-130f46437a93', '2026-12-25 19:37:50.909775+00');
INSERT INTO public.pushes VALUES ('1cd4b222-6347-4d14-be8d-bbb65af9496b', 'ExpoPushToken[tablet]', 'f577401b-f455-4496-bd87-59721fed4af4', '2026-12-25 19:37:50.909775+00');
INSERT INTO public.pushes VALUES ('f42ab0ef-5f93-41e1-af20-15eeef8b9675', 'ExponentPushToken[8c4834c5-d077-4488-8928-8810f7fadffe]', '58f0ad58-2000-4269-9c54-8e9f9b37a276', '2026-12-25 19:37:51.077127+00');
INSERT INTO public.pushes VALUES ('16eeb448-be20-4e05-9af5-41c04cf962d8', 'ExponentPushToken[88612918-0e15-46fc-b0e2-eed95846c91c]', '34d2b412-27ea-4a6b-a72a-192ebd66619c', '2026-12-25 19:37:51.154046+00');
INSERT INTO public.pushes VALUES ('587b59c5-c481-429a-a004-b843fea6f3ce', 'ExponentPushToken[88612918-0e15-46fc-b0e2-eed95846c91c]', 'ffbb59ca-7f9d-4022-9b7e-e392b98fd654', '2026-12-25 19:37:51.245899+00');


INSERT INTO public.sos VALUES ('e582435f-10b6-4caf-89ec-fdb739d5e77e', 'ARRIVED', 3, '88612918-0e15-46fc-b0e2-eed95846c91c', '8c4834c5-d077-4488-8928-8810f7fadffe', 'plumbing', '水漏れ
in the "kitchen"', 'Via Roma 1', 45.4642, 9.19, NULL, 1000, 1, '{}', '{}', false, NULL, '2026-12-25 19:37:50.94055+00', '2026-12-25 19:42:50.94055+00', '2026-12-26 19:37:50.94055+00', '2026-12-26 19:37:50.94055+00', NULL);
INSERT INTO public.sos VALUES ('34f673f5-9345-443d-b6d5-0c7b75a70ccf', 'COMPLETED', 6, '3a29434d-7138-4ca5-8a30-3e7507f84591', '8c4834c5-d077-4488-8928-8810f7fadffe', 'plumbing', '水漏れ
in the "kitchen"', 'Via Roma 1', 45.4642, 9.19, NULL, 10000, 2, '{13b55c54-561f-4c52-bb43-e4be0e065a3b}', '{13b55c54-561f-4c52-bb43-e4be0e065a3b}', false, NULL, '2026-12-25 16:37:47.077267+00', '2026-12-25 16:42:48.669659+00', '2026-12-26 16:37:47.077267+00', NULL, '2026-12-25 16:37:49.138903+00');
INSERT INTO public.sos VALUES ('b2cd1891-2437-4274-b383-ea54c5bfd848', 'EXPIRED', 4, '3a29434d-7138-4ca5-8a30-3e7507f84591', NULL, 'plumbing', '水漏れ
in the "kitchen"', 'Via Roma 1', 45.4642, 9.19, NULL, 10000, 2, '{8c4834c5-d077-4488-8928-8810f7fadffe,13b55c54-561f-4c52-bb43-e4be0e065a3b}', '{13b55c54-561f-4c52-bb43-e4be0e065a3b}', true, 'nobody_accepted', '2026-12-25 16:37:49.221365+00', '2026-12-25 18:42:50.085399+00', '2026-12-26 16:37:49.221365+00', NULL, '2026-12-25 19:37:50.233717+00');
INSERT INTO public.sos VALUES ('fababa2f-e05f-4c46-af9e-1df025d8dc90', 'CANCELLED', 3, '8e758363-5dd4-47d0-901d-a9fa8defd8c5', '13b55c54-561f-4c52-bb43-e4be0e065a3b', 'plumbing', '', '', NULL, NULL, NULL, 1000, 2, '{}', '{}', false, NULL, '2026-12-25 19:37:50.290901+00', '2026-12-25 19:42:50.290901+00', '2026-12-26 19:37:50.290901+00', NULL, '2026-12-25 19:37:50.500677+00');
INSERT INTO public.sos VALUES ('b9eb5849-a65c-4d53-a04e-ecbab7ca99cb', 'ASSIGNED', 2, '3a29434d-7138-4ca5-8a30-3e7507f84591', '13b55c54-561f-4c52-bb43-e4be0e065a3b', 'plumbing', '水漏れ
in the "kitchen"', 'Via Roma 1', 45.4642, 9.19, NULL, 1000, 2, '{}', '{}', false, NULL, '2026-12-25 19:37:50.659114+00', '2026-12-25 19:42:50.659114+00', '2026-12-26 19:37:50.659114+00', '2026-12-25 20:37:50.853855+00', NULL);
INSERT INTO public.sos VALUES ('fe1f2fba-74ea-4c40-81e8-f2e4c0d2d3c0', 'PENDING', 1, '41c9f28d-e8a4-4fe4-8d7b-741240c0a1bb', NULL, 'plumbing', 'Burst pipe', 'Via Roma 1', 45.4642, 9.19, 'kept', 0, 0, '{}', '{}', false, NULL, '2026-12-25 19:37:51.344582+00', '2026-12-25 19:42:51.344582+00', '2026-12-26 19:37:51.344582+00', '2026-12-25 19:37:51.344582+00', NULL);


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


CREATE INDEX sos_due ON public.sos USING btree (due_at, id) WHERE (due_at IS NOT NULL);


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


