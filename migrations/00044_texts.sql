-- What dibs remembers of its texts, whose turn it is to send one, and the policy's words for guests.

-- +goose NO TRANSACTION
-- +goose Up
ALTER TABLE policy
    ADD IF NOT EXISTS locale text NOT NULL DEFAULT '',
    ADD IF NOT EXISTS service_name text NOT NULL DEFAULT '',
    ADD IF NOT EXISTS service_phone text NOT NULL DEFAULT '';

-- Who raised the SOS of a text. It is NULL on other channels, and on a text from before this column.
ALTER TABLE deliveries ADD IF NOT EXISTS raiser_id uuid;

-- A row is written before its text goes to the provider, and deleted if that certainly did not take it.
CREATE TABLE IF NOT EXISTS texts (
    delivery_id uuid PRIMARY KEY REFERENCES deliveries ON DELETE CASCADE,
    at          timestamptz NOT NULL DEFAULT now(),
    -- A hash of the raiser and the number. It is cleared once the text is an hour old and its SOS has ended, and by erasure.
    line        bytea,
    -- A hash of the words. Those that hold a name also hold the link's random token, so they cannot be guessed from it.
    words       bytea NOT NULL,
    -- The professional who, it said, is coming or has come.
    coming_id   uuid,
    -- The provider's id for it, by which its report comes.
    message_id  text
);
-- A number can be guessed from its hash, and no erasure reaches Postgres's sample of a column.
ALTER TABLE texts ALTER line SET STATISTICS 0;
CREATE INDEX IF NOT EXISTS texts_by_line ON texts (line, at) WHERE line IS NOT NULL;
CREATE INDEX IF NOT EXISTS texts_by_message ON texts (message_id, at);
GRANT SELECT, INSERT, UPDATE, DELETE ON texts TO dibs_app;

-- When a text of each raiser's was last dealt with.
CREATE TABLE IF NOT EXISTS text_turns (
    raiser_id uuid PRIMARY KEY,
    served_at timestamptz
);
GRANT SELECT, INSERT, UPDATE ON text_turns TO dibs_app;

SET lock_timeout = 0;
DROP INDEX CONCURRENTLY IF EXISTS deliveries_texts_by_raiser;
CREATE INDEX CONCURRENTLY deliveries_texts_by_raiser ON deliveries ((coalesce(raiser_id, '00000000-0000-0000-0000-000000000000')), due_at)
    WHERE channel = 'text' AND due_at IS NOT NULL;
DROP INDEX CONCURRENTLY IF EXISTS accounts_by_phone;
CREATE INDEX CONCURRENTLY accounts_by_phone ON accounts (phone) WHERE phone <> '';
