-- Where the migrator keeps each release's hot statements, wrapped in functions so that their plans are cached.

-- +goose Up
CREATE SCHEMA cached;
GRANT USAGE ON SCHEMA cached TO dibs_app, dibs_admin;

CREATE TABLE cached_statements (
    function_name text PRIMARY KEY,
    definition    text NOT NULL,
    -- When a release that calls it was last deployed, and last seen to run its sweep.
    deployed_at   timestamptz NOT NULL DEFAULT now(),
    ran_at        timestamptz NOT NULL DEFAULT '-infinity'
);
GRANT SELECT, UPDATE (ran_at) ON cached_statements TO dibs_app;
