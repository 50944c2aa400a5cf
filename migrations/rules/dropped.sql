-- Routines that are gone, or are made again in a form that cannot replace the old one.
-- A line can go once a release has the migration that it made.

DROP TRIGGER IF EXISTS add_text ON events;
DROP TRIGGER IF EXISTS add_webhook ON events;
DROP FUNCTION IF EXISTS add_text;
DROP FUNCTION IF EXISTS add_webhook;
