-- name: AccountEditOwn :one
-- The role is read under the lock on the row, so nobody slips in a trade just as they are approved.
WITH old AS (
    SELECT a.id, a.role, a.enabled, a.name, a.phone, a.trades, a.version, a.changed_by FROM accounts a WHERE a.subject = @subject::text FOR NO KEY UPDATE
), wanted AS (
    SELECT coalesce(sqlc.narg(name)::text, old.name) AS name, coalesce(sqlc.narg(phone)::text, old.phone) AS phone,
           coalesce(sqlc.narg(trades)::text[], old.trades) AS trades
    FROM old
), verdict AS (
    SELECT a.enabled, differs, saw_latest(sqlc.narg(version)::integer, a.id, a.version, a.changed_by, NOT differs) AS saw_latest,
           wanted.trades <@ (a.trades || p.trades) AS trades_known,
           a.role <> 'professional' OR (wanted.trades <@ a.trades AND a.trades <@ wanted.trades) AS trades_allowed
    FROM old a, wanted, policy p, LATERAL (SELECT (a.name, a.phone, a.trades) <> (wanted.name, wanted.phone, wanted.trades) AS differs) compared
), edited AS (
    UPDATE accounts a SET name = wanted.name, phone = wanted.phone, trades = wanted.trades, version = a.version + 1, changed_by = a.id
    FROM wanted, verdict
    WHERE a.id = (SELECT id FROM old) AND verdict.enabled AND verdict.saw_latest AND verdict.trades_known AND verdict.trades_allowed AND verdict.differs
)
SELECT true AS found, verdict.enabled::boolean AS enabled, saw_latest::boolean, trades_known::boolean, trades_allowed::boolean,
       (SELECT p.trades FROM policy p)::text[] AS known_trades
FROM verdict;
