-- name: AccountsHoldForAgain :execrows
-- An admin who disables or erases the customer or the partner either goes first, or waits and then finds the new SOS.
SELECT FROM accounts a
WHERE a.id IN (SELECT unnest(ARRAY[s.customer_id, CASE WHEN s.by_partner THEN s.raiser_id END]) FROM sos s, lock_caller(@subject::text) caller
               WHERE s.id = @id AND manages(caller.id, caller.role, s.*))
ORDER BY a.id FOR SHARE;

-- name: SOSRaiseAgain :many
-- It follows AccountsHoldForAgain. The unique indexes turn away a used key, and a second open SOS in the trade: the earlier one
-- itself, or what another desk has just raised. changes is the body of the request, with details as text.
WITH caller AS (
    SELECT id, role, may(role, enabled, 'raise_for_guests') AS directs_search FROM lock_caller(@subject::text)
), wanted AS (
    SELECT @changes::jsonb AS changes
), earlier AS (
    SELECT s::sos AS sos, s.id, s.customer_id, s.raiser_id, s.by_partner, s.description, s.address, s.reference, s.details, s.priority, s.terms, s.excluded,
           coalesce(changes ->> 'trade', s.trade) AS new_trade, coalesce((changes -> 'lat')::float8, s.lat) AS new_lat, coalesce((changes -> 'lng')::float8, s.lng) AS new_lng,
           ARRAY(SELECT jsonb_array_elements_text(changes -> 'exclude')::uuid) AS named
    FROM sos s, caller, wanted WHERE s.id = @earlier_id AND manages(caller.id, caller.role, s.*)
    FOR NO KEY UPDATE OF s
), raised AS (
    INSERT INTO sos (id, follows, again_by, again_key, request_digest, customer_id, raiser_id, by_partner, trade, lat, lng, area,
                     description, address, reference, details, priority, terms, excluded, arrive_by)
    SELECT @id, e.id, caller.id, sqlc.narg(again_key), sqlc.narg(request_digest), e.customer_id, e.raiser_id, e.by_partner, e.new_trade, e.new_lat, e.new_lng,
           (place_of(e.new_lat, e.new_lng)).area,
           coalesce(changes ->> 'description', e.description), coalesce(changes ->> 'address', e.address),
           coalesce(changes ->> 'reference', e.reference), coalesce((changes ->> 'details')::json, e.details),
           CASE WHEN caller.directs_search THEN coalesce((changes ->> 'priority')::priority, e.priority) END,
           CASE WHEN caller.directs_search THEN coalesce(changes ->> 'terms', e.terms) ELSE '' END,
           -- Only the desk reads the list, so anyone else can only add to it.
           CASE WHEN changes ? 'exclude' AND is_desk(caller.role) THEN e.named ELSE ARRAY(SELECT DISTINCT unnest(e.excluded || e.named) ORDER BY 1) END,
           coalesce(promise_to_keep(e.sos, e.new_trade), (changes ->> 'arrive_by')::timestamptz)
    FROM earlier e, caller, wanted
    WHERE why_not_again(e.sos, caller.id, changes) IS NULL
    ON CONFLICT DO NOTHING
    RETURNING sos::sos AS sos, id, trade
), linked AS (
    UPDATE sos s SET followed_by = CASE WHEN raised.trade = s.trade THEN raised.id ELSE s.followed_by END,
                     settled = CASE WHEN s.ended_at IS NULL THEN s.settled ELSE '{unserved}' END
    FROM raised WHERE s.id = @earlier_id
)
SELECT e.* FROM raised, caller, write_event('created', raised.sos, caller.id) e;

-- name: SOSRaisedAgainBefore :many
-- What a raise again made or ran into: that SOS, the one with the caller's key, and the customer's open one in the trade.
SELECT sqlc.embed(d), attention_for(@subject::text, d.id, d.status)::text AS attention, coalesce(found.has_key, false)::boolean AS has_key
FROM sos_details d, (
    SELECT s.id, true AS has_key FROM sos s WHERE s.again_by = caller_id(@subject::text) AND s.again_key = sqlc.narg(again_key)
    UNION ALL
    SELECT s.id, false FROM sos earlier JOIN sos s ON s.customer_id = earlier.customer_id AND s.trade = coalesce(sqlc.narg(trade), earlier.trade) AND is_open(s.status)
    WHERE earlier.id = @earlier_id) found
WHERE d.id = found.id ORDER BY has_key DESC;

-- name: SOSWhyNotAgain :one
SELECT coalesce(why_not_again(s.*, a.id, @changes::jsonb), '')::text AS reason, p.trades, again_wait_seconds(a.*) AS wait_seconds
FROM sos s, accounts a, policy p WHERE s.id = @earlier_id AND a.subject = @subject::text;
