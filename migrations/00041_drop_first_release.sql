-- Drops what only the functions of the first release needed. Each statement commits by itself, so that
-- none holds one table while it waits for another.

-- +goose NO TRANSACTION
-- +goose Up
-- The second release takes a null retry_at for an event that is finished, and nothing will set it null any more.
ALTER TABLE events ALTER retry_at DROP DEFAULT;
DROP TRIGGER IF EXISTS deliveries_follow_retry_at ON events;
DROP TRIGGER IF EXISTS retry_at_follows_deliveries ON deliveries;
DROP TRIGGER IF EXISTS stamp_area ON sos;
DROP TRIGGER IF EXISTS count_version ON policy;
UPDATE events SET retry_at = NULL WHERE retry_at IS NOT NULL;
DROP FUNCTION IF EXISTS deliveries_follow_retry_at, retry_at_follows_deliveries, stamp_area, nearest_fit;

SET lock_timeout = 0;
DROP INDEX CONCURRENTLY IF EXISTS events_undone;
