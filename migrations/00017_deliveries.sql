-- What must be sent, mostly because of an event. The event never changes. Each channel has a delivery of
-- its own, so that trouble in one repeats or delays nothing in another.

-- +goose Up
CREATE TYPE channel AS ENUM ('bus', 'push', 'text', 'webhook');
CREATE TYPE delivery_state AS ENUM ('waiting', 'sent', 'failed', 'unknown', 'dropped');
CREATE TYPE delivery_kind AS ENUM (
    'event',        -- the event itself
    'update',       -- what has happened, for the customer and the holder
    'offer',        -- a ring for an offer
    'offer_closed', -- a silent word to those who were rung
    'gone_quiet'    -- a word to someone on duty whose fixes have stopped
);

-- A version 7 UUID, which begins with the time. So new rows share a page of their index, however long the history.
-- +goose StatementBegin
CREATE FUNCTION time_ordered_id() RETURNS uuid LANGUAGE plpgsql AS $$
BEGIN
    RETURN lpad(to_hex((date_part('epoch', clock_timestamp()) * 1000)::bigint), 12, '0') || '7' || right(gen_random_uuid()::text, 21);
END $$;
-- +goose StatementEnd
ALTER TABLE events ALTER id SET DEFAULT time_ordered_id();

-- It holds no message: that is built when it is sent, from what is true by then.
CREATE TABLE deliveries (
    id         uuid PRIMARY KEY DEFAULT time_ordered_id(),
    created_at timestamptz NOT NULL DEFAULT clock_timestamp(),
    channel    channel NOT NULL,
    kind       delivery_kind NOT NULL,
    sos_id     uuid,
    event_id   uuid,
    -- Whom it is for, unless its kind says.
    recipients uuid[],
    -- 1 if somebody is waiting for it, 3 if it is silent, and otherwise 2.
    priority   integer NOT NULL,
    state      delivery_state NOT NULL DEFAULT 'waiting',
    -- When to try next. Moving it past the end of a try is what leases the delivery.
    due_at     timestamptz DEFAULT now(),
    tries      integer NOT NULL DEFAULT 0,
    -- The tries that were refused, and those with no known result. An outage counts as neither.
    failures   integer NOT NULL DEFAULT 0,
    unknowns   integer NOT NULL DEFAULT 0,
    -- Why the last try did not send it.
    reason     text NOT NULL DEFAULT '',
    -- An account for each phone that a push was taken for. NULL if the first release sent it.
    reached    uuid[] DEFAULT '{}',
    -- An admin has handed it back after it failed.
    retried    boolean NOT NULL DEFAULT false,
    CONSTRAINT deliveries_waiting_is_due CHECK ((state = 'waiting') = (due_at IS NOT NULL))
) WITH (autovacuum_vacuum_scale_factor = 0.02);

-- Only a search speaks of due_at. A statement about one delivery says "state = 'waiting'", so that
-- the planner cannot take these two indexes for empty and read all of a backlog.
CREATE INDEX deliveries_due ON deliveries (channel, priority, due_at) WHERE due_at IS NOT NULL;
CREATE INDEX deliveries_throttled ON deliveries (channel, priority) WHERE due_at IS NOT NULL AND reason = 'throttled';
CREATE INDEX deliveries_by_sos ON deliveries (sos_id, event_id);
CREATE INDEX deliveries_newest ON deliveries (created_at, id);
CREATE INDEX deliveries_without_sos ON deliveries (created_at) WHERE sos_id IS NULL;
CREATE INDEX deliveries_in_trouble ON deliveries (state, created_at, id) WHERE state IN ('failed', 'unknown');

-- An event's deliveries to the bus and to phones. to_ring is those of a new or reopened offer whose phones should ring.
-- +goose StatementBegin
CREATE FUNCTION add_deliveries(e events, to_ring uuid[]) RETURNS void LANGUAGE plpgsql AS $$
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
-- +goose StatementEnd

-- The first release knows only events.retry_at, which is NULL once an event is heard and pushed. These
-- two triggers keep it and the deliveries in step, so that either release can finish the other's work.

-- +goose StatementBegin
CREATE FUNCTION retry_at_follows_deliveries() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    -- Of two deliveries that end at once, the second to get this lock sees that both have.
    PERFORM FROM events WHERE id = NEW.event_id FOR NO KEY UPDATE;
    UPDATE events SET retry_at = NULL
    WHERE id = NEW.event_id AND NOT EXISTS (
        SELECT FROM deliveries d
        WHERE d.sos_id = NEW.sos_id AND d.event_id = NEW.event_id AND d.channel IN ('bus', 'push') AND d.state IN ('waiting', 'failed'));
    RETURN NULL;
END $$;
-- +goose StatementEnd
CREATE TRIGGER retry_at_follows_deliveries AFTER UPDATE OF state ON deliveries FOR EACH ROW
    WHEN (NEW.channel IN ('bus', 'push') AND OLD.state = 'waiting' AND NEW.state NOT IN ('waiting', 'failed') AND pg_trigger_depth() = 0)
    EXECUTE FUNCTION retry_at_follows_deliveries();

-- +goose StatementBegin
CREATE FUNCTION deliveries_follow_retry_at() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE deliveries SET state = 'sent', due_at = NULL, reason = '', reached = NULL
    WHERE sos_id = NEW.sos_id AND event_id = NEW.id AND channel IN ('bus', 'push') AND state IN ('waiting', 'failed');
    RETURN NULL;
END $$;
-- +goose StatementEnd
CREATE TRIGGER deliveries_follow_retry_at AFTER UPDATE OF retry_at ON events FOR EACH ROW
    WHEN (OLD.retry_at IS NOT NULL AND NEW.retry_at IS NULL AND pg_trigger_depth() = 0)
    EXECUTE FUNCTION deliveries_follow_retry_at();

-- NULL in a row that the first release wrote.
ALTER TABLE pushes ADD delivery_id uuid;

GRANT SELECT, INSERT, UPDATE, DELETE ON deliveries TO dibs_app;
GRANT INSERT ON deliveries TO dibs_admin;
