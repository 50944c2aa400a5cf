-- Notes on an SOS, the values that edits replace, and which columns Postgres may not sample. Each statement
-- commits by itself, so that none holds one table while it waits for another.

-- +goose NO TRANSACTION
-- +goose Up

CREATE TABLE IF NOT EXISTS notes (
    id              uuid PRIMARY KEY DEFAULT time_ordered_id(),
    at              timestamptz NOT NULL DEFAULT clock_timestamp(),
    sos_id          uuid NOT NULL REFERENCES sos,
    author_id       uuid NOT NULL,
    -- A holder's note goes with their erasure. Any other stays until the SOS is cleared.
    by_holder       boolean NOT NULL,
    text            text NOT NULL,
    links           text[] NOT NULL,
    shared          boolean NOT NULL,
    -- What a complete said that came after the end.
    outcome         outcome,
    idempotency_key text,
    CONSTRAINT notes_one_per_key UNIQUE (sos_id, author_id, idempotency_key)
);
CREATE INDEX IF NOT EXISTS notes_by_author ON notes (author_id, at, id);
GRANT SELECT, INSERT, DELETE ON notes TO dibs_app;

-- What the fields of an updated event held before it. It is a table of its own because an event is published, and never changes.
CREATE TABLE IF NOT EXISTS replacements (
    event_id uuid PRIMARY KEY REFERENCES events ON DELETE CASCADE,
    sos_id   uuid NOT NULL,
    replaced json NOT NULL
);
CREATE INDEX IF NOT EXISTS replacements_by_sos ON replacements (sos_id);
GRANT SELECT, INSERT, DELETE ON replacements TO dibs_app;

-- The ETA in the holder's last accept. By it a repeat is known, whatever the ETA has become since.
ALTER TABLE sos ADD COLUMN IF NOT EXISTS accepted_eta_minutes integer;

-- ANALYZE copies a sample of each column into pg_statistic, where no erasure reaches. No plan needs these columns'.
--
-- A sample that was taken already would then stay for good. Before Postgres 18, a table's owner can delete one only
-- by giving the column its own type again. That rewrites nothing, but is refused while a view, a function or a
-- trigger names the column. So those are set aside, and put back in the same transaction.
-- +goose StatementBegin
DO $$
DECLARE
    personal record;
    sampled smallint[];
    set_aside text[];
    put_back text[];
    step text;
BEGIN
    FOR personal IN SELECT relation::regclass, columns::name[] FROM (VALUES
        ('accounts',      '{name}'),
        ('beacons',       '{point}'),
        ('devices',       '{push_token, install_id}'),
        ('erased_logins', '{login_hash}'),
        ('notes',         '{text, links, idempotency_key}'),
        ('positions',     '{lat, lng}'),
        ('pushes',        '{push_token}'),
        ('sos',           '{address, description, lng, note, reference, request_digest, search_text}'),
        ('webhooks',      '{url, secret}')
    ) listed (relation, columns) LOOP
        EXECUTE (SELECT format('ALTER TABLE %s ', personal.relation) || string_agg(format('ALTER %I SET STATISTICS 0', name), ', ')
                 FROM unnest(personal.columns) name);
        COMMIT;

        sampled := ARRAY(
            SELECT a.attnum FROM pg_attribute a JOIN pg_stats s ON (s.schemaname, s.tablename, s.attname) = ('public', personal.relation::name, a.attname)
            WHERE a.attrelid = personal.relation AND a.attname = ANY (personal.columns));
        CONTINUE WHEN sampled = '{}';

        -- Views come first, since a reader locks a view before its table.
        WITH dependent AS (
            SELECT DISTINCT classid, objid FROM pg_depend
            WHERE refclassid = 'pg_class'::regclass AND refobjid = personal.relation AND refobjsubid = ANY (sampled)
        ), steps (place, aside, back) AS (
            SELECT 1, format('CREATE OR REPLACE VIEW %1$s AS SELECT (NULL::%1$s).*', v.oid::regclass),
                   format('CREATE OR REPLACE VIEW %s %s AS %s', v.oid::regclass, 'WITH (' || array_to_string(v.reloptions, ', ') || ')', pg_get_viewdef(v.oid))
            FROM dependent JOIN pg_rewrite r ON (r.tableoid, r.oid) = (classid, objid) JOIN pg_class v ON v.oid = r.ev_class
            UNION ALL
            SELECT 2, format('CREATE OR REPLACE FUNCTION %s(%s) RETURNS %s LANGUAGE plpgsql AS ''BEGIN END''',
                             p.oid::regproc, pg_get_function_arguments(p.oid), pg_get_function_result(p.oid)),
                   pg_get_functiondef(p.oid)
            FROM dependent JOIN pg_proc p ON (p.tableoid, p.oid) = (classid, objid)
            UNION ALL
            SELECT 3, format('DROP TRIGGER %I ON %s', t.tgname, personal.relation),
                   concat(pg_get_triggerdef(t.oid), CASE WHEN t.tgenabled = 'A' THEN format('; ALTER TABLE %s ENABLE ALWAYS TRIGGER %I', personal.relation, t.tgname) END)
            FROM dependent JOIN pg_trigger t ON (t.tableoid, t.oid) = (classid, objid)
        )
        SELECT array_agg(aside ORDER BY place), array_agg(back) INTO set_aside, put_back FROM steps;

        set_aside := set_aside || (
            SELECT format('ALTER TABLE %s ', personal.relation) || string_agg(format('ALTER %I TYPE %s', attname, format_type(atttypid, atttypmod)), ', ')
            FROM pg_attribute WHERE attrelid = personal.relation AND attnum = ANY (sampled));
        -- A writer locks the table before the view, so no order of locks suits every call. A try that meets one gives way at once.
        SET LOCAL lock_timeout = '25ms';
        FOR try IN 1..100 LOOP
            BEGIN
                FOREACH step IN ARRAY set_aside || put_back LOOP
                    EXECUTE step;
                END LOOP;
                EXIT;
            EXCEPTION WHEN lock_not_available THEN
                IF try = 100 THEN
                    RAISE;
                END IF;
                PERFORM pg_sleep(0.1);
            END;
        END LOOP;
        COMMIT;
    END LOOP;
END $$;
-- +goose StatementEnd
