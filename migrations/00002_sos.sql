-- An SOS, who was offered it, and what happened to it.

-- +goose Up
CREATE TYPE status AS ENUM ('PENDING', 'ASSIGNED', 'ARRIVED', 'COMPLETED', 'CANCELLED', 'EXPIRED');

CREATE TABLE sos (
    id              uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    status          status NOT NULL DEFAULT 'PENDING',
    version         integer NOT NULL DEFAULT 1,
    customer_id     uuid NOT NULL REFERENCES accounts,
    -- The holder. An SOS that ends in their hands keeps them.
    professional_id uuid REFERENCES accounts,
    trade           text NOT NULL,
    -- Erasure and retention clear these five.
    description     text NOT NULL DEFAULT '',
    address         text NOT NULL DEFAULT '',
    lat             double precision,
    lng             double precision,
    idempotency_key text,
    radius_m        integer NOT NULL DEFAULT 0,
    offered         integer NOT NULL DEFAULT 0,
    -- On this row, not on the offer: a guard that waited for a lock sees only this row afresh.
    declined        uuid[] NOT NULL DEFAULT '{}',
    former_holders  uuid[] NOT NULL DEFAULT '{}',
    overdue         boolean NOT NULL DEFAULT false,
    end_reason      text,
    created_at      timestamptz NOT NULL DEFAULT now(),
    -- When the current search gives up, and when the SOS ends whatever its status.
    expires_at      timestamptz NOT NULL,
    abandon_at      timestamptz NOT NULL,
    -- When the next wave or deadline falls. Timers only make it prompt.
    due_at          timestamptz,
    ended_at        timestamptz,
    CONSTRAINT sos_open_is_due CHECK ((status IN ('PENDING', 'ASSIGNED', 'ARRIVED')) = (due_at IS NOT NULL))
-- The indexes of open rows are mostly dead entries, and should not wait for a fifth of all history to change.
) WITH (autovacuum_vacuum_scale_factor = 0.02);

-- A professional never holds two jobs. No WHERE clause can promise that: two accepts of different
-- SOS share no row.
CREATE UNIQUE INDEX sos_one_job ON sos (professional_id) WHERE status IN ('ASSIGNED', 'ARRIVED');
CREATE UNIQUE INDEX sos_one_open ON sos (customer_id, trade) WHERE status IN ('PENDING', 'ASSIGNED', 'ARRIVED');
CREATE UNIQUE INDEX sos_one_per_key ON sos (customer_id, idempotency_key) WHERE idempotency_key IS NOT NULL;
CREATE INDEX sos_by_customer ON sos (customer_id, created_at);
CREATE INDEX sos_by_professional ON sos (professional_id, created_at) WHERE professional_id IS NOT NULL;
CREATE INDEX sos_by_status ON sos (status, created_at, id);
CREATE INDEX sos_newest ON sos (created_at, id);
-- Only a search says "ended_at IS NULL". A statement about one SOS must not be able to use this: the
-- planner takes it for empty, and in a backlog would read all of it for each SOS.
CREATE INDEX sos_due ON sos (due_at, id) WHERE ended_at IS NULL;
CREATE INDEX sos_retained ON sos (ended_at) WHERE ended_at IS NOT NULL AND lat IS NOT NULL;

-- An offer never changes. Its state is derived from its SOS, so accept updates one row.
CREATE TABLE offers (
    sos_id          uuid NOT NULL REFERENCES sos,
    professional_id uuid NOT NULL REFERENCES accounts,
    -- NULL when an admin assigned someone whose position was unknown.
    distance_m      integer,
    created_at      timestamptz NOT NULL DEFAULT clock_timestamp(),
    -- The SOS's own, so that a list of open offers need not read a whole career.
    abandon_at      timestamptz NOT NULL,
    PRIMARY KEY (sos_id, professional_id)
);
CREATE INDEX offers_by_professional ON offers (professional_id, abandon_at);

CREATE TYPE event_type AS ENUM ('created', 'wave', 'declined', 'assigned', 'withdrawn', 'released',
    'arrived', 'overdue', 'completed', 'cancelled', 'expired');

-- Both the timeline and the outbox. Each row is written by the statement that makes the change.
CREATE TABLE events (
    id              uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    -- Not now(): read while the SOS is locked, it puts one SOS's events in their true order.
    at              timestamptz NOT NULL DEFAULT clock_timestamp(),
    type            event_type NOT NULL,
    sos_id          uuid NOT NULL REFERENCES sos,
    version         integer NOT NULL,
    trade           text NOT NULL,
    customer_id     uuid NOT NULL,
    professional_id uuid,
    actor_id        uuid,
    end_reason      text,
    radius_m        integer,
    asked           uuid[],
    -- When the sweep publishes it again. NULL once everyone has been told.
    retry_at        timestamptz DEFAULT now() + interval '10 seconds',
    leased_until    timestamptz,
    -- Tries that failed for a reason other than an outage of the push service.
    failures        integer NOT NULL DEFAULT 0
) WITH (autovacuum_vacuum_scale_factor = 0.02);
CREATE INDEX events_timeline ON events (sos_id, at);
CREATE INDEX events_undone ON events (retry_at) WHERE retry_at IS NOT NULL;

GRANT SELECT, INSERT, UPDATE ON sos, events TO dibs_app;
GRANT SELECT, INSERT ON offers TO dibs_app;
GRANT SELECT, UPDATE ON sos TO dibs_admin;
GRANT SELECT, INSERT ON events TO dibs_admin;
