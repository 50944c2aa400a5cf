-- Where a partner hears of the SOS that it raised.

-- What the audit log keeps of a webhook. The rest of a URL may be a secret of the partner's.
CREATE OR REPLACE FUNCTION webhook_summary(url text) RETURNS jsonb STABLE
RETURN jsonb_strip_nulls(jsonb_build_object('host', substring(url FROM '://([^/?#]+)')));

CREATE OR REPLACE FUNCTION remove_webhook() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE webhooks SET url = NULL, secret = NULL, version = version + 1, changed_by = NULL WHERE account_id = NEW.id AND url IS NOT NULL;
    RETURN NULL;
END $$;
CREATE OR REPLACE TRIGGER remove_webhook AFTER UPDATE OF role ON accounts FOR EACH ROW
    WHEN (may(OLD.role, true, 'manage_raised') AND NOT may(NEW.role, true, 'manage_raised')) EXECUTE FUNCTION remove_webhook();

-- A secret that is replaced goes on signing if the same statement gives old_secrets_until a new time. Several are kept, because a call
-- whose answer was lost is repeated, and the partner then still has the one before last. A trigger does this, since the login that sets a secret cannot read one.
CREATE OR REPLACE FUNCTION keep_old_secrets() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF OLD.secret IS NOT NULL AND NEW.old_secrets_until > coalesce(OLD.old_secrets_until, '-infinity') THEN
        NEW.old_secrets := (OLD.secret || CASE WHEN OLD.old_secrets_until > now() THEN OLD.old_secrets END)[:9];
    ELSE
        NEW.old_secrets := '{}';
        NEW.old_secrets_until := NULL;
    END IF;
    RETURN NEW;
END $$;
CREATE OR REPLACE TRIGGER keep_old_secrets BEFORE UPDATE OF secret ON webhooks FOR EACH ROW EXECUTE FUNCTION keep_old_secrets();

-- The webhooks that nothing is posted to just now. One is paused while its partner is disabled. The others have asked for a wait.
CREATE OR REPLACE VIEW held_webhooks AS
SELECT w.account_id, (NOT a.enabled)::boolean AS paused, w.wait_until
FROM webhooks w JOIN accounts a ON a.id = w.account_id
WHERE w.url IS NOT NULL AND (NOT a.enabled OR w.wait_until > now());
GRANT SELECT ON held_webhooks TO dibs_app;

-- It asks for the earliest, which only deliveries_due_to_partner finds without reading another partner's backlog.
-- The release before leases by this too, so it also leaves a held webhook alone.
CREATE OR REPLACE FUNCTION has_due_webhook(partner uuid) RETURNS boolean STABLE
RETURN (SELECT min(due_at) FROM deliveries WHERE channel = 'webhook' AND recipients[1] = partner AND due_at IS NOT NULL) <= now()
   AND NOT EXISTS (SELECT FROM held_webhooks WHERE account_id = partner);
