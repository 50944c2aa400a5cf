-- name: SOSWave :many
-- Offers an SOS to the nearest fit professionals. It runs with the SOS locked, so its snapshot holds
-- every earlier offer, and it is guarded on due_at, so a repeated wake-up makes no second wave.
WITH due AS (
    SELECT s.id, s.trade, s.customer_id, s.radius_m, earth_point(s.lat, s.lng) AS here,
           p.rings_m, p.rings_m[cardinality(p.rings_m)] AS widest_m, p.offers_per_wave, p.wave_seconds,
           now() - p.fresh_seconds * interval '1 second' AS fresh_since
    FROM sos s, policy p
    WHERE s.id = @id AND s.status = 'PENDING' AND s.due_at <= now() AND s.expires_at > now()
), fit AS NOT MATERIALIZED (
    SELECT b.account_id, b.point, exact.distance_m
    FROM beacons b, LATERAL (
        SELECT metres_between(earth_point(p.lat, p.lng), (SELECT here FROM due)) AS distance_m
        FROM positions p JOIN accounts a ON a.id = p.account_id
        WHERE p.account_id = b.account_id AND p.seen_at > (SELECT fresh_since FROM due)
          AND a.on_duty AND a.id <> (SELECT customer_id FROM due)
          AND NOT EXISTS (SELECT FROM sos job WHERE job.professional_id = a.id AND job.status IN ('ASSIGNED', 'ARRIVED'))
          AND NOT EXISTS (SELECT FROM offers o WHERE o.sos_id = @id AND o.professional_id = a.id)
        OFFSET 0 -- keeps the spatial index in the lead: each beacon is checked as it is found
    ) exact
    WHERE b.trade = (SELECT trade FROM due) AND b.seen_at > (SELECT fresh_since - beacon_lag() FROM due)
), reach AS (
    -- A wave's worth of the nearest beacons shows how far, at most, the truly nearest are.
    SELECT least((SELECT widest_m FROM due),
                 CASE WHEN count(*) = (SELECT offers_per_wave FROM due) THEN max(near.distance_m) END) AS metres
    FROM (SELECT fit.distance_m FROM fit
          WHERE fit.point <@ (SELECT cube_enlarge(here, widest_m + beacon_drift_m(), 3) FROM due)
          ORDER BY fit.point <-> (SELECT here FROM due) LIMIT (SELECT offers_per_wave FROM due)) near
), nearest AS (
    SELECT fit.account_id, fit.distance_m FROM fit
    WHERE fit.point <@ (SELECT cube_enlarge(due.here, reach.metres + beacon_drift_m(), 3) FROM due, reach)
      AND fit.distance_m <= (SELECT metres FROM reach)
    ORDER BY fit.distance_m, fit.account_id LIMIT (SELECT offers_per_wave FROM due)
), ring AS (
    -- The next ring out that holds somebody, or else the widest.
    SELECT coalesce((SELECT min(r) FROM unnest(due.rings_m) r
                     WHERE r > due.radius_m AND r >= (SELECT min(distance_m) FROM nearest)), due.widest_m) AS radius_m
    FROM due
), chosen AS (
    SELECT nearest.account_id, nearest.distance_m FROM nearest, ring WHERE nearest.distance_m <= ring.radius_m
), waved AS (
    UPDATE sos s
    SET radius_m = ring.radius_m, offered = s.offered + (SELECT count(*) FROM chosen),
        due_at = least(now() + due.wave_seconds * interval '1 second', s.expires_at)
    FROM due, ring
    WHERE s.id = @id
    RETURNING s.id, s.version, s.trade, s.customer_id, s.radius_m, s.abandon_at
), made AS (
    INSERT INTO offers (sos_id, professional_id, distance_m, abandon_at)
    SELECT waved.id, chosen.account_id, round(chosen.distance_m / 100) * 100, waved.abandon_at FROM waved, chosen
)
INSERT INTO events (type, sos_id, version, trade, customer_id, radius_m, asked)
SELECT 'wave', id, version, trade, customer_id, radius_m, ARRAY(SELECT account_id FROM chosen ORDER BY distance_m)
FROM waved
RETURNING *;

-- name: SOSDueIn :one
SELECT greatest(ceil(extract(epoch FROM due_at - clock_timestamp())), 0)::integer AS seconds, true AS open
FROM sos WHERE id = @id AND due_at IS NOT NULL;
