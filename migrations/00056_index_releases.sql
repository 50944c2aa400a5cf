-- For the export of someone who was taken off a job.

-- +goose NO TRANSACTION
-- +goose Up
SET lock_timeout = 0;
DROP INDEX CONCURRENTLY IF EXISTS events_releases;
CREATE INDEX CONCURRENTLY events_releases ON events (professional_id) WHERE type = 'released';
