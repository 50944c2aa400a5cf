-- Where a partner hears of the SOS that it raised.

-- What the audit log keeps of a webhook. The rest of a URL may be a secret of the partner's.
CREATE OR REPLACE FUNCTION webhook_summary(url text) RETURNS jsonb STABLE
RETURN jsonb_strip_nulls(jsonb_build_object('host', substring(url FROM '://([^/?#]+)')));

CREATE OR REPLACE FUNCTION remove_webhook() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE webhooks SET url = NULL, secret = NULL, version = version + 1, changed_by = NULL WHERE account_id = NEW.id AND url IS NOT NULL;
    RETURN NULL;
END $$;
CREATE OR REPLACE TRIGGER remove_webhook AFTER UPDATE OF role, enabled ON accounts FOR EACH ROW
    WHEN (may(OLD.role, OLD.enabled, 'manage_raised') AND NOT may(NEW.role, NEW.enabled, 'manage_raised')) EXECUTE FUNCTION remove_webhook();

-- It asks for the earliest, which only deliveries_due_to_partner finds without reading another partner's backlog.
CREATE OR REPLACE FUNCTION has_due_webhook(partner uuid) RETURNS boolean STABLE
RETURN (SELECT min(due_at) FROM deliveries WHERE channel = 'webhook' AND recipients[1] = partner AND due_at IS NOT NULL) <= now();
