-- name: AccountImport :many
-- It judges every item, and applies them only if it is asked to and refuses none. An item has null for what
-- stays. If a new login signs up meanwhile, the insert fails on accounts_subject. It touches no admin, so it
-- needs no last-admin lock. It locks and inserts in the order of the subjects, so two imports of the same people queue.
-- A wave passes over whoever is locked, so it locks only those whom it is to change.
WITH listed AS MATERIALIZED (
    SELECT (sent ->> 'place')::integer AS place, sent ->> 'subject' AS subject, sent ->> 'name' AS name, sent ->> 'phone' AS phone,
           (sent ->> 'role')::role AS role, (sent ->> 'version')::integer AS version,
           CASE WHEN sent ->> 'trades' IS NOT NULL THEN ARRAY(SELECT jsonb_array_elements_text(sent -> 'trades')) END AS trades
    FROM jsonb_array_elements(@items::jsonb) sent
), item AS MATERIALIZED (
    SELECT listed.*, @applying::boolean AND (
        SELECT import_differs(a.role, a.name, a.phone, a.trades, listed.role, listed.name, listed.phone, listed.trades)
        FROM accounts a WHERE a.subject = listed.subject) IS TRUE AS to_lock
    FROM listed ORDER BY subject
), old AS MATERIALIZED (
    SELECT item.place, item.subject, stored.id IS NULL AS is_new, coalesce(stored.id, gen_random_uuid()) AS id,
           coalesce(stored.role, 'customer') AS role, coalesce(stored.enabled, true) AS enabled, coalesce(stored.name, '') AS name,
           coalesce(stored.phone, '') AS phone, coalesce(stored.trades, '{}') AS trades, coalesce(stored.erased, ban_awaits(item.subject)) AS erased,
           coalesce(stored.version, 0) AS version, item.version AS seen_version,
           item.role AS new_role, item.name AS new_name, item.phone AS new_phone, item.trades AS new_trades
    FROM item LEFT JOIN LATERAL (
        SELECT a.id, a.role, a.enabled, a.name, a.phone, a.trades, a.erased, a.version
        FROM accounts a WHERE a.subject = item.subject AND NOT item.to_lock
        UNION ALL
        SELECT * FROM (SELECT a.id, a.role, a.enabled, a.name, a.phone, a.trades, a.erased, a.version
                       FROM accounts a WHERE a.subject = item.subject AND item.to_lock FOR NO KEY UPDATE) locked
    ) stored ON true
), wanted AS (
    SELECT old.place, old.id, old.subject, old.is_new, old.enabled, old.erased, to_jsonb(old) AS was, old.role AS old_role, old.trades AS old_trades,
           old.version, old.seen_version,
           coalesce(old.new_role, old.role) AS role, coalesce(old.new_name, old.name) AS name, coalesce(old.new_phone, old.phone) AS phone,
           coalesce(old.new_trades, old.trades) AS trades,
           old.is_new OR import_differs(old.role, old.name, old.phone, old.trades, old.new_role, old.new_name, old.new_phone, old.new_trades) AS differs
    FROM old
), verdict AS (
    SELECT wanted.place, wanted.is_new, wanted.differs,
           wanted.differs AND wanted.old_role = 'admin' AS changes_admin,
           wanted.role = 'admin' AND wanted.old_role <> 'admin' AS makes_admin,
           wanted.differs AND wanted.erased AS changes_erased,
           (wanted.differs AND wanted.seen_version <> wanted.version) IS TRUE AS overtaken,
           NOT wanted.trades <@ (wanted.old_trades || p.trades) AS unknown_trade,
           -- A trade may need a beacon, which costs as much as three bytes of text.
           sum(CASE WHEN wanted.differs THEN octet_length(concat(wanted.subject, wanted.name, wanted.phone)) + 3 * cardinality(wanted.trades) ELSE 0 END)
               OVER () > @max_text_bytes::integer AS too_much_text,
           CASE WHEN wanted.differs AND @previewing::boolean THEN jsonb_build_object(
               'item', wanted.place, 'id', CASE WHEN NOT wanted.is_new THEN wanted.id END, 'version', wanted.version,
               'job_id', (SELECT jobs.id FROM jobs WHERE jobs.professional_id = wanted.id),
               'before', CASE WHEN NOT wanted.is_new THEN wanted.was END,
               'after', jsonb_build_object('name', wanted.name, 'phone', wanted.phone, 'role', wanted.role, 'trades', wanted.trades))
           END AS change
    FROM wanted, policy p
), approved AS (
    SELECT wanted.id, wanted.is_new, wanted.subject, wanted.role, wanted.enabled, wanted.name, wanted.phone, wanted.trades, wanted.was FROM wanted
    WHERE wanted.differs AND @applying::boolean
      AND NOT EXISTS (SELECT FROM verdict WHERE changes_admin OR makes_admin OR changes_erased OR too_much_text OR overtaken OR unknown_trade)
), created AS (
    INSERT INTO accounts (id, subject, role, name, phone, trades)
    SELECT approved.id, approved.subject, approved.role, approved.name, approved.phone, approved.trades FROM approved WHERE approved.is_new
    ORDER BY approved.subject
    RETURNING id
), awaited AS (
    INSERT INTO awaited_logins (account_id) SELECT id FROM created
), updated AS (
    UPDATE accounts a
    SET role = approved.role, name = approved.name, phone = approved.phone, trades = approved.trades,
        on_duty = a.on_duty AND may(approved.role, a.enabled, 'work')
    FROM approved WHERE a.id = approved.id AND NOT approved.is_new
), audited AS (
    INSERT INTO audit (actor_id, account_id, action, before, after)
    SELECT caller_id(@subject::text), approved.id, 'import',
           audit_entry(approved.was, NULL), audit_entry(to_jsonb(approved), approved.was)
    FROM approved
)
SELECT place::integer, is_new::boolean, differs::boolean, changes_admin::boolean, makes_admin::boolean, changes_erased::boolean,
       overtaken::boolean, unknown_trade::boolean, too_much_text::boolean, change::jsonb
FROM verdict
ORDER BY place;
