-- name: SyncJob :many
/* cached */ SELECT * FROM sos_details WHERE professional_id = caller_id(@subject::text) AND is_held(status);

-- name: SyncState :one
-- The offers are a column, since each statement adds a tenth to a sync.
-- Each OFFSET keeps its subquery a lookup by key. Otherwise it might read every device, or all that they have ever been offered.
/* cached */ SELECT sqlc.embed(c), a.on_duty, a.stay_until, coalesce(a.stay_until > now(), false)::boolean AS staying, policy.fresh_seconds,
       coalesce((SELECT CASE WHEN is_fresh(p.seen_at, a.stay_until, policy.fresh_seconds) THEN 'fresh' ELSE 'stale' END
                 FROM positions p WHERE p.account_id = a.id), 'none')::text AS position,
       EXISTS (SELECT FROM devices d WHERE d.account_id = a.id AND d.app <> 'customer' OFFSET 0) AS has_device,
       to_jsonb(ARRAY(
           SELECT jsonb_build_object('sos_id', s.id, 'state', 'open', 'trade', s.trade, 'description', s.description, 'distance_m', o.distance_m,
                                    'near', offer_near(s.lat, s.lng), 'expires_at', s.expires_at, 'version', s.version, 'raised_at', s.created_at,
                                    'priority', s.priority, 'terms', s.terms, 'arrive_by', s.arrive_by, 'travel_seconds', o.travel_seconds)
           FROM unnest(offers_to_list(a.id, @max_offers::integer)) waiting (id),
                LATERAL (SELECT * FROM sos WHERE sos.id = waiting.id OFFSET 0) s,
                LATERAL (SELECT distance_m, travel_seconds FROM offers WHERE sos_id = s.id AND professional_id = a.id OFFSET 0) o
           ORDER BY s.priority, s.created_at, s.id))::jsonb AS offers
FROM accounts a, callers c, policy WHERE a.subject = @subject::text AND c.subject = @subject::text;
