-- name: SOSClaim :execrows
-- Of two desks, the second waits for the row and then finds the first one's claim. A repeat starts its ten minutes anew.
UPDATE sos s
SET claimed_by = caller.id, claimed_at = now(), settled = settled_by_claim(s.*), unattended_since = NULL
FROM lock_caller(@subject::text) caller
WHERE s.id = @id AND is_desk(caller.role) AND (is_open(s.status) OR ended_unserved(s.*)) AND is_as_seen(s.*, sqlc.narg(version)::integer, NULL)
  AND (@replace::boolean OR coalesce(claimant(s.claimed_by, claim_lapses_at(s.*)), caller.id) = caller.id);
