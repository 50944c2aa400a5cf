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
    'webhook'
);


CREATE TYPE public.delivery_kind AS ENUM (
    'event',
    'update',
    'offer',
    'offer_closed',
    'gone_quiet'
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
    'extended'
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


CREATE FUNCTION cached."DeliveryLease_f940fe61bf3b"(double precision, public.channel, timestamp with time zone, bigint) RETURNS TABLE("1" uuid, "2" timestamp with time zone, "3" public.channel, "4" public.delivery_kind, "5" uuid, "6" uuid, "7" uuid[], "8" integer, "9" public.delivery_state, "10" timestamp with time zone, "11" integer, "12" integer, "13" integer, "14" text, "15" uuid[], "16" boolean)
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
RETURNING id, created_at, channel, kind, sos_id, event_id, recipients, priority, state, due_at, tries, failures, unknowns, reason, reached, retried
;
END $_$;


CREATE FUNCTION cached."DeliveryMarkHeard_5b6217126b8e"(uuid) RETURNS TABLE("1" boolean)
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    AS $_$
BEGIN RETURN QUERY
-- name: DeliveryMarkHeard :execrows
/* cached */ UPDATE deliveries SET state = 'sent', due_at = NULL, reason = '', unknowns = 0, tries = greatest(tries, 1)
WHERE sos_id = (SELECT e.sos_id FROM events e WHERE e.id = $1::uuid) AND event_id = $1::uuid
  AND channel = 'bus' AND state = 'waiting'
RETURNING true
;
END $_$;


CREATE FUNCTION cached."EventByID_d0128e356fbf"(uuid) RETURNS TABLE("1" uuid, "2" timestamp with time zone, "3" public.event_type, "4" uuid, "5" integer, "6" text, "7" uuid, "8" uuid, "9" uuid, "10" text, "11" integer, "12" uuid[], "13" timestamp with time zone, "14" timestamp with time zone, "15" integer, "16" integer, "17" text[], "18" boolean)
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    AS $_$
BEGIN RETURN QUERY
-- name: EventByID :many
/* cached */ SELECT id, at, type, sos_id, version, trade, customer_id, professional_id, actor_id, end_reason, radius_m, asked, retry_at, leased_until, failures, revision, fields, guest FROM events WHERE id = $1
;
END $_$;


CREATE FUNCTION cached."OfferIsBarred_b7f0ae412e73"(text, uuid) RETURNS TABLE("1" boolean)
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    AS $_$
BEGIN RETURN QUERY
-- name: OfferIsBarred :one
/* cached */ SELECT (why_cannot_take(a.id, s.*) IS NOT NULL)::boolean FROM accounts a, sos s WHERE a.subject = $1::text AND s.id = $2
;
END $_$;


CREATE FUNCTION cached."OfferListOpen_94ab3f94131f"(text, uuid, timestamp with time zone, bigint) RETURNS TABLE("1" uuid, "2" text, "3" text, "4" integer, "5" timestamp with time zone, "6" integer, "7" timestamp with time zone, "8" timestamp with time zone)
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    AS $_$
BEGIN RETURN QUERY
-- name: OfferListOpen :many
/* cached */ SELECT s.id AS sos_id, s.trade, s.description, o.distance_m, s.expires_at, s.version, s.created_at AS raised_at, o.created_at
FROM offers o JOIN sos s ON s.id = o.sos_id
WHERE o.professional_id = (SELECT a.id FROM accounts a WHERE a.subject = $1::text)
  AND o.abandon_at > now()
  AND (s.status = 'PENDING') IS TRUE AND s.expires_at > now() AND why_cannot_take(o.professional_id, s.*) IS NULL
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


CREATE FUNCTION cached."PushEvents_a8af31fb47bd"(text[]) RETURNS TABLE("1" uuid, "2" uuid, "3" timestamp with time zone, "4" public.event_type, "5" uuid, "6" integer, "7" text, "8" uuid, "9" uuid, "10" uuid, "11" text, "12" integer, "13" uuid[], "14" timestamp with time zone, "15" timestamp with time zone, "16" integer, "17" integer, "18" text[], "19" boolean, "20" public.status, "21" integer, "22" uuid, "23" timestamp with time zone, "24" timestamp with time zone)
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    AS $_$
BEGIN RETURN QUERY
-- name: PushEvents :many
/* cached */ SELECT d.id AS delivery_id, e.id, e.at, e.type, e.sos_id, e.version, e.trade, e.customer_id, e.professional_id, e.actor_id, e.end_reason, e.radius_m, e.asked, e.retry_at, e.leased_until, e.failures, e.revision, e.fields, e.guest, s.status, s.version, s.professional_id, s.expires_at, now()::timestamptz AS now
FROM deliveries d JOIN events e ON e.id = d.event_id JOIN sos s ON s.id = e.sos_id
WHERE d.id = ANY (($1::text[])::uuid[])
;
END $_$;


CREATE FUNCTION cached."PushPhones_b3022f5b0bae"(text[]) RETURNS TABLE("1" uuid, "2" text, "3" uuid, "4" text, "5" text, "6" text, "7" text, "8" boolean, "9" timestamp with time zone, "10" integer, "11" boolean)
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
FROM (SELECT id, created_at, channel, kind, sos_id, event_id, recipients, priority, state, due_at, tries, failures, unknowns, reason, reached, retried FROM deliveries wanted WHERE wanted.id = ANY (($1::text[])::uuid[]) OFFSET 0) d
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
JOIN devices phone ON phone.account_id = person.id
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


CREATE FUNCTION cached."SOSAccept_baeae2646357"(text, integer, uuid) RETURNS TABLE("1" uuid, "2" timestamp with time zone, "3" public.event_type, "4" uuid, "5" integer, "6" text, "7" uuid, "8" uuid, "9" uuid, "10" text, "11" integer, "12" uuid[], "13" timestamp with time zone, "14" timestamp with time zone, "15" integer, "16" integer, "17" text[], "18" boolean)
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
    -- FOR SHARE: an admin who disables them now either goes first, or waits and then frees the job.
    SELECT a.id FROM accounts a WHERE a.subject = $1::text FOR SHARE
), won AS (
    -- The unique index sos_one_job refuses this if they hold another job.
    UPDATE sos s SET status = 'ASSIGNED', professional_id = (SELECT id FROM caller), eta_at = now() + $2::integer * interval '1 minute'
    WHERE s.id = $3
      -- IS TRUE hides it from the planner, which might else read every pending SOS to find this one.
      AND (s.status = 'PENDING') IS TRUE
      AND s.expires_at > now()
      -- Functions, not joins: they see what a wait has let commit, and those who come too late never lock their account.
      AND was_offered((SELECT id FROM caller), s.*)
      AND why_cannot_take((SELECT id FROM caller), s.*) IS NULL
    RETURNING s.id, s.version, s.trade, s.customer_id, s.professional_id
)
INSERT INTO events (type, sos_id, version, trade, customer_id, professional_id, actor_id)
SELECT 'assigned', id, version, trade, customer_id, professional_id, professional_id FROM won
RETURNING id, at, type, sos_id, version, trade, customer_id, professional_id, actor_id, end_reason, radius_m, asked, retry_at, leased_until, failures, revision, fields, guest
;
END $_$;


CREATE FUNCTION cached."SOSArrive_565af910edfe"(text, timestamp with time zone, uuid, integer) RETURNS TABLE("1" uuid, "2" timestamp with time zone, "3" public.event_type, "4" uuid, "5" integer, "6" text, "7" uuid, "8" uuid, "9" uuid, "10" text, "11" integer, "12" uuid[], "13" timestamp with time zone, "14" timestamp with time zone, "15" integer, "16" integer, "17" text[], "18" boolean)
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    AS $_$
BEGIN RETURN QUERY
-- name: SOSArrive :many

/* cached */ WITH caller AS (
    SELECT a.id, may(a.role, a.enabled, 'dispatch') AS is_desk FROM accounts a WHERE a.subject = $1::text AND a.enabled FOR SHARE
), arrived AS (
    UPDATE sos s
    SET status = 'ARRIVED', arrived_at = $2::timestamptz,
        arrived_far = NOT caller.is_desk AND is_far_from(s.professional_id, earth_point(s.lat, s.lng))
    FROM caller
    WHERE s.id = $3 AND (s.status = 'ASSIGNED') IS TRUE AND (s.professional_id = caller.id OR caller.is_desk)
      AND s.version = coalesce($4::integer, s.version)
    RETURNING s.id, s.version, s.trade, s.customer_id, s.professional_id, caller.id AS actor_id
)
INSERT INTO events (type, sos_id, version, trade, customer_id, professional_id, actor_id)
SELECT 'arrived', id, version, trade, customer_id, professional_id, actor_id FROM arrived
RETURNING id, at, type, sos_id, version, trade, customer_id, professional_id, actor_id, end_reason, radius_m, asked, retry_at, leased_until, failures, revision, fields, guest
;
END $_$;


CREATE FUNCTION cached."SOSCancel_bd50c44c19f3"(text, text, uuid, integer, integer) RETURNS TABLE("1" uuid, "2" timestamp with time zone, "3" public.event_type, "4" uuid, "5" integer, "6" text, "7" uuid, "8" uuid, "9" uuid, "10" text, "11" integer, "12" uuid[], "13" timestamp with time zone, "14" timestamp with time zone, "15" integer, "16" integer, "17" text[], "18" boolean)
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    AS $_$
BEGIN RETURN QUERY
-- name: SOSCancel :many
/* cached */ WITH caller AS (
    SELECT a.id, a.role FROM accounts a WHERE a.subject = $1::text AND a.enabled FOR SHARE
), cancelled AS (
    UPDATE sos s SET status = 'CANCELLED', note = $2, note_by = caller.id
    FROM caller
    WHERE s.id = $3 AND manages(caller.id, caller.role, s.*)
      AND (s.status IN ('ASSIGNED', 'ARRIVED') OR (s.status = 'PENDING' AND s.expires_at > now())) IS TRUE
      AND s.version = coalesce($4::integer, s.version)
      AND s.version + s.amendments = coalesce($5::integer, s.version + s.amendments)
    RETURNING s.id, s.version, s.trade, s.customer_id, s.professional_id, caller.id AS actor_id
)
INSERT INTO events (type, sos_id, version, trade, customer_id, professional_id, actor_id)
SELECT 'cancelled', id, version, trade, customer_id, professional_id, actor_id FROM cancelled
RETURNING id, at, type, sos_id, version, trade, customer_id, professional_id, actor_id, end_reason, radius_m, asked, retry_at, leased_until, failures, revision, fields, guest
;
END $_$;


CREATE FUNCTION cached."SOSComplete_c9929e97244e"(text, public.outcome, text, uuid, integer) RETURNS TABLE("1" uuid, "2" timestamp with time zone, "3" public.event_type, "4" uuid, "5" integer, "6" text, "7" uuid, "8" uuid, "9" uuid, "10" text, "11" integer, "12" uuid[], "13" timestamp with time zone, "14" timestamp with time zone, "15" integer, "16" integer, "17" text[], "18" boolean)
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    AS $_$
BEGIN RETURN QUERY
-- name: SOSComplete :many
/* cached */ WITH caller AS (
    SELECT a.id, may(a.role, a.enabled, 'dispatch') AS is_desk FROM accounts a WHERE a.subject = $1::text AND a.enabled FOR SHARE
), completed AS (
    UPDATE sos s SET status = 'COMPLETED', outcome = $2::outcome, note = $3, note_by = caller.id
    FROM caller
    WHERE s.id = $4 AND (s.status IN ('ASSIGNED', 'ARRIVED')) IS TRUE AND (caller.id IN (s.professional_id, s.customer_id) OR caller.is_desk)
      AND s.version = coalesce($5::integer, s.version)
    RETURNING s.id, s.version, s.trade, s.customer_id, s.professional_id, caller.id AS actor_id
)
INSERT INTO events (type, sos_id, version, trade, customer_id, professional_id, actor_id)
SELECT 'completed', id, version, trade, customer_id, professional_id, actor_id FROM completed
RETURNING id, at, type, sos_id, version, trade, customer_id, professional_id, actor_id, end_reason, radius_m, asked, retry_at, leased_until, failures, revision, fields, guest
;
END $_$;


CREATE FUNCTION cached."SOSDecline_346d595374ab"(text, uuid) RETURNS TABLE("1" uuid, "2" timestamp with time zone, "3" public.event_type, "4" uuid, "5" integer, "6" text, "7" uuid, "8" uuid, "9" uuid, "10" text, "11" integer, "12" uuid[], "13" timestamp with time zone, "14" timestamp with time zone, "15" integer, "16" integer, "17" text[], "18" boolean)
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    AS $_$
BEGIN RETURN QUERY
-- name: SOSDecline :many
/* cached */ WITH caller AS (
    SELECT a.id FROM accounts a WHERE a.subject = $1::text AND may(a.role, a.enabled, 'work') FOR SHARE
), refused AS (
    UPDATE sos s
    SET declined = s.declined || caller.id,
        -- Decided from this row, so that of the last two who decline at once, one sees that they are last.
        due_at = CASE WHEN s.status = 'PENDING' AND cardinality(s.declined) + 1 >= s.offered THEN now() ELSE s.due_at END
    FROM caller
    WHERE s.id = $2
      AND caller.id <> ALL (s.declined)
      AND ((s.status = 'PENDING' AND s.expires_at > now())
           OR (s.status IN ('ASSIGNED', 'ARRIVED') AND s.professional_id <> caller.id)) IS TRUE
      -- A function, not a join: it sees that a move which it waited for has taken the offer back.
      AND was_offered(caller.id, s.*)
    RETURNING s.id, s.version, s.trade, s.customer_id, caller.id AS actor_id
)
INSERT INTO events (type, sos_id, version, trade, customer_id, professional_id, actor_id)
SELECT 'declined', id, version, trade, customer_id, actor_id, actor_id FROM refused
RETURNING id, at, type, sos_id, version, trade, customer_id, professional_id, actor_id, end_reason, radius_m, asked, retry_at, leased_until, failures, revision, fields, guest
;
END $_$;


CREATE FUNCTION cached."SOSEndDue_11555308d379"(text[]) RETURNS TABLE("1" uuid, "2" timestamp with time zone, "3" public.event_type, "4" uuid, "5" integer, "6" text, "7" uuid, "8" uuid, "9" uuid, "10" text, "11" integer, "12" uuid[], "13" timestamp with time zone, "14" timestamp with time zone, "15" integer, "16" integer, "17" text[], "18" boolean)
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
    RETURNING s.id, s.status, s.version, s.trade, s.customer_id, s.professional_id, s.end_reason
)
INSERT INTO events (type, sos_id, version, trade, customer_id, professional_id, end_reason)
SELECT lower(status::text)::event_type, id, version, trade, customer_id, professional_id, end_reason FROM ended
RETURNING id, at, type, sos_id, version, trade, customer_id, professional_id, actor_id, end_reason, radius_m, asked, retry_at, leased_until, failures, revision, fields, guest
;
END $_$;


CREATE FUNCTION cached."SOSLock_446d322235ab"(uuid) RETURNS TABLE("1" boolean)
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    AS $_$
BEGIN RETURN QUERY
-- name: SOSLock :execrows
/* cached */ SELECT true FROM sos WHERE id = $1 FOR NO KEY UPDATE
;
END $_$;


CREATE FUNCTION cached."SOSMarkOverdue_32e5944fdc75"(text[]) RETURNS TABLE("1" uuid, "2" timestamp with time zone, "3" public.event_type, "4" uuid, "5" integer, "6" text, "7" uuid, "8" uuid, "9" uuid, "10" text, "11" integer, "12" uuid[], "13" timestamp with time zone, "14" timestamp with time zone, "15" integer, "16" integer, "17" text[], "18" boolean)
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
    RETURNING s.id, s.version, s.trade, s.customer_id, s.professional_id
)
INSERT INTO events (type, sos_id, version, trade, customer_id, professional_id)
SELECT 'overdue', id, version, trade, customer_id, professional_id FROM marked
RETURNING id, at, type, sos_id, version, trade, customer_id, professional_id, actor_id, end_reason, radius_m, asked, retry_at, leased_until, failures, revision, fields, guest
;
END $_$;


CREATE FUNCTION cached."SOSNextStep_bb844db43297"(uuid) RETURNS TABLE("1" boolean, "2" integer, "3" timestamp with time zone, "4" integer, "5" integer)
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    AS $_$
BEGIN RETURN QUERY
-- name: SOSNextStep :one
/* cached */ WITH own AS MATERIALIZED (SELECT remind_at FROM open_offers WHERE sos_id = $1)
SELECT true AS open, (s.offered + cardinality(s.moved_away_from))::integer AS ever_offered, s.created_at,
       greatest(ceil(extract(epoch FROM s.due_at - clock_timestamp())), 0)::integer AS due_in_seconds,
       greatest(ceil(extract(epoch FROM least(s.due_at, (SELECT min(remind_at) FROM own)) - clock_timestamp())), 0)::integer AS remind_in_seconds
FROM sos s WHERE s.id = $1 AND s.due_at IS NOT NULL
;
END $_$;


CREATE FUNCTION cached."SOSRaise_5e03ffb0a3ca"(uuid, uuid, text, text, text, text, text, double precision, double precision, text, bytea, text, text, text, text) RETURNS TABLE("1" uuid, "2" timestamp with time zone, "3" public.event_type, "4" uuid, "5" integer, "6" text, "7" uuid, "8" uuid, "9" uuid, "10" text, "11" integer, "12" uuid[], "13" timestamp with time zone, "14" timestamp with time zone, "15" integer, "16" integer, "17" text[], "18" boolean)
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
                     idempotency_key, request_digest, expires_at, abandon_at, due_at)
    SELECT $1, coalesce($2::uuid, a.id), CASE WHEN $2::uuid IS NOT NULL THEN a.id END,
           $3::text, $4, $5, $6, ($7::text)::json, $8::float8, $9::float8, place.area,
           $10, $11,
           now() + least((settings_for(place.area, $3::text)).search_seconds, p.abandon_seconds) * interval '1 second',
           now() + p.abandon_seconds * interval '1 second', now()
    FROM accounts a, policy p, place_of($8::float8, $9::float8) place (area, is_served)
    WHERE a.subject = $12::text
      AND may(a.role, a.enabled, CASE WHEN $2::uuid IS NULL THEN 'raise_own'::permission ELSE 'raise_for_guests' END)
      AND $3::text = ANY (p.trades)
      AND place.is_served
      AND raise_wait_seconds(a.*, $2::uuid IS NOT NULL) = 0
    ON CONFLICT DO NOTHING
    RETURNING id, version, trade, customer_id, raiser_id
), guest AS (
    INSERT INTO accounts (id, guest, name, phone, locale)
    SELECT raised.customer_id, true, $13::text, $14::text, $15::text FROM raised WHERE raised.raiser_id IS NOT NULL
)
INSERT INTO events (type, sos_id, version, trade, customer_id, actor_id)
SELECT 'created', raised.id, version, trade, customer_id, coalesce(raiser_id, customer_id) FROM raised
RETURNING id, at, type, sos_id, version, trade, customer_id, professional_id, actor_id, end_reason, radius_m, asked, retry_at, leased_until, failures, revision, fields, guest
;
END $_$;


CREATE FUNCTION cached."SOSRaisedBefore_80c38bcacefb"(text, uuid, text, text) RETURNS TABLE("1" uuid, "2" public.status, "3" integer, "4" text, "5" text, "6" text, "7" double precision, "8" double precision, "9" uuid, "10" uuid, "11" jsonb, "12" jsonb, "13" integer, "14" integer, "15" uuid[], "16" uuid[], "17" text, "18" timestamp with time zone, "19" timestamp with time zone, "20" text, "21" boolean, "22" boolean, "23" integer, "24" uuid, "25" text, "26" text, "27" json, "28" bytea, "29" uuid[], "30" timestamp with time zone, "31" timestamp with time zone, "32" timestamp with time zone, "33" timestamp with time zone, "34" timestamp with time zone, "35" public.outcome, "36" text, "37" uuid, "38" text)
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    AS $_$
BEGIN RETURN QUERY
-- name: SOSRaisedBefore :many
/* cached */ WITH caller AS (SELECT a.id FROM accounts a WHERE a.subject = $4::text)
SELECT d.id, d.status, d.version, d.trade, d.description, d.address, d.lat, d.lng, d.customer_id, d.professional_id, d.customer, d.professional, d.offered, d.radius_m, d.declined, d.former_holders, d.idempotency_key, d.created_at, d.expires_at, d.end_reason, d.overdue, d.lapsed, d.revision, d.raiser_id, d.area, d.reference, d.details, d.request_digest, d.moved_away_from, d.assigned_at, d.eta_at, d.arrived_at, d.ended_at, d.abandon_at, d.outcome, d.note, d.note_by, d.tracking_url FROM sos_details d
WHERE (coalesce(d.raiser_id, d.customer_id) = (SELECT id FROM caller) AND d.idempotency_key = $1)
   OR (d.customer_id = coalesce($2::uuid, (SELECT id FROM caller))
       AND d.trade = $3 AND d.status IN ('PENDING', 'ASSIGNED', 'ARRIVED'))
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


CREATE FUNCTION cached."SOSSeenBy_707777f04ff0"(uuid, text) RETURNS TABLE("1" uuid, "2" public.status, "3" integer, "4" text, "5" text, "6" text, "7" double precision, "8" double precision, "9" uuid, "10" uuid, "11" jsonb, "12" jsonb, "13" integer, "14" integer, "15" uuid[], "16" uuid[], "17" text, "18" timestamp with time zone, "19" timestamp with time zone, "20" text, "21" boolean, "22" boolean, "23" integer, "24" uuid, "25" text, "26" text, "27" json, "28" bytea, "29" uuid[], "30" timestamp with time zone, "31" timestamp with time zone, "32" timestamp with time zone, "33" timestamp with time zone, "34" timestamp with time zone, "35" public.outcome, "36" text, "37" uuid, "38" text, "39" uuid, "40" text, "41" public.role, "42" boolean, "43" boolean, "44" boolean, "45" boolean, "46" boolean, "47" boolean, "48" boolean, "49" boolean, "50" integer)
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    AS $_$
BEGIN RETURN QUERY
-- name: SOSSeenBy :one
/* cached */ SELECT d.id, d.status, d.version, d.trade, d.description, d.address, d.lat, d.lng, d.customer_id, d.professional_id, d.customer, d.professional, d.offered, d.radius_m, d.declined, d.former_holders, d.idempotency_key, d.created_at, d.expires_at, d.end_reason, d.overdue, d.lapsed, d.revision, d.raiser_id, d.area, d.reference, d.details, d.request_digest, d.moved_away_from, d.assigned_at, d.eta_at, d.arrived_at, d.ended_at, d.abandon_at, d.outcome, d.note, d.note_by, d.tracking_url, c.id, c.subject, c.role, c.enabled, c.may_work, c.may_raise_own, c.may_raise_for_guests, c.may_manage_raised, c.may_dispatch, c.may_administer, (o.sos_id IS NOT NULL)::boolean AS was_offered, o.distance_m
FROM sos_details d, callers c LEFT JOIN offers o ON o.sos_id = $1 AND o.professional_id = c.id
WHERE d.id = $1 AND c.subject = $2::text
;
END $_$;


CREATE FUNCTION cached."SOSTracked_cdbc6aa94403"(text) RETURNS TABLE("1" uuid, "2" public.status, "3" integer, "4" text, "5" text, "6" text, "7" double precision, "8" double precision, "9" uuid, "10" uuid, "11" jsonb, "12" jsonb, "13" integer, "14" integer, "15" uuid[], "16" uuid[], "17" text, "18" timestamp with time zone, "19" timestamp with time zone, "20" text, "21" boolean, "22" boolean, "23" integer, "24" uuid, "25" text, "26" text, "27" json, "28" bytea, "29" uuid[], "30" timestamp with time zone, "31" timestamp with time zone, "32" timestamp with time zone, "33" timestamp with time zone, "34" timestamp with time zone, "35" public.outcome, "36" text, "37" uuid, "38" text, "39" timestamp with time zone, "40" jsonb)
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    AS $_$
BEGIN RETURN QUERY
-- name: SOSTracked :one
/* cached */ SELECT d.id, d.status, d.version, d.trade, d.description, d.address, d.lat, d.lng, d.customer_id, d.professional_id, d.customer, d.professional, d.offered, d.radius_m, d.declined, d.former_holders, d.idempotency_key, d.created_at, d.expires_at, d.end_reason, d.overdue, d.lapsed, d.revision, d.raiser_id, d.area, d.reference, d.details, d.request_digest, d.moved_away_from, d.assigned_at, d.eta_at, d.arrived_at, d.ended_at, d.abandon_at, d.outcome, d.note, d.note_by, d.tracking_url, now()::timestamptz AS now, (SELECT p.trade_labels FROM policy p)::jsonb AS trade_labels
FROM sos_details d
WHERE d.id = (SELECT s.id FROM sos s WHERE s.tracking_token = $1::text AND coalesce(s.ended_at, now()) > now() - interval '1 hour')
;
END $_$;


