-- name: EventTimeline :many
-- An event that the first release stored may have no deliveries.
SELECT sqlc.embed(e), pushes.states::text[] AS push_states, pushes.known::boolean AS reached_known,
       -- A ring that came later has no event, and counts for the wave that made the offer.
       ARRAY(SELECT DISTINCT who::text FROM deliveries d, unnest(d.reached) who
             WHERE d.sos_id = e.sos_id AND (d.event_id = e.id OR d.event_id IS NULL) AND d.channel = 'push' AND d.kind <> 'offer_closed'
               AND (d.event_id IS NOT NULL OR who = ANY (e.asked)))::text[] AS reached,
       (CASE WHEN e.type = 'updated' THEN (SELECT r.replaced FROM replacements r WHERE r.event_id = e.id) END)::json AS replaced
FROM events e, LATERAL (
    SELECT array_agg(d.state::text) FILTER (WHERE d.channel = 'push') AS states, coalesce(bool_and(d.reached IS NOT NULL), false) AS known
    FROM deliveries d WHERE d.sos_id = e.sos_id AND d.event_id = e.id) pushes
WHERE e.sos_id = @sos_id
  AND (sqlc.narg(before_id)::uuid IS NULL OR (e.at, e.id) < (@before_at::timestamptz, sqlc.narg(before_id)))
ORDER BY e.at DESC, e.id DESC
LIMIT @max_rows;
