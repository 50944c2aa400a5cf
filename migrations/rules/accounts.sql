-- An account as the API and the audit log show it.

CREATE OR REPLACE VIEW account_details AS
SELECT a.id, a.subject, a.role, a.enabled, a.name, a.phone, a.trades, a.on_duty,
       p.seen_at, job.id AS job_id, a.created_at, a.version, a.erased
FROM accounts a
LEFT JOIN positions p ON p.account_id = a.id
LEFT JOIN jobs job ON job.professional_id = a.id
WHERE a.subject IS NOT NULL;
GRANT SELECT ON account_details TO dibs_app, dibs_admin;

CREATE OR REPLACE FUNCTION party_details(who uuid) RETURNS jsonb LANGUAGE plpgsql STABLE STRICT AS $$
BEGIN
    RETURN (SELECT jsonb_build_object('id', id, 'name', name, 'phone', phone, 'locale', locale) FROM accounts WHERE id = who);
END $$;

-- Whether an item of an import would change an account. The item has NULL for what stays.
CREATE OR REPLACE FUNCTION import_differs(role role, name text, phone text, trades text[], new_role role, new_name text, new_phone text, new_trades text[])
RETURNS boolean IMMUTABLE
RETURN (new_role <> role OR new_name <> name OR new_phone <> phone OR NOT (new_trades <@ trades AND trades <@ new_trades)) IS TRUE;

-- What the audit log keeps of an account. Of the personal fields it says only which differ from was, if that is given.
CREATE OR REPLACE FUNCTION audit_entry(account jsonb, was jsonb) RETURNS jsonb STABLE
RETURN jsonb_strip_nulls(jsonb_build_object('role', account -> 'role', 'enabled', account -> 'enabled', 'trades', account -> 'trades',
    'changed', (SELECT jsonb_agg(field) FROM unnest('{name,phone,subject}'::text[]) field WHERE account -> field <> was -> field)));