CREATE FUNCTION cached."SOSWave_eea4f5d94c70"(uuid) RETURNS TABLE("1" uuid, "2" timestamp with time zone, "3" public.event_type, "4" uuid, "5" integer, "6" text, "7" uuid, "8" uuid, "9" uuid, "10" text, "11" integer, "12" uuid[], "13" timestamp with time zone, "14" timestamp with time zone, "15" integer, "16" integer, "17" text[], "18" boolean)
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
    SELECT choice.ring_m, choice.people, choice.distances_m
    FROM sos s, choose_wave(s.*) choice (ring_m, people, distances_m)
    WHERE s.id = $1 AND (s.status = 'PENDING') IS TRUE AND s.due_at <= now() AND s.expires_at > now()
), waved AS (
    UPDATE sos s
    SET radius_m = due.ring_m, offered = s.offered + cardinality(due.people),
        due_at = least(now() + (settings_for(s.area, s.trade)).wave_seconds * interval '1 second', s.expires_at)
    FROM due
    WHERE s.id = $1
    RETURNING s.id, s.version, s.trade, s.customer_id, s.radius_m, s.abandon_at
), made AS (
    INSERT INTO offers (sos_id, professional_id, distance_m, abandon_at)
    SELECT waved.id, unnest(due.people), round(unnest(due.distances_m) / 100) * 100, waved.abandon_at FROM waved, due
)
INSERT INTO events (type, sos_id, version, trade, customer_id, radius_m, asked)
SELECT 'wave', id, version, trade, customer_id, radius_m, due.people FROM waved, due
RETURNING id, at, type, sos_id, version, trade, customer_id, professional_id, actor_id, end_reason, radius_m, asked, retry_at, leased_until, failures, revision, fields, guest
;
END $_$;


CREATE FUNCTION cached."SOSWithdraw_a48863c02e69"(text, uuid, integer) RETURNS TABLE("1" uuid, "2" timestamp with time zone, "3" public.event_type, "4" uuid, "5" integer, "6" text, "7" uuid, "8" uuid, "9" uuid, "10" text, "11" integer, "12" uuid[], "13" timestamp with time zone, "14" timestamp with time zone, "15" integer, "16" integer, "17" text[], "18" boolean)
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    AS $_$
BEGIN RETURN QUERY
-- name: SOSWithdraw :many
/* cached */ WITH caller AS (
    SELECT a.id FROM accounts a WHERE a.subject = $1::text AND a.enabled FOR NO KEY UPDATE
), reopened AS (
    UPDATE sos s SET status = 'PENDING'
    FROM caller
    WHERE s.id = $2 AND (s.status IN ('ASSIGNED', 'ARRIVED') AND s.professional_id = caller.id) IS TRUE
      AND s.version = coalesce($3::integer, s.version)
    RETURNING s.id, s.version, s.trade, s.customer_id, caller.id AS actor_id
)
INSERT INTO events (type, sos_id, version, trade, customer_id, professional_id, actor_id)
SELECT 'withdrawn', id, version, trade, customer_id, actor_id, actor_id FROM reopened
RETURNING id, at, type, sos_id, version, trade, customer_id, professional_id, actor_id, end_reason, radius_m, asked, retry_at, leased_until, failures, revision, fields, guest
;
END $_$;


CREATE FUNCTION cached."SyncJob_96d352906349"(text) RETURNS TABLE("1" uuid, "2" public.status, "3" integer, "4" text, "5" text, "6" text, "7" double precision, "8" double precision, "9" uuid, "10" uuid, "11" jsonb, "12" jsonb, "13" integer, "14" integer, "15" uuid[], "16" uuid[], "17" text, "18" timestamp with time zone, "19" timestamp with time zone, "20" text, "21" boolean, "22" boolean, "23" integer, "24" uuid, "25" text, "26" text, "27" json, "28" bytea, "29" uuid[], "30" timestamp with time zone, "31" timestamp with time zone, "32" timestamp with time zone, "33" timestamp with time zone, "34" timestamp with time zone, "35" public.outcome, "36" text, "37" uuid, "38" text)
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    AS $_$
BEGIN RETURN QUERY
-- name: SyncJob :many
/* cached */ SELECT id, status, version, trade, description, address, lat, lng, customer_id, professional_id, customer, professional, offered, radius_m, declined, former_holders, idempotency_key, created_at, expires_at, end_reason, overdue, lapsed, revision, raiser_id, area, reference, details, request_digest, moved_away_from, assigned_at, eta_at, arrived_at, ended_at, abandon_at, outcome, note, note_by, tracking_url FROM sos_details
WHERE professional_id = (SELECT a.id FROM accounts a WHERE a.subject = $1::text) AND status IN ('ASSIGNED', 'ARRIVED')
;
END $_$;


CREATE FUNCTION cached."SyncState_974af08f9f48"(integer, text) RETURNS TABLE("1" uuid, "2" text, "3" public.role, "4" boolean, "5" boolean, "6" boolean, "7" boolean, "8" boolean, "9" boolean, "10" boolean, "11" boolean, "12" timestamp with time zone, "13" boolean, "14" integer, "15" text, "16" boolean, "17" timestamp with time zone, "18" jsonb)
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
       coalesce(coming_ring_raised_at(a.id), '0001-01-01Z')::timestamptz AS coming_ring_raised_at,
       to_jsonb(ARRAY(
           SELECT jsonb_build_object('sos_id', s.id, 'state', 'open', 'trade', s.trade, 'description', s.description, 'distance_m', o.distance_m,
                                    'expires_at', s.expires_at, 'version', s.version, 'raised_at', s.created_at)
           FROM unnest(longest_waiting_offers(a.id, $1::integer)) waiting (id),
                LATERAL (SELECT id, status, version, customer_id, professional_id, trade, description, address, lat, lng, idempotency_key, radius_m, offered, declined, former_holders, overdue, end_reason, created_at, expires_at, abandon_at, due_at, ended_at, raiser_id, area, reference, details, request_digest, amendments, edits, moved_away_from, assigned_at, eta_at, arrived_at, arrived_far, outcome, note, note_by, tracking_token, releases, history_deleted, search_text FROM sos WHERE sos.id = waiting.id OFFSET 0) s,
                LATERAL (SELECT distance_m FROM offers WHERE sos_id = s.id AND professional_id = a.id OFFSET 0) o
           ORDER BY s.created_at, s.id))::jsonb AS offers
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
    retry_at timestamp with time zone DEFAULT (now() + '00:00:10'::interval),
    leased_until timestamp with time zone,
    failures integer DEFAULT 0 NOT NULL,
    revision integer,
    fields text[],
    guest boolean DEFAULT false NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0.02');


CREATE FUNCTION public.add_deliveries(e public.events, to_ring uuid[]) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    -- With a holder, the offers were closed already.
    ends_search CONSTANT boolean := e.type IN ('cancelled', 'expired') AND e.professional_id IS NULL;
    urgent CONSTANT boolean := e.type IN ('assigned', 'withdrawn', 'released', 'arrived', 'cancelled', 'updated');
BEGIN
    INSERT INTO deliveries (created_at, sos_id, event_id, channel, kind, priority, due_at, recipients)
    SELECT e.at, e.sos_id, e.id, channel::channel, kind::delivery_kind, priority, due_at, CASE kind WHEN 'offer' THEN to_ring END
    FROM (VALUES
        -- Its writer publishes the event at once. The delivery falls due only if that is lost.
        ('bus',  'event',        2, now() + interval '10 seconds', true),
        ('push', 'update',       CASE WHEN urgent THEN 1 ELSE 2 END, now(), e.type NOT IN ('created', 'wave', 'declined', 'extended')),
        ('push', 'offer',        1, now(), to_ring <> '{}'),
        ('push', 'offer_closed', 3, now(), ends_search OR e.type = 'assigned')
    ) possible (channel, kind, priority, due_at, needed)
    WHERE needed;
END $$;


CREATE FUNCTION public.add_text() RETURNS trigger
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    AS $$
BEGIN
    INSERT INTO deliveries (sos_id, event_id, channel, kind, priority)
    SELECT NEW.sos_id, NEW.id, 'text', 'update', 1 FROM accounts WHERE id = NEW.customer_id AND phone <> '';
    RETURN NULL;
END $$;


CREATE FUNCTION public.add_webhook() RETURNS trigger
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    AS $$
BEGIN
    INSERT INTO deliveries (sos_id, event_id, channel, kind, priority, recipients, due_at)
    SELECT NEW.sos_id, NEW.id, 'webhook', 'event', 2, ARRAY[w.account_id], NEW.at
    FROM webhooks w WHERE w.account_id = (SELECT raiser_id FROM sos WHERE id = NEW.sos_id) AND w.url IS NOT NULL;
    RETURN NULL;
END $$;


CREATE FUNCTION public.admin_lock_key() RETURNS bigint
    LANGUAGE sql IMMUTABLE
    RETURN 1684628083;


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
    watched_from timestamp with time zone DEFAULT now()
)
WITH (fillfactor='70');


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
    too_far uuid[];
    rung uuid[];
BEGIN
    NEW.area := (place_of(NEW.lat, NEW.lng)).area;
    widest_m := widest_ring_m(settings_for(NEW.area, NEW.trade));
    NEW.arrived_far := OLD.arrived_far AND is_far_from(OLD.professional_id, here);
    IF NEW.status = 'PENDING' THEN
        NEW.radius_m := 0;
        NEW.due_at := now();
    END IF;

    -- Someone with no position now is taken to be as near as they can be. An erased distance stays erased.
    UPDATE offers o
    SET distance_m = round(coalesce((SELECT metres_between(earth_point(p.lat, p.lng), here) FROM positions p WHERE p.account_id = o.professional_id),
                                    abs(moved_m - o.distance_m)) / 100) * 100
    WHERE o.sos_id = NEW.id AND o.distance_m IS NOT NULL AND o.professional_id <> ALL (NEW.declined);

    -- The offer is deleted, so that a wave can make it again if they or the SOS come near.
    WITH taken_back AS (
        DELETE FROM offers o
        WHERE o.sos_id = NEW.id AND o.distance_m > round(widest_m / 100.0) * 100
          AND o.professional_id <> ALL (NEW.declined) AND o.professional_id IS DISTINCT FROM NEW.professional_id
        RETURNING o.professional_id
    )
    SELECT ARRAY(SELECT professional_id FROM taken_back) INTO too_far;
    NEW.offered := OLD.offered - cardinality(too_far);
    NEW.moved_away_from := ARRAY(SELECT DISTINCT unnest(OLD.moved_away_from || too_far));

    WITH closed AS (DELETE FROM open_offers WHERE sos_id = NEW.id AND professional_id = ANY (too_far) RETURNING professional_id, rung_at)
    SELECT ARRAY(SELECT professional_id FROM closed WHERE rung_at IS NOT NULL) INTO rung;
    IF rung <> '{}' THEN
        INSERT INTO ring_checks (account_id, is_back) SELECT unnest(rung), false;
        INSERT INTO deliveries (channel, kind, sos_id, recipients, priority) VALUES ('push', 'offer_closed', NEW.id, rung, 3);
    END IF;
    RETURN NEW;
END $$;


CREATE FUNCTION public.apply_transition() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    NEW.version := OLD.version + 1;
    CASE NEW.status
    WHEN 'ASSIGNED' THEN
        NEW.due_at := least(now() + (settings_for(OLD.area, OLD.trade)).arrive_seconds * interval '1 second', OLD.abandon_at);
        NEW.overdue := false;
        NEW.assigned_at := now();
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
        NEW.arrived_at := NULL;
        NEW.arrived_far := false;
        NEW.declined := OLD.declined || OLD.professional_id;
        NEW.former_holders := OLD.former_holders || OLD.professional_id;
        NEW.due_at := now();
        NEW.expires_at := least(now() + (settings_for(OLD.area, OLD.trade)).search_seconds * interval '1 second', OLD.abandon_at);
    ELSE
        NEW.due_at := NULL;
        NEW.ended_at := now();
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
    outline json NOT NULL
)
WITH (toast_tuple_target='256');


CREATE FUNCTION public.area_named(typed text) RETURNS text
    LANGUAGE sql STABLE STRICT
    RETURN COALESCE((SELECT areas.name FROM public.areas WHERE (areas.key = public.area_key(area_named.typed))), typed);


CREATE FUNCTION public.area_summary(a public.areas) RETURNS jsonb
    LANGUAGE sql IMMUTABLE
    RETURN jsonb_build_object('name', (a).name, 'size_km2', round((((a).size_m2 / ('1000000'::numeric)::double precision))::numeric, 3));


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
    CONSTRAINT sos_open_is_due CHECK (((status = ANY (ARRAY['PENDING'::public.status, 'ASSIGNED'::public.status, 'ARRIVED'::public.status])) = (due_at IS NOT NULL)))
)
WITH (autovacuum_vacuum_scale_factor='0.02');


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
    FROM accounts a, jsonb_build_object('role', a.role, 'enabled', a.enabled, 'trades', a.trades) unchanged
    WHERE a.id = NEW.professional_id
      AND (SELECT count(*) FROM recent_withdrawals WHERE professional_id = a.id) = (SELECT withdrawals_per_hour FROM policy);
    RETURN NULL;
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


CREATE FUNCTION public.changed_fields(s public.sos, edit jsonb, moment timestamp with time zone) RETURNS text[]
    LANGUAGE plpgsql
    AS $$
DECLARE
    moves CONSTANT boolean := (s.lat, s.lng) <> ((edit -> 'lat')::float8, (edit -> 'lng')::float8);
BEGIN
    RETURN ARRAY(SELECT field FROM (VALUES
        ('address',     s.address <> edit ->> 'address'),
        ('contact',     NOT (SELECT jsonb_build_object('name', name, 'phone', phone, 'locale', locale) @> (edit -> 'contact') FROM accounts WHERE id = s.customer_id)),
        ('description', s.description <> edit ->> 'description'),
        ('details',     coalesce(s.details::text, '{}') <> edit ->> 'details'),
        -- The same minutes, sent again a moment later, are a repeat.
        ('eta_minutes', edit ? 'eta_minutes' AND (moment + (edit -> 'eta_minutes')::integer * interval '1 minute' - s.eta_at
                                                  BETWEEN interval '-30 seconds' AND interval '30 seconds') IS NOT TRUE),
        ('lat',         moves),
        ('lng',         moves),
        ('reference',   s.reference <> edit ->> 'reference')
    ) compared (field, differs) WHERE differs);
END $$;


CREATE FUNCTION public.check_after_new_trades() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO ring_checks (account_id, is_back) VALUES (NEW.id, false);
    RETURN NULL;
END $$;


CREATE FUNCTION public.choose_wave(s public.sos, OUT ring_m integer, OUT people uuid[], OUT distances_m double precision[]) RETURNS record
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    AS $$
DECLARE
    settings CONSTANT search_settings := settings_for(s.area, s.trade);
    widest_m CONSTANT integer := widest_ring_m(settings);
    left_out uuid[] := s.customer_id || ARRAY(SELECT professional_id FROM offers WHERE sos_id = s.id);
    how_many integer := settings.offers_per_wave;
    near candidate[];
    picked candidate[];
    unfit uuid[];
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
        -- The next ring out that holds somebody, or else the widest.
        ring_m := coalesce((SELECT min(r) FROM unnest(settings.rings_m) r
                            WHERE r > s.radius_m AND r >= (SELECT min(distance_m) FROM unnest(near))), widest_m);
        picked := pick_in_turn(ARRAY(SELECT c FROM unnest(near) c WHERE c.distance_m <= ring_m), how_many);
        unfit := ARRAY(SELECT c.id FROM unnest(picked) c WHERE NOT reserve_for_wave(c.id, s));
        EXIT WHEN unfit = '{}';
        left_out := left_out || unfit;
    END LOOP;
    people := ARRAY(SELECT c.id FROM unnest(picked) c ORDER BY c.distance_m, c.id);
    distances_m := ARRAY(SELECT c.distance_m FROM unnest(picked) c ORDER BY c.distance_m, c.id);
END $$;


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


CREATE FUNCTION public.clear_erased_account() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
BEGIN
    PERFORM clear_person(NEW.id);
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
    NEW.tracking_token := NULL;
    NEW.idempotency_key := NULL;
    NEW.request_digest := NULL;
    -- A few distances from known places, such as depots, would say where it was.
    UPDATE offers SET distance_m = NULL WHERE sos_id = NEW.id AND distance_m IS NOT NULL;
    IF NEW.raiser_id IS NOT NULL THEN
        UPDATE accounts SET name = '', phone = '', locale = '' WHERE id = NEW.customer_id;
    END IF;
    RETURN NEW;
END $$;


CREATE FUNCTION public.coming_ring_raised_at(who uuid) RETURNS timestamp with time zone
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    AS $$
BEGIN
    RETURN (SELECT (longest_waiting_for(c, idle_at(c), '{}')).created_at FROM ring_checks c WHERE account_id = who
            ORDER BY rings_count_from(c) DESC LIMIT 1);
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


CREATE FUNCTION public.delete_expired_logins(max_rows integer) RETURNS SETOF uuid
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
BEGIN
    RETURN QUERY DELETE FROM erased_logins WHERE account_id = ANY (ARRAY(
        SELECT account_id FROM erased_logins WHERE kept_until <= now() AND NOT ban_waiting ORDER BY kept_until LIMIT max_rows FOR UPDATE SKIP LOCKED))
    RETURNING account_id;
END $$;


CREATE FUNCTION public.deliveries_follow_retry_at() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE deliveries SET state = 'sent', due_at = NULL, reason = '', reached = NULL
    WHERE sos_id = NEW.sos_id AND event_id = NEW.id AND channel IN ('bus', 'push') AND state IN ('waiting', 'failed');
    RETURN NULL;
END $$;


CREATE TABLE public.ring_checks (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    account_id uuid NOT NULL,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    is_back boolean NOT NULL,
    due_at timestamp with time zone DEFAULT now() NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0.02');


CREATE FUNCTION public.do_ring_check(c public.ring_checks, wave_id uuid, OUT rung uuid, OUT look_again boolean) RETURNS record
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    AS $$
DECLARE
    who CONSTANT uuid := c.account_id;
    here cube := idle_at(c);
    passed_over uuid[] := '{}';
    met_a_lock boolean := false;
    s sos;
BEGIN
    look_again := false;
    WHILE here IS NOT NULL LOOP
        s := longest_waiting_for(c, here, passed_over);
        IF s.id IS NULL THEN
            look_again := met_a_lock OR may_find_one_soon(c, here);
            EXIT;
        END IF;
        passed_over := passed_over || s.id;

        s := lock_sos_if_quick(s.id);
        met_a_lock := met_a_lock OR s.id IS NULL;
        -- During the wait it may have been taken or moved, or another check may have rung them.
        here := idle_at(c);
        CONTINUE WHEN here IS NULL OR s.id IS NULL OR NOT has_room_to_ring(s, who) OR NOT current_ring_holds(s, here);

        -- This lock keeps a distance from being stored just after an erasure.
        PERFORM FROM accounts WHERE id = who AND on_duty FOR SHARE SKIP LOCKED;
        look_again := NOT FOUND;
        IF FOUND THEN
            PERFORM ring_phone(who, here, s, wave_id);
            rung := s.id;
        END IF;
        EXIT;
    END LOOP;

    -- What rang before they came back counts as unrung. Those SOS are not under our lock, so this waits for no row.
    IF c.is_back THEN
        UPDATE open_offers SET rung_at = NULL, remind_at = NULL
        WHERE professional_id = who AND sos_id = ANY (ARRAY(
            SELECT sos_id FROM open_offers WHERE professional_id = who AND rung_at <= c.created_at FOR NO KEY UPDATE SKIP LOCKED));
    END IF;
END $$;


CREATE FUNCTION public.do_ring_checks(wave_id uuid, OUT rung uuid, OUT more boolean, OUT postponed boolean) RETURNS record
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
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


CREATE FUNCTION public.end_stay_with_duty() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    NEW.stay_until := NULL;
    RETURN NEW;
END $$;


CREATE FUNCTION public.equally_near_m() RETURNS double precision
    LANGUAGE sql IMMUTABLE
    RETURN 30;


CREATE FUNCTION public.fix_taken_at(dated timestamp with time zone, sent_at timestamp with time zone) RETURNS timestamp with time zone
    LANGUAGE sql STABLE
    RETURN GREATEST('1980-01-01 00:00:00+00'::timestamp with time zone, LEAST(now(), CASE WHEN ((sent_at - dated) > '100 years'::interval) THEN '-infinity'::timestamp with time zone ELSE COALESCE((now() - (sent_at - dated)), dated) END));


CREATE FUNCTION public.follow_corrected_phone() RETURNS trigger
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    AS $$
BEGIN
    WITH relinked AS (UPDATE sos SET tracking_token = new_tracking_token() WHERE customer_id = NEW.id RETURNING id, status)
    INSERT INTO deliveries (sos_id, channel, kind, priority) SELECT id, 'text', 'update', 1 FROM relinked WHERE status = 'ASSIGNED';
    RETURN NULL;
END $$;


CREATE FUNCTION public.follow_erased_login() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
DECLARE
    hash CONSTANT bytea := login_hash(NEW.subject);
BEGIN
    UPDATE erased_logins SET successor_id = NEW.id WHERE login_hash = hash;
    IF FOUND THEN
        UPDATE erased_logins SET ban_waiting = false WHERE login_hash = hash AND ban_waiting;
        IF FOUND THEN
            UPDATE accounts SET enabled = false WHERE id = NEW.id;
            INSERT INTO audit (account_id, action, before, after)
            VALUES (NEW.id, 'change', '{"role": "customer", "enabled": true, "trades": []}', '{"role": "customer", "enabled": false, "trades": []}');
        END IF;
    END IF;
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
    ELSIF NEW.type IN ('withdrawn', 'released') AND NEW.asked IS NULL THEN
        to_ring := open_offers_to(NEW.sos_id, ARRAY(
            SELECT o.professional_id FROM offers o JOIN sos s ON s.id = o.sos_id WHERE o.sos_id = NEW.sos_id AND o.professional_id <> ALL (s.declined)));
    ELSIF NEW.type IN ('declined', 'assigned', 'cancelled', 'expired') THEN
        WITH closed AS (
            DELETE FROM open_offers WHERE sos_id = NEW.sos_id AND (NEW.type <> 'declined' OR professional_id = NEW.professional_id)
            RETURNING professional_id, rung_at
        )
        INSERT INTO ring_checks (account_id, is_back) SELECT professional_id, false FROM closed WHERE rung_at IS NOT NULL;
    END IF;
    IF NEW.type IN ('withdrawn', 'released', 'completed', 'cancelled', 'expired') AND NEW.professional_id IS NOT NULL THEN
        INSERT INTO ring_checks (account_id, is_back) VALUES (NEW.professional_id, true);
    END IF;
    PERFORM add_deliveries(NEW, to_ring);
    RETURN NULL;
END $$;


CREATE FUNCTION public.follow_relink() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
DECLARE
    hash CONSTANT bytea := login_hash(NEW.subject);
BEGIN
    DELETE FROM devices WHERE account_id = NEW.id;
    UPDATE erased_logins SET successor_id = NULL WHERE successor_id = NEW.id;
    UPDATE erased_logins SET successor_id = NEW.id WHERE login_hash = hash;
    RETURN NULL;
END $$;


CREATE FUNCTION public.follow_stay_until() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE positions SET watched_from = seen_at WHERE account_id = NEW.id AND (watched_from IS NOT NULL OR NEW.stay_until > now());
    PERFORM place_beacons(NEW.id);
    INSERT INTO ring_checks (account_id, is_back)
    SELECT NEW.id, true FROM positions p, policy
    WHERE p.account_id = NEW.id AND NEW.stay_until > now() AND NOT is_fresh(p.seen_at, OLD.stay_until, policy.fresh_seconds);
    RETURN NULL;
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


CREATE FUNCTION public.give_tracking_token() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    NEW.tracking_token := new_tracking_token();
    RETURN NEW;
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
    CONSTRAINT deliveries_waiting_is_due CHECK (((state = 'waiting'::public.delivery_state) = (due_at IS NOT NULL)))
)
WITH (autovacuum_vacuum_scale_factor='0.02');


CREATE FUNCTION public.has_due_webhook(partner uuid) RETURNS boolean
    LANGUAGE sql STABLE
    RETURN ((SELECT min(deliveries.due_at) AS min FROM public.deliveries WHERE ((deliveries.channel = 'webhook'::public.channel) AND (deliveries.recipients[1] = has_due_webhook.partner) AND (deliveries.due_at IS NOT NULL))) <= now());


CREATE FUNCTION public.has_room_to_ring(s public.sos, who uuid) RETURNS boolean
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    AS $$
BEGIN
    IF EXISTS (SELECT FROM open_offers o
               WHERE o.sos_id = s.id AND o.rung_at IS NOT NULL AND o.professional_id <> who
                 AND (SELECT a.on_duty FROM accounts a WHERE a.id = o.professional_id)
                 AND (SELECT true FROM sos job WHERE job.professional_id = o.professional_id AND job.status IN ('ASSIGNED', 'ARRIVED')) IS NULL
               OFFSET (settings_for(s.area, s.trade)).offers_per_wave - 1) THEN
        RETURN false;
    END IF;
    RETURN s.status = 'PENDING' AND s.expires_at > now() AND why_not_offer(who, s) IS NULL;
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


CREATE FUNCTION public.in_area(area jsonb, lat double precision, lng double precision) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    RETURN ((area IS NULL) OR (((area -> 'radius_m'::text))::double precision >= public.metres_between(public.earth_point(lat, lng), public.earth_point(((area -> 'lat'::text))::double precision, ((area -> 'lng'::text))::double precision))));


CREATE FUNCTION public.is_far_from(who uuid, point public.cube) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN EXISTS (SELECT FROM positions p, policy
                   WHERE p.account_id = who AND is_fresh(p.seen_at, NULL, policy.fresh_seconds)
                     AND metres_between(earth_point(p.lat, p.lng), point) - coalesce(p.accuracy_m, 0) > 1000);
