-- name: OfferListOpen :many
/* cached */ SELECT s.id AS sos_id, s.trade, s.description, s.near, s.priority, s.terms, s.arrive_by, o.distance_m, o.travel_seconds,
       s.expires_at, s.version, s.created_at AS raised_at, o.created_at
FROM live_offers live,
     LATERAL (SELECT sos_id, distance_m, travel_seconds, created_at FROM offers WHERE sos_id = live.sos_id AND professional_id = live.professional_id OFFSET 0) o,
     LATERAL (SELECT d.id, d.trade, d.description, d.near, d.priority, d.terms, d.arrive_by, d.expires_at, d.version, d.created_at FROM sos_details d WHERE d.id = live.sos_id OFFSET 0) s
WHERE live.professional_id = caller_id(@subject::text)
  AND (sqlc.narg(before_id)::uuid IS NULL OR (o.created_at, o.sos_id) < (@before_at::timestamptz, sqlc.narg(before_id)))
ORDER BY o.created_at DESC, o.sos_id DESC
LIMIT @max_rows;

-- name: OfferIsBarred :one
/* cached */ SELECT (why_cannot_take(caller_id(@subject::text), s.*) IS NOT NULL)::boolean FROM sos s WHERE s.id = @id;

-- name: SOSDecline :many
-- A decline counts while another holds the job, too: the offer then stays shut if the SOS reopens.
/* cached */ WITH refused AS (
    UPDATE sos s
    SET declined = s.declined || caller.id,
        -- Decided from this row, so that of the last two who decline at once, one sees that they are last.
        due_at = CASE WHEN s.status = 'PENDING' AND cardinality(s.declined) + 1 >= s.offered THEN now() ELSE s.due_at END
    FROM lock_caller(@subject::text) caller
    WHERE s.id = @id AND may(caller.role, caller.enabled, 'work')
      AND caller.id <> ALL (s.declined)
      AND ((s.status = 'PENDING' AND s.expires_at > now()) OR (is_held(s.status) AND s.professional_id <> caller.id)) IS TRUE
      -- A function, not a join: it sees that a move which it waited for has taken the offer back.
      AND was_offered(caller.id, s.*)
    RETURNING s::sos AS sos, caller.id AS actor
)
SELECT e.* FROM refused, write_event('declined', sos, actor) e;
