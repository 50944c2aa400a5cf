-- name: PolicyLock :execrows
-- Changes to the policy and to areas queue here, since a new area has no row of its own to lock. It is a statement
-- of its own, so that the next one sees what the last holder did.
SELECT FROM policy FOR NO KEY UPDATE;

-- name: PolicyChange :one
-- It follows PolicyLock. changes holds the columns to set, by name. It returns whether the caller saw the latest version.
WITH caller AS (
    SELECT caller_id(@subject::text) AS id
), verdict AS (
    SELECT old, wanted, saw_latest(sqlc.narg(version)::integer, caller.id, p.version, p.changed_by, wanted = old) AS saw_latest
    FROM caller, policy p, read_policy() old, LATERAL (SELECT old || @changes::jsonb AS wanted) merged
), audited AS (
    INSERT INTO audit (actor_id, action, before, after)
    SELECT caller.id, 'policy', verdict.old, store_policy(verdict.wanted, caller.id) FROM caller, verdict
    WHERE verdict.saw_latest AND verdict.wanted <> verdict.old
)
SELECT saw_latest::boolean FROM verdict;

-- name: PolicyUnfitAccounts :many
-- Those of the ids whose role lacks the permission. One that the policy names already may have lost it since, and that must not keep it from being saved.
SELECT named::text FROM unnest(@ids::text[]) named
WHERE NOT EXISTS (SELECT FROM accounts a WHERE a.id = named::uuid AND may(a.role, true, @what::permission))
  AND NOT EXISTS (SELECT FROM all_overrides WHERE override ->> 'partner_id' = named OR override -> 'on_call' ? named)
  AND NOT EXISTS (SELECT FROM policy WHERE named::uuid = ANY (on_call));
