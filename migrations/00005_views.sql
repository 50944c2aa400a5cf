-- An account and an SOS as the API shows them.

-- +goose Up
CREATE VIEW account_details AS
SELECT a.id, a.subject, a.role, a.enabled, a.name, a.phone, a.trades, a.on_duty,
       p.seen_at, job.id AS job_id, a.created_at
FROM accounts a
LEFT JOIN positions p ON p.account_id = a.id
LEFT JOIN sos job ON job.professional_id = a.id AND job.status IN ('ASSIGNED', 'ARRIVED')
WHERE a.subject IS NOT NULL;

-- A function, not a join: its plan is cached on the server connection, while a statement that comes
-- through a proxy is planned anew on every call.
-- +goose StatementBegin
CREATE FUNCTION party(who uuid, with_position boolean) RETURNS jsonb LANGUAGE plpgsql STABLE STRICT AS $$
BEGIN
    RETURN (SELECT jsonb_strip_nulls(jsonb_build_object('id', a.id, 'name', a.name, 'phone', a.phone,
                'lat', p.lat, 'lng', p.lng, 'position_at', p.taken_at))
            FROM accounts a LEFT JOIN positions p ON p.account_id = a.id AND with_position
            WHERE a.id = who);
END $$;
-- +goose StatementEnd

CREATE VIEW sos_details AS
SELECT id, status, version, trade, description, address, lat, lng, customer_id, professional_id,
       party(customer_id, false) AS customer,
       party(professional_id, status = 'ASSIGNED') AS professional,
       offered, radius_m, declined, former_holders, idempotency_key, created_at, expires_at, end_reason,
       (overdue AND status = 'ASSIGNED')::boolean AS overdue,
       -- Past its deadline, though no timer has said so yet.
       (status = 'PENDING' AND expires_at <= now())::boolean AS lapsed
FROM sos;

GRANT SELECT ON account_details, sos_details TO dibs_app, dibs_admin;
