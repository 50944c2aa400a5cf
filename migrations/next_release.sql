-- What the release before still names, and this one does not. The next release drops it in a migration, and
-- empties this file. Until then only sqlc and one test read it, so that no statement can name any of it.
ALTER TABLE events DROP COLUMN retry_at, DROP COLUMN leased_until, DROP COLUMN failures;
