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

CREATE SCHEMA cached;


CREATE EXTENSION IF NOT EXISTS btree_gist WITH SCHEMA public;


CREATE EXTENSION IF NOT EXISTS cube WITH SCHEMA public;


CREATE EXTENSION IF NOT EXISTS pg_trgm WITH SCHEMA public;


CREATE EXTENSION IF NOT EXISTS unaccent WITH SCHEMA public;


CREATE TYPE public.candidate AS (
	id uuid,
	distance_m double precision,
	offered_at timestamp with time zone
);


CREATE TYPE public.channel AS ENUM (
    'bus',
    'push',
    'text',
    'webhook',
    'wake'
);


CREATE TYPE public.delivery_kind AS ENUM (
    'event',
    'update',
    'offer',
    'offer_closed',
    'gone_quiet',
    'still_searching',
    'wake_professional',
    'wake_desk'
);


CREATE TYPE public.delivery_state AS ENUM (
    'waiting',
    'sent',
    'failed',
    'unknown',
    'dropped'
);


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
    'expired',
    'updated',
    'extended',
    'attention'
);


CREATE TYPE public.nearby AS (
	id uuid,
	name text,
	phone text,
	lat double precision,
	lng double precision,
	seen_at timestamp with time zone,
	job_id uuid,
	distance_m double precision,
	reason text
);


CREATE TYPE public.offer_order AS ENUM (
    'together',
    'soonest_first'
);


CREATE TYPE public.outcome AS ENUM (
    'done',
    'nobody_there',
    'could_not_fix',
    'refused'
);


CREATE TYPE public.permission AS ENUM (
    'work',
    'raise_own',
    'raise_for_guests',
    'manage_raised',
    'dispatch',
    'administer'
);


CREATE TYPE public.priority AS ENUM (
    'high',
    'normal',
    'low'
);


CREATE TYPE public.role AS ENUM (
    'customer',
    'professional',
    'admin',
    'dispatcher',
    'partner'
);


CREATE TYPE public.search_settings AS (
	rings_m integer[],
	offers_per_wave integer,
	wave_seconds integer,
	search_seconds integer,
	arrive_seconds integer
);


CREATE TYPE public.status AS ENUM (
    'PENDING',
    'ASSIGNED',
    'ARRIVED',
    'COMPLETED',
    'CANCELLED',
    'EXPIRED'
);


CREATE FUNCTION cached."AccountCaller_81a698b1477c"(text) RETURNS TABLE("1" uuid, "2" text, "3" public.role, "4" boolean, "5" boolean, "6" boolean, "7" boolean, "8" boolean, "9" boolean, "10" boolean)
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    AS $_$
BEGIN RETURN QUERY
-- name: AccountCaller :one
/* cached */ SELECT id, subject, role, enabled, may_work, may_raise_own, may_raise_for_guests, may_manage_raised, may_dispatch, may_administer FROM callers WHERE subject = $1::text
;
END $_$;


CREATE FUNCTION cached."AccountLockCaller_cd726fdcf95c"(text) RETURNS TABLE("1" boolean)
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    AS $_$
BEGIN RETURN QUERY
-- name: AccountLockCaller :execrows
/* cached */ SELECT true FROM accounts WHERE subject = $1::text FOR NO KEY UPDATE
;
END $_$;


CREATE FUNCTION cached."AccountProveLogin_d67a05ea1bdb"(text) RETURNS TABLE("1" boolean)
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    AS $_$
BEGIN RETURN QUERY
-- name: AccountProveLogin :execrows
/* cached */ DELETE FROM awaited_logins WHERE account_id = (SELECT a.id FROM accounts a WHERE a.subject = $1::text)
RETURNING true
;
END $_$;


CREATE FUNCTION cached."AccountSignUp_24d1cd102a8a"(text) RETURNS TABLE("1" boolean)
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    AS $_$
BEGIN RETURN QUERY
-- name: AccountSignUp :execrows
/* cached */ INSERT INTO accounts (subject)
SELECT $1::text WHERE NOT EXISTS (SELECT FROM accounts a WHERE a.subject = $1::text)
ON CONFLICT DO NOTHING
RETURNING true
;
END $_$;


CREATE FUNCTION cached."DeliveryFinishTry_b6ad0e889cc3"(public.delivery_state, integer, text, integer, integer, integer, uuid, integer) RETURNS TABLE("1" boolean)
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    AS $_$
BEGIN RETURN QUERY
-- name: DeliveryFinishTry :execrows
/* cached */ UPDATE deliveries
SET state = $1, due_at = now() + $2::integer * interval '1 second', reason = $3,
    failures = $4, unknowns = $5, priority = $6
WHERE id = $7 AND state = 'waiting' AND tries = $8
RETURNING true
;
END $_$;


CREATE FUNCTION cached."DeliveryLease_4f9d10955f02"(double precision, public.channel, timestamp with time zone, bigint) RETURNS TABLE("1" uuid, "2" timestamp with time zone, "3" public.channel, "4" public.delivery_kind, "5" uuid, "6" uuid, "7" uuid[], "8" integer, "9" public.delivery_state, "10" timestamp with time zone, "11" integer, "12" integer, "13" integer, "14" text, "15" uuid[], "16" boolean, "17" uuid)
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    AS $_$
BEGIN RETURN QUERY
-- name: DeliveryLease :many
/* cached */ UPDATE deliveries
SET due_at = now() + make_interval(secs => $1::float8), tries = deliveries.tries + 1, unknowns = deliveries.unknowns + 1
WHERE id = ANY (ARRAY(
    SELECT d.id FROM deliveries d
    WHERE d.channel = $2 AND d.due_at <= coalesce($3::timestamptz, now())
      -- When the provider's rate runs short, what is left of it goes to the most urgent.
      AND d.priority <= coalesce((SELECT min(t.priority) FROM deliveries t
                                  WHERE t.channel = $2 AND t.due_at IS NOT NULL AND t.reason = 'throttled'), 3)
    ORDER BY d.priority, d.due_at LIMIT $4
    FOR NO KEY UPDATE SKIP LOCKED))
RETURNING id, created_at, channel, kind, sos_id, event_id, recipients, priority, state, due_at, tries, failures, unknowns, reason, reached, retried, raiser_id
;
END $_$;


CREATE FUNCTION cached."DeliveryMarkHeard_0f05774f66f0"(uuid) RETURNS TABLE("1" boolean)
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    AS $_$
BEGIN RETURN QUERY
-- name: DeliveryMarkHeard :execrows
/* cached */ UPDATE deliveries SET state = 'sent', due_at = NULL, reason = '', unknowns = 0, tries = tries + 1
WHERE sos_id = (SELECT e.sos_id FROM events e WHERE e.id = $1::uuid) AND event_id = $1::uuid
  AND channel = 'bus' AND state = 'waiting'
RETURNING true
;
END $_$;


CREATE FUNCTION cached."EventListByID_b5f0f19b7547"(text[]) RETURNS TABLE("1" uuid, "2" timestamp with time zone, "3" public.event_type, "4" uuid, "5" integer, "6" text, "7" uuid, "8" uuid, "9" uuid, "10" text, "11" integer, "12" uuid[], "13" integer, "14" text[], "15" boolean, "16" text)
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    AS $_$
BEGIN RETURN QUERY
-- name: EventListByID :many
/* cached */ SELECT id, at, type, sos_id, version, trade, customer_id, professional_id, actor_id, end_reason, radius_m, asked, revision, fields, guest, reason FROM events WHERE id = ANY (($1::text[])::uuid[]) ORDER BY at
;
END $_$;


CREATE FUNCTION cached."OfferIsBarred_60db17753523"(text, uuid) RETURNS TABLE("1" boolean)
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    AS $_$
BEGIN RETURN QUERY
-- name: OfferIsBarred :one
/* cached */ SELECT (why_cannot_take(caller_id($1::text), s.*) IS NOT NULL)::boolean FROM sos s WHERE s.id = $2
;
END $_$;


CREATE FUNCTION cached."OfferListOpen_971b3d6101a4"(text, uuid, timestamp with time zone, bigint) RETURNS TABLE("1" uuid, "2" text, "3" text, "4" jsonb, "5" public.priority, "6" text, "7" timestamp with time zone, "8" integer, "9" integer, "10" timestamp with time zone, "11" integer, "12" timestamp with time zone, "13" timestamp with time zone)
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    AS $_$
BEGIN RETURN QUERY
-- name: OfferListOpen :many
/* cached */ SELECT s.id AS sos_id, s.trade, s.description, s.near, s.priority, s.terms, s.arrive_by, o.distance_m, o.travel_seconds,
       s.expires_at, s.version, s.created_at AS raised_at, o.created_at
FROM live_offers live,
     LATERAL (SELECT sos_id, distance_m, travel_seconds, created_at FROM offers WHERE sos_id = live.sos_id AND professional_id = live.professional_id OFFSET 0) o,
     LATERAL (SELECT d.id, d.trade, d.description, d.near, d.priority, d.terms, d.arrive_by, d.expires_at, d.version, d.created_at FROM sos_details d WHERE d.id = live.sos_id OFFSET 0) s
WHERE live.professional_id = caller_id($1::text)
  AND ($2::uuid IS NULL OR (o.created_at, o.sos_id) < ($3::timestamptz, $2))
ORDER BY o.created_at DESC, o.sos_id DESC
LIMIT $4
;
END $_$;


CREATE FUNCTION cached."PolicyTradeLabels_9eb366d25c05"() RETURNS TABLE("1" jsonb)
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    AS $$
BEGIN RETURN QUERY
-- name: PolicyTradeLabels :one
/* cached */ SELECT trade_labels FROM policy
;
END $$;


CREATE FUNCTION cached."PositionRecordFixes_8cf38b76ef22"(text, jsonb, double precision) RETURNS TABLE("1" boolean, "2" boolean, "3" boolean)
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    AS $_$
BEGIN RETURN QUERY
-- name: PositionRecordFixes :one
/* cached */ SELECT done.kept::boolean AS kept, done.moved::boolean AS moved, done.is_back::boolean AS is_back
FROM record_fixes($1::text, $2::jsonb, to_timestamp($3::float8)) done (kept, moved, is_back)
;
END $_$;


CREATE FUNCTION cached."PushEvents_0ae3a4a1ab8a"(text[]) RETURNS TABLE("1" uuid, "2" uuid, "3" timestamp with time zone, "4" public.event_type, "5" uuid, "6" integer, "7" text, "8" uuid, "9" uuid, "10" uuid, "11" text, "12" integer, "13" uuid[], "14" integer, "15" text[], "16" boolean, "17" text, "18" public.status, "19" integer, "20" uuid, "21" boolean, "22" timestamp with time zone, "23" timestamp with time zone)
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    AS $_$
BEGIN RETURN QUERY
-- name: PushEvents :many
/* cached */ SELECT d.id AS delivery_id, e.id, e.at, e.type, e.sos_id, e.version, e.trade, e.customer_id, e.professional_id, e.actor_id, e.end_reason, e.radius_m, e.asked, e.revision, e.fields, e.guest, e.reason, s.status, s.version, s.professional_id, s.overdue, s.expires_at, now()::timestamptz AS now
FROM deliveries d JOIN events e ON e.id = d.event_id JOIN sos s ON s.id = e.sos_id
WHERE d.id = ANY (($1::text[])::uuid[])
;
END $_$;


CREATE FUNCTION cached."PushPhones_5fdc75c137a8"(text[]) RETURNS TABLE("1" uuid, "2" text, "3" uuid, "4" text, "5" text, "6" text, "7" text, "8" boolean, "9" timestamp with time zone, "10" integer, "11" boolean)
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    AS $_$
BEGIN RETURN QUERY
-- name: PushPhones :many
/* cached */ SELECT d.id AS delivery_id, phone.push_token, phone.account_id, phone.locale, phone.app, phone.channel_id, phone.sound,
       (phone.account_id = ANY (s.declined))::boolean AS declined, o.created_at AS offered_at, o.distance_m,
       (d.kind = 'offer' AND why_not_offer(phone.account_id, s.*) IS NULL)::boolean AS can_be_offered
FROM (SELECT id, created_at, channel, kind, sos_id, event_id, recipients, priority, state, due_at, tries, failures, unknowns, reason, reached, retried, raiser_id FROM deliveries wanted WHERE wanted.id = ANY (($1::text[])::uuid[]) OFFSET 0) d
JOIN sos s ON s.id = d.sos_id
LEFT JOIN events e ON e.id = d.event_id
CROSS JOIN LATERAL (SELECT DISTINCT d.sos_id::uuid AS sos_id, unnest(CASE
    WHEN d.recipients IS NOT NULL THEN d.recipients
    WHEN d.kind = 'update' THEN ARRAY[e.customer_id, e.professional_id]
    -- An offer is closed for those whom it has rung, or may have, since it was last closed.
    ELSE ARRAY(SELECT unnest(CASE WHEN ring.unknowns > 0 OR ring.reached IS NULL THEN ring.recipients ELSE ring.reached END)
               FROM deliveries ring
               WHERE ring.sos_id = d.sos_id AND ring.kind = 'offer' AND ring.created_at > ALL (
                   SELECT closing.created_at FROM deliveries closing
                   WHERE closing.sos_id = d.sos_id AND closing.kind = 'offer_closed' AND closing.state = 'sent' AND closing.recipients IS NULL)) END) AS id) person
CROSS JOIN LATERAL (SELECT push_token, account_id, install_id, locale, app, registered_at, channel_id, sound FROM devices WHERE account_id = person.id OFFSET 0) phone
LEFT JOIN offers o ON o.sos_id = person.sos_id AND o.professional_id = person.id
WHERE NOT EXISTS (SELECT FROM pushes p WHERE p.event_id = d.event_id AND p.push_token = phone.push_token)
  AND (d.event_id IS NOT NULL OR phone.account_id <> ALL (d.reached))
;
END $_$;


CREATE FUNCTION cached."PushRecord_2bf4e2a10599"(uuid, text[], text[], uuid) RETURNS TABLE("1" boolean)
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    AS $_$
BEGIN RETURN QUERY
-- name: PushRecord :execrows
/* cached */ WITH phones AS (
    SELECT d.push_token, d.account_id, ($2::text[])[array_position($3::text[], d.push_token)] AS ticket_id
    FROM devices d WHERE d.push_token = ANY ($3::text[]) FOR KEY SHARE
), recorded AS (
    INSERT INTO pushes (delivery_id, event_id, push_token, ticket_id)
    SELECT $1::uuid, $4::uuid, phones.push_token, phones.ticket_id FROM phones
    WHERE $4::uuid IS NOT NULL
    ON CONFLICT DO NOTHING
)
UPDATE deliveries SET reached = reached || ARRAY(SELECT phones.account_id FROM phones WHERE phones.ticket_id <> '')
WHERE id = $1::uuid
RETURNING true
;
END $_$;


CREATE FUNCTION cached."PushRings_36a29a011d08"(text[]) RETURNS TABLE("1" uuid, "2" uuid, "3" text, "4" public.status, "5" integer, "6" timestamp with time zone, "7" timestamp with time zone)
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    AS $_$
BEGIN RETURN QUERY
-- name: PushRings :many
/* cached */ SELECT d.id AS delivery_id, s.id, s.trade, s.status, s.version, s.expires_at, now()::timestamptz AS now
FROM deliveries d JOIN sos s ON s.id = d.sos_id
WHERE d.id = ANY (($1::text[])::uuid[])
;
END $_$;


CREATE FUNCTION cached."RingCheckAnyDue_ff7fb35ea7a4"() RETURNS TABLE("1" boolean)
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    AS $$
BEGIN RETURN QUERY
-- name: RingCheckAnyDue :one
/* cached */ SELECT coalesce(min(due_at) <= clock_timestamp(), false)::boolean FROM ring_checks
;
END $$;


CREATE FUNCTION cached."RingChecksDo_980b3809bf35"(uuid) RETURNS TABLE("1" text, "2" boolean, "3" boolean, "4" integer)
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    AS $_$
BEGIN RETURN QUERY
-- name: RingChecksDo :one
/* cached */ SELECT coalesce(done.rung::text, '')::text AS rung_sos, done.more::boolean AS more, done.postponed::boolean AS postponed,
       coalesce((SELECT p.remind_seconds FROM sos s, policy p WHERE s.id = done.rung AND next_reminder() < s.due_at), 0)::integer AS remind_seconds
FROM do_ring_checks($1::uuid) done (rung, more, postponed)
;
END $_$;


CREATE FUNCTION cached."SOSAccept_58a4c21367ed"(text, integer, uuid) RETURNS TABLE("1" uuid, "2" timestamp with time zone, "3" public.event_type, "4" uuid, "5" integer, "6" text, "7" uuid, "8" uuid, "9" uuid, "10" text, "11" integer, "12" uuid[], "13" integer, "14" text[], "15" boolean, "16" text)
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    AS $_$
BEGIN RETURN QUERY
-- name: SOSAccept :many
/* cached */ WITH caller AS (
    -- An admin who disables them now either goes first, or waits and then frees the job.
    SELECT id FROM lock_caller($1::text)
), won AS (
    -- The unique index sos_one_job refuses this if they hold another job.
    UPDATE sos s SET status = 'ASSIGNED', professional_id = (SELECT id FROM caller), eta_at = now() + $2::integer * interval '1 minute',
                     accepted_eta_minutes = $2::integer
    WHERE s.id = $3
      -- IS TRUE hides it from the planner, which might else read every pending SOS to find this one.
      AND (s.status = 'PENDING') IS TRUE
      AND s.expires_at > now()
      -- Functions, not joins: they see what a wait has let commit, and those who come too late never lock their account.
      AND was_offered((SELECT id FROM caller), s.*)
      AND why_cannot_take((SELECT id FROM caller), s.*) IS NULL
    RETURNING s::sos AS sos, s.professional_id
)
SELECT e.id, e.at, e.type, e.sos_id, e.version, e.trade, e.customer_id, e.professional_id, e.actor_id, e.end_reason, e.radius_m, e.asked, e.revision, e.fields, e.guest, e.reason FROM won, write_event('assigned', won.sos, won.professional_id) e
;
END $_$;


CREATE FUNCTION cached."SOSArrive_304da4928040"(timestamp with time zone, uuid, integer, text) RETURNS TABLE("1" uuid, "2" timestamp with time zone, "3" public.event_type, "4" uuid, "5" integer, "6" text, "7" uuid, "8" uuid, "9" uuid, "10" text, "11" integer, "12" uuid[], "13" integer, "14" text[], "15" boolean, "16" text)
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    AS $_$
BEGIN RETURN QUERY
-- name: SOSArrive :many
/* cached */ WITH arrived AS (
    UPDATE sos s
    SET status = 'ARRIVED', arrived_at = $1::timestamptz, arrival_by = caller.id
    FROM lock_caller($4::text) caller
    WHERE s.id = $2 AND (s.status = 'ASSIGNED') IS TRUE AND (s.professional_id = caller.id OR is_desk(caller.role))
      AND is_as_seen(s.*, $3::integer, NULL)
    RETURNING s::sos AS sos, caller.id AS actor
)
SELECT e.id, e.at, e.type, e.sos_id, e.version, e.trade, e.customer_id, e.professional_id, e.actor_id, e.end_reason, e.radius_m, e.asked, e.revision, e.fields, e.guest, e.reason FROM arrived, write_event('arrived', sos, actor) e
;
END $_$;


CREATE FUNCTION cached."SOSCancel_bba90264e5c6"(text, uuid, integer, integer, text) RETURNS TABLE("1" uuid, "2" timestamp with time zone, "3" public.event_type, "4" uuid, "5" integer, "6" text, "7" uuid, "8" uuid, "9" uuid, "10" text, "11" integer, "12" uuid[], "13" integer, "14" text[], "15" boolean, "16" text)
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    AS $_$
BEGIN RETURN QUERY
-- name: SOSCancel :many
/* cached */ WITH cancelled AS (
    UPDATE sos s SET status = 'CANCELLED', note = $1, note_by = caller.id
    FROM lock_caller($5::text) caller
    WHERE s.id = $2 AND manages(caller.id, caller.role, s.*)
      AND (is_held(s.status) OR (s.status = 'PENDING' AND s.expires_at > now())) IS TRUE
      AND is_as_seen(s.*, $3::integer, $4::integer)
    RETURNING s::sos AS sos, caller.id AS actor
)
SELECT e.id, e.at, e.type, e.sos_id, e.version, e.trade, e.customer_id, e.professional_id, e.actor_id, e.end_reason, e.radius_m, e.asked, e.revision, e.fields, e.guest, e.reason FROM cancelled, write_event('cancelled', sos, actor) e
;
END $_$;


CREATE FUNCTION cached."SOSComplete_76cd2997aa8f"(public.outcome, text, uuid, integer, text) RETURNS TABLE("1" uuid, "2" timestamp with time zone, "3" public.event_type, "4" uuid, "5" integer, "6" text, "7" uuid, "8" uuid, "9" uuid, "10" text, "11" integer, "12" uuid[], "13" integer, "14" text[], "15" boolean, "16" text)
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    AS $_$
BEGIN RETURN QUERY
-- name: SOSComplete :many
/* cached */ WITH completed AS (
    UPDATE sos s SET status = 'COMPLETED', outcome = $1::outcome, note = $2, note_by = caller.id
    FROM lock_caller($5::text) caller
    WHERE s.id = $3 AND is_held(s.status) IS TRUE AND (caller.id IN (s.professional_id, s.customer_id) OR is_desk(caller.role))
      AND is_as_seen(s.*, $4::integer, NULL)
    RETURNING s::sos AS sos, caller.id AS actor
)
SELECT e.id, e.at, e.type, e.sos_id, e.version, e.trade, e.customer_id, e.professional_id, e.actor_id, e.end_reason, e.radius_m, e.asked, e.revision, e.fields, e.guest, e.reason FROM completed, write_event('completed', sos, actor) e
;
END $_$;


CREATE FUNCTION cached."SOSDecline_b18d3e077b07"(uuid, text) RETURNS TABLE("1" uuid, "2" timestamp with time zone, "3" public.event_type, "4" uuid, "5" integer, "6" text, "7" uuid, "8" uuid, "9" uuid, "10" text, "11" integer, "12" uuid[], "13" integer, "14" text[], "15" boolean, "16" text)
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    AS $_$
BEGIN RETURN QUERY
-- name: SOSDecline :many
/* cached */ WITH refused AS (
    UPDATE sos s
    SET declined = s.declined || caller.id,
        -- Decided from this row, so that of the last two who decline at once, one sees that they are last.
        due_at = CASE WHEN s.status = 'PENDING' AND cardinality(s.declined) + 1 >= s.offered THEN now() ELSE s.due_at END
    FROM lock_caller($2::text) caller
    WHERE s.id = $1 AND may(caller.role, caller.enabled, 'work')
      AND caller.id <> ALL (s.declined)
      AND ((s.status = 'PENDING' AND s.expires_at > now()) OR (is_held(s.status) AND s.professional_id <> caller.id)) IS TRUE
      -- A function, not a join: it sees that a move which it waited for has taken the offer back.
      AND was_offered(caller.id, s.*)
    RETURNING s::sos AS sos, caller.id AS actor
)
SELECT e.id, e.at, e.type, e.sos_id, e.version, e.trade, e.customer_id, e.professional_id, e.actor_id, e.end_reason, e.radius_m, e.asked, e.revision, e.fields, e.guest, e.reason FROM refused, write_event('declined', sos, actor) e
;
END $_$;


CREATE FUNCTION cached."SOSEndDue_b1f0a137ba89"(text[]) RETURNS TABLE("1" uuid, "2" timestamp with time zone, "3" public.event_type, "4" uuid, "5" integer, "6" text, "7" uuid, "8" uuid, "9" uuid, "10" text, "11" integer, "12" uuid[], "13" integer, "14" text[], "15" boolean, "16" text)
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    AS $_$
BEGIN RETURN QUERY
-- name: SOSEndDue :many
/* cached */ WITH due AS (
    SELECT d.id FROM sos d
    WHERE d.id = ANY (($1::text[])::uuid[]) AND d.due_at <= now()
      AND (CASE d.status WHEN 'PENDING' THEN d.expires_at ELSE d.abandon_at END) <= now()
    FOR NO KEY UPDATE SKIP LOCKED
), ended AS (
    UPDATE sos s
    SET status = (CASE s.status WHEN 'ARRIVED' THEN 'COMPLETED' ELSE 'EXPIRED' END)::status,
        end_reason = deadline_reason(s.*)
    WHERE s.id = ANY (ARRAY(SELECT id FROM due))
    RETURNING s::sos AS sos, lower(s.status::text)::event_type AS what
)
SELECT e.id, e.at, e.type, e.sos_id, e.version, e.trade, e.customer_id, e.professional_id, e.actor_id, e.end_reason, e.radius_m, e.asked, e.revision, e.fields, e.guest, e.reason FROM ended, write_event(what, sos) e
;
END $_$;


CREATE FUNCTION cached."SOSLockToStep_e9575f8bbcea"(uuid) RETURNS TABLE("1" boolean)
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    AS $_$
BEGIN RETURN QUERY
-- name: SOSLockToStep :execrows
/* cached */ SELECT true FROM sos WHERE id = $1 AND limit_lock_waits() FOR NO KEY UPDATE
;
END $_$;


CREATE FUNCTION cached."SOSMarkOverdue_0a0bd68ff310"(text[]) RETURNS TABLE("1" uuid, "2" timestamp with time zone, "3" public.event_type, "4" uuid, "5" integer, "6" text, "7" uuid, "8" uuid, "9" uuid, "10" text, "11" integer, "12" uuid[], "13" integer, "14" text[], "15" boolean, "16" text)
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    AS $_$
BEGIN RETURN QUERY
-- name: SOSMarkOverdue :many
/* cached */ WITH due AS (
    SELECT d.id FROM sos d
    WHERE d.id = ANY (($1::text[])::uuid[]) AND d.due_at <= now()
      AND (d.status = 'ASSIGNED') IS TRUE AND d.abandon_at > now()
    FOR NO KEY UPDATE SKIP LOCKED
), marked AS (
    UPDATE sos s SET overdue = true, due_at = s.abandon_at
    WHERE s.id = ANY (ARRAY(SELECT id FROM due))
    RETURNING s::sos AS sos
)
SELECT e.id, e.at, e.type, e.sos_id, e.version, e.trade, e.customer_id, e.professional_id, e.actor_id, e.end_reason, e.radius_m, e.asked, e.revision, e.fields, e.guest, e.reason FROM marked, write_event('overdue', sos) e
;
END $_$;


CREATE FUNCTION cached."SOSNextStep_483e25e80c16"(boolean, uuid) RETURNS TABLE("1" boolean, "2" integer, "3" timestamp with time zone, "4" boolean, "5" integer, "6" integer, "7" integer)
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    AS $_$
BEGIN RETURN QUERY
-- name: SOSNextStep :one
/* cached */ WITH reminder AS MATERIALIZED (SELECT min(remind_at) AS at FROM (SELECT remind_at FROM open_offers WHERE sos_id = $2 OFFSET 0) own)
SELECT (s.due_at IS NOT NULL)::boolean AS open, (s.offered + cardinality(s.moved_away_from))::integer AS ever_offered, s.created_at,
       -- Whether neither a deadline nor a reminder is near. The margin outlasts a step.
       (s.status = 'PENDING' AND least(s.expires_at, reminder.at) > now() + interval '15 seconds')::boolean AS only_wave,
       seconds_until(s.due_at)::integer AS due_in_seconds, seconds_until(least(s.due_at, reminder.at))::integer AS remind_in_seconds,
       -- A step that is due watches anyway.
       seconds_until(CASE WHEN NOT $1::boolean THEN NULL WHEN s.due_at <= now() THEN now() ELSE next_watch_at(s.*) END)::integer AS watch_in_seconds
FROM sos s, reminder WHERE s.id = $2
;
END $_$;


CREATE FUNCTION cached."SOSRaise_ca7ab5f7ef43"(uuid, uuid, text, text, text, text, text, double precision, double precision, public.priority, text, text[], timestamp with time zone, text, bytea, text, boolean, text, text, text) RETURNS TABLE("1" uuid, "2" timestamp with time zone, "3" public.event_type, "4" uuid, "5" integer, "6" text, "7" uuid, "8" uuid, "9" uuid, "10" text, "11" integer, "12" uuid[], "13" integer, "14" text[], "15" boolean, "16" text)
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    AS $_$
BEGIN RETURN QUERY
-- name: SOSRaise :many
/* cached */ WITH raised AS (
    INSERT INTO sos (id, customer_id, raiser_id, trade, description, address, reference, details, lat, lng, area,
                     priority, terms, excluded, arrive_by, idempotency_key, request_digest)
    SELECT $1, coalesce($2::uuid, a.id), CASE WHEN $2::uuid IS NOT NULL THEN a.id END,
           $3::text, $4, $5, $6, ($7::text)::json, $8::float8, $9::float8, place.area,
           $10::priority, $11::text, coalesce($12::text[], '{}')::uuid[], $13::timestamptz,
           $14, $15
    FROM accounts a, policy p, place_of($8::float8, $9::float8) place (area, is_served)
    WHERE a.subject = $16::text
      AND may(a.role, a.enabled, CASE WHEN $2::uuid IS NULL THEN 'raise_own'::permission ELSE 'raise_for_guests' END)
      AND (NOT $17::boolean OR may(a.role, a.enabled, 'raise_for_guests'))
      AND $3::text = ANY (p.trades)
      AND place.is_served
      AND can_promise($13::timestamptz, p.abandon_seconds)
      AND raise_wait_seconds(a.*, $2::uuid IS NOT NULL) = 0
    ON CONFLICT DO NOTHING
    RETURNING sos::sos AS sos, customer_id, raiser_id
), guest AS (
    INSERT INTO accounts (id, guest, name, phone, locale)
    SELECT raised.customer_id, true, $18::text, $19::text, $20::text FROM raised WHERE raised.raiser_id IS NOT NULL
)
SELECT e.id, e.at, e.type, e.sos_id, e.version, e.trade, e.customer_id, e.professional_id, e.actor_id, e.end_reason, e.radius_m, e.asked, e.revision, e.fields, e.guest, e.reason FROM raised, write_event('created', raised.sos, coalesce(raised.raiser_id, raised.customer_id)) e
;
END $_$;


CREATE FUNCTION cached."SOSRaisedBefore_62cc525dce6c"(text, text, uuid, text) RETURNS TABLE("1" uuid, "2" public.status, "3" integer, "4" text, "5" text, "6" text, "7" double precision, "8" double precision, "9" uuid, "10" uuid, "11" jsonb, "12" jsonb, "13" integer, "14" integer, "15" uuid[], "16" uuid[], "17" text, "18" timestamp with time zone, "19" timestamp with time zone, "20" text, "21" boolean, "22" boolean, "23" integer, "24" uuid, "25" text, "26" text, "27" json, "28" bytea, "29" uuid[], "30" timestamp with time zone, "31" timestamp with time zone, "32" timestamp with time zone, "33" timestamp with time zone, "34" timestamp with time zone, "35" public.outcome, "36" text, "37" uuid, "38" text, "39" text, "40" jsonb, "41" public.priority, "42" text, "43" uuid[], "44" timestamp with time zone, "45" boolean, "46" timestamp with time zone, "47" timestamp with time zone, "48" boolean, "49" timestamp with time zone, "50" uuid, "51" integer, "52" uuid, "53" uuid, "54" uuid, "55" text)
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    AS $_$
BEGIN RETURN QUERY
-- name: SOSRaisedBefore :many
/* cached */ SELECT d.id, d.status, d.version, d.trade, d.description, d.address, d.lat, d.lng, d.customer_id, d.professional_id, d.customer, d.professional, d.offered, d.radius_m, d.declined, d.former_holders, d.idempotency_key, d.created_at, d.expires_at, d.end_reason, d.overdue, d.lapsed, d.revision, d.raiser_id, d.area, d.reference, d.details, d.request_digest, d.moved_away_from, d.assigned_at, d.eta_at, d.arrived_at, d.ended_at, d.abandon_at, d.outcome, d.note, d.note_by, d.tracking_url, d.partner_tracking_url, d.near, d.priority, d.terms, d.excluded, d.arrive_by, d.on_time, d.acknowledged_at, d.said_arrived_at, d.arrived_far, d.arrival_reported_at, d.arrival_by, d.arrival_distance_m, d.follows, d.followed_by, d.claimed_by, attention_for($1::text, d.id, d.status)::text AS attention FROM sos_details d
WHERE d.id = ANY (ARRAY[
    (SELECT s.id FROM sos s WHERE coalesce(s.raiser_id, s.customer_id) = (SELECT caller_id($1::text)) AND s.idempotency_key = $2),
    (SELECT s.id FROM sos s WHERE s.customer_id = (SELECT coalesce($3::uuid, caller_id($1::text))) AND s.trade = $4 AND is_open(s.status))])
;
END $_$;


CREATE FUNCTION cached."SOSRemind_238da08cd2f2"(uuid) RETURNS TABLE("1" boolean)
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    AS $_$
BEGIN RETURN QUERY
-- name: SOSRemind :execrows
/* cached */ WITH own AS MATERIALIZED (
    SELECT professional_id, remind_at FROM open_offers WHERE sos_id = $1::uuid
), reminded AS (
    UPDATE open_offers o SET remind_at = NULL
    WHERE o.sos_id = $1::uuid AND o.professional_id = ANY (ARRAY(SELECT own.professional_id FROM own WHERE own.remind_at <= now()))
    RETURNING o.professional_id
)
INSERT INTO deliveries (channel, kind, sos_id, recipients, priority)
SELECT 'push', 'offer', $1::uuid, array_agg(reminded.professional_id), 2 FROM reminded HAVING count(*) > 0
RETURNING true
;
END $_$;


CREATE FUNCTION cached."SOSSeenBy_d13eb07f6ffe"(uuid, text) RETURNS TABLE("1" uuid, "2" public.status, "3" integer, "4" text, "5" text, "6" text, "7" double precision, "8" double precision, "9" uuid, "10" uuid, "11" jsonb, "12" jsonb, "13" integer, "14" integer, "15" uuid[], "16" uuid[], "17" text, "18" timestamp with time zone, "19" timestamp with time zone, "20" text, "21" boolean, "22" boolean, "23" integer, "24" uuid, "25" text, "26" text, "27" json, "28" bytea, "29" uuid[], "30" timestamp with time zone, "31" timestamp with time zone, "32" timestamp with time zone, "33" timestamp with time zone, "34" timestamp with time zone, "35" public.outcome, "36" text, "37" uuid, "38" text, "39" text, "40" jsonb, "41" public.priority, "42" text, "43" uuid[], "44" timestamp with time zone, "45" boolean, "46" timestamp with time zone, "47" timestamp with time zone, "48" boolean, "49" timestamp with time zone, "50" uuid, "51" integer, "52" uuid, "53" uuid, "54" uuid, "55" uuid, "56" text, "57" public.role, "58" boolean, "59" boolean, "60" boolean, "61" boolean, "62" boolean, "63" boolean, "64" boolean, "65" boolean, "66" integer, "67" integer, "68" boolean, "69" text)
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    AS $_$
BEGIN RETURN QUERY
-- name: SOSSeenBy :one
/* cached */ SELECT d.id, d.status, d.version, d.trade, d.description, d.address, d.lat, d.lng, d.customer_id, d.professional_id, d.customer, d.professional, d.offered, d.radius_m, d.declined, d.former_holders, d.idempotency_key, d.created_at, d.expires_at, d.end_reason, d.overdue, d.lapsed, d.revision, d.raiser_id, d.area, d.reference, d.details, d.request_digest, d.moved_away_from, d.assigned_at, d.eta_at, d.arrived_at, d.ended_at, d.abandon_at, d.outcome, d.note, d.note_by, d.tracking_url, d.partner_tracking_url, d.near, d.priority, d.terms, d.excluded, d.arrive_by, d.on_time, d.acknowledged_at, d.said_arrived_at, d.arrived_far, d.arrival_reported_at, d.arrival_by, d.arrival_distance_m, d.follows, d.followed_by, d.claimed_by, c.id, c.subject, c.role, c.enabled, c.may_work, c.may_raise_own, c.may_raise_for_guests, c.may_manage_raised, c.may_dispatch, c.may_administer, (o.sos_id IS NOT NULL)::boolean AS was_offered, o.distance_m, o.travel_seconds,
       coalesce((SELECT c.enabled AND manages(c.id, c.role, s.*) FROM sos s WHERE s.id = $1), false)::boolean AS is_manager,
       (CASE WHEN c.may_dispatch THEN attention_for(c.subject, d.id, d.status) ELSE '' END)::text AS attention
FROM sos_details d, callers c
LEFT JOIN LATERAL (SELECT sos_id, distance_m, travel_seconds FROM offers WHERE sos_id = $1 AND professional_id = c.id OFFSET 0) o ON true
WHERE d.id = $1 AND c.subject = $2::text
;
END $_$;


CREATE FUNCTION cached."SOSShortlist_321ca24ed338"(uuid) RETURNS TABLE("1" uuid, "2" double precision, "3" double precision, "4" double precision, "5" double precision, "6" double precision)
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    AS $_$
BEGIN RETURN QUERY
-- name: SOSShortlist :many
/* cached */ SELECT c.id::uuid AS id, p.lat, p.lng, c.distance_m::float8 AS distance_m, s.lat::float8 AS sos_lat, s.lng::float8 AS sos_lng
FROM sos s, unnest(shortlist(s.*, settings_of(s.*), '{}')) c (id, distance_m, offered_at),
     LATERAL (SELECT lat, lng FROM positions WHERE account_id = c.id OFFSET 0) p
WHERE s.id = $1 AND CASE WHEN s.status = 'PENDING' AND s.due_at <= now() + interval '1 second' AND s.expires_at > now()
                          THEN (settings_of(s.*)).offer_order = 'soonest_first' END
;
END $_$;


CREATE FUNCTION cached."SOSTracked_f92e17a1a6a0"(text) RETURNS TABLE("1" uuid, "2" public.status, "3" integer, "4" text, "5" text, "6" text, "7" double precision, "8" double precision, "9" uuid, "10" uuid, "11" jsonb, "12" jsonb, "13" integer, "14" integer, "15" uuid[], "16" uuid[], "17" text, "18" timestamp with time zone, "19" timestamp with time zone, "20" text, "21" boolean, "22" boolean, "23" integer, "24" uuid, "25" text, "26" text, "27" json, "28" bytea, "29" uuid[], "30" timestamp with time zone, "31" timestamp with time zone, "32" timestamp with time zone, "33" timestamp with time zone, "34" timestamp with time zone, "35" public.outcome, "36" text, "37" uuid, "38" text, "39" text, "40" jsonb, "41" public.priority, "42" text, "43" uuid[], "44" timestamp with time zone, "45" boolean, "46" timestamp with time zone, "47" timestamp with time zone, "48" boolean, "49" timestamp with time zone, "50" uuid, "51" integer, "52" uuid, "53" uuid, "54" uuid, "55" timestamp with time zone, "56" jsonb, "57" boolean)
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    AS $_$
BEGIN RETURN QUERY
-- name: SOSTracked :one
/* cached */ SELECT d.id, d.status, d.version, d.trade, d.description, d.address, d.lat, d.lng, d.customer_id, d.professional_id, d.customer, d.professional, d.offered, d.radius_m, d.declined, d.former_holders, d.idempotency_key, d.created_at, d.expires_at, d.end_reason, d.overdue, d.lapsed, d.revision, d.raiser_id, d.area, d.reference, d.details, d.request_digest, d.moved_away_from, d.assigned_at, d.eta_at, d.arrived_at, d.ended_at, d.abandon_at, d.outcome, d.note, d.note_by, d.tracking_url, d.partner_tracking_url, d.near, d.priority, d.terms, d.excluded, d.arrive_by, d.on_time, d.acknowledged_at, d.said_arrived_at, d.arrived_far, d.arrival_reported_at, d.arrival_by, d.arrival_distance_m, d.follows, d.followed_by, d.claimed_by, now()::timestamptz AS now, guest_wording()::jsonb AS wording,
    EXISTS (SELECT FROM events e WHERE e.sos_id = d.id AND e.type = 'assigned' AND e.professional_id IS DISTINCT FROM d.professional_id OFFSET 0) AS had_another
FROM sos_details d
WHERE d.id = (SELECT last_to_follow(linked.id) FROM sos linked WHERE linked.id = coalesce(
        (SELECT s.id FROM sos s WHERE s.tracking_token = $1::text),
        (SELECT s.id FROM sos s WHERE s.partner_token = $1::text AND (SELECT c.may_manage_raised FROM callers c WHERE c.id = s.raiser_id)))
      AND coalesce(linked.ended_at, now()) > now() - interval '1 hour')
;
END $_$;


CREATE FUNCTION cached."SOSWatch_96aab91e963d"(uuid) RETURNS TABLE("1" text[], "2" text[], "3" integer)
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    AS $_$
BEGIN RETURN QUERY
-- name: SOSWatch :one
/* cached */ SELECT w.event_ids::text[] AS event_ids, w.channels::text[] AS channels, seconds_until(w.next_at)::integer AS next_in_seconds
FROM watch($1::uuid) w (event_ids, channels, next_at)
;
END $_$;


CREATE FUNCTION cached."SOSWave_47c7507d5361"(text, jsonb, uuid, double precision, double precision) RETURNS TABLE("1" uuid, "2" timestamp with time zone, "3" public.event_type, "4" uuid, "5" integer, "6" text, "7" uuid, "8" uuid, "9" uuid, "10" text, "11" integer, "12" uuid[], "13" integer, "14" text[], "15" boolean, "16" text)
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    AS $_$
BEGIN RETURN QUERY
-- name: SOSWave :many
/* cached */ WITH due AS (
    SELECT choice.radius_m, choice.reach_m, choice.people, choice.distances_m, choice.seconds_to_next
    FROM sos s, next_wave(s.*, $2::jsonb) choice (radius_m, reach_m, people, distances_m, seconds_to_next)
    WHERE s.id = $3 AND (s.status = 'PENDING') IS TRUE AND s.due_at <= now() AND s.expires_at > now()
      -- If it has moved while the router was asked, those roads lead elsewhere. The move brings a wave of its own.
      AND (s.lat <> $4::float8 OR s.lng <> $5::float8) IS NOT TRUE
), waved AS (
    UPDATE sos s
    SET radius_m = due.radius_m, reach_m = due.reach_m, offered = s.offered + cardinality(due.people),
        due_at = least(now() + due.seconds_to_next * interval '1 second', s.expires_at)
    FROM due
    WHERE s.id = $3
    RETURNING s::sos AS sos, s.id, s.abandon_at
), made AS (
    INSERT INTO offers (sos_id, professional_id, distance_m, travel_seconds, abandon_at)
    SELECT waved.id, asked.who, rough_m(due.distances_m[asked.place]), round(($2::jsonb -> asked.who::text)::float8 / 60) * 60, waved.abandon_at
    FROM waved, due, unnest(due.people) WITH ORDINALITY asked (who, place)
)
SELECT e.id, e.at, e.type, e.sos_id, e.version, e.trade, e.customer_id, e.professional_id, e.actor_id, e.end_reason, e.radius_m, e.asked, e.revision, e.fields, e.guest, e.reason FROM waved, due, write_event('wave', sos, asked => due.people, reason => $1::text) e
;
END $_$;


CREATE FUNCTION cached."SOSWithdraw_8a92dd08d4dc"(uuid, integer, text) RETURNS TABLE("1" uuid, "2" timestamp with time zone, "3" public.event_type, "4" uuid, "5" integer, "6" text, "7" uuid, "8" uuid, "9" uuid, "10" text, "11" integer, "12" uuid[], "13" integer, "14" text[], "15" boolean, "16" text)
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    AS $_$
BEGIN RETURN QUERY
-- name: SOSWithdraw :many
/* cached */ WITH reopened AS (
    UPDATE sos s SET status = 'PENDING'
    FROM lock_caller($3::text) caller
    WHERE s.id = $1 AND (is_held(s.status) AND s.professional_id = caller.id) IS TRUE
      AND is_as_seen(s.*, $2::integer, NULL)
    RETURNING s::sos AS sos, caller.id AS actor
)
SELECT e.id, e.at, e.type, e.sos_id, e.version, e.trade, e.customer_id, e.professional_id, e.actor_id, e.end_reason, e.radius_m, e.asked, e.revision, e.fields, e.guest, e.reason FROM reopened, write_event('withdrawn', sos, actor) e
;
END $_$;


CREATE FUNCTION cached."SyncJob_44eb6ae44e4d"(text) RETURNS TABLE("1" uuid, "2" public.status, "3" integer, "4" text, "5" text, "6" text, "7" double precision, "8" double precision, "9" uuid, "10" uuid, "11" jsonb, "12" jsonb, "13" integer, "14" integer, "15" uuid[], "16" uuid[], "17" text, "18" timestamp with time zone, "19" timestamp with time zone, "20" text, "21" boolean, "22" boolean, "23" integer, "24" uuid, "25" text, "26" text, "27" json, "28" bytea, "29" uuid[], "30" timestamp with time zone, "31" timestamp with time zone, "32" timestamp with time zone, "33" timestamp with time zone, "34" timestamp with time zone, "35" public.outcome, "36" text, "37" uuid, "38" text, "39" text, "40" jsonb, "41" public.priority, "42" text, "43" uuid[], "44" timestamp with time zone, "45" boolean, "46" timestamp with time zone, "47" timestamp with time zone, "48" boolean, "49" timestamp with time zone, "50" uuid, "51" integer, "52" uuid, "53" uuid, "54" uuid)
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    AS $_$
BEGIN RETURN QUERY
-- name: SyncJob :many
/* cached */ SELECT id, status, version, trade, description, address, lat, lng, customer_id, professional_id, customer, professional, offered, radius_m, declined, former_holders, idempotency_key, created_at, expires_at, end_reason, overdue, lapsed, revision, raiser_id, area, reference, details, request_digest, moved_away_from, assigned_at, eta_at, arrived_at, ended_at, abandon_at, outcome, note, note_by, tracking_url, partner_tracking_url, near, priority, terms, excluded, arrive_by, on_time, acknowledged_at, said_arrived_at, arrived_far, arrival_reported_at, arrival_by, arrival_distance_m, follows, followed_by, claimed_by FROM sos_details WHERE professional_id = caller_id($1::text) AND is_held(status)
;
END $_$;


CREATE FUNCTION cached."SyncState_7b809fa2e264"(integer, text) RETURNS TABLE("1" uuid, "2" text, "3" public.role, "4" boolean, "5" boolean, "6" boolean, "7" boolean, "8" boolean, "9" boolean, "10" boolean, "11" boolean, "12" timestamp with time zone, "13" boolean, "14" integer, "15" text, "16" boolean, "17" jsonb)
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    AS $_$
BEGIN RETURN QUERY
-- name: SyncState :one
/* cached */ SELECT c.id, c.subject, c.role, c.enabled, c.may_work, c.may_raise_own, c.may_raise_for_guests, c.may_manage_raised, c.may_dispatch, c.may_administer, a.on_duty, a.stay_until, coalesce(a.stay_until > now(), false)::boolean AS staying, policy.fresh_seconds,
       coalesce((SELECT CASE WHEN is_fresh(p.seen_at, a.stay_until, policy.fresh_seconds) THEN 'fresh' ELSE 'stale' END
                 FROM positions p WHERE p.account_id = a.id), 'none')::text AS position,
       EXISTS (SELECT FROM devices d WHERE d.account_id = a.id AND d.app <> 'customer' OFFSET 0) AS has_device,
       to_jsonb(ARRAY(
           SELECT jsonb_build_object('sos_id', s.id, 'state', 'open', 'trade', s.trade, 'description', s.description, 'distance_m', o.distance_m,
                                    'near', offer_near(s.lat, s.lng), 'expires_at', s.expires_at, 'version', s.version, 'raised_at', s.created_at,
                                    'priority', s.priority, 'terms', s.terms, 'arrive_by', s.arrive_by, 'travel_seconds', o.travel_seconds)
           FROM unnest(offers_to_list(a.id, $1::integer)) waiting (id),
                LATERAL (SELECT id, status, version, customer_id, professional_id, trade, description, address, lat, lng, idempotency_key, radius_m, offered, declined, former_holders, overdue, end_reason, created_at, expires_at, abandon_at, due_at, ended_at, raiser_id, area, reference, details, request_digest, amendments, edits, moved_away_from, assigned_at, eta_at, arrived_at, arrived_far, outcome, note, note_by, tracking_token, releases, history_deleted, search_text, partner_token, accepted_eta_minutes, by_partner, priority, terms, excluded, reach_m, arrive_by, reopened_at, eta_edits, unacknowledged, acknowledged_later_at, said_arrived_at, reached_at, arrival_reported_at, arrival_by, arrival_distance_m, announced, claimed_by, claimed_at, settled, unattended_since, wake_turn, desk_woken_at, follows, followed_by, again_by, again_key, restored_at FROM sos WHERE sos.id = waiting.id OFFSET 0) s,
                LATERAL (SELECT distance_m, travel_seconds FROM offers WHERE sos_id = s.id AND professional_id = a.id OFFSET 0) o
           ORDER BY s.priority, s.created_at, s.id))::jsonb AS offers
FROM accounts a, callers c, policy WHERE a.subject = $2::text AND c.subject = $2::text
;
END $_$;


CREATE FUNCTION public.digit_groups(search_text text) RETURNS integer[]
    LANGUAGE plpgsql IMMUTABLE STRICT
    AS $$
BEGIN
    RETURN ARRAY(SELECT substr(digits[1], place, 5)::integer
                 FROM regexp_matches(search_text, '[0123456789]{5,}', 'g') digits, generate_series(1, length(digits[1]) - 4) place);
END $$;


CREATE FUNCTION public.has_all(search_text text, patterns text[]) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    RETURN ((search_text ~~ (patterns)[1]) AND (((patterns)[2] IS NULL) OR ((search_text ~~ (patterns)[2]) AND (search_text ~~ ALL ((patterns)[3:])))));


CREATE FUNCTION public.search_patterns(typed text) RETURNS text[]
    LANGUAGE plpgsql IMMUTABLE STRICT
    AS $$
BEGIN
    RETURN (SELECT array_agg('%' || regexp_replace(word, '[%_]', '\\\&', 'g') || '%' ORDER BY length(word) DESC)
            FROM regexp_split_to_table(without_accents(typed), '[\s,;]|(?<![0-9])[^[:alnum:]%_](?![0-9])') piece, searchable(piece) word
            WHERE word <> '');
END $$;


CREATE FUNCTION public.account_has(search_text text, typed text) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    RETURN CASE WHEN (typed ~ '^[0123456789]{5,}$'::text) THEN ((strpos(search_text, typed) > 0) AND (public.digit_groups(search_text) @> public.digit_groups(typed))) ELSE public.has_all(search_text, public.search_patterns(typed)) END;


CREATE FUNCTION public.time_ordered_id() RETURNS uuid
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN lpad(to_hex((date_part('epoch', clock_timestamp()) * 1000)::bigint), 12, '0') || '7' || right(gen_random_uuid()::text, 21);
END $$;


SET default_tablespace = '';

SET default_table_access_method = heap;

CREATE TABLE public.events (
    id uuid DEFAULT public.time_ordered_id() NOT NULL,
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
    retry_at timestamp with time zone,
    leased_until timestamp with time zone,
    failures integer DEFAULT 0 NOT NULL,
    revision integer,
    fields text[],
    guest boolean DEFAULT false NOT NULL,
    reason text
)
WITH (autovacuum_vacuum_scale_factor='0.02');


CREATE FUNCTION public.add_deliveries(e public.events, to_ring uuid[]) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    -- With a holder, the offers were closed already.
    ends_search CONSTANT boolean := e.type = 'assigned' OR (e.type IN ('cancelled', 'expired') AND e.professional_id IS NULL);
    urgent CONSTANT boolean := e.type IN ('assigned', 'withdrawn', 'released', 'arrived', 'cancelled', 'updated');
    has_number boolean;
    partner uuid[];
    urgency integer;
BEGIN
    IF to_ring <> '{}' THEN
        urgency := (SELECT ring_urgency(s.priority) FROM sos s WHERE s.id = e.sos_id);
    END IF;
    IF e.guest THEN
        -- A guest who has just been erased has no number, and so hears nothing of the cancellation.
        has_number := (SELECT phone <> '' FROM accounts WHERE id = e.customer_id);
        partner := (SELECT ARRAY[account_id] FROM webhooks WHERE account_id = (SELECT raiser_id FROM sos WHERE id = e.sos_id) AND url IS NOT NULL);
    END IF;
    INSERT INTO deliveries (created_at, sos_id, event_id, channel, kind, priority, due_at, recipients)
    SELECT e.at, e.sos_id, e.id, channel::channel, kind::delivery_kind, priority, due_at, recipients
    FROM (VALUES
        -- Its writer publishes the event at once. The delivery falls due only if that is lost.
        ('bus',     'event',        2, now() + interval '10 seconds', NULL, tells_of('bus', e.type)),
        ('push',    'update',       CASE WHEN urgent THEN 1 ELSE 2 END, now(), NULL, tells_of('push', e.type)),
        ('push',    'offer',        urgency, now(), to_ring, to_ring <> '{}'),
        ('push',    'offer_closed', 3, now(), NULL,    ends_search),
        ('text',    'update',       1, now(), NULL,    tells_of('text', e.type) AND has_number),
        -- A partner's are posted in the order of this time.
        ('webhook', 'event',        2, e.at,  partner, tells_of('webhook', e.type) AND partner IS NOT NULL)
    ) possible (channel, kind, priority, due_at, recipients, needed)
    WHERE needed;
END $$;


CREATE TABLE public.positions (
    account_id uuid NOT NULL,
    lat double precision NOT NULL,
    lng double precision NOT NULL,
    taken_at timestamp with time zone DEFAULT now() NOT NULL,
    seen_at timestamp with time zone DEFAULT now() NOT NULL,
    accuracy_m integer,
    clock_error interval,
    late_fix_at timestamp with time zone,
    late_since timestamp with time zone,
    watched_from timestamp with time zone DEFAULT now(),
    job_assigned_at timestamp with time zone,
    job_started_from jsonb,
    progress_from timestamp with time zone,
    moved_to jsonb,
    moved_at timestamp with time zone,
    first_near_at timestamp with time zone,
    last_near_at timestamp with time zone
)
WITH (fillfactor='70');
ALTER TABLE ONLY public.positions ALTER COLUMN lat SET STATISTICS 0;
ALTER TABLE ONLY public.positions ALTER COLUMN lng SET STATISTICS 0;
ALTER TABLE ONLY public.positions ALTER COLUMN job_started_from SET STATISTICS 0;
ALTER TABLE ONLY public.positions ALTER COLUMN moved_to SET STATISTICS 0;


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
    raiser_id uuid,
    area text,
    reference text DEFAULT ''::text NOT NULL,
    details json,
    request_digest bytea,
    amendments integer DEFAULT 0 NOT NULL,
    edits integer DEFAULT 0 NOT NULL,
    moved_away_from uuid[] DEFAULT '{}'::uuid[] NOT NULL,
    assigned_at timestamp with time zone,
    eta_at timestamp with time zone,
    arrived_at timestamp with time zone,
    arrived_far boolean DEFAULT false NOT NULL,
    outcome public.outcome,
    note text DEFAULT ''::text NOT NULL,
    note_by uuid,
    tracking_token text,
    releases integer DEFAULT 0 NOT NULL,
    history_deleted boolean DEFAULT false NOT NULL,
    search_text text,
    partner_token text,
    accepted_eta_minutes integer,
    by_partner boolean DEFAULT false NOT NULL,
    priority public.priority DEFAULT 'normal'::public.priority NOT NULL,
    terms text DEFAULT ''::text NOT NULL,
    excluded uuid[] DEFAULT '{}'::uuid[] NOT NULL,
    reach_m integer,
    arrive_by timestamp with time zone,
    reopened_at timestamp with time zone,
    eta_edits integer DEFAULT 0 NOT NULL,
    unacknowledged boolean DEFAULT false NOT NULL,
    acknowledged_later_at timestamp with time zone,
    said_arrived_at timestamp with time zone,
    reached_at timestamp with time zone,
    arrival_reported_at timestamp with time zone,
    arrival_by uuid,
    arrival_distance_m integer,
    announced text[] DEFAULT '{}'::text[] NOT NULL,
    claimed_by uuid,
    claimed_at timestamp with time zone,
    settled text[] DEFAULT '{}'::text[] NOT NULL,
    unattended_since timestamp with time zone,
    wake_turn integer DEFAULT 0 NOT NULL,
    desk_woken_at timestamp with time zone,
    follows uuid,
    followed_by uuid,
    again_by uuid,
    again_key text,
    restored_at timestamp with time zone,
    CONSTRAINT sos_open_is_due CHECK (((status = ANY (ARRAY['PENDING'::public.status, 'ASSIGNED'::public.status, 'ARRIVED'::public.status])) = (due_at IS NOT NULL)))
)
WITH (autovacuum_vacuum_scale_factor='0.02');
ALTER TABLE ONLY public.sos ALTER COLUMN description SET STATISTICS 0;
ALTER TABLE ONLY public.sos ALTER COLUMN address SET STATISTICS 0;
ALTER TABLE ONLY public.sos ALTER COLUMN lng SET STATISTICS 0;
ALTER TABLE ONLY public.sos ALTER COLUMN reference SET STATISTICS 0;
ALTER TABLE ONLY public.sos ALTER COLUMN request_digest SET STATISTICS 0;
ALTER TABLE ONLY public.sos ALTER COLUMN note SET STATISTICS 0;
ALTER TABLE ONLY public.sos ALTER COLUMN search_text SET STATISTICS 0;
ALTER TABLE ONLY public.sos ALTER COLUMN partner_token SET STATISTICS 0;
ALTER TABLE ONLY public.sos ALTER COLUMN terms SET STATISTICS 0;
ALTER TABLE ONLY public.sos ALTER COLUMN excluded SET STATISTICS 0;
ALTER TABLE ONLY public.sos ALTER COLUMN again_key SET STATISTICS 0;


CREATE FUNCTION public.add_progress(p public.positions, job public.sos, lat double precision, lng double precision, accuracy_m integer, taken timestamp with time zone) RETURNS public.positions
    LANGUAGE plpgsql STABLE
    AS $$
DECLARE
    here CONSTANT cube := earth_point(lat, lng);
    place CONSTANT jsonb := jsonb_build_object('lat', lat, 'lng', lng);
    -- A fix from well before a doubted word of arrival does not bear it out.
    counts_from CONSTANT timestamptz := CASE WHEN job.arrived_far THEN job.said_arrived_at - fix_speaks_for() END;
BEGIN
    IF taken < job.assigned_at OR taken > job.ended_at + fix_speaks_for() THEN
        RETURN p;
    END IF;
    IF p.moved_to IS NULL AND coalesce(accuracy_m, 0) <= least_move_m() THEN
        p.moved_to := place;
    ELSIF metres_between(point_of(p.moved_to), here) - coalesce(accuracy_m, 0) > least_move_m() AND taken >= coalesce(p.moved_at, taken) THEN
        p.moved_to := place;
        p.moved_at := taken;
    END IF;
    IF metres_between(earth_point(job.lat, job.lng), here) <= near_enough_m() AND taken >= coalesce(counts_from, taken) THEN
        p.first_near_at := least(p.first_near_at, taken);
        p.last_near_at := greatest(p.last_near_at, taken);
    END IF;
    RETURN p;
END $$;


CREATE FUNCTION public.admin_lock_key() RETURNS bigint
    LANGUAGE sql IMMUTABLE
    RETURN 1684628083;


CREATE FUNCTION public.may(role public.role, enabled boolean, what public.permission) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    RETURN (enabled AND CASE what WHEN 'work'::public.permission THEN (role = 'professional'::public.role) WHEN 'raise_own'::public.permission THEN (role <> 'partner'::public.role) WHEN 'raise_for_guests'::public.permission THEN (role = ANY (ARRAY['partner'::public.role, 'dispatcher'::public.role, 'admin'::public.role])) WHEN 'manage_raised'::public.permission THEN (role = 'partner'::public.role) WHEN 'dispatch'::public.permission THEN (role = ANY (ARRAY['dispatcher'::public.role, 'admin'::public.role])) WHEN 'administer'::public.permission THEN (role = 'admin'::public.role) ELSE NULL::boolean END);


CREATE FUNCTION public.seconds_until_partner_raise(who uuid) RETURNS integer
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    AS $$
BEGIN
    RETURN coalesce((
        SELECT ceil(extract(epoch FROM created_at + interval '1 hour' - now())) FROM sos
        WHERE raiser_id = who AND coalesce(again_by, who) = who AND created_at > now() - interval '1 hour'
        ORDER BY created_at DESC OFFSET (SELECT partner_requests_per_hour - 1 FROM policy) LIMIT 1), 0);
END $$;


CREATE FUNCTION public.seconds_until_raise(who uuid) RETURNS integer
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    AS $$
DECLARE
    most CONSTANT integer := (SELECT requests_per_hour FROM policy);
BEGIN
    -- By account and only then by time, or a plan made in a quiet hour would read everyone's last hour.
    RETURN coalesce((
        SELECT ceil(extract(epoch FROM recent.created_at + interval '1 hour' - now()))
        FROM unnest(who || ARRAY(SELECT account_id FROM erased_logins WHERE successor_id = who)) account (id),
             LATERAL (SELECT s.created_at FROM sos s WHERE s.customer_id = account.id AND coalesce(s.again_by, account.id) = account.id
                      ORDER BY s.created_at DESC LIMIT most) recent
        WHERE recent.created_at > now() - interval '1 hour'
        ORDER BY recent.created_at DESC OFFSET most - 1 LIMIT 1), 0);
END $$;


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
    guest boolean DEFAULT false NOT NULL,
    locale text DEFAULT ''::text NOT NULL,
    stay_until timestamp with time zone,
    version integer DEFAULT 1 NOT NULL,
    changed_by uuid,
    search_text text,
    CONSTRAINT accounts_only_professionals_on_duty CHECK (((NOT on_duty) OR ((role = 'professional'::public.role) AND enabled))),
    CONSTRAINT accounts_role_needs_subject CHECK (((subject IS NOT NULL) OR (role = 'customer'::public.role)))
);
ALTER TABLE ONLY public.accounts ALTER COLUMN name SET STATISTICS 0;


CREATE FUNCTION public.raise_wait_seconds(raiser public.accounts, for_guest boolean) RETURNS integer
    LANGUAGE sql
    RETURN CASE WHEN (NOT for_guest) THEN public.seconds_until_raise((raiser).id) WHEN public.may((raiser).role, (raiser).enabled, 'dispatch'::public.permission) THEN 0 ELSE public.seconds_until_partner_raise((raiser).id) END;


CREATE FUNCTION public.again_wait_seconds(caller public.accounts) RETURNS integer
    LANGUAGE sql
    RETURN public.raise_wait_seconds(caller, public.may((caller).role, (caller).enabled, 'raise_for_guests'::public.permission));


CREATE FUNCTION public.apply_exclusion() RETURNS trigger
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    AS $$
BEGIN
    NEW := take_back_offers(NEW, NEW.excluded);
    -- As after the last decline, nobody is left to wait for.
    IF NEW.status = 'PENDING' AND cardinality(NEW.declined) >= NEW.offered THEN
        NEW.due_at := now();
    END IF;
    RETURN NEW;
END $$;


CREATE FUNCTION public.apply_fix(p public.positions, lat double precision, lng double precision, accuracy_m integer, dated timestamp with time zone, sent_at timestamp with time zone, is_latest boolean) RETURNS public.positions
    LANGUAGE plpgsql STABLE
    AS $$
DECLARE
    taken CONSTANT timestamptz := fix_taken_at(dated, sent_at);
    seen CONSTANT timestamptz := CASE WHEN sent_at IS NULL THEN now() ELSE taken END;
    clock_error CONSTANT interval := CASE WHEN sent_at IS NOT NULL THEN taken - dated END;
    is_newer boolean := coalesce(taken >= p.taken_at, true);
    could_be_live CONSTANT boolean := is_latest AND (sent_at IS NULL OR is_newer);
    is_worse CONSTANT boolean := accuracy_m > greatest(p.accuracy_m, 1000)
        AND taken - p.taken_at BETWEEN interval '-2 minutes' AND interval '2 minutes';
    waited CONSTANT interval := now() - p.late_since;
BEGIN
    -- A request that was held up on its way looks newer than it is. Unless the phone's clock has jumped
    -- by more than a request can be late, its own dates know better.
    IF clock_error - p.clock_error BETWEEN interval '-15 minutes' AND interval '15 minutes' THEN
        is_newer := dated >= p.taken_at - p.clock_error;
    END IF;

    -- A clock that has jumped back makes a live fix look late. But live fixes go on coming, and their
    -- dates keep pace with our clock, while a queue empties faster and a cached fix stands still.
    IF NOT is_newer AND could_be_live AND coalesce(waited >= interval '20 seconds', true) THEN
        is_newer := coalesce(dated - p.late_fix_at BETWEEN waited / 3 AND waited * 3, false);
        p.late_fix_at := dated;
        p.late_since := now();
    END IF;

    IF is_newer THEN
        p.late_fix_at := NULL;
        p.late_since := NULL;
    END IF;
    IF is_newer AND is_worse IS NOT TRUE THEN
        p.lat := lat;
        p.lng := lng;
        p.accuracy_m := accuracy_m;
        p.taken_at := taken;
        p.seen_at := seen;
        p.clock_error := clock_error;
    ELSIF metres_between(earth_point(lat, lng), earth_point(p.lat, p.lng)) <= 100 THEN
        -- A fix that is not taken is a sign of life only if it says that they are still here.
        p.seen_at := greatest(p.seen_at, seen);
    END IF;
    RETURN p;
END $$;


CREATE FUNCTION public.apply_move() RETURNS trigger
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    AS $$
DECLARE
    here CONSTANT cube := earth_point(NEW.lat, NEW.lng);
    moved_m CONSTANT double precision := metres_between(earth_point(OLD.lat, OLD.lng), here);
    widest_m integer;
BEGIN
    NEW.area := (place_of(NEW.lat, NEW.lng)).area;
    widest_m := widest_radius_m(settings_of(NEW));
    -- Their word was true if they are where it has been corrected to. To have gone silent is no proof.
    NEW.arrived_far := OLD.arrived_far AND NOT EXISTS (
        SELECT FROM positions p WHERE p.account_id = OLD.professional_id AND metres_between(earth_point(p.lat, p.lng), here) <= near_enough_m());
    IF moved_m > least_move_m() THEN -- their fixes near the old place say nothing of this one
        PERFORM forget_near_fixes(NEW.professional_id);
    END IF;
    IF NEW.status = 'PENDING' THEN
        NEW.radius_m := 0;
        NEW.reach_m := NULL;
        NEW.due_at := now();
    END IF;

    -- Someone with no position now is taken to be as near as they can be. An erased distance stays erased.
    UPDATE offers o
    SET distance_m = rough_m(coalesce((SELECT metres_between(earth_point(p.lat, p.lng), here) FROM positions p WHERE p.account_id = o.professional_id),
                                      abs(moved_m - o.distance_m))),
        travel_seconds = NULL
    WHERE o.sos_id = NEW.id AND o.distance_m IS NOT NULL AND o.professional_id <> ALL (NEW.declined);

    RETURN take_back_offers(NEW, ARRAY(SELECT professional_id FROM offers WHERE sos_id = NEW.id AND distance_m > rough_m(widest_m)));
END $$;


CREATE FUNCTION public.apply_transition() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    NEW.version := OLD.version + 1;
    NEW.announced := '{}';
    NEW.claimed_by := NULL;
    NEW.claimed_at := NULL;
    CASE NEW.status
    WHEN 'ASSIGNED' THEN
        NEW.assigned_at := now();
        NEW.due_at := overdue_at(NEW);
        NEW.overdue := false;
        -- The desk may assign someone who had declined or left.
        NEW.declined := array_remove(OLD.declined, NEW.professional_id);
        NEW.former_holders := array_remove(OLD.former_holders, NEW.professional_id);
    WHEN 'ARRIVED' THEN
        NEW.due_at := OLD.abandon_at;
        -- A phone that had no signal says when it was.
        NEW.arrived_at := greatest(OLD.assigned_at, least(NEW.arrived_at, now()));
    WHEN 'PENDING' THEN
        -- The holder has left, and a new search starts without them.
        NEW.professional_id := NULL;
        NEW.assigned_at := NULL;
        NEW.eta_at := NULL;
        NEW.accepted_eta_minutes := NULL;
        NEW.eta_edits := 0;
        NEW.unacknowledged := false;
        NEW.acknowledged_later_at := NULL;
        NEW.arrived_at := NULL;
        NEW.said_arrived_at := NULL;
        NEW.arrived_far := false;
        IF OLD.reached_at IS NULL THEN -- an arrival that counted stays on record
            SELECT NULL, NULL, NULL INTO NEW.arrival_reported_at, NEW.arrival_by, NEW.arrival_distance_m;
        END IF;
        NEW.declined := OLD.declined || OLD.professional_id;
        NEW.former_holders := OLD.former_holders || OLD.professional_id;
        NEW.due_at := now();
        NEW.reopened_at := now();
        NEW.expires_at := search_ends_at(NEW, (settings_of(OLD)).search_seconds);
    ELSE
        NEW.due_at := NULL;
        NEW.ended_at := now();
        -- Of the SOS that have ended, only those with this time are still watched.
        NEW.unattended_since := CASE WHEN NEW.status = 'EXPIRED' AND wakes_desk(settings_of(OLD)) THEN coalesce(OLD.unattended_since, now()) END;
        IF NEW.status = 'COMPLETED' AND NEW.end_reason IS NULL THEN
            NEW.outcome := coalesce(NEW.outcome, 'done');
        END IF;
    END CASE;
    RETURN NEW;
END $$;


CREATE FUNCTION public.area_holds(area uuid, circle jsonb, lat double precision, lng double precision) RETURNS boolean
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    AS $$
DECLARE
    here CONSTANT point := map_point(lat, lng);
BEGIN
    IF circle IS NOT NULL THEN
        RETURN in_area(circle, lat, lng);
    END IF;
    RETURN EXISTS (SELECT FROM area_pieces WHERE area_id = area AND bounds && box(here) AND boundary @> here AND NOT here <@ ANY (holes));
END $$;


CREATE FUNCTION public.area_key(name text) RETURNS text
    LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE
    RETURN lower(NORMALIZE(name));


CREATE TABLE public.areas (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    name text NOT NULL,
    key text GENERATED ALWAYS AS (public.area_key(name)) STORED NOT NULL COLLATE pg_catalog."C",
    deleted boolean DEFAULT false NOT NULL,
    version integer DEFAULT 1 NOT NULL,
    changed_by uuid NOT NULL,
    size_m2 double precision NOT NULL,
    bounds public.cube NOT NULL,
    circle jsonb,
    shape json NOT NULL,
    outline json NOT NULL,
    former_names text[] DEFAULT '{}'::text[] NOT NULL
)
WITH (toast_tuple_target='256');


CREATE FUNCTION public.area_named(typed text) RETURNS text
    LANGUAGE sql STABLE STRICT
    RETURN COALESCE((SELECT areas.name FROM public.areas WHERE (areas.key = public.area_key(area_named.typed))), typed);


CREATE FUNCTION public.area_respellings() RETURNS jsonb
    LANGUAGE sql STABLE
    RETURN (SELECT jsonb_object_agg(former.former, areas.name) AS jsonb_object_agg FROM public.areas, LATERAL unnest(areas.former_names) former(former));


CREATE FUNCTION public.area_stamps(typed text) RETURNS text[]
    LANGUAGE sql STABLE STRICT
    RETURN COALESCE((SELECT (areas.name || areas.former_names) FROM public.areas WHERE (areas.key = public.area_key(area_stamps.typed))), ARRAY[typed]);


CREATE FUNCTION public.area_summary(a public.areas) RETURNS jsonb
    LANGUAGE sql IMMUTABLE
    RETURN jsonb_build_object('name', (a).name, 'size_km2', round((((a).size_m2 / ('1000000'::numeric)::double precision))::numeric, 3));


CREATE FUNCTION public.ask_ring_checks(people uuid[], is_back boolean, was_away boolean DEFAULT false) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO ring_checks (account_id, is_back, was_away) SELECT unnest(people), is_back, was_away;
END $$;


CREATE FUNCTION public.attention(s public.sos) RETURNS text
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    AS $$
BEGIN
    IF s.status <> 'PENDING' THEN
        RETURN CASE WHEN s.status = 'ASSIGNED' AND s.overdue THEN 'overdue' WHEN s.status = 'ARRIVED' AND s.arrived_far THEN 'arrived_far' END;
    END IF;
    -- A wave from before a move or a reopening says nothing of the search that has just begun.
    IF s.radius_m > 0
       AND (SELECT e.version = s.version AND coalesce(e.asked, '{}') = '{}' FROM events e WHERE e.sos_id = s.id AND e.type = 'wave' ORDER BY e.at DESC LIMIT 1)
       -- why_not_offer would refuse the busy too. But in a storm that is nearly everyone, and this is far cheaper.
       AND NOT EXISTS (SELECT FROM open_offers o WHERE o.sos_id = s.id AND CASE
           WHEN (SELECT true FROM sos job WHERE job.professional_id = o.professional_id AND job.status IN ('ASSIGNED', 'ARRIVED')) THEN false
           ELSE why_not_offer(o.professional_id, s) IS NULL END) THEN
        RETURN 'nobody_to_ask';
    END IF;
    RETURN CASE WHEN s.expires_at <= now() + interval '90 seconds' THEN 'about_to_expire' END;
END $$;


CREATE FUNCTION public.attention_for(caller text, which uuid, status public.status) RETURNS text
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    AS $$
BEGIN
    IF NOT is_open(status) THEN
        RETURN '';
    END IF;
    RETURN coalesce((SELECT reason FROM sos s, attention_of(s.*) WHERE s.id = which AND (SELECT c.may_dispatch FROM callers c WHERE c.subject = caller)), '');
END $$;


CREATE FUNCTION public.attention_of(s public.sos) RETURNS TABLE(reason text)
    LANGUAGE sql STABLE
    AS $$
    SELECT c.reason FROM concerns(s, settings_of(s)) c WHERE is_open(s.status) AND c.holds_from <= now() LIMIT 1
$$;


CREATE FUNCTION public.audit_entry(account jsonb, was jsonb) RETURNS jsonb
    LANGUAGE sql STABLE
    RETURN jsonb_strip_nulls(jsonb_build_object('role', (account -> 'role'::text), 'enabled', (account -> 'enabled'::text), 'trades', (account -> 'trades'::text), 'changed', (SELECT jsonb_agg(field.field) AS jsonb_agg FROM unnest('{name,phone,subject}'::text[]) field(field) WHERE ((audit_entry.account -> field.field) <> (audit_entry.was -> field.field)))));


CREATE FUNCTION public.audit_withdrawal_limit() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
BEGIN
    INSERT INTO audit (actor_id, account_id, action, before, after)
    SELECT a.id, a.id, 'limited', unchanged, unchanged
    FROM accounts a, audit_entry(to_jsonb(a), NULL) unchanged
    WHERE a.id = NEW.professional_id
      AND (SELECT count(*) FROM recent_withdrawals WHERE professional_id = a.id) = (SELECT withdrawals_per_hour FROM policy);
    RETURN NULL;
END $$;


CREATE FUNCTION public.awaits_desk_after_restore(s public.sos) RETURNS boolean
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    AS $$
BEGIN
    RETURN s.restored_at IS NOT NULL AND 'restored' <> ALL (s.settled) AND NOT EXISTS (
        SELECT FROM events e
        WHERE e.sos_id = s.id AND e.at > s.restored_at AND (SELECT is_desk(a.role) FROM accounts a WHERE a.id = e.actor_id)
          -- The desk cancels one that had ended in the lost time. Its guest has been told so already, or has been helped.
          AND e.type <> 'cancelled'
          -- An admin who erases or bans its holder once more has not looked at the SOS.
          AND (e.type <> 'released' OR (SELECT may(a.role, a.enabled, 'work') FROM accounts a WHERE a.id = e.professional_id)));
END $$;


CREATE FUNCTION public.ban_awaits(login text) RETURNS boolean
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
DECLARE
    hash CONSTANT bytea := login_hash(login);
BEGIN
    RETURN EXISTS (SELECT FROM erased_logins WHERE login_hash = hash AND ban_waiting);
END $$;


CREATE FUNCTION public.band_of(lat double precision) RETURNS integer
    LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE
    RETURN floor((lat * (10)::double precision));


CREATE FUNCTION public.beacon_drift_m() RETURNS double precision
    LANGUAGE sql IMMUTABLE
    RETURN 300;


CREATE FUNCTION public.beacon_ahead(was public.cube, here public.cube) RETURNS public.cube
    LANGUAGE sql IMMUTABLE
    RETURN public.cube(ARRAY(SELECT ((beacon_ahead.here OPERATOR(public.->) axis.axis) + (((round(((beacon_ahead.here OPERATOR(public.->) axis.axis) - (beacon_ahead.was OPERATOR(public.->) axis.axis))) * (0.8)::double precision) * public.beacon_drift_m()) / (beacon_ahead.was OPERATOR(public.<->) beacon_ahead.here))) FROM generate_series(1, 3) axis(axis)));


CREATE FUNCTION public.beacon_lag() RETURNS interval
    LANGUAGE sql IMMUTABLE
    RETURN '00:10:00'::interval;


CREATE FUNCTION public.beacon_trades() RETURNS text[]
    LANGUAGE plpgsql STABLE
    AS $$
DECLARE
    trades text[] := '{}';
    next text := (SELECT trade FROM beacons ORDER BY trade LIMIT 1);
BEGIN
    WHILE next IS NOT NULL LOOP
        trades := trades || next;
        next := (SELECT trade FROM beacons WHERE trade > next ORDER BY trade LIMIT 1);
    END LOOP;
    RETURN trades;
END $$;


CREATE TABLE public.beacons (
    account_id uuid NOT NULL,
    trade text NOT NULL COLLATE pg_catalog."C",
    point public.cube NOT NULL,
    seen_at timestamp with time zone NOT NULL
);
ALTER TABLE ONLY public.beacons ALTER COLUMN point SET STATISTICS 0;


CREATE FUNCTION public.beacons_around(centre public.cube, metres double precision, trades text[], seen_after timestamp with time zone) RETURNS SETOF public.beacons
    LANGUAGE sql STABLE
    AS $$
    SELECT b.* FROM map_box_around(centre, metres) box, generate_series(band_of(box.south), band_of(box.north)) band, unnest(trades) wanted,
        LATERAL (SELECT * FROM beacons
                 WHERE trade = wanted COLLATE "C" AND band_of(latitude_of(point)) = band AND seen_at > seen_after
                   AND longitude_of(point) BETWEEN box.west AND box.east AND latitude_of(point) BETWEEN box.south AND box.north OFFSET 0) b
$$;


CREATE FUNCTION public.beacons_follow_position() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
    here CONSTANT cube := earth_point(NEW.lat, NEW.lng);
BEGIN
    -- A newer fix may date from before the last sign of life.
    IF TG_OP = 'INSERT' OR NEW.seen_at < OLD.seen_at THEN
        PERFORM place_beacons(NEW.account_id);
    ELSE
        UPDATE beacons
        SET point = CASE WHEN point <-> here > beacon_drift_m() THEN beacon_ahead(point, here) ELSE here END,
            seen_at = greatest(seen_at, NEW.seen_at)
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


CREATE FUNCTION public.beacons_inside(bounds public.cube) RETURNS SETOF public.beacons
    LANGUAGE sql STABLE
    AS $$
    SELECT b.*
    FROM cube_enlarge(bounds, beacon_drift_m(), 3) wide, beacon_trades() trades,
         cube(ARRAY(SELECT (cube_ll_coord(wide, axis) + cube_ur_coord(wide, axis)) / 2 FROM generate_series(1, 3) axis)) centre,
         beacons_around(centre, centre <-> cube(ARRAY[wide -> 1, wide -> 2, wide -> 3]), trades, '-infinity') b
    WHERE b.point <@ wide
$$;


CREATE FUNCTION public.beacons_outwards(here public.cube, reach_m double precision, trades text[], seen_after timestamp with time zone, expected integer) RETURNS SETOF public.beacons
    LANGUAGE sql STABLE
    AS $$
    WITH RECURSIVE step (to_m, found, found_in_all) AS (
        SELECT -1::double precision, '{}'::beacons[], 0
        UNION ALL
        SELECT next.to_m, ring.found, step.found_in_all + cardinality(ring.found)
        FROM step,
             LATERAL (SELECT least(next_step_m(step.to_m, step.found_in_all, expected), reach_m + beacon_drift_m()) AS to_m OFFSET 0) next,
             LATERAL (SELECT ARRAY(
                 SELECT DISTINCT ON (metres, account_id) (account_id, trade, point, seen_at)::beacons
                 FROM (SELECT *, point <-> here AS metres FROM beacons_around(here, next.to_m, trades, seen_after) OFFSET 0) in_box
                 WHERE metres > step.to_m AND metres <= next.to_m ORDER BY metres, account_id, trade <> trades[1]) AS found OFFSET 0) ring
        WHERE step.to_m < reach_m + beacon_drift_m()
    )
    SELECT b.* FROM step, unnest(step.found) b
$$;


CREATE FUNCTION public.board_life() RETURNS interval
    LANGUAGE sql IMMUTABLE
    RETURN '00:00:02.5'::interval;


CREATE FUNCTION public.board_lock_key() RETURNS bigint
    LANGUAGE sql IMMUTABLE
    RETURN 1684370283;


CREATE FUNCTION public.board_sos(in_area text, max_open integer, max_unserved integer) RETURNS json
    LANGUAGE plpgsql STABLE
    SET enable_seqscan TO 'off'
    AS $$
DECLARE
    stamps CONSTANT text[] := CASE WHEN in_area IS NOT NULL THEN area_stamps(in_area) END;
BEGIN
    RETURN (
        WITH open AS MATERIALIZED (
            SELECT s.id, s.status, s.priority, CASE WHEN s.status = 'PENDING' THEN s.expires_at ELSE s.created_at END AS urgent_from, (SELECT reason FROM attention_of(s.*)) AS attention
            FROM sos s WHERE is_open(s.status) AND (in_area IS NULL OR s.area = ANY (stamps))
        ), listed AS (
            (SELECT id, attention, count(*) OVER () AS total, row_number() OVER (ORDER BY attention IS NULL, priority, status, urgent_from, id) AS place
             FROM open ORDER BY place LIMIT max_open)
            UNION ALL
            (SELECT s.id, NULL, count(*) OVER (), row_number() OVER (ORDER BY s.ended_at DESC, s.id) AS place
             FROM sos s WHERE is_unserved(s.*) AND (in_area IS NULL OR s.area = ANY (stamps))
             ORDER BY place LIMIT max_unserved)
        )
        SELECT array_to_json(ARRAY(
            SELECT (SELECT row_to_json(item) FROM (SELECT d.*, listed.attention, listed.total FROM board_details d WHERE d.id = listed.id) item)
            FROM listed ORDER BY place)));
END $$;


CREATE FUNCTION public.earth_point(lat double precision, lng double precision) RETURNS public.cube
    LANGUAGE plpgsql IMMUTABLE STRICT COST 10 PARALLEL SAFE
    AS $$
DECLARE
    r CONSTANT double precision := 6371008.8;
BEGIN
    RETURN cube(ARRAY[r * cosd(lat) * cosd(lng), r * cosd(lat) * sind(lng), r * sind(lat)]);
END $$;


CREATE FUNCTION public.box_around(circle jsonb) RETURNS public.cube
    LANGUAGE sql IMMUTABLE
    RETURN public.cube_enlarge(public.earth_point(((circle -> 'lat'::text))::double precision, ((circle -> 'lng'::text))::double precision), ((circle -> 'radius_m'::text))::double precision, 3);


CREATE FUNCTION public.build_board(in_area text, max_open integer, max_unserved integer, max_counted integer, max_people integer) RETURNS text
    LANGUAGE plpgsql STABLE
    SET "TimeZone" TO 'UTC'
    AS $$
BEGIN
    RETURN (SELECT json_build_object(
                'stale_at', now() + board_life(), 'sos', board_sos(in_area, max_open, max_unserved),
                'on_duty', w.on_duty, 'free', w.free, 'capped', w.capped,
                'people', (SELECT coalesce(json_agg(shown), '[]') FROM (
                    SELECT id, name, trades, lat, lng, seen_at, job_id FROM unnest(w.people) person
                    WHERE lat IS NOT NULL ORDER BY job_id IS NULL, seen_at DESC, id LIMIT max_people) shown))
            FROM workforce(in_area, max_counted) w);
END $$;


CREATE FUNCTION public.caller_id(login text) RETURNS uuid
    LANGUAGE plpgsql STABLE
    SET enable_seqscan TO 'off'
    AS $$
BEGIN
    RETURN (SELECT id FROM accounts WHERE subject = login);
END $$;


CREATE FUNCTION public.can_promise(wanted timestamp with time zone, abandon_seconds integer) RETURNS boolean
    LANGUAGE sql STABLE
    RETURN ((wanted IS NULL) OR ((wanted > now()) AND (wanted < (now() + ((abandon_seconds)::double precision * '00:00:01'::interval)))));


CREATE FUNCTION public.can_ring(s public.sos, who uuid, here public.cube) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN CASE WHEN was_offered(who, s) THEN metres_between(point_of(offer_near(s.lat, s.lng)), here) <= current_reach_m(s) + offer_near_error_m()
                ELSE is_within(s, here, current_reach_m(s)) END
       AND has_room_to_ring(s, who) AND is_their_turn(s, who, here);
END $$;


CREATE FUNCTION public.cell_centre(lat double precision, lng double precision, width_m integer) RETURNS jsonb
    LANGUAGE plpgsql IMMUTABLE STRICT
    AS $$
DECLARE
    bands CONSTANT integer := round(20015000.0 / width_m);
    centre_lat CONSTANT double precision := (least(floor((lat + 90) / 180 * bands), bands - 1) + 0.5) * 180 / bands - 90;
    -- A band that is nearer a pole is shorter, and has fewer cells.
    cells CONSTANT integer := ceil(2 * bands * cosd(centre_lat));
    centre_lng CONSTANT double precision := (least(floor((lng + 180) / 360 * cells), cells - 1) + 0.5) * 360 / cells - 180;
BEGIN
    RETURN jsonb_build_object('lat', round(centre_lat::numeric, 5), 'lng', round(centre_lng::numeric, 5));
END $$;


CREATE FUNCTION public.changed_fields(s public.sos, edit jsonb, moment timestamp with time zone) RETURNS text[]
    LANGUAGE plpgsql
    AS $$
DECLARE
    moves CONSTANT boolean := (s.lat, s.lng) <> ((edit -> 'lat')::float8, (edit -> 'lng')::float8);
BEGIN
    RETURN ARRAY(SELECT field FROM (VALUES
        ('address',     s.address <> edit ->> 'address'),
        ('arrive_by',   edit ? 'arrive_by' AND s.arrive_by IS DISTINCT FROM (edit ->> 'arrive_by')::timestamptz),
        ('contact',     NOT (SELECT jsonb_build_object('name', name, 'phone', phone, 'locale', locale) @> (edit -> 'contact') FROM accounts WHERE id = s.customer_id)),
        ('description', s.description <> edit ->> 'description'),
        ('details',     coalesce(s.details::text, '{}') <> edit ->> 'details'),
        -- The same minutes, sent again a moment later, are a repeat.
        ('eta_minutes', edit ? 'eta_minutes' AND (moment + (edit -> 'eta_minutes')::integer * interval '1 minute' - s.eta_at
                                                  BETWEEN interval '-30 seconds' AND interval '30 seconds') IS NOT TRUE),
        ('exclude',     to_jsonb(s.excluded) <> edit -> 'exclude'),
        ('lat',         moves),
        ('lng',         moves),
        ('priority',    s.priority::text <> edit ->> 'priority'),
        ('reference',   s.reference <> edit ->> 'reference')
    ) compared (field, differs) WHERE differs);
END $$;


CREATE FUNCTION public.check_after_new_trades() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM ask_ring_checks(ARRAY[NEW.id], is_back => false);
    RETURN NULL;
END $$;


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
    area jsonb,
    overrides jsonb DEFAULT '[]'::jsonb NOT NULL,
    trade_labels jsonb DEFAULT '{}'::jsonb NOT NULL,
    phone_region text DEFAULT ''::text NOT NULL,
    partner_requests_per_hour integer DEFAULT 1000 NOT NULL,
    version integer DEFAULT 1 NOT NULL,
    changed_by uuid,
    withdrawals_per_hour integer DEFAULT 10 NOT NULL,
    releases_per_sos integer DEFAULT 5 NOT NULL,
    history_days integer DEFAULT 0 NOT NULL,
    ringing_offers integer DEFAULT 3 NOT NULL,
    remind_seconds integer DEFAULT 60 NOT NULL,
    locale text DEFAULT ''::text NOT NULL,
    service_name text DEFAULT ''::text NOT NULL,
    service_phone text DEFAULT ''::text NOT NULL,
    offer_order public.offer_order DEFAULT 'together'::public.offer_order NOT NULL,
    newer_overrides jsonb DEFAULT '[]'::jsonb NOT NULL,
    promise_seconds integer DEFAULT 0 NOT NULL,
    late_seconds integer DEFAULT 300 NOT NULL,
    escalate_seconds integer DEFAULT 90 NOT NULL,
    stall_seconds integer DEFAULT 600 NOT NULL,
    job_seconds integer DEFAULT 14400 NOT NULL,
    wake_seconds integer DEFAULT 0 NOT NULL,
    on_call uuid[] DEFAULT '{}'::uuid[] NOT NULL
);


CREATE VIEW public.sos_settings AS
 SELECT ((policy.overrides <> '[]'::jsonb) OR (policy.newer_overrides <> '[]'::jsonb)) AS has_overrides,
    policy.rings_m,
    policy.offers_per_wave,
    policy.wave_seconds,
    policy.search_seconds,
    policy.arrive_seconds,
    policy.offer_order,
    'normal'::public.priority AS priority,
    policy.promise_seconds,
    policy.escalate_seconds,
    policy.wake_seconds,
    policy.on_call,
    policy.late_seconds,
    policy.stall_seconds,
    policy.job_seconds,
    policy.fresh_seconds,
    policy.abandon_seconds
   FROM public.policy;


CREATE FUNCTION public.choose_soonest(s public.sos, settings public.sos_settings, roads jsonb, OUT people uuid[], OUT distances_m double precision[], OUT seconds_to_next double precision) RETURNS record
    LANGUAGE plpgsql
    AS $$
DECLARE
    about_as_soon CONSTANT integer := 30;
    until_last_minute CONSTANT double precision := extract(epoch FROM s.expires_at - now()) - 60;
    left_out uuid[] := '{}';
    unfit uuid[];
    tries integer := 0;
    next_later_by double precision;
BEGIN
    LOOP
        -- An offer that rings no phone would waste the wait, so those who hold too many come last.
        WITH timed AS MATERIALIZED (
            SELECT c.*, coalesce((roads -> c.id::text)::float8, seconds_to_drive(c.distance_m)) AS seconds, would_ring(c.id, s) AS rings
            FROM unnest(shortlist(s, settings, left_out)) c
        ), compared AS (
            SELECT *, seconds - first_value(seconds) OVER best AS later_by, rings = first_value(rings) OVER best AS is_in_front
            FROM timed WINDOW best AS (ORDER BY rings DESC, seconds)
        ), placed AS (
            SELECT *, row_number() OVER (ORDER BY rings DESC, greatest(later_by, seconds_to_drive(equally_near_m())), offered_at NULLS FIRST, seconds, id) AS place
            FROM compared
        ), decided AS (
            SELECT *, place <= settings.offers_per_wave AND (until_last_minute <= 0 OR (is_in_front AND later_by <= about_as_soon)) AS is_asked FROM placed
        )
        SELECT coalesce(array_agg(id ORDER BY place) FILTER (WHERE is_asked), '{}'), coalesce(array_agg(distance_m ORDER BY place) FILTER (WHERE is_asked), '{}'),
               (array_agg(later_by ORDER BY place) FILTER (WHERE NOT is_asked))[1]
        INTO people, distances_m, next_later_by FROM decided;

        unfit := ARRAY(SELECT who FROM unnest(people) who WHERE NOT reserve_for_wave(who, s));
        EXIT WHEN unfit = '{}';
        left_out := left_out || unfit || locked_along_with(unfit, s, tries);
        tries := tries + 1;
    END LOOP;
    -- The less that is lost by sending the next person, the shorter the wait for an answer.
    seconds_to_next := CASE WHEN next_later_by IS NULL OR cardinality(people) = settings.offers_per_wave THEN settings.wave_seconds
                            ELSE greatest(1, least(next_later_by / 2, settings.wave_seconds, until_last_minute)) END;
END $$;


CREATE FUNCTION public.choose_wave(s public.sos, OUT ring_m integer, OUT people uuid[], OUT distances_m double precision[]) RETURNS record
    LANGUAGE plpgsql
    AS $$
DECLARE
    settings CONSTANT sos_settings := settings_of(s);
    widest_m CONSTANT integer := widest_radius_m(settings);
    left_out uuid[] := not_to_ask(s);
    how_many integer := settings.offers_per_wave;
    near candidate[];
    picked candidate[];
    unfit uuid[];
    tries integer := 0;
BEGIN
    -- A first wave that is late only makes up the number of those who have been rung while it waited.
    IF s.radius_m = 0 THEN
        how_many := how_many - (SELECT count(*) FROM offers WHERE sos_id = s.id AND created_at >= s.due_at);
    END IF;
    IF how_many <= 0 THEN
        SELECT settings.rings_m[1], '{}', '{}' INTO ring_m, people, distances_m;
        RETURN;
    END IF;

    -- The search asks only what is cheap. Now and then it picks someone who is not fit, and runs again without them.
    LOOP
        near := nearest_free(s, widest_m, (SELECT fresh_seconds FROM policy), 3 * how_many, left_out);
        -- The next radius out that holds somebody, or else the widest.
        ring_m := coalesce((SELECT min(r) FROM unnest(settings.rings_m) r
                            WHERE r > s.radius_m AND r >= (SELECT min(distance_m) FROM unnest(near))), widest_m);
        picked := pick_nearest_in_turn(s, ARRAY(SELECT c FROM unnest(near) c WHERE c.distance_m <= ring_m), how_many);
        unfit := ARRAY(SELECT c.id FROM unnest(picked) c WHERE NOT reserve_for_wave(c.id, s));
        EXIT WHEN unfit = '{}';
        left_out := left_out || unfit || locked_along_with(unfit, s, tries);
        tries := tries + 1;
    END LOOP;
    people := ARRAY(SELECT c.id FROM unnest(picked) c ORDER BY c.distance_m, c.id);
    distances_m := ARRAY(SELECT c.distance_m FROM unnest(picked) c ORDER BY c.distance_m, c.id);
END $$;


CREATE FUNCTION public.claim_lapses_at(s public.sos) RETURNS timestamp with time zone
    LANGUAGE sql STABLE
    RETURN CASE WHEN ((s).claimed_at IS NULL) THEN NULL::timestamp with time zone WHEN ((s).ended_at IS NULL) THEN ((s).claimed_at + '00:10:00'::interval) ELSE 'infinity'::timestamp with time zone END;


CREATE FUNCTION public.claim_login(login text, OUT is_free boolean, OUT holder_id uuid) RETURNS record
    LANGUAGE plpgsql STRICT
    SET enable_seqscan TO 'off'
    AS $$
BEGIN
    SELECT a.id, a.role = 'customer' AND a.enabled INTO holder_id, is_free FROM accounts a WHERE a.subject = login FOR NO KEY UPDATE;
    IF NOT FOUND THEN
        is_free := NOT ban_awaits(login);
        RETURN;
    END IF;
    -- A job is named as well as an offer, because history_days deletes offers.
    is_free := is_free
        AND NOT EXISTS (SELECT FROM sos WHERE holder_id IN (customer_id, professional_id, raiser_id))
        AND NOT EXISTS (SELECT FROM offers WHERE professional_id = holder_id);
END $$;


CREATE FUNCTION public.claimant(who uuid, lapses_at timestamp with time zone) RETURNS uuid
    LANGUAGE plpgsql STABLE STRICT
    SET enable_seqscan TO 'off'
    AS $$
BEGIN
    RETURN (SELECT id FROM accounts WHERE id = who AND lapses_at > now() AND may(role, enabled, 'dispatch'));
END $$;


CREATE FUNCTION public.clear_erased_account() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
BEGIN
    DELETE FROM devices WHERE account_id = NEW.id;
    UPDATE texts SET line = NULL
    WHERE delivery_id = ANY (ARRAY(SELECT d.id FROM sos s JOIN deliveries d ON d.sos_id = s.id AND d.channel = 'text' WHERE s.customer_id = NEW.id));
    UPDATE sos SET lat = NULL WHERE customer_id = NEW.id AND lat IS NOT NULL;
    UPDATE sos SET note = '' WHERE professional_id = NEW.id AND note_by = NEW.id AND note <> '';
    -- A few distances from known places would say where they were.
    UPDATE offers SET distance_m = NULL, travel_seconds = NULL WHERE professional_id = NEW.id AND distance_m IS NOT NULL;
    UPDATE sos SET arrival_distance_m = NULL
    WHERE id = ANY (ARRAY(SELECT id FROM sos WHERE professional_id = NEW.id UNION SELECT sos_id FROM offers WHERE professional_id = NEW.id))
      AND NEW.id IN (professional_id, arrival_by) AND arrival_distance_m > near_enough_m();
    DELETE FROM notes WHERE author_id = NEW.id AND by_holder;
    UPDATE audit SET before = before || '{"trades": []}', after = after || '{"trades": []}'
    WHERE account_id = NEW.id AND (before->'trades' <> '[]' OR after->'trades' <> '[]');
    PERFORM delete_board_copies();
    RETURN NULL;
END $$;


CREATE FUNCTION public.clear_person(who uuid) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    DELETE FROM devices WHERE account_id = who;
    UPDATE sos SET lat = NULL WHERE customer_id = who AND lat IS NOT NULL;
    UPDATE sos SET note = '' WHERE professional_id = who AND note_by = who AND note <> '';
    -- A few distances from known places would say where they were.
    UPDATE offers SET distance_m = NULL WHERE professional_id = who AND distance_m IS NOT NULL;
    UPDATE audit SET before = before || '{"trades": []}', after = after || '{"trades": []}'
    WHERE account_id = who AND (before->'trades' <> '[]' OR after->'trades' <> '[]');
END $$;


CREATE FUNCTION public.clear_sos() RETURNS trigger
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    AS $$
BEGIN
    NEW.lng := NULL;
    NEW.description := '';
    NEW.address := '';
    NEW.reference := '';
    NEW.details := NULL;
    NEW.note := '';
    NEW.terms := '';
    NEW.excluded := '{}';
    NEW.tracking_token := NULL;
    NEW.partner_token := NULL;
    NEW.idempotency_key := NULL;
    NEW.again_key := NULL;
    NEW.request_digest := NULL;
    -- A few distances from known places, such as depots, would say where it was.
    UPDATE offers SET distance_m = NULL, travel_seconds = NULL WHERE sos_id = NEW.id AND distance_m IS NOT NULL;
    DELETE FROM notes WHERE sos_id = NEW.id;
    DELETE FROM replacements WHERE sos_id = NEW.id;
    -- A guest goes with the last of their SOS.
    IF NEW.raiser_id IS NOT NULL AND NOT EXISTS (SELECT FROM sos WHERE customer_id = NEW.customer_id AND id <> NEW.id AND (lat IS NOT NULL) IS TRUE) THEN
        UPDATE accounts SET name = '', phone = '', locale = '' WHERE id = NEW.customer_id;
    END IF;
    RETURN NEW;
END $$;


CREATE FUNCTION public.close_offers_to(for_sos uuid, people uuid[]) RETURNS uuid[]
    LANGUAGE plpgsql
    AS $$
DECLARE
    rung uuid[];
BEGIN
    WITH closed AS (DELETE FROM open_offers WHERE sos_id = for_sos AND coalesce(professional_id = ANY (people), true) RETURNING *)
    SELECT ARRAY(SELECT professional_id FROM closed WHERE rung_at IS NOT NULL) INTO rung;
    PERFORM ask_ring_checks(rung, is_back => false);
    RETURN rung;
END $$;


CREATE FUNCTION public.coming_ring_raised_at(who uuid) RETURNS timestamp with time zone
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    AS $$
BEGIN
    RETURN (SELECT (longest_waiting_for(c, idle_at(c), '{}')).created_at FROM ring_checks c WHERE account_id = who
            ORDER BY rings_count_from(c) DESC LIMIT 1);
END $$;


CREATE FUNCTION public.doubted_arrival(version integer) RETURNS text
    LANGUAGE sql IMMUTABLE
    RETURN ('arrived_far '::text || (version)::text);


CREATE FUNCTION public.completed_in_doubt(s public.sos) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    RETURN ((s).arrived_far AND ((s).arrival_by = (s).professional_id) AND ((s).note_by = (s).professional_id) AND (public.doubted_arrival(((s).version - 1)) <> ALL ((s).settled)));


CREATE FUNCTION public.concerns(s public.sos, settings public.sos_settings) RETURNS TABLE(reason text, holds_from timestamp with time zone, cause text)
    LANGUAGE plpgsql STABLE
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    AS $$
DECLARE
    escalate CONSTANT interval := nullif(settings.escalate_seconds, 0) * interval '1 second';
    far_word CONSTANT text := doubted_arrival(s.version);
    nobody_to_ask timestamptz;
    at_risk timestamptz;
    not_moving timestamptz;
    text_id uuid;
    edit_id uuid;
    holder_not_told timestamptz;
    holder record;
BEGIN
    -- A word from afar is no arrival. It shows as what it is until a claim settles that.
    IF s.arrive_by IS NOT NULL AND s.reached_at IS NULL AND (s.status <> 'ARRIVED' OR far_word = ANY (s.settled)) THEN
        at_risk := greatest(s.arrive_by, coalesce(s.assigned_at, search_began_at(s)));
    END IF;
    IF s.status = 'PENDING' THEN
        -- A wave from before a move says nothing of the search that has just begun.
        nobody_to_ask := CASE WHEN s.radius_m > 0 THEN nobody_to_ask_from(s) END;
    ELSIF s.status = 'ASSIGNED' THEN
        SELECT away_m, seconds_to_drive(away_m) * interval '1 second' AS drive, CASE WHEN p.progress_from = s.assigned_at THEN p.moved_at END AS moved_at
        INTO holder FROM positions p, metres_between(earth_point(p.lat, p.lng), earth_point(s.lat, s.lng)) away_m
        WHERE p.account_id = s.professional_id AND is_fresh(p.seen_at, (SELECT a.stay_until FROM accounts a WHERE a.id = p.account_id), settings.fresh_seconds);
        IF s.reached_at IS NULL AND s.eta_at > coalesce(s.arrive_by, s.assigned_at + settings.arrive_seconds * interval '1 second') THEN
            at_risk := least(at_risk, now());
        ELSIF at_risk IS NOT NULL AND s.eta_at IS NULL AND holder.drive IS NOT NULL THEN
            at_risk := least(at_risk, greatest(now(), s.arrive_by - holder.drive));
        END IF;
        IF holder.away_m > least_move_m() THEN
            not_moving := greatest(s.assigned_at, holder.moved_at, s.eta_at - holder.drive) + nullif(settings.stall_seconds, 0) * interval '1 second';
        END IF;
    END IF;
    IF s.raiser_id IS NOT NULL THEN
        text_id := failed_text(s);
    END IF;
    IF is_held(s.status) AND s.amendments > 0 THEN
        SELECT * INTO edit_id, holder_not_told FROM untold_edit(s);
    END IF;

    FOREACH reason, holds_from, cause IN ARRAY ARRAY[
        -- This comes first, since after a restore none of the others can be trusted.
        ('not_told',        CASE WHEN s.restored_at IS NOT NULL AND awaits_desk_after_restore(s) THEN least(s.restored_at, now()) END, 'restored'),
        ('nobody_to_ask',   nobody_to_ask, NULL),
        ('about_to_expire', CASE WHEN s.status = 'PENDING' THEN greatest(s.expires_at - interval '90 seconds', search_began_at(s)) END, NULL),
        ('at_risk',         at_risk, NULL),
        ('overdue',         CASE WHEN s.status = 'ASSIGNED' AND s.overdue THEN least(overdue_at(s), now()) END, NULL),
        ('unacknowledged',  CASE WHEN s.status = 'ASSIGNED' AND s.unacknowledged THEN s.assigned_at + escalate END, NULL),
        ('not_moving',      not_moving, NULL),
        ('unanswered',      CASE WHEN s.status = 'PENDING' THEN search_began_at(s) + escalate END, NULL),
        ('arrived_far',     CASE WHEN s.status = 'ARRIVED' AND s.arrived_far THEN now() END, far_word),
        ('not_told',        CASE WHEN text_id IS NOT NULL THEN now() END, text_id::text),
        ('not_told',        holder_not_told, edit_id::text),
        ('long_on_site',    CASE WHEN s.status = 'ARRIVED' THEN s.arrived_at + nullif(settings.job_seconds, 0) * interval '1 second' END, 'long_on_site ' || s.version)
    ] LOOP
        CONTINUE WHEN holds_from IS NULL OR cause = ANY (s.settled);
        RETURN NEXT;
    END LOOP;
END $$;


CREATE FUNCTION public.contact_details(who uuid, with_position boolean) RETURNS jsonb
    LANGUAGE plpgsql STABLE STRICT
    AS $$
BEGIN
    RETURN (SELECT jsonb_strip_nulls(jsonb_build_object('id', a.id, 'name', a.name, 'phone', a.phone, 'locale', nullif(a.locale, ''),
                'lat', p.lat, 'lng', p.lng, 'position_at', p.taken_at))
            FROM accounts a LEFT JOIN positions p ON p.account_id = a.id AND with_position
            WHERE a.id = who);
END $$;


CREATE FUNCTION public.count_arrival() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF OLD.reached_at IS NULL AND NEW.arrival_by IS DISTINCT FROM OLD.arrival_by THEN
        NEW := with_arrival_by(NEW, NEW.arrival_by);
    END IF;
    NEW.reached_at := least(OLD.reached_at, coalesce(NEW.arrived_at, NEW.ended_at));
    RETURN NEW;
END $$;


CREATE FUNCTION public.count_version() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    NEW.version := OLD.version + 1;
    NEW.changed_by := NULL;
    RETURN NEW;
END $$;


CREATE FUNCTION public.coverage_of(who uuid, first_trade text, s public.sos, offered uuid[], here public.cube, widest_m integer, fresh_seconds integer) RETURNS SETOF public.nearby
    LANGUAGE sql STABLE
    AS $$
    SELECT id, name, phone, lat, lng, seen_at, job_id, distance_m, CASE
        WHEN id = ANY (s.declined) THEN 'declined'
        WHEN id = ANY (offered) THEN 'offered'
        WHEN s.trade <> ALL (trades) THEN 'other_trade'
        WHEN (SELECT seconds_until_accept(who) > 0 FROM recent_withdrawals WHERE professional_id = who LIMIT 1) THEN 'limited'
        WHEN job_id IS NOT NULL THEN 'busy'
        WHEN NOT is_fresh(seen_at, stay_until, fresh_seconds) THEN 'stale'
        WHEN distance_m > widest_m THEN 'out_of_range'
        ELSE 'eligible' END
    FROM (SELECT a.id, a.name, a.phone, a.trades, a.stay_until, p.lat, p.lng, p.seen_at,
                 metres_between(earth_point(p.lat, p.lng), here) AS distance_m,
                 (SELECT job.id FROM sos job WHERE job.professional_id = who AND job.status IN ('ASSIGNED', 'ARRIVED')) AS job_id
          FROM accounts a, positions p
          WHERE a.id = who AND p.account_id = who AND a.on_duty AND who <> s.customer_id
            AND (first_trade IS NULL OR first_trade = coalesce(a.trades[1], '')) OFFSET 0) person
    WHERE distance_m <= 2 * widest_m OFFSET 0
$$;


CREATE FUNCTION public.settings_matching(in_area text, in_trade text, of_partner uuid, at_priority public.priority) RETURNS public.sos_settings
    LANGUAGE plpgsql STABLE
    AS $$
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


CREATE FUNCTION public.settings_of(s public.sos) RETURNS public.sos_settings
    LANGUAGE sql STABLE
    RETURN public.settings_matching((s).area, (s).trade, CASE WHEN (s).by_partner THEN (s).raiser_id ELSE NULL::uuid END, (s).priority);


CREATE FUNCTION public.current_radius_m(s public.sos) RETURNS integer
    LANGUAGE sql STABLE
    RETURN COALESCE(NULLIF((s).radius_m, 0), (public.settings_of(s)).rings_m[1]);


CREATE FUNCTION public.current_reach_m(s public.sos) RETURNS integer
    LANGUAGE sql STABLE
    RETURN COALESCE((s).reach_m, public.current_radius_m(s));


CREATE FUNCTION public.settings_for(in_area text, in_trade text) RETURNS public.search_settings
    LANGUAGE plpgsql STABLE
    AS $$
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


CREATE FUNCTION public.current_ring_m(s public.sos) RETURNS integer
    LANGUAGE sql STABLE
    RETURN COALESCE(NULLIF((s).radius_m, 0), (public.settings_for((s).area, (s).trade)).rings_m[1]);


CREATE FUNCTION public.metres_between(a public.cube, b public.cube) RETURNS double precision
    LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE
    RETURN (((2)::double precision * (6371008.8)::double precision) * asin(float8smaller((1)::double precision, ((a OPERATOR(public.<->) b) / ((2)::double precision * (6371008.8)::double precision)))));


CREATE FUNCTION public.current_ring_holds(s public.sos, here public.cube) RETURNS boolean
    LANGUAGE sql STABLE
    RETURN ((abs((((6371008.8)::double precision * sind((s).lat)) - (here OPERATOR(public.->) 3))) <= (public.current_ring_m(s))::double precision) AND (public.metres_between(public.earth_point((s).lat, (s).lng), here) <= (public.current_ring_m(s))::double precision));


CREATE FUNCTION public.deadline_reason(s public.sos) RETURNS text
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN CASE
        WHEN s.status = 'ARRIVED' THEN 'unconfirmed'
        WHEN s.status = 'ASSIGNED' OR s.expires_at = s.abandon_at THEN 'abandoned'
        WHEN NOT EXISTS (SELECT FROM events e WHERE e.sos_id = s.id AND e.version = s.version AND e.type = 'wave') THEN 'not_searched'
        WHEN s.offered = 0 THEN 'nobody_in_range'
        ELSE 'nobody_accepted'
    END;
END $$;


CREATE FUNCTION public.delete_board_copies() RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM pg_advisory_xact_lock(board_lock_key());
    DELETE FROM board_copies;
END $$;


CREATE FUNCTION public.delete_expired_logins(max_rows integer) RETURNS SETOF uuid
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
BEGIN
    RETURN QUERY DELETE FROM erased_logins WHERE account_id = ANY (ARRAY(
        SELECT account_id FROM erased_logins WHERE kept_until <= now() AND NOT ban_waiting ORDER BY kept_until LIMIT max_rows FOR UPDATE SKIP LOCKED))
    RETURNING account_id;
END $$;


CREATE FUNCTION public.divert(who uuid, job uuid) RETURNS SETOF public.sos
    LANGUAGE plpgsql ROWS 1
    SET enable_seqscan TO 'off'
    AS $$
DECLARE
    s sos;
BEGIN
    UPDATE sos SET status = 'PENDING' WHERE id = job AND professional_id = who AND status = 'ASSIGNED';
    IF FOUND THEN
        UPDATE sos SET declined = array_remove(declined, who) WHERE id = job RETURNING * INTO s;
        s := take_back_offers(s, s.excluded);
        RETURN QUERY UPDATE sos SET offered = s.offered, moved_away_from = s.moved_away_from WHERE id = job RETURNING *;
    END IF;
END $$;


CREATE TABLE public.ring_checks (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    account_id uuid NOT NULL,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    is_back boolean NOT NULL,
    due_at timestamp with time zone DEFAULT now() NOT NULL,
    was_away boolean DEFAULT false NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0.02');


CREATE FUNCTION public.do_ring_check(c public.ring_checks, wave_id uuid, OUT rung uuid, OUT look_again boolean) RETURNS record
    LANGUAGE plpgsql
    SET lock_timeout TO '100ms'
    AS $$
DECLARE
    who CONSTANT uuid := c.account_id;
    lowest priority := lowest_priority_to_ring(c);
    here cube := CASE WHEN lowest IS NOT NULL THEN free_at(who) END;
    passed_over uuid[] := '{}';
    met_a_lock boolean := false;
    s sos;
BEGIN
    look_again := false;
    WHILE here IS NOT NULL LOOP
        s := first_in_line_for(c, here, lowest, passed_over);
        IF s.id IS NULL THEN
            look_again := met_a_lock OR should_look_again(c, here, lowest);
            EXIT;
        END IF;
        passed_over := passed_over || s.id;

        BEGIN
            SELECT * INTO s FROM sos WHERE id = s.id FOR NO KEY UPDATE;
            -- During the wait it may have been taken or moved, or another check may have rung them.
            lowest := lowest_priority_to_ring(c);
            here := CASE WHEN lowest IS NOT NULL THEN free_at(who) END;
            CONTINUE WHEN here IS NULL OR s.priority > lowest OR NOT can_ring(s, who, here);

            -- This lock keeps a distance from being stored just after an erasure.
            PERFORM FROM accounts WHERE id = who AND on_duty FOR SHARE SKIP LOCKED;
            IF FOUND THEN
                PERFORM ring_phone(who, here, s, wave_id);
                rung := s.id;
            END IF;
            look_again := rung IS NULL;
            EXIT;
        -- An accept or a wave holds an SOS and its offers for a moment. Whoever holds one for longer must not hold up every ring.
        EXCEPTION WHEN lock_not_available THEN
            met_a_lock := true;
        END;
    END LOOP;

    -- What rang before they came back counts as unrung. Those SOS are not under our lock, so this waits for no row.
    IF c.is_back THEN
        UPDATE open_offers SET rung_at = NULL, remind_at = NULL
        WHERE professional_id = who AND sos_id = ANY (ARRAY(
            SELECT sos_id FROM open_offers WHERE professional_id = who AND rung_at <= rings_count_from(c) FOR NO KEY UPDATE SKIP LOCKED));
    END IF;
END $$;


CREATE FUNCTION public.do_ring_checks(wave_id uuid, OUT rung uuid, OUT more boolean, OUT postponed boolean) RETURNS record
    LANGUAGE plpgsql
    AS $$
DECLARE
    c ring_checks;
    result record;
BEGIN
    postponed := false;
    FOR taken IN 1..20 LOOP
        SELECT * INTO c FROM ring_checks WHERE due_at <= now() ORDER BY due_at LIMIT 1 FOR UPDATE SKIP LOCKED;
        more := FOUND;
        EXIT WHEN NOT more;
        result := do_ring_check(c, wave_id);
        IF result.look_again THEN
            UPDATE ring_checks SET due_at = now() + interval '1 second' WHERE id = c.id;
            postponed := true;
        ELSE
            DELETE FROM ring_checks WHERE id = c.id;
        END IF;
        rung := result.rung;
        -- The locks taken so far are held until the commit.
        EXIT WHEN rung IS NOT NULL OR clock_timestamp() > statement_timestamp() + interval '50 milliseconds';
    END LOOP;
END $$;


CREATE FUNCTION public.drop_text_after_restore() RETURNS trigger
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    AS $$
BEGIN
    IF (SELECT awaits_desk_after_restore(s.*) FROM sos s WHERE s.id = NEW.sos_id AND s.restored_at IS NOT NULL) THEN
        NEW.state := 'dropped';
        NEW.due_at := NULL;
        NEW.reason := 'restored';
    END IF;
    RETURN NEW;
END $$;


CREATE FUNCTION public.end_stay_with_duty() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    NEW.stay_until := NULL;
    RETURN NEW;
END $$;


CREATE FUNCTION public.ended_unserved(s public.sos) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    RETURN (((s).status = 'EXPIRED'::public.status) OR (((s).status = 'COMPLETED'::public.status) AND (((s).end_reason IS NOT NULL) OR ((s).outcome = 'could_not_fix'::public.outcome) OR (((s).arrive_by IS NOT NULL) AND (((s).reached_at IS NULL) OR public.completed_in_doubt(s))))));


CREATE FUNCTION public.equally_near_m() RETURNS double precision
    LANGUAGE sql IMMUTABLE
    RETURN 30;


CREATE FUNCTION public.failed_text(s public.sos) RETURNS uuid
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN (SELECT CASE WHEN t.state IN ('failed', 'unknown') THEN t.id END FROM texts_of(s.id) t WHERE t.state <> 'dropped' ORDER BY t.created_at DESC LIMIT 1);
END $$;


CREATE FUNCTION public.first_in_line_for(c public.ring_checks, here public.cube, lowest public.priority, passed_over uuid[]) RETURNS public.sos
    LANGUAGE plpgsql STRICT
    SET enable_sort TO 'off'
    AS $$
DECLARE
    who CONSTANT uuid := c.account_id;
    trades CONSTANT text[] := (SELECT a.trades FROM accounts a WHERE a.id = who);
    furthest_m CONSTANT integer := widest_radius_in(trades) + 2 * offer_near_error_m();
    late_if_due_by CONSTANT timestamptz := least(c.created_at, now() - interval '1 second');
    square record;
    s sos;
    first sos;
BEGIN
    FOR square IN SELECT * FROM squares_within(here, furthest_m) LOOP
        FOR s IN SELECT * FROM sos
                 WHERE status = 'PENDING' AND round(lat) = square.lat AND round(lng) = square.lng AND priority <= lowest AND trade = ANY (trades)
                   AND id <> ALL (passed_over) AND (radius_m > 0 OR due_at < late_if_due_by)
                   AND CASE WHEN is_within(sos, here, furthest_m) THEN is_within(sos, here, current_reach_m(sos) + 2 * offer_near_error_m()) END
                 ORDER BY priority, created_at, id LOOP
            EXIT WHEN (s.priority, s.created_at, s.id) > (first.priority, first.created_at, first.id);
            IF can_ring(s, who, here) THEN
                first := s;
                EXIT;
            END IF;
        END LOOP;
    END LOOP;
    RETURN first;
END $$;


CREATE FUNCTION public.fix_speaks_for() RETURNS interval
    LANGUAGE sql IMMUTABLE
    RETURN '00:02:00'::interval;


CREATE FUNCTION public.fix_taken_at(dated timestamp with time zone, sent_at timestamp with time zone) RETURNS timestamp with time zone
    LANGUAGE sql STABLE
    RETURN GREATEST('1980-01-01 00:00:00+00'::timestamp with time zone, LEAST(now(), CASE WHEN ((sent_at - dated) > '100 years'::interval) THEN '-infinity'::timestamp with time zone ELSE COALESCE((now() - (sent_at - dated)), dated) END));


CREATE FUNCTION public.follow_corrected_phone() RETURNS trigger
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    AS $$
BEGIN
    WITH relinked AS (
        UPDATE sos SET tracking_token = new_tracking_token(), partner_token = new_tracking_token() WHERE customer_id = NEW.id AND lat IS NOT NULL RETURNING id, status
    )
    INSERT INTO deliveries (sos_id, channel, kind, priority) SELECT id, 'text', 'update', 1 FROM relinked WHERE status = 'ASSIGNED';
    RETURN NULL;
END $$;


CREATE FUNCTION public.follow_erased_login() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
BEGIN
    PERFORM succeed_erased_logins(NEW);
    RETURN NULL;
END $$;


CREATE FUNCTION public.follow_event() RETURNS trigger
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    AS $$
DECLARE
    to_ring uuid[];
BEGIN
    IF NEW.asked <> '{}' THEN
        to_ring := open_offers_to(NEW.sos_id, NEW.asked);
    -- When a holder leaves, the earlier offers open again. An empty asked says not to: the desk is about to assign someone.
    ELSIF NEW.type IN ('withdrawn', 'released') AND NEW.asked IS NULL THEN
        to_ring := open_offers_to(NEW.sos_id, ARRAY(
            SELECT o.professional_id FROM offers o JOIN sos s ON s.id = o.sos_id WHERE o.sos_id = NEW.sos_id AND o.professional_id <> ALL (s.declined)));
    ELSIF NEW.type = 'declined' THEN
        PERFORM close_offers_to(NEW.sos_id, ARRAY[NEW.professional_id]);
    ELSIF NEW.type IN ('assigned', 'cancelled', 'expired') THEN
        PERFORM close_offers_to(NEW.sos_id, NULL);
    END IF;
    IF NEW.type IN ('withdrawn', 'released', 'completed', 'cancelled', 'expired') AND NEW.professional_id IS NOT NULL THEN
        PERFORM ask_ring_checks(ARRAY[NEW.professional_id], is_back => true);
    END IF;
    PERFORM add_deliveries(NEW, to_ring);
    RETURN NULL;
END $$;


CREATE FUNCTION public.follow_priority() RETURNS trigger
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    AS $$
BEGIN
    UPDATE open_offers SET priority = NEW.priority WHERE sos_id = NEW.id;
    PERFORM ask_ring_checks(ARRAY(SELECT professional_id FROM open_offers WHERE sos_id = NEW.id), is_back => false);
    RETURN NULL;
END $$;


CREATE FUNCTION public.follow_relink() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
DECLARE
    latest CONSTANT uuid := latest_erasure(login_hash(OLD.subject));
BEGIN
    DELETE FROM devices WHERE account_id = NEW.id;
    -- This waits for a ban that is pointing another erasure at this account, so that the update sees that one too.
    PERFORM FROM erased_logins WHERE account_id = latest FOR UPDATE;
    UPDATE erased_logins SET successor_id = latest WHERE successor_id = NEW.id;
    PERFORM succeed_erased_logins(NEW);
    RETURN NULL;
END $$;


CREATE FUNCTION public.follow_stay_until() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE positions SET watched_from = seen_at WHERE account_id = NEW.id AND (watched_from IS NOT NULL OR NEW.stay_until > now());
    PERFORM place_beacons(NEW.id);
    PERFORM ask_ring_checks(ARRAY[NEW.id], is_back => true, was_away => true) FROM positions p, policy
    WHERE p.account_id = NEW.id AND NEW.stay_until > now() AND NOT is_fresh(p.seen_at, OLD.stay_until, policy.fresh_seconds);
    RETURN NULL;
END $$;


CREATE FUNCTION public.forget_near_fixes(who uuid) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE positions SET first_near_at = NULL, last_near_at = NULL WHERE account_id = who;
END $$;


CREATE FUNCTION public.forget_position_after_duty() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF NOT lock_job(NEW.id) THEN
        DELETE FROM positions WHERE account_id = NEW.id;
    ELSIF OLD.stay_until IS NOT NULL THEN -- their beacons have the time of the stay, which ends with the duty
        PERFORM place_beacons(NEW.id);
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


CREATE FUNCTION public.free_at(who uuid) RETURNS public.cube
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN (SELECT earth_point(p.lat, p.lng) FROM workers w JOIN positions p ON p.account_id = w.id
            WHERE w.id = who AND w.on_duty AND w.job_id IS NULL AND is_fresh(p.seen_at, w.stay_until, (SELECT fresh_seconds FROM policy)));
END $$;


CREATE FUNCTION public.give_tracking_token() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    NEW.tracking_token := new_tracking_token();
    NEW.partner_token := new_tracking_token();
    RETURN NEW;
END $$;


CREATE FUNCTION public.guest_wording() RETURNS jsonb
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN (SELECT jsonb_build_object('trade_labels', trade_labels, 'locale', locale, 'service_name', service_name, 'service_phone', service_phone) FROM policy);
END $$;


CREATE TABLE public.deliveries (
    id uuid DEFAULT public.time_ordered_id() NOT NULL,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    channel public.channel NOT NULL,
    kind public.delivery_kind NOT NULL,
    sos_id uuid,
    event_id uuid,
    recipients uuid[],
    priority integer NOT NULL,
    state public.delivery_state DEFAULT 'waiting'::public.delivery_state NOT NULL,
    due_at timestamp with time zone DEFAULT now(),
    tries integer DEFAULT 0 NOT NULL,
    failures integer DEFAULT 0 NOT NULL,
    unknowns integer DEFAULT 0 NOT NULL,
    reason text DEFAULT ''::text NOT NULL,
    reached uuid[] DEFAULT '{}'::uuid[],
    retried boolean DEFAULT false NOT NULL,
    raiser_id uuid,
    CONSTRAINT deliveries_waiting_is_due CHECK (((state = 'waiting'::public.delivery_state) = (due_at IS NOT NULL)))
)
WITH (autovacuum_vacuum_scale_factor='0.02');


CREATE TABLE public.webhooks (
    account_id uuid NOT NULL,
    url text,
    secret text,
    version integer DEFAULT 1 NOT NULL,
    changed_by uuid,
    busy_until timestamp with time zone DEFAULT now() NOT NULL,
    slow boolean DEFAULT false NOT NULL,
    wait_until timestamp with time zone,
    old_secrets text[] DEFAULT '{}'::text[] NOT NULL,
    old_secrets_until timestamp with time zone,
    CONSTRAINT webhooks_url_has_secret CHECK (((url IS NULL) = (secret IS NULL)))
);
ALTER TABLE ONLY public.webhooks ALTER COLUMN url SET STATISTICS 0;
ALTER TABLE ONLY public.webhooks ALTER COLUMN secret SET STATISTICS 0;
ALTER TABLE ONLY public.webhooks ALTER COLUMN old_secrets SET STATISTICS 0;


CREATE VIEW public.held_webhooks AS
 SELECT w.account_id,
    (NOT a.enabled) AS paused,
    w.wait_until
   FROM (public.webhooks w
     JOIN public.accounts a ON ((a.id = w.account_id)))
  WHERE ((w.url IS NOT NULL) AND ((NOT a.enabled) OR (w.wait_until > now())));


CREATE FUNCTION public.has_due_webhook(partner uuid) RETURNS boolean
    LANGUAGE sql STABLE
    RETURN (((SELECT min(deliveries.due_at) AS min FROM public.deliveries WHERE ((deliveries.channel = 'webhook'::public.channel) AND (deliveries.recipients[1] = has_due_webhook.partner) AND (deliveries.due_at IS NOT NULL))) <= now()) AND (NOT (EXISTS (SELECT FROM public.held_webhooks WHERE (held_webhooks.account_id = has_due_webhook.partner)))));


CREATE FUNCTION public.max_edits() RETURNS integer
    LANGUAGE sql IMMUTABLE
    RETURN 10;


CREATE FUNCTION public.has_edits_left(s public.sos, who uuid) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    RETURN CASE WHEN (who = (s).professional_id) THEN ((s).eta_edits < 20) ELSE ((s).edits < public.max_edits()) END;


CREATE FUNCTION public.has_raised_this_hour(who uuid) RETURNS boolean
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN coalesce((SELECT created_at FROM sos WHERE customer_id = who ORDER BY created_at DESC LIMIT 1) > now() - interval '1 hour', false);
END $$;


CREATE FUNCTION public.has_room_for_note(which uuid, who uuid) RETURNS boolean
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    AS $$
BEGIN
    RETURN (SELECT count(*) FROM notes WHERE sos_id = which AND author_id = who) < 50;
END $$;


CREATE FUNCTION public.has_room_to_ring(s public.sos, who uuid) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF EXISTS (SELECT FROM open_offers o
               -- IS TRUE keeps the planner from the index of every offer that has rung anybody.
               WHERE o.sos_id = s.id AND (o.rung_at IS NOT NULL) IS TRUE AND o.professional_id <> who
                 AND (SELECT w.on_duty AND w.job_id IS NULL FROM workers w WHERE w.id = o.professional_id)
               OFFSET (settings_of(s)).offers_per_wave - 1) THEN
        RETURN false;
    END IF;
    RETURN s.status = 'PENDING' AND s.expires_at > now() AND why_not_offer(who, s) IS NULL;
END $$;


CREATE FUNCTION public.has_said(which uuid, who uuid, words text, stated public.outcome) RETURNS boolean
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    AS $$
BEGIN
    RETURN EXISTS (SELECT FROM notes WHERE sos_id = which AND author_id = who AND words IN ('', text) AND (stated IS NULL OR outcome = stated));
END $$;


CREATE FUNCTION public.holder_position(who uuid, assigned_at timestamp with time zone, eta_at timestamp with time zone) RETURNS jsonb
    LANGUAGE plpgsql STABLE
    AS $$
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


CREATE FUNCTION public.holds_enough_offers(who uuid) RETURNS boolean
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    AS $$
BEGIN
    RETURN EXISTS (SELECT FROM live_offers WHERE professional_id = who OFFSET (SELECT ringing_offers - 1 FROM policy));
END $$;


CREATE FUNCTION public.idle_at(c public.ring_checks) RETURNS public.cube
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    AS $$
BEGIN
    RETURN (SELECT earth_point(p.lat, p.lng) FROM accounts a JOIN positions p ON p.account_id = a.id
            WHERE a.id = c.account_id AND a.on_duty AND is_fresh(p.seen_at, a.stay_until, (SELECT fresh_seconds FROM policy))
              AND NOT EXISTS (SELECT FROM sos job WHERE job.professional_id = c.account_id AND job.status IN ('ASSIGNED', 'ARRIVED'))
              AND NOT EXISTS (SELECT FROM live_offers WHERE professional_id = c.account_id AND rung_at > rings_count_from(c)));
END $$;


CREATE FUNCTION public.import_differs(role public.role, name text, phone text, trades text[], new_role public.role, new_name text, new_phone text, new_trades text[]) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    RETURN (((new_role <> role) OR (new_name <> name) OR (new_phone <> phone) OR (NOT ((new_trades <@ trades) AND (trades <@ new_trades)))) IS TRUE);


CREATE FUNCTION public.in_area(area jsonb, lat double precision, lng double precision) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    RETURN ((area IS NULL) OR (((area -> 'radius_m'::text))::double precision >= public.metres_between(public.earth_point(lat, lng), public.earth_point(((area -> 'lat'::text))::double precision, ((area -> 'lng'::text))::double precision))));


CREATE FUNCTION public.revision_of(s public.sos) RETURNS integer
    LANGUAGE sql IMMUTABLE
    RETURN ((s).version + (s).amendments);


CREATE FUNCTION public.is_as_seen(s public.sos, version integer, revision integer) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    RETURN (COALESCE(((s).version = version), true) AND COALESCE((public.revision_of(s) = revision), true));


CREATE FUNCTION public.is_desk(role public.role) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    RETURN public.may(role, true, 'dispatch'::public.permission);


CREATE FUNCTION public.is_far_from(who uuid, point public.cube) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN EXISTS (SELECT FROM positions p, policy
                   WHERE p.account_id = who AND is_fresh(p.seen_at, NULL, policy.fresh_seconds)
                     AND metres_between(earth_point(p.lat, p.lng), point) - coalesce(p.accuracy_m, 0) > near_enough_m());
END $$;


CREATE FUNCTION public.is_fresh(seen_at timestamp with time zone, stay_until timestamp with time zone, fresh_seconds integer) RETURNS boolean
    LANGUAGE sql STABLE
    RETURN ((seen_at > (now() - ((fresh_seconds)::double precision * '00:00:01'::interval))) OR COALESCE((stay_until > now()), false));


CREATE FUNCTION public.is_held(status public.status) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    RETURN (status = ANY (ARRAY['ASSIGNED'::public.status, 'ARRIVED'::public.status]));


CREATE FUNCTION public.is_open(status public.status) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    RETURN (status = ANY (ARRAY['PENDING'::public.status, 'ASSIGNED'::public.status, 'ARRIVED'::public.status]));


CREATE FUNCTION public.is_their_turn(s public.sos, who uuid, here public.cube) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN (settings_of(s)).offer_order = 'together' OR was_offered(who, s)
        OR yet_to_ask(s, metres_between(earth_point(s.lat, s.lng), here) - equally_near_m(), 1, ARRAY[who]) = '{}';
END $$;


CREATE FUNCTION public.is_unserved(s public.sos) RETURNS boolean
    LANGUAGE sql STABLE
    RETURN (public.ended_unserved(s) AND ((s).ended_at > (now() - '24:00:00'::interval)) AND ('unserved'::text <> ALL ((s).settled)));


CREATE FUNCTION public.is_within(s public.sos, here public.cube, metres integer) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    RETURN ((abs((((6371008.8)::double precision * sind((s).lat)) - (here OPERATOR(public.->) 3))) <= (metres)::double precision) AND (public.metres_between(public.earth_point((s).lat, (s).lng), here) <= (metres)::double precision));


CREATE FUNCTION public.job_to_follow(who uuid) RETURNS public.sos
    LANGUAGE plpgsql
    AS $$
DECLARE
    job sos;
BEGIN
    SELECT * INTO job FROM sos WHERE professional_id = who AND is_held(status);
    IF NOT FOUND THEN
        SELECT * INTO job FROM sos WHERE professional_id = who AND status = 'COMPLETED' AND arrived_far AND ended_at > now() - interval '1 hour'
        ORDER BY ended_at DESC LIMIT 1;
    END IF;
    RETURN job;
END $$;


CREATE FUNCTION public.keep_an_admin() RETURNS trigger
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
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
    IF NOT EXISTS (SELECT FROM proven_admins) THEN
        RAISE 'this would leave no enabled admin' USING ERRCODE = 'check_violation', HINT = 'One who is in awaited_logins does not count.';
    END IF;
    RETURN NULL;
END $$;


CREATE FUNCTION public.keep_old_secrets() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF OLD.secret IS NOT NULL AND NEW.old_secrets_until > coalesce(OLD.old_secrets_until, '-infinity') THEN
        NEW.old_secrets := (OLD.secret || CASE WHEN OLD.old_secrets_until > now() THEN OLD.old_secrets END)[:9];
    ELSE
        NEW.old_secrets := '{}';
        NEW.old_secrets_until := NULL;
    END IF;
    RETURN NEW;
END $$;


CREATE FUNCTION public.last_holder(s public.sos) RETURNS uuid
    LANGUAGE sql IMMUTABLE
    RETURN COALESCE((s).professional_id, (s).former_holders[cardinality((s).former_holders)]);


CREATE FUNCTION public.last_to_follow(which uuid) RETURNS uuid
    LANGUAGE plpgsql STABLE STRICT
    AS $$
DECLARE
    next uuid := which;
BEGIN
    WHILE next IS NOT NULL LOOP
        which := next;
        next := (SELECT followed_by FROM sos WHERE id = which);
    END LOOP;
    RETURN which;
END $$;


CREATE FUNCTION public.latest_erasure(hash bytea) RETURNS uuid
    LANGUAGE plpgsql STABLE
    SET enable_seqscan TO 'off'
    AS $$
BEGIN
    RETURN (SELECT account_id FROM erased_logins WHERE login_hash = hash ORDER BY kept_until DESC LIMIT 1);
END $$;


CREATE FUNCTION public.latitude_of(point public.cube) RETURNS double precision
    LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE
    RETURN atan2d((point OPERATOR(public.->) 3), (public.cube_subset(point, '{1,2}'::integer[]) OPERATOR(public.<->) '(0, 0)'::public.cube));


CREATE FUNCTION public.least_move_m() RETURNS integer
    LANGUAGE sql IMMUTABLE
    RETURN 300;


CREATE FUNCTION public.limit_lock_waits() RETURNS boolean
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM set_config('lock_timeout', '1s', true);
    RETURN true;
END $$;


CREATE FUNCTION public.lock_account_if_free(who uuid) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM FROM accounts a WHERE a.id = who FOR SHARE SKIP LOCKED;
    RETURN FOUND;
END $$;


CREATE FUNCTION public.lock_caller(login text) RETURNS SETOF public.accounts
    LANGUAGE plpgsql ROWS 1
    SET enable_seqscan TO 'off'
    AS $$
BEGIN
    RETURN QUERY SELECT * FROM accounts WHERE subject = login AND enabled FOR SHARE;
END $$;


CREATE FUNCTION public.lock_job(who uuid) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
BEGIN
    -- If they are diverted during the wait, only a new look finds the new job.
    WHILE EXISTS (SELECT FROM jobs WHERE professional_id = who) LOOP
        PERFORM FROM sos WHERE professional_id = who AND is_held(status) FOR SHARE;
        IF FOUND THEN
            RETURN true;
        END IF;
    END LOOP;
    RETURN false;
END $$;


CREATE FUNCTION public.lock_next_text() RETURNS uuid
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    AS $$
DECLARE
    raiser uuid;
    chosen uuid;
    -- It bounds the search, which would else read a whole backlog that is not due.
    due_by CONSTANT timestamptz := CASE WHEN EXISTS (SELECT FROM deliveries WHERE channel = 'text' AND due_at IS NOT NULL AND reason = 'throttled')
                                        THEN 'infinity' ELSE now() END;
BEGIN
    FOR raiser IN
        -- It steps through the index from one raiser to the next, so it reads nobody's backlog.
        WITH RECURSIVE queues (id) AS (
            (SELECT text_queue(raiser_id) FROM deliveries WHERE channel = 'text' AND due_at IS NOT NULL ORDER BY 1 LIMIT 1)
            UNION ALL
            SELECT (SELECT text_queue(raiser_id) FROM deliveries
                    WHERE channel = 'text' AND due_at IS NOT NULL AND text_queue(raiser_id) > q.id ORDER BY 1 LIMIT 1)
            FROM queues q WHERE q.id IS NOT NULL)
        SELECT q.id FROM queues q WHERE q.id IS NOT NULL
        ORDER BY (SELECT t.served_at FROM text_turns t WHERE t.raiser_id = q.id) NULLS FIRST
    LOOP
        SELECT d.id INTO chosen FROM deliveries d
        WHERE d.channel = 'text' AND text_queue(d.raiser_id) = raiser AND d.due_at <= due_by
          -- A throttled text that nobody has leased goes even before it is due, or a backlog would take each gap in the provider's rate.
          AND (d.due_at <= now() OR (d.reason = 'throttled' AND d.unknowns = 0))
          -- A text is waiting until its try has been recorded. So an SOS's next text cannot overtake one that is on its way.
          AND NOT EXISTS (SELECT FROM texts_of(d.sos_id) earlier WHERE earlier.state = 'waiting' AND (earlier.created_at, earlier.id) < (d.created_at, d.id))
        ORDER BY d.due_at LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED;
        EXIT WHEN FOUND;
    END LOOP;
    RETURN chosen;
END $$;


CREATE FUNCTION public.lock_offers_if_free(which uuid) RETURNS boolean
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    AS $$
BEGIN
    RETURN (SELECT count(*) FROM offers WHERE sos_id = which)
         = (SELECT count(*) FROM (SELECT FROM offers WHERE sos_id = which FOR UPDATE SKIP LOCKED) free);
END $$;


CREATE FUNCTION public.lock_sos_if_quick(which uuid) RETURNS public.sos
    LANGUAGE plpgsql
    SET lock_timeout TO '100ms'
    AS $$
BEGIN
    RETURN (SELECT sos FROM sos WHERE id = which FOR NO KEY UPDATE OF sos);
EXCEPTION WHEN lock_not_available THEN
    RETURN NULL;
END $$;


CREATE FUNCTION public.locked_along_with(unfit uuid[], s public.sos, try integer) RETURNS uuid[]
    LANGUAGE plpgsql
    AS $$
DECLARE
    free_to_meet double precision := 8 * 2 ^ try;
    locked uuid[] := '{}';
    who uuid;
BEGIN
    IF NOT EXISTS (SELECT FROM unnest(unfit) tried WHERE NOT lock_account_if_free(tried)) THEN
        RETURN locked;
    END IF;
    FOR who IN SELECT account_id FROM beacons_outwards(earth_point(s.lat, s.lng), widest_radius_m(settings_of(s)), ARRAY[s.trade],
                                                       now() - (SELECT fresh_seconds FROM policy) * interval '1 second' - beacon_lag(), 1000) LOOP
        IF lock_account_if_free(who) THEN
            free_to_meet := free_to_meet - 1;
            EXIT WHEN free_to_meet = 0;
        ELSE
            locked := locked || who;
        END IF;
    END LOOP;
    RETURN locked;
END $$;


CREATE TABLE public.login_hash_key (
    key bytea NOT NULL
);


CREATE FUNCTION public.login_hash(subject text) RETURNS bytea
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    RETURN (SELECT sha256((login_hash_key.key || convert_to(login_hash.subject, 'UTF8'::name))) AS sha256 FROM public.login_hash_key);


CREATE FUNCTION public.longest_waiting_for(c public.ring_checks, here public.cube, passed_over uuid[]) RETURNS public.sos
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_sort TO 'off'
    AS $$
DECLARE
    who CONSTANT uuid := c.account_id;
    late_if_due_by CONSTANT timestamptz := least(c.created_at, now() - interval '1 second');
    s sos;
BEGIN
    FOR s IN SELECT * FROM sos
             WHERE status = 'PENDING' AND here IS NOT NULL AND trade = ANY ((SELECT trades FROM accounts WHERE id = who)::text[])
               AND id <> ALL (passed_over) AND (radius_m > 0 OR due_at < late_if_due_by)
               AND current_ring_holds(sos, here)
             ORDER BY created_at, id LOOP
        IF has_room_to_ring(s, who) THEN
            RETURN s;
        END IF;
    END LOOP;
    RETURN NULL;
END $$;


CREATE FUNCTION public.longest_waiting_offers(who uuid, few integer) RETURNS uuid[]
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_sort TO 'off'
    AS $$
BEGIN
    RETURN ARRAY(SELECT sos_id FROM live_offers WHERE professional_id = who ORDER BY priority, raised_at, sos_id LIMIT few);
END $$;


CREATE FUNCTION public.longitude_of(point public.cube) RETURNS double precision
    LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE
    RETURN atan2d((point OPERATOR(public.->) 2), (point OPERATOR(public.->) 1));


CREATE FUNCTION public.lowest_priority_to_ring(c public.ring_checks) RETURNS public.priority
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN (SELECT CASE min(priority) WHEN 'high' THEN NULL WHEN 'normal' THEN 'high' WHEN 'low' THEN 'normal' ELSE 'low' END
            FROM (SELECT priority FROM live_offers WHERE professional_id = c.account_id AND rung_at > rings_count_from(c) OFFSET 0) ringing);
END $$;


CREATE FUNCTION public.manages(who uuid, role public.role, s public.sos) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    RETURN ((who = (s).customer_id) OR public.is_desk(role) OR ((NOT (who IS DISTINCT FROM (s).raiser_id)) AND public.may(role, true, 'manage_raised'::public.permission)));


CREATE FUNCTION public.map_box_around(centre public.cube, metres double precision, OUT south double precision, OUT north double precision, OUT west double precision, OUT east double precision) RETURNS record
    LANGUAGE plpgsql IMMUTABLE STRICT
    AS $$
DECLARE
    lat CONSTANT double precision := latitude_of(centre);
    lng CONSTANT double precision := longitude_of(centre);
    -- The extra metre is for rounding.
    sine CONSTANT double precision := (metres + 1) / greatest(centre <-> '(0, 0, 0)', 1);
    up CONSTANT double precision := CASE WHEN sine < 1 THEN asind(sine) ELSE 180 END;
    across CONSTANT double precision := CASE WHEN sine < cosd(lat) THEN asind(sine / cosd(lat)) ELSE 180 END;
    goes_round CONSTANT boolean := abs(lng) + across >= 180;
BEGIN
    south := greatest(lat - up, -90);
    north := least(lat + up, 90);
    west := CASE WHEN goes_round THEN -180 ELSE lng - across END;
    east := CASE WHEN goes_round THEN 180 ELSE lng + across END;
END $$;


CREATE FUNCTION public.map_point(lat double precision, lng double precision) RETURNS point
    LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE
    RETURN point(round((lng * ('10000000'::numeric)::double precision)), round((lat * ('10000000'::numeric)::double precision)));


CREATE FUNCTION public.mark_guest_event() RETURNS trigger
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    AS $$
BEGIN
    NEW.guest := EXISTS (SELECT FROM sos WHERE id = NEW.sos_id AND raiser_id IS NOT NULL);
    RETURN NEW;
END $$;


CREATE FUNCTION public.mark_text_raiser() RETURNS trigger
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    AS $$
BEGIN
    NEW.raiser_id := (SELECT raiser_id FROM sos WHERE id = NEW.sos_id);
    RETURN NEW;
END $$;


CREATE FUNCTION public.may_be_woken_from(who uuid, wake_every interval) RETURNS timestamp with time zone
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN (SELECT greatest('-infinity', (SELECT w.at FROM last_woken w WHERE w.account_id = who) + wake_every,
                            (SELECT d.created_at FROM deliveries d WHERE d.channel = 'wake' AND d.recipients[1] = who AND d.state NOT IN ('dropped', 'failed')
                             ORDER BY d.created_at DESC OFFSET 19 LIMIT 1) + interval '1 day',
                            (SELECT now() + wake_every FROM deliveries d WHERE d.channel = 'wake' AND d.recipients[1] = who AND d.due_at IS NOT NULL LIMIT 1))
            FROM accounts a WHERE a.id = who AND a.phone <> '');
END $$;


CREATE FUNCTION public.may_find_one_soon(c public.ring_checks, here public.cube) RETURNS boolean
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    AS $$
BEGIN
    -- A wave that was due before the check may be running now, on a snapshot in which they are still busy.
    RETURN EXISTS (SELECT FROM sos due
                   WHERE due.ended_at IS NULL AND due.due_at <= c.created_at AND due.status = 'PENDING' AND due.expires_at > now()
                     AND metres_between(earth_point(due.lat, due.lng), here) BETWEEN due.radius_m AND widest_ring_m(settings_for(due.area, due.trade)))
        -- They hold unrung offers, and those who are ringing for them may decline or find other work. Their latest check waits for that.
        OR (EXISTS (SELECT FROM live_offers WHERE professional_id = c.account_id)
            AND NOT EXISTS (SELECT FROM ring_checks later WHERE later.account_id = c.account_id AND later.created_at > c.created_at));
END $$;


CREATE FUNCTION public.may_miss_a_wave(c public.ring_checks, here public.cube, lowest public.priority) RETURNS boolean
    LANGUAGE plpgsql
    SET enable_sort TO 'off'
    AS $$
DECLARE
    trades CONSTANT text[] := (SELECT a.trades FROM accounts a WHERE a.id = c.account_id);
    furthest_m CONSTANT integer := widest_radius_in(trades);
BEGIN
    RETURN EXISTS (SELECT FROM squares_within(here, furthest_m) square, LATERAL (
        SELECT FROM sos due
        WHERE status = 'PENDING' AND round(due.lat) = square.lat AND round(due.lng) = square.lng AND priority <= lowest AND trade = ANY (trades)
          AND due_at <= c.created_at AND expires_at > now()
          AND CASE WHEN is_within(due, here, furthest_m)
                   THEN metres_between(earth_point(due.lat, due.lng), here) BETWEEN radius_m AND widest_radius_m(settings_of(due)) END
        ORDER BY priority, created_at, id LIMIT 1) first_due);
END $$;


CREATE FUNCTION public.move_deadline() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF NEW.status = 'PENDING' THEN
        NEW.expires_at := greatest(NEW.expires_at, search_ends_at(NEW, 0));
    ELSIF NEW.status = 'ASSIGNED' AND NEW.eta_at IS DISTINCT FROM OLD.eta_at THEN
        NEW.overdue := false;
        NEW.due_at := overdue_at(NEW);
    END IF;
    RETURN NEW;
END $$;


CREATE FUNCTION public.name_alone(search_text text) RETURNS text
    LANGUAGE sql IMMUTABLE
    RETURN split_part(search_text, '/'::text, 1);


CREATE FUNCTION public.name_and_phone(search_text text) RETURNS text
    LANGUAGE sql IMMUTABLE
    RETURN split_part(search_text, '|'::text, 1);


CREATE FUNCTION public.near_enough_m() RETURNS integer
    LANGUAGE sql IMMUTABLE
    RETURN 1000;


CREATE FUNCTION public.nearest_free(s public.sos, reach_m double precision, fresh_seconds integer, few integer, left_out uuid[]) RETURNS public.candidate[]
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
DECLARE
    here CONSTANT cube := earth_point(s.lat, s.lng);
    oldest CONSTANT timestamptz := now() - fresh_seconds * interval '1 second' - beacon_lag();
    -- why_not_offer would refuse the busy too. But in a storm that is nearly everyone, and this is far cheaper.
    outwards CURSOR FOR
        SELECT b.account_id AS id, (b.point <-> here) - beacon_drift_m() AS at_least_m,
               CASE WHEN b.account_id <> ALL (left_out)
                     AND (SELECT true FROM jobs WHERE professional_id = b.account_id) IS NULL
               THEN (SELECT metres_between(earth_point(p.lat, p.lng), here) FROM positions p
                     WHERE p.account_id = b.account_id
                       AND is_fresh(p.seen_at, (SELECT a.stay_until FROM accounts a WHERE a.id = p.account_id), fresh_seconds)) END AS exact_m
        FROM beacons_outwards(here, reach_m, ARRAY[s.trade], oldest, 2 * few) b;
    near candidate[] := '{}';
    in_order double precision[] := '{}';
    nearer integer;
BEGIN
    FOR beacon IN outwards LOOP
        EXIT WHEN beacon.at_least_m > reach_m;
        CONTINUE WHEN beacon.exact_m IS NULL OR beacon.exact_m > reach_m;
        near := near || (beacon.id, beacon.exact_m, NULL)::candidate;
        nearer := width_bucket(beacon.exact_m, in_order);
        in_order := in_order[:nearer] || beacon.exact_m || in_order[nearer + 1:few];
        reach_m := least(reach_m, in_order[few] + equally_near_m());
    END LOOP;
    RETURN ARRAY(SELECT (c.id, c.distance_m, (SELECT t.offered_at FROM turns t WHERE t.account_id = c.id))::candidate
                 FROM unnest(near) c WHERE c.distance_m <= reach_m);
END $$;


CREATE FUNCTION public.needs_waking(kind public.delivery_kind, who uuid, s public.sos) RETURNS boolean
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    AS $$
BEGIN
    IF kind = 'wake_desk' THEN
        RETURN s.unattended_since IS NOT NULL AND claimant(s.claimed_by, claim_lapses_at(s)) IS NULL
           AND EXISTS (SELECT FROM accounts WHERE id = who AND may(role, enabled, 'dispatch')) AND (is_unserved(s) OR EXISTS (SELECT FROM attention_of(s)));
    ELSIF s.status = 'PENDING' THEN
        RETURN s.expires_at > now() AND EXISTS (SELECT FROM accounts WHERE id = who AND stay_until > now())
           AND was_offered(who, s) AND why_not_offer(who, s) IS NULL;
    END IF;
    RETURN s.status = 'ASSIGNED' AND s.professional_id = who AND s.unacknowledged;
END $$;


CREATE FUNCTION public.new_tracking_token() RETURNS text
    LANGUAGE sql
    RETURN translate(encode(uuid_send(gen_random_uuid()), 'base64'::text), '+/='::text, 'xy'::text);


CREATE FUNCTION public.next_reminder() RETURNS timestamp with time zone
    LANGUAGE sql STABLE
    RETURN (now() + (((SELECT NULLIF(policy.remind_seconds, 0) AS "nullif" FROM public.policy))::double precision * '00:00:01'::interval));


CREATE FUNCTION public.next_step_m(last_m double precision, found_so_far integer, expected integer) RETURNS double precision
    LANGUAGE plpgsql IMMUTABLE
    AS $$
DECLARE
    growth CONSTANT double precision := CASE WHEN found_so_far < expected THEN sqrt(1.2::double precision * expected / (found_so_far + 1)) ELSE 2 END;
BEGIN
    RETURN greatest(beacon_drift_m() + 200, last_m * CASE WHEN growth <= 3 THEN growth ELSE least(3, sqrt(growth)) END);
END $$;


CREATE FUNCTION public.next_watch_at(s public.sos) RETURNS timestamp with time zone
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN (SELECT min(t.due_at) FROM watch_tasks(s) t);
END $$;


CREATE FUNCTION public.next_wave(s public.sos, roads jsonb, OUT radius_m integer, OUT reach_m integer, OUT people uuid[], OUT distances_m double precision[], OUT seconds_to_next double precision) RETURNS record
    LANGUAGE plpgsql
    AS $$
DECLARE
    settings CONSTANT sos_settings := settings_of(s);
BEGIN
    IF settings.offer_order = 'together' THEN
        SELECT *, settings.wave_seconds INTO radius_m, people, distances_m, seconds_to_next FROM choose_wave(s);
    ELSE
        SELECT * INTO people, distances_m, seconds_to_next FROM choose_soonest(s, settings, roads);
        reach_m := widest_radius_m(settings);
        -- A radius of 0 means a new search or a move, and says nothing of the offers that stand.
        radius_m := radius_holding(settings, greatest(s.radius_m, (SELECT max(d) FROM unnest(distances_m) d),
                                                      (SELECT max(o.distance_m) FROM offers o WHERE o.sos_id = s.id AND s.radius_m = 0)));
    END IF;
END $$;


CREATE FUNCTION public.nobody_to_ask_from(s public.sos) RETURNS timestamp with time zone
    LANGUAGE plpgsql STABLE
    AS $$
DECLARE
    empty_wave_at CONSTANT timestamptz := (
        SELECT CASE WHEN e.version = s.version AND coalesce(e.asked, '{}') = '{}' THEN least(e.at, now()) END
        FROM events e WHERE e.sos_id = s.id AND e.type = 'wave' ORDER BY e.at DESC LIMIT 1);
BEGIN
    IF empty_wave_at IS NULL THEN
        RETURN NULL;
    END IF;
    -- obstacle would refuse the busy too. But in a storm that is nearly everyone, and this is far cheaper.
    RETURN CASE WHEN NOT EXISTS (SELECT FROM open_offers o WHERE o.sos_id = s.id AND CASE
        WHEN (SELECT true FROM jobs WHERE professional_id = o.professional_id) THEN false
        ELSE (SELECT obstacle(w, s) IS NULL FROM workers w WHERE w.id = o.professional_id) END) THEN empty_wave_at END;
END $$;


CREATE FUNCTION public.not_to_ask(s public.sos) RETURNS uuid[]
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN s.customer_id || s.excluded || ARRAY(SELECT professional_id FROM offers WHERE sos_id = s.id);
END $$;


CREATE FUNCTION public.note_job_start() RETURNS trigger
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    AS $$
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


CREATE FUNCTION public.number_has_open_sos(number text, in_trade text) RETURNS boolean
    LANGUAGE plpgsql STABLE
    SET enable_seqscan TO 'off'
    AS $$
BEGIN
    RETURN EXISTS (
        SELECT FROM accounts a, LATERAL (SELECT s.trade, s.status FROM sos s WHERE s.customer_id = a.id OFFSET 0) other
        WHERE a.phone = number AND a.phone <> '' AND other.trade = in_trade AND is_open(other.status));
END $$;


CREATE FUNCTION public.seconds_until_accept(who uuid) RETURNS integer
    LANGUAGE plpgsql STABLE
    SET enable_seqscan TO 'off'
    AS $$
BEGIN
    RETURN coalesce((
        SELECT ceil(extract(epoch FROM counts_until - now())) FROM recent_withdrawals WHERE professional_id = who
        ORDER BY counts_until DESC OFFSET (SELECT withdrawals_per_hour - 1 FROM policy) LIMIT 1), 0);
END $$;


CREATE VIEW public.jobs AS
 SELECT sos.id,
    sos.professional_id
   FROM public.sos
  WHERE public.is_held(sos.status);


CREATE VIEW public.recent_withdrawals AS
 SELECT events.professional_id,
    (events.at + '01:00:00'::interval) AS counts_until
   FROM public.events
  WHERE ((events.type = 'withdrawn'::public.event_type) AND (events.at > (now() - '01:00:00'::interval)));


CREATE VIEW public.workers AS
 SELECT a.id,
    a.name,
    a.phone,
    a.trades,
    a.on_duty,
    a.stay_until,
    public.may(a.role, a.enabled, 'work'::public.permission) AS may_work,
    ( SELECT jobs.id
           FROM public.jobs
          WHERE (jobs.professional_id = a.id)) AS job_id,
    (( SELECT (public.seconds_until_accept(a.id) > 0)
           FROM public.recent_withdrawals
          WHERE (recent_withdrawals.professional_id = a.id)
         LIMIT 1) IS TRUE) AS is_limited
   FROM public.accounts a;


CREATE FUNCTION public.obstacle(w public.workers, s public.sos) RETURNS text
    LANGUAGE sql IMMUTABLE
    RETURN CASE WHEN ((w).may_work IS NOT TRUE) THEN 'not_professional'::text WHEN ((w).id = (s).customer_id) THEN 'own_sos'::text WHEN ((w).id = ANY ((s).declined)) THEN 'declined'::text WHEN ((w).id = ANY ((s).excluded)) THEN 'excluded'::text WHEN ((s).trade <> ALL ((w).trades)) THEN 'other_trade'::text WHEN (w).is_limited THEN 'limited'::text WHEN (NOT (w).on_duty) THEN 'off_duty'::text WHEN ((w).job_id IS NOT NULL) THEN 'busy'::text ELSE NULL::text END;


CREATE FUNCTION public.offer_near(lat double precision, lng double precision) RETURNS jsonb
    LANGUAGE sql IMMUTABLE
    RETURN public.cell_centre(lat, lng, 500);


CREATE FUNCTION public.offer_near_error_m() RETURNS integer
    LANGUAGE sql IMMUTABLE
    RETURN 370;


CREATE FUNCTION public.offers_to_list(who uuid, few integer) RETURNS uuid[]
    LANGUAGE plpgsql
    SET enable_sort TO 'off'
    AS $$
BEGIN
    RETURN ((SELECT array_agg(sos_id ORDER BY priority, raised_at, sos_id)
             FROM (SELECT * FROM live_offers WHERE professional_id = who AND rung_at IS NOT NULL ORDER BY rung_at) rung)
            || ARRAY(SELECT sos_id FROM live_offers WHERE professional_id = who AND rung_at IS NULL ORDER BY priority, raised_at, sos_id LIMIT few))[:few];
END $$;


CREATE FUNCTION public.on_time(s public.sos) RETURNS boolean
    LANGUAGE sql STABLE
    RETURN CASE WHEN ((s).reached_at <= (s).arrive_by) THEN true WHEN (((s).arrive_by IS NULL) OR (((s).status = 'CANCELLED'::public.status) AND ((s).ended_at <= (s).arrive_by))) THEN NULL::boolean WHEN (((s).status = 'EXPIRED'::public.status) OR ((s).arrive_by < now())) THEN false ELSE NULL::boolean END;


CREATE FUNCTION public.open_offers_to(for_sos uuid, people uuid[]) RETURNS uuid[]
    LANGUAGE plpgsql
    AS $$
DECLARE
    s CONSTANT sos := (SELECT sos FROM sos WHERE id = for_sos);
    in_turn CONSTANT uuid[] := take_turns(people);
BEGIN
    INSERT INTO open_offers (sos_id, professional_id, raised_at, priority, raiser_id, rung_at, remind_at)
    SELECT s.id, who, s.created_at, s.priority, raiser_of(s), CASE WHEN rings THEN clock_timestamp() END, CASE WHEN rings THEN next_reminder() END
    FROM (SELECT who, who = ANY (in_turn) AND why_not_offer(who, s) IS NULL AND would_ring(who, s) AS rings FROM unnest(people) who) decided
    ON CONFLICT DO NOTHING;

    -- An offer that came with no push may be all that somebody has.
    PERFORM ask_ring_checks(ARRAY[who], is_back => false) FROM unnest(people) who
    WHERE (SELECT true FROM open_offers o WHERE o.professional_id = who AND o.rung_at IS NOT NULL LIMIT 1) IS NULL AND why_not_offer(who, s) IS NULL;

    RETURN ARRAY(SELECT professional_id FROM open_offers WHERE sos_id = s.id AND professional_id = ANY (people) AND rung_at IS NOT NULL);
END $$;


CREATE FUNCTION public.overdue_at(s public.sos) RETURNS timestamp with time zone
    LANGUAGE plpgsql STABLE
    AS $$
DECLARE
    settings CONSTANT sos_settings := settings_of(s);
BEGIN
    RETURN least(s.abandon_at, coalesce(s.eta_at + settings.late_seconds * interval '1 second', s.assigned_at + settings.arrive_seconds * interval '1 second'));
END $$;


CREATE FUNCTION public.party_details(who uuid) RETURNS jsonb
    LANGUAGE plpgsql STABLE STRICT
    AS $$
BEGIN
    RETURN (SELECT jsonb_build_object('id', id, 'name', name, 'phone', phone, 'locale', locale) FROM accounts WHERE id = who);
END $$;


CREATE FUNCTION public.people_around(s public.sos, most integer, listed integer) RETURNS SETOF public.nearby
    LANGUAGE plpgsql STABLE
    SET enable_seqscan TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
DECLARE
    here CONSTANT cube := earth_point(s.lat, s.lng);
    widest_m CONSTANT integer := widest_radius_m(settings_of(s));
    fresh_seconds CONSTANT integer := (SELECT policy.fresh_seconds FROM policy);
    offered CONSTANT uuid[] := ARRAY(SELECT professional_id FROM offers WHERE sos_id = s.id);
    involved CONSTANT uuid[] := s.declined || s.excluded || s.customer_id;
BEGIN
    RETURN QUERY
    WITH candidates AS (
        SELECT true AS seeks_eligible, b
        FROM beacons_outwards(here, widest_m, ARRAY[s.trade], now() - fresh_seconds * interval '1 second' - beacon_lag(), most) b
        UNION ALL
        SELECT false, b
        FROM array_prepend(s.trade, array_remove(beacon_trades(), s.trade)) trades, beacons_outwards(here, 2 * widest_m, trades, '-infinity', most) b
    ), plain AS (
        SELECT seeks_eligible, (b).account_id AS who, CASE WHEN (b).account_id <> ALL (involved) THEN p.reason END AS reason
        FROM candidates, plain_standing(b, s.trade, here, widest_m, fresh_seconds) p WHERE (b).account_id <> ALL (offered) OFFSET 0
    ), counted AS (
        SELECT *, (CASE reason WHEN 'eligible' THEN count(*) FILTER (WHERE reason = 'eligible') OVER so_far
                               WHEN 'stale' THEN count(*) FILTER (WHERE reason = 'stale') OVER so_far
                               WHEN 'other_trade' THEN count(*) FILTER (WHERE reason = 'other_trade') OVER so_far END > listed) IS TRUE AS only_counted
        FROM plain WHERE ((reason = 'eligible') = seeks_eligible) IS NOT FALSE WINDOW so_far AS (ROWS UNBOUNDED PRECEDING)
    )
    (SELECT n.* FROM unnest(offered) who, standing_of(who, s, offered, here, widest_m, fresh_seconds) n ORDER BY n.distance_m)
    UNION ALL
    SELECT n.* FROM counted c, LATERAL (
        SELECT c.who, NULL, NULL, NULL, NULL, NULL, NULL, NULL, c.reason WHERE c.only_counted
        UNION ALL
        SELECT * FROM standing_of(c.who, s, offered, here, widest_m, fresh_seconds) exact
        WHERE NOT c.only_counted AND (exact.reason = 'eligible') = c.seeks_eligible) n
    LIMIT most;
END $$;


CREATE FUNCTION public.pick_in_turn(waiting public.candidate[], how_many integer) RETURNS public.candidate[]
    LANGUAGE plpgsql
    AS $$
DECLARE
    would_ring candidate[] := '{}';
    would_not candidate[] := '{}';
    next candidate;
BEGIN
    FOR place IN 1..least(3 * how_many, cardinality(waiting)) LOOP
        SELECT * INTO next FROM unnest(waiting) c
        WHERE c.distance_m < (SELECT min(distance_m) FROM unnest(waiting)) + equally_near_m()
        ORDER BY c.offered_at NULLS FIRST, c.distance_m, c.id LIMIT 1;
        waiting := array_remove(waiting, next);
        IF holds_enough_offers(next.id) THEN
            would_not := would_not || next;
        ELSE
            would_ring := would_ring || next;
            EXIT WHEN cardinality(would_ring) = how_many;
        END IF;
    END LOOP;
    RETURN (would_ring || would_not)[:how_many];
END $$;


CREATE FUNCTION public.pick_nearest_in_turn(s public.sos, waiting public.candidate[], how_many integer) RETURNS public.candidate[]
    LANGUAGE plpgsql
    AS $$
DECLARE
    ringing candidate[] := '{}';
    silent candidate[] := '{}';
    next candidate;
BEGIN
    FOR place IN 1..least(3 * how_many, cardinality(waiting)) LOOP
        SELECT * INTO next FROM unnest(waiting) c
        WHERE c.distance_m < (SELECT min(distance_m) FROM unnest(waiting)) + equally_near_m()
        ORDER BY c.offered_at NULLS FIRST, c.distance_m, c.id LIMIT 1;
        waiting := array_remove(waiting, next);
        IF would_ring(next.id, s) THEN
            ringing := ringing || next;
            EXIT WHEN cardinality(ringing) = how_many;
        ELSE
            silent := silent || next;
        END IF;
    END LOOP;
    RETURN (ringing || silent)[:how_many];
END $$;


CREATE FUNCTION public.place_beacons(who uuid) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    DELETE FROM beacons WHERE account_id = who;
    -- Someone with no trade gets the trade '', so that the desk's coverage still finds them.
    INSERT INTO beacons (account_id, trade, point, seen_at)
    SELECT DISTINCT who, trade, earth_point(p.lat, p.lng), greatest(p.seen_at, a.stay_until)
    FROM positions p JOIN accounts a ON a.id = p.account_id, unnest(coalesce(nullif(a.trades, '{}'), '{""}')) trade
    WHERE p.account_id = who;
END $$;


CREATE FUNCTION public.place_of(lat double precision, lng double precision, OUT area text, OUT is_served boolean) RETURNS record
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
DECLARE
    here CONSTANT cube := earth_point(lat, lng);
BEGIN
    SELECT in_area(policy.area, lat, lng) INTO is_served FROM policy;
    IF EXISTS (SELECT FROM areas WHERE NOT deleted) THEN
        area := (SELECT name FROM areas WHERE NOT deleted AND bounds @> here AND area_holds(id, circle, lat, lng) ORDER BY size_m2, key LIMIT 1);
        is_served := is_served AND area IS NOT NULL;
    END IF;
END $$;


CREATE FUNCTION public.plain_standing(b public.beacons, sos_trade text, here public.cube, widest_m integer, fresh_seconds integer) RETURNS TABLE(reason text)
    LANGUAGE sql STABLE
    AS $$
    SELECT CASE
        -- Only a job keeps the beacon of someone who is off duty.
        WHEN at_most_m > 2 * widest_m OR EXISTS (SELECT FROM jobs WHERE professional_id = b.account_id OFFSET 0) THEN NULL
        WHEN b.trade <> sos_trade THEN 'other_trade'
        WHEN EXISTS (SELECT FROM recent_withdrawals WHERE professional_id = b.account_id OFFSET 0) THEN NULL
        WHEN NOT is_fresh(b.seen_at + beacon_lag(), NULL, fresh_seconds) THEN 'stale'
        -- The time of a beacon may be that of a stay which has ended.
        WHEN at_most_m <= widest_m AND is_fresh(b.seen_at, NULL, fresh_seconds)
             AND NOT EXISTS (SELECT FROM accounts WHERE id = b.account_id AND stay_until IS NOT NULL OFFSET 0) THEN 'eligible' END
    FROM (SELECT metres_between(b.point, here) + beacon_drift_m() AS at_most_m OFFSET 0) distance
$$;


CREATE FUNCTION public.point_of(place jsonb) RETURNS public.cube
    LANGUAGE sql IMMUTABLE
    RETURN public.earth_point(((place -> 'lat'::text))::double precision, ((place -> 'lng'::text))::double precision);


CREATE FUNCTION public.policy_settings(p public.policy) RETURNS jsonb
    LANGUAGE sql STABLE
    RETURN ((to_jsonb(p) - 'version'::text) - 'changed_by'::text);


CREATE FUNCTION public.promise_to_keep(earlier public.sos, in_trade text) RETURNS timestamp with time zone
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN (SELECT CASE WHEN s.reached_at IS NULL THEN s.arrive_by END
            FROM (SELECT * FROM sos WHERE customer_id = earlier.customer_id OFFSET 0) s
            WHERE s.trade = in_trade AND s.ended_at > now() - interval '1 hour'
            ORDER BY (s.id = earlier.id AND s.reached_at IS NULL AND s.arrive_by IS NOT NULL) DESC, s.ended_at DESC LIMIT 1);
END $$;


CREATE FUNCTION public.radius_holding(settings public.sos_settings, metres double precision) RETURNS integer
    LANGUAGE plpgsql IMMUTABLE
    AS $$
BEGIN
    RETURN coalesce((SELECT min(r) FROM unnest(settings.rings_m) r WHERE r >= metres), widest_radius_m(settings));
END $$;


CREATE FUNCTION public.raiser_of(s public.sos) RETURNS uuid
    LANGUAGE sql IMMUTABLE
    RETURN CASE WHEN (s).by_partner THEN (s).raiser_id ELSE (s).customer_id END;


CREATE FUNCTION public.read_board(shared boolean, in_area text, max_open integer, max_unserved integer, max_counted integer, max_people integer) RETURNS text
    LANGUAGE plpgsql
    AS $$
DECLARE
    wanted CONSTANT text := coalesce('in ' || area_key(in_area), 'everywhere');
    has_lock boolean := false;
    built text;
BEGIN
    IF in_area IS NOT NULL THEN
        PERFORM FROM areas WHERE key = area_key(in_area) AND NOT deleted;
        IF NOT FOUND THEN
            RETURN '';
        END IF;
    END IF;
    IF shared THEN
        SELECT c.board INTO built FROM fresh_board_copies c WHERE c.scope = wanted;
        IF NOT FOUND THEN
            has_lock := try_board_lock();
            SELECT c.board INTO built FROM fresh_board_copies c WHERE c.scope = wanted;
        END IF;
    END IF;
    IF built IS NULL THEN
        built := build_board(in_area, max_open, max_unserved, max_counted, max_people);
        IF has_lock THEN
            INSERT INTO board_copies (scope, built_at, board) VALUES (wanted, now(), built)
            ON CONFLICT (scope) DO UPDATE SET built_at = excluded.built_at, board = excluded.board;
        END IF;
    END IF;
    RETURN built;
END $$;


CREATE FUNCTION public.read_policy() RETURNS jsonb
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN (SELECT to_jsonb(p) - 'version' - 'changed_by' - 'newer_overrides' FROM policy p)
        || jsonb_build_object('overrides', ARRAY(SELECT override FROM all_overrides ORDER BY place, newer_place));
END $$;


CREATE FUNCTION public.record_arrival() RETURNS trigger
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    AS $$
DECLARE
    speaker CONSTANT uuid := CASE NEW.status WHEN 'ARRIVED' THEN NEW.arrival_by ELSE NEW.note_by END;
    by_holder CONSTANT boolean := coalesce(speaker = NEW.professional_id, false);
    p positions;
BEGIN
    IF OLD.status = 'ARRIVED' THEN
        -- The holder cannot bear out their own word, but whoever else completes the job says that help came.
        IF OLD.reached_at IS NULL AND NOT by_holder THEN
            NEW := with_arrival_by(NEW, speaker);
            NEW.reached_at := now();
        END IF;
        RETURN NEW;
    END IF;

    -- A phone that has its signal back sends its fixes and its word at once. They meet at this lock, so the second sees the first.
    SELECT * INTO p FROM positions WHERE account_id = NEW.professional_id FOR NO KEY UPDATE;
    p := start_progress(p, OLD);
    NEW.said_arrived_at := NEW.arrived_at;
    NEW.unacknowledged := OLD.unacknowledged AND NEW.status <> 'ARRIVED' AND NOT by_holder;
    IF by_holder THEN
        IF NEW.status = 'ARRIVED' THEN
            NEW.arrived_at := least(now(), greatest(NEW.arrived_at, coalesce(p.first_near_at, p.taken_at)));
        END IF;
        -- They may be far by now, and have been there at the time that they say, or before a complete.
        NEW.arrived_far := is_far_from(NEW.professional_id, earth_point(NEW.lat, NEW.lng))
            AND (p.last_near_at IS NULL OR (NEW.arrived_at >= least(p.taken_at, p.last_near_at + fix_speaks_for())) IS TRUE);
        IF NEW.arrived_far THEN -- to have driven past will not bear it out later either
            PERFORM forget_near_fixes(NEW.professional_id);
        END IF;
    END IF;

    IF OLD.reached_at IS NOT NULL THEN
        NEW.arrival_by := OLD.arrival_by; -- the record stays that of the first arrival that counted
        RETURN NEW;
    END IF;
    NEW := with_arrival_by(NEW, speaker);
    NEW.reached_at := CASE WHEN NOT NEW.arrived_far THEN coalesce(NEW.arrived_at, now()) END;
    -- A phone may be flat or switched off, so a word that no position speaks for counts. But a promise rests on it, so a person looks.
    IF by_holder AND NEW.arrive_by IS NOT NULL AND NEW.arrival_distance_m IS NULL AND p.last_near_at IS NULL THEN
        NEW.arrived_far := true;
    END IF;
    RETURN NEW;
END $$;


CREATE FUNCTION public.record_fixes(caller text, fixes jsonb, sent_at timestamp with time zone, OUT kept boolean, OUT moved boolean, OUT is_back boolean) RETURNS record
    LANGUAGE plpgsql
    AS $$
DECLARE
    person record;
    fix record;
    old positions;
    new positions;
    job sos;
    start cube;
BEGIN
    -- The locks on the caller and their job keep a fix from landing just after the end of either has removed the position.
    SELECT c.id, c.on_duty, c.stay_until, (SELECT fresh_seconds FROM policy) INTO person FROM lock_caller(caller) c;
    -- These fixes may change the job, which is locked before a position.
    job := job_to_follow(person.id);
    IF job.arrived_far OR job.unacknowledged THEN
        PERFORM FROM sos WHERE id = job.id FOR NO KEY UPDATE;
    END IF;
    kept := CASE WHEN person.on_duty THEN true ELSE lock_job(person.id) END;
    moved := false;
    is_back := false;
    IF NOT kept OR fixes = '[]' THEN
        RETURN;
    END IF;

    LOOP
        SELECT * INTO old FROM positions WHERE account_id = person.id FOR NO KEY UPDATE;
        IF job.id IS NOT NULL THEN -- it may have been reached or moved during the wait
            job := job_to_follow(person.id);
        END IF;
        new := start_progress(old, job);
        FOR fix IN SELECT *, ordinality = jsonb_array_length(fixes) AS is_latest
                   FROM ROWS FROM (jsonb_to_recordset(fixes) AS (lat float8, lng float8, accuracy_m integer, at float8)) WITH ORDINALITY LOOP
            new := apply_fix(new, fix.lat, fix.lng, fix.accuracy_m, to_timestamp(fix.at), sent_at, fix.is_latest);
            IF job.id IS NOT NULL THEN
                new := add_progress(new, job, fix.lat, fix.lng, fix.accuracy_m, fix_taken_at(to_timestamp(fix.at), sent_at));
            END IF;
            start := coalesce(start, earth_point(old.lat, old.lng), earth_point(fix.lat, fix.lng));
            moved := moved OR metres_between(start, earth_point(fix.lat, fix.lng)) > greatest(fix.accuracy_m, 50);
        END LOOP;
        IF old.account_id IS NULL THEN
            new.account_id := person.id;
            new.watched_from := new.seen_at;
            INSERT INTO positions SELECT new.* ON CONFLICT DO NOTHING;
        ELSE
            UPDATE positions
            SET (lat, lng, accuracy_m, taken_at, seen_at, clock_error, late_fix_at, late_since,
                 progress_from, moved_to, moved_at, first_near_at, last_near_at)
              = (new.lat, new.lng, new.accuracy_m, new.taken_at, new.seen_at, new.clock_error, new.late_fix_at, new.late_since,
                 new.progress_from, new.moved_to, new.moved_at, new.first_near_at, new.last_near_at)
            WHERE account_id = person.id;
        END IF;
        -- Otherwise another call has just stored their first fix, and these must be judged against it.
        EXIT WHEN FOUND;
    END LOOP;
    IF job.id IS NOT NULL THEN
        PERFORM record_progress(new, job);
    END IF;

    is_back := person.on_duty AND is_fresh(new.seen_at, person.stay_until, person.fresh_seconds)
        AND (old.account_id IS NULL OR NOT is_fresh(old.seen_at, person.stay_until, person.fresh_seconds));
    IF is_back THEN
        PERFORM ask_ring_checks(ARRAY[person.id], is_back => true, was_away => true);
    END IF;
END $$;


CREATE FUNCTION public.record_progress(p public.positions, job public.sos) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    bears_out CONSTANT boolean := job.arrived_far AND p.first_near_at IS NOT NULL;
BEGIN
    IF bears_out OR (job.unacknowledged AND p.moved_at IS NOT NULL) THEN
        PERFORM FROM sos WHERE id = job.id AND revision_of(sos) = revision_of(job) FOR NO KEY UPDATE;
        IF FOUND AND bears_out THEN
            UPDATE sos SET arrived_far = false,
                           arrived_at = CASE WHEN arrived_at IS NULL OR arrived_at = reached_at THEN arrived_at -- a word that has counted keeps its time
                                             ELSE greatest(coalesce(said_arrived_at, arrived_at), p.first_near_at) END
            WHERE id = job.id;
        ELSIF FOUND THEN
            UPDATE sos SET unacknowledged = false WHERE id = job.id;
        END IF;
    END IF;
END $$;


CREATE FUNCTION public.redirect_ban() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
DECLARE
    latest CONSTANT uuid := latest_erasure(OLD.login_hash);
    successor uuid;
BEGIN
    SELECT successor_id INTO successor FROM erased_logins WHERE account_id = latest FOR UPDATE;
    IF NOT EXISTS (SELECT FROM accounts WHERE id = successor AND subject IS NOT NULL) THEN
        RETURN NEW;
    END IF;
    UPDATE erased_logins SET successor_id = successor WHERE account_id = OLD.account_id;
    RETURN NULL;
END $$;


CREATE FUNCTION public.remove_webhook() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE webhooks SET url = NULL, secret = NULL, version = version + 1, changed_by = NULL WHERE account_id = NEW.id AND url IS NOT NULL;
    RETURN NULL;
END $$;


CREATE FUNCTION public.require_permission(caller text, what public.permission) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    account record;
BEGIN
    SELECT role, enabled INTO account FROM accounts WHERE subject = caller;
    IF NOT account.enabled THEN
        RAISE insufficient_privilege USING CONSTRAINT = 'caller_enabled', MESSAGE = 'the caller is disabled';
    ELSIF NOT FOUND OR NOT may(account.role, account.enabled, what) THEN
        RAISE insufficient_privilege USING CONSTRAINT = 'caller_permitted', MESSAGE = 'the caller may not ' || what;
    END IF;
END $$;


CREATE FUNCTION public.resample_accounts(max_age interval) RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    SET enable_seqscan TO 'off'
    AS $$
DECLARE
    -- A crash makes Postgres forget when it was.
    sampled_at CONSTANT timestamptz := greatest(
        pg_stat_get_last_analyze_time('accounts'::regclass), pg_stat_get_last_autoanalyze_time('accounts'::regclass), '2000-01-01');
BEGIN
    -- An erasure from just before the sample may have committed after it.
    IF sampled_at < now() - max_age OR EXISTS (SELECT FROM audit WHERE at > sampled_at - interval '1 minute' AND action = 'erase') THEN
        IF EXISTS (SELECT FROM pg_stats WHERE schemaname = 'public' AND tablename = 'accounts') THEN
            ANALYZE (SKIP_LOCKED) accounts;
        END IF;
    END IF;
END $$;


CREATE FUNCTION public.reserve_for_wave(who uuid, s public.sos) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
BEGIN
    -- Someone who is about to be rung for an SOS that is ahead in line is left to that.
    IF will_be_rung_for_one_ahead(who, s) THEN
        RETURN false;
    END IF;
    RETURN lock_account_if_free(who) AND why_not_offer(who, s) IS NULL;
END $$;


CREATE FUNCTION public.ring_phone(who uuid, here public.cube, s public.sos, wave_id uuid) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    exact_m CONSTANT double precision := metres_between(earth_point(s.lat, s.lng), here);
BEGIN
    INSERT INTO open_offers (sos_id, professional_id, raised_at, priority, raiser_id, rung_at, remind_at)
    VALUES (s.id, who, s.created_at, s.priority, raiser_of(s), clock_timestamp(), next_reminder())
    ON CONFLICT (sos_id, professional_id) DO UPDATE SET rung_at = excluded.rung_at, remind_at = excluded.remind_at;

    INSERT INTO offers (sos_id, professional_id, distance_m, abandon_at)
    VALUES (s.id, who, rough_m(exact_m), s.abandon_at)
    ON CONFLICT DO NOTHING;
    IF FOUND THEN
        IF exact_m > current_radius_m(s) THEN
            s.radius_m := radius_holding(settings_of(s), exact_m);
        END IF;
        UPDATE sos SET offered = offered + 1, radius_m = s.radius_m WHERE id = s.id;
        PERFORM write_event('wave', s, asked => ARRAY[who], id => wave_id);
    ELSE
        INSERT INTO deliveries (channel, kind, sos_id, recipients, priority) VALUES ('push', 'offer', s.id, ARRAY[who], ring_urgency(s.priority));
    END IF;
END $$;


CREATE FUNCTION public.ring_urgency(of_sos public.priority) RETURNS integer
    LANGUAGE sql IMMUTABLE
    RETURN CASE of_sos WHEN 'high'::public.priority THEN 0 WHEN 'normal'::public.priority THEN 1 ELSE 2 END;


CREATE FUNCTION public.rings_count_from(c public.ring_checks) RETURNS timestamp with time zone
    LANGUAGE sql STABLE
    RETURN CASE WHEN (c).was_away THEN ((c).created_at - '00:01:00'::interval) WHEN (c).is_back THEN (c).created_at ELSE '-infinity'::timestamp with time zone END;


CREATE FUNCTION public.rough_m(exact_m double precision) RETURNS integer
    LANGUAGE sql IMMUTABLE
    RETURN (round((exact_m / (100)::double precision)) * (100)::double precision);


CREATE FUNCTION public.saw_latest(seen integer, caller uuid, version integer, changed_by uuid, asks_for_what_is_stored boolean) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    RETURN ((seen IS NULL) OR (seen = version) OR ((seen = (version - 1)) AND (NOT (changed_by IS DISTINCT FROM caller)) AND asks_for_what_is_stored));


CREATE FUNCTION public.search_began_at(s public.sos) RETURNS timestamp with time zone
    LANGUAGE sql IMMUTABLE
    RETURN COALESCE((s).reopened_at, (s).created_at);


CREATE FUNCTION public.search_ends_at(s public.sos, search_seconds integer) RETURNS timestamp with time zone
    LANGUAGE sql STABLE
    RETURN LEAST((s).abandon_at, GREATEST((public.search_began_at(s) + ((search_seconds)::double precision * '00:00:01'::interval)), LEAST(COALESCE((s).arrive_by, '-infinity'::timestamp with time zone), (public.search_began_at(s) + '02:00:00'::interval))));


CREATE FUNCTION public.without_accents(typed text) RETURNS text
    LANGUAGE plpgsql STABLE STRICT
    AS $$
BEGIN
    IF octet_length(typed) = length(typed) THEN
        RETURN lower(typed);
    END IF;
    typed := regexp_replace(normalize(typed, NFKD), '[\u0300-\u036f\u0591-\u05bd\u05bf-\u05c7\u0640\u064b-\u065f\u0670]', '', 'g');
    -- These letters each have two forms: the Greek sigma, and those that Arabic and Persian keyboards differ in.
    RETURN translate(lower(unaccent(normalize(typed, NFC))), 'ςىیکة', 'σييكه');
END $$;


CREATE FUNCTION public.searchable(typed text) RETURNS text
    LANGUAGE sql STABLE
    RETURN regexp_replace(regexp_replace(public.without_accents(typed), '[^[:alnum:]%_]+'::text, ''::text, 'g'::text), '[\u3400-\u9fff\uac00-\ud7af]'::text, ' \& '::text, 'g'::text);


CREATE FUNCTION public.seconds_to_drive(metres double precision) RETURNS double precision
    LANGUAGE sql IMMUTABLE
    RETURN ((0.168)::double precision * metres);


CREATE FUNCTION public.seconds_until(moment timestamp with time zone) RETURNS integer
    LANGUAGE sql
    RETURN CASE WHEN (moment IS NULL) THEN ('-1'::integer)::numeric ELSE GREATEST(ceil(EXTRACT(epoch FROM (moment - clock_timestamp()))), (0)::numeric) END;


CREATE FUNCTION public.set_account_search_text() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'public', 'pg_temp'
    AS $$
BEGIN
    NEW.search_text := concat_ws('|', searchable(NEW.name) || '/' || searchable(NEW.phone), searchable(NEW.subject));
    RETURN NEW;
END $$;


CREATE FUNCTION public.set_sos_search_text() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'public', 'pg_temp'
    AS $$
BEGIN
    NEW.search_text := searchable(NEW.address) || '/' || searchable(NEW.reference);
    RETURN NEW;
END $$;


CREATE FUNCTION public.settled_by_claim(s public.sos) RETURNS text[]
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN CASE WHEN is_open(s.status) THEN s.settled || ARRAY(SELECT c.cause FROM concerns(s, settings_of(s)) c WHERE c.cause IS NOT NULL AND c.holds_from <= now()
                                                             AND (c.reason <> 'not_told' OR c.reason = (SELECT reason FROM attention_of(s))))
                ELSE '{unserved}' END;
END $$;


CREATE FUNCTION public.widest_radius_m(settings public.sos_settings) RETURNS integer
    LANGUAGE plpgsql IMMUTABLE
    AS $$
BEGIN
    RETURN settings.rings_m[cardinality(settings.rings_m)];
END $$;


CREATE FUNCTION public.yet_to_ask(s public.sos, within_m double precision, few integer, left_out uuid[]) RETURNS public.candidate[]
    LANGUAGE plpgsql
    AS $$
DECLARE
    near candidate[];
    unfit uuid[] := not_to_ask(s);
BEGIN
    LOOP
        left_out := left_out || unfit;
        near := (SELECT coalesce(array_agg(c ORDER BY floor(c.distance_m / equally_near_m()), c.offered_at NULLS FIRST, c.distance_m, c.id), '{}')
                 FROM unnest(nearest_free(s, within_m, (SELECT fresh_seconds FROM policy), few, left_out)) c)[:few];
        unfit := ARRAY(SELECT c.id FROM unnest(near) c WHERE why_not_offer(c.id, s) IS NOT NULL);
        EXIT WHEN unfit = '{}';
    END LOOP;
    RETURN near;
END $$;


CREATE FUNCTION public.shortlist(s public.sos, settings public.sos_settings, left_out uuid[]) RETURNS public.candidate[]
    LANGUAGE sql
    RETURN public.yet_to_ask(s, (public.widest_radius_m(settings))::double precision, (3 * (settings).offers_per_wave), left_out);


CREATE FUNCTION public.should_look_again(c public.ring_checks, here public.cube, lowest public.priority) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN may_miss_a_wave(c, here, lowest)
        -- They hold unrung offers, and those who are ringing for them may decline or find other work. Their latest check waits for that.
        OR (EXISTS (SELECT FROM live_offers WHERE professional_id = c.account_id AND priority <= lowest)
            AND NOT EXISTS (SELECT FROM ring_checks later WHERE later.account_id = c.account_id AND later.created_at > c.created_at));
END $$;


CREATE FUNCTION public.spend_text_turn() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO text_turns (raiser_id, served_at) VALUES (text_queue(NEW.raiser_id), now())
    ON CONFLICT (raiser_id) DO UPDATE SET served_at = excluded.served_at;
    RETURN NULL;
END $$;


CREATE FUNCTION public.squares_within(here public.cube, metres double precision) RETURNS TABLE(lat double precision, lng double precision)
    LANGUAGE plpgsql IMMUTABLE STRICT ROWS 2
    AS $$
BEGIN
    RETURN QUERY SELECT y::double precision, x::double precision FROM map_box_around(here, metres) box,
        generate_series(round(box.south)::integer, round(box.north)::integer) y, generate_series(round(box.west)::integer, round(box.east)::integer) x;
END $$;


CREATE FUNCTION public.stamp_acknowledgement() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    NEW.acknowledged_later_at := now();
    RETURN NEW;
END $$;


CREATE FUNCTION public.stamp_partner() RETURNS trigger
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    AS $$
BEGIN
    NEW.by_partner := EXISTS (SELECT FROM accounts WHERE id = NEW.raiser_id AND role = 'partner');
    RETURN NEW;
END $$;


CREATE FUNCTION public.standing_of(who uuid, s public.sos, offered uuid[], here public.cube, widest_m integer, fresh_seconds integer) RETURNS SETOF public.nearby
    LANGUAGE sql STABLE
    AS $$
    SELECT w.id, w.name, w.phone, p.lat, p.lng, p.seen_at, w.job_id, p.distance_m, CASE
        WHEN who = ANY (offered) AND who <> ALL (s.declined) THEN 'offered'
        ELSE coalesce(obstacle(w, s), CASE
            WHEN NOT is_fresh(p.seen_at, w.stay_until, fresh_seconds) THEN 'stale'
            WHEN p.distance_m > widest_m THEN 'out_of_range'
            ELSE 'eligible' END) END
    FROM (SELECT * FROM workers WHERE id = who AND on_duty AND who <> s.customer_id OFFSET 0) w,
         (SELECT lat, lng, seen_at, metres_between(earth_point(lat, lng), here) AS distance_m FROM positions WHERE account_id = who OFFSET 0) p
    WHERE p.distance_m <= 2 * widest_m OFFSET 0
$$;


CREATE FUNCTION public.start_progress(p public.positions, job public.sos) RETURNS public.positions
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    IF p.progress_from IS DISTINCT FROM job.assigned_at THEN
        SELECT job.assigned_at, NULL, NULL, NULL, NULL INTO p.progress_from, p.moved_to, p.moved_at, p.first_near_at, p.last_near_at;
        IF p.seen_at > job.assigned_at - fix_speaks_for() THEN
            p := add_progress(p, job, p.lat, p.lng, p.accuracy_m, greatest(p.taken_at, job.assigned_at));
        END IF;
    END IF;
    RETURN p;
END $$;


CREATE FUNCTION public.start_search() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
    settings sos_settings;
BEGIN
    NEW.priority := coalesce(NEW.priority, (settings_of(NEW)).priority);
    settings := settings_of(NEW);
    NEW.abandon_at := now() + settings.abandon_seconds * interval '1 second';
    IF NEW.arrive_by IS NULL AND settings.promise_seconds > 0 THEN
        NEW.arrive_by := least(now() + settings.promise_seconds * interval '1 second', NEW.abandon_at);
    END IF;
    NEW.expires_at := search_ends_at(NEW, settings.search_seconds);
    NEW.due_at := now();
    RETURN NEW;
END $$;


CREATE FUNCTION public.stop_awaiting_login() RETURNS trigger
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    AS $$
BEGIN
    DELETE FROM awaited_logins WHERE account_id = OLD.id;
    RETURN NEW;
END $$;


CREATE FUNCTION public.store_policy(settings jsonb, admin uuid) RETURNS jsonb
    LANGUAGE plpgsql
    AS $_$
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
END $_$;


CREATE FUNCTION public.succeed_erased_logins(a public.accounts) RETURNS void
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    AS $$
DECLARE
    hash CONSTANT bytea := login_hash(a.subject);
    latest CONSTANT uuid := latest_erasure(hash);
    predecessor uuid;
BEGIN
    IF latest IS NULL THEN
        RETURN;
    END IF;
    -- The login's last account is the one that erased itself, unless a later one was erased by an admin.
    predecessor := (SELECT coalesce(successor_id, account_id) FROM erased_logins WHERE account_id = latest);
    -- The latest is locked last, as a ban locks it, so that the two cannot deadlock.
    UPDATE erased_logins SET successor_id = a.id WHERE successor_id = predecessor AND has_raised_this_hour(account_id);
    UPDATE erased_logins SET successor_id = a.id WHERE account_id = latest;
    UPDATE erased_logins SET ban_waiting = false WHERE login_hash = hash AND ban_waiting;
    IF FOUND THEN
        UPDATE accounts SET enabled = false WHERE id = a.id;
        INSERT INTO audit (account_id, action, before, after)
        SELECT a.id, 'change', was, was || '{"enabled": false}' FROM audit_entry(to_jsonb(a), NULL) was;
    END IF;
END $$;


CREATE FUNCTION public.take_back_offers(s public.sos, people uuid[]) RETURNS public.sos
    LANGUAGE plpgsql
    AS $$
DECLARE
    rung uuid[];
BEGIN
    WITH taken_back AS (
        DELETE FROM offers o
        -- IS TRUE hides the people from the planner, which might else read every offer that they have ever had.
        WHERE o.sos_id = s.id AND (o.professional_id = ANY (people)) IS TRUE
          AND o.professional_id <> ALL (s.declined) AND o.professional_id IS DISTINCT FROM s.professional_id
        RETURNING o.professional_id
    )
    SELECT ARRAY(SELECT professional_id FROM taken_back) INTO people;
    s.offered := s.offered - cardinality(people);
    s.moved_away_from := ARRAY(SELECT DISTINCT unnest(s.moved_away_from || people));

    rung := close_offers_to(s.id, people);
    IF rung <> '{}' THEN
        INSERT INTO deliveries (channel, kind, sos_id, recipients, priority) VALUES ('push', 'offer_closed', s.id, rung, 3);
    END IF;
    RETURN s;
END $$;


CREATE FUNCTION public.take_turns(people uuid[]) RETURNS uuid[]
    LANGUAGE plpgsql
    SET lock_timeout TO '500ms'
    AS $$
DECLARE
    moment CONSTANT timestamptz := clock_timestamp();
BEGIN
    INSERT INTO turns (account_id, offered_at)
    SELECT who, moment + interval '1 microsecond' * row_number() OVER (ORDER BY (SELECT offered_at FROM turns WHERE account_id = who) NULLS FIRST, place)
    FROM unnest(people) WITH ORDINALITY offered (who, place) ORDER BY who
    ON CONFLICT (account_id) DO UPDATE SET offered_at = excluded.offered_at;
    RETURN people;
-- Whoever holds someone's turn for longer than a wave would must not hold up every wave that picks them.
EXCEPTION WHEN lock_not_available THEN
    WITH taken AS (
        UPDATE turns SET offered_at = moment
        WHERE account_id = ANY (ARRAY(SELECT account_id FROM turns WHERE account_id = ANY (people) FOR NO KEY UPDATE SKIP LOCKED)) RETURNING account_id
    )
    SELECT ARRAY(SELECT account_id FROM taken) INTO people;
    RETURN people;
END $$;


CREATE FUNCTION public.takes_back_coming(which uuid, on_line bytea, coming uuid) RETURNS boolean
    LANGUAGE plpgsql STABLE
    AS $$
DECLARE
    told record;
BEGIN
    FOR told IN SELECT * FROM texts_told(which, on_line) LOOP
        IF told.words IS NULL OR (told.coming_id IS NOT NULL AND told.coming_id IS DISTINCT FROM coming) THEN
            RETURN true;
        END IF;
        EXIT WHEN told.state = 'sent';
    END LOOP;
    RETURN false;
END $$;


CREATE FUNCTION public.tells_of(via public.channel, what public.event_type) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    RETURN CASE via WHEN 'bus'::public.channel THEN true WHEN 'push'::public.channel THEN (what <> ALL (ARRAY['created'::public.event_type, 'wave'::public.event_type, 'declined'::public.event_type, 'extended'::public.event_type, 'attention'::public.event_type])) WHEN 'text'::public.channel THEN (what = ANY (ARRAY['assigned'::public.event_type, 'withdrawn'::public.event_type, 'released'::public.event_type, 'cancelled'::public.event_type, 'expired'::public.event_type])) WHEN 'webhook'::public.channel THEN (what <> ALL (ARRAY['wave'::public.event_type, 'declined'::public.event_type, 'attention'::public.event_type])) WHEN 'wake'::public.channel THEN false ELSE NULL::boolean END;


CREATE FUNCTION public.text_line(raiser uuid, number text) RETURNS bytea
    LANGUAGE sql STABLE
    RETURN sha256((uuid_send(raiser) || convert_to(number, 'UTF8'::name)));


CREATE FUNCTION public.text_queue(raiser uuid) RETURNS uuid
    LANGUAGE sql IMMUTABLE
    RETURN COALESCE(raiser, '00000000-0000-0000-0000-000000000000'::uuid);


CREATE FUNCTION public.texts_of(which uuid) RETURNS TABLE(id uuid, created_at timestamp with time zone, state public.delivery_state)
    LANGUAGE plpgsql STABLE
    SET enable_seqscan TO 'off'
    AS $$
BEGIN
    RETURN QUERY SELECT d.id, d.created_at, d.state FROM (SELECT * FROM deliveries WHERE sos_id = which OFFSET 0) d WHERE d.channel = 'text';
END $$;


CREATE FUNCTION public.texts_told(which uuid, on_line bytea) RETURNS TABLE(state public.delivery_state, words bytea, coming_id uuid)
    LANGUAGE plpgsql STABLE
    SET enable_seqscan TO 'off'
    AS $$
BEGIN
    RETURN QUERY
    SELECT d.state, t.words, t.coming_id FROM texts_of(which) d LEFT JOIN LATERAL (SELECT * FROM texts WHERE delivery_id = d.id OFFSET 0) t ON true
    WHERE d.state IN ('sent', 'unknown') AND coalesce(t.line = on_line, true)
    ORDER BY d.created_at DESC, d.id DESC;
END $$;


CREATE FUNCTION public.tracking_url(token text) RETURNS text
    LANGUAGE plpgsql STABLE STRICT
    AS $$
BEGIN
    RETURN (SELECT public_url || '/track/' || token FROM deployment);
END $$;


CREATE FUNCTION public.try_board_lock() RETURNS boolean
    LANGUAGE plpgsql
    SET lock_timeout TO '1s'
    AS $$
BEGIN
    PERFORM pg_advisory_xact_lock(board_lock_key());
    RETURN true;
EXCEPTION WHEN lock_not_available THEN
    RETURN false;
END $$;


CREATE FUNCTION public.untold_edit(s public.sos, OUT edit_id uuid, OUT holds_from timestamp with time zone) RETURNS record
    LANGUAGE plpgsql STABLE
    AS $$
DECLARE
    edited_at timestamptz;
    pushes record;
BEGIN
    SELECT e.id, e.at INTO edit_id, edited_at FROM events e
    WHERE e.sos_id = s.id AND e.at > coalesce(s.arrived_at, s.assigned_at) AND e.type = 'updated' AND e.fields && '{address,lat}' ORDER BY e.at DESC LIMIT 1;
    -- Any later push about the job has their app read it afresh too.
    SELECT bool_or(s.professional_id = ANY (d.reached)) AS reached, bool_or(d.state = 'waiting') AS waiting INTO pushes
    FROM (SELECT * FROM deliveries WHERE sos_id = s.id AND edit_id IS NOT NULL OFFSET 0) d WHERE d.channel = 'push' AND d.kind = 'update' AND d.created_at >= edited_at;
    -- A push mostly goes at once. One that is being tried again gets a minute.
    holds_from := CASE WHEN pushes.reached THEN NULL
                       WHEN NOT pushes.waiting THEN least(edited_at, now())
                       WHEN edited_at + interval '2 seconds' > now() THEN edited_at + interval '2 seconds'
                       ELSE edited_at + interval '1 minute' END;
END $$;


CREATE FUNCTION public.values_of(s public.sos, fields text[]) RETURNS json
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN (SELECT json_object_agg(field, value) FROM (VALUES
        ('address',     to_json(s.address)),
        ('arrive_by',   to_json(to_char(s.arrive_by AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.US"Z"'))),
        ('contact',     (SELECT json_build_object('name', name, 'phone', phone, 'locale', locale) FROM accounts WHERE id = s.customer_id)),
        ('description', to_json(s.description)),
        ('details',     s.details),
        ('eta_minutes', to_json(round(extract(epoch FROM s.eta_at - now()) / 60))),
        ('exclude',     to_json(s.excluded)),
        ('lat',         to_json(s.lat)),
        ('lng',         to_json(s.lng)),
        ('priority',    to_json(s.priority)),
        ('reference',   to_json(s.reference))
    ) stored (field, value) WHERE field = ANY (fields));
END $$;


CREATE FUNCTION public.wake(kind public.delivery_kind, who uuid, s public.sos, wake_seconds integer) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
BEGIN
    -- Whoever holds their row is most likely waking them. An operator who does must not hold up the step of every SOS.
    PERFORM FROM last_woken WHERE account_id = who FOR NO KEY UPDATE SKIP LOCKED;
    IF NOT FOUND AND EXISTS (SELECT FROM last_woken WHERE account_id = who) THEN
        RETURN false;
    END IF;
    INSERT INTO last_woken AS w (account_id, at) VALUES (who, now())
    ON CONFLICT (account_id) DO UPDATE SET at = excluded.at WHERE w.at <= now() - wake_seconds * interval '1 second';
    IF FOUND THEN
        INSERT INTO deliveries (channel, kind, sos_id, recipients, priority) VALUES ('wake', kind, s.id, ARRAY[who], ring_urgency(s.priority));
    END IF;
    RETURN FOUND;
END $$;


CREATE FUNCTION public.wake_ups(s public.sos, settings public.sos_settings) RETURNS TABLE(kind public.delivery_kind, who uuid, turn integer, due_at timestamp with time zone)
    LANGUAGE plpgsql
    AS $$
DECLARE
    wake_every CONSTANT interval := settings.wake_seconds * interval '1 second';
    listed CONSTANT integer := cardinality(settings.on_call);
    -- Three times round, and once more if it has expired. Until someone has been woken since then, anyone may take that turn.
    turns CONSTANT integer := CASE WHEN s.status <> 'EXPIRED' THEN 3 * listed
                                   WHEN s.desk_woken_at >= s.ended_at THEN 3 * listed + 1
                                   ELSE s.wake_turn + listed END;
BEGIN
    RETURN QUERY
    SELECT 'wake_professional'::delivery_kind, asked.id, NULL::integer, greatest(asked.at + wake_every, free_from)
    -- IS TRUE keeps the planner from the index of every offer that has rung anybody.
    FROM (SELECT o.professional_id, o.rung_at FROM open_offers o WHERE o.sos_id = s.id AND (o.rung_at IS NOT NULL) IS TRUE
          UNION ALL SELECT s.professional_id, s.assigned_at WHERE s.unacknowledged) asked (id, at),
         may_be_woken_from(asked.id, wake_every) free_from
    WHERE free_from IS NOT NULL AND needs_waking('wake_professional', asked.id, s)
      -- One that was not sent, because there was no need by then, does not count.
      AND NOT EXISTS (SELECT FROM (SELECT * FROM deliveries WHERE sos_id = s.id OFFSET 0) d
                      WHERE d.kind = 'wake_professional' AND d.recipients[1] = asked.id AND d.reason <> 'superseded')
    ORDER BY asked.id;

    -- Whoever cannot be woken is passed over. If that is all of them, the turn waits for the first who can.
    RETURN QUERY
    SELECT 'wake_desk'::delivery_kind, next.id, next.turn, greatest(greatest(s.unattended_since, s.desk_woken_at) + wake_every, free_from, now()) AS at
    FROM (SELECT t, settings.on_call[t % listed + 1] FROM generate_series(s.wake_turn, least(s.wake_turn + listed, turns) - 1) t) next (turn, id),
         may_be_woken_from(next.id, wake_every) free_from
    WHERE s.unattended_since IS NOT NULL AND free_from IS NOT NULL AND needs_waking('wake_desk', next.id, s)
    ORDER BY at, next.turn LIMIT 1;
END $$;


CREATE FUNCTION public.wakes_desk(settings public.sos_settings) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    RETURN (((settings).wake_seconds > 0) AND ((settings).on_call <> '{}'::uuid[]));


CREATE FUNCTION public.was_offered(who uuid, s public.sos) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN EXISTS (SELECT FROM offers WHERE sos_id = s.id AND professional_id = who);
END $$;


CREATE FUNCTION public.watch(which uuid, OUT event_ids uuid[], OUT channels text[], OUT next_at timestamp with time zone) RETURNS record
    LANGUAGE plpgsql
    AS $$
DECLARE
    s sos;
    t record;
BEGIN
    SELECT '{}', '{}' INTO event_ids, channels;
    -- One task may bring another: an SOS is noted as unattended, and then wakes someone.
    FOR pass IN 1..4 LOOP
        SELECT * INTO s FROM sos WHERE id = which FOR NO KEY UPDATE SKIP LOCKED;
        IF NOT FOUND THEN
            next_at := (SELECT now() + interval '1 second' FROM sos WHERE id = which);
            RETURN;
        END IF;
        next_at := NULL;
        FOR t IN SELECT * FROM watch_tasks(s) LOOP
            next_at := least(next_at, t.due_at);
            CONTINUE WHEN t.due_at > now();
            CASE t.task
            WHEN 'announce' THEN
                UPDATE sos SET announced = announced || t.reason WHERE id = which;
                event_ids := event_ids || (SELECT e.id FROM write_event('attention', s, reason => t.reason) e);
            WHEN 'note' THEN
                UPDATE sos SET unattended_since = t.since, wake_turn = 0, desk_woken_at = NULL WHERE id = which;
            WHEN 'still_searching' THEN
                INSERT INTO deliveries (sos_id, channel, kind, priority) VALUES (which, 'text', 'still_searching', 2);
                channels := channels || 'text'::text;
            ELSE
                CONTINUE WHEN NOT wake(t.task::delivery_kind, t.who, s, (settings_of(s)).wake_seconds);
                UPDATE sos SET wake_turn = t.turn + 1, desk_woken_at = now() WHERE id = which AND t.task = 'wake_desk';
                channels := channels || 'wake'::text;
            END CASE;
        END LOOP;
        IF (next_at <= now()) IS NOT TRUE THEN
            RETURN;
        END IF;
    END LOOP;
    -- What is still due has met a lock. It is left to the sweeps, each of which would else start another chain of timers.
    next_at := NULL;
END $$;


CREATE FUNCTION public.watch_position() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF OLD.watched_from IS NOT NULL OR is_fresh(NEW.seen_at, NULL, (SELECT fresh_seconds FROM policy)) THEN
        NEW.watched_from := least(NEW.watched_from, NEW.seen_at);
    END IF;
    RETURN NEW;
END $$;


CREATE FUNCTION public.watch_tasks(s public.sos) RETURNS TABLE(task text, due_at timestamp with time zone, reason text, who uuid, turn integer, since timestamp with time zone)
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    AS $$
DECLARE
    settings sos_settings;
    shown text;
    needed_from timestamptz;
    look_at timestamptz;
    unattended timestamptz;
BEGIN
    IF NOT is_open(s.status) AND s.unattended_since IS NULL THEN
        RETURN;
    END IF;
    settings := settings_of(s);
    IF is_open(s.status) THEN
        SELECT (array_agg(c.reason) FILTER (WHERE c.holds_from <= now()))[1], min(c.holds_from) FILTER (WHERE c.holds_from <= now()),
               min(c.holds_from) FILTER (WHERE c.holds_from > now())
        INTO shown, needed_from, look_at FROM concerns(s, settings) c;
    ELSIF s.status = 'EXPIRED' AND is_unserved(s) THEN
        needed_from := s.ended_at;
    END IF;
    IF shown IS NOT NULL AND shown <> ALL (s.announced) THEN
        RETURN QUERY SELECT 'announce', now(), shown, NULL::uuid, NULL::integer, NULL::timestamptz;
    END IF;

    IF needed_from IS NOT NULL AND wakes_desk(settings) THEN
        IF claimant(s.claimed_by, claim_lapses_at(s)) IS NULL THEN
            unattended := coalesce(s.unattended_since, least(now(), greatest(needed_from, claim_lapses_at(s))));
        ELSIF is_open(s.status) THEN
            look_at := least(look_at, claim_lapses_at(s));
        END IF;
    END IF;
    IF unattended IS DISTINCT FROM s.unattended_since THEN
        RETURN QUERY SELECT 'note', now(), NULL, NULL::uuid, NULL::integer, unattended;
    END IF;
    IF settings.wake_seconds > 0 THEN
        RETURN QUERY SELECT w.kind::text, w.due_at, NULL, w.who, w.turn, NULL::timestamptz FROM wake_ups(s, settings) w;
    END IF;

    IF s.status = 'PENDING' AND s.raiser_id IS NOT NULL AND s.arrive_by IS NOT NULL THEN
        RETURN QUERY SELECT 'still_searching', usual_end, NULL, NULL::uuid, NULL::integer, NULL::timestamptz
        FROM (SELECT search_began_at(s) + settings.search_seconds * interval '1 second') search (usual_end)
        WHERE s.expires_at > greatest(usual_end, now())
          AND NOT EXISTS (SELECT FROM (SELECT kind FROM deliveries WHERE sos_id = s.id OFFSET 0) d WHERE d.kind = 'still_searching');
    END IF;
    IF look_at IS NOT NULL THEN
        RETURN QUERY SELECT 'look', look_at, NULL, NULL::uuid, NULL::integer, NULL::timestamptz;
    END IF;
END $$;


CREATE FUNCTION public.webhook_summary(url text) RETURNS jsonb
    LANGUAGE sql STABLE
    RETURN jsonb_strip_nulls(jsonb_build_object('host', "substring"(url, '://([^/?#]+)'::text)));


CREATE FUNCTION public.why_cannot_take(who uuid, s public.sos) RETURNS text
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN nullif(nullif(why_not_offer(who, s), 'off_duty'), 'busy');
END $$;


CREATE FUNCTION public.why_not_again(earlier public.sos, who uuid, changes jsonb) RETURNS text
    LANGUAGE plpgsql
    AS $$
DECLARE
    caller CONSTANT accounts := (SELECT a FROM accounts a WHERE a.id = who);
    in_trade CONSTANT text := coalesce(changes ->> 'trade', earlier.trade);
    promised CONSTANT timestamptz := changes ->> 'arrive_by';
    kept CONSTANT timestamptz := promise_to_keep(earlier, in_trade);
BEGIN
    RETURN CASE
        WHEN changes ?| '{priority,terms,exclude,arrive_by}' AND NOT may(caller.role, caller.enabled, 'raise_for_guests') THEN 'directs_search'
        WHEN earlier.lat IS NULL THEN 'cleared'
        WHEN NOT (SELECT enabled AND NOT erased FROM accounts WHERE id = earlier.customer_id)
          OR (earlier.by_partner AND NOT (SELECT may(role, enabled, 'manage_raised') FROM accounts WHERE id = earlier.raiser_id)) THEN 'disabled'
        WHEN in_trade <> ALL ((SELECT trades FROM policy)::text[]) THEN 'trade'
        WHEN NOT (place_of(coalesce((changes -> 'lat')::float8, earlier.lat), coalesce((changes -> 'lng')::float8, earlier.lng))).is_served THEN 'outside_area'
        WHEN promised <> kept THEN 'promise_kept'
        WHEN kept IS NULL AND NOT can_promise(promised, (SELECT abandon_seconds FROM policy)) THEN 'out_of_range'
        WHEN NOT is_desk(caller.role)
         AND (SELECT count(DISTINCT id) FROM jsonb_array_elements_text(to_jsonb(earlier.excluded) || (changes -> 'exclude')) id) > 50 THEN 'too_many_excluded'
        WHEN again_wait_seconds(caller) > 0 THEN 'limited'
    END;
END $$;


CREATE FUNCTION public.why_not_offer(who uuid, s public.sos) RETURNS text
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    AS $$
DECLARE
    w workers;
BEGIN
    SELECT * INTO w FROM workers WHERE id = who;
    RETURN obstacle(w, s);
END $$;


CREATE FUNCTION public.why_not_promise(s public.sos, wanted timestamp with time zone, by_desk boolean) RETURNS text
    LANGUAGE sql
    RETURN CASE WHEN ((wanted IS NULL) OR (wanted = (s).arrive_by)) THEN NULL::text WHEN (((s).arrive_by <= clock_timestamp()) OR ((s).status = 'ARRIVED'::public.status) OR ((s).reached_at IS NOT NULL)) THEN 'decided'::text WHEN ((wanted <= now()) OR (wanted >= (s).abandon_at)) THEN 'out_of_range'::text WHEN ((wanted < (s).arrive_by) AND (NOT by_desk)) THEN 'earlier'::text ELSE NULL::text END;


CREATE FUNCTION public.widest_radius_in(trades text[]) RETURNS integer
    LANGUAGE plpgsql STABLE
    AS $$
DECLARE
    widest integer := (SELECT rings_m[cardinality(rings_m)] FROM policy);
    o jsonb;
BEGIN
    -- For an aggregate of this view, a cached plan would start parallel workers.
    FOR o IN SELECT override FROM all_overrides WHERE coalesce(override ->> 'trade' = ANY (trades), true) LOOP
        widest := greatest(widest, (o -> 'rings_m' ->> -1)::integer);
    END LOOP;
    RETURN widest;
END $$;


CREATE FUNCTION public.widest_ring_m(settings public.search_settings) RETURNS integer
    LANGUAGE plpgsql IMMUTABLE
    AS $$
BEGIN
    RETURN settings.rings_m[cardinality(settings.rings_m)];
END $$;


CREATE FUNCTION public.will_be_rung_for_one_ahead(who uuid, s public.sos) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
DECLARE
    c ring_checks;
    coming sos;
BEGIN
    SELECT * INTO c FROM ring_checks WHERE account_id = who ORDER BY rings_count_from(ring_checks) DESC LIMIT 1;
    IF FOUND THEN
        coming := first_in_line_for(c, free_at(who), lowest_priority_to_ring(c), '{}');
    END IF;
    RETURN coalesce((coming.priority, coming.created_at) < (s.priority, s.created_at), false);
END $$;


CREATE FUNCTION public.with_arrival_by(s public.sos, speaker uuid) RETURNS public.sos
    LANGUAGE plpgsql STABLE
    SET enable_seqscan TO 'off'
    AS $$
DECLARE
    away_m CONSTANT double precision := (SELECT metres_between(earth_point(p.lat, p.lng), earth_point(s.lat, s.lng)) FROM positions p, policy
                                         WHERE p.account_id = s.professional_id AND is_fresh(p.seen_at, NULL, policy.fresh_seconds));
BEGIN
    s.arrival_reported_at := now();
    s.arrival_by := speaker;
    -- A partner reads this, and someone who is far away may be at home.
    s.arrival_distance_m := CASE WHEN away_m > near_enough_m() THEN greatest(rough_m(away_m), near_enough_m() + 100) ELSE away_m END;
    RETURN s;
END $$;


CREATE VIEW public.whereabouts AS
 SELECT a.id,
    a.name,
    a.trades,
    a.on_duty,
    p.lat,
    p.lng,
    p.seen_at,
    ( SELECT jobs.id
           FROM public.jobs
          WHERE (jobs.professional_id = a.id)) AS job_id
   FROM (public.accounts a
     LEFT JOIN LATERAL ( SELECT positions.lat,
            positions.lng,
            positions.seen_at
           FROM public.positions
          WHERE (positions.account_id = a.id)
         OFFSET 0) p ON (true));


CREATE FUNCTION public.workforce(in_area text, enough integer, OUT on_duty integer, OUT free integer, OUT capped boolean, OUT people public.whereabouts[]) RETURNS record
    LANGUAGE plpgsql STABLE
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
DECLARE
    candidates refcursor;
    person whereabouts;
    outside integer := 0;
    area record;
BEGIN
    SELECT id, circle, bounds INTO area FROM areas WHERE key = area_key(in_area);
    IF in_area IS NULL THEN
        OPEN candidates FOR
            SELECT w.* FROM jobs, LATERAL (SELECT * FROM whereabouts WHERE id = jobs.professional_id OFFSET 0) w WHERE NOT w.on_duty
            UNION ALL
            (SELECT * FROM whereabouts w WHERE w.on_duty ORDER BY w.id);
    ELSE
        -- A person has a beacon for each trade, and counts at the first.
        OPEN candidates FOR
            SELECT w.* FROM beacons_inside(area.bounds) b, LATERAL (SELECT * FROM whereabouts WHERE id = b.account_id AND coalesce(trades[1], '') = b.trade OFFSET 0) w;
    END IF;

    SELECT 0, 0, '{}' INTO on_duty, free, people;
    WHILE free <= enough AND outside <= 10 * enough LOOP
        FETCH candidates INTO person;
        EXIT WHEN NOT FOUND;
        IF in_area IS NOT NULL AND NOT area_holds(area.id, area.circle, person.lat, person.lng) THEN
            outside := outside + 1;
            CONTINUE;
        END IF;
        people := people || person;
        on_duty := on_duty + person.on_duty::integer;
        free := free + (person.on_duty AND person.job_id IS NULL)::integer;
    END LOOP;
    CLOSE candidates;
    capped := on_duty > enough OR outside > 10 * enough;
    on_duty := least(on_duty, enough);
    free := least(free, enough);
END $$;


CREATE FUNCTION public.would_ring(who uuid, s public.sos) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
DECLARE
    most CONSTANT integer := (SELECT ringing_offers FROM policy);
    -- The order is the index's. With none, Postgres may make a bitmap of all their offers to read the first few.
    raisers CONSTANT uuid[] := ARRAY(SELECT raiser_id FROM live_offers WHERE professional_id = who AND priority <= s.priority
                                     ORDER BY priority, raised_at, sos_id LIMIT most);
BEGIN
    IF cardinality(raisers) < most THEN
        RETURN cardinality(array_positions(raisers, raiser_of(s))) < greatest(most - 1, 1);
    ELSIF most = 1 OR raisers[1] <> ANY (raisers) OR raisers[1] = raiser_of(s) THEN
        RETURN false;
    END IF;
    -- One other raiser has all of those, so the last place is free unless somebody else's offer has it.
    RETURN NOT EXISTS (SELECT FROM live_offers WHERE professional_id = who AND priority <= s.priority AND raiser_id <> raisers[1]);
END $$;


CREATE FUNCTION public.write_event(what public.event_type, s public.sos, actor uuid DEFAULT NULL::uuid, asked uuid[] DEFAULT NULL::uuid[], fields text[] DEFAULT NULL::text[], id uuid DEFAULT NULL::uuid, reason text DEFAULT NULL::text) RETURNS SETOF public.events
    LANGUAGE plpgsql ROWS 1
    AS $$
BEGIN
    RETURN QUERY
    INSERT INTO events (id, type, sos_id, version, trade, customer_id, actor_id, end_reason, asked, fields, reason, professional_id, radius_m, revision)
    VALUES (coalesce(id, time_ordered_id()), what, s.id, s.version, s.trade, s.customer_id, actor, s.end_reason, asked, fields, reason,
            CASE WHEN what = 'declined' THEN actor
                 WHEN what IN ('withdrawn', 'released') THEN last_holder(s)
                 ELSE s.professional_id END,
            CASE WHEN what = 'wave' THEN current_radius_m(s) END,
            CASE WHEN what IN ('updated', 'extended') THEN revision_of(s) END)
    RETURNING *;
END $$;


CREATE FUNCTION public.writes_notes(who uuid, role public.role, s public.sos) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    RETURN (public.is_desk(role) OR (NOT (who IS DISTINCT FROM CASE WHEN public.may(role, true, 'manage_raised'::public.permission) THEN (s).raiser_id ELSE public.last_holder(s) END)));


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
    a.created_at,
    a.version,
    a.erased
   FROM ((public.accounts a
     LEFT JOIN public.positions p ON ((p.account_id = a.id)))
     LEFT JOIN public.jobs job ON ((job.professional_id = a.id)))
  WHERE (a.subject IS NOT NULL);


CREATE VIEW public.all_overrides AS
 SELECT plain.override,
    plain.place,
    (0)::bigint AS newer_place
   FROM public.policy,
    LATERAL jsonb_array_elements(policy.overrides) WITH ORDINALITY plain(override, place)
UNION ALL
 SELECT (newer.override - 'after'::text) AS override,
    ((newer.override -> 'after'::text))::bigint AS place,
    newer.place AS newer_place
   FROM public.policy,
    LATERAL jsonb_array_elements(policy.newer_overrides) WITH ORDINALITY newer(override, place);


CREATE TABLE public.area_pieces (
    area_id uuid NOT NULL,
    bounds box NOT NULL,
    boundary polygon NOT NULL,
    holes polygon[] NOT NULL
);


CREATE TABLE public.audit (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    actor_id uuid,
    account_id uuid,
    action text NOT NULL,
    before jsonb NOT NULL,
    after jsonb NOT NULL
);


CREATE TABLE public.awaited_logins (
    account_id uuid NOT NULL
);


CREATE UNLOGGED TABLE public.board_copies (
    scope text NOT NULL,
    built_at timestamp with time zone NOT NULL,
    board text NOT NULL
);
ALTER TABLE ONLY public.board_copies ALTER COLUMN board SET STATISTICS 0;
ALTER TABLE ONLY public.board_copies ALTER COLUMN board SET STORAGE EXTERNAL;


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
    public.party_details(sos.customer_id) AS customer,
    (public.party_details(sos.professional_id) ||
        CASE
            WHEN (sos.status = 'ASSIGNED'::public.status) THEN public.holder_position(sos.professional_id, sos.assigned_at, sos.eta_at)
            ELSE '{}'::jsonb
        END) AS professional,
    sos.offered,
    sos.radius_m,
    sos.declined,
    sos.former_holders,
    sos.idempotency_key,
    sos.created_at,
    sos.expires_at,
    sos.end_reason,
    (sos.overdue AND (sos.status = 'ASSIGNED'::public.status)) AS overdue,
    ((sos.status = 'PENDING'::public.status) AND (sos.expires_at <= now())) AS lapsed,
    public.revision_of(sos.*) AS revision,
    sos.raiser_id,
    sos.area,
    sos.reference,
    sos.details,
    sos.request_digest,
    sos.moved_away_from,
    sos.assigned_at,
    sos.eta_at,
    sos.arrived_at,
    sos.ended_at,
    sos.abandon_at,
    sos.outcome,
    sos.note,
    sos.note_by,
    COALESCE(public.tracking_url(sos.tracking_token), ''::text) AS tracking_url,
    COALESCE(public.tracking_url(sos.partner_token), ''::text) AS partner_tracking_url,
        CASE
            WHEN (sos.status = 'PENDING'::public.status) THEN public.offer_near(sos.lat, sos.lng)
            ELSE NULL::jsonb
        END AS near,
    sos.priority,
    sos.terms,
    sos.excluded,
    sos.arrive_by,
    public.on_time(sos.*) AS on_time,
        CASE
            WHEN (NOT sos.unacknowledged) THEN COALESCE(sos.acknowledged_later_at, sos.assigned_at)
            ELSE NULL::timestamp with time zone
        END AS acknowledged_at,
    sos.said_arrived_at,
    sos.arrived_far,
    sos.arrival_reported_at,
    sos.arrival_by,
    sos.arrival_distance_m,
    sos.follows,
    sos.followed_by,
    public.claimant(sos.claimed_by, public.claim_lapses_at(sos.*)) AS claimed_by
   FROM public.sos;


CREATE VIEW public.board_details AS
 SELECT d.id,
    d.status,
    d.version,
    d.revision,
    d.trade,
    d.priority,
    d.description,
    d.address,
    d.lat,
    d.lng,
    d.area,
    d.reference,
    d.details,
    d.terms,
    d.excluded,
    d.tracking_url,
    d.customer_id,
    d.raiser_id,
    d.offered,
    d.radius_m,
    d.created_at,
    d.expires_at,
    d.arrive_by,
    d.assigned_at,
    d.acknowledged_at,
    d.eta_at,
    d.overdue,
    d.on_time,
    d.arrived_at,
    d.arrived_far,
    d.arrival_reported_at,
    d.arrival_by,
    d.arrival_distance_m,
    d.ended_at,
    d.end_reason,
    d.outcome,
    d.note,
    d.follows,
    d.followed_by,
    d.claimed_by,
    ( SELECT row_to_json(party.*) AS row_to_json
           FROM ( SELECT a.id,
                    a.name,
                    a.phone,
                    a.locale
                   FROM public.accounts a
                  WHERE (a.id = d.customer_id)) party) AS customer,
    ( SELECT row_to_json(party.*) AS row_to_json
           FROM ( SELECT a.id,
                    a.name,
                    a.phone,
                    ( SELECT row_to_json(fix.*) AS row_to_json
                           FROM ( SELECT p.lat,
                                    p.lng,
                                    p.taken_at AS position_at
                                   FROM public.positions p
                                  WHERE ((p.account_id = a.id) AND (d.status = 'ASSIGNED'::public.status))) fix) AS exact
                   FROM public.accounts a
                  WHERE (a.id = d.professional_id)) party) AS professional
   FROM public.sos_details d;


CREATE TABLE public.cached_statements (
    function_name text NOT NULL,
    definition text NOT NULL,
    deployed_at timestamp with time zone DEFAULT now() NOT NULL,
    ran_at timestamp with time zone DEFAULT '-infinity'::timestamp with time zone NOT NULL
);


CREATE VIEW public.callers AS
 SELECT accounts.id,
    accounts.subject,
    accounts.role,
    accounts.enabled,
    public.may(accounts.role, accounts.enabled, 'work'::public.permission) AS may_work,
    public.may(accounts.role, accounts.enabled, 'raise_own'::public.permission) AS may_raise_own,
    public.may(accounts.role, accounts.enabled, 'raise_for_guests'::public.permission) AS may_raise_for_guests,
    public.may(accounts.role, accounts.enabled, 'manage_raised'::public.permission) AS may_manage_raised,
    public.may(accounts.role, accounts.enabled, 'dispatch'::public.permission) AS may_dispatch,
    public.may(accounts.role, accounts.enabled, 'administer'::public.permission) AS may_administer
   FROM public.accounts;


CREATE TABLE public.deployment (
    public_url text,
    restored_from text
);


CREATE TABLE public.devices (
    push_token text NOT NULL,
    account_id uuid NOT NULL,
    install_id text NOT NULL,
    locale text DEFAULT ''::text NOT NULL,
    app text DEFAULT ''::text NOT NULL,
    registered_at timestamp with time zone DEFAULT now() NOT NULL,
    channel_id text DEFAULT ''::text NOT NULL,
    sound text DEFAULT ''::text NOT NULL
);
ALTER TABLE ONLY public.devices ALTER COLUMN push_token SET STATISTICS 0;
ALTER TABLE ONLY public.devices ALTER COLUMN install_id SET STATISTICS 0;


CREATE TABLE public.erased_logins (
    account_id uuid NOT NULL,
    login_hash bytea NOT NULL,
    kept_until timestamp with time zone DEFAULT (now() + '30 days'::interval) NOT NULL,
    successor_id uuid,
    ban_waiting boolean DEFAULT false NOT NULL
);
ALTER TABLE ONLY public.erased_logins ALTER COLUMN login_hash SET STATISTICS 0;


CREATE VIEW public.fresh_board_copies AS
 SELECT board_copies.scope,
    board_copies.built_at,
    board_copies.board
   FROM public.board_copies
  WHERE (board_copies.built_at > (now() - public.board_life()));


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


CREATE TABLE public.last_woken (
    account_id uuid NOT NULL,
    at timestamp with time zone NOT NULL
);


CREATE TABLE public.open_offers (
    sos_id uuid NOT NULL,
    professional_id uuid NOT NULL,
    raised_at timestamp with time zone NOT NULL,
    rung_at timestamp with time zone,
    remind_at timestamp with time zone,
    priority public.priority DEFAULT 'normal'::public.priority NOT NULL,
    raiser_id uuid
)
WITH (autovacuum_vacuum_scale_factor='0.02');


CREATE VIEW public.live_offers AS
 SELECT o.sos_id,
    o.professional_id,
    o.raised_at,
    o.rung_at,
    o.priority,
    COALESCE(o.raiser_id, o.sos_id) AS raiser_id
   FROM public.open_offers o
  WHERE ( SELECT ((s.status = 'PENDING'::public.status) AND (s.expires_at > now()) AND (public.why_cannot_take(o.professional_id, s.*) IS NULL))
           FROM public.sos s
          WHERE (s.id = o.sos_id));


CREATE TABLE public.notes (
    id uuid DEFAULT public.time_ordered_id() NOT NULL,
    at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    sos_id uuid NOT NULL,
    author_id uuid NOT NULL,
    by_holder boolean NOT NULL,
    text text NOT NULL,
    links text[] NOT NULL,
    shared boolean NOT NULL,
    outcome public.outcome,
    idempotency_key text
);
ALTER TABLE ONLY public.notes ALTER COLUMN text SET STATISTICS 0;
ALTER TABLE ONLY public.notes ALTER COLUMN links SET STATISTICS 0;
ALTER TABLE ONLY public.notes ALTER COLUMN idempotency_key SET STATISTICS 0;


CREATE TABLE public.offers (
    sos_id uuid NOT NULL,
    professional_id uuid NOT NULL,
    distance_m integer,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    abandon_at timestamp with time zone NOT NULL,
    travel_seconds integer
);


CREATE VIEW public.proven_admins AS
 SELECT a.id
   FROM public.accounts a
  WHERE ((a.role = 'admin'::public.role) AND a.enabled AND (NOT (EXISTS ( SELECT
           FROM public.awaited_logins
          WHERE (awaited_logins.account_id = a.id)))));


CREATE TABLE public.pushes (
    event_id uuid NOT NULL,
    push_token text NOT NULL,
    ticket_id text NOT NULL,
    sent_at timestamp with time zone DEFAULT now() NOT NULL,
    delivery_id uuid
);
ALTER TABLE ONLY public.pushes ALTER COLUMN push_token SET STATISTICS 0;


CREATE TABLE public.replacements (
    event_id uuid NOT NULL,
    sos_id uuid NOT NULL,
    replaced json NOT NULL
);


CREATE TABLE public.text_turns (
    raiser_id uuid NOT NULL,
    served_at timestamp with time zone
);


CREATE TABLE public.texts (
    delivery_id uuid NOT NULL,
    at timestamp with time zone DEFAULT now() NOT NULL,
    line bytea,
    words bytea NOT NULL,
    coming_id uuid,
    message_id text
);
ALTER TABLE ONLY public.texts ALTER COLUMN line SET STATISTICS 0;


CREATE TABLE public.turns (
    account_id uuid NOT NULL,
    offered_at timestamp with time zone NOT NULL
)
WITH (fillfactor='70');


INSERT INTO public.accounts VALUES ('b30f5725-44ba-4a44-b986-86e0a7441214', 'admin', 'admin', true, 'admin', '', '{}', false, false, '2026-12-31 02:53:33.539497+00', false, '', NULL, 3, 'b30f5725-44ba-4a44-b986-86e0a7441214', 'admin/|admin');
INSERT INTO public.accounts VALUES ('018352c7-e4db-472d-b1e0-3b488bb1ce16', 'insurer', 'partner', true, 'insurer', '', '{}', false, false, '2026-12-31 02:53:33.742979+00', false, '', NULL, 3, 'b30f5725-44ba-4a44-b986-86e0a7441214', 'insurer/|insurer');
INSERT INTO public.accounts VALUES ('02298e94-a989-4973-8aa5-43d4055a5e76', 'dora', 'dispatcher', true, 'dora', '+393330000001', '{}', false, false, '2026-12-31 02:53:33.849258+00', false, '', NULL, 4, '02298e94-a989-4973-8aa5-43d4055a5e76', 'dora/393330000001|dora');
INSERT INTO public.accounts VALUES ('8ae09b50-a6ae-432f-8fdb-e8c4c80476b3', 'newcomer', 'professional', true, 'Nino', '', '{hvac}', false, false, '2026-12-31 02:53:33.890668+00', false, '', NULL, 1, NULL, 'nino/|newcomer');
INSERT INTO public.accounts VALUES ('5f3b53bf-b39a-4a64-9336-155d28b53923', 'eva', 'professional', true, 'eva', '', '{plumbing}', true, false, '2026-12-31 02:53:33.914218+00', false, '', NULL, 3, 'b30f5725-44ba-4a44-b986-86e0a7441214', 'eva/|eva');
INSERT INTO public.accounts VALUES ('d26b7845-0af5-4863-aad6-62b52b1405b3', 'ugo', 'professional', true, 'ugo', '', '{plumbing}', true, false, '2026-12-31 02:53:33.969184+00', false, '', NULL, 3, 'b30f5725-44ba-4a44-b986-86e0a7441214', 'ugo/|ugo');
INSERT INTO public.accounts VALUES ('e71f9e6d-6b12-43b9-9af0-2545a3cfef4f', NULL, 'customer', true, 'Gina Verdi', '+393331234567', '{}', false, false, '2026-12-31 02:53:34.002212+00', true, 'en', NULL, 1, NULL, 'ginaverdi/393331234567');
INSERT INTO public.accounts VALUES ('edfcb1ce-680e-4c49-80ef-6f194c690035', 'ada', 'professional', true, 'ada', '', '{plumbing}', true, false, '2027-01-01 04:58:34.621752+00', false, '', NULL, 3, 'b30f5725-44ba-4a44-b986-86e0a7441214', 'ada/|ada');
INSERT INTO public.accounts VALUES ('50d25fd4-8527-41c7-9f2b-ec94dc98fb50', 'bob', 'professional', true, 'bob', '', '{plumbing}', true, false, '2027-01-01 04:58:34.633243+00', false, '', NULL, 3, 'b30f5725-44ba-4a44-b986-86e0a7441214', 'bob/|bob');
INSERT INTO public.accounts VALUES ('a8f519d1-5b88-4e7d-b18b-cf709a3b5ca4', NULL, 'customer', true, '', '', '{}', false, true, '2027-01-01 07:58:34.820259+00', false, '', NULL, 3, 'a8f519d1-5b88-4e7d-b18b-cf709a3b5ca4', '/');
INSERT INTO public.accounts VALUES ('9900a83f-b0cc-4c06-afe3-5329a121b484', 'banned', 'customer', false, 'banned', '', '{}', false, false, '2027-01-01 07:58:34.850304+00', false, '', NULL, 3, 'b30f5725-44ba-4a44-b986-86e0a7441214', 'banned/|banned');
INSERT INTO public.accounts VALUES ('7a7dff89-256c-45de-bba6-75a34956f9cc', 'waiting', 'customer', true, 'waiting', '', '{}', false, false, '2027-01-01 07:58:34.896841+00', false, '', NULL, 2, '7a7dff89-256c-45de-bba6-75a34956f9cc', 'waiting/|waiting');
INSERT INTO public.accounts VALUES ('baae7758-86a7-4b22-8397-b04a8790f5e3', 'dino', 'customer', true, 'dino', '', '{}', false, false, '2027-01-01 04:58:34.648527+00', false, '', NULL, 2, 'baae7758-86a7-4b22-8397-b04a8790f5e3', 'dino/|dino');
INSERT INTO public.accounts VALUES ('64c7edad-c9c7-455a-aaea-7d0bc0ac1149', 'carla', 'customer', true, 'Carla D''Amò 🔧', '+447700900123', '{}', false, false, '2027-01-01 04:58:34.643397+00', false, '', NULL, 3, '64c7edad-c9c7-455a-aaea-7d0bc0ac1149', 'carladamo/447700900123|carla');


INSERT INTO public.areas VALUES ('05cce335-9fd4-42e7-93be-6acc29e0bd5a', '2026-12-31 02:53:33.899781+00', 'Milano', DEFAULT, false, 1, 'b30f5725-44ba-4a44-b986-86e0a7441214', 11309649962.613548, '(4350982.6251954725, 653633.2580577659, 4481333.833015907),(4470982.6251954725, 773633.2580577659, 4601333.833015907)', '{"lat": 45.4642, "lng": 9.19, "radius_m": 60000}', '{"lat":45.4642,"lng":9.19,"radius_m":60000}', '{"type": "MultiPolygon", "coordinates": [[[[9.19, 46.003792], [9.113862, 46.001169], [9.038479, 45.993325], [8.964597, 45.980337], [8.892947, 45.962336], [8.824234, 45.939498], [8.759134, 45.912049], [8.698284, 45.880261], [8.642276, 45.844447], [8.59165, 45.804958], [8.546891, 45.762183], [8.508424, 45.716541], [8.476609, 45.668478], [8.451739, 45.618462], [8.434036, 45.566979], [8.423652, 45.514529], [8.420666, 45.461618], [8.425088, 45.408756], [8.436854, 45.356453], [8.45583, 45.305209], [8.481816, 45.255514], [8.514547, 45.207841], [8.553694, 45.162646], [8.598872, 45.120356], [8.64964, 45.081371], [8.705507, 45.04606], [8.765938, 45.014757], [8.830358, 44.987755], [8.898155, 44.965308], [8.968689, 44.947627], [9.041298, 44.934879], [9.115299, 44.927182], [9.19, 44.924608], [9.264701, 44.927182], [9.338702, 44.934879], [9.411311, 44.947627], [9.481845, 44.965308], [9.549642, 44.987755], [9.614062, 45.014757], [9.674493, 45.04606], [9.73036, 45.081371], [9.781128, 45.120356], [9.826306, 45.162646], [9.865453, 45.207841], [9.898184, 45.255514], [9.92417, 45.305209], [9.943146, 45.356453], [9.954912, 45.408756], [9.959334, 45.461618], [9.956348, 45.514529], [9.945964, 45.566979], [9.928261, 45.618462], [9.903391, 45.668478], [9.871576, 45.716541], [9.833109, 45.762183], [9.78835, 45.804958], [9.737724, 45.844447], [9.681716, 45.880261], [9.620866, 45.912049], [9.555766, 45.939498], [9.487053, 45.962336], [9.415403, 45.980337], [9.341521, 45.993325], [9.266138, 46.001169], [9.19, 46.003792]]]]}', '{}');


INSERT INTO public.audit VALUES ('fb712548-1b6d-4449-92fe-93c60701c992', '2026-12-31 02:53:33.544379+00', NULL, 'b30f5725-44ba-4a44-b986-86e0a7441214', 'grant', '{"role": "customer", "trades": [], "enabled": true}', '{"role": "admin", "trades": [], "enabled": true}');
INSERT INTO public.audit VALUES ('d002d9ca-323a-49d0-bc60-17965f456c90', '2026-12-31 02:53:33.775719+00', 'b30f5725-44ba-4a44-b986-86e0a7441214', '018352c7-e4db-472d-b1e0-3b488bb1ce16', 'change', '{"role": "customer", "trades": [], "enabled": true}', '{"role": "partner", "trades": [], "enabled": true}');
INSERT INTO public.audit VALUES ('aae1ae1b-2ed1-4280-b66a-537bae42413b', '2026-12-31 02:53:33.85569+00', 'b30f5725-44ba-4a44-b986-86e0a7441214', '02298e94-a989-4973-8aa5-43d4055a5e76', 'change', '{"role": "customer", "trades": [], "enabled": true}', '{"role": "dispatcher", "trades": [], "enabled": true}');
INSERT INTO public.audit VALUES ('4076746d-a786-4dd6-adf0-8bd1f7a43596', '2026-12-31 02:53:33.884398+00', 'b30f5725-44ba-4a44-b986-86e0a7441214', '018352c7-e4db-472d-b1e0-3b488bb1ce16', 'webhook', '{}', '{"host": "127.0.0.1:36541"}');
INSERT INTO public.audit VALUES ('8c3edf68-3cd2-40f3-bc86-743c0ec3ee41', '2026-12-31 02:53:33.892549+00', 'b30f5725-44ba-4a44-b986-86e0a7441214', '8ae09b50-a6ae-432f-8fdb-e8c4c80476b3', 'import', '{"role": "customer", "trades": [], "enabled": true}', '{"role": "professional", "trades": ["hvac"], "changed": ["name"], "enabled": true}');
INSERT INTO public.audit VALUES ('2fbd2960-51b7-4a21-ace0-c7c8744e2e6f', '2026-12-31 02:53:33.899955+00', 'b30f5725-44ba-4a44-b986-86e0a7441214', NULL, 'area', '{}', '{"name": "Milano", "size_km2": 11309.650}');
INSERT INTO public.audit VALUES ('a34783ed-1e53-4084-a02e-defe092d36cf', '2026-12-31 02:53:33.927504+00', 'b30f5725-44ba-4a44-b986-86e0a7441214', '5f3b53bf-b39a-4a64-9336-155d28b53923', 'change', '{"role": "customer", "trades": [], "enabled": true}', '{"role": "professional", "trades": ["plumbing"], "enabled": true}');
INSERT INTO public.audit VALUES ('c972a416-b893-47fd-b335-273d32c82f73', '2026-12-31 02:58:34.555069+00', 'b30f5725-44ba-4a44-b986-86e0a7441214', NULL, 'policy', '{"area": null, "locale": "", "trades": ["plumbing", "electrical", "hvac", "locksmith", "carpentry", "painting"], "on_call": ["02298e94-a989-4973-8aa5-43d4055a5e76"], "rings_m": [1000, 3000, 5000, 10000], "overrides": [{"partner_id": "018352c7-e4db-472d-b1e0-3b488bb1ce16", "promise_seconds": 2700}], "job_seconds": 14400, "offer_order": "soonest_first", "retain_days": 90, "history_days": 0, "late_seconds": 300, "phone_region": "", "service_name": "", "trade_labels": {}, "wake_seconds": 60, "wave_seconds": 20, "fresh_seconds": 900, "service_phone": "", "stall_seconds": 600, "arrive_seconds": 3600, "remind_seconds": 60, "ringing_offers": 3, "search_seconds": 300, "abandon_seconds": 86400, "offers_per_wave": 5, "promise_seconds": 0, "escalate_seconds": 90, "releases_per_sos": 5, "requests_per_hour": 10, "withdrawals_per_hour": 10, "partner_requests_per_hour": 1000}', '{"area": null, "locale": "", "trades": ["plumbing", "electrical", "hvac", "locksmith", "carpentry", "painting"], "on_call": ["02298e94-a989-4973-8aa5-43d4055a5e76"], "rings_m": [1000, 3000, 5000, 10000], "overrides": [{"partner_id": "018352c7-e4db-472d-b1e0-3b488bb1ce16", "promise_seconds": 2700}], "job_seconds": 14400, "offer_order": "together", "retain_days": 90, "history_days": 0, "late_seconds": 300, "phone_region": "", "service_name": "", "trade_labels": {}, "wake_seconds": 0, "wave_seconds": 20, "fresh_seconds": 900, "service_phone": "", "stall_seconds": 600, "arrive_seconds": 3600, "remind_seconds": 60, "ringing_offers": 3, "search_seconds": 300, "abandon_seconds": 86400, "offers_per_wave": 5, "promise_seconds": 0, "escalate_seconds": 90, "releases_per_sos": 5, "requests_per_hour": 10, "withdrawals_per_hour": 10, "partner_requests_per_hour": 1000}');
INSERT INTO public.audit VALUES ('2d26918e-ce92-444d-8012-b42484cff8e9', '2026-12-31 02:53:33.910958+00', 'b30f5725-44ba-4a44-b986-86e0a7441214', NULL, 'policy', '{"area": null, "locale": "", "trades": ["plumbing", "electrical", "hvac", "locksmith", "carpentry", "painting"], "on_call": [], "rings_m": [1000, 3000, 5000, 10000], "overrides": [], "job_seconds": 14400, "offer_order": "together", "retain_days": 90, "history_days": 0, "late_seconds": 300, "phone_region": "", "service_name": "", "trade_labels": {}, "wake_seconds": 0, "wave_seconds": 20, "fresh_seconds": 900, "service_phone": "", "stall_seconds": 600, "arrive_seconds": 3600, "remind_seconds": 60, "ringing_offers": 3, "search_seconds": 300, "abandon_seconds": 86400, "offers_per_wave": 5, "promise_seconds": 0, "escalate_seconds": 90, "releases_per_sos": 5, "requests_per_hour": 10, "withdrawals_per_hour": 10, "partner_requests_per_hour": 1000}', '{"area": null, "locale": "", "trades": ["plumbing", "electrical", "hvac", "locksmith", "carpentry", "painting"], "on_call": ["02298e94-a989-4973-8aa5-43d4055a5e76"], "rings_m": [1000, 3000, 5000, 10000], "overrides": [{"partner_id": "018352c7-e4db-472d-b1e0-3b488bb1ce16", "promise_seconds": 2700}], "job_seconds": 14400, "offer_order": "soonest_first", "retain_days": 90, "history_days": 0, "late_seconds": 300, "phone_region": "", "service_name": "", "trade_labels": {}, "wake_seconds": 60, "wave_seconds": 20, "fresh_seconds": 900, "service_phone": "", "stall_seconds": 600, "arrive_seconds": 3600, "remind_seconds": 60, "ringing_offers": 3, "search_seconds": 300, "abandon_seconds": 86400, "offers_per_wave": 5, "promise_seconds": 0, "escalate_seconds": 90, "releases_per_sos": 5, "requests_per_hour": 10, "withdrawals_per_hour": 10, "partner_requests_per_hour": 1000}');
INSERT INTO public.audit VALUES ('b5af146e-893c-4880-82b1-0dcd1d9547d8', '2026-12-31 02:53:33.974942+00', 'b30f5725-44ba-4a44-b986-86e0a7441214', 'd26b7845-0af5-4863-aad6-62b52b1405b3', 'change', '{"role": "customer", "trades": [], "enabled": true}', '{"role": "professional", "trades": ["plumbing"], "enabled": true}');
INSERT INTO public.audit VALUES ('e149acee-84fe-486f-b5f4-d296a42e3d1c', '2027-01-01 04:58:34.619019+00', 'b30f5725-44ba-4a44-b986-86e0a7441214', NULL, 'policy', '{"area": null, "locale": "", "trades": ["plumbing", "electrical", "hvac", "locksmith", "carpentry", "painting"], "on_call": ["02298e94-a989-4973-8aa5-43d4055a5e76"], "rings_m": [1000, 3000, 5000, 10000], "overrides": [{"partner_id": "018352c7-e4db-472d-b1e0-3b488bb1ce16", "promise_seconds": 2700}], "job_seconds": 14400, "offer_order": "together", "retain_days": 90, "history_days": 0, "late_seconds": 300, "phone_region": "", "service_name": "", "trade_labels": {}, "wake_seconds": 0, "wave_seconds": 20, "fresh_seconds": 900, "service_phone": "", "stall_seconds": 600, "arrive_seconds": 3600, "remind_seconds": 60, "ringing_offers": 3, "search_seconds": 300, "abandon_seconds": 86400, "offers_per_wave": 5, "promise_seconds": 0, "escalate_seconds": 90, "releases_per_sos": 5, "requests_per_hour": 10, "withdrawals_per_hour": 10, "partner_requests_per_hour": 1000}', '{"area": {"lat": 45.4642, "lng": 9.19, "radius_m": 50000}, "locale": "", "trades": ["plumbing", "electrical", "hvac", "locksmith", "carpentry", "painting"], "on_call": ["02298e94-a989-4973-8aa5-43d4055a5e76"], "rings_m": [1000, 3000, 5000, 10000], "overrides": [{"partner_id": "018352c7-e4db-472d-b1e0-3b488bb1ce16", "promise_seconds": 2700}], "job_seconds": 14400, "offer_order": "together", "retain_days": 90, "history_days": 0, "late_seconds": 300, "phone_region": "", "service_name": "", "trade_labels": {}, "wake_seconds": 0, "wave_seconds": 20, "fresh_seconds": 1000000, "service_phone": "", "stall_seconds": 600, "arrive_seconds": 3600, "remind_seconds": 60, "ringing_offers": 3, "search_seconds": 300, "abandon_seconds": 86400, "offers_per_wave": 5, "promise_seconds": 0, "escalate_seconds": 90, "releases_per_sos": 5, "requests_per_hour": 10, "withdrawals_per_hour": 10, "partner_requests_per_hour": 1000}');
INSERT INTO public.audit VALUES ('e6d917af-e496-49e4-9151-78bde63be462', '2027-01-01 04:58:34.627518+00', 'b30f5725-44ba-4a44-b986-86e0a7441214', 'edfcb1ce-680e-4c49-80ef-6f194c690035', 'change', '{"role": "customer", "trades": [], "enabled": true}', '{"role": "professional", "trades": ["plumbing"], "enabled": true}');
INSERT INTO public.audit VALUES ('71f67235-8698-41e8-894d-0cbddebd384f', '2027-01-01 04:58:34.638398+00', 'b30f5725-44ba-4a44-b986-86e0a7441214', '50d25fd4-8527-41c7-9f2b-ec94dc98fb50', 'change', '{"role": "customer", "trades": [], "enabled": true}', '{"role": "professional", "trades": ["plumbing"], "enabled": true}');
INSERT INTO public.audit VALUES ('d04e3103-e3ec-4ad2-9515-c2efd9ca8f67', '2027-01-01 07:58:34.841031+00', 'a8f519d1-5b88-4e7d-b18b-cf709a3b5ca4', 'a8f519d1-5b88-4e7d-b18b-cf709a3b5ca4', 'erase', '{"role": "customer", "trades": [], "enabled": true}', '{"role": "customer", "trades": [], "enabled": true}');
INSERT INTO public.audit VALUES ('19a0b7bd-aa13-48ad-98e1-ad4e6176f684', '2027-01-01 07:58:34.856281+00', 'b30f5725-44ba-4a44-b986-86e0a7441214', '9900a83f-b0cc-4c06-afe3-5329a121b484', 'change', '{"role": "customer", "trades": [], "enabled": true}', '{"role": "customer", "trades": [], "enabled": false}');


INSERT INTO public.awaited_logins VALUES ('8ae09b50-a6ae-432f-8fdb-e8c4c80476b3');


INSERT INTO public.beacons VALUES ('5f3b53bf-b39a-4a64-9336-155d28b53923', 'plumbing', '(4382749.360021841, 709065.5236721481, 4569298.333447393)', '2026-12-31 01:53:33.959363+00');
INSERT INTO public.beacons VALUES ('d26b7845-0af5-4863-aad6-62b52b1405b3', 'plumbing', '(4382749.360021841, 709065.5236721481, 4569298.333447393)', '2026-12-31 01:53:33.978105+00');
INSERT INTO public.beacons VALUES ('edfcb1ce-680e-4c49-80ef-6f194c690035', 'plumbing', '(4410912.258370813, 713621.873722209, 4541403.967935106)', '2027-01-01 03:58:34.63107+00');
INSERT INTO public.beacons VALUES ('50d25fd4-8527-41c7-9f2b-ec94dc98fb50', 'plumbing', '(4410841.890459447, 713610.4892108387, 4541474.10173545)', '2027-01-01 03:58:34.641123+00');


INSERT INTO public.cached_statements VALUES ('cached."SOSLockToStep_e9575f8bbcea"', 'CREATE FUNCTION cached."SOSLockToStep_e9575f8bbcea"(uuid) RETURNS TABLE ("1" boolean)
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET enable_material = off AS $cached$
BEGIN RETURN QUERY
-- name: SOSLockToStep :execrows
/* cached */ SELECT true FROM sos WHERE id = $1 AND limit_lock_waits() FOR NO KEY UPDATE
;
END $cached$', '2026-12-31 02:53:33.476891+00', '2027-01-01 07:58:34.814423+00');
INSERT INTO public.cached_statements VALUES ('cached."AccountCaller_81a698b1477c"', 'CREATE FUNCTION cached."AccountCaller_81a698b1477c"(text) RETURNS TABLE ("1" uuid, "2" text, "3" role, "4" boolean, "5" boolean, "6" boolean, "7" boolean, "8" boolean, "9" boolean, "10" boolean)
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET enable_material = off AS $cached$
BEGIN RETURN QUERY
-- name: AccountCaller :one
/* cached */ SELECT id, subject, role, enabled, may_work, may_raise_own, may_raise_for_guests, may_manage_raised, may_dispatch, may_administer FROM callers WHERE subject = $1::text
;
END $cached$', '2026-12-31 02:53:33.476891+00', '2027-01-01 07:58:34.814423+00');
INSERT INTO public.cached_statements VALUES ('cached."OfferIsBarred_60db17753523"', 'CREATE FUNCTION cached."OfferIsBarred_60db17753523"(text, uuid) RETURNS TABLE ("1" boolean)
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET enable_material = off AS $cached$
BEGIN RETURN QUERY
-- name: OfferIsBarred :one
/* cached */ SELECT (why_cannot_take(caller_id($1::text), s.*) IS NOT NULL)::boolean FROM sos s WHERE s.id = $2
;
END $cached$', '2026-12-31 02:53:33.476891+00', '2027-01-01 07:58:34.814423+00');
INSERT INTO public.cached_statements VALUES ('cached."AccountSignUp_24d1cd102a8a"', 'CREATE FUNCTION cached."AccountSignUp_24d1cd102a8a"(text) RETURNS TABLE ("1" boolean)
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET enable_material = off AS $cached$
BEGIN RETURN QUERY
-- name: AccountSignUp :execrows
/* cached */ INSERT INTO accounts (subject)
SELECT $1::text WHERE NOT EXISTS (SELECT FROM accounts a WHERE a.subject = $1::text)
ON CONFLICT DO NOTHING
RETURNING true
;
END $cached$', '2026-12-31 02:53:33.476891+00', '2027-01-01 07:58:34.814423+00');
INSERT INTO public.cached_statements VALUES ('cached."EventListByID_b5f0f19b7547"', 'CREATE FUNCTION cached."EventListByID_b5f0f19b7547"(text[]) RETURNS TABLE ("1" uuid, "2" timestamp with time zone, "3" event_type, "4" uuid, "5" integer, "6" text, "7" uuid, "8" uuid, "9" uuid, "10" text, "11" integer, "12" uuid[], "13" integer, "14" text[], "15" boolean, "16" text)
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET enable_material = off AS $cached$
BEGIN RETURN QUERY
-- name: EventListByID :many
/* cached */ SELECT id, at, type, sos_id, version, trade, customer_id, professional_id, actor_id, end_reason, radius_m, asked, revision, fields, guest, reason FROM events WHERE id = ANY (($1::text[])::uuid[]) ORDER BY at
;
END $cached$', '2026-12-31 02:53:33.476891+00', '2027-01-01 07:58:34.814423+00');
INSERT INTO public.cached_statements VALUES ('cached."SOSWatch_96aab91e963d"', 'CREATE FUNCTION cached."SOSWatch_96aab91e963d"(uuid) RETURNS TABLE ("1" text[], "2" text[], "3" integer)
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET enable_material = off AS $cached$
BEGIN RETURN QUERY
-- name: SOSWatch :one
/* cached */ SELECT w.event_ids::text[] AS event_ids, w.channels::text[] AS channels, seconds_until(w.next_at)::integer AS next_in_seconds
FROM watch($1::uuid) w (event_ids, channels, next_at)
;
END $cached$', '2026-12-31 02:53:33.476891+00', '2027-01-01 07:58:34.814423+00');
INSERT INTO public.cached_statements VALUES ('cached."SyncJob_44eb6ae44e4d"', 'CREATE FUNCTION cached."SyncJob_44eb6ae44e4d"(text) RETURNS TABLE ("1" uuid, "2" status, "3" integer, "4" text, "5" text, "6" text, "7" double precision, "8" double precision, "9" uuid, "10" uuid, "11" jsonb, "12" jsonb, "13" integer, "14" integer, "15" uuid[], "16" uuid[], "17" text, "18" timestamp with time zone, "19" timestamp with time zone, "20" text, "21" boolean, "22" boolean, "23" integer, "24" uuid, "25" text, "26" text, "27" json, "28" bytea, "29" uuid[], "30" timestamp with time zone, "31" timestamp with time zone, "32" timestamp with time zone, "33" timestamp with time zone, "34" timestamp with time zone, "35" outcome, "36" text, "37" uuid, "38" text, "39" text, "40" jsonb, "41" priority, "42" text, "43" uuid[], "44" timestamp with time zone, "45" boolean, "46" timestamp with time zone, "47" timestamp with time zone, "48" boolean, "49" timestamp with time zone, "50" uuid, "51" integer, "52" uuid, "53" uuid, "54" uuid)
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET enable_material = off AS $cached$
BEGIN RETURN QUERY
-- name: SyncJob :many
/* cached */ SELECT id, status, version, trade, description, address, lat, lng, customer_id, professional_id, customer, professional, offered, radius_m, declined, former_holders, idempotency_key, created_at, expires_at, end_reason, overdue, lapsed, revision, raiser_id, area, reference, details, request_digest, moved_away_from, assigned_at, eta_at, arrived_at, ended_at, abandon_at, outcome, note, note_by, tracking_url, partner_tracking_url, near, priority, terms, excluded, arrive_by, on_time, acknowledged_at, said_arrived_at, arrived_far, arrival_reported_at, arrival_by, arrival_distance_m, follows, followed_by, claimed_by FROM sos_details WHERE professional_id = caller_id($1::text) AND is_held(status)
;
END $cached$', '2026-12-31 02:53:33.476891+00', '2027-01-01 07:58:34.814423+00');
INSERT INTO public.cached_statements VALUES ('cached."SyncState_7b809fa2e264"', 'CREATE FUNCTION cached."SyncState_7b809fa2e264"(integer, text) RETURNS TABLE ("1" uuid, "2" text, "3" role, "4" boolean, "5" boolean, "6" boolean, "7" boolean, "8" boolean, "9" boolean, "10" boolean, "11" boolean, "12" timestamp with time zone, "13" boolean, "14" integer, "15" text, "16" boolean, "17" jsonb)
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET enable_material = off AS $cached$
BEGIN RETURN QUERY
-- name: SyncState :one
/* cached */ SELECT c.id, c.subject, c.role, c.enabled, c.may_work, c.may_raise_own, c.may_raise_for_guests, c.may_manage_raised, c.may_dispatch, c.may_administer, a.on_duty, a.stay_until, coalesce(a.stay_until > now(), false)::boolean AS staying, policy.fresh_seconds,
       coalesce((SELECT CASE WHEN is_fresh(p.seen_at, a.stay_until, policy.fresh_seconds) THEN ''fresh'' ELSE ''stale'' END
                 FROM positions p WHERE p.account_id = a.id), ''none'')::text AS position,
       EXISTS (SELECT FROM devices d WHERE d.account_id = a.id AND d.app <> ''customer'' OFFSET 0) AS has_device,
       to_jsonb(ARRAY(
           SELECT jsonb_build_object(''sos_id'', s.id, ''state'', ''open'', ''trade'', s.trade, ''description'', s.description, ''distance_m'', o.distance_m,
                                    ''near'', offer_near(s.lat, s.lng), ''expires_at'', s.expires_at, ''version'', s.version, ''raised_at'', s.created_at,
                                    ''priority'', s.priority, ''terms'', s.terms, ''arrive_by'', s.arrive_by, ''travel_seconds'', o.travel_seconds)
           FROM unnest(offers_to_list(a.id, $1::integer)) waiting (id),
                LATERAL (SELECT id, status, version, customer_id, professional_id, trade, description, address, lat, lng, idempotency_key, radius_m, offered, declined, former_holders, overdue, end_reason, created_at, expires_at, abandon_at, due_at, ended_at, raiser_id, area, reference, details, request_digest, amendments, edits, moved_away_from, assigned_at, eta_at, arrived_at, arrived_far, outcome, note, note_by, tracking_token, releases, history_deleted, search_text, partner_token, accepted_eta_minutes, by_partner, priority, terms, excluded, reach_m, arrive_by, reopened_at, eta_edits, unacknowledged, acknowledged_later_at, said_arrived_at, reached_at, arrival_reported_at, arrival_by, arrival_distance_m, announced, claimed_by, claimed_at, settled, unattended_since, wake_turn, desk_woken_at, follows, followed_by, again_by, again_key, restored_at FROM sos WHERE sos.id = waiting.id OFFSET 0) s,
                LATERAL (SELECT distance_m, travel_seconds FROM offers WHERE sos_id = s.id AND professional_id = a.id OFFSET 0) o
           ORDER BY s.priority, s.created_at, s.id))::jsonb AS offers
FROM accounts a, callers c, policy WHERE a.subject = $2::text AND c.subject = $2::text
;
END $cached$', '2026-12-31 02:53:33.476891+00', '2027-01-01 07:58:34.814423+00');
INSERT INTO public.cached_statements VALUES ('cached."SOSArrive_304da4928040"', 'CREATE FUNCTION cached."SOSArrive_304da4928040"(timestamp with time zone, uuid, integer, text) RETURNS TABLE ("1" uuid, "2" timestamp with time zone, "3" event_type, "4" uuid, "5" integer, "6" text, "7" uuid, "8" uuid, "9" uuid, "10" text, "11" integer, "12" uuid[], "13" integer, "14" text[], "15" boolean, "16" text)
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET enable_material = off AS $cached$
BEGIN RETURN QUERY
-- name: SOSArrive :many
/* cached */ WITH arrived AS (
    UPDATE sos s
    SET status = ''ARRIVED'', arrived_at = $1::timestamptz, arrival_by = caller.id
    FROM lock_caller($4::text) caller
    WHERE s.id = $2 AND (s.status = ''ASSIGNED'') IS TRUE AND (s.professional_id = caller.id OR is_desk(caller.role))
      AND is_as_seen(s.*, $3::integer, NULL)
    RETURNING s::sos AS sos, caller.id AS actor
)
SELECT e.id, e.at, e.type, e.sos_id, e.version, e.trade, e.customer_id, e.professional_id, e.actor_id, e.end_reason, e.radius_m, e.asked, e.revision, e.fields, e.guest, e.reason FROM arrived, write_event(''arrived'', sos, actor) e
;
END $cached$', '2026-12-31 02:53:33.476891+00', '2027-01-01 07:58:34.814423+00');
INSERT INTO public.cached_statements VALUES ('cached."PolicyTradeLabels_9eb366d25c05"', 'CREATE FUNCTION cached."PolicyTradeLabels_9eb366d25c05"() RETURNS TABLE ("1" jsonb)
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET enable_material = off AS $cached$
BEGIN RETURN QUERY
-- name: PolicyTradeLabels :one
/* cached */ SELECT trade_labels FROM policy
;
END $cached$', '2026-12-31 02:53:33.476891+00', '2027-01-01 07:58:34.814423+00');
INSERT INTO public.cached_statements VALUES ('cached."DeliveryFinishTry_b6ad0e889cc3"', 'CREATE FUNCTION cached."DeliveryFinishTry_b6ad0e889cc3"(delivery_state, integer, text, integer, integer, integer, uuid, integer) RETURNS TABLE ("1" boolean)
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET enable_material = off AS $cached$
BEGIN RETURN QUERY
-- name: DeliveryFinishTry :execrows
/* cached */ UPDATE deliveries
SET state = $1, due_at = now() + $2::integer * interval ''1 second'', reason = $3,
    failures = $4, unknowns = $5, priority = $6
WHERE id = $7 AND state = ''waiting'' AND tries = $8
RETURNING true
;
END $cached$', '2026-12-31 02:53:33.476891+00', '2027-01-01 07:58:34.814423+00');
INSERT INTO public.cached_statements VALUES ('cached."RingCheckAnyDue_ff7fb35ea7a4"', 'CREATE FUNCTION cached."RingCheckAnyDue_ff7fb35ea7a4"() RETURNS TABLE ("1" boolean)
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET enable_material = off AS $cached$
BEGIN RETURN QUERY
-- name: RingCheckAnyDue :one
/* cached */ SELECT coalesce(min(due_at) <= clock_timestamp(), false)::boolean FROM ring_checks
;
END $cached$', '2026-12-31 02:53:33.476891+00', '2027-01-01 07:58:34.814423+00');
INSERT INTO public.cached_statements VALUES ('cached."DeliveryMarkHeard_0f05774f66f0"', 'CREATE FUNCTION cached."DeliveryMarkHeard_0f05774f66f0"(uuid) RETURNS TABLE ("1" boolean)
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET enable_material = off AS $cached$
BEGIN RETURN QUERY
-- name: DeliveryMarkHeard :execrows
/* cached */ UPDATE deliveries SET state = ''sent'', due_at = NULL, reason = '''', unknowns = 0, tries = tries + 1
WHERE sos_id = (SELECT e.sos_id FROM events e WHERE e.id = $1::uuid) AND event_id = $1::uuid
  AND channel = ''bus'' AND state = ''waiting''
RETURNING true
;
END $cached$', '2026-12-31 02:53:33.476891+00', '2027-01-01 07:58:34.814423+00');
INSERT INTO public.cached_statements VALUES ('cached."PushRecord_2bf4e2a10599"', 'CREATE FUNCTION cached."PushRecord_2bf4e2a10599"(uuid, text[], text[], uuid) RETURNS TABLE ("1" boolean)
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET enable_material = off AS $cached$
BEGIN RETURN QUERY
-- name: PushRecord :execrows
/* cached */ WITH phones AS (
    SELECT d.push_token, d.account_id, ($2::text[])[array_position($3::text[], d.push_token)] AS ticket_id
    FROM devices d WHERE d.push_token = ANY ($3::text[]) FOR KEY SHARE
), recorded AS (
    INSERT INTO pushes (delivery_id, event_id, push_token, ticket_id)
    SELECT $1::uuid, $4::uuid, phones.push_token, phones.ticket_id FROM phones
    WHERE $4::uuid IS NOT NULL
    ON CONFLICT DO NOTHING
)
UPDATE deliveries SET reached = reached || ARRAY(SELECT phones.account_id FROM phones WHERE phones.ticket_id <> '''')
WHERE id = $1::uuid
RETURNING true
;
END $cached$', '2026-12-31 02:53:33.476891+00', '2027-01-01 07:58:34.814423+00');
INSERT INTO public.cached_statements VALUES ('cached."PushEvents_0ae3a4a1ab8a"', 'CREATE FUNCTION cached."PushEvents_0ae3a4a1ab8a"(text[]) RETURNS TABLE ("1" uuid, "2" uuid, "3" timestamp with time zone, "4" event_type, "5" uuid, "6" integer, "7" text, "8" uuid, "9" uuid, "10" uuid, "11" text, "12" integer, "13" uuid[], "14" integer, "15" text[], "16" boolean, "17" text, "18" status, "19" integer, "20" uuid, "21" boolean, "22" timestamp with time zone, "23" timestamp with time zone)
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET enable_material = off AS $cached$
BEGIN RETURN QUERY
-- name: PushEvents :many
/* cached */ SELECT d.id AS delivery_id, e.id, e.at, e.type, e.sos_id, e.version, e.trade, e.customer_id, e.professional_id, e.actor_id, e.end_reason, e.radius_m, e.asked, e.revision, e.fields, e.guest, e.reason, s.status, s.version, s.professional_id, s.overdue, s.expires_at, now()::timestamptz AS now
FROM deliveries d JOIN events e ON e.id = d.event_id JOIN sos s ON s.id = e.sos_id
WHERE d.id = ANY (($1::text[])::uuid[])
;
END $cached$', '2026-12-31 02:53:33.476891+00', '2027-01-01 07:58:34.814423+00');
INSERT INTO public.cached_statements VALUES ('cached."AccountLockCaller_cd726fdcf95c"', 'CREATE FUNCTION cached."AccountLockCaller_cd726fdcf95c"(text) RETURNS TABLE ("1" boolean)
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET enable_material = off AS $cached$
BEGIN RETURN QUERY
-- name: AccountLockCaller :execrows
/* cached */ SELECT true FROM accounts WHERE subject = $1::text FOR NO KEY UPDATE
;
END $cached$', '2026-12-31 02:53:33.476891+00', '2027-01-01 07:58:34.814423+00');
INSERT INTO public.cached_statements VALUES ('cached."RingChecksDo_980b3809bf35"', 'CREATE FUNCTION cached."RingChecksDo_980b3809bf35"(uuid) RETURNS TABLE ("1" text, "2" boolean, "3" boolean, "4" integer)
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET enable_material = off AS $cached$
BEGIN RETURN QUERY
-- name: RingChecksDo :one
/* cached */ SELECT coalesce(done.rung::text, '''')::text AS rung_sos, done.more::boolean AS more, done.postponed::boolean AS postponed,
       coalesce((SELECT p.remind_seconds FROM sos s, policy p WHERE s.id = done.rung AND next_reminder() < s.due_at), 0)::integer AS remind_seconds
FROM do_ring_checks($1::uuid) done (rung, more, postponed)
;
END $cached$', '2026-12-31 02:53:33.476891+00', '2027-01-01 07:58:34.814423+00');
INSERT INTO public.cached_statements VALUES ('cached."SOSNextStep_483e25e80c16"', 'CREATE FUNCTION cached."SOSNextStep_483e25e80c16"(boolean, uuid) RETURNS TABLE ("1" boolean, "2" integer, "3" timestamp with time zone, "4" boolean, "5" integer, "6" integer, "7" integer)
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET enable_material = off AS $cached$
BEGIN RETURN QUERY
-- name: SOSNextStep :one
/* cached */ WITH reminder AS MATERIALIZED (SELECT min(remind_at) AS at FROM (SELECT remind_at FROM open_offers WHERE sos_id = $2 OFFSET 0) own)
SELECT (s.due_at IS NOT NULL)::boolean AS open, (s.offered + cardinality(s.moved_away_from))::integer AS ever_offered, s.created_at,
       -- Whether neither a deadline nor a reminder is near. The margin outlasts a step.
       (s.status = ''PENDING'' AND least(s.expires_at, reminder.at) > now() + interval ''15 seconds'')::boolean AS only_wave,
       seconds_until(s.due_at)::integer AS due_in_seconds, seconds_until(least(s.due_at, reminder.at))::integer AS remind_in_seconds,
       -- A step that is due watches anyway.
       seconds_until(CASE WHEN NOT $1::boolean THEN NULL WHEN s.due_at <= now() THEN now() ELSE next_watch_at(s.*) END)::integer AS watch_in_seconds
FROM sos s, reminder WHERE s.id = $2
;
END $cached$', '2026-12-31 02:53:33.476891+00', '2027-01-01 07:58:34.814423+00');
INSERT INTO public.cached_statements VALUES ('cached."SOSComplete_76cd2997aa8f"', 'CREATE FUNCTION cached."SOSComplete_76cd2997aa8f"(outcome, text, uuid, integer, text) RETURNS TABLE ("1" uuid, "2" timestamp with time zone, "3" event_type, "4" uuid, "5" integer, "6" text, "7" uuid, "8" uuid, "9" uuid, "10" text, "11" integer, "12" uuid[], "13" integer, "14" text[], "15" boolean, "16" text)
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET enable_material = off AS $cached$
BEGIN RETURN QUERY
-- name: SOSComplete :many
/* cached */ WITH completed AS (
    UPDATE sos s SET status = ''COMPLETED'', outcome = $1::outcome, note = $2, note_by = caller.id
    FROM lock_caller($5::text) caller
    WHERE s.id = $3 AND is_held(s.status) IS TRUE AND (caller.id IN (s.professional_id, s.customer_id) OR is_desk(caller.role))
      AND is_as_seen(s.*, $4::integer, NULL)
    RETURNING s::sos AS sos, caller.id AS actor
)
SELECT e.id, e.at, e.type, e.sos_id, e.version, e.trade, e.customer_id, e.professional_id, e.actor_id, e.end_reason, e.radius_m, e.asked, e.revision, e.fields, e.guest, e.reason FROM completed, write_event(''completed'', sos, actor) e
;
END $cached$', '2026-12-31 02:53:33.476891+00', '2027-01-01 07:58:34.814423+00');
INSERT INTO public.cached_statements VALUES ('cached."SOSSeenBy_d13eb07f6ffe"', 'CREATE FUNCTION cached."SOSSeenBy_d13eb07f6ffe"(uuid, text) RETURNS TABLE ("1" uuid, "2" status, "3" integer, "4" text, "5" text, "6" text, "7" double precision, "8" double precision, "9" uuid, "10" uuid, "11" jsonb, "12" jsonb, "13" integer, "14" integer, "15" uuid[], "16" uuid[], "17" text, "18" timestamp with time zone, "19" timestamp with time zone, "20" text, "21" boolean, "22" boolean, "23" integer, "24" uuid, "25" text, "26" text, "27" json, "28" bytea, "29" uuid[], "30" timestamp with time zone, "31" timestamp with time zone, "32" timestamp with time zone, "33" timestamp with time zone, "34" timestamp with time zone, "35" outcome, "36" text, "37" uuid, "38" text, "39" text, "40" jsonb, "41" priority, "42" text, "43" uuid[], "44" timestamp with time zone, "45" boolean, "46" timestamp with time zone, "47" timestamp with time zone, "48" boolean, "49" timestamp with time zone, "50" uuid, "51" integer, "52" uuid, "53" uuid, "54" uuid, "55" uuid, "56" text, "57" role, "58" boolean, "59" boolean, "60" boolean, "61" boolean, "62" boolean, "63" boolean, "64" boolean, "65" boolean, "66" integer, "67" integer, "68" boolean, "69" text)
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET enable_material = off AS $cached$
BEGIN RETURN QUERY
-- name: SOSSeenBy :one
/* cached */ SELECT d.id, d.status, d.version, d.trade, d.description, d.address, d.lat, d.lng, d.customer_id, d.professional_id, d.customer, d.professional, d.offered, d.radius_m, d.declined, d.former_holders, d.idempotency_key, d.created_at, d.expires_at, d.end_reason, d.overdue, d.lapsed, d.revision, d.raiser_id, d.area, d.reference, d.details, d.request_digest, d.moved_away_from, d.assigned_at, d.eta_at, d.arrived_at, d.ended_at, d.abandon_at, d.outcome, d.note, d.note_by, d.tracking_url, d.partner_tracking_url, d.near, d.priority, d.terms, d.excluded, d.arrive_by, d.on_time, d.acknowledged_at, d.said_arrived_at, d.arrived_far, d.arrival_reported_at, d.arrival_by, d.arrival_distance_m, d.follows, d.followed_by, d.claimed_by, c.id, c.subject, c.role, c.enabled, c.may_work, c.may_raise_own, c.may_raise_for_guests, c.may_manage_raised, c.may_dispatch, c.may_administer, (o.sos_id IS NOT NULL)::boolean AS was_offered, o.distance_m, o.travel_seconds,
       coalesce((SELECT c.enabled AND manages(c.id, c.role, s.*) FROM sos s WHERE s.id = $1), false)::boolean AS is_manager,
       (CASE WHEN c.may_dispatch THEN attention_for(c.subject, d.id, d.status) ELSE '''' END)::text AS attention
FROM sos_details d, callers c
LEFT JOIN LATERAL (SELECT sos_id, distance_m, travel_seconds FROM offers WHERE sos_id = $1 AND professional_id = c.id OFFSET 0) o ON true
WHERE d.id = $1 AND c.subject = $2::text
;
END $cached$', '2026-12-31 02:53:33.476891+00', '2027-01-01 07:58:34.814423+00');
INSERT INTO public.cached_statements VALUES ('cached."SOSShortlist_321ca24ed338"', 'CREATE FUNCTION cached."SOSShortlist_321ca24ed338"(uuid) RETURNS TABLE ("1" uuid, "2" double precision, "3" double precision, "4" double precision, "5" double precision, "6" double precision)
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET enable_material = off AS $cached$
BEGIN RETURN QUERY
-- name: SOSShortlist :many
/* cached */ SELECT c.id::uuid AS id, p.lat, p.lng, c.distance_m::float8 AS distance_m, s.lat::float8 AS sos_lat, s.lng::float8 AS sos_lng
FROM sos s, unnest(shortlist(s.*, settings_of(s.*), ''{}'')) c (id, distance_m, offered_at),
     LATERAL (SELECT lat, lng FROM positions WHERE account_id = c.id OFFSET 0) p
WHERE s.id = $1 AND CASE WHEN s.status = ''PENDING'' AND s.due_at <= now() + interval ''1 second'' AND s.expires_at > now()
                          THEN (settings_of(s.*)).offer_order = ''soonest_first'' END
;
END $cached$', '2026-12-31 02:53:33.476891+00', '2027-01-01 07:58:34.814423+00');
INSERT INTO public.cached_statements VALUES ('cached."SOSWithdraw_8a92dd08d4dc"', 'CREATE FUNCTION cached."SOSWithdraw_8a92dd08d4dc"(uuid, integer, text) RETURNS TABLE ("1" uuid, "2" timestamp with time zone, "3" event_type, "4" uuid, "5" integer, "6" text, "7" uuid, "8" uuid, "9" uuid, "10" text, "11" integer, "12" uuid[], "13" integer, "14" text[], "15" boolean, "16" text)
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET enable_material = off AS $cached$
BEGIN RETURN QUERY
-- name: SOSWithdraw :many
/* cached */ WITH reopened AS (
    UPDATE sos s SET status = ''PENDING''
    FROM lock_caller($3::text) caller
    WHERE s.id = $1 AND (is_held(s.status) AND s.professional_id = caller.id) IS TRUE
      AND is_as_seen(s.*, $2::integer, NULL)
    RETURNING s::sos AS sos, caller.id AS actor
)
SELECT e.id, e.at, e.type, e.sos_id, e.version, e.trade, e.customer_id, e.professional_id, e.actor_id, e.end_reason, e.radius_m, e.asked, e.revision, e.fields, e.guest, e.reason FROM reopened, write_event(''withdrawn'', sos, actor) e
;
END $cached$', '2026-12-31 02:53:33.476891+00', '2027-01-01 07:58:34.814423+00');
INSERT INTO public.cached_statements VALUES ('cached."SOSTracked_f92e17a1a6a0"', 'CREATE FUNCTION cached."SOSTracked_f92e17a1a6a0"(text) RETURNS TABLE ("1" uuid, "2" status, "3" integer, "4" text, "5" text, "6" text, "7" double precision, "8" double precision, "9" uuid, "10" uuid, "11" jsonb, "12" jsonb, "13" integer, "14" integer, "15" uuid[], "16" uuid[], "17" text, "18" timestamp with time zone, "19" timestamp with time zone, "20" text, "21" boolean, "22" boolean, "23" integer, "24" uuid, "25" text, "26" text, "27" json, "28" bytea, "29" uuid[], "30" timestamp with time zone, "31" timestamp with time zone, "32" timestamp with time zone, "33" timestamp with time zone, "34" timestamp with time zone, "35" outcome, "36" text, "37" uuid, "38" text, "39" text, "40" jsonb, "41" priority, "42" text, "43" uuid[], "44" timestamp with time zone, "45" boolean, "46" timestamp with time zone, "47" timestamp with time zone, "48" boolean, "49" timestamp with time zone, "50" uuid, "51" integer, "52" uuid, "53" uuid, "54" uuid, "55" timestamp with time zone, "56" jsonb, "57" boolean)
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET enable_material = off AS $cached$
BEGIN RETURN QUERY
-- name: SOSTracked :one
/* cached */ SELECT d.id, d.status, d.version, d.trade, d.description, d.address, d.lat, d.lng, d.customer_id, d.professional_id, d.customer, d.professional, d.offered, d.radius_m, d.declined, d.former_holders, d.idempotency_key, d.created_at, d.expires_at, d.end_reason, d.overdue, d.lapsed, d.revision, d.raiser_id, d.area, d.reference, d.details, d.request_digest, d.moved_away_from, d.assigned_at, d.eta_at, d.arrived_at, d.ended_at, d.abandon_at, d.outcome, d.note, d.note_by, d.tracking_url, d.partner_tracking_url, d.near, d.priority, d.terms, d.excluded, d.arrive_by, d.on_time, d.acknowledged_at, d.said_arrived_at, d.arrived_far, d.arrival_reported_at, d.arrival_by, d.arrival_distance_m, d.follows, d.followed_by, d.claimed_by, now()::timestamptz AS now, guest_wording()::jsonb AS wording,
    EXISTS (SELECT FROM events e WHERE e.sos_id = d.id AND e.type = ''assigned'' AND e.professional_id IS DISTINCT FROM d.professional_id OFFSET 0) AS had_another
FROM sos_details d
WHERE d.id = (SELECT last_to_follow(linked.id) FROM sos linked WHERE linked.id = coalesce(
        (SELECT s.id FROM sos s WHERE s.tracking_token = $1::text),
        (SELECT s.id FROM sos s WHERE s.partner_token = $1::text AND (SELECT c.may_manage_raised FROM callers c WHERE c.id = s.raiser_id)))
      AND coalesce(linked.ended_at, now()) > now() - interval ''1 hour'')
;
END $cached$', '2026-12-31 02:53:33.476891+00', '2027-01-01 07:58:34.814423+00');
INSERT INTO public.cached_statements VALUES ('cached."SOSMarkOverdue_0a0bd68ff310"', 'CREATE FUNCTION cached."SOSMarkOverdue_0a0bd68ff310"(text[]) RETURNS TABLE ("1" uuid, "2" timestamp with time zone, "3" event_type, "4" uuid, "5" integer, "6" text, "7" uuid, "8" uuid, "9" uuid, "10" text, "11" integer, "12" uuid[], "13" integer, "14" text[], "15" boolean, "16" text)
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET enable_material = off AS $cached$
BEGIN RETURN QUERY
-- name: SOSMarkOverdue :many
/* cached */ WITH due AS (
    SELECT d.id FROM sos d
    WHERE d.id = ANY (($1::text[])::uuid[]) AND d.due_at <= now()
      AND (d.status = ''ASSIGNED'') IS TRUE AND d.abandon_at > now()
    FOR NO KEY UPDATE SKIP LOCKED
), marked AS (
    UPDATE sos s SET overdue = true, due_at = s.abandon_at
    WHERE s.id = ANY (ARRAY(SELECT id FROM due))
    RETURNING s::sos AS sos
)
SELECT e.id, e.at, e.type, e.sos_id, e.version, e.trade, e.customer_id, e.professional_id, e.actor_id, e.end_reason, e.radius_m, e.asked, e.revision, e.fields, e.guest, e.reason FROM marked, write_event(''overdue'', sos) e
;
END $cached$', '2026-12-31 02:53:33.476891+00', '2027-01-01 07:58:34.814423+00');
INSERT INTO public.cached_statements VALUES ('cached."SOSWave_47c7507d5361"', 'CREATE FUNCTION cached."SOSWave_47c7507d5361"(text, jsonb, uuid, double precision, double precision) RETURNS TABLE ("1" uuid, "2" timestamp with time zone, "3" event_type, "4" uuid, "5" integer, "6" text, "7" uuid, "8" uuid, "9" uuid, "10" text, "11" integer, "12" uuid[], "13" integer, "14" text[], "15" boolean, "16" text)
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET enable_material = off AS $cached$
BEGIN RETURN QUERY
-- name: SOSWave :many
/* cached */ WITH due AS (
    SELECT choice.radius_m, choice.reach_m, choice.people, choice.distances_m, choice.seconds_to_next
    FROM sos s, next_wave(s.*, $2::jsonb) choice (radius_m, reach_m, people, distances_m, seconds_to_next)
    WHERE s.id = $3 AND (s.status = ''PENDING'') IS TRUE AND s.due_at <= now() AND s.expires_at > now()
      -- If it has moved while the router was asked, those roads lead elsewhere. The move brings a wave of its own.
      AND (s.lat <> $4::float8 OR s.lng <> $5::float8) IS NOT TRUE
), waved AS (
    UPDATE sos s
    SET radius_m = due.radius_m, reach_m = due.reach_m, offered = s.offered + cardinality(due.people),
        due_at = least(now() + due.seconds_to_next * interval ''1 second'', s.expires_at)
    FROM due
    WHERE s.id = $3
    RETURNING s::sos AS sos, s.id, s.abandon_at
), made AS (
    INSERT INTO offers (sos_id, professional_id, distance_m, travel_seconds, abandon_at)
    SELECT waved.id, asked.who, rough_m(due.distances_m[asked.place]), round(($2::jsonb -> asked.who::text)::float8 / 60) * 60, waved.abandon_at
    FROM waved, due, unnest(due.people) WITH ORDINALITY asked (who, place)
)
SELECT e.id, e.at, e.type, e.sos_id, e.version, e.trade, e.customer_id, e.professional_id, e.actor_id, e.end_reason, e.radius_m, e.asked, e.revision, e.fields, e.guest, e.reason FROM waved, due, write_event(''wave'', sos, asked => due.people, reason => $1::text) e
;
END $cached$', '2026-12-31 02:53:33.476891+00', '2027-01-01 07:58:34.814423+00');
INSERT INTO public.cached_statements VALUES ('cached."SOSAccept_58a4c21367ed"', 'CREATE FUNCTION cached."SOSAccept_58a4c21367ed"(text, integer, uuid) RETURNS TABLE ("1" uuid, "2" timestamp with time zone, "3" event_type, "4" uuid, "5" integer, "6" text, "7" uuid, "8" uuid, "9" uuid, "10" text, "11" integer, "12" uuid[], "13" integer, "14" text[], "15" boolean, "16" text)
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET enable_material = off AS $cached$
BEGIN RETURN QUERY
-- name: SOSAccept :many
/* cached */ WITH caller AS (
    -- An admin who disables them now either goes first, or waits and then frees the job.
    SELECT id FROM lock_caller($1::text)
), won AS (
    -- The unique index sos_one_job refuses this if they hold another job.
    UPDATE sos s SET status = ''ASSIGNED'', professional_id = (SELECT id FROM caller), eta_at = now() + $2::integer * interval ''1 minute'',
                     accepted_eta_minutes = $2::integer
    WHERE s.id = $3
      -- IS TRUE hides it from the planner, which might else read every pending SOS to find this one.
      AND (s.status = ''PENDING'') IS TRUE
      AND s.expires_at > now()
      -- Functions, not joins: they see what a wait has let commit, and those who come too late never lock their account.
      AND was_offered((SELECT id FROM caller), s.*)
      AND why_cannot_take((SELECT id FROM caller), s.*) IS NULL
    RETURNING s::sos AS sos, s.professional_id
)
SELECT e.id, e.at, e.type, e.sos_id, e.version, e.trade, e.customer_id, e.professional_id, e.actor_id, e.end_reason, e.radius_m, e.asked, e.revision, e.fields, e.guest, e.reason FROM won, write_event(''assigned'', won.sos, won.professional_id) e
;
END $cached$', '2026-12-31 02:53:33.476891+00', '2027-01-01 07:58:34.814423+00');
INSERT INTO public.cached_statements VALUES ('cached."SOSRaise_ca7ab5f7ef43"', 'CREATE FUNCTION cached."SOSRaise_ca7ab5f7ef43"(uuid, uuid, text, text, text, text, text, double precision, double precision, priority, text, text[], timestamp with time zone, text, bytea, text, boolean, text, text, text) RETURNS TABLE ("1" uuid, "2" timestamp with time zone, "3" event_type, "4" uuid, "5" integer, "6" text, "7" uuid, "8" uuid, "9" uuid, "10" text, "11" integer, "12" uuid[], "13" integer, "14" text[], "15" boolean, "16" text)
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET enable_material = off AS $cached$
BEGIN RETURN QUERY
-- name: SOSRaise :many
/* cached */ WITH raised AS (
    INSERT INTO sos (id, customer_id, raiser_id, trade, description, address, reference, details, lat, lng, area,
                     priority, terms, excluded, arrive_by, idempotency_key, request_digest)
    SELECT $1, coalesce($2::uuid, a.id), CASE WHEN $2::uuid IS NOT NULL THEN a.id END,
           $3::text, $4, $5, $6, ($7::text)::json, $8::float8, $9::float8, place.area,
           $10::priority, $11::text, coalesce($12::text[], ''{}'')::uuid[], $13::timestamptz,
           $14, $15
    FROM accounts a, policy p, place_of($8::float8, $9::float8) place (area, is_served)
    WHERE a.subject = $16::text
      AND may(a.role, a.enabled, CASE WHEN $2::uuid IS NULL THEN ''raise_own''::permission ELSE ''raise_for_guests'' END)
      AND (NOT $17::boolean OR may(a.role, a.enabled, ''raise_for_guests''))
      AND $3::text = ANY (p.trades)
      AND place.is_served
      AND can_promise($13::timestamptz, p.abandon_seconds)
      AND raise_wait_seconds(a.*, $2::uuid IS NOT NULL) = 0
    ON CONFLICT DO NOTHING
    RETURNING sos::sos AS sos, customer_id, raiser_id
), guest AS (
    INSERT INTO accounts (id, guest, name, phone, locale)
    SELECT raised.customer_id, true, $18::text, $19::text, $20::text FROM raised WHERE raised.raiser_id IS NOT NULL
)
SELECT e.id, e.at, e.type, e.sos_id, e.version, e.trade, e.customer_id, e.professional_id, e.actor_id, e.end_reason, e.radius_m, e.asked, e.revision, e.fields, e.guest, e.reason FROM raised, write_event(''created'', raised.sos, coalesce(raised.raiser_id, raised.customer_id)) e
;
END $cached$', '2026-12-31 02:53:33.476891+00', '2027-01-01 07:58:34.814423+00');
INSERT INTO public.cached_statements VALUES ('cached."SOSRaisedBefore_62cc525dce6c"', 'CREATE FUNCTION cached."SOSRaisedBefore_62cc525dce6c"(text, text, uuid, text) RETURNS TABLE ("1" uuid, "2" status, "3" integer, "4" text, "5" text, "6" text, "7" double precision, "8" double precision, "9" uuid, "10" uuid, "11" jsonb, "12" jsonb, "13" integer, "14" integer, "15" uuid[], "16" uuid[], "17" text, "18" timestamp with time zone, "19" timestamp with time zone, "20" text, "21" boolean, "22" boolean, "23" integer, "24" uuid, "25" text, "26" text, "27" json, "28" bytea, "29" uuid[], "30" timestamp with time zone, "31" timestamp with time zone, "32" timestamp with time zone, "33" timestamp with time zone, "34" timestamp with time zone, "35" outcome, "36" text, "37" uuid, "38" text, "39" text, "40" jsonb, "41" priority, "42" text, "43" uuid[], "44" timestamp with time zone, "45" boolean, "46" timestamp with time zone, "47" timestamp with time zone, "48" boolean, "49" timestamp with time zone, "50" uuid, "51" integer, "52" uuid, "53" uuid, "54" uuid, "55" text)
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET enable_material = off AS $cached$
BEGIN RETURN QUERY
-- name: SOSRaisedBefore :many
/* cached */ SELECT d.id, d.status, d.version, d.trade, d.description, d.address, d.lat, d.lng, d.customer_id, d.professional_id, d.customer, d.professional, d.offered, d.radius_m, d.declined, d.former_holders, d.idempotency_key, d.created_at, d.expires_at, d.end_reason, d.overdue, d.lapsed, d.revision, d.raiser_id, d.area, d.reference, d.details, d.request_digest, d.moved_away_from, d.assigned_at, d.eta_at, d.arrived_at, d.ended_at, d.abandon_at, d.outcome, d.note, d.note_by, d.tracking_url, d.partner_tracking_url, d.near, d.priority, d.terms, d.excluded, d.arrive_by, d.on_time, d.acknowledged_at, d.said_arrived_at, d.arrived_far, d.arrival_reported_at, d.arrival_by, d.arrival_distance_m, d.follows, d.followed_by, d.claimed_by, attention_for($1::text, d.id, d.status)::text AS attention FROM sos_details d
WHERE d.id = ANY (ARRAY[
    (SELECT s.id FROM sos s WHERE coalesce(s.raiser_id, s.customer_id) = (SELECT caller_id($1::text)) AND s.idempotency_key = $2),
    (SELECT s.id FROM sos s WHERE s.customer_id = (SELECT coalesce($3::uuid, caller_id($1::text))) AND s.trade = $4 AND is_open(s.status))])
;
END $cached$', '2026-12-31 02:53:33.476891+00', '2027-01-01 07:58:34.814423+00');
INSERT INTO public.cached_statements VALUES ('cached."SOSCancel_bba90264e5c6"', 'CREATE FUNCTION cached."SOSCancel_bba90264e5c6"(text, uuid, integer, integer, text) RETURNS TABLE ("1" uuid, "2" timestamp with time zone, "3" event_type, "4" uuid, "5" integer, "6" text, "7" uuid, "8" uuid, "9" uuid, "10" text, "11" integer, "12" uuid[], "13" integer, "14" text[], "15" boolean, "16" text)
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET enable_material = off AS $cached$
BEGIN RETURN QUERY
-- name: SOSCancel :many
/* cached */ WITH cancelled AS (
    UPDATE sos s SET status = ''CANCELLED'', note = $1, note_by = caller.id
    FROM lock_caller($5::text) caller
    WHERE s.id = $2 AND manages(caller.id, caller.role, s.*)
      AND (is_held(s.status) OR (s.status = ''PENDING'' AND s.expires_at > now())) IS TRUE
      AND is_as_seen(s.*, $3::integer, $4::integer)
    RETURNING s::sos AS sos, caller.id AS actor
)
SELECT e.id, e.at, e.type, e.sos_id, e.version, e.trade, e.customer_id, e.professional_id, e.actor_id, e.end_reason, e.radius_m, e.asked, e.revision, e.fields, e.guest, e.reason FROM cancelled, write_event(''cancelled'', sos, actor) e
;
END $cached$', '2026-12-31 02:53:33.476891+00', '2027-01-01 07:58:34.814423+00');
INSERT INTO public.cached_statements VALUES ('cached."AccountProveLogin_d67a05ea1bdb"', 'CREATE FUNCTION cached."AccountProveLogin_d67a05ea1bdb"(text) RETURNS TABLE ("1" boolean)
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET enable_material = off AS $cached$
BEGIN RETURN QUERY
-- name: AccountProveLogin :execrows
/* cached */ DELETE FROM awaited_logins WHERE account_id = (SELECT a.id FROM accounts a WHERE a.subject = $1::text)
RETURNING true
;
END $cached$', '2026-12-31 02:53:33.476891+00', '2027-01-01 07:58:34.814423+00');
INSERT INTO public.cached_statements VALUES ('cached."PositionRecordFixes_8cf38b76ef22"', 'CREATE FUNCTION cached."PositionRecordFixes_8cf38b76ef22"(text, jsonb, double precision) RETURNS TABLE ("1" boolean, "2" boolean, "3" boolean)
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET enable_material = off AS $cached$
BEGIN RETURN QUERY
-- name: PositionRecordFixes :one
/* cached */ SELECT done.kept::boolean AS kept, done.moved::boolean AS moved, done.is_back::boolean AS is_back
FROM record_fixes($1::text, $2::jsonb, to_timestamp($3::float8)) done (kept, moved, is_back)
;
END $cached$', '2026-12-31 02:53:33.476891+00', '2027-01-01 07:58:34.814423+00');
INSERT INTO public.cached_statements VALUES ('cached."SOSDecline_b18d3e077b07"', 'CREATE FUNCTION cached."SOSDecline_b18d3e077b07"(uuid, text) RETURNS TABLE ("1" uuid, "2" timestamp with time zone, "3" event_type, "4" uuid, "5" integer, "6" text, "7" uuid, "8" uuid, "9" uuid, "10" text, "11" integer, "12" uuid[], "13" integer, "14" text[], "15" boolean, "16" text)
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET enable_material = off AS $cached$
BEGIN RETURN QUERY
-- name: SOSDecline :many
/* cached */ WITH refused AS (
    UPDATE sos s
    SET declined = s.declined || caller.id,
        -- Decided from this row, so that of the last two who decline at once, one sees that they are last.
        due_at = CASE WHEN s.status = ''PENDING'' AND cardinality(s.declined) + 1 >= s.offered THEN now() ELSE s.due_at END
    FROM lock_caller($2::text) caller
    WHERE s.id = $1 AND may(caller.role, caller.enabled, ''work'')
      AND caller.id <> ALL (s.declined)
      AND ((s.status = ''PENDING'' AND s.expires_at > now()) OR (is_held(s.status) AND s.professional_id <> caller.id)) IS TRUE
      -- A function, not a join: it sees that a move which it waited for has taken the offer back.
      AND was_offered(caller.id, s.*)
    RETURNING s::sos AS sos, caller.id AS actor
)
SELECT e.id, e.at, e.type, e.sos_id, e.version, e.trade, e.customer_id, e.professional_id, e.actor_id, e.end_reason, e.radius_m, e.asked, e.revision, e.fields, e.guest, e.reason FROM refused, write_event(''declined'', sos, actor) e
;
END $cached$', '2026-12-31 02:53:33.476891+00', '2027-01-01 07:58:34.814423+00');
INSERT INTO public.cached_statements VALUES ('cached."PushRings_36a29a011d08"', 'CREATE FUNCTION cached."PushRings_36a29a011d08"(text[]) RETURNS TABLE ("1" uuid, "2" uuid, "3" text, "4" status, "5" integer, "6" timestamp with time zone, "7" timestamp with time zone)
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET enable_material = off AS $cached$
BEGIN RETURN QUERY
-- name: PushRings :many
/* cached */ SELECT d.id AS delivery_id, s.id, s.trade, s.status, s.version, s.expires_at, now()::timestamptz AS now
FROM deliveries d JOIN sos s ON s.id = d.sos_id
WHERE d.id = ANY (($1::text[])::uuid[])
;
END $cached$', '2026-12-31 02:53:33.476891+00', '2027-01-01 07:58:34.814423+00');
INSERT INTO public.cached_statements VALUES ('cached."DeliveryLease_4f9d10955f02"', 'CREATE FUNCTION cached."DeliveryLease_4f9d10955f02"(double precision, channel, timestamp with time zone, bigint) RETURNS TABLE ("1" uuid, "2" timestamp with time zone, "3" channel, "4" delivery_kind, "5" uuid, "6" uuid, "7" uuid[], "8" integer, "9" delivery_state, "10" timestamp with time zone, "11" integer, "12" integer, "13" integer, "14" text, "15" uuid[], "16" boolean, "17" uuid)
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET enable_material = off AS $cached$
BEGIN RETURN QUERY
-- name: DeliveryLease :many
/* cached */ UPDATE deliveries
SET due_at = now() + make_interval(secs => $1::float8), tries = deliveries.tries + 1, unknowns = deliveries.unknowns + 1
WHERE id = ANY (ARRAY(
    SELECT d.id FROM deliveries d
    WHERE d.channel = $2 AND d.due_at <= coalesce($3::timestamptz, now())
      -- When the provider''s rate runs short, what is left of it goes to the most urgent.
      AND d.priority <= coalesce((SELECT min(t.priority) FROM deliveries t
                                  WHERE t.channel = $2 AND t.due_at IS NOT NULL AND t.reason = ''throttled''), 3)
    ORDER BY d.priority, d.due_at LIMIT $4
    FOR NO KEY UPDATE SKIP LOCKED))
RETURNING id, created_at, channel, kind, sos_id, event_id, recipients, priority, state, due_at, tries, failures, unknowns, reason, reached, retried, raiser_id
;
END $cached$', '2026-12-31 02:53:33.476891+00', '2027-01-01 07:58:34.814423+00');
INSERT INTO public.cached_statements VALUES ('cached."PushPhones_5fdc75c137a8"', 'CREATE FUNCTION cached."PushPhones_5fdc75c137a8"(text[]) RETURNS TABLE ("1" uuid, "2" text, "3" uuid, "4" text, "5" text, "6" text, "7" text, "8" boolean, "9" timestamp with time zone, "10" integer, "11" boolean)
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET enable_material = off AS $cached$
BEGIN RETURN QUERY
-- name: PushPhones :many
/* cached */ SELECT d.id AS delivery_id, phone.push_token, phone.account_id, phone.locale, phone.app, phone.channel_id, phone.sound,
       (phone.account_id = ANY (s.declined))::boolean AS declined, o.created_at AS offered_at, o.distance_m,
       (d.kind = ''offer'' AND why_not_offer(phone.account_id, s.*) IS NULL)::boolean AS can_be_offered
FROM (SELECT id, created_at, channel, kind, sos_id, event_id, recipients, priority, state, due_at, tries, failures, unknowns, reason, reached, retried, raiser_id FROM deliveries wanted WHERE wanted.id = ANY (($1::text[])::uuid[]) OFFSET 0) d
JOIN sos s ON s.id = d.sos_id
LEFT JOIN events e ON e.id = d.event_id
CROSS JOIN LATERAL (SELECT DISTINCT d.sos_id::uuid AS sos_id, unnest(CASE
    WHEN d.recipients IS NOT NULL THEN d.recipients
    WHEN d.kind = ''update'' THEN ARRAY[e.customer_id, e.professional_id]
    -- An offer is closed for those whom it has rung, or may have, since it was last closed.
    ELSE ARRAY(SELECT unnest(CASE WHEN ring.unknowns > 0 OR ring.reached IS NULL THEN ring.recipients ELSE ring.reached END)
               FROM deliveries ring
               WHERE ring.sos_id = d.sos_id AND ring.kind = ''offer'' AND ring.created_at > ALL (
                   SELECT closing.created_at FROM deliveries closing
                   WHERE closing.sos_id = d.sos_id AND closing.kind = ''offer_closed'' AND closing.state = ''sent'' AND closing.recipients IS NULL)) END) AS id) person
CROSS JOIN LATERAL (SELECT push_token, account_id, install_id, locale, app, registered_at, channel_id, sound FROM devices WHERE account_id = person.id OFFSET 0) phone
LEFT JOIN offers o ON o.sos_id = person.sos_id AND o.professional_id = person.id
WHERE NOT EXISTS (SELECT FROM pushes p WHERE p.event_id = d.event_id AND p.push_token = phone.push_token)
  AND (d.event_id IS NOT NULL OR phone.account_id <> ALL (d.reached))
;
END $cached$', '2026-12-31 02:53:33.476891+00', '2027-01-01 07:58:34.814423+00');
INSERT INTO public.cached_statements VALUES ('cached."OfferListOpen_971b3d6101a4"', 'CREATE FUNCTION cached."OfferListOpen_971b3d6101a4"(text, uuid, timestamp with time zone, bigint) RETURNS TABLE ("1" uuid, "2" text, "3" text, "4" jsonb, "5" priority, "6" text, "7" timestamp with time zone, "8" integer, "9" integer, "10" timestamp with time zone, "11" integer, "12" timestamp with time zone, "13" timestamp with time zone)
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET enable_material = off AS $cached$
BEGIN RETURN QUERY
-- name: OfferListOpen :many
/* cached */ SELECT s.id AS sos_id, s.trade, s.description, s.near, s.priority, s.terms, s.arrive_by, o.distance_m, o.travel_seconds,
       s.expires_at, s.version, s.created_at AS raised_at, o.created_at
FROM live_offers live,
     LATERAL (SELECT sos_id, distance_m, travel_seconds, created_at FROM offers WHERE sos_id = live.sos_id AND professional_id = live.professional_id OFFSET 0) o,
     LATERAL (SELECT d.id, d.trade, d.description, d.near, d.priority, d.terms, d.arrive_by, d.expires_at, d.version, d.created_at FROM sos_details d WHERE d.id = live.sos_id OFFSET 0) s
WHERE live.professional_id = caller_id($1::text)
  AND ($2::uuid IS NULL OR (o.created_at, o.sos_id) < ($3::timestamptz, $2))
ORDER BY o.created_at DESC, o.sos_id DESC
LIMIT $4
;
END $cached$', '2026-12-31 02:53:33.476891+00', '2027-01-01 07:58:34.814423+00');
INSERT INTO public.cached_statements VALUES ('cached."SOSEndDue_b1f0a137ba89"', 'CREATE FUNCTION cached."SOSEndDue_b1f0a137ba89"(text[]) RETURNS TABLE ("1" uuid, "2" timestamp with time zone, "3" event_type, "4" uuid, "5" integer, "6" text, "7" uuid, "8" uuid, "9" uuid, "10" text, "11" integer, "12" uuid[], "13" integer, "14" text[], "15" boolean, "16" text)
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET enable_material = off AS $cached$
BEGIN RETURN QUERY
-- name: SOSEndDue :many
/* cached */ WITH due AS (
    SELECT d.id FROM sos d
    WHERE d.id = ANY (($1::text[])::uuid[]) AND d.due_at <= now()
      AND (CASE d.status WHEN ''PENDING'' THEN d.expires_at ELSE d.abandon_at END) <= now()
    FOR NO KEY UPDATE SKIP LOCKED
), ended AS (
    UPDATE sos s
    SET status = (CASE s.status WHEN ''ARRIVED'' THEN ''COMPLETED'' ELSE ''EXPIRED'' END)::status,
        end_reason = deadline_reason(s.*)
    WHERE s.id = ANY (ARRAY(SELECT id FROM due))
    RETURNING s::sos AS sos, lower(s.status::text)::event_type AS what
)
SELECT e.id, e.at, e.type, e.sos_id, e.version, e.trade, e.customer_id, e.professional_id, e.actor_id, e.end_reason, e.radius_m, e.asked, e.revision, e.fields, e.guest, e.reason FROM ended, write_event(what, sos) e
;
END $cached$', '2026-12-31 02:53:33.476891+00', '2027-01-01 07:58:34.814423+00');
INSERT INTO public.cached_statements VALUES ('cached."SOSRemind_238da08cd2f2"', 'CREATE FUNCTION cached."SOSRemind_238da08cd2f2"(uuid) RETURNS TABLE ("1" boolean)
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET enable_material = off AS $cached$
BEGIN RETURN QUERY
-- name: SOSRemind :execrows
/* cached */ WITH own AS MATERIALIZED (
    SELECT professional_id, remind_at FROM open_offers WHERE sos_id = $1::uuid
), reminded AS (
    UPDATE open_offers o SET remind_at = NULL
    WHERE o.sos_id = $1::uuid AND o.professional_id = ANY (ARRAY(SELECT own.professional_id FROM own WHERE own.remind_at <= now()))
    RETURNING o.professional_id
)
INSERT INTO deliveries (channel, kind, sos_id, recipients, priority)
SELECT ''push'', ''offer'', $1::uuid, array_agg(reminded.professional_id), 2 FROM reminded HAVING count(*) > 0
RETURNING true
;
END $cached$', '2026-12-31 02:53:33.476891+00', '2027-01-01 07:58:34.814423+00');


INSERT INTO public.deliveries VALUES ('01a2d041-fb39-7299-8223-4dcc23e88b38', '2027-01-01 07:58:34.80839+00', 'bus', 'event', 'e91c2ae7-6ec6-44ce-9732-7f85215a9bee', '01a2d041-fb38-7ed5-8a43-f54f20b42ad1', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-f8e2-7323-a9c7-1e91c823286b', '2026-12-31 02:54:34.210481+00', 'push', 'offer', '8b2abc0f-4907-40e2-a6e5-0d4ad5249ed0', NULL, '{5f3b53bf-b39a-4a64-9336-155d28b53923}', 2, 'sent', NULL, 1, 0, 0, '', '{5f3b53bf-b39a-4a64-9336-155d28b53923}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-f81e-7a42-9f86-8a5b2d79238f', '2026-12-31 02:53:34.011533+00', 'webhook', 'event', '8b2abc0f-4907-40e2-a6e5-0d4ad5249ed0', '01a2d041-f81b-7d76-9fef-d0d1314c5362', '{018352c7-e4db-472d-b1e0-3b488bb1ce16}', 2, 'sent', NULL, 1, 0, 0, '', '{}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-f81d-75b1-a725-69a91a487052', '2026-12-31 02:53:34.011533+00', 'bus', 'event', '8b2abc0f-4907-40e2-a6e5-0d4ad5249ed0', '01a2d041-f81b-7d76-9fef-d0d1314c5362', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-f862-79ec-b108-66859a961917', '2026-12-31 02:53:34.078693+00', 'bus', 'event', '8b2abc0f-4907-40e2-a6e5-0d4ad5249ed0', '01a2d041-f85f-7ea5-9990-512e976bb543', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-f862-74d0-acee-26d5bdee1b0f', '2026-12-31 02:53:34.078693+00', 'push', 'offer', '8b2abc0f-4907-40e2-a6e5-0d4ad5249ed0', '01a2d041-f85f-7ea5-9990-512e976bb543', '{5f3b53bf-b39a-4a64-9336-155d28b53923,d26b7845-0af5-4863-aad6-62b52b1405b3}', 0, 'sent', NULL, 1, 0, 0, '', '{5f3b53bf-b39a-4a64-9336-155d28b53923,d26b7845-0af5-4863-aad6-62b52b1405b3}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-f87e-7d36-8421-25f52edfcb03', '2026-12-31 02:53:34.10953+00', 'bus', 'event', '8b2abc0f-4907-40e2-a6e5-0d4ad5249ed0', '01a2d041-f87c-78e5-b43e-d6817f09dfa1', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-f87e-77c9-baa6-2d800641b158', '2026-12-31 02:53:34.10953+00', 'push', 'update', '8b2abc0f-4907-40e2-a6e5-0d4ad5249ed0', '01a2d041-f87c-78e5-b43e-d6817f09dfa1', NULL, 1, 'dropped', NULL, 1, 0, 0, 'nobody_to_tell', '{}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-f87d-7fa0-853d-8cc953b0e1fc', '2026-12-31 02:53:34.109119+00', 'push', 'offer_closed', '8b2abc0f-4907-40e2-a6e5-0d4ad5249ed0', NULL, '{d26b7845-0af5-4863-aad6-62b52b1405b3}', 3, 'sent', NULL, 1, 0, 0, '', '{d26b7845-0af5-4863-aad6-62b52b1405b3}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-faa2-75ad-8003-9c5889d511c1', '2027-01-01 04:58:34.657813+00', 'bus', 'event', '43039dbb-450f-4919-a66d-6f1eed14089b', '01a2d041-faa2-765f-82fd-fb604a1dacdf', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-faf9-7ed9-b040-bcf380e42ce9', '2027-01-01 04:58:34.744586+00', 'bus', 'event', 'e91c2ae7-6ec6-44ce-9732-7f85215a9bee', '01a2d041-faf9-7268-afbd-66db425b75d9', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-fb16-78e3-9dab-57881bc8833e', '2027-01-01 06:58:34.773557+00', 'bus', 'event', 'e91c2ae7-6ec6-44ce-9732-7f85215a9bee', '01a2d041-fb16-7584-836c-bb4a7135bb84', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-fb16-7fcf-958f-3ad15af7ce5b', '2027-01-01 06:58:34.773557+00', 'push', 'update', 'e91c2ae7-6ec6-44ce-9732-7f85215a9bee', '01a2d041-fb16-7584-836c-bb4a7135bb84', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{edfcb1ce-680e-4c49-80ef-6f194c690035,64c7edad-c9c7-455a-aaea-7d0bc0ac1149,64c7edad-c9c7-455a-aaea-7d0bc0ac1149}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-fb39-7563-9a5d-a70d2ac4fe1e', '2027-01-01 07:58:34.80839+00', 'push', 'update', 'e91c2ae7-6ec6-44ce-9732-7f85215a9bee', '01a2d041-fb38-7ed5-8a43-f54f20b42ad1', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{64c7edad-c9c7-455a-aaea-7d0bc0ac1149,64c7edad-c9c7-455a-aaea-7d0bc0ac1149}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-fb39-7330-a36b-e2bb5ea065a9', '2027-01-01 07:58:34.80839+00', 'push', 'offer_closed', 'e91c2ae7-6ec6-44ce-9732-7f85215a9bee', '01a2d041-fb38-7ed5-8a43-f54f20b42ad1', NULL, 3, 'dropped', NULL, 1, 0, 0, 'nobody_to_tell', '{}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-fb49-73a4-bced-2eb653b33416', '2027-01-01 07:58:34.82461+00', 'bus', 'event', 'eda86b7d-1944-4cab-80f9-540916ab3fff', '01a2d041-fb49-795b-9240-b09f49a257a8', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-fb6b-72be-b149-afdfc251de19', '2027-01-01 07:58:34.859273+00', 'bus', 'event', 'b0704aba-7c1a-4287-9ab1-7ed2f9f39c10', '01a2d041-fb6b-734a-beb6-6a5c1f77690c', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-fb7c-7288-8a60-c42f1c8f2f0e', '2027-01-01 07:58:34.87585+00', 'bus', 'event', 'd9024687-492c-461c-b658-29b77c4ce77a', '01a2d041-fb7c-7005-b98b-92b7649e54e5', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-fb96-7f19-99bd-0f23f9f5136e', '2027-01-01 07:58:34.901975+00', 'bus', 'event', '80daeb9c-2f5a-4199-99c5-86413685f272', '01a2d041-fb96-7246-bb5a-4c2e9b2d3d9a', NULL, 2, 'waiting', '2027-01-01 07:58:44.900777+00', 0, 0, 0, '', '{}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-fb8a-7493-b16f-e5dc592a85ea', '2027-01-01 07:58:34.889505+00', 'bus', 'event', 'd9024687-492c-461c-b658-29b77c4ce77a', '01a2d041-fb89-774c-9007-abaa8494eb51', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-f992-76eb-b389-899172497480', '2026-12-31 02:58:34.385573+00', 'bus', 'event', '8b2abc0f-4907-40e2-a6e5-0d4ad5249ed0', '01a2d041-f992-7d2a-813b-59b6b3c0a90d', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-f993-79ac-a511-a3b841cc257f', '2026-12-31 02:58:34.386967+00', 'text', 'still_searching', '8b2abc0f-4907-40e2-a6e5-0d4ad5249ed0', NULL, NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false, '018352c7-e4db-472d-b1e0-3b488bb1ce16');
INSERT INTO public.deliveries VALUES ('01a2d041-f993-7144-8c00-b7f89590c216', '2026-12-31 02:58:34.386786+00', 'wake', 'wake_desk', '8b2abc0f-4907-40e2-a6e5-0d4ad5249ed0', NULL, '{02298e94-a989-4973-8aa5-43d4055a5e76}', 0, 'sent', NULL, 1, 0, 0, '', '{}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-fb1a-758b-a7b8-83a94a92e792', '2027-01-01 06:58:34.777501+00', 'bus', 'event', 'e91c2ae7-6ec6-44ce-9732-7f85215a9bee', '01a2d041-fb19-7b77-8070-96b60bbb3464', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-fb26-71df-91ce-ac3ac890a5f5', '2027-01-01 06:58:34.788865+00', 'bus', 'event', 'e91c2ae7-6ec6-44ce-9732-7f85215a9bee', '01a2d041-fb25-7433-9447-786d3be1a43f', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-fb26-7574-a0a4-2b567cfc09dc', '2027-01-01 06:58:34.788865+00', 'push', 'update', 'e91c2ae7-6ec6-44ce-9732-7f85215a9bee', '01a2d041-fb25-7433-9447-786d3be1a43f', NULL, 1, 'sent', NULL, 1, 0, 0, '', '{edfcb1ce-680e-4c49-80ef-6f194c690035}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-fb2b-7a72-a351-a6f8db2509c4', '2027-01-01 06:58:34.795041+00', 'bus', 'event', 'e91c2ae7-6ec6-44ce-9732-7f85215a9bee', '01a2d041-fb2b-7659-b4e5-c9b65e56344f', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-fb2c-7f84-a662-43598ae6bc95', '2027-01-01 06:58:34.79569+00', 'bus', 'event', 'e91c2ae7-6ec6-44ce-9732-7f85215a9bee', '01a2d041-fb2c-7d1f-af42-8d4d26cc1fcd', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-fb4c-7206-9934-d9101fa08886', '2027-01-01 07:58:34.827955+00', 'bus', 'event', 'eda86b7d-1944-4cab-80f9-540916ab3fff', '01a2d041-fb4c-7125-afb0-45d30ff29c37', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-fb4c-7645-822b-7a12dd31617f', '2027-01-01 07:58:34.827955+00', 'push', 'offer', 'eda86b7d-1944-4cab-80f9-540916ab3fff', '01a2d041-fb4c-7125-afb0-45d30ff29c37', '{edfcb1ce-680e-4c49-80ef-6f194c690035,50d25fd4-8527-41c7-9f2b-ec94dc98fb50}', 1, 'sent', NULL, 1, 0, 0, '', '{edfcb1ce-680e-4c49-80ef-6f194c690035,50d25fd4-8527-41c7-9f2b-ec94dc98fb50}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-fb6f-7b15-a8f5-4519e02b7e8c', '2027-01-01 07:58:34.862292+00', 'bus', 'event', 'b0704aba-7c1a-4287-9ab1-7ed2f9f39c10', '01a2d041-fb6e-74ff-b05e-04668f3fff83', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-fb6f-7f07-9fa8-619ccf7a0264', '2027-01-01 07:58:34.862292+00', 'push', 'offer', 'b0704aba-7c1a-4287-9ab1-7ed2f9f39c10', '01a2d041-fb6e-74ff-b05e-04668f3fff83', '{edfcb1ce-680e-4c49-80ef-6f194c690035,50d25fd4-8527-41c7-9f2b-ec94dc98fb50}', 1, 'sent', NULL, 1, 0, 0, '', '{edfcb1ce-680e-4c49-80ef-6f194c690035,50d25fd4-8527-41c7-9f2b-ec94dc98fb50}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-fb7f-7436-8b1c-e99a3e9520dd', '2027-01-01 07:58:34.878799+00', 'bus', 'event', 'd9024687-492c-461c-b658-29b77c4ce77a', '01a2d041-fb7f-78e1-babe-00dac02eb57b', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-fb8a-772f-89e4-eb08efbf6317', '2027-01-01 07:58:34.889505+00', 'push', 'update', 'd9024687-492c-461c-b658-29b77c4ce77a', '01a2d041-fb89-774c-9007-abaa8494eb51', NULL, 1, 'sent', NULL, 1, 0, 0, '', '{baae7758-86a7-4b22-8397-b04a8790f5e3}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-fb7f-76e5-a34d-e1469e1f4837', '2027-01-01 07:58:34.878799+00', 'push', 'offer', 'd9024687-492c-461c-b658-29b77c4ce77a', '01a2d041-fb7f-78e1-babe-00dac02eb57b', '{50d25fd4-8527-41c7-9f2b-ec94dc98fb50}', 1, 'sent', NULL, 1, 0, 0, '', '{50d25fd4-8527-41c7-9f2b-ec94dc98fb50}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-fa26-7d8b-84cf-2c9e08ca2eeb', '2026-12-31 02:58:34.533644+00', 'bus', 'event', '8b2abc0f-4907-40e2-a6e5-0d4ad5249ed0', '01a2d041-fa26-70bb-b017-70c7cc69320a', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-fa26-784b-bb26-53580250061c', '2026-12-31 02:58:34.533644+00', 'push', 'update', '8b2abc0f-4907-40e2-a6e5-0d4ad5249ed0', '01a2d041-fa26-70bb-b017-70c7cc69320a', NULL, 2, 'dropped', NULL, 1, 0, 0, 'nobody_to_tell', '{}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-fa26-71c6-96be-2d0e44825724', '2026-12-31 02:58:34.533644+00', 'webhook', 'event', '8b2abc0f-4907-40e2-a6e5-0d4ad5249ed0', '01a2d041-fa26-70bb-b017-70c7cc69320a', '{018352c7-e4db-472d-b1e0-3b488bb1ce16}', 2, 'sent', NULL, 1, 0, 0, '', '{}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-fa46-7dbd-9b23-1d7a232983a8', '2026-12-31 02:58:34.563935+00', 'bus', 'event', '7b439aef-46ae-482a-9dd9-101144cab3f8', '01a2d041-fa44-788d-9121-3c8ecb15f2fa', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-f9bc-70c0-8197-6f35be0bf068', '2026-12-31 02:58:34.426675+00', 'bus', 'event', '8b2abc0f-4907-40e2-a6e5-0d4ad5249ed0', '05476f22-50ba-4039-b4d8-3fccff013de6', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-f9c6-7a46-acd5-be447ca2945b', '2026-12-31 02:58:34.437568+00', 'bus', 'event', '8b2abc0f-4907-40e2-a6e5-0d4ad5249ed0', '01a2d041-f9c4-7bf5-85b5-052873b20532', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-fa33-7e6b-a358-07b7fc0622a2', '2026-12-31 02:58:34.546337+00', 'bus', 'event', '7b439aef-46ae-482a-9dd9-101144cab3f8', '01a2d041-fa32-7591-8674-f822e5bf50f6', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-f9c6-790b-a2a8-3bba13abed23', '2026-12-31 02:58:34.437568+00', 'push', 'update', '8b2abc0f-4907-40e2-a6e5-0d4ad5249ed0', '01a2d041-f9c4-7bf5-85b5-052873b20532', NULL, 1, 'sent', NULL, 1, 0, 0, '', '{5f3b53bf-b39a-4a64-9336-155d28b53923}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-f9bc-7f90-a9bb-e93d50cba1e5', '2026-12-31 02:58:34.426675+00', 'text', 'update', '8b2abc0f-4907-40e2-a6e5-0d4ad5249ed0', '05476f22-50ba-4039-b4d8-3fccff013de6', NULL, 1, 'sent', NULL, 1, 0, 0, '', '{}', false, '018352c7-e4db-472d-b1e0-3b488bb1ce16');
INSERT INTO public.deliveries VALUES ('01a2d041-f9bc-7e00-b9b0-b96a99c944b4', '2026-12-31 02:58:34.426675+00', 'webhook', 'event', '8b2abc0f-4907-40e2-a6e5-0d4ad5249ed0', '05476f22-50ba-4039-b4d8-3fccff013de6', '{018352c7-e4db-472d-b1e0-3b488bb1ce16}', 2, 'sent', NULL, 1, 0, 0, '', '{}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-f9c6-7b53-b00f-658a593f3911', '2026-12-31 02:58:34.437568+00', 'webhook', 'event', '8b2abc0f-4907-40e2-a6e5-0d4ad5249ed0', '01a2d041-f9c4-7bf5-85b5-052873b20532', '{018352c7-e4db-472d-b1e0-3b488bb1ce16}', 2, 'sent', NULL, 1, 0, 0, '', '{}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-fa33-708c-abaf-89a561a386c9', '2026-12-31 02:58:34.546337+00', 'webhook', 'event', '7b439aef-46ae-482a-9dd9-101144cab3f8', '01a2d041-fa32-7591-8674-f822e5bf50f6', '{018352c7-e4db-472d-b1e0-3b488bb1ce16}', 2, 'sent', NULL, 1, 0, 0, '', '{}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-f9bc-7767-a7a8-e427018d9bb2', '2026-12-31 02:58:34.426675+00', 'push', 'update', '8b2abc0f-4907-40e2-a6e5-0d4ad5249ed0', '05476f22-50ba-4039-b4d8-3fccff013de6', NULL, 1, 'sent', NULL, 1, 0, 0, '', '{5f3b53bf-b39a-4a64-9336-155d28b53923}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-f9bc-73b3-b1df-7439d545b4b2', '2026-12-31 02:58:34.426675+00', 'push', 'offer_closed', '8b2abc0f-4907-40e2-a6e5-0d4ad5249ed0', '05476f22-50ba-4039-b4d8-3fccff013de6', NULL, 3, 'dropped', NULL, 1, 0, 0, 'nobody_to_tell', '{}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-fa58-7cc3-802c-122ac58dd82a', '2026-12-31 03:58:34.583123+00', 'bus', 'event', '7b439aef-46ae-482a-9dd9-101144cab3f8', '01a2d041-fa57-740e-8aae-244746e275c1', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-fa58-7bee-849f-de8db42ac177', '2026-12-31 03:58:34.583123+00', 'push', 'update', '7b439aef-46ae-482a-9dd9-101144cab3f8', '01a2d041-fa57-740e-8aae-244746e275c1', NULL, 2, 'dropped', NULL, 1, 0, 0, 'nobody_to_tell', '{}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-fa58-720d-8af6-79392c10ddde', '2026-12-31 03:58:34.583123+00', 'push', 'offer_closed', '7b439aef-46ae-482a-9dd9-101144cab3f8', '01a2d041-fa57-740e-8aae-244746e275c1', NULL, 3, 'sent', NULL, 1, 0, 0, '', '{5f3b53bf-b39a-4a64-9336-155d28b53923}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-fa58-76bc-8a55-f5e9ae42b147', '2026-12-31 03:58:34.583123+00', 'webhook', 'event', '7b439aef-46ae-482a-9dd9-101144cab3f8', '01a2d041-fa57-740e-8aae-244746e275c1', '{018352c7-e4db-472d-b1e0-3b488bb1ce16}', 2, 'sent', NULL, 1, 0, 0, '', '{}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-fb52-7f9f-adf7-29d84fb99728', '2027-01-01 07:58:34.834314+00', 'bus', 'event', 'eda86b7d-1944-4cab-80f9-540916ab3fff', '01a2d041-fb52-7af4-8837-ac8dae29e2ef', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-fb85-70d9-8d59-8263fd175ff2', '2027-01-01 07:58:34.884851+00', 'push', 'offer_closed', 'd9024687-492c-461c-b658-29b77c4ce77a', '01a2d041-fb85-7e5e-b59b-2677734329e5', NULL, 3, 'dropped', NULL, 1, 0, 0, 'nobody_to_tell', '{}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-fb53-79a5-84a1-175134712ba5', '2027-01-01 07:58:34.834314+00', 'push', 'update', 'eda86b7d-1944-4cab-80f9-540916ab3fff', '01a2d041-fb52-7af4-8837-ac8dae29e2ef', NULL, 1, 'sent', NULL, 1, 0, 0, '', '{a8f519d1-5b88-4e7d-b18b-cf709a3b5ca4}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-fb53-7180-8c7d-b768cce8c494', '2027-01-01 07:58:34.834314+00', 'push', 'offer_closed', 'eda86b7d-1944-4cab-80f9-540916ab3fff', '01a2d041-fb52-7af4-8837-ac8dae29e2ef', NULL, 3, 'sent', NULL, 1, 0, 0, '', '{50d25fd4-8527-41c7-9f2b-ec94dc98fb50}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-fb75-7dec-adae-cee5924764d1', '2027-01-01 07:58:34.869227+00', 'bus', 'event', 'b0704aba-7c1a-4287-9ab1-7ed2f9f39c10', '01a2d041-fb75-7214-9ceb-866d5778e36b', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-fb75-7c61-8da7-94eb55401981', '2027-01-01 07:58:34.869227+00', 'push', 'update', 'b0704aba-7c1a-4287-9ab1-7ed2f9f39c10', '01a2d041-fb75-7214-9ceb-866d5778e36b', NULL, 1, 'sent', NULL, 1, 0, 0, '', '{64c7edad-c9c7-455a-aaea-7d0bc0ac1149,64c7edad-c9c7-455a-aaea-7d0bc0ac1149}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-fb75-7dd8-a315-8dbd569fff29', '2027-01-01 07:58:34.869227+00', 'push', 'offer_closed', 'b0704aba-7c1a-4287-9ab1-7ed2f9f39c10', '01a2d041-fb75-7214-9ceb-866d5778e36b', NULL, 3, 'sent', NULL, 1, 0, 0, '', '{50d25fd4-8527-41c7-9f2b-ec94dc98fb50}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-fb85-7926-9356-71d47517d9a5', '2027-01-01 07:58:34.884851+00', 'bus', 'event', 'd9024687-492c-461c-b658-29b77c4ce77a', '01a2d041-fb85-7e5e-b59b-2677734329e5', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-fb85-70e9-996d-f1f4418cb36f', '2027-01-01 07:58:34.884851+00', 'push', 'update', 'd9024687-492c-461c-b658-29b77c4ce77a', '01a2d041-fb85-7e5e-b59b-2677734329e5', NULL, 1, 'sent', NULL, 1, 0, 0, '', '{baae7758-86a7-4b22-8397-b04a8790f5e3}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-fa58-75dd-9a35-d28b23ed8b43', '2026-12-31 03:58:34.583123+00', 'text', 'update', '7b439aef-46ae-482a-9dd9-101144cab3f8', '01a2d041-fa57-740e-8aae-244746e275c1', NULL, 1, 'sent', NULL, 1, 0, 0, '', '{}', false, '018352c7-e4db-472d-b1e0-3b488bb1ce16');
INSERT INTO public.deliveries VALUES ('01a2d041-f87e-7c8f-98db-dc2e830d1ac0', '2026-12-31 02:53:34.10953+00', 'webhook', 'event', '8b2abc0f-4907-40e2-a6e5-0d4ad5249ed0', '01a2d041-f87c-78e5-b43e-d6817f09dfa1', '{018352c7-e4db-472d-b1e0-3b488bb1ce16}', 2, 'sent', NULL, 1, 0, 0, '', '{}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-f8a7-71c9-accd-d514df5df01b', '2026-12-31 02:53:34.149279+00', 'bus', 'event', '8b2abc0f-4907-40e2-a6e5-0d4ad5249ed0', '01a2d041-f8a5-736e-924b-fa2a284bf255', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-f8a7-7865-a493-47f45d2b9842', '2026-12-31 02:53:34.149279+00', 'webhook', 'event', '8b2abc0f-4907-40e2-a6e5-0d4ad5249ed0', '01a2d041-f8a5-736e-924b-fa2a284bf255', '{018352c7-e4db-472d-b1e0-3b488bb1ce16}', 2, 'sent', NULL, 1, 0, 0, '', '{}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-fa46-7490-9d98-c94db164a5c7', '2026-12-31 02:58:34.563935+00', 'push', 'offer', '7b439aef-46ae-482a-9dd9-101144cab3f8', '01a2d041-fa44-788d-9121-3c8ecb15f2fa', '{5f3b53bf-b39a-4a64-9336-155d28b53923}', 0, 'sent', NULL, 1, 0, 0, '', '{5f3b53bf-b39a-4a64-9336-155d28b53923}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-faca-7bbf-9107-92dcb2a43df7', '2027-01-01 04:58:34.695883+00', 'bus', 'event', '43039dbb-450f-4919-a66d-6f1eed14089b', '01a2d041-fac8-79bc-b837-867051de674e', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-faca-7ecc-98ee-b8a8692ff099', '2027-01-01 04:58:34.695883+00', 'push', 'update', '43039dbb-450f-4919-a66d-6f1eed14089b', '01a2d041-fac8-79bc-b837-867051de674e', NULL, 1, 'sent', NULL, 1, 0, 0, '', '{64c7edad-c9c7-455a-aaea-7d0bc0ac1149,64c7edad-c9c7-455a-aaea-7d0bc0ac1149}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-faca-7748-ab5c-60a3683bcc8b', '2027-01-01 04:58:34.695883+00', 'push', 'offer_closed', '43039dbb-450f-4919-a66d-6f1eed14089b', '01a2d041-fac8-79bc-b837-867051de674e', NULL, 3, 'sent', NULL, 1, 0, 0, '', '{50d25fd4-8527-41c7-9f2b-ec94dc98fb50}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-fae8-7bdc-a6fd-c776b33048c9', '2027-01-01 04:58:34.727776+00', 'bus', 'event', '43039dbb-450f-4919-a66d-6f1eed14089b', '01a2d041-fae8-7ac5-bbc9-672e99e94154', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-fae8-77a9-9c8c-8cf07ca0f922', '2027-01-01 04:58:34.727776+00', 'push', 'update', '43039dbb-450f-4919-a66d-6f1eed14089b', '01a2d041-fae8-7ac5-bbc9-672e99e94154', NULL, 1, 'sent', NULL, 1, 0, 0, '', '{64c7edad-c9c7-455a-aaea-7d0bc0ac1149,64c7edad-c9c7-455a-aaea-7d0bc0ac1149}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-fae8-7ddf-b99b-88503a486384', '2027-01-01 04:58:34.727776+00', 'push', 'offer_closed', '43039dbb-450f-4919-a66d-6f1eed14089b', '01a2d041-fae8-7ac5-bbc9-672e99e94154', NULL, 3, 'dropped', NULL, 1, 0, 0, 'nobody_to_tell', '{}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-fb09-7cb4-baf8-f36aba9e5dab', '2027-01-01 04:58:34.76117+00', 'bus', 'event', 'e91c2ae7-6ec6-44ce-9732-7f85215a9bee', '01a2d041-fb09-7f3c-b4cb-fa8b7affb860', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-fb09-7f74-a508-6b02eb215131', '2027-01-01 04:58:34.76117+00', 'push', 'update', 'e91c2ae7-6ec6-44ce-9732-7f85215a9bee', '01a2d041-fb09-7f3c-b4cb-fa8b7affb860', NULL, 1, 'sent', NULL, 1, 0, 0, '', '{64c7edad-c9c7-455a-aaea-7d0bc0ac1149,64c7edad-c9c7-455a-aaea-7d0bc0ac1149}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-fb09-7116-bdee-63c1b7342bd0', '2027-01-01 04:58:34.76117+00', 'push', 'offer_closed', 'e91c2ae7-6ec6-44ce-9732-7f85215a9bee', '01a2d041-fb09-7f3c-b4cb-fa8b7affb860', NULL, 3, 'dropped', NULL, 1, 0, 0, 'nobody_to_tell', '{}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-f8ec-7f0a-8cbc-d33d38db45c4', '2026-12-31 02:54:34.219045+00', 'bus', 'event', '8b2abc0f-4907-40e2-a6e5-0d4ad5249ed0', '01a2d041-f8eb-78b9-bf9a-9c9344d34ccc', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-f926-727d-8883-c76e1a669666', '2026-12-31 02:55:34.278033+00', 'bus', 'event', '8b2abc0f-4907-40e2-a6e5-0d4ad5249ed0', '01a2d041-f926-755e-ae50-26546618a786', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-f927-7c38-b4b6-104e37b1f6df', '2026-12-31 02:55:34.279352+00', 'bus', 'event', '8b2abc0f-4907-40e2-a6e5-0d4ad5249ed0', '01a2d041-f927-7a61-bb04-1f35e80fba52', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-f953-7069-a426-4d7e204a85a0', '2026-12-31 02:56:34.322607+00', 'bus', 'event', '8b2abc0f-4907-40e2-a6e5-0d4ad5249ed0', '01a2d041-f953-758f-a45d-2c4e22e4de3e', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-f954-790c-862f-be216dec17db', '2026-12-31 02:56:34.324127+00', 'wake', 'wake_desk', '8b2abc0f-4907-40e2-a6e5-0d4ad5249ed0', NULL, '{02298e94-a989-4973-8aa5-43d4055a5e76}', 0, 'sent', NULL, 1, 0, 0, '', '{}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-f977-7119-a92e-abc6a104aed1', '2026-12-31 02:57:34.358815+00', 'bus', 'event', '8b2abc0f-4907-40e2-a6e5-0d4ad5249ed0', '01a2d041-f977-7c4f-81db-f5597681160d', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-f978-7d32-87d9-cb69a733cea1', '2026-12-31 02:57:34.359831+00', 'wake', 'wake_desk', '8b2abc0f-4907-40e2-a6e5-0d4ad5249ed0', NULL, '{02298e94-a989-4973-8aa5-43d4055a5e76}', 0, 'sent', NULL, 1, 0, 0, '', '{}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-fa13-787f-b0af-8e7761425261', '2026-12-31 02:58:34.513569+00', 'bus', 'event', '8b2abc0f-4907-40e2-a6e5-0d4ad5249ed0', '01a2d041-fa11-7393-a8b9-381f36a6304f', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-fa14-791e-bf3f-1fb602a2af4c', '2026-12-31 02:58:34.513569+00', 'push', 'update', '8b2abc0f-4907-40e2-a6e5-0d4ad5249ed0', '01a2d041-fa11-7393-a8b9-381f36a6304f', NULL, 1, 'dropped', NULL, 1, 0, 0, 'nobody_to_tell', '{}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-fa14-7735-8ab7-6eb463db96af', '2026-12-31 02:58:34.513569+00', 'webhook', 'event', '8b2abc0f-4907-40e2-a6e5-0d4ad5249ed0', '01a2d041-fa11-7393-a8b9-381f36a6304f', '{018352c7-e4db-472d-b1e0-3b488bb1ce16}', 2, 'sent', NULL, 1, 0, 0, '', '{}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-fa5e-7845-9e04-de4cda2788d0', '2026-12-31 03:58:34.589696+00', 'push', 'gone_quiet', NULL, NULL, '{5f3b53bf-b39a-4a64-9336-155d28b53923}', 2, 'sent', NULL, 1, 0, 0, '', '{5f3b53bf-b39a-4a64-9336-155d28b53923}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-faa7-7552-b0eb-9b0d69002b53', '2027-01-01 04:58:34.662793+00', 'bus', 'event', '43039dbb-450f-4919-a66d-6f1eed14089b', '01a2d041-faa7-7fcf-8758-b7eaf01c582a', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-fa5e-7524-93a5-25a196b80162', '2026-12-31 03:58:34.589814+00', 'push', 'gone_quiet', NULL, NULL, '{d26b7845-0af5-4863-aad6-62b52b1405b3}', 2, 'sent', NULL, 1, 0, 0, '', '{d26b7845-0af5-4863-aad6-62b52b1405b3}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-faa7-754b-804b-c290cb546c3a', '2027-01-01 04:58:34.662793+00', 'push', 'offer', '43039dbb-450f-4919-a66d-6f1eed14089b', '01a2d041-faa7-7fcf-8758-b7eaf01c582a', '{edfcb1ce-680e-4c49-80ef-6f194c690035,50d25fd4-8527-41c7-9f2b-ec94dc98fb50}', 1, 'sent', NULL, 1, 0, 0, '', '{edfcb1ce-680e-4c49-80ef-6f194c690035,50d25fd4-8527-41c7-9f2b-ec94dc98fb50}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-fadb-75a7-944d-813c5db3c663', '2027-01-01 04:58:34.710923+00', 'bus', 'event', '43039dbb-450f-4919-a66d-6f1eed14089b', '01a2d041-fad7-79d5-ba5c-5b26cfebb95f', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-fae1-7ba7-be73-c041b113cea2', '2027-01-01 04:58:34.721225+00', 'bus', 'event', '43039dbb-450f-4919-a66d-6f1eed14089b', '01a2d041-fae1-72d0-bead-559eb93990e9', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-fadb-747e-97d1-03b0bd95509a', '2027-01-01 04:58:34.710923+00', 'push', 'update', '43039dbb-450f-4919-a66d-6f1eed14089b', '01a2d041-fad7-79d5-ba5c-5b26cfebb95f', NULL, 1, 'sent', NULL, 1, 0, 0, '', '{64c7edad-c9c7-455a-aaea-7d0bc0ac1149,64c7edad-c9c7-455a-aaea-7d0bc0ac1149}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-fadb-7f93-a25b-d4572cbf95f7', '2027-01-01 04:58:34.710923+00', 'push', 'offer', '43039dbb-450f-4919-a66d-6f1eed14089b', '01a2d041-fad7-79d5-ba5c-5b26cfebb95f', '{50d25fd4-8527-41c7-9f2b-ec94dc98fb50}', 1, 'sent', NULL, 1, 0, 0, '', '{50d25fd4-8527-41c7-9f2b-ec94dc98fb50}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-faee-7e40-8975-9f809dab74c5', '2027-01-01 04:58:34.734142+00', 'bus', 'event', '43039dbb-450f-4919-a66d-6f1eed14089b', '01a2d041-faee-746c-89ea-4543415f6a75', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-faf3-7078-838d-26f39ece1d20', '2027-01-01 04:58:34.739094+00', 'bus', 'event', '43039dbb-450f-4919-a66d-6f1eed14089b', '01a2d041-faf3-761f-abec-18b75e877a44', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-faee-7348-a035-adda82624da7', '2027-01-01 04:58:34.734142+00', 'push', 'update', '43039dbb-450f-4919-a66d-6f1eed14089b', '01a2d041-faee-746c-89ea-4543415f6a75', NULL, 1, 'sent', NULL, 1, 0, 0, '', '{64c7edad-c9c7-455a-aaea-7d0bc0ac1149,64c7edad-c9c7-455a-aaea-7d0bc0ac1149}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-faf3-7eb3-ada9-6639b6fa6e85', '2027-01-01 04:58:34.739094+00', 'push', 'update', '43039dbb-450f-4919-a66d-6f1eed14089b', '01a2d041-faf3-761f-abec-18b75e877a44', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{64c7edad-c9c7-455a-aaea-7d0bc0ac1149,64c7edad-c9c7-455a-aaea-7d0bc0ac1149}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-fafd-700c-b24a-e7afa2f04dfc', '2027-01-01 04:58:34.748318+00', 'bus', 'event', 'e91c2ae7-6ec6-44ce-9732-7f85215a9bee', '01a2d041-fafc-7018-a209-eb709d0104cb', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-fb04-7a3a-b4c5-a7512f7e985b', '2027-01-01 04:58:34.75519+00', 'bus', 'event', 'e91c2ae7-6ec6-44ce-9732-7f85215a9bee', '01a2d041-fb03-7ee8-b13b-84c9d235c7a9', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-fafd-7b64-9896-7ae792a2022a', '2027-01-01 04:58:34.748318+00', 'push', 'offer', 'e91c2ae7-6ec6-44ce-9732-7f85215a9bee', '01a2d041-fafc-7018-a209-eb709d0104cb', '{edfcb1ce-680e-4c49-80ef-6f194c690035,50d25fd4-8527-41c7-9f2b-ec94dc98fb50}', 1, 'sent', NULL, 1, 0, 0, '', '{edfcb1ce-680e-4c49-80ef-6f194c690035,50d25fd4-8527-41c7-9f2b-ec94dc98fb50}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-fb5f-70ef-9567-78c02880721e', '2027-01-01 07:58:34.845269+00', 'bus', 'event', 'eda86b7d-1944-4cab-80f9-540916ab3fff', '01a2d041-fb5d-7d63-9838-783178bb3fbe', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false, NULL);
INSERT INTO public.deliveries VALUES ('01a2d041-fb5f-7afd-b2d5-750f571a0711', '2027-01-01 07:58:34.845269+00', 'push', 'update', 'eda86b7d-1944-4cab-80f9-540916ab3fff', '01a2d041-fb5d-7d63-9838-783178bb3fbe', NULL, 1, 'sent', NULL, 1, 0, 0, '', '{edfcb1ce-680e-4c49-80ef-6f194c690035}', false, NULL);


INSERT INTO public.deployment VALUES ('http://127.0.0.1:43333', NULL);


INSERT INTO public.devices VALUES ('ExponentPushToken[9900A83F-B0CC-4C06-AFE3-5329A121B484]', '9900a83f-b0cc-4c06-afe3-5329a121b484', 'phone', '', '', '2027-01-01 07:58:34.8532+00', '', '');
INSERT INTO public.devices VALUES ('ExponentPushToken[7A7DFF89-256C-45DE-BBA6-75A34956F9CC]', '7a7dff89-256c-45de-bba6-75a34956f9cc', 'phone', '', '', '2027-01-01 07:58:34.899341+00', '', '');
INSERT INTO public.devices VALUES ('ExponentPushToken[B30F5725-44BA-4A44-B986-86E0A7441214]', 'b30f5725-44ba-4a44-b986-86e0a7441214', 'phone', '', '', '2026-12-31 02:53:33.739526+00', '', '');
INSERT INTO public.devices VALUES ('ExponentPushToken[018352C7-E4DB-472D-B1E0-3B488BB1CE16]', '018352c7-e4db-472d-b1e0-3b488bb1ce16', 'phone', '', '', '2026-12-31 02:53:33.745838+00', '', '');
INSERT INTO public.devices VALUES ('ExponentPushToken[02298E94-A989-4973-8AA5-43D4055A5E76]', '02298e94-a989-4973-8aa5-43d4055a5e76', 'phone', '', '', '2026-12-31 02:53:33.852136+00', '', '');
INSERT INTO public.devices VALUES ('ExponentPushToken[5F3B53BF-B39A-4A64-9336-155D28B53923]', '5f3b53bf-b39a-4a64-9336-155d28b53923', 'phone', '', '', '2026-12-31 02:53:33.916483+00', '', '');
INSERT INTO public.devices VALUES ('ExponentPushToken[D26B7845-0AF5-4863-AAD6-62B52B1405B3]', 'd26b7845-0af5-4863-aad6-62b52b1405b3', 'phone', '', '', '2026-12-31 02:53:33.971428+00', '', '');
INSERT INTO public.devices VALUES ('ExponentPushToken[EDFCB1CE-680E-4C49-80EF-6F194C690035]', 'edfcb1ce-680e-4c49-80ef-6f194c690035', 'phone', '', '', '2027-01-01 04:58:34.624174+00', '', '');
INSERT INTO public.devices VALUES ('ExponentPushToken[50D25FD4-8527-41C7-9F2B-EC94DC98FB50]', '50d25fd4-8527-41c7-9f2b-ec94dc98fb50', 'phone', '', '', '2027-01-01 04:58:34.635469+00', '', '');
INSERT INTO public.devices VALUES ('ExponentPushToken[64C7EDAD-C9C7-455A-AAEA-7D0BC0AC1149]', '64c7edad-c9c7-455a-aaea-7d0bc0ac1149', 'phone', '', '', '2027-01-01 04:58:34.646323+00', '', '');
INSERT INTO public.devices VALUES ('ExponentPushToken[BAAE7758-86A7-4B22-8397-B04A8790F5E3]', 'baae7758-86a7-4b22-8397-b04a8790f5e3', 'phone', '', '', '2027-01-01 04:58:34.650393+00', '', '');
INSERT INTO public.devices VALUES ('ExpoPushToken[tablet]', '64c7edad-c9c7-455a-aaea-7d0bc0ac1149', 'tablet', 'it', 'customer', '2027-01-01 04:58:34.654833+00', '', '');


INSERT INTO public.erased_logins VALUES ('a8f519d1-5b88-4e7d-b18b-cf709a3b5ca4', '\x4dc6fb2445c80d3b479557eca8025be438d2f10b1ef85c10c2b637f1c5ff1ff8', '2027-01-31 07:58:34.839427+00', NULL, false);


INSERT INTO public.events VALUES ('01a2d041-f81b-7d76-9fef-d0d1314c5362', '2026-12-31 02:53:34.011533+00', 'created', '8b2abc0f-4907-40e2-a6e5-0d4ad5249ed0', 1, 'plumbing', 'e71f9e6d-6b12-43b9-9af0-2545a3cfef4f', NULL, '018352c7-e4db-472d-b1e0-3b488bb1ce16', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, true, NULL);
INSERT INTO public.events VALUES ('01a2d041-f85f-7ea5-9990-512e976bb543', '2026-12-31 02:53:34.078693+00', 'wave', '8b2abc0f-4907-40e2-a6e5-0d4ad5249ed0', 1, 'plumbing', 'e71f9e6d-6b12-43b9-9af0-2545a3cfef4f', NULL, NULL, NULL, 1000, '{5f3b53bf-b39a-4a64-9336-155d28b53923,d26b7845-0af5-4863-aad6-62b52b1405b3}', NULL, NULL, 0, NULL, NULL, true, NULL);
INSERT INTO public.events VALUES ('01a2d041-f87c-78e5-b43e-d6817f09dfa1', '2026-12-31 02:53:34.10953+00', 'updated', '8b2abc0f-4907-40e2-a6e5-0d4ad5249ed0', 1, 'plumbing', 'e71f9e6d-6b12-43b9-9af0-2545a3cfef4f', NULL, '02298e94-a989-4973-8aa5-43d4055a5e76', NULL, NULL, NULL, NULL, NULL, 0, 2, '{address,exclude}', true, NULL);
INSERT INTO public.events VALUES ('01a2d041-f8a5-736e-924b-fa2a284bf255', '2026-12-31 02:53:34.149279+00', 'extended', '8b2abc0f-4907-40e2-a6e5-0d4ad5249ed0', 1, 'plumbing', 'e71f9e6d-6b12-43b9-9af0-2545a3cfef4f', NULL, '02298e94-a989-4973-8aa5-43d4055a5e76', NULL, NULL, NULL, NULL, NULL, 0, 3, NULL, true, NULL);
INSERT INTO public.events VALUES ('01a2d041-f8eb-78b9-bf9a-9c9344d34ccc', '2026-12-31 02:54:34.219045+00', 'wave', '8b2abc0f-4907-40e2-a6e5-0d4ad5249ed0', 1, 'plumbing', 'e71f9e6d-6b12-43b9-9af0-2545a3cfef4f', NULL, NULL, NULL, 1000, '{}', NULL, NULL, 0, NULL, NULL, true, 'sweep');
INSERT INTO public.events VALUES ('01a2d041-f926-755e-ae50-26546618a786', '2026-12-31 02:55:34.278033+00', 'wave', '8b2abc0f-4907-40e2-a6e5-0d4ad5249ed0', 1, 'plumbing', 'e71f9e6d-6b12-43b9-9af0-2545a3cfef4f', NULL, NULL, NULL, 1000, '{}', NULL, NULL, 0, NULL, NULL, true, 'sweep');
INSERT INTO public.events VALUES ('01a2d041-f927-7a61-bb04-1f35e80fba52', '2026-12-31 02:55:34.279352+00', 'attention', '8b2abc0f-4907-40e2-a6e5-0d4ad5249ed0', 1, 'plumbing', 'e71f9e6d-6b12-43b9-9af0-2545a3cfef4f', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, true, 'unanswered');
INSERT INTO public.events VALUES ('01a2d041-f953-758f-a45d-2c4e22e4de3e', '2026-12-31 02:56:34.322607+00', 'wave', '8b2abc0f-4907-40e2-a6e5-0d4ad5249ed0', 1, 'plumbing', 'e71f9e6d-6b12-43b9-9af0-2545a3cfef4f', NULL, NULL, NULL, 1000, '{}', NULL, NULL, 0, NULL, NULL, true, 'sweep');
INSERT INTO public.events VALUES ('01a2d041-f977-7c4f-81db-f5597681160d', '2026-12-31 02:57:34.358815+00', 'wave', '8b2abc0f-4907-40e2-a6e5-0d4ad5249ed0', 1, 'plumbing', 'e71f9e6d-6b12-43b9-9af0-2545a3cfef4f', NULL, NULL, NULL, 1000, '{}', NULL, NULL, 0, NULL, NULL, true, 'sweep');
INSERT INTO public.events VALUES ('01a2d041-f992-7d2a-813b-59b6b3c0a90d', '2026-12-31 02:58:34.385573+00', 'wave', '8b2abc0f-4907-40e2-a6e5-0d4ad5249ed0', 1, 'plumbing', 'e71f9e6d-6b12-43b9-9af0-2545a3cfef4f', NULL, NULL, NULL, 1000, '{}', NULL, NULL, 0, NULL, NULL, true, 'sweep');
INSERT INTO public.events VALUES ('05476f22-50ba-4039-b4d8-3fccff013de6', '2026-12-31 02:58:34.426675+00', 'assigned', '8b2abc0f-4907-40e2-a6e5-0d4ad5249ed0', 2, 'plumbing', 'e71f9e6d-6b12-43b9-9af0-2545a3cfef4f', '5f3b53bf-b39a-4a64-9336-155d28b53923', '02298e94-a989-4973-8aa5-43d4055a5e76', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, true, NULL);
INSERT INTO public.events VALUES ('01a2d041-f9c4-7bf5-85b5-052873b20532', '2026-12-31 02:58:34.437568+00', 'updated', '8b2abc0f-4907-40e2-a6e5-0d4ad5249ed0', 2, 'plumbing', 'e71f9e6d-6b12-43b9-9af0-2545a3cfef4f', '5f3b53bf-b39a-4a64-9336-155d28b53923', '02298e94-a989-4973-8aa5-43d4055a5e76', NULL, NULL, NULL, NULL, NULL, 0, 5, '{description}', true, NULL);
INSERT INTO public.events VALUES ('01a2d041-fa11-7393-a8b9-381f36a6304f', '2026-12-31 02:58:34.513569+00', 'arrived', '8b2abc0f-4907-40e2-a6e5-0d4ad5249ed0', 3, 'plumbing', 'e71f9e6d-6b12-43b9-9af0-2545a3cfef4f', '5f3b53bf-b39a-4a64-9336-155d28b53923', '5f3b53bf-b39a-4a64-9336-155d28b53923', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, true, NULL);
INSERT INTO public.events VALUES ('01a2d041-fa26-70bb-b017-70c7cc69320a', '2026-12-31 02:58:34.533644+00', 'completed', '8b2abc0f-4907-40e2-a6e5-0d4ad5249ed0', 4, 'plumbing', 'e71f9e6d-6b12-43b9-9af0-2545a3cfef4f', '5f3b53bf-b39a-4a64-9336-155d28b53923', '5f3b53bf-b39a-4a64-9336-155d28b53923', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, true, NULL);
INSERT INTO public.events VALUES ('01a2d041-fa32-7591-8674-f822e5bf50f6', '2026-12-31 02:58:34.546337+00', 'created', '7b439aef-46ae-482a-9dd9-101144cab3f8', 1, 'plumbing', 'e71f9e6d-6b12-43b9-9af0-2545a3cfef4f', NULL, '018352c7-e4db-472d-b1e0-3b488bb1ce16', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, true, NULL);
INSERT INTO public.events VALUES ('01a2d041-fa44-788d-9121-3c8ecb15f2fa', '2026-12-31 02:58:34.563935+00', 'wave', '7b439aef-46ae-482a-9dd9-101144cab3f8', 1, 'plumbing', 'e71f9e6d-6b12-43b9-9af0-2545a3cfef4f', NULL, NULL, NULL, 1000, '{5f3b53bf-b39a-4a64-9336-155d28b53923}', NULL, NULL, 0, NULL, NULL, true, NULL);
INSERT INTO public.events VALUES ('01a2d041-fa57-740e-8aae-244746e275c1', '2026-12-31 03:58:34.583123+00', 'expired', '7b439aef-46ae-482a-9dd9-101144cab3f8', 2, 'plumbing', 'e71f9e6d-6b12-43b9-9af0-2545a3cfef4f', NULL, NULL, 'nobody_accepted', NULL, NULL, NULL, NULL, 0, NULL, NULL, true, NULL);
INSERT INTO public.events VALUES ('01a2d041-faa2-765f-82fd-fb604a1dacdf', '2027-01-01 04:58:34.657813+00', 'created', '43039dbb-450f-4919-a66d-6f1eed14089b', 1, 'plumbing', '64c7edad-c9c7-455a-aaea-7d0bc0ac1149', NULL, '64c7edad-c9c7-455a-aaea-7d0bc0ac1149', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, false, NULL);
INSERT INTO public.events VALUES ('01a2d041-faa7-7fcf-8758-b7eaf01c582a', '2027-01-01 04:58:34.662793+00', 'wave', '43039dbb-450f-4919-a66d-6f1eed14089b', 1, 'plumbing', '64c7edad-c9c7-455a-aaea-7d0bc0ac1149', NULL, NULL, NULL, 1000, '{edfcb1ce-680e-4c49-80ef-6f194c690035,50d25fd4-8527-41c7-9f2b-ec94dc98fb50}', NULL, NULL, 0, NULL, NULL, false, NULL);
INSERT INTO public.events VALUES ('01a2d041-fac8-79bc-b837-867051de674e', '2027-01-01 04:58:34.695883+00', 'assigned', '43039dbb-450f-4919-a66d-6f1eed14089b', 2, 'plumbing', '64c7edad-c9c7-455a-aaea-7d0bc0ac1149', 'edfcb1ce-680e-4c49-80ef-6f194c690035', 'edfcb1ce-680e-4c49-80ef-6f194c690035', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, false, NULL);
INSERT INTO public.events VALUES ('01a2d041-fad7-79d5-ba5c-5b26cfebb95f', '2027-01-01 04:58:34.710923+00', 'withdrawn', '43039dbb-450f-4919-a66d-6f1eed14089b', 3, 'plumbing', '64c7edad-c9c7-455a-aaea-7d0bc0ac1149', 'edfcb1ce-680e-4c49-80ef-6f194c690035', 'edfcb1ce-680e-4c49-80ef-6f194c690035', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, false, NULL);
INSERT INTO public.events VALUES ('01a2d041-fae1-72d0-bead-559eb93990e9', '2027-01-01 04:58:34.721225+00', 'wave', '43039dbb-450f-4919-a66d-6f1eed14089b', 3, 'plumbing', '64c7edad-c9c7-455a-aaea-7d0bc0ac1149', NULL, NULL, NULL, 10000, '{}', NULL, NULL, 0, NULL, NULL, false, NULL);
INSERT INTO public.events VALUES ('01a2d041-fb16-7584-836c-bb4a7135bb84', '2027-01-01 06:58:34.773557+00', 'overdue', 'e91c2ae7-6ec6-44ce-9732-7f85215a9bee', 2, 'plumbing', '64c7edad-c9c7-455a-aaea-7d0bc0ac1149', 'edfcb1ce-680e-4c49-80ef-6f194c690035', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, false, NULL);
INSERT INTO public.events VALUES ('01a2d041-fb2c-7d1f-af42-8d4d26cc1fcd', '2027-01-01 06:58:34.79569+00', 'attention', 'e91c2ae7-6ec6-44ce-9732-7f85215a9bee', 3, 'plumbing', '64c7edad-c9c7-455a-aaea-7d0bc0ac1149', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, false, 'nobody_to_ask');
INSERT INTO public.events VALUES ('01a2d041-fb38-7ed5-8a43-f54f20b42ad1', '2027-01-01 07:58:34.80839+00', 'expired', 'e91c2ae7-6ec6-44ce-9732-7f85215a9bee', 4, 'plumbing', '64c7edad-c9c7-455a-aaea-7d0bc0ac1149', NULL, NULL, 'nobody_accepted', NULL, NULL, NULL, NULL, 0, NULL, NULL, false, NULL);
INSERT INTO public.events VALUES ('01a2d041-fb49-795b-9240-b09f49a257a8', '2027-01-01 07:58:34.82461+00', 'created', 'eda86b7d-1944-4cab-80f9-540916ab3fff', 1, 'plumbing', 'a8f519d1-5b88-4e7d-b18b-cf709a3b5ca4', NULL, 'a8f519d1-5b88-4e7d-b18b-cf709a3b5ca4', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, false, NULL);
INSERT INTO public.events VALUES ('01a2d041-fb4c-7125-afb0-45d30ff29c37', '2027-01-01 07:58:34.827955+00', 'wave', 'eda86b7d-1944-4cab-80f9-540916ab3fff', 1, 'plumbing', 'a8f519d1-5b88-4e7d-b18b-cf709a3b5ca4', NULL, NULL, NULL, 1000, '{edfcb1ce-680e-4c49-80ef-6f194c690035,50d25fd4-8527-41c7-9f2b-ec94dc98fb50}', NULL, NULL, 0, NULL, NULL, false, NULL);
INSERT INTO public.events VALUES ('01a2d041-fb52-7af4-8837-ac8dae29e2ef', '2027-01-01 07:58:34.834314+00', 'assigned', 'eda86b7d-1944-4cab-80f9-540916ab3fff', 2, 'plumbing', 'a8f519d1-5b88-4e7d-b18b-cf709a3b5ca4', 'edfcb1ce-680e-4c49-80ef-6f194c690035', 'edfcb1ce-680e-4c49-80ef-6f194c690035', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, false, NULL);
INSERT INTO public.events VALUES ('01a2d041-fb6b-734a-beb6-6a5c1f77690c', '2027-01-01 07:58:34.859273+00', 'created', 'b0704aba-7c1a-4287-9ab1-7ed2f9f39c10', 1, 'plumbing', '64c7edad-c9c7-455a-aaea-7d0bc0ac1149', NULL, '64c7edad-c9c7-455a-aaea-7d0bc0ac1149', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, false, NULL);
INSERT INTO public.events VALUES ('01a2d041-fb6e-74ff-b05e-04668f3fff83', '2027-01-01 07:58:34.862292+00', 'wave', 'b0704aba-7c1a-4287-9ab1-7ed2f9f39c10', 1, 'plumbing', '64c7edad-c9c7-455a-aaea-7d0bc0ac1149', NULL, NULL, NULL, 1000, '{edfcb1ce-680e-4c49-80ef-6f194c690035,50d25fd4-8527-41c7-9f2b-ec94dc98fb50}', NULL, NULL, 0, NULL, NULL, false, NULL);
INSERT INTO public.events VALUES ('01a2d041-fb75-7214-9ceb-866d5778e36b', '2027-01-01 07:58:34.869227+00', 'assigned', 'b0704aba-7c1a-4287-9ab1-7ed2f9f39c10', 2, 'plumbing', '64c7edad-c9c7-455a-aaea-7d0bc0ac1149', 'edfcb1ce-680e-4c49-80ef-6f194c690035', 'edfcb1ce-680e-4c49-80ef-6f194c690035', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, false, NULL);
INSERT INTO public.events VALUES ('01a2d041-fb7c-7005-b98b-92b7649e54e5', '2027-01-01 07:58:34.87585+00', 'created', 'd9024687-492c-461c-b658-29b77c4ce77a', 1, 'plumbing', 'baae7758-86a7-4b22-8397-b04a8790f5e3', NULL, 'baae7758-86a7-4b22-8397-b04a8790f5e3', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, false, NULL);
INSERT INTO public.events VALUES ('01a2d041-fb7f-78e1-babe-00dac02eb57b', '2027-01-01 07:58:34.878799+00', 'wave', 'd9024687-492c-461c-b658-29b77c4ce77a', 1, 'plumbing', 'baae7758-86a7-4b22-8397-b04a8790f5e3', NULL, NULL, NULL, 1000, '{50d25fd4-8527-41c7-9f2b-ec94dc98fb50}', NULL, NULL, 0, NULL, NULL, false, NULL);
INSERT INTO public.events VALUES ('01a2d041-fb85-7e5e-b59b-2677734329e5', '2027-01-01 07:58:34.884851+00', 'assigned', 'd9024687-492c-461c-b658-29b77c4ce77a', 2, 'plumbing', 'baae7758-86a7-4b22-8397-b04a8790f5e3', '50d25fd4-8527-41c7-9f2b-ec94dc98fb50', '50d25fd4-8527-41c7-9f2b-ec94dc98fb50', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, false, NULL);
INSERT INTO public.events VALUES ('01a2d041-fb89-774c-9007-abaa8494eb51', '2027-01-01 07:58:34.889505+00', 'arrived', 'd9024687-492c-461c-b658-29b77c4ce77a', 3, 'plumbing', 'baae7758-86a7-4b22-8397-b04a8790f5e3', '50d25fd4-8527-41c7-9f2b-ec94dc98fb50', '50d25fd4-8527-41c7-9f2b-ec94dc98fb50', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, false, NULL);
INSERT INTO public.events VALUES ('01a2d041-fb96-7246-bb5a-4c2e9b2d3d9a', '2027-01-01 07:58:34.901975+00', 'created', '80daeb9c-2f5a-4199-99c5-86413685f272', 1, 'plumbing', '7a7dff89-256c-45de-bba6-75a34956f9cc', NULL, '7a7dff89-256c-45de-bba6-75a34956f9cc', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, false, NULL);
INSERT INTO public.events VALUES ('01a2d041-fb19-7b77-8070-96b60bbb3464', '2027-01-01 06:58:34.777501+00', 'attention', 'e91c2ae7-6ec6-44ce-9732-7f85215a9bee', 2, 'plumbing', '64c7edad-c9c7-455a-aaea-7d0bc0ac1149', 'edfcb1ce-680e-4c49-80ef-6f194c690035', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, false, 'overdue');
INSERT INTO public.events VALUES ('01a2d041-fb25-7433-9447-786d3be1a43f', '2027-01-01 06:58:34.788865+00', 'released', 'e91c2ae7-6ec6-44ce-9732-7f85215a9bee', 3, 'plumbing', '64c7edad-c9c7-455a-aaea-7d0bc0ac1149', 'edfcb1ce-680e-4c49-80ef-6f194c690035', '64c7edad-c9c7-455a-aaea-7d0bc0ac1149', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, false, NULL);
INSERT INTO public.events VALUES ('01a2d041-fb2b-7659-b4e5-c9b65e56344f', '2027-01-01 06:58:34.795041+00', 'wave', 'e91c2ae7-6ec6-44ce-9732-7f85215a9bee', 3, 'plumbing', '64c7edad-c9c7-455a-aaea-7d0bc0ac1149', NULL, NULL, NULL, 10000, '{}', NULL, NULL, 0, NULL, NULL, false, NULL);
INSERT INTO public.events VALUES ('01a2d041-fae8-7ac5-bbc9-672e99e94154', '2027-01-01 04:58:34.727776+00', 'assigned', '43039dbb-450f-4919-a66d-6f1eed14089b', 4, 'plumbing', '64c7edad-c9c7-455a-aaea-7d0bc0ac1149', '50d25fd4-8527-41c7-9f2b-ec94dc98fb50', '50d25fd4-8527-41c7-9f2b-ec94dc98fb50', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, false, NULL);
INSERT INTO public.events VALUES ('01a2d041-faee-746c-89ea-4543415f6a75', '2027-01-01 04:58:34.734142+00', 'arrived', '43039dbb-450f-4919-a66d-6f1eed14089b', 5, 'plumbing', '64c7edad-c9c7-455a-aaea-7d0bc0ac1149', '50d25fd4-8527-41c7-9f2b-ec94dc98fb50', '50d25fd4-8527-41c7-9f2b-ec94dc98fb50', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, false, NULL);
INSERT INTO public.events VALUES ('01a2d041-faf3-761f-abec-18b75e877a44', '2027-01-01 04:58:34.739094+00', 'completed', '43039dbb-450f-4919-a66d-6f1eed14089b', 6, 'plumbing', '64c7edad-c9c7-455a-aaea-7d0bc0ac1149', '50d25fd4-8527-41c7-9f2b-ec94dc98fb50', '50d25fd4-8527-41c7-9f2b-ec94dc98fb50', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, false, NULL);
INSERT INTO public.events VALUES ('01a2d041-faf9-7268-afbd-66db425b75d9', '2027-01-01 04:58:34.744586+00', 'created', 'e91c2ae7-6ec6-44ce-9732-7f85215a9bee', 1, 'plumbing', '64c7edad-c9c7-455a-aaea-7d0bc0ac1149', NULL, '64c7edad-c9c7-455a-aaea-7d0bc0ac1149', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, false, NULL);
INSERT INTO public.events VALUES ('01a2d041-fafc-7018-a209-eb709d0104cb', '2027-01-01 04:58:34.748318+00', 'wave', 'e91c2ae7-6ec6-44ce-9732-7f85215a9bee', 1, 'plumbing', '64c7edad-c9c7-455a-aaea-7d0bc0ac1149', NULL, NULL, NULL, 1000, '{edfcb1ce-680e-4c49-80ef-6f194c690035,50d25fd4-8527-41c7-9f2b-ec94dc98fb50}', NULL, NULL, 0, NULL, NULL, false, NULL);
INSERT INTO public.events VALUES ('01a2d041-fb03-7ee8-b13b-84c9d235c7a9', '2027-01-01 04:58:34.75519+00', 'declined', 'e91c2ae7-6ec6-44ce-9732-7f85215a9bee', 1, 'plumbing', '64c7edad-c9c7-455a-aaea-7d0bc0ac1149', '50d25fd4-8527-41c7-9f2b-ec94dc98fb50', '50d25fd4-8527-41c7-9f2b-ec94dc98fb50', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, false, NULL);
INSERT INTO public.events VALUES ('01a2d041-fb09-7f3c-b4cb-fa8b7affb860', '2027-01-01 04:58:34.76117+00', 'assigned', 'e91c2ae7-6ec6-44ce-9732-7f85215a9bee', 2, 'plumbing', '64c7edad-c9c7-455a-aaea-7d0bc0ac1149', 'edfcb1ce-680e-4c49-80ef-6f194c690035', 'edfcb1ce-680e-4c49-80ef-6f194c690035', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, false, NULL);
INSERT INTO public.events VALUES ('01a2d041-fb5d-7d63-9838-783178bb3fbe', '2027-01-01 07:58:34.845269+00', 'cancelled', 'eda86b7d-1944-4cab-80f9-540916ab3fff', 3, 'plumbing', 'a8f519d1-5b88-4e7d-b18b-cf709a3b5ca4', 'edfcb1ce-680e-4c49-80ef-6f194c690035', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, false, NULL);


INSERT INTO public.goose_db_version VALUES (1, 0, true, '2027-01-01 07:58:33.236786');
INSERT INTO public.goose_db_version VALUES (2, 1, true, '2027-01-01 07:58:33.240858');
INSERT INTO public.goose_db_version VALUES (3, 2, true, '2027-01-01 07:58:33.250044');
INSERT INTO public.goose_db_version VALUES (4, 3, true, '2027-01-01 07:58:33.258779');
INSERT INTO public.goose_db_version VALUES (5, 4, true, '2027-01-01 07:58:33.284108');
INSERT INTO public.goose_db_version VALUES (6, 5, true, '2027-01-01 07:58:33.287871');
INSERT INTO public.goose_db_version VALUES (7, 6, true, '2027-01-01 07:58:33.290443');
INSERT INTO public.goose_db_version VALUES (8, 7, true, '2027-01-01 07:58:33.291472');
INSERT INTO public.goose_db_version VALUES (9, 8, true, '2027-01-01 07:58:33.293379');
INSERT INTO public.goose_db_version VALUES (10, 9, true, '2027-01-01 07:58:33.294458');
INSERT INTO public.goose_db_version VALUES (11, 10, true, '2027-01-01 07:58:33.299227');
INSERT INTO public.goose_db_version VALUES (12, 11, true, '2027-01-01 07:58:33.301517');
INSERT INTO public.goose_db_version VALUES (13, 12, true, '2027-01-01 07:58:33.306917');
INSERT INTO public.goose_db_version VALUES (14, 13, true, '2027-01-01 07:58:33.308503');
INSERT INTO public.goose_db_version VALUES (15, 14, true, '2027-01-01 07:58:33.31539');
INSERT INTO public.goose_db_version VALUES (16, 15, true, '2027-01-01 07:58:33.316123');
INSERT INTO public.goose_db_version VALUES (17, 16, true, '2027-01-01 07:58:33.319461');
INSERT INTO public.goose_db_version VALUES (18, 17, true, '2027-01-01 07:58:33.320733');
INSERT INTO public.goose_db_version VALUES (19, 18, true, '2027-01-01 07:58:33.327177');
INSERT INTO public.goose_db_version VALUES (20, 19, true, '2027-01-01 07:58:33.333637');
INSERT INTO public.goose_db_version VALUES (21, 20, true, '2027-01-01 07:58:33.337412');
INSERT INTO public.goose_db_version VALUES (22, 21, true, '2027-01-01 07:58:33.340811');
INSERT INTO public.goose_db_version VALUES (23, 22, true, '2027-01-01 07:58:33.343046');
INSERT INTO public.goose_db_version VALUES (24, 23, true, '2027-01-01 07:58:33.344627');
INSERT INTO public.goose_db_version VALUES (25, 24, true, '2027-01-01 07:58:33.348827');
INSERT INTO public.goose_db_version VALUES (26, 25, true, '2027-01-01 07:58:33.356083');
INSERT INTO public.goose_db_version VALUES (27, 26, true, '2027-01-01 07:58:33.360271');
INSERT INTO public.goose_db_version VALUES (28, 27, true, '2027-01-01 07:58:33.361247');
INSERT INTO public.goose_db_version VALUES (29, 28, true, '2027-01-01 07:58:33.36245');
INSERT INTO public.goose_db_version VALUES (30, 29, true, '2027-01-01 07:58:33.363488');
INSERT INTO public.goose_db_version VALUES (31, 30, true, '2027-01-01 07:58:33.36551');
INSERT INTO public.goose_db_version VALUES (32, 31, true, '2027-01-01 07:58:33.367422');
INSERT INTO public.goose_db_version VALUES (33, 32, true, '2027-01-01 07:58:33.368765');
INSERT INTO public.goose_db_version VALUES (34, 33, true, '2027-01-01 07:58:33.370701');
INSERT INTO public.goose_db_version VALUES (35, 34, true, '2027-01-01 07:58:33.371932');
INSERT INTO public.goose_db_version VALUES (36, 35, true, '2027-01-01 07:58:33.3739');
INSERT INTO public.goose_db_version VALUES (37, 36, true, '2027-01-01 07:58:33.375949');
INSERT INTO public.goose_db_version VALUES (38, 37, true, '2027-01-01 07:58:33.376879');
INSERT INTO public.goose_db_version VALUES (39, 38, true, '2027-01-01 07:58:33.379454');
INSERT INTO public.goose_db_version VALUES (40, 39, true, '2027-01-01 07:58:33.386879');
INSERT INTO public.goose_db_version VALUES (41, 40, true, '2027-01-01 07:58:33.387602');
INSERT INTO public.goose_db_version VALUES (42, 41, true, '2027-01-01 07:58:33.391858');
INSERT INTO public.goose_db_version VALUES (43, 42, true, '2027-01-01 07:58:33.393988');
INSERT INTO public.goose_db_version VALUES (44, 43, true, '2027-01-01 07:58:33.403804');
INSERT INTO public.goose_db_version VALUES (45, 44, true, '2027-01-01 07:58:33.408973');
INSERT INTO public.goose_db_version VALUES (46, 45, true, '2027-01-01 07:58:33.410635');
INSERT INTO public.goose_db_version VALUES (47, 46, true, '2027-01-01 07:58:33.414198');
INSERT INTO public.goose_db_version VALUES (48, 47, true, '2027-01-01 07:58:33.414918');
INSERT INTO public.goose_db_version VALUES (49, 48, true, '2027-01-01 07:58:33.419912');
INSERT INTO public.goose_db_version VALUES (50, 49, true, '2027-01-01 07:58:33.428118');
INSERT INTO public.goose_db_version VALUES (51, 50, true, '2027-01-01 07:58:33.429217');
INSERT INTO public.goose_db_version VALUES (52, 51, true, '2027-01-01 07:58:33.432071');
INSERT INTO public.goose_db_version VALUES (53, 52, true, '2027-01-01 07:58:33.461647');
INSERT INTO public.goose_db_version VALUES (54, 53, true, '2027-01-01 07:58:33.464596');
INSERT INTO public.goose_db_version VALUES (55, 54, true, '2027-01-01 07:58:33.468083');
INSERT INTO public.goose_db_version VALUES (56, 55, true, '2027-01-01 07:58:33.470133');
INSERT INTO public.goose_db_version VALUES (57, 56, true, '2027-01-01 07:58:33.47169');


INSERT INTO public.last_woken VALUES ('02298e94-a989-4973-8aa5-43d4055a5e76', '2026-12-31 02:58:34.414118+00');


INSERT INTO public.login_hash_key VALUES ('\xebb3d529a0a34b2bb2b4003ce2d59b1ab042530ce2c54eeca26304660419f8a9');


INSERT INTO public.notes VALUES ('01a2d041-f9d3-7035-ba5e-20aa1ac71d96', '2026-12-31 02:58:34.451+00', '8b2abc0f-4907-40e2-a6e5-0d4ad5249ed0', '02298e94-a989-4973-8aa5-43d4055a5e76', false, 'She is waiting outside', '{https://files.example/1.jpg}', true, NULL, NULL);


INSERT INTO public.offers VALUES ('8b2abc0f-4907-40e2-a6e5-0d4ad5249ed0', '5f3b53bf-b39a-4a64-9336-155d28b53923', 0, '2026-12-31 02:53:34.081908+00', '2027-01-01 02:53:34.002212+00', NULL);
INSERT INTO public.offers VALUES ('7b439aef-46ae-482a-9dd9-101144cab3f8', '5f3b53bf-b39a-4a64-9336-155d28b53923', 0, '2026-12-31 02:58:34.566234+00', '2027-01-01 02:58:34.538311+00', NULL);
INSERT INTO public.offers VALUES ('43039dbb-450f-4919-a66d-6f1eed14089b', 'edfcb1ce-680e-4c49-80ef-6f194c690035', 100, '2027-01-01 04:58:34.66339+00', '2027-01-02 04:58:34.656172+00', NULL);
INSERT INTO public.offers VALUES ('43039dbb-450f-4919-a66d-6f1eed14089b', '50d25fd4-8527-41c7-9f2b-ec94dc98fb50', 200, '2027-01-01 04:58:34.663398+00', '2027-01-02 04:58:34.656172+00', NULL);
INSERT INTO public.offers VALUES ('e91c2ae7-6ec6-44ce-9732-7f85215a9bee', 'edfcb1ce-680e-4c49-80ef-6f194c690035', 100, '2027-01-01 04:58:34.749151+00', '2027-01-02 04:58:34.743776+00', NULL);
INSERT INTO public.offers VALUES ('e91c2ae7-6ec6-44ce-9732-7f85215a9bee', '50d25fd4-8527-41c7-9f2b-ec94dc98fb50', 200, '2027-01-01 04:58:34.749159+00', '2027-01-02 04:58:34.743776+00', NULL);
INSERT INTO public.offers VALUES ('eda86b7d-1944-4cab-80f9-540916ab3fff', 'edfcb1ce-680e-4c49-80ef-6f194c690035', NULL, '2027-01-01 07:58:34.828473+00', '2027-01-02 07:58:34.823825+00', NULL);
INSERT INTO public.offers VALUES ('eda86b7d-1944-4cab-80f9-540916ab3fff', '50d25fd4-8527-41c7-9f2b-ec94dc98fb50', NULL, '2027-01-01 07:58:34.828482+00', '2027-01-02 07:58:34.823825+00', NULL);
INSERT INTO public.offers VALUES ('b0704aba-7c1a-4287-9ab1-7ed2f9f39c10', 'edfcb1ce-680e-4c49-80ef-6f194c690035', 100, '2027-01-01 07:58:34.86282+00', '2027-01-02 07:58:34.858434+00', NULL);
INSERT INTO public.offers VALUES ('b0704aba-7c1a-4287-9ab1-7ed2f9f39c10', '50d25fd4-8527-41c7-9f2b-ec94dc98fb50', 200, '2027-01-01 07:58:34.86283+00', '2027-01-02 07:58:34.858434+00', NULL);
INSERT INTO public.offers VALUES ('d9024687-492c-461c-b658-29b77c4ce77a', '50d25fd4-8527-41c7-9f2b-ec94dc98fb50', 200, '2027-01-01 07:58:34.879211+00', '2027-01-02 07:58:34.875114+00', NULL);


INSERT INTO public.policy VALUES ('{plumbing,electrical,hvac,locksmith,carpentry,painting}', '{1000,3000,5000,10000}', 5, 20, 300, 1000000, 3600, 86400, 10, 90, '{"lat": 45.4642, "lng": 9.19, "radius_m": 50000}', '[]', '{}', '', 1000, 4, 'b30f5725-44ba-4a44-b986-86e0a7441214', 10, 5, 0, 3, 60, '', '', '', 'together', '[{"after": 0, "partner_id": "018352c7-e4db-472d-b1e0-3b488bb1ce16", "promise_seconds": 2700}]', 0, 300, 90, 600, 14400, 0, '{02298e94-a989-4973-8aa5-43d4055a5e76}');


INSERT INTO public.positions VALUES ('5f3b53bf-b39a-4a64-9336-155d28b53923', 45.8239281454898, 9.19, '2026-12-31 02:53:33.959363+00', '2026-12-31 02:53:33.959363+00', NULL, NULL, NULL, NULL, '2026-12-31 02:53:33.959363+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.positions VALUES ('d26b7845-0af5-4863-aad6-62b52b1405b3', 45.8239281454898, 9.19, '2026-12-31 02:53:33.978105+00', '2026-12-31 02:53:33.978105+00', NULL, NULL, NULL, NULL, '2026-12-31 02:53:33.978105+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.positions VALUES ('edfcb1ce-680e-4c49-80ef-6f194c690035', 45.46509932036372, 9.19, '2027-01-01 04:58:34.63107+00', '2027-01-01 04:58:34.63107+00', NULL, NULL, NULL, NULL, '2027-01-01 04:58:34.63107+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.positions VALUES ('50d25fd4-8527-41c7-9f2b-ec94dc98fb50', 45.46599864072745, 9.19, '2027-01-01 04:58:34.641123+00', '2027-01-01 04:58:34.641123+00', NULL, NULL, NULL, NULL, '2027-01-01 04:58:34.641123+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL);


INSERT INTO public.pushes VALUES ('01a2d041-fb38-7ed5-8a43-f54f20b42ad1', 'ExponentPushToken[64C7EDAD-C9C7-455A-AAEA-7D0BC0AC1149]', '35874539-32b6-4bd2-8fdf-28113190275c', '2027-01-01 07:58:34.811831+00', '01a2d041-fb39-7563-9a5d-a70d2ac4fe1e');
INSERT INTO public.pushes VALUES ('01a2d041-fb38-7ed5-8a43-f54f20b42ad1', 'ExpoPushToken[tablet]', 'bd63ebf7-e6f4-42e1-a757-3d0405b2c3fb', '2027-01-01 07:58:34.811831+00', '01a2d041-fb39-7563-9a5d-a70d2ac4fe1e');
INSERT INTO public.pushes VALUES ('01a2d041-fb4c-7125-afb0-45d30ff29c37', 'ExponentPushToken[EDFCB1CE-680E-4C49-80EF-6F194C690035]', '9affb92f-080c-4132-8973-e647b8c20d7c', '2027-01-01 07:58:34.830655+00', '01a2d041-fb4c-7645-822b-7a12dd31617f');
INSERT INTO public.pushes VALUES ('01a2d041-fb4c-7125-afb0-45d30ff29c37', 'ExponentPushToken[50D25FD4-8527-41C7-9F2B-EC94DC98FB50]', '120c7a94-f4c9-46c0-99f9-d8eb30c33eec', '2027-01-01 07:58:34.830655+00', '01a2d041-fb4c-7645-822b-7a12dd31617f');
INSERT INTO public.pushes VALUES ('01a2d041-fb52-7af4-8837-ac8dae29e2ef', 'ExponentPushToken[50D25FD4-8527-41C7-9F2B-EC94DC98FB50]', '30c806a9-15f9-475b-8ae6-83cae737437c', '2027-01-01 07:58:34.836907+00', '01a2d041-fb53-7180-8c7d-b768cce8c494');
INSERT INTO public.pushes VALUES ('01a2d041-fb5d-7d63-9838-783178bb3fbe', 'ExponentPushToken[EDFCB1CE-680E-4C49-80EF-6F194C690035]', '716067d5-f9a3-4acf-b393-a9a04a969c14', '2027-01-01 07:58:34.851453+00', '01a2d041-fb5f-7afd-b2d5-750f571a0711');
INSERT INTO public.pushes VALUES ('01a2d041-fb6e-74ff-b05e-04668f3fff83', 'ExponentPushToken[EDFCB1CE-680E-4C49-80EF-6F194C690035]', '44c1dcc7-6b8f-48bc-b968-593367a811d3', '2027-01-01 07:58:34.865303+00', '01a2d041-fb6f-7f07-9fa8-619ccf7a0264');
INSERT INTO public.pushes VALUES ('01a2d041-fb6e-74ff-b05e-04668f3fff83', 'ExponentPushToken[50D25FD4-8527-41C7-9F2B-EC94DC98FB50]', 'a2e0560d-e994-449c-a807-a16b7483d5ac', '2027-01-01 07:58:34.865303+00', '01a2d041-fb6f-7f07-9fa8-619ccf7a0264');
INSERT INTO public.pushes VALUES ('01a2d041-fb75-7214-9ceb-866d5778e36b', 'ExponentPushToken[50D25FD4-8527-41C7-9F2B-EC94DC98FB50]', '26fbb8a8-e610-4fae-8a5b-547808208d46', '2027-01-01 07:58:34.871828+00', '01a2d041-fb75-7dd8-a315-8dbd569fff29');
INSERT INTO public.pushes VALUES ('01a2d041-fb75-7214-9ceb-866d5778e36b', 'ExponentPushToken[64C7EDAD-C9C7-455A-AAEA-7D0BC0AC1149]', 'e43f58c9-439c-457c-8eaf-2dd1551d7499', '2027-01-01 07:58:34.871828+00', '01a2d041-fb75-7c61-8da7-94eb55401981');
INSERT INTO public.pushes VALUES ('01a2d041-fb75-7214-9ceb-866d5778e36b', 'ExpoPushToken[tablet]', 'e77dce48-4511-457d-a1bc-44dfb354109b', '2027-01-01 07:58:34.871828+00', '01a2d041-fb75-7c61-8da7-94eb55401981');
INSERT INTO public.pushes VALUES ('01a2d041-fb7f-78e1-babe-00dac02eb57b', 'ExponentPushToken[50D25FD4-8527-41C7-9F2B-EC94DC98FB50]', '8cd6d26a-a075-4fa7-8a2b-d801d106bb54', '2027-01-01 07:58:34.881298+00', '01a2d041-fb7f-76e5-a34d-e1469e1f4837');
INSERT INTO public.pushes VALUES ('01a2d041-fb85-7e5e-b59b-2677734329e5', 'ExponentPushToken[BAAE7758-86A7-4B22-8397-B04A8790F5E3]', '5ac486e2-53fa-4ac3-b3ab-bd1b7fdd1afd', '2027-01-01 07:58:34.887694+00', '01a2d041-fb85-70e9-996d-f1f4418cb36f');
INSERT INTO public.pushes VALUES ('01a2d041-fb89-774c-9007-abaa8494eb51', 'ExponentPushToken[BAAE7758-86A7-4B22-8397-B04A8790F5E3]', '5c5ec7ae-ea01-48e2-823c-f770d56c5254', '2027-01-01 07:58:34.893479+00', '01a2d041-fb8a-772f-89e4-eb08efbf6317');


INSERT INTO public.replacements VALUES ('01a2d041-f87c-78e5-b43e-d6817f09dfa1', '8b2abc0f-4907-40e2-a6e5-0d4ad5249ed0', '{ "address" : "Via Roma 1", "exclude" : [] }');
INSERT INTO public.replacements VALUES ('01a2d041-f9c4-7bf5-85b5-052873b20532', '8b2abc0f-4907-40e2-a6e5-0d4ad5249ed0', '{ "description" : "Burst pipe" }');


INSERT INTO public.sos VALUES ('8b2abc0f-4907-40e2-a6e5-0d4ad5249ed0', 'COMPLETED', 4, 'e71f9e6d-6b12-43b9-9af0-2545a3cfef4f', '5f3b53bf-b39a-4a64-9336-155d28b53923', 'plumbing', 'Third floor', 'Via Po 2', 45.8239281454898, 9.19, NULL, 1000, 1, '{}', '{}', false, NULL, '2026-12-31 02:53:34.002212+00', '2026-12-31 03:53:34.144436+00', '2027-01-01 02:53:34.002212+00', NULL, '2026-12-31 02:58:34.532192+00', '018352c7-e4db-472d-b1e0-3b488bb1ce16', 'Milano', 'CLAIM-1', NULL, NULL, 3, 0, '{d26b7845-0af5-4863-aad6-62b52b1405b3}', '2026-12-31 02:58:34.424112+00', '2026-12-31 03:18:34.424112+00', '2026-12-31 02:58:34.504043+00', false, 'could_not_fix', 'Needs a part', '5f3b53bf-b39a-4a64-9336-155d28b53923', 'UssXkrATTOeyO6dxnZZxPQ', 0, false, 'viapo2/claim1', 'RcxECzV5SkahpZHj3cEkyA', NULL, true, 'high', 'Parts up to 200 €', '{d26b7845-0af5-4863-aad6-62b52b1405b3}', 10000, '2026-12-31 03:38:34.002212+00', NULL, 0, false, '2026-12-31 02:58:34.504043+00', '2026-12-31 02:58:34.504043+00', '2026-12-31 02:58:34.504043+00', '2026-12-31 02:58:34.504043+00', '5f3b53bf-b39a-4a64-9336-155d28b53923', 0, '{}', NULL, NULL, '{unserved}', NULL, 3, '2026-12-31 02:58:34.38452+00', NULL, '7b439aef-46ae-482a-9dd9-101144cab3f8', NULL, NULL, NULL);
INSERT INTO public.sos VALUES ('7b439aef-46ae-482a-9dd9-101144cab3f8', 'EXPIRED', 2, 'e71f9e6d-6b12-43b9-9af0-2545a3cfef4f', NULL, 'plumbing', 'Third floor', 'Via Po 2', 45.8239281454898, 9.19, NULL, 1000, 1, '{}', '{}', false, 'nobody_accepted', '2026-12-31 02:58:34.538311+00', '2026-12-31 03:43:34.538311+00', '2027-01-01 02:58:34.538311+00', NULL, '2026-12-31 03:58:34.582069+00', '018352c7-e4db-472d-b1e0-3b488bb1ce16', 'Milano', 'CLAIM-1', NULL, '\x3e11bf8c906be2318d5984d79141d9370b3ab2490ff6b2dad0947bbe2d1580f3', 0, 0, '{}', NULL, NULL, NULL, false, NULL, '', NULL, 'K3eD3mvIRuW6lPU9xnDVTw', 0, false, 'viapo2/claim1', 'ygryq8scS1OUdS58ngL5YQ', NULL, true, 'high', 'Parts up to 200 €', '{d26b7845-0af5-4863-aad6-62b52b1405b3}', NULL, '2026-12-31 03:43:34.538311+00', NULL, 0, false, NULL, NULL, NULL, NULL, NULL, NULL, '{}', NULL, NULL, '{}', NULL, 0, NULL, '8b2abc0f-4907-40e2-a6e5-0d4ad5249ed0', NULL, '018352c7-e4db-472d-b1e0-3b488bb1ce16', NULL, NULL);
INSERT INTO public.sos VALUES ('b0704aba-7c1a-4287-9ab1-7ed2f9f39c10', 'ASSIGNED', 2, '64c7edad-c9c7-455a-aaea-7d0bc0ac1149', 'edfcb1ce-680e-4c49-80ef-6f194c690035', 'plumbing', '水漏れ
in the "kitchen"', 'Via Roma 1', 45.4642, 9.19, NULL, 1000, 2, '{}', '{}', false, NULL, '2027-01-01 07:58:34.858434+00', '2027-01-01 08:03:34.858434+00', '2027-01-02 07:58:34.858434+00', '2027-01-01 08:58:34.868625+00', NULL, NULL, 'Milano', '', NULL, NULL, 0, 0, '{}', '2027-01-01 07:58:34.868625+00', NULL, NULL, false, NULL, '', NULL, NULL, 0, false, 'viaroma1/', NULL, NULL, false, 'normal', '', '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, NULL, NULL, NULL, '{}', NULL, NULL, '{}', NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.sos VALUES ('43039dbb-450f-4919-a66d-6f1eed14089b', 'COMPLETED', 6, '64c7edad-c9c7-455a-aaea-7d0bc0ac1149', '50d25fd4-8527-41c7-9f2b-ec94dc98fb50', 'plumbing', '水漏れ
in the "kitchen"', 'Via Roma 1', 45.4642, 9.19, NULL, 10000, 2, '{edfcb1ce-680e-4c49-80ef-6f194c690035}', '{edfcb1ce-680e-4c49-80ef-6f194c690035}', false, NULL, '2027-01-01 04:58:34.656172+00', '2027-01-01 05:03:34.708432+00', '2027-01-02 04:58:34.656172+00', NULL, '2027-01-01 04:58:34.738782+00', NULL, 'Milano', '', NULL, NULL, 0, 0, '{}', '2027-01-01 04:58:34.72703+00', NULL, '2027-01-01 04:58:34.733378+00', false, 'done', '', '50d25fd4-8527-41c7-9f2b-ec94dc98fb50', NULL, 0, false, 'viaroma1/', NULL, NULL, false, 'normal', '', '{}', NULL, NULL, '2027-01-01 04:58:34.708432+00', 0, false, NULL, '2027-01-01 04:58:34.733378+00', '2027-01-01 04:58:34.733378+00', '2027-01-01 04:58:34.733378+00', '50d25fd4-8527-41c7-9f2b-ec94dc98fb50', 200, '{}', NULL, NULL, '{}', NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.sos VALUES ('e91c2ae7-6ec6-44ce-9732-7f85215a9bee', 'EXPIRED', 4, '64c7edad-c9c7-455a-aaea-7d0bc0ac1149', NULL, 'plumbing', '水漏れ
in the "kitchen"', 'Via Roma 1', 45.4642, 9.19, NULL, 10000, 2, '{50d25fd4-8527-41c7-9f2b-ec94dc98fb50,edfcb1ce-680e-4c49-80ef-6f194c690035}', '{edfcb1ce-680e-4c49-80ef-6f194c690035}', true, 'nobody_accepted', '2027-01-01 04:58:34.743776+00', '2027-01-01 07:03:34.786864+00', '2027-01-02 04:58:34.743776+00', NULL, '2027-01-01 07:58:34.807903+00', NULL, 'Milano', '', NULL, NULL, 0, 0, '{}', NULL, NULL, NULL, false, NULL, '', NULL, NULL, 1, false, 'viaroma1/', NULL, NULL, false, 'normal', '', '{}', NULL, NULL, '2027-01-01 06:58:34.786864+00', 0, false, NULL, NULL, NULL, NULL, NULL, NULL, '{}', NULL, NULL, '{}', NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.sos VALUES ('eda86b7d-1944-4cab-80f9-540916ab3fff', 'CANCELLED', 3, 'a8f519d1-5b88-4e7d-b18b-cf709a3b5ca4', 'edfcb1ce-680e-4c49-80ef-6f194c690035', 'plumbing', '', '', NULL, NULL, NULL, 1000, 2, '{}', '{}', false, NULL, '2027-01-01 07:58:34.823825+00', '2027-01-01 08:03:34.823825+00', '2027-01-02 07:58:34.823825+00', NULL, '2027-01-01 07:58:34.839427+00', NULL, 'Milano', '', NULL, NULL, 0, 0, '{}', '2027-01-01 07:58:34.833733+00', NULL, NULL, false, NULL, '', NULL, NULL, 0, false, '/', NULL, NULL, false, 'normal', '', '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, NULL, NULL, NULL, '{}', NULL, NULL, '{}', NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.sos VALUES ('d9024687-492c-461c-b658-29b77c4ce77a', 'ARRIVED', 3, 'baae7758-86a7-4b22-8397-b04a8790f5e3', '50d25fd4-8527-41c7-9f2b-ec94dc98fb50', 'plumbing', '水漏れ
in the "kitchen"', 'Via Roma 1', 45.4642, 9.19, NULL, 1000, 1, '{}', '{}', false, NULL, '2027-01-01 07:58:34.875114+00', '2027-01-01 08:03:34.875114+00', '2027-01-02 07:58:34.875114+00', '2027-01-02 07:58:34.875114+00', NULL, NULL, 'Milano', '', NULL, NULL, 0, 0, '{}', '2027-01-01 07:58:34.884351+00', NULL, '2027-01-01 07:58:34.888938+00', false, NULL, '', NULL, NULL, 0, false, 'viaroma1/', NULL, NULL, false, 'normal', '', '{}', NULL, NULL, NULL, 0, false, NULL, '2027-01-01 07:58:34.888938+00', '2027-01-01 07:58:34.888938+00', '2027-01-01 07:58:34.888938+00', '50d25fd4-8527-41c7-9f2b-ec94dc98fb50', 200, '{}', NULL, NULL, '{}', NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.sos VALUES ('80daeb9c-2f5a-4199-99c5-86413685f272', 'PENDING', 1, '7a7dff89-256c-45de-bba6-75a34956f9cc', NULL, 'plumbing', 'Burst pipe', 'Via Roma 1', 45.4642, 9.19, 'kept', 0, 0, '{}', '{}', false, NULL, '2027-01-01 07:58:34.900777+00', '2027-01-01 08:03:34.900777+00', '2027-01-02 07:58:34.900777+00', '2027-01-01 07:58:34.900777+00', NULL, NULL, 'Milano', '', NULL, '\xbe98aabe041dda6bf31c9063cc4388aa286150eb19f76f31adc6819990aaf287', 0, 0, '{}', NULL, NULL, NULL, false, NULL, '', NULL, NULL, 0, false, 'viaroma1/', NULL, NULL, false, 'normal', '', '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, NULL, NULL, NULL, '{}', NULL, NULL, '{}', NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL);


INSERT INTO public.text_turns VALUES ('018352c7-e4db-472d-b1e0-3b488bb1ce16', '2026-12-31 03:58:34.596002+00');


INSERT INTO public.texts VALUES ('01a2d041-f993-79ac-a511-a3b841cc257f', '2026-12-31 02:58:34.402786+00', NULL, '\xf7d89b74ca88ea31303ff2bd0f26942050ca41b72c8080133e5a36bfa5c112fe', NULL, '1ae094d6-f9c6-4d65-9e9c-9c906d11039b');
INSERT INTO public.texts VALUES ('01a2d041-f9bc-7f90-a9bb-e93d50cba1e5', '2026-12-31 02:58:34.446559+00', NULL, '\xa3788b1ec99430451d7e42dc1057f119e9b0da998442be5534c7eeab7f9340ea', '5f3b53bf-b39a-4a64-9336-155d28b53923', 'b9c35268-bd85-45bf-bff1-c3ced5aecb5d');
INSERT INTO public.texts VALUES ('01a2d041-fa58-75dd-9a35-d28b23ed8b43', '2026-12-31 03:58:34.59268+00', NULL, '\x81b40e2cea9f7ad24d3d0a1d5a875f23eac3f3ec7943895ca42524ed88679369', NULL, '550a52ff-efe1-4f4b-9f94-5328ae6adf9a');


INSERT INTO public.turns VALUES ('d26b7845-0af5-4863-aad6-62b52b1405b3', '2026-12-31 02:53:34.079404+00');
INSERT INTO public.turns VALUES ('5f3b53bf-b39a-4a64-9336-155d28b53923', '2026-12-31 02:58:34.56449+00');
INSERT INTO public.turns VALUES ('edfcb1ce-680e-4c49-80ef-6f194c690035', '2027-01-01 07:58:34.862365+00');
INSERT INTO public.turns VALUES ('50d25fd4-8527-41c7-9f2b-ec94dc98fb50', '2027-01-01 07:58:34.878892+00');


INSERT INTO public.webhooks VALUES ('018352c7-e4db-472d-b1e0-3b488bb1ce16', 'http://127.0.0.1:36541/hook?key=of-the-partner', 'whsec_5+l9lYbNsqLk1w57BBha4pAtyGRvcaaD2AxgQoFm0o0=', 1, 'b30f5725-44ba-4a44-b986-86e0a7441214', '2026-12-31 03:58:34.590735+00', false, NULL, '{}', NULL);


SELECT pg_catalog.setval('public.goose_db_version_id_seq', 57, true);


ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.areas
    ADD CONSTRAINT areas_key_key UNIQUE (key);


ALTER TABLE ONLY public.areas
    ADD CONSTRAINT areas_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.audit
    ADD CONSTRAINT audit_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.awaited_logins
    ADD CONSTRAINT awaited_logins_pkey PRIMARY KEY (account_id);


ALTER TABLE ONLY public.beacons
    ADD CONSTRAINT beacons_pkey PRIMARY KEY (account_id, trade);


ALTER TABLE ONLY public.board_copies
    ADD CONSTRAINT board_copies_pkey PRIMARY KEY (scope);


ALTER TABLE ONLY public.cached_statements
    ADD CONSTRAINT cached_statements_pkey PRIMARY KEY (function_name);


ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.devices
    ADD CONSTRAINT devices_account_id_install_id_key UNIQUE (account_id, install_id);


ALTER TABLE ONLY public.devices
    ADD CONSTRAINT devices_pkey PRIMARY KEY (push_token);


ALTER TABLE ONLY public.erased_logins
    ADD CONSTRAINT erased_logins_pkey PRIMARY KEY (account_id);


ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.goose_db_version
    ADD CONSTRAINT goose_db_version_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.last_woken
    ADD CONSTRAINT last_woken_pkey PRIMARY KEY (account_id);


ALTER TABLE ONLY public.notes
    ADD CONSTRAINT notes_one_per_key UNIQUE (sos_id, author_id, idempotency_key);


ALTER TABLE ONLY public.notes
    ADD CONSTRAINT notes_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.offers
    ADD CONSTRAINT offers_pkey PRIMARY KEY (sos_id, professional_id);


ALTER TABLE ONLY public.open_offers
    ADD CONSTRAINT open_offers_pkey PRIMARY KEY (sos_id, professional_id);


ALTER TABLE ONLY public.positions
    ADD CONSTRAINT positions_pkey PRIMARY KEY (account_id);


ALTER TABLE ONLY public.pushes
    ADD CONSTRAINT pushes_pkey PRIMARY KEY (push_token, event_id);


ALTER TABLE ONLY public.replacements
    ADD CONSTRAINT replacements_pkey PRIMARY KEY (event_id);


ALTER TABLE ONLY public.ring_checks
    ADD CONSTRAINT ring_checks_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.sos
    ADD CONSTRAINT sos_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.text_turns
    ADD CONSTRAINT text_turns_pkey PRIMARY KEY (raiser_id);


ALTER TABLE ONLY public.texts
    ADD CONSTRAINT texts_pkey PRIMARY KEY (delivery_id);


ALTER TABLE ONLY public.turns
    ADD CONSTRAINT turns_pkey PRIMARY KEY (account_id);


ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT webhooks_pkey PRIMARY KEY (account_id);


CREATE INDEX accounts_applying ON public.accounts USING btree (created_at, id) WHERE ((role = 'customer'::public.role) AND (trades <> '{}'::text[]));


CREATE INDEX accounts_by_digits ON public.accounts USING gin (public.digit_groups(search_text)) WITH (gin_pending_list_limit='64');


CREATE INDEX accounts_by_phone ON public.accounts USING btree (phone) WHERE (phone <> ''::text);


CREATE INDEX accounts_by_role ON public.accounts USING btree (role, created_at, id);


CREATE INDEX accounts_by_text ON public.accounts USING gin (search_text public.gin_trgm_ops) WITH (gin_pending_list_limit='64');


CREATE INDEX accounts_newest ON public.accounts USING btree (created_at, id);


CREATE INDEX accounts_staying ON public.accounts USING btree (id) WHERE (stay_until IS NOT NULL);


CREATE UNIQUE INDEX accounts_subject ON public.accounts USING btree (subject) WHERE (subject IS NOT NULL);


CREATE INDEX accounts_working ON public.accounts USING btree (id) WHERE on_duty;


CREATE INDEX area_pieces_at ON public.area_pieces USING gist (area_id, bounds);


CREATE INDEX audit_by_account ON public.audit USING btree (account_id);


CREATE INDEX audit_by_actor ON public.audit USING btree (actor_id, at, id);


CREATE INDEX audit_newest ON public.audit USING btree (at, id);


CREATE INDEX beacons_by_band ON public.beacons USING btree (trade, public.band_of(public.latitude_of(point)), public.longitude_of(point), public.latitude_of(point), seen_at);
ALTER INDEX public.beacons_by_band ALTER COLUMN 2 SET STATISTICS 0;
ALTER INDEX public.beacons_by_band ALTER COLUMN 3 SET STATISTICS 0;
ALTER INDEX public.beacons_by_band ALTER COLUMN 4 SET STATISTICS 0;


CREATE INDEX deliveries_by_partner ON public.deliveries USING btree ((recipients[1]), created_at, id) WHERE (channel = 'webhook'::public.channel);


CREATE INDEX deliveries_by_sos ON public.deliveries USING btree (sos_id, event_id);


CREATE INDEX deliveries_due ON public.deliveries USING btree (channel, priority, due_at) WHERE (due_at IS NOT NULL);


CREATE INDEX deliveries_due_to_partner ON public.deliveries USING btree ((recipients[1]), due_at) WHERE ((channel = 'webhook'::public.channel) AND (due_at IS NOT NULL));


CREATE INDEX deliveries_in_trouble ON public.deliveries USING btree (state, created_at, id) WHERE (state = ANY (ARRAY['failed'::public.delivery_state, 'unknown'::public.delivery_state]));


CREATE INDEX deliveries_newest ON public.deliveries USING btree (created_at, id);


CREATE INDEX deliveries_texts_by_raiser ON public.deliveries USING btree (COALESCE(raiser_id, '00000000-0000-0000-0000-000000000000'::uuid), due_at) WHERE ((channel = 'text'::public.channel) AND (due_at IS NOT NULL));


CREATE INDEX deliveries_throttled ON public.deliveries USING btree (channel, priority) WHERE ((due_at IS NOT NULL) AND (reason = 'throttled'::text));


CREATE INDEX deliveries_wakes ON public.deliveries USING btree ((recipients[1]), created_at) WHERE (channel = 'wake'::public.channel);


CREATE INDEX deliveries_without_sos ON public.deliveries USING btree (created_at) WHERE (sos_id IS NULL);


CREATE INDEX erased_logins_banned ON public.erased_logins USING btree (login_hash) WHERE ban_waiting;


CREATE INDEX erased_logins_by_successor ON public.erased_logins USING btree (successor_id);


CREATE INDEX erased_logins_latest ON public.erased_logins USING btree (login_hash, kept_until);


CREATE INDEX erased_logins_oldest ON public.erased_logins USING btree (kept_until) WHERE (NOT ban_waiting);


CREATE INDEX events_by_desk ON public.events USING btree (actor_id) WHERE ((actor_id <> customer_id) AND (actor_id IS DISTINCT FROM professional_id));


CREATE INDEX events_releases ON public.events USING btree (professional_id) WHERE (type = 'released'::public.event_type);


CREATE INDEX events_timeline ON public.events USING btree (sos_id, at);


CREATE INDEX events_withdrawals ON public.events USING btree (professional_id, at) WHERE (type = 'withdrawn'::public.event_type);


CREATE INDEX notes_by_author ON public.notes USING btree (author_id, at, id);


CREATE INDEX offers_by_professional ON public.offers USING btree (professional_id, abandon_at);


CREATE INDEX open_offers_in_line ON public.open_offers USING btree (professional_id, priority, raised_at, sos_id);


CREATE INDEX open_offers_rung ON public.open_offers USING btree (professional_id, rung_at) WHERE (rung_at IS NOT NULL);


CREATE INDEX open_offers_to_remind ON public.open_offers USING btree (remind_at) WHERE (remind_at IS NOT NULL);


CREATE UNIQUE INDEX policy_one_row ON public.policy USING btree ((true));


CREATE INDEX positions_watched ON public.positions USING btree (watched_from) WHERE (watched_from IS NOT NULL);


CREATE INDEX pushes_by_event ON public.pushes USING btree (event_id);


CREATE INDEX pushes_oldest ON public.pushes USING btree (sent_at);


CREATE INDEX replacements_by_sos ON public.replacements USING btree (sos_id);


CREATE INDEX ring_checks_by_account ON public.ring_checks USING btree (account_id);


CREATE INDEX ring_checks_due ON public.ring_checks USING btree (due_at);


CREATE INDEX sos_by_customer ON public.sos USING btree (customer_id, created_at);


CREATE UNIQUE INDEX sos_by_partner_token ON public.sos USING btree (partner_token) WHERE (partner_token IS NOT NULL);


CREATE INDEX sos_by_professional ON public.sos USING btree (professional_id, created_at) WHERE (professional_id IS NOT NULL);


CREATE INDEX sos_by_raiser ON public.sos USING btree (raiser_id, created_at, id) WHERE (raiser_id IS NOT NULL);


CREATE INDEX sos_by_rare_outcome ON public.sos USING btree (outcome, created_at, id) WHERE (outcome <> 'done'::public.outcome);


CREATE INDEX sos_by_reference ON public.sos USING btree (raiser_id, reference, created_at, id) WHERE ((raiser_id IS NOT NULL) AND (reference <> ''::text));


CREATE INDEX sos_by_status ON public.sos USING btree (status, created_at, id);


CREATE UNIQUE INDEX sos_by_tracking_token ON public.sos USING btree (tracking_token) WHERE (tracking_token IS NOT NULL);


CREATE INDEX sos_completed_from_afar ON public.sos USING btree (professional_id, ended_at) WHERE ((status = 'COMPLETED'::public.status) AND arrived_far);


CREATE INDEX sos_due ON public.sos USING btree (due_at, id) WHERE (ended_at IS NULL);


CREATE INDEX sos_in_line ON public.sos USING btree (round(lat), round(lng), priority, created_at, id) WHERE (status = 'PENDING'::public.status);


CREATE INDEX sos_newest ON public.sos USING btree (created_at, id);


CREATE UNIQUE INDEX sos_one_job ON public.sos USING btree (professional_id) WHERE (status = ANY (ARRAY['ASSIGNED'::public.status, 'ARRIVED'::public.status]));


CREATE UNIQUE INDEX sos_one_open ON public.sos USING btree (customer_id, trade) WHERE (status = ANY (ARRAY['PENDING'::public.status, 'ASSIGNED'::public.status, 'ARRIVED'::public.status]));


CREATE UNIQUE INDEX sos_one_per_again_key ON public.sos USING btree (again_by, again_key) WHERE (again_key IS NOT NULL);


CREATE UNIQUE INDEX sos_one_per_raisers_key ON public.sos USING btree (COALESCE(raiser_id, customer_id), idempotency_key) WHERE (idempotency_key IS NOT NULL);


CREATE INDEX sos_retained ON public.sos USING btree (ended_at) WHERE ((ended_at IS NOT NULL) AND (lat IS NOT NULL));


CREATE INDEX sos_unserved ON public.sos USING btree (ended_at) WHERE ((status = 'EXPIRED'::public.status) OR ((status = 'COMPLETED'::public.status) AND ((end_reason IS NOT NULL) OR (outcome = 'could_not_fix'::public.outcome) OR ((arrive_by IS NOT NULL) AND ((reached_at IS NULL) OR arrived_far)))));


CREATE INDEX sos_with_history ON public.sos USING btree (ended_at) WHERE ((ended_at IS NOT NULL) AND (NOT history_deleted));


CREATE INDEX texts_by_line ON public.texts USING btree (line, at) WHERE (line IS NOT NULL);


CREATE INDEX texts_by_message ON public.texts USING btree (message_id, at);


CREATE TRIGGER apply_exclusion BEFORE UPDATE OF excluded ON public.sos FOR EACH ROW WHEN ((old.excluded <> new.excluded)) EXECUTE FUNCTION public.apply_exclusion();


CREATE TRIGGER apply_move BEFORE UPDATE OF lat, lng ON public.sos FOR EACH ROW WHEN (((new.lat IS NOT NULL) AND ((old.lat <> new.lat) OR (old.lng <> new.lng)))) EXECUTE FUNCTION public.apply_move();


CREATE TRIGGER apply_transition BEFORE UPDATE OF status ON public.sos FOR EACH ROW WHEN ((old.status <> new.status)) EXECUTE FUNCTION public.apply_transition();


CREATE TRIGGER audit_withdrawal_limit AFTER INSERT ON public.events FOR EACH ROW WHEN ((new.type = 'withdrawn'::public.event_type)) EXECUTE FUNCTION public.audit_withdrawal_limit();


CREATE TRIGGER beacons_follow_position AFTER INSERT OR UPDATE ON public.positions FOR EACH ROW EXECUTE FUNCTION public.beacons_follow_position();


CREATE TRIGGER beacons_follow_trades AFTER UPDATE OF trades ON public.accounts FOR EACH ROW WHEN ((old.trades <> new.trades)) EXECUTE FUNCTION public.beacons_follow_trades();


CREATE TRIGGER check_after_new_trades AFTER UPDATE OF trades ON public.accounts FOR EACH ROW WHEN ((new.on_duty AND (old.trades <> new.trades))) EXECUTE FUNCTION public.check_after_new_trades();


CREATE TRIGGER clear_erased_account AFTER UPDATE OF erased ON public.accounts FOR EACH ROW WHEN ((new.erased AND (NOT old.erased))) EXECUTE FUNCTION public.clear_erased_account();


CREATE TRIGGER clear_sos BEFORE UPDATE OF lat ON public.sos FOR EACH ROW WHEN ((new.lat IS NULL)) EXECUTE FUNCTION public.clear_sos();


CREATE TRIGGER count_account_version BEFORE UPDATE OF subject, role, enabled, name, phone, trades, erased ON public.accounts FOR EACH ROW WHEN (((new.version = old.version) AND (((((((old.subject IS DISTINCT FROM new.subject) OR (old.role IS DISTINCT FROM new.role)) OR (old.enabled IS DISTINCT FROM new.enabled)) OR (old.name IS DISTINCT FROM new.name)) OR (old.phone IS DISTINCT FROM new.phone)) OR (old.trades IS DISTINCT FROM new.trades)) OR (old.erased IS DISTINCT FROM new.erased)))) EXECUTE FUNCTION public.count_version();


CREATE TRIGGER count_arrival BEFORE UPDATE OF arrived_far, lat, lng ON public.sos FOR EACH ROW WHEN ((old.arrived_far AND (NOT new.arrived_far) AND (old.status = new.status))) EXECUTE FUNCTION public.count_arrival();


CREATE TRIGGER drop_text_after_restore BEFORE INSERT ON public.deliveries FOR EACH ROW WHEN ((new.channel = 'text'::public.channel)) EXECUTE FUNCTION public.drop_text_after_restore();


CREATE TRIGGER end_stay_with_duty BEFORE UPDATE OF on_duty ON public.accounts FOR EACH ROW WHEN (((NOT new.on_duty) AND (new.stay_until IS NOT NULL))) EXECUTE FUNCTION public.end_stay_with_duty();


CREATE TRIGGER follow_corrected_phone AFTER UPDATE OF phone ON public.accounts FOR EACH ROW WHEN ((new.guest AND ((new.phone <> old.phone) AND (new.phone <> ''::text)))) EXECUTE FUNCTION public.follow_corrected_phone();


CREATE TRIGGER follow_erased_login AFTER INSERT ON public.accounts FOR EACH ROW WHEN ((new.subject IS NOT NULL)) EXECUTE FUNCTION public.follow_erased_login();


CREATE TRIGGER follow_event AFTER INSERT ON public.events FOR EACH ROW EXECUTE FUNCTION public.follow_event();


CREATE TRIGGER follow_priority AFTER UPDATE OF priority ON public.sos FOR EACH ROW WHEN ((old.priority <> new.priority)) EXECUTE FUNCTION public.follow_priority();


CREATE TRIGGER follow_relink AFTER UPDATE OF subject ON public.accounts FOR EACH ROW WHEN ((old.subject <> new.subject)) EXECUTE FUNCTION public.follow_relink();


CREATE TRIGGER follow_stay_until AFTER UPDATE OF stay_until ON public.accounts FOR EACH ROW WHEN ((new.on_duty AND (old.stay_until IS DISTINCT FROM new.stay_until))) EXECUTE FUNCTION public.follow_stay_until();


CREATE TRIGGER forget_position_after_duty AFTER UPDATE OF on_duty ON public.accounts FOR EACH ROW WHEN ((old.on_duty AND (NOT new.on_duty))) EXECUTE FUNCTION public.forget_position_after_duty();


CREATE TRIGGER forget_position_after_job AFTER UPDATE OF status ON public.sos FOR EACH ROW WHEN ((public.is_held(old.status) AND (NOT public.is_held(new.status)))) EXECUTE FUNCTION public.forget_position_after_job();


CREATE TRIGGER give_tracking_token BEFORE INSERT ON public.sos FOR EACH ROW WHEN ((new.raiser_id IS NOT NULL)) EXECUTE FUNCTION public.give_tracking_token();


CREATE TRIGGER keep_an_admin_on_delete AFTER DELETE ON public.accounts FOR EACH ROW WHEN (((old.role = 'admin'::public.role) AND old.enabled)) EXECUTE FUNCTION public.keep_an_admin();


CREATE TRIGGER keep_an_admin_on_truncate AFTER TRUNCATE ON public.accounts FOR EACH STATEMENT EXECUTE FUNCTION public.keep_an_admin();


CREATE TRIGGER keep_an_admin_on_update AFTER UPDATE OF role, enabled ON public.accounts FOR EACH ROW WHEN (((old.role = 'admin'::public.role) AND old.enabled AND (NOT ((new.role = 'admin'::public.role) AND new.enabled)))) EXECUTE FUNCTION public.keep_an_admin();


CREATE TRIGGER keep_old_secrets BEFORE UPDATE OF secret ON public.webhooks FOR EACH ROW EXECUTE FUNCTION public.keep_old_secrets();


CREATE TRIGGER mark_guest_event BEFORE INSERT ON public.events FOR EACH ROW EXECUTE FUNCTION public.mark_guest_event();


CREATE TRIGGER mark_text_raiser BEFORE INSERT ON public.deliveries FOR EACH ROW WHEN ((new.channel = 'text'::public.channel)) EXECUTE FUNCTION public.mark_text_raiser();


CREATE TRIGGER move_deadline BEFORE UPDATE OF arrive_by, eta_at ON public.sos FOR EACH ROW WHEN (((old.status = new.status) AND ((old.arrive_by IS DISTINCT FROM new.arrive_by) OR (old.eta_at IS DISTINCT FROM new.eta_at)))) EXECUTE FUNCTION public.move_deadline();


CREATE TRIGGER note_job_start BEFORE UPDATE OF lat, lng ON public.positions FOR EACH ROW WHEN (((old.lat <> new.lat) OR (old.lng <> new.lng))) EXECUTE FUNCTION public.note_job_start();


CREATE TRIGGER record_arrival BEFORE UPDATE OF status ON public.sos FOR EACH ROW WHEN (((old.status <> new.status) AND (new.status = ANY (ARRAY['ARRIVED'::public.status, 'COMPLETED'::public.status])) AND (new.end_reason IS NULL))) EXECUTE FUNCTION public.record_arrival();


CREATE TRIGGER redirect_ban BEFORE UPDATE OF ban_waiting ON public.erased_logins FOR EACH ROW WHEN ((new.ban_waiting AND (NOT old.ban_waiting))) EXECUTE FUNCTION public.redirect_ban();


CREATE TRIGGER remove_webhook AFTER UPDATE OF role ON public.accounts FOR EACH ROW WHEN ((public.may(old.role, true, 'manage_raised'::public.permission) AND (NOT public.may(new.role, true, 'manage_raised'::public.permission)))) EXECUTE FUNCTION public.remove_webhook();


CREATE TRIGGER set_search_text BEFORE INSERT OR UPDATE OF name, phone, subject ON public.accounts FOR EACH ROW EXECUTE FUNCTION public.set_account_search_text();

ALTER TABLE public.accounts ENABLE ALWAYS TRIGGER set_search_text;


CREATE TRIGGER set_search_text BEFORE INSERT OR UPDATE OF address, reference, lat ON public.sos FOR EACH ROW EXECUTE FUNCTION public.set_sos_search_text();

ALTER TABLE public.sos ENABLE ALWAYS TRIGGER set_search_text;


CREATE TRIGGER spend_text_turn AFTER UPDATE OF state ON public.deliveries FOR EACH ROW WHEN (((new.channel = 'text'::public.channel) AND (old.state = 'waiting'::public.delivery_state) AND (new.state <> 'waiting'::public.delivery_state))) EXECUTE FUNCTION public.spend_text_turn();


CREATE TRIGGER stamp_acknowledgement BEFORE UPDATE OF unacknowledged, status ON public.sos FOR EACH ROW WHEN ((old.unacknowledged AND (NOT new.unacknowledged) AND (new.status <> 'PENDING'::public.status))) EXECUTE FUNCTION public.stamp_acknowledgement();


CREATE TRIGGER stamp_partner BEFORE INSERT ON public.sos FOR EACH ROW WHEN (((new.raiser_id IS NOT NULL) AND (new.follows IS NULL))) EXECUTE FUNCTION public.stamp_partner();


CREATE TRIGGER start_search BEFORE INSERT ON public.sos FOR EACH ROW WHEN ((new.expires_at IS NULL)) EXECUTE FUNCTION public.start_search();


CREATE TRIGGER stop_awaiting_login BEFORE UPDATE OF subject ON public.accounts FOR EACH ROW WHEN ((old.subject IS DISTINCT FROM new.subject)) EXECUTE FUNCTION public.stop_awaiting_login();


CREATE TRIGGER watch_position BEFORE UPDATE OF seen_at ON public.positions FOR EACH ROW WHEN (((old.watched_from IS NULL) OR (new.seen_at < old.seen_at))) EXECUTE FUNCTION public.watch_position();


ALTER TABLE ONLY public.area_pieces
    ADD CONSTRAINT area_pieces_area_id_fkey FOREIGN KEY (area_id) REFERENCES public.areas(id);


ALTER TABLE ONLY public.awaited_logins
    ADD CONSTRAINT awaited_logins_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.beacons
    ADD CONSTRAINT beacons_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.positions(account_id) ON DELETE CASCADE;


ALTER TABLE ONLY public.devices
    ADD CONSTRAINT devices_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);


ALTER TABLE ONLY public.erased_logins
    ADD CONSTRAINT erased_logins_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);


ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_sos_id_fkey FOREIGN KEY (sos_id) REFERENCES public.sos(id);


ALTER TABLE ONLY public.notes
    ADD CONSTRAINT notes_sos_id_fkey FOREIGN KEY (sos_id) REFERENCES public.sos(id);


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


ALTER TABLE ONLY public.replacements
    ADD CONSTRAINT replacements_event_id_fkey FOREIGN KEY (event_id) REFERENCES public.events(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.sos
    ADD CONSTRAINT sos_customer_id_fkey FOREIGN KEY (customer_id) REFERENCES public.accounts(id);


ALTER TABLE ONLY public.sos
    ADD CONSTRAINT sos_professional_id_fkey FOREIGN KEY (professional_id) REFERENCES public.accounts(id);


ALTER TABLE ONLY public.texts
    ADD CONSTRAINT texts_delivery_id_fkey FOREIGN KEY (delivery_id) REFERENCES public.deliveries(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT webhooks_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);


GRANT USAGE ON SCHEMA cached TO dibs_app;
GRANT USAGE ON SCHEMA cached TO dibs_admin;


GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.events TO dibs_app;
GRANT SELECT,INSERT ON TABLE public.events TO dibs_admin;


GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.positions TO dibs_app;
GRANT SELECT,DELETE ON TABLE public.positions TO dibs_admin;


GRANT SELECT,INSERT,UPDATE ON TABLE public.sos TO dibs_app;
GRANT SELECT,UPDATE ON TABLE public.sos TO dibs_admin;


GRANT SELECT ON TABLE public.accounts TO dibs_app;
GRANT SELECT,UPDATE ON TABLE public.accounts TO dibs_admin;


GRANT INSERT(id) ON TABLE public.accounts TO dibs_app;
GRANT INSERT(id) ON TABLE public.accounts TO dibs_admin;


GRANT INSERT(subject) ON TABLE public.accounts TO dibs_app;
GRANT INSERT(subject) ON TABLE public.accounts TO dibs_admin;


GRANT INSERT(role) ON TABLE public.accounts TO dibs_admin;


GRANT INSERT(name),UPDATE(name) ON TABLE public.accounts TO dibs_app;
GRANT INSERT(name) ON TABLE public.accounts TO dibs_admin;


GRANT INSERT(phone),UPDATE(phone) ON TABLE public.accounts TO dibs_app;
GRANT INSERT(phone) ON TABLE public.accounts TO dibs_admin;


GRANT UPDATE(trades) ON TABLE public.accounts TO dibs_app;
GRANT INSERT(trades) ON TABLE public.accounts TO dibs_admin;


GRANT UPDATE(on_duty) ON TABLE public.accounts TO dibs_app;


GRANT INSERT(guest) ON TABLE public.accounts TO dibs_app;


GRANT INSERT(locale),UPDATE(locale) ON TABLE public.accounts TO dibs_app;


GRANT UPDATE(stay_until) ON TABLE public.accounts TO dibs_app;


GRANT UPDATE(version) ON TABLE public.accounts TO dibs_app;


GRANT UPDATE(changed_by) ON TABLE public.accounts TO dibs_app;


GRANT SELECT ON TABLE public.areas TO dibs_app;
GRANT SELECT,INSERT,UPDATE ON TABLE public.areas TO dibs_admin;


REVOKE ALL ON FUNCTION public.audit_withdrawal_limit() FROM PUBLIC;


REVOKE ALL ON FUNCTION public.ban_awaits(login text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.ban_awaits(login text) TO dibs_admin;


GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.beacons TO dibs_app;
GRANT SELECT,INSERT,DELETE ON TABLE public.beacons TO dibs_admin;


GRANT SELECT ON TABLE public.policy TO dibs_app;
GRANT SELECT,UPDATE ON TABLE public.policy TO dibs_admin;


GRANT SELECT ON TABLE public.sos_settings TO dibs_app;
GRANT SELECT ON TABLE public.sos_settings TO dibs_admin;


REVOKE ALL ON FUNCTION public.clear_erased_account() FROM PUBLIC;


REVOKE ALL ON FUNCTION public.delete_expired_logins(max_rows integer) FROM PUBLIC;
GRANT ALL ON FUNCTION public.delete_expired_logins(max_rows integer) TO dibs_app;


GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.ring_checks TO dibs_app;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.ring_checks TO dibs_admin;


REVOKE ALL ON FUNCTION public.follow_erased_login() FROM PUBLIC;


REVOKE ALL ON FUNCTION public.follow_relink() FROM PUBLIC;


GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.deliveries TO dibs_app;
GRANT INSERT ON TABLE public.deliveries TO dibs_admin;


GRANT SELECT ON TABLE public.webhooks TO dibs_app;
GRANT INSERT,UPDATE ON TABLE public.webhooks TO dibs_admin;


GRANT SELECT(account_id) ON TABLE public.webhooks TO dibs_admin;


GRANT SELECT(url) ON TABLE public.webhooks TO dibs_admin;


GRANT SELECT(version) ON TABLE public.webhooks TO dibs_admin;


GRANT SELECT(changed_by) ON TABLE public.webhooks TO dibs_admin;


GRANT UPDATE(busy_until) ON TABLE public.webhooks TO dibs_app;


GRANT UPDATE(slow) ON TABLE public.webhooks TO dibs_app;


GRANT UPDATE(wait_until) ON TABLE public.webhooks TO dibs_app;


GRANT UPDATE(old_secrets) ON TABLE public.webhooks TO dibs_app;


GRANT UPDATE(old_secrets_until) ON TABLE public.webhooks TO dibs_app;


GRANT SELECT ON TABLE public.held_webhooks TO dibs_app;


REVOKE ALL ON FUNCTION public.login_hash(subject text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.login_hash(subject text) TO dibs_admin;


GRANT SELECT ON TABLE public.jobs TO dibs_app;
GRANT SELECT ON TABLE public.jobs TO dibs_admin;


GRANT SELECT ON TABLE public.recent_withdrawals TO dibs_app;
GRANT SELECT ON TABLE public.recent_withdrawals TO dibs_admin;


GRANT SELECT ON TABLE public.workers TO dibs_app;
GRANT SELECT ON TABLE public.workers TO dibs_admin;


REVOKE ALL ON FUNCTION public.redirect_ban() FROM PUBLIC;


REVOKE ALL ON FUNCTION public.resample_accounts(max_age interval) FROM PUBLIC;
GRANT ALL ON FUNCTION public.resample_accounts(max_age interval) TO dibs_app;


GRANT SELECT ON TABLE public.whereabouts TO dibs_app;


GRANT SELECT ON TABLE public.account_details TO dibs_app;
GRANT SELECT ON TABLE public.account_details TO dibs_admin;


GRANT SELECT ON TABLE public.all_overrides TO dibs_app;
GRANT SELECT ON TABLE public.all_overrides TO dibs_admin;


GRANT SELECT ON TABLE public.area_pieces TO dibs_app;
GRANT SELECT,INSERT,DELETE ON TABLE public.area_pieces TO dibs_admin;


GRANT SELECT ON TABLE public.audit TO dibs_app;
GRANT SELECT,INSERT ON TABLE public.audit TO dibs_admin;


GRANT SELECT,DELETE ON TABLE public.awaited_logins TO dibs_app;
GRANT SELECT,INSERT,DELETE ON TABLE public.awaited_logins TO dibs_admin;


GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.board_copies TO dibs_app;


GRANT SELECT ON TABLE public.sos_details TO dibs_app;
GRANT SELECT ON TABLE public.sos_details TO dibs_admin;


GRANT SELECT ON TABLE public.board_details TO dibs_app;


GRANT SELECT ON TABLE public.cached_statements TO dibs_app;


GRANT UPDATE(ran_at) ON TABLE public.cached_statements TO dibs_app;


GRANT SELECT ON TABLE public.callers TO dibs_app;
GRANT SELECT ON TABLE public.callers TO dibs_admin;


GRANT SELECT ON TABLE public.deployment TO dibs_app;
GRANT SELECT ON TABLE public.deployment TO dibs_admin;


GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.devices TO dibs_app;
GRANT SELECT,DELETE ON TABLE public.devices TO dibs_admin;


GRANT INSERT ON TABLE public.erased_logins TO dibs_admin;


GRANT SELECT(account_id) ON TABLE public.erased_logins TO dibs_app;
GRANT SELECT(account_id) ON TABLE public.erased_logins TO dibs_admin;


GRANT SELECT(kept_until) ON TABLE public.erased_logins TO dibs_app;
GRANT SELECT(kept_until) ON TABLE public.erased_logins TO dibs_admin;


GRANT SELECT(successor_id) ON TABLE public.erased_logins TO dibs_app;
GRANT SELECT(successor_id) ON TABLE public.erased_logins TO dibs_admin;


GRANT SELECT(ban_waiting) ON TABLE public.erased_logins TO dibs_app;
GRANT SELECT(ban_waiting),UPDATE(ban_waiting) ON TABLE public.erased_logins TO dibs_admin;


GRANT SELECT ON TABLE public.fresh_board_copies TO dibs_app;


GRANT SELECT,INSERT,UPDATE ON TABLE public.last_woken TO dibs_app;


GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.open_offers TO dibs_app;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.open_offers TO dibs_admin;


GRANT SELECT ON TABLE public.live_offers TO dibs_app;
GRANT SELECT ON TABLE public.live_offers TO dibs_admin;


GRANT SELECT,INSERT,DELETE ON TABLE public.notes TO dibs_app;


GRANT SELECT,INSERT,DELETE ON TABLE public.offers TO dibs_app;
GRANT SELECT ON TABLE public.offers TO dibs_admin;


GRANT UPDATE(distance_m) ON TABLE public.offers TO dibs_app;
GRANT UPDATE(distance_m) ON TABLE public.offers TO dibs_admin;


GRANT UPDATE(travel_seconds) ON TABLE public.offers TO dibs_app;
GRANT UPDATE(travel_seconds) ON TABLE public.offers TO dibs_admin;


GRANT SELECT ON TABLE public.proven_admins TO dibs_admin;


GRANT SELECT,INSERT,DELETE ON TABLE public.pushes TO dibs_app;


GRANT SELECT,INSERT,DELETE ON TABLE public.replacements TO dibs_app;


GRANT SELECT,INSERT,UPDATE ON TABLE public.text_turns TO dibs_app;


GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.texts TO dibs_app;


GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.turns TO dibs_app;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.turns TO dibs_admin;


