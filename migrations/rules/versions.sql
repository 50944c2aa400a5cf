-- A write may say what its caller saw, and is then refused if that has changed.

-- An SOS's version counts its changes of status. Its revision counts edits and extensions too.
CREATE OR REPLACE FUNCTION revision_of(s sos) RETURNS integer IMMUTABLE RETURN s.version + s.amendments;

-- Whether the SOS is still as a caller saw it. Each number is NULL if they have not said.
CREATE OR REPLACE FUNCTION is_as_seen(s sos, version integer, revision integer) RETURNS boolean IMMUTABLE
RETURN coalesce(s.version = version, true) AND coalesce(revision_of(s) = revision, true);

-- Accounts, the policy, areas and webhooks each have a version, and changed_by, who made it. A caller may go
-- on if the version that they saw is current, or if they are repeating the change that followed it.
CREATE OR REPLACE FUNCTION saw_latest(seen integer, caller uuid, version integer, changed_by uuid, asks_for_what_is_stored boolean) RETURNS boolean IMMUTABLE
RETURN seen IS NULL OR seen = version OR (seen = version - 1 AND changed_by IS NOT DISTINCT FROM caller AND asks_for_what_is_stored);

-- A statement whose repeat must be known sets both columns itself. This counts every other change to an
-- account, such as an import's or a grant's.
CREATE OR REPLACE FUNCTION count_version() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NEW.version := OLD.version + 1;
    NEW.changed_by := NULL;
    RETURN NEW;
END $$;
CREATE OR REPLACE TRIGGER count_account_version BEFORE UPDATE OF subject, role, enabled, name, phone, trades, erased ON accounts FOR EACH ROW
    WHEN (NEW.version = OLD.version AND (OLD.subject, OLD.role, OLD.enabled, OLD.name, OLD.phone, OLD.trades, OLD.erased)
                       IS DISTINCT FROM (NEW.subject, NEW.role, NEW.enabled, NEW.name, NEW.phone, NEW.trades, NEW.erased))
    EXECUTE FUNCTION count_version();
