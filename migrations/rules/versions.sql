-- A write may say which version it saw. Accounts, the policy, areas and webhooks each have a version, and
-- changed_by, who made it.

-- Whether a caller who saw this version may go on: it is current, or they are repeating the change that followed it.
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
