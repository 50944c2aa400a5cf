-- +goose Up
-- The most urgent sorts first.
CREATE TYPE priority AS ENUM ('high', 'normal', 'low');
CREATE TYPE offer_order AS ENUM ('together', 'soonest_first');
