-- Accounts, the policy and areas each have a version, and changed_by, who made it. A write may say which version it saw.

-- +goose Up

-- Whether a caller who saw this version may go on: it is current, or they are repeating the change that followed it.
CREATE FUNCTION saw_latest(seen integer, caller uuid, version integer, changed_by uuid, asks_for_what_is_stored boolean) RETURNS boolean IMMUTABLE
RETURN seen IS NULL OR seen = version OR (seen = version - 1 AND changed_by IS NOT DISTINCT FROM caller AND asks_for_what_is_stored);

-- A statement whose repeat must be known sets both columns itself. This counts every other change, such as
-- an import's, a grant's or the first release's.
-- +goose StatementBegin
CREATE FUNCTION count_version() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NEW.version := OLD.version + 1;
    NEW.changed_by := NULL;
    RETURN NEW;
END $$;
-- +goose StatementEnd