END $$;


CREATE FUNCTION public.is_fresh(seen_at timestamp with time zone, stay_until timestamp with time zone, fresh_seconds integer) RETURNS boolean
    LANGUAGE sql STABLE
    RETURN ((seen_at > (now() - ((fresh_seconds)::double precision * '00:00:01'::interval))) OR COALESCE((stay_until > now()), false));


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
    RETURN ARRAY(SELECT sos_id FROM live_offers WHERE professional_id = who ORDER BY raised_at, sos_id LIMIT few);
END $$;


CREATE FUNCTION public.may(role public.role, enabled boolean, what public.permission) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    RETURN (enabled AND CASE what WHEN 'work'::public.permission THEN (role = 'professional'::public.role) WHEN 'raise_own'::public.permission THEN (role <> 'partner'::public.role) WHEN 'raise_for_guests'::public.permission THEN (role = ANY (ARRAY['partner'::public.role, 'dispatcher'::public.role, 'admin'::public.role])) WHEN 'manage_raised'::public.permission THEN (role = 'partner'::public.role) WHEN 'dispatch'::public.permission THEN (role = ANY (ARRAY['dispatcher'::public.role, 'admin'::public.role])) WHEN 'administer'::public.permission THEN (role = 'admin'::public.role) ELSE NULL::boolean END);


CREATE FUNCTION public.manages(who uuid, role public.role, s public.sos) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    RETURN ((who = (s).customer_id) OR public.may(role, true, 'dispatch'::public.permission) OR ((NOT (who IS DISTINCT FROM (s).raiser_id)) AND public.may(role, true, 'manage_raised'::public.permission)));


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


CREATE FUNCTION public.max_edits() RETURNS integer
    LANGUAGE sql IMMUTABLE
    RETURN 10;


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


CREATE FUNCTION public.name_and_phone(search_text text) RETURNS text
    LANGUAGE sql IMMUTABLE
    RETURN split_part(search_text, '|'::text, 1);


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


CREATE FUNCTION public.nearest_free(s public.sos, reach_m double precision, fresh_seconds integer, few integer, left_out uuid[]) RETURNS public.candidate[]
    LANGUAGE plpgsql STABLE
    SET enable_sort TO 'off'
    SET enable_seqscan TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
DECLARE
    here CONSTANT cube := earth_point(s.lat, s.lng);
    bounds CONSTANT cube := cube_enlarge(here, reach_m + beacon_drift_m(), 3);
    oldest CONSTANT timestamptz := now() - fresh_seconds * interval '1 second' - beacon_lag();
    -- why_not_offer would refuse the busy too. But in a storm that is nearly everyone, and this is far cheaper.
    outwards CURSOR FOR
        SELECT b.account_id AS id, (b.point <-> here) - beacon_drift_m() AS at_least_m,
               CASE WHEN b.account_id <> ALL (left_out)
                     AND (SELECT true FROM sos job WHERE job.professional_id = b.account_id AND job.status IN ('ASSIGNED', 'ARRIVED')) IS NULL
               THEN (SELECT metres_between(earth_point(p.lat, p.lng), here) FROM positions p
                     WHERE p.account_id = b.account_id
                       AND is_fresh(p.seen_at, (SELECT a.stay_until FROM accounts a WHERE a.id = p.account_id), fresh_seconds)) END AS exact_m
        FROM beacons b
        WHERE b.trade = s.trade COLLATE "C" AND b.point <@ bounds AND b.seen_at > oldest
        ORDER BY b.point <-> here;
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


CREATE FUNCTION public.new_tracking_token() RETURNS text
    LANGUAGE sql
    RETURN translate(encode(uuid_send(gen_random_uuid()), 'base64'::text), '+/='::text, 'xy'::text);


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
    remind_seconds integer DEFAULT 60 NOT NULL
);


CREATE FUNCTION public.next_reminder() RETURNS timestamp with time zone
    LANGUAGE sql STABLE
    RETURN (now() + (((SELECT NULLIF(policy.remind_seconds, 0) AS "nullif" FROM public.policy))::double precision * '00:00:01'::interval));


CREATE FUNCTION public.open_offers_to(for_sos uuid, people uuid[]) RETURNS uuid[]
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    AS $$
DECLARE
    s CONSTANT sos := (SELECT sos FROM sos WHERE id = for_sos);
    moment CONSTANT timestamptz := clock_timestamp();
BEGIN
    -- They keep their order, a microsecond apart, so that turns go evenly round. The rows are locked in
    -- one order, and from then on no other wave can add to the offers that the next statement counts.
    INSERT INTO turns (account_id, offered_at)
    SELECT who, moment + interval '1 microsecond' * row_number() OVER (ORDER BY (SELECT offered_at FROM turns WHERE account_id = who) NULLS FIRST, place)
    FROM unnest(people) WITH ORDINALITY offered (who, place) ORDER BY who
    ON CONFLICT (account_id) DO UPDATE SET offered_at = excluded.offered_at;

    INSERT INTO open_offers (sos_id, professional_id, raised_at, rung_at, remind_at)
    SELECT s.id, who, s.created_at, CASE WHEN rings THEN clock_timestamp() END, CASE WHEN rings THEN next_reminder() END
    FROM (SELECT who, why_not_offer(who, s) IS NULL AND NOT holds_enough_offers(who) AS rings FROM unnest(people) who) decided
    ON CONFLICT DO NOTHING;

    -- An offer that came with no push may be all that somebody has.
    INSERT INTO ring_checks (account_id, is_back)
    SELECT who, false FROM unnest(people) who
    WHERE (SELECT true FROM open_offers o WHERE o.professional_id = who AND o.rung_at IS NOT NULL LIMIT 1) IS NULL AND why_not_offer(who, s) IS NULL;

    RETURN ARRAY(SELECT professional_id FROM open_offers WHERE sos_id = s.id AND professional_id = ANY (people) AND rung_at IS NOT NULL);
END $$;


CREATE FUNCTION public.people_around(s public.sos, most integer, listed integer) RETURNS SETOF public.nearby
    LANGUAGE plpgsql STABLE
    SET enable_sort TO 'off'
    SET enable_seqscan TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
DECLARE
    here CONSTANT cube := earth_point(s.lat, s.lng);
    widest_m CONSTANT integer := widest_ring_m(settings_for(s.area, s.trade));
    fresh_seconds CONSTANT integer := (SELECT policy.fresh_seconds FROM policy);
    offered CONSTANT uuid[] := ARRAY(SELECT professional_id FROM offers WHERE sos_id = s.id);
    involved CONSTANT uuid[] := offered || s.declined || s.customer_id;
    ring_m CONSTANT double precision := widest_m + beacon_drift_m();
    reach_m CONSTANT double precision := 2 * widest_m + beacon_drift_m();
BEGIN
    RETURN QUERY
    WITH in_trade AS (
        SELECT b.account_id AS who,
               metres_between(b.point, here) < widest_m - beacon_drift_m() AND b.account_id <> ALL (involved)
               AND NOT EXISTS (SELECT FROM sos job WHERE job.professional_id = b.account_id AND job.status IN ('ASSIGNED', 'ARRIVED'))
               AND NOT EXISTS (SELECT FROM recent_withdrawals WHERE professional_id = b.account_id)
               AND (SELECT is_fresh(p.seen_at, NULL, fresh_seconds) FROM positions p WHERE p.account_id = b.account_id) AS plainly_could
        FROM beacons b
        WHERE b.trade = s.trade COLLATE "C" AND b.point <@ cube_enlarge(here, ring_m, 3) AND b.point <-> here <= ring_m
          AND b.seen_at > now() - fresh_seconds * interval '1 second' - beacon_lag()
        ORDER BY b.point <-> here
    ), in_any_trade AS (
        SELECT b.account_id AS who, b.trade FROM beacons b
        WHERE b.point <@ cube_enlarge(here, reach_m, 3) AND b.point <-> here <= reach_m AND b.account_id <> ALL (offered)
        ORDER BY b.point <-> here
    )
    (SELECT n.* FROM unnest(offered) who, coverage_of(who, NULL, s, offered, here, widest_m, fresh_seconds) n ORDER BY n.distance_m)
    UNION ALL
    SELECT n.*
    FROM (SELECT who, plainly_could AND count(*) FILTER (WHERE plainly_could) OVER (ROWS UNBOUNDED PRECEDING) > listed AS only_counted FROM in_trade) next,
         LATERAL (SELECT who, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'eligible' WHERE only_counted
                  UNION ALL
                  SELECT * FROM coverage_of(who, NULL, s, offered, here, widest_m, fresh_seconds) WHERE NOT only_counted AND reason = 'eligible') n
    UNION ALL
    -- A person has a beacon for each trade, and counts at the first.
    SELECT n.* FROM in_any_trade, coverage_of(who, trade, s, offered, here, widest_m, fresh_seconds) n WHERE n.reason <> 'eligible'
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


CREATE FUNCTION public.policy_settings(p public.policy) RETURNS jsonb
    LANGUAGE sql STABLE
    RETURN ((to_jsonb(p) - 'version'::text) - 'changed_by'::text);


