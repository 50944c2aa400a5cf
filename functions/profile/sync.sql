-- name: SyncOffers :many
-- Each OFFSET keeps its subquery a lookup by key. As a join, it might read all that they have ever been offered.
/* cached */ SELECT s.id AS sos_id, s.trade, s.description, s.expires_at, s.version, s.created_at AS raised_at, o.distance_m
FROM accounts a, unnest(longest_waiting_offers(a.id, @few::integer)) waiting (id),
     LATERAL (SELECT * FROM sos WHERE sos.id = waiting.id OFFSET 0) s,
     LATERAL (SELECT distance_m FROM offers WHERE sos_id = s.id AND professional_id = a.id OFFSET 0) o
WHERE a.subject = @subject::text
ORDER BY s.created_at, s.id;

-- name: SyncJob :many
/* cached */ SELECT * FROM sos_details
WHERE professional_id = (SELECT a.id FROM accounts a WHERE a.subject = @subject::text) AND status IN ('ASSIGNED', 'ARRIVED');

-- name: SyncState :one
-- With no ring coming, that time is Go's zero.
/* cached */ SELECT sqlc.embed(c), a.on_duty, a.stay_until, coalesce(a.stay_until > now(), false)::boolean AS staying, policy.fresh_seconds,
       coalesce((SELECT CASE WHEN is_fresh(p.seen_at, a.stay_until, policy.fresh_seconds) THEN 'fresh' ELSE 'stale' END
                 FROM positions p WHERE p.account_id = a.id), 'none')::text AS position,
       EXISTS (SELECT FROM devices d WHERE d.account_id = a.id AND d.app <> 'customer') AS has_device,
       coalesce(coming_ring_raised_at(a.id), '0001-01-01Z')::timestamptz AS coming_ring_raised_at
FROM accounts a, callers c, policy WHERE a.subject = @subject::text AND c.subject = @subject::text;
