-- name: AdminLock :execrows
-- The advisory lock. It is a statement of its own, ahead of the change, because a statement's snapshot
-- is taken before it waits: only the next one sees what the last holder did. Commit lets it go.
SELECT pg_advisory_xact_lock(admin_lock_key());

-- name: AccountChange :one
-- It checks that the caller is still an admin, that they saw the latest version, and that an admin would remain.
-- It runs under the lock if it names a role or an enabled flag, since nothing else of it can remove an admin.
-- With a new subject, the account that has it gives way first, and the trigger follow_relink does the rest.
-- The ban of a login names it in only_if_subject, which spares an account that has just been given another.
WITH caller AS (
    SELECT a.id FROM accounts a WHERE a.subject = @subject::text AND may(a.role, a.enabled, 'administer')
), old AS (
    SELECT a.id, a.role, a.enabled, a.trades, a.name, a.phone, a.subject, a.erased, a.version, a.changed_by FROM accounts a
    WHERE a.id = @id AND a.subject IS NOT NULL AND coalesce(a.subject = sqlc.narg(only_if_subject)::text, true)
      AND EXISTS (SELECT FROM caller) FOR NO KEY UPDATE
), wanted AS (
    SELECT coalesce(sqlc.narg(role)::role, old.role) AS role,
           coalesce(sqlc.narg(enabled)::boolean, old.enabled) AS enabled,
           coalesce(sqlc.narg(trades)::text[], old.trades) AS trades,
           coalesce(sqlc.narg(name)::text, old.name) AS name,
           coalesce(sqlc.narg(phone)::text, old.phone) AS phone,
           coalesce(sqlc.narg(new_subject)::text, old.subject) AS subject
    FROM old
), verdict AS (
    SELECT differs, login.holder_id,
           saw_latest(sqlc.narg(version)::integer, caller.id, old.version, old.changed_by, NOT differs) AS saw_latest,
           wanted.trades <@ (old.trades || p.trades) AS trades_known,
           CASE WHEN NOT old.erased OR wanted.enabled THEN ''
                WHEN wanted.name <> old.name THEN 'name' WHEN wanted.phone <> old.phone THEN 'phone'
                WHEN wanted.role <> old.role THEN 'role' WHEN wanted.trades <> old.trades THEN 'trades' ELSE '' END AS set_while_erased,
           wanted.subject = old.subject OR ('admin' NOT IN (old.role, wanted.role) AND old.enabled AND wanted.enabled) AS subject_allowed,
           login.is_free IS NOT FALSE AS subject_free,
           (wanted.role = 'admin' AND wanted.enabled)
           OR EXISTS (SELECT FROM proven_admins other WHERE other.id <> @id) AS admin_remains
    FROM caller, old, wanted, policy p, claim_login(nullif(wanted.subject, old.subject)) login (is_free, holder_id),
         LATERAL (SELECT (old.role, old.enabled, old.trades, old.name, old.phone, old.subject)
                      <> (wanted.role, wanted.enabled, wanted.trades, wanted.name, wanted.phone, wanted.subject) AS differs) compared
), approved AS (
    SELECT verdict.holder_id FROM verdict
    WHERE verdict.differs AND verdict.saw_latest AND verdict.trades_known AND verdict.set_while_erased = ''
      AND verdict.subject_allowed AND verdict.subject_free AND verdict.admin_remains
), gave_way AS (
    UPDATE accounts a SET erased = true, subject = NULL, name = '', phone = '', trades = '{}'
    WHERE a.id = (SELECT holder_id FROM approved)
    RETURNING a.id, audit_entry(to_jsonb(a), NULL) AS entry
), changed AS (
    UPDATE accounts a
    SET role = wanted.role, enabled = wanted.enabled, trades = wanted.trades, name = wanted.name, phone = wanted.phone, subject = wanted.subject,
        on_duty = a.on_duty AND may(wanted.role, wanted.enabled, 'work') AND wanted.subject = a.subject,
        erased = a.erased AND NOT wanted.enabled, version = a.version + 1, changed_by = caller.id
    FROM caller, wanted, approved
    -- Reading gave_way makes it run first, which frees the subject.
    WHERE a.id = @id AND approved.holder_id IS NOT DISTINCT FROM (SELECT id FROM gave_way)
    RETURNING a.id, a.subject
), awaited AS (
    INSERT INTO awaited_logins (account_id) SELECT changed.id FROM changed, old WHERE changed.subject <> old.subject
), audited AS (
    INSERT INTO audit (actor_id, account_id, action, before, after)
    SELECT caller.id, gave_way.id, 'erase', gave_way.entry, gave_way.entry FROM caller, gave_way
    UNION ALL
    SELECT caller.id, changed.id, 'change', audit_entry(to_jsonb(old), NULL), audit_entry(to_jsonb(wanted), to_jsonb(old))
    FROM caller, changed, old, wanted
)
SELECT true AS found, saw_latest::boolean, trades_known::boolean, set_while_erased::text, subject_allowed::boolean,
       subject_free::boolean, admin_remains::boolean, (SELECT p.trades FROM policy p)::text[] AS known_trades