CREATE FUNCTION public.seconds_until_partner_raise(who uuid) RETURNS integer
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    AS $$
BEGIN
    RETURN coalesce((
        SELECT ceil(extract(epoch FROM created_at + interval '1 hour' - now())) FROM sos
        WHERE raiser_id = who AND created_at > now() - interval '1 hour'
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
             LATERAL (SELECT s.created_at FROM sos s WHERE s.customer_id = account.id ORDER BY s.created_at DESC LIMIT most) recent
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


CREATE FUNCTION public.raise_wait_seconds(raiser public.accounts, for_guest boolean) RETURNS integer
    LANGUAGE sql
    RETURN CASE WHEN (NOT for_guest) THEN public.seconds_until_raise((raiser).id) WHEN public.may((raiser).role, (raiser).enabled, 'dispatch'::public.permission) THEN 0 ELSE public.seconds_until_partner_raise((raiser).id) END;


CREATE FUNCTION public.record_fixes(caller text, fixes jsonb, sent_at timestamp with time zone, OUT kept boolean, OUT moved boolean, OUT is_back boolean) RETURNS record
    LANGUAGE plpgsql
    AS $$
DECLARE
    person record;
    fix record;
    old positions;
    new positions;
    start cube;
BEGIN
    -- The two FOR SHARE locks keep a fix from landing just after the end of duty, or of the job, has removed the position.
    SELECT a.id, a.on_duty, a.stay_until, (SELECT fresh_seconds FROM policy) INTO person
    FROM accounts a WHERE a.subject = caller AND a.enabled FOR SHARE;
    kept := coalesce(person.on_duty, false);
    IF NOT kept THEN
        kept := EXISTS (SELECT FROM sos WHERE professional_id = person.id AND status IN ('ASSIGNED', 'ARRIVED') FOR SHARE OF sos);
    END IF;
    moved := false;
    is_back := false;
    IF NOT kept OR fixes = '[]' THEN
        RETURN;
    END IF;

    LOOP
        SELECT * INTO old FROM positions WHERE account_id = person.id FOR NO KEY UPDATE;
        new := old;
        FOR fix IN SELECT *, ordinality = jsonb_array_length(fixes) AS is_latest
                   FROM ROWS FROM (jsonb_to_recordset(fixes) AS (lat float8, lng float8, accuracy_m integer, at float8)) WITH ORDINALITY LOOP
            new := apply_fix(new, fix.lat, fix.lng, fix.accuracy_m, to_timestamp(fix.at), sent_at, fix.is_latest);
            start := coalesce(start, earth_point(old.lat, old.lng), earth_point(fix.lat, fix.lng));
            moved := moved OR metres_between(start, earth_point(fix.lat, fix.lng)) > greatest(fix.accuracy_m, 50);
        END LOOP;
        IF old.account_id IS NULL THEN
            new.account_id := person.id;
            new.watched_from := new.seen_at;
            INSERT INTO positions SELECT new.* ON CONFLICT DO NOTHING;
        ELSE
            UPDATE positions
            SET (lat, lng, accuracy_m, taken_at, seen_at, clock_error, late_fix_at, late_since)
              = (new.lat, new.lng, new.accuracy_m, new.taken_at, new.seen_at, new.clock_error, new.late_fix_at, new.late_since)
            WHERE account_id = person.id;
        END IF;
        -- Otherwise another call has just stored their first fix, and these must be judged against it.
        EXIT WHEN FOUND;
    END LOOP;

    is_back := person.on_duty AND is_fresh(new.seen_at, person.stay_until, person.fresh_seconds)
        AND (old.account_id IS NULL OR NOT is_fresh(old.seen_at, person.stay_until, person.fresh_seconds));
    IF is_back THEN
        INSERT INTO ring_checks (account_id, is_back) VALUES (person.id, true);
    END IF;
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


CREATE FUNCTION public.reserve_for_wave(who uuid, s public.sos) RETURNS boolean
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    AS $$
BEGIN
    -- Someone who is about to be rung for an SOS that has waited longer is left to that.
    IF coming_ring_raised_at(who) < s.created_at THEN
        RETURN false;
    END IF;
    -- Someone whose account is being changed is left for the next wave: to wait would hold up the
    -- others' offers. The lock also keeps a distance from being stored just after an erasure.
    PERFORM FROM accounts a WHERE a.id = who FOR SHARE SKIP LOCKED;
    RETURN FOUND AND why_not_offer(who, s) IS NULL;
END $$;


CREATE FUNCTION public.retry_at_follows_deliveries() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    -- Of two deliveries that end at once, the second to get this lock sees that both have.
    PERFORM FROM events WHERE id = NEW.event_id FOR NO KEY UPDATE;
    UPDATE events SET retry_at = NULL
    WHERE id = NEW.event_id AND NOT EXISTS (
        SELECT FROM deliveries d
        WHERE d.sos_id = NEW.sos_id AND d.event_id = NEW.event_id AND d.channel IN ('bus', 'push') AND d.state IN ('waiting', 'failed'));
    RETURN NULL;
END $$;


CREATE FUNCTION public.ring_phone(who uuid, here public.cube, s public.sos, wave_id uuid) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO open_offers (sos_id, professional_id, raised_at, rung_at, remind_at)
    VALUES (s.id, who, s.created_at, clock_timestamp(), next_reminder())
    ON CONFLICT (sos_id, professional_id) DO UPDATE SET rung_at = excluded.rung_at, remind_at = excluded.remind_at;

    INSERT INTO offers (sos_id, professional_id, distance_m, abandon_at)
    VALUES (s.id, who, round(metres_between(earth_point(s.lat, s.lng), here) / 100) * 100, s.abandon_at)
    ON CONFLICT DO NOTHING;
    IF FOUND THEN
        UPDATE sos SET offered = offered + 1 WHERE id = s.id;
        INSERT INTO events (id, type, sos_id, version, trade, customer_id, radius_m, asked)
        VALUES (wave_id, 'wave', s.id, s.version, s.trade, s.customer_id, current_ring_m(s), ARRAY[who]);
    ELSE
        INSERT INTO deliveries (channel, kind, sos_id, recipients, priority) VALUES ('push', 'offer', s.id, ARRAY[who], 1);
    END IF;
END $$;


CREATE FUNCTION public.rings_count_from(c public.ring_checks) RETURNS timestamp with time zone
    LANGUAGE sql IMMUTABLE
    RETURN CASE WHEN (c).is_back THEN (c).created_at ELSE '-infinity'::timestamp with time zone END;


CREATE FUNCTION public.saw_latest(seen integer, caller uuid, version integer, changed_by uuid, asks_for_what_is_stored boolean) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    RETURN ((seen IS NULL) OR (seen = version) OR ((seen = (version - 1)) AND (NOT (changed_by IS DISTINCT FROM caller)) AND asks_for_what_is_stored));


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


CREATE FUNCTION public.seconds_until_accept(who uuid) RETURNS integer
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    AS $$
BEGIN
    -- Every offer asks, and nearly nobody has withdrawn.
    IF NOT EXISTS (SELECT FROM recent_withdrawals WHERE professional_id = who) THEN
        RETURN 0;
    END IF;
    RETURN coalesce((
        SELECT ceil(extract(epoch FROM counts_until - now())) FROM recent_withdrawals WHERE professional_id = who
        ORDER BY counts_until DESC OFFSET (SELECT withdrawals_per_hour - 1 FROM policy) LIMIT 1), 0);
END $$;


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


CREATE FUNCTION public.stamp_area() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    NEW.area := (place_of(NEW.lat, NEW.lng)).area;
    RETURN NEW;
END $$;


CREATE FUNCTION public.tracking_url(token text) RETURNS text
    LANGUAGE plpgsql STABLE STRICT
    AS $$
BEGIN
    RETURN (SELECT public_url || '/track/' || token FROM deployment);
END $$;


CREATE FUNCTION public.was_offered(who uuid, s public.sos) RETURNS boolean
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    AS $$
BEGIN
    RETURN EXISTS (SELECT FROM offers WHERE sos_id = s.id AND professional_id = who);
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


CREATE FUNCTION public.webhook_summary(url text) RETURNS jsonb
    LANGUAGE sql STABLE
    RETURN jsonb_strip_nulls(jsonb_build_object('host', "substring"(url, '://([^/?#]+)'::text)));


CREATE FUNCTION public.why_cannot_take(who uuid, s public.sos) RETURNS text
    LANGUAGE plpgsql
    AS $$
DECLARE
    person record;
BEGIN
    SELECT role, enabled, trades INTO person FROM accounts WHERE id = who;
    RETURN CASE
        WHEN NOT FOUND OR NOT may(person.role, person.enabled, 'work') THEN 'not_professional'
        WHEN who = s.customer_id THEN 'own_sos'
        -- This includes those who held it and left, so a delayed copy of their accept cannot win again.
        WHEN who = ANY (s.declined) THEN 'declined'
        WHEN s.trade <> ALL (person.trades) THEN 'other_trade'
        WHEN seconds_until_accept(who) > 0 THEN 'limited'
    END;
END $$;


CREATE FUNCTION public.why_not_offer(who uuid, s public.sos) RETURNS text
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN coalesce(why_cannot_take(who, s), CASE
        WHEN NOT (SELECT on_duty FROM accounts WHERE id = who) THEN 'off_duty'
        WHEN EXISTS (SELECT FROM sos job WHERE job.professional_id = who AND job.status IN ('ASSIGNED', 'ARRIVED')) THEN 'busy'
    END);
END $$;


CREATE FUNCTION public.widest_ring_m(settings public.search_settings) RETURNS integer
    LANGUAGE plpgsql IMMUTABLE
    AS $$
BEGIN
    RETURN settings.rings_m[cardinality(settings.rings_m)];
END $$;


CREATE VIEW public.whereabouts AS
 SELECT a.id,
    a.name,
    a.trades,
    a.on_duty,
    p.lat,
    p.lng,
    p.seen_at,
    ( SELECT job.id
           FROM public.sos job
          WHERE ((job.professional_id = a.id) AND (job.status = ANY (ARRAY['ASSIGNED'::public.status, 'ARRIVED'::public.status])))) AS job_id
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
            SELECT w.* FROM sos job, LATERAL (SELECT * FROM whereabouts WHERE id = job.professional_id OFFSET 0) w
            WHERE job.status IN ('ASSIGNED', 'ARRIVED') AND NOT w.on_duty
            UNION ALL
            (SELECT * FROM whereabouts w WHERE w.on_duty ORDER BY w.id);
    ELSE
        -- A person has a beacon for each trade, and counts at the first.
        OPEN candidates FOR
            SELECT w.* FROM beacons b, LATERAL (SELECT * FROM whereabouts WHERE id = b.account_id AND coalesce(trades[1], '') = b.trade OFFSET 0) w
            WHERE b.point <@ (SELECT cube_enlarge(area.bounds, beacon_drift_m(), 3));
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
     LEFT JOIN public.sos job ON (((job.professional_id = a.id) AND (job.status = ANY (ARRAY['ASSIGNED'::public.status, 'ARRIVED'::public.status])))))
  WHERE (a.subject IS NOT NULL);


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


CREATE TABLE public.beacons (
    account_id uuid NOT NULL,
    trade text NOT NULL COLLATE pg_catalog."C",
    point public.cube NOT NULL,
    seen_at timestamp with time zone NOT NULL
);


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
    public_url text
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


CREATE TABLE public.erased_logins (
    account_id uuid NOT NULL,
    login_hash bytea NOT NULL,
    kept_until timestamp with time zone DEFAULT (now() + '30 days'::interval) NOT NULL,
    successor_id uuid,
    ban_waiting boolean DEFAULT false NOT NULL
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


CREATE TABLE public.open_offers (
    sos_id uuid NOT NULL,
    professional_id uuid NOT NULL,
    raised_at timestamp with time zone NOT NULL,
    rung_at timestamp with time zone,
    remind_at timestamp with time zone
)
WITH (autovacuum_vacuum_scale_factor='0.02');


CREATE VIEW public.live_offers AS
 SELECT o.sos_id,
    o.professional_id,
    o.raised_at,
    o.rung_at
   FROM public.open_offers o
  WHERE ( SELECT ((s.status = 'PENDING'::public.status) AND (s.expires_at > now()) AND (public.why_cannot_take(o.professional_id, s.*) IS NULL))
           FROM public.sos s
          WHERE (s.id = o.sos_id));


CREATE TABLE public.offers (
    sos_id uuid NOT NULL,
    professional_id uuid NOT NULL,
    distance_m integer,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    abandon_at timestamp with time zone NOT NULL
);


CREATE TABLE public.pushes (
    event_id uuid NOT NULL,
    push_token text NOT NULL,
    ticket_id text NOT NULL,
    sent_at timestamp with time zone DEFAULT now() NOT NULL,
    delivery_id uuid
);


CREATE VIEW public.recent_withdrawals AS
 SELECT events.professional_id,
    (events.at + '01:00:00'::interval) AS counts_until
   FROM public.events
  WHERE ((events.type = 'withdrawn'::public.event_type) AND (events.at > (now() - '01:00:00'::interval)));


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
    public.contact_details(sos.customer_id, false) AS customer,
    public.contact_details(sos.professional_id, (sos.status = 'ASSIGNED'::public.status)) AS professional,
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
    (sos.version + sos.amendments) AS revision,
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
    COALESCE(public.tracking_url(sos.tracking_token), ''::text) AS tracking_url
   FROM public.sos;


CREATE TABLE public.turns (
    account_id uuid NOT NULL,
    offered_at timestamp with time zone NOT NULL
)
WITH (fillfactor='70');


CREATE TABLE public.webhooks (
    account_id uuid NOT NULL,
    url text,
    secret text,
    version integer DEFAULT 1 NOT NULL,
    changed_by uuid,
    busy_until timestamp with time zone DEFAULT now() NOT NULL,
    slow boolean DEFAULT false NOT NULL,
    CONSTRAINT webhooks_url_has_secret CHECK (((url IS NULL) = (secret IS NULL)))
);


INSERT INTO public.accounts VALUES ('d13f7801-3e23-4006-a601-dd903fcbf0de', 'admin', 'admin', true, 'admin', '', '{}', false, false, '2026-12-30 02:57:02.392269+00', false, '', NULL, 3, 'd13f7801-3e23-4006-a601-dd903fcbf0de', 'admin/|admin');
INSERT INTO public.accounts VALUES ('c682871b-9a07-4049-a9bb-6786b4f3afd4', 'ada', 'professional', true, 'ada', '', '{plumbing}', true, false, '2026-12-30 02:57:03.099149+00', false, '', NULL, 3, 'd13f7801-3e23-4006-a601-dd903fcbf0de', 'ada/|ada');
INSERT INTO public.accounts VALUES ('2f01390f-877c-42cf-ad8a-24007e513d50', 'bob', 'professional', true, 'bob', '', '{plumbing}', true, false, '2026-12-30 02:57:03.174344+00', false, '', NULL, 3, 'd13f7801-3e23-4006-a601-dd903fcbf0de', 'bob/|bob');
INSERT INTO public.accounts VALUES ('844dad6e-f240-41d1-b261-98bf359b9e4b', 'dino', 'customer', true, 'dino', '', '{}', false, false, '2026-12-30 02:57:03.216053+00', false, '', NULL, 2, '844dad6e-f240-41d1-b261-98bf359b9e4b', 'dino/|dino');
INSERT INTO public.accounts VALUES ('e540529b-5e0e-49e9-b2a1-506b8bf1db10', 'carla', 'customer', true, 'Carla D''Amò 🔧', '+447700900123', '{}', false, false, '2026-12-30 02:57:03.20494+00', false, '', NULL, 3, 'e540529b-5e0e-49e9-b2a1-506b8bf1db10', 'carladamo/447700900123|carla');
INSERT INTO public.accounts VALUES ('42ae5dbc-0527-4393-9cf8-7e6a253c8e4f', NULL, 'customer', true, '', '', '{}', false, true, '2026-12-30 05:57:04.15092+00', false, '', NULL, 3, '42ae5dbc-0527-4393-9cf8-7e6a253c8e4f', '/');
INSERT INTO public.accounts VALUES ('56243f43-7993-495b-ba64-1be019191c13', 'banned', 'customer', false, 'banned', '', '{}', false, false, '2026-12-30 05:57:04.199928+00', false, '', NULL, 3, 'd13f7801-3e23-4006-a601-dd903fcbf0de', 'banned/|banned');
INSERT INTO public.accounts VALUES ('a95fe6cd-fd99-416d-98c1-6f40af990594', 'waiting', 'customer', true, 'waiting', '', '{}', false, false, '2026-12-30 05:57:04.271601+00', false, '', NULL, 2, 'a95fe6cd-fd99-416d-98c1-6f40af990594', 'waiting/|waiting');


INSERT INTO public.audit VALUES ('d1031a3c-3879-4cb6-97f7-262bd8b5450b', '2026-12-30 02:57:02.402549+00', NULL, 'd13f7801-3e23-4006-a601-dd903fcbf0de', 'grant', '{"role": "customer", "trades": [], "enabled": true}', '{"role": "admin", "trades": [], "enabled": true}');
INSERT INTO public.audit VALUES ('72d436ae-9f8b-43e5-b31f-5e0c5e94e998', '2026-12-30 02:57:02.958166+00', 'd13f7801-3e23-4006-a601-dd903fcbf0de', NULL, 'policy', '{"area": null, "trades": ["plumbing", "electrical", "hvac", "locksmith", "carpentry", "painting"], "rings_m": [1000, 3000, 5000, 10000], "overrides": [], "retain_days": 90, "history_days": 0, "phone_region": "", "trade_labels": {}, "wave_seconds": 20, "fresh_seconds": 900, "arrive_seconds": 3600, "remind_seconds": 60, "ringing_offers": 3, "search_seconds": 300, "abandon_seconds": 86400, "offers_per_wave": 5, "releases_per_sos": 5, "requests_per_hour": 10, "withdrawals_per_hour": 10, "partner_requests_per_hour": 1000}', '{"area": {"lat": 45.4642, "lng": 9.19, "radius_m": 50000}, "trades": ["plumbing", "electrical", "hvac", "locksmith", "carpentry", "painting"], "rings_m": [1000, 3000, 5000, 10000], "overrides": [], "retain_days": 90, "history_days": 0, "phone_region": "", "trade_labels": {}, "wave_seconds": 20, "fresh_seconds": 1000000, "arrive_seconds": 3600, "remind_seconds": 60, "ringing_offers": 3, "search_seconds": 300, "abandon_seconds": 86400, "offers_per_wave": 5, "releases_per_sos": 5, "requests_per_hour": 10, "withdrawals_per_hour": 10, "partner_requests_per_hour": 1000}');
INSERT INTO public.audit VALUES ('9f2ac7a0-aff8-463f-9a53-e2e17d80ba07', '2026-12-30 02:57:03.130015+00', 'd13f7801-3e23-4006-a601-dd903fcbf0de', 'c682871b-9a07-4049-a9bb-6786b4f3afd4', 'change', '{"role": "customer", "trades": [], "enabled": true}', '{"role": "professional", "trades": ["plumbing"], "enabled": true}');
INSERT INTO public.audit VALUES ('ad82afd6-da20-4a86-8677-56fdbb639fb2', '2026-12-30 02:57:03.191363+00', 'd13f7801-3e23-4006-a601-dd903fcbf0de', '2f01390f-877c-42cf-ad8a-24007e513d50', 'change', '{"role": "customer", "trades": [], "enabled": true}', '{"role": "professional", "trades": ["plumbing"], "enabled": true}');
INSERT INTO public.audit VALUES ('76f49d57-6aa4-41b5-adfd-008ab065fd7c', '2026-12-30 05:57:04.186003+00', '42ae5dbc-0527-4393-9cf8-7e6a253c8e4f', '42ae5dbc-0527-4393-9cf8-7e6a253c8e4f', 'erase', '{"role": "customer", "trades": [], "enabled": true}', '{"role": "customer", "trades": [], "enabled": true}');
INSERT INTO public.audit VALUES ('17319f93-3c49-435d-8653-3ec61dd7b968', '2026-12-30 05:57:04.209419+00', 'd13f7801-3e23-4006-a601-dd903fcbf0de', '56243f43-7993-495b-ba64-1be019191c13', 'change', '{"role": "customer", "trades": [], "enabled": true}', '{"role": "customer", "trades": [], "enabled": false}');


INSERT INTO public.beacons VALUES ('c682871b-9a07-4049-a9bb-6786b4f3afd4', 'plumbing', '(4410912.258370813, 713621.873722209, 4541403.967935106)', '2026-12-30 02:57:03.150075+00');
INSERT INTO public.beacons VALUES ('2f01390f-877c-42cf-ad8a-24007e513d50', 'plumbing', '(4410841.890459447, 713610.4892108387, 4541474.10173545)', '2026-12-30 02:57:03.199899+00');


INSERT INTO public.cached_statements VALUES ('cached."PolicyTradeLabels_9eb366d25c05"', 'CREATE FUNCTION cached."PolicyTradeLabels_9eb366d25c05"() RETURNS TABLE ("1" jsonb)
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET enable_material = off AS $cached$
BEGIN RETURN QUERY
-- name: PolicyTradeLabels :one
/* cached */ SELECT trade_labels FROM policy
;
END $cached$', '2026-12-30 02:57:02.301247+00', '2026-12-30 05:57:04.143412+00');
INSERT INTO public.cached_statements VALUES ('cached."EventByID_d0128e356fbf"', 'CREATE FUNCTION cached."EventByID_d0128e356fbf"(uuid) RETURNS TABLE ("1" uuid, "2" timestamp with time zone, "3" event_type, "4" uuid, "5" integer, "6" text, "7" uuid, "8" uuid, "9" uuid, "10" text, "11" integer, "12" uuid[], "13" timestamp with time zone, "14" timestamp with time zone, "15" integer, "16" integer, "17" text[], "18" boolean)
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET enable_material = off AS $cached$
BEGIN RETURN QUERY
-- name: EventByID :many
/* cached */ SELECT id, at, type, sos_id, version, trade, customer_id, professional_id, actor_id, end_reason, radius_m, asked, retry_at, leased_until, failures, revision, fields, guest FROM events WHERE id = $1
;
END $cached$', '2026-12-30 02:57:02.301247+00', '2026-12-30 05:57:04.143412+00');
INSERT INTO public.cached_statements VALUES ('cached."AccountCaller_81a698b1477c"', 'CREATE FUNCTION cached."AccountCaller_81a698b1477c"(text) RETURNS TABLE ("1" uuid, "2" text, "3" role, "4" boolean, "5" boolean, "6" boolean, "7" boolean, "8" boolean, "9" boolean, "10" boolean)
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET enable_material = off AS $cached$
BEGIN RETURN QUERY
-- name: AccountCaller :one
/* cached */ SELECT id, subject, role, enabled, may_work, may_raise_own, may_raise_for_guests, may_manage_raised, may_dispatch, may_administer FROM callers WHERE subject = $1::text
;
END $cached$', '2026-12-30 02:57:02.301247+00', '2026-12-30 05:57:04.143412+00');
INSERT INTO public.cached_statements VALUES ('cached."AccountLockCaller_cd726fdcf95c"', 'CREATE FUNCTION cached."AccountLockCaller_cd726fdcf95c"(text) RETURNS TABLE ("1" boolean)
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET enable_material = off AS $cached$
BEGIN RETURN QUERY
-- name: AccountLockCaller :execrows
/* cached */ SELECT true FROM accounts WHERE subject = $1::text FOR NO KEY UPDATE
;
END $cached$', '2026-12-30 02:57:02.301247+00', '2026-12-30 05:57:04.143412+00');
INSERT INTO public.cached_statements VALUES ('cached."PositionRecordFixes_8cf38b76ef22"', 'CREATE FUNCTION cached."PositionRecordFixes_8cf38b76ef22"(text, jsonb, double precision) RETURNS TABLE ("1" boolean, "2" boolean, "3" boolean)
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET enable_material = off AS $cached$
BEGIN RETURN QUERY
-- name: PositionRecordFixes :one
/* cached */ SELECT done.kept::boolean AS kept, done.moved::boolean AS moved, done.is_back::boolean AS is_back
FROM record_fixes($1::text, $2::jsonb, to_timestamp($3::float8)) done (kept, moved, is_back)
;
END $cached$', '2026-12-30 02:57:02.301247+00', '2026-12-30 05:57:04.143412+00');
INSERT INTO public.cached_statements VALUES ('cached."DeliveryLease_f940fe61bf3b"', 'CREATE FUNCTION cached."DeliveryLease_f940fe61bf3b"(double precision, channel, timestamp with time zone, bigint) RETURNS TABLE ("1" uuid, "2" timestamp with time zone, "3" channel, "4" delivery_kind, "5" uuid, "6" uuid, "7" uuid[], "8" integer, "9" delivery_state, "10" timestamp with time zone, "11" integer, "12" integer, "13" integer, "14" text, "15" uuid[], "16" boolean)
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
RETURNING id, created_at, channel, kind, sos_id, event_id, recipients, priority, state, due_at, tries, failures, unknowns, reason, reached, retried
;
END $cached$', '2026-12-30 02:57:02.301247+00', '2026-12-30 05:57:04.143412+00');
INSERT INTO public.cached_statements VALUES ('cached."OfferIsBarred_b7f0ae412e73"', 'CREATE FUNCTION cached."OfferIsBarred_b7f0ae412e73"(text, uuid) RETURNS TABLE ("1" boolean)
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET enable_material = off AS $cached$
BEGIN RETURN QUERY
-- name: OfferIsBarred :one
/* cached */ SELECT (why_cannot_take(a.id, s.*) IS NOT NULL)::boolean FROM accounts a, sos s WHERE a.subject = $1::text AND s.id = $2
;
END $cached$', '2026-12-30 02:57:02.301247+00', '2026-12-30 05:57:04.143412+00');
INSERT INTO public.cached_statements VALUES ('cached."OfferListOpen_94ab3f94131f"', 'CREATE FUNCTION cached."OfferListOpen_94ab3f94131f"(text, uuid, timestamp with time zone, bigint) RETURNS TABLE ("1" uuid, "2" text, "3" text, "4" integer, "5" timestamp with time zone, "6" integer, "7" timestamp with time zone, "8" timestamp with time zone)
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET enable_material = off AS $cached$
BEGIN RETURN QUERY
-- name: OfferListOpen :many
/* cached */ SELECT s.id AS sos_id, s.trade, s.description, o.distance_m, s.expires_at, s.version, s.created_at AS raised_at, o.created_at
FROM offers o JOIN sos s ON s.id = o.sos_id
WHERE o.professional_id = (SELECT a.id FROM accounts a WHERE a.subject = $1::text)
  AND o.abandon_at > now()
  AND (s.status = ''PENDING'') IS TRUE AND s.expires_at > now() AND why_cannot_take(o.professional_id, s.*) IS NULL
  AND ($2::uuid IS NULL OR (o.created_at, o.sos_id) < ($3::timestamptz, $2))
ORDER BY o.created_at DESC, o.sos_id DESC
LIMIT $4
;
END $cached$', '2026-12-30 02:57:02.301247+00', '2026-12-30 05:57:04.143412+00');
INSERT INTO public.cached_statements VALUES ('cached."PushRings_36a29a011d08"', 'CREATE FUNCTION cached."PushRings_36a29a011d08"(text[]) RETURNS TABLE ("1" uuid, "2" uuid, "3" text, "4" status, "5" integer, "6" timestamp with time zone, "7" timestamp with time zone)
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET enable_material = off AS $cached$
BEGIN RETURN QUERY
-- name: PushRings :many
/* cached */ SELECT d.id AS delivery_id, s.id, s.trade, s.status, s.version, s.expires_at, now()::timestamptz AS now
FROM deliveries d JOIN sos s ON s.id = d.sos_id
WHERE d.id = ANY (($1::text[])::uuid[])
;
END $cached$', '2026-12-30 02:57:02.301247+00', '2026-12-30 05:57:04.143412+00');
INSERT INTO public.cached_statements VALUES ('cached."DeliveryMarkHeard_5b6217126b8e"', 'CREATE FUNCTION cached."DeliveryMarkHeard_5b6217126b8e"(uuid) RETURNS TABLE ("1" boolean)
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET enable_material = off AS $cached$
BEGIN RETURN QUERY
-- name: DeliveryMarkHeard :execrows
/* cached */ UPDATE deliveries SET state = ''sent'', due_at = NULL, reason = '''', unknowns = 0, tries = greatest(tries, 1)
WHERE sos_id = (SELECT e.sos_id FROM events e WHERE e.id = $1::uuid) AND event_id = $1::uuid
  AND channel = ''bus'' AND state = ''waiting''
RETURNING true
;
END $cached$', '2026-12-30 02:57:02.301247+00', '2026-12-30 05:57:04.143412+00');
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
END $cached$', '2026-12-30 02:57:02.301247+00', '2026-12-30 05:57:04.143412+00');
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
END $cached$', '2026-12-30 02:57:02.301247+00', '2026-12-30 05:57:04.143412+00');
INSERT INTO public.cached_statements VALUES ('cached."SyncJob_96d352906349"', 'CREATE FUNCTION cached."SyncJob_96d352906349"(text) RETURNS TABLE ("1" uuid, "2" status, "3" integer, "4" text, "5" text, "6" text, "7" double precision, "8" double precision, "9" uuid, "10" uuid, "11" jsonb, "12" jsonb, "13" integer, "14" integer, "15" uuid[], "16" uuid[], "17" text, "18" timestamp with time zone, "19" timestamp with time zone, "20" text, "21" boolean, "22" boolean, "23" integer, "24" uuid, "25" text, "26" text, "27" json, "28" bytea, "29" uuid[], "30" timestamp with time zone, "31" timestamp with time zone, "32" timestamp with time zone, "33" timestamp with time zone, "34" timestamp with time zone, "35" outcome, "36" text, "37" uuid, "38" text)
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET enable_material = off AS $cached$
BEGIN RETURN QUERY
-- name: SyncJob :many
/* cached */ SELECT id, status, version, trade, description, address, lat, lng, customer_id, professional_id, customer, professional, offered, radius_m, declined, former_holders, idempotency_key, created_at, expires_at, end_reason, overdue, lapsed, revision, raiser_id, area, reference, details, request_digest, moved_away_from, assigned_at, eta_at, arrived_at, ended_at, abandon_at, outcome, note, note_by, tracking_url FROM sos_details
WHERE professional_id = (SELECT a.id FROM accounts a WHERE a.subject = $1::text) AND status IN (''ASSIGNED'', ''ARRIVED'')
;
END $cached$', '2026-12-30 02:57:02.301247+00', '2026-12-30 05:57:04.143412+00');
INSERT INTO public.cached_statements VALUES ('cached."SyncState_974af08f9f48"', 'CREATE FUNCTION cached."SyncState_974af08f9f48"(integer, text) RETURNS TABLE ("1" uuid, "2" text, "3" role, "4" boolean, "5" boolean, "6" boolean, "7" boolean, "8" boolean, "9" boolean, "10" boolean, "11" boolean, "12" timestamp with time zone, "13" boolean, "14" integer, "15" text, "16" boolean, "17" timestamp with time zone, "18" jsonb)
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET enable_material = off AS $cached$
BEGIN RETURN QUERY
-- name: SyncState :one
/* cached */ SELECT c.id, c.subject, c.role, c.enabled, c.may_work, c.may_raise_own, c.may_raise_for_guests, c.may_manage_raised, c.may_dispatch, c.may_administer, a.on_duty, a.stay_until, coalesce(a.stay_until > now(), false)::boolean AS staying, policy.fresh_seconds,
       coalesce((SELECT CASE WHEN is_fresh(p.seen_at, a.stay_until, policy.fresh_seconds) THEN ''fresh'' ELSE ''stale'' END
                 FROM positions p WHERE p.account_id = a.id), ''none'')::text AS position,
       EXISTS (SELECT FROM devices d WHERE d.account_id = a.id AND d.app <> ''customer'' OFFSET 0) AS has_device,
       coalesce(coming_ring_raised_at(a.id), ''0001-01-01Z'')::timestamptz AS coming_ring_raised_at,
       to_jsonb(ARRAY(
           SELECT jsonb_build_object(''sos_id'', s.id, ''state'', ''open'', ''trade'', s.trade, ''description'', s.description, ''distance_m'', o.distance_m,
                                    ''expires_at'', s.expires_at, ''version'', s.version, ''raised_at'', s.created_at)
           FROM unnest(longest_waiting_offers(a.id, $1::integer)) waiting (id),
                LATERAL (SELECT id, status, version, customer_id, professional_id, trade, description, address, lat, lng, idempotency_key, radius_m, offered, declined, former_holders, overdue, end_reason, created_at, expires_at, abandon_at, due_at, ended_at, raiser_id, area, reference, details, request_digest, amendments, edits, moved_away_from, assigned_at, eta_at, arrived_at, arrived_far, outcome, note, note_by, tracking_token, releases, history_deleted, search_text FROM sos WHERE sos.id = waiting.id OFFSET 0) s,
                LATERAL (SELECT distance_m FROM offers WHERE sos_id = s.id AND professional_id = a.id OFFSET 0) o
           ORDER BY s.created_at, s.id))::jsonb AS offers
FROM accounts a, callers c, policy WHERE a.subject = $2::text AND c.subject = $2::text
;
END $cached$', '2026-12-30 02:57:02.301247+00', '2026-12-30 05:57:04.143412+00');
INSERT INTO public.cached_statements VALUES ('cached."RingCheckAnyDue_ff7fb35ea7a4"', 'CREATE FUNCTION cached."RingCheckAnyDue_ff7fb35ea7a4"() RETURNS TABLE ("1" boolean)
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET enable_material = off AS $cached$
BEGIN RETURN QUERY
-- name: RingCheckAnyDue :one
/* cached */ SELECT coalesce(min(due_at) <= clock_timestamp(), false)::boolean FROM ring_checks
;
END $cached$', '2026-12-30 02:57:02.301247+00', '2026-12-30 05:57:04.143412+00');
INSERT INTO public.cached_statements VALUES ('cached."SOSTracked_cdbc6aa94403"', 'CREATE FUNCTION cached."SOSTracked_cdbc6aa94403"(text) RETURNS TABLE ("1" uuid, "2" status, "3" integer, "4" text, "5" text, "6" text, "7" double precision, "8" double precision, "9" uuid, "10" uuid, "11" jsonb, "12" jsonb, "13" integer, "14" integer, "15" uuid[], "16" uuid[], "17" text, "18" timestamp with time zone, "19" timestamp with time zone, "20" text, "21" boolean, "22" boolean, "23" integer, "24" uuid, "25" text, "26" text, "27" json, "28" bytea, "29" uuid[], "30" timestamp with time zone, "31" timestamp with time zone, "32" timestamp with time zone, "33" timestamp with time zone, "34" timestamp with time zone, "35" outcome, "36" text, "37" uuid, "38" text, "39" timestamp with time zone, "40" jsonb)
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET enable_material = off AS $cached$
BEGIN RETURN QUERY
-- name: SOSTracked :one
/* cached */ SELECT d.id, d.status, d.version, d.trade, d.description, d.address, d.lat, d.lng, d.customer_id, d.professional_id, d.customer, d.professional, d.offered, d.radius_m, d.declined, d.former_holders, d.idempotency_key, d.created_at, d.expires_at, d.end_reason, d.overdue, d.lapsed, d.revision, d.raiser_id, d.area, d.reference, d.details, d.request_digest, d.moved_away_from, d.assigned_at, d.eta_at, d.arrived_at, d.ended_at, d.abandon_at, d.outcome, d.note, d.note_by, d.tracking_url, now()::timestamptz AS now, (SELECT p.trade_labels FROM policy p)::jsonb AS trade_labels
FROM sos_details d
WHERE d.id = (SELECT s.id FROM sos s WHERE s.tracking_token = $1::text AND coalesce(s.ended_at, now()) > now() - interval ''1 hour'')
;
END $cached$', '2026-12-30 02:57:02.301247+00', '2026-12-30 05:57:04.143412+00');
INSERT INTO public.cached_statements VALUES ('cached."PushEvents_a8af31fb47bd"', 'CREATE FUNCTION cached."PushEvents_a8af31fb47bd"(text[]) RETURNS TABLE ("1" uuid, "2" uuid, "3" timestamp with time zone, "4" event_type, "5" uuid, "6" integer, "7" text, "8" uuid, "9" uuid, "10" uuid, "11" text, "12" integer, "13" uuid[], "14" timestamp with time zone, "15" timestamp with time zone, "16" integer, "17" integer, "18" text[], "19" boolean, "20" status, "21" integer, "22" uuid, "23" timestamp with time zone, "24" timestamp with time zone)
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET enable_material = off AS $cached$
BEGIN RETURN QUERY
-- name: PushEvents :many
/* cached */ SELECT d.id AS delivery_id, e.id, e.at, e.type, e.sos_id, e.version, e.trade, e.customer_id, e.professional_id, e.actor_id, e.end_reason, e.radius_m, e.asked, e.retry_at, e.leased_until, e.failures, e.revision, e.fields, e.guest, s.status, s.version, s.professional_id, s.expires_at, now()::timestamptz AS now
FROM deliveries d JOIN events e ON e.id = d.event_id JOIN sos s ON s.id = e.sos_id
WHERE d.id = ANY (($1::text[])::uuid[])
;
END $cached$', '2026-12-30 02:57:02.301247+00', '2026-12-30 05:57:04.143412+00');
INSERT INTO public.cached_statements VALUES ('cached."PushPhones_b3022f5b0bae"', 'CREATE FUNCTION cached."PushPhones_b3022f5b0bae"(text[]) RETURNS TABLE ("1" uuid, "2" text, "3" uuid, "4" text, "5" text, "6" text, "7" text, "8" boolean, "9" timestamp with time zone, "10" integer, "11" boolean)
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET enable_material = off AS $cached$
BEGIN RETURN QUERY
-- name: PushPhones :many
/* cached */ SELECT d.id AS delivery_id, phone.push_token, phone.account_id, phone.locale, phone.app, phone.channel_id, phone.sound,
       (phone.account_id = ANY (s.declined))::boolean AS declined, o.created_at AS offered_at, o.distance_m,
       (d.kind = ''offer'' AND why_not_offer(phone.account_id, s.*) IS NULL)::boolean AS can_be_offered
FROM (SELECT id, created_at, channel, kind, sos_id, event_id, recipients, priority, state, due_at, tries, failures, unknowns, reason, reached, retried FROM deliveries wanted WHERE wanted.id = ANY (($1::text[])::uuid[]) OFFSET 0) d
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
JOIN devices phone ON phone.account_id = person.id
LEFT JOIN offers o ON o.sos_id = person.sos_id AND o.professional_id = person.id
WHERE NOT EXISTS (SELECT FROM pushes p WHERE p.event_id = d.event_id AND p.push_token = phone.push_token)
  AND (d.event_id IS NOT NULL OR phone.account_id <> ALL (d.reached))
;
END $cached$', '2026-12-30 02:57:02.301247+00', '2026-12-30 05:57:04.143412+00');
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
END $cached$', '2026-12-30 02:57:02.301247+00', '2026-12-30 05:57:04.143412+00');
INSERT INTO public.cached_statements VALUES ('cached."RingChecksDo_980b3809bf35"', 'CREATE FUNCTION cached."RingChecksDo_980b3809bf35"(uuid) RETURNS TABLE ("1" text, "2" boolean, "3" boolean, "4" integer)
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET enable_material = off AS $cached$
BEGIN RETURN QUERY
-- name: RingChecksDo :one
/* cached */ SELECT coalesce(done.rung::text, '''')::text AS rung_sos, done.more::boolean AS more, done.postponed::boolean AS postponed,
       coalesce((SELECT p.remind_seconds FROM sos s, policy p WHERE s.id = done.rung AND next_reminder() < s.due_at), 0)::integer AS remind_seconds
FROM do_ring_checks($1::uuid) done (rung, more, postponed)
;
END $cached$', '2026-12-30 02:57:02.301247+00', '2026-12-30 05:57:04.143412+00');
INSERT INTO public.cached_statements VALUES ('cached."SOSRaisedBefore_80c38bcacefb"', 'CREATE FUNCTION cached."SOSRaisedBefore_80c38bcacefb"(text, uuid, text, text) RETURNS TABLE ("1" uuid, "2" status, "3" integer, "4" text, "5" text, "6" text, "7" double precision, "8" double precision, "9" uuid, "10" uuid, "11" jsonb, "12" jsonb, "13" integer, "14" integer, "15" uuid[], "16" uuid[], "17" text, "18" timestamp with time zone, "19" timestamp with time zone, "20" text, "21" boolean, "22" boolean, "23" integer, "24" uuid, "25" text, "26" text, "27" json, "28" bytea, "29" uuid[], "30" timestamp with time zone, "31" timestamp with time zone, "32" timestamp with time zone, "33" timestamp with time zone, "34" timestamp with time zone, "35" outcome, "36" text, "37" uuid, "38" text)
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET enable_material = off AS $cached$
BEGIN RETURN QUERY
-- name: SOSRaisedBefore :many
/* cached */ WITH caller AS (SELECT a.id FROM accounts a WHERE a.subject = $4::text)
SELECT d.id, d.status, d.version, d.trade, d.description, d.address, d.lat, d.lng, d.customer_id, d.professional_id, d.customer, d.professional, d.offered, d.radius_m, d.declined, d.former_holders, d.idempotency_key, d.created_at, d.expires_at, d.end_reason, d.overdue, d.lapsed, d.revision, d.raiser_id, d.area, d.reference, d.details, d.request_digest, d.moved_away_from, d.assigned_at, d.eta_at, d.arrived_at, d.ended_at, d.abandon_at, d.outcome, d.note, d.note_by, d.tracking_url FROM sos_details d
WHERE (coalesce(d.raiser_id, d.customer_id) = (SELECT id FROM caller) AND d.idempotency_key = $1)
   OR (d.customer_id = coalesce($2::uuid, (SELECT id FROM caller))
       AND d.trade = $3 AND d.status IN (''PENDING'', ''ASSIGNED'', ''ARRIVED''))
;
END $cached$', '2026-12-30 02:57:02.301247+00', '2026-12-30 05:57:04.143412+00');
INSERT INTO public.cached_statements VALUES ('cached."SOSDecline_346d595374ab"', 'CREATE FUNCTION cached."SOSDecline_346d595374ab"(text, uuid) RETURNS TABLE ("1" uuid, "2" timestamp with time zone, "3" event_type, "4" uuid, "5" integer, "6" text, "7" uuid, "8" uuid, "9" uuid, "10" text, "11" integer, "12" uuid[], "13" timestamp with time zone, "14" timestamp with time zone, "15" integer, "16" integer, "17" text[], "18" boolean)
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET enable_material = off AS $cached$
BEGIN RETURN QUERY
-- name: SOSDecline :many
/* cached */ WITH caller AS (
    SELECT a.id FROM accounts a WHERE a.subject = $1::text AND may(a.role, a.enabled, ''work'') FOR SHARE
), refused AS (
    UPDATE sos s
    SET declined = s.declined || caller.id,
        -- Decided from this row, so that of the last two who decline at once, one sees that they are last.
        due_at = CASE WHEN s.status = ''PENDING'' AND cardinality(s.declined) + 1 >= s.offered THEN now() ELSE s.due_at END
    FROM caller
    WHERE s.id = $2
      AND caller.id <> ALL (s.declined)
      AND ((s.status = ''PENDING'' AND s.expires_at > now())
           OR (s.status IN (''ASSIGNED'', ''ARRIVED'') AND s.professional_id <> caller.id)) IS TRUE
      -- A function, not a join: it sees that a move which it waited for has taken the offer back.
      AND was_offered(caller.id, s.*)
    RETURNING s.id, s.version, s.trade, s.customer_id, caller.id AS actor_id
)
INSERT INTO events (type, sos_id, version, trade, customer_id, professional_id, actor_id)
SELECT ''declined'', id, version, trade, customer_id, actor_id, actor_id FROM refused
RETURNING id, at, type, sos_id, version, trade, customer_id, professional_id, actor_id, end_reason, radius_m, asked, retry_at, leased_until, failures, revision, fields, guest
;
END $cached$', '2026-12-30 02:57:02.301247+00', '2026-12-30 05:57:04.143412+00');
INSERT INTO public.cached_statements VALUES ('cached."SOSAccept_baeae2646357"', 'CREATE FUNCTION cached."SOSAccept_baeae2646357"(text, integer, uuid) RETURNS TABLE ("1" uuid, "2" timestamp with time zone, "3" event_type, "4" uuid, "5" integer, "6" text, "7" uuid, "8" uuid, "9" uuid, "10" text, "11" integer, "12" uuid[], "13" timestamp with time zone, "14" timestamp with time zone, "15" integer, "16" integer, "17" text[], "18" boolean)
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET enable_material = off AS $cached$
BEGIN RETURN QUERY
-- name: SOSAccept :many
/* cached */ WITH caller AS (
    -- FOR SHARE: an admin who disables them now either goes first, or waits and then frees the job.
    SELECT a.id FROM accounts a WHERE a.subject = $1::text FOR SHARE
), won AS (
    -- The unique index sos_one_job refuses this if they hold another job.
    UPDATE sos s SET status = ''ASSIGNED'', professional_id = (SELECT id FROM caller), eta_at = now() + $2::integer * interval ''1 minute''
    WHERE s.id = $3
      -- IS TRUE hides it from the planner, which might else read every pending SOS to find this one.
      AND (s.status = ''PENDING'') IS TRUE
      AND s.expires_at > now()
      -- Functions, not joins: they see what a wait has let commit, and those who come too late never lock their account.
      AND was_offered((SELECT id FROM caller), s.*)
      AND why_cannot_take((SELECT id FROM caller), s.*) IS NULL
    RETURNING s.id, s.version, s.trade, s.customer_id, s.professional_id
)
INSERT INTO events (type, sos_id, version, trade, customer_id, professional_id, actor_id)
SELECT ''assigned'', id, version, trade, customer_id, professional_id, professional_id FROM won
RETURNING id, at, type, sos_id, version, trade, customer_id, professional_id, actor_id, end_reason, radius_m, asked, retry_at, leased_until, failures, revision, fields, guest
;
END $cached$', '2026-12-30 02:57:02.301247+00', '2026-12-30 05:57:04.143412+00');
INSERT INTO public.cached_statements VALUES ('cached."SOSArrive_565af910edfe"', 'CREATE FUNCTION cached."SOSArrive_565af910edfe"(text, timestamp with time zone, uuid, integer) RETURNS TABLE ("1" uuid, "2" timestamp with time zone, "3" event_type, "4" uuid, "5" integer, "6" text, "7" uuid, "8" uuid, "9" uuid, "10" text, "11" integer, "12" uuid[], "13" timestamp with time zone, "14" timestamp with time zone, "15" integer, "16" integer, "17" text[], "18" boolean)
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET enable_material = off AS $cached$
BEGIN RETURN QUERY
-- name: SOSArrive :many

/* cached */ WITH caller AS (
    SELECT a.id, may(a.role, a.enabled, ''dispatch'') AS is_desk FROM accounts a WHERE a.subject = $1::text AND a.enabled FOR SHARE
), arrived AS (
    UPDATE sos s
    SET status = ''ARRIVED'', arrived_at = $2::timestamptz,
        arrived_far = NOT caller.is_desk AND is_far_from(s.professional_id, earth_point(s.lat, s.lng))
    FROM caller
    WHERE s.id = $3 AND (s.status = ''ASSIGNED'') IS TRUE AND (s.professional_id = caller.id OR caller.is_desk)
      AND s.version = coalesce($4::integer, s.version)
    RETURNING s.id, s.version, s.trade, s.customer_id, s.professional_id, caller.id AS actor_id
)
INSERT INTO events (type, sos_id, version, trade, customer_id, professional_id, actor_id)
SELECT ''arrived'', id, version, trade, customer_id, professional_id, actor_id FROM arrived
RETURNING id, at, type, sos_id, version, trade, customer_id, professional_id, actor_id, end_reason, radius_m, asked, retry_at, leased_until, failures, revision, fields, guest
;
END $cached$', '2026-12-30 02:57:02.301247+00', '2026-12-30 05:57:04.143412+00');
INSERT INTO public.cached_statements VALUES ('cached."SOSCancel_bd50c44c19f3"', 'CREATE FUNCTION cached."SOSCancel_bd50c44c19f3"(text, text, uuid, integer, integer) RETURNS TABLE ("1" uuid, "2" timestamp with time zone, "3" event_type, "4" uuid, "5" integer, "6" text, "7" uuid, "8" uuid, "9" uuid, "10" text, "11" integer, "12" uuid[], "13" timestamp with time zone, "14" timestamp with time zone, "15" integer, "16" integer, "17" text[], "18" boolean)
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET enable_material = off AS $cached$
BEGIN RETURN QUERY
-- name: SOSCancel :many
/* cached */ WITH caller AS (
    SELECT a.id, a.role FROM accounts a WHERE a.subject = $1::text AND a.enabled FOR SHARE
), cancelled AS (
    UPDATE sos s SET status = ''CANCELLED'', note = $2, note_by = caller.id
    FROM caller
    WHERE s.id = $3 AND manages(caller.id, caller.role, s.*)
      AND (s.status IN (''ASSIGNED'', ''ARRIVED'') OR (s.status = ''PENDING'' AND s.expires_at > now())) IS TRUE
      AND s.version = coalesce($4::integer, s.version)
      AND s.version + s.amendments = coalesce($5::integer, s.version + s.amendments)
    RETURNING s.id, s.version, s.trade, s.customer_id, s.professional_id, caller.id AS actor_id
)
INSERT INTO events (type, sos_id, version, trade, customer_id, professional_id, actor_id)
SELECT ''cancelled'', id, version, trade, customer_id, professional_id, actor_id FROM cancelled
RETURNING id, at, type, sos_id, version, trade, customer_id, professional_id, actor_id, end_reason, radius_m, asked, retry_at, leased_until, failures, revision, fields, guest
;
END $cached$', '2026-12-30 02:57:02.301247+00', '2026-12-30 05:57:04.143412+00');
INSERT INTO public.cached_statements VALUES ('cached."SOSComplete_c9929e97244e"', 'CREATE FUNCTION cached."SOSComplete_c9929e97244e"(text, outcome, text, uuid, integer) RETURNS TABLE ("1" uuid, "2" timestamp with time zone, "3" event_type, "4" uuid, "5" integer, "6" text, "7" uuid, "8" uuid, "9" uuid, "10" text, "11" integer, "12" uuid[], "13" timestamp with time zone, "14" timestamp with time zone, "15" integer, "16" integer, "17" text[], "18" boolean)
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET enable_material = off AS $cached$
BEGIN RETURN QUERY
-- name: SOSComplete :many
/* cached */ WITH caller AS (
    SELECT a.id, may(a.role, a.enabled, ''dispatch'') AS is_desk FROM accounts a WHERE a.subject = $1::text AND a.enabled FOR SHARE
), completed AS (
    UPDATE sos s SET status = ''COMPLETED'', outcome = $2::outcome, note = $3, note_by = caller.id
    FROM caller
    WHERE s.id = $4 AND (s.status IN (''ASSIGNED'', ''ARRIVED'')) IS TRUE AND (caller.id IN (s.professional_id, s.customer_id) OR caller.is_desk)
      AND s.version = coalesce($5::integer, s.version)
    RETURNING s.id, s.version, s.trade, s.customer_id, s.professional_id, caller.id AS actor_id
)
INSERT INTO events (type, sos_id, version, trade, customer_id, professional_id, actor_id)
SELECT ''completed'', id, version, trade, customer_id, professional_id, actor_id FROM completed
RETURNING id, at, type, sos_id, version, trade, customer_id, professional_id, actor_id, end_reason, radius_m, asked, retry_at, leased_until, failures, revision, fields, guest
;
END $cached$', '2026-12-30 02:57:02.301247+00', '2026-12-30 05:57:04.143412+00');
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
END $cached$', '2026-12-30 02:57:02.301247+00', '2026-12-30 05:57:04.143412+00');
INSERT INTO public.cached_statements VALUES ('cached."SOSEndDue_11555308d379"', 'CREATE FUNCTION cached."SOSEndDue_11555308d379"(text[]) RETURNS TABLE ("1" uuid, "2" timestamp with time zone, "3" event_type, "4" uuid, "5" integer, "6" text, "7" uuid, "8" uuid, "9" uuid, "10" text, "11" integer, "12" uuid[], "13" timestamp with time zone, "14" timestamp with time zone, "15" integer, "16" integer, "17" text[], "18" boolean)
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
    RETURNING s.id, s.status, s.version, s.trade, s.customer_id, s.professional_id, s.end_reason
)
INSERT INTO events (type, sos_id, version, trade, customer_id, professional_id, end_reason)
SELECT lower(status::text)::event_type, id, version, trade, customer_id, professional_id, end_reason FROM ended
RETURNING id, at, type, sos_id, version, trade, customer_id, professional_id, actor_id, end_reason, radius_m, asked, retry_at, leased_until, failures, revision, fields, guest
;
END $cached$', '2026-12-30 02:57:02.301247+00', '2026-12-30 05:57:04.143412+00');
INSERT INTO public.cached_statements VALUES ('cached."SOSLock_446d322235ab"', 'CREATE FUNCTION cached."SOSLock_446d322235ab"(uuid) RETURNS TABLE ("1" boolean)
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET enable_material = off AS $cached$
BEGIN RETURN QUERY
-- name: SOSLock :execrows
/* cached */ SELECT true FROM sos WHERE id = $1 FOR NO KEY UPDATE
;
END $cached$', '2026-12-30 02:57:02.301247+00', '2026-12-30 05:57:04.143412+00');
INSERT INTO public.cached_statements VALUES ('cached."SOSMarkOverdue_32e5944fdc75"', 'CREATE FUNCTION cached."SOSMarkOverdue_32e5944fdc75"(text[]) RETURNS TABLE ("1" uuid, "2" timestamp with time zone, "3" event_type, "4" uuid, "5" integer, "6" text, "7" uuid, "8" uuid, "9" uuid, "10" text, "11" integer, "12" uuid[], "13" timestamp with time zone, "14" timestamp with time zone, "15" integer, "16" integer, "17" text[], "18" boolean)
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
    RETURNING s.id, s.version, s.trade, s.customer_id, s.professional_id
)
INSERT INTO events (type, sos_id, version, trade, customer_id, professional_id)
SELECT ''overdue'', id, version, trade, customer_id, professional_id FROM marked
RETURNING id, at, type, sos_id, version, trade, customer_id, professional_id, actor_id, end_reason, radius_m, asked, retry_at, leased_until, failures, revision, fields, guest
;
END $cached$', '2026-12-30 02:57:02.301247+00', '2026-12-30 05:57:04.143412+00');
INSERT INTO public.cached_statements VALUES ('cached."SOSNextStep_bb844db43297"', 'CREATE FUNCTION cached."SOSNextStep_bb844db43297"(uuid) RETURNS TABLE ("1" boolean, "2" integer, "3" timestamp with time zone, "4" integer, "5" integer)
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET enable_material = off AS $cached$
BEGIN RETURN QUERY
-- name: SOSNextStep :one
/* cached */ WITH own AS MATERIALIZED (SELECT remind_at FROM open_offers WHERE sos_id = $1)
SELECT true AS open, (s.offered + cardinality(s.moved_away_from))::integer AS ever_offered, s.created_at,
       greatest(ceil(extract(epoch FROM s.due_at - clock_timestamp())), 0)::integer AS due_in_seconds,
       greatest(ceil(extract(epoch FROM least(s.due_at, (SELECT min(remind_at) FROM own)) - clock_timestamp())), 0)::integer AS remind_in_seconds
FROM sos s WHERE s.id = $1 AND s.due_at IS NOT NULL
;
END $cached$', '2026-12-30 02:57:02.301247+00', '2026-12-30 05:57:04.143412+00');
INSERT INTO public.cached_statements VALUES ('cached."SOSRaise_5e03ffb0a3ca"', 'CREATE FUNCTION cached."SOSRaise_5e03ffb0a3ca"(uuid, uuid, text, text, text, text, text, double precision, double precision, text, bytea, text, text, text, text) RETURNS TABLE ("1" uuid, "2" timestamp with time zone, "3" event_type, "4" uuid, "5" integer, "6" text, "7" uuid, "8" uuid, "9" uuid, "10" text, "11" integer, "12" uuid[], "13" timestamp with time zone, "14" timestamp with time zone, "15" integer, "16" integer, "17" text[], "18" boolean)
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET enable_material = off AS $cached$
BEGIN RETURN QUERY
-- name: SOSRaise :many
/* cached */ WITH raised AS (
    INSERT INTO sos (id, customer_id, raiser_id, trade, description, address, reference, details, lat, lng, area,
                     idempotency_key, request_digest, expires_at, abandon_at, due_at)
    SELECT $1, coalesce($2::uuid, a.id), CASE WHEN $2::uuid IS NOT NULL THEN a.id END,
           $3::text, $4, $5, $6, ($7::text)::json, $8::float8, $9::float8, place.area,
           $10, $11,
           now() + least((settings_for(place.area, $3::text)).search_seconds, p.abandon_seconds) * interval ''1 second'',
           now() + p.abandon_seconds * interval ''1 second'', now()
    FROM accounts a, policy p, place_of($8::float8, $9::float8) place (area, is_served)
    WHERE a.subject = $12::text
      AND may(a.role, a.enabled, CASE WHEN $2::uuid IS NULL THEN ''raise_own''::permission ELSE ''raise_for_guests'' END)
      AND $3::text = ANY (p.trades)
      AND place.is_served
      AND raise_wait_seconds(a.*, $2::uuid IS NOT NULL) = 0
    ON CONFLICT DO NOTHING
    RETURNING id, version, trade, customer_id, raiser_id
), guest AS (
    INSERT INTO accounts (id, guest, name, phone, locale)
    SELECT raised.customer_id, true, $13::text, $14::text, $15::text FROM raised WHERE raised.raiser_id IS NOT NULL
)
INSERT INTO events (type, sos_id, version, trade, customer_id, actor_id)
SELECT ''created'', raised.id, version, trade, customer_id, coalesce(raiser_id, customer_id) FROM raised
RETURNING id, at, type, sos_id, version, trade, customer_id, professional_id, actor_id, end_reason, radius_m, asked, retry_at, leased_until, failures, revision, fields, guest
;
END $cached$', '2026-12-30 02:57:02.301247+00', '2026-12-30 05:57:04.143412+00');
INSERT INTO public.cached_statements VALUES ('cached."SOSSeenBy_707777f04ff0"', 'CREATE FUNCTION cached."SOSSeenBy_707777f04ff0"(uuid, text) RETURNS TABLE ("1" uuid, "2" status, "3" integer, "4" text, "5" text, "6" text, "7" double precision, "8" double precision, "9" uuid, "10" uuid, "11" jsonb, "12" jsonb, "13" integer, "14" integer, "15" uuid[], "16" uuid[], "17" text, "18" timestamp with time zone, "19" timestamp with time zone, "20" text, "21" boolean, "22" boolean, "23" integer, "24" uuid, "25" text, "26" text, "27" json, "28" bytea, "29" uuid[], "30" timestamp with time zone, "31" timestamp with time zone, "32" timestamp with time zone, "33" timestamp with time zone, "34" timestamp with time zone, "35" outcome, "36" text, "37" uuid, "38" text, "39" uuid, "40" text, "41" role, "42" boolean, "43" boolean, "44" boolean, "45" boolean, "46" boolean, "47" boolean, "48" boolean, "49" boolean, "50" integer)
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET enable_material = off AS $cached$
BEGIN RETURN QUERY
-- name: SOSSeenBy :one
/* cached */ SELECT d.id, d.status, d.version, d.trade, d.description, d.address, d.lat, d.lng, d.customer_id, d.professional_id, d.customer, d.professional, d.offered, d.radius_m, d.declined, d.former_holders, d.idempotency_key, d.created_at, d.expires_at, d.end_reason, d.overdue, d.lapsed, d.revision, d.raiser_id, d.area, d.reference, d.details, d.request_digest, d.moved_away_from, d.assigned_at, d.eta_at, d.arrived_at, d.ended_at, d.abandon_at, d.outcome, d.note, d.note_by, d.tracking_url, c.id, c.subject, c.role, c.enabled, c.may_work, c.may_raise_own, c.may_raise_for_guests, c.may_manage_raised, c.may_dispatch, c.may_administer, (o.sos_id IS NOT NULL)::boolean AS was_offered, o.distance_m
FROM sos_details d, callers c LEFT JOIN offers o ON o.sos_id = $1 AND o.professional_id = c.id
WHERE d.id = $1 AND c.subject = $2::text
;
END $cached$', '2026-12-30 02:57:02.301247+00', '2026-12-30 05:57:04.143412+00');
INSERT INTO public.cached_statements VALUES ('cached."SOSWave_eea4f5d94c70"', 'CREATE FUNCTION cached."SOSWave_eea4f5d94c70"(uuid) RETURNS TABLE ("1" uuid, "2" timestamp with time zone, "3" event_type, "4" uuid, "5" integer, "6" text, "7" uuid, "8" uuid, "9" uuid, "10" text, "11" integer, "12" uuid[], "13" timestamp with time zone, "14" timestamp with time zone, "15" integer, "16" integer, "17" text[], "18" boolean)
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET enable_material = off AS $cached$
BEGIN RETURN QUERY
-- name: SOSWave :many
/* cached */ WITH due AS (
    SELECT choice.ring_m, choice.people, choice.distances_m
    FROM sos s, choose_wave(s.*) choice (ring_m, people, distances_m)
    WHERE s.id = $1 AND (s.status = ''PENDING'') IS TRUE AND s.due_at <= now() AND s.expires_at > now()
), waved AS (
    UPDATE sos s
    SET radius_m = due.ring_m, offered = s.offered + cardinality(due.people),
        due_at = least(now() + (settings_for(s.area, s.trade)).wave_seconds * interval ''1 second'', s.expires_at)
    FROM due
    WHERE s.id = $1
    RETURNING s.id, s.version, s.trade, s.customer_id, s.radius_m, s.abandon_at
), made AS (
    INSERT INTO offers (sos_id, professional_id, distance_m, abandon_at)
    SELECT waved.id, unnest(due.people), round(unnest(due.distances_m) / 100) * 100, waved.abandon_at FROM waved, due
)
INSERT INTO events (type, sos_id, version, trade, customer_id, radius_m, asked)
SELECT ''wave'', id, version, trade, customer_id, radius_m, due.people FROM waved, due
RETURNING id, at, type, sos_id, version, trade, customer_id, professional_id, actor_id, end_reason, radius_m, asked, retry_at, leased_until, failures, revision, fields, guest
;
END $cached$', '2026-12-30 02:57:02.301247+00', '2026-12-30 05:57:04.143412+00');
INSERT INTO public.cached_statements VALUES ('cached."SOSWithdraw_a48863c02e69"', 'CREATE FUNCTION cached."SOSWithdraw_a48863c02e69"(text, uuid, integer) RETURNS TABLE ("1" uuid, "2" timestamp with time zone, "3" event_type, "4" uuid, "5" integer, "6" text, "7" uuid, "8" uuid, "9" uuid, "10" text, "11" integer, "12" uuid[], "13" timestamp with time zone, "14" timestamp with time zone, "15" integer, "16" integer, "17" text[], "18" boolean)
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET enable_material = off AS $cached$
BEGIN RETURN QUERY
-- name: SOSWithdraw :many
/* cached */ WITH caller AS (
    SELECT a.id FROM accounts a WHERE a.subject = $1::text AND a.enabled FOR NO KEY UPDATE
), reopened AS (
    UPDATE sos s SET status = ''PENDING''
    FROM caller
    WHERE s.id = $2 AND (s.status IN (''ASSIGNED'', ''ARRIVED'') AND s.professional_id = caller.id) IS TRUE
      AND s.version = coalesce($3::integer, s.version)
    RETURNING s.id, s.version, s.trade, s.customer_id, caller.id AS actor_id
)
INSERT INTO events (type, sos_id, version, trade, customer_id, professional_id, actor_id)
SELECT ''withdrawn'', id, version, trade, customer_id, actor_id, actor_id FROM reopened
RETURNING id, at, type, sos_id, version, trade, customer_id, professional_id, actor_id, end_reason, radius_m, asked, retry_at, leased_until, failures, revision, fields, guest
;
END $cached$', '2026-12-30 02:57:02.301247+00', '2026-12-30 05:57:04.143412+00');


INSERT INTO public.deliveries VALUES ('01a2c586-042d-76fb-8b47-6a5084e032df', '2026-12-30 05:57:04.172608+00', 'push', 'update', 'be7a87af-03ad-4524-9dfb-bddeacbdc972', '01a2c586-042d-79d4-bf03-981633b9f7b3', NULL, 1, 'sent', NULL, 1, 0, 0, '', '{42ae5dbc-0527-4393-9cf8-7e6a253c8e4f}', false);
INSERT INTO public.deliveries VALUES ('01a2c586-03ed-7c32-8662-2ac2a6c1f0fd', '2026-12-30 04:57:04.107123+00', 'bus', 'event', 'b85aa3ef-c0a1-4500-a54b-0b719dcb6753', '01a2c586-03eb-7217-8b36-3f476a30ec83', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false);
INSERT INTO public.deliveries VALUES ('01a2c586-00e7-7006-ba0b-fec153169da8', '2026-12-30 02:57:03.331496+00', 'bus', 'event', 'e2aff7fb-fd8b-4ca3-b2af-db0c0b67b9c9', '01a2c586-00e3-7195-8438-50f5d7a36655', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false);
INSERT INTO public.deliveries VALUES ('01a2c586-0181-7deb-8276-ce3c7059f03d', '2026-12-30 02:57:03.483911+00', 'bus', 'event', 'e2aff7fb-fd8b-4ca3-b2af-db0c0b67b9c9', '01a2c586-017c-7c97-a865-1c39fe057c4f', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false);
INSERT INTO public.deliveries VALUES ('01a2c586-029d-7eb9-912d-9830d24b5bee', '2026-12-30 02:57:03.772638+00', 'bus', 'event', 'e2aff7fb-fd8b-4ca3-b2af-db0c0b67b9c9', '01a2c586-029d-7846-8532-e02d70e0b116', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false);
INSERT INTO public.deliveries VALUES ('01a2c586-0181-7ae1-b0d0-90eb821df712', '2026-12-30 02:57:03.483911+00', 'push', 'offer', 'e2aff7fb-fd8b-4ca3-b2af-db0c0b67b9c9', '01a2c586-017c-7c97-a865-1c39fe057c4f', '{c682871b-9a07-4049-a9bb-6786b4f3afd4,2f01390f-877c-42cf-ad8a-24007e513d50}', 1, 'sent', NULL, 1, 0, 0, '', '{c682871b-9a07-4049-a9bb-6786b4f3afd4,2f01390f-877c-42cf-ad8a-24007e513d50}', false);
INSERT INTO public.deliveries VALUES ('01a2c586-01e6-720c-aef4-3ade29ea7297', '2026-12-30 02:57:03.587541+00', 'bus', 'event', 'e2aff7fb-fd8b-4ca3-b2af-db0c0b67b9c9', '01a2c586-01e3-7ded-ae15-ed38e394f26b', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false);
INSERT INTO public.deliveries VALUES ('01a2c586-01e6-7f3d-87e0-f5806998baa5', '2026-12-30 02:57:03.587541+00', 'push', 'update', 'e2aff7fb-fd8b-4ca3-b2af-db0c0b67b9c9', '01a2c586-01e3-7ded-ae15-ed38e394f26b', NULL, 1, 'sent', NULL, 1, 0, 0, '', '{e540529b-5e0e-49e9-b2a1-506b8bf1db10,e540529b-5e0e-49e9-b2a1-506b8bf1db10}', false);
INSERT INTO public.deliveries VALUES ('01a2c586-01e6-7dc4-875c-a87d01897ccd', '2026-12-30 02:57:03.587541+00', 'push', 'offer_closed', 'e2aff7fb-fd8b-4ca3-b2af-db0c0b67b9c9', '01a2c586-01e3-7ded-ae15-ed38e394f26b', NULL, 3, 'sent', NULL, 1, 0, 0, '', '{2f01390f-877c-42cf-ad8a-24007e513d50}', false);
INSERT INTO public.deliveries VALUES ('01a2c586-0267-7b77-85d7-610df010b25c', '2026-12-30 02:57:03.711013+00', 'bus', 'event', 'e2aff7fb-fd8b-4ca3-b2af-db0c0b67b9c9', '01a2c586-025f-704e-a32c-fbfac395a0ea', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false);
INSERT INTO public.deliveries VALUES ('01a2c586-029d-778d-a096-00b2fb5f84cf', '2026-12-30 02:57:03.772638+00', 'push', 'update', 'e2aff7fb-fd8b-4ca3-b2af-db0c0b67b9c9', '01a2c586-029d-7846-8532-e02d70e0b116', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{e540529b-5e0e-49e9-b2a1-506b8bf1db10,e540529b-5e0e-49e9-b2a1-506b8bf1db10}', false);
INSERT INTO public.deliveries VALUES ('01a2c586-03ed-7606-9be9-fbdfd5e12e20', '2026-12-30 04:57:04.107123+00', 'push', 'update', 'b85aa3ef-c0a1-4500-a54b-0b719dcb6753', '01a2c586-03eb-7217-8b36-3f476a30ec83', NULL, 1, 'sent', NULL, 1, 0, 0, '', '{c682871b-9a07-4049-a9bb-6786b4f3afd4}', false);
INSERT INTO public.deliveries VALUES ('01a2c586-03f4-785c-9201-c7407e00f226', '2026-12-30 04:57:04.116119+00', 'bus', 'event', 'b85aa3ef-c0a1-4500-a54b-0b719dcb6753', '01a2c586-03f4-73a3-97c2-fef24f913d1b', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false);
INSERT INTO public.deliveries VALUES ('01a2c586-041f-7dec-950e-75252d21cfa7', '2026-12-30 05:57:04.158458+00', 'bus', 'event', 'be7a87af-03ad-4524-9dfb-bddeacbdc972', '01a2c586-041e-7f8f-a61c-986d055605a8', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false);
INSERT INTO public.deliveries VALUES ('01a2c586-0425-7342-9ac5-c9af005efd82', '2026-12-30 05:57:04.163987+00', 'bus', 'event', 'be7a87af-03ad-4524-9dfb-bddeacbdc972', '01a2c586-0424-7ebc-82e4-231a36970c5a', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false);
INSERT INTO public.deliveries VALUES ('01a2c586-042d-7073-b03b-c5a3c00509bb', '2026-12-30 05:57:04.172608+00', 'push', 'offer_closed', 'be7a87af-03ad-4524-9dfb-bddeacbdc972', '01a2c586-042d-79d4-bf03-981633b9f7b3', NULL, 3, 'sent', NULL, 1, 0, 0, '', '{2f01390f-877c-42cf-ad8a-24007e513d50}', false);
INSERT INTO public.deliveries VALUES ('01a2c586-0425-7423-9728-effeea1f2a8a', '2026-12-30 05:57:04.163987+00', 'push', 'offer', 'be7a87af-03ad-4524-9dfb-bddeacbdc972', '01a2c586-0424-7ebc-82e4-231a36970c5a', '{c682871b-9a07-4049-a9bb-6786b4f3afd4,2f01390f-877c-42cf-ad8a-24007e513d50}', 1, 'sent', NULL, 1, 0, 0, '', '{c682871b-9a07-4049-a9bb-6786b4f3afd4,2f01390f-877c-42cf-ad8a-24007e513d50}', false);
INSERT INTO public.deliveries VALUES ('01a2c586-042d-7c3e-a25f-81230dc69ecb', '2026-12-30 05:57:04.172608+00', 'bus', 'event', 'be7a87af-03ad-4524-9dfb-bddeacbdc972', '01a2c586-042d-79d4-bf03-981633b9f7b3', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false);
INSERT INTO public.deliveries VALUES ('01a2c586-0457-7517-9ce2-deada901f041', '2026-12-30 05:57:04.21432+00', 'bus', 'event', '2c8ad672-b35f-4f43-ae85-54384c1ea349', '01a2c586-0456-79bf-af1b-1507ad7ef699', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false);
INSERT INTO public.deliveries VALUES ('01a2c586-045d-7a9a-b9c1-389e057fa24d', '2026-12-30 05:57:04.220011+00', 'bus', 'event', '2c8ad672-b35f-4f43-ae85-54384c1ea349', '01a2c586-045c-7d27-bfda-02060192263b', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false);
INSERT INTO public.deliveries VALUES ('01a2c586-0474-7443-86a4-cf67ea295ff8', '2026-12-30 05:57:04.24277+00', 'push', 'offer', '9cad2a76-af89-4673-8bf0-f7aea4121f2a', '01a2c586-0473-786a-ad20-db39c38b5bc5', '{2f01390f-877c-42cf-ad8a-24007e513d50}', 1, 'sent', NULL, 1, 0, 0, '', '{2f01390f-877c-42cf-ad8a-24007e513d50}', false);
INSERT INTO public.deliveries VALUES ('01a2c586-045d-72d9-aafd-452004ff9f2f', '2026-12-30 05:57:04.220011+00', 'push', 'offer', '2c8ad672-b35f-4f43-ae85-54384c1ea349', '01a2c586-045c-7d27-bfda-02060192263b', '{c682871b-9a07-4049-a9bb-6786b4f3afd4,2f01390f-877c-42cf-ad8a-24007e513d50}', 1, 'sent', NULL, 1, 0, 0, '', '{c682871b-9a07-4049-a9bb-6786b4f3afd4,2f01390f-877c-42cf-ad8a-24007e513d50}', false);
INSERT INTO public.deliveries VALUES ('01a2c586-0465-7605-8326-26b5af7f584f', '2026-12-30 05:57:04.228221+00', 'bus', 'event', '2c8ad672-b35f-4f43-ae85-54384c1ea349', '01a2c586-0464-7212-80f6-39448bb2447f', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false);
INSERT INTO public.deliveries VALUES ('01a2c586-0465-7f26-a2f1-91467505bbc8', '2026-12-30 05:57:04.228221+00', 'push', 'update', '2c8ad672-b35f-4f43-ae85-54384c1ea349', '01a2c586-0464-7212-80f6-39448bb2447f', NULL, 1, 'sent', NULL, 1, 0, 0, '', '{e540529b-5e0e-49e9-b2a1-506b8bf1db10,e540529b-5e0e-49e9-b2a1-506b8bf1db10}', false);
INSERT INTO public.deliveries VALUES ('01a2c586-0465-7199-8cd5-1147a1102254', '2026-12-30 05:57:04.228221+00', 'push', 'offer_closed', '2c8ad672-b35f-4f43-ae85-54384c1ea349', '01a2c586-0464-7212-80f6-39448bb2447f', NULL, 3, 'sent', NULL, 1, 0, 0, '', '{2f01390f-877c-42cf-ad8a-24007e513d50}', false);
INSERT INTO public.deliveries VALUES ('01a2c586-046e-7ed9-a01a-2c5511b04b56', '2026-12-30 05:57:04.23788+00', 'bus', 'event', '9cad2a76-af89-4673-8bf0-f7aea4121f2a', '01a2c586-046e-775d-aa0b-31a2ed3589cb', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false);
INSERT INTO public.deliveries VALUES ('01a2c586-0473-7482-9efe-711567405043', '2026-12-30 05:57:04.24277+00', 'bus', 'event', '9cad2a76-af89-4673-8bf0-f7aea4121f2a', '01a2c586-0473-786a-ad20-db39c38b5bc5', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false);
INSERT INTO public.deliveries VALUES ('01a2c586-047c-79f9-bc40-3f3638220b25', '2026-12-30 05:57:04.251278+00', 'bus', 'event', '9cad2a76-af89-4673-8bf0-f7aea4121f2a', '01a2c586-047b-72f6-bac9-4da1c439d4a8', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false);
INSERT INTO public.deliveries VALUES ('01a2c586-0484-70cf-9332-93bc4cd8c31a', '2026-12-30 05:57:04.259963+00', 'push', 'update', '9cad2a76-af89-4673-8bf0-f7aea4121f2a', '01a2c586-0484-750f-820b-7102c7692423', NULL, 1, 'sent', NULL, 1, 0, 0, '', '{844dad6e-f240-41d1-b261-98bf359b9e4b}', false);
INSERT INTO public.deliveries VALUES ('01a2c586-047c-7a8b-944d-af87ecc7cf38', '2026-12-30 05:57:04.251278+00', 'push', 'update', '9cad2a76-af89-4673-8bf0-f7aea4121f2a', '01a2c586-047b-72f6-bac9-4da1c439d4a8', NULL, 1, 'sent', NULL, 1, 0, 0, '', '{844dad6e-f240-41d1-b261-98bf359b9e4b}', false);
INSERT INTO public.deliveries VALUES ('01a2c586-047c-7b8b-b29a-4750c8bddad3', '2026-12-30 05:57:04.251278+00', 'push', 'offer_closed', '9cad2a76-af89-4673-8bf0-f7aea4121f2a', '01a2c586-047b-72f6-bac9-4da1c439d4a8', NULL, 3, 'dropped', NULL, 1, 0, 0, 'nobody_to_tell', '{}', false);
INSERT INTO public.deliveries VALUES ('01a2c586-0484-701c-91fa-24f602568a7f', '2026-12-30 05:57:04.259963+00', 'bus', 'event', '9cad2a76-af89-4673-8bf0-f7aea4121f2a', '01a2c586-0484-750f-820b-7102c7692423', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false);
INSERT INTO public.deliveries VALUES ('01a2c586-0498-7ea4-8116-cde26ee3bd44', '2026-12-30 05:57:04.27988+00', 'bus', 'event', 'd035f2c1-bb7f-4c2c-8130-db9111584b2a', '01a2c586-0498-7a55-ad9d-611333ec5a9e', NULL, 2, 'waiting', '2026-12-30 05:57:14.278465+00', 0, 0, 0, '', '{}', false);
INSERT INTO public.deliveries VALUES ('01a2c586-0406-7afb-8e81-7846f529f579', '2026-12-30 05:57:04.133415+00', 'push', 'offer_closed', 'b85aa3ef-c0a1-4500-a54b-0b719dcb6753', '01a2c586-0405-7a10-91fb-145b2f53189c', NULL, 3, 'dropped', NULL, 1, 0, 0, 'nobody_to_tell', '{}', false);
INSERT INTO public.deliveries VALUES ('01a2c586-0268-735c-8f00-2f91c8358808', '2026-12-30 02:57:03.711013+00', 'push', 'update', 'e2aff7fb-fd8b-4ca3-b2af-db0c0b67b9c9', '01a2c586-025f-704e-a32c-fbfac395a0ea', NULL, 1, 'sent', NULL, 1, 0, 0, '', '{e540529b-5e0e-49e9-b2a1-506b8bf1db10,e540529b-5e0e-49e9-b2a1-506b8bf1db10}', false);
INSERT INTO public.deliveries VALUES ('01a2c586-0268-7965-b3f4-6960388fff96', '2026-12-30 02:57:03.711013+00', 'push', 'offer', 'e2aff7fb-fd8b-4ca3-b2af-db0c0b67b9c9', '01a2c586-025f-704e-a32c-fbfac395a0ea', '{2f01390f-877c-42cf-ad8a-24007e513d50}', 1, 'sent', NULL, 1, 0, 0, '', '{2f01390f-877c-42cf-ad8a-24007e513d50}', false);
INSERT INTO public.deliveries VALUES ('01a2c586-027a-7a95-95bd-19badc58f6a3', '2026-12-30 02:57:03.737499+00', 'bus', 'event', 'e2aff7fb-fd8b-4ca3-b2af-db0c0b67b9c9', '01a2c586-0279-77b2-8407-aa2c3c0378d3', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false);
INSERT INTO public.deliveries VALUES ('01a2c586-0281-7170-8bcd-f6be08ca6c4b', '2026-12-30 02:57:03.744647+00', 'bus', 'event', 'e2aff7fb-fd8b-4ca3-b2af-db0c0b67b9c9', '01a2c586-0281-70d7-a119-9ee07e050201', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false);
INSERT INTO public.deliveries VALUES ('01a2c586-02ab-72ca-b7ca-75d99f0a015a', '2026-12-30 02:57:03.786928+00', 'bus', 'event', 'b85aa3ef-c0a1-4500-a54b-0b719dcb6753', '01a2c586-02ab-767b-9f27-dc5c799bcf3c', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false);
INSERT INTO public.deliveries VALUES ('01a2c586-0281-7a0a-a4b9-80c2aa9e1255', '2026-12-30 02:57:03.744647+00', 'push', 'update', 'e2aff7fb-fd8b-4ca3-b2af-db0c0b67b9c9', '01a2c586-0281-70d7-a119-9ee07e050201', NULL, 1, 'sent', NULL, 1, 0, 0, '', '{e540529b-5e0e-49e9-b2a1-506b8bf1db10,e540529b-5e0e-49e9-b2a1-506b8bf1db10}', false);
INSERT INTO public.deliveries VALUES ('01a2c586-0281-7f42-8c8f-beb59e107ffc', '2026-12-30 02:57:03.744647+00', 'push', 'offer_closed', 'e2aff7fb-fd8b-4ca3-b2af-db0c0b67b9c9', '01a2c586-0281-70d7-a119-9ee07e050201', NULL, 3, 'dropped', NULL, 1, 0, 0, 'nobody_to_tell', '{}', false);
INSERT INTO public.deliveries VALUES ('01a2c586-0290-7e09-8c52-e76ae2bfe919', '2026-12-30 02:57:03.759306+00', 'bus', 'event', 'e2aff7fb-fd8b-4ca3-b2af-db0c0b67b9c9', '01a2c586-028f-74d2-b31b-f1905f413b46', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false);
INSERT INTO public.deliveries VALUES ('01a2c586-0290-783f-a457-1cf88c5e12d8', '2026-12-30 02:57:03.759306+00', 'push', 'update', 'e2aff7fb-fd8b-4ca3-b2af-db0c0b67b9c9', '01a2c586-028f-74d2-b31b-f1905f413b46', NULL, 1, 'sent', NULL, 1, 0, 0, '', '{e540529b-5e0e-49e9-b2a1-506b8bf1db10,e540529b-5e0e-49e9-b2a1-506b8bf1db10}', false);
INSERT INTO public.deliveries VALUES ('01a2c586-02bb-7062-acfd-a5006844865d', '2026-12-30 02:57:03.800401+00', 'bus', 'event', 'b85aa3ef-c0a1-4500-a54b-0b719dcb6753', '01a2c586-02b8-7e53-ad5e-65dffa439140', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false);
INSERT INTO public.deliveries VALUES ('01a2c586-02bb-7e33-8d92-f0eefc634193', '2026-12-30 02:57:03.800401+00', 'push', 'offer', 'b85aa3ef-c0a1-4500-a54b-0b719dcb6753', '01a2c586-02b8-7e53-ad5e-65dffa439140', '{c682871b-9a07-4049-a9bb-6786b4f3afd4,2f01390f-877c-42cf-ad8a-24007e513d50}', 1, 'sent', NULL, 1, 0, 0, '', '{c682871b-9a07-4049-a9bb-6786b4f3afd4,2f01390f-877c-42cf-ad8a-24007e513d50}', false);
INSERT INTO public.deliveries VALUES ('01a2c586-02d3-75a4-b3a5-8e444d8636e9', '2026-12-30 02:57:03.826366+00', 'bus', 'event', 'b85aa3ef-c0a1-4500-a54b-0b719dcb6753', '01a2c586-02d2-7068-ab65-d09b3018c90a', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false);
INSERT INTO public.deliveries VALUES ('01a2c586-02e6-70ee-90f6-8642e91bca7a', '2026-12-30 02:57:03.845476+00', 'bus', 'event', 'b85aa3ef-c0a1-4500-a54b-0b719dcb6753', '01a2c586-02e5-7be1-a7c2-ad0d1773db38', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false);
INSERT INTO public.deliveries VALUES ('01a2c586-02ea-7667-81e0-24f34fe5d0a8', '2026-12-30 02:57:03.845476+00', 'push', 'update', 'b85aa3ef-c0a1-4500-a54b-0b719dcb6753', '01a2c586-02e5-7be1-a7c2-ad0d1773db38', NULL, 1, 'sent', NULL, 1, 0, 0, '', '{e540529b-5e0e-49e9-b2a1-506b8bf1db10,e540529b-5e0e-49e9-b2a1-506b8bf1db10}', false);
INSERT INTO public.deliveries VALUES ('01a2c586-02ea-72a1-bdc5-7fff7d41d41e', '2026-12-30 02:57:03.845476+00', 'push', 'offer_closed', 'b85aa3ef-c0a1-4500-a54b-0b719dcb6753', '01a2c586-02e5-7be1-a7c2-ad0d1773db38', NULL, 3, 'dropped', NULL, 1, 0, 0, 'nobody_to_tell', '{}', false);
INSERT INTO public.deliveries VALUES ('01a2c586-0378-7035-98dc-bebf8120e69f', '2026-12-30 04:57:03.990399+00', 'bus', 'event', 'b85aa3ef-c0a1-4500-a54b-0b719dcb6753', '01a2c586-0376-7ce6-9066-bdafc7317c4c', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false);
INSERT INTO public.deliveries VALUES ('01a2c586-0378-73bf-b767-4b9fc8e3b54a', '2026-12-30 04:57:03.990399+00', 'push', 'update', 'b85aa3ef-c0a1-4500-a54b-0b719dcb6753', '01a2c586-0376-7ce6-9066-bdafc7317c4c', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{c682871b-9a07-4049-a9bb-6786b4f3afd4,e540529b-5e0e-49e9-b2a1-506b8bf1db10,e540529b-5e0e-49e9-b2a1-506b8bf1db10}', false);
INSERT INTO public.deliveries VALUES ('01a2c586-0406-7725-9a31-3e7dccf78c87', '2026-12-30 05:57:04.133415+00', 'bus', 'event', 'b85aa3ef-c0a1-4500-a54b-0b719dcb6753', '01a2c586-0405-7a10-91fb-145b2f53189c', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false);
INSERT INTO public.deliveries VALUES ('01a2c586-0406-7932-a57e-6f9c9b4236d1', '2026-12-30 05:57:04.133415+00', 'push', 'update', 'b85aa3ef-c0a1-4500-a54b-0b719dcb6753', '01a2c586-0405-7a10-91fb-145b2f53189c', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{e540529b-5e0e-49e9-b2a1-506b8bf1db10,e540529b-5e0e-49e9-b2a1-506b8bf1db10}', false);
INSERT INTO public.deliveries VALUES ('01a2c586-0441-77fb-9f2f-1407ca11c9fb', '2026-12-30 05:57:04.190179+00', 'bus', 'event', 'be7a87af-03ad-4524-9dfb-bddeacbdc972', '01a2c586-043e-7f54-8bbd-efc3cf25aea7', NULL, 2, 'sent', NULL, 1, 0, 0, '', '{}', false);
INSERT INTO public.deliveries VALUES ('01a2c586-0441-77ba-9323-3579b5fde44e', '2026-12-30 05:57:04.190179+00', 'push', 'update', 'be7a87af-03ad-4524-9dfb-bddeacbdc972', '01a2c586-043e-7f54-8bbd-efc3cf25aea7', NULL, 1, 'sent', NULL, 1, 0, 0, '', '{c682871b-9a07-4049-a9bb-6786b4f3afd4}', false);


INSERT INTO public.deployment VALUES ('http://127.0.0.1:44087');


INSERT INTO public.devices VALUES ('ExponentPushToken[D13F7801-3E23-4006-A601-DD903FCBF0DE]', 'd13f7801-3e23-4006-a601-dd903fcbf0de', 'phone', '', '', '2026-12-30 02:57:02.864964+00', '', '');
INSERT INTO public.devices VALUES ('ExponentPushToken[C682871B-9A07-4049-A9BB-6786B4F3AFD4]', 'c682871b-9a07-4049-a9bb-6786b4f3afd4', 'phone', '', '', '2026-12-30 02:57:03.106894+00', '', '');
INSERT INTO public.devices VALUES ('ExponentPushToken[2F01390F-877C-42CF-AD8A-24007E513D50]', '2f01390f-877c-42cf-ad8a-24007e513d50', 'phone', '', '', '2026-12-30 02:57:03.180895+00', '', '');
INSERT INTO public.devices VALUES ('ExponentPushToken[E540529B-5E0E-49E9-B2A1-506B8BF1DB10]', 'e540529b-5e0e-49e9-b2a1-506b8bf1db10', 'phone', '', '', '2026-12-30 02:57:03.210512+00', '', '');
INSERT INTO public.devices VALUES ('ExponentPushToken[844DAD6E-F240-41D1-B261-98BF359B9E4B]', '844dad6e-f240-41d1-b261-98bf359b9e4b', 'phone', '', '', '2026-12-30 02:57:03.2216+00', '', '');
INSERT INTO public.devices VALUES ('ExpoPushToken[tablet]', 'e540529b-5e0e-49e9-b2a1-506b8bf1db10', 'tablet', 'it', 'customer', '2026-12-30 02:57:03.234684+00', '', '');
INSERT INTO public.devices VALUES ('ExponentPushToken[56243F43-7993-495B-BA64-1BE019191C13]', '56243f43-7993-495b-ba64-1be019191c13', 'phone', '', '', '2026-12-30 05:57:04.20402+00', '', '');
INSERT INTO public.devices VALUES ('ExponentPushToken[A95FE6CD-FD99-416D-98C1-6F40AF990594]', 'a95fe6cd-fd99-416d-98c1-6f40af990594', 'phone', '', '', '2026-12-30 05:57:04.275704+00', '', '');


INSERT INTO public.erased_logins VALUES ('42ae5dbc-0527-4393-9cf8-7e6a253c8e4f', '\xabc79c56830ad46931a1511c7f63ab4f614dce99a02d6b500b707f1c08bc553d', '2027-01-29 05:57:04.18348+00', NULL, false);


INSERT INTO public.events VALUES ('01a2c586-00e3-7195-8438-50f5d7a36655', '2026-12-30 02:57:03.331496+00', 'created', 'e2aff7fb-fd8b-4ca3-b2af-db0c0b67b9c9', 1, 'plumbing', 'e540529b-5e0e-49e9-b2a1-506b8bf1db10', NULL, 'e540529b-5e0e-49e9-b2a1-506b8bf1db10', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, false);
INSERT INTO public.events VALUES ('01a2c586-017c-7c97-a865-1c39fe057c4f', '2026-12-30 02:57:03.483911+00', 'wave', 'e2aff7fb-fd8b-4ca3-b2af-db0c0b67b9c9', 1, 'plumbing', 'e540529b-5e0e-49e9-b2a1-506b8bf1db10', NULL, NULL, NULL, 1000, '{c682871b-9a07-4049-a9bb-6786b4f3afd4,2f01390f-877c-42cf-ad8a-24007e513d50}', NULL, NULL, 0, NULL, NULL, false);
INSERT INTO public.events VALUES ('01a2c586-01e3-7ded-ae15-ed38e394f26b', '2026-12-30 02:57:03.587541+00', 'assigned', 'e2aff7fb-fd8b-4ca3-b2af-db0c0b67b9c9', 2, 'plumbing', 'e540529b-5e0e-49e9-b2a1-506b8bf1db10', 'c682871b-9a07-4049-a9bb-6786b4f3afd4', 'c682871b-9a07-4049-a9bb-6786b4f3afd4', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, false);
INSERT INTO public.events VALUES ('01a2c586-025f-704e-a32c-fbfac395a0ea', '2026-12-30 02:57:03.711013+00', 'withdrawn', 'e2aff7fb-fd8b-4ca3-b2af-db0c0b67b9c9', 3, 'plumbing', 'e540529b-5e0e-49e9-b2a1-506b8bf1db10', 'c682871b-9a07-4049-a9bb-6786b4f3afd4', 'c682871b-9a07-4049-a9bb-6786b4f3afd4', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, false);
INSERT INTO public.events VALUES ('01a2c586-0279-77b2-8407-aa2c3c0378d3', '2026-12-30 02:57:03.737499+00', 'wave', 'e2aff7fb-fd8b-4ca3-b2af-db0c0b67b9c9', 3, 'plumbing', 'e540529b-5e0e-49e9-b2a1-506b8bf1db10', NULL, NULL, NULL, 10000, '{}', NULL, NULL, 0, NULL, NULL, false);
INSERT INTO public.events VALUES ('01a2c586-0281-70d7-a119-9ee07e050201', '2026-12-30 02:57:03.744647+00', 'assigned', 'e2aff7fb-fd8b-4ca3-b2af-db0c0b67b9c9', 4, 'plumbing', 'e540529b-5e0e-49e9-b2a1-506b8bf1db10', '2f01390f-877c-42cf-ad8a-24007e513d50', '2f01390f-877c-42cf-ad8a-24007e513d50', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, false);
INSERT INTO public.events VALUES ('01a2c586-028f-74d2-b31b-f1905f413b46', '2026-12-30 02:57:03.759306+00', 'arrived', 'e2aff7fb-fd8b-4ca3-b2af-db0c0b67b9c9', 5, 'plumbing', 'e540529b-5e0e-49e9-b2a1-506b8bf1db10', '2f01390f-877c-42cf-ad8a-24007e513d50', '2f01390f-877c-42cf-ad8a-24007e513d50', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, false);
INSERT INTO public.events VALUES ('01a2c586-029d-7846-8532-e02d70e0b116', '2026-12-30 02:57:03.772638+00', 'completed', 'e2aff7fb-fd8b-4ca3-b2af-db0c0b67b9c9', 6, 'plumbing', 'e540529b-5e0e-49e9-b2a1-506b8bf1db10', '2f01390f-877c-42cf-ad8a-24007e513d50', '2f01390f-877c-42cf-ad8a-24007e513d50', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, false);
INSERT INTO public.events VALUES ('01a2c586-02ab-767b-9f27-dc5c799bcf3c', '2026-12-30 02:57:03.786928+00', 'created', 'b85aa3ef-c0a1-4500-a54b-0b719dcb6753', 1, 'plumbing', 'e540529b-5e0e-49e9-b2a1-506b8bf1db10', NULL, 'e540529b-5e0e-49e9-b2a1-506b8bf1db10', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, false);
INSERT INTO public.events VALUES ('01a2c586-02b8-7e53-ad5e-65dffa439140', '2026-12-30 02:57:03.800401+00', 'wave', 'b85aa3ef-c0a1-4500-a54b-0b719dcb6753', 1, 'plumbing', 'e540529b-5e0e-49e9-b2a1-506b8bf1db10', NULL, NULL, NULL, 1000, '{c682871b-9a07-4049-a9bb-6786b4f3afd4,2f01390f-877c-42cf-ad8a-24007e513d50}', NULL, NULL, 0, NULL, NULL, false);
INSERT INTO public.events VALUES ('01a2c586-0405-7a10-91fb-145b2f53189c', '2026-12-30 05:57:04.133415+00', 'expired', 'b85aa3ef-c0a1-4500-a54b-0b719dcb6753', 4, 'plumbing', 'e540529b-5e0e-49e9-b2a1-506b8bf1db10', NULL, NULL, 'nobody_accepted', NULL, NULL, NULL, NULL, 0, NULL, NULL, false);
INSERT INTO public.events VALUES ('01a2c586-041e-7f8f-a61c-986d055605a8', '2026-12-30 05:57:04.158458+00', 'created', 'be7a87af-03ad-4524-9dfb-bddeacbdc972', 1, 'plumbing', '42ae5dbc-0527-4393-9cf8-7e6a253c8e4f', NULL, '42ae5dbc-0527-4393-9cf8-7e6a253c8e4f', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, false);
INSERT INTO public.events VALUES ('01a2c586-0424-7ebc-82e4-231a36970c5a', '2026-12-30 05:57:04.163987+00', 'wave', 'be7a87af-03ad-4524-9dfb-bddeacbdc972', 1, 'plumbing', '42ae5dbc-0527-4393-9cf8-7e6a253c8e4f', NULL, NULL, NULL, 1000, '{c682871b-9a07-4049-a9bb-6786b4f3afd4,2f01390f-877c-42cf-ad8a-24007e513d50}', NULL, NULL, 0, NULL, NULL, false);
INSERT INTO public.events VALUES ('01a2c586-042d-79d4-bf03-981633b9f7b3', '2026-12-30 05:57:04.172608+00', 'assigned', 'be7a87af-03ad-4524-9dfb-bddeacbdc972', 2, 'plumbing', '42ae5dbc-0527-4393-9cf8-7e6a253c8e4f', 'c682871b-9a07-4049-a9bb-6786b4f3afd4', 'c682871b-9a07-4049-a9bb-6786b4f3afd4', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, false);
INSERT INTO public.events VALUES ('01a2c586-0456-79bf-af1b-1507ad7ef699', '2026-12-30 05:57:04.21432+00', 'created', '2c8ad672-b35f-4f43-ae85-54384c1ea349', 1, 'plumbing', 'e540529b-5e0e-49e9-b2a1-506b8bf1db10', NULL, 'e540529b-5e0e-49e9-b2a1-506b8bf1db10', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, false);
INSERT INTO public.events VALUES ('01a2c586-045c-7d27-bfda-02060192263b', '2026-12-30 05:57:04.220011+00', 'wave', '2c8ad672-b35f-4f43-ae85-54384c1ea349', 1, 'plumbing', 'e540529b-5e0e-49e9-b2a1-506b8bf1db10', NULL, NULL, NULL, 1000, '{c682871b-9a07-4049-a9bb-6786b4f3afd4,2f01390f-877c-42cf-ad8a-24007e513d50}', NULL, NULL, 0, NULL, NULL, false);
INSERT INTO public.events VALUES ('01a2c586-0464-7212-80f6-39448bb2447f', '2026-12-30 05:57:04.228221+00', 'assigned', '2c8ad672-b35f-4f43-ae85-54384c1ea349', 2, 'plumbing', 'e540529b-5e0e-49e9-b2a1-506b8bf1db10', 'c682871b-9a07-4049-a9bb-6786b4f3afd4', 'c682871b-9a07-4049-a9bb-6786b4f3afd4', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, false);
INSERT INTO public.events VALUES ('01a2c586-046e-775d-aa0b-31a2ed3589cb', '2026-12-30 05:57:04.23788+00', 'created', '9cad2a76-af89-4673-8bf0-f7aea4121f2a', 1, 'plumbing', '844dad6e-f240-41d1-b261-98bf359b9e4b', NULL, '844dad6e-f240-41d1-b261-98bf359b9e4b', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, false);
INSERT INTO public.events VALUES ('01a2c586-0473-786a-ad20-db39c38b5bc5', '2026-12-30 05:57:04.24277+00', 'wave', '9cad2a76-af89-4673-8bf0-f7aea4121f2a', 1, 'plumbing', '844dad6e-f240-41d1-b261-98bf359b9e4b', NULL, NULL, NULL, 1000, '{2f01390f-877c-42cf-ad8a-24007e513d50}', NULL, NULL, 0, NULL, NULL, false);
INSERT INTO public.events VALUES ('01a2c586-047b-72f6-bac9-4da1c439d4a8', '2026-12-30 05:57:04.251278+00', 'assigned', '9cad2a76-af89-4673-8bf0-f7aea4121f2a', 2, 'plumbing', '844dad6e-f240-41d1-b261-98bf359b9e4b', '2f01390f-877c-42cf-ad8a-24007e513d50', '2f01390f-877c-42cf-ad8a-24007e513d50', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, false);
INSERT INTO public.events VALUES ('01a2c586-0484-750f-820b-7102c7692423', '2026-12-30 05:57:04.259963+00', 'arrived', '9cad2a76-af89-4673-8bf0-f7aea4121f2a', 3, 'plumbing', '844dad6e-f240-41d1-b261-98bf359b9e4b', '2f01390f-877c-42cf-ad8a-24007e513d50', '2f01390f-877c-42cf-ad8a-24007e513d50', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, false);
INSERT INTO public.events VALUES ('01a2c586-0498-7a55-ad9d-611333ec5a9e', '2026-12-30 05:57:04.27988+00', 'created', 'd035f2c1-bb7f-4c2c-8130-db9111584b2a', 1, 'plumbing', 'a95fe6cd-fd99-416d-98c1-6f40af990594', NULL, 'a95fe6cd-fd99-416d-98c1-6f40af990594', NULL, NULL, NULL, '2026-12-30 05:57:14.278465+00', NULL, 0, NULL, NULL, false);
INSERT INTO public.events VALUES ('01a2c586-02d2-7068-ab65-d09b3018c90a', '2026-12-30 02:57:03.826366+00', 'declined', 'b85aa3ef-c0a1-4500-a54b-0b719dcb6753', 1, 'plumbing', 'e540529b-5e0e-49e9-b2a1-506b8bf1db10', '2f01390f-877c-42cf-ad8a-24007e513d50', '2f01390f-877c-42cf-ad8a-24007e513d50', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, false);
INSERT INTO public.events VALUES ('01a2c586-02e5-7be1-a7c2-ad0d1773db38', '2026-12-30 02:57:03.845476+00', 'assigned', 'b85aa3ef-c0a1-4500-a54b-0b719dcb6753', 2, 'plumbing', 'e540529b-5e0e-49e9-b2a1-506b8bf1db10', 'c682871b-9a07-4049-a9bb-6786b4f3afd4', 'c682871b-9a07-4049-a9bb-6786b4f3afd4', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, false);
INSERT INTO public.events VALUES ('01a2c586-0376-7ce6-9066-bdafc7317c4c', '2026-12-30 04:57:03.990399+00', 'overdue', 'b85aa3ef-c0a1-4500-a54b-0b719dcb6753', 2, 'plumbing', 'e540529b-5e0e-49e9-b2a1-506b8bf1db10', 'c682871b-9a07-4049-a9bb-6786b4f3afd4', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, false);
INSERT INTO public.events VALUES ('01a2c586-03eb-7217-8b36-3f476a30ec83', '2026-12-30 04:57:04.107123+00', 'released', 'b85aa3ef-c0a1-4500-a54b-0b719dcb6753', 3, 'plumbing', 'e540529b-5e0e-49e9-b2a1-506b8bf1db10', 'c682871b-9a07-4049-a9bb-6786b4f3afd4', 'e540529b-5e0e-49e9-b2a1-506b8bf1db10', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, false);
INSERT INTO public.events VALUES ('01a2c586-03f4-73a3-97c2-fef24f913d1b', '2026-12-30 04:57:04.116119+00', 'wave', 'b85aa3ef-c0a1-4500-a54b-0b719dcb6753', 3, 'plumbing', 'e540529b-5e0e-49e9-b2a1-506b8bf1db10', NULL, NULL, NULL, 10000, '{}', NULL, NULL, 0, NULL, NULL, false);
INSERT INTO public.events VALUES ('01a2c586-043e-7f54-8bbd-efc3cf25aea7', '2026-12-30 05:57:04.190179+00', 'cancelled', 'be7a87af-03ad-4524-9dfb-bddeacbdc972', 3, 'plumbing', '42ae5dbc-0527-4393-9cf8-7e6a253c8e4f', 'c682871b-9a07-4049-a9bb-6786b4f3afd4', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, false);


INSERT INTO public.goose_db_version VALUES (1, 0, true, '2026-12-30 05:57:01.924675');
INSERT INTO public.goose_db_version VALUES (2, 1, true, '2026-12-30 05:57:01.932054');
INSERT INTO public.goose_db_version VALUES (3, 2, true, '2026-12-30 05:57:01.9544');
INSERT INTO public.goose_db_version VALUES (4, 3, true, '2026-12-30 05:57:01.976288');
INSERT INTO public.goose_db_version VALUES (5, 4, true, '2026-12-30 05:57:02.040277');
INSERT INTO public.goose_db_version VALUES (6, 5, true, '2026-12-30 05:57:02.050586');
INSERT INTO public.goose_db_version VALUES (7, 6, true, '2026-12-30 05:57:02.058605');
INSERT INTO public.goose_db_version VALUES (8, 7, true, '2026-12-30 05:57:02.062087');
INSERT INTO public.goose_db_version VALUES (9, 8, true, '2026-12-30 05:57:02.067464');
INSERT INTO public.goose_db_version VALUES (10, 9, true, '2026-12-30 05:57:02.070945');
INSERT INTO public.goose_db_version VALUES (11, 10, true, '2026-12-30 05:57:02.086977');
INSERT INTO public.goose_db_version VALUES (12, 11, true, '2026-12-30 05:57:02.09659');
INSERT INTO public.goose_db_version VALUES (13, 12, true, '2026-12-30 05:57:02.111992');
INSERT INTO public.goose_db_version VALUES (14, 13, true, '2026-12-30 05:57:02.116973');
INSERT INTO public.goose_db_version VALUES (15, 14, true, '2026-12-30 05:57:02.135577');
INSERT INTO public.goose_db_version VALUES (16, 15, true, '2026-12-30 05:57:02.137709');
INSERT INTO public.goose_db_version VALUES (17, 16, true, '2026-12-30 05:57:02.143439');
INSERT INTO public.goose_db_version VALUES (18, 17, true, '2026-12-30 05:57:02.146064');
INSERT INTO public.goose_db_version VALUES (19, 18, true, '2026-12-30 05:57:02.159972');
INSERT INTO public.goose_db_version VALUES (20, 19, true, '2026-12-30 05:57:02.173069');
INSERT INTO public.goose_db_version VALUES (21, 20, true, '2026-12-30 05:57:02.179889');
INSERT INTO public.goose_db_version VALUES (22, 21, true, '2026-12-30 05:57:02.186551');
INSERT INTO public.goose_db_version VALUES (23, 22, true, '2026-12-30 05:57:02.190193');
INSERT INTO public.goose_db_version VALUES (24, 23, true, '2026-12-30 05:57:02.192642');
INSERT INTO public.goose_db_version VALUES (25, 24, true, '2026-12-30 05:57:02.203967');
INSERT INTO public.goose_db_version VALUES (26, 25, true, '2026-12-30 05:57:02.218273');
INSERT INTO public.goose_db_version VALUES (27, 26, true, '2026-12-30 05:57:02.228512');
INSERT INTO public.goose_db_version VALUES (28, 27, true, '2026-12-30 05:57:02.230628');
INSERT INTO public.goose_db_version VALUES (29, 28, true, '2026-12-30 05:57:02.233591');
INSERT INTO public.goose_db_version VALUES (30, 29, true, '2026-12-30 05:57:02.236805');
INSERT INTO public.goose_db_version VALUES (31, 30, true, '2026-12-30 05:57:02.241347');
INSERT INTO public.goose_db_version VALUES (32, 31, true, '2026-12-30 05:57:02.247224');
INSERT INTO public.goose_db_version VALUES (33, 32, true, '2026-12-30 05:57:02.250974');
INSERT INTO public.goose_db_version VALUES (34, 33, true, '2026-12-30 05:57:02.254847');
INSERT INTO public.goose_db_version VALUES (35, 34, true, '2026-12-30 05:57:02.25627');
INSERT INTO public.goose_db_version VALUES (36, 35, true, '2026-12-30 05:57:02.259282');
INSERT INTO public.goose_db_version VALUES (37, 36, true, '2026-12-30 05:57:02.262602');
INSERT INTO public.goose_db_version VALUES (38, 37, true, '2026-12-30 05:57:02.263538');
INSERT INTO public.goose_db_version VALUES (39, 38, true, '2026-12-30 05:57:02.266676');
INSERT INTO public.goose_db_version VALUES (40, 39, true, '2026-12-30 05:57:02.280464');
INSERT INTO public.goose_db_version VALUES (41, 40, true, '2026-12-30 05:57:02.282912');


INSERT INTO public.login_hash_key VALUES ('\x9f2aec84458041368bc1cf6a3961cf0e8d64e9c88d054ccc815cbd7756c317d5');


INSERT INTO public.offers VALUES ('e2aff7fb-fd8b-4ca3-b2af-db0c0b67b9c9', 'c682871b-9a07-4049-a9bb-6786b4f3afd4', 100, '2026-12-30 02:57:03.484207+00', '2026-12-31 02:57:03.316118+00');
INSERT INTO public.offers VALUES ('e2aff7fb-fd8b-4ca3-b2af-db0c0b67b9c9', '2f01390f-877c-42cf-ad8a-24007e513d50', 200, '2026-12-30 02:57:03.484574+00', '2026-12-31 02:57:03.316118+00');
INSERT INTO public.offers VALUES ('b85aa3ef-c0a1-4500-a54b-0b719dcb6753', 'c682871b-9a07-4049-a9bb-6786b4f3afd4', 100, '2026-12-30 02:57:03.800686+00', '2026-12-31 02:57:03.785381+00');
INSERT INTO public.offers VALUES ('b85aa3ef-c0a1-4500-a54b-0b719dcb6753', '2f01390f-877c-42cf-ad8a-24007e513d50', 200, '2026-12-30 02:57:03.80072+00', '2026-12-31 02:57:03.785381+00');
INSERT INTO public.offers VALUES ('be7a87af-03ad-4524-9dfb-bddeacbdc972', 'c682871b-9a07-4049-a9bb-6786b4f3afd4', NULL, '2026-12-30 05:57:04.16407+00', '2026-12-31 05:57:04.157201+00');
INSERT INTO public.offers VALUES ('be7a87af-03ad-4524-9dfb-bddeacbdc972', '2f01390f-877c-42cf-ad8a-24007e513d50', NULL, '2026-12-30 05:57:04.164083+00', '2026-12-31 05:57:04.157201+00');
INSERT INTO public.offers VALUES ('2c8ad672-b35f-4f43-ae85-54384c1ea349', 'c682871b-9a07-4049-a9bb-6786b4f3afd4', 100, '2026-12-30 05:57:04.220121+00', '2026-12-31 05:57:04.213044+00');
INSERT INTO public.offers VALUES ('2c8ad672-b35f-4f43-ae85-54384c1ea349', '2f01390f-877c-42cf-ad8a-24007e513d50', 200, '2026-12-30 05:57:04.220136+00', '2026-12-31 05:57:04.213044+00');
INSERT INTO public.offers VALUES ('9cad2a76-af89-4673-8bf0-f7aea4121f2a', '2f01390f-877c-42cf-ad8a-24007e513d50', 200, '2026-12-30 05:57:04.242875+00', '2026-12-31 05:57:04.236659+00');


INSERT INTO public.policy VALUES ('{plumbing,electrical,hvac,locksmith,carpentry,painting}', '{1000,3000,5000,10000}', 5, 20, 300, 1000000, 3600, 86400, 10, 90, '{"lat": 45.4642, "lng": 9.19, "radius_m": 50000}', '[]', '{}', '', 1000, 2, 'd13f7801-3e23-4006-a601-dd903fcbf0de', 10, 5, 0, 3, 60);


INSERT INTO public.positions VALUES ('c682871b-9a07-4049-a9bb-6786b4f3afd4', 45.46509932036372, 9.19, '2026-12-30 02:57:03.150075+00', '2026-12-30 02:57:03.150075+00', NULL, NULL, NULL, NULL, '2026-12-30 02:57:03.150075+00');
INSERT INTO public.positions VALUES ('2f01390f-877c-42cf-ad8a-24007e513d50', 45.46599864072745, 9.19, '2026-12-30 02:57:03.199899+00', '2026-12-30 02:57:03.199899+00', NULL, NULL, NULL, NULL, '2026-12-30 02:57:03.199899+00');


INSERT INTO public.pushes VALUES ('01a2c586-0405-7a10-91fb-145b2f53189c', 'ExponentPushToken[E540529B-5E0E-49E9-B2A1-506B8BF1DB10]', 'e4821f9f-37c1-4742-b607-797dfdfbb99e', '2026-12-30 05:57:04.141863+00', '01a2c586-0406-7932-a57e-6f9c9b4236d1');
INSERT INTO public.pushes VALUES ('01a2c586-0405-7a10-91fb-145b2f53189c', 'ExpoPushToken[tablet]', 'efe615cb-33b0-4f61-9c25-3f13d21dfcc2', '2026-12-30 05:57:04.141863+00', '01a2c586-0406-7932-a57e-6f9c9b4236d1');
INSERT INTO public.pushes VALUES ('01a2c586-0424-7ebc-82e4-231a36970c5a', 'ExponentPushToken[C682871B-9A07-4049-A9BB-6786B4F3AFD4]', 'ca8a557d-a9e2-4c5a-a78a-8f77b1b8efbe', '2026-12-30 05:57:04.168559+00', '01a2c586-0425-7423-9728-effeea1f2a8a');
INSERT INTO public.pushes VALUES ('01a2c586-0424-7ebc-82e4-231a36970c5a', 'ExponentPushToken[2F01390F-877C-42CF-AD8A-24007E513D50]', 'd02f0e27-9fb0-4f08-bc85-41917c6e3d65', '2026-12-30 05:57:04.168559+00', '01a2c586-0425-7423-9728-effeea1f2a8a');
INSERT INTO public.pushes VALUES ('01a2c586-042d-79d4-bf03-981633b9f7b3', 'ExponentPushToken[2F01390F-877C-42CF-AD8A-24007E513D50]', '44c6a22b-beda-4291-9674-3f85ffa647f3', '2026-12-30 05:57:04.178231+00', '01a2c586-042d-7073-b03b-c5a3c00509bb');
INSERT INTO public.pushes VALUES ('01a2c586-043e-7f54-8bbd-efc3cf25aea7', 'ExponentPushToken[C682871B-9A07-4049-A9BB-6786B4F3AFD4]', 'a1c281d6-b841-49a2-9cfd-ed4f9d4e8409', '2026-12-30 05:57:04.19889+00', '01a2c586-0441-77ba-9323-3579b5fde44e');
INSERT INTO public.pushes VALUES ('01a2c586-045c-7d27-bfda-02060192263b', 'ExponentPushToken[C682871B-9A07-4049-A9BB-6786B4F3AFD4]', '88e2d3be-65d5-4726-8516-ceb1cdd603ff', '2026-12-30 05:57:04.22439+00', '01a2c586-045d-72d9-aafd-452004ff9f2f');
INSERT INTO public.pushes VALUES ('01a2c586-045c-7d27-bfda-02060192263b', 'ExponentPushToken[2F01390F-877C-42CF-AD8A-24007E513D50]', 'cd2a625c-a90e-4afe-a41b-f3960d300041', '2026-12-30 05:57:04.22439+00', '01a2c586-045d-72d9-aafd-452004ff9f2f');
INSERT INTO public.pushes VALUES ('01a2c586-0464-7212-80f6-39448bb2447f', 'ExponentPushToken[E540529B-5E0E-49E9-B2A1-506B8BF1DB10]', '9068ed8a-ddbf-4253-8966-8acbd2752209', '2026-12-30 05:57:04.232838+00', '01a2c586-0465-7f26-a2f1-91467505bbc8');
INSERT INTO public.pushes VALUES ('01a2c586-0464-7212-80f6-39448bb2447f', 'ExpoPushToken[tablet]', '10902858-b7e4-4f68-a3af-75ca4f85937c', '2026-12-30 05:57:04.232838+00', '01a2c586-0465-7f26-a2f1-91467505bbc8');
INSERT INTO public.pushes VALUES ('01a2c586-0464-7212-80f6-39448bb2447f', 'ExponentPushToken[2F01390F-877C-42CF-AD8A-24007E513D50]', '57c1da66-af8e-4caa-a669-c23ba4457616', '2026-12-30 05:57:04.232838+00', '01a2c586-0465-7199-8cd5-1147a1102254');
INSERT INTO public.pushes VALUES ('01a2c586-0473-786a-ad20-db39c38b5bc5', 'ExponentPushToken[2F01390F-877C-42CF-AD8A-24007E513D50]', '62b9566c-2560-4370-930a-8090dc05836c', '2026-12-30 05:57:04.247302+00', '01a2c586-0474-7443-86a4-cf67ea295ff8');
INSERT INTO public.pushes VALUES ('01a2c586-047b-72f6-bac9-4da1c439d4a8', 'ExponentPushToken[844DAD6E-F240-41D1-B261-98BF359B9E4B]', 'b57cd0fe-59a9-46ee-9f14-c0ea7680bac4', '2026-12-30 05:57:04.255927+00', '01a2c586-047c-7a8b-944d-af87ecc7cf38');
INSERT INTO public.pushes VALUES ('01a2c586-0484-750f-820b-7102c7692423', 'ExponentPushToken[844DAD6E-F240-41D1-B261-98BF359B9E4B]', '8260ca9f-b25d-453e-bf89-c4240f520c7b', '2026-12-30 05:57:04.265705+00', '01a2c586-0484-70cf-9332-93bc4cd8c31a');


INSERT INTO public.sos VALUES ('e2aff7fb-fd8b-4ca3-b2af-db0c0b67b9c9', 'COMPLETED', 6, 'e540529b-5e0e-49e9-b2a1-506b8bf1db10', '2f01390f-877c-42cf-ad8a-24007e513d50', 'plumbing', '水漏れ
in the "kitchen"', 'Via Roma 1', 45.4642, 9.19, NULL, 10000, 2, '{c682871b-9a07-4049-a9bb-6786b4f3afd4}', '{c682871b-9a07-4049-a9bb-6786b4f3afd4}', false, NULL, '2026-12-30 02:57:03.316118+00', '2026-12-30 03:02:03.703629+00', '2026-12-31 02:57:03.316118+00', NULL, '2026-12-30 02:57:03.770445+00', NULL, NULL, '', NULL, NULL, 0, 0, '{}', '2026-12-30 02:57:03.743806+00', NULL, '2026-12-30 02:57:03.755645+00', false, 'done', '', '2f01390f-877c-42cf-ad8a-24007e513d50', NULL, 0, false, 'viaroma1/');
INSERT INTO public.sos VALUES ('b85aa3ef-c0a1-4500-a54b-0b719dcb6753', 'EXPIRED', 4, 'e540529b-5e0e-49e9-b2a1-506b8bf1db10', NULL, 'plumbing', '水漏れ
in the "kitchen"', 'Via Roma 1', 45.4642, 9.19, NULL, 10000, 2, '{2f01390f-877c-42cf-ad8a-24007e513d50,c682871b-9a07-4049-a9bb-6786b4f3afd4}', '{c682871b-9a07-4049-a9bb-6786b4f3afd4}', true, 'nobody_accepted', '2026-12-30 02:57:03.785381+00', '2026-12-30 05:02:04.104814+00', '2026-12-31 02:57:03.785381+00', NULL, '2026-12-30 05:57:04.132202+00', NULL, NULL, '', NULL, NULL, 0, 0, '{}', NULL, NULL, NULL, false, NULL, '', NULL, NULL, 1, false, 'viaroma1/');
INSERT INTO public.sos VALUES ('be7a87af-03ad-4524-9dfb-bddeacbdc972', 'CANCELLED', 3, '42ae5dbc-0527-4393-9cf8-7e6a253c8e4f', 'c682871b-9a07-4049-a9bb-6786b4f3afd4', 'plumbing', '', '', NULL, NULL, NULL, 1000, 2, '{}', '{}', false, NULL, '2026-12-30 05:57:04.157201+00', '2026-12-30 06:02:04.157201+00', '2026-12-31 05:57:04.157201+00', NULL, '2026-12-30 05:57:04.18348+00', NULL, NULL, '', NULL, NULL, 0, 0, '{}', '2026-12-30 05:57:04.171795+00', NULL, NULL, false, NULL, '', NULL, NULL, 0, false, '/');
INSERT INTO public.sos VALUES ('2c8ad672-b35f-4f43-ae85-54384c1ea349', 'ASSIGNED', 2, 'e540529b-5e0e-49e9-b2a1-506b8bf1db10', 'c682871b-9a07-4049-a9bb-6786b4f3afd4', 'plumbing', '水漏れ
in the "kitchen"', 'Via Roma 1', 45.4642, 9.19, NULL, 1000, 2, '{}', '{}', false, NULL, '2026-12-30 05:57:04.213044+00', '2026-12-30 06:02:04.213044+00', '2026-12-31 05:57:04.213044+00', '2026-12-30 06:57:04.227442+00', NULL, NULL, NULL, '', NULL, NULL, 0, 0, '{}', '2026-12-30 05:57:04.227442+00', NULL, NULL, false, NULL, '', NULL, NULL, 0, false, 'viaroma1/');
INSERT INTO public.sos VALUES ('9cad2a76-af89-4673-8bf0-f7aea4121f2a', 'ARRIVED', 3, '844dad6e-f240-41d1-b261-98bf359b9e4b', '2f01390f-877c-42cf-ad8a-24007e513d50', 'plumbing', '水漏れ
in the "kitchen"', 'Via Roma 1', 45.4642, 9.19, NULL, 1000, 1, '{}', '{}', false, NULL, '2026-12-30 05:57:04.236659+00', '2026-12-30 06:02:04.236659+00', '2026-12-31 05:57:04.236659+00', '2026-12-31 05:57:04.236659+00', NULL, NULL, NULL, '', NULL, NULL, 0, 0, '{}', '2026-12-30 05:57:04.250488+00', NULL, '2026-12-30 05:57:04.259295+00', false, NULL, '', NULL, NULL, 0, false, 'viaroma1/');
INSERT INTO public.sos VALUES ('d035f2c1-bb7f-4c2c-8130-db9111584b2a', 'PENDING', 1, 'a95fe6cd-fd99-416d-98c1-6f40af990594', NULL, 'plumbing', 'Burst pipe', 'Via Roma 1', 45.4642, 9.19, 'kept', 0, 0, '{}', '{}', false, NULL, '2026-12-30 05:57:04.278465+00', '2026-12-30 06:02:04.278465+00', '2026-12-31 05:57:04.278465+00', '2026-12-30 05:57:04.278465+00', NULL, NULL, NULL, '', NULL, '\xbe98aabe041dda6bf31c9063cc4388aa286150eb19f76f31adc6819990aaf287', 0, 0, '{}', NULL, NULL, NULL, false, NULL, '', NULL, NULL, 0, false, 'viaroma1/');


INSERT INTO public.turns VALUES ('c682871b-9a07-4049-a9bb-6786b4f3afd4', '2026-12-30 05:57:04.220208+00');
INSERT INTO public.turns VALUES ('2f01390f-877c-42cf-ad8a-24007e513d50', '2026-12-30 05:57:04.242959+00');


SELECT pg_catalog.setval('public.goose_db_version_id_seq', 41, true);


ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.areas
    ADD CONSTRAINT areas_key_key UNIQUE (key);


ALTER TABLE ONLY public.areas
    ADD CONSTRAINT areas_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.audit
    ADD CONSTRAINT audit_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.beacons
    ADD CONSTRAINT beacons_pkey PRIMARY KEY (account_id, trade);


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


ALTER TABLE ONLY public.offers
    ADD CONSTRAINT offers_pkey PRIMARY KEY (sos_id, professional_id);


ALTER TABLE ONLY public.open_offers
    ADD CONSTRAINT open_offers_pkey PRIMARY KEY (sos_id, professional_id);


ALTER TABLE ONLY public.positions
    ADD CONSTRAINT positions_pkey PRIMARY KEY (account_id);


ALTER TABLE ONLY public.pushes
    ADD CONSTRAINT pushes_pkey PRIMARY KEY (push_token, event_id);


ALTER TABLE ONLY public.ring_checks
    ADD CONSTRAINT ring_checks_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.sos
    ADD CONSTRAINT sos_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.turns
    ADD CONSTRAINT turns_pkey PRIMARY KEY (account_id);


ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT webhooks_pkey PRIMARY KEY (account_id);


CREATE INDEX accounts_applying ON public.accounts USING btree (created_at, id) WHERE ((role = 'customer'::public.role) AND (trades <> '{}'::text[]));


CREATE INDEX accounts_by_digits ON public.accounts USING gin (public.digit_groups(search_text)) WITH (gin_pending_list_limit='64');


CREATE INDEX accounts_by_role ON public.accounts USING btree (role, created_at, id);


CREATE INDEX accounts_by_text ON public.accounts USING gin (search_text public.gin_trgm_ops) WITH (gin_pending_list_limit='64');


CREATE INDEX accounts_newest ON public.accounts USING btree (created_at, id);


CREATE UNIQUE INDEX accounts_subject ON public.accounts USING btree (subject) WHERE (subject IS NOT NULL);


CREATE INDEX accounts_working ON public.accounts USING btree (id) WHERE on_duty;


CREATE INDEX area_pieces_at ON public.area_pieces USING gist (area_id, bounds);


CREATE INDEX audit_by_account ON public.audit USING btree (account_id);


CREATE INDEX audit_by_actor ON public.audit USING btree (actor_id, at, id);


CREATE INDEX audit_newest ON public.audit USING btree (at, id);


CREATE INDEX beacons_nearest ON public.beacons USING gist (trade, point, seen_at);


CREATE INDEX deliveries_by_partner ON public.deliveries USING btree ((recipients[1]), created_at, id) WHERE (channel = 'webhook'::public.channel);


CREATE INDEX deliveries_by_sos ON public.deliveries USING btree (sos_id, event_id);


CREATE INDEX deliveries_due ON public.deliveries USING btree (channel, priority, due_at) WHERE (due_at IS NOT NULL);


CREATE INDEX deliveries_due_to_partner ON public.deliveries USING btree ((recipients[1]), due_at) WHERE ((channel = 'webhook'::public.channel) AND (due_at IS NOT NULL));


CREATE INDEX deliveries_in_trouble ON public.deliveries USING btree (state, created_at, id) WHERE (state = ANY (ARRAY['failed'::public.delivery_state, 'unknown'::public.delivery_state]));


CREATE INDEX deliveries_newest ON public.deliveries USING btree (created_at, id);


CREATE INDEX deliveries_throttled ON public.deliveries USING btree (channel, priority) WHERE ((due_at IS NOT NULL) AND (reason = 'throttled'::text));


CREATE INDEX deliveries_without_sos ON public.deliveries USING btree (created_at) WHERE (sos_id IS NULL);


CREATE INDEX erased_logins_by_hash ON public.erased_logins USING btree (login_hash);


CREATE INDEX erased_logins_by_successor ON public.erased_logins USING btree (successor_id);


CREATE INDEX erased_logins_oldest ON public.erased_logins USING btree (kept_until) WHERE (NOT ban_waiting);


CREATE INDEX events_by_desk ON public.events USING btree (actor_id) WHERE ((actor_id <> customer_id) AND (actor_id IS DISTINCT FROM professional_id));


CREATE INDEX events_timeline ON public.events USING btree (sos_id, at);


CREATE INDEX events_undone ON public.events USING btree (retry_at) WHERE (retry_at IS NOT NULL);


CREATE INDEX events_withdrawals ON public.events USING btree (professional_id, at) WHERE (type = 'withdrawn'::public.event_type);


CREATE INDEX offers_by_professional ON public.offers USING btree (professional_id, abandon_at);


CREATE INDEX open_offers_longest_waiting ON public.open_offers USING btree (professional_id, raised_at, sos_id);


CREATE INDEX open_offers_rung ON public.open_offers USING btree (professional_id, rung_at) WHERE (rung_at IS NOT NULL);


CREATE INDEX open_offers_to_remind ON public.open_offers USING btree (remind_at) WHERE (remind_at IS NOT NULL);


CREATE UNIQUE INDEX policy_one_row ON public.policy USING btree ((true));


CREATE INDEX positions_watched ON public.positions USING btree (watched_from) WHERE (watched_from IS NOT NULL);


CREATE INDEX pushes_by_event ON public.pushes USING btree (event_id);


CREATE INDEX pushes_oldest ON public.pushes USING btree (sent_at);


CREATE INDEX ring_checks_by_account ON public.ring_checks USING btree (account_id);


CREATE INDEX ring_checks_due ON public.ring_checks USING btree (due_at);


CREATE INDEX sos_by_customer ON public.sos USING btree (customer_id, created_at);


CREATE INDEX sos_by_professional ON public.sos USING btree (professional_id, created_at) WHERE (professional_id IS NOT NULL);


CREATE INDEX sos_by_raiser ON public.sos USING btree (raiser_id, created_at, id) WHERE (raiser_id IS NOT NULL);


CREATE INDEX sos_by_status ON public.sos USING btree (status, created_at, id);


CREATE UNIQUE INDEX sos_by_tracking_token ON public.sos USING btree (tracking_token) WHERE (tracking_token IS NOT NULL);


CREATE INDEX sos_due ON public.sos USING btree (due_at, id) WHERE (ended_at IS NULL);


CREATE INDEX sos_expired ON public.sos USING btree (ended_at) WHERE (status = 'EXPIRED'::public.status);


CREATE INDEX sos_newest ON public.sos USING btree (created_at, id);


CREATE UNIQUE INDEX sos_one_job ON public.sos USING btree (professional_id) WHERE (status = ANY (ARRAY['ASSIGNED'::public.status, 'ARRIVED'::public.status]));


CREATE UNIQUE INDEX sos_one_open ON public.sos USING btree (customer_id, trade) WHERE (status = ANY (ARRAY['PENDING'::public.status, 'ASSIGNED'::public.status, 'ARRIVED'::public.status]));


CREATE UNIQUE INDEX sos_one_per_raisers_key ON public.sos USING btree (COALESCE(raiser_id, customer_id), idempotency_key) WHERE (idempotency_key IS NOT NULL);


CREATE INDEX sos_retained ON public.sos USING btree (ended_at) WHERE ((ended_at IS NOT NULL) AND (lat IS NOT NULL));


CREATE INDEX sos_with_history ON public.sos USING btree (ended_at) WHERE ((ended_at IS NOT NULL) AND (NOT history_deleted));


CREATE TRIGGER add_text AFTER INSERT ON public.events FOR EACH ROW WHEN ((new.guest AND (new.type = ANY (ARRAY['assigned'::public.event_type, 'withdrawn'::public.event_type, 'released'::public.event_type, 'cancelled'::public.event_type, 'expired'::public.event_type])))) EXECUTE FUNCTION public.add_text();


CREATE TRIGGER add_webhook AFTER INSERT ON public.events FOR EACH ROW WHEN ((new.guest AND (new.type <> ALL (ARRAY['wave'::public.event_type, 'declined'::public.event_type])))) EXECUTE FUNCTION public.add_webhook();


CREATE TRIGGER apply_move BEFORE UPDATE OF lat, lng ON public.sos FOR EACH ROW WHEN (((new.lat IS NOT NULL) AND ((old.lat <> new.lat) OR (old.lng <> new.lng)))) EXECUTE FUNCTION public.apply_move();


CREATE TRIGGER apply_transition BEFORE UPDATE OF status ON public.sos FOR EACH ROW WHEN ((old.status <> new.status)) EXECUTE FUNCTION public.apply_transition();


CREATE TRIGGER audit_withdrawal_limit AFTER INSERT ON public.events FOR EACH ROW WHEN ((new.type = 'withdrawn'::public.event_type)) EXECUTE FUNCTION public.audit_withdrawal_limit();


CREATE TRIGGER beacons_follow_position AFTER INSERT OR UPDATE ON public.positions FOR EACH ROW EXECUTE FUNCTION public.beacons_follow_position();


CREATE TRIGGER beacons_follow_trades AFTER UPDATE OF trades ON public.accounts FOR EACH ROW WHEN ((old.trades <> new.trades)) EXECUTE FUNCTION public.beacons_follow_trades();


CREATE TRIGGER check_after_new_trades AFTER UPDATE OF trades ON public.accounts FOR EACH ROW WHEN ((new.on_duty AND (old.trades <> new.trades))) EXECUTE FUNCTION public.check_after_new_trades();


CREATE TRIGGER clear_erased_account AFTER UPDATE OF erased ON public.accounts FOR EACH ROW WHEN ((new.erased AND (NOT old.erased))) EXECUTE FUNCTION public.clear_erased_account();


CREATE TRIGGER clear_sos BEFORE UPDATE OF lat ON public.sos FOR EACH ROW WHEN ((new.lat IS NULL)) EXECUTE FUNCTION public.clear_sos();


CREATE TRIGGER count_account_version BEFORE UPDATE OF subject, role, enabled, name, phone, trades, erased ON public.accounts FOR EACH ROW WHEN (((new.version = old.version) AND (((((((old.subject IS DISTINCT FROM new.subject) OR (old.role IS DISTINCT FROM new.role)) OR (old.enabled IS DISTINCT FROM new.enabled)) OR (old.name IS DISTINCT FROM new.name)) OR (old.phone IS DISTINCT FROM new.phone)) OR (old.trades IS DISTINCT FROM new.trades)) OR (old.erased IS DISTINCT FROM new.erased)))) EXECUTE FUNCTION public.count_version();


CREATE TRIGGER count_version BEFORE UPDATE ON public.policy FOR EACH ROW WHEN (((new.version = old.version) AND (public.policy_settings(new.*) <> public.policy_settings(old.*)))) EXECUTE FUNCTION public.count_version();


CREATE TRIGGER deliveries_follow_retry_at AFTER UPDATE OF retry_at ON public.events FOR EACH ROW WHEN (((old.retry_at IS NOT NULL) AND (new.retry_at IS NULL) AND (pg_trigger_depth() = 0))) EXECUTE FUNCTION public.deliveries_follow_retry_at();


CREATE TRIGGER end_stay_with_duty BEFORE UPDATE OF on_duty ON public.accounts FOR EACH ROW WHEN (((NOT new.on_duty) AND (new.stay_until IS NOT NULL))) EXECUTE FUNCTION public.end_stay_with_duty();


CREATE TRIGGER follow_corrected_phone AFTER UPDATE OF phone ON public.accounts FOR EACH ROW WHEN ((new.guest AND ((new.phone <> old.phone) AND (new.phone <> ''::text)))) EXECUTE FUNCTION public.follow_corrected_phone();


CREATE TRIGGER follow_erased_login AFTER INSERT ON public.accounts FOR EACH ROW WHEN ((new.subject IS NOT NULL)) EXECUTE FUNCTION public.follow_erased_login();


CREATE TRIGGER follow_event AFTER INSERT ON public.events FOR EACH ROW EXECUTE FUNCTION public.follow_event();


CREATE TRIGGER follow_relink AFTER UPDATE OF subject ON public.accounts FOR EACH ROW WHEN ((old.subject <> new.subject)) EXECUTE FUNCTION public.follow_relink();


CREATE TRIGGER follow_stay_until AFTER UPDATE OF stay_until ON public.accounts FOR EACH ROW WHEN ((new.on_duty AND (old.stay_until IS DISTINCT FROM new.stay_until))) EXECUTE FUNCTION public.follow_stay_until();


CREATE TRIGGER forget_position_after_duty AFTER UPDATE OF on_duty ON public.accounts FOR EACH ROW WHEN ((old.on_duty AND (NOT new.on_duty))) EXECUTE FUNCTION public.forget_position_after_duty();


CREATE TRIGGER forget_position_after_job AFTER UPDATE OF status ON public.sos FOR EACH ROW WHEN (((old.status = ANY (ARRAY['ASSIGNED'::public.status, 'ARRIVED'::public.status])) AND (new.status <> ALL (ARRAY['ASSIGNED'::public.status, 'ARRIVED'::public.status])))) EXECUTE FUNCTION public.forget_position_after_job();


CREATE TRIGGER give_tracking_token BEFORE INSERT ON public.sos FOR EACH ROW WHEN ((new.raiser_id IS NOT NULL)) EXECUTE FUNCTION public.give_tracking_token();


CREATE TRIGGER keep_an_admin_on_delete AFTER DELETE ON public.accounts FOR EACH ROW WHEN (((old.role = 'admin'::public.role) AND old.enabled)) EXECUTE FUNCTION public.keep_an_admin();


CREATE TRIGGER keep_an_admin_on_truncate AFTER TRUNCATE ON public.accounts FOR EACH STATEMENT EXECUTE FUNCTION public.keep_an_admin();


CREATE TRIGGER keep_an_admin_on_update AFTER UPDATE OF role, enabled ON public.accounts FOR EACH ROW WHEN (((old.role = 'admin'::public.role) AND old.enabled AND (NOT ((new.role = 'admin'::public.role) AND new.enabled)))) EXECUTE FUNCTION public.keep_an_admin();


CREATE TRIGGER mark_guest_event BEFORE INSERT ON public.events FOR EACH ROW EXECUTE FUNCTION public.mark_guest_event();


CREATE TRIGGER remove_webhook AFTER UPDATE OF role, enabled ON public.accounts FOR EACH ROW WHEN ((public.may(old.role, old.enabled, 'manage_raised'::public.permission) AND (NOT public.may(new.role, new.enabled, 'manage_raised'::public.permission)))) EXECUTE FUNCTION public.remove_webhook();


CREATE TRIGGER retry_at_follows_deliveries AFTER UPDATE OF state ON public.deliveries FOR EACH ROW WHEN (((new.channel = ANY (ARRAY['bus'::public.channel, 'push'::public.channel])) AND (old.state = 'waiting'::public.delivery_state) AND (new.state <> ALL (ARRAY['waiting'::public.delivery_state, 'failed'::public.delivery_state])) AND (pg_trigger_depth() = 0))) EXECUTE FUNCTION public.retry_at_follows_deliveries();


CREATE TRIGGER set_search_text BEFORE INSERT OR UPDATE OF name, phone, subject ON public.accounts FOR EACH ROW EXECUTE FUNCTION public.set_account_search_text();

ALTER TABLE public.accounts ENABLE ALWAYS TRIGGER set_search_text;


CREATE TRIGGER set_search_text BEFORE INSERT OR UPDATE OF address, reference, lat ON public.sos FOR EACH ROW EXECUTE FUNCTION public.set_sos_search_text();

ALTER TABLE public.sos ENABLE ALWAYS TRIGGER set_search_text;


CREATE TRIGGER stamp_area BEFORE INSERT ON public.sos FOR EACH ROW WHEN (((new.area IS NULL) AND (new.lat IS NOT NULL))) EXECUTE FUNCTION public.stamp_area();


CREATE TRIGGER watch_position BEFORE UPDATE OF seen_at ON public.positions FOR EACH ROW WHEN (((old.watched_from IS NULL) OR (new.seen_at < old.seen_at))) EXECUTE FUNCTION public.watch_position();


ALTER TABLE ONLY public.area_pieces
    ADD CONSTRAINT area_pieces_area_id_fkey FOREIGN KEY (area_id) REFERENCES public.areas(id);


ALTER TABLE ONLY public.beacons
    ADD CONSTRAINT beacons_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.positions(account_id) ON DELETE CASCADE;


ALTER TABLE ONLY public.devices
    ADD CONSTRAINT devices_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);


ALTER TABLE ONLY public.erased_logins
    ADD CONSTRAINT erased_logins_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);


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


ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT webhooks_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);


GRANT USAGE ON SCHEMA cached TO dibs_app;
GRANT USAGE ON SCHEMA cached TO dibs_admin;


GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.events TO dibs_app;
GRANT SELECT,INSERT ON TABLE public.events TO dibs_admin;


GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.positions TO dibs_app;
GRANT SELECT,DELETE ON TABLE public.positions TO dibs_admin;


GRANT SELECT ON TABLE public.areas TO dibs_app;
GRANT SELECT,INSERT,UPDATE ON TABLE public.areas TO dibs_admin;


GRANT SELECT,INSERT,UPDATE ON TABLE public.sos TO dibs_app;
GRANT SELECT,UPDATE ON TABLE public.sos TO dibs_admin;


REVOKE ALL ON FUNCTION public.audit_withdrawal_limit() FROM PUBLIC;


REVOKE ALL ON FUNCTION public.ban_awaits(login text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.ban_awaits(login text) TO dibs_admin;


REVOKE ALL ON FUNCTION public.clear_erased_account() FROM PUBLIC;


REVOKE ALL ON FUNCTION public.delete_expired_logins(max_rows integer) FROM PUBLIC;
GRANT ALL ON FUNCTION public.delete_expired_logins(max_rows integer) TO dibs_app;


GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.ring_checks TO dibs_app;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.ring_checks TO dibs_admin;


REVOKE ALL ON FUNCTION public.follow_erased_login() FROM PUBLIC;


REVOKE ALL ON FUNCTION public.follow_relink() FROM PUBLIC;


GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.deliveries TO dibs_app;
GRANT INSERT ON TABLE public.deliveries TO dibs_admin;


REVOKE ALL ON FUNCTION public.login_hash(subject text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.login_hash(subject text) TO dibs_admin;


GRANT SELECT ON TABLE public.policy TO dibs_app;
GRANT SELECT,UPDATE ON TABLE public.policy TO dibs_admin;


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


GRANT SELECT ON TABLE public.whereabouts TO dibs_app;


GRANT SELECT ON TABLE public.account_details TO dibs_app;
GRANT SELECT ON TABLE public.account_details TO dibs_admin;


GRANT SELECT ON TABLE public.area_pieces TO dibs_app;
GRANT SELECT,INSERT,DELETE ON TABLE public.area_pieces TO dibs_admin;


GRANT SELECT ON TABLE public.audit TO dibs_app;
GRANT SELECT,INSERT ON TABLE public.audit TO dibs_admin;


GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.beacons TO dibs_app;
GRANT SELECT,INSERT,DELETE ON TABLE public.beacons TO dibs_admin;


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


GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.open_offers TO dibs_app;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.open_offers TO dibs_admin;


GRANT SELECT ON TABLE public.live_offers TO dibs_app;
GRANT SELECT ON TABLE public.live_offers TO dibs_admin;


GRANT SELECT,INSERT,DELETE ON TABLE public.offers TO dibs_app;
GRANT SELECT ON TABLE public.offers TO dibs_admin;


GRANT UPDATE(distance_m) ON TABLE public.offers TO dibs_app;
GRANT UPDATE(distance_m) ON TABLE public.offers TO dibs_admin;


GRANT SELECT,INSERT,DELETE ON TABLE public.pushes TO dibs_app;


GRANT SELECT ON TABLE public.recent_withdrawals TO dibs_app;
GRANT SELECT ON TABLE public.recent_withdrawals TO dibs_admin;


GRANT SELECT ON TABLE public.sos_details TO dibs_app;
GRANT SELECT ON TABLE public.sos_details TO dibs_admin;


GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.turns TO dibs_app;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.turns TO dibs_admin;


GRANT SELECT ON TABLE public.webhooks TO dibs_app;
GRANT INSERT,UPDATE ON TABLE public.webhooks TO dibs_admin;


GRANT SELECT(account_id) ON TABLE public.webhooks TO dibs_admin;


GRANT SELECT(url) ON TABLE public.webhooks TO dibs_admin;


GRANT SELECT(version) ON TABLE public.webhooks TO dibs_admin;


GRANT SELECT(changed_by) ON TABLE public.webhooks TO dibs_admin;


GRANT UPDATE(busy_until) ON TABLE public.webhooks TO dibs_app;


GRANT UPDATE(slow) ON TABLE public.webhooks TO dibs_app;


