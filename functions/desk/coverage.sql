-- name: SOSCoverage :many
-- Each row carries the count of all who share its reason. One person more than is counted shows that there are more.
WITH around AS (
    SELECT n.id, n.name, n.phone, n.lat, n.lng, n.seen_at, n.job_id, n.distance_m, n.reason,
           n.id = ANY (s.former_holders) AND n.id = ANY (s.declined) AS former_holder, row_number() OVER () <= sqlc.arg(max_counted)::integer AS is_counted
    FROM sos s, people_around(s.*, sqlc.arg(max_counted)::integer + 1, @max_per_reason::integer) n (id, name, phone, lat, lng, seen_at, job_id, distance_m, reason)
    WHERE s.id = @id
), ranked AS (
    SELECT around.*, count(*) OVER (PARTITION BY reason) AS total, row_number() OVER (PARTITION BY reason ORDER BY distance_m, id) AS place
    FROM around WHERE is_counted
)
SELECT r.id::uuid AS id, r.name::text AS name, r.phone::text AS phone, r.lat::float8 AS lat, r.lng::float8 AS lng,
       round(r.distance_m)::integer AS distance_m, r.seen_at::timestamptz AS seen_at, r.former_holder::boolean AS former_holder,
       coalesce(r.job_id, '00000000-0000-0000-0000-000000000000')::uuid AS job_id,
       ((SELECT true FROM devices d WHERE d.account_id = r.id AND d.app <> 'customer' LIMIT 1) IS NOT NULL)::boolean AS has_device,
       r.reason::text AS reason, r.total, EXISTS (SELECT FROM around WHERE NOT is_counted) AS capped
FROM ranked r WHERE r.place <= @max_per_reason::integer ORDER BY r.distance_m, r.id;
