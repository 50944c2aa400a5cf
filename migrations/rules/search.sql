-- How people and SOS are found by what someone types: each word must be somewhere in a row's search_text.

-- Text without case, accents or vowel points.
CREATE OR REPLACE FUNCTION without_accents(typed text) RETURNS text LANGUAGE plpgsql STABLE STRICT AS $$
BEGIN
    IF octet_length(typed) = length(typed) THEN
        RETURN lower(typed);
    END IF;
    typed := regexp_replace(normalize(typed, NFKD), '[\u0300-\u036f\u0591-\u05bd\u05bf-\u05c7\u0640\u064b-\u065f\u0670]', '', 'g');
    -- These letters each have two forms: the Greek sigma, and those that Arabic and Persian keyboards differ in.
    RETURN translate(lower(unaccent(normalize(typed, NFC))), 'ςىیکة', 'σييكه');
END $$;

-- Text as it is compared: only its letters, digits, % and _. A Chinese or Korean name may be too short
-- for a trigram, so each of its characters becomes a word, which has trigrams of its own.
CREATE OR REPLACE FUNCTION searchable(typed text) RETURNS text STABLE
RETURN regexp_replace(regexp_replace(without_accents(typed), '[^[:alnum:]%_]+', '', 'g'), '[\u3400-\u9fff\uac00-\ud7af]', ' \& ', 'g');

-- A LIKE pattern for each word of a search, longest first, or NULL if it has no word. Punctuation parts
-- two words, but not the pieces of "AB-12/3". It is called immutable so that it runs once, as a statement
-- is planned, and the planner can tell a rare word from a common one.
CREATE OR REPLACE FUNCTION search_patterns(typed text) RETURNS text[] LANGUAGE plpgsql IMMUTABLE STRICT AS $$
BEGIN
    RETURN (SELECT array_agg('%' || regexp_replace(word, '[%_]', '\\\&', 'g') || '%' ORDER BY length(word) DESC)
            FROM regexp_split_to_table(without_accents(typed), '[\s,;]|(?<![0-9])[^[:alnum:]%_](?![0-9])') piece, searchable(piece) word
            WHERE word <> '');
END $$;

-- An index takes no LIKE ALL, so the two longest words stand by themselves.
CREATE OR REPLACE FUNCTION has_all(search_text text, patterns text[]) RETURNS boolean IMMUTABLE
RETURN search_text LIKE patterns[1] AND (patterns[2] IS NULL OR (search_text LIKE patterns[2] AND search_text LIKE ALL (patterns[3:])));

-- Whether an account's search_text has all that was typed, in terms that one of its two indexes takes.
CREATE OR REPLACE FUNCTION account_has(search_text text, typed text) RETURNS boolean IMMUTABLE
RETURN CASE WHEN typed ~ '^[0123456789]{5,}$' THEN strpos(search_text, typed) > 0 AND digit_groups(search_text) @> digit_groups(typed)
            ELSE has_all(search_text, search_patterns(typed)) END;

-- The part of an account's search_text by which its SOS are found.
CREATE OR REPLACE FUNCTION name_and_phone(search_text text) RETURNS text IMMUTABLE RETURN split_part(search_text, '|', 1);

-- The part by which a professional's jobs are found. Their number would mix those with the calls that they made.
CREATE OR REPLACE FUNCTION name_alone(search_text text) RETURNS text IMMUTABLE RETURN split_part(search_text, '/', 1);

-- These two triggers fire always, so that rows which are loaded in bulk or replicated can be found too.
-- Replication has no search_path, so they set one.
CREATE OR REPLACE FUNCTION set_account_search_text() RETURNS trigger LANGUAGE plpgsql SET search_path = public, pg_temp AS $$
BEGIN
    NEW.search_text := concat_ws('|', searchable(NEW.name) || '/' || searchable(NEW.phone), searchable(NEW.subject));
    RETURN NEW;
END $$;
CREATE OR REPLACE TRIGGER set_search_text BEFORE INSERT OR UPDATE OF name, phone, subject ON accounts FOR EACH ROW EXECUTE FUNCTION set_account_search_text();
ALTER TABLE accounts ENABLE ALWAYS TRIGGER set_search_text;

-- Triggers fire in the order of their names, so this sees what clear_sos has cleared when lat became NULL.
CREATE OR REPLACE FUNCTION set_sos_search_text() RETURNS trigger LANGUAGE plpgsql SET search_path = public, pg_temp AS $$
BEGIN
    NEW.search_text := searchable(NEW.address) || '/' || searchable(NEW.reference);
    RETURN NEW;
END $$;
CREATE OR REPLACE TRIGGER set_search_text BEFORE INSERT OR UPDATE OF address, reference, lat ON sos FOR EACH ROW EXECUTE FUNCTION set_sos_search_text();
ALTER TABLE sos ENABLE ALWAYS TRIGGER set_search_text;