FROM verdict;

-- name: AccountErase :one
-- Under the lock: the caller is this person or still an admin, and one would remain. The trigger
-- clear_erased_account then clears the other tables.
WITH caller AS (
    SELECT a.id FROM accounts a WHERE a.subject = @subject::text
      AND CASE WHEN @own::boolean THEN a.id = @id ELSE may(a.role, a.enabled, 'administer') END
), old AS (
    SELECT a.role, a.enabled, a.trades, a.erased, a.version, a.changed_by
    FROM accounts a WHERE a.id = @id AND EXISTS (SELECT FROM caller) FOR NO KEY UPDATE
), verdict AS (
    SELECT saw_latest(sqlc.narg(version)::integer, caller.id, old.version, old.changed_by, old.erased) AS saw_latest,
           NOT (old.role = 'admin' AND old.enabled)
           OR EXISTS (SELECT FROM proven_admins other WHERE other.id <> @id) AS admin_remains
    FROM caller, old
), wiped AS (
    UPDATE accounts a
    SET erased = true, role = 'customer', name = '', phone = '', trades = '{}', on_duty = false,
        version = a.version + 1, changed_by = caller.id,
        subject = CASE WHEN NOT a.enabled THEN a.subject END -- erasing does not lift a ban
    FROM caller, verdict
    WHERE a.id = @id AND verdict.saw_latest AND verdict.admin_remains AND NOT a.erased
    RETURNING a.id, a.role, a.enabled, a.trades
), audited AS (
    INSERT INTO audit (actor_id, account_id, action, before, after)
    SELECT caller.id, wiped.id, 'erase', audit_entry(to_jsonb(old), NULL), audit_entry(to_jsonb(wiped), NULL) FROM caller, wiped, old
), remembered AS (
    INSERT INTO erased_logins (account_id, login_hash)
    SELECT wiped.id, login_hash(@subject::text) FROM wiped WHERE @own::boolean AND wiped.enabled
)
SELECT true AS found, saw_latest::boolean, admin_remains::boolean FROM verdict;

-- name: AccountGrantAdmin :one
-- Under the lock, for an operator: there is no caller to check, and their word proves the login.
WITH old AS (
    SELECT a.id, a.role, a.enabled, a.trades FROM accounts a WHERE a.id = @id AND a.subject IS NOT NULL FOR NO KEY UPDATE
), proven AS (
    DELETE FROM awaited_logins WHERE account_id = (SELECT id FROM old) RETURNING account_id
), granted AS (
    UPDATE accounts a SET role = 'admin', enabled = true, on_duty = false, erased = false
    FROM old
    WHERE a.id = old.id AND (NOT (a.role = 'admin' AND a.enabled) OR EXISTS (SELECT FROM proven))
    RETURNING a.id, a.role, a.enabled, a.trades
), audited AS (
    INSERT INTO audit (account_id, action, before, after)
    SELECT granted.id, 'grant', audit_entry(to_jsonb(old), NULL), audit_entry(to_jsonb(granted), NULL) FROM granted, old
)
SELECT true AS found FROM old;
