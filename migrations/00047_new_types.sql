-- +goose Up
-- The most urgent sorts first.
CREATE TYPE priority AS ENUM ('high', 'normal', 'low');
CREATE TYPE offer_order AS ENUM ('together', 'soonest_first');

ALTER TYPE event_type ADD VALUE 'attention';
ALTER TYPE channel ADD VALUE 'wake';
ALTER TYPE delivery_kind ADD VALUE 'still_searching';
ALTER TYPE delivery_kind ADD VALUE 'wake_professional';
ALTER TYPE delivery_kind ADD VALUE 'wake_desk';
